//! Checking certificates.

use pourpath::front::ask::proof::Check;
use pourpath::front::{Error, read};
use pyo3::prelude::*;

use crate::budget::Budget;
use crate::job;
use crate::report::Report;
use crate::speech::invalid;

#[pyfunction]
pub fn verify(py: Python, bytes: &[u8], budget: Budget) -> PyResult<Report> {
    let bytes = bytes.to_vec();
    let check = job::run(py, budget, move |limits| match read::certificate(&bytes[..], limits) {
        Err(Error::Limit(limit)) => Ok(Check::unread(limit)),
        read => read.map(|certificate| Check::of(certificate, limits)),
    })?;
    Ok(Report::new(check.map_err(invalid)?, budget))
}
