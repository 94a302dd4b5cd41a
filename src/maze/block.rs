//! A block as a graph of its own.
//!
//! Cells are numbered in reading order. A *side* is a direction, numbered as in `Step::ALL`.

use std::collections::VecDeque;

use super::bounds::census::Census;
use super::route::Route;
use super::{Board, Cell};
use crate::{Limit, Limits};

/// No cell, link or distance.
pub(super) const NONE: u32 = u32::MAX;

pub(super) fn opposite(side: usize) -> usize {
    side ^ 2
}

/// The numbers of the bits that are set, lowest first.
pub(super) fn bits(mut set: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Cells that no single cell can split, with those by which every walk enters and leaves them.
pub(super) struct Block {
    board_cols: u32,
    /// Each cell's place in the board's reading order.
    pub places: Vec<u32>,
    /// Each cell's neighbour on each side, or [`NONE`].
    pub next: Vec<[u32; 4]>,
    pub start: u32,
    pub door: u32,
}

impl Block {
    /// The memory that a cell takes in a network, with all that is worked out on it.
    pub const NETWORK_BYTES: u64 = 700;

    pub fn new(board_cols: usize, places: Vec<u32>, next: Vec<[u32; 4]>, ends: [u32; 2]) -> Self {
        Self { board_cols: board_cols as u32, places, next, start: ends[0], door: ends[1] }
    }

    pub fn size(&self) -> usize {
        self.places.len()
    }

    pub fn cells(&self) -> std::ops::Range<u32> {
        0..self.size() as u32
    }

    pub fn position(&self, cell: u32) -> Cell {
        let place = self.places[cell as usize];
        Cell { row: (place / self.board_cols) as usize, col: (place % self.board_cols) as usize }
    }

    pub fn is_end(&self, cell: u32) -> bool {
        cell == self.start || cell == self.door
    }

    pub fn is_like_start(&self, cell: u32) -> bool {
        self.position(cell).distance(self.position(self.start)).is_multiple_of(2)
    }

    pub fn across(&self, cell: u32, side: usize) -> u32 {
        self.next[cell as usize][side]
    }

    /// Each side of `cell` that has a neighbour, with that neighbour.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> + use<> {
        self.next[cell as usize].into_iter().enumerate().filter(|&(_, next)| next != NONE)
    }

    pub fn distances(&self, from: u32, limits: &Limits) -> Result<Vec<u32>, Limit> {
        let mut distance = vec![NONE; self.size()];
        distance[from as usize] = 0;
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            limits.poll_now_and_then(cell as usize)?;
            for (_, next) in self.neighbours(cell) {
                if distance[next as usize] == NONE {
                    distance[next as usize] = distance[cell as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(distance)
    }

    pub fn shortest(&self, limits: &Limits) -> Result<Route, Limit> {
        let distance = self.distances(self.door, limits)?;
        let downhill = |&cell: &u32| {
            let nearer = |&(_, next): &(_, u32)| distance[next as usize] < distance[cell as usize];
            self.neighbours(cell).find(nearer)
        };
        let hops = std::iter::successors(downhill(&self.start), |(_, cell)| downhill(cell));
        Ok(Route::along(self, hops.map(|(side, _)| side)))
    }

    pub fn census(&self, shortest: u32) -> Census {
        let like_start = self.cells().filter(|&cell| self.is_like_start(cell)).count() as u64;
        let unlike_start = self.size() as u64 - like_start;
        Census { shortest: shortest.into(), like_start, unlike_start }
    }

    /// The smallest rectangle around the block: its top left corner, and its rows and columns.
    pub fn rectangle(&self) -> (Cell, [usize; 2]) {
        let cols = self.cells().map(|cell| self.position(cell).col);
        let (left, right) = cols.fold((usize::MAX, 0), |(lo, hi), col| (lo.min(col), hi.max(col)));
        let [top, bottom] = [0, self.size() as u32 - 1].map(|cell| self.position(cell).row);
        (Cell { row: top, col: left }, [bottom - top + 1, right - left + 1])
    }

    /// The cell at `position` on the board, if it is in the block.
    fn cell_at(&self, position: Cell) -> Option<u32> {
        let place = position.row as u32 * self.board_cols + position.col as u32;
        self.places.binary_search(&place).ok().map(|cell| cell as u32)
    }

    /// The block alone on a board, if that has at most `most_cells` cells.
    pub fn as_board(&self, most_cells: usize) -> Option<Board> {
        let (first, [rows, cols]) = self.rectangle();
        let moved = |cell| {
            let Cell { row, col } = self.position(cell);
            Cell { row: row - first.row, col: col - first.col }
        };
        let is_open = |Cell { row, col }| {
            self.cell_at(Cell { row: row + first.row, col: col + first.col }).is_some()
        };
        (rows * cols <= most_cells)
            .then(|| Board::new(rows, cols, moved(self.start), moved(self.door), is_open).ok())?
    }
}
