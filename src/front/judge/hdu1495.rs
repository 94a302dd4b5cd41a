//! HDU 1495: split a full bottle of S in halves, with empty cups of N and M.

use std::io::{self, Write};

use num_integer::Integer;
use rand::seq::IndexedRandom;

use super::jugs::{self, Outcome};
use super::{
    Checker, Effort, Format, Framing, Input, Method, Misreading, Random, Solver, Suite, Tests,
};
use crate::front::messages::common::lines;
use crate::front::messages::input;
use crate::front::messages::judge as say;
use crate::front::report::table::short_table;
use crate::front::{Language, Message, Result};
use crate::pour::{self, Cost, Goal};
use crate::{Limit, Limits};

const LARGEST_BOTTLE: u64 = 100;

pub struct Hdu1495;

impl Format for Hdu1495 {
    /// S, N and M.
    type Case = [u64; 3];

    const FRAMING: Framing = Framing::UntilZeros;

    fn question() -> Message {
        say::hdu1495()
    }

    fn bounds() -> Message {
        say::both("S = N + M <= 100", "N, M >= 1")
    }

    #[inline(always)]
    fn read(input: &mut Input) -> Result<Option<Self::Case>> {
        let [s, n, m] = input.numbers(["S", "N", "M"])?;
        if s != n + m {
            warn_of_sum(input, s, n, m);
        }
        Ok((s | n | m != 0).then_some([s, n, m]))
    }

    fn write([s, n, m]: &Self::Case) -> String {
        format!("{s} {n} {m}\n")
    }

    fn is_legal(&[s, n, m]: &Self::Case) -> bool {
        s == n + m && s <= LARGEST_BOTTLE && n.min(m) >= 1
    }
}

impl Solver for Hdu1495 {
    /// The fewest pours, if any will do.
    type Answer = Option<u64>;

    #[inline(always)]
    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Option<u64>, Limit> {
        let &[s, n, m] = case;
        if method == Method::Auto && s == n + m {
            return Ok(pour::even_split(n, m));
        }
        Ok(split(case, method, limits)?.ok().map(|plan| plan.move_count()))
    }

    #[inline]
    fn effort(&[s, n, m]: &Self::Case, method: Method) -> Effort {
        match method {
            Method::Auto if s == n + m => Effort::Nanoseconds,
            _ if s <= 10 * LARGEST_BOTTLE => Effort::Milliseconds,
            _ => Effort::Unbounded,
        }
    }

    #[inline]
    fn print(answer: &Option<u64>, out: &mut impl Write) -> io::Result<()> {
        let Some(pours) = *answer else { return out.write_all(b"NO\n") };
        // For so few bytes, writing them one at a time is quicker than a copy.
        let mut digits = itoa::Buffer::new();
        digits.format(pours).bytes().try_for_each(|digit| out.write_all(&[digit]))?;
        out.write_all(b"\n")
    }

    fn explain(case: &Self::Case, _: &Option<u64>, limits: &Limits) -> Message {
        match split(case, Method::Auto, limits) {
            Ok(Ok(plan)) => lines([say::halves(case[0] / 2), short_table(&plan)]),
            Ok(Err(reason)) => Message::from(&reason),
            Err(_) => say::unexplained(),
        }
    }

    fn picture(
        case: &Self::Case,
        _: &Self::Answer,
        limits: &Limits,
        language: Language,
    ) -> Option<String> {
        let outcome = split(case, Method::Auto, limits).ok()?;
        Some(jugs::picture(&jugs::first_full(*case), &Goal::Split(2), &outcome, language))
    }
}

impl Checker for Hdu1495 {}

impl Tests for Hdu1495 {
    const SAMPLE: &str = "7 4 3\n4 1 3\n0 0 0\n";
    // Many accepted programs clear megabytes for each case, so a file must not be long.
    const CASES_PER_FILE: usize = 330;
    const MISREADINGS: &[Misreading<Self::Case>] = &[
        Misreading {
            cause: say::even_before_gcd,
            answer: |&[s, n, m]| Some(word(s.is_even().then(|| s / n.gcd(&m) - 1))),
        },
        Misreading {
            cause: say::halves_in_cups,
            answer: |&[_, n, m]| Some(word((n == m).then_some(2))),
        },
        Misreading {
            cause: say::first_cup_larger,
            answer: |&[_, n, m]| Some(word(pour::even_split(n, m).filter(|_| n >= m))),
        },
        Misreading {
            cause: say::second_cup_larger,
            answer: |&[_, n, m]| Some(word(pour::even_split(n, m).filter(|_| n <= m))),
        },
    ];

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let all: Vec<_> = cases_up_to(LARGEST_BOTTLE).collect();
        let even: Vec<_> = all.iter().copied().filter(|case| case[0].is_even()).collect();
        let (small, large) = (&even[..100], &even[even.len() - 500..]);
        let turns = [large, small].into_iter().cycle().take(220);
        let mut mixed: Vec<_> = turns.filter_map(|cases| cases.choose(random).copied()).collect();
        mixed.extend(even.choose_multiple(random, 55).flat_map(|&case| [case; 2]));
        vec![
            Suite { name: "all", kind: say::every_legal_case(), cases: all },
            Suite { name: "alternating", kind: say::alternating_cases(), cases: mixed },
        ]
    }

    fn shrink(&[s, ..]: &Self::Case) -> Vec<Self::Case> {
        cases_up_to(s - 1).collect()
    }
}

#[cold]
fn warn_of_sum(input: &mut Input, s: u64, n: u64, m: u64) {
    input.warn(input::wrong_sum(s, n, m));
}

fn cases_up_to(largest: u64) -> impl Iterator<Item = [u64; 3]> {
    (2..=largest).flat_map(|s| (1..s).map(move |n| [s, n, s - n]))
}

fn split(case: &[u64; 3], method: Method, limits: &Limits) -> Result<Outcome, Limit> {
    jugs::ask(&jugs::first_full(*case), &Goal::Split(2), Cost::Moves, method, limits)
}

fn word(pours: Option<u64>) -> String {
    pours.map_or("NO".to_owned(), |pours| pours.to_string())
}
