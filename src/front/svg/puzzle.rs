//! A puzzle to print, and its answer.

use maud::html;

use super::card::Drawing;
use super::look::{INK, PAPER};
use super::maze::Scene;
use crate::Verdict;
use crate::front::ask::evidence::{Evidence, Shade};
use crate::front::ask::puzzle::Answer;
use crate::front::messages::puzzle as say;
use crate::front::report::board::cells;
use crate::front::report::{self, Wording, Words};
use crate::front::{Language, Message};
use crate::maze::Walk;
use crate::maze::puzzle::{Kind, Puzzle, Reason};

/// At most this many pixels, with the card's margins, fit between those of an A4 or Letter page.
const PRINTED_SIDE: f64 = 640.0;

/// The puzzle under its name and its rule, with nothing of the answer.
pub fn blank(puzzle: &Puzzle, seed: Option<u64>, language: Language) -> String {
    let details = report::puzzle::rule(puzzle.kind());
    scene(puzzle).board().card(&Words { title: name(puzzle, seed), details }, language)
}

/// The solution, two with their difference marked, or why there is none.
pub fn answer(answer: &Answer, wording: Wording, is_animated: bool) -> String {
    let mut words = report::puzzle::words(answer, wording);
    let panel = |walk| with_walk(Scene { is_animated, ..scene(&answer.puzzle) }, answer, walk);
    let drawing = match answer.walks()[..] {
        [] => Scene { evidence: Some(&evidence(answer)), ..scene(&answer.puzzle) }
            .draw(wording.language),
        [only] => panel(only),
        [first, .., second] => {
            words.details = say::differ_in_orange();
            Drawing::gallery(&[panel(first), panel(second)], 2)
        }
    };
    if answer.seed.is_some() {
        words.details = name(&answer.puzzle, answer.seed);
    }
    drawing.card(&words, wording.language)
}

/// The board of `scene` with one of the solutions, marked where it differs from the other.
pub(super) fn with_walk(scene: Scene, answer: &Answer, walk: &Walk) -> Drawing {
    let drawing = Scene { walk: Some(walk), highlight: &answer.difference(walk), ..scene }.board();
    match answer.puzzle.kind() {
        Kind::Numbrix => with_places(drawing, &answer.puzzle, walk),
        _ => drawing,
    }
}

fn scene(puzzle: &Puzzle) -> Scene<'_> {
    Scene { numbers: puzzle.numbers(), side: PRINTED_SIDE, ..Scene::new(puzzle.board()) }
}

fn name(puzzle: &Puzzle, seed: Option<u64>) -> Message {
    let (kind, board) = (report::puzzle::title(puzzle.kind()), puzzle.board());
    match seed {
        Some(seed) => say::seeded_sheet(kind, board.rows(), board.cols(), seed),
        None => say::sheet(kind, board.rows(), board.cols()),
    }
}

fn evidence(answer: &Answer) -> Evidence {
    let Verdict::No(reason) = &answer.verdict else { return Evidence::default() };
    let shade = match reason {
        Reason::Crowded(_) => Shade::Crowded,
        Reason::DeadEnd(_) => Shade::DeadEnd,
        _ => Shade::OutOfReach,
    };
    let culprits = answer.culprits();
    let shades = cells(answer.puzzle.board())
        .map(|cell| culprits.binary_search(&cell).ok().and(Some(shade)));
    let is_chequered = matches!(reason, Reason::Colours(_) | Reason::Parity(_));
    Evidence { shades: shades.collect(), is_chequered, ..Evidence::default() }
}

/// Writes in the numbers that a player of Numbrix has to find.
fn with_places(board: Drawing, puzzle: &Puzzle, walk: &Walk) -> Drawing {
    let is_given = |place| puzzle.numbers().binary_search_by_key(&place, |clue| clue.1).is_ok();
    let shapes = html! {
        (board.shapes)
        g transform={ "scale(" (board.width / puzzle.board().cols() as f64) ")" } {
            @for (place, cell) in (1..).zip(walk.cells()).filter(|&(place, _)| !is_given(place)) {
                g transform={ "translate(" (cell.col) ".5 " (cell.row) ".5) scale(0.02)" } {
                    circle r="16" fill=(PAPER) stroke=(INK) {}
                    text y="5.5" text-anchor="middle" font-size="15" fill=(INK) { (place) }
                }
            }
        }
    };
    Drawing { shapes, ..board }
}
