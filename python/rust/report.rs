//! A finished answer, as JSON, text and SVG.

use std::io::{self, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use pourpath::front::ask::evidence::Evidence;
use pourpath::front::ask::proof::{Backing, Check};
use pourpath::front::ask::{maze, pour, puzzle};
use pourpath::front::report::{self, Wording, plain};
use pourpath::front::{Message, svg};
use pourpath::pour::{Move, Place};
use pourpath::{Limits, Verdict};
use pyo3::prelude::*;
use serde_json::to_string;

use crate::budget::Budget;
use crate::job;
use crate::speech::{self, language};

/// Text leaves out a list of more moves or amounts than this.
const MOST_ROWS: u64 = 1000;

/// A move's two vessels, where `None` is the tap or the drain; its amount; and the levels after it.
type Row = (Option<usize>, Option<usize>, u64, Vec<u64>);

#[pyclass(frozen, module = "pourpath._native")]
pub struct Report {
    answer: Arc<Answer>,
    budget: Budget,
    #[pyo3(get)]
    certificate: Option<String>,
}

#[allow(clippy::large_enum_variant, reason = "there is one for each question")]
pub enum Answer {
    /// It gains its evidence only when it is drawn, since that can take longer than the answer did.
    Maze(Mutex<maze::Answer>),
    Puzzle(puzzle::Answer),
    Pour(pour::Answer),
    Check(Check),
}

#[pymethods]
impl Report {
    /// What `--json --no-plan` prints.
    fn json(&self, py: Python) -> PyResult<String> {
        let json = self.worded(py, |wording| match &*self.answer {
            Answer::Maze(it) => {
                to_string(&report::maze::Report::new(&held(it), wording, &Limits::default()))
            }
            Answer::Puzzle(it) => to_string(&report::puzzle::json(it, wording)),
            Answer::Pour(it) => to_string(&report::pour::Report::new(it, wording, None)),
            Answer::Check(it) => to_string(&report::proof::json(it, wording)),
        });
        Ok(json.map_err(io::Error::from)?)
    }

    fn text(&self, py: Python, with_list: bool) -> PyResult<String> {
        let (mut text, limits) = (Vec::new(), Limits::default());
        self.worded(py, |wording| {
            let mut say =
                |message: Message| text.write_all(message.text(wording.language).as_bytes());
            match &*self.answer {
                Answer::Maze(it) => {
                    report::maze::Report::new(&held(it), wording, &limits).text(&mut text, false)
                }
                Answer::Puzzle(it) => say(report::puzzle::text(it, wording)),
                Answer::Pour(it) => {
                    let listing = (with_list && rows(it) <= MOST_ROWS).then_some(&limits);
                    report::pour::Report::new(it, wording, listing).text(&mut text)
                }
                Answer::Check(it) => say(report::proof::text(it, wording)),
            }
        })?;
        Ok(plain(String::from_utf8_lossy(&text).trim_end()))
    }

    fn svg(&self, py: Python, is_animated: bool) -> PyResult<String> {
        let (answer, budget, language) = (self.answer.clone(), self.budget, language());
        job::run(py, budget, move |limits| {
            let wording = Wording { language, cutoff: &|limit| budget.cutoff(limit) };
            match &*answer {
                Answer::Maze(it) => {
                    let mut answer = held(it);
                    if let maze::Found::No(reason) = &answer.found {
                        answer.evidence = Evidence::of(&answer.board, reason, limits);
                    }
                    svg::maze::answer(&answer, wording, is_animated)
                }
                Answer::Puzzle(it) => svg::puzzle::answer(it, wording, is_animated),
                Answer::Pour(it) => svg::pour::answer(it, wording, is_animated),
                Answer::Check(_) => unreachable!("the package gives a check no picture"),
            }
        })
    }

    /// Up to `most` of a plan's moves, after the first `skipped`.
    fn moves(&self, skipped: u64, most: usize) -> Vec<Row> {
        let Some(pour::Found::Verdict { verdict: Verdict::Yes(plan), .. }) = self.poured() else {
            return Vec::new();
        };
        let vessel = |place| if let Place::Vessel(index) = place { Some(index) } else { None };
        let row = |it: Move| (vessel(it.from()), vessel(it.to()), it.amount(), it.after().to_vec());
        plan.moves_from(skipped).take(most).map(row).collect()
    }

    /// The amounts that an exploration found, each with its fewest moves.
    fn amounts(&self) -> Vec<(u64, u64)> {
        match self.poured() {
            Some(pour::Found::Exploration(found)) => found.amounts().collect(),
            _ => Vec::new(),
        }
    }
}

impl Report {
    pub fn new(answer: Answer, budget: Budget) -> Self {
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

    fn poured(&self) -> Option<&pour::Found> {
        if let Answer::Pour(answer) = &*self.answer { Some(&answer.found) } else { None }
    }

    fn worded<T: Send>(&self, py: Python, write: impl FnOnce(Wording) -> T + Send) -> T {
        let language = language();
        py.detach(|| write(Wording { language, cutoff: &|limit| self.budget.cutoff(limit) }))
    }
}

fn held(answer: &Mutex<maze::Answer>) -> MutexGuard<'_, maze::Answer> {
    answer.lock().unwrap_or_else(PoisonError::into_inner)
}

fn rows(answer: &pour::Answer) -> u64 {
    match &answer.found {
        pour::Found::Verdict { verdict: Verdict::Yes(plan), .. } => plan.move_count(),
        pour::Found::Verdict { .. } => 0,
        pour::Found::Exploration(found) => found.amounts().len() as u64,
    }
}
