//! Any problem, from the user's own reference solution and generator of inputs.

mod helper;
mod jury;
mod maker;
mod reduce;

use super::case::Case;
use super::compare::Comparison;
use super::exam::{Exam, Suite};
use super::host::Host;
use super::report::{Report, Verdict};
use super::session::{Bench, Options, Subject};
use super::source::Source;
use crate::front::messages::common::at;
use crate::front::messages::custom as say;
use crate::front::{Message, require};
pub(super) use jury::Jury;
use maker::Maker;
pub(super) use reduce::reduce;

/// A program that passes fewer distinct inputs than this has shown too little for a verdict.
const ENOUGH_INPUTS: usize = 10;

pub struct Plan {
    pub reference: Source,
    pub checker: Option<Source>,
    pub validator: Option<Source>,
    /// How outputs are compared if there is no checker.
    pub comparison: Comparison,
    /// The user's own inputs, each with its name.
    pub cases: Vec<(String, Vec<u8>)>,
    pub generator: Option<Generator>,
    pub seed: u64,
}

pub struct Generator {
    pub source: Source,
    /// With `{seed}` and `{size}` to fill in.
    pub arguments: String,
    pub max_size: u64,
    /// Inputs of each size.
    pub tries: Option<u64>,
}

impl Generator {
    pub const ARGUMENTS: &str = "{seed} {size}";
    pub const MAX_SIZE: u64 = 100;
}

/// A problem whose programs are built, and whose inputs are made as they are needed.
pub struct Problem<'a, H: Host> {
    host: &'a H,
    pub exam: Exam,
    jury: Jury<'a, H>,
    maker: Option<Maker<'a, H>>,
}

impl<'a, H: Host> Problem<'a, H> {
    pub async fn new(host: &'a H, plan: &'a Plan) -> Result<Self, Message> {
        let jury = Jury::new(host, plan).await?;
        let maker = match &plan.generator {
            Some(generator) => Some(Maker::new(host, plan, generator).await?),
            None => None,
        };
        let exam = Exam { needs_checker: plan.checker.is_some(), ..Exam::custom(plan.seed) };
        let mut problem = Self { host, exam, jury, maker };
        if !plan.cases.is_empty() {
            let cases = problem.own_cases(&plan.cases).await?;
            problem.add(Suite::given(cases));
        }
        // No program is blamed until the reference is seen to answer.
        while problem.answered().next().is_none() && problem.grow().await? {}
        problem.jury.try_checker(problem.answered()).await?;
        Ok(problem)
    }

    /// Makes all of the inputs, as a class or a set of tests needs.
    pub async fn complete(&mut self) -> Result<(), Message> {
        while self.grow().await? {}
        Ok(())
    }

    /// No input of a size is made until all of the smaller sizes have passed.
    pub async fn test(&mut self, subject: Subject<'_, H::Program>, options: Options) -> Report {
        if let Some(doubt) = self.lack_of_answers().filter(|_| self.maker.is_some()) {
            return Report::unjudged(&self.exam, doubt);
        }
        let (jury, maker, mut made) = (&self.jury, &mut self.maker, Vec::new());
        let more = async || {
            let Some(maker) = maker else { return Ok(None) };
            let suite = maker.next(jury).await?;
            made.extend(suite.clone());
            Ok(suite)
        };
        let bench = Bench { host: self.host, exam: &self.exam, jury: Some(jury) };
        let mut report = bench.test(subject, options, more).await;
        made.into_iter().for_each(|suite| self.add(suite));
        if report.is_accepted() {
            report.warnings.extend(self.warnings());
            if let Some(doubt) = self.doubt() {
                (report.verdict, report.message) = (Some(Verdict::Unjudged), doubt);
            }
        }
        report
    }

    /// Puts a repair into the `report` of a test, if one is found.
    pub async fn seek_repair(&mut self, source: &Source, report: &mut Report) {
        // An edit that passes a few inputs shows nothing.
        if self.complete().await.is_err() || self.exam.probes.len() < ENOUGH_INPUTS {
            return;
        }
        let others = match &mut self.maker {
            Some(maker) => maker.again(&self.jury).await,
            None => Ok(Vec::new()),
        };
        if let Ok(others) = others {
            let bench = Bench { host: self.host, exam: &self.exam, jury: Some(&self.jury) };
            bench.repair(source, report, others).await;
        }
    }

    /// Why the inputs made so far can show nothing, if they cannot.
    pub fn doubt(&self) -> Option<Message> {
        let count = self.exam.probes.len();
        let is_few = self.maker.is_some() && count < ENOUGH_INPUTS;
        self.lack_of_answers().or_else(|| is_few.then(|| say::too_few_inputs(count, ENOUGH_INPUTS)))
    }

    /// What makes the inputs weaker than the user may think.
    pub fn warnings(&self) -> impl Iterator<Item = Message> {
        self.maker.as_ref().and_then(Maker::warning).into_iter().chain(self.sameness())
    }

    /// Fails if the validator refuses this input.
    pub async fn validate(&self, input: &str) -> Result<(), Message> {
        self.jury.validate(input).await
    }

    fn lack_of_answers(&self) -> Option<Message> {
        if self.exam.probes.iter().all(|case| case.text().trim().is_empty()) {
            return Some(if self.maker.is_some() { say::no_input() } else { say::empty_input() });
        }
        self.answered().next().is_none().then(say::no_answer)
    }

    fn sameness(&self) -> Option<Message> {
        let [first, rest @ ..] = &self.exam.probes[..] else { return None };
        let is_same = rest.iter().all(|case| case.expected() == first.expected());
        (is_same && rest.len() >= ENOUGH_INPUTS).then(say::same_answer)
    }

    fn answered(&self) -> impl Iterator<Item = &Case> {
        self.exam.probes.iter().filter(|case| !case.expected().is_empty())
    }

    async fn own_cases(&mut self, files: &[(String, Vec<u8>)]) -> Result<Vec<Case>, Message> {
        let mut cases = Vec::new();
        for (name, bytes) in files {
            let input = with_plain_newlines(&encoding_rs::UTF_8.decode(bytes).0);
            let answered = async {
                self.jury.validate(&input).await?;
                let case = self.jury.answer(input).await?;
                require!(case.is_some(), say::reference_is_late(helper::PATIENCE.as_secs()));
                Ok(case)
            };
            let case = answered.await.map_err(|error: Message| at(name, error))?;
            cases.extend(case.filter(|case| !cases.contains(case)));
        }
        self.maker.iter_mut().for_each(|maker| maker.leave_out(&cases));
        Ok(cases)
    }

    /// Makes the next suite, if there is one.
    async fn grow(&mut self) -> Result<bool, Message> {
        let Some(maker) = &mut self.maker else { return Ok(false) };
        Ok(maker.next(&self.jury).await?.map(|suite| self.add(suite)).is_some())
    }

    fn add(&mut self, suite: Suite) {
        self.exam.probes.extend_from_slice(&suite.cases);
        self.exam.suites.push(suite);
    }
}

/// An input as a judge would have it, wherever it was made.
fn with_plain_newlines(text: &str) -> String {
    text.lines().flat_map(|line| [line, "\n"]).collect()
}
