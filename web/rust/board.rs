//! Boards and walks as the page draws them, with cells numbered in reading order.

use pourpath::Limits;
use pourpath::front::messages::common::{full_stop, paragraph};
use pourpath::front::messages::{command, page as say};
use pourpath::front::read::{self, Alphabet, Sheet};
use pourpath::front::report::board::cells;
use pourpath::front::report::style::grouped;
use pourpath::front::{Message, require};
use pourpath::maze::{Cell, Maze, Step, Trail};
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
    let size = sheet.maze.rows() * sheet.maze.cols();
    require!(size <= MOST_CELLS, say::board_too_large(grouped(MOST_CELLS as u64)));
    Ok((sheet, paragraph(notes)))
}

pub fn index(maze: &Maze, cell: Cell) -> usize {
    cell.row * maze.cols() + cell.col
}

pub fn walk(maze: &Maze, trail: &Trail) -> Vec<usize> {
    trail.cells().map(|cell| index(maze, cell)).collect()
}

pub fn json(Sheet { maze, numbers }: &Sheet) -> Value {
    let mark = |cell| match Some(cell) {
        end if end == maze.start() => 'S',
        end if end == maze.door() => 'D',
        _ if !maze.is_open(cell) => 'X',
        _ if maze.is_required(cell) => '*',
        _ => '.',
    };
    let walled = |step| -> Vec<_> {
        let walled = cells(maze).filter(|&cell| maze.has_thin_wall(cell, step));
        walled.map(|cell| index(maze, cell)).collect()
    };
    let numbers = numbers.iter().map(|&(cell, number)| (index(maze, cell), number.to_string()));
    json!({
        "rows": maze.rows(),
        "cols": maze.cols(),
        "marks": cells(maze).map(mark).collect::<String>(),
        "numbers": numbers.collect::<Vec<_>>(),
        "right": walled(Step::Right),
        "below": walled(Step::Down),
    })
}
