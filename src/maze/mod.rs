//! Walking a maze with no cell twice.
//!
//! A [`Board`] has *cells*, each floor or wall, with a start and a door. A [`Walk`] is a sequence
//! of *steps* up, down, left or right, and its *length* is their number. Ask for a [`walk`] of a
//! given length, all feasible [`lengths`], the [`longest`] walk, or their [`count`]; [`verify`]
//! replays a walk.
//!
//! A [`Maze`] adds thin walls, required cells, free ends and loops. Its methods ask the same
//! questions and more: the [shortest](Maze::shortest) walk, a [list](Maze::walks) of walks, or a
//! uniform [sample](Maze::sample).
//!
//! The problem is NP-complete, so on a large board a question may go on until its
//! [`Limits`](crate::Limits) stop it. The default ones never do.

mod answers;
mod bitboard;
mod board;
mod bounds;
mod cell;
mod census;
#[cfg(feature = "proof")]
mod certify;
mod classic;
mod count;
mod cuts;
mod engine;
mod graph;
mod growth;
mod listing;
pub mod puzzle;
mod questions;
mod reason;
mod refute;
mod rules;
mod sweep;
mod terrain;
#[cfg(test)]
mod tests;
mod textbook;
mod verify;
mod walk;

pub use answers::{Lengths, Longest};
pub use board::Board;
pub use cell::{Cell, Step};
pub use classic::{count, count_by_length, count_steps, lengths, longest, search, terrain, walk};
pub use count::Count;
pub use cuts::{Cuts, Search};
#[doc(hidden)]
pub use engine::methods::method_names;
pub use listing::Walks;
pub use reason::Reason;
pub use rules::{BoardError, Maze};
pub use terrain::Terrain;
pub use verify::verify;
pub use walk::{Trail, Walk, WalkError};
