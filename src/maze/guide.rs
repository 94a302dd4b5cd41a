//! Depth-first search through the short routes of a block, under any rules and at any width.
//!
//! As in IDA*, it prunes with a lower bound on the steps that are left. That comes from a table by
//! cell, by the side through which the cell was entered, and by which of a few waypoints are still
//! to come. The table lets a route cross itself, though not turn straight back, so no real route is
//! shorter than it says.

use std::collections::VecDeque;

use super::graph::block::{Block, End, Ends, NONE, opposite};
use super::graph::route::Route;
use super::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

pub struct Guide<'a> {
    pub block: &'a Block,
    /// The block's ends, with a fixed one first. A loop with a waypoint begins and ends at that.
    pub ends: Ends,
    pub marks: Vec<Mark>,
    /// What is still to come before the first cell.
    outset: Frame,
    steps_left: Vec<u32>,
}

/// What the search needs to know of a cell.
#[derive(Clone, Copy)]
pub struct Mark {
    pub position: [i32; 2],
    /// Its bit, if it is a waypoint that the table tracks.
    bit: u32,
    is_waypoint: bool,
}

/// A cell of the way being tried.
#[derive(Clone, Copy)]
pub struct Frame {
    pub cell: u32,
    /// How many of its sides have been tried.
    tried: u32,
    /// The tracked waypoints that are still to come, and how many are in all.
    ahead: u32,
    pub missing: u32,
}

/// Where the search goes from a way.
pub enum Next {
    Onward,
    Back,
    Out,
}

impl<'a> Guide<'a> {
    /// The memory for an entry of the table, with its place in the queue that fills it.
    pub const ENTRY_BYTES: u64 = 8;

    /// Tracks as many waypoints as fit a table of about `entries`, and at least one.
    pub fn new(block: &'a Block, entries: u64, limits: &Limits) -> Result<Self, Limit> {
        let anchor = block.waypoints.first().filter(|_| block.ends.is_none());
        let ends = match block.ends {
            Some([free @ End::Free(_), fixed @ End::At(_)]) => Some([fixed, free]),
            ends => ends.or(anchor.map(|&anchor| [End::At(anchor); 2])),
        };
        let others = &block.waypoints[anchor.iter().count()..];
        let layer = 4 * block.size() as u64;
        let layers = entries.min(NONE.into()) / layer;
        let tracked =
            others.iter().step_by(others.len().div_ceil(layers.max(2).ilog2() as usize).max(1));
        let layers = 1 << tracked.len();
        limits.hold(Self::ENTRY_BYTES * layer * (layers + 1))?;
        let mark = |cell| {
            let at = block.position(cell);
            Mark { position: [at.row as i32, at.col as i32], bit: 0, is_waypoint: false }
        };
        let mut marks: Vec<Mark> = block.cells().map(mark).collect();
        others.iter().for_each(|&cell| marks[cell as usize].is_waypoint = true);
        tracked.enumerate().for_each(|(bit, &cell)| marks[cell as usize].bit = 1 << bit);
        let outset =
            Frame { cell: NONE, tried: 0, ahead: layers as u32 - 1, missing: others.len() as u32 };
        let steps_left = vec![NONE; (layer * layers) as usize];
        let mut guide = Self { block, ends, marks, outset, steps_left };
        guide.fill(limits)?;
        Ok(guide)
    }

    pub fn entries(&self) -> u64 {
        self.steps_left.len() as u64
    }

    fn entry(&self, ahead: u32, cell: u32, side: usize) -> usize {
        (ahead as usize * self.block.size() + cell as usize) * 4 + side
    }

    /// The cells that may be the first of a route, for `end` 0, or the last, for 1.
    fn cells_for(&self, end: usize) -> impl Iterator<Item = u32> + use<'a> {
        let (block, end) = (self.block, self.ends.map(|ends| ends[end]));
        let cells = end.and_then(|end| end.cell()).map_or(block.cells(), |cell| cell..cell + 1);
        cells.filter(move |&cell| end.is_none_or(|end| block.suits(cell, end)))
    }

    /// Searches breadth first, backwards from the last cells.
    fn fill(&mut self, limits: &Limits) -> Result<(), Limit> {
        let (block, size) = (self.block, self.block.size() as u32);
        let mut queue: VecDeque<u32> =
            self.cells_for(1).flat_map(|it| 4 * it..4 * it + 4).collect();
        queue.iter().for_each(|&entry| self.steps_left[entry as usize] = 0);
        while let Some(entry) = queue.pop_front() {
            limits.poll_now_and_then(entry as usize)?;
            let (ahead, cell, back) =
                (entry / 4 / size, entry / 4 % size, opposite(entry as usize % 4));
            let (before, bit) = (block.across(cell, back), self.marks[cell as usize].bit);
            if before == NONE || ahead & bit != 0 {
                continue;
            }
            for side in (0..4).filter(|&side| side != back) {
                let earlier = self.entry(ahead | bit, before, side);
                if self.steps_left[earlier] == NONE {
                    self.steps_left[earlier] = self.steps_left[entry as usize] + 1;
                    queue.push_back(earlier as u32);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn enter(&self, from: Frame, cell: u32) -> Frame {
        let Mark { bit, is_waypoint, .. } = self.marks[cell as usize];
        let missing = from.missing.saturating_sub(is_waypoint.into());
        Frame { cell, tried: 0, ahead: from.ahead & !bit, missing }
    }

    #[inline]
    fn steps_left(&self, frame: Frame, entered_by: usize) -> u32 {
        self.steps_left[self.entry(frame.ahead, frame.cell, entered_by)].max(frame.missing)
    }

    /// No route is shorter.
    pub fn least(&self) -> u32 {
        let after_a_step = self.cells_for(0).flat_map(|cell| {
            let (first, seconds) = (self.enter(self.outset, cell), self.block.neighbours(cell));
            seconds.map(move |(side, next)| self.steps_left(self.enter(first, next), side))
        });
        after_a_step.min().unwrap_or(NONE).saturating_add(1).max(self.block.least)
    }

    /// A route of `length` steps if there is one.
    pub fn search(
        &self,
        length: u32,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Route>, Halt> {
        let mut found = None;
        self.explore(length, budget, limits, |way, is_route| {
            if is_route && way.len() > length as usize {
                found = Some(self.route(way));
                return Next::Out;
            }
            Next::Onward
        })?;
        Ok(found)
    }

    /// Shows `visit` each way that may be the beginning of a route of at most `most` steps, and
    /// whether it is a route already. Each is taken from `budget`.
    ///
    /// A route whose ends are alike is met from both, and a loop in both directions.
    #[inline(always)]
    pub fn explore(
        &self,
        most: u32,
        budget: &mut u64,
        limits: &Limits,
        mut visit: impl FnMut(&[Frame], bool) -> Next,
    ) -> Result<(), Halt> {
        let (block, mut way) = (self.block, Vec::new());
        let (is_loop, mut is_entered) = (block.ends.is_none(), vec![false; block.size()]);
        let door = self.ends.and_then(|[_, door]| door.cell());
        for first in self.cells_for(0) {
            let (home, last) =
                (self.marks[first as usize], if is_loop { Some(first) } else { door });
            way.push(self.enter(self.outset, first));
            is_entered[first as usize] = true;
            while let steps = way.len() as u32
                && let Some(frame) = way.last_mut()
            {
                let (side, from) = (frame.tried as usize, *frame);
                if side == 4 {
                    // With no waypoint, all loops through a first cell are done with once it is.
                    is_entered[from.cell as usize] = steps == 1 && is_loop;
                    way.pop();
                    continue;
                }
                frame.tried += 1;
                let cell = block.across(from.cell, side);
                if cell == NONE || is_entered[cell as usize] && !(last == Some(cell) && steps > 2) {
                    continue;
                }
                let next = self.enter(from, cell);
                let to_home = if is_loop { home.distance(self.marks[cell as usize]) } else { 0 };
                let left = self.steps_left(next, side).max(to_home);
                if left > most - steps {
                    continue;
                }
                spend(budget, 1)?;
                limits.poll_now_and_then(*budget as usize)?;
                way.push(next);
                match visit(&way, left == 0 && steps >= block.least) {
                    Next::Out => return Ok(()),
                    Next::Onward if steps < most && last != Some(cell) => {
                        is_entered[cell as usize] = true
                    }
                    Next::Onward | Next::Back => _ = way.pop(),
                }
            }
        }
        Ok(())
    }

    /// Whether [`Self::explore`] meets each route twice.
    pub fn meets_twice(&self) -> bool {
        self.ends.is_none_or(|[start, door]| start == door)
    }

    /// Whether a way that is a route is the one of its directions that stands for it.
    pub fn is_forward(&self, way: &[Frame]) -> bool {
        let inward = usize::from(self.block.ends.is_none());
        !self.meets_twice() || way[inward].cell < way[way.len() - 1 - inward].cell
    }

    pub fn route(&self, way: &[Frame]) -> Route {
        let hops = way[..way.len() - 1].iter().map(|it| (it.cell, it.tried as usize - 1));
        Route::of_hops(self.block, hops)
    }
}

impl Mark {
    #[inline]
    pub fn distance(self, other: Self) -> u32 {
        self.position[0].abs_diff(other.position[0]) + self.position[1].abs_diff(other.position[1])
    }
}
