//! Answers a question on a whole maze by working on the blocks of its chains, round after round.
//!
//! [`settle`] turns a question into a goal for each block. In a round, the [`schedule`] gives turns
//! to the [`methods`], which add to the block's [`findings`]. `docs/maze-methods.md` has a picture.

mod block_solver;
mod chain_solver;
pub mod findings;
pub mod length_set;
pub mod methods;
#[cfg(feature = "proof")]
mod proof;
mod rounds;
pub mod schedule;
mod settle;
pub mod task;

pub use chain_solver::Routes;
pub use findings::Goal;
pub use rounds::Engine;
pub use schedule::Method;
pub use task::{Task, Turn};
