//! A board's text, held whole so that a reader can look ahead.

use crate::Limits;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::read::text::{LARGEST_TEXT, Text};
use crate::front::{Error, Message, Result, require};
use crate::maze::BoardError;

/// What stands around a board that was copied from Markdown.
pub const FENCE: &str = "```";

/// The rest of `text`. A zero byte shows that it is no text at all, and so ends it early.
pub fn gather(text: &mut Text, limits: &Limits) -> Result<String> {
    let mut whole = String::new();
    loop {
        if let start = text.peek_line()?
            && start.contains('\0')
        {
            return Ok(whole + start);
        }
        text.take_line(&mut whole, limits)?;
        if !text.next_line()? {
            return Ok(whole);
        }
        whole.push('\n');
        limits.hold(whole.len() as u64)?;
        require!(whole.len() <= LARGEST_TEXT, Message::from(BoardError::TooLarge));
    }
}

#[derive(Clone, Copy, Default)]
pub struct Line<'a> {
    /// From 1.
    pub number: u64,
    /// With no line end.
    pub text: &'a str,
    pub encoding: &'static str,
}

impl Line<'_> {
    /// The error that `fault` is on this line. If the line did not decode, that is the cause instead.
    pub fn blame(&self, fault: Message) -> Error {
        let is_garbled = self.text.contains(char::REPLACEMENT_CHARACTER);
        let cause = if is_garbled { say::undecodable(self.encoding) } else { fault };
        on_line(self.number, cause).into()
    }
}

/// A place in the text. Copy it to look ahead.
#[derive(Clone, Copy)]
pub struct Lines<'a> {
    /// `None` once the last line has been taken.
    rest: Option<&'a str>,
    /// The line above the rest.
    pub previous: Line<'a>,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str, encoding: &'static str) -> Self {
        Self { rest: Some(text), previous: Line { encoding, ..Line::default() } }
    }

    pub fn rest(self) -> &'a str {
        self.rest.unwrap_or("")
    }

    /// Moves past one line, and past any fence above it.
    pub fn take(&mut self) -> Option<Line<'a>> {
        loop {
            let rest = self.rest.take()?;
            let (text, below) = rest.split_once('\n').unzip();
            let (text, number) = (text.unwrap_or(rest), self.previous.number + 1);
            (self.rest, self.previous) = (below, Line { number, text, ..self.previous });
            if text.trim() != FENCE {
                return Some(self.previous);
            }
        }
    }

    /// Moves past the next line that is not blank.
    pub fn take_filled(&mut self) -> Option<Line<'a>> {
        std::iter::from_fn(|| self.take()).find(|line| !line.text.trim().is_empty())
    }

    pub fn all(mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || self.take())
    }

    /// The lines that are not blank.
    pub fn filled(mut self) -> impl Iterator<Item = Line<'a>> {
        std::iter::from_fn(move || self.take_filled())
    }

    /// The number of the line on which the text ends.
    pub fn last_number(self) -> u64 {
        self.previous.number + self.rest.map_or(0, |rest| rest.split('\n').count() as u64)
    }
}
