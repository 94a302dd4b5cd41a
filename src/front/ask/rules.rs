//! The rules that a user adds to a board.

use std::str::FromStr;

use crate::front::messages::maze as say;
use crate::front::options::Setting;
use crate::front::read::grid::Mark;
use crate::front::read::{Alphabet, quote};
use crate::front::{Message, require};
use crate::maze::{Board, Cell};

#[derive(Clone, Debug, Default)]
pub struct Rules {
    /// In place of the start that the board marks.
    pub from: Option<End>,
    /// In place of its door.
    pub to: Option<End>,
    pub is_loop: bool,
    pub cover: bool,
}

/// Where a walk may start or end. It parses from `any`, from `ROW,COL` counted from 1, or from a
/// cell's mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum End {
    Any,
    At(Cell),
    /// The one cell that is written so.
    Marked(String),
}

impl Rules {
    /// The `alphabet` with the marks of the ends, in which the board is to be read.
    pub fn extend(&self, alphabet: Alphabet) -> Alphabet {
        let ends = [(&self.to, Mark::Door), (&self.from, Mark::Start)];
        ends.into_iter().fold(alphabet, |alphabet, (end, mark)| match end {
            Some(End::Marked(word)) => alphabet.with_end(word, mark),
            _ => alphabet,
        })
    }

    /// `board`, as it was read, under these rules. An end is free only if they say so, since a
    /// missing mark is more often a slip.
    pub fn apply(&self, board: Board) -> Result<Board, Message> {
        let place = |rule: &Option<End>, marked, setting| match rule {
            Some(end) => end.on(&board, marked, setting),
            None => Ok(marked),
        };
        let start = place(&self.from, board.start(), Setting::Start)?;
        let door = if self.to.is_some() && self.to == self.from { start } else { board.door() };
        let door = place(&self.to, door, Setting::Door)?;
        let lacks = |end: Option<Cell>, rule: &Option<End>| end.is_none() && rule.is_none();
        match (lacks(start, &self.from), lacks(door, &self.to)) {
            _ if self.is_loop => {}
            (true, true) => return Err(say::no_ends()),
            (true, false) => return Err(say::no_start()),
            (false, true) => return Err(say::no_door()),
            (false, false) => {}
        }
        require!(self.is_loop || start.is_none() || start != door, say::same_ends());
        let board = board.with_ends(start, door.filter(|_| door != start))?;
        let board = if self.is_loop { board.looped() } else { board };
        Ok(if self.cover { board.covered() } else { board })
    }
}

impl End {
    /// `marked` is where the reader found this end.
    fn on(
        &self,
        board: &Board,
        marked: Option<Cell>,
        setting: Setting,
    ) -> Result<Option<Cell>, Message> {
        let cell = match self {
            Self::Any => return Ok(None),
            Self::At(cell) => *cell,
            Self::Marked(word) => {
                marked.ok_or_else(|| say::no_such_mark(setting.name(), quote(word)))?
            }
        };
        let (rows, cols) = (board.rows(), board.cols());
        require!(cell.row < rows && cell.col < cols, say::off_board(setting.name(), rows, cols));
        require!(board.is_open(cell), say::on_wall(setting.name(), cell.row + 1, cell.col + 1));
        Ok(Some(cell))
    }
}

impl FromStr for End {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::Any);
        }
        let Some((row, col)) = text.split_once([',', '，']) else {
            require!(!text.is_empty() && !text.contains(char::is_whitespace), say::give_cell());
            return Ok(Self::Marked(text.to_owned()));
        };
        let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
        let (row, col) = index(row).zip(index(col)).ok_or_else(say::give_cell)?;
        Ok(Self::At(Cell { row, col }))
    }
}
