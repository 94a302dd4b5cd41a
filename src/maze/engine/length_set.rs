//! Adds up the lengths of a chain's blocks: which totals they can make, and how.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::{Limit, Limits};

/// Sums always get this far before they ask whether to stop, so that what is known of a small
/// chain can still be added up once time has run out.
const RUNS_BEFORE_POLL: usize = 64;
const SETS_BEFORE_POLL: usize = 1 << 12;

/// A set of lengths of one parity, as a bit set. Bit `k` stands for the least length plus `2k`, and
/// `k` is called the *extra* of that length.
#[derive(Clone, Default)]
pub struct LengthSet(BigUint);

/// A set in a sum, and how many times it is added.
pub type Term = (LengthSet, u64);

impl FromIterator<bool> for LengthSet {
    fn from_iter<I: IntoIterator<Item = bool>>(members: I) -> Self {
        let mut set = BigUint::ZERO;
        for (extra, _) in (0..).zip(members).filter(|&(_, is_member)| is_member) {
            set.set_bit(extra, true);
        }
        Self(set)
    }
}

impl LengthSet {
    pub fn of_run(run: RangeInclusive<u64>) -> Self {
        Self(((BigUint::from(1_u8) << (run.end() + 1 - run.start())) - 1_u8) << run.start())
    }

    pub fn contains(&self, extra: u64) -> bool {
        self.0.bit(extra)
    }

    /// Takes in the members of `other`, each `shift` higher.
    pub fn include(&mut self, other: &Self, shift: u64) {
        self.0 |= &other.0 << shift;
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(&self.0 ^ (&self.0 & &other.0))
    }

    /// The unbroken runs of members, ascending.
    pub fn runs(&self) -> Vec<RangeInclusive<u64>> {
        let changes = &self.0 ^ (&self.0 << 1_u8);
        let mut edges = Vec::new();
        for (number, mut word) in (0..).zip(changes.iter_u64_digits()) {
            while word != 0 {
                edges.push(64 * number + u64::from(word.trailing_zeros()));
                word &= word - 1;
            }
        }
        edges.chunks(2).map(|run| run[0]..=run[1] - 1).collect()
    }

    /// All sums of one member from each copy of each set.
    pub fn sum(terms: &[Term], limits: &Limits) -> Result<Self, Limit> {
        if terms.len() >= SETS_BEFORE_POLL {
            limits.poll()?;
        }
        match terms {
            [] => Ok(Self::of_run(0..=0)),
            [(set, 1)] => Ok(set.clone()),
            [(set, copies)] => {
                let half = Self::sum(&[(set.clone(), copies / 2)], limits)?;
                let twice = half.plus(&half, limits)?;
                if copies % 2 == 1 { twice.plus(set, limits) } else { Ok(twice) }
            }
            _ => {
                let (left, right) = terms.split_at(terms.len() / 2);
                Self::sum(left, limits)?.plus(&Self::sum(right, limits)?, limits)
            }
        }
    }

    fn plus(&self, other: &Self, limits: &Limits) -> Result<Self, Limit> {
        let (ours, theirs) = (self.runs(), other.runs());
        let (runs, set) = if ours.len() <= theirs.len() { (ours, other) } else { (theirs, self) };
        let mut sum = BigUint::ZERO;
        for (number, run) in runs.iter().enumerate() {
            if number >= RUNS_BEFORE_POLL {
                limits.poll()?;
            }
            // The set is added at every shift in the run, by doubling the shifts that are covered.
            let (mut smeared, mut covered) = (&set.0 << *run.start(), 1);
            while *run.start() + covered <= *run.end() {
                let shift = covered.min(run.end() + 1 - run.start() - covered);
                smeared |= &smeared << shift;
                covered += shift;
            }
            sum |= smeared;
        }
        Ok(Self(sum))
    }

    /// Adds to `shares` one member from each copy of each set, such that they make `total`, which
    /// must be in their [sum](Self::sum).
    pub fn split(
        terms: &[Term],
        total: u64,
        shares: &mut Vec<u64>,
        limits: &Limits,
    ) -> Result<(), Limit> {
        match terms {
            [] => {}
            [(set, copies)] if total.is_multiple_of(*copies) && set.contains(total / copies) => {
                shares.extend((0..*copies).map(|_| total / copies));
            }
            [(set, copies)] => {
                let halves = [copies / 2, copies.div_ceil(2)].map(|half| (set.clone(), half));
                Self::split(&halves, total, shares, limits)?;
            }
            _ => {
                let (left, right) = terms.split_at(terms.len() / 2);
                let (lefts, rights) = (Self::sum(left, limits)?, Self::sum(right, limits)?);
                let fits = |&share: &u64| lefts.contains(share) && rights.contains(total - share);
                let share = (0..=total.min(lefts.0.bits())).rfind(fits).expect("it is in the sum");
                Self::split(left, share, shares, limits)?;
                Self::split(right, total - share, shares, limits)?;
            }
        }
        Ok(())
    }
}
