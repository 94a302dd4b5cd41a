//! `pourpath problems`: the judge problems that are known.

use std::io::Write;

use clap::ValueEnum;

use crate::Exit;
use crate::judge::{Job, Judge, Layout, Problem};
use crate::render::{FAINT, GOOD};

pub fn run() -> anyhow::Result<Exit> {
    let mut out = anstream::stdout();
    for judge in Judge::value_variants() {
        let (question, format) = judge.run(Describe);
        let value = judge.to_possible_value().expect("no judge is hidden");
        let name = value.get_name();
        let aliases = value.get_name_and_aliases().skip(1);
        let also: String = aliases.map(|alias| format!(" Also {alias}.")).collect();
        writeln!(out, "{GOOD}{name:<10}{GOOD:#}{question}")?;
        writeln!(out, "{:<10}{FAINT}{format}{also}{FAINT:#}", "")?;
    }
    Ok(Exit::Answered)
}

struct Describe;

impl Job for Describe {
    type Output = (&'static str, String);

    fn run<P: Problem>(self) -> Self::Output {
        let layout = match P::LAYOUT {
            Layout::Single => "One case",
            Layout::Counted => "A count, then the cases",
            Layout::UntilEnd => "Cases up to the end",
            Layout::UntilZeros => "Cases up to 0 0 0",
        };
        (P::QUESTION, format!("{layout}; {}.", P::LIMITS))
    }
}
