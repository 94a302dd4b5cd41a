//! A block as a graph of its own, and sets of its edges.
//!
//! Cells are numbered in reading order. A *side* is a direction, numbered as in [`Step::ALL`].

use std::collections::VecDeque;

use super::bounds::census::Census;
use super::{Board, Cell, Step};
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

/// A set of a block's edges: for each cell, a bit for each side.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Edges(Vec<u8>);

impl Edges {
    pub fn none(block: &Block) -> Self {
        Self(vec![0; block.size()])
    }

    /// The edges whose two cells are both kept.
    pub fn among(block: &Block, keep: impl Fn(u32) -> bool) -> Self {
        let sides = |cell| {
            let kept = block.neighbours(cell).filter(|&(_, next)| keep(cell) && keep(next));
            kept.map(|(side, _)| 1 << side).sum::<u8>()
        };
        Self(block.cells().map(sides).collect())
    }

    /// The edges that a route of at most `steps` steps could take, going by distances alone.
    pub fn within_reach(block: &Block, steps: u32, limits: &Limits) -> Result<Self, Limit> {
        let from_start = block.distances(block.start, limits)?;
        let to_door = block.distances(block.door, limits)?;
        Ok(Self::among(block, |cell| from_start[cell as usize] + to_door[cell as usize] <= steps))
    }

    pub fn sides(&self, cell: u32) -> u8 {
        self.0[cell as usize]
    }

    pub fn degree(&self, cell: u32) -> u32 {
        // The bit counts of 0 to 15, a hex digit each: plain x86-64 has no instruction for it.
        (0x4332_3221_3221_2110_u64 >> (4 * self.sides(cell)) & 7) as u32
    }

    pub fn has(&self, cell: u32, side: usize) -> bool {
        self.sides(cell) >> side & 1 == 1
    }

    pub fn toggle(&mut self, block: &Block, cell: u32, side: usize) {
        self.0[cell as usize] ^= 1 << side;
        self.0[block.across(cell, side) as usize] ^= 1 << opposite(side);
    }

    pub fn insert(&mut self, block: &Block, cell: u32, side: usize) {
        if !self.has(cell, side) {
            self.toggle(block, cell, side);
        }
    }

    /// These edges, with the change that turns `before` into `after` made to them as well.
    pub fn patched(&self, before: &Self, after: &Self) -> Self {
        let sides = self.0.iter().zip(&before.0).zip(&after.0);
        Self(sides.map(|((now, before), after)| now ^ before ^ after).collect())
    }

    /// The hops, as a cell and the side it is left by, from `cell` to the first fork or end.
    pub fn follow<'a>(
        &'a self,
        block: &'a Block,
        cell: u32,
        side: usize,
    ) -> impl Iterator<Item = (u32, usize)> + 'a {
        std::iter::successors(Some((cell, side)), |&(cell, side)| {
            let next = block.across(cell, side);
            let onward = self.sides(next) & !(1 << opposite(side));
            let passes = onward.is_power_of_two() && !block.is_end(next);
            passes.then(|| (next, onward.trailing_zeros() as usize))
        })
    }
}

/// A walk through one block.
#[derive(Clone)]
pub(super) struct Route {
    pub edges: Edges,
    pub length: u32,
}

impl Route {
    pub fn along(block: &Block, sides: impl IntoIterator<Item = usize>) -> Self {
        let (mut route, mut cell) = (Self { edges: Edges::none(block), length: 0 }, block.start);
        for side in sides {
            route.edges.toggle(block, cell, side);
            route.length += 1;
            cell = block.across(cell, side);
        }
        route
    }

    /// The route that `edges` form, if they are exactly one walk from start to door.
    pub fn checked(block: &Block, edges: Edges) -> Option<Self> {
        let length = block.cells().map(|cell| edges.degree(cell)).sum::<u32>() / 2;
        let route = Self { edges, length };
        let (steps, last) = route
            .hops(block)
            .fold((0, NONE), |(steps, _), (cell, side)| (steps + 1, block.across(cell, side)));
        (steps == length && last == block.door).then_some(route)
    }

    fn hops<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = (u32, usize)> + 'a {
        let first = bits(self.edges.sides(block.start)).take(1);
        first.flat_map(|side| self.edges.follow(block, block.start, side))
    }

    pub fn steps<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = Step> + 'a {
        self.hops(block).map(|(_, side)| Step::ALL[side])
    }
}
