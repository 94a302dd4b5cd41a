//! The `pourpath` command.

mod answer;
mod args;
mod batch;
mod budget;
mod commands;
mod files;
mod interrupt;
mod options;
mod outputs;
mod stats;
mod terminal;
mod tester;
mod usage;

use std::io;
use std::process::ExitCode;

use pourpath::front::{Error, Result};

use args::Command;

/// How a run ended, as its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Yes or no; or `test` found no fault.
    Answered = 0,
    /// `test`, `check`, `validate` or `verify` found a fault.
    Fault = 1,
    /// The input or the usage is wrong.
    BadInput = 2,
    /// A limit ran out, Ctrl-C came, or `test` has no verdict.
    Unknown = 3,
}

impl Exit {
    /// A fault keeps its exit code even if nobody reads the report.
    fn of_check(is_right: bool, printed: io::Result<()>) -> Result<Self> {
        if is_right { Ok(printed.map(|()| Self::Answered)?) } else { Ok(Self::Fault) }
    }
}

fn main() -> ExitCode {
    pourpath::front::options::supply(options::name);
    let exit = run(usage::parse().command).unwrap_or_else(|error| match error {
        Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => Exit::Answered,
        error => {
            terminal::error(error.into());
            Exit::BadInput
        }
    });
    ExitCode::from(exit as u8)
}

fn run(command: Command) -> Result<Exit> {
    interrupt::install()?;
    match command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Test(args) => commands::test::run(&args),
        Command::Gen(args) => commands::generate::run(&args),
        Command::Validate(args) => commands::check::validate(&args),
        Command::Check(args) => commands::check::check(&args),
        Command::Maze(args) => commands::maze::run(&args),
        Command::Puzzle(args) => commands::puzzle::run(&args),
        Command::Pour(args) => commands::pour::run(&args),
        Command::Verify(args) => commands::verify::run(&args),
        Command::Completions { shell } => commands::setup::completions(shell),
        Command::Manual => commands::setup::manual(),
        Command::Problems => commands::problems::run(),
    }
}
