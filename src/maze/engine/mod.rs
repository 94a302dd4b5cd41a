//! Answers a question on a whole board by surveying the blocks of its chain, round after round.

mod findings;
mod pincer;
pub mod sums;
mod survey;

use std::ops::RangeInclusive;

use crate::maze::chain::Chain;
use crate::maze::{Board, Reason, Walk};
use crate::{Limit, Limits, Progress, parallel};
use findings::Findings;
use sums::{Caution, Extras};
use survey::Survey;

/// Blocks up to this size are surveyed side by side; a larger one has all the threads to itself.
const SMALL_BLOCK: usize = 200;
/// Once an exact method is out of memory, this many more rounds are left to the others.
const ROUNDS_AFTER_SHORTAGE: u32 = 2;

pub struct Engine<'a> {
    chain: &'a Chain,
    surveys: Vec<Survey<'a>>,
    limits: Limits<'a>,
    rounds: u32,
    first_shortage: Option<u32>,
}

impl<'a> Engine<'a> {
    pub fn new(chain: &'a Chain, limits: Limits<'a>) -> Result<Self, Limit> {
        let surveys = chain
            .blocks
            .iter()
            .map(|block| Survey::new(block, &limits))
            .collect::<Result<_, _>>()?;
        Ok(Self { chain, surveys, limits, rounds: 0, first_shortage: None })
    }

    /// The length of a walk that has `length` in each block.
    fn total(&self, length: impl Fn(&Findings) -> u32) -> u64 {
        let in_blocks: u64 = self.surveys.iter().map(|s| u64::from(length(&s.findings))).sum();
        self.chain.forced_steps() + in_blocks
    }

    pub fn shortest(&self) -> u64 {
        self.total(|findings| findings.shortest.length)
    }

    pub fn bound(&self) -> u64 {
        self.total(|findings| findings.bound)
    }

    fn found(&self) -> u64 {
        self.total(|findings| findings.longest.length)
    }

    pub fn longest_walk(&self) -> Walk {
        self.chain.walk(self.surveys.iter().map(|survey| &survey.findings.longest))
    }

    /// The extras of the walks known to exist, and of those not ruled out.
    pub fn extras(&self) -> [Extras; 2] {
        [(false, Caution::Omit), (true, Caution::Include)]
            .map(|(or_open, caution)| Extras::sum(&self.sets(or_open), caution, &self.limits))
    }

    fn sets(&self, or_open: bool) -> Vec<Extras> {
        self.surveys.iter().map(|survey| survey.findings.extras(or_open)).collect()
    }

    /// Works until the longest walk is found and proved so.
    pub fn settle_longest(&mut self) -> Result<(), Limit> {
        while self.found() < self.bound() {
            // A length that was only in sight still needs its route.
            let findings = self.surveys.iter_mut().map(|survey| &mut survey.findings);
            findings.filter(|f| f.longest.length < f.bound).for_each(|f| f.reopen(f.bound));
            self.round(|findings| findings.longest.length..=findings.bound)?;
        }
        Ok(())
    }

    /// Works until every length is decided.
    pub fn settle_lengths(&mut self) -> Result<(), Limit> {
        while let [feasible, possible] = self.extras()
            && !possible.without(&feasible).runs().is_empty()
        {
            self.round(|findings| findings.shortest.length..=findings.bound)?;
        }
        Ok(())
    }

    /// Works until a walk of `steps` is found or ruled out.
    pub fn settle_steps(
        &mut self,
        board: &Board,
        steps: u64,
    ) -> Result<Result<Walk, Reason>, Limit> {
        if let Some(reason) = self.chain.census(board, self.shortest()).refute(steps) {
            return Ok(Err(reason));
        }
        let spare = (steps - self.shortest()) as u32;
        loop {
            let Some(slack) = self.bound().checked_sub(steps) else {
                return Ok(Err(self.too_long(steps)));
            };
            if let Some(shares) = Extras::split(&self.sets(false), (spare / 2).into(), &self.limits)
            {
                return self.assemble(&shares).map(Ok);
            }
            let possible = Extras::sum(&self.sets(true), Caution::Include, &self.limits);
            if !possible.contains((spare / 2).into()) {
                return Ok(Err(Reason::Searched { steps }));
            }
            // A block must make up what the others cannot, and leave them their shortest.
            self.round(|findings| {
                let least =
                    findings.bound.saturating_sub(slack as u32).max(findings.shortest.length);
                least..=findings.shortest.length + spare
            })?;
        }
    }

    fn assemble(&mut self, extras: &[u64]) -> Result<Walk, Limit> {
        let routes = self.surveys.iter_mut().zip(extras).map(|(survey, &extra)| {
            survey.route(survey.findings.length(extra as usize), &self.limits)
        });
        Ok(self.chain.walk(&routes.collect::<Result<Vec<_>, _>>()?))
    }

    /// Why `steps`, which is above the bound, is too many.
    fn too_long(&self, steps: u64) -> Reason {
        let (mut most, mut crowded) = (self.chain.forced_steps(), Vec::new());
        for survey @ Survey { block, findings, .. } in &self.surveys {
            let by_colours = block.census(findings.shortest.length).most();
            let binding = survey.flow().filter(|flow| u64::from(flow.most) < by_colours);
            most += binding.map_or(by_colours, |flow| flow.most.into());
            crowded
                .extend(binding.iter().flat_map(|f| &f.crowded).map(|&cell| block.position(cell)));
        }
        if steps > most && !crowded.is_empty() {
            crowded.sort_unstable();
            crowded.dedup();
            Reason::Bottleneck { steps, most, crowded }
        } else {
            Reason::Longest { steps, most: self.bound() }
        }
    }

    fn round(
        &mut self,
        wanted: impl Fn(&Findings) -> RangeInclusive<u32> + Sync,
    ) -> Result<(), Limit> {
        let (limits, round) = (self.limits, self.rounds);
        let work = |survey: &mut Survey, limits: &Limits| {
            survey.round(&wanted(&survey.findings), round, limits)
        };
        let (threads, share) = limits.side_by_side();
        let small = self.surveys.iter_mut().filter(|survey| survey.block.size() <= SMALL_BLOCK);
        let mut results = parallel::map(threads, small, |s| work(s, &share));
        let (mut found, mut bound) = (self.found(), self.bound());
        for survey in self.surveys.iter_mut().filter(|survey| survey.block.size() > SMALL_BLOCK) {
            // The survey reports on its block, to which the others' bounds are added.
            found -= u64::from(survey.findings.longest.length);
            bound -= u64::from(survey.findings.bound);
            let watch = move |progress| {
                if let Progress::Bounds { found: here, bound: most } = progress {
                    limits.report(Progress::Bounds { found: found + here, bound: bound + most });
                }
            };
            results.push(work(survey, &limits.on_progress(&watch)));
            found += u64::from(survey.findings.longest.length);
            bound += u64::from(survey.findings.bound);
        }
        limits.report(Progress::Bounds { found, bound });
        self.rounds += 1;
        limits.poll()?;
        if results.contains(&Err(Limit::Stopped)) {
            return Err(Limit::Stopped);
        }
        match results.into_iter().find_map(Result::err) {
            Some(shortage)
                if round >= *self.first_shortage.get_or_insert(round) + ROUNDS_AFTER_SHORTAGE =>
            {
                Err(shortage)
            }
            _ => Ok(()),
        }
    }
}
