//! Whether an output is right.

use super::case::Case;
use crate::front::Message;
use crate::front::judge::show::{contrast, quote};
use crate::front::judge::{self, Site, Tolerance};
use crate::front::messages::{self, custom, tester as say};

/// Tolerances that a problem is likely to have, the strictest first.
const TOLERANCES: [&str; 5] = ["1e-9", "1e-6", "1e-4", "1e-3", "1e-2"];

/// How an output is set against the reference's.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Comparison {
    #[default]
    Lines,
    /// Word by word, in any letter case.
    Words,
    /// The same, and numbers may differ by this much, absolute or relative.
    Numbers(f64),
}

impl Comparison {
    /// Of numbers, with a tolerance as it was typed.
    pub fn within(tolerance: &str) -> Result<Self, Message> {
        let error = tolerance.trim().parse().ok().filter(|it: &f64| it.is_finite() && *it >= 0.0);
        error.map(Self::Numbers).ok_or_else(custom::bad_tolerance)
    }

    /// Takes lines from `output`, and says how they differ from the `expected` ones.
    pub(super) fn check(
        self,
        expected: &str,
        output: &mut dyn Iterator<Item = &str>,
    ) -> Result<(), Message> {
        if self == Self::Lines {
            return judge::same_lines(expected, output);
        }
        let mut words = output.flat_map(str::split_whitespace);
        expected.split_whitespace().try_for_each(|right| match words.next() {
            Some(word) if self.agrees(right, word) => Ok(()),
            Some(word) => {
                let [right, word] = contrast(right, word);
                Err(messages::judge::mismatch(right, word))
            }
            None => Err(messages::judge::output_ended(quote(right))),
        })?;
        words.next().map_or(Ok(()), |extra| Err(say::goes_on(quote(extra))))
    }

    fn agrees(self, right: &str, word: &str) -> bool {
        let number = |word: &str| word.parse::<f64>().ok().filter(|it| it.is_finite());
        match (self, number(right).zip(number(word))) {
            // The slack is for an error of just the tolerance, which binary fractions overstate.
            (Self::Numbers(error), Some((right, got))) => {
                (right - got).abs() <= (error + 1e-15) * right.abs().max(1.0)
            }
            _ => right.to_lowercase() == word.to_lowercase(),
        }
    }
}

/// The looser comparison by which `output` would be right, if it differs only in form.
pub fn looser(expected: &str, output: &str) -> Option<Message> {
    let holds = |by: Comparison| by.check(expected, &mut output.lines()).is_ok();
    if holds(Comparison::Words) {
        return Some(custom::try_words());
    }
    // Whole numbers that differ are not rounded, however large they are.
    let mut pairs = expected.split_whitespace().zip(output.split_whitespace());
    let is_rounded = pairs.all(|(a, b)| a.eq_ignore_ascii_case(b) || [a, b].concat().contains('.'));
    let is_enough = |error: &&str| Comparison::within(error).is_ok_and(holds);
    TOLERANCES.into_iter().find(is_enough).filter(|_| is_rounded).map(custom::try_tolerance)
}

pub struct Mismatch {
    /// The first case whose answer is wrong or missing.
    pub culprit: Option<usize>,
    pub message: Message,
}

/// The lines of an output. White space at the end of a line or of the whole does not count.
pub fn lines(output: &str) -> impl Iterator<Item = &str> {
    output.trim_ascii_end().lines().map(str::trim_ascii_end)
}

/// Checks what the [`lines`] say.
pub fn answers(cases: &[Case], output: &str) -> Result<(), Mismatch> {
    let mut lines = lines(output);
    for (place, case) in cases.iter().enumerate() {
        case.check(&mut lines).map_err(|message| Mismatch { culprit: Some(place), message })?;
    }
    match lines.find(|line| !line.is_empty()) {
        Some(extra) => Err(Mismatch { culprit: None, message: say::goes_on(quote(extra)) }),
        None => Ok(()),
    }
}

/// Checks the answers, and then the white space that this judge is known to refuse.
pub fn judge(site: &Site, cases: &[Case], output: &str) -> Result<(), Mismatch> {
    answers(cases, output)?;
    let message = match padded_line(output) {
        Some(line) if site.trailing_spaces == Tolerance::Refused => {
            say::trailing_space_refused(line, site.name)
        }
        _ if lacks_newline(output) && site.no_last_newline == Tolerance::Refused => {
            say::last_newline_refused(site.name)
        }
        _ => return Ok(()),
    };
    Err(Mismatch { culprit: None, message })
}

/// The white space of a right output that this judge may or may not refuse.
pub fn risks(site: &Site, output: &str) -> impl Iterator<Item = Message> {
    let is_padded = padded_line(output).is_some() && site.trailing_spaces == Tolerance::Unknown;
    let is_cut = lacks_newline(output) && site.no_last_newline == Tolerance::Unknown;
    is_padded.then(say::trailing_space).into_iter().chain(is_cut.then(say::no_last_newline))
}

/// The number of the first line that ends in a space. The CR of a Windows program is none.
fn padded_line(output: &str) -> Option<usize> {
    output.lines().position(|line| line.ends_with([' ', '\t'])).map(|place| place + 1)
}

fn lacks_newline(output: &str) -> bool {
    !output.is_empty() && !output.ends_with('\n')
}
