//! `pourpath pour`: any pouring puzzle.

mod amount;
mod report;

use std::io::{BufWriter, Write};
use std::time::Instant;

use anyhow::{Context, ensure};
use clap::{ArgGroup, ValueEnum};
use pourpath::Verdict;
use pourpath::pour::{self, Cost, Goal, Puzzle};

use super::QUESTION;
use crate::budget::Budget;
use crate::{Exit, render, svg};
use amount::Amounts;
use report::Report;

/// Solve a pouring puzzle in the fewest moves or with the least water, or say why it cannot be done
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("question").required(true)))]
pub struct Args {
    /// How much each vessel holds: up to 16 whole numbers, each up to 10^18
    #[arg(value_name = "CAPACITY", required = true, allow_negative_numbers = true)]
    #[arg(value_parser = amount::one)]
    capacities: Vec<u64>,
    /// What each vessel holds at first [default: the first is full; with --tap, all are empty]
    #[arg(long, value_name = "A,B,..", value_parser = amount::list, allow_hyphen_values = true)]
    start: Option<Amounts>,
    /// Allow filling a vessel from a tap
    #[arg(long)]
    tap: bool,
    /// Allow emptying a vessel into a drain
    #[arg(long)]
    drain: bool,
    /// What to have least of
    #[arg(long, value_enum, default_value_t = Least::Moves)]
    cost: Least,
    /// Leave out the list of moves (with --explore: of amounts)
    #[arg(long)]
    no_plan: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Get this amount into some vessel
    #[arg(long, value_name = "X", group = "question", help_heading = QUESTION)]
    #[arg(value_parser = amount::one, allow_negative_numbers = true)]
    measure: Option<u64>,
    /// Divide the starting water equally among this many vessels
    #[arg(long, value_name = "SHARES", group = "question", help_heading = QUESTION)]
    #[arg(value_parser = shares, allow_negative_numbers = true)]
    split: Option<usize>,
    /// Get these amounts into the vessels, in order; _ is any amount
    #[arg(long, value_name = "A,_,C", group = "question", help_heading = QUESTION)]
    #[arg(value_parser = amount::list, allow_hyphen_values = true)]
    reach: Option<Amounts>,
    /// Count the reachable states, and find the fewest moves for every amount
    #[arg(long, group = "question", help_heading = QUESTION)]
    explore: bool,
    #[command(flatten)]
    picture: svg::Output,
    #[command(flatten)]
    budget: Budget,
}

const EXAMPLES: &str = "\
Examples:
  pourpath pour 8 5 3 --split 2
  pourpath pour 3 5 --tap --drain --measure 4 --svg jugs.svg
  pourpath pour 10 10 5 4 --start 10,10,0,0 --reach _,_,3,3
  pourpath pour 24 13 11 5 --explore";

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Least {
    /// Moves, fills and drains included
    Moves,
    /// Water moved, fills and drains included
    Volume,
}

fn shares(text: &str) -> Result<usize, &'static str> {
    let shares = text.trim().parse().ok().filter(|&shares| shares > 0);
    shares.ok_or("give the number of equal shares, such as 2 for halves")
}

pub fn run(args: &Args) -> anyhow::Result<Exit> {
    let puzzle = args.puzzle()?;
    let goal = args.goal(&puzzle)?;
    args.picture.check()?;
    let mut out = BufWriter::with_capacity(1 << 16, anstream::stdout().lock());
    let (budget, began) = (args.budget, Instant::now());
    let report = Report { out: &mut out, json: args.json, listed: !args.no_plan, budget, began };
    let exit = match goal {
        Some(goal) => solve(args, &puzzle, &goal, report),
        None => explore(args, &puzzle, report),
    }?;
    out.flush()?;
    Ok(exit)
}

fn solve(args: &Args, puzzle: &Puzzle, goal: &Goal, report: Report) -> anyhow::Result<Exit> {
    let cost = if args.cost == Least::Volume { Cost::Volume } else { Cost::Moves };
    let verdict = args.budget.spend(|limits| pour::solve(puzzle, goal, cost, limits));
    // The picture comes first, because a plan may be too long ever to finish printing.
    args.picture.save(|| match &verdict {
        Verdict::Yes(plan) => svg::pour::plan(plan, goal, cost, args.picture.animate),
        Verdict::No(reason) => svg::pour::no(puzzle, goal, reason),
        Verdict::Unknown(limit) => svg::pour::unknown(puzzle, goal, &args.budget.explain(*limit)),
    })?;
    Ok(match verdict {
        Verdict::Yes(plan) => report.plan(&plan, cost),
        Verdict::No(reason) => report.no(&reason),
        Verdict::Unknown(limit) => report.unknown(limit),
    }?)
}

fn explore(args: &Args, puzzle: &Puzzle, report: Report) -> anyhow::Result<Exit> {
    if args.cost == Least::Volume {
        render::warn("--explore counts moves; for an amount's least volume, use --measure");
    }
    let found = args.budget.spend(|limits| pour::explore(puzzle, limits));
    args.picture.save(|| svg::pour::exploration(puzzle, &found))?;
    Ok(report.exploration(&found)?)
}

impl Args {
    fn puzzle(&self) -> anyhow::Result<Puzzle> {
        let puzzle = match &self.start {
            Some(Amounts(start)) => {
                let start: Option<Vec<u64>> = start.iter().copied().collect();
                let start = start.context("--start cannot have _: give 0 for an empty vessel")?;
                Puzzle::new(&self.capacities, &start)
            }
            None if self.tap => Puzzle::open(&self.capacities),
            None => Puzzle::closed(&self.capacities),
        };
        Ok(puzzle?.with_tap(self.tap).with_drain(self.drain))
    }

    fn goal(&self, puzzle: &Puzzle) -> anyhow::Result<Option<Goal>> {
        if let Some(Amounts(state)) = &self.reach {
            let (vessels, given) = (puzzle.capacities().len(), state.len());
            ensure!(
                given == vessels,
                "--reach needs one entry for each vessel: give {vessels}, not {given}, with \
                 commas between them and _ where any amount will do, as in 4,_,0"
            );
            return Ok(Some(Goal::Reach(state.clone())));
        }
        if self.split.is_some() && puzzle.start().iter().all(|&level| level == 0) {
            render::warn("all vessels start empty, so each share is 0; --start gives them water");
        }
        Ok(self.measure.map(Goal::Measure).or(self.split.map(Goal::Split)))
    }
}
