//! Questions as plain values, which any front end can fill in, and their answers.
//!
//! ```
//! use pourpath::Limits;
//! use pourpath::front::Language;
//! use pourpath::front::ask::maze::{Length, Question};
//! use pourpath::front::ask::rules::Rules;
//! use pourpath::front::read::{self, Alphabet, Encoding, Text};
//! use pourpath::front::report::{Report, Status, Wording};
//!
//! let (limits, wording) = (Limits::default(), Wording::new(Language::Chinese));
//! let mut text = Text::new("S..\n..D".as_bytes(), Encoding::default(), drop);
//! let sheet = read::board(&mut text, &Alphabet::default(), &limits)?;
//! let answer = Question::Count(Length::Any).answer(Rules::default().apply(sheet.board)?, &limits);
//! assert!(answer.status() == Status::Yes);
//! assert!(answer.picture(wording, &limits, false).unwrap().contains("共有 4 条路径"));
//! # Ok::<(), pourpath::front::Error>(())
//! ```

pub mod evidence;
pub mod maze;
pub mod order;
pub mod pour;
pub mod proof;
pub mod puzzle;
pub mod rules;
