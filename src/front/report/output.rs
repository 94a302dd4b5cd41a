//! The one way out for every answer: as a status, as text, as JSON and as a picture.

use std::any::Any;
use std::io::{self, BufWriter, Write};

use serde::Serialize;
use serde_json::{Map, Value};

use super::listing::Listing;
use super::wording::{Status, Wording};
use crate::front::Message;
use crate::{Limit, Limits};

pub trait Report: Any + Send + Sync {
    fn status(&self) -> Status;

    /// Writes whole lines.
    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()>;

    /// Adds its fields to `object`, where a front end may add its own after them.
    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()>;

    /// A whole SVG file, if it has a picture. Any search for what to show keeps to the limits.
    fn picture(&self, _: Wording, _: &Limits, _is_animated: bool) -> Option<String> {
        None
    }

    /// What to tell the user after writing, if a limit cut a list short.
    fn cut_short(&self, _: &Output) -> Option<Message> {
        None
    }
}

/// How a front end wants an answer to be written.
pub struct Output<'a> {
    pub wording: Wording<'a>,
    /// Whether to list the moves of a plan, and the amounts of an exploration.
    pub with_plan: bool,
    /// Whether to chart a table of counts, which suits a terminal but not a program.
    pub with_bars: bool,
    pub(super) listing: Listing<'a>,
}

impl<'a> Output<'a> {
    /// A list can have 10^18 rows, so it is written only until `limits` say to stop.
    pub fn new(wording: Wording<'a>, limits: &'a Limits<'a>) -> Self {
        Self { wording, with_plan: true, with_bars: false, listing: Listing::new(limits) }
    }

    pub(super) fn line(&self, out: &mut dyn Write, message: &Message) -> io::Result<()> {
        writeln!(out, "{}", message.text(self.wording.language))
    }
}

/// A JSON object that is written field by field, so that a long list is never held in memory.
pub struct Object<'a> {
    out: BufWriter<&'a mut dyn Write>,
    is_empty: bool,
}

impl Object<'_> {
    /// Writes to `out` the object that `fill` adds fields to.
    pub fn write(
        out: &mut dyn Write,
        fill: impl FnOnce(&mut Object) -> io::Result<()>,
    ) -> io::Result<()> {
        let mut object = Object { out: BufWriter::new(out), is_empty: true };
        object.out.write_all(b"{")?;
        fill(&mut object)?;
        object.out.write_all(b"}")?;
        object.out.flush()
    }

    /// `name` must need no escapes.
    pub fn add(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        let comma = if std::mem::take(&mut self.is_empty) { "" } else { "," };
        write!(self.out, "{comma}\"{name}\":")?;
        Ok(serde_json::to_writer(&mut self.out, value)?)
    }

    pub(super) fn extend(&mut self, fields: &Map<String, Value>) -> io::Result<()> {
        fields.iter().try_for_each(|(name, value)| self.add(name, value))
    }
}

/// The answer when a limit ran out before there was a question, as while a board was read.
impl Report for Limit {
    fn status(&self) -> Status {
        Status::Unknown
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        output.line(out, &output.wording.unknown(*self))
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        object.extend(&output.wording.head(Status::Unknown, Some(*self)))
    }
}
