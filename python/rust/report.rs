//! A finished answer, as JSON, text and SVG.

use std::any::Any;
use std::io::{self, Write};
use std::sync::Arc;

use pourpath::front::ask::pour;
use pourpath::front::ask::proof::Backing;
use pourpath::front::report::{self, Object, Output, Wording, plain};
use pourpath::pour::{Move, Place};
use pourpath::{Limits, Verdict};
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::job;
use crate::speech::{self, language};

/// Text leaves out a list of more moves or amounts than this.
const MOST_ROWS: u64 = 1000;

/// A move's two vessels, where `None` is the tap or the drain; its amount; and the levels after it.
type Row = (Option<usize>, Option<usize>, u64, Vec<u64>);

#[pyclass(frozen, module = "pourpath._native")]
pub struct Report {
    answer: Arc<dyn report::Report>,
    budget: Budget,
    #[pyo3(get)]
    certificate: Option<String>,
}

#[pymethods]
impl Report {
    /// What `--json --no-plan` prints.
    fn json(&self, py: Python) -> PyResult<String> {
        self.written(py, false, |out, output| Object::write(out, |it| self.answer.json(it, output)))
    }

    fn text(&self, py: Python, with_list: bool) -> PyResult<String> {
        let with_plan = with_list && self.poured().is_none_or(|it| rows(it) <= MOST_ROWS);
        let text = self.written(py, with_plan, |out, output| self.answer.text(out, output))?;
        Ok(plain(text.trim_end()))
    }

    fn svg(&self, py: Python, is_animated: bool) -> PyResult<String> {
        let (answer, budget, language) = (self.answer.clone(), self.budget, language());
        job::run(py, budget, move |limits| {
            let wording = Wording { language, cutoff: &|limit| budget.cutoff(limit) };
            answer
                .picture(wording, limits, is_animated)
                .expect("only answers with a picture have `svg`")
        })
    }

    /// Up to `most` of a plan's moves, after the first `skipped`.
    fn moves(&self, skipped: u64, most: usize) -> Vec<Row> {
        let Some(plan) = self.poured().and_then(pour::Answer::plan) else { return Vec::new() };
        let vessel = |place| if let Place::Vessel(index) = place { Some(index) } else { None };
        let row = |it: Move| (vessel(it.from()), vessel(it.to()), it.amount(), it.after().to_vec());
        plan.moves_from(skipped).take(most).map(row).collect()
    }

    /// The amounts that an exploration found, each with its fewest moves.
    fn amounts(&self) -> Vec<(u64, u64)> {
        match self.poured().map(|it| &it.found) {
            Some(pour::Found::Exploration(found)) => found.amounts().collect(),
            _ => Vec::new(),
        }
    }
}

impl Report {
    pub fn new(answer: impl report::Report, budget: Budget) -> Self {
        Self { answer: Arc::new(answer), budget, certificate: None }
    }

    /// Adds the certificate that was asked for, or warns that there is none.
    pub fn backed(self, py: Python, backing: Option<Backing>) -> PyResult<Self> {
        match backing.transpose() {
            Ok(it) => Ok(Self { certificate: py.detach(|| it.map(|it| it.to_string())), ..self }),
            Err(refusal) => {
                let why = self.worded(py, |wording| report::proof::refusal(refusal, wording));
                speech::warn(py, &why, 1).map(|()| self)
            }
        }
    }

    fn poured(&self) -> Option<&pour::Answer> {
        (&*self.answer as &dyn Any).downcast_ref()
    }

    fn written(
        &self,
        py: Python,
        with_plan: bool,
        write: impl FnOnce(&mut dyn Write, &Output) -> io::Result<()> + Send,
    ) -> PyResult<String> {
        let mut bytes = Vec::new();
        self.worded(py, |wording| {
            let limits = Limits::default();
            let mut output = Output::new(wording, &limits);
            output.with_plan = with_plan;
            write(&mut bytes, &output)
        })?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }

    fn worded<T: Send>(&self, py: Python, write: impl FnOnce(Wording) -> T + Send) -> T {
        let language = language();
        py.detach(|| write(Wording { language, cutoff: &|limit| self.budget.cutoff(limit) }))
    }
}

fn rows(answer: &pour::Answer) -> u64 {
    match &answer.found {
        pour::Found::Verdict { verdict: Verdict::Yes(plan), .. } => plan.move_count(),
        pour::Found::Verdict { .. } => 0,
        pour::Found::Exploration(found) => found.amounts().len() as u64,
    }
}
