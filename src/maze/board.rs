//! The board: its size, its walls, and the two ends of a walk.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Step;

/// A place on a board. Rows and columns count from 0, at the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
}

/// A rectangle of floor and walls, with a start and a door.
///
/// It parses from, and prints as, rows of `S` (start), `D` (door), `X` (wall) and `.` (floor):
///
/// ```
/// use pourpath::maze::{Board, Cell};
///
/// let board: Board = "S.X\n..D".parse()?;
/// assert_eq!(board.door(), Cell { row: 1, col: 2 });
/// assert!(!board.is_open(Cell { row: 0, col: 2 }));
/// # Ok::<(), pourpath::maze::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    open: Vec<bool>,
    start: Cell,
    door: Cell,
}

/// Why something is not a board. Its messages count rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// It has more than [`Board::MAX_CELLS`] cells.
    #[error("a board has at most {} cells", Board::MAX_CELLS)]
    TooLarge,
    /// The start or the door is on a wall or off the board.
    #[error("row {}, column {} is not floor on this board, so a walk cannot start or end there",
        .0.row.saturating_add(1), .0.col.saturating_add(1))]
    EndNotOnFloor(Cell),
    /// The start and the door are one cell.
    #[error("the start and the door must be different cells")]
    SameEnds,
    /// This row, counted from 0, is not as wide as the first.
    #[error("row {} is not as wide as the first row", .0 + 1)]
    Ragged(usize),
    /// This character is not a cell.
    #[error("{0:?} is not a cell: use S, D, X or .")]
    NotACell(char),
    /// This letter, `S` or `D`, is missing or doubled.
    #[error("a board needs exactly one {0}")]
    NotExactlyOne(char),
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 16_000_000;

    /// A board whose floor is wherever `is_open` says so.
    ///
    /// # Errors
    /// If it is too large, or the ends are not two different cells of floor.
    pub fn new(
        rows: usize,
        cols: usize,
        start: Cell,
        door: Cell,
        mut is_open: impl FnMut(Cell) -> bool,
    ) -> Result<Self, BoardError> {
        if rows.max(1).saturating_mul(cols) > Self::MAX_CELLS || rows > Self::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let mut open = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            open.extend((0..cols).map(|col| is_open(Cell { row, col })));
        }
        let board = Self { rows, cols, open, start, door };
        match [start, door].into_iter().find(|&end| !board.is_open(end)) {
            Some(end) => Err(BoardError::EndNotOnFloor(end)),
            None if start == door => Err(BoardError::SameEnds),
            None => Ok(board),
        }
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where every walk begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// Where every walk ends.
    pub fn door(&self) -> Cell {
        self.door
    }

    /// Whether `cell` is on the board and not a wall.
    pub fn is_open(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols && self.open[self.index(cell)]
    }

    /// The place of `cell` in reading order.
    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// For each cell in reading order, whether it is open.
    pub(super) fn floor(&self) -> &[bool] {
        &self.open
    }

    pub(super) fn open_cells(&self) -> u64 {
        self.open.iter().filter(|&&open| open).count() as u64
    }

    /// The open cell one `step` from `cell`.
    pub(super) fn neighbour(&self, cell: Cell, step: Step) -> Option<Cell> {
        Some(step.from(cell)).filter(|&next| self.is_open(next))
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// White space separates the rows.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Some(odd) = text.chars().find(|&c| !c.is_whitespace() && !"SDX.".contains(c)) {
            return Err(BoardError::NotACell(odd));
        }
        let rows: Vec<&str> = text.split_whitespace().collect();
        let cols = rows.first().map_or(0, |row| row.len());
        if let Some(row) = rows.iter().position(|row| row.len() != cols) {
            return Err(BoardError::Ragged(row));
        }
        let cells = rows.concat();
        let only = |letter: char| match cells.find(letter) {
            Some(at) if cells.rfind(letter) == Some(at) => {
                Ok(Cell { row: at / cols, col: at % cols })
            }
            _ => Err(BoardError::NotExactlyOne(letter)),
        };
        let is_open = |cell: Cell| rows[cell.row].as_bytes()[cell.col] != b'X';
        Self::new(rows.len(), cols, only('S')?, only('D')?, is_open)
    }
}

impl fmt::Display for Board {
    /// Each row ends with a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            for col in 0..self.cols {
                f.write_char(match (Cell { row, col }) {
                    cell if cell == self.start => 'S',
                    cell if cell == self.door => 'D',
                    cell if self.is_open(cell) => '.',
                    _ => 'X',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
