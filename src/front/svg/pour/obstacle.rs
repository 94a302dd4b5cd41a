//! A goal that was not reached: where it lies in the vessels, beside what can be had.

use maud::{Markup, html};

use super::shelf::{Shelf, WATER};
use crate::front::messages::common::{list, paragraph};
use crate::front::messages::pour as say;
use crate::front::report::{Words, plan as words};
use crate::front::svg::card::Drawing;
use crate::front::svg::look::{GREEN, LETTER, MUTED, RED, text_width};
use crate::front::{Language, Message};
use crate::pour::{Goal, Nearest, Puzzle, Reason};

/// More marks than this in a vessel would run together.
const MOST_MARKS: u64 = 40;
const DASHES: &str = "6 4";

pub fn no(puzzle: &Puzzle, goal: &Goal, reason: &Reason, language: Language) -> String {
    let largest = puzzle.capacities().iter().copied().max().unwrap_or(0);
    let (mut levels, mut marks) = ((say::water_at_start(), puzzle.start()), None);
    match reason {
        // A total is no level in any vessel.
        _ if matches!(goal, Goal::Total(_)) => {}
        &Reason::Gcd { amount, divisor, .. } if largest / divisor > MOST_MARKS => {
            let below = amount - amount % divisor;
            marks = Some((say::nearest_multiples(divisor), vec![below, below + divisor]));
        }
        &Reason::Gcd { divisor, .. } => {
            let multiples = (1..=largest / divisor).map(|times| times * divisor).collect();
            marks = Some((say::multiples(divisor), multiples));
        }
        Reason::Searched { nearest: Nearest::Amounts(amounts), .. } => {
            marks = Some((say::can_be_had(list(amounts)), amounts.clone()));
        }
        Reason::Searched { nearest: Nearest::State(state), .. } => {
            levels = (say::water_in_nearest(), state);
        }
        _ => {}
    }
    let details = paragraph([words::setting(puzzle), reason.into()]);
    let words = Words { title: say::impossible(words::task(goal)), details };
    draw(puzzle, goal, levels, marks, language).card(&words, language)
}

pub fn unknown(puzzle: &Puzzle, goal: &Goal, why: Message, language: Language) -> String {
    let details = paragraph([words::setting(puzzle), why]);
    let words = Words { title: say::undecided(words::task(goal)), details };
    draw(puzzle, goal, (say::water_at_start(), puzzle.start()), None, language)
        .card(&words, language)
}

/// For each vessel, the amount that the goal would have it hold, if any.
fn wanted(puzzle: &Puzzle, goal: &Goal) -> Vec<Option<f64>> {
    let each = |amount| vec![Some(amount); puzzle.capacities().len()];
    match goal {
        Goal::Measure(amount) => each(*amount as f64),
        Goal::Total(_) => vec![None; puzzle.capacities().len()],
        Goal::Split(shares) => each(puzzle.start().iter().sum::<u64>() as f64 / *shares as f64),
        Goal::Reach(state) => state.iter().map(|want| want.map(|amount| amount as f64)).collect(),
    }
}

/// The vessels with `levels`, the goal's amounts as dashes, and other `marks`, each with its name.
fn draw(
    puzzle: &Puzzle,
    goal: &Goal,
    (water, levels): (Message, &[u64]),
    marks: Option<(Message, Vec<u64>)>,
    language: Language,
) -> Drawing {
    let capacities = puzzle.capacities();
    let largest = capacities.iter().copied().max().unwrap_or(0).max(1) as f64;
    // An amount far too large is drawn above the vessels, but not to scale.
    let wanted: Vec<_> =
        wanted(puzzle, goal).iter().map(|x| x.map(|x| x.min(2.0 * largest))).collect();
    let top = wanted.iter().flatten().fold(0.0, |top, &amount| f64::max(top, amount));
    let glass = (560.0 / capacities.len() as f64).min(64.0).round();
    let shelf = Shelf::new(capacities, top, glass, 190.0);
    let (name, marks) = marks.unwrap_or_default();
    let legend_width = text_width(name.text(language)).max(28.0 * LETTER) + 30.0;
    let aim = if wanted.iter().any(Option::is_some) { say::wanted() } else { Message::default() };
    let shapes = html! {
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
        g transform={ "translate(" (shelf.width() + 44.0) " 80)" } {
            (legend([&water, &aim, &name].map(|it| it.text(language))))
        }
    };
    Drawing {
        width: (shelf.width() + 44.0 + legend_width).ceil(),
        height: shelf.height() - 20.0,
        shapes,
    }
}

fn legend([water, wanted, marks]: [&str; 3]) -> Markup {
    let row = |number: u8| 25.0 * f64::from(number);
    html! {
        rect y="-11" width="22" height="12" fill=(WATER) {}
        text x="30" fill=(MUTED) { (water) }
        @if !wanted.is_empty() {
            path d={ "M0 " (row(1) - 5.0) "h22" } stroke=(RED) stroke-width="2"
                stroke-dasharray=(DASHES) {}
            text x="30" y=(row(1)) fill=(RED) { (wanted) }
        }
        @if !marks.is_empty() {
            path d={ "M0 " (row(2) - 5.0) "h22" } stroke=(GREEN) stroke-width="1.5" {}
            text x="30" y=(row(2)) fill=(GREEN) { (marks) }
        }
    }
}
