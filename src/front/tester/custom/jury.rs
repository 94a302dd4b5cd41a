//! The user's programs that say what is right: the reference, the checker and the validator.

use super::Plan;
use super::helper::{Helper, REQUEST};
use crate::front::judge::show::quote;
use crate::front::messages::custom as say;
use crate::front::tester::case::Case;
use crate::front::tester::compare::Comparison;
use crate::front::tester::crash;
use crate::front::tester::host::{Ending, Host, Request, Run};
use crate::front::tester::source::Source;
use crate::front::tester::streams::Streams;
use crate::front::{Message, require};

const CHECKER_FILES: [&str; 3] = ["input.txt", "output.txt", "answer.txt"];
/// The exit code by which a checker of testlib says that it, or the answer, is at fault.
const CHECKER_FAILS: i32 = 3;
/// The checker is tried on this many answers before it is trusted.
const CHECKER_TRIALS: usize = 3;
const NONSENSE: &str = "-987654321 nonsense\n";

pub struct Jury<'a, H: Host> {
    reference: Helper<'a, H>,
    streams: Streams,
    checker: Option<Helper<'a, H>>,
    validator: Option<Helper<'a, H>>,
    comparison: Comparison,
}

impl<'a, H: Host> Jury<'a, H> {
    pub async fn new(host: &'a H, plan: &'a Plan) -> Result<Self, Message> {
        let optional = async |source: &'a Option<Source>| match source {
            Some(source) => Helper::new(host, source, source.build()).await.map(Some),
            None => Ok(None),
        };
        let (build, streams) = plan.reference.with_own_files();
        Ok(Self {
            reference: Helper::new(host, &plan.reference, build).await?,
            streams,
            checker: optional(&plan.checker).await?,
            validator: optional(&plan.validator).await?,
            comparison: plan.comparison,
        })
    }

    pub fn has_validator(&self) -> bool {
        self.validator.is_some()
    }

    /// The input with the reference's answer, or None if that takes too long.
    pub async fn answer(&self, input: String) -> Result<Option<Case>, Message> {
        let files = self.streams.files(input.as_bytes());
        let request = Request { input: input.as_bytes(), files: files.as_deref(), ..REQUEST };
        let run = self.reference.run(request).await?;
        if run.ending == Ending::OutOfTime {
            return Ok(None);
        } else if !run.succeeded() {
            // An input that is not legal is the likelier fault.
            self.validate(&input).await?;
            return Err(say::reference_failed(quote(&input), self.reference.failure(&run)));
        }
        Ok(Some(Case::answered(input, &self.streams.output(&run), run.time, self.comparison)))
    }

    /// Fails if there is a validator, and it refuses `input`.
    pub async fn validate(&self, input: &str) -> Result<(), Message> {
        let Some(validator) = &self.validator else { return Ok(()) };
        let run = validator.run(Request { input: input.as_bytes(), ..REQUEST }).await?;
        require!(run.succeeded(), say::validator_refuses(quote(input), validator.failure(&run)));
        Ok(())
    }

    /// What is wrong with an `output` that is not the reference's. Without a checker, that is the
    /// `difference` between the two.
    pub async fn objection(
        &self,
        case: &Case,
        output: &str,
        difference: Message,
    ) -> Result<Option<Message>, Message> {
        let Some(checker) = &self.checker else { return Ok(Some(difference)) };
        let run = check(checker, case, output).await?;
        match run.ending {
            Ending::Exited(0) => return Ok(None),
            Ending::Exited(code) if code != CHECKER_FAILS => {}
            _ => return Err(say::checker_failed(quote(case.text()), checker.failure(&run))),
        }
        require_own_answer(checker, case).await?;
        let has_crashed = run.errors.contains("Traceback");
        Ok(Some(match crash::own_words(&run) {
            Some(_) if has_crashed => say::checker_cannot_read(checker.failure(&run)),
            Some(words) => say::checker_says(words),
            None => say::checker_refuses(),
        }))
    }

    /// Fails unless the checker accepts the reference's answers, and refuses something.
    pub async fn try_checker(&self, cases: impl Iterator<Item = &Case>) -> Result<(), Message> {
        let Some(checker) = &self.checker else { return Ok(()) };
        let mut refusals = Vec::new();
        for case in cases.take(CHECKER_TRIALS) {
            require_own_answer(checker, case).await?;
            refusals.push(!check(checker, case, NONSENSE).await?.succeeded());
        }
        require!(refusals.is_empty() || refusals.contains(&true), say::checker_accepts_all());
        Ok(())
    }
}

async fn require_own_answer<H: Host>(checker: &Helper<'_, H>, case: &Case) -> Result<(), Message> {
    let run = check(checker, case, case.expected()).await?;
    let refusal = || say::checker_refuses_reference(quote(case.text()), checker.failure(&run));
    require!(run.succeeded(), refusal());
    Ok(())
}

async fn check<H: Host>(
    checker: &Helper<'_, H>,
    case: &Case,
    output: &str,
) -> Result<Run, Message> {
    let texts = [case.text(), output, case.expected()].map(str::as_bytes);
    let files: Vec<_> = CHECKER_FILES.into_iter().zip(texts).collect();
    let arguments = &CHECKER_FILES.map(String::from);
    checker.run(Request { arguments, files: Some(&files), ..REQUEST }).await
}
