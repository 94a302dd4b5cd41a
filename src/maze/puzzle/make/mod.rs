//! Makes puzzles that have one solution and few clues.

mod dice;
mod numbered;
mod trial;
mod walled;

use std::ops::RangeInclusive;

use super::rules::{Kind, Puzzle};
use crate::maze::{Board, Walk};
use crate::{Limit, Limits};

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MakeError {
    /// The rows or the columns are not within [`Puzzle::MADE_SIDES`].
    #[error("a made puzzle has from {} to {} rows and columns",
        Puzzle::MADE_SIDES.start(), Puzzle::MADE_SIDES.end())]
    Size,
    /// This limit ran out first.
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Puzzle {
    /// How many rows, and how many columns, [`Puzzle::make`] accepts.
    pub const MADE_SIDES: RangeInclusive<usize> = 3..=20;

    /// A new puzzle, and the only solution that it has.
    ///
    /// The same arguments give the same puzzle on any machine. A 7x7 takes milliseconds, and a
    /// 14x14 under a second.
    ///
    /// # Errors
    /// If the size is out of range, or a limit runs out.
    pub fn make(
        kind: Kind,
        rows: usize,
        cols: usize,
        seed: u64,
        limits: &Limits,
    ) -> Result<(Self, Walk), MakeError> {
        if !Self::MADE_SIDES.contains(&rows) || !Self::MADE_SIDES.contains(&cols) {
            return Err(MakeError::Size);
        }
        let floor = Board::new(rows, cols, |_| true).map_err(|_| MakeError::Size)?;
        let dice = &mut dice::Dice::new(seed);
        Ok(match kind {
            Kind::Zip | Kind::Numbrix => numbered::make(kind, &floor, dice, limits)?,
            Kind::Fill | Kind::Loop => walled::make(kind, &floor, dice, limits)?,
        })
    }
}
