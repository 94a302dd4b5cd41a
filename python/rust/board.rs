//! The questions on a board's walks.

use std::num::NonZeroUsize;

use pourpath::front::ask::maze::{Length, Question};
use pourpath::front::ask::rules::{End, Rules};
use pourpath::front::messages::common::at;
use pourpath::front::messages::{command, python as say};
use pourpath::front::read;
use pourpath::front::report::Cutoff;
use pourpath::maze::{self, Cell};
use pourpath::{Limit, Verdict};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::budget::Budget;
use crate::job::{self, Job};
use crate::report::Report;
use crate::sheet::{Reading, Sheet, Spelled, spelled};
use crate::speech::{self, invalid, parsed, unknown};

/// A sheet under its rules.
#[pyclass(frozen, module = "pourpath._native")]
pub struct Board {
    #[pyo3(get)]
    sheet: Py<Sheet>,
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        py: Python,
        reading: Reading,
        start: Option<&Bound<PyAny>>,
        door: Option<&Bound<PyAny>>,
        is_loop: bool,
        cover: bool,
        required: Vec<Bound<PyAny>>,
    ) -> PyResult<Self> {
        let from = start.map(|it| end("start", it)).transpose()?;
        let to = door.map(|it| end("door", it)).transpose()?;
        let rules = Rules { from, to, is_loop, cover };
        let sheet = Sheet::read(py, &reading, |alphabet| rules.extend(alphabet))?;
        let mut board = rules.apply(sheet.0.board).map_err(invalid)?;
        for value in required {
            board = board.with_required(cell("required", &value)?).map_err(invalid)?;
        }
        Ok(Self { sheet: Py::new(py, Sheet(read::Sheet { board, numbers: Vec::new() }))? })
    }

    fn walk(
        &self,
        py: Python,
        steps: &Bound<PyAny>,
        certify: bool,
        budget: Budget,
    ) -> PyResult<Report> {
        let question = Question::Walk(length(Some(steps))?);
        if !certify {
            return self.ask(py, question, budget);
        }
        let board = self.board();
        let (answer, backing) = job::run(py, budget, move |it| question.certified(board, it))?;
        Report::new(answer, budget).backed(py, Some(backing))
    }

    fn lengths(&self, py: Python, budget: Budget) -> PyResult<Report> {
        self.ask(py, Question::Lengths, budget)
    }

    fn count(
        &self,
        py: Python,
        steps: Option<&Bound<PyAny>>,
        most: Option<&Bound<PyAny>>,
        budget: Budget,
    ) -> PyResult<Report> {
        let question = match (steps, most) {
            (_, None) => Question::Count(length(steps)?),
            (None, Some(most)) => {
                Question::CountUpTo(parsed("max_steps", most, command::give_steps)?)
            }
            (Some(_), Some(_)) => return Err(invalid(say::steps_or_most())),
        };
        self.ask(py, question, budget)
    }

    fn count_by_length(&self, py: Python, budget: Budget) -> PyResult<Report> {
        self.ask(py, Question::ByLength, budget)
    }

    fn sample(
        &self,
        py: Python,
        draws: &Bound<PyAny>,
        steps: Option<&Bound<PyAny>>,
        seed: &Bound<PyAny>,
        budget: Budget,
    ) -> PyResult<Report> {
        let draws = parsed::<NonZeroUsize>("draws", draws, command::give_positive)?.get();
        let (length, seed) = (length(steps)?, speech::seed(seed)?);
        self.ask(py, Question::Sample { draws, length, seed }, budget)
    }

    fn walks(
        &self,
        steps: Option<&Bound<PyAny>>,
        seed: Option<&Bound<PyAny>>,
        budget: Budget,
    ) -> PyResult<Walks> {
        let steps = steps.map(|it| parsed("steps", it, command::give_steps)).transpose()?;
        let (board, seed) = (self.board(), seed.map(speech::seed).transpose()?);
        let job =
            Job::start(budget, move |limits, give| match maze::walks(&board, steps, limits) {
                Verdict::Yes(walks) => {
                    let mut walks = seed.into_iter().fold(walks, maze::Walks::varied);
                    walks.all(|walk| give(walk.map(spelled)));
                }
                Verdict::No(_) => {}
                Verdict::Unknown(limit) => _ = give(Err(limit)),
            })?;
        Ok(Walks { job: Ok(job), budget })
    }
}

impl Board {
    fn board(&self) -> maze::Board {
        self.sheet.get().0.board.clone()
    }

    fn ask(&self, py: Python, question: Question, budget: Budget) -> PyResult<Report> {
        let board = self.board();
        let answer = job::run(py, budget, move |limits| question.answer(board, limits))?;
        Ok(Report::new(answer, budget))
    }
}

#[pyclass(module = "pourpath._native")]
struct Walks {
    /// What cut the list short is raised again and again, lest that pass for its end.
    job: Result<Job<Result<Spelled, Limit>>, Cutoff>,
    budget: Budget,
}

#[pymethods]
impl Walks {
    fn __iter__(walks: PyRef<Self>) -> PyRef<Self> {
        walks
    }

    fn __next__(&mut self, py: Python) -> PyResult<Option<Spelled>> {
        let (cutoff, interruption) = match self.job.as_mut().map_err(|it| unknown(it))?.next(py) {
            Ok(Some(Ok(walk))) => return Ok(Some(walk)),
            Ok(None) => return Ok(None),
            Ok(Some(Err(limit))) => (self.budget.cutoff(limit), None),
            Err(error) => {
                (Cutoff { name: "interrupt", message: command::interrupted() }, Some(error))
            }
        };
        let error = interruption.unwrap_or_else(|| unknown(&cutoff));
        self.job = Err(cutoff);
        Err(error)
    }
}

fn cell(name: &str, value: &Bound<PyAny>) -> PyResult<Cell> {
    let [row, col] = value.extract().map_err(|_| invalid(at(name, say::give_cell())))?;
    Ok(Cell { row, col })
}

fn end(name: &str, value: &Bound<PyAny>) -> PyResult<End> {
    match value.to_string().parse() {
        Ok(end @ (End::Any | End::Marked(_))) if is_word(value) => Ok(end),
        _ => cell(name, value).map(End::At),
    }
}

/// Whether `value` is text or a number, and not a pair.
fn is_word(value: &Bound<PyAny>) -> bool {
    value.is_instance_of::<PyString>() || value.extract::<f64>().is_ok()
}

fn length(steps: Option<&Bound<PyAny>>) -> PyResult<Length> {
    let Some(steps) = steps else { return Ok(Length::Any) };
    Ok(match steps.to_string().as_str() {
        "shortest" => Length::Shortest,
        "longest" => Length::Longest,
        _ => Length::Steps(parsed("steps", steps, command::give_steps)?),
    })
}
