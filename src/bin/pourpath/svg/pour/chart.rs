//! The fewest moves for each amount, as a bar chart.

use maud::{Markup, html};
use pourpath::pour::{Exploration, Puzzle};

use super::shelf::WATER;
use super::{LETTER, LINE, rounded};
use crate::render::plan as words;
use crate::svg::{BLUE, INK, MUTED, Picture, RED};

const WIDTH: f64 = 760.0;
const HEIGHT: f64 = 240.0;
const TOP: f64 = 2.0 * LINE;
const MOST_BARS: u64 = 190;
/// Bars this few have their moves written on them.
const FEW_BARS: usize = 32;

/// The most moves for each run of `stride` amounts, where any of them can be measured.
struct Bars {
    moves: Vec<Option<u64>>,
    stride: u64,
    highest: u64,
    is_complete: bool,
}

impl Bars {
    fn of(found: &Exploration) -> Self {
        let largest = found.amounts().next_back().unwrap_or_default().0;
        let stride = largest / MOST_BARS + 1;
        let mut moves = vec![None; (largest / stride + 1) as usize];
        for (amount, fewest) in found.amounts() {
            let bar = &mut moves[(amount / stride) as usize];
            *bar = Some(fewest).max(*bar);
        }
        let highest = moves.iter().flatten().copied().max().unwrap_or(0);
        Self { moves, stride, highest, is_complete: found.limit().is_none() }
    }

    /// Whether amounts that cannot be measured are crossed out, which needs room and certainty.
    fn has_crosses(&self) -> bool {
        self.is_complete && self.moves.len() <= 2 * FEW_BARS && self.moves.contains(&None)
    }

    fn pitch(&self) -> f64 {
        WIDTH / self.moves.len() as f64
    }

    fn y(&self, moves: u64) -> f64 {
        rounded(TOP + HEIGHT * (1.0 - moves as f64 / self.highest.max(1) as f64))
    }

    fn draw(&self) -> Markup {
        let (width, has_crosses) = (rounded((self.pitch() * 0.8).min(56.0)), self.has_crosses());
        html! {
            @for (index, &bar) in self.moves.iter().enumerate() {
                @let x = rounded(self.pitch() * (index as f64 + 0.5));
                @if let Some(moves) = bar {
                    @let top = self.y(moves).min(self.y(0) - 2.0);
                    rect x=(rounded(x - width / 2.0)) y=(top) width=(width)
                        height=(rounded(self.y(0) - top))
                        fill=(if moves == self.highest { BLUE } else { WATER }) {}
                    @if self.moves.len() <= FEW_BARS {
                        text x=(x) y=(top - 5.0) text-anchor="middle" font-size="12" { (moves) }
                    }
                } @else if has_crosses {
                    text x=(x) y=(self.y(0) - 5.0) text-anchor="middle" fill=(RED) { "×" }
                }
            }
        }
    }

    fn axes(&self, label: &str) -> Markup {
        let largest = self.moves.len() as u64 * self.stride - 1;
        let fitting = WIDTH / (LETTER * largest.to_string().len() as f64 + 10.0);
        let most = if self.moves.len() <= FEW_BARS { fitting } else { fitting.min(12.0) };
        html! {
            g fill=(MUTED) font-size="12" {
                text y="8" { "fewest moves" }
                @for moves in ticks(self.highest, 6) {
                    path d={ "M0 " (self.y(moves)) "h" (WIDTH) }
                        stroke=(if moves == 0 { INK } else { "#e5e7eb" }) {}
                    text x="-8" y=(self.y(moves) + 4.0) text-anchor="end" { (moves) }
                }
                @for amount in ticks(largest, most as u64) {
                    text x=(rounded(self.pitch() * (amount as f64 + 0.5) / self.stride as f64))
                        y=(self.y(0) + LINE) text-anchor="middle" { (amount) }
                }
                text x=(WIDTH / 2.0) y=(self.y(0) + 2.0 * LINE + 4.0) text-anchor="middle" { (label) }
            }
        }
    }
}

/// At most about `most` round numbers from 0 to `largest`.
fn ticks(largest: u64, most: u64) -> impl Iterator<Item = u64> {
    let mut strides = (0..=18).flat_map(|power| [1, 2, 5].map(|digit| digit * 10u64.pow(power)));
    let stride = strides.find(|stride| largest / stride < most).unwrap_or(u64::MAX);
    (0..=largest / stride).map(move |tick| tick * stride)
}

pub fn exploration(puzzle: &Puzzle, found: &Exploration) -> Picture {
    let bars = Bars::of(found);
    let label = match bars.stride {
        1 if bars.has_crosses() => "amount (× cannot be measured)".to_owned(),
        1 => "amount".to_owned(),
        stride => format!("amount (a bar is the hardest of {stride})"),
    };
    let left = (LETTER * bars.highest.to_string().len() as f64).ceil() + 8.0;
    // The last amount may be written at the very end of the axis.
    let right = (LETTER * (bars.stride * MOST_BARS).to_string().len() as f64 / 2.0).ceil();
    let unfinished = if bars.is_complete { "" } else { " (unfinished)" };
    Picture {
        title: format!("The fewest moves for each amount{unfinished}"),
        caption: format!("{} {}", words::setting(puzzle), words::survey(found).join(" ")),
        width: left + WIDTH + right,
        height: TOP + HEIGHT + 2.0 * LINE + 4.0,
        drawing: html! {
            g transform={ "translate(" (left) " 0)" } { (bars.axes(&label)) (bars.draw()) }
        },
    }
}
