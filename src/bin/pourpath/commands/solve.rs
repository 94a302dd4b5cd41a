//! `pourpath solve`: a judge's input in, the judge's output out.

use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use crate::budget::Budget;
use crate::judge::hdu1010::cuts;
use crate::judge::{Job, Judge, Method, Problem, batch};
use crate::{Exit, text};

/// Answer a judge problem's input exactly as the judge expects
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("time_limit", |limit| limit.default_value_if("cuts", "true", "2")))]
pub struct Args {
    /// The problem; `pourpath problems` describes them
    #[arg(ignore_case = true)]
    problem: Judge,
    /// The input, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Show the walk or the pours behind each yes, and the reason for each no
    #[arg(long)]
    explain: bool,
    /// How to find the answers
    #[arg(long, default_value = "auto")]
    method: Method,
    /// For hdu1010: instead of answers, tabulate how much of the search each cut saves. Each
    /// row stops after 2 s, or the --time-limit given
    #[arg(long, conflicts_with_all = ["explain", "method"])]
    cuts: bool,
    #[command(flatten)]
    budget: Budget,
}

const EXAMPLES: &str = "\
Examples:
  pourpath solve hdu1010 input.txt
  echo 4 1 3 | pourpath solve hdu1495 --explain
  pourpath solve hdu1010 input.txt --cuts";

pub fn run(args: &Args) -> Result<Exit> {
    let is_maze = args.problem == Judge::Hdu1010;
    ensure!(is_maze || !args.cuts, "--cuts is about the search of hdu1010, and needs that problem");
    let source = text::open(&args.file)?;
    if args.file == Path::new("-") && io::stdin().is_terminal() && io::stderr().is_terminal() {
        eprintln!("Type or paste the input. Ctrl-D ends it.");
    }
    if args.cuts {
        return cuts::tabulate(source, args.budget.time_limit, args.budget.memory_bytes());
    }
    let options =
        batch::Options { method: args.method, explain: args.explain, budget: args.budget };
    args.problem.run(Solve { source, options })
}

struct Solve {
    source: Box<dyn Read>,
    options: batch::Options,
}

impl Job for Solve {
    type Output = Result<Exit>;

    fn run<P: Problem>(self) -> Result<Exit> {
        batch::solve::<P>(self.source, self.options)
    }
}
