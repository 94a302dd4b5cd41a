//! POJ 3414, "Pots": measure C with pots of A and B, a tap and a drain, and print the moves.

use std::io::{self, Write};

use pourpath::pour::{Cost, Goal};
use pourpath::{Limit, Limits};

use super::jugs::{self, Outcome, Spelling};
use super::{Input, Layout, Method, Problem, Random, Suite, smaller_numbers};
use crate::render::counted;
use crate::text::quote;

const WORDS: Spelling =
    Spelling(["FILL(1)", "FILL(2)", "DROP(1)", "DROP(2)", "POUR(1,2)", "POUR(2,1)"]);
const IMPOSSIBLE: &str = "impossible";

pub struct Poj3414;

impl Problem for Poj3414 {
    /// A, B and C.
    type Case = [u64; 3];
    type Answer = Outcome;

    const NAME: &str = "poj3414";
    const QUESTION: &str = "Which fewest moves measure C with pots of A and B, a tap and a drain?";
    const LIMITS: &str = "1 <= A, B <= 100 and 1 <= C <= max(A, B)";
    const LAYOUT: Layout = Layout::Single;
    const SAMPLE: &str = "3 5 4\n";
    const NEEDS_CHECKER: bool = true;

    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>> {
        input.numbers(["A", "B", "C"]).map(Some)
    }

    fn write([a, b, c]: &Self::Case) -> String {
        format!("{a} {b} {c}\n")
    }

    fn is_legal(&[a, b, c]: &Self::Case) -> bool {
        a.min(b).min(c) >= 1 && (c..=100).contains(&a.max(b))
    }

    fn answer(&[a, b, c]: &Self::Case, method: Method, limits: &Limits) -> Result<Outcome, Limit> {
        jugs::ask(&jugs::open(a, b), &Goal::Measure(c), Cost::Moves, method, limits)
    }

    fn print(answer: &Outcome, out: &mut impl Write) -> io::Result<()> {
        let Ok(plan) = answer else { return writeln!(out, "{IMPOSSIBLE}") };
        writeln!(out, "{}", plan.move_count())?;
        WORDS.print(plan, out)
    }

    fn explain(
        _: &Self::Case,
        answer: &Outcome,
        _: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        jugs::explain(answer, out)
    }

    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>> {
        let legal =
            |values| jugs::combinations(values).into_iter().filter(Self::is_legal).collect();
        let mixed = jugs::alternating(random, 100, [100, 25], Self::is_legal);
        vec![
            Suite { name: "small", kind: "small pots", cases: legal(&[1, 2, 3, 4, 5, 6]) },
            Suite {
                name: "extremes",
                kind: "the longest plans",
                cases: legal(&[1, 2, 50, 99, 100]),
            },
            Suite { name: "random", kind: "pots of all sizes", cases: mixed },
        ]
    }

    fn shrink(case: &Self::Case) -> Vec<Self::Case> {
        smaller_numbers(*case)
    }

    fn check<'a>(
        case: &Self::Case,
        expected: &str,
        output: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        let (right, fewest) = (expected.lines().next().unwrap_or(""), expected.lines().count() - 1);
        let first = output.next().ok_or(format!("Expected {}, but got nothing.", quote(right)))?;
        let Some(claimed) = first.parse::<usize>().ok().filter(|_| right != IMPOSSIBLE) else {
            let mismatch = format!("Expected {}, but got {}.", quote(right), quote(first));
            return if first == right { Ok(()) } else { Err(mismatch) };
        };
        // A file has one case, so all the rest is its plan.
        let moves: Vec<&str> = output.collect();
        WORDS.replay(*case, &moves)?;
        let plan = counted(moves.len() as u64, "move");
        if claimed != moves.len() {
            return Err(format!("The first line says {claimed}, but the plan has {plan}."));
        }
        match claimed.saturating_sub(fewest) {
            0 => Ok(()),
            more => Err(format!("The plan works, but has {plan}: {more} more than the fewest.")),
        }
    }
}
