//! A row to a line: a letter for each cell, or words with spaces between them.

use super::draft::Draft;
use super::lines::Lines;
use crate::front::{Message, Result};

pub fn read(lines: Lines, draft: &mut Draft) -> Result<()> {
    draft.fill(lines.all(), 0, |draft, line| {
        let is_blank = line.chars().all(|letter| draft.alphabet.is_gap(letter));
        if is_blank { Ok(()) } else { push(draft, line) }
    })
}

pub fn push(draft: &mut Draft, row: &str) -> Result<(), Message> {
    let (alphabet, grid) = (draft.alphabet, &draft.grid);
    let words = || row.split(|letter| alphabet.is_gap(letter)).filter(|word| !word.is_empty());
    let letters = || row.chars().filter(|&letter| !alphabet.is_gap(letter));
    // A stray space, as in `S. ..`, separates nothing. Digits are never taken apart, though.
    let has_stray_spaces = || {
        let are_cells = match grid.rows {
            0 => words().all(|word| alphabet.word(word).is_some()),
            _ => words().count() == grid.cols,
        };
        !are_cells && letters().all(|it| !it.is_ascii_digit() && alphabet.letter(it).is_some())
    };
    if words().nth(1).is_none() || has_stray_spaces() {
        letters().try_for_each(|letter| draft.push_letter(letter))?;
    } else {
        words().try_for_each(|word| draft.push_word(word))?;
    }
    draft.grid.end_row()
}
