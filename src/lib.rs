//! Exact answers to two search puzzles: pouring water between unmarked vessels ([`pour`]), and
//! walking a maze in exactly so many steps with no cell twice ([`maze`]).
//!
//! Every yes has a witness, every no has a reason, and when one of the [`Limits`] runs out the
//! [`Verdict`] is unknown.
//!
//! # The feature `proof`
//!
//! A no can also come with a certificate, for a checker that trusts no solver: see the module
//! `proof`. The default features include it.
//!
//! # The feature `serde`
//!
//! Verdicts, limits that ran out, boards, cells, walks, counts, puzzles and goals are `Serialize`
//! and `Deserialize`, and are checked as they are read. What only a solver can vouch for is just
//! `Serialize`: reasons, plans, explorations, lengths and longest walks.
//!
//! Counts, classic boards and the steps of a walk are strings, as they print. Rows, columns and
//! vessels count from 0. A plan of over a million moves is written with its totals, but with no
//! `moves`.

// The solvers keep a little that only a certificate reads.
#![cfg_attr(not(feature = "proof"), allow(dead_code))]

#[cfg(feature = "front")]
#[doc(hidden)]
pub mod front;
mod limits;
pub mod maze;
mod parallel;
pub mod pour;
#[cfg(feature = "proof")]
pub mod proof;
#[cfg(feature = "serde")]
mod serialization;
mod vectors;
mod verdict;

pub use limits::{Limit, Limits, MethodStats, Progress};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use parallel::map as parallel_map;
pub use verdict::Verdict;

/// The examples in these pages run as tests.
#[cfg(doctest)]
#[doc = concat!(include_str!("../README.md"), include_str!("../docs/pouring.md"))]
struct Pages;
