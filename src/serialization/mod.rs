//! The feature `serde`, for the types that do not simply derive its traits.
//!
//! Questions and walks are read back through the constructors that check them. What only a solver
//! can vouch for, such as a reason or an optimal plan, is written but never read.

mod maze;
mod pour;

pub use maze::letters;
