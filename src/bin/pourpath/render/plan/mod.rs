//! Pouring puzzles and their answers in words.

mod table;

use std::fmt::Display;

use super::counted;
use pourpath::pour::{Cost, Exploration, Goal, Plan, Puzzle};

pub use table::{short_table, table};

/// Such as "8, 5 and 3".
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = words.pop().unwrap_or_default();
    if words.is_empty() { last } else { format!("{} and {last}", words.join(", ")) }
}

/// The vessels and what else there is, as a sentence.
pub fn setting(puzzle: &Puzzle) -> String {
    let vessels = if puzzle.capacities().len() == 1 { "A vessel" } else { "Vessels" };
    let plumbing = match (puzzle.has_tap(), puzzle.has_drain()) {
        (true, true) => "a tap and a drain",
        (true, false) => "a tap but no drain",
        (false, true) => "a drain but no tap",
        (false, false) => "no tap and no drain",
    };
    format!("{vessels} of {}, with {plumbing}.", list(puzzle.capacities()))
}

/// The goal as a short order.
pub fn task(goal: &Goal) -> String {
    match goal {
        Goal::Measure(amount) => format!("Measure {amount}"),
        Goal::Split(2) => "Split the water in halves".to_owned(),
        Goal::Split(shares) => format!("Split the water in {}", counted(*shares as u64, "share")),
        Goal::Reach(state) => {
            let word = |want: &Option<u64>| want.map_or("any".to_owned(), |x| x.to_string());
            let words = state.iter().map(word).collect::<Vec<_>>().join(", ");
            if words.len() <= 24 {
                format!("Reach {words}")
            } else {
                "Reach the amounts".to_owned()
            }
        }
        _ => "Reach the goal".to_owned(),
    }
}

/// What the plan costs, and whether that is the least.
pub fn summary(plan: &Plan, cost: Cost) -> String {
    let (moves, volume) = (counted(plan.move_count(), "move"), plan.volume());
    match (cost, plan.is_optimal()) {
        _ if plan.move_count() == 0 => "The start already meets the goal.".to_owned(),
        (Cost::Volume, true) => format!("A volume of {volume}, the least possible, in {moves}."),
        (Cost::Volume, false) => format!("A volume of {volume}, not proved the least, in {moves}."),
        (_, true) => format!("{moves}, the fewest possible, with a volume of {volume}."),
        (_, false) => format!("{moves}, not proved the fewest, with a volume of {volume}."),
    }
}

/// The least of the amounts that need the most moves, with those moves.
pub fn hardest(found: &Exploration) -> (u64, u64) {
    found.amounts().rev().max_by_key(|&(_, moves)| moves).unwrap_or_default()
}

/// What an exploration found, in sentences.
pub fn survey(found: &Exploration) -> Vec<String> {
    let (states, depth) = (counted(found.states(), "state"), counted(found.depth(), "move"));
    let amounts = counted(found.amounts().len() as u64, "amount");
    if found.limit().is_some() {
        return vec![format!("So far: {states} and {amounts}, within {depth}.")];
    }
    let (amount, most) = hardest(found);
    let ties = match found.amounts().filter(|&(_, moves)| moves == most).count() as u64 - 1 {
        0 => String::new(),
        others => format!(", tied with {}", counted(others, "other")),
    };
    vec![
        format!("{states} can be reached, the farthest in {depth}."),
        format!("{amounts} can be measured."),
        format!("The hardest is {amount}, in {}{ties}.", counted(most, "move")),
    ]
}
