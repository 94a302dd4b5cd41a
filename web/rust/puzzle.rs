//! Making, solving and playing the four kinds of puzzle.

use pourpath::front::ask::order::{self, MOST_PUZZLES};
use pourpath::front::ask::puzzle::{self as ask, Answer, KINDS};
use pourpath::front::messages::common::paragraph;
use pourpath::front::messages::{deduction as tell, page as say, puzzle};
use pourpath::front::read::Sheet;
use pourpath::front::report::{Report, Status, Wording, deduction, puzzle as report};
use pourpath::front::{Message, require, svg};
use pourpath::maze::puzzle::{Hint, Mark, Puzzle, Technique};
use pourpath::maze::{Board, Cell};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board;
use crate::page::{self, Switch, both, translated};

/// A larger puzzle's picture would be slow to draw, and too small to read.
const MOST_PICTURED_SIDE: usize = 50;

#[derive(Deserialize)]
pub struct Order {
    kind: String,
    rows: String,
    cols: String,
    levels: Vec<String>,
    symmetric: Switch,
    seed: u64,
    #[serde(default)]
    count: String,
}

#[derive(Deserialize)]
pub struct Form {
    kind: String,
    #[serde(flatten)]
    typed: board::Typed,
    #[serde(default)]
    marks: Vec<Written>,
}

/// A mark as the page writes it: a cell, a sign, and another cell or a number.
type Written = (usize, char, usize);

pub fn kinds() -> Value {
    let describe = |kind| {
        let [title, rule] = [report::title(kind), report::rule(kind)].map(|it| translated(&it));
        (ask::name(kind), json!({ "title": title, "rule": rule }))
    };
    Value::from_iter(KINDS.map(describe))
}

impl Order {
    pub fn make(&self) -> Result<Value, Message> {
        let order = self.of(1)?;
        let text = report::board(&page::limited(|limits, _| order.next(&[], limits))?.puzzle);
        Ok(both(|_| json!(text)))
    }

    pub fn booklet(&self) -> Result<Value, Message> {
        let count = page::number(say::puzzle_count(), &self.count)?;
        require!((1..=MOST_PUZZLES as u64).contains(&count), puzzle::give_count(MOST_PUZZLES));
        let (order, mut made) = (self.of(count as usize)?, Vec::new());
        while made.len() < order.count {
            let share = made.len() as f64 / order.count as f64;
            page::show_progress(&say::share_done((100.0 * share) as u64), Some(share));
            made.push(page::limited(|it, _| order.next(&made, &it.on_progress(&|_| ())))?);
        }
        Ok(both(|language| svg::booklet(&made, language).into()))
    }

    fn of(&self, count: usize) -> Result<order::Order, Message> {
        let side =
            |label, typed| page::number(label, typed).map(|it| it.try_into().unwrap_or(usize::MAX));
        Ok(order::Order {
            kind: ask::kind(&self.kind)?,
            rows: side(say::rows(), &self.rows)?,
            cols: side(say::columns(), &self.cols)?,
            levels: self.levels.iter().map(|it| ask::level(it)).collect::<Result<_, _>>()?,
            is_symmetric: self.symmetric == Switch::On,
            seed: self.seed,
            count,
        })
    }
}

impl Form {
    pub fn read(&self) -> Result<Value, Message> {
        let ((sheet, _), address) = (self.sheet()?, report::address(&self.puzzle()?));
        Ok(both(|_| json!({ "board": board::json(&sheet), "address": address })))
    }

    pub fn solve(&self) -> Result<Value, Message> {
        let ((_, notes), puzzle) = (self.sheet()?, self.puzzle()?);
        let board = puzzle.board();
        Ok(page::limited(|limits, wording| {
            let answer = Answer::solve(puzzle.clone(), false, limits);
            let is_ambiguous = answer.walks().len() > 1;
            let is_doubtful = is_ambiguous || answer.limit().is_some();
            let status = if is_doubtful { Status::Unknown } else { answer.status() };
            let is_pictured = is_ambiguous && board.rows().max(board.cols()) <= MOST_PICTURED_SIDE;
            both(|language| {
                let wording = Wording { language, ..wording };
                let words = report::words(&answer, wording).followed_by(&notes);
                let mut fields = page::verdict(status, &words, language);
                fields["walks"] = answer.walks().iter().map(|it| board::walk(board, it)).collect();
                fields["picture"] =
                    is_pictured.then(|| svg::puzzle::answer(&answer, wording, false)).into();
                fields
            })
        }))
    }

    pub fn check(&self) -> Result<Value, Message> {
        let puzzle = self.puzzle()?;
        let checked = puzzle.check(&self.marks(puzzle.board()));
        Ok(both(|language| match checked {
            Ok(is_solved) => json!({ "isSolved": is_solved, "cells": [] }),
            Err((mark, breach)) => json!({
                "isSolved": false,
                "breach": deduction::breach(breach).text(language),
                "cells": indices(puzzle.board(), mark.cells()),
            }),
        }))
    }

    pub fn hint(&self) -> Result<Value, Message> {
        let puzzle = self.puzzle()?;
        let board = puzzle.board();
        let advice = page::limited(|limits, wording| {
            let hint = puzzle.hint(&self.marks(board), limits);
            hint.map(Advice::of).map_err(|limit| wording.cause(Some(limit)))
        })?;
        let written =
            |marks: &[Mark]| Value::from_iter(marks.iter().filter_map(|&it| write(board, it)));
        Ok(both(|language| {
            json!({
                "title": advice.title.text(language),
                "text": advice.text.text(language),
                "cells": indices(board, &advice.cells),
                "marks": written(&advice.marks),
                "supposed": written(&advice.supposed),
                "wrong": written(advice.wrong.as_slice()),
            })
        }))
    }

    fn marks(&self, board: &Board) -> Vec<Mark> {
        let cell = |at: usize| Cell { row: at / board.cols(), col: at % board.cols() };
        let read = |&(at, sign, other): &Written| match sign {
            '-' => Mark::Join([at, other].map(cell)),
            'x' => Mark::Part([at, other].map(cell)),
            _ => Mark::Number(cell(at), other as u64),
        };
        self.marks.iter().map(read).collect()
    }

    fn sheet(&self) -> Result<(Sheet, Message), Message> {
        self.typed.read(true)
    }

    fn puzzle(&self) -> Result<Puzzle, Message> {
        ask::read(ask::kind(&self.kind)?, self.sheet()?.0)
    }
}

/// A hint as the page shows it.
#[derive(Default)]
struct Advice {
    title: Message,
    text: Message,
    /// Where to look.
    cells: Vec<Cell>,
    /// What to write, what a trial would write, and what to erase.
    marks: Vec<Mark>,
    supposed: Vec<Mark>,
    wrong: Option<Mark>,
}

impl Advice {
    fn of(hint: Hint) -> Self {
        let about = |title, text, mark: Mark| Self {
            title,
            text,
            cells: mark.cells().to_vec(),
            ..Self::default()
        };
        match hint {
            Hint::Mistake(mark) => {
                let text = tell::mistake(deduction::mark(mark));
                Self { wrong: Some(mark), ..about(tell::a_mistake(), text, mark) }
            }
            Hint::Revealed(mark) => {
                let text = tell::revealed(deduction::mark(mark));
                Self { marks: vec![mark], ..about(tell::from_a_solution(), text, mark) }
            }
            Hint::Deductions(steps) => {
                let last = &steps[steps.len() - 1];
                let supposed = match &last.technique {
                    Technique::Trial { supposed, forced, .. } => {
                        [&[*supposed], &forced[..]].concat()
                    }
                    _ => Vec::new(),
                };
                let (title, text) = (
                    deduction::name(&last.technique),
                    paragraph(steps.iter().map(deduction::sentences)),
                );
                Self {
                    title,
                    text,
                    cells: last.cells.clone(),
                    marks: last.marks.clone(),
                    supposed,
                    wrong: None,
                }
            }
            Hint::Solved => Self { title: say::solved(), ..Self::default() },
            _ => Self { title: puzzle::no_solution(), ..Self::default() },
        }
    }
}

/// The page has no mark for a free end.
fn write(board: &Board, mark: Mark) -> Option<Value> {
    let at = |cell| board::index(board, cell);
    match mark {
        Mark::Join([a, b]) => Some(json!([at(a.min(b)), "-", at(a.max(b))])),
        Mark::Part([a, b]) => Some(json!([at(a.min(b)), "x", at(a.max(b))])),
        Mark::Number(cell, number) => Some(json!([at(cell), "=", number])),
        _ => None,
    }
}

fn indices(board: &Board, cells: &[Cell]) -> Vec<usize> {
    cells.iter().map(|&cell| board::index(board, cell)).collect()
}
