//! What a front end adds to an answer: the language, and its own words for a limit.

use serde_json::{Map, Value, json};

use super::style::{BAD, DOUBT, GOOD, styled};
use crate::front::messages::common::{self, paragraph};
use crate::front::{Error, Language, Message};
use crate::{Limit, Verdict};

/// An answer in words: a heading with no full stop, and whole sentences to go under it.
pub struct Words {
    pub title: Message,
    pub details: Message,
}

impl Words {
    #[must_use]
    pub fn followed_by(self, sentences: &Message) -> Self {
        Self { details: paragraph([self.details, sentences.clone()]), ..self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Yes,
    No,
    Unknown,
}

impl Status {
    pub fn of<Witness, Reason>(verdict: &Verdict<Witness, Reason>) -> Self {
        match verdict {
            Verdict::Yes(_) => Self::Yes,
            Verdict::No(_) => Self::No,
            Verdict::Unknown(_) => Self::Unknown,
        }
    }

    /// Its word in JSON.
    pub fn name(self) -> &'static str {
        ["yes", "no", "unknown"][self as usize]
    }

    /// An answer in text, which begins with the status as a sentence.
    pub fn before(self, sentences: Message) -> Message {
        let word = match self {
            Self::Yes => styled(GOOD, &common::yes()),
            Self::No => styled(BAD, &common::no()),
            Self::Unknown => styled(DOUBT, &common::unknown()),
        };
        paragraph([word, sentences])
    }
}

/// A limit that ran out, as the user knows it.
pub struct Cutoff {
    /// `time`, `memory` or `interrupt`.
    pub name: &'static str,
    /// A sentence on what ran out, and what to do about it.
    pub message: Message,
}

impl Cutoff {
    pub fn time(seconds: f64, setting: &str) -> Self {
        Self { name: "time", message: common::time_ran_out(seconds, setting) }
    }

    /// A solver `needed` some bytes. Of the `allowed` megabytes, the front end keeps its `own`.
    pub fn memory(needed: Option<u64>, allowed: u64, own: u64, setting: &str) -> Self {
        const BEYOND_ANY_MACHINE: u64 = 1 << 48;
        let message = match needed {
            Some(BEYOND_ANY_MACHINE..) => common::beyond_any_machine(),
            Some(bytes) => common::needs_memory(bytes.div_ceil(1 << 20) + own, allowed, setting),
            None => common::memory_ran_out(allowed, setting),
        };
        Self { name: "memory", message }
    }
}

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub language: Language,
    /// Only the front end knows why it said to stop, and how its limits are raised.
    pub cutoff: &'a dyn Fn(Limit) -> Cutoff,
}

impl Wording<'_> {
    /// With words for limits that suit any front end.
    pub fn new(language: Language) -> Self {
        let cutoff = &|limit| {
            let name = if limit == Limit::Stopped { "time" } else { "memory" };
            Cutoff { name, message: Error::Limit(limit).into() }
        };
        Self { language, cutoff }
    }

    /// The sentence on `limit`, or nothing.
    pub fn cause(&self, limit: Option<Limit>) -> Message {
        limit.map(|limit| (self.cutoff)(limit).message).unwrap_or_default()
    }

    /// The text of an answer that `limit` left wholly open.
    pub fn unknown(&self, limit: Limit) -> Message {
        Status::Unknown.before(self.cause(Some(limit)))
    }

    /// The JSON fields that begin an answer: its status, and any limit that ran out.
    pub fn head(&self, status: Status, limit: Option<Limit>) -> Map<String, Value> {
        let mut fields = Map::from_iter([("answer".to_owned(), status.name().into())]);
        if let Some(Cutoff { name, message }) = limit.map(self.cutoff) {
            fields.insert("limit".to_owned(), name.into());
            fields.insert("message".to_owned(), message.text(self.language).into());
        }
        fields
    }

    /// The JSON fields of a no.
    pub fn no(&self, kind: &str, reason: impl Into<Message>) -> Map<String, Value> {
        let mut fields = self.head(Status::No, None);
        let reason = json!({ "kind": kind, "text": reason.into().text(self.language) });
        fields.insert("reason".to_owned(), reason);
        fields
    }
}
