//! A board: a floor plan, and the rules that a walk on it must obey.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::cell::{Cell, Step};

/// What is kept of a cell, a bit each. The four from `THIN_WALL` up go in the order of the steps.
const OPEN: u8 = 1;
const REQUIRED: u8 = 2;
const THIN_WALL: u8 = 4;

/// A rectangle of floor and walls under any rules: with thin walls between cells, cells that must
/// be visited, and ends that are fixed, free, or joined in a loop.
///
/// A walk has at least one step. If both its ends are free, it is the same walk as its reverse.
///
/// It parses from, and prints as, rows of `X` (wall), `.` (floor), `*` (required) and at most one each of `S`
/// (start) and `D` (door). An end that is not marked is free.
/// That text does not show thin walls, or that walks are loops.
///
/// ```
/// use pourpath::maze::{Cell, Board, Step};
///
/// let corner = Cell { row: 0, col: 0 };
/// let board = "S.. ..* ...".parse::<Board>()?.with_thin_wall(corner, Step::Right);
/// assert_eq!((board.start(), board.door()), (Some(corner), None));
/// assert_eq!(board.neighbour(corner, Step::Right), None);
/// # Ok::<(), pourpath::maze::BoardError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rows: usize,
    cols: usize,
    cells: Vec<u8>,
    start: Option<Cell>,
    door: Option<Cell>,
    is_loop: bool,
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
    #[error("{0:?} is not a cell: use S, D, X, * or .")]
    NotACell(char),
    /// This letter, `S` or `D`, is doubled.
    #[error("a board has at most one {0}")]
    Doubled(char),
    /// This cell is required, but is a wall or off the board.
    #[error("row {}, column {} is not floor on this board, so a walk cannot visit it",
        .0.row.saturating_add(1), .0.col.saturating_add(1))]
    RequiredNotOnFloor(Cell),
}

impl Board {
    /// The most cells that a board may have.
    pub const MAX_CELLS: usize = 16_000_000;

    /// A board with two free ends, whose floor is wherever `is_open` says so.
    ///
    /// # Errors
    /// If it is too large.
    pub fn new(
        rows: usize,
        cols: usize,
        mut is_open: impl FnMut(Cell) -> bool,
    ) -> Result<Self, BoardError> {
        if rows.max(1).saturating_mul(cols) > Self::MAX_CELLS || rows > Self::MAX_CELLS {
            return Err(BoardError::TooLarge);
        }
        let mut cells = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            cells.extend((0..cols).map(|col| OPEN * u8::from(is_open(Cell { row, col }))));
        }
        Ok(Self { rows, cols, cells, start: None, door: None, is_loop: false })
    }

    /// A board whose walks lead from `start` to `door`.
    ///
    /// # Errors
    /// If it is too large, or the ends are not two different cells of floor.
    pub fn between(
        rows: usize,
        cols: usize,
        start: Cell,
        door: Cell,
        is_open: impl FnMut(Cell) -> bool,
    ) -> Result<Self, BoardError> {
        Self::new(rows, cols, is_open)?.with_ends(Some(start), Some(door))
    }

    /// Makes walks lead from `start` to `door`. An end that is `None` may be any cell.
    ///
    /// # Errors
    /// If an end is not floor, or both are one cell.
    pub fn with_ends(self, start: Option<Cell>, door: Option<Cell>) -> Result<Self, BoardError> {
        match [start, door].into_iter().flatten().find(|&end| !self.is_open(end)) {
            Some(end) => Err(BoardError::EndNotOnFloor(end)),
            None if start.is_some() && start == door => Err(BoardError::SameEnds),
            None => Ok(Self { start, door, is_loop: false, ..self }),
        }
    }

    /// Makes walks closed loops of four or more steps, each the same from any start and either way
    /// round. The start and the door, if there are any, become required cells.
    #[must_use]
    pub fn looped(mut self) -> Self {
        for end in [self.start.take(), self.door.take()].into_iter().flatten() {
            self.mark(end, REQUIRED);
        }
        Self { is_loop: true, ..self }
    }

    /// Makes every walk visit `cell`.
    ///
    /// # Errors
    /// If it is not floor.
    pub fn with_required(mut self, cell: Cell) -> Result<Self, BoardError> {
        if !self.is_open(cell) {
            return Err(BoardError::RequiredNotOnFloor(cell));
        }
        self.mark(cell, REQUIRED);
        Ok(self)
    }

    /// Makes every walk visit all the floor.
    #[must_use]
    pub fn covered(mut self) -> Self {
        self.cells.iter_mut().for_each(|cell| *cell |= REQUIRED * (*cell & OPEN));
        self
    }

    /// Bars `step` from `cell`, and the step back. Unless both cells are floor, this does nothing.
    #[must_use]
    pub fn with_thin_wall(mut self, cell: Cell, step: Step) -> Self {
        if let Some(next) = self.neighbour(cell, step) {
            self.mark(cell, THIN_WALL << step as u8);
            self.mark(next, THIN_WALL << step.reversed() as u8);
        }
        self
    }

    /// Its height.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// Its width.
    pub fn cols(&self) -> usize {
        self.cols
    }

    /// Where every walk begins, unless that is free or walks are loops.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Where every walk ends, unless that is free or walks are loops.
    pub fn door(&self) -> Option<Cell> {
        self.door
    }

    /// The start and the door of a classic board, as in HDU 1010: one that has both, and no thin
    /// wall or required cell. It takes time linear in the cells.
    pub fn classic_ends(&self) -> Option<[Cell; 2]> {
        let ends = [self.start?, self.door?];
        self.cells.iter().all(|&cell| cell <= OPEN).then_some(ends)
    }

    /// Whether walks are loops.
    pub fn is_loop(&self) -> bool {
        self.is_loop
    }

    /// Whether `cell` is on the board and not a wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.marks(cell) & OPEN != 0
    }

    /// Whether `cell` was made one that every walk must visit.
    #[inline]
    pub fn is_required(&self, cell: Cell) -> bool {
        self.marks(cell) & REQUIRED != 0
    }

    /// Whether a thin wall bars `step` from `cell`.
    #[inline]
    pub fn has_thin_wall(&self, cell: Cell, step: Step) -> bool {
        self.marks(cell) & THIN_WALL << step as u8 != 0
    }

    /// Where `step` leads from `cell`, if both are floor and no thin wall is between them.
    #[inline]
    pub fn neighbour(&self, cell: Cell, step: Step) -> Option<Cell> {
        let is_free = self.marks(cell) & (OPEN | THIN_WALL << step as u8) == OPEN;
        Some(step.from(cell)).filter(|&next| is_free && self.is_open(next))
    }

    /// Its number of cells, walls included.
    pub(super) fn size(&self) -> usize {
        self.cells.len()
    }

    /// The place of `cell` in reading order.
    pub(super) fn index(&self, cell: Cell) -> usize {
        cell.row * self.cols + cell.col
    }

    /// The cell at `place` in reading order.
    pub(super) fn cell(&self, place: u32) -> Cell {
        Cell { row: place as usize / self.cols, col: place as usize % self.cols }
    }

    /// The places that each step leads to from the open cell at `place`.
    #[inline]
    pub(super) fn neighbours(&self, place: usize) -> [Option<usize>; 4] {
        let col = place as u32 % self.cols as u32;
        let right = (col + 1 < self.cols as u32).then_some(place + 1);
        let left = (col > 0).then(|| place - 1);
        let around = [place.checked_sub(self.cols), right, Some(place + self.cols), left];
        let is_open = |&next: &usize| self.cells.get(next).is_some_and(|cell| cell & OPEN != 0);
        let is_free = |side: usize| self.cells[place] & THIN_WALL << side == 0;
        std::array::from_fn(|side| around[side].filter(|next| is_free(side) && is_open(next)))
    }

    /// The places of the start and the door, as far as they are fixed.
    pub(super) fn fixed_ends(&self) -> impl Iterator<Item = u32> + '_ {
        [self.start, self.door].into_iter().flatten().map(|end| self.index(end) as u32)
    }

    pub(super) fn is_required_at(&self, place: u32) -> bool {
        self.cells[place as usize] & REQUIRED != 0
    }

    /// The places of the required cells.
    pub(super) fn required(&self) -> impl Iterator<Item = u32> + '_ {
        (0..self.size() as u32).filter(|&place| self.is_required_at(place))
    }

    /// For each cell in reading order, whether it is open.
    pub(super) fn floor(&self) -> impl DoubleEndedIterator<Item = bool> + '_ {
        self.cells.iter().map(|cell| cell & OPEN != 0)
    }

    pub(super) fn open_cells(&self) -> u64 {
        self.floor().filter(|&open| open).count() as u64
    }

    #[inline]
    fn marks(&self, cell: Cell) -> u8 {
        if cell.row < self.rows && cell.col < self.cols { self.cells[self.index(cell)] } else { 0 }
    }

    fn mark(&mut self, cell: Cell, bit: u8) {
        self.cells[cell.row * self.cols + cell.col] |= bit;
    }
}

impl FromStr for Board {
    type Err = BoardError;

    /// White space separates the rows.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        if let Some(odd) = text.chars().find(|&c| !c.is_whitespace() && !"SDX.*".contains(c)) {
            return Err(BoardError::NotACell(odd));
        }
        let rows: Vec<&str> = text.split_whitespace().collect();
        let cols = rows.first().map_or(0, |row| row.len());
        if let Some(row) = rows.iter().position(|row| row.len() != cols) {
            return Err(BoardError::Ragged(row));
        }
        let letters = rows.concat();
        let marked = |letter| {
            letters.match_indices(letter).map(|(at, _)| Cell { row: at / cols, col: at % cols })
        };
        let end = |letter: char| match marked(letter).nth(1) {
            Some(_) => Err(BoardError::Doubled(letter)),
            None => Ok(marked(letter).next()),
        };
        let is_open = |cell: Cell| rows[cell.row].as_bytes()[cell.col] != b'X';
        let board = Self::new(rows.len(), cols, is_open)?.with_ends(end('S')?, end('D')?)?;
        marked('*').try_fold(board, Self::with_required)
    }
}

impl fmt::Display for Board {
    /// Each row ends with a newline.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in 0..self.rows {
            for col in 0..self.cols {
                f.write_char(match (Cell { row, col }) {
                    cell if Some(cell) == self.start => 'S',
                    cell if Some(cell) == self.door => 'D',
                    cell if self.is_required(cell) => '*',
                    cell if self.is_open(cell) => '.',
                    _ => 'X',
                })?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}
