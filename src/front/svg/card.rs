//! The card on which every drawing lies, under its title and caption. It has a colour of its own,
//! so a picture reads the same on light and dark pages.

use maud::{Markup, html};

use super::look::{INK, MUTED, PAPER};
use crate::front::Language;
use crate::front::report::Words;
use crate::front::report::style::wrapping;

const MARGIN: f64 = 24.0;
const LEAST_WIDTH: f64 = 440.0;
const MOST_TITLE_LINES: usize = 3;
const MOST_CAPTION_LINES: usize = 8;
const TITLE_LINE: f64 = 25.0;
const CAPTION_LINE: f64 = 20.0;
/// Generous mean widths of a letter, by which lines are broken.
const TITLE_LETTER: f64 = 12.9;
const CAPTION_LETTER: f64 = 7.8;
const GALLERY_GAP: f64 = 24.0;
pub const FONTS: &str = "system-ui, 'Segoe UI', Helvetica, Arial, 'Microsoft YaHei', sans-serif";

/// Shapes, with their top left corner at the origin.
pub struct Drawing {
    pub width: f64,
    pub height: f64,
    pub shapes: Markup,
}

impl Drawing {
    /// `drawings` in rows of `columns`.
    pub fn gallery(drawings: &[Self], columns: usize) -> Self {
        let pitch =
            |side: fn(&Self) -> f64| drawings.iter().map(side).fold(0.0, f64::max) + GALLERY_GAP;
        let (across, down) = (pitch(|it| it.width), pitch(|it| it.height));
        let shapes = html! {
            @for (index, drawing) in drawings.iter().enumerate() {
                @let (x, y) = (across * (index % columns) as f64, down * (index / columns) as f64);
                g transform={ "translate(" (x) " " (y) ")" } { (drawing.shapes) }
            }
        };
        let width = across * columns.min(drawings.len()) as f64 - GALLERY_GAP;
        Self { width, height: down * drawings.len().div_ceil(columns) as f64 - GALLERY_GAP, shapes }
    }

    /// A whole SVG file.
    pub fn card(&self, words: &Words, language: Language) -> String {
        let (title, caption) = (words.title.text(language), words.details.text(language));
        let inner = self.width.max(LEAST_WIDTH);
        let titles = wrap(title, inner / TITLE_LETTER, MOST_TITLE_LINES);
        let lines = wrap(caption, inner / CAPTION_LETTER, MOST_CAPTION_LINES);
        let title_baseline = |line: usize| MARGIN + 16.0 + TITLE_LINE * line as f64;
        let baseline = |line: usize| title_baseline(titles.len()) + CAPTION_LINE * line as f64;
        let (left, top) = (MARGIN + (inner - self.width) / 2.0, baseline(lines.len()));
        let (width, height) = (inner + 2.0 * MARGIN, top + self.height + MARGIN);
        let card = html! {
            svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
                viewBox={ "0 0 " (width) " " (height) } role="img" font-size="14" fill=(INK)
                font-family=(FONTS) xml:lang=[(language == Language::Chinese).then_some("zh-CN")] {
                title { (title) }
                desc { (caption) }
                rect x="0.5" y="0.5" width=(width - 1.0) height=(height - 1.0) rx="12" fill=(PAPER)
                    stroke="#d1d5db" {}
                @for (number, line) in titles.iter().enumerate() {
                    text x=(MARGIN) y=(title_baseline(number)) font-size="19" font-weight="600" {
                        (line)
                    }
                }
                @for (number, line) in lines.iter().enumerate() {
                    text x=(MARGIN) y=(baseline(number)) fill=(MUTED) { (line) }
                }
                g transform={ "translate(" (left) " " (top) ")" } { (self.shapes) }
            }
        };
        card.into_string()
    }
}

/// Breaks `text` into lines of about `letters` letters, and cuts it short after `most` of them.
fn wrap(text: &str, letters: f64, most: usize) -> Vec<String> {
    let options = wrapping(letters as usize);
    let lines = textwrap::wrap(text, options).into_iter().filter(|line| !line.is_empty());
    let mut lines: Vec<String> = lines.map(String::from).collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
