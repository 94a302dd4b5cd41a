//! Finished answers as text and JSON. Text carries ANSI styles, which [`plain`] removes.

pub mod board;
pub mod deduction;
mod listing;
pub mod maze;
mod output;
pub mod plan;
mod pour;
pub mod proof;
pub mod puzzle;
pub mod style;
pub mod table;
mod wording;

pub use output::{Object, Output, Report};
pub use style::{BAD, DOUBT, FAINT, GOOD, escape, plain};
pub use wording::{Cutoff, Status, Wording, Words};
