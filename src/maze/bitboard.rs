//! Depth-first search on boards of up to 64 cells, with each set of cells in one machine word.
//!
//! After every step it narrows the cells that the rest of the walk could use:
//! - **Reach.** They are connected to the door, which is no further away than the steps left.
//! - **Dead ends.** A cell that is passed through needs two neighbours, one in and one out.
//! - **Colours.** The rest of the walk alternates colours, so it needs half its cells in each.
//!
//! Each only drops cells that no continuation uses, so no walk is lost.

use super::board::Board;
use super::cell::{Cell, Step};
use super::census::Census;
use super::cuts::Cuts;
use super::reason::Reason;
use super::sweep::halt::{Halt, spend};
use super::walk::Walk;
use crate::{Limit, Limits};

/// A board as sets of cells, one bit each in reading order.
pub(super) struct Bitboard {
    cols: u32,
    has_left: u64,
    has_right: u64,
    like_start: u64,
    open: u64,
    /// The start as a cell, and as a set.
    first: Cell,
    start: u64,
    door: u64,
}

impl Bitboard {
    pub const MOST_CELLS: usize = 64;

    /// `None` if the board has more cells than that, or is not classic.
    pub fn new(board: &Board) -> Option<Self> {
        let (rows, cols) = (board.rows(), board.cols());
        if rows * cols > Self::MOST_CELLS {
            return None;
        }
        let [start, door] = board.classic_ends()?;
        let row = u64::MAX >> (64 - cols);
        let (mut first_col, mut like_start) = (0, 0);
        for r in 0..rows {
            let stripes = 0x5555_5555_5555_5555 << ((r + start.row + start.col) % 2);
            first_col |= 1 << (r * cols);
            like_start |= (stripes & row) << (r * cols);
        }
        Some(Self {
            cols: cols as u32,
            has_left: !first_col,
            has_right: !(first_col << (cols - 1)),
            like_start,
            open: board.floor().rfold(0, |set, open| set << 1 | u64::from(open)),
            first: start,
            start: 1 << board.index(start),
            door: 1 << board.index(door),
        })
    }

    /// Decides `steps`, and takes the cells that it enters from `budget`.
    pub fn decide(
        &self,
        steps: u64,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Result<Walk, Reason>, Halt> {
        let Some((_, shortest)) = self.flood(self.door, self.start, self.open) else {
            return Ok(Err(Reason::Unreachable));
        };
        if let Some(reason) = Census::too_short_or_off_parity(shortest.into(), steps) {
            return Ok(Err(reason));
        }
        let usable = self.usable();
        let census = Census {
            shortest: shortest.into(),
            like_start: (usable & self.like_start).count_ones().into(),
            unlike_start: (usable & !self.like_start).count_ones().into(),
        };
        match census.refute(steps) {
            Some(reason) => Ok(Err(reason)),
            None => self.descend(usable, steps, Cuts::Colours, budget, limits),
        }
    }

    /// Searches with the given cuts alone, to show what each is worth.
    pub fn search(
        &self,
        steps: u64,
        cuts: Cuts,
        limits: &Limits,
        visited: &mut u64,
    ) -> Result<Option<Walk>, Limit> {
        let mut budget = u64::MAX;
        let found = Halt::tolerate(self.descend(self.open, steps, cuts, &mut budget, limits));
        *visited = u64::MAX - budget;
        Ok(found?.expect("no machine uses up that budget").ok())
    }

    fn descend(
        &self,
        cells: u64,
        steps: u64,
        cuts: Cuts,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Result<Walk, Reason>, Halt> {
        let mut descent = Descent { board: self, cuts, budget, limits, backwards: Vec::new() };
        Ok(match descent.go_on(self.start, cells & !self.start, steps as u32)? {
            true => Ok(Walk::new(self.first, descent.backwards.into_iter().rev())),
            false => Err(Reason::Searched { steps: Some(steps) }),
        })
    }

    /// `cells` moved one step in each direction, in the order of [`Step::ALL`].
    fn shifts(&self, cells: u64) -> [u64; 4] {
        [
            cells.unbounded_shr(self.cols),
            (cells & self.has_right) << 1,
            cells.unbounded_shl(self.cols),
            (cells & self.has_left) >> 1,
        ]
    }

    fn beside(&self, cells: u64) -> u64 {
        let [up, right, down, left] = self.shifts(cells);
        up | right | down | left
    }

    /// The cells with two or more neighbours among `cells`.
    fn beside_two(&self, cells: u64) -> u64 {
        let [up, right, down, left] = self.shifts(cells);
        (up & down) | (left & right) | ((up | down) & (left | right))
    }

    /// The part of `within` connected to `from`, and the distance to `target`, if it is in reach.
    fn flood(&self, from: u64, target: u64, within: u64) -> Option<(u64, u32)> {
        let (mut wet, mut distance) = (from, 1);
        while self.beside(wet) & target == 0 {
            let wider = wet | (self.beside(wet) & within);
            if wider == wet {
                return None;
            }
            (wet, distance) = (wider, distance + 1);
        }
        Some((self.fill(wet, within), distance))
    }

    fn fill(&self, mut wet: u64, within: u64) -> u64 {
        loop {
            let wider = wet | (self.beside(wet) & within);
            if wider == wet {
                return wet;
            }
            wet = wider;
        }
    }

    fn without_dead_ends(&self, mut cells: u64, head: u64) -> u64 {
        loop {
            let kept = cells & (self.beside_two(cells | head) | self.door);
            if kept == cells {
                return cells;
            }
            cells = kept;
        }
    }

    /// The cells on some walk: those that no single cell cuts off from both ends.
    fn usable(&self) -> u64 {
        let ends = self.start | self.door;
        let mut usable = self.without_dead_ends(self.fill(ends, self.open), self.start) | ends;
        // A pocket hangs from an end or a fork. Not from a fork with three usable cells along both
        // its top and its bottom, though: those and a third neighbour join up all around it.
        let [up, right, down, left] = self.shifts(usable);
        let forks = (up & down & (left | right)) | (left & right & (up | down));
        let [above, _, below, _] = self.shifts(usable & left & right);
        let mut suspects = ends | (usable & forks & !(above & below));
        while suspects != 0 {
            let cut = 1 << suspects.trailing_zeros();
            usable = cut | self.fill(ends & !cut, usable & !cut);
            suspects &= usable & !cut;
        }
        usable
    }
}

struct Descent<'a> {
    board: &'a Bitboard,
    cuts: Cuts,
    budget: &'a mut u64,
    limits: &'a Limits<'a>,
    /// The walk, last step first, once one is found.
    backwards: Vec<Step>,
}

impl Descent<'_> {
    /// Whether `left` steps through `free` lead from `head` to the door. Recurses at most 64 deep.
    fn go_on(&mut self, head: u64, free: u64, left: u32) -> Result<bool, Halt> {
        let board = self.board;
        if head == board.door || left == 0 {
            return Ok(head == board.door && left == 0);
        }
        let Some(free) = self.narrow(head, free, left) else { return Ok(false) };
        // Cornered cells first, as they are the ones that a long walk would otherwise strand.
        let cornered = !board.beside_two(free);
        for choice in [free & cornered, free & !cornered] {
            for (step, next) in Step::ALL.into_iter().zip(board.shifts(head)) {
                if next & choice == 0 {
                    continue;
                }
                spend(self.budget, 1)?;
                self.limits.poll_now_and_then(*self.budget as usize)?;
                if self.go_on(next, free & !next, left - 1)? {
                    self.backwards.push(step);
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// The part of `free` that the rest of the walk could use, if that is enough.
    fn narrow(&self, head: u64, mut free: u64, left: u32) -> Option<u64> {
        let board = self.board;
        if self.cuts >= Cuts::DeadEnds {
            free = board.without_dead_ends(free, head);
        }
        let (free, distance) = board.flood(board.door, head, free)?;
        let like_head =
            if head & board.like_start != 0 { board.like_start } else { !board.like_start };
        let enough = if self.cuts >= Cuts::Colours {
            (free & like_head).count_ones() >= left / 2
                && (free & !like_head).count_ones() >= left.div_ceil(2)
        } else {
            free.count_ones() >= left
        };
        (enough && distance <= left).then_some(free)
    }
}
