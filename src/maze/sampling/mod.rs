//! Draws walks uniformly: by random ranks in a [`Numbering`], or by [`rejection`].
//!
//! How long a draw by rejection takes says nothing of the walk that it gives. So a sample stays uniform
//! if it changes methods between draws.

pub(super) mod rejection;

use num_bigint::BigUint;
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use self::rejection::Rejection;
use super::board::Board;
use super::count::numbering::{Numbering, random_below};
use super::graph::split::Split;
use super::reason::{Outcome, Reason};
use super::refute;
use super::sweep::halt::Halt;
use super::walk::Walk;
use crate::{Limit, Limits, Progress, Verdict};

/// Both methods are tried briefly, and then in earnest. Each round has the work that a numbering may
/// take, and the steps that rejection may waste for each walk.
const ROUNDS: [(u64, u64); 2] = [(1 << 20, 1 << 14), (u64::MAX, 1 << 21)];
/// Rejection may fall behind that pace by so many walks.
const HEAD_START: u64 = 16;
/// A sweep unranks one draw for every so many units of its own work, but at least `LEAST_DRAWS`.
const WORK_PER_DRAW: u64 = 64;
const LEAST_DRAWS: u64 = 1 << 12;

/// Draws walks, or those of exactly `steps` steps, independently and exactly uniformly. The
/// same `seed` gives the same draws on every machine.
///
/// Among walls it handles about the boards that a count does. An open board can be about a dozen
/// cells wide, or of any width if the walks are short or nearly straight.
pub fn sample(
    board: &Board,
    steps: Option<u64>,
    draws: usize,
    seed: u64,
    limits: &Limits,
) -> Verdict<Vec<Walk>, Reason> {
    let mut drawn = Vec::new();
    sample_into(board, &mut drawn, steps, draws, seed, limits).map(|()| drawn)
}

/// Puts the draws in `drawn`, which at a limit keeps those made so far.
pub(crate) fn sample_into(
    board: &Board,
    drawn: &mut Vec<Walk>,
    steps: Option<u64>,
    draws: usize,
    seed: u64,
    limits: &Limits,
) -> Verdict<(), Reason> {
    let rng = Pcg64Mcg::seed_from_u64(seed);
    Verdict::of(|| match Split::new(board, limits)? {
        Ok(split) => Sample { board, steps, draws, drawn, rng }.fill(&split),
        Err(reason) => Ok(Err(reason)),
    })
}

struct Sample<'a> {
    board: &'a Board,
    steps: Option<u64>,
    draws: usize,
    drawn: &'a mut Vec<Walk>,
    rng: Pcg64Mcg,
}

impl Sample<'_> {
    fn fill(&mut self, split: &Split) -> Outcome<()> {
        let (board, steps) = (self.board, self.steps);
        if let Some(reason) =
            steps.and_then(|steps| refute::by_counting(board, &split.chains, steps))
        {
            return Ok(Err(reason));
        }
        let longest = split.chains.iter().map(|chain| *chain.lengths().end()).max().unwrap_or(0);
        let kept = Walk::bytes(steps.unwrap_or(longest)).saturating_mul(self.draws as u64);
        split.limits.foresee(kept)?;
        let (limits, mut shortage) = (&split.limits.less(kept)?, None);
        // Rejection needs a length.
        for &(budget, patience) in &ROUNDS[usize::from(steps.is_none())..] {
            let mut left = budget;
            match Numbering::new(split, steps, &mut left, limits) {
                Ok(numbering) => return self.by_rank(split, &numbering, budget - left, limits),
                Err(Halt::Limit(Limit::Stopped)) => return Err(Limit::Stopped),
                Err(Halt::Limit(limit)) => shortage = Some(limit),
                Err(Halt::OutOfWork) => {}
            }
            if self.by_rejection(patience, limits)? {
                return Ok(Ok(()));
            }
        }
        Err(shortage.expect("no machine uses up the last budget"))
    }

    fn by_rank(
        &mut self,
        split: &Split,
        numbering: &Numbering,
        work: u64,
        limits: &Limits,
    ) -> Outcome<()> {
        if numbering.total == BigUint::ZERO {
            return Ok(Err(Reason::Searched { steps: self.steps }));
        }
        // Each batch takes a sweep of its own, so a costly sweep gets larger batches.
        let batch =
            (work / WORK_PER_DRAW).max(LEAST_DRAWS).min(Numbering::most_at_once(split, limits));
        while self.drawn.len() < self.draws {
            let missing = (self.drawn.len()..self.draws).take(batch as usize);
            let ranks: Vec<_> =
                missing.map(|_| random_below(&numbering.total, &mut self.rng)).collect();
            self.add(numbering.walks(split, &ranks, limits)?, limits);
        }
        Ok(Ok(()))
    }

    /// Returns whether the sample is complete.
    fn by_rejection(&mut self, patience: u64, limits: &Limits) -> Result<bool, Limit> {
        let Some(steps) = self.steps else { return Ok(false) };
        let Some(mut rejection) = Rejection::new(self.board, steps, limits)? else {
            return Ok(false);
        };
        let (mut allowed, mut attempts) = (HEAD_START * (patience + steps), 0);
        while rejection.work < allowed {
            limits.poll_now_and_then(attempts)?;
            attempts += 1;
            if let Some(walk) = rejection.attempt(&mut self.rng) {
                // Even a sample of no walks must show that there is one.
                self.add((self.draws > 0).then_some(walk), limits);
                if self.drawn.len() >= self.draws {
                    return Ok(true);
                }
                (allowed, attempts) = (allowed + patience + steps, 0);
            }
        }
        Ok(false)
    }

    fn add(&mut self, walks: impl IntoIterator<Item = Walk>, limits: &Limits) {
        self.drawn.extend(walks);
        limits.report(Progress::Share(self.drawn.len() as f64 / self.draws.max(1) as f64));
    }
}
