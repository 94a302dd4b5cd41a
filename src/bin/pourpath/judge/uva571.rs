//! UVa 571, "Jugs": measure N with jugs of Ca and Cb, a tap and a drain, by any plan.
//!
//! The statement is unclear on which jug must hold N. Our plans end in B, as the samples do, and a
//! program's may end in either.

use std::io::{self, Write};

use num_integer::Integer;
use pourpath::pour::{Cost, Goal};
use pourpath::{Limit, Limits};

use super::jugs::{self, Outcome, Spelling};
use super::{Input, Layout, Method, Problem, Random, Suite, smaller_numbers};
use crate::render::plan::short_table;

const WORDS: Spelling =
    Spelling(["fill A", "fill B", "empty A", "empty B", "pour A B", "pour B A"]);
const SUCCESS: &str = "success";

pub struct Uva571;

impl Problem for Uva571 {
    /// Ca, Cb and N.
    type Case = [u64; 3];
    type Answer = Outcome;

    const NAME: &str = "uva571";
    const QUESTION: &str = "Which moves measure N with jugs of Ca and Cb, a tap and a drain?";
    const LIMITS: &str = "1 <= Ca <= Cb <= 1000, Ca and Cb coprime, and 1 <= N <= Cb";
    const LAYOUT: Layout = Layout::UntilEnd;
    const SAMPLE: &str = "3 5 4\n5 7 3\n";
    const CASES_PER_FILE: usize = 50;
    const NEEDS_CHECKER: bool = true;

    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>> {
        let case @ [a, b, n] = input.numbers(["Ca", "Cb", "N"])?;
        if n > a.max(b) || !n.is_multiple_of(a.gcd(&b)) {
            input.warn(format_args!(
                "jugs of {a} and {b} cannot measure {n}; the judge has no such case, and no word \
                 for it, so the answer is \"impossible\""
            ));
        }
        Ok(Some(case))
    }

    fn write([a, b, n]: &Self::Case) -> String {
        format!("{a} {b} {n}\n")
    }

    fn is_legal(&[a, b, n]: &Self::Case) -> bool {
        a.min(n) >= 1 && (a.max(n)..=1000).contains(&b) && a.gcd(&b) == 1
    }

    fn answer(&[a, b, n]: &Self::Case, method: Method, limits: &Limits) -> Result<Outcome, Limit> {
        let goal = if n <= b { Goal::Reach(vec![None, Some(n)]) } else { Goal::Measure(n) };
        jugs::ask(&jugs::open(a, b), &goal, Cost::Moves, method, limits)
    }

    fn print(answer: &Outcome, out: &mut impl Write) -> io::Result<()> {
        let Ok(plan) = answer else { return writeln!(out, "impossible") };
        WORDS.print(plan, out)?;
        writeln!(out, "{SUCCESS}")
    }

    fn explain(
        case: &Self::Case,
        answer: &Outcome,
        _: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let Ok(plan) = answer else { return jugs::explain(answer, out) };
        let (amount, jug) = (case[2], if case[2] <= case[1] { 'B' } else { 'A' });
        writeln!(out, "Any plan will do; this leaves {amount} in {jug}. A is #1, and B is #2.")?;
        short_table(out, plan)
    }

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let legal = |values: &[u64]| {
            jugs::combinations(values).into_iter().filter(Self::is_legal).collect::<Vec<_>>()
        };
        let (small, extremes) =
            (legal(&Vec::from_iter(1..=12)), legal(&[1, 2, 500, 997, 999, 1000]));
        let mixed = jugs::alternating(random, 150, [1000, 20], Self::is_legal);
        vec![
            Suite { name: "small", kind: "small jugs", cases: small },
            Suite { name: "extremes", kind: "the longest plans", cases: extremes },
            Suite { name: "alternating", kind: "large and small jugs in turn", cases: mixed },
        ]
    }

    fn shrink(case: &Self::Case) -> Vec<Self::Case> {
        smaller_numbers(*case)
    }

    fn check<'a>(
        case: &Self::Case,
        _: &str,
        output: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let mut moves = Vec::new();
        for line in output {
            if line == SUCCESS {
                return WORDS.replay(*case, &moves);
            }
            moves.push(line);
        }
        if moves.is_empty() {
            return Err("Expected a plan, but the output had ended.".to_owned());
        }
        WORDS.replay(*case, &moves)?;
        Err(format!("The plan works, but the line \"{SUCCESS}\" does not follow it."))
    }
}
