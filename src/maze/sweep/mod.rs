//! The exact method: dynamic programming along a cut that moves across a block.

pub mod contraction;
pub mod decide;
pub mod frontier;
pub mod layers;
pub mod network;
pub mod order;
pub mod schedule;
