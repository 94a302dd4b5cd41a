//! Messages as Python's exceptions and warnings, in the user's language.

use std::ffi::CString;
use std::str::FromStr;

use pourpath::front::messages::common::at;
use pourpath::front::messages::python as say;
use pourpath::front::report::{Cutoff, escape};
use pourpath::front::{Language, Message};
use pyo3::exceptions::{PyUserWarning, PyValueError};
use pyo3::prelude::*;

pyo3::import_exception!(pourpath, UnknownError);

/// JSON's numbers are exact below this, and the command takes no other seeds.
const SEEDS: u64 = 1 << 53;

/// The command's language. It is looked up each time, so that `os.environ` can change it.
pub fn language() -> Language {
    Language::of_locale(std::env::var("POURPATH_LANG").ok().or_else(sys_locale::get_locale))
}

pub fn invalid(message: impl Into<Message>) -> PyErr {
    PyValueError::new_err(escape(message.into().text(language())))
}

/// For work that has no answer in which to say so.
pub fn unknown(cutoff: &Cutoff) -> PyErr {
    UnknownError::new_err((cutoff.message.text(language()).to_owned(), cutoff.name))
}

/// Blames the caller of the package, which is `depth` calls up.
pub fn warn(py: Python, message: &Message, depth: i32) -> PyResult<()> {
    let text = CString::new(escape(message.text(language())))?;
    PyErr::warn(py, &py.get_type::<PyUserWarning>(), &text, depth + 1)
}

/// Reads the argument `name` as the command would read it typed out, so that NumPy's numbers pass
/// and a wrong value gets the command's advice.
pub fn argument<T>(
    name: &str,
    value: &Bound<PyAny>,
    read: impl FnOnce(&str) -> Result<T, Message>,
) -> PyResult<T> {
    read(&value.to_string()).map_err(|advice| invalid(at(name, advice)))
}

/// An [`argument`] that needs only parsing.
pub fn parsed<T: FromStr>(
    name: &str,
    value: &Bound<PyAny>,
    advice: fn() -> Message,
) -> PyResult<T> {
    argument(name, value, |text| text.parse().map_err(|_| advice()))
}

pub fn seed(value: &Bound<PyAny>) -> PyResult<u64> {
    let read = |text: &str| text.parse().ok().filter(|&seed| seed < SEEDS);
    argument("seed", value, |text| read(text).ok_or_else(say::give_seed))
}
