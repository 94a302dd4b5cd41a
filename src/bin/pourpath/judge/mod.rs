//! Online-judge problems: one [`Problem`] each, which is all that `solve`, `test` and `gen` need.

pub mod batch;
pub mod hdu1010;
mod hdu1495;
pub mod input;
mod jugs;
mod milk3;
mod poj3414;
mod pour1;
pub mod registry;
mod uva10603;
mod uva571;

use std::io::{self, Write};

use pourpath::{Limit, Limits};

use crate::text::quote;
pub use input::Input;
pub use registry::Judge;

/// A generator that gives the same numbers for a seed on every platform.
pub type Random = rand_pcg::Pcg64;

/// How a file holds its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Just one. `solve` answers any that follow it, too.
    Single,
    /// Their number, and then the cases.
    Counted,
    /// Cases up to the end of the file.
    UntilEnd,
    /// Cases up to `0 0 0`.
    UntilZeros,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Method {
    /// The fastest way for each case
    Auto,
    /// The classic search that a contestant would write
    Textbook,
}

/// Cases of one kind, all within the judge's limits.
pub struct Suite<Case> {
    /// Its part of a file name, such as `dead-ends`.
    pub name: &'static str,
    /// Completes "The program is too slow on ...".
    pub kind: &'static str,
    pub cases: Vec<Case>,
}

/// A wrong rule that programs often follow. `test` names it if a program's answers all match it.
pub struct Misreading<Case> {
    /// What to tell the program's author.
    pub cause: &'static str,
    /// The one line that such a program prints, for the cases on which they all agree.
    pub answer: fn(&Case) -> Option<String>,
}

pub trait Problem: 'static {
    type Case: Clone + PartialEq + Sync;
    type Answer;

    /// The name on the command line.
    const NAME: &str;
    /// The question, in a line.
    const QUESTION: &str;
    /// The judge's limits, as in `1 <= A, B <= 100`.
    const LIMITS: &str;
    const LAYOUT: Layout;
    /// A small, whole input file. It is the first test.
    const SAMPLE: &str;
    /// The most cases in a file that `test` or `gen` makes. Ignored for [`Layout::Single`].
    const CASES_PER_FILE: usize = 100;
    /// Whether a case can have several right outputs, so that a judge needs a checker.
    const NEEDS_CHECKER: bool = false;
    const MISREADINGS: &[Misreading<Self::Case>] = &[];

    /// Reads a case of any size, or `None` for the `0 0 0` of [`Layout::UntilZeros`].
    fn read(input: &mut Input) -> anyhow::Result<Option<Self::Case>>;

    /// The case as it stands in a clean file, with its last newline.
    fn write(case: &Self::Case) -> String;

    /// Whether the case is within the judge's limits.
    fn is_legal(case: &Self::Case) -> bool;

    fn answer(case: &Self::Case, method: Method, limits: &Limits) -> Result<Self::Answer, Limit>;

    /// How many cases like this `solve` may answer side by side before it prints their answers.
    /// With 1, a case has all threads to itself and its answer streams.
    fn batch_size(case: &Self::Case, _method: Method) -> usize {
        if Self::is_legal(case) { 128 } else { 1 }
    }

    /// Prints what the judge expects, with its last newline.
    fn print(answer: &Self::Answer, out: &mut impl Write) -> io::Result<()>;

    /// Shows why the answer is right. Any further search must keep to `limits`.
    fn explain(
        case: &Self::Case,
        answer: &Self::Answer,
        limits: &Limits,
        out: &mut dyn Write,
    ) -> io::Result<()>;

    /// The tests, with the smallest cases first.
    fn suites(random: &mut Random) -> Vec<Suite<Self::Case>>;

    /// Strictly simpler cases, the boldest first. The tester drops those that are not legal.
    fn shrink(case: &Self::Case) -> Vec<Self::Case>;

    /// Takes this case's lines, and no more, from a program's `output`, and says in a sentence what
    /// is wrong with them. `expected` is what [`Self::print`] gave. No line ends in white space.
    fn check<'a>(
        _case: &Self::Case,
        expected: &str,
        output: &mut impl Iterator<Item = &'a str>,
    ) -> Result<(), String> {
        expected.lines().try_for_each(|right| match output.next() {
            Some(line) if line == right => Ok(()),
            Some(line) => Err(format!("Expected {}, but got {}.", quote(right), quote(line))),
            None => Err(format!("Expected {}, but the output had ended.", quote(right))),
        })
    }
}

/// Work that can be done for whichever problem the user names.
pub trait Job {
    type Output;

    fn run<P: Problem>(self) -> Self::Output;
}

/// The most cases in one file of `P`.
pub fn cases_per_file<P: Problem>() -> usize {
    if P::LAYOUT == Layout::Single { 1 } else { P::CASES_PER_FILE }
}

/// A whole input file.
pub fn input_file<P: Problem>(cases: &[P::Case]) -> String {
    let body: String = cases.iter().map(P::write).collect();
    match P::LAYOUT {
        Layout::Single | Layout::UntilEnd => body,
        Layout::Counted => format!("{}\n{body}", cases.len()),
        Layout::UntilZeros => body + "0 0 0\n",
    }
}

/// What the judge expects for one case.
pub fn output<P: Problem>(
    case: &P::Case,
    method: Method,
    limits: &Limits,
) -> anyhow::Result<String> {
    let mut printed = Vec::new();
    P::print(&P::answer(case, method, limits)?, &mut printed)?;
    Ok(String::from_utf8(printed)?)
}

/// [`Problem::shrink`] for a case that is just numbers: all at once, then each by itself.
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
