//! A program that a test relies on: a generator, a reference, a checker or a validator.

use std::time::Duration;

use crate::front::Message;
use crate::front::judge::Site;
use crate::front::messages::{custom as say, tester};
use crate::front::tester::host::{Build, Ending, Host, Request, Run};
use crate::front::tester::source::{Purpose, Source};
use crate::front::tester::{browser, crash};

/// For one run. The reference may be a brute force.
pub const PATIENCE: Duration = Duration::from_secs(10);
const MOST_BYTES: u64 = 64 << 20;

/// A run with nothing given to it.
pub const REQUEST: Request = Request {
    arguments: &[],
    number: None,
    input: b"",
    files: None,
    time: PATIENCE,
    output: MOST_BYTES,
};

pub struct Helper<'a, H: Host> {
    pub host: &'a H,
    source: &'a Source,
    program: H::Program,
}

impl<'a, H: Host> Helper<'a, H> {
    pub async fn new(host: &'a H, source: &'a Source, build: Build) -> Result<Self, Message> {
        host.progress(say::compiling(source.name()), 0.0);
        let made = source.make(host, build, &Site::ANY, Purpose::Helper).await?;
        let broken = |errors: String| {
            let excuse = browser::excuse_for_errors(&errors, source).filter(|_| H::IS_BROWSER);
            let errors = excuse.unwrap_or(Message::verbatim(errors.trim_end()));
            say::does_not_compile(made.build.origin.display(), errors)
        };
        Ok(Self { host, source, program: made.program.map_err(broken)? })
    }

    pub async fn run(&self, request: Request<'_>) -> Result<Run, Message> {
        self.host.run(&self.program, &request).await
    }

    /// How a run that did not succeed has ended.
    pub fn failure(&self, run: &Run) -> Message {
        let excuse = browser::excuse_for_run(run, self.source).filter(|_| H::IS_BROWSER);
        excuse.unwrap_or_else(|| match run.ending {
            Ending::OutOfTime => tester::stopped_after(PATIENCE.as_secs_f64()),
            Ending::Flooded => tester::flooded(MOST_BYTES >> 20),
            _ => crash::with_own_words(run, &self.source.name()),
        })
    }
}
