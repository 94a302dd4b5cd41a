//! Depth-first search for the short routes of a block under rules, at any width.
//!
//! As in IDA*, it prunes with a lower bound on the steps that are left. That comes from a table by
//! cell, by the side through which the cell was entered, and by which of a few waypoints are still
//! to come. The table lets a route cross itself, though not turn straight back, so no real route is
//! shorter than it says.

use std::collections::VecDeque;

use crate::maze::graph::block::{Block, NONE, opposite};
use crate::maze::graph::route::Route;
use crate::maze::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

/// The memory for an entry of the table, with its place in the queue that fills it.
const ENTRY_BYTES: u64 = 8;

pub struct Guide<'a> {
    block: &'a Block,
    /// The waypoint at which a loop begins and ends, if there is one.
    anchor: Option<u32>,
    /// The waypoints that the table knows of, ascending. A set of them has a bit for each.
    tracked: Vec<u32>,
    steps_left: Vec<u32>,
}

/// A cell of the route being tried.
#[derive(Clone, Copy)]
struct Frame {
    cell: u32,
    /// How many of its sides have been tried.
    tried: usize,
    /// The tracked waypoints that are still to come, and how many are in all.
    ahead: usize,
    missing: u32,
}

impl<'a> Guide<'a> {
    /// Tracks as many waypoints as fit a table of about `entries`, and at least one.
    pub fn new(block: &'a Block, entries: u64, limits: &Limits) -> Result<Self, Limit> {
        let anchor = block.waypoints.first().copied().filter(|_| block.ends.is_none());
        let others = &block.waypoints[anchor.iter().count()..];
        let layer = 4 * block.size() as u64;
        let layers = entries.min(limits.memory() / ENTRY_BYTES).min(NONE.into()) / layer;
        let most = layers.max(2).ilog2() as usize;
        let tracked: Vec<u32> =
            others.iter().copied().step_by(others.len().div_ceil(most).max(1)).collect();
        limits.hold(ENTRY_BYTES * (layer << tracked.len()))?;
        let steps_left = vec![NONE; (layer as usize) << tracked.len()];
        let mut guide = Self { block, anchor, tracked, steps_left };
        guide.fill(limits)?;
        Ok(guide)
    }

    pub fn entries(&self) -> u64 {
        self.steps_left.len() as u64
    }

    fn entry(&self, ahead: usize, cell: u32, side: usize) -> usize {
        (ahead * self.block.size() + cell as usize) * 4 + side
    }

    fn bit(&self, cell: u32) -> usize {
        self.tracked.binary_search(&cell).map_or(0, |bit| 1 << bit)
    }

    /// Whether `cell` may be the first of a route, for `end` 0, or the last, for 1.
    fn may_be(&self, end: usize, cell: u32) -> bool {
        match self.block.ends {
            Some(ends) => self.block.suits(cell, ends[end]),
            None => self.anchor.is_none_or(|anchor| anchor == cell),
        }
    }

    /// Searches breadth first, backwards from the last cells.
    fn fill(&mut self, limits: &Limits) -> Result<(), Limit> {
        let block = self.block;
        let lasts = block.cells().filter(|&cell| self.may_be(1, cell));
        let mut queue: VecDeque<u32> = lasts.flat_map(|cell| 4 * cell..4 * cell + 4).collect();
        queue.iter().for_each(|&entry| self.steps_left[entry as usize] = 0);
        while let Some(entry) = queue.pop_front().map(|entry| entry as usize) {
            limits.poll_now_and_then(entry)?;
            let (ahead, cell) = (entry / 4 / block.size(), (entry / 4 % block.size()) as u32);
            let back = opposite(entry % 4);
            let before = block.across(cell, back);
            if before == NONE || ahead & self.bit(cell) != 0 {
                continue;
            }
            for side in (0..4).filter(|&side| side != back) {
                let earlier = self.entry(ahead | self.bit(cell), before, side);
                if self.steps_left[earlier] == NONE {
                    self.steps_left[earlier] = self.steps_left[entry] + 1;
                    queue.push_back(earlier as u32);
                }
            }
        }
        Ok(())
    }

    fn firsts(&self) -> impl Iterator<Item = Frame> + '_ {
        let all = (1 << self.tracked.len()) - 1;
        let missing = (self.block.waypoints.len() - self.anchor.iter().count()) as u32;
        let before = Frame { cell: NONE, tried: 0, ahead: all, missing };
        let cells = self.block.cells().filter(|&cell| self.may_be(0, cell));
        cells.map(move |cell| self.enter(before, cell))
    }

    fn enter(&self, from: Frame, cell: u32) -> Frame {
        let is_waypoint = self.block.is_waypoint(cell) && self.anchor != Some(cell);
        let missing = from.missing.saturating_sub(is_waypoint.into());
        Frame { cell, tried: 0, ahead: from.ahead & !self.bit(cell), missing }
    }

    fn steps_left(&self, frame: Frame, entered_by: usize) -> u32 {
        self.steps_left[self.entry(frame.ahead, frame.cell, entered_by)].max(frame.missing)
    }

    /// No route is shorter.
    pub fn least(&self) -> u32 {
        let after_a_step = self.firsts().flat_map(|first| {
            let seconds = self.block.neighbours(first.cell);
            seconds.map(move |(side, next)| self.steps_left(self.enter(first, next), side))
        });
        after_a_step.min().unwrap_or(NONE).saturating_add(1)
    }

    /// A route of `length` steps if there is one. Each cell entered is taken from `budget`.
    pub fn search(
        &self,
        length: u32,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Route>, Halt> {
        let (block, mut is_entered) = (self.block, vec![false; self.block.size()]);
        for first in self.firsts() {
            let mut way = vec![first];
            is_entered[first.cell as usize] = true;
            while let Some(frame) = way.pop() {
                if frame.tried == 4 {
                    // With no waypoint, all loops through a first cell are done with once it is.
                    is_entered[frame.cell as usize] = way.is_empty() && block.ends.is_none();
                    continue;
                }
                way.push(Frame { tried: frame.tried + 1, ..frame });
                let (cell, left) =
                    (block.across(frame.cell, frame.tried), length - way.len() as u32);
                if cell == NONE {
                    continue;
                }
                let next = self.enter(frame, cell);
                let home = block.position(cell).distance(block.position(first.cell)) as u32;
                let closes = block.ends.is_none() && home == 0 && left == 0;
                let is_astray = block.ends.is_none() && home > left;
                if (is_entered[cell as usize] && !closes)
                    || is_astray
                    || self.steps_left(next, frame.tried) > left
                {
                    continue;
                }
                if left == 0 {
                    return Ok(Some(Route::of_hops(
                        block,
                        way.iter().map(|f| (f.cell, f.tried - 1)),
                    )));
                }
                spend(budget, 1)?;
                limits.poll_now_and_then(*budget as usize)?;
                if !block.is_fixed_end(cell) {
                    is_entered[cell as usize] = true;
                    way.push(next);
                }
            }
        }
        Ok(None)
    }
}
