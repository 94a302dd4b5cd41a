//! Replays moves from the rules alone. It shares no logic with the solvers.

use super::goal::Goal;
use super::plan::{Place, Plan};
use super::puzzle::Puzzle;

/// Why some moves are not a plan for the goal. Moves count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlanError {
    /// This move uses a vessel, tap or drain that the puzzle does not have.
    #[error("move {} uses {}, which this puzzle does not have", .0, name(*.1))]
    Missing(u64, Place),
    /// No water can flow this way: from a vessel to itself, out of the drain, into the tap, or
    /// from tap to drain.
    #[error("move {} pours from {} into {}, which is not a move", .0, name(*.1), name(*.2))]
    NotAMove(u64, Place, Place),
    /// This move's amount, or the levels after it, are not what the rules give.
    #[error("move {0} does not run until its source is empty or its target full")]
    WrongAmount(u64),
    /// The moves are legal, but end with these levels, which miss the goal.
    #[error("the moves end with the amounts {0:?}, which is not the goal")]
    MissesGoal(Vec<u64>),
    /// The plan's move count, volume or end is not that of its moves.
    #[error("the plan's totals are not those of its moves")]
    WrongTotals,
}

fn name(place: Place) -> String {
    match place {
        Place::Vessel(_) => format!("vessel {place}"),
        _ => format!("the {place}"),
    }
}

/// Checks every move of `plan`, its totals, and that it meets `goal`. This takes a step per move.
///
/// ```
/// use pourpath::Limits;
/// use pourpath::pour::{Cost, Goal, Puzzle, solve, verify};
///
/// let (puzzle, goal) = (Puzzle::closed(&[8, 5, 3])?, Goal::Split(2));
/// let plan = solve(&puzzle, &goal, Cost::Moves, &Limits::default()).witness().unwrap();
/// assert_eq!(verify(&puzzle, &goal, &plan), Ok(()));
/// assert!(verify(&puzzle, &Goal::Measure(7), &plan).is_err());
/// # Ok::<(), pourpath::pour::PuzzleError>(())
/// ```
///
/// # Errors
/// The first rule that the plan breaks.
pub fn verify(puzzle: &Puzzle, goal: &Goal, plan: &Plan) -> Result<(), PlanError> {
    let (mut levels, mut number, mut volume) = (puzzle.start().to_vec(), 0, 0);
    for claimed in plan.moves() {
        number += 1;
        let amount = replay(puzzle, &mut levels, number, claimed.from(), claimed.to())?;
        if amount != claimed.amount() || levels != claimed.after() {
            return Err(PlanError::WrongAmount(number));
        }
        volume += u128::from(amount);
    }
    if (number, volume, levels.as_slice()) != (plan.move_count(), plan.volume(), plan.end()) {
        return Err(PlanError::WrongTotals);
    }
    check_goal(puzzle, goal, levels)
}

/// Checks that moves from elsewhere, each a source and a target, are legal and end at `goal`.
/// A move that finds nothing to pour is legal, and changes nothing.
///
/// ```
/// use pourpath::pour::Place::{Tap, Vessel};
/// use pourpath::pour::{Goal, PlanError, Puzzle, verify_moves};
///
/// let (moves, goal) = ([(Tap, Vessel(1)), (Vessel(1), Vessel(0))], Goal::Measure(2));
/// assert_eq!(verify_moves(&Puzzle::open(&[3, 5])?, &goal, moves), Ok(()));
/// let no_tap = Puzzle::closed(&[3, 5])?;
/// assert_eq!(verify_moves(&no_tap, &goal, moves), Err(PlanError::Missing(1, Tap)));
/// # Ok::<(), pourpath::pour::PuzzleError>(())
/// ```
///
/// # Errors
/// The first rule that the moves break.
pub fn verify_moves(
    puzzle: &Puzzle,
    goal: &Goal,
    moves: impl IntoIterator<Item = (Place, Place)>,
) -> Result<(), PlanError> {
    let mut levels = puzzle.start().to_vec();
    for (number, (from, to)) in (1..).zip(moves) {
        replay(puzzle, &mut levels, number, from, to)?;
    }
    check_goal(puzzle, goal, levels)
}

fn replay(
    puzzle: &Puzzle,
    levels: &mut [u64],
    number: u64,
    from: Place,
    to: Place,
) -> Result<u64, PlanError> {
    let exists = |place: &Place| match *place {
        Place::Tap => puzzle.has_tap(),
        Place::Vessel(index) => index < levels.len(),
        Place::Drain => puzzle.has_drain(),
    };
    if let Some(missing) = [from, to].into_iter().find(|place| !exists(place)) {
        return Err(PlanError::Missing(number, missing));
    }
    let capacities = puzzle.capacities();
    match (from, to) {
        (Place::Tap, Place::Vessel(i)) => {
            Ok(capacities[i] - std::mem::replace(&mut levels[i], capacities[i]))
        }
        (Place::Vessel(i), Place::Drain) => Ok(std::mem::take(&mut levels[i])),
        (Place::Vessel(i), Place::Vessel(j)) if i != j => {
            let (before, together) = (levels[i], levels[i] + levels[j]);
            levels[i] = together.saturating_sub(capacities[j]);
            levels[j] = together - levels[i];
            Ok(before - levels[i])
        }
        _ => Err(PlanError::NotAMove(number, from, to)),
    }
}

fn check_goal(puzzle: &Puzzle, goal: &Goal, levels: Vec<u64>) -> Result<(), PlanError> {
    let met = match *goal {
        Goal::Measure(amount) => levels.contains(&amount),
        Goal::Total(amount) => levels.iter().sum::<u64>() == amount,
        Goal::Split(shares) => {
            let total: u64 = puzzle.start().iter().sum();
            let is_share = |level: &&u64| level.checked_mul(shares as u64) == Some(total);
            shares > 0 && levels.iter().filter(is_share).count() >= shares
        }
        Goal::Reach(ref state) => {
            let agrees = |(want, &level): (&Option<u64>, &u64)| want.unwrap_or(level) == level;
            state.len() == levels.len() && state.iter().zip(&levels).all(agrees)
        }
    };
    if met { Ok(()) } else { Err(PlanError::MissesGoal(levels)) }
}
