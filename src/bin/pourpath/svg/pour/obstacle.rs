//! A goal that was not reached: where it lies in the vessels, beside what can be had.

use maud::{Markup, html};
use pourpath::pour::{Goal, Nearest, Puzzle, Reason};

use super::shelf::{Shelf, WATER};
use super::{LETTER, wanted};
use crate::render::plan as words;
use crate::svg::{GREEN, MUTED, Picture, RED};

/// More marks than this in a vessel would run together.
const MOST_MARKS: u64 = 40;
const DASHES: &str = "6 4";

pub fn no(puzzle: &Puzzle, goal: &Goal, reason: &Reason) -> Picture {
    let largest = puzzle.capacities().iter().copied().max().unwrap_or(0);
    let (mut levels, mut marks) = (("at the start", puzzle.start()), None);
    match reason {
        &Reason::Gcd { amount, divisor, .. } if largest / divisor > MOST_MARKS => {
            let below = amount - amount % divisor;
            marks = Some((format!("nearest multiples of {divisor}"), vec![below, below + divisor]));
        }
        &Reason::Gcd { divisor, .. } => {
            let multiples = (1..=largest / divisor).map(|times| times * divisor).collect();
            marks = Some((format!("multiples of {divisor}"), multiples));
        }
        Reason::Searched { nearest: Nearest::Amounts(amounts), .. } => {
            marks = Some((format!("can be had: {}", words::list(amounts)), amounts.clone()));
        }
        Reason::Searched { nearest: Nearest::State(state), .. } => {
            levels = ("in the nearest state", state);
        }
        _ => {}
    }
    let title = format!("{}: impossible", words::task(goal));
    Picture { title, ..draw(puzzle, goal, &reason.to_string(), levels, marks) }
}

pub fn unknown(puzzle: &Puzzle, goal: &Goal, why: &str) -> Picture {
    let title = format!("{}: unknown", words::task(goal));
    Picture { title, ..draw(puzzle, goal, why, ("at the start", puzzle.start()), None) }
}

/// The vessels with `levels`, the goal's amounts as dashes, and other `marks`, each with its name.
fn draw(
    puzzle: &Puzzle,
    goal: &Goal,
    why: &str,
    (when, levels): (&str, &[u64]),
    marks: Option<(String, Vec<u64>)>,
) -> Picture {
    let capacities = puzzle.capacities();
    let largest = capacities.iter().copied().max().unwrap_or(0).max(1) as f64;
    // An amount far too large is drawn above the vessels, but not to scale.
    let wanted: Vec<_> =
        wanted(puzzle, goal).iter().map(|x| x.map(|x| x.min(2.0 * largest))).collect();
    let top = wanted.iter().flatten().fold(0.0, |top, &amount| f64::max(top, amount));
    let glass = (560.0 / capacities.len() as f64).min(64.0).round();
    let shelf = Shelf::new(capacities, top, glass, 190.0);
    let (name, marks) = marks.unwrap_or_default();
    let legend_width = LETTER * name.len().max(28) as f64 + 30.0;
    let drawing = html! {
        g transform={ "translate(" (shelf.width() / 2.0 + 6.0) " -20)" } {
            (shelf.state(levels, |_| false))
            @for (vessel, &capacity) in capacities.iter().enumerate() {
                g stroke=(GREEN) stroke-width="1.5" {
                    @for &amount in marks.iter().filter(|&&amount| amount <= capacity) {
                        (shelf.mark(vessel, amount as f64, 0.0))
                    }
                }
                @if let Some(amount) = wanted[vessel] {
                    g stroke=(RED) stroke-width="2" stroke-dasharray=(DASHES) {
                        (shelf.mark(vessel, amount, 3.0))
                    }
                }
            }
        }
        g transform={ "translate(" (shelf.width() + 44.0) " 80)" } { (legend(when, &name)) }
    };
    Picture {
        title: String::new(),
        caption: format!("{} {why}", words::setting(puzzle)),
        width: (shelf.width() + 44.0 + legend_width).ceil(),
        height: shelf.height() - 20.0,
        drawing,
    }
}

fn legend(when: &str, marks: &str) -> Markup {
    let row = |number: u8| 25.0 * f64::from(number);
    html! {
        rect y="-11" width="22" height="12" fill=(WATER) {}
        text x="30" fill=(MUTED) { "water " (when) }
        path d={ "M0 " (row(1) - 5.0) "h22" } stroke=(RED) stroke-width="2"
            stroke-dasharray=(DASHES) {}
        text x="30" y=(row(1)) fill=(RED) { "wanted" }
        @if !marks.is_empty() {
            path d={ "M0 " (row(2) - 5.0) "h22" } stroke=(GREEN) stroke-width="1.5" {}
            text x="30" y=(row(2)) fill=(GREEN) { (marks) }
        }
    }
}
