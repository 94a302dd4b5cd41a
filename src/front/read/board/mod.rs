//! Reads one board, however it was stored.
//!
//! The [`preamble`] passes over titles, and [`size`] over a line that gives the grid's size. The
//! first line that is left shows the format. A format only cuts its text into cells and hands them
//! to a [`Draft`], and the [`Alphabet`] alone says what a cell means. Text that is no board, or that
//! has two readings, is refused with its cause.

mod alphabet;
mod draft;
mod drawing;
mod foreign;
mod json;
mod lines;
mod link;
mod map;
mod preamble;
mod rows;
mod size;
mod table;

pub use alphabet::Alphabet;
use draft::Draft;
use lines::Lines;
pub use link::{is_link, link_to};

use super::text::Text;
use crate::Limits;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::{Result, require};
use crate::maze::{Board, Cell};

/// All that a board's text says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    /// An end that is not marked is free.
    pub board: Board,
    /// The numbered cells, in reading order.
    pub numbers: Vec<(Cell, u64)>,
}

/// Reads a board in any format, within the memory of `limits`.
pub fn board(text: &mut Text, alphabet: &Alphabet, limits: &Limits) -> Result<Sheet> {
    let whole = lines::gather(text, limits)?;
    let limits = limits.less(whole.len() as u64)?;
    let mut lines = Lines::new(&whole, text.encoding());
    foreign::refuse_file(lines)?;
    let titles = preamble::skip(&mut lines, alphabet)?;
    let draft = if lines.filled().next().is_some() || titles.is_empty() {
        preamble::warnings(&titles).for_each(|warning| text.warn(warning));
        size::read_below(lines, &limits, |lines, limits| cells(lines, alphabet, limits))?
    } else {
        // An address looks like a title, and is one if a board follows it.
        link::read(&titles, Draft::new(alphabet, limits))?
    };
    require!(!draft.has_lone_zero(), say::lone_zero());
    let Draft { grid, warnings, .. } = draft;
    drop(whole);
    warnings.into_iter().for_each(|warning| text.warn(warning));
    Ok(grid.finish()?)
}

/// Reads the format that the first of `lines` shows.
fn cells<'a>(lines: Lines, alphabet: &'a Alphabet, limits: Limits<'a>) -> Result<Draft<'a>> {
    let mut draft = Draft::new(alphabet, limits);
    let first = lines.filled().next().unwrap_or_default();
    match first.text.trim_start().chars().next().filter(|_| !alphabet.knows(first.text)) {
        _ if map::begins(first.text) => map::read(lines, &mut draft),
        Some(corner) if drawing::is_post(corner) => drawing::read(lines, &mut draft),
        Some('[') => json::read(lines, &mut draft),
        Some('|') => Err(on_line(first.number, say::table_with_bars()).into()),
        Some(_) if foreign::heads_a_case(lines) => {
            Err(on_line(first.number, say::judge_input()).into())
        }
        _ => match table::separator(lines, alphabet) {
            Some(separator) => table::read(lines, separator, &mut draft),
            None => rows::read(lines, &mut draft),
        },
    }?;
    Ok(draft)
}
