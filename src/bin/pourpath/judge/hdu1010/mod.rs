//! HDU 1010, also ZOJ 2110: is there a walk from S to D of exactly T steps?

pub mod cuts;
mod misreadings;
mod shrink;
mod suites;

use std::io::{self, Write};

use pourpath::maze::{self, Board, Cell, Cuts, Reason, Walk};
use pourpath::{Limit, Limits, Verdict};

use super::{Input, Layout, Method, Misreading, Problem, Random, Suite};
use crate::grid::{self, Grid};
use crate::render;

const SIDES: std::ops::RangeInclusive<usize> = 2..=6;
const MOST_STEPS: u64 = 49;

pub struct Hdu1010;

#[derive(Clone, PartialEq)]
pub struct Case {
    board: Board,
    steps: u64,
}

impl Problem for Hdu1010 {
    type Case = Case;
    type Answer = Result<Walk, Reason>;

    const NAME: &str = "hdu1010";
    const QUESTION: &str = "Can a walk reach the door at exactly step T, with no cell twice?";
    const LIMITS: &str = "2 <= N, M <= 6 and 1 <= T <= 49";
    const LAYOUT: Layout = Layout::UntilZeros;
    const SAMPLE: &str = "3 4 7\nS...\n.X..\n...D\n3 3 3\nS..\n.X.\n..D\n0 0 0\n";
    const CASES_PER_FILE: usize = 2500;
    const MISREADINGS: &[Misreading<Case>] = misreadings::ALL;

    fn read(input: &mut Input) -> anyhow::Result<Option<Case>> {
        if input.text.at_hand().first().is_some_and(|&byte| grid::is_cell(byte.into())) {
            return Err(input.error(
                "expected N M T, but this is a row of cells: the case above has more rows than it \
                 says, or this one has no header (`pourpath maze` reads a board with none)",
            ));
        }
        match input.numbers(["N", "M", "T"])? {
            [0, 0, 0] => Ok(None),
            [rows, cols, steps] => {
                let board = Grid::read_sized(&mut input.text, rows, cols)?.into_board()?;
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

    fn answer(case: &Case, method: Method, limits: &Limits) -> Result<Self::Answer, Limit> {
        let verdict = match method {
            Method::Auto => maze::walk(&case.board, case.steps, limits),
            Method::Textbook => {
                maze::search(&case.board, case.steps, Cuts::CellCount, limits).verdict
            }
        };
        match verdict {
            Verdict::Yes(walk) => Ok(Ok(walk)),
            Verdict::No(reason) => Ok(Err(reason)),
            Verdict::Unknown(limit) => Err(limit),
        }
    }

    fn batch_size(case: &Case, method: Method) -> usize {
        match (method, case.board.rows() * case.board.cols()) {
            (Method::Auto, ..=64) => 8192,
            (Method::Auto, ..=144) | (Method::Textbook, ..=36) => 256,
            _ => 1,
        }
    }

    fn print(answer: &Self::Answer, out: &mut impl Write) -> io::Result<()> {
        out.write_all(if answer.is_ok() { b"YES\n" } else { b"NO\n" })
    }

    fn explain(
        case: &Case,
        answer: &Self::Answer,
        _: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match answer {
            Ok(walk) => {
                writeln!(out, "This walk reaches the door at step {}:", case.steps)?;
                render::board::walk(out, &case.board, walk)
            }
            Err(reason) => render::board::reason(out, &case.board, reason),
        }
    }

    fn suites(random: &mut Random) -> Vec<Suite<Case>> {
        suites::all(random)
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

fn distance(from: Cell, to: Cell) -> u64 {
    (from.row.abs_diff(to.row) + from.col.abs_diff(to.col)) as u64
}

/// `board` with more walls. Its ends stay open.
fn walled(board: &Board, mut is_wall: impl FnMut(Cell) -> bool) -> Board {
    let (start, door) = (board.start(), board.door());
    let is_open = |cell| cell == start || cell == door || (board.is_open(cell) && !is_wall(cell));
    Board::new(board.rows(), board.cols(), start, door, is_open).expect("the ends are as they were")
}

/// Every length that a walk on this small board can have, ascending.
fn lengths(board: &Board) -> Vec<u64> {
    let lengths = maze::lengths(board, &Limits::default().threads(1));
    lengths.feasible().iter().flat_map(|range| range.clone().step_by(2)).collect()
}
