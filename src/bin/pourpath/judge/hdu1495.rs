//! HDU 1495: split a full bottle of S in halves, with empty cups of N and M.

use std::io::{self, Write};

use num_integer::Integer;
use pourpath::pour::{self, Cost, Goal};
use pourpath::{Limit, Limits};
use rand::seq::IndexedRandom;

use super::jugs::{self, Outcome};
use super::{Input, Layout, Method, Misreading, Problem, Random, Suite};
use crate::render;

const LARGEST_BOTTLE: u64 = 100;

pub struct Hdu1495;

impl Problem for Hdu1495 {
    /// S, N and M.
    type Case = [u64; 3];
    /// The fewest pours, if any will do.
    type Answer = Option<u64>;

    const NAME: &str = "hdu1495";
    const QUESTION: &str = "How few pours split a bottle of S in halves, with cups of N and M?";
    const LIMITS: &str = "S = N + M <= 100 and N, M >= 1";
    const LAYOUT: Layout = Layout::UntilZeros;
    const SAMPLE: &str = "7 4 3\n4 1 3\n0 0 0\n";
    // Many accepted programs clear megabytes for each case, so a file must not be long.
    const CASES_PER_FILE: usize = 330;
    const MISREADINGS: &[Misreading<Self::Case>] = &[
        Misreading {
            cause: "The answers are those of testing whether S is even before dividing by \
                    gcd(N, M). It is S / gcd(N, M) that must be even.",
            answer: |&[s, n, m]| Some(word(s.is_even().then(|| s / n.gcd(&m) - 1))),
        },
        Misreading {
            cause: "The answers are those of wanting the halves in the two cups. Any two of the \
                    three vessels will do, the bottle included.",
            answer: |&[_, n, m]| Some(word((n == m).then_some(2))),
        },
        Misreading {
            cause: "The answers are right when N >= M, and NO otherwise. Either cup may be the \
                    larger.",
            answer: |&[_, n, m]| Some(word(pour::even_split(n, m).filter(|_| n >= m))),
        },
        Misreading {
            cause: "The answers are right when N <= M, and NO otherwise. Either cup may be the \
                    larger.",
            answer: |&[_, n, m]| Some(word(pour::even_split(n, m).filter(|_| n <= m))),
        },
    ];

    #[inline(always)]
    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>> {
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

    #[inline(always)]
    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Option<u64>, Limit> {
        let &[s, n, m] = case;
        if method == Method::Auto && s == n + m {
            return Ok(pour::even_split(n, m));
        }
        Ok(split(case, method, limits)?.ok().map(|plan| plan.move_count()))
    }

    #[inline]
    fn batch_size(&[s, n, m]: &Self::Case, method: Method) -> usize {
        match method {
            Method::Auto if s == n + m => 1 << 16,
            _ if s <= 10 * LARGEST_BOTTLE => 1 << 10,
            _ => 1,
        }
    }

    #[inline]
    fn print(answer: &Option<u64>, out: &mut impl Write) -> io::Result<()> {
        let Some(pours) = *answer else { return out.write_all(b"NO\n") };
        // For so few bytes, one at a time is quicker than a copy.
        let mut digits = itoa::Buffer::new();
        digits.format(pours).bytes().try_for_each(|digit| out.write_all(&[digit]))?;
        out.write_all(b"\n")
    }

    fn explain(
        case: &Self::Case,
        _: &Option<u64>,
        limits: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        match split(case, Method::Auto, limits) {
            Ok(Ok(plan)) => {
                writeln!(out, "No fewer pours leave {} in each of two vessels:", case[0] / 2)?;
                render::plan::short_table(out, &plan)
            }
            Ok(Err(reason)) => writeln!(out, "{reason}"),
            Err(_) => writeln!(out, "A limit ran out before this was explained."),
        }
    }

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let all: Vec<_> = cases_up_to(LARGEST_BOTTLE).collect();
        let even: Vec<_> = all.iter().copied().filter(|case| case[0].is_even()).collect();
        let (small, large) = (&even[..100], &even[even.len() - 500..]);
        let turns = [large, small].into_iter().cycle().take(220);
        let mut mixed: Vec<_> = turns.filter_map(|cases| cases.choose(random).copied()).collect();
        mixed.extend(even.choose_multiple(random, 55).flat_map(|&case| [case; 2]));
        vec![
            Suite { name: "all", kind: "every legal case", cases: all },
            Suite {
                name: "alternating",
                kind: "large, small and repeated cases in turn",
                cases: mixed,
            },
        ]
    }

    fn shrink(&[s, ..]: &Self::Case) -> Vec<Self::Case> {
        cases_up_to(s - 1).collect()
    }
}

#[cold]
fn warn_of_sum(input: &mut Input, s: u64, n: u64, m: u64) {
    input.warn(format_args!(
        "S should be N + M, but {s} is not {n} + {m}; the usual formula would be wrong here, so \
         this case is searched"
    ));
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
