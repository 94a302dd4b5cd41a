//! The tester, with the page as its host. A test is a future that waits for each build and run.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use pourpath::front::judge::Judge;
use pourpath::front::messages::{common, page as say};
use pourpath::front::tester::custom::{Generator, Plan, Problem};
use pourpath::front::tester::{
    self, Build, Built, Comparison, Ending, Exam, Host, NUMBER, Options, Report, Request, Run,
    Source, Subject, repair,
};
use pourpath::front::{Language, Message};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::page::{self, both};

const HANDOUT_SEED: u64 = 1;

#[derive(Deserialize)]
pub struct Order {
    problem: String,
    name: String,
    source: String,
    seed: u64,
    /// For the problem `custom`.
    own: Option<Own>,
}

/// Each program is its file's name and its text.
#[derive(Deserialize)]
struct Own {
    reference: (String, String),
    generator: (String, String),
    checker: Option<(String, String)>,
    validator: Option<(String, String)>,
    arguments: String,
    /// As typed. With neither this nor `words`, lines are compared.
    tolerance: Option<String>,
    words: bool,
}

impl Own {
    fn plan(self, seed: u64) -> Result<Plan, Message> {
        let comparison = match self.tolerance {
            Some(typed) => Comparison::within(&typed)?,
            None if self.words => Comparison::Words,
            None => Comparison::Lines,
        };
        let (arguments, max_size) = (self.arguments, Generator::MAX_SIZE);
        Ok(Plan {
            reference: source(self.reference)?,
            checker: self.checker.map(source).transpose()?,
            validator: self.validator.map(source).transpose()?,
            comparison,
            cases: Vec::new(),
            generator: Some(Generator {
                source: source(self.generator)?,
                arguments,
                max_size,
                tries: None,
            }),
            seed,
        })
    }
}

fn source((name, text): (String, String)) -> Result<Source, Message> {
    Source::new(name.into(), text.as_bytes())
}

/// What came of the last thing that the page was asked to do.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Outcome {
    Built {
        program: Option<usize>,
        diagnostics: String,
    },
    Ran {
        ending: Ending,
        output: String,
        files: Vec<(String, String)>,
        errors: String,
        milliseconds: f64,
    },
    Shown,
    Stopped,
}

type Test = Pin<Box<dyn Future<Output = Result<Report, Message>>>>;

thread_local! {
    static TEST: RefCell<Option<Test>> = RefCell::default();
    static ERRAND: Cell<Value> = Cell::default();
    static OUTCOME: Cell<Option<Outcome>> = Cell::default();
}

#[derive(Default)]
struct Browser {
    is_stopped: Cell<bool>,
}

impl Browser {
    async fn ask(&self, errand: Value) -> Outcome {
        ERRAND.set(errand);
        poll_fn(|_| OUTCOME.take().map_or(Poll::Pending, Poll::Ready)).await
    }

    /// If the faulty line is to be sought, this has the page show the counterexample meanwhile.
    async fn shows_before_search(&self, source: &Source, report: &Report) -> bool {
        let found = || json!({ "found": both(|language| json(report, language)) });
        !self.is_stopped()
            && repair::is_worthwhile(source, report)
            && matches!(self.ask(found()).await, Outcome::Shown)
    }

    fn stop(&self) -> Message {
        self.is_stopped.set(true);
        common::stopped()
    }
}

impl Host for Browser {
    /// The page keeps the programs, and numbers them.
    type Program = usize;

    const IS_BROWSER: bool = true;

    async fn build(&self, build: &Build) -> Result<Built<usize>, Message> {
        match self.ask(json!({ "build": build })).await {
            Outcome::Built { program, diagnostics } => Ok(Built { program, diagnostics }),
            _ => Err(self.stop()),
        }
    }

    async fn run(&self, program: &usize, request: &Request<'_>) -> Result<Run, Message> {
        let text = |bytes| String::from_utf8_lossy(bytes);
        let files = request.files.unwrap_or_default().iter();
        let request = json!({
            "arguments": request.arguments,
            "variables": Value::from_iter(request.number.map(|it| json!([NUMBER, it.to_string()]))),
            "input": text(request.input),
            "files": files.map(|(name, bytes)| (name, text(bytes))).collect::<Vec<_>>(),
            "milliseconds": request.time.as_secs_f64() * 1000.0,
            "output": request.output,
        });
        match self.ask(json!({ "run": request, "program": program })).await {
            Outcome::Ran { ending, output, files, errors, milliseconds } => {
                let time = Duration::from_secs_f64(milliseconds / 1000.0);
                Ok(Run { ending, output, files, errors, time, memory: None })
            }
            _ => Err(self.stop()),
        }
    }

    fn now(&self) -> Duration {
        page::now()
    }

    fn progress(&self, doing: Message, done: f64) {
        page::show_progress(&doing, Some(done).filter(|&done| done > 0.0));
    }

    fn is_stopped(&self) -> bool {
        self.is_stopped.get()
    }
}

pub fn start(order: Order) -> Result<Value, Message> {
    TEST.set(Some(Box::pin(async move {
        let (browser, options) = (Browser::default(), Options::default());
        let source = source((order.name, order.source))?;
        let subject = Subject::Source(&source);
        let Some(own) = order.own else {
            let exam = Exam::new(order.problem.parse()?, order.seed);
            let mut report = tester::test(&browser, &exam, subject, options).await;
            if browser.shows_before_search(&source, &report).await {
                repair::seek(&browser, &exam, &source, &mut report).await;
            }
            return Ok(report);
        };
        let plan = own.plan(order.seed)?;
        let mut problem = Problem::new(&browser, &plan).await?;
        let mut report = problem.test(subject, options).await;
        if browser.shows_before_search(&source, &report).await {
            problem.seek_repair(&source, &mut report).await;
        }
        Ok(report)
    })));
    resume(None)
}

/// Goes on to the next errand for the page, or to the report.
pub fn resume(outcome: Option<Outcome>) -> Result<Value, Message> {
    OUTCOME.set(outcome);
    let mut test = TEST.take().expect("a test was started");
    if let Poll::Ready(report) = test.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
        return report.map(|it| both(|language| json!({ "report": json(&it, language) })));
    }
    TEST.set(Some(test));
    // An errand has no sentences.
    Ok(json!({ "en": ERRAND.take() }))
}

pub fn handout(judge: Judge, number: usize) -> Value {
    let input = Exam::new(judge, HANDOUT_SEED).handout(number);
    both(|_| json!(input))
}

pub fn check(judge: Judge, input: &str, mut output: String) -> Result<Value, Message> {
    // Copying loses the last newline.
    if !output.ends_with('\n') {
        output.push('\n');
    }
    let report = tester::check(&Exam::given(judge, input.as_bytes())?, &output);
    Ok(both(|language| json(&report, language)))
}

fn json(report: &Report, language: Language) -> Value {
    let mut fields = report.json(language);
    fields["picture"] = json!(report.counterexample().and_then(|fault| fault.picture(language)));
    if report.verdict.is_none() {
        fields["title"] = say::unknown().text(language).into();
        fields["message"] =
            report.error.clone().unwrap_or_else(common::stopped).text(language).into();
    }
    fields
}
