//! One run of the program on some cases, and the verdict on it.

use std::time::Duration;

use super::browser;
use super::case::Case;
use super::compare::{self, Mismatch};
use super::crash::{self, Finding};
use super::custom::Jury;
use super::exam::Exam;
use super::host::{Ending, Host, Request, Run};
use super::layout::Layout;
use super::pace::Pace;
use super::report::Verdict;
use super::source::Source;
use super::streams::Streams;
use crate::front::Message;
use crate::front::messages::tester as say;

/// A plan that is right need not be short, so there is this much room for output,
const OUTPUT_BYTES: u64 = 1 << 20;
/// and this much more for each of the first so many cases.
const OUTPUT_PER_CASE: (u64, usize) = (128 << 10, 256);

/// A program, set up to be run on an exam's cases.
pub struct Rig<'a, H: Host> {
    pub host: &'a H,
    pub exam: &'a Exam,
    pub jury: Option<&'a Jury<'a, H>>,
    pub program: &'a H::Program,
    pub source: Option<&'a Source>,
    /// What the program's errors call its source file.
    pub name: &'a str,
    pub pace: Pace,
    pub streams: &'a Streams,
    pub layout: Layout,
    /// Whether this is a checked build, which fails only by a bad index or pointer.
    pub is_checked: bool,
}

impl<H: Host> Clone for Rig<'_, H> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<H: Host> Copy for Rig<'_, H> {}

pub struct Trial {
    pub cases: Vec<Case>,
    pub input: Vec<u8>,
    pub run: Run,
    /// What is graded: standard output, or a file.
    pub output: String,
    pub verdict: Verdict,
    /// What went wrong, in a sentence.
    pub message: Message,
    /// The line of the source at which it crashed.
    pub line: Option<usize>,
    /// The first case whose answer is wrong or missing.
    pub culprit: Option<usize>,
    /// How long the tester waited for it.
    pub wall_time: Duration,
}

impl<H: Host> Rig<'_, H> {
    pub async fn run(&self, cases: &[Case], time: Duration) -> Result<Trial, Message> {
        self.run_on(cases, self.layout.write(self.exam.framing, cases).into_bytes(), time).await
    }

    /// A file of one of the exam's suites, which is the user's own if one was given.
    pub async fn run_file(&self, cases: &[Case], time: Duration) -> Result<Trial, Message> {
        match &self.exam.given {
            Some(input) => self.run_on(cases, input.clone(), time).await,
            None => self.run(cases, time).await,
        }
    }

    /// `input` is some way of writing `cases`.
    async fn run_on(
        &self,
        cases: &[Case],
        input: Vec<u8>,
        time: Duration,
    ) -> Result<Trial, Message> {
        let expected: u64 = cases.iter().map(|case| case.expected().len() as u64).sum();
        let (per_case, most_cases) = OUTPUT_PER_CASE;
        let room = (OUTPUT_BYTES + cases.len().min(most_cases) as u64 * per_case).max(2 * expected);
        let files = self.streams.files(&input);
        let files = files.as_deref();
        let request =
            Request { arguments: &[], number: None, input: &input, files, time, output: room };
        let began = self.host.now();
        let run = self.host.run(self.program, &request).await?;
        let wall_time = self.host.now().saturating_sub(began);
        let output = self.streams.output(&run);
        let mismatch = self.mismatch(cases, &run, &output).await?;
        let culprit = mismatch.as_ref().and_then(|mismatch| mismatch.culprit);
        let (verdict, Finding { message, line }) = self.verdict(&request, &run, mismatch);
        let cases = cases.to_vec();
        Ok(Trial { cases, input, run, output, verdict, message, line, culprit, wall_time })
    }

    /// Whether a run that was made in some other way has passed.
    pub async fn accepts(&self, cases: &[Case], run: &Run) -> Result<bool, Message> {
        Ok(run.succeeded() && self.mismatch(cases, run, &self.streams.output(run)).await?.is_none())
    }

    async fn mismatch(
        &self,
        cases: &[Case],
        run: &Run,
        output: &str,
    ) -> Result<Option<Mismatch>, Message> {
        let mismatch = compare::judge(&self.exam.site, cases, output).err();
        match (self.jury, mismatch) {
            (Some(jury), Some(Mismatch { culprit, message }))
                if run.succeeded() && !self.is_checked =>
            {
                let objection = jury.objection(&cases[0], output, message).await?;
                Ok(objection.map(|message| Mismatch { culprit, message }))
            }
            (_, mismatch) => Ok(mismatch),
        }
    }

    fn verdict(
        &self,
        request: &Request,
        run: &Run,
        mismatch: Option<Mismatch>,
    ) -> (Verdict, Finding) {
        let told = |verdict, message| (verdict, Finding { message, line: None });
        let passed = || told(Verdict::Accepted, Message::default());
        if self.is_checked {
            let check = crash::failed_check(run, self.name);
            return check.map_or_else(passed, |it| (Verdict::RunTimeError, it));
        }
        let source = self.source.filter(|_| H::IS_BROWSER);
        if let Some(excuse) = source.and_then(|source| browser::excuse_for_run(run, source)) {
            return told(Verdict::Unjudged, excuse);
        }
        match (run.ending, mismatch) {
            (Ending::Exited(0), None) => passed(),
            (Ending::Exited(0), Some(mismatch)) => told(Verdict::WrongAnswer, mismatch.message),
            (Ending::OutOfTime, _) => {
                told(Verdict::TimeLimit, say::stopped_after(request.time.as_secs_f64()))
            }
            (Ending::Flooded, _) => told(Verdict::OutputLimit, say::flooded(request.output >> 20)),
            _ => (Verdict::RunTimeError, crash::describe(run, self.name)),
        }
    }

    /// How long the textbook method takes on `cases`. Its answers must bear out the expected ones.
    pub fn textbook_time(&self, cases: &[Case]) -> Result<Duration, Message> {
        let began = self.host.now();
        let classic: Option<String> = cases.iter().map(|case| case.textbook()).collect();
        let time = self.host.now().saturating_sub(began);
        if let Some(Err(mismatch)) = classic.map(|classic| compare::answers(cases, &classic)) {
            return Err(say::methods_disagree(mismatch.message));
        }
        Ok(time + cases.iter().map(|case| case.reference_time()).sum())
    }
}

impl Trial {
    pub fn passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    pub fn expected(&self) -> String {
        self.cases.iter().map(|case| case.expected()).collect()
    }

    /// Whether `output` would have had the right answers.
    pub fn accepts(&self, output: &str) -> bool {
        compare::answers(&self.cases, output).is_ok()
    }
}
