//! The order of the sweep, and the distances along its cut.
//!
//! A *level* is the cells at one distance from the start. Neighbours differ in colour, so each edge
//! joins a level to the next, and every tip but the door is in the level at work or in the next.

use std::ops::Range;

use super::pieces::{self, Piece};
use crate::maze::graph::block::{Block, NONE};
use crate::maze::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

/// A search for distances visits this many cells in one unit of work, which is a state of the
/// hashed sweep.
const CELLS_PER_STATE: u64 = 4;

/// The cells that a short route can reach, numbered afresh: level by level, from the start at 0.
pub(super) struct Levels {
    /// The most steps in a route.
    pub most: u32,
    pub door: u32,
    next: Vec<[u32; 4]>,
    to_door: Vec<u32>,
    /// Where each level begins, and where the last ends.
    firsts: Vec<u32>,
}

impl Levels {
    /// The memory that a cell takes here and in a [`Vicinity`].
    pub const BYTES: u64 = 56;

    pub fn new(
        block: &Block,
        [start, door]: [u32; 2],
        most: u32,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let (level, to_door) = (block.distances(start, limits)?, block.distances(door, limits)?);
        let in_reach = |&cell: &u32| level[cell as usize] + to_door[cell as usize] <= most;
        let mut cells: Vec<u32> = block.cells().filter(in_reach).collect();
        cells.sort_by_cached_key(|&cell| level[cell as usize]);
        let mut numbers = vec![NONE; block.size()];
        cells.iter().zip(0..).for_each(|(&cell, number)| numbers[cell as usize] = number);
        let mut firsts = vec![0];
        for level in cells.chunk_by(|&a, &b| level[a as usize] == level[b as usize]) {
            firsts.push(firsts[firsts.len() - 1] + level.len() as u32);
        }
        let next = |&cell: &u32| {
            let mut next = [NONE; 4];
            block.neighbours(cell).for_each(|(side, other)| next[side] = numbers[other as usize]);
            next
        };
        Ok(Self {
            most,
            door: numbers[door as usize],
            next: cells.iter().map(next).collect(),
            to_door: cells.iter().map(|&cell| to_door[cell as usize]).collect(),
            firsts,
        })
    }

    pub fn size(&self) -> usize {
        self.next.len()
    }

    pub fn count(&self) -> usize {
        self.firsts.len() - 1
    }

    pub fn cells(&self, level: usize) -> Range<u32> {
        self.firsts[level]..self.firsts[level + 1]
    }

    /// The neighbours of `cell` in the next level.
    pub fn onward(&self, cell: u32) -> impl Iterator<Item = u32> + Clone + use<> {
        self.next[cell as usize].into_iter().filter(move |&next| next != NONE && next > cell)
    }

    fn with_next(&self, level: usize) -> Range<u32> {
        self.firsts[level]..self.firsts[(level + 2).min(self.count())]
    }

    /// The most steps that a route takes between two cells of the cut. It gains at most one level
    /// on the way, and all other steps pair up with its steps back.
    fn radius(&self) -> u32 {
        self.most - self.to_door[0] + 1
    }
}

/// The distances between the cells of a level and the next, by way of no earlier level.
pub(super) struct Vicinity<'a> {
    levels: &'a Levels,
    cells: Range<u32>,
    /// The levels that remain between these and the door.
    levels_to_door: u32,
    /// For each of the cells, the others within the radius, in order and with their distances.
    near: Vec<Vec<[u32; 2]>>,
    /// The same as a square table, with `side` to a row.
    table: Vec<u32>,
    side: usize,
    /// Scratch space for a search. Between searches, every entry is [`NONE`].
    distances: Vec<u32>,
}

impl<'a> Vicinity<'a> {
    /// Stands for a distance that no route can afford.
    pub const FAR: u32 = 1 << 27;

    /// A shortest route has one piece only, and no need of distances.
    fn side(levels: &Levels) -> usize {
        let sizes = (0..levels.count()).map(|level| levels.with_next(level).len());
        sizes.max().filter(|_| levels.radius() > 1).unwrap_or(0)
    }

    pub fn bytes(levels: &Levels) -> u64 {
        let side = Self::side(levels) as u64;
        side * (4 * side + 8 * side.min(8 * u64::from(levels.radius())))
    }

    pub fn new(levels: &'a Levels) -> Self {
        let side = Self::side(levels);
        let (near, table) = (vec![Vec::new(); side], vec![Self::FAR; side * side]);
        let distances = vec![NONE; levels.size()];
        Self { levels, cells: 0..0, levels_to_door: 0, near, table, side, distances }
    }

    pub fn move_to(&mut self, level: usize, budget: &mut u64, limits: &Limits) -> Result<(), Halt> {
        for (row, near) in self.near.iter_mut().enumerate() {
            for [cell, _] in near.drain(..) {
                self.table[row * self.side + (cell - self.cells.start) as usize] = Self::FAR;
            }
        }
        self.cells = self.levels.with_next(level);
        self.levels_to_door = self.levels.to_door[0].saturating_sub(level as u32 + 1);
        for (row, from) in self.cells.clone().enumerate().take(self.side) {
            spend(budget, self.search(row, from) as u64 / CELLS_PER_STATE)?;
            limits.poll()?;
        }
        Ok(())
    }

    /// Fills in the row of `from`, and says how many cells that took.
    fn search(&mut self, row: usize, from: u32) -> usize {
        let (mut queue, mut done) = (vec![from], 0);
        self.distances[from as usize] = 0;
        while done < queue.len() && self.near[row].len() + 1 < self.cells.len() {
            let (cell, distance) = (queue[done], self.distances[queue[done] as usize] + 1);
            for next in self.levels.next[cell as usize] {
                let is_ahead = next != NONE && next >= self.cells.start;
                if is_ahead
                    && distance <= self.levels.radius()
                    && self.distances[next as usize] == NONE
                {
                    self.distances[next as usize] = distance;
                    queue.push(next);
                    if next < self.cells.end {
                        self.near[row].push([next, distance]);
                        self.table[row * self.side + (next - self.cells.start) as usize] = distance;
                    }
                }
            }
            done += 1;
        }
        self.near[row].sort_unstable();
        queue.iter().for_each(|&cell| self.distances[cell as usize] = NONE);
        queue.len()
    }

    /// At least how many steps it takes to join two tips.
    #[inline]
    pub fn between(&self, a: u32, b: u32) -> u32 {
        let (earlier, later) = (a.min(b), a.max(b));
        if later == self.levels.door {
            return self.levels.to_door[earlier as usize];
        }
        let [row, col] = [earlier, later].map(|cell| (cell - self.cells.start) as usize);
        self.table[row * self.side + col]
    }

    /// The first cell after `visited` that `pieces` have reached, or at which a new piece could
    /// begin, when `left` steps remain.
    ///
    /// The route must come to a new piece from one of the present tips. The steps that this takes
    /// are not among those of its last stretch, from the cut to the door.
    #[inline]
    pub fn next_to_matter(&self, pieces: &[Piece], visited: u32, left: u32) -> u32 {
        let (mut first, reach) = (pieces[0][0], left.saturating_sub(self.levels_to_door));
        for tip in pieces::open(pieces).flatten().filter(|&tip| tip < self.cells.end) {
            if first == visited + 1 {
                break;
            }
            let near = self.near.get((tip - self.cells.start) as usize).into_iter().flatten();
            let mut sooner = near.take_while(|[cell, _]| *cell < first);
            if let Some(&[cell, _]) =
                sooner.find(|&&[cell, steps]| cell > visited && steps <= reach)
            {
                first = cell;
            }
        }
        first
    }
}
