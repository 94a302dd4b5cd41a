//! Pouring puzzles.

use pourpath::front::ask::pour::{Aim, Question};
use pourpath::front::messages::{pour, python as say};
use pourpath::front::read::amount::{Amount, Amounts};
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::job;
use crate::report::Report;
use crate::speech::{self, argument, invalid, parsed};

type Entries<'py> = Vec<Option<Bound<'py, PyAny>>>;
/// The cost to have least of, whether to certify the answer, and the limits.
type Terms<'py> = (Bound<'py, PyAny>, bool, Budget);

#[pyclass(frozen, module = "pourpath._native")]
pub struct Vessels(Question);

#[pymethods]
impl Vessels {
    #[new]
    fn new(
        capacities: Vec<Bound<PyAny>>,
        start: Option<Vec<Bound<PyAny>>>,
        tap: bool,
        drain: bool,
    ) -> PyResult<Self> {
        let capacities = capacities.iter().map(|it| amount("capacities", it));
        let start = start.map(|it| amounts("start", it.into_iter().map(Some).collect()));
        let (capacities, start) = (capacities.collect::<PyResult<_>>()?, start.transpose()?);
        let question = Question { capacities, start, tap, drain, ..Question::default() };
        question.puzzle().map_err(invalid)?;
        Ok(Self(question))
    }

    fn measure(&self, goal: &Bound<PyAny>, terms: Terms) -> PyResult<Report> {
        self.solve(Aim::Measure(amount("amount", goal)?), terms)
    }

    fn total(&self, goal: &Bound<PyAny>, terms: Terms) -> PyResult<Report> {
        self.solve(Aim::Total(amount("amount", goal)?), terms)
    }

    fn split(&self, shares: &Bound<PyAny>, terms: Terms) -> PyResult<Report> {
        self.solve(Aim::Split(parsed("shares", shares, pour::give_shares)?), terms)
    }

    fn reach(&self, goal: Entries, terms: Terms) -> PyResult<Report> {
        self.solve(Aim::Reach(amounts("amounts", goal)?), terms)
    }

    fn explore(&self, py: Python, budget: Budget) -> PyResult<Report> {
        ask(py, self.0.clone(), false, budget)
    }
}

impl Vessels {
    fn solve(&self, aim: Aim, (cost, certify, budget): Terms) -> PyResult<Report> {
        let least_volume = argument("cost", &cost, |text| match text {
            "moves" => Ok(false),
            "volume" => Ok(true),
            _ => Err(say::give_cost()),
        })?;
        ask(cost.py(), Question { aim, least_volume, ..self.0.clone() }, certify, budget)
    }
}

fn ask(py: Python, question: Question, certify: bool, budget: Budget) -> PyResult<Report> {
    question.warning().iter().try_for_each(|warning| speech::warn(py, warning, 1))?;
    let answer = job::run(py, budget, move |limits| question.answer(limits))?.map_err(invalid)?;
    let (backing, answer) = match certify {
        true => job::run(py, budget, |limits| (Some(answer.certificate(limits)), answer))?,
        false => (None, answer),
    };
    Report::new(answer, budget).backed(py, backing)
}

fn amount(name: &str, value: &Bound<PyAny>) -> PyResult<Amount> {
    // Python writes 1e18 with a sign.
    argument(name, value, |text| text.replace("e+", "e").parse())
}

fn amounts(name: &str, entries: Entries) -> PyResult<Amounts> {
    let read = |entry: &Option<_>| entry.as_ref().map(|it| Ok(amount(name, it)?.0)).transpose();
    entries.iter().map(read).collect::<PyResult<_>>().map(Amounts)
}
