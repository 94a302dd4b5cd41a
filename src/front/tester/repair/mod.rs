//! Looks for a small edit after which a faulty program passes every test.
//!
//! The edits are the slips that students make, undone. Thousands are tried on the counterexample
//! and on small inputs, and the likeliest that survives is built and tested for real, with another
//! seed too. So an edit that is shown is a witness, though not a proof that the program is right.

mod batch;
mod c;
mod edit;
mod omissions;
mod outline;
mod python;
mod ranking;
mod schemata;
mod search;
mod sieve;
mod sizes;
mod slips;
mod token;

use std::time::Duration;

use super::case::Case;
use super::exam::{Exam, Suite, spread};
use super::host::{Host, SourceLanguage};
use super::report::{Report, Verdict};
use super::session::Bench;
use super::source::Source;
use edit::Edit;
use search::Search;

/// The search has what is left of this after the test, but at least the second. A browser has twice
/// as long.
const BUDGET: Duration = Duration::from_secs(20);
const LEAST_BUDGET: Duration = Duration::from_secs(8);
/// A longer program is not searched.
const MOST_BYTES: usize = 32 << 10;
const MOST_TOKENS: usize = 4000;
/// A small input has up to this many cases. If a file has only one, there are about this many inputs.
const CASES_PER_INPUT: usize = 40;
const SINGLE_CASES: usize = 16;
/// The first input has this many cases after the counterexample, which leave few edits alive.
const FIRST_COMPANY: usize = 8;
/// An input on which the textbook method takes longer is left to the real builds.
const SMALL: Duration = Duration::from_millis(10);

/// An edit after which every test passes.
pub struct Repair {
    pub line: usize,
    /// That line as it is, and as it would be. The second may be two lines.
    pub before: String,
    pub after: String,
    /// The whole program with the edit.
    pub source: String,
}

/// Whether there is anything to search for.
pub fn is_worthwhile(source: &Source, report: &Report) -> bool {
    use Verdict::{OutputLimit, RunTimeError, TimeLimit, WrongAnswer};
    (source.language().is_c_family() || source.language() == SourceLanguage::Python)
        && matches!(report.verdict, Some(WrongAnswer | TimeLimit | RunTimeError | OutputLimit))
        && report.recipe.is_some()
        && source.text().len() <= MOST_BYTES
}

/// Puts a repair for a built-in problem into the `report`, if one is found.
pub async fn seek<H: Host>(host: &H, exam: &Exam, source: &Source, report: &mut Report) {
    let others = exam.judge.map(|judge| Exam::new(judge, exam.seed ^ 1 << 32).suites);
    Bench { host, exam, jury: None }.repair(source, report, others.unwrap_or_default()).await;
}

impl<H: Host> Bench<'_, H> {
    /// `others` are suites of another seed. A search that fails or is stopped finds nothing.
    pub(super) async fn repair(&self, source: &Source, report: &mut Report, others: Vec<Suite>) {
        let (Some(recipe), Some(fault)) = (&report.recipe, &report.fault) else { return };
        let outline = match source.language() {
            SourceLanguage::Python => python::outline(source.text()),
            _ => c::outline(source.text(), source.is_c()),
        };
        let Some(outline) = outline.filter(|it| it.tokens.len() <= MOST_TOKENS) else { return };
        let mut exam = self.exam.clone();
        for mut other in others {
            if self.exam.suites.iter().all(|it| it.cases != other.cases) {
                if exam.cases_per_file == 1 {
                    other.cases = spread(&other.cases, SINGLE_CASES);
                }
                exam.suites.push(other);
            }
        }
        let is_slow = report.verdict == Some(Verdict::TimeLimit);
        let budget = BUDGET.saturating_sub(report.took).max(LEAST_BUDGET);
        let mut search = Search {
            bench: Bench { exam: &exam, ..*self },
            source,
            recipe,
            outline: &outline,
            inputs: self.small_inputs(&fault.cases, is_slow),
            is_slow,
            counterexample: &fault.cases,
            is_checked: fault.has_bad_index,
            began: self.host.now(),
            budget: if H::IS_BROWSER { 2 * budget } else { budget },
        };
        if let Ok(Some(edit)) = search.run(report.line).await {
            let repair = Repair::new(source.text(), &edit);
            (report.line, report.repair) = (Some(repair.line), Some(repair));
        }
    }

    /// The counterexample and a spread of each suite. An input that is merely slow comes last.
    fn small_inputs(&self, counterexample: &[Case], is_slow: bool) -> Vec<Vec<Case>> {
        let Exam { suites, probes, cases_per_file, .. } = self.exam;
        let size = CASES_PER_INPUT.min(*cases_per_file);
        let each = if size == 1 { SINGLE_CASES.div_ceil(suites.len()) } else { size };
        let samples: Vec<_> = suites.iter().map(|suite| spread(&suite.cases, each)).collect();
        let is_small = |cases: &&[Case]| {
            let began = self.host.now();
            cases.iter().for_each(|case| drop(case.textbook()));
            self.host.now() - began <= SMALL
        };
        let inputs = samples.iter().flat_map(|cases| cases.chunks(size)).filter(is_small);
        let mut inputs: Vec<_> = inputs.map(<[_]>::to_vec).collect();
        let room = if is_slow { 0 } else { cases_per_file.saturating_sub(counterexample.len()) };
        let company = spread(&probes[..probes.len() / 4], FIRST_COMPANY.min(room));
        let place = if is_slow && counterexample.len() > 2 { inputs.len() } else { 0 };
        inputs.insert(place, [counterexample, &company].concat());
        inputs
    }
}

impl Repair {
    fn new(source: &str, edit: &Edit) -> Self {
        let (line, edited) = (edit.line(source), edit.applied(source));
        let lines = |text: &str, count| {
            text.lines().skip(line - 1).take(count).collect::<Vec<_>>().join("\n")
        };
        let after = lines(&edited, 1 + edit.text.matches('\n').count());
        Self { line, before: lines(source, 1), after, source: edited }
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};

    use super::*;
    use crate::front::judge::Random;

    /// Such sources do not compile, so they are odder than any that the search is given.
    #[test]
    fn any_scrambled_source_gives_edits_that_apply() {
        let (mut random, mut count) = (Random::seed_from_u64(1), 0);
        let list = "int f(int a, int b, int c) { int all[] = {a, b, c}; return all[a]; }";
        let cpp = &[include_str!("../../../../examples/buggy.cpp"), list].concat();
        for round in 0..300 {
            let source =
                if round % 2 == 0 { cpp } else { include_str!("../../../../examples/buggy.py") };
            let mut words: Vec<_> =
                source.split_inclusive([' ', ';', '\n', ',', '(', ')']).collect();
            for _ in 0..3 {
                let [from, to] = [0; 2].map(|_| random.random_range(0..words.len()));
                words.swap(from, to);
            }
            let text = words.concat();
            let outline =
                if source == cpp { c::outline(&text, false) } else { python::outline(&text) };
            let Some(outline) = outline else { continue };
            let mut edits = search::edits(&outline, &["是".to_owned()]);
            assert!(edits.iter().all(|edit| edit.applied(&text) != text));
            count += edits.len();
            edits.retain(|edit| edit.site.is_some());
            edits.sort_by_key(|edit| edit.site);
            if !outline.is_python {
                assert!(schemata::text(&outline, &edits, &Default::default()).len() >= text.len());
            }
        }
        assert!(count > 10_000, "{count}");
    }
}
