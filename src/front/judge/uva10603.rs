//! UVa 10603, "Fill": the least water poured to measure d, or else the nearest amount below it.

use std::io::{self, Write};

use super::{
    Checker, Format, Framing, Input, Method, Misreading, Random, Solver, Suite, Tests, jugs,
    smaller_numbers,
};
use crate::front::messages::common::lines;
use crate::front::messages::judge as say;
use crate::front::{Language, Message, Result, svg};
use crate::pour::{self, Cost, Goal, Nearest, Plan, Puzzle, Reason};
use crate::{Limit, Limits};

pub struct Uva10603;

pub struct Fill {
    amount: u64,
    plan: Plan,
    /// Why d itself cannot be had.
    obstacle: Option<Reason>,
}

impl Format for Uva10603 {
    /// a, b, c and d.
    type Case = [u64; 4];

    const FRAMING: Framing = Framing::Counted;

    fn question() -> Message {
        say::uva10603()
    }

    fn bounds() -> Message {
        Message::verbatim("1 <= a, b, c, d <= 200")
    }

    fn read(input: &mut Input) -> Result<Option<Self::Case>> {
        input.numbers(["a", "b", "c", "d"]).map(Some)
    }

    fn write([a, b, c, d]: &Self::Case) -> String {
        format!("{a} {b} {c} {d}\n")
    }

    fn is_legal(case: &Self::Case) -> bool {
        case.iter().all(|number| (1..=200).contains(number))
    }
}

impl Solver for Uva10603 {
    type Answer = Fill;

    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Fill, Limit> {
        fill(case, Cost::Volume, method, limits)
    }

    fn print(answer: &Fill, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "{} {}", answer.plan.volume(), answer.amount)
    }

    fn explain(_: &Self::Case, answer: &Fill, _: &Limits) -> Message {
        let instead = |reason: &Reason| [reason.into(), say::nearest_below(answer.amount)];
        let plan = jugs::explain_plan(&answer.plan, Cost::Volume);
        lines(answer.obstacle.iter().flat_map(instead).chain([plan]))
    }

    fn picture(
        _: &Self::Case,
        answer: &Self::Answer,
        _: &Limits,
        language: Language,
    ) -> Option<String> {
        Some(svg::pour::plan(
            &answer.plan,
            &Goal::Measure(answer.amount),
            Cost::Volume,
            false,
            language,
        ))
    }
}

impl Checker for Uva10603 {}

impl Tests for Uva10603 {
    const SAMPLE: &str = "2\n2 3 4 2\n96 97 199 62\n";
    // Some accepted programs clear a table of 200^3 states for each case.
    const CASES_PER_FILE: usize = 40;
    const MISREADINGS: &[Misreading<Self::Case>] = &[Misreading {
        cause: say::fewest_pours,
        answer: |case| {
            let fill = fill(case, Cost::Moves, Method::Textbook, &Limits::default()).ok()?;
            Some(format!("{} {}", fill.plan.volume(), fill.amount))
        },
    }];

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let (small, extremes) = (&[1, 2, 3, 4, 6], &[1, 99, 101, 200]);
        let can_overflow = |&[a, b, c, d]: &Self::Case| a.max(b).max(d) < c;
        let mut mixed = jugs::alternating(random, 800, [200, 20], can_overflow);
        mixed.extend(jugs::alternating(random, 200, [200, 20], Self::is_legal));
        vec![
            Suite { name: "small", kind: say::small_jugs(), cases: jugs::combinations(small) },
            Suite { name: "alternating", kind: say::alternating_jugs(), cases: mixed },
            Suite {
                name: "extremes",
                kind: say::the_limits(),
                cases: jugs::combinations(extremes),
            },
        ]
    }

    fn is_trivial(&[.., c, d]: &Self::Case) -> bool {
        d >= c
    }

    fn shrink(case: &Self::Case) -> Vec<Self::Case> {
        smaller_numbers(*case)
    }
}

/// Tries smaller and smaller amounts until one has a plan. The amount 0 always has one.
fn fill(case: &[u64; 4], cost: Cost, method: Method, limits: &Limits) -> Result<Fill, Limit> {
    let [a, b, c, mut amount] = *case;
    let (puzzle, mut obstacle) = (jugs::last_full([a, b, c]), None);
    loop {
        match jugs::ask(&puzzle, &Goal::Measure(amount), cost, method, limits)? {
            Ok(plan) => return Ok(Fill { amount, plan, obstacle }),
            Err(reason) => {
                amount = next_below(&puzzle, amount, &reason, limits)?;
                obstacle.get_or_insert(reason);
            }
        }
    }
}

/// The largest amount below `amount` that is not ruled out.
fn next_below(
    puzzle: &Puzzle,
    amount: u64,
    reason: &Reason,
    limits: &Limits,
) -> Result<u64, Limit> {
    Ok(match reason {
        Reason::TooLarge { .. } | Reason::TooLittleWater { .. } => puzzle.start()[2],
        Reason::Gcd { divisor, .. } => amount - amount % divisor,
        Reason::Searched { nearest: Nearest::Amounts(nearest), .. } => nearest[0],
        _ => {
            let mut below = 0;
            pour::for_each_state(puzzle, limits, |levels, _| {
                below =
                    levels.iter().copied().filter(|&level| level < amount).fold(below, u64::max);
            })?;
            below
        }
    })
}
