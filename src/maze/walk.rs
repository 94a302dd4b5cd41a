//! A walk, as the steps that it takes from the start.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Cell, WalkError};

/// A move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// `U`: to the row above.
    Up,
    /// `R`: to the next column.
    Right,
    /// `D`: to the row below.
    Down,
    /// `L`: to the column before.
    Left,
}

impl Step {
    /// Clockwise, so that `step as usize` is a step's place here.
    pub(super) const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// Where this step leads. Off the top or the left, that is a cell which no board has.
    pub(super) fn from(self, Cell { row, col }: Cell) -> Cell {
        match self {
            Self::Up => Cell { row: row.wrapping_sub(1), col },
            Self::Right => Cell { row, col: col.wrapping_add(1) },
            Self::Down => Cell { row: row.wrapping_add(1), col },
            Self::Left => Cell { row, col: col.wrapping_sub(1) },
        }
    }

    pub(super) fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}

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
