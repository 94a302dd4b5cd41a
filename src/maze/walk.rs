//! A walk: the cell at which it starts, and the steps that it takes from there.

use std::fmt::{self, Write};

use super::cell::{Cell, Step};

/// A start and a sequence of steps. It prints as the steps' letters, `U`, `D`, `L` and `R`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Walk {
    /// The first cell. A loop returns to it.
    pub start: Cell,
    #[cfg_attr(feature = "serde", serde(rename = "walk", with = "crate::serialization::letters"))]
    steps: Vec<Step>,
}

impl Walk {
    /// The walk that takes `steps` from `start`. [`verify`](super::verify()) checks it on a board.
    pub fn new(start: Cell, steps: impl IntoIterator<Item = Step>) -> Self {
        Self { start, steps: steps.into_iter().collect() }
    }

    /// The walk from `start` that prints as `letters`.
    ///
    /// # Errors
    /// If a letter is not a step.
    pub fn parse(start: Cell, letters: &str) -> Result<Self, WalkError> {
        Ok(Self { start, steps: Step::parse_all(letters).map_err(WalkError::NotAStep)? })
    }

    /// The steps, in order.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// Its number of steps.
    pub fn length(&self) -> u64 {
        self.steps.len() as u64
    }

    /// The start, and then the cell after each step.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let after = self.steps.iter().scan(self.start, |cell, step| {
            *cell = step.from(*cell);
            Some(*cell)
        });
        std::iter::once(self.start).chain(after)
    }

    /// The most memory that one of so many steps takes in a list, while both may still grow.
    pub(crate) fn bytes(steps: u64) -> u64 {
        3 * size_of::<Self>() as u64 + 32 + 2 * steps
    }
}

impl fmt::Display for Walk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.iter().try_for_each(|step| f.write_char(step.letter()))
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
