//! A walk, as the steps that it takes from the start.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::cell::{Cell, Step};

/// A sequence of steps. It prints as, and parses from, the letters `U`, `D`, `L` and `R`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Walk(Vec<Step>);

impl Walk {
    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.0
    }

    /// `start`, and then the cell after each step.
    pub fn cells(&self, start: Cell) -> impl Iterator<Item = Cell> + '_ {
        let after = self.0.iter().scan(start, |cell, step| {
            *cell = step.from(*cell);
            Some(*cell)
        });
        std::iter::once(start).chain(after)
    }
}

impl FromIterator<Step> for Walk {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().collect())
    }
}

impl FromStr for Walk {
    type Err = WalkError;

    fn from_str(letters: &str) -> Result<Self, WalkError> {
        let step = |letter| Step::ALL.into_iter().find(|step| step.letter() == letter);
        letters.chars().map(|letter| step(letter).ok_or(WalkError::NotAStep(letter))).collect()
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|step| f.write_char(step.letter()))
    }
}

/// A walk with the cell at which it begins, which the rules of a [`Maze`](super::Maze) may leave
/// free.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Trail {
    /// The first cell. A loop returns to it.
    pub start: Cell,
    /// The steps from there.
    pub walk: Walk,
}

impl Trail {
    /// Its number of steps.
    pub fn length(&self) -> u64 {
        self.walk.steps().len() as u64
    }

    /// The most memory that one of so many steps takes in a list, while both may still grow.
    pub(crate) fn bytes(steps: u64) -> u64 {
        3 * size_of::<Self>() as u64 + 32 + 2 * steps
    }

    /// The start, and then the cell after each step.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.walk.cells(self.start)
    }
}

/// Why something is not the walk that was asked for. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// This character is not one of `U`, `D`, `L` and `R`.
    #[error("{0:?} is not a step: use U, D, L or R")]
    NotAStep(char),
    /// This step hits a wall or leaves the board.
    #[error("step {0} hits a wall or leaves the board")]
    Blocked(usize),
    /// This step enters a cell for the second time.
    #[error("step {0} enters a cell for the second time")]
    Revisits(usize),
    /// The walk does not end at the door.
    #[error("the walk does not end at the door")]
    MissesDoor,
    /// The walk is legal, but has this other number of steps.
    #[error("the walk has {0} steps, which is not the number asked for")]
    WrongLength(usize),
    /// The walk begins on a wall, or not at the start.
    #[error("the walk does not begin where it must")]
    MissesStart,
    /// The walk has no step, or is no loop where one is asked for.
    #[error("a walk has at least one step, and a loop at least four that return to its start")]
    NotWhole,
    /// The walk leaves out this required cell.
    #[error("the walk does not visit row {}, column {}", .0.row.saturating_add(1), .0.col.saturating_add(1))]
    Skips(Cell),
}
