//! Tries many edits on a small input at little cost, to find the few that deserve a real build.

use std::collections::BTreeSet;
use std::time::Duration;

use super::edit::Edit;
use super::outline::Outline;
use super::{batch, schemata};
use crate::front::Message;
use crate::front::tester::case::Case;
use crate::front::tester::host::{Host, Request, Run};
use crate::front::tester::source::{Recipe, code};
use crate::front::tester::trial::Rig;

/// Fuel is counted in sites, or in lines of Python, so that an edit which hangs is stopped soon and
/// alike on every machine. An edit gets this many times what the program itself took,
const TIMES_OWN_STEPS: u64 = 10;
/// and this much more for each case, and for each microsecond of the textbook method.
const FUEL_PER_CASE: u64 = 20_000;
const FUEL_PER_MICROSECOND: u64 = 3_000;
/// The program itself gets this much more, to find out what it takes. An input that is needed gets
/// the second.
const FUEL_TO_MEASURE: [u64; 2] = [2_000_000, 30_000_000];
/// A line of Python takes far longer than a site of C, so it has this many times less fuel.
const PYTHON_STEP: u64 = 10;
/// A reference's time is mostly that of starting it.
const START: Duration = Duration::from_millis(2);
/// For what fuel does not count, such as a call of the library that never ends.
const PATIENCE: Duration = Duration::from_secs(3);
/// The most edits in one run, and the most that they may print.
const BATCH: usize = 60;
const BATCH_BYTES: u64 = 16 << 20;

/// A program that can run with any of some edits.
pub struct Sieve<'a, H: Host> {
    pub edits: Vec<Edit>,
    pub program: H::Program,
    outline: &'a Outline<'a>,
    /// The places of the edits that compile.
    pub usable: Vec<usize>,
}

/// The part of a run that had one edit.
pub struct Attempt {
    pub run: Run,
    /// The sites that it reached or, in Python, the lines.
    pub reached: BTreeSet<usize>,
    /// 0 if it crashed, and None if its fuel ran out.
    pub steps: Option<u64>,
}

#[derive(Default)]
pub struct Outcome {
    pub passed: bool,
    /// Whether its fuel ran out.
    pub is_spent: bool,
    pub reached: BTreeSet<usize>,
}

/// An input, with what the program itself does there and what its edits are allowed.
pub struct Mesh<'a> {
    cases: &'a [Case],
    /// What the program itself reaches.
    pub reached: BTreeSet<usize>,
    /// Whether the program itself ran out of fuel.
    pub is_heavy: bool,
    /// Whether the input is one case, which the program itself gets wrong.
    pub is_all_wrong: bool,
    fuel: u64,
    batch: usize,
}

impl<'a, H: Host> Sieve<'a, H> {
    /// None if the program cannot be made to run in this way.
    pub async fn new(
        host: &H,
        recipe: &Recipe,
        outline: &'a Outline<'a>,
        mut edits: Vec<Edit>,
        is_checked: bool,
    ) -> Result<Option<Self>, Message> {
        edits.sort_by_key(|edit| edit.site);
        let built = if outline.is_python {
            let built = host.build(&batch::build(recipe, outline.source)).await?;
            built.program.map(|program| (program, Vec::from_iter(0..edits.len())))
        } else {
            schemata::build(host, recipe, outline, &edits, is_checked).await?
        };
        Ok(built.map(|(program, usable)| Self { edits, program, outline, usable }))
    }

    /// Whether a run that `reached` these has come to the edit at `place`. If not, the edit changes
    /// nothing in that run.
    pub fn touches(&self, place: usize, reached: &BTreeSet<usize>) -> bool {
        let Some(site) = self.edits[place].site else { return true };
        let (it, span) = (self.outline, &self.outline.sites[site].span);
        if !it.is_python {
            return reached.contains(&site);
        }
        let line = |place: usize| code::line(it.source, it.tokens[place].start);
        span.is_empty() || reached.range(line(span.start)..=line(span.end - 1)).next().is_some()
    }

    pub async fn mesh<'c>(
        &self,
        rig: &Rig<'_, H>,
        cases: &'c [Case],
        is_needed: bool,
    ) -> Result<Mesh<'c>, Message> {
        let scale = if self.outline.is_python { PYTHON_STEP } else { 1 };
        let start = if rig.jury.is_some() { START } else { Duration::ZERO };
        let micros = rig.textbook_time(cases)?.saturating_sub(start).as_micros() as u64;
        let fair = cases.len() as u64 * FUEL_PER_CASE + micros * FUEL_PER_MICROSECOND;
        let most = (fair + FUEL_TO_MEASURE[usize::from(is_needed)]) / scale;
        let (reached, fuel) = (BTreeSet::new(), fair / scale);
        let mut mesh =
            Mesh { cases, reached, is_heavy: true, is_all_wrong: false, fuel, batch: BATCH };
        if let Some(own) = self.attempts(rig, cases, &[None], most).await?.pop() {
            mesh.is_all_wrong =
                cases.len() == 1 && !rig.accepts(cases, &own.run).await.unwrap_or(false);
            mesh.reached = own.reached;
            mesh.is_heavy = own.steps.is_none();
            mesh.fuel += own.steps.unwrap_or(0) * TIMES_OWN_STEPS;
            // The children of a fork would all write the same file.
            if !self.outline.is_python && !own.run.files.is_empty() {
                mesh.batch = 1;
            }
        }
        Ok(mesh)
    }

    /// The outcomes of the first few of the edits at these places, and at least of one.
    pub async fn run(
        &self,
        rig: &Rig<'_, H>,
        mesh: &Mesh<'_>,
        places: impl Iterator<Item = usize>,
    ) -> Result<Vec<Outcome>, Message> {
        let (places, mut outcomes) =
            (Vec::from_iter(places.map(Some).take(mesh.batch)), Vec::new());
        for Attempt { run, reached, steps } in
            self.attempts(rig, mesh.cases, &places, mesh.fuel).await?
        {
            // An edit may print what makes a checker fail.
            let passed = rig.accepts(mesh.cases, &run).await.unwrap_or(false);
            outcomes.push(Outcome { passed, is_spent: steps.is_none(), reached });
        }
        // With none, the first edit has hung, or has brought the whole run down.
        outcomes.resize_with(outcomes.len().clamp(1, places.len()), Outcome::default);
        Ok(outcomes)
    }

    /// None stands for the program as it is.
    async fn attempts(
        &self,
        rig: &Rig<'_, H>,
        cases: &[Case],
        places: &[Option<usize>],
        fuel: u64,
    ) -> Result<Vec<Attempt>, Message> {
        let edits: Vec<_> = places.iter().map(|place| place.map(|it| &self.edits[it])).collect();
        let orders = match self.outline.is_python {
            true => batch::orders(&edits, fuel),
            false => schemata::orders(places, fuel),
        };
        let input = rig.layout.write(rig.exam.framing, cases).into_bytes();
        let mut files = rig.streams.files(&input).unwrap_or_default();
        files.push(("pourpath-edits", orders.as_bytes()));
        let (files, time, output) = (Some(&files[..]), PATIENCE, BATCH_BYTES);
        let request = Request { arguments: &[], number: None, input: &input, files, time, output };
        let run = rig.host.run(&self.program, &request).await?;
        Ok(match self.outline.is_python {
            true => batch::attempts(&run, &edits, self.outline.source),
            false => schemata::attempts(run),
        })
    }
}
