//! Pictures of pouring puzzles.

mod chart;
mod obstacle;
mod shelf;
mod story;

pub use chart::exploration;
pub use obstacle::{no, unknown};
pub use story::plan;

use pourpath::pour::{Goal, Puzzle};

/// A generous width of a digit or letter at the card's font size.
const LETTER: f64 = 8.6;
const LINE: f64 = 18.0;

/// Coordinates need no more than a tenth of a pixel.
fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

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
