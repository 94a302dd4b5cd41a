//! For each question: the goal of each block in the next round, and when the question is settled.

use std::ops::RangeInclusive;

use super::chain_solver::{ChainSolver, Routes};
use super::findings::Goal;
use super::length_set::LengthSet;
use super::rounds::Engine;
use crate::Limit;
use crate::maze::cell::Cell;
use crate::maze::reason::{Outcome, Reason};
use crate::maze::refute;

impl Engine<'_> {
    /// Works until the longest walk is found and proved so, or there is shown to be none.
    pub fn settle_longest(&mut self) -> Result<(), Limit> {
        while let found = self.found()
            && found < self.bound()
        {
            for chain in &mut self.chains {
                // A block's route may be this far below its bound, and the chain still beat
                // `found`.
                let slack =
                    chain.bound().and_then(|bound| bound.checked_sub(found.map_or(0, |f| f + 1)));
                chain.want(|findings| {
                    let (bound, slack) = (findings.bound()?, slack? as u32 / 2 * 2);
                    let goal = Goal::Longest(bound.saturating_sub(slack)..=bound);
                    findings.gap(&goal).map(Goal::Longest)
                });
            }
            self.round()?;
        }
        Ok(())
    }

    /// The longest walk found.
    pub fn longest(&self) -> Option<Routes> {
        let found = self.found()?;
        let chain = self.chains.iter().find(|chain| chain.found() == Some(found))?;
        Some(chain.routes(|findings| &findings.longest))
    }

    /// The shortest walk found.
    pub fn shortest(&self) -> Option<Routes> {
        let found = self.chains.iter().filter(|chain| chain.found().is_some());
        let chain = found.min_by_key(|chain| chain.total(|it| Some(it.shortest.length)))?;
        Some(chain.routes(|findings| &findings.shortest))
    }

    /// Works until every length is decided.
    pub fn settle_lengths(&mut self) -> Result<(), Limit> {
        let limits = self.split.limits;
        while let [_, undecided] = self.gather(|chain, or_open| chain.extras(or_open, &limits))?
            && !undecided.is_empty()
        {
            self.chains
                .iter_mut()
                .for_each(|chain| chain.want(|it| it.possible().map(Goal::Decide)));
            self.round()?;
        }
        Ok(())
    }

    /// The lengths that are known to be feasible, and those still open, as ranges in twos.
    pub fn lengths(&self) -> [Vec<RangeInclusive<u64>>; 2] {
        let limits = &self.split.limits;
        let exact = self.gather(|chain, or_open| chain.extras(or_open, limits));
        let rough = || self.gather(|chain, or_open| Ok(chain.rough_extras(or_open)));
        exact.or_else(|_| rough()).expect("rough sums take no limit")
    }

    fn gather(
        &self,
        extras: impl Fn(&ChainSolver, bool) -> Result<LengthSet, Limit>,
    ) -> Result<[Vec<RangeInclusive<u64>>; 2], Limit> {
        // By parity, the halves of the feasible lengths and of the possible ones.
        let mut halves: [[LengthSet; 2]; 2] = Default::default();
        for chain in &self.chains {
            let least = *chain.chain.lengths().start();
            for (set, or_open) in halves[least as usize % 2].iter_mut().zip([false, true]) {
                set.include(&extras(chain, or_open)?, least / 2);
            }
        }
        let mut ranges = [Vec::new(), Vec::new()];
        for (parity, [feasible, possible]) in (0..).zip(&halves) {
            for (ranges, set) in ranges.iter_mut().zip([feasible, &possible.without(feasible)]) {
                let runs = set.runs().into_iter();
                ranges.extend(runs.map(|run| 2 * run.start() + parity..=2 * run.end() + parity));
            }
        }
        ranges.iter_mut().for_each(|ranges| ranges.sort_by_key(|range| *range.start()));
        Ok(ranges)
    }

    /// Works until a walk of `steps` is found or ruled out.
    pub fn settle_steps(&mut self, steps: u64) -> Outcome<Routes> {
        if let Some(reason) = refute::by_counting(self.board, &self.split.chains, steps) {
            return Ok(Err(reason));
        }
        let limits = &self.split.limits;
        loop {
            let mut is_open = false;
            for chain in &mut self.chains {
                chain.want_total(steps);
                let over = steps.checked_sub(*chain.chain.lengths().start());
                let Some(extra) = over.filter(|over| over % 2 == 0).map(|over| over / 2) else {
                    continue;
                };
                if chain.extras(false, limits)?.contains(extra) {
                    return chain.assemble(extra, limits).map(Ok);
                }
                is_open |= chain.extras(true, limits)?.contains(extra);
            }
            if !is_open {
                return Ok(Err(self.why_not(steps)));
            }
            self.round()?;
        }
    }

    /// Works until a walk is found and, if `is_shortest`, proved to be a shortest.
    pub fn settle_first(&mut self, is_shortest: bool) -> Outcome<Routes> {
        loop {
            let Some(least) = self.least() else {
                return Ok(Err(self.why_none()));
            };
            let known =
                |chain: &ChainSolver| chain.total(|it| Some(*it.first_feasible_run()?.start()));
            let best = self.chains.iter().filter_map(known).min();
            if let Some(steps) = best.filter(|&best| best == least || !is_shortest) {
                return self.settle_steps(steps);
            }
            for chain in &mut self.chains {
                let is_hopeless =
                    best.zip(chain.least()).is_some_and(|(best, least)| least >= best);
                chain.want(|findings| {
                    let possible = findings.possible().filter(|_| !is_hopeless)?;
                    match findings.first_feasible_run() {
                        Some(run) => {
                            is_shortest.then(|| Goal::Decide(*possible.start()..=*run.start()))
                        }
                        None => Some(Goal::Decide(possible)),
                    }
                });
            }
            self.round()?;
        }
    }

    /// Why there is no walk at all, once every chain is ruled out.
    pub fn why_none(&self) -> Reason {
        match self.bottleneck(|chain, most| most < *chain.chain.lengths().start()) {
            Some((_, crowded)) => Reason::Crowded { crowded },
            None => Reason::Searched { steps: None },
        }
    }

    /// Why there is no walk of `steps`, once that is ruled out in every chain.
    fn why_not(&self, steps: u64) -> Reason {
        let Some(most) = self.bound() else { return self.why_none() };
        match self.bottleneck(|_, most| most < steps) {
            Some((most, crowded)) => Reason::Bottleneck { steps, most, crowded },
            None if most < steps => Reason::Longest { steps, most },
            None => Reason::Searched { steps: Some(steps) },
        }
    }

    /// The flow bound and its crowded cells, if that bound `suffices` in every chain.
    fn bottleneck(&self, suffices: impl Fn(&ChainSolver, u64) -> bool) -> Option<(u64, Vec<Cell>)> {
        let (mut most, mut crowded) = (0, Vec::new());
        for chain in &self.chains {
            let (here, cells) = chain.bottleneck();
            most = most.max(suffices(chain, here).then_some(here)?);
            crowded.extend(cells);
        }
        crowded.sort_unstable();
        crowded.dedup();
        (!crowded.is_empty()).then_some((most, crowded))
    }
}
