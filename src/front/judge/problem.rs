//! What there is to know of a problem besides its format: solving, checking and testing it.

use std::io::{self, Write};

use super::format::{Format, Framing};
use super::show::{contrast, quote};
use crate::front::messages::judge as say;
use crate::front::{Language, Message, Result};
use crate::{Limit, Limits};

/// A generator that gives the same numbers for a seed on every platform.
pub type Random = rand_pcg::Pcg64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// The fastest way for each case.
    #[default]
    Auto,
    /// The classic search that a contestant would write.
    Textbook,
}

/// About how long a case takes to answer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    Nanoseconds,
    Microseconds,
    Milliseconds,
    /// It may take any time and memory, and its answer may be of any length.
    Unbounded,
}

/// Cases of one kind, all within the judge's limits.
pub struct Suite<Case> {
    /// Its part of a file name, such as `dead-ends`.
    pub name: &'static str,
    /// What they are, such as "corridors with dead ends".
    pub kind: Message,
    pub cases: Vec<Case>,
}

/// A wrong rule that programs often follow. `test` names it if a program's answers all match it.
pub struct Misreading<Case> {
    /// What to tell the program's author.
    pub cause: fn() -> Message,
    /// The one line that such a program prints, for the cases on which they all agree.
    pub answer: fn(&Case) -> Option<String>,
}

/// Finding, printing and explaining the right answer.
pub trait Solver: Format {
    type Answer;

    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Self::Answer, Limit>;

    fn effort(case: &Self::Case, _method: Method) -> Effort {
        if Self::is_legal(case) { Effort::Milliseconds } else { Effort::Unbounded }
    }

    /// Prints what the judge expects, with its last newline.
    fn print(answer: &Self::Answer, out: &mut impl Write) -> io::Result<()>;

    /// Lines that show why the answer is right, with no newline after the last. Any further search
    /// must keep to `limits`.
    fn explain(case: &Self::Case, answer: &Self::Answer, limits: &Limits) -> Message;

    /// The same as an SVG file, unless `limits` run out.
    fn picture(
        case: &Self::Case,
        answer: &Self::Answer,
        limits: &Limits,
        language: Language,
    ) -> Option<String>;
}

/// Judging a program's output. By default it must be the expected one.
pub trait Checker: Format {
    /// Whether a case can have several right outputs, so that a judge needs a checker.
    const NEEDS_CHECKER: bool = false;

    /// Takes this case's lines, and no more, from a program's `output`, and says in a sentence what
    /// is wrong with them. `expected` is what [`Solver::print`] gave. No line ends in white space.
    fn check<'a>(
        _case: &Self::Case,
        expected: &str,
        output: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), Message> {
        same_lines(expected, output)
    }
}

/// Takes as many lines from `output` as `expected` has, and says how they differ.
pub fn same_lines<'a>(
    expected: &str,
    mut output: impl Iterator<Item = &'a str>,
) -> Result<(), Message> {
    expected.lines().try_for_each(|right| match output.next() {
        Some(line) if line == right => Ok(()),
        Some("") => Err(say::empty_line(quote(right))),
        Some(line) => {
            let [right, line] = contrast(right, line);
            Err(say::mismatch(right, line))
        }
        None => Err(say::output_ended(quote(right))),
    })
}

/// Making the cases that find faults.
pub trait Tests: Format {
    /// A small, whole input file. It is the first test.
    const SAMPLE: &str;
    /// The most cases in a file that `test` or `gen` makes. Ignored for [`Framing::Single`].
    const CASES_PER_FILE: usize = 100;
    const MISREADINGS: &[Misreading<Self::Case>] = &[];

    /// The tests, with the smallest cases first.
    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>>;

    /// Whether the answer is plain at sight. Few such cases are kept.
    fn is_trivial(_case: &Self::Case) -> bool {
        false
    }

    /// What to tell the author of a program that is too slow on the suite of this name.
    fn advice(_suite: &str) -> Option<Message> {
        None
    }

    /// Strictly simpler cases, with the largest reductions first. The tester drops those that are
    /// not legal.
    fn shrink(case: &Self::Case) -> Vec<Self::Case>;
}

pub trait Problem: Solver + Checker + Tests {}

impl<P: Solver + Checker + Tests> Problem for P {}

/// The most cases in one file of `P`.
pub fn cases_per_file<P: Tests>() -> usize {
    if P::FRAMING == Framing::Single { 1 } else { P::CASES_PER_FILE }
}

/// What the judge expects for one case.
pub fn output<P: Solver>(case: &P::Case, method: Method, limits: &Limits) -> Result<String> {
    let mut printed = Vec::new();
    P::print(&P::answer(case, method, limits)?, &mut printed)?;
    Ok(String::from_utf8_lossy(&printed).into_owned())
}

/// [`Tests::shrink`] for a case that is just numbers: all at once, then each by itself.
pub fn smaller_numbers<const N: usize>(numbers: [u64; N]) -> Vec<[u64; N]> {
    let cuts: [fn(u64) -> u64; 5] = [|_| 1, |n| n / 2, |n| n - n / 4, |n| n - 2, |n| n - 1];
    let lower = |cut: fn(u64) -> u64, n: u64| if n > 1 { cut(n) } else { n };
    let mut smaller = Vec::new();
    for cut in cuts {
        smaller.push(numbers.map(|n| lower(cut, n)));
        for place in 0..N {
            let mut one = numbers;
            one[place] = lower(cut, one[place]);
            smaller.push(one);
        }
    }
    smaller.retain(|&other| other != numbers);
    smaller
}
