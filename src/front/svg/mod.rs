//! Self-contained pictures of finished answers. Nothing here runs a solver.

mod booklet;
mod card;
mod chart;
pub mod look;
pub mod maze;
pub mod pour;
pub mod puzzle;

pub use booklet::booklet;
pub use card::Drawing;
