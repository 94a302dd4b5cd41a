//! Chooses the cheapest method that can answer a question.

use super::goal::{Cost, Target};
use super::plan::{Outcome, Plan};
use super::puzzle::Puzzle;
use super::reason::Reason;
use super::search::{most_states, search};
use super::two::Pair;
use super::{many, refute};
use crate::{Limit, Limits};

/// This many states take about a millisecond, so they are searched just to give a better reason.
const FEW_STATES: u64 = 1 << 14;
/// This many states take some seconds, so they are searched to improve a plan that is not proved
/// best.
const MANY_STATES: u64 = 1 << 27;
/// A larger puzzle is worth a whole search if its plan has no more moves than this.
const FEW_MOVES: u64 = 12;
/// Any other puzzle gets a *glance*: a search in this much memory, in case a far shorter plan
/// exists.
const GLANCE_BYTES: u64 = 32 << 20;

/// Answers for a target that the start does not meet.
pub(super) fn best(puzzle: &Puzzle, target: &Target, cost: Cost, limits: &Limits) -> Outcome {
    if let Some(reason) = refute::refute(puzzle, target) {
        return Ok(Err(reason));
    }
    let has_at_most = |states| most_states(puzzle).is_some_and(|most| most <= states);
    if let Some(pair) = Pair::of(puzzle) {
        return match pair.solve(target, cost) {
            None if has_at_most(FEW_STATES) => {
                search(puzzle, target, cost, limits).or(Ok(Err(Reason::Cycles)))
            }
            plan => Ok(plan.ok_or(Reason::Cycles)),
        };
    }
    match by_combination(puzzle, target, cost, limits) {
        Some(plan) if plan.is_optimal() => Ok(Ok(plan)),
        Some(plan) => {
            let is_promising = has_at_most(MANY_STATES) || plan.move_count() <= FEW_MOVES;
            let is_glance = !is_promising && limits.memory() >= GLANCE_BYTES;
            let limits = if is_glance { limits.memory_bytes(GLANCE_BYTES) } else { *limits };
            search(puzzle, target, cost, &limits).or_else(|limit| {
                // If a glance runs out of its own memory, the caller's limit is not to blame, so
                // none is reported.
                let is_callers = !is_glance || limit == Limit::Stopped;
                Ok(Ok(plan.cut_short_by(is_callers.then_some(limit))))
            })
        }
        None => search(puzzle, target, cost, limits),
    }
}

fn by_combination(puzzle: &Puzzle, target: &Target, cost: Cost, limits: &Limits) -> Option<Plan> {
    match *target {
        Target::Held { amount, vessels: 1 } if puzzle.has_tap() && puzzle.has_drain() => {
            many::measure(puzzle, amount, cost, limits)
        }
        _ => None,
    }
}
