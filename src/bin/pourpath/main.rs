//! The `pourpath` command.

mod args;
mod budget;
mod commands;
mod grid;
mod interrupt;
mod judge;
mod render;
mod svg;
mod tester;
mod text;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use args::{Cli, Command};

/// How a run ended, as its exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// Yes or no; or `test` found no fault.
    Answered = 0,
    /// `test` found a fault.
    Fault = 1,
    /// The input or the usage is wrong.
    BadInput = 2,
    /// A limit ran out, or Ctrl-C came.
    Unknown = 3,
}

fn main() -> ExitCode {
    let exit = run(Cli::parse().command).unwrap_or_else(|error| {
        let is_closed_pipe = |cause: &io::Error| cause.kind() == io::ErrorKind::BrokenPipe;
        if error.chain().filter_map(|cause| cause.downcast_ref()).any(is_closed_pipe) {
            return Exit::Answered;
        }
        render::error(format_args!("{error:#}"));
        Exit::BadInput
    });
    ExitCode::from(exit as u8)
}

fn run(command: Command) -> anyhow::Result<Exit> {
    interrupt::install()?;
    match command {
        Command::Solve(args) => commands::solve::run(&args),
        Command::Test(args) => commands::test::run(&args),
        Command::Gen(args) => commands::generate::run(&args),
        Command::Maze(args) => commands::maze::run(&args),
        Command::Pour(args) => commands::pour::run(&args),
        Command::Completions { shell } => commands::setup::completions(shell),
        Command::Manual => commands::setup::manual(),
        Command::Problems => commands::problems::run(),
    }
}
