//! Pouring puzzles and their answers in words.

use crate::front::Message;
use crate::front::messages::common::{comma, list, moves};
use crate::front::messages::pour as say;
use crate::pour::{Cost, Exploration, Goal, Plan, Puzzle};

/// A list of amounts with more letters than this is too long for a heading.
const LONGEST_LIST: usize = 24;

/// The vessels and what else there is, as a sentence.
pub fn setting(puzzle: &Puzzle) -> Message {
    let vessels = say::vessels(puzzle.capacities().len(), list(puzzle.capacities()));
    match (puzzle.has_tap(), puzzle.has_drain()) {
        (true, true) => say::tap_and_drain(vessels),
        (true, false) => say::tap_only(vessels),
        (false, true) => say::drain_only(vessels),
        (false, false) => say::closed(vessels),
    }
}

/// The goal as a short order.
pub fn task(goal: &Goal) -> Message {
    match goal {
        Goal::Measure(amount) => say::measure(amount),
        Goal::Total(amount) => say::total(amount),
        Goal::Split(2) => say::halve(),
        Goal::Split(shares) => say::split(shares),
        Goal::Reach(state) => {
            let word = |want: &Option<u64>| want.map_or_else(say::any_amount, Message::verbatim);
            let words = Message::join(state.iter().map(word), comma());
            let is_short = words.to_string().len() <= LONGEST_LIST;
            if is_short { say::reach(words) } else { say::reach_amounts() }
        }
    }
}

/// What the plan costs, and whether that is the least.
pub fn summary(plan: &Plan, cost: Cost) -> Message {
    let (moves, volume) = (moves(plan.move_count()), plan.volume());
    match (cost, plan.is_optimal()) {
        _ if plan.move_count() == 0 => say::already_there(),
        (Cost::Volume, true) => say::least_volume(volume, moves),
        (Cost::Volume, false) => say::some_volume(volume, moves),
        (Cost::Moves, true) => say::fewest_moves(moves, volume),
        (Cost::Moves, false) => say::some_moves(moves, volume),
    }
}

/// What moves of these `amounts` cost, beside the `best` plan if that is proved best.
pub fn comparison(amounts: &[u128], best: Option<&Plan>, cost: Cost) -> Message {
    let (count, volume) = (amounts.len() as u64, amounts.iter().sum::<u128>());
    match (cost, best.filter(|plan| plan.is_optimal())) {
        (Cost::Moves, Some(best)) if best.move_count() < count => {
            say::more_than_fewest(moves(count), best.move_count())
        }
        (Cost::Volume, Some(best)) if best.volume() < volume => {
            say::more_than_least(volume, best.volume())
        }
        (Cost::Moves, Some(_)) => say::fewest_moves(moves(count), volume),
        (Cost::Volume, Some(_)) => say::least_volume(volume, moves(count)),
        (Cost::Moves, None) => say::some_moves(moves(count), volume),
        (Cost::Volume, None) => say::some_volume(volume, moves(count)),
    }
}

/// The least of the amounts that need the most moves, with those moves.
pub fn hardest(found: &Exploration) -> (u64, u64) {
    found.amounts().rev().max_by_key(|&(_, moves)| moves).unwrap_or_default()
}

/// What an exploration found, in sentences.
pub fn findings(found: &Exploration) -> Vec<Message> {
    let (states, depth) = (say::states(found.states()), moves(found.depth()));
    let amounts = say::amounts(found.amounts().len());
    if found.limit().is_some() {
        return vec![say::so_far(states, amounts, depth)];
    }
    let (amount, most) = hardest(found);
    let hardest = match found.amounts().filter(|&(_, moves)| moves == most).count() - 1 {
        0 => say::hardest(amount, moves(most)),
        others => say::hardest_tied(amount, moves(most), others),
    };
    vec![say::reachable(states, depth), say::measurable(amounts), hardest]
}
