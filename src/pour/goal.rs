//! What is asked of a puzzle.

use super::puzzle::{MOST_VESSELS, Puzzle};
use super::reason::Reason;

/// What the vessels should hold in the end.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Goal {
    /// Some vessel holds this amount.
    Measure(u64),
    /// This many vessels each hold that share of the starting total.
    Split(usize),
    /// Each vessel holds the amount given for it; `None` is any amount.
    Reach(Vec<Option<u64>>),
    /// All vessels together hold this amount.
    Total(u64),
}

/// What a plan should have least of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Cost {
    /// Moves, fills and drains included.
    #[default]
    Moves,
    /// Water moved, fills and drains included.
    Volume,
}

impl Cost {
    /// The cost of one move of `amount`.
    pub(super) fn of(self, amount: u64) -> u128 {
        match self {
            Self::Moves => 1,
            Self::Volume => amount.into(),
        }
    }
}

/// A goal in the numbers of one puzzle.
#[derive(Clone, Debug)]
pub(super) enum Target {
    /// At least `vessels` vessels hold `amount`.
    Held { amount: u64, vessels: usize },
    /// One entry for each vessel.
    State(Vec<Option<u64>>),
    /// The sum over all vessels.
    Total(u64),
}

impl Target {
    /// The goal in numbers, or why it makes no sense for this puzzle.
    pub fn new(puzzle: &Puzzle, goal: &Goal) -> Result<Self, Reason> {
        let (total, vessels) = (puzzle.total(), puzzle.vessels());
        match *goal {
            Goal::Measure(amount) => Ok(Self::Held { amount, vessels: 1 }),
            Goal::Split(shares) if total.checked_rem(shares as u64) == Some(0) => {
                Ok(Self::Held { amount: total / shares as u64, vessels: shares })
            }
            Goal::Split(shares) => Err(Reason::Indivisible { total, shares }),
            Goal::Reach(ref state) if state.len() == vessels => Ok(Self::State(state.clone())),
            Goal::Reach(ref state) => Err(Reason::GoalLength { vessels, amounts: state.len() }),
            Goal::Total(amount) => Ok(Self::Total(amount)),
        }
    }

    #[inline]
    pub fn is_met(&self, levels: impl Iterator<Item = u64>) -> bool {
        match self {
            Self::Held { amount, vessels } => levels.filter(|x| x == amount).count() >= *vessels,
            Self::State(state) => levels.zip(state).all(|(x, want)| want.is_none_or(|w| w == x)),
            Self::Total(amount) => levels.sum::<u64>() == *amount,
        }
    }

    /// The amounts that the goal names.
    pub fn amounts(&self) -> Vec<u64> {
        match self {
            Self::Held { amount, .. } | Self::Total(amount) => vec![*amount],
            Self::State(state) => state.iter().flatten().copied().collect(),
        }
    }

    /// By how much, in all, `levels` miss the goal.
    pub fn miss(&self, levels: &[u64]) -> u128 {
        match self {
            Self::Held { amount, vessels } => {
                let mut gaps = [u64::MAX; MOST_VESSELS];
                gaps.iter_mut().zip(levels).for_each(|(gap, x)| *gap = x.abs_diff(*amount));
                gaps[..levels.len()].sort_unstable();
                gaps.into_iter().take(*vessels).map(u128::from).sum()
            }
            Self::State(state) => {
                let gap = |(x, want): (&u64, &Option<u64>)| want.map_or(0, |w| x.abs_diff(w));
                levels.iter().zip(state).map(gap).map(u128::from).sum()
            }
            Self::Total(amount) => levels.iter().sum::<u64>().abs_diff(*amount).into(),
        }
    }
}
