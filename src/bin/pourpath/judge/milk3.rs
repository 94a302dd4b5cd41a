//! USACO "Mother's Milk", also Baekjoon 2251: what can bucket C hold while bucket A is empty?

use std::io::{self, Write};

use pourpath::pour::{self, Cost, Goal};
use pourpath::{Limit, Limits};

use super::jugs::{self, Outcome};
use super::{Input, Layout, Method, Problem, Random, Suite, smaller_numbers};
use crate::render::counted;
use crate::render::plan::short_table;
use crate::text::quote;

/// More amounts than this are not explained one by one. No legal case has more.
const MOST_EXPLAINED: usize = 21;

pub struct Milk3;

impl Problem for Milk3 {
    /// A, B and C.
    type Case = [u64; 3];
    /// The amounts, in ascending order.
    type Answer = Vec<u64>;

    const NAME: &str = "milk3";
    const QUESTION: &str = "What can bucket C, full at first, hold while bucket A is empty?";
    const LIMITS: &str = "1 <= A, B, C <= 20";
    const LAYOUT: Layout = Layout::Single;
    const SAMPLE: &str = "8 9 10\n";

    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>> {
        input.numbers(["A", "B", "C"]).map(Some)
    }

    fn write([a, b, c]: &Self::Case) -> String {
        format!("{a} {b} {c}\n")
    }

    fn is_legal(case: &Self::Case) -> bool {
        case.iter().all(|number| (1..=20).contains(number))
    }

    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Vec<u64>, Limit> {
        let (&[_, b, c], mut amounts) = (case, Vec::new());
        if method == Method::Textbook {
            for amount in c.saturating_sub(b)..=c {
                amounts.extend(leave(case, amount, method, limits)?.is_ok().then_some(amount));
            }
        } else {
            pour::for_each_state(&jugs::last_full(*case), limits, |levels, _| {
                amounts.extend((levels[0] == 0).then_some(levels[2]));
            })?;
            amounts.sort_unstable();
        }
        Ok(amounts)
    }

    fn print(amounts: &Vec<u64>, out: &mut impl Write) -> io::Result<()> {
        for (index, amount) in amounts.iter().enumerate() {
            write!(out, "{}{amount}", if index == 0 { "" } else { " " })?;
        }
        writeln!(out)
    }

    fn explain(
        case: &Self::Case,
        amounts: &Vec<u64>,
        limits: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        writeln!(out, "A, B and C are #1, #2 and #3. No other reachable state has A empty.")?;
        for &amount in amounts.iter().take(MOST_EXPLAINED) {
            let Ok(Ok(plan)) = leave(case, amount, Method::Auto, limits) else {
                return writeln!(out, "A limit ran out before the rest was explained.");
            };
            if plan.move_count() == 0 {
                writeln!(out, "C holds {amount} at the start.")?;
            } else {
                writeln!(out, "C holds {amount} after {}:", counted(plan.move_count(), "move"))?;
                short_table(out, &plan)?;
            }
        }
        match amounts.len().saturating_sub(MOST_EXPLAINED) {
            0 => Ok(()),
            more => writeln!(out, "... (shortened: {})", counted(more as u64, "more amount")),
        }
    }

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let (small, extremes) = (&[1, 2, 3, 4, 5], &[1, 9, 19, 20]);
        let mut mixed = jugs::alternating(random, 100, [20, 12], |&[a, b, c]| a.max(b) < c);
        mixed.extend(jugs::alternating(random, 40, [20, 12], Self::is_legal));
        vec![
            Suite { name: "small", kind: "small buckets", cases: jugs::combinations(small) },
            Suite { name: "extremes", kind: "the limits", cases: jugs::combinations(extremes) },
            Suite { name: "random", kind: "buckets of all sizes", cases: mixed },
        ]
    }

    fn shrink(case: &Self::Case) -> Vec<Self::Case> {
        smaller_numbers(*case)
    }

    fn check<'a>(
        _: &Self::Case,
        expected: &str,
        output: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let (right, got) = (expected.trim_end(), output.next().unwrap_or(""));
        let lacks = |line: &str, word: &&str| !line.split_whitespace().any(|it| it == *word);
        let missing = right.split(' ').find(|word| lacks(got, word));
        let extra = got.split_whitespace().find(|word| lacks(right, word));
        let fault = match (missing, extra) {
            _ if got == right => return Ok(()),
            (_, Some(word)) => format!("{} does not belong", quote(word)),
            (Some(amount), None) => format!("{amount} is missing"),
            (None, None) => "give each amount once, ascending, with single spaces".to_owned(),
        };
        Err(format!("Expected {}, but got {}: {fault}.", quote(right), quote(got)))
    }
}

/// How to leave A empty and `amount` in C.
fn leave(case: &[u64; 3], amount: u64, method: Method, limits: &Limits) -> Result<Outcome, Limit> {
    let goal = Goal::Reach(vec![Some(0), None, Some(amount)]);
    jugs::ask(&jugs::last_full(*case), &goal, Cost::Moves, method, limits)
}
