//! Counts one block's routes, by whichever of four methods suits it.
//!
//! The cost of the dense count is known in advance, and those of the short count and of backtracking
//! can be estimated. The sparse count is tried first, with a fraction of the lowest cost as its
//! budget. Work is measured in states of the sparse count.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::backtrack::Backtrack;
use super::dense::{Dense, LANES, Plan};
use super::residues::{self, Remainders};
use super::short::Short;
use super::sparse::{self, Sparse};
use crate::maze::graph::block::Block;
use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits, Progress};

/// The sparse count's budget, as a share of the next best method's work. It is wasted if the sparse
/// count does not finish.
const SHARE_FOR_SPARSE: f64 = 0.25;
/// Backtracking's work is often overestimated, and where a sweep beats it at all, it does so by far.
const SHARE_BESIDE_BACKTRACKING: f64 = 0.02;
/// The sparse count needs this much work for each cell to set itself up, and is not tried with
/// less.
const WORK_PER_CELL: f64 = 10.0;
/// The words of a sparse count's row that take as long to add as a bare state does to advance.
const WORDS_PER_STATE: f64 = 16.0;
/// More words than this for a frontier gain no speed, so further moduli wait for another pass.
const WORDS_PER_PASS: usize = 16;
/// This lowest share of a block's lengths is too far from the longest for the pruning of long
/// routes to help.
const SHORT_SHARE: f64 = 0.25;
/// Walls leave fewer frontiers than estimated, but are assumed not to leave this many times fewer.
const MOST_OVERESTIMATE: f64 = 16.0;
/// Backtracking of more work than this would take hours, and is not begun.
const MOST_BACKTRACKING: f64 = 1e11;
/// If each step multiplies the ways by less than this, their number may yet level off, as it does in
/// a tree. So backtracking has the following budget before a count is given up.
const SLOW_GROWTH: f64 = 1.5;
const LAST_RESORT: u64 = 1 << 27;

/// The total number of a block's routes, or their counts for the least length, 2 more, 4 more and
/// so on. Counts for lengths outside `lengths` may be incomplete.
pub(super) fn count_routes(
    block: &Block,
    lengths: Option<RangeInclusive<u32>>,
    limits: &Limits,
) -> Result<Vec<BigUint>, Limit> {
    // From each start, there are four first steps and then three each, and 3^5 < 2^8.
    let starts = if block.fixed_ends().count() > 0 { 0 } else { block.size().ilog2() + 1 };
    let bits = lengths
        .as_ref()
        .map_or(u64::MAX, |it| u64::from(starts + 2) + u64::from(*it.end()) * 8 / 5);
    let moduli = residues::needed(bits.min(sparse::most_bits(block)));
    let skipped = if lengths.is_some() { block.least as usize / 2 } else { 0 };
    let counts = RouteCounter { block, lengths, moduli, limits, needed: f64::INFINITY }.run()?;
    Ok(counts.into_iter().skip(skipped).collect())
}

/// Each of its methods gives one total, or the count for each length at index `length / 2`.
struct RouteCounter<'a> {
    block: &'a Block,
    /// `None` counts all routes together.
    lengths: Option<RangeInclusive<u32>>,
    moduli: usize,
    limits: &'a Limits<'a>,
    /// The least memory that a method is estimated to need.
    needed: f64,
}

impl<'a> RouteCounter<'a> {
    fn run(mut self) -> Result<Vec<BigUint>, Limit> {
        let plan = self.plan_dense();
        let dense_work = plan.as_ref().map_or(f64::INFINITY, |plan| plan.work(self.moduli));
        let short = self.plan_short(dense_work)?;
        let backtrack = self.plan_backtrack()?;
        let is_best = |it: &&Backtrack| it.work() < dense_work.min(MOST_BACKTRACKING);
        let (promising, backtrack) = (backtrack.as_ref().filter(is_best), backtrack.as_ref());
        let budget = match promising {
            Some(backtrack) => SHARE_BESIDE_BACKTRACKING * backtrack.work(),
            None => SHARE_FOR_SPARSE * short.map_or(dense_work, |(_, work)| work),
        };
        if (WORK_PER_CELL * self.block.size() as f64..f64::INFINITY).contains(&budget)
            && let Some(counts) = unless_stopped(self.sparsely(budget))?
        {
            return Ok(counts);
        }
        if let Some((short, _)) = short {
            let counts = self.in_passes(self.moduli, |moduli, report| {
                short
                    .count(moduli, dense_work as u64, report, self.limits)
                    .map(|(counts, _)| counts)
            });
            if let Some(counts) = unless_stopped(counts)? {
                return Ok(counts);
            }
        }
        if let Some(counts) = self.by_backtracking(promising, u64::MAX)? {
            return Ok(counts);
        }
        if let Some(plan) = plan {
            return self.densely(plan);
        }
        let counts = match unless_stopped(self.sparsely(f64::INFINITY))? {
            None => {
                self.by_backtracking(backtrack.filter(|it| it.growth < SLOW_GROWTH), LAST_RESORT)?
            }
            counts => counts,
        };
        counts.ok_or(if self.needed > self.memory() {
            self.limits.shortage(self.needed as u64)
        } else {
            Limit::Memory { needed: None }
        })
    }

    fn memory(&self) -> f64 {
        self.limits.memory() as f64
    }

    /// The plan of a dense count, if there is one that fits.
    fn plan_dense(&mut self) -> Option<Plan> {
        let plan =
            (!self.block.has_free_end()).then(|| Plan::best(self.block, self.lengths.as_ref()))?;
        self.needed = plan.as_ref().map_or_else(|&bytes| bytes, |plan| plan.bytes(1));
        plan.ok().filter(|_| self.needed <= self.memory())
    }

    fn densely(&self, plan: Plan) -> Result<Vec<BigUint>, Limit> {
        let at_once = if plan.bytes(LANES) <= self.memory() { LANES } else { 1 };
        let dense = Dense::new(plan, self.limits)?;
        self.in_passes(at_once, |moduli, report| dense.count(moduli, report, self.limits))
    }

    /// A short count and its work, if that seems less than `rival` and it may fit.
    fn plan_short(&mut self, rival: f64) -> Result<Option<(Short<'a>, f64)>, Limit> {
        let Some((ends, lengths)) = self.block.plain_ends().zip(self.lengths.as_ref()) else {
            return Ok(None);
        };
        let short = Short { block: self.block, ends, most: *lengths.end() };
        let cost = unless_stopped(short.estimate(rival as u64, self.limits))?;
        let Some(cost) = cost else { return Ok(None) };
        self.needed = self.needed.min(cost.bytes);
        let may_fit = cost.bytes <= MOST_OVERESTIMATE * self.memory();
        Ok((may_fit && cost.work < rival).then_some((short, cost.work)))
    }

    /// Between plain ends, the short count does all that backtracking can. Covering routes are too
    /// long for it.
    fn plan_backtrack(&self) -> Result<Option<Backtrack<'a>>, Limit> {
        if self.block.plain_ends().is_some() || self.block.is_covered {
            return Ok(None);
        }
        let most = self.lengths.as_ref().map_or(self.block.most, |lengths| *lengths.end());
        unless_stopped(Backtrack::new(self.block, most, self.limits).map_err(Halt::from))
    }

    fn by_backtracking(
        &self,
        backtrack: Option<&Backtrack>,
        budget: u64,
    ) -> Result<Option<Vec<BigUint>>, Limit> {
        let Some(backtrack) = backtrack else { return Ok(None) };
        let counts = unless_stopped(backtrack.count(budget, self.limits))?;
        Ok(counts.map(|counts| match self.lengths {
            Some(_) => counts.into_iter().map(BigUint::from).collect(),
            None => vec![counts.into_iter().sum()],
        }))
    }

    fn sparsely(&mut self, budget: f64) -> Result<Vec<BigUint>, Halt> {
        let (block, lengths) = (self.block, self.lengths.as_ref());
        let limits = &self.limits.less(Block::NETWORK_BYTES * block.size() as u64)?;
        let sparse = Sparse::new(block, lengths, budget as u64 / 2, limits)?;
        let columns = lengths.map_or(1, |lengths| *lengths.end() as usize / 2 + 1);
        if !self.leans_on_cuts() {
            self.needed = self.needed.min(sparse.bytes(columns));
            let work = sparse.order.cost * (1.0 + (self.moduli * columns) as f64 / WORDS_PER_STATE);
            if work > MOST_OVERESTIMATE * budget
                || sparse.bytes(columns) > MOST_OVERESTIMATE * limits.memory() as f64
            {
                return Err(Halt::OutOfWork);
            }
        }
        let (mut budget, at_once) = (budget as u64, (WORDS_PER_PASS / columns).max(1));
        self.in_passes(at_once, |moduli, report| sparse.count(moduli, &mut budget, report, limits))
    }

    /// Whether pruning may make the sparse count far cheaper than its estimate, which ignores
    /// pruning. Pruning for short routes does not count where the short count is tried, since that
    /// prunes better.
    fn leans_on_cuts(&self) -> bool {
        let (Some(lengths), Block { least, most, .. }) = (&self.lengths, self.block) else {
            return false;
        };
        let is_short = f64::from(lengths.start() - least) <= SHORT_SHARE * f64::from(most - least);
        *lengths != self.block.lengths() && !(is_short && self.block.plain_ends().is_some())
    }

    fn in_passes<E: From<Limit>>(
        &self,
        at_once: usize,
        mut count: impl FnMut(&[u64], &dyn Fn(f64)) -> Result<Vec<Vec<u64>>, E>,
    ) -> Result<Vec<BigUint>, E> {
        let (mut remainders, passes) = (Remainders::new(), self.moduli.div_ceil(at_once));
        let moduli = residues::moduli(self.moduli, self.limits)?;
        for (pass, moduli) in moduli.chunks(self.moduli.div_ceil(passes)).enumerate() {
            let report =
                |share| self.limits.report(Progress::Share((pass as f64 + share) / passes as f64));
            for (residues, &modulus) in count(moduli, &report)?.iter().zip(moduli) {
                remainders.learn(residues, modulus);
            }
        }
        Ok(remainders.numbers)
    }
}

/// A method that runs out of work or memory leaves the count to the next.
fn unless_stopped<T>(result: Result<T, Halt>) -> Result<Option<T>, Limit> {
    match result {
        Err(Halt::Limit(Limit::Stopped)) => Err(Limit::Stopped),
        result => Ok(result.ok()),
    }
}
