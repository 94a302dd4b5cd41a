//! Pictures of boards, walks, and the reasons that there are none.

mod chart;
mod ground;
mod trail;

use maud::{Markup, html};
use pourpath::Limits;
use pourpath::maze::{self, Board, Cell, Reason};

use super::{GREEN, INK, MUTED, PAPER, Picture, RED};
use crate::commands::maze::Answer;
use crate::render::Words;

const LARGEST_CELL: f64 = 48.0;
/// A board is fitted into a square of this side, unless that makes its cells vanish.
const SIDE: f64 = 840.0;
const LEGEND_LINE: f64 = 22.0;
const LEGEND_WIDTH: f64 = 440.0;

pub fn answer(board: &Board, answer: &Answer, words: &Words, animate: bool) -> Picture {
    match answer {
        Answer::Lengths(lengths) => chart::lengths(lengths, words),
        Answer::ByLength(counts) => chart::counts(counts, words),
        _ => on_board(board, answer, words, animate),
    }
}

fn on_board(board: &Board, answer: &Answer, words: &Words, animate: bool) -> Picture {
    let longer_side = board.rows().max(board.cols()) as f64;
    let scale =
        (SIDE / longer_side).floor().clamp((4.0 * SIDE / longer_side).min(2.0), LARGEST_CELL);
    let reason = if let Answer::No(reason) = answer { Some(reason) } else { None };
    let (ground, mut legend) = ground::draw(board, reason, scale);
    let shortest = match reason {
        Some(&Reason::Distance { least, .. }) => {
            maze::walk(board, least, &Limits::default()).witness()
        }
        _ => None,
    };
    legend.extend(shortest.iter().map(|_| (super::BLUE, "a shortest walk")));
    let (board_width, board_height) = (scale * board.cols() as f64, scale * board.rows() as f64);
    let width = if legend.is_empty() { board_width } else { board_width.max(LEGEND_WIDTH) };
    let drawing = html! {
        g transform={ "translate(" ((width - board_width) / 2.0) " 0) scale(" (scale) ")" } {
            (ground)
            @if let Some(walk) = answer.walk().or(shortest.as_ref()) {
                (trail::draw(board, walk, scale, animate))
            }
            (end(board.start(), "S", GREEN, scale))
            (end(board.door(), "D", RED, scale))
        }
        @for (line, (colour, meaning)) in legend.iter().enumerate() {
            @let y = board_height + LEGEND_LINE * (line as f64 + 0.7);
            rect y=(y) width="14" height="14" rx="3" fill=(colour)
                stroke=(MUTED) stroke-width="0.5" {}
            text x="22" y=(y + 12.0) fill=(INK) { (meaning) }
        }
    };
    let legend_height =
        if legend.is_empty() { 0.0 } else { LEGEND_LINE * (legend.len() as f64 + 0.4) };
    Picture::new(words, width, board_height + legend_height, drawing)
}

/// The start or the door, large enough to be found on any board.
fn end(cell: Cell, letter: &str, colour: &str, scale: f64) -> Markup {
    let radius = (0.36 * scale).max(9.0);
    html! {
        g transform={ "translate(" (cell.col) ".5 " (cell.row) ".5) scale(" (1.0 / scale) ")" } {
            circle r=(radius) fill=(colour) stroke=(PAPER) stroke-width="1.5" {}
            text y=(0.4 * radius) text-anchor="middle" font-size=(1.15 * radius)
                font-weight="700" fill=(PAPER) { (letter) }
        }
    }
}
