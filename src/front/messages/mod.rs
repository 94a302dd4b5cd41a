//! The catalogue: every sentence that a user sees, in English and Simplified Chinese.
//!
//! Each area has a file. A message is a whole sentence or label, and its gaps take numbers, names
//! and other whole messages, never parts of speech. The Chinese was written by a language model.

pub mod browser;
pub mod cause;
pub mod coach;
pub mod command;
pub mod common;
pub mod crash;
pub mod custom;
pub mod deduction;
pub mod help;
pub mod input;
pub mod judge;
mod library;
pub mod maze;
pub mod page;
pub mod pour;
pub mod proof;
pub mod puzzle;
pub mod python;
pub mod read;
pub mod source;
pub mod tester;
pub mod usage;
