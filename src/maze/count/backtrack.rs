//! Counts and numbers routes by meeting each in a [depth-first search](crate::maze::guide).
//!
//! Its time follows the number of routes, and not the block's width. So it suits few steps and
//! tree-like floor, under any rules. With a free end, the last steps are [counted at
//! once](super::tails).

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::tails::{self, Tails};
use crate::maze::graph::block::{Block, End};
use crate::maze::graph::route::Route;
use crate::maze::guide::{Guide, Next};
use crate::maze::sweep::halt::Halt;
use crate::vectors::vectorised;
use crate::{Limit, Limits, Progress, parallel};

/// The entries of the guide's table for each cell, as far as there are waypoints to track. It does
/// not depend on the memory, since the estimate decides how routes are numbered.
const ENTRIES_PER_CELL: u64 = 64;
/// A trial may try this many ways for each cell. On a large block it has the second figure for each,
/// and the third besides.
const TRIAL_WAYS: [u64; 3] = [64, 8, 1 << 16];
/// This many ways are tried in the time of one state of a sweep.
pub(super) const WAYS_PER_STATE: f64 = 8.0;
/// A search of more work than this is shared out among as many jobs as follow, at this depth.
const WORK_FOR_JOBS: f64 = 2e5;
const JOBS: usize = 64;
const SHARING_DEPTH: usize = 9;
/// Each job has a count for each length. Longer routes than this are in a tree, which has few ways
/// at that depth to share out.
const MOST_STEPS_FOR_JOBS: u32 = 1 << 10;

pub(super) struct Backtrack<'a> {
    guide: Guide<'a>,
    /// It is for the routes of at most this many steps.
    most: u32,
    /// About how many ways a full search tries, and by what factor each further step raises that.
    pub ways: f64,
    pub growth: f64,
}

impl<'a> Backtrack<'a> {
    /// Estimates its cost by searching for ever longer routes, for as long as that is cheap.
    pub fn new(block: &'a Block, most: u32, limits: &Limits) -> Result<Self, Limit> {
        let size = block.size() as u64;
        let guide = Guide::new(block, ENTRIES_PER_CELL * size, limits)?;
        let allowed = (TRIAL_WAYS[0] * size).min(TRIAL_WAYS[1] * size + TRIAL_WAYS[2]);
        let trial = |steps: u32| {
            let mut left = allowed;
            let done =
                Halt::tolerate(guide.explore(steps, &mut left, limits, |_, _| Next::Onward))?;
            Ok::<_, Limit>(done.map(|()| (allowed - left + 1) as f64))
        };
        let (mut steps, mut leap, mut growth) = (guide.least().min(most), 2, 3.0);
        let mut ways = trial(steps)?.unwrap_or(f64::INFINITY);
        while steps < most && leap > 1 && 2.0 * ways < allowed as f64 {
            leap = leap.min(most - steps);
            match trial(steps + leap)? {
                Some(more) => {
                    growth = (more / ways).powf(1.0 / f64::from(leap));
                    (steps, leap) = (steps + leap, if more < 3.0 * ways { 2 * leap } else { leap });
                    ways = more;
                }
                None => leap = leap / 4 * 2,
            }
        }
        Ok(Self { ways: ways * growth.powf((most - steps).into()), guide, most, growth })
    }

    /// About the work of a count.
    pub fn work(&self) -> f64 {
        self.work_with_tails().min(self.ways / WAYS_PER_STATE)
    }

    fn work_with_tails(&self) -> f64 {
        let (Some([start, End::Free(_)]), Some(before @ 1..)) =
            (self.guide.ends, self.most.checked_sub(tails::STEPS))
        else {
            return f64::INFINITY;
        };
        let in_reach = start.cell().map_or(f64::INFINITY, |_| f64::from(before + 1).powi(2));
        let cells = in_reach.min(self.guide.block.size() as f64);
        let each = 1.0 / WAYS_PER_STATE + f64::from(before) * Tails::STEP_WORK;
        cells * Tails::CELL_WORK + each * self.ways / self.growth.powf(tails::STEPS.into())
    }

    /// The count for each length at index `length / 2`. `budget` is in ways.
    pub fn count(&self, budget: u64, limits: &Limits) -> Result<Vec<u64>, Halt> {
        let size = self.guide.block.size() as u64;
        let may_use_tails = limits
            .hold(Tails::CELL_BYTES * size + Guide::ENTRY_BYTES * self.guide.entries())
            .is_ok();
        let uses_tails = may_use_tails && self.work_with_tails() <= self.work();
        let tails = uses_tails.then(|| self.tails(limits)).transpose()?;
        let is_shared = self.work() > WORK_FOR_JOBS && self.most <= MOST_STEPS_FOR_JOBS;
        let jobs = if is_shared && budget == u64::MAX { JOBS } else { 1 };
        let done = AtomicUsize::new(0);
        let shares = parallel::map(limits.thread_count(), 0..jobs, |job| {
            let share = self.count_share([job, jobs], tails.as_ref(), budget, limits);
            limits.report(Progress::Share((done.fetch_add(1, Relaxed) + 1) as f64 / jobs as f64));
            share
        });
        let mut counts = vec![0; self.most as usize / 2 + 1];
        for share in shares {
            counts.iter_mut().zip(share?).for_each(|(count, more)| *count += more);
        }
        Ok(counts.into_iter().map(|count| count >> u8::from(self.guide.meets_twice())).collect())
    }

    pub fn tails(&self, limits: &Limits) -> Result<Tails, Limit> {
        let (block, before) = (self.guide.block, self.most - tails::STEPS);
        let distances =
            block.fixed_ends().next().map(|end| block.distances(end, limits)).transpose()?;
        let is_in_reach =
            |cell: u32| distances.as_ref().is_none_or(|it| it[cell as usize] <= before);
        let suits = |cell: u32| self.guide.ends.is_some_and(|[_, last]| block.suits(cell, last));
        Tails::new(&self.guide, |cell| is_in_reach(cell) && suits(cell), limits)
    }

    /// Every job tries all the shorter ways, and they take turns at those of the depth for sharing.
    pub fn count_share(
        &self,
        [job, jobs]: [usize; 2],
        tails: Option<&Tails>,
        mut budget: u64,
        limits: &Limits,
    ) -> Result<Vec<u64>, Halt> {
        let (mut counts, mut shared) = (vec![0; self.most as usize / 2 + 1], 0);
        let last = self.most.saturating_sub(tails.map_or(0, |_| tails::STEPS)) as usize;
        let depth =
            if self.guide.block.fixed_ends().count() > 0 { SHARING_DEPTH.min(last) } else { 1 };
        let mut near = Vec::new();
        let mut result = limits.poll().map_err(Halt::from);
        vectorised(
            #[inline(always)]
            || {
                result = result.and(self.guide.explore(
                    self.most,
                    &mut budget,
                    limits,
                    #[inline(always)]
                    |way, is_route| {
                        let steps = way.len() - 1;
                        shared += usize::from(steps == depth);
                        if steps == depth && shared % jobs != job {
                            return Next::Back;
                        }
                        counts[steps / 2] += u64::from(is_route && (steps >= depth || job == 0));
                        let Some(tails) =
                            tails.filter(|_| steps == last && way[steps].missing == 0)
                        else {
                            return Next::Onward;
                        };
                        let longer = counts[steps / 2 + 1..].iter_mut();
                        longer
                            .zip(tails.count(&self.guide, way, &mut near))
                            .for_each(|(count, more)| *count += more);
                        Next::Back
                    },
                ));
            },
        );
        result.map(|()| counts)
    }

    /// For each pick, the route that has its rank among those in its column. `column` gives that of
    /// a length.
    pub fn routes(
        &self,
        picks: &[(usize, u64)],
        column: impl Fn(u32) -> usize,
        limits: &Limits,
    ) -> Result<Vec<Route>, Halt> {
        let mut wanted = vec![Vec::new(); column(self.most) + 1];
        picks
            .iter()
            .zip(0..)
            .for_each(|(&(column, rank), place)| wanted[column].push((rank, place)));
        wanted.iter_mut().for_each(|ranks| ranks.sort_unstable_by(|a, b| b.cmp(a)));
        let (mut ranks, mut routes) = (vec![0; wanted.len()], Vec::<(usize, Route)>::new());
        self.guide.explore(self.most, &mut { u64::MAX }, limits, |way, is_route| {
            if is_route && self.guide.is_forward(way) {
                let column = column(way.len() as u32 - 1);
                while let Some((_, place)) = wanted[column].pop_if(|it| it.0 == ranks[column]) {
                    routes.push((place, self.guide.route(way)));
                }
                ranks[column] += 1;
            }
            if routes.len() < picks.len() { Next::Onward } else { Next::Out }
        })?;
        routes.sort_unstable_by_key(|&(place, _)| place);
        Ok(routes.into_iter().map(|(_, route)| route).collect())
    }
}
