//! The numbers and cases of a judge's input, and what to say when they are damaged.

use std::fmt::Display;
use std::io::Read;

use anyhow::{Result, anyhow, bail, ensure};

use super::{Layout, Problem};
use crate::render;
use crate::text::{Text, quote, title};

const LARGEST_NUMBER: u64 = 10_u64.pow(18);
const MOST_WARNINGS: u64 = 5;

pub struct Input<'a> {
    pub text: Text<'a>,
    case_line: u64,
    warnings: u64,
}

impl<'a> Input<'a> {
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self { text: Text::new(bytes), case_line: 1, warnings: 0 }
    }

    /// Hands each case to `take` as soon as it is read, with the line on which it begins.
    pub fn each_case<P: Problem>(
        mut self,
        mut take: impl FnMut(P::Case, u64) -> Result<()>,
    ) -> Result<()> {
        if !title::skip(&mut self.text)? {
            render::warn("the input is empty");
            return Ok(());
        }
        self.case_line = self.text.line();
        let count_line = self.case_line;
        let count = match P::LAYOUT {
            Layout::Counted => Some(self.numbers(["the number of cases"])?[0]),
            _ => None,
        };
        for done in 0..count.unwrap_or(u64::MAX) {
            if !self.find_case()? {
                let Some(count) = count else { return Ok(()) };
                bail!(
                    "line {count_line}: this says {count} cases, but the input ends after {done}"
                );
            }
            let case = P::read(&mut self).map_err(|error| match count {
                Some(count) if self.case_line == count_line => {
                    anyhow!("{error} (the input begins with the number of cases, here {count})")
                }
                _ => error,
            });
            let Some(case) = case? else { return Ok(()) };
            take(case, self.case_line)?;
        }
        // Only what is at hand is looked at, since someone who types has now finished.
        if self.text.at_hand().trim_ascii_start().first().is_some_and(u8::is_ascii_digit) {
            self.case_line = count_line;
            self.warn("more cases follow than this number says, and they are not answered");
        }
        Ok(())
    }

    /// Reads one number from 0 to 10^18 for each name, on one line or spread over several.
    #[inline(always)]
    pub fn numbers<const N: usize>(&mut self, names: [&str; N]) -> Result<[u64; N]> {
        match self.tidy_numbers() {
            Some(numbers) => Ok(numbers),
            None => self.any_numbers(names),
        }
    }

    /// An error about the case being read. `cause` says what is wrong and what to do.
    pub fn error(&self, cause: impl Display) -> anyhow::Error {
        anyhow!("line {}: {cause}", self.case_line)
    }

    /// A warning about the case being read. Only the first few are shown.
    pub fn warn(&mut self, message: impl Display) {
        self.warnings += 1;
        if self.warnings <= MOST_WARNINGS {
            render::warn(format_args!("line {}: {message}", self.case_line));
        } else if self.warnings == MOST_WARNINGS + 1 {
            render::warn("further warnings are not shown");
        }
    }

    #[inline(always)]
    fn find_case(&mut self) -> Result<bool> {
        let found = self.text.skip_blank()?;
        self.case_line = self.text.line();
        let is_number = self.text.at_hand().first().is_some_and(u8::is_ascii_digit);
        Ok(is_number || (found && !title::heads_output(self.text.peek_line()?)))
    }

    /// The common case, in one pass: short numbers one space apart, all at hand.
    #[inline(always)]
    fn tidy_numbers<const N: usize>(&mut self) -> Option<[u64; N]> {
        let (bytes, mut at) = (self.text.at_hand(), 0);
        let mut numbers = [0_u64; N];
        for (place, number) in numbers.iter_mut().enumerate() {
            let from = at;
            while let digit @ 0..=9 = bytes.get(at)?.wrapping_sub(b'0') {
                *number = number.wrapping_mul(10).wrapping_add(digit.into());
                at += 1;
            }
            let is_ended = bytes[at] == b' ' || (bytes[at] == b'\n' && place == N - 1);
            if !is_ended || !(1..=18).contains(&(at - from)) {
                return None;
            }
            at += 1;
        }
        self.text.advance(at - 1);
        Some(numbers)
    }

    #[inline(never)]
    fn any_numbers<const N: usize>(&mut self, names: [&str; N]) -> Result<[u64; N]> {
        let mut numbers = [0; N];
        for (number, name) in numbers.iter_mut().zip(names) {
            let line = self.case_line;
            ensure!(self.text.skip_blank()?, "line {line}: this case is cut off before {name}");
            *number = self.number(name)?;
        }
        if self.text.line() != self.case_line {
            self.check_line_ends(&names)?;
        }
        Ok(numbers)
    }

    fn number(&mut self, name: &str) -> Result<u64> {
        let line = self.text.line();
        let word = self.text.peek_word()?;
        let is_digits = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
        let fault = match word.parse() {
            Ok(number) if number <= LARGEST_NUMBER && word.len() < 100 => {
                let length = word.len();
                self.text.advance(length);
                return Ok(number);
            }
            _ if is_digits(word) => "is too large; the most is 10^18",
            _ if word.strip_prefix(['-', '−']).is_some_and(is_digits) => {
                "is negative; it must be 0 or more"
            }
            _ if word.contains([',', ';']) => "has punctuation; put only spaces between numbers",
            _ => "is not a whole number",
        };
        let mut message = format!("line {line}: expected {name}, but {} {fault}", quote(word));
        if line != self.case_line {
            message += &format!(" (the case begins on line {})", self.case_line);
        }
        bail!(message)
    }

    /// A case that takes only part of a later line has lost a number, and all after it would shift.
    fn check_line_ends(&mut self, names: &[&str]) -> Result<()> {
        let rest = self.text.peek_line()?.trim_start();
        if rest.starts_with(|c: char| c.is_ascii_digit()) {
            let names = names.join(" ");
            bail!(self.error(format_args!("a number is missing or extra here; a case is {names}")));
        }
        Ok(())
    }
}

/// All the cases of a file.
pub fn read_all<P: Problem>(bytes: impl Read) -> Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    Input::new(bytes).each_case::<P>(|case, _| {
        cases.push(case);
        Ok(())
    })?;
    Ok(cases)
}
