//! Finds routes by changing the one at hand. This can only ever say yes.

pub mod climb;
pub mod faces;
pub mod flips;
mod window;
