//! Boards and walks as the page draws them, with cells numbered in reading order.

use pourpath::Limits;
use pourpath::front::messages::common::{full_stop, paragraph};
use pourpath::front::messages::{command, page as say};
use pourpath::front::read::{self, Alphabet, Sheet};
use pourpath::front::report::board::cells;
use pourpath::front::report::style::grouped;
use pourpath::front::{Message, require};
use pourpath::maze::{Board, Cell, Step, Walk};
use serde_json::{Value, json};

use crate::page;

/// Enough for the largest maps of the Moving AI benchmarks.
const MOST_CELLS: usize = 1024 * 1024;

pub fn read(typed: &str, alphabet: &Alphabet) -> Result<Sheet, Message> {
    read_with_notes(typed, alphabet).map(|(sheet, _)| sheet)
}

/// The board, and sentences on what was passed over in its text, to go under an answer.
pub fn read_with_notes(typed: &str, alphabet: &Alphabet) -> Result<(Sheet, Message), Message> {
    let mut notes = Vec::new();
    let note = |warning| notes.push(full_stop(paragraph([command::warning(), warning])));
    let sheet = read::board(&mut page::text(typed, note), alphabet, &Limits::default())?;
    let size = sheet.board.rows() * sheet.board.cols();
    require!(size <= MOST_CELLS, say::board_too_large(grouped(MOST_CELLS as u64)));
    Ok((sheet, paragraph(notes)))
}

pub fn index(board: &Board, cell: Cell) -> usize {
    cell.row * board.cols() + cell.col
}

pub fn walk(board: &Board, walk: &Walk) -> Vec<usize> {
    walk.cells().map(|cell| index(board, cell)).collect()
}

pub fn json(Sheet { board, numbers }: &Sheet) -> Value {
    let mark = |cell| match Some(cell) {
        end if end == board.start() => 'S',
        end if end == board.door() => 'D',
        _ if !board.is_open(cell) => 'X',
        _ if board.is_required(cell) => '*',
        _ => '.',
    };
    let walled = |step| -> Vec<_> {
        let walled = cells(board).filter(|&cell| board.has_thin_wall(cell, step));
        walled.map(|cell| index(board, cell)).collect()
    };
    let numbers = numbers.iter().map(|&(cell, number)| (index(board, cell), number.to_string()));
    json!({
        "rows": board.rows(),
        "cols": board.cols(),
        "marks": cells(board).map(mark).collect::<String>(),
        "numbers": numbers.collect::<Vec<_>>(),
        "right": walled(Step::Right),
        "below": walled(Step::Down),
    })
}
