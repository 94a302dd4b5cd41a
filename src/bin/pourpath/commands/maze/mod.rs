//! `pourpath maze`: walks on one board of any size.

mod read;
mod report;

use std::io::{BufWriter, Write};
use std::path::PathBuf;

use clap::ArgGroup;
use pourpath::maze::{self, Board, Cell, Count, Lengths, Longest, Reason, Walk};
use pourpath::{Limit, Limits, Verdict};

use super::QUESTION;
use crate::budget::Budget;
use crate::{Exit, svg};

/// Find a walk of an exact length, all feasible lengths, the longest walk, or how many there are
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("question").required(true).multiple(true)))]
pub struct Args {
    /// Rows of S (start), D (door), X (wall) and . (floor), or a Moving AI map; - is standard input
    file: PathBuf,
    /// Start here instead; the top left cell is 1,1
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    from: Option<Cell>,
    /// End here instead
    #[arg(long, value_name = "ROW,COL", value_parser = cell, allow_hyphen_values = true)]
    to: Option<Cell>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Find a walk of exactly this many steps, or the reason that there is none
    #[arg(long, value_name = "T", group = "question", help_heading = QUESTION)]
    #[arg(value_parser = steps, allow_negative_numbers = true)]
    steps: Option<u64>,
    /// List every length that some walk has
    #[arg(long, group = "question", help_heading = QUESTION)]
    #[arg(conflicts_with_all = ["steps", "longest", "count"])]
    lengths: bool,
    /// Find the longest walk, with a proven upper bound
    #[arg(long, group = "question", help_heading = QUESTION)]
    #[arg(conflicts_with_all = ["steps", "count"])]
    longest: bool,
    /// Count the walks: all of them, or with --steps those of that length
    #[arg(long, group = "question", help_heading = QUESTION)]
    count: bool,
    /// Count the walks of each length, with or without --count
    #[arg(long, group = "question", help_heading = QUESTION)]
    #[arg(conflicts_with_all = ["steps", "lengths", "longest"])]
    by_length: bool,
    #[command(flatten)]
    picture: svg::Output,
    #[command(flatten)]
    budget: Budget,
}

const EXAMPLES: &str = "\
Examples:
  pourpath maze board.txt --steps 40 --svg walk.svg
  pourpath maze board.txt --count --by-length
  pourpath maze arena.map --from 2,3 --to 40,45 --longest --time-limit 10";

fn cell(text: &str) -> Result<Cell, &'static str> {
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    let cell = text
        .split_once(',')
        .and_then(|(row, col)| Some(Cell { row: index(row)?, col: index(col)? }));
    cell.ok_or("give a row and a column, both counted from 1, such as 1,1 for the top left")
}

fn steps(text: &str) -> Result<u64, &'static str> {
    text.trim().parse().map_err(|_| "give a whole number from 0 to 10^19, in digits alone")
}

/// A question, and what came of it.
pub enum Answer {
    Walk(Walk),
    Lengths(Lengths),
    Longest(Longest),
    /// The walks of `steps` steps or of any length, and the walk itself if it is the only one.
    Count {
        total: Count,
        steps: Option<u64>,
        only: Option<Walk>,
    },
    ByLength(Vec<(u64, Count)>),
    No(Reason),
    Unknown(Limit),
}

impl Answer {
    fn of<T>(verdict: Verdict<T, Reason>, yes: impl FnOnce(T) -> Self) -> Self {
        match verdict {
            Verdict::Yes(witness) => yes(witness),
            Verdict::No(reason) => Self::No(reason),
            Verdict::Unknown(limit) => Self::Unknown(limit),
        }
    }

    /// The limit that ran out, if one did.
    pub fn limit(&self) -> Option<Limit> {
        match self {
            Self::Unknown(limit) => Some(*limit),
            Self::Lengths(lengths) => lengths.limit(),
            Self::Longest(longest) => match longest.verdict() {
                Verdict::Unknown(limit) => Some(limit),
                _ => None,
            },
            _ => None,
        }
    }

    /// The walk to show.
    pub fn walk(&self) -> Option<&Walk> {
        match self {
            Self::Walk(walk) => Some(walk),
            Self::Longest(longest) => longest.best(),
            Self::Count { only, .. } => only.as_ref(),
            _ => None,
        }
    }
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    args.picture.check()?;
    let board = read::board(&args.file, args.from, args.to)?;
    let answer = args.budget.spend(|limits| ask(args, &board, limits));
    let words = report::words(&answer, &args.budget);
    args.picture.save(|| svg::maze::answer(&board, &answer, &words, args.picture.animate))?;
    let mut out = BufWriter::new(anstream::stdout().lock());
    if args.json {
        writeln!(out, "{}", report::json(&answer, args))?;
    } else {
        report::text(&mut out, &board, &answer, &words)?;
    }
    out.flush()?;
    Ok(answer.limit().map_or(Exit::Answered, |_| Exit::Unknown))
}

fn ask(args: &Args, board: &Board, limits: &Limits) -> Answer {
    let counted = |total: Count| {
        let only = match args.steps {
            _ if total.to_u128() != Some(1) => None,
            Some(steps) => maze::walk(board, steps, limits).witness(),
            None => maze::longest(board, limits).best().cloned(),
        };
        Answer::Count { total, steps: args.steps, only }
    };
    match args.steps {
        Some(steps) if args.count => Answer::of(maze::count_steps(board, steps, limits), counted),
        Some(steps) => Answer::of(maze::walk(board, steps, limits), Answer::Walk),
        None if args.by_length => {
            Answer::of(maze::count_by_length(board, limits), Answer::ByLength)
        }
        None if args.count => Answer::of(maze::count(board, limits), counted),
        None if args.lengths => match maze::lengths(board, limits) {
            none if none.feasible().is_empty() && none.limit().is_none() => {
                Answer::No(Reason::Unreachable)
            }
            lengths => Answer::Lengths(lengths),
        },
        None => {
            let longest = maze::longest(board, limits);
            if let Verdict::No(reason) = longest.verdict() {
                Answer::No(reason)
            } else {
                Answer::Longest(longest)
            }
        }
    }
}
