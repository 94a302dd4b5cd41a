//! The course of a test: build, run the suites, run them again with checks, and look into the
//! first fault.

use std::time::Duration;

use super::browser;
use super::cause;
use super::compare;
use super::custom::Jury;
use super::exam::{Exam, Suite};
use super::fragility;
use super::host::{Build, Host};
use super::inquiry::{Inquiry, in_case};
use super::layout::Layout;
use super::pace::Pace;
use super::report::{Fault, Passed, Report, Verdict};
use super::source::{Made, Purpose, Source};
use super::streams::Streams;
use super::trial::{Rig, Trial};
use crate::front::Message;
use crate::front::messages::{custom, tester as say};

/// A thorough test ends once so many suites have run out of time, since each takes that long.
const MOST_TIMEOUTS: usize = 2;
/// A checked build starts slowly, so the suites share about this many files.
const CHECKED_FILES: usize = 240;

pub enum Subject<'a, Program> {
    Source(&'a Source),
    Program(&'a Program, Pace),
}

#[derive(Clone, Copy, Default)]
pub struct Options {
    /// Builds C and C++ with checks for every kind of undefined behaviour.
    pub sanitize: bool,
    /// Goes on after a fault, to count all the suites that pass.
    pub is_thorough: bool,
    /// Seeks only the verdict: it shrinks nothing, tries no untidy input, and shows no progress.
    pub is_brief: bool,
}

/// The report holds what is known, even if the host fails or is stopped.
pub async fn test<H: Host>(
    host: &H,
    exam: &Exam,
    subject: Subject<'_, H::Program>,
    options: Options,
) -> Report {
    Bench { host, exam, jury: None }.test(subject, options, async || Ok(None)).await
}

/// Judges the output of a program that was run elsewhere on the input of [`Exam::given`].
pub fn check(exam: &Exam, output: &str) -> Report {
    let (mut report, suite) = (Report::new(exam), &exam.suites[0]);
    let Err(mismatch) = compare::judge(&exam.site, &suite.cases, output) else {
        report.warnings.extend(compare::risks(&exam.site, output));
        report.passed.push(Passed::new(suite, suite.cases.len()));
        report.verdict = Some(Verdict::Accepted);
        return report;
    };
    let input = Layout::Clean.write(exam.framing, &suite.cases).into_bytes();
    let mut fault = Fault::new(&suite.cases, input, output.to_owned(), mismatch.culprit);
    fault.cause = mismatch.culprit.and_then(|_| cause::spelling(&suite.cases, output));
    report.message = in_case(&suite.cases, mismatch.culprit, mismatch.message);
    (report.verdict, report.fault) = (Some(Verdict::WrongAnswer), Some(fault));
    report
}

/// All that a program is tested with.
pub(super) struct Bench<'a, H: Host> {
    pub host: &'a H,
    pub exam: &'a Exam,
    pub jury: Option<&'a Jury<'a, H>>,
}

impl<H: Host> Bench<'_, H> {
    /// After the exam's own suites, this runs those that `more` makes, for as long as they pass.
    pub async fn test(
        &self,
        subject: Subject<'_, H::Program>,
        options: Options,
        more: impl AsyncFnMut() -> Result<Option<Suite>, Message>,
    ) -> Report {
        let (mut report, began) = (Report::new(self.exam), self.host.now());
        let outcome = self.build_and_run(subject, options, more, &mut report).await;
        report.took = self.host.now().saturating_sub(began);
        report.error = outcome.err().filter(|_| !self.host.is_stopped());
        report
    }

    async fn build_and_run(
        &self,
        subject: Subject<'_, H::Program>,
        options: Options,
        more: impl AsyncFnMut() -> Result<Option<Suite>, Message>,
        report: &mut Report,
    ) -> Result<(), Message> {
        let (site, suites) = (&self.exam.site, self.exam.suites.clone());
        let source = match subject {
            Subject::Source(source) => source,
            Subject::Program(program, pace) => {
                let files = site.files.map(|[from, to]| say::files_untested(site.name, from, to));
                report.warnings.extend(files);
                let rig = self.rig(program, pace, &Streams::Standard);
                return Session { rig, made: None, suites, startup: None, options, report }
                    .run(more)
                    .await;
            }
        };
        let (build, streams) = self.streams(source);
        if !options.is_brief {
            self.host.progress(say::compiling(), 0.0);
        }
        let purpose = if options.sanitize { Purpose::Sanitized } else { Purpose::Tested };
        let made = source.make(self.host, build, site, purpose).await?;
        report.warnings.extend_from_slice(&made.warnings);
        let Ok(program) = &made.program else {
            note_compile_error::<H>(report, source, &made);
            return Ok(());
        };
        report.recipe = Some(made.recipe());
        let name = &made.build.files[0].0;
        let rig = self.rig(program, source.pace(options.sanitize), &streams);
        let rig = Rig { source: Some(source), name, ..rig };
        Session { rig, made: Some(&made), suites, startup: None, options, report }.run(more).await
    }

    /// How a source is built for this problem, and where it reads and writes.
    pub fn streams(&self, source: &Source) -> (Build, Streams) {
        match (self.exam.site.files, self.jury) {
            (Some(names), _) => (source.build(), Streams::Prescribed(names)),
            (None, Some(_)) => source.with_own_files(),
            (None, None) => (source.build(), Streams::Standard),
        }
    }

    pub fn rig<'a>(
        &'a self,
        program: &'a H::Program,
        pace: Pace,
        streams: &'a Streams,
    ) -> Rig<'a, H> {
        Rig {
            host: self.host,
            exam: self.exam,
            jury: self.jury,
            program,
            source: None,
            name: "",
            pace,
            streams,
            layout: Layout::Clean,
            is_checked: false,
        }
    }
}

fn note_compile_error<H: Host>(report: &mut Report, source: &Source, made: &Made<H::Program>) {
    let Err(errors) = &made.program else { return };
    let may_excuse = H::IS_BROWSER && made.cause.is_none();
    let (verdict, message) = match browser::excuse_for_errors(errors, source) {
        Some(excuse) if may_excuse => (Verdict::Unjudged, excuse),
        _ => (Verdict::CompileError, Message::verbatim(errors)),
    };
    (report.verdict, report.message) = (Some(verdict), message);
    report.line = made.line_of_error();
    report.compile_cause = made.cause.clone();
}

struct Session<'a, H: Host> {
    rig: Rig<'a, H>,
    made: Option<&'a Made<H::Program>>,
    /// Those made so far.
    suites: Vec<Suite>,
    /// The time of the quickest run so far.
    startup: Option<Duration>,
    options: Options,
    report: &'a mut Report,
}

impl<H: Host> Session<'_, H> {
    async fn run(
        &mut self,
        mut more: impl AsyncFnMut() -> Result<Option<Suite>, Message>,
    ) -> Result<(), Message> {
        let mut timeouts = 0;
        for place in 0.. {
            if place == self.suites.len() && self.report.fault.is_none() {
                self.suites.extend(more().await?);
                self.report.suites = self.suites.len();
            }
            let Some(suite) = self.suites.get(place).cloned() else { break };
            let Some((fault, limit)) = self.first_fault(&suite, place).await? else { continue };
            timeouts += usize::from(fault.verdict == Verdict::TimeLimit);
            if self.report.fault.is_none() {
                self.inquiry(self.rig, &suite, limit).investigate(fault).await?;
            }
            if !self.options.is_thorough || timeouts == MOST_TIMEOUTS {
                break;
            }
        }
        self.warn_of_memory();
        if self.report.fault.is_none() {
            self.run_checked().await?;
        }
        if self.report.fault.is_none() && self.rig.exam.is_whole && !self.options.is_brief {
            fragility::warn(&self.rig, self.startup.unwrap_or_default(), self.report).await?;
        }
        if self.report.fault.is_none() && !self.rig.host.is_stopped() {
            self.report.verdict = Some(Verdict::Accepted);
        }
        Ok(())
    }

    /// The first file of the suite that fails, with the time that it had.
    async fn first_fault(
        &mut self,
        suite: &Suite,
        place: usize,
    ) -> Result<Option<(Trial, Duration)>, Message> {
        let Rig { exam, pace, .. } = self.rig;
        let (files, count) = (exam.files(suite, pace.files), self.report.suites);
        for (done, cases) in files.iter().enumerate() {
            let share = (place as f64 + done as f64 / files.len() as f64) / count as f64;
            self.progress(say::testing(place + 1, count, &suite.kind), share);
            let limit = pace.limit(self.rig.textbook_time(cases)?);
            let trial = self.rig.run_file(cases, limit).await?;
            if trial.verdict != Verdict::TimeLimit {
                self.startup = Some(trial.wall_time.min(self.startup.unwrap_or(Duration::MAX)));
            }
            if !trial.passed() {
                return Ok(Some((trial, limit)));
            }
            self.note(&trial);
        }
        self.report.passed.push(Passed::new(suite, files.iter().map(|cases| cases.len()).sum()));
        Ok(None)
    }

    /// Looks for a bad index or pointer in C or C++ whose answers were all right.
    async fn run_checked(&mut self) -> Result<(), Message> {
        let Some(made) = self.made.filter(|it| it.build.language.is_c_family()) else {
            return Ok(());
        };
        let (host, suites) = (self.rig.host, self.suites.clone());
        self.progress(say::checking_indexes(), 1.0);
        let Some(program) = made.checked(host).await? else {
            self.report.warnings.push(say::not_checked());
            return Ok(());
        };
        let (rig, mut has_run) = (Rig { program, is_checked: true, ..self.rig }, false);
        for suite in &suites {
            for cases in rig.exam.thinned(suite, CHECKED_FILES.div_ceil(suites.len())) {
                let limit = rig.pace.limit(Duration::ZERO);
                let trial = rig.run_file(cases, limit).await?;
                if !trial.passed() {
                    self.report.passed.retain(|passed| passed.name != suite.name);
                    return self.inquiry(rig, suite, limit).investigate(trial).await;
                }
                has_run |= trial.run.succeeded();
                // The checks have made it too slow or too large for this kind of input.
                if !trial.run.succeeded() {
                    break;
                }
            }
        }
        self.report.warnings.extend((!has_run).then(say::not_checked));
        Ok(())
    }

    fn inquiry<'a>(
        &'a mut self,
        rig: Rig<'a, H>,
        suite: &'a Suite,
        limit: Duration,
    ) -> Inquiry<'a, H> {
        let (startup, is_brief) = (self.startup.unwrap_or_default(), self.options.is_brief);
        Inquiry { rig, made: self.made, suite, limit, startup, is_brief, report: self.report }
    }

    fn progress(&self, doing: Message, done: f64) {
        if !self.options.is_brief {
            self.rig.host.progress(doing, done);
        }
    }

    /// Records what a run that passed has used, and what a judge might yet mind.
    fn note(&mut self, trial: &Trial) {
        let (site, report) = (&self.rig.exam.site, &mut *self.report);
        report.time = report.time.max(Some(trial.run.time));
        report.memory = report.memory.max(trial.run.memory);
        let file = self.rig.streams.output_file(&trial.run).filter(|_| site.files.is_none());
        let file = file.map(|(name, _)| custom::writes_file(name));
        for warning in compare::risks(site, &trial.output).chain(file) {
            if !report.warnings.contains(&warning) {
                report.warnings.push(warning);
            }
        }
    }

    fn warn_of_memory(&mut self) {
        let site = &self.rig.exam.site;
        if let (Some(used), Some(most), Some(runtime)) =
            (self.report.memory_mb(), site.memory_mb, self.rig.pace.runtime_mb)
            && used > most + runtime
        {
            self.report.warnings.push(say::over_memory(used, site.name, most));
        }
    }
}
