//! What is wanted of one block, and what has been proved about the lengths of its routes.
//!
//! Findings only grow: a length that has been decided stays decided.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::length_set::LengthSet;
use crate::MethodStats;
use crate::maze::bounds::Certificate;
use crate::maze::bounds::multipliers::Multipliers;
use crate::maze::graph::block::Block;
use crate::maze::graph::route::Route;

pub enum Goal {
    /// Whether each of these lengths is feasible.
    Decide(RangeInclusive<u32>),
    /// The longest route, if its length is one of these.
    Longest(RangeInclusive<u32>),
    /// A route of this length, which is known to be feasible.
    Route(u32),
}

impl Goal {
    fn lengths(&self) -> [u32; 2] {
        match self {
            Self::Decide(lengths) | Self::Longest(lengths) => [*lengths.start(), *lengths.end()],
            Self::Route(length) => [*length; 2],
        }
    }
}

pub struct Findings<'a> {
    pub block: &'a Block,
    /// The extremes among the routes found. Both are drafts until a route has been found.
    pub shortest: Arc<Route>,
    pub longest: Arc<Route>,
    /// The route found most recently.
    latest: Arc<Route>,
    /// For each length from the block's least, in twos, whether a route has it, if that is known.
    /// It ends with the longest that is not ruled out.
    verdicts: Vec<Option<bool>>,
    /// `None` unless a certificate was asked for.
    pub proofs: Option<Box<Proofs>>,
}

/// The certificates for all that is ruled out in a block.
#[derive(Default)]
pub struct Proofs {
    /// For the upper bound, unless counting colours gives that.
    pub bound: Option<Certificate>,
    pub sweeps: Vec<SweepCertificate>,
}

/// All that a checker needs to sweep for some lengths again.
pub struct SweepCertificate {
    pub lengths: RangeInclusive<u32>,
    pub multipliers: Multipliers,
    /// The nodes, by their places in the maze.
    pub order: Vec<u32>,
}

/// The figures by which the gains of a turn are measured.
#[derive(Clone, Copy)]
pub struct Standing {
    longest: u32,
    bound: u32,
    undecided: usize,
}

impl Standing {
    pub fn gains_over(self, before: Self, work: u64) -> MethodStats {
        let lengthened = self.longest.saturating_sub(before.longest).into();
        let tightened = (before.bound - self.bound).into();
        let decided = (before.undecided - self.undecided) as u64;
        MethodStats { name: "", turns: 1, work, lengthened, tightened, decided }
    }
}

impl<'a> Findings<'a> {
    pub fn new(block: &'a Block, draft: &Arc<Route>) -> Self {
        let verdicts = vec![None; (block.most - block.least) as usize / 2 + 1];
        let [shortest, longest, latest] = [(); 3].map(|()| draft.clone());
        let mut findings = Self { block, shortest, longest, latest, verdicts, proofs: None };
        if !draft.is_draft(block) {
            findings.decide(draft.length, true);
        }
        findings
    }

    /// The length that passes the block's least by twice `extra`.
    pub fn length(&self, extra: usize) -> u32 {
        self.block.least + 2 * extra as u32
    }

    /// How many of the block's lengths are below `length`.
    fn below(&self, length: u32) -> usize {
        length.saturating_sub(self.block.least).div_ceil(2) as usize
    }

    /// The lengths from the first to the last that is not ruled out; `None` if there is no route.
    pub fn possible(&self) -> Option<RangeInclusive<u32>> {
        let first = self.verdicts.iter().position(|&verdict| verdict != Some(false))?;
        Some(self.length(first)..=self.length(self.verdicts.len() - 1))
    }

    /// No route is longer.
    pub fn bound(&self) -> Option<u32> {
        self.verdicts.len().checked_sub(1).map(|extra| self.length(extra))
    }

    /// The length of the longest route found.
    pub fn found(&self) -> Option<u32> {
        (!self.longest.is_draft(self.block)).then_some(self.longest.length)
    }

    /// The first unbroken run of feasible lengths.
    pub fn first_feasible_run(&self) -> Option<RangeInclusive<u32>> {
        let first = self.verdicts.iter().position(|&verdict| verdict == Some(true))?;
        let run = self.verdicts[first..].iter().take_while(|&&verdict| verdict == Some(true));
        Some(self.length(first)..=self.length(first + run.count() - 1))
    }

    pub fn standing(&self) -> Standing {
        let undecided = self.verdicts.iter().filter(|verdict| verdict.is_none()).count();
        Standing { longest: self.longest.length, bound: self.bound().unwrap_or(0), undecided }
    }

    /// The lengths of `goal` that are undecided, or that it still needs a route of.
    pub fn open(&self, goal: &Goal) -> impl DoubleEndedIterator<Item = u32> + use<'_> {
        let [first, last] = goal.lengths();
        let lacks_route = !matches!(goal, Goal::Decide(_)) && self.route(last).is_none();
        let is_open = move |&extra: &usize| match self.verdicts[extra] {
            Some(is_feasible) => is_feasible && lacks_route && self.length(extra) == last,
            None => true,
        };
        let extras = self.below(first)..self.verdicts.len().min(self.below(last + 1));
        extras.filter(is_open).map(|extra| self.length(extra))
    }

    /// The open lengths below the longest route found, unless only the longest matters.
    pub fn open_below(&self, goal: &Goal) -> impl Iterator<Item = u32> + use<'_> {
        let found = self.found().filter(|_| !matches!(goal, Goal::Longest(_)));
        self.open(goal).take_while(move |&length| Some(length) <= found)
    }

    /// The lengths of `goal` between the longest route found and the upper bound, if there are any.
    pub fn gap(&self, goal: &Goal) -> Option<RangeInclusive<u32>> {
        let [first, last] = goal.lengths();
        let above = self.found().map_or(self.block.least, |found| found + 2);
        let gap = above.max(first)..=self.bound()?.min(last);
        (!gap.is_empty()).then_some(gap)
    }

    /// The length to grow a route towards. A draft takes in its waypoints by filling the block.
    pub fn target(&self, goal: &Goal) -> u32 {
        let top = self.found().and(self.bound()).map(|bound| bound.min(goal.lengths()[1]));
        top.unwrap_or(self.block.most)
    }

    /// The extras that some route has or, if `or_open`, may have.
    pub fn extras(&self, or_open: bool) -> LengthSet {
        self.verdicts.iter().map(|verdict| verdict.unwrap_or(or_open)).collect()
    }

    /// A route of this length, if one is stored.
    pub fn route(&self, length: u32) -> Option<&Arc<Route>> {
        let mut routes = [&self.shortest, &self.longest, &self.latest].into_iter();
        routes.find(|route| route.length == length && !route.is_draft(self.block))
    }

    pub fn decide(&mut self, length: u32, is_feasible: bool) {
        let extra = length.checked_sub(self.block.least).map(|steps| steps as usize / 2);
        if let Some(verdict) = extra.and_then(|extra| self.verdicts.get_mut(extra)) {
            debug_assert!(*verdict != Some(!is_feasible), "two methods disagree on {length}");
            *verdict = Some(is_feasible);
        }
        self.drop_infeasible_tail();
    }

    /// Notes that no route is longer than `bound`, which may have either parity. `certificate` is
    /// called only if that is news and proofs are kept.
    pub fn tighten_upper_bound(&mut self, bound: u32, certificate: impl FnOnce() -> Certificate) {
        let kept = self.below(bound + 1);
        if let Some(proofs) = self.proofs.as_mut().filter(|_| kept < self.verdicts.len()) {
            proofs.bound = Some(certificate());
        }
        self.verdicts.truncate(kept);
        self.drop_infeasible_tail();
    }

    /// Notes that no route is shorter than `bound`.
    pub fn tighten_lower_bound(&mut self, bound: u32) {
        let ruled_out = self.below(bound).min(self.verdicts.len());
        debug_assert!(
            !self.verdicts[..ruled_out].contains(&Some(true)),
            "a route is below {bound}"
        );
        self.verdicts[..ruled_out].fill(Some(false));
        self.drop_infeasible_tail();
    }

    fn drop_infeasible_tail(&mut self) {
        while self.verdicts.pop_if(|verdict| *verdict == Some(false)).is_some() {}
    }

    /// Notes that a length is feasible if `seen[length / 2]` is true.
    pub fn note_seen(&mut self, seen: &[bool]) {
        let from_least = &seen[self.block.least as usize / 2..];
        for (verdict, _) in self.verdicts.iter_mut().zip(from_least).filter(|(_, seen)| **seen) {
            *verdict = Some(true);
        }
    }

    /// Notes a route, or a draft if that is the best so far.
    pub fn note_route(&mut self, route: Route) -> Arc<Route> {
        let (block, route) = (self.block, Arc::new(route));
        if route.merit(block) >= self.longest.merit(block) {
            self.longest = route.clone();
        }
        if !route.is_draft(block) {
            self.decide(route.length, true);
            if route.length < self.shortest.length || self.shortest.is_draft(block) {
                self.shortest = route.clone();
            }
            self.latest = route.clone();
        }
        route
    }
}
