//! One board, with whatever lies on it.

use maud::{Markup, html};

use super::{ground, walk};
use crate::front::ask::evidence::Evidence;
use crate::front::messages::maze as say;
use crate::front::report::board::{cells, has_waypoints};
use crate::front::svg::card::Drawing;
use crate::front::svg::look::{BLUE, GREEN, INK, MUTED, PAPER, RED};
use crate::front::{Language, Message};
use crate::maze::{Board, Cell, Walk};

const SIDE: f64 = 840.0;
const LARGEST_CELL: f64 = 48.0;
/// Cells of this many pixels have room for the number of their step.
const SMALLEST_FOR_NUMBERS: f64 = 40.0;
/// The radius, in pixels, at which a marker can be found on any board.
const SMALLEST_MARKER: f64 = 9.0;
const LEGEND_LINE: f64 = 22.0;
const LEGEND_WIDTH: f64 = 440.0;
const REQUIRED: &str = "#facc15";
const HIGHLIGHT: &str = "#fb923c";

/// Start from [`Scene::new`], and set the fields that differ.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub board: &'a Board,
    pub walk: Option<&'a Walk>,
    /// A puzzle's numbered cells.
    pub numbers: &'a [(Cell, u64)],
    /// Steps to draw attention to, each as its two cells.
    pub highlight: &'a [(Cell, Cell)],
    pub evidence: Option<&'a Evidence>,
    pub is_animated: bool,
    /// The board is fitted into a square of this side, unless that makes its cells vanish.
    pub side: f64,
}

impl<'a> Scene<'a> {
    pub fn new(board: &'a Board) -> Self {
        Self {
            board,
            walk: None,
            numbers: &[],
            highlight: &[],
            evidence: None,
            is_animated: false,
            side: SIDE,
        }
    }

    /// The board above its legend.
    pub fn draw(&self, language: Language) -> Drawing {
        self.with_legend(self.board(), language)
    }

    /// The board alone.
    pub fn board(&self) -> Drawing {
        let (board, longer_side) = (self.board, self.board.rows().max(self.board.cols()) as f64);
        let least = (4.0 * self.side / longer_side).min(2.0);
        let scale = (self.side / longer_side).floor().clamp(least, LARGEST_CELL);
        let is_numbered = scale >= SMALLEST_FOR_NUMBERS && self.numbers.is_empty();
        let shapes = html! {
            g transform={ "scale(" (scale) ")" } {
                (ground::draw(board, self.evidence, scale))
                (self.underlay(scale))
                @if let Some(shown) = self.walk.or(self.shortest()) {
                    (walk::draw(shown, is_numbered, self.is_animated))
                }
                (self.markers(scale))
            }
        };
        Drawing { width: scale * board.cols() as f64, height: scale * board.rows() as f64, shapes }
    }

    /// `above`, and under it what this scene's colours mean.
    pub fn with_legend(&self, above: Drawing, language: Language) -> Drawing {
        let mut legend: Vec<(&str, Message)> =
            self.evidence.map_or(Vec::new(), |evidence| ground::legend(self.board, evidence));
        legend.extend(has_waypoints(self.board).then(|| (REQUIRED, say::required())));
        legend.extend(self.shortest().map(|_| (BLUE, say::a_shortest_walk())));
        if legend.is_empty() {
            return above;
        }
        let width = above.width.max(LEGEND_WIDTH);
        let shapes = html! {
            g transform={ "translate(" ((width - above.width) / 2.0) " 0)" } { (above.shapes) }
            @for (line, (colour, meaning)) in legend.iter().enumerate() {
                @let y = above.height + LEGEND_LINE * (line as f64 + 0.7);
                rect y=(y) width="14" height="14" rx="3" fill=(colour)
                    stroke=(MUTED) stroke-width="0.5" {}
                text x="22" y=(y + 12.0) fill=(INK) { (meaning.text(language)) }
            }
        };
        Drawing { width, height: above.height + LEGEND_LINE * (legend.len() as f64 + 0.4), shapes }
    }

    fn shortest(&self) -> Option<&Walk> {
        self.evidence?.shortest.as_ref()
    }

    /// What shows from under the walk. A line of no length is a dot.
    fn underlay(&self, scale: f64) -> Markup {
        html! {
            g fill="none" stroke-linecap="round" {
                @if has_waypoints(self.board) {
                    path stroke=(REQUIRED) stroke-width=((SMALLEST_MARKER / scale).max(0.78)) d={
                        @for cell in cells(self.board).filter(|&cell| self.board.is_required(cell)) {
                            "M" (cell.col) ".5 " (cell.row) ".5h0"
                        }
                    } {}
                }
                @if !self.highlight.is_empty() {
                    path stroke=(HIGHLIGHT) stroke-width="0.7" d={
                        @for (from, to) in self.highlight {
                            "M" (from.col) ".5 " (from.row) ".5L" (to.col) ".5 " (to.row) ".5"
                        }
                    } {}
                }
            }
        }
    }

    /// The ends, hollow where the walk chose them, and the numbers.
    fn markers(&self, scale: f64) -> Markup {
        let open = self
            .walk
            .or(self.shortest())
            .filter(|_| !self.board.is_loop() && self.numbers.is_empty());
        let ends = [
            (self.board.start(), open.map(|walk| walk.start), "S", GREEN),
            (self.board.door(), open.and_then(|walk| walk.cells().last()), "D", RED),
        ];
        html! {
            @for (fixed, chosen, letter, colour) in ends {
                @if let Some(cell) = fixed {
                    (marker(cell, letter, [colour, PAPER], scale))
                } @else if let Some(cell) = chosen {
                    (marker(cell, letter, [PAPER, colour], scale))
                }
            }
            @for (cell, number) in self.numbers {
                (marker(*cell, &number.to_string(), [INK, PAPER], scale))
            }
        }
    }
}

fn marker(cell: Cell, label: &str, [disc, ink]: [&str; 2], scale: f64) -> Markup {
    let radius = (0.36 * scale).max(SMALLEST_MARKER);
    let size = radius * (2.5 / label.len() as f64).min(1.15);
    html! {
        g transform={ "translate(" (cell.col) ".5 " (cell.row) ".5) scale(" (1.0 / scale) ")" } {
            circle r=(radius) fill=(disc) stroke=(ink) stroke-width="1.5" {}
            text y=(0.35 * size) text-anchor="middle" font-size=(size) font-weight="700" fill=(ink) {
                (label)
            }
        }
    }
}
