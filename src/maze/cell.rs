//! Cells, and the steps between them.

/// A place on a board. Rows and columns count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// Rows below the top.
    pub row: usize,
    /// Columns right of the left edge.
    pub col: usize,
}

impl Cell {
    /// Steps to `other` if there were no walls.
    pub(super) fn distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    /// Its chessboard colour, 0 or 1.
    pub(super) fn colour(self) -> usize {
        (self.row + self.col) % 2
    }
}

/// A move to a neighbouring cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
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

    /// The steps that `letters` spell, or the first letter that is no step.
    pub(crate) fn parse_all(letters: &str) -> Result<Vec<Self>, char> {
        let step = |letter| Self::ALL.into_iter().find(|step| step.letter() == letter);
        letters.chars().map(|letter| step(letter).ok_or(letter)).collect()
    }

    pub(crate) fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }
}
