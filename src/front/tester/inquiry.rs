//! Looks into a fault: makes its input small, seeks its cause, and writes it into the report.

use std::time::Duration;

use super::browser;
use super::case::Case;
use super::cause::Lab;
use super::crash::Finding;
use super::custom::reduce;
use super::exam::Suite;
use super::host::{Ending, Host};
use super::report::{Fault, Report, Verdict};
use super::shrink::shrink;
use super::source::Made;
use super::trial::{Rig, Trial};
use super::validate::untidiness;
use crate::front::Message;
use crate::front::messages::common::paragraph;
use crate::front::messages::{browser as excuses, cause, tester as say};

pub struct Inquiry<'a, H: Host> {
    pub rig: Rig<'a, H>,
    pub made: Option<&'a Made<H::Program>>,
    /// Where the fault was found, and the time that the program had.
    pub suite: &'a Suite,
    pub limit: Duration,
    /// What the program needs for next to no input.
    pub startup: Duration,
    /// Whether it is enough to note the fault.
    pub is_brief: bool,
    pub report: &'a mut Report,
}

impl<H: Host> Inquiry<'_, H> {
    pub async fn investigate(&mut self, mut fault: Trial) -> Result<(), Message> {
        let (rig, exam) = (self.rig, self.rig.exam);
        if let Some(jury) = rig.jury {
            jury.validate(fault.cases[0].text()).await?;
        }
        // The fault is known from here on, whatever stops the rest.
        let found = set_fault(self.report, &fault, fault.message.clone());
        if self.is_brief {
            return Ok(());
        }
        let clean = rig.layout.write(exam.framing, &fault.cases);
        if let Some(difference) = untidiness(&fault.input, &clean) {
            fault = rig.run(&fault.cases, self.limit).await?;
            if fault.passed() {
                found.cause = Some(cause::minds_layout(difference));
                return Ok(());
            }
        }
        rig.host.progress(say::shrinking(), 1.0);
        let small = if exam.is_whole { exam.probes.as_slice() } else { &[] };
        let fault = match rig.jury.filter(|jury| jury.has_validator()) {
            Some(jury) => reduce(&rig, jury, fault, self.limit).await,
            None => shrink(&rig, fault, small, self.limit, self.startup).await,
        };
        rig.host.progress(say::seeking_cause(), 1.0);
        if rig.is_checked { self.tell_hidden(fault).await } else { self.tell(&fault).await }
    }

    /// A fault that only the checked build showed.
    async fn tell_hidden(&mut self, fault: Trial) -> Result<(), Message> {
        let program = self.made.and_then(|made| made.program.as_ref().ok());
        let rig =
            Rig { program: program.unwrap_or(self.rig.program), is_checked: false, ..self.rig };
        let plain = rig.run(&fault.cases, self.limit).await?;
        let harmless = plain.passed().then(cause::right_all_the_same);
        let found = set_fault(self.report, &fault, fault.message.clone());
        (found.got, found.errors, found.circumstance) = (plain.output, plain.run.errors, harmless);
        found.has_bad_index = true;
        Ok(())
    }

    async fn tell(&mut self, fault: &Trial) -> Result<(), Message> {
        let lab = Lab { rig: &self.rig, fault, limit: self.limit, made: self.made };
        let check = lab.failed_check().await;
        let excuse = match fault.verdict {
            _ if check.is_some() => None,
            Verdict::Unjudged => Some(fault.message.clone()),
            _ if lab.needs_wide_long().await => Some(excuses::narrow_long()),
            _ if H::IS_BROWSER => self.made.and_then(|it| browser::excuse_in_warnings(&it.said)),
            _ => None,
        };
        if let Some(excuse) = excuse {
            let found = set_fault(self.report, fault, excuse);
            // The input tells whether so deep a recursion is likely to be endless.
            found.is_shown = fault.run.ending == Ending::StackOverflow;
            self.report.verdict = Some(Verdict::Unjudged);
            return Ok(());
        }
        let (circumstance, cause) = lab.findings(check.as_ref()).await;
        // A browser lets a program run on past a null pointer, where a judge would end it.
        let is_crash = |check: &&Finding| {
            fault.verdict == Verdict::Unjudged
                || (H::IS_BROWSER && cause.as_ref() == Some(&check.message))
        };
        if let Some(check) = check.as_ref().filter(is_crash) {
            set_fault(self.report, fault, check.message.clone()).has_bad_index = true;
            (self.report.verdict, self.report.line) = (Some(Verdict::RunTimeError), check.line);
            return Ok(());
        }
        let message = match fault.verdict {
            Verdict::TimeLimit => self.too_slow(fault)?,
            Verdict::WrongAnswer => in_case(&fault.cases, fault.culprit, fault.message.clone()),
            _ => fault.message.clone(),
        };
        // A warning that has become the cause is not told twice.
        let told = cause.as_ref().map(Message::to_string).unwrap_or_default();
        self.report.warnings.retain(|warning| !told.contains(&warning.to_string()));
        let found = set_fault(self.report, fault, message);
        (found.circumstance, found.cause, found.has_bad_index) =
            (circumstance, cause, check.is_some());
        self.report.line = check.and_then(|it| it.line).or(fault.line);
        Ok(())
    }

    fn too_slow(&self, fault: &Trial) -> Result<Message, Message> {
        let what = match fault.cases.len() {
            1 => say::hangs(&self.suite.kind),
            count => say::too_slow(&self.suite.kind, count),
        };
        let millis = self.rig.textbook_time(&fault.cases)?.as_millis() + 1;
        let model = match self.rig.jury {
            Some(_) => say::reference_needs(millis),
            None => say::textbook_needs(millis),
        };
        // A hang on the sample is not for want of cuts.
        let advice = self.suite.advice.clone().filter(|_| !self.report.passed.is_empty());
        Ok(paragraph([what, fault.message.clone(), model].into_iter().chain(advice)))
    }
}

pub fn in_case(cases: &[Case], culprit: Option<usize>, message: Message) -> Message {
    match culprit {
        Some(place) if cases.len() > 1 => say::in_case(place + 1, message),
        _ => message,
    }
}

fn set_fault<'a>(report: &'a mut Report, trial: &Trial, message: Message) -> &'a mut Fault {
    // The cases of a slow file are alike, and after a crash the output does not tell which failed.
    let culprit = match trial.verdict {
        Verdict::WrongAnswer => trial.culprit,
        Verdict::TimeLimit => Some(0),
        _ => None,
    };
    let fault = Fault::new(&trial.cases, trial.input.clone(), trial.output.clone(), culprit);
    (report.verdict, report.message, report.line) = (Some(trial.verdict), message, trial.line);
    report.fault.insert(Fault { errors: trial.run.errors.clone(), ..fault })
}
