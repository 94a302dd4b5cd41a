//! Pictures of boards, walks, and the reasons that there are none.

mod chart;
mod ground;
mod scene;
mod walk;

pub use scene::Scene;

use super::card::Drawing;
use crate::front::ask::evidence::Evidence;
use crate::front::ask::maze::{Answer, Found};
use crate::front::messages::common::paragraph;
use crate::front::messages::maze as say;
use crate::front::report::{self, Wording};

/// Several walks are shown side by side, within about this width,
const GALLERY_WIDTH: f64 = 960.0;
/// in at most this many columns and rows,
const MOST_COLUMNS: usize = 4;
const MOST_ROWS: usize = 3;
/// as far as that leaves each cell this many pixels.
const SMALLEST_CELL: f64 = 8.0;

/// The whole SVG file.
pub fn answer(answer: &Answer, evidence: &Evidence, wording: Wording, is_animated: bool) -> String {
    let (mut words, language) = (report::maze::words(answer, wording), wording.language);
    let scene = Scene { is_animated, ..Scene::new(&answer.board) };
    let drawing = match (&answer.found, answer.walks()) {
        (Found::Lengths(lengths), _) => chart::lengths(lengths, language),
        (Found::ByLength(counts), _) => chart::counts(counts, language),
        (_, walks @ ([] | [_])) => {
            Scene { walk: walks.first(), evidence: Some(evidence), ..scene }.draw(language)
        }
        (_, walks) => {
            let longer_side = answer.board.rows().max(answer.board.cols()) as f64;
            let fitting = (GALLERY_WIDTH / SMALLEST_CELL / longer_side) as usize;
            let columns = fitting.clamp(1, MOST_COLUMNS).min(walks.len());
            let shown = walks.len().min(columns * columns.min(MOST_ROWS));
            if shown < walks.len() {
                words.details = paragraph([words.details, say::first_shown(shown)]);
            }
            let side = GALLERY_WIDTH / columns as f64;
            let panel = |walk| Scene { walk: Some(walk), side, ..scene }.board();
            let panels: Vec<_> = walks[..shown].iter().map(panel).collect();
            scene.with_legend(Drawing::gallery(&panels, columns), language)
        }
    };
    drawing.card(&words, language)
}
