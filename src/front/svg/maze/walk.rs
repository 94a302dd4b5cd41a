//! A walk as a line through its cells, whose colour shifts as it goes.

use std::fmt::Write;

use maud::{Markup, html};

use crate::front::svg::look::PAPER;
use crate::maze::{Cell, Step, Walk};

const FIRST_COLOUR: [f64; 3] = [37.0, 99.0, 235.0];
const LAST_COLOUR: [f64; 3] = [192.0, 38.0, 211.0];
/// The line is drawn in at most this many stretches, each of one colour.
const STRETCHES: usize = 48;
/// The share of the animation for which the finished walk stays in view.
const PAUSE: f64 = 0.2;

pub fn draw(walk: &Walk, is_numbered: bool, animate: bool) -> Markup {
    let steps = walk.steps();
    let stretch = steps.len().div_ceil(STRETCHES).max(1);
    let seconds = (steps.len() as f64 / 4.0).clamp(3.0, 20.0);
    let time = |step: usize| (1.0 - PAUSE) * step.min(steps.len()) as f64 / steps.len() as f64;
    let firsts = (0..).step_by(stretch).zip(walk.cells().step_by(stretch));
    // An end has a marker instead, but a loop has no ends.
    let numbered = steps.len() + usize::from(walk.cells().last() == Some(walk.start));
    html! {
        g fill="none" stroke-width=(if is_numbered { 0.2 } else { 0.42 })
            stroke-linecap="round" stroke-linejoin="round" {
            @for ((first, from), part) in firsts.zip(steps.chunks(stretch)) {
                @let length = part.len();
                path d=(line(from, part)) stroke=(colour(first, steps.len()))
                    stroke-dasharray=[animate.then(|| format!("{length} {}", length + 1))] {
                    @if animate {
                        // A little more than the length, or the round cap would show as a dot.
                        animate attributeName="stroke-dashoffset"
                            values={ (length) ".5;" (length) ".5;0;0" }
                            keyTimes=(format!("0;{:.4};{:.4};1", time(first), time(first + stretch)))
                            dur={ (seconds) "s" } repeatCount="indefinite" {}
                    }
                }
            }
        }
        @if is_numbered {
            @for (number, cell) in walk.cells().enumerate().take(numbered).skip(1) {
                g transform={ "translate(" (cell.col) ".5 " (cell.row) ".5) scale(0.02)" } {
                    circle r="13" fill=(colour(number, steps.len())) {}
                    text y="4.5" text-anchor="middle" font-size="12.5" fill=(PAPER) { (number) }
                    @if animate {
                        animate attributeName="opacity" values="0;1" calcMode="discrete"
                            keyTimes=(format!("0;{:.4}", time(number)))
                            dur={ (seconds) "s" } repeatCount="indefinite" {}
                    }
                }
            }
        }
    }
}

fn colour(step: usize, steps: usize) -> String {
    let share = step as f64 / steps as f64;
    let mix = |channel: usize| {
        (FIRST_COLOUR[channel] * (1.0 - share) + LAST_COLOUR[channel] * share) as u8
    };
    format!("#{:02x}{:02x}{:02x}", mix(0), mix(1), mix(2))
}

fn line(from: Cell, steps: &[Step]) -> String {
    let mut path = format!("M{}.5 {}.5", from.col, from.row);
    for run in steps.chunk_by(|a, b| a == b) {
        let command = match run[0] {
            Step::Up => "v-",
            Step::Right => "h",
            Step::Down => "v",
            Step::Left => "h-",
        };
        let _ = write!(path, "{command}{}", run.len());
    }
    path
}
