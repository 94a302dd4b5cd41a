//! Solving and making puzzles.

use std::collections::BTreeSet;

use crate::front::messages::puzzle as say;
use crate::front::read::Sheet;
use crate::front::{Message, Result};
use crate::maze::puzzle::{Kind, MakeError, Puzzle, Reason, Solution};
use crate::maze::{Cell, Walk};
use crate::{Limit, Limits, Verdict};

pub const KINDS: [Kind; 4] = [Kind::Zip, Kind::Numbrix, Kind::Fill, Kind::Loop];

/// What the command and JSON call a kind.
pub fn name(kind: Kind) -> &'static str {
    match kind {
        Kind::Zip => "zip",
        Kind::Numbrix => "numbrix",
        Kind::Fill => "fill",
        Kind::Loop => "loop",
    }
}

pub fn kind(text: &str) -> Result<Kind, Message> {
    KINDS.into_iter().find(|&kind| text.eq_ignore_ascii_case(name(kind))).ok_or_else(say::give_kind)
}

/// Rows and columns, such as `7x9`.
pub fn size(text: &str) -> Result<(usize, usize), Message> {
    let side = |text: &str| text.trim().parse().ok().filter(|it| Puzzle::MADE_SIDES.contains(it));
    let sides = text.split_once(['x', 'X', '×', '*']);
    sides.and_then(|(rows, cols)| side(rows).zip(side(cols))).ok_or_else(give_size)
}

fn give_size() -> Message {
    say::give_size(Puzzle::MADE_SIDES.start(), Puzzle::MADE_SIDES.end())
}

pub fn read(kind: Kind, sheet: Sheet) -> Result<Puzzle, Message> {
    Ok(Puzzle::new(kind, sheet.board, sheet.numbers)?)
}

pub struct Answer {
    pub puzzle: Puzzle,
    pub verdict: Verdict<Solution, Reason>,
    /// What the puzzle was made from, unless it was given.
    pub seed: Option<u64>,
}

impl Answer {
    pub fn solve(puzzle: Puzzle, limits: &Limits) -> Self {
        Self { verdict: puzzle.solve(limits), puzzle, seed: None }
    }

    pub fn make(kind: Kind, rows: usize, cols: usize, seed: u64, limits: &Limits) -> Result<Self> {
        match Puzzle::make(kind, rows, cols, seed, limits) {
            Ok((puzzle, walk)) => {
                let verdict = Verdict::Yes(Solution { walk, other: Ok(None) });
                Ok(Self { puzzle, verdict, seed: Some(seed) })
            }
            Err(MakeError::Size) => Err(give_size().into()),
            Err(MakeError::Limit(limit)) => Err(limit.into()),
        }
    }

    /// The limit that left the answer, or its uniqueness, open.
    pub fn limit(&self) -> Option<Limit> {
        match self.verdict {
            Verdict::Unknown(limit) | Verdict::Yes(Solution { other: Err(limit), .. }) => {
                Some(limit)
            }
            _ => None,
        }
    }

    /// The solutions found: two at most.
    pub fn walks(&self) -> Vec<&Walk> {
        match &self.verdict {
            Verdict::Yes(Solution { walk, other: Ok(Some(other)) }) => vec![walk, other],
            Verdict::Yes(Solution { walk, .. }) => vec![walk],
            _ => Vec::new(),
        }
    }

    /// The steps of one of the solutions that the other does not take.
    pub fn difference(&self, walk: &Walk) -> Vec<(Cell, Cell)> {
        let steps = |walk: &Walk| -> BTreeSet<_> {
            walk.cells().zip(walk.cells().skip(1)).map(|(a, b)| (a.min(b), a.max(b))).collect()
        };
        let other = self.walks().into_iter().find(|&other| other != walk);
        other.map_or(Vec::new(), |other| Vec::from_iter(&steps(walk) - &steps(other)))
    }

    /// The cells that the reason for a no speaks of.
    pub fn culprits(&self) -> Vec<Cell> {
        match &self.verdict {
            Verdict::No(Reason::CutOff(cell) | Reason::DeadEnd(cell)) => vec![*cell],
            Verdict::No(Reason::Crowded(cells)) => cells.clone(),
            _ => Vec::new(),
        }
    }
}
