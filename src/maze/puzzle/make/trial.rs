//! Tries a draft, within an amount of work that is the same on every machine.

use crate::maze::Walk;
use crate::maze::puzzle::rules::Puzzle;
use crate::maze::puzzle::solver::Solver;
use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits};

/// The work that one trial may take. More makes harder puzzles with fewer clues, more slowly.
const MOST_WORK: u64 = 400_000;

pub enum Trial {
    Unique(Walk),
    Ambiguous([Walk; 2]),
    /// It has no solution, or is too hard to tell.
    Failed,
}

/// Solves `draft`, of which one solution may be `known`.
pub fn trial(draft: &Puzzle, known: Option<&Walk>, limits: &Limits) -> Result<Trial, Limit> {
    limits.poll()?;
    let Ok(mut solver) = Solver::new(draft, limits)? else { return Ok(Trial::Failed) };
    let mut found: Vec<Walk> = known.into_iter().cloned().collect();
    found.iter().for_each(|known| solver.rule_out(known));
    while found.len() < 2 {
        match solver.next_within(MOST_WORK, limits) {
            Ok(Some(walk)) => found.push(walk),
            Ok(None) => return Ok(found.pop().map_or(Trial::Failed, Trial::Unique)),
            Err(Halt::OutOfWork) => break,
            Err(Halt::Limit(limit)) => return Err(limit),
        }
    }
    Ok(found.try_into().map_or(Trial::Failed, Trial::Ambiguous))
}
