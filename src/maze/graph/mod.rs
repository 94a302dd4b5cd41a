//! A maze as graphs: the blocks that it splits into, routes through them, and their networks.
//!
//! A thin wall is simply an edge that is absent. Cells keep their positions, for colours, faces and
//! the order of a sweep.

pub mod block;
pub mod chain;
pub mod contraction;
pub mod edges;
pub mod faces;
pub mod floor_plan;
pub mod forest;
pub mod network;
pub mod route;
pub mod split;
pub mod stops;
pub mod wings;
