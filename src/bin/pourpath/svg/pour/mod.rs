//! Pictures of pouring puzzles.

mod chart;
mod obstacle;
mod shelf;
mod story;

pub use chart::exploration;
pub use obstacle::{no, unknown};
pub use story::plan;

use pourpath::pour::{Goal, Puzzle};

use super::{LETTER, LINE, rounded};

/// For each vessel, the amount that the goal would have it hold, if any.
fn wanted(puzzle: &Puzzle, goal: &Goal) -> Vec<Option<f64>> {
    let each = |amount| vec![amount; puzzle.capacities().len()];
    match goal {
        Goal::Measure(amount) => each(Some(*amount as f64)),
        Goal::Split(shares) => {
            each(Some(puzzle.start().iter().sum::<u64>() as f64 / *shares as f64))
        }
        Goal::Reach(state) => state.iter().map(|want| want.map(|amount| amount as f64)).collect(),
        _ => each(None),
    }
}
