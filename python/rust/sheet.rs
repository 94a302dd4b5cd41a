//! Reading and drawing boards, with or without a walk.

use std::path::Path;

use pourpath::Limits;
use pourpath::front::Message;
use pourpath::front::messages::common::steps;
use pourpath::front::messages::{maze, python as say};
use pourpath::front::read::{self, Alphabet, Encoding, Text};
use pourpath::front::report::{self, Words, plain};
use pourpath::front::svg::maze::Scene;
use pourpath::maze::{Cell, Walk, verify};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::speech::{self, invalid, language};

/// A walk's first cell and its letters.
pub type Spelled = ((usize, usize), String);

/// A board's bytes, their encoding, and the names for floor and for walls.
#[derive(FromPyObject)]
pub struct Reading(PyBackedBytes, String, String, String);

/// What the text of a board or a puzzle says.
#[pyclass(frozen, module = "pourpath._native")]
pub struct Sheet(pub read::Sheet);

#[pymethods]
impl Sheet {
    /// That of a puzzle. A board reads its own, since its rules may name marks.
    #[new]
    fn new(py: Python, reading: Reading) -> PyResult<Self> {
        Self::read(py, &reading, Alphabet::with_numbers)
    }

    #[getter]
    fn shape(&self) -> (usize, usize) {
        (self.0.board.rows(), self.0.board.cols())
    }

    /// With a `walk` on it, or else as it is read.
    fn text(&self, walk: Option<Spelled>) -> PyResult<String> {
        let read::Sheet { board, numbers } = &self.0;
        Ok(match walk.map(|walk| self.walk(walk)).transpose()? {
            Some(walk) => plain(report::board::walk(board, &walk).text(language())),
            None => report::board::write(board, numbers),
        })
    }

    fn svg(&self, py: Python, walk: Option<Spelled>, is_animated: bool) -> PyResult<String> {
        let (read::Sheet { board, numbers }, language) = (&self.0, language());
        let walk = walk.map(|walk| self.walk(walk)).transpose()?;
        let title = match &walk {
            Some(walk) => maze::exact_walk(steps(walk.length())),
            None => say::board(board.rows(), board.cols()),
        };
        let words = Words { title, details: Message::default() };
        let scene = Scene { walk: walk.as_ref(), numbers, is_animated, ..Scene::new(board) };
        Ok(py.detach(|| scene.draw(language).card(&words, language)))
    }
}

impl Sheet {
    pub fn read(
        py: Python,
        Reading(bytes, encoding, floor, wall): &Reading,
        extend: impl FnOnce(Alphabet) -> Alphabet,
    ) -> PyResult<Self> {
        let (bytes, encoding): (&[u8], Encoding) = (bytes, encoding.parse().map_err(invalid)?);
        let alphabet = extend(Alphabet::new(floor, wall).map_err(invalid)?);
        let mut warnings = Vec::new();
        let sheet = py.detach(|| {
            let mut text = Text::new(bytes, encoding, |warning| warnings.push(warning));
            read::board(&mut text, &alphabet, &Limits::default())
        });
        if sheet.is_err() && str::from_utf8(bytes).is_ok_and(|name| Path::new(name).is_file()) {
            return Err(invalid(say::name_for_board()));
        }
        warnings.iter().try_for_each(|warning| speech::warn(py, warning, 2))?;
        sheet.map(Self).map_err(invalid)
    }

    /// Only a legal walk can be drawn.
    fn walk(&self, ((row, col), path): Spelled) -> PyResult<Walk> {
        let walk = Walk::parse(Cell { row, col }, &path);
        let legal = walk.and_then(|walk| verify(&self.0.board, &walk).map(|()| walk));
        legal.map_err(|fault| invalid(Message::verbatim(fault)))
    }
}

pub fn spelled(walk: Walk) -> Spelled {
    ((walk.start.row, walk.start.col), walk.to_string())
}
