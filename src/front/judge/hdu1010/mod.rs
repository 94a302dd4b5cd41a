//! HDU 1010: is there a walk from S to D of exactly T steps?

pub mod cuts;
mod misreadings;
mod rows;
mod shrink;
mod suites;

use std::io::{self, Write};

use super::{
    Checker, Effort, Format, Framing, Input, Method, Misreading, Random, Solver, Suite, Tests,
};
use crate::front::ask::evidence::Evidence;
use crate::front::messages::common::lines;
use crate::front::messages::judge as say;
use crate::front::messages::{cause, input};
use crate::front::read::grid::is_cell;
use crate::front::report::{self, Words};
use crate::front::svg::maze::Scene;
use crate::front::{Language, Message, Result};
use crate::maze::{self, Board, Cell, Cuts, Reason, Search, Walk};
use crate::{Limit, Limits};

const SIDES: std::ops::RangeInclusive<usize> = 2..=6;
const MOST_STEPS: u64 = 49;

pub struct Hdu1010;

#[derive(Clone, PartialEq)]
pub struct Case {
    /// A classic one: it has a start, a door and no other rule.
    pub board: Board,
    pub steps: u64,
}

impl Case {
    fn search(&self, cuts: Cuts, limits: &Limits) -> Search {
        maze::search(&self.board, self.steps, cuts, limits).expect("a case has a classic board")
    }
}

impl Format for Hdu1010 {
    type Case = Case;

    const FRAMING: Framing = Framing::UntilZeros;

    fn question() -> Message {
        say::hdu1010()
    }

    fn bounds() -> Message {
        say::both("2 <= N, M <= 6", "1 <= T <= 49")
    }

    fn read(input: &mut Input) -> Result<Option<Case>> {
        if input.text.at_hand().first().is_some_and(|&byte| is_cell(byte.into())) {
            return Err(input.error(input::row_for_header()));
        }
        match input.numbers(["N", "M", "T"])? {
            [0, 0, 0] => Ok(None),
            [rows, cols, steps] => {
                let board = rows::read(input, rows, cols)?;
                Ok(Some(Case { board, steps }))
            }
        }
    }

    fn write(Case { board, steps }: &Case) -> String {
        format!("{} {} {steps}\n{board}", board.rows(), board.cols())
    }

    fn is_legal(Case { board, steps }: &Case) -> bool {
        SIDES.contains(&board.rows())
            && SIDES.contains(&board.cols())
            && (1..=MOST_STEPS).contains(steps)
    }
}

impl Solver for Hdu1010 {
    type Answer = Result<Walk, Reason>;

    fn answer(case: &Case, method: Method, limits: &Limits) -> Result<Self::Answer, Limit> {
        let limits = &limits.less((case.board.rows() * case.board.cols()) as u64)?;
        let verdict = match method {
            Method::Auto => maze::walk(&case.board, case.steps, limits),
            Method::Textbook => case.search(Cuts::CellCount, limits).verdict,
        };
        verdict.into_result()
    }

    fn effort(case: &Case, method: Method) -> Effort {
        match (method, case.board.rows() * case.board.cols()) {
            (Method::Auto, ..=64) => Effort::Microseconds,
            (Method::Auto, ..=144) | (Method::Textbook, ..=36) => Effort::Milliseconds,
            _ => Effort::Unbounded,
        }
    }

    fn print(answer: &Self::Answer, out: &mut impl Write) -> io::Result<()> {
        out.write_all(if answer.is_ok() { b"YES\n" } else { b"NO\n" })
    }

    fn explain(case: &Case, answer: &Self::Answer, _: &Limits) -> Message {
        let board = &case.board;
        match answer {
            Ok(walk) => lines([say::reaches_door(case.steps), report::board::walk(board, walk)]),
            Err(reason) => report::board::reason(board, reason),
        }
    }

    fn picture(
        case: &Self::Case,
        answer: &Self::Answer,
        limits: &Limits,
        language: Language,
    ) -> Option<String> {
        let board = &case.board;
        let reason = answer.as_ref().err();
        let evidence = reason.map(|reason| Evidence::of(board, reason, limits));
        let title = Message::verbatim(format!(
            "T = {}: {}",
            case.steps,
            if answer.is_ok() { "YES" } else { "NO" }
        ));
        let words = Words { title, details: reason.map(Message::from).unwrap_or_default() };
        let scene =
            Scene { walk: answer.as_ref().ok(), evidence: evidence.as_ref(), ..Scene::new(board) };
        Some(scene.draw(language).card(&words, language))
    }
}

impl Checker for Hdu1010 {}

impl Tests for Hdu1010 {
    const SAMPLE: &str = "3 4 7\nS...\n.X..\n...D\n3 3 3\nS..\n.X.\n..D\n0 0 0\n";
    const CASES_PER_FILE: usize = 2500;
    const MISREADINGS: &[Misreading<Case>] = misreadings::ALL;

    fn suites(random: &mut Random) -> Vec<Suite<Case>> {
        suites::all(random)
    }

    fn advice(suite: &str) -> Option<Message> {
        Some(if suite == "parity" { cause::needs_parity_cut() } else { cause::needs_cuts() })
    }

    fn shrink(case: &Case) -> Vec<Case> {
        shrink::simpler(case)
    }
}

fn cells(rows: usize, cols: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..rows * cols).map(move |index| Cell { row: index / cols, col: index % cols })
}

fn open_cells(board: &Board) -> impl Iterator<Item = Cell> {
    cells(board.rows(), board.cols()).filter(|&cell| board.is_open(cell))
}

fn ends(board: &Board) -> [Cell; 2] {
    [board.start(), board.door()].map(|end| end.expect("a case has both ends"))
}

/// The steps between the ends, if there were no walls.
fn span(board: &Board) -> u64 {
    let [start, door] = ends(board);
    distance(start, door)
}

fn distance(from: Cell, to: Cell) -> u64 {
    (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as u64
}

/// `board` with more walls. Its ends stay open.
fn walled(board: &Board, mut is_wall: impl FnMut(Cell) -> bool) -> Board {
    let [start, door] = ends(board);
    let is_open = |cell| cell == start || cell == door || (board.is_open(cell) && !is_wall(cell));
    Board::between(board.rows(), board.cols(), start, door, is_open)
        .expect("the ends are as they were")
}

/// Every length that a walk on this small board can have, ascending.
fn lengths(board: &Board) -> Vec<u64> {
    let lengths = maze::lengths(board, &Limits::default().threads(1));
    lengths.feasible().iter().flat_map(|range| range.clone().step_by(2)).collect()
}
