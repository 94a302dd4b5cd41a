//! SPOJ POUR1: the fewest moves to measure c with vessels of a and b, a tap and a drain.

use std::io::{self, Write};

use num_integer::Integer;
use pourpath::pour::{Cost, Goal};
use pourpath::{Limit, Limits};

use super::jugs::{self, Outcome};
use super::{Input, Layout, Method, Misreading, Problem, Random, Suite, smaller_numbers};

const LARGEST: u64 = 40_000;

pub struct Pour1;

impl Problem for Pour1 {
    /// a, b and c.
    type Case = [u64; 3];
    type Answer = Outcome;

    const NAME: &str = "pour1";
    const QUESTION: &str = "How few moves measure c with vessels of a and b, a tap and a drain?";
    const LIMITS: &str = "1 <= a, b, c <= 40000, and at most 100 cases";
    const LAYOUT: Layout = Layout::Counted;
    const SAMPLE: &str = "2\n5\n2\n3\n2\n3\n4\n";
    const MISREADINGS: &[Misreading<Self::Case>] = &[
        Misreading {
            cause: "The answers are those of always pouring from a into b. Pouring from b into a \
                    can be quicker, so try both.",
            answer: |&[a, b, c]| one_way(a, b, c),
        },
        Misreading {
            cause: "The answers are those of always pouring from b into a. Pouring from a into b \
                    can be quicker, so try both.",
            answer: |&[a, b, c]| one_way(b, a, c),
        },
    ];

    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>> {
        input.numbers(["a", "b", "c"]).map(Some)
    }

    fn write([a, b, c]: &Self::Case) -> String {
        format!("{a}\n{b}\n{c}\n")
    }

    fn is_legal(case: &Self::Case) -> bool {
        case.iter().all(|number| (1..=LARGEST).contains(number))
    }

    fn answer(&[a, b, c]: &Self::Case, method: Method, limits: &Limits) -> Result<Outcome, Limit> {
        jugs::ask(&jugs::open(a, b), &Goal::Measure(c), Cost::Moves, method, limits)
    }

    fn print(answer: &Outcome, out: &mut impl Write) -> io::Result<()> {
        match answer {
            Ok(plan) => writeln!(out, "{}", plan.move_count()),
            Err(_) => writeln!(out, "-1"),
        }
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
        let fits = |&[a, b, c]: &Self::Case| c <= a.max(b);
        let (small, most) = (jugs::combinations(&Vec::from_iter(1..=9)), LARGEST);
        let mut large = jugs::alternating(random, 12, [most, 30], fits);
        large.extend([[most, most - 1, most / 2], [1, most, most / 2], [most; 3], [2, 3, most]]);
        large.extend([[most - 1, most, most], [most, most - 2, most - 1], [most, 1, 1]]);
        let mixed = jugs::alternating(random, 200, [1000, 30], fits);
        vec![
            Suite { name: "small", kind: "small vessels", cases: small },
            Suite { name: "alternating", kind: "larger and smaller vessels in turn", cases: mixed },
            Suite { name: "extremes", kind: "the largest vessels", cases: large },
        ]
    }

    fn shrink(case: &Self::Case) -> Vec<Self::Case> {
        smaller_numbers(*case)
    }
}

/// The moves of a program that only fills `from`, pours, and empties `to`. Such programs differ
/// on an amount that is a capacity.
fn one_way(from: u64, to: u64, amount: u64) -> Option<String> {
    if amount > from.max(to) || !amount.is_multiple_of(from.gcd(&to)) {
        return Some("-1".to_owned());
    }
    let next = |&[water, held]: &[u64; 2]| match water.min(to - held) {
        _ if held == to => Some([water, 0]),
        0 => Some([from, held]),
        poured => Some([water - poured, held + poured]),
    };
    let moves = std::iter::successors(Some([0, 0]), next).position(|x| x.contains(&amount))?;
    (amount != to).then(|| moves.to_string())
}
