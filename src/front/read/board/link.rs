//! The address of a Simple Loop on puzz.link or pzv.jp, which holds the whole puzzle.
//!
//! It ends in `?simpleloop/COLUMNS/ROWS/WALLS`. The walls are digits in base 32, each of which has
//! a bit for five cells in reading order, highest bit first.

use super::draft::Draft;
use super::lines::Line;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::read::grid::Mark;
use crate::front::report::board::cells;
use crate::front::{Message, Result, require};
use crate::maze::{Board, BoardError};

const CELLS_PER_DIGIT: usize = 5;

/// Whether `text` is an address on the web, rather than a file's name or a title.
pub fn is_link(text: &str) -> bool {
    ["http://", "https://", "puzz.link/", "pzv.jp/"].iter().any(|part| text.contains(part))
}

/// The address of the Simple Loop with the walls of `board`.
pub fn link_to(board: &Board) -> String {
    let walls: Vec<bool> = cells(board).map(|cell| !board.is_open(cell)).collect();
    let digit = |five: &[bool]| {
        let bits = (0..CELLS_PER_DIGIT).rev().zip(five).map(|(at, &bit)| u32::from(bit) << at);
        char::from_digit(bits.sum(), 32)
    };
    let walls: String = walls.chunks(CELLS_PER_DIGIT).filter_map(digit).collect();
    format!("https://puzz.link/p?simpleloop/{}/{}/{walls}", board.cols(), board.rows())
}

/// Reads the one address among `lines`, under which no board follows.
pub fn read<'a>(lines: &[Line], mut draft: Draft<'a>) -> Result<Draft<'a>> {
    let mut links = lines.iter().filter(|line| is_link(line.text));
    let link = links.next().ok_or_else(|| on_line(1, say::only_words()))?;
    if let Some(second) = links.next() {
        return Err(second.blame(say::second_link()));
    }
    let (rows, cols, walls) = parts(link.text).map_err(|fault| link.blame(fault))?;
    draft.limits.hold(draft.grid.bytes_with(rows * cols))?;
    let bits = walls.chars().filter_map(|digit| digit.to_digit(32));
    let mut bits = bits.flat_map(|bits| (0..CELLS_PER_DIGIT).rev().map(move |at| bits >> at & 1));
    for _ in 0..rows {
        for _ in 0..cols {
            draft.grid.push(if bits.next() == Some(1) { Mark::Wall } else { Mark::Floor })?;
        }
        draft.grid.end_row()?;
    }
    Ok(draft)
}

/// The rows, the columns and the walls.
fn parts(line: &str) -> Result<(usize, usize, &str), Message> {
    let query = line.split_once('?').map_or("", |(_, query)| query);
    let query = query.split([' ', '\t', ')', '>', '"', '&', '#']).next().unwrap_or("");
    let mut parts = query.trim_end_matches(['.', '。', ',', '/']).split('/');
    let kind = parts.next().and_then(|kind| kind.split('_').next());
    require!(kind == Some("simpleloop"), say::other_link());
    let mut side = || parts.next()?.parse::<usize>().ok().filter(|&side| side > 0);
    let (cols, rows) = side().zip(side()).ok_or_else(say::damaged_link)?;
    require!(rows.saturating_mul(cols) <= Board::MAX_CELLS, BoardError::TooLarge);
    let walls = parts.next().unwrap_or("");
    let is_whole = walls.is_empty() || walls.len() == (rows * cols).div_ceil(CELLS_PER_DIGIT);
    let is_sound = walls.chars().all(|digit| digit.is_digit(32)) && parts.next().is_none();
    require!(is_whole && is_sound, say::damaged_link());
    Ok((rows, cols, walls))
}
