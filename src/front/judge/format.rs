//! How a problem's cases stand in a file, and reading them one after another.

use super::input::Input;
use crate::Limit;
use crate::front::messages::common::on_line;
use crate::front::messages::input as say;
use crate::front::read::{Encoding, Text, title};
use crate::front::{Error, Message, Result};

/// How a file holds its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Framing {
    /// Just one. `solve` answers any that follow it, too.
    Single,
    /// Their number, and then the cases.
    Counted,
    /// Cases up to the end of the file.
    UntilEnd,
    /// Cases up to `0 0 0`.
    UntilZeros,
}

impl Framing {
    /// A whole input file, from the text of its `count` cases.
    pub fn file(self, count: usize, cases: String) -> String {
        match self {
            Self::Single | Self::UntilEnd => cases,
            Self::Counted => format!("{count}\n{cases}"),
            Self::UntilZeros => cases + "0 0 0\n",
        }
    }
}

/// What a problem asks, and how its input is written.
pub trait Format: 'static {
    type Case: Clone + PartialEq + Sync;

    const FRAMING: Framing;
    /// The judge's limit on the number of cases in a file, if it states one.
    const MOST_CASES: Option<usize> = None;

    /// The question, in a line.
    fn question() -> Message;

    /// The judge's limits, as in `1 <= A, B <= 100`.
    fn bounds() -> Message;

    /// Reads a case of any size, or `None` for the `0 0 0` of [`Framing::UntilZeros`]. A case that
    /// does not fit in memory is passed over, and gives [`Error::Limit`].
    fn read(input: &mut Input) -> Result<Option<Self::Case>>;

    /// The case as it stands in a clean file, with its last newline.
    fn write(case: &Self::Case) -> String;

    /// Whether the case is within the judge's limits.
    fn is_legal(case: &Self::Case) -> bool;
}

/// All the cases of a file that is known to be clean.
pub fn read_all<P: Format>(clean: &str) -> Result<Vec<P::Case>> {
    let mut cases = Vec::new();
    let input = Input::new(Text::new(clean.as_bytes(), Encoding::default(), drop));
    input.each_case::<P>(|case, _| {
        cases.push(case?);
        Ok(())
    })?;
    Ok(cases)
}

impl Input<'_> {
    /// Hands each case to `take` as soon as it is read, with the line on which it begins. For a
    /// case that does not fit in memory, it hands over that limit.
    pub fn each_case<P: Format>(
        mut self,
        mut take: impl FnMut(Result<P::Case, Limit>, u64) -> Result<()>,
    ) -> Result<()> {
        if !title::skip(&mut self.text)? {
            self.text.warn(say::empty());
            return Ok(());
        }
        let count = if P::FRAMING == Framing::Counted { Some(self.count()?) } else { None };
        let count_line = self.case_line();
        for done in 0..count.unwrap_or(u64::MAX) {
            if !self.find_case()? {
                let Some(count) = count else { return Ok(()) };
                return Err(on_line(count_line, say::too_few_cases(count, done)).into());
            }
            let case = match (P::read(&mut self), count) {
                (Ok(Some(case)), _) => Ok(case),
                (Ok(None), _) => return Ok(()),
                (Err(Error::Limit(limit)), _) => Err(limit),
                (Err(Error::Invalid(fault)), Some(count)) if self.case_line() == count_line => {
                    return Err(say::after_count(fault, count).into());
                }
                (Err(error), _) => return Err(error),
            };
            take(case, self.case_line())?;
        }
        // Only what is at hand is looked at, since someone who types has now finished.
        if self.text.at_hand().trim_ascii_start().first().is_some_and(u8::is_ascii_digit) {
            self.text.warn(on_line(count_line, say::too_many_cases()));
        }
        Ok(())
    }
}
