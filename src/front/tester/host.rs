//! What the tester asks of the machine that it runs on: to build a source, and to run a program.

use std::path::PathBuf;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::front::Message;

/// A computer or a browser. An error means that the host cannot go on, as when it lacks a compiler
/// or was stopped, and never that the program is wrong.
// No future here crosses a thread.
#[allow(async_fn_in_trait)]
pub trait Host {
    type Program;

    /// A browser cannot build or run all that a judge can.
    const IS_BROWSER: bool = false;
    /// MinGW, the usual compiler on Windows, has no sanitizers' library, and nor has a browser.
    const MAY_HAVE_SANITIZERS: bool = !Self::IS_BROWSER && !cfg!(windows);
    /// Whether C's `long` has 32 bits, and not the 64 of a judge on Linux.
    const HAS_NARROW_LONG: bool = Self::IS_BROWSER || cfg!(windows);

    async fn build(&self, build: &Build) -> Result<Built<Self::Program>, Message>;

    /// Says that `build` will be asked for soon, so that a host with a spare core can begin it.
    fn foresee(&self, _build: &Build) {}

    async fn run(&self, program: &Self::Program, request: &Request<'_>) -> Result<Run, Message>;

    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// What is going on, and which share of the suites is done.
    fn progress(&self, doing: Message, done: f64);

    /// Whether the user has asked to stop.
    fn is_stopped(&self) -> bool;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SourceLanguage {
    C,
    Cpp,
    Rust,
    Java,
    Python,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Build {
    pub language: SourceLanguage,
    /// Names and texts to put in an empty folder: the source, and then headers that it needs.
    pub files: Vec<(String, String)>,
    /// For the compiler. The host adds the source, the output and, for C and C++, `-idirafter`
    /// that folder.
    pub flags: Vec<String>,
    /// For Java, the class to run.
    pub class: String,
    /// The source as it was saved, if that was not in UTF-8 and its compiler decodes it.
    #[serde(skip)]
    pub bytes: Option<Vec<u8>>,
    /// Where the user keeps the source, and perhaps other files that it names.
    #[serde(skip)]
    pub origin: PathBuf,
}

pub struct Built<Program> {
    /// None after a compile error, or a syntax error in Python.
    pub program: Option<Program>,
    /// The compiler's errors and warnings, in English and with no colours.
    pub diagnostics: String,
}

/// The memory that a program may use, stack included.
pub const MEMORY_MB: u64 = 512;

/// The environment variable that holds [`Request::number`].
pub const NUMBER: &str = "POURPATH_NUMBER";

pub struct Request<'a> {
    pub arguments: &'a [String],
    /// For the code that the tester has added to the program, such as a generator's seed.
    pub number: Option<u64>,
    /// Its standard input.
    pub input: &'a [u8],
    /// Names and contents to put in its empty folder, if it matters which files it uses.
    pub files: Option<&'a [(&'a str, &'a [u8])]>,
    pub time: Duration,
    /// The most bytes of output.
    pub output: u64,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// If there were [`Request::files`], the names and texts of the files that it made or changed.
    pub files: Vec<(String, String)>,
    /// The end of its standard error.
    pub errors: String,
    /// The time that it computed or slept.
    pub time: Duration,
    /// Its peak memory in bytes, if that is known.
    pub memory: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// With this exit code.
    Exited(i32),
    BadAddress,
    StackOverflow,
    Aborted,
    /// By a C++ exception, in a browser, where none can be caught.
    Threw,
    DivisionByZero,
    IllegalInstruction,
    /// By any other signal.
    Signal(i32),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}
