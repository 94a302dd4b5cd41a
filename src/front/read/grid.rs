//! The usual letters for cells, and the grid that cells add up to.

use super::board::Sheet;
use crate::front::messages::read as say;
use crate::front::{Message, require};
use crate::maze::{Board, BoardError, Cell, Step};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Floor,
    Wall,
    Start,
    Door,
    Required,
}

impl Mark {
    /// The letters that judges and plain boards share, in either case.
    #[inline]
    pub fn of(letter: char) -> Option<Self> {
        match letter {
            // A Chinese keyboard types the second for the first.
            '.' | '。' => Some(Self::Floor),
            'X' | 'x' | '#' => Some(Self::Wall),
            'S' | 's' => Some(Self::Start),
            'D' | 'd' => Some(Self::Door),
            _ => None,
        }
    }
}

pub fn is_cell(letter: char) -> bool {
    Mark::of(letter).is_some()
}

/// A board, as far as it has been read. The first row sets its width.
#[derive(Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    pub marks: Vec<Mark>,
    pub start: Option<Cell>,
    pub door: Option<Cell>,
    pub numbers: Vec<(Cell, u64)>,
    pub thin_walls: Vec<(Cell, Step)>,
}

impl Grid {
    /// The cell that comes next.
    #[inline]
    pub fn cursor(&self) -> Cell {
        Cell { row: self.rows, col: self.marks.len() - self.rows * self.cols }
    }

    #[inline]
    pub fn push(&mut self, mark: Mark) -> Result<(), Message> {
        match mark {
            Mark::Start if self.start.is_some() => return Err(say::second_start()),
            Mark::Door if self.door.is_some() => return Err(say::second_door()),
            Mark::Start => self.start = Some(self.cursor()),
            Mark::Door => self.door = Some(self.cursor()),
            Mark::Floor | Mark::Wall | Mark::Required => {}
        }
        require!(self.marks.len() < Board::MAX_CELLS, BoardError::TooLarge);
        self.marks.push(mark);
        Ok(())
    }

    pub(super) fn end_row(&mut self) -> Result<(), Message> {
        let width = self.cursor().col;
        require!(self.rows == 0 || width == self.cols, say::ragged(width, self.cols));
        (self.rows, self.cols) = (self.rows + 1, width);
        Ok(())
    }

    /// The memory that this grid, and the maze made from it, take with `more` cells.
    pub fn bytes_with(&self, more: usize) -> u64 {
        let lists = size_of_val(&self.numbers[..]) + size_of_val(&self.thin_walls[..]);
        2 * (self.marks.len() + more) as u64 + lists as u64
    }

    #[inline]
    pub fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell.row * self.cols + cell.col]
    }

    pub(super) fn finish(self) -> Result<Sheet, Message> {
        require!(!self.marks.is_empty(), say::no_board());
        let mut board = Board::new(self.rows, self.cols, |cell| self.mark(cell) != Mark::Wall)?;
        for (index, _) in self.marks.iter().enumerate().filter(|it| *it.1 == Mark::Required) {
            board = board.with_required(Cell { row: index / self.cols, col: index % self.cols })?;
        }
        for (cell, step) in self.thin_walls {
            board = board.with_thin_wall(cell, step);
        }
        Ok(Sheet { board: board.with_ends(self.start, self.door)?, numbers: self.numbers })
    }
}
