//! Self-contained pictures of finished answers.
//!
//! Each lies on a card of its own colour, so it reads the same on light and dark pages.

mod chart;
pub mod maze;
pub mod pour;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use maud::{Markup, html};

use crate::render::Words;

pub const INK: &str = "#1f2937";
pub const MUTED: &str = "#6b7280";
pub const PAPER: &str = "#ffffff";
pub const BLUE: &str = "#2563eb";
pub const GREEN: &str = "#15803d";
pub const RED: &str = "#dc2626";

/// A generous width of a digit or letter at the card's font size.
const LETTER: f64 = 8.6;
const LINE: f64 = 18.0;

const MARGIN: f64 = 24.0;
const MOST_TITLE_LINES: usize = 3;
const MOST_CAPTION_LINES: usize = 8;
const TITLE_LINE_HEIGHT: f64 = 25.0;
const LEAST_WIDTH: f64 = 440.0;
const LINE_HEIGHT: f64 = 20.0;
/// A generous mean width of a letter in the caption, by which its lines are broken.
const LETTER_WIDTH: f64 = 7.8;

#[derive(clap::Args)]
#[command(next_help_heading = "Picture")]
pub struct Output {
    /// Also draw the answer in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Make the picture play the walk or the pours
    #[arg(long, requires = "svg")]
    pub animate: bool,
    /// Replace the SVG file if it exists
    #[arg(long, requires = "svg")]
    force: bool,
}

/// A drawing with its top left corner at the origin, and the words that go above it.
pub struct Picture {
    pub title: String,
    pub caption: String,
    pub width: f64,
    pub height: f64,
    pub drawing: Markup,
}

impl Picture {
    pub fn new(words: &Words, width: f64, height: f64, drawing: Markup) -> Self {
        Self { title: words.title.clone(), caption: words.details.clone(), width, height, drawing }
    }
}

/// Coordinates need no more than a tenth of a pixel.
fn rounded(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

impl Output {
    /// Fails before the work, rather than after it, if the picture has nowhere to go.
    pub fn check(&self) -> anyhow::Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        let name = path.display();
        ensure!(self.force || !path.exists(), "{name} exists: choose another name or add --force");
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
        ensure!(folder.is_none_or(|folder| folder.is_dir()), "the folder of {name} does not exist");
        Ok(())
    }

    /// Draws and saves the picture, if one was asked for.
    pub fn save(&self, draw: impl FnOnce() -> Picture) -> anyhow::Result<()> {
        let Some(path) = &self.svg else { return Ok(()) };
        let file = if self.force { File::create(path) } else { File::create_new(path) };
        file.and_then(|mut file| writeln!(file, "{}", card(&draw()).into_string()))
            .with_context(|| format!("cannot write {}", path.display()))
    }
}

fn card(picture: &Picture) -> Markup {
    let inner = picture.width.max(LEAST_WIDTH);
    let titles = wrap(&picture.title, (inner / LETTER_WIDTH / 1.65) as usize, MOST_TITLE_LINES);
    let lines = wrap(&picture.caption, (inner / LETTER_WIDTH) as usize, MOST_CAPTION_LINES);
    let title_baseline = |line: usize| MARGIN + 16.0 + TITLE_LINE_HEIGHT * line as f64;
    let baseline = |line: usize| title_baseline(titles.len()) + LINE_HEIGHT * line as f64;
    let (left, top) = (MARGIN + (inner - picture.width) / 2.0, baseline(lines.len()));
    let (width, height) = (inner + 2.0 * MARGIN, top + picture.height + MARGIN);
    html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } role="img" font-size="14" fill=(INK)
            font-family="system-ui, 'Segoe UI', Helvetica, Arial, sans-serif" {
            title { (picture.title) }
            desc { (picture.caption) }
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
            g transform={ "translate(" (left) " " (top) ")" } { (picture.drawing) }
        }
    }
}

/// Breaks `text` into lines of about `letters` letters, and cuts it short after `most` of them.
fn wrap(text: &str, letters: usize, most: usize) -> Vec<String> {
    let lines = textwrap::wrap(text, letters);
    let mut lines: Vec<String> =
        lines.into_iter().filter(|line| !line.is_empty()).map(String::from).collect();
    if lines.len() > most {
        lines.truncate(most);
        lines[most - 1].push('…');
    }
    lines
}
