//! How many walks a maze has: the sum, over its chains, of the product of their blocks' counts of
//! routes.

mod backtrack;
mod dense;
mod number;
pub mod numbering;
mod product;
pub mod questions;
mod residues;
mod routes;
mod short;
mod sparse;
mod tails;
#[cfg(test)]
mod tests;

pub use number::Count;
