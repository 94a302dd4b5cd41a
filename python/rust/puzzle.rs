//! Solving and making path puzzles.

use pourpath::front::ask::order::Order;
use pourpath::front::ask::puzzle::{self as ask, Answer};
use pourpath::front::{Error, report, svg};
use pourpath::maze::puzzle;
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::job;
use crate::report::Report;
use crate::sheet::Sheet;
use crate::speech::{self, invalid, language};

#[pyclass(frozen, module = "pourpath._native")]
pub struct Puzzle(puzzle::Puzzle);

#[pymethods]
impl Puzzle {
    #[new]
    fn new(kind: &str, sheet: &Sheet) -> PyResult<Self> {
        ask::kind(kind).and_then(|kind| ask::read(kind, sheet.0.clone())).map(Self).map_err(invalid)
    }

    /// The text of a new puzzle, of a `size` such as `7x7`.
    #[staticmethod]
    fn make(
        kind: &str,
        size: &str,
        difficulty: Option<&str>,
        is_symmetric: bool,
        seed: &Bound<PyAny>,
        budget: Budget,
    ) -> PyResult<String> {
        let (py, kind, seed) = (seed.py(), ask::kind(kind).map_err(invalid)?, speech::seed(seed)?);
        let (rows, cols) = ask::size(size).map_err(invalid)?;
        let levels = Vec::from_iter(difficulty.map(ask::level).transpose().map_err(invalid)?);
        let order = Order { kind, rows, cols, levels, is_symmetric, seed, count: 1 };
        match job::run(py, budget, move |limits| order.next(&[], limits))? {
            Ok(answer) => Ok(report::puzzle::board(&answer.puzzle)),
            Err(Error::Limit(limit)) => Err(speech::unknown(&budget.cutoff(limit))),
            Err(error) => Err(invalid(error)),
        }
    }

    /// The board with the ends and rules of its kind.
    #[getter]
    fn sheet(&self) -> Sheet {
        let (board, numbers) = (self.0.board().clone(), self.0.numbers().to_vec());
        Sheet(pourpath::front::read::Sheet { board, numbers })
    }

    /// A web page to print, of puzzles that each come with their seed, if they have one.
    #[staticmethod]
    fn booklet(
        py: Python,
        puzzles: Vec<(PyRef<Self>, Option<u64>)>,
        budget: Budget,
    ) -> PyResult<String> {
        let mut answers = Vec::new();
        for (puzzle, seed) in puzzles {
            let puzzle = puzzle.0.clone();
            let answer = job::run(py, budget, |limits| Answer::solve(puzzle, false, limits))?;
            if let Some(limit) = answer.limit() {
                return Err(speech::unknown(&budget.cutoff(limit)));
            }
            answers.push(Answer { seed, ..answer });
        }
        Ok(svg::booklet(&answers, language()))
    }

    #[getter]
    fn address(&self) -> Option<String> {
        report::puzzle::address(&self.0)
    }

    fn solve(&self, py: Python, explain: bool, budget: Budget) -> PyResult<Report> {
        let puzzle = self.0.clone();
        let answer = job::run(py, budget, move |limits| Answer::solve(puzzle, explain, limits))?;
        Ok(Report::new(answer, budget))
    }

    fn text(&self) -> String {
        report::puzzle::board(&self.0)
    }

    fn svg(&self, seed: Option<u64>) -> String {
        svg::puzzle::blank(&self.0, seed, language())
    }
}
