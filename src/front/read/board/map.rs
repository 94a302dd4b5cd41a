//! A map of the Moving AI benchmarks. Its `type` line may be missing.

use super::alphabet::Meaning;
use super::draft::Draft;
use super::lines::Lines;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::read::grid::Mark;
use crate::front::read::text::quote;
use crate::front::{Result, require};
use crate::maze::{Board, BoardError};

enum Heading {
    Type,
    Height(usize),
    Width(usize),
    Map,
}

fn heading(line: &str) -> Option<Heading> {
    let mut words = line.split_whitespace();
    let (name, value) = (words.next()?, words.next());
    let is = |word: &str| name.eq_ignore_ascii_case(word);
    match value {
        _ if words.next().is_some() => None,
        Some(kind) if is("type") && kind.eq_ignore_ascii_case("octile") => Some(Heading::Type),
        Some(size) if is("height") => size.parse().ok().map(Heading::Height),
        Some(size) if is("width") => size.parse().ok().map(Heading::Width),
        None if is("map") => Some(Heading::Map),
        _ => None,
    }
}

pub fn begins(line: &str) -> bool {
    heading(line).is_some_and(|heading| !matches!(heading, Heading::Map))
}

pub fn read(mut lines: Lines, draft: &mut Draft) -> Result<()> {
    let ((height, width), alphabet) = (header(&mut lines)?, draft.alphabet);
    draft.fill(lines.filled(), 0, |draft, line| {
        require!(draft.grid.rows < height, say::map_too_tall(height));
        for letter in line.chars().filter(|&letter| !alphabet.is_gap(letter)) {
            let mark = alphabet.named(letter).or(terrain(letter));
            let mark = mark.ok_or_else(|| say::not_a_terrain(quote(&letter.to_string())))?;
            draft.push(Meaning::Mark(mark))?;
        }
        require!(draft.grid.cursor().col == width, say::map_ragged(width));
        draft.grid.end_row()
    })?;
    let rows = draft.grid.rows;
    require!(rows == height, on_line(lines.last_number(), say::map_cut_off(rows, height)));
    Ok(())
}

/// Reads the height and the width, up to the word `map`.
fn header(lines: &mut Lines) -> Result<(usize, usize)> {
    let (mut height, mut width) = (None, None);
    loop {
        let line = lines.take_filled().map_or("", |line| line.text);
        match (heading(line), height, width) {
            (Some(Heading::Type), None, None) => {}
            (Some(Heading::Height(size)), None, _) => height = Some(size),
            (Some(Heading::Width(size)), _, None) => width = Some(size),
            (Some(Heading::Map), Some(height), Some(width)) => {
                let fits = usize::saturating_mul(height, width) <= Board::MAX_CELLS;
                require!(fits, lines.previous.blame(BoardError::TooLarge.into()));
                return Ok((height, width));
            }
            _ => return Err(lines.previous.blame(say::map_header(quote(line)))),
        }
    }
}

/// Ground and swamp are floor. Trees, water and what is out of bounds are walls.
fn terrain(letter: char) -> Option<Mark> {
    match letter.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(Mark::Floor),
        '@' | 'O' | 'T' | 'W' => Some(Mark::Wall),
        _ => None,
    }
}
