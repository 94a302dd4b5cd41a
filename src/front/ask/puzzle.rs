//! Solving and grading puzzles.

use std::collections::BTreeSet;

use crate::front::messages::puzzle as say;
use crate::front::read::Sheet;
use crate::front::{Message, Result};
use crate::maze::puzzle::{Explanation, Kind, Level, Puzzle, Reason, Solution};
use crate::maze::{Cell, Walk};
use crate::{Limit, Limits, Verdict};

pub const KINDS: [Kind; 4] = [Kind::Zip, Kind::Numbrix, Kind::Fill, Kind::Loop];
pub const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

/// Grading a larger puzzle can take far longer than solving it, so that is done only on request.
const MOST_GRADED_CELLS: usize = 2500;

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

pub fn level_name(level: Level) -> &'static str {
    ["easy", "medium", "hard"][level as usize]
}

pub fn level(text: &str) -> Result<Level, Message> {
    let is_it = |&level: &Level| text.trim().eq_ignore_ascii_case(level_name(level));
    LEVELS.into_iter().find(is_it).ok_or_else(say::give_level)
}

/// Rows and columns, such as `7x9`.
pub fn size(text: &str) -> Result<(usize, usize), Message> {
    let side = |text: &str| text.trim().parse().ok().filter(|it| Puzzle::MADE_SIDES.contains(it));
    let sides = text.split_once(['x', 'X', '×', '*']);
    sides.and_then(|(rows, cols)| side(rows).zip(side(cols))).ok_or_else(give_size)
}

pub(super) fn give_size() -> Message {
    say::give_size(Puzzle::MADE_SIDES.start(), Puzzle::MADE_SIDES.end())
}

pub fn read(kind: Kind, sheet: Sheet) -> Result<Puzzle, Message> {
    Ok(Puzzle::new(kind, sheet.board, sheet.numbers)?)
}

pub struct Answer {
    pub puzzle: Puzzle,
    pub verdict: Verdict<Solution, Reason>,
    /// How far reasoning gets, unless that was not tried.
    pub reasoning: Option<Result<Explanation, Limit>>,
    pub shows_steps: bool,
    /// What the puzzle was made from, unless it was given.
    pub seed: Option<u64>,
}

impl Answer {
    pub fn solve(puzzle: Puzzle, shows_steps: bool, limits: &Limits) -> Self {
        let verdict = puzzle.solve(limits);
        let is_small = puzzle.board().rows() * puzzle.board().cols() <= MOST_GRADED_CELLS;
        let reasoning = match &verdict {
            Verdict::Yes(_) if shows_steps => Some(puzzle.explain(limits)),
            Verdict::Yes(Solution { other: Ok(None), .. }) => {
                is_small.then(|| puzzle.explain(limits))
            }
            // Reasoning finishes only a puzzle that has one solution.
            Verdict::Yes(Solution { other: Ok(Some(_)), .. }) | Verdict::No(_) => {
                Some(Ok(Explanation::default()))
            }
            _ => None,
        };
        Self { puzzle, verdict, reasoning, shows_steps, seed: None }
    }

    pub fn explanation(&self) -> Option<&Explanation> {
        self.reasoning.as_ref()?.as_ref().ok()
    }

    pub fn level(&self) -> Option<Level> {
        self.explanation()?.level
    }

    /// The limit that left the answer, its uniqueness or its level open.
    pub fn limit(&self) -> Option<Limit> {
        match (&self.verdict, &self.reasoning) {
            (Verdict::Unknown(limit) | Verdict::Yes(Solution { other: Err(limit), .. }), _)
            | (_, Some(Err(limit))) => Some(*limit),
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
