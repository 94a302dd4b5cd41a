//! A board's cells, one unit each, shaded to show why there is no walk.

use std::fmt::Write;

use maud::{Markup, html};
use pourpath::maze::{self, Board, Cell, Reason, Terrain};

const FLOOR: &str = "#f8fafc";
const GRID: &str = "#cbd5e1";
const WALL: &str = "#334155";
const CHESS: &str = "#a5c4f3";
const OUT_OF_REACH: &str = "#fbcfcf";
const DEAD_END: &str = "#fde68a";
const CROWDED: &str = "#fb923c";
/// Cells smaller than this many pixels get no lines between them.
const SMALLEST_FOR_GRID: f64 = 8.0;

/// Each colour used, with what it means.
pub type Legend = Vec<(&'static str, &'static str)>;

pub fn draw(board: &Board, reason: Option<&Reason>, scale: f64) -> (Markup, Legend) {
    let (rows, cols) = (board.rows(), board.cols());
    let is_chess = matches!(reason, Some(Reason::Parity { .. } | Reason::Colours { .. }));
    let shades = reason.map_or(Vec::new(), |reason| shades(board, reason));
    let mut legend = if is_chess {
        vec![(CHESS, "the start's colour"), (FLOOR, "the other colour")]
    } else {
        Vec::new()
    };
    legend.extend(shades.iter().map(|(key, _)| *key));
    let offset = (board.start().row + board.start().col) % 2;
    let drawing = html! {
        rect width=(cols) height=(rows) fill=(FLOOR) {}
        @if is_chess {
            pattern id="chess" x=(offset) width="2" height="2" patternUnits="userSpaceOnUse" {
                path d="M0 0h1v2h1v-1h-2z" fill=(CHESS) {}
            }
            rect width=(cols) height=(rows) fill="url(#chess)" {}
        }
        g fill="none" shape-rendering="crispEdges" {
            @for ((colour, _), cells) in &shades { path d=(cells) stroke=(colour) {} }
            @if scale >= SMALLEST_FOR_GRID {
                path stroke=(GRID) stroke-width=(1.0 / scale) d={
                    @for row in 1..rows { "M0 " (row) "h" (cols) }
                    @for col in 1..cols { "M" (col) " 0v" (rows) }
                } {}
            }
            path d=(runs(board, |cell| !board.is_open(cell))) stroke=(WALL) {}
            rect width=(cols) height=(rows) stroke=(WALL) stroke-width=(1.5 / scale) {}
        }
    };
    (drawing, legend)
}

/// The groups of cells that bear on `reason`, each as its key in the legend and its path.
fn shades(board: &Board, reason: &Reason) -> Vec<((&'static str, &'static str), String)> {
    if matches!(reason, Reason::Parity { .. } | Reason::Distance { .. }) {
        return Vec::new();
    }
    let terrain = maze::terrain(board);
    let of_kind = |kind| runs(board, |cell| terrain[cell.row * board.cols() + cell.col] == kind);
    let mut shades =
        vec![((OUT_OF_REACH, "out of reach from the start"), of_kind(Terrain::OutOfReach))];
    if *reason != Reason::Unreachable {
        shades.push((
            (DEAD_END, "dead end: no walk can enter it and leave"),
            of_kind(Terrain::DeadEnd),
        ));
    }
    if let Reason::Bottleneck { crowded, .. } = reason {
        let cells = runs(board, |cell| crowded.binary_search(&cell).is_ok());
        shades.push(((CROWDED, "cells that compete for too few neighbours"), cells));
    }
    shades.retain(|(_, cells)| !cells.is_empty());
    shades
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
