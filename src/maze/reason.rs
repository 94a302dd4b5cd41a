//! Why a board has no walk of some length.

use std::fmt;

use super::cell::Cell;
use crate::Limit;

/// A result or the reason that there is none, unless a limit ran out.
pub(super) type Outcome<T> = Result<Result<T, Reason>, Limit>;

/// Why there is no such walk. It prints as a sentence with the board's own numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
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
        /// Whether walks are loops, which are all even.
        #[cfg_attr(feature = "serde", serde(skip))]
        is_loop: bool,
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
    /// No bound rules such a walk out, but an exhaustive search does.
    #[non_exhaustive]
    Searched {
        /// The length asked for, if one was.
        steps: Option<u64>,
    },
    /// With a free end: there is no step to take.
    Isolated,
    /// The floor has no closed loop.
    NoLoop,
    /// No walk can visit all required cells: this one is cut off, or beyond a single cell that a
    /// walk would have to come back through.
    #[non_exhaustive]
    Stranded {
        /// A required cell.
        cell: Cell,
    },
    /// All the floor is required, but a walk with such ends cannot alternate between its colours.
    #[non_exhaustive]
    Unbalanced {
        /// The floor cells of the top left cell's colour, and of the other.
        colours: [u64; 2],
    },
    /// Cells of one colour compete for too few neighbours for all required cells to be visited.
    #[non_exhaustive]
    Crowded {
        /// The cells that compete, in reading order.
        crowded: Vec<Cell>,
    },
    /// The rules ask for more steps.
    #[non_exhaustive]
    Shortest {
        /// The length asked for, or the most that was allowed.
        steps: u64,
        /// No walk is shorter.
        least: u64,
    },
    /// Counting the cells that one walk can use, and their colours, leaves too few.
    #[non_exhaustive]
    Room {
        /// The length asked for.
        steps: u64,
        /// No walk is longer.
        most: u64,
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
            Self::Isolated => "isolated",
            Self::NoLoop => "no-loop",
            Self::Stranded { .. } => "stranded",
            Self::Unbalanced { .. } => "unbalanced",
            Self::Crowded { .. } => "crowded",
            Self::Shortest { .. } => "shortest",
            Self::Room { .. } => "room",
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
            Self::Parity { steps, is_loop: false } => {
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
            Self::Isolated => write!(f, "Walls leave no step to take."),
            Self::NoLoop => write!(f, "The floor has no closed loop."),
            Self::Stranded { cell } => write!(
                f,
                "The required cell in row {}, column {} is cut off, or in a dead end that a walk \
                 could not leave again, so no walk visits all that it must.",
                cell.row + 1,
                cell.col + 1
            ),
            Self::Unbalanced { colours: [first, second] } => write!(
                f,
                "A walk alternates chessboard colours, so with these ends it cannot cover {first} \
                 cells of one colour and {second} of the other."
            ),
            Self::Crowded { .. } => write!(
                f,
                "A walk enters and leaves a cell once, and here some cells compete for too few \
                 neighbours, so no walk visits all that it must."
            ),
            Self::Parity { steps, is_loop: true } => write!(
                f,
                "Each step changes chessboard colour, so every loop has an even length; {steps} \
                 is odd."
            ),
            Self::Shortest { steps, least } => write!(
                f,
                "Under these rules every walk has at least {}, more than {steps}.",
                Steps(least)
            ),
            Self::Room { steps, most } => write!(
                f,
                "Counting the cells that one walk can use, and their colours, shows that none has \
                 more than {}; {steps} is too many.",
                Steps(most)
            ),
            Self::Searched { steps: Some(steps) } => {
                write!(f, "Every way was searched, and no walk has exactly {}.", Steps(steps))
            }
            Self::Searched { steps: None } => {
                write!(f, "Searching the board part by part shows that no walk obeys the rules.")
            }
        }
    }
}

struct Steps(u64);

impl fmt::Display for Steps {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} step{}", self.0, if self.0 == 1 { "" } else { "s" })
    }
}
