//! What the pouring judges share: asking the engine, explaining, replaying plans, and tests.

use std::io::{self, Write};

use pourpath::pour::{self, Cost, Goal, Place, Plan, PlanError, Puzzle, Reason};
use pourpath::{Limit, Limits, Verdict};
use rand::Rng;

use super::{Method, Random};
use crate::render::plan::{list, short_table, summary};
use crate::text::quote;

pub type Outcome = Result<Plan, Reason>;

const IN_RANGE: &str = "the input has no number above 10^18";

/// Two empty vessels, with a tap and a drain.
pub fn open(first: u64, second: u64) -> Puzzle {
    Puzzle::open(&[first, second]).expect(IN_RANGE)
}

/// Three vessels of which the first is full, with no tap and no drain.
pub fn first_full(capacities: [u64; 3]) -> Puzzle {
    Puzzle::closed(&capacities).expect(IN_RANGE)
}

/// Three vessels of which the last is full, with no tap and no drain.
pub fn last_full(capacities: [u64; 3]) -> Puzzle {
    Puzzle::new(&capacities, &[0, 0, capacities[2]]).expect(IN_RANGE)
}

pub fn ask(
    puzzle: &Puzzle,
    goal: &Goal,
    cost: Cost,
    method: Method,
    limits: &Limits,
) -> Result<Outcome, Limit> {
    let solve = if method == Method::Auto { pour::solve } else { pour::textbook };
    match solve(puzzle, goal, cost, limits) {
        Verdict::Yes(plan) => Ok(Ok(plan)),
        Verdict::No(reason) => Ok(Err(reason)),
        Verdict::Unknown(limit) => Err(limit),
    }
}

pub fn explain(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    match outcome {
        Ok(plan) => explain_plan(plan, Cost::Moves, out),
        Err(reason) => writeln!(out, "{reason}"),
    }
}

pub fn explain_plan(plan: &Plan, cost: Cost, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "{}", summary(plan, cost))?;
    short_table(out, plan)
}

/// A judge's words for the six moves of two vessels.
pub struct Spelling(pub [&'static str; 6]);

impl Spelling {
    const MOVES: [(Place, Place); 6] = {
        let (first, second) = (Place::Vessel(0), Place::Vessel(1));
        [
            (Place::Tap, first),
            (Place::Tap, second),
            (first, Place::Drain),
            (second, Place::Drain),
            (first, second),
            (second, first),
        ]
    };

    /// Prints the moves, a line each.
    pub fn print(&self, plan: &Plan, out: &mut impl Write) -> io::Result<()> {
        plan.moves().try_for_each(|step| {
            let place = Self::MOVES.iter().position(|&ends| ends == (step.from(), step.to()));
            writeln!(out, "{}", self.0[place.expect("two vessels have no other move")])
        })
    }

    /// Replays a program's `lines`, and says what is wrong unless they measure the amount.
    pub fn replay(&self, [first, second, amount]: [u64; 3], lines: &[&str]) -> Result<(), String> {
        let read = |(number, line): (u64, &&str)| {
            let place = self.0.iter().position(|word| word == line);
            place.map(|place| Self::MOVES[place]).ok_or_else(|| {
                let (line, words) = (quote(line), list(self.0));
                format!("Move {number}, {line}, is illegal: the moves are {words}.")
            })
        };
        let moves: Vec<_> = (1..).zip(lines).map(read).collect::<Result<_, _>>()?;
        pour::verify_moves(&open(first, second), &Goal::Measure(amount), moves).map_err(|error| {
            let PlanError::MissesGoal(end) = error else { return format!("In the plan, {error}.") };
            format!("The plan ends with {} in the vessels, and neither is {amount}.", list(end))
        })
    }
}

/// Every list of `N` of `values`, those with the least sum first.
pub fn combinations<const N: usize>(values: &[u64]) -> Vec<[u64; N]> {
    let digit = |number: usize, place| values[number / values.len().pow(place) % values.len()];
    let case = |number| std::array::from_fn(|place| digit(number, (N - 1 - place) as u32));
    let mut all: Vec<[u64; N]> = (0..values.len().pow(N as u32)).map(case).collect();
    all.sort_by_key(|case| case.iter().sum::<u64>());
    all
}

/// `count` cases that `keep` accepts, with numbers up to `large` and up to `small` in turn.
pub fn alternating<const N: usize>(
    random: &mut Random,
    count: usize,
    [large, small]: [u64; 2],
    keep: impl Fn(&[u64; N]) -> bool,
) -> Vec<[u64; N]> {
    let draw = |most| loop {
        let case = std::array::from_fn(|_| random.random_range(1..=most));
        if keep(&case) {
            return case;
        }
    };
    [large, small].into_iter().cycle().take(count).map(draw).collect()
}
