//! Puzzles laid out for printing, as a web page that fits both A4 and Letter paper.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::card::{Drawing, FONTS};
use super::maze::Scene;
use super::puzzle::with_walk;
use crate::front::ask::puzzle::{Answer, KINDS};
use crate::front::messages::puzzle as say;
use crate::front::report::puzzle as report;
use crate::front::{Language, Message};
use crate::maze::puzzle::Kind;

const STYLE: &str = "\
@page { margin: 12mm }
body { max-width: 186mm; margin: 0 auto; font-size: 10.5pt }
h1 { margin: 0 0 1mm; font-size: 17pt }
p { margin: 0 0 3mm }
section + section { break-before: page }
div { text-align: center; font-size: 0; orphans: 1; widows: 1 }
figure { display: inline-block; margin: 0 3mm 6mm; vertical-align: top; break-inside: avoid }
figcaption { display: flex; justify-content: space-between; gap: 3mm; margin-bottom: 1mm; font-size: 10pt }
small { color: #666 }
svg { display: block; overflow: visible }
@media screen { body { padding: 0 4mm } section { margin: 8mm 0 } }";

/// In millimetres: the side of a cell to write in, and of one with a solution's line or number.
const CELL: f64 = 12.0;
const LINE_CELL: f64 = 6.5;
const NUMBER_CELL: f64 = 9.0;
/// The widths at which three, two or one fit across the page, and the height that fits under a title.
const WIDTHS: [f64; 3] = [55.0, 86.0, 179.0];
const HEIGHT: f64 = 215.0;
/// Cells may shrink to this share, if one more board then fits across.
const LEAST_SHARE: f64 = 0.7;
/// Boards are drawn with cells of this many pixels, and then scaled.
const DRAWN_CELL: f64 = 36.0;

/// The puzzles under their rules, and then from a new page their solutions.
pub fn booklet(answers: &[Answer], language: Language) -> String {
    let kinds = KINDS.into_iter().filter(|&kind| answers.iter().any(|it| it.puzzle.kind() == kind));
    let title = Message::join(kinds.clone().map(report::title), " · ");
    let page = html! {
        (DOCTYPE)
        html lang=(if language == Language::Chinese { "zh-Hans" } else { "en" }) {
            head {
                meta charset="utf-8";
                title { (title.text(language)) }
                style { (PreEscaped(STYLE)) (PreEscaped(format!("body {{ font-family: {FONTS} }}"))) }
            }
            body {
                section {
                    h1 { (title.text(language)) }
                    @for kind in kinds { p { (report::rule(kind).text(language)) } }
                    div { @for (number, answer) in (1..).zip(answers) { (blank(number, answer, language)) } }
                }
                section {
                    h1 { (say::solutions().text(language)) }
                    div { @for (number, answer) in (1..).zip(answers) { (solved(number, answer)) } }
                }
            }
        }
    };
    page.into_string()
}

fn blank(number: usize, answer: &Answer, language: Language) -> Markup {
    html! {
        figure {
            figcaption {
                span {
                    b { (number) } " "
                    @if let Some(level) = answer.level() { (report::level(level).text(language)) }
                }
                @if let Some(seed) = answer.seed { small { (say::seed(seed).text(language)) } }
            }
            (fitted(answer, &scene(answer).board(), CELL))
        }
    }
}

fn solved(number: usize, answer: &Answer) -> Markup {
    let cell = if answer.puzzle.kind() == Kind::Numbrix { NUMBER_CELL } else { LINE_CELL };
    html! {
        @for walk in answer.walks() {
            figure {
                figcaption { b { (number) } }
                (fitted(answer, &with_walk(scene(answer), answer, walk), cell))
            }
        }
    }
}

fn scene(answer: &Answer) -> Scene<'_> {
    let board = answer.puzzle.board();
    let side = DRAWN_CELL * board.rows().max(board.cols()) as f64;
    Scene { numbers: answer.puzzle.numbers(), side, ..Scene::new(board) }
}

fn fitted(answer: &Answer, drawing: &Drawing, cell: f64) -> Markup {
    let ample = cell * answer.puzzle.board().cols() as f64;
    let room = WIDTHS.into_iter().find(|&width| width >= LEAST_SHARE * ample).unwrap_or(WIDTHS[2]);
    let width = ample.min(room).min(HEIGHT * drawing.width / drawing.height);
    html! {
        svg width=(format!("{width:.1}mm")) viewBox={ "0 0 " (drawing.width) " " (drawing.height) } {
            (drawing.shapes)
        }
    }
}
