//! A small change to a source, and how likely it is to be what the author meant.

use std::ops::Range;

use super::outline::{Outline, Role, Site, Span};
use crate::front::tester::source::code;

/// The lower, the commoner the slip that an edit undoes. It is about the logarithm of its rarity,
/// by a model's judgement, and only the order counts.
pub type Cost = u8;

#[derive(Clone)]
pub struct Edit {
    /// The site that it is within. With none, it needs a build of its own.
    pub site: Option<usize>,
    /// Offsets in the source. They are on one line.
    pub bytes: Range<usize>,
    pub text: String,
    pub cost: Cost,
}

impl Edit {
    pub fn applied(&self, source: &str) -> String {
        [&source[..self.bytes.start], &self.text, &source[self.bytes.end..]].concat()
    }

    pub fn line(&self, source: &str) -> usize {
        code::line(source, self.bytes.start)
    }
}

/// Collects the edits of one site.
pub struct Pen<'a> {
    pub outline: &'a Outline<'a>,
    pub site: &'a Site,
    number: usize,
    edits: &'a mut Vec<Edit>,
}

impl<'a> Pen<'a> {
    pub fn new(outline: &'a Outline<'a>, number: usize, edits: &'a mut Vec<Edit>) -> Self {
        Self { outline, site: &outline.sites[number], number, edits }
    }

    pub fn replace(&mut self, span: Span, text: impl Into<String>, cost: Cost) {
        self.write(self.outline.bytes(&span), text.into(), cost);
    }

    /// Replaces the token at `place`.
    pub fn swap(&mut self, place: usize, text: impl Into<String>, cost: Cost) {
        self.replace(place..place + 1, text, cost);
    }

    /// Puts `text` just after the token at `place`.
    pub fn append(&mut self, place: usize, text: impl Into<String>, cost: Cost) {
        let end = self.outline.tokens[place].end();
        self.write(end..end, text.into(), cost);
    }

    /// Removes `span`, with the space before it.
    pub fn remove(&mut self, span: Span, cost: Cost) {
        let tokens = &self.outline.tokens;
        self.write(tokens[span.start - 1].end()..tokens[span.end - 1].end(), String::new(), cost);
    }

    /// Replaces each token of the site for which `change` has another.
    pub fn rewrite(&mut self, change: impl Fn(usize) -> Option<String>, cost: Cost) {
        let changes: Vec<_> =
            self.site.span.clone().filter_map(|it| Some((it, change(it)?))).collect();
        let Some(&(first, _)) = changes.first() else { return };
        let start = self.outline.tokens[first].start;
        let (mut text, mut done) = (String::new(), start);
        for (place, word) in changes {
            let token = self.outline.tokens[place];
            text = text + &self.outline.source[done..token.start] + &word;
            done = token.end();
        }
        self.write(start..done, text, cost);
    }

    /// Puts a statement in a gap, on a line of its own if its neighbours have theirs.
    pub fn insert(&mut self, statement: &str, cost: Cost) {
        let Role::Gap { before, after } = &self.site.role else { return };
        let Outline { source, tokens, .. } = self.outline;
        let newline = if source.contains("\r\n") { "\r\n" } else { "\n" };
        let statement = [statement, self.outline.either("", ";")].concat();
        let indent = |span: &Span| {
            let lead = source[..tokens[span.start].start].rsplit('\n').next()?;
            lead.trim().is_empty().then_some(lead)
        };
        let (at, text) = match (before, after) {
            (_, Some(after)) => {
                let room = indent(after).map_or(" ".to_owned(), |it| [newline, it].concat());
                (tokens[after.start].start, statement + &room)
            }
            (Some(before), None) => {
                let end = tokens[before.end - 1].end();
                let line_end = source[end..].find(['\r', '\n']).map_or(source.len(), |it| end + it);
                let is_last = tokens.get(before.end).is_none_or(|it| it.start > line_end);
                match indent(before).filter(|_| is_last) {
                    Some(indent) => (line_end, [newline, indent, &statement].concat()),
                    None => (end, format!(" {statement}")),
                }
            }
            (None, None) => return,
        };
        self.write(at..at, text, cost);
    }

    fn write(&mut self, bytes: Range<usize>, text: String, cost: Cost) {
        let old = &self.outline.source[bytes.clone()];
        let site = (self.site.role != Role::Constant).then_some(self.number);
        if old != text && !old.contains('\n') && (site.is_none() || self.is_within(&bytes)) {
            self.edits.push(Edit { site, bytes, text, cost });
        }
    }

    /// A site is replaced whole, so its edits must not reach past it.
    fn is_within(&self, bytes: &Range<usize>) -> bool {
        self.site.span.is_empty() || {
            let room = self.outline.bytes(&self.site.span);
            room.start <= bytes.start && bytes.end <= room.end
        }
    }
}
