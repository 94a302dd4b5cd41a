//! Making, solving and checking the four kinds of puzzle.

use pourpath::front::Message;
use pourpath::front::ask::attempt::{self, State};
use pourpath::front::ask::puzzle::{self as ask, Answer, KINDS};
use pourpath::front::messages::page as say;
use pourpath::front::read::Sheet;
use pourpath::front::report::{Report, Status, Wording, puzzle as report};
use pourpath::maze::Cell;
use pourpath::maze::puzzle::Puzzle;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board;
use crate::page::{self, both, translated};

#[derive(Deserialize)]
pub struct Order {
    kind: String,
    rows: String,
    cols: String,
    seed: u64,
}

#[derive(Deserialize)]
pub struct Form {
    kind: String,
    #[serde(flatten)]
    typed: board::Typed,
    #[serde(default)]
    walk: Vec<usize>,
}

pub fn kinds() -> Value {
    let describe = |kind| {
        let [title, rule] = [report::title(kind), report::rule(kind)].map(|it| translated(&it));
        (ask::name(kind), json!({ "title": title, "rule": rule }))
    };
    Value::from_iter(KINDS.map(describe))
}

impl Order {
    pub fn make(&self) -> Result<Value, Message> {
        let side =
            |label, typed| page::number(label, typed).map(|it| it.try_into().unwrap_or(usize::MAX));
        let (rows, cols) = (side(say::rows(), &self.rows)?, side(say::columns(), &self.cols)?);
        page::limited(|limits, _| {
            let answer = Answer::make(ask::kind(&self.kind)?, rows, cols, self.seed, limits)?;
            let text = report::board(&answer.puzzle);
            Ok(both(|_| json!(text)))
        })
    }
}

impl Form {
    pub fn read(&self) -> Result<Value, Message> {
        let ((sheet, _), puzzle) = (self.sheet()?, self.puzzle()?);
        let start = puzzle.board().start().map(|cell| board::index(&sheet.board, cell));
        Ok(both(|_| json!({ "board": board::json(&sheet), "start": start })))
    }

    pub fn solve(&self) -> Result<Value, Message> {
        let ((_, notes), puzzle) = (self.sheet()?, self.puzzle()?);
        Ok(page::limited(|limits, wording| {
            let answer = Answer::solve(puzzle.clone(), limits);
            // A puzzle with two solutions is not shown as a success.
            let is_doubtful = answer.walks().len() > 1 || answer.limit().is_some();
            let status = if is_doubtful { Status::Unknown } else { answer.status() };
            both(|language| {
                let words =
                    report::words(&answer, Wording { language, ..wording }).followed_by(&notes);
                let mut fields = page::verdict(status, &words, language);
                let walks = answer.walks().into_iter().map(|it| board::walk(puzzle.board(), it));
                fields["walks"] = walks.collect();
                fields
            })
        }))
    }

    pub fn check(&self) -> Result<Value, Message> {
        let puzzle = self.puzzle()?;
        let cols = puzzle.board().cols();
        let cells: Vec<_> =
            self.walk.iter().map(|at| Cell { row: at / cols, col: at % cols }).collect();
        let attempt = attempt::check(&puzzle, &cells);
        let state = match attempt.state {
            State::Solved => "solved",
            State::Unfinished => "unfinished",
            State::Wrong => "wrong",
        };
        let cell = attempt.cell.map(|cell| board::index(puzzle.board(), cell));
        Ok(both(
            |language| json!({ "state": state, "message": attempt.message.text(language), "cell": cell }),
        ))
    }

    fn sheet(&self) -> Result<(Sheet, Message), Message> {
        self.typed.read(true)
    }

    fn puzzle(&self) -> Result<Puzzle, Message> {
        ask::read(ask::kind(&self.kind)?, self.sheet()?.0)
    }
}
