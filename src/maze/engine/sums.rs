//! Adds up the lengths of a chain's blocks: which totals they can make, and how.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use crate::Limits;

/// An addition always takes this many runs before it asks whether to stop.
const RUNS_BEFORE_POLL: usize = 64;

/// A set of lengths, each as half its steps over the shortest. It always holds 0.
#[derive(Clone)]
pub struct Extras(BigUint);

/// Which way a sum may err if it is stopped short.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Caution {
    Omit,
    Include,
}

impl FromIterator<bool> for Extras {
    fn from_iter<I: IntoIterator<Item = bool>>(members: I) -> Self {
        let digits: Vec<u8> = members.into_iter().map(u8::from).collect();
        Self(BigUint::from_radix_le(&digits, 2).unwrap_or_default())
    }
}

impl Extras {
    pub fn contains(&self, extra: u64) -> bool {
        self.0.bit(extra)
    }

    pub fn without(&self, subset: &Self) -> Self {
        Self(&self.0 ^ &subset.0)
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

    /// All sums of one member of each set.
    pub fn sum(sets: &[Self], caution: Caution, limits: &Limits) -> Self {
        match sets {
            [] => Self(1_u8.into()),
            [only] => only.clone(),
            _ => {
                let (left, right) = sets.split_at(sets.len() / 2);
                Self::sum(left, caution, limits).plus(
                    &Self::sum(right, caution, limits),
                    caution,
                    limits,
                )
            }
        }
    }

    fn plus(&self, other: &Self, caution: Caution, limits: &Limits) -> Self {
        let (ours, theirs) = (self.runs(), other.runs());
        let (runs, set) = if ours.len() <= theirs.len() { (ours, other) } else { (theirs, self) };
        let mut sum = BigUint::ZERO;
        for (number, run) in runs.iter().enumerate() {
            if number >= RUNS_BEFORE_POLL && limits.poll().is_err() {
                if caution == Caution::Include {
                    sum = (BigUint::from(1_u8) << (self.0.bits() + other.0.bits() - 1)) - 1_u8;
                }
                break;
            }
            // Doubling the shifts smears the set along the whole run in few steps.
            let (mut smeared, mut covered) = (&set.0 << *run.start(), 1);
            while *run.start() + covered <= *run.end() {
                let shift = covered.min(run.end() + 1 - run.start() - covered);
                smeared |= &smeared << shift;
                covered += shift;
            }
            sum |= smeared;
        }
        Self(sum)
    }

    /// One member of each set, such that they add up to `total`; `None` if there are none, or if
    /// the limits stop the search.
    pub fn split(sets: &[Self], total: u64, limits: &Limits) -> Option<Vec<u64>> {
        match sets {
            [] => (total == 0).then(Vec::new),
            [only] => only.contains(total).then(|| vec![total]),
            _ => {
                let (left, right) = sets.split_at(sets.len() / 2);
                let [lefts, rights] =
                    [left, right].map(|half| Self::sum(half, Caution::Omit, limits));
                let mut shares = (0..=total.min(lefts.0.bits())).rev();
                let share = shares.find(|&s| lefts.contains(s) && rights.contains(total - s))?;
                Some(
                    [Self::split(left, share, limits)?, Self::split(right, total - share, limits)?]
                        .concat(),
                )
            }
        }
    }
}
