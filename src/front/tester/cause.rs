//! Experiments that look for the cause of a fault. A cause is named only if one confirms it.

use std::collections::BTreeSet;
use std::time::Duration;

use super::case::Case;
use super::compare::{self, lines};
use super::crash::{self, Finding};
use super::exam::spread;
use super::host::{Build, Ending, Host};
use super::report::Verdict;
use super::source::{Made, Variant};
use super::streams::Streams;
use super::trial::{Rig, Trial};
use crate::front::Message;
use crate::front::judge::Framing;
use crate::front::messages::cause as say;
use crate::front::messages::common::paragraph;

/// A rule must hold on at least this many cases before it is believed.
const ENOUGH_CASES: usize = 20;
/// One run proves little about a program whose output may vary.
const REPEATS: usize = 4;

pub struct Lab<'a, H: Host> {
    pub rig: &'a Rig<'a, H>,
    pub fault: &'a Trial,
    pub limit: Duration,
    pub made: Option<&'a Made<H::Program>>,
}

impl<H: Host> Lab<'_, H> {
    /// The bad index or pointer that a checked build meets on this input.
    pub async fn failed_check(&self) -> Option<Finding> {
        // A file that is merely slow would take long again.
        let is_slow = self.fault.verdict == Verdict::TimeLimit && self.fault.cases.len() > 2;
        let made = self.made.filter(|_| self.build().is_some() && !is_slow)?;
        let program = made.checked(self.rig.host).await.ok()??;
        let rig = Rig { program, is_checked: true, ..*self.rig };
        let trial = rig.run(&self.fault.cases, self.limit).await.ok()?;
        (!trial.passed()).then_some(Finding { message: trial.message, line: trial.line })
    }

    /// Whether it fails only because `long` is narrower here than it may be on the judge.
    pub async fn needs_wide_long(&self) -> bool {
        let differs = |build: &Build| Variant::WideLong.of(build).files[0] != build.files[0];
        H::HAS_NARROW_LONG
            && !self.rig.exam.site.is_on_windows
            && self.build().is_some_and(differs)
            && self.passes_if(Variant::WideLong).await
    }

    /// When the fault shows, if that is worth saying, and its cause, if that is found.
    pub async fn findings(&self, check: Option<&Finding>) -> (Option<Message>, Option<Message>) {
        let checked = check.map(|it| it.message.clone());
        if self.is_fickle().await {
            return (Some(say::fickle()), checked);
        }
        // A bad index may well be harmless, so it does not displace what the output shows.
        let cause = match (self.in_run().await, checked) {
            (Some(cause), Some(checked)) => Some(paragraph([cause, say::besides(checked)])),
            (None, None) => self.in_build().await,
            (cause, checked) => cause.or(checked),
        };
        let advice = cause.is_none().then(say::look_for_leftovers);
        (self.circumstance().await.map(|when| paragraph([when].into_iter().chain(advice))), cause)
    }

    /// How the program was built, if it is C or C++.
    fn build(&self) -> Option<&Build> {
        self.made.map(|made| &made.build).filter(|build| build.language.is_c_family())
    }

    async fn is_fickle(&self) -> bool {
        let repeats = match self.fault.verdict {
            Verdict::TimeLimit => 0,
            _ if self.fault.run.time < self.limit / 10 => REPEATS,
            _ => 1,
        };
        for _ in 0..repeats {
            if self.run(&self.fault.cases).await.is_some_and(|trial| trial.passed()) {
                return true;
            }
        }
        false
    }

    async fn in_run(&self) -> Option<Message> {
        let fault = self.fault;
        match fault.verdict {
            Verdict::WrongAnswer if fault.accepts(&fault.output) => None,
            Verdict::WrongAnswer => self.in_output().await,
            Verdict::TimeLimit if fault.cases.len() > 2 => None,
            Verdict::RunTimeError => crash::advice(&fault.run),
            _ => (fault.culprit.is_none() && !fault.output.is_empty()).then(say::does_not_stop),
        }
    }

    /// Says so if the fault needs more than one case.
    async fn circumstance(&self) -> Option<Message> {
        let Trial { cases, verdict, culprit, .. } = self.fault;
        if cases.len() == 1 || (*verdict == Verdict::TimeLimit && cases.len() > 2) {
            return None;
        }
        let place = culprit.filter(|_| *verdict == Verdict::WrongAnswer).unwrap_or(cases.len() - 1);
        self.run(&cases[place..=place]).await?.passed().then(|| match place {
            0 => say::fails_before_another(),
            1 => say::fails_after_first(),
            _ => say::fails_after_several(place + 1, place),
        })
    }

    async fn run(&self, cases: &[Case]) -> Option<Trial> {
        self.rig.run(cases, self.limit).await.ok()
    }

    /// A run on as many of `cases` as a file holds, evenly spread.
    async fn probe(&self, cases: &[Case]) -> Option<Trial> {
        let cases = spread(cases, self.rig.exam.cases_per_file);
        self.run(&cases).await.filter(|trial| !cases.is_empty() && trial.run.succeeded())
    }

    async fn in_output(&self) -> Option<Message> {
        let (fault, exam) = (self.fault, self.rig.exam);
        if let Streams::Prescribed([_, file]) = self.rig.streams
            && fault.output.is_empty()
        {
            let is_printed = fault.accepts(&fault.run.output);
            return Some(if is_printed {
                say::printed_not_written(file)
            } else {
                say::empty_file(file)
            });
        }
        let form = match self.rig.jury {
            Some(_) if exam.needs_checker => return None,
            Some(_) => compare::looser(&fault.expected(), &fault.output),
            None => spelling(&fault.cases, &fault.output),
        };
        if form.is_some() {
            return form;
        }
        let probe = self.probe(&exam.probes).await;
        let holds = |rule: &dyn Fn(&Trial) -> bool| rule(fault) && probe.as_ref().is_some_and(rule);
        if holds(&has_prompts) {
            return Some(say::prompts());
        }
        let is_after_answers = fault.culprit.is_none() && exam.framing == Framing::UntilZeros;
        if is_after_answers && self.run(&[]).await?.verdict == Verdict::WrongAnswer {
            return Some(say::answers_zeros());
        }
        let known = || fault.cases.iter().chain(&exam.probes).flat_map(|it| lines(it.expected()));
        let answers: BTreeSet<&str> = known().collect();
        if holds(&|trial| {
            trial.cases.len() > 1 && lines(&trial.output).eq(lines(trial.cases[0].expected()))
        }) {
            Some(say::first_case_only())
        } else if holds(&|trial| {
            lines(&trial.output).filter(|it| answers.contains(it)).eq(lines(&trial.expected()))
        }) {
            Some(say::extra_lines())
        } else if repeats_answers(fault, &answers) {
            Some(say::several_answers())
        } else {
            self.misreading().await
        }
    }

    async fn misreading(&self) -> Option<Message> {
        for (rule, cause) in self.rig.exam.misreadings.iter().enumerate() {
            let follows = |trial: &Trial| {
                let mut said =
                    trial.cases.iter().map(|it| it.misread(rule)).zip(lines(&trial.output));
                lines(&trial.output).count() == trial.cases.len()
                    && said.all(|(misread, got)| misread.is_none_or(|misread| misread == got))
            };
            if !follows(self.fault) {
                continue;
            }
            let mut covered = self.rig.exam.probes.clone();
            covered.retain(|case| case.misread(rule).is_some());
            // A spread keeps the last, so the rule is put to a case that tells it from the truth.
            let is_telling =
                |case: &Case| case.misread(rule).as_deref() != lines(case.expected()).next();
            covered.extend(covered.iter().rfind(|case| is_telling(case)).cloned());
            if let Some(trial) = self.probe(&covered).await
                && trial.cases.len() >= ENOUGH_CASES
                && !trial.passed()
                && follows(&trial)
            {
                return Some(paragraph([cause.clone(), say::confirmed(trial.cases.len())]));
            }
        }
        None
    }

    /// Causes that show when C or C++ is compiled in another way.
    async fn in_build(&self) -> Option<Message> {
        let (Trial { run, output, verdict, cases, .. }, build) = (self.fault, self.build()?);
        let missing_return = self.made?.missing_return.as_ref();
        let is_untidy = *verdict == Verdict::WrongAnswer && self.fault.accepts(output);
        if is_untidy || (*verdict == Verdict::TimeLimit && cases.len() > 2) {
            return None;
        }
        let may_reopen = output.is_empty() && build.files[0].1.contains("freopen");
        if may_reopen && self.rig.jury.is_none() && self.passes_if(Variant::WithoutFreopen).await {
            return Some(say::freopen());
        }
        let is_crash = *verdict == Verdict::RunTimeError;
        if is_crash && matches!(run.ending, Ending::Exited(_)) && self.fault.accepts(output) {
            return missing_return.map(|_| say::main_lacks_return());
        }
        let is_worth_trying = *verdict != Verdict::TimeLimit || missing_return.is_some();
        let is_undefined = is_worth_trying && self.passes_if(Variant::Unoptimised).await;
        is_undefined.then(|| match missing_return {
            Some(missing) => paragraph([missing.clone(), say::passes_unoptimised()]),
            None => say::undefined(),
        })
    }

    async fn passes_if(&self, variant: Variant) -> bool {
        let Some(program) = self.built(variant).await else { return false };
        let rig = Rig { program: &program, ..*self.rig };
        for _ in 0..REPEATS {
            if !rig.run(&self.fault.cases, self.limit).await.is_ok_and(|trial| trial.passed()) {
                return false;
            }
        }
        true
    }

    async fn built(&self, variant: Variant) -> Option<H::Program> {
        self.rig.host.build(&variant.of(self.build()?)).await.ok()?.program
    }
}

/// Says so if `got` would be right but for letter case or white space.
pub fn spelling(cases: &[Case], got: &str) -> Option<Message> {
    let expected: String = cases.iter().map(|case| case.expected()).collect();
    let lower = |text| lines(text).map(str::to_lowercase);
    let ink = |text: &str| text.split_whitespace().collect::<String>();
    let is_right = |output: &String| compare::answers(cases, output).is_ok();
    if lower(&expected).eq(lower(got))
        || [got.to_lowercase(), got.to_uppercase()].iter().any(is_right)
    {
        Some(say::letter_case())
    } else if ink(&expected) != ink(got) {
        None
    } else if lines(got).count() < lines(&expected).count() {
        Some(say::lost_newline())
    } else {
        Some(say::spacing())
    }
}

/// Whether each right line is there, and some have words before them that end as a label does.
fn has_prompts(trial: &Trial) -> bool {
    let (expected, mut got) = (trial.expected(), lines(&trial.output));
    let prompt = |right| got.next()?.strip_suffix(right);
    let Some(prompts) = lines(&expected).map(prompt).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let is_label = |text: &&str| {
        let is_letter = |c: char| c.is_alphabetic() || !c.is_ascii();
        text.contains(is_letter) && !text.ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-')
    };
    prompts.iter().any(is_label) && prompts.iter().all(|it| it.is_empty() || is_label(it))
}

/// Whether a case that has a line for its answer got several such lines, and nothing else.
fn repeats_answers(trial: &Trial, answers: &BTreeSet<&str>) -> bool {
    lines(&trial.expected()).count() == 1
        && lines(&trial.output).count() > 1
        && lines(&trial.output).all(|line| answers.contains(line))
}
