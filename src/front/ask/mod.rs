//! Questions as plain values, which any front end can fill in, and their answers.
//!
//! ```
//! use pourpath::Limits;
//! use pourpath::front::ask::maze::{Length, Question};
//! use pourpath::front::ask::rules::Rules;
//! use pourpath::front::read::{self, Alphabet, Encoding, Text};
//! use pourpath::front::report::{self, Wording};
//! use pourpath::front::{Language, svg};
//!
//! let (limits, wording) = (Limits::default(), Wording::new(Language::Chinese));
//! let mut text = Text::new("S..\n..D".as_bytes(), Encoding::default(), drop);
//! let maze = Rules::default().apply(read::board(&mut text, &Alphabet::default(), &limits)?.board)?;
//! let answer = Question::Count(Length::Any).answer(maze, &limits).with_evidence(&limits);
//! let report = report::maze::Report::new(&answer, wording, &limits);
//! assert_eq!(serde_json::json!(report)["total"], "4");
//! assert!(svg::maze::answer(&answer, wording, false).contains("共有 4 条路径"));
//! # Ok::<(), pourpath::front::Error>(())
//! ```

pub mod attempt;
pub mod evidence;
pub mod maze;
pub mod pour;
pub mod proof;
pub mod puzzle;
pub mod rules;
