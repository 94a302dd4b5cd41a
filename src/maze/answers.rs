//! The answers that keep what is known when a limit runs out.

use std::ops::RangeInclusive;

use super::reason::Reason;
use super::walk::Walk;
use crate::{Limit, Verdict};

/// Which lengths a maze's walks have. Each range goes in steps of two, and their first lengths
/// ascend. With a free end, odd and even ranges may interleave.
#[derive(Clone, Debug)]
pub struct Lengths {
    pub(super) feasible: Vec<RangeInclusive<u64>>,
    pub(super) undecided: Vec<RangeInclusive<u64>>,
    pub(super) verdict: Verdict<(), Reason>,
}

impl Lengths {
    /// Yes with the feasible lengths once all are decided, or no if there is no walk at all.
    pub fn verdict(&self) -> Verdict<&[RangeInclusive<u64>], Reason> {
        self.verdict.clone().map(|()| self.feasible())
    }

    /// The lengths that some walk has. [`walk`](super::walk()) finds one.
    pub fn feasible(&self) -> &[RangeInclusive<u64>] {
        &self.feasible
    }

    /// The lengths left open. No walk has a length that is in neither list.
    pub fn undecided(&self) -> &[RangeInclusive<u64>] {
        &self.undecided
    }

    /// The limit that left some open.
    pub fn limit(&self) -> Option<Limit> {
        self.verdict().into_result().err()
    }
}

/// What is known of a maze's longest walk.
#[derive(Clone, Debug)]
pub struct Longest {
    pub(super) best: Option<Walk>,
    pub(super) upper_bound: u64,
    pub(super) verdict: Verdict<(), Reason>,
}

impl Longest {
    /// Yes with a walk that is proved longest, or no if there is no walk at all.
    pub fn verdict(&self) -> Verdict<&Walk, Reason> {
        self.verdict.clone().map(|()| self.best().expect("a yes has its walk"))
    }

    /// The longest walk found, proved longest or not.
    pub fn best(&self) -> Option<&Walk> {
        self.best.as_ref()
    }

    /// No walk has more steps than this.
    pub fn upper_bound(&self) -> u64 {
        self.upper_bound
    }

    /// The limit that left a gap between the best walk and the bound.
    pub fn limit(&self) -> Option<Limit> {
        self.verdict().into_result().err()
    }
}

/// What is known of a maze's shortest walk.
#[derive(Clone, Debug)]
pub struct Shortest {
    pub(super) best: Option<Walk>,
    pub(super) lower_bound: u64,
    pub(super) verdict: Verdict<(), Reason>,
}

impl Shortest {
    /// Yes with a walk that is proved shortest, or no if there is no walk at all.
    pub fn verdict(&self) -> Verdict<&Walk, Reason> {
        self.verdict.clone().map(|()| self.best().expect("a yes has its walk"))
    }

    /// The shortest walk found, proved shortest or not.
    pub fn best(&self) -> Option<&Walk> {
        self.best.as_ref()
    }

    /// No walk has fewer steps than this.
    pub fn lower_bound(&self) -> u64 {
        self.lower_bound
    }

    /// The limit that left a gap between the bound and the best walk.
    pub fn limit(&self) -> Option<Limit> {
        self.verdict().into_result().err()
    }
}

/// What a search for one length knows when a limit ends it.
pub struct Nearest {
    /// Of the walks at hand, that whose length is nearest.
    pub walk: Option<Walk>,
    /// No walk has a length outside these.
    pub lengths: RangeInclusive<u64>,
}
