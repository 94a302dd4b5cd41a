//! Tests a program as a judge would, and shows the smallest input on which it fails.
//!
//! An [`Exam`] holds the cases, and a [`Host`] builds and runs programs. [`test`] puts the two
//! together: it runs the suites, shrinks the first fault, and looks for its cause by experiment.

mod browser;
mod case;
mod cause;
pub mod class;
mod compare;
mod crash;
pub mod custom;
mod exam;
mod fragility;
mod host;
mod inquiry;
mod layout;
mod pace;
pub mod package;
pub mod repair;
mod report;
mod session;
mod shrink;
mod source;
mod streams;
mod text;
mod trial;
mod validate;

pub use crate::front::judge::show::visible;
pub use compare::Comparison;
pub use exam::{Exam, TestFile};
pub use host::{Build, Built, Ending, Host, MEMORY_MB, NUMBER, Request, Run, SourceLanguage};
pub use pace::Pace;
pub use report::{Example, Fault, Report, Verdict};
pub use session::{Options, Subject, check, test};
pub use source::Source;
pub use validate::validate;
