//! A block: a connected part of a maze as a graph of its own, with the rules for a route in it.
//!
//! Cells are numbered in reading order. A *side* is a direction, numbered as in `Step::ALL`.

use std::collections::VecDeque;
use std::ops::{Range, RangeInclusive};

use crate::maze::board::Board;
use crate::maze::cell::Cell;
use crate::maze::census::Census;
use crate::{Limit, Limits};

/// No cell, link or distance.
pub const NONE: u32 = u32::MAX;

pub fn opposite(side: usize) -> usize {
    side ^ 2
}

/// The numbers of the bits that are set, lowest first.
pub fn bits(mut set: u8) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Where one end of a route is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    At(u32),
    /// At any cell of this chessboard colour. That keeps all routes even, or all odd.
    Free(usize),
}

impl End {
    pub fn cell(&self) -> Option<u32> {
        match *self {
            Self::At(cell) => Some(cell),
            Self::Free(_) => None,
        }
    }
}

/// The start and the door, or `None` if routes are loops.
pub type Ends = Option<[End; 2]>;

#[derive(Clone)]
pub struct Block {
    pub board_cols: u32,
    /// Each cell's place in the maze's reading order.
    pub places: Vec<u32>,
    /// Each cell's neighbour on each side, or [`NONE`].
    next: Vec<[u32; 4]>,
    pub ends: Ends,
    /// Whether a route must visit every cell.
    pub is_covered: bool,
    /// Otherwise, the cells that it must visit besides fixed ends, ascending.
    pub waypoints: Vec<u32>,
    /// No route is shorter or longer. Both have the routes' parity.
    pub least: u32,
    pub most: u32,
}

impl Block {
    /// The memory for each cell while a network is swept, apart from the sweep's states.
    pub const NETWORK_BYTES: u64 = 700;

    /// The graph on the cells at `places`, which ascend. It has no rules yet. `numbers` is scratch
    /// space, with an entry for each place in the maze.
    pub fn new(
        board: &Board,
        places: Vec<u32>,
        numbers: &mut [u32],
        limits: &Limits,
    ) -> Result<Self, Limit> {
        for (cell, &place) in (0..).zip(&places) {
            numbers[place as usize] = cell;
        }
        let mut next = Vec::with_capacity(places.len());
        for &place in &places {
            limits.poll_now_and_then(place as usize)?;
            let is_member = |&at: &usize| places.get(numbers[at] as usize) == Some(&(at as u32));
            let around = board.neighbours(place as usize);
            next.push(around.map(|at| at.filter(is_member).map_or(NONE, |at| numbers[at])));
        }
        let (board_cols, waypoints) = (board.cols() as u32, Vec::new());
        let (ends, is_covered) = (None, false);
        Ok(Self { board_cols, places, next, ends, is_covered, waypoints, least: 0, most: 0 })
    }

    /// Gives it these ends and the cells that `board` requires, and bounds its routes by counting.
    /// None has fewer than `least` steps or more than `most_cells` cells.
    pub fn impose(&mut self, board: &Board, ends: Ends, least: u32, most_cells: u32) {
        self.ends = ends;
        let is_waypoint =
            |&cell: &u32| board.is_required(self.position(cell)) && !self.is_fixed_end(cell);
        self.waypoints = self.cells().filter(is_waypoint).collect();
        let required = (self.waypoints.len() + self.fixed_ends().count()) as u32;
        self.is_covered = required as usize == self.size();
        if self.is_covered {
            self.waypoints = Vec::new();
        }
        let steps = |cells: u32| cells.saturating_sub(ends.is_some().into());
        let parity = ends.map_or(0, |[a, b]| self.end_colour(a) ^ self.end_colour(b)) as u32;
        self.least = least.max(steps(required));
        self.least += (self.least ^ parity) & 1;
        let mut census = self.census();
        // A loop comes back to its start, and so counts that cell twice.
        census.like_start += u64::from(ends.is_none());
        self.most = steps(most_cells).min(census.most() as u32);
        self.most = self.most.saturating_sub((self.most ^ parity) & 1);
    }

    pub fn size(&self) -> usize {
        self.places.len()
    }

    pub fn cells(&self) -> Range<u32> {
        0..self.size() as u32
    }

    /// The lengths that counting leaves to a route, in steps of two.
    pub fn lengths(&self) -> RangeInclusive<u32> {
        self.least..=self.most
    }

    pub fn position(&self, cell: u32) -> Cell {
        self.position_of(self.places[cell as usize])
    }

    pub fn position_of(&self, place: u32) -> Cell {
        Cell { row: (place / self.board_cols) as usize, col: (place % self.board_cols) as usize }
    }

    /// The cell at `place` in the maze's reading order, which must be in the block.
    pub fn cell_at(&self, place: u32) -> u32 {
        self.places.partition_point(|&other| other < place) as u32
    }

    pub fn colour(&self, cell: u32) -> usize {
        self.position(cell).colour()
    }

    fn end_colour(&self, end: End) -> usize {
        match end {
            End::At(cell) => self.colour(cell),
            End::Free(colour) => colour,
        }
    }

    /// Whether `cell` has the colour of the start. For a loop, either colour may stand for that.
    pub fn is_like_start(&self, cell: u32) -> bool {
        self.colour(cell) == self.ends.map_or(0, |[start, _]| self.end_colour(start))
    }

    pub fn fixed_ends(&self) -> impl Iterator<Item = u32> + use<> {
        self.ends.into_iter().flatten().filter_map(|end| end.cell())
    }

    pub fn is_fixed_end(&self, cell: u32) -> bool {
        self.ends.is_some_and(|ends| ends.contains(&End::At(cell)))
    }

    pub fn has_free_end(&self) -> bool {
        self.ends.is_some() && self.fixed_ends().count() < 2
    }

    /// Whether `cell` may be at `end`.
    pub fn suits(&self, cell: u32, end: End) -> bool {
        match end {
            End::At(fixed) => cell == fixed,
            End::Free(colour) => self.colour(cell) == colour && !self.is_fixed_end(cell),
        }
    }

    pub fn is_waypoint(&self, cell: u32) -> bool {
        self.waypoints.binary_search(&cell).is_ok()
    }

    pub fn is_required(&self, cell: u32) -> bool {
        self.is_covered || self.is_waypoint(cell)
    }

    /// The start and the door, if both are fixed and no other cell is required.
    pub fn plain_ends(&self) -> Option<[u32; 2]> {
        match self.ends? {
            [End::At(start), End::At(door)] if !self.is_covered && self.waypoints.is_empty() => {
                Some([start, door])
            }
            _ => None,
        }
    }

    pub fn across(&self, cell: u32, side: usize) -> u32 {
        self.next[cell as usize][side]
    }

    /// Each side of `cell` that has a neighbour, with that neighbour.
    pub fn neighbours(&self, cell: u32) -> impl Iterator<Item = (usize, u32)> + use<> {
        self.next[cell as usize].into_iter().enumerate().filter(|&(_, next)| next != NONE)
    }

    /// The corners of the square of edges that has `cell` at its top left, clockwise from that.
    pub fn square(&self, cell: u32) -> Option<[u32; 4]> {
        let [_, right, below, _] = self.next[cell as usize];
        let (corner, other) =
            (self.next.get(right as usize)?[2], self.next.get(below as usize)?[1]);
        (corner == other && corner != NONE).then_some([cell, right, corner, below])
    }

    /// The hops along a line of neighbouring cells: each a cell, and the side that it is left by.
    pub fn hops(&self, cells: &[u32]) -> impl Iterator<Item = (u32, usize)> {
        cells.windows(2).map(|pair| {
            let side = self.next[pair[0] as usize].iter().position(|&next| next == pair[1]);
            (pair[0], side.expect("they are neighbours"))
        })
    }

    pub fn remove_edge(&mut self, cell: u32, side: usize) {
        let next = std::mem::replace(&mut self.next[cell as usize][side], NONE);
        self.next[next as usize][opposite(side)] = NONE;
    }

    pub fn distances(&self, from: u32, limits: &Limits) -> Result<Vec<u32>, Limit> {
        self.distances_where(from, |_, _| true, limits)
    }

    /// The distances from `from`, by the steps from cell to cell that `may_step` allows.
    pub fn distances_where(
        &self,
        from: u32,
        may_step: impl Fn(u32, u32) -> bool,
        limits: &Limits,
    ) -> Result<Vec<u32>, Limit> {
        let mut distance = vec![NONE; self.size()];
        distance[from as usize] = 0;
        let mut queue = VecDeque::from([from]);
        while let Some(cell) = queue.pop_front() {
            limits.poll_now_and_then(cell as usize + 1)?;
            for (_, next) in self.neighbours(cell) {
                if distance[next as usize] == NONE && may_step(cell, next) {
                    distance[next as usize] = distance[cell as usize] + 1;
                    queue.push_back(next);
                }
            }
        }
        Ok(distance)
    }

    pub fn census(&self) -> Census {
        let like_start = self.cells().filter(|&cell| self.is_like_start(cell)).count() as u64;
        let unlike_start = self.size() as u64 - like_start;
        Census { shortest: self.least.into(), like_start, unlike_start }
    }

    /// The smallest rectangle around the block: its top left corner, and its rows and columns.
    pub fn rectangle(&self) -> (Cell, [usize; 2]) {
        let cols = self.cells().map(|cell| self.position(cell).col);
        let (left, right) = cols.fold((usize::MAX, 0), |(lo, hi), col| (lo.min(col), hi.max(col)));
        let [top, bottom] = [0, self.size() as u32 - 1].map(|cell| self.position(cell).row);
        (Cell { row: top, col: left }, [bottom - top + 1, right - left + 1])
    }

    /// The block alone on a board of at most `most_cells` cells, if a board can state its rules.
    pub fn as_board(&self, most_cells: usize) -> Option<Board> {
        let [start, door] = self.plain_ends().filter(|_| self.size() <= most_cells)?;
        let (first, [rows, cols]) = self.rectangle();
        let moved = |cell| {
            let Cell { row, col } = self.position(cell);
            Cell { row: row - first.row, col: col - first.col }
        };
        let is_open = |Cell { row, col }| {
            let place = (row + first.row) as u32 * self.board_cols + (col + first.col) as u32;
            self.places.binary_search(&place).is_ok()
        };
        let board = (rows * cols <= most_cells)
            .then(|| Board::between(rows, cols, moved(start), moved(door), is_open).ok())??;
        let has_all_edges = |cell| {
            let around = board.neighbours(board.index(moved(cell)));
            around.iter().flatten().count() == self.neighbours(cell).count()
        };
        self.cells().all(has_all_edges).then_some(board)
    }
}
