//! The rows of a case as people type them: in either case, with `#` for a wall, with spaces between.

use crate::front::judge::input::Input;
use crate::front::messages::common::on_line;
use crate::front::messages::input as say;
use crate::front::read::grid::{Grid, Mark, is_cell};
use crate::front::read::{Text, quote};
use crate::front::{Message, Result, require};
use crate::maze::Board;

/// Reads the rows that the header just read announces.
pub fn read(input: &mut Input, rows: u64, cols: u64) -> Result<Board> {
    let (text, most) = (&mut input.text, Board::MAX_CELLS as u64);
    let header = text.line();
    let size = rows.checked_mul(cols).filter(|size| (1..=most).contains(size));
    let size = size.ok_or_else(|| on_line(header, say::board_size(most, rows, cols)))? as usize;
    let mut grid = Grid { cols: cols as usize, ..Grid::default() };
    let room = input.limits.hold(grid.bytes_with(size));
    grid.marks.reserve_exact(if room.is_ok() { size } else { 0 });
    for row in 0..rows {
        let is_cut_off = !text.skip_blank()? || starts_with_number(text)?;
        require!(!is_cut_off, on_line(header, say::rows_cut_off(text.line(), row, rows)));
        // A paste that lost its line ends has each row as a word on the header's line.
        let is_word = text.line() == header;
        let width = read_row(text, is_word, |mark| room.map_or(Ok(()), |()| grid.push(mark)))?;
        require!(width == grid.cols, on_line(text.line(), say::row_width(width, header, cols)));
        grid.rows += usize::from(room.is_ok());
    }
    room?;
    let start = grid.start.ok_or_else(|| on_line(header, say::no_start()))?;
    let door = grid.door.ok_or_else(|| on_line(header, say::no_door()))?;
    let board =
        Board::between(grid.rows, grid.cols, start, door, |cell| grid.mark(cell) != Mark::Wall);
    Ok(board.map_err(Message::from)?)
}

/// Hands `take` each cell of the rest of the line, or of one word of it. Returns their number.
fn read_row(
    text: &mut Text,
    is_word: bool,
    mut take: impl FnMut(Mark) -> Result<(), Message>,
) -> Result<usize> {
    let mut width = 0;
    loop {
        let line = text.line();
        let piece = if is_word { text.peek_word()? } else { text.peek_line()? };
        if piece.is_empty() {
            return Ok(width);
        }
        for letter in piece.chars().filter(|&c| !c.is_whitespace() && c != '\x1a') {
            width += 1;
            let Some(mark) = Mark::of(letter) else {
                let letter = letter.to_string();
                return Err(text.blame(&letter, say::not_a_cell(quote(&letter), width)));
            };
            take(mark).map_err(|fault| on_line(line, fault))?;
        }
        let length = piece.len();
        text.advance(length);
    }
}

/// Whether the next line begins as a header does, rather than as a row with an odd first cell.
fn starts_with_number(text: &mut Text) -> Result<bool> {
    let is_digit = u8::is_ascii_digit;
    Ok(text.at_hand().first().is_some_and(is_digit) && !text.peek_line()?.contains(is_cell))
}
