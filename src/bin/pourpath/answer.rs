//! Prints an answer on standard output.

use std::io::{self, BufWriter, IsTerminal, Write};

use pourpath::front::report::{Object, Output, Report, Status, Wording};

use crate::budget::Stopwatch;
use crate::terminal;

#[derive(Default)]
pub struct Form {
    pub is_json: bool,
    /// Whether JSON ends with the seconds that have passed.
    pub is_timed: bool,
    pub omits_plan: bool,
}

/// Returns whether the question was decided and all of its answer was printed.
pub fn print(report: &dyn Report, form: &Form, watch: &Stopwatch) -> io::Result<bool> {
    let language = if form.is_json { terminal::json_language() } else { terminal::language() };
    let wording = Wording { language, cutoff: &|limit| watch.budget.cutoff(limit) };
    let cut_short = watch.spend(|limits| {
        let mut output = Output::new(wording, limits);
        (output.with_plan, output.with_bars) = (!form.omits_plan, io::stdout().is_terminal());
        let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
        if form.is_json {
            Object::write(&mut out, |object| {
                report.json(object, &output)?;
                if form.is_timed { object.add("seconds", watch) } else { Ok(()) }
            })?;
            writeln!(out)?;
        } else {
            report.text(&mut out, &output)?;
        }
        out.flush().map(|()| report.cut_short(&output))
    })?;
    let is_whole = cut_short.is_none() && report.status() != Status::Unknown;
    cut_short.into_iter().for_each(terminal::warn);
    Ok(is_whole)
}
