//! The titles above a board.

use super::alphabet::Alphabet;
use super::lines::{Line, Lines};
use super::{foreign, json, map, table};
use crate::front::read::title;
use crate::front::{Message, Result};

/// Moves past the titles, and returns them. Blank lines under them stay, since they may be rows.
pub fn skip<'a>(lines: &mut Lines<'a>, alphabet: &Alphabet) -> Result<Vec<Line<'a>>> {
    let (mut titles, mut below) = (Vec::new(), *lines);
    while let Some(line) = below.take_filled()
        && titles.len() < title::MOST_LINES
    {
        if !alphabet.knows(line.text) {
            foreign::refuse_code(line, below)?;
        }
        if !is_title(line.text, below, alphabet) {
            break;
        }
        titles.push(line);
        *lines = below;
    }
    Ok(titles)
}

/// A title that could be a damaged row is never skipped in silence.
pub fn warnings(titles: &[Line]) -> impl Iterator<Item = Message> {
    titles.iter().filter_map(|line| title::warning(line.text.trim(), line.number, line.encoding))
}

fn is_title(line: &str, below: Lines, alphabet: &Alphabet) -> bool {
    let words = line.trim();
    let is_dashes = |text: &str| text.chars().all(|letter| letter == '-');
    let is_row = if is_dashes(words) && alphabet.named('-').is_none() {
        // In a puzzle, dashes are a row if those below have dashes for blanks too.
        let next = below.filled().map(|it| it.text.trim()).find(|it| !is_dashes(it));
        alphabet.knows(words) && next.is_none_or(|it| it.contains('-') && it.len() == words.len())
    } else {
        let nearby = || below.filled().take(title::MOST_LINES).map(|it| it.text);
        let row = nearby().find(|it| !title::is_title(it.trim())).or_else(|| nearby().next());
        alphabet.knows(line) || row.is_some_and(|row| table::is_row_above(line, row))
    };
    !is_row && !map::begins(line) && !json::begins(line) && title::is_title(words)
}
