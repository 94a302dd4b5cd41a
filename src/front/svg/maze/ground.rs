//! A board's cells, one unit each, shaded to show why there is no walk.

use std::fmt::Write;

use maud::{Markup, html};

use crate::front::Message;
use crate::front::ask::evidence::{Evidence, Shade};
use crate::front::messages::maze as say;
use crate::front::report::board::cells;
use crate::maze::{Board, Cell, Step};

const FLOOR: &str = "#f8fafc";
const GRID: &str = "#cbd5e1";
const WALL: &str = "#334155";
const CHESS: &str = "#a5c4f3";
/// Cells smaller than this many pixels get no lines between them.
const SMALLEST_FOR_GRID: f64 = 8.0;

fn colour(shade: Shade) -> &'static str {
    match shade {
        Shade::OutOfReach => "#fbcfcf",
        Shade::DeadEnd => "#fde68a",
        Shade::Crowded => "#fb923c",
        Shade::Stranded => "#ef4444",
    }
}

fn shades_in(evidence: &Evidence) -> impl Iterator<Item = Shade> {
    Shade::ALL.into_iter().filter(|&shade| evidence.shades.contains(&Some(shade)))
}

/// Each colour used, with what it means.
pub fn legend(board: &Board, evidence: &Evidence) -> Vec<(&'static str, Message)> {
    let dark = if board.start().is_some() { say::like_start() } else { say::like_corner() };
    let chess = evidence.is_chequered.then(|| [(CHESS, dark), (FLOOR, say::other_colour())]);
    let shades = shades_in(evidence).map(|shade| (colour(shade), shade.meaning()));
    chess.into_iter().flatten().chain(shades).collect()
}

pub fn draw(board: &Board, evidence: Option<&Evidence>, scale: f64) -> Markup {
    let (rows, cols, none) = (board.rows(), board.cols(), Evidence::default());
    let evidence = evidence.unwrap_or(&none);
    let shade_of = |cell: Cell| evidence.shades[cell.row * cols + cell.col];
    let offset = board.start().map_or(0, |start| (start.row + start.col) % 2);
    html! {
        rect width=(cols) height=(rows) fill=(FLOOR) {}
        @if evidence.is_chequered {
            pattern id={ "chess" (offset) } x=(offset) width="2" height="2"
                patternUnits="userSpaceOnUse" { path d="M0 0h1v2h1v-1h-2z" fill=(CHESS) {} }
            rect width=(cols) height=(rows) fill={ "url(#chess" (offset) ")" } {}
        }
        g fill="none" shape-rendering="crispEdges" {
            @for shade in shades_in(evidence) {
                path d=(runs(board, |cell| shade_of(cell) == Some(shade))) stroke=(colour(shade)) {}
            }
            @if scale >= SMALLEST_FOR_GRID {
                path stroke=(GRID) stroke-width=(1.0 / scale) d={
                    @for row in 1..rows { "M0 " (row) "h" (cols) }
                    @for col in 1..cols { "M" (col) " 0v" (rows) }
                } {}
            }
            path d=(runs(board, |cell| !board.is_open(cell))) stroke=(WALL) {}
            (thin_walls(board))
            rect width=(cols) height=(rows) stroke=(WALL) stroke-width=(1.5 / scale) {}
        }
    }
}

fn thin_walls(board: &Board) -> Markup {
    let lines = html! {
        @for cell in cells(board) {
            @if board.has_thin_wall(cell, Step::Left) { "M" (cell.col) " " (cell.row) "v1" }
            @if board.has_thin_wall(cell, Step::Up) { "M" (cell.col) " " (cell.row) "h1" }
        }
    };
    html! {
        @if !lines.0.is_empty() {
            path d=(lines) stroke=(WALL) stroke-width="0.14" stroke-linecap="square" {}
        }
    }
}

/// A path that covers the chosen cells when stroked one unit wide, in few bytes.
fn runs(board: &Board, is_chosen: impl Fn(Cell) -> bool) -> String {
    let mut path = String::new();
    for row in 0..board.rows() {
        let chosen: Vec<bool> = (0..board.cols()).map(|col| is_chosen(Cell { row, col })).collect();
        for (number, run) in chosen.chunk_by(|a, b| a == b).enumerate() {
            let _ = match (number, run[0]) {
                _ if run.len() == chosen.len() && !run[0] => Ok(()),
                (0, true) => write!(path, "M0 {row}.5h{}", run.len()),
                (0, false) => write!(path, "M{} {row}.5", run.len()),
                (_, true) => write!(path, "h{}", run.len()),
                (_, false) => write!(path, "m{} 0", run.len()),
            };
        }
    }
    path
}
