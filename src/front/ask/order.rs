//! An order for new puzzles.

use super::puzzle::{Answer, give_size};
use crate::front::messages::puzzle as say;
use crate::front::report::puzzle::level;
use crate::front::{Error, Result, require};
use crate::maze::Walk;
use crate::maze::puzzle::{Kind, Level, MakeError, Puzzle, Recipe, Solution};
use crate::{Limits, Verdict};

pub const MOST_PUZZLES: usize = 500;
/// After this many seeds in a row that repeat a puzzle of the set, the size is taken to have no more.
const MOST_REPEATS: u64 = 100;

pub struct Order {
    pub kind: Kind,
    pub rows: usize,
    pub cols: usize,
    /// Each has an equal share of the set, in turn. With none, puzzles are medium if they can be.
    pub levels: Vec<Level>,
    pub is_symmetric: bool,
    /// Of the first puzzle. The others have the seeds that follow it.
    pub seed: u64,
    pub count: usize,
}

impl Order {
    /// The puzzle that comes after those `made` so far, and is none of them.
    pub fn next(&self, made: &[Answer], limits: &Limits) -> Result<Answer> {
        require!(self.count >= self.levels.len(), say::count_for_levels(self.levels.len()));
        let first =
            made.last().and_then(|last| last.seed).map_or(self.seed, |it| it.wrapping_add(1));
        let level = self.levels.get(made.len() * self.levels.len() / self.count).copied();
        for seed in (0..MOST_REPEATS).map(|more| first.wrapping_add(more)) {
            let (puzzle, walk) = self.make(level, seed, limits)?;
            if made.iter().all(|earlier| earlier.puzzle != puzzle) {
                let reasoning = Some(Ok(puzzle.explain(limits)?));
                let verdict = Verdict::Yes(Solution { walk, other: Ok(None) });
                return Ok(Answer {
                    puzzle,
                    verdict,
                    reasoning,
                    shows_steps: false,
                    seed: Some(seed),
                });
            }
        }
        Err(say::too_few_puzzles(made.len()).into())
    }

    fn make(&self, asked: Option<Level>, seed: u64, limits: &Limits) -> Result<(Puzzle, Walk)> {
        let Self { kind, rows, cols, is_symmetric, .. } = *self;
        let recipe =
            Recipe { kind, rows, cols, is_symmetric, level: asked.unwrap_or(Level::Medium) };
        match Puzzle::make(recipe, seed, limits) {
            Ok(made) => Ok(made),
            Err(MakeError::Level) if asked.is_none() => self.make(Some(Level::Easy), seed, limits),
            Err(MakeError::Level) => Err(say::too_small(level(recipe.level), rows, cols).into()),
            Err(MakeError::Size) => Err(give_size().into()),
            Err(MakeError::Limit(limit)) => Err(Error::Limit(limit)),
        }
    }
}
