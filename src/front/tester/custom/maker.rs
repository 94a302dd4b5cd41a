//! Runs the generator. Suites come by ascending size, each with its shortest input first, so that
//! the first failure is the smallest.

use std::collections::BTreeSet;

use super::helper::{Helper, PATIENCE, REQUEST};
use super::jury::Jury;
use super::{Generator, Plan, with_plain_newlines};
use crate::front::messages::common::list;
use crate::front::messages::custom as say;
use crate::front::tester::case::Case;
use crate::front::tester::exam::Suite;
use crate::front::tester::host::{Host, Request};
use crate::front::tester::pace::Pace;
use crate::front::tester::source::pattern;
use crate::front::tester::streams::{is_named_as_input, written};
use crate::front::{Message, require};

/// Inputs of each size, by whether the generator and the reference start quickly.
const TRIES_IF_NATIVE: u64 = 50;
const TRIES: u64 = 8;
/// Sizes go up by one to here, and then about double.
const SMALL_SIZES: u64 = 6;
/// A generator's seed fits an `int`. Those of two tests begin far apart.
const SEEDS: u64 = i32::MAX as u64;
const SEED_STRIDE: u64 = 1_000_003;

pub struct Maker<'a, H: Host> {
    plan: &'a Generator,
    generator: Helper<'a, H>,
    tries: usize,
    /// The size and the seed that were used last.
    size: u64,
    seed: u64,
    seen: BTreeSet<String>,
    is_reference_too_slow: bool,
}

impl<'a, H: Host> Maker<'a, H> {
    pub async fn new(host: &'a H, whole: &Plan, plan: &'a Generator) -> Result<Self, Message> {
        if let Some(gap) = pattern(r"\{\w*\}").find(&arguments(&plan.arguments, 0, 0).join(" ")) {
            return Err(say::unknown_gap(gap.as_str()));
        }
        let is_native =
            [&whole.reference, &plan.source].iter().all(|it| it.pace(false) == Pace::NATIVE);
        Ok(Self {
            plan,
            generator: Helper::new(host, &plan.source, plan.source.as_generator()).await?,
            tries: plan.tries.unwrap_or(if is_native { TRIES_IF_NATIVE } else { TRIES }) as usize,
            size: 0,
            seed: whole.seed % SEEDS * SEED_STRIDE,
            seen: BTreeSet::new(),
            is_reference_too_slow: false,
        })
    }

    pub fn leave_out(&mut self, cases: &[Case]) {
        self.seen.extend(cases.iter().map(|case| case.text().to_owned()));
    }

    pub async fn next(&mut self, jury: &Jury<'_, H>) -> Result<Option<Suite>, Message> {
        while self.size < self.plan.max_size && !self.is_reference_too_slow {
            let larger = if self.size < SMALL_SIZES { self.size + 1 } else { 2 * self.size + 1 };
            self.size = larger.min(self.plan.max_size);
            let mut cases = self.cases(jury).await?;
            cases.sort_by_key(|case| case.text().len());
            if let Some(first) = cases.first() {
                jury.validate(first.text()).await?;
                let (name, kind) = (format!("size-{}", self.size), say::of_size(self.size));
                return Ok(Some(Suite { name, kind, advice: None, is_given: false, cases }));
            }
        }
        Ok(None)
    }

    /// Once all sizes are made, a few more inputs of each, from further seeds.
    pub async fn again(&mut self, jury: &Jury<'_, H>) -> Result<Vec<Suite>, Message> {
        (self.size, self.tries) = (0, self.tries.min(TRIES as usize));
        let mut suites = Vec::new();
        while let Some(suite) = self.next(jury).await? {
            suites.push(suite);
        }
        Ok(suites)
    }

    pub fn warning(&self) -> Option<Message> {
        self.is_reference_too_slow.then(|| say::reference_too_slow(self.size, PATIENCE.as_secs()))
    }

    async fn cases(&mut self, jury: &Jury<'_, H>) -> Result<Vec<Case>, Message> {
        let (mut inputs, mut cases) = (Vec::new(), Vec::new());
        self.generator.host.progress(say::generating(self.size), 0.0);
        for _ in 0..self.tries {
            if inputs.is_empty() {
                inputs = self.inputs().await?;
            }
            let input = inputs.pop().unwrap_or_default();
            if input.trim().is_empty() || !self.seen.insert(input.clone()) {
                continue;
            }
            let Some(case) = jury.answer(input).await? else {
                let has_answered = self.seen.len() > 1;
                require!(has_answered, say::reference_is_late(PATIENCE.as_secs()));
                self.is_reference_too_slow = true;
                break;
            };
            cases.push(case);
        }
        Ok(cases)
    }

    /// What one run makes: the files that it writes, or else what it prints.
    async fn inputs(&mut self) -> Result<Vec<String>, Message> {
        self.seed = (self.seed + 1) % SEEDS;
        let arguments = &arguments(&self.plan.arguments, self.seed, self.size);
        let request = Request { arguments, number: Some(self.seed), files: Some(&[]), ..REQUEST };
        let run = self.generator.run(request).await?;
        let failed = || say::generator_failed(arguments.join(" "), self.generator.failure(&run));
        require!(run.succeeded(), failed());
        let files = written(&run, is_named_as_input);
        if !files.is_empty() {
            return Ok(files.iter().map(|(_, text)| with_plain_newlines(text)).collect());
        }
        let is_clear = run.files.is_empty() || !run.output.trim().is_empty();
        require!(is_clear, say::which_file(list(run.files.iter().map(|(name, _)| name))));
        Ok(vec![with_plain_newlines(&run.output)])
    }
}

fn arguments(template: &str, seed: u64, size: u64) -> Vec<String> {
    let filled = template.replace("{seed}", &seed.to_string()).replace("{size}", &size.to_string());
    filled.split_whitespace().map(String::from).collect()
}
