//! Why a board has no walk of some length.

use std::fmt;

use super::Cell;

/// Why there is no such walk. It prints as a sentence with the board's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// Walls cut the door off from the start.
    Unreachable,
    /// The door is too far.
    #[non_exhaustive]
    Distance {
        /// The length asked for.
        steps: u64,
        /// No walk is shorter.
        least: u64,
    },
    /// Each step changes chessboard colour, so all walks on a board are even, or all are odd.
    #[non_exhaustive]
    Parity {
        /// The length asked for.
        steps: u64,
    },
    /// Too few cells can be on a walk.
    #[non_exhaustive]
    Cells {
        /// The length asked for.
        steps: u64,
        /// At most this many cells can be on a walk, the ends included.
        usable: u64,
    },
    /// Too few cells of one chessboard colour can be on a walk.
    #[non_exhaustive]
    Colours {
        /// The length asked for.
        steps: u64,
        /// Usable cells of the start's colour.
        like_start: u64,
        /// Usable cells of the other colour.
        unlike_start: u64,
    },
    /// Cells of one colour compete for too few neighbours.
    #[non_exhaustive]
    Bottleneck {
        /// The length asked for.
        steps: u64,
        /// No walk is longer.
        most: u64,
        /// The cells that compete, in reading order.
        crowded: Vec<Cell>,
    },
    /// Searching the board part by part shows that every walk is shorter.
    #[non_exhaustive]
    Longest {
        /// The length asked for.
        steps: u64,
        /// No walk is longer.
        most: u64,
    },
    /// No bound rules the length out, but an exhaustive search does.
    #[non_exhaustive]
    Searched {
        /// The length asked for.
        steps: u64,
    },
}

impl Reason {
    /// A stable word for this kind of reason, such as `parity`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Unreachable => "unreachable",
            Self::Distance { .. } => "distance",
            Self::Parity { .. } => "parity",
            Self::Cells { .. } => "cells",
            Self::Colours { .. } => "colours",
            Self::Bottleneck { .. } => "bottleneck",
            Self::Longest { .. } => "longest",
            Self::Searched { .. } => "searched",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Unreachable => write!(f, "Walls cut the door off from the start."),
            Self::Distance { steps, least } => {
                write!(f, "The door is at least {} away, more than {steps}.", Steps(least))
            }
            Self::Parity { steps } => {
                let (colours, all, asked) = match steps % 2 {
                    0 => ("different colours", "odd", "even"),
                    _ => ("the same colour", "even", "odd"),
                };
                write!(
                    f,
                    "Each step changes chessboard colour, and the start and the door have \
                     {colours}, so every walk has an {all} length; {steps} is {asked}."
                )
            }
            Self::Cells { steps, usable } => write!(
                f,
                "A walk of {} needs {} cells, but at most {usable} can be on a way from the \
                 start to the door.",
                Steps(steps),
                u128::from(steps) + 1
            ),
            Self::Colours { steps, like_start, unlike_start } => write!(
                f,
                "A walk alternates chessboard colours, so {} need {} cells of the start's colour \
                 and {} of the other, but only {like_start} and {unlike_start} can be on a way \
                 to the door.",
                Steps(steps),
                steps / 2 + 1,
                steps.div_ceil(2)
            ),
            Self::Bottleneck { steps, most, .. } => write!(
                f,
                "A walk enters and leaves a cell once, and here some cells compete for too few \
                 neighbours, so no walk has more than {}; {steps} is too many.",
                Steps(most)
            ),
            Self::Longest { steps, most } => write!(
                f,
                "Searching the board part by part shows that no walk has more than {}; {steps} is \
                 too many.",
                Steps(most)
            ),
            Self::Searched { steps } => write!(
                f,
                "Every way was searched, and none reaches the door in exactly {}.",
                Steps(steps)
            ),
        }
    }
}

struct Steps(u64);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} step{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
