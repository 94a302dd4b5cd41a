//! Boards and walks as the page draws them, with cells numbered in reading order.

use pourpath::Limits;
use pourpath::front::ask::rules::{End, Rules};
use pourpath::front::messages::common::{full_stop, paragraph};
use pourpath::front::messages::maze::no_such_mark;
use pourpath::front::messages::{command, page as say};
use pourpath::front::options::Setting;
use pourpath::front::read::{self, Alphabet, Sheet};
use pourpath::front::report::board::cells;
use pourpath::front::report::style::grouped;
use pourpath::front::{Message, require};
use pourpath::maze::{Board, Cell, Step, Walk};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::page;

/// Enough for the largest maps of the Moving AI benchmarks.
const MOST_CELLS: usize = 1024 * 1024;

/// A board's text, and the marks that the user has named for it. An empty field names none.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Typed {
    board: String,
    floor_marks: String,
    wall_marks: String,
    start_mark: String,
    door_mark: String,
}

impl Typed {
    /// The board, and sentences on what was passed over in its text, to go under an answer.
    pub fn read(&self, has_numbers: bool) -> Result<(Sheet, Message), Message> {
        let marks = [&self.start_mark, &self.door_mark].map(|mark| mark.trim());
        let [from, to] = marks.map(|mark| (!mark.is_empty()).then(|| End::Marked(mark.to_owned())));
        let alphabet = Alphabet::new(self.floor_marks.trim(), self.wall_marks.trim())?;
        let alphabet = if has_numbers { alphabet.with_numbers() } else { alphabet };
        let alphabet = Rules { from, to, ..Rules::default() }.extend(alphabet);
        let mut notes = Vec::new();
        let note = |warning| notes.push(full_stop(paragraph([command::warning(), warning])));
        let sheet = read::board(&mut page::text(&self.board, note), &alphabet, &Limits::default())?;
        let size = sheet.board.rows() * sheet.board.cols();
        require!(size <= MOST_CELLS, say::board_too_large(grouped(MOST_CELLS as u64)));
        let ends = [(sheet.board.start(), Setting::Start), (sheet.board.door(), Setting::Door)];
        for (mark, (end, setting)) in marks.into_iter().zip(ends) {
            require!(
                mark.is_empty() || end.is_some(),
                no_such_mark(setting.name(), read::quote(mark))
            );
        }
        Ok((sheet, paragraph(notes)))
    }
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
