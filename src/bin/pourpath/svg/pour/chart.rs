//! The fewest moves for each amount, as a bar chart.

use pourpath::pour::{Exploration, Puzzle};

use super::shelf::WATER;
use crate::render::{Words, plan as words};
use crate::svg::chart::{Bar, Chart, MOST_BARS, ticks};
use crate::svg::{BLUE, Picture};

pub fn exploration(puzzle: &Puzzle, found: &Exploration) -> Picture {
    let largest = found.amounts().next_back().unwrap_or_default().0;
    let stride = largest / MOST_BARS + 1;
    let mut hardest = vec![None; (largest / stride + 1) as usize];
    for (amount, moves) in found.amounts() {
        let bar = &mut hardest[(amount / stride) as usize];
        *bar = Some(moves).max(*bar);
    }
    let highest = hardest.iter().flatten().copied().max().unwrap_or(0);
    let height = |moves: u64| moves as f64 / highest.max(1) as f64;
    let bar = |moves| {
        let colour = if moves == highest { BLUE } else { WATER };
        Bar { height: height(moves), colour, note: moves.to_string() }
    };
    let chart = Chart {
        bars: hardest.iter().map(|moves| moves.map(bar)).collect(),
        gap_means: found.limit().is_none().then_some("cannot be measured"),
        span: -0.5..=(hardest.len() as u64 * stride) as f64 - 0.5,
        x_label: match stride {
            1 => "amount".to_owned(),
            _ => format!("amount (a bar is the hardest of {stride})"),
        },
        y_label: "fewest moves",
        levels: ticks(0..=highest, 6).map(|moves| (height(moves), moves.to_string())).collect(),
        height: 240.0,
    };
    let unfinished = if found.limit().is_some() { " (unfinished)" } else { "" };
    let title = format!("The fewest moves for each amount{unfinished}");
    let details = format!("{} {}", words::setting(puzzle), words::survey(found).join(" "));
    chart.picture(&Words { title, details }, |most| ticks(0..=largest, most).collect())
}
