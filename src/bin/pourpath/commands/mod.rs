//! One file for each command: its arguments, and what connects them to the solvers.

pub mod check;
mod custom;
pub mod generate;
pub mod maze;
pub mod pour;
pub mod problems;
pub mod puzzle;
pub mod setup;
pub mod solve;
pub mod test;
pub mod verify;

/// The heading, in `--help`, of the flags that say what to find.
const QUESTION: &str = "Question (give one)";
