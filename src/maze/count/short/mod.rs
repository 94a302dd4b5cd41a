//! Counts short routes, at a cost that follows their detour and not the block's width.
//!
//! Cells are visited by their distance from the start. A route that is 2k steps over the shortest
//! steps back k times, so it crosses such a cut in a few [`pieces`] that lie close together. A
//! frontier lists only those. It keeps the counts of only those lengths that leave enough steps to
//! [join](tour) its pieces up, and it waits untouched until the sweep comes near it.
//!
//! On an open board, time grows with the area, and about threefold with each step back.

mod levels;
mod pieces;
mod store;
mod sweep;
mod tour;

use crate::Limits;
use crate::maze::graph::block::Block;
use crate::maze::sweep::halt::Halt;
use levels::Levels;
use sweep::Sweep;

/// The factor by which each step back multiplies the cost on an open board. It is lower among walls
/// and on narrow boards.
const MOST_GROWTH: f64 = 3.0;
/// A trial count of this much work is enough to extrapolate from. More sharpens the estimate, but
/// delays every count.
const ENOUGH_FOR_A_TRIAL: u64 = 1 << 19;
/// A trial has at least this many steps back fewer than the real count, or it would cost nearly as
/// much.
const LEAST_LEAP: u32 = 4;
/// A trial is also large enough once it takes one part in this many of the caller's budget.
const TRIALS_PER_BUDGET: u64 = 64;

/// The count of the routes between `ends` that have at most `most` steps.
#[derive(Clone, Copy)]
pub(super) struct Short<'a> {
    pub block: &'a Block,
    pub ends: [u32; 2],
    pub most: u32,
}

/// What a count takes.
#[derive(Clone, Copy, Default)]
pub(super) struct Cost {
    /// In the time of a hashed sweep's state.
    pub work: f64,
    pub bytes: f64,
}

impl Short<'_> {
    /// The count for each length at index `length / 2`, modulo each of `moduli`.
    pub fn count(
        self,
        moduli: &[u64],
        mut budget: u64,
        report: &dyn Fn(f64),
        limits: &Limits,
    ) -> Result<(Vec<Vec<u64>>, Cost), Halt> {
        let (limits, at_first) = (&limits.less(Levels::BYTES * self.block.size() as u64)?, budget);
        let levels = Levels::new(self.block, self.ends, self.most, limits)?;
        let mut sweep = Sweep::new(&levels, moduli, limits)?;
        for level in 0..levels.count() {
            sweep.cross(level, &mut budget)?;
            report(f64::from(levels.cells(level).end) / levels.size() as f64);
        }
        let cost = Cost { work: (at_first - budget) as f64, bytes: sweep.most_bytes as f64 };
        Ok((sweep.counts(), cost))
    }

    /// Estimates the cost, by extrapolating from trial counts with fewer steps back. A count with
    /// very few steps back is cheaper than an estimate, and is taken to cost nothing.
    pub fn estimate(self, budget: u64, limits: &Limits) -> Result<Cost, Halt> {
        let enough = ENOUGH_FOR_A_TRIAL.min(budget / TRIALS_PER_BUDGET) as f64;
        let trial = |back| {
            let trial = Self { most: self.block.least + 2 * back, ..self };
            trial.count(&[1], budget, &|_| (), limits).map(|(_, cost)| cost)
        };
        let all = (self.most - self.block.least) / 2;
        if all < LEAST_LEAP {
            return Ok(Cost::default());
        }
        let (mut back, mut cost, mut growth) = (0, trial(0)?, MOST_GROWTH);
        loop {
            let leap = 1 + back / 4;
            if cost.work >= enough || back + leap + LEAST_LEAP > all {
                let factor = growth.powf((all - back).into());
                return Ok(Cost { work: cost.work * factor, bytes: cost.bytes * factor });
            }
            let next = trial(back + leap)?;
            growth = (next.work / cost.work).powf(1.0 / f64::from(leap)).min(MOST_GROWTH);
            (back, cost) = (back + leap, next);
        }
    }
}
