//! The exact method: dynamic programming along a cut that moves across a block.

mod dead_ends;
pub mod decide;
pub mod frontier;
pub mod halt;
pub mod layers;
pub mod order;
pub mod plan;
pub mod swept;
