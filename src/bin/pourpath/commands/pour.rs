//! `pourpath pour`: any pouring puzzle.

use clap::{ArgGroup, ValueEnum};
use pourpath::front::ask::pour::{Aim, Question};
use pourpath::front::messages::{command, pour as say};
use pourpath::front::read::amount::{self, Amount, Amounts};
use pourpath::front::report::Wording;
use pourpath::front::{Message, Result};
use pourpath::pour::Plan;

use super::QUESTION;
use crate::answer::{self, Form};
use crate::budget::Budget;
use crate::files::{Picture, Proof};
use crate::{Exit, interrupt, terminal};

/// A plan of more moves than this comes with a hint on how to do without it.
const VERY_LONG: u64 = 1_000_000;

/// Solve a pouring puzzle in the fewest moves or with the least water, or say why it cannot be done
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, group(ArgGroup::new("question").required(true)))]
pub struct Args {
    /// How much each vessel holds: up to 16 whole numbers, each up to 10^18
    #[arg(value_name = "CAPACITY", required = true, allow_negative_numbers = true)]
    capacities: Vec<Amount>,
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
    #[arg(allow_negative_numbers = true)]
    measure: Option<Amount>,
    /// Get this amount into all vessels together
    #[arg(long, value_name = "X", group = "question", help_heading = QUESTION)]
    #[arg(allow_negative_numbers = true)]
    total: Option<Amount>,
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
    picture: Picture,
    #[command(flatten)]
    proof: Proof,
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

fn shares(text: &str) -> Result<usize, Message> {
    let shares = text.trim().parse().ok().filter(|&shares| shares > 0);
    shares.ok_or_else(say::give_shares)
}

pub fn run(args: &Args) -> Result<Exit> {
    // Ctrl-C may cut the list short, but not the JSON.
    interrupt::deferred(|| answer(args))
}

fn answer(args: &Args) -> Result<Exit> {
    args.picture.check(None, args.proof.certificate.as_deref())?;
    let (question, watch) = (args.question(), args.budget.start());
    question.warning().into_iter().for_each(terminal::warn);
    let answer = watch.spend(|limits| question.answer(limits))?;
    let wording = Wording { language: terminal::language(), cutoff: &|it| args.budget.cutoff(it) };
    // The files come first, because a plan may be too long ever to finish printing.
    args.picture.draw(&answer, wording, &watch)?;
    let backing = args.proof.certificate.as_ref().map(|_| watch.spend(|it| answer.certificate(it)));
    let lacks_proof = args.proof.save(backing, args.picture.force, wording)?;
    let moves = answer.plan().filter(|_| !args.no_plan).map(Plan::move_count);
    moves
        .filter(|&moves| moves > VERY_LONG)
        .map(command::very_long)
        .into_iter()
        .for_each(terminal::warn);
    let form = Form { is_json: args.json, omits_plan: args.no_plan, ..Form::default() };
    let is_whole = answer::print(&answer, &form, &watch)? && !lacks_proof;
    Ok(if is_whole { Exit::Answered } else { Exit::Unknown })
}

impl Args {
    fn question(&self) -> Question {
        let aim = self.measure.map(Aim::Measure).or(self.total.map(Aim::Total));
        let aim = aim.or(self.split.map(Aim::Split));
        Question {
            capacities: self.capacities.clone(),
            start: self.start.clone(),
            tap: self.tap,
            drain: self.drain,
            aim: aim.or(self.reach.clone().map(Aim::Reach)).unwrap_or(Aim::Explore),
            least_volume: self.cost == Least::Volume,
        }
    }
}
