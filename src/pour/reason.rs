//! Why a goal is out of reach.

use std::fmt;

/// Why no plan meets the goal. It prints as a sentence with the puzzle's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
pub enum Reason {
    /// Every level is always a multiple of `divisor`, and `amount` is not.
    #[non_exhaustive]
    Gcd {
        /// The amount asked for.
        amount: u64,
        /// The greatest common divisor of the capacities and the starting amounts.
        divisor: u64,
    },
    /// Modulo `divisor`, every level and the total are sums of starting amounts, and `amount` is not.
    #[non_exhaustive]
    Remainder {
        /// The amount asked for.
        amount: u64,
        /// The greatest common divisor of the capacities.
        divisor: u64,
    },
    /// The amount does not fit.
    #[non_exhaustive]
    TooLarge {
        /// The amount asked for.
        amount: u64,
        /// The most that would fit.
        capacity: u64,
        /// The index of the vessel that should hold it, if the goal names one.
        vessel: Option<usize>,
    },
    /// The amount does not fit into all vessels together.
    #[non_exhaustive]
    TooLittleRoom {
        /// The amount asked for.
        amount: u64,
        /// The sum of the capacities.
        room: u64,
    },
    /// The goal needs more water than there is, and there is no tap.
    #[non_exhaustive]
    TooLittleWater {
        /// The water at the start.
        total: u64,
        /// The least that the goal needs.
        needed: u64,
    },
    /// The goal has no room for all the water, and there is no drain.
    #[non_exhaustive]
    TooMuchWater {
        /// The water at the start.
        total: u64,
        /// The most that the goal has room for.
        room: u64,
    },
    /// Equal shares would not be whole numbers.
    #[non_exhaustive]
    Indivisible {
        /// The water at the start.
        total: u64,
        /// The number of shares asked for.
        shares: usize,
    },
    /// Too few vessels can hold a share.
    #[non_exhaustive]
    TooFewVessels {
        /// The number of shares asked for.
        shares: usize,
        /// The size of each.
        share: u64,
        /// How many vessels are large enough.
        able: usize,
    },
    /// Every move leaves some vessel empty or full, and the goal has none.
    NoneEmptyOrFull,
    /// The goal does not have one entry for each vessel.
    #[non_exhaustive]
    GoalLength {
        /// How many vessels there are.
        vessels: usize,
        /// How many entries the goal has.
        amounts: usize,
    },
    /// With two vessels and a tap and drain, or a third vessel that acts as both, all states lie
    /// on a few cycles of pours, and arithmetic shows that none passes through the goal.
    Cycles,
    /// No state that can be reached meets the goal.
    #[non_exhaustive]
    Searched {
        /// How many states can be reached.
        states: u64,
        /// Those that come nearest.
        nearest: Nearest,
    },
}

/// What can be had in place of a goal that is out of reach.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "kebab-case"))]
pub enum Nearest {
    /// The amounts that can be had next below and next above the one asked for, where there are
    /// such, in ascending order.
    Amounts(Vec<u64>),
    /// The levels that differ least from the goal, summed over the vessels.
    State(Vec<u64>),
}

impl Reason {
    /// A stable word for this kind of reason, such as `gcd`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Gcd { .. } => "gcd",
            Self::Remainder { .. } => "remainder",
            Self::TooLarge { .. } => "too-large",
            Self::TooLittleRoom { .. } => "too-little-room",
            Self::TooLittleWater { .. } => "too-little-water",
            Self::TooMuchWater { .. } => "too-much-water",
            Self::Indivisible { .. } => "indivisible",
            Self::TooFewVessels { .. } => "too-few-vessels",
            Self::NoneEmptyOrFull => "none-empty-or-full",
            Self::GoalLength { .. } => "goal-length",
            Self::Cycles => "cycles",
            Self::Searched { .. } => "searched",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Gcd { amount, divisor } => write!(
                f,
                "The capacities and starting amounts are all multiples of {divisor}, their gcd, \
                 so every vessel always holds a multiple of {divisor}; {amount} is not one."
            ),
            Self::Remainder { amount, divisor } => write!(
                f,
                "The capacities are all multiples of {divisor}, their gcd, so a vessel, or all \
                 together, can only hold a sum of starting amounts, give or take a multiple of \
                 {divisor}; no such sum gives {amount}."
            ),
            Self::TooLarge { amount, capacity, vessel: None } => {
                write!(f, "{amount} is too large: no vessel holds more than {capacity}.")
            }
            Self::TooLarge { amount, capacity, vessel: Some(index) } => {
                write!(f, "{amount} is too large: vessel {} holds at most {capacity}.", index + 1)
            }
            Self::TooLittleRoom { amount, room } => {
                write!(f, "{amount} is too large: all vessels together hold at most {room}.")
            }
            Self::TooLittleWater { total, needed } => {
                write!(f, "The goal needs {needed} of water, but there is only {total} and no tap.")
            }
            Self::TooMuchWater { total, room } => write!(
                f,
                "The goal has room for only {room} of water, but there is {total} and no drain."
            ),
            Self::Indivisible { total, shares } => write!(
                f,
                "Pours move whole amounts, and {total} does not divide into {shares} equal whole \
                 shares."
            ),
            Self::TooFewVessels { shares, share, able } => {
                let able = if able == 0 { "none".into() } else { format!("only {able}") };
                write!(f, "{shares} vessels must each hold a share of {share}, but {able} can.")
            }
            Self::NoneEmptyOrFull => write!(
                f,
                "Every move ends with some vessel empty or full, and in the goal none is."
            ),
            Self::GoalLength { vessels, amounts } => {
                write!(f, "The goal needs one entry for each vessel: {vessels}, not {amounts}.")
            }
            Self::Cycles => write!(
                f,
                "With these vessels every useful plan repeats one cycle of fill, pour and empty, \
                 and no such cycle passes through the goal."
            ),
            Self::Searched { states: 1, ref nearest } => {
                write!(f, "No move changes anything, and the start misses the goal. {nearest}")
            }
            Self::Searched { states, ref nearest } => write!(
                f,
                "All {states} reachable states were searched, and none meets the goal. {nearest}"
            ),
        }
    }
}

impl fmt::Display for Nearest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Amounts(amounts) | Self::State(amounts)) = self;
        let words: Vec<String> = amounts.iter().map(u64::to_string).collect();
        match (self, words.as_slice()) {
            (Self::State(_), _) => write!(f, "The nearest has the amounts {}.", words.join(", ")),
            (_, [only]) => write!(f, "The nearest amount that can be had is {only}."),
            _ => write!(f, "The nearest amounts that can be had are {}.", words.join(" and ")),
        }
    }
}
