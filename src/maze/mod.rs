//! Walking a maze with no cell twice.
//!
//! A [`Board`] has *cells*, each floor or wall, and the rules that a walk obeys: a start and a door,
//! free ends or a loop, thin walls, and required cells. A [`Walk`] is a start and a sequence of
//! *steps* up, down, left or right, and its *length* is their number.
//!
//! Ask for a [`walk()`] of a given length, all feasible [`lengths`], the [`shortest`] or the
//! [`longest`] walk, their [`count()`], a list of [`walks`] or a uniform [`sample`]. [`verify()`]
//! replays a walk.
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
mod count;
mod cuts;
mod engine;
mod graph;
mod growth;
mod guide;
mod listing;
pub mod puzzle;
mod questions;
mod reason;
mod refute;
mod sampling;
mod sweep;
mod terrain;
#[cfg(test)]
mod tests;
mod textbook;
mod verify;
mod walk;

#[doc(hidden)]
pub use answers::Nearest;
pub use answers::{Lengths, Longest, Shortest};
pub use board::{Board, BoardError};
pub use cell::{Cell, Step};
#[cfg(feature = "proof")]
pub use certify::{certified_longest, certified_walk};
pub use count::Count;
pub use count::questions::{count, count_by_length, count_steps, count_up_to};
pub use cuts::{Cuts, Search};
#[doc(hidden)]
pub use engine::methods::method_names;
pub use listing::{Walks, walks};
pub use questions::{lengths, longest, shortest, walk};
pub use reason::Reason;
pub use sampling::sample;
pub use terrain::{Terrain, terrain};
pub use textbook::search;
pub use verify::verify;
pub use walk::{Walk, WalkError};
#[cfg(feature = "front")]
pub(crate) use {
    certify::certified_exact,
    questions::{Exact, walk_by_engine},
    sampling::sample_into,
};
