//! Backs a no, or the cost of a best plan, with a [certificate](crate::proof).

use super::goal::{Cost, Goal};
use super::memory::Ledger;
use super::plan::Plan;
use super::puzzle::Puzzle;
use super::reason::Reason;
use super::search::visit_all;
use crate::proof::format::{self, Content, Layer, Proof, Quoted, VERSION};
use crate::proof::{Certificate, Claim, Uncertified};
use crate::{Limits, Verdict};

/// The least text that a layer takes besides its states.
const LAYER_TEXT: usize = 24;

/// The certificate for `verdict`, which is what [`solve`](super::solve) said to the same question.
///
/// A no that rests on an invariant has one at any size. Any other lists all the states that can be
/// reached, or that cost less than the plan, and they are searched for again within `limits`.
///
/// ```
/// use pourpath::pour::{Cost, Goal, Puzzle, certify, solve};
/// use pourpath::proof::Claim;
/// use pourpath::{Limits, Verdict};
///
/// let (puzzle, goal, limits) = (Puzzle::closed(&[8, 5, 3])?, Goal::Split(2), Limits::default());
/// let verdict = solve(&puzzle, &goal, Cost::Moves, &limits);
/// let certificate = certify(&puzzle, &goal, Cost::Moves, &verdict, &limits)?;
/// assert_eq!(certificate.verify(&limits), Verdict::Yes(Claim::Least(Some(7))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If `verdict` rules nothing out, or there are too many states.
pub fn certify(
    puzzle: &Puzzle,
    goal: &Goal,
    cost: Cost,
    verdict: &Verdict<Plan, Reason>,
    limits: &Limits,
) -> Result<Certificate, Uncertified> {
    let (least, proof) = match verdict {
        Verdict::Yes(plan) if plan.is_optimal() => {
            // Each move leaves a state in a layer of its own.
            if plan.move_count() > (Certificate::MAX_BYTES / LAYER_TEXT) as u64 {
                return Err(Uncertified::TooLarge);
            }
            let least = if cost == Cost::Moves { plan.move_count().into() } else { plan.volume() };
            (Some(least), layers(puzzle, cost, Some(least), limits)?)
        }
        Verdict::No(Reason::Searched { .. } | Reason::Cycles) => {
            (None, layers(puzzle, Cost::Moves, None, limits)?)
        }
        Verdict::No(_) => (None, Proof::Invariants),
        Verdict::Yes(_) | Verdict::Unknown(_) => return Err(Uncertified::NoClaim),
    };
    let (claim, puzzle) = (Claim::Least(least), Some(stated(puzzle, goal, cost)));
    Certificate::new(Content { format: VERSION, claim, board: None, puzzle, proof })
}

/// The states that cost less than `least`. If there is no `least`, costs do not matter, and all
/// reachable states are listed at cost 0.
fn layers(
    puzzle: &Puzzle,
    cost: Cost,
    least: Option<u128>,
    limits: &Limits,
) -> Result<Proof, Uncertified> {
    let (ledger, mut layers, mut text) = (Ledger::new(limits), Vec::<Layer>::new(), 0);
    let mut paid = ledger.open();
    visit_all(puzzle, cost, &ledger, &mut |levels, spent| {
        if least.is_some_and(|least| spent >= least) {
            return Ok(false);
        }
        let (before, cost) = (text, Quoted(least.map_or(0, |_| spent)));
        match layers.last_mut().filter(|layer| layer.cost == cost) {
            Some(layer) => layer.levels.extend(levels),
            None => {
                layers.push(Layer { cost, levels: levels.to_vec() });
                text += LAYER_TEXT;
            }
        }
        text +=
            levels.iter().map(|it| it.checked_ilog10().unwrap_or(0) as usize + 2).sum::<usize>();
        // The numbers are held twice while they are sorted, and the text thrice as it is written.
        paid.grow((2 * size_of_val(levels) + 3 * (text - before)) as u64)?;
        Ok(text <= Certificate::MAX_BYTES)
    })?;
    if text > Certificate::MAX_BYTES {
        return Err(Uncertified::TooLarge);
    }
    // The order within a layer comes from threads and hashes, and must not choose the text.
    for layer in &mut layers {
        let mut states: Vec<&[u64]> = layer.levels.chunks(puzzle.vessels()).collect();
        states.sort_unstable();
        layer.levels = states.concat();
    }
    Ok(Proof::Layers(layers))
}

fn stated(puzzle: &Puzzle, goal: &Goal, cost: Cost) -> format::Puzzle {
    let quoted = |amounts: &[u64]| amounts.iter().copied().map(Quoted).collect();
    format::Puzzle {
        capacities: quoted(puzzle.capacities()),
        start: quoted(puzzle.start()),
        tap: puzzle.has_tap(),
        drain: puzzle.has_drain(),
        goal: match *goal {
            Goal::Measure(amount) => format::Goal::Measure(Quoted(amount)),
            Goal::Total(amount) => format::Goal::Total(Quoted(amount)),
            Goal::Split(shares) => format::Goal::Split(Quoted(shares as u64)),
            Goal::Reach(ref state) => {
                format::Goal::Reach(state.iter().map(|want| want.map(Quoted)).collect())
            }
        },
        cost: match cost {
            Cost::Moves => format::Cost::Moves,
            Cost::Volume => format::Cost::Volume,
        },
    }
}
