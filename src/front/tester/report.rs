//! What a test found, and the same as JSON.

use std::time::Duration;

use serde_json::{Value, json};

use super::case::Case;
use super::exam::{Exam, Suite};
use super::repair::Repair;
use super::source::Recipe;
use crate::front::judge::Site;
use crate::front::messages::common::paragraph;
use crate::front::messages::{custom, tester as say};
use crate::front::report::plain;
use crate::front::{Language, Message};

/// JSON has this many letters of a program's output, or as many as the right output twice over.
const JSON_LETTERS: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RunTimeError,
    OutputLimit,
    CompileError,
    /// The test ran, but nothing can be concluded from it.
    Unjudged,
}

pub struct Report {
    pub problem: &'static str,
    pub seed: u64,
    /// None if the test was stopped, or failed, before it found anything.
    pub verdict: Option<Verdict>,
    /// What went wrong, the compiler's words, or why there is no verdict.
    pub message: Message,
    /// The line of the user's own file that the report points at.
    pub line: Option<usize>,
    /// What [`super::repair::seek`] has found.
    pub repair: Option<Repair>,
    /// Why the test could not go on.
    pub error: Option<Message>,
    pub warnings: Vec<Message>,
    pub fault: Option<Fault>,
    /// The inputs that some warnings speak of.
    pub examples: Vec<Example>,
    /// For a front end to fill in: the files that it saved, and the command that replays the fault.
    pub saved: Vec<String>,
    pub replay: Option<String>,
    /// How the source was built, if it was.
    pub(super) recipe: Option<Recipe>,
    /// How long the test took.
    pub(super) took: Duration,
    pub(super) compile_cause: Option<Message>,
    pub(super) passed: Vec<Passed>,
    pub(super) suites: usize,
    /// The most that a run which passed has used.
    pub(super) time: Option<Duration>,
    pub(super) memory: Option<u64>,
    pub(super) site: Site,
    pub(super) has_many_answers: bool,
    pub(super) is_custom: bool,
}

/// A suite that the program passed.
pub(super) struct Passed {
    pub name: String,
    pub kind: Message,
    pub cases: usize,
}

pub struct Fault {
    pub input: Vec<u8>,
    pub expected: String,
    pub got: String,
    pub errors: String,
    pub circumstance: Option<Message>,
    pub cause: Option<Message>,
    /// False if the input has no bearing on what is reported.
    pub is_shown: bool,
    pub(super) cases: Vec<Case>,
    /// Whether a checked build stops on this input.
    pub(super) has_bad_index: bool,
    /// The case that is most worth explaining, with its number.
    pub(super) culprit: Option<(usize, Case)>,
}

pub struct Example {
    /// A word for its file's name.
    pub name: &'static str,
    pub input: Vec<u8>,
    pub expected: String,
}

impl Verdict {
    pub fn code(self) -> Option<&'static str> {
        Some(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RunTimeError => "RTE",
            Self::OutputLimit => "OLE",
            Self::CompileError => "CE",
            Self::Unjudged => return None,
        })
    }

    pub fn title(self) -> Message {
        match self {
            Self::Accepted => say::accepted(),
            Self::WrongAnswer => say::wrong_answer(),
            Self::TimeLimit => say::time_limit(),
            Self::RunTimeError => say::run_time_error(),
            Self::OutputLimit => say::output_limit(),
            Self::CompileError => say::compile_error(),
            Self::Unjudged => say::unjudged(),
        }
    }
}

impl Passed {
    pub fn new(suite: &Suite, cases: usize) -> Self {
        Self { name: suite.name.clone(), kind: suite.kind.clone(), cases }
    }
}

impl Fault {
    pub(super) fn new(cases: &[Case], input: Vec<u8>, got: String, culprit: Option<usize>) -> Self {
        let culprit = culprit.or((cases.len() == 1).then_some(0));
        Self {
            input,
            expected: cases.iter().map(|case| case.expected()).collect(),
            got,
            errors: String::new(),
            circumstance: None,
            cause: None,
            is_shown: true,
            cases: cases.to_vec(),
            has_bad_index: false,
            culprit: culprit.map(|place| (place + 1, cases[place].clone())),
        }
    }

    /// Why the expected answer to the failing case is right.
    pub fn explanation(&self) -> Option<Message> {
        self.culprit.as_ref()?.1.explain()
    }

    /// That case's board or plan, as SVG.
    pub fn picture(&self, language: Language) -> Option<String> {
        self.culprit.as_ref()?.1.picture(language)
    }
}

impl Report {
    /// Of a test that has found nothing yet.
    pub fn new(exam: &Exam) -> Self {
        Self {
            problem: exam.problem(),
            seed: exam.seed,
            verdict: None,
            message: Message::default(),
            line: None,
            repair: None,
            recipe: None,
            took: Duration::ZERO,
            error: None,
            warnings: Vec::new(),
            fault: None,
            examples: Vec::new(),
            saved: Vec::new(),
            replay: None,
            compile_cause: None,
            passed: Vec::new(),
            suites: exam.suites.len(),
            time: None,
            memory: None,
            site: exam.site,
            has_many_answers: exam.needs_checker,
            is_custom: exam.judge.is_none(),
        }
    }

    /// Of a test that could not begin.
    pub fn failed(exam: &Exam, error: Message) -> Self {
        Self { error: Some(error), ..Self::new(exam) }
    }

    pub(super) fn unjudged(exam: &Exam, message: Message) -> Self {
        Self { verdict: Some(Verdict::Unjudged), message, ..Self::new(exam) }
    }

    /// The input on which the program failed, or could not be judged.
    pub fn counterexample(&self) -> Option<&Fault> {
        self.fault.as_ref().filter(|fault| fault.is_shown)
    }

    pub fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }

    pub fn cases_passed(&self) -> usize {
        self.passed.iter().map(|suite| suite.cases).sum()
    }

    pub(super) fn time_ms(&self) -> Option<u64> {
        self.time.map(|time| time.as_micros().div_ceil(1000) as u64)
    }

    pub(super) fn memory_mb(&self) -> Option<u64> {
        self.memory.map(|bytes| bytes.div_ceil(1 << 20))
    }

    /// What a program that passed has used, and what the judge allows.
    pub(super) fn summary(&self) -> Message {
        let Site { name, seconds, memory_mb, .. } = self.site;
        let allowed = seconds.filter(|_| self.time.is_some()).map(|seconds| match memory_mb {
            Some(megabytes) => say::allows_both(name, seconds, megabytes),
            None => say::allows_time(name, seconds),
        });
        let used = [self.time_ms().map(say::used_time), self.memory_mb().map(say::used_memory)];
        let (opening, closing) = match self.is_custom {
            true => (Some(custom::distinct_inputs(self.cases_passed())), custom::no_promise()),
            false => (None, say::no_promise()),
        };
        paragraph([opening].into_iter().chain(used).chain([allowed, Some(closing)]).flatten())
    }

    pub fn json(&self, language: Language) -> Value {
        let text = |message: &Message| plain(message.text(language));
        let passed =
            |it: &Passed| json!({ "name": it.name, "kind": text(&it.kind), "cases": it.cases });
        let repair = |Repair { line, before, after, source }: &Repair| json!({ "line": line, "before": before, "after": after, "source": source });
        let mut object = json!({
            "verdict": self.verdict.and_then(Verdict::code),
            "title": self.verdict.map(|verdict| text(&verdict.title())),
            "problem": self.problem,
            "seed": self.seed,
            "warnings": self.warnings.iter().map(text).collect::<Vec<_>>(),
            "passed": self.passed.iter().map(passed).collect::<Vec<_>>(),
            "suites": self.suites,
            "time_ms": self.time_ms(),
            "memory_mb": self.memory_mb(),
            "line": self.line,
            "repair": self.repair.as_ref().map(repair),
            "saved": self.saved,
        });
        match (self.verdict, &self.error) {
            (None, Some(error)) => object["error"] = json!(text(error)),
            (None, None) => object["limit"] = json!("interrupt"),
            (Some(Verdict::Accepted), _) => object["summary"] = json!(text(&self.summary())),
            (Some(_), _) => {
                object["message"] = json!(self.message.text(language));
                object["cause"] = json!(self.compile_cause.as_ref().map(text));
            }
        }
        if let Some(fault) = self.counterexample() {
            object["input"] = json!(String::from_utf8_lossy(&fault.input));
            object["expected"] = json!(fault.expected);
            object["got"] = json!(head(&fault.got, JSON_LETTERS.max(2 * fault.expected.len())));
            object["stderr"] = json!(head(&fault.errors, JSON_LETTERS));
            object["explanation"] = json!(fault.explanation().map(|it| text(&it) + "\n"));
            object["circumstance"] = json!(fault.circumstance.as_ref().map(text));
            object["cause"] = json!(fault.cause.as_ref().map(text));
            object["replay"] = json!(self.replay);
        }
        object
    }
}

pub(super) fn head(text: &str, letters: usize) -> &str {
    text.char_indices().nth(letters).map_or(text, |(cut, _)| &text[..cut])
}
