//! Puzzles in which one walk visits every cell: Zip, Numbrix, one-line fill and Simple Loop.
//!
//! A [`Puzzle`] is a [`Board`](super::Board) with numbers. You can [`solve`](Puzzle::solve) one,
//! which also tells whether the solution is unique, [`verify`](Puzzle::verify) a solution, or
//! [`make`](Puzzle::make) a new puzzle. [`explain`](Puzzle::explain) solves it as a person would and
//! grades it, and [`check`](Puzzle::check) and [`hint`](Puzzle::hint) help a player.
//!
//! ```
//! use pourpath::Limits;
//! use pourpath::maze::puzzle::{Kind, Level, Puzzle, Recipe};
//!
//! let limits = Limits::default();
//! let recipe = Recipe { kind: Kind::Zip, rows: 6, cols: 6, level: Level::Easy, is_symmetric: true };
//! let (puzzle, answer) = Puzzle::make(recipe, 1, &limits)?;
//! assert_eq!(puzzle.explain(&limits)?.level, Some(Level::Easy));
//! assert_eq!(puzzle.verify(&answer), Ok(()));
//! let solution = puzzle.solve(&limits).witness().unwrap();
//! assert_eq!((solution.walk, solution.other), (answer, Ok(None)));
//! # Ok::<(), pourpath::maze::puzzle::MakeError>(())
//! ```

mod balance;
mod cover;
mod deduce;
mod forest;
mod graph;
mod make;
mod numbrix;
mod play;
mod reason;
mod rules;
mod sat;
mod solver;
#[cfg(test)]
mod tests;
mod verify;
mod zip;

pub use deduce::{Breach, Deduction, Explanation, Level, Mark, Technique};
pub use make::{MakeError, Recipe};
pub use play::Hint;
pub use reason::Reason;
pub use rules::{Kind, Puzzle, PuzzleError};
pub use verify::Fault;

use super::Walk;
use crate::{Limit, Limits, Verdict};

/// A solution, and whether it is the only one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The walk. A loop begins at the first cell of floor.
    pub walk: Walk,
    /// A second solution, `None` if there is no other, or the limit that left this open.
    pub other: Result<Option<Walk>, Limit>,
}

impl Puzzle {
    /// Finds a solution, and then looks for a second.
    ///
    /// This takes milliseconds on published puzzles, but the problem is NP-complete, so it may go
    /// on until its `limits` stop it. It uses one thread.
    pub fn solve(&self, limits: &Limits) -> Verdict<Solution, Reason> {
        Verdict::of(|| {
            let mut solver = match solver::Solver::new(self, limits)? {
                Ok(solver) => solver,
                Err(reason) => return Ok(Err(reason)),
            };
            let first = solver.next(limits)?.ok_or(Reason::Searched);
            Ok(first.map(|walk| Solution { walk, other: solver.next(limits) }))
        })
    }
}
