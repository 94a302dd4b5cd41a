//! Makes puzzles that reasoning solves, and that have few clues.

mod dice;
mod numbered;
mod walled;

use std::ops::RangeInclusive;

use super::deduce::Level;
use super::rules::{Kind, Puzzle};
use crate::maze::{Board, Cell, Walk};
use crate::{Limit, Limits};

/// A draft may turn out easier than was asked. After this many, the size is taken to be too small.
const MOST_DRAFTS: usize = 300;

/// What puzzle to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// Its kind.
    pub kind: Kind,
    /// Its height, within [`Puzzle::MADE_SIDES`].
    pub rows: usize,
    /// Its width, within [`Puzzle::MADE_SIDES`].
    pub cols: usize,
    /// The level of the hardest technique that it needs.
    pub level: Level,
    /// Whether the cells with clues are the same after a half turn.
    pub is_symmetric: bool,
}

/// Why no puzzle was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MakeError {
    /// The rows or the columns are not within [`Puzzle::MADE_SIDES`].
    #[error("a made puzzle has from {} to {} rows and columns",
        Puzzle::MADE_SIDES.start(), Puzzle::MADE_SIDES.end())]
    Size,
    /// Hundreds of drafts gave no puzzle of the level. That happens on very small boards.
    #[error("no puzzle of this level was found at this size")]
    Level,
    /// This limit ran out first.
    #[error(transparent)]
    Limit(#[from] Limit),
}

impl Puzzle {
    /// How many rows, and how many columns, [`Puzzle::make`] accepts.
    pub const MADE_SIDES: RangeInclusive<usize> = 3..=20;

    /// A new puzzle, and the only solution that it has.
    ///
    /// The same arguments give the same puzzle on any machine. Up to 10x10, this takes well under
    /// a second.
    ///
    /// # Errors
    /// If the size is out of range or too small for the level, or a limit runs out.
    pub fn make(recipe: Recipe, seed: u64, limits: &Limits) -> Result<(Self, Walk), MakeError> {
        if !Self::MADE_SIDES.contains(&recipe.rows) || !Self::MADE_SIDES.contains(&recipe.cols) {
            return Err(MakeError::Size);
        }
        let floor = Board::new(recipe.rows, recipe.cols, |_| true).map_err(|_| MakeError::Size)?;
        let dice = &mut dice::Dice::new(seed);
        for _ in 0..MOST_DRAFTS {
            let draft = match recipe.kind {
                Kind::Zip | Kind::Numbrix => numbered::make(recipe, &floor, dice, limits)?,
                Kind::Fill | Kind::Loop => walled::make(recipe, &floor, dice, limits)?,
            };
            if let Some((puzzle, walk)) = draft
                && puzzle.explain(limits)?.level == Some(recipe.level)
            {
                return Ok((puzzle, walk));
            }
        }
        Err(MakeError::Level)
    }
}

impl Recipe {
    /// The cell that must have a clue if `cell` has. Without symmetry, that is itself.
    fn twin(&self, cell: Cell) -> Cell {
        let opposite = Cell { row: self.rows - 1 - cell.row, col: self.cols - 1 - cell.col };
        if self.is_symmetric { opposite } else { cell }
    }

    fn is_easy_enough(&self, puzzle: &Puzzle, limits: &Limits) -> Result<bool, Limit> {
        Ok(puzzle.explain_up_to(self.level, limits)?.level.is_some())
    }
}
