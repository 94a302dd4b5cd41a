//! What has been proved about the lengths of one block's routes.

use std::ops::RangeInclusive;

use super::sums::Extras;
use crate::maze::route::Route;

pub struct Findings {
    pub shortest: Route,
    pub longest: Route,
    /// The route found most recently.
    latest: Route,
    /// No route is longer.
    pub bound: u32,
    /// For each length from the shortest, in twos, whether a route has it, if that is known.
    verdicts: Vec<Option<bool>>,
}

impl Findings {
    pub fn new(shortest: Route, bound: u32) -> Self {
        let mut verdicts = vec![None; (bound - shortest.length) as usize / 2 + 1];
        verdicts[0] = Some(true);
        Self { longest: shortest.clone(), latest: shortest.clone(), shortest, bound, verdicts }
    }

    /// Half the steps by which `length` passes the shortest.
    pub fn extra(&self, length: u32) -> usize {
        (length - self.shortest.length) as usize / 2
    }

    pub fn length(&self, extra: usize) -> u32 {
        self.shortest.length + 2 * extra as u32
    }

    /// The undecided lengths in `wanted`, whose ends must have the routes' parity.
    pub fn open(&self, wanted: &RangeInclusive<u32>) -> impl DoubleEndedIterator<Item = u32> + '_ {
        let extras = self.extra(*wanted.start())..=self.extra(self.bound.min(*wanted.end()));
        extras.filter(|&extra| self.verdicts[extra].is_none()).map(|extra| self.length(extra))
    }

    /// The longest wanted length that may be feasible, while that is above the longest route found.
    pub fn summit(&self, wanted: &RangeInclusive<u32>) -> Option<u32> {
        let top = self.bound.min(*wanted.end());
        (top > self.longest.length && top >= *wanted.start()).then_some(top)
    }

    pub fn decide(&mut self, length: u32, is_feasible: bool) {
        let extra = self.extra(length);
        self.verdicts[extra] = Some(is_feasible);
        self.lower_bound_to(self.bound);
    }

    /// Forgets that `length` is feasible, so that a route of it is looked for again.
    pub fn reopen(&mut self, length: u32) {
        let extra = self.extra(length);
        self.verdicts[extra] = None;
    }

    /// Notes the lengths that `seen` marks at their halves.
    pub fn note_seen(&mut self, seen: &[bool]) {
        let from_shortest = &seen[self.shortest.length as usize / 2..];
        for (verdict, _) in self.verdicts.iter_mut().zip(from_shortest).filter(|(_, seen)| **seen) {
            *verdict = Some(true);
        }
    }

    pub fn note_route(&mut self, route: Route) {
        self.decide(route.length, true);
        if route.length >= self.longest.length {
            self.longest = route.clone();
        }
        self.latest = route;
    }

    /// Notes that no route is longer than `bound`, which may have either parity.
    pub fn lower_bound_to(&mut self, bound: u32) {
        let possible = &self.verdicts[..=self.extra(bound.min(self.bound))];
        self.bound = self.length(possible.iter().rposition(|&v| v != Some(false)).unwrap_or(0));
    }

    /// A route of this length, if one is at hand.
    pub fn route(&self, length: u32) -> Option<&Route> {
        [&self.shortest, &self.longest, &self.latest]
            .into_iter()
            .find(|route| route.length == length)
    }

    /// The extras that some route has or, if `or_open`, may have.
    pub fn extras(&self, or_open: bool) -> Extras {
        self.verdicts[..=self.extra(self.bound)].iter().map(|v| v.unwrap_or(or_open)).collect()
    }
}
