//! A puzzle: its kind, its board and its numbers.

use crate::maze::{Board, Cell};

/// The rule of a puzzle, beyond the one that all share: every cell of floor is visited once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// From the lowest number to the highest, meeting the numbers in order.
    Zip,
    /// The cell with the number n is the n-th of the walk.
    Numbrix,
    /// From the start, and to the door if there is one.
    Fill,
    /// A closed loop (Simple Loop).
    Loop,
}

/// A board with its clues: walls, thin walls and numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    kind: Kind,
    board: Board,
    numbers: Vec<(Cell, u64)>,
}

/// Why something is not a puzzle of its kind. Its messages count rows and columns from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// It has more than [`Puzzle::MAX_CELLS`] cells.
    #[error("a puzzle has at most {} cells", Puzzle::MAX_CELLS)]
    TooLarge,
    /// It has fewer than two cells of floor.
    #[error("a puzzle needs at least two cells that are no walls")]
    TooSmall,
    /// It needs at least this many numbers.
    #[error("this kind of puzzle needs {0} or more numbers")]
    TooFewNumbers(usize),
    /// This number stands on a puzzle of a kind that has none.
    #[error("this kind of puzzle has no numbers, but the board has a {0}")]
    UnwantedNumber(u64),
    /// This number stands twice.
    #[error("the number {0} stands twice")]
    RepeatedNumber(u64),
    /// This number is on a wall, off the board, or on another number's cell.
    #[error("the number {0} has no cell of floor to itself")]
    MisplacedNumber(u64),
    /// A Numbrix has a number that is no place in the walk.
    #[error("the number {number} is not between 1 and {cells}, the number of cells")]
    #[non_exhaustive]
    OutOfRange {
        /// That number.
        number: u64,
        /// The cells of floor.
        cells: u64,
    },
    /// A fill puzzle has no start.
    #[error("a fill puzzle needs a start: mark it S")]
    NoStart,
    /// A Zip or a Numbrix has a start or a door.
    #[error("in this kind of puzzle the numbers give the ends, so it has no S or D")]
    UnwantedEnd,
}

impl Puzzle {
    /// The most cells that a puzzle may have, walls included.
    pub const MAX_CELLS: usize = 40_000;

    /// A puzzle with the walls and thin walls of `board`. A fill puzzle also takes its ends.
    ///
    /// # Errors
    /// If it is too large, or the numbers or the ends do not suit the kind.
    pub fn new(
        kind: Kind,
        board: Board,
        numbers: impl IntoIterator<Item = (Cell, u64)>,
    ) -> Result<Self, PuzzleError> {
        if board.size() > Self::MAX_CELLS {
            return Err(PuzzleError::TooLarge);
        }
        let mut numbers: Vec<_> = numbers.into_iter().collect();
        numbers.sort_by_key(|&(_, number)| number);
        check_numbers(kind, &board, &numbers)?;
        let ends = match kind {
            Kind::Loop => return Ok(Self { kind, board: board.looped(), numbers }),
            Kind::Fill => (Some(board.start().ok_or(PuzzleError::NoStart)?), board.door()),
            _ if board.start().or(board.door()).is_some() => return Err(PuzzleError::UnwantedEnd),
            Kind::Zip => (Some(numbers[0].0), Some(numbers[numbers.len() - 1].0)),
            Kind::Numbrix => (None, None),
        };
        let board = board.with_ends(ends.0, ends.1).expect("the ends are two cells of floor");
        Ok(Self { kind, board, numbers })
    }

    /// Its kind.
    pub fn kind(&self) -> Kind {
        self.kind
    }

    /// Its board, with the ends that its kind fixes.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Its numbered cells, lowest number first.
    pub fn numbers(&self) -> &[(Cell, u64)] {
        &self.numbers
    }
}

fn check_numbers(kind: Kind, board: &Board, numbers: &[(Cell, u64)]) -> Result<(), PuzzleError> {
    let cells = board.open_cells();
    let (least, range) = match kind {
        Kind::Zip => (2, 0..=u64::MAX),
        Kind::Numbrix => (1, 1..=cells),
        Kind::Fill | Kind::Loop => (0, 0..=u64::MAX),
    };
    let (mut taken, mut last) = (vec![false; board.size()], None);
    for &(cell, number) in numbers {
        if least == 0 {
            return Err(PuzzleError::UnwantedNumber(number));
        } else if last.replace(number) == Some(number) {
            return Err(PuzzleError::RepeatedNumber(number));
        } else if !range.contains(&number) {
            return Err(PuzzleError::OutOfRange { number, cells });
        } else if !board.is_open(cell) || std::mem::replace(&mut taken[board.index(cell)], true) {
            return Err(PuzzleError::MisplacedNumber(number));
        }
    }
    match cells {
        0 | 1 => Err(PuzzleError::TooSmall),
        _ if numbers.len() < least => Err(PuzzleError::TooFewNumbers(least)),
        _ => Ok(()),
    }
}
