//! Solves a puzzle as a person does: by named techniques, the easiest first.
//!
//! Each technique concludes only what is true of every solution. So a puzzle that they finish has
//! just one, and the next deduction is a fair hint. Every deduction rests on marks that a player can
//! write down. The idea is that of Simon Tatham's puzzle collection.

mod deduction;
mod legs;
mod lines;
mod necks;
mod numbers;
mod places;
mod regions;

use std::iter::repeat;

pub use deduction::{Breach, Deduction, Level, Mark, Technique};

use super::graph::Graph;
use super::rules::{Kind, Puzzle};
use crate::maze::Cell;
use crate::{Limit, Limits};
use lines::Lines;
use numbers::Numbers;

/// What the graph, the marks and the deductions take for each cell.
const CELL_BYTES: u64 = 1000;

/// How far reasoning gets with a puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The deductions, each of which may rest on those before it.
    pub steps: Vec<Deduction>,
    /// The level of the hardest, or `None` if they do not solve the puzzle.
    pub level: Option<Level>,
}

impl Puzzle {
    /// Solves it by reasoning, as far as that goes. At the usual sizes this takes milliseconds.
    ///
    /// # Errors
    /// If a limit runs out.
    pub fn explain(&self, limits: &Limits) -> Result<Explanation, Limit> {
        self.explain_up_to(Level::Hard, limits)
    }

    /// The same, with no technique harder than `most`.
    pub(super) fn explain_up_to(&self, most: Level, limits: &Limits) -> Result<Explanation, Limit> {
        let Ok(graph) = Graph::new(self) else { return Ok(Explanation::default()) };
        let Ok(position) = Position::new(self, &graph) else { return Ok(Explanation::default()) };
        let mut reasoner = Reasoner::new(position, most, limits)?;
        let steps = reasoner.by_ref().collect::<Result<Vec<_>, _>>()?;
        let hardest = steps.iter().map(|step| step.technique.level()).fold(Level::Easy, Level::max);
        Ok(Explanation { steps, level: reasoner.position.is_solved().then_some(hardest) })
    }
}

/// A puzzle with some marks on it.
#[derive(Clone)]
pub enum Position<'a> {
    Lines(Lines<'a>),
    Numbers(Numbers<'a>),
}

impl<'a> Position<'a> {
    /// The puzzle with nothing but its clues.
    pub fn new(puzzle: &'a Puzzle, graph: &'a Graph) -> Result<Self, Breach> {
        match puzzle.kind() {
            Kind::Numbrix => Numbers::new(puzzle, graph).map(Self::Numbers),
            _ => Lines::new(puzzle, graph).map(Self::Lines),
        }
    }

    pub fn write(&mut self, mark: Mark) -> Result<(), Breach> {
        match self {
            Self::Lines(lines) => lines.write(mark),
            Self::Numbers(numbers) => numbers.write(mark),
        }
    }

    pub fn is_solved(&self) -> bool {
        match self {
            Self::Lines(lines) => lines.is_solved(),
            Self::Numbers(numbers) => numbers.is_solved(),
        }
    }

    /// A deduction that needs no trial, and is no harder than `most`.
    fn deduce(&mut self, most: Level) -> Result<Option<Deduction>, Breach> {
        match self {
            _ if self.is_solved() => Ok(None),
            Self::Lines(lines) => lines.deduce(most),
            Self::Numbers(numbers) => numbers.deduce(most),
        }
    }

    /// Pairs of marks of which one must be true. Each pair is listed both ways round.
    fn choices(&self) -> Vec<[Mark; 2]> {
        let pairs = match self {
            Self::Lines(lines) => lines.choices(),
            Self::Numbers(numbers) => numbers.choices(),
        };
        pairs.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]).collect()
    }

    /// The techniques that a trial may use, and how many deductions a person can keep in mind.
    fn trial_limits(&self) -> (Level, usize) {
        match self {
            Self::Lines(_) => (Level::Easy, 8),
            Self::Numbers(_) => (Level::Medium, 4),
        }
    }

    /// Follows `supposed` for `length` deductions, and adds what they conclude to `forced`.
    fn suppose(
        mut self,
        supposed: Mark,
        length: usize,
        forced: &mut Vec<Mark>,
    ) -> Result<(), Breach> {
        let (most, _) = self.trial_limits();
        self.write(supposed)?;
        for _ in 0..length {
            let Some(step) = self.deduce(most)? else { break };
            for mark in step.marks {
                forced.push(mark);
                self.write(mark)?;
            }
        }
        Ok(())
    }
}

/// The deductions from a position, until it is solved, stuck or found to have no solution.
pub struct Reasoner<'a> {
    position: Position<'a>,
    most: Level,
    limits: &'a Limits<'a>,
    /// Trials go on from the choice that served last, since those before it have just failed.
    last_choice: usize,
}

impl<'a> Reasoner<'a> {
    pub fn new(position: Position<'a>, most: Level, limits: &'a Limits) -> Result<Self, Limit> {
        limits.foresee(match &position {
            Position::Lines(lines) => CELL_BYTES * lines.graph.cells.len() as u64,
            Position::Numbers(numbers) => CELL_BYTES * numbers.len() as u64 + 2 * numbers.bytes(),
        })?;
        Ok(Self { position, most, limits, last_choice: 0 })
    }

    fn find(&mut self) -> Result<Option<Deduction>, Limit> {
        self.limits.poll()?;
        match self.position.deduce(self.most) {
            Ok(None) if self.most == Level::Hard && !self.position.is_solved() => self.trial(),
            found => Ok(found.unwrap_or_default()),
        }
    }

    /// Trials of half the length come first, since they are easier to follow.
    fn trial(&mut self) -> Result<Option<Deduction>, Limit> {
        let (choices, (_, longest)) = (self.position.choices(), self.position.trial_limits());
        let turns = (self.last_choice..).take(choices.len()).map(|turn| turn % choices.len());
        for (length, at) in
            [longest / 2, longest].into_iter().flat_map(|it| repeat(it).zip(turns.clone()))
        {
            self.limits.poll()?;
            let ([supposed, otherwise], mut forced) = (choices[at], Vec::new());
            if let Err(breach) = self.position.clone().suppose(supposed, length, &mut forced) {
                self.last_choice = at;
                let cells = cells_of([&supposed].into_iter().chain(&forced), breach);
                let technique = Technique::Trial { supposed, forced, breach };
                return Ok(Some(Deduction { technique, cells, marks: vec![otherwise] }));
            }
        }
        Ok(None)
    }
}

impl Iterator for Reasoner<'_> {
    type Item = Result<Deduction, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_sound = |step: &Deduction, position: &mut Position| {
            step.marks.iter().all(|&mark| position.write(mark).is_ok())
        };
        self.find().map(|step| step.filter(|it| is_sound(it, &mut self.position))).transpose()
    }
}

/// The cells of a trial's marks and of its breach, each once.
fn cells_of<'a>(marks: impl Iterator<Item = &'a Mark>, breach: Breach) -> Vec<Cell> {
    let mut cells: Vec<Cell> = marks.flat_map(Mark::cells).copied().collect();
    if let Breach::Branch(cell) | Breach::Stranded(cell) | Breach::NoNumber(cell) = breach {
        cells.push(cell);
    }
    cells.sort_unstable();
    cells.dedup();
    cells
}
