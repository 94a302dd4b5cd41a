//! The answer to a pouring puzzle, as text or JSON. Long lists stream.

use std::fmt::Display;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::listing::{Array, Listing};
use super::plan;
use super::style::flush_right;
use super::table::Table;
use super::wording::{Status, Wording};
use crate::front::Message;
use crate::front::ask::pour::{Answer, Found};
use crate::front::messages::common::{lines, paragraph};
use crate::front::messages::pour as say;
use crate::pour::{Cost, Exploration, Move, Place, Plan};
use crate::{Limits, Verdict};

/// A plan of more moves than this comes with a hint on how to do without it.
const VERY_LONG: u64 = 1_000_000;
/// A row takes as long to work out as so many bytes take to write.
const ROW_BYTES: u64 = 1 << 10;

/// An answer, ready to be written. As JSON, it is its [`Serialize`].
pub struct Report<'a> {
    answer: &'a Answer,
    wording: Wording<'a>,
    /// Of the moves or the amounts, unless they are left out.
    listing: Option<Listing<'a>>,
}

impl<'a> Report<'a> {
    /// A plan can have 10^18 moves, so it is listed only until `listing` says to stop.
    pub fn new(answer: &'a Answer, wording: Wording<'a>, listing: Option<&'a Limits<'a>>) -> Self {
        Self { answer, wording, listing: listing.map(Listing::new) }
    }

    /// What to tell the user before writing.
    pub fn warning(&self) -> Option<Message> {
        let Found::Verdict { verdict: Verdict::Yes(plan), .. } = &self.answer.found else {
            return None;
        };
        let is_long = self.listing.is_some() && plan.move_count() > VERY_LONG;
        is_long.then(|| say::very_long(plan.move_count()))
    }

    /// What to tell the user after writing, if a limit cut the list short.
    pub fn cut_short(&self) -> Option<Message> {
        let (rows, limit) = self.listing.as_ref()?.cut()?;
        let cause = self.wording.cause(Some(limit));
        Some(match self.answer.found {
            Found::Verdict { .. } => say::list_cut(rows, cause),
            Found::Exploration(_) => say::amounts_cut(rows, cause),
        })
    }

    pub fn text(&self, out: &mut dyn Write) -> io::Result<()> {
        let told = match &self.answer.found {
            Found::Verdict { verdict: Verdict::Yes(plan), cost, .. } => {
                return self.plan(out, plan, *cost);
            }
            Found::Verdict { verdict: Verdict::No(reason), .. } => Status::No.before(reason.into()),
            Found::Verdict { verdict: Verdict::Unknown(limit), .. } => self.wording.unknown(*limit),
            Found::Exploration(found) => {
                self.listing.iter().try_for_each(|listing| self.amounts(out, found, listing))?;
                let unknown = found.limit().map(|limit| self.wording.unknown(limit));
                lines(plan::findings(found).into_iter().chain(unknown))
            }
        };
        writeln!(out, "{}", told.text(self.wording.language))
    }

    fn plan(&self, out: &mut dyn Write, plan: &Plan, cost: Cost) -> io::Result<()> {
        let summary = paragraph([plan::summary(plan, cost), self.wording.cause(plan.limit())]);
        writeln!(out, "{}", Status::Yes.before(summary).text(self.wording.language))?;
        let Some(listing) = &self.listing else { return Ok(()) };
        let table = Table::new(plan, self.wording.language);
        let mut lines = table.head().into_iter().chain(listed(table.rows(0), listing));
        lines.try_for_each(|line| writeln!(out, "{line}"))
    }

    fn amounts(
        &self,
        out: &mut dyn Write,
        found: &Exploration,
        listing: &Listing,
    ) -> io::Result<()> {
        let heads = [say::amount(), say::column_fewest()];
        let [amount_head, moves_head] =
            heads.each_ref().map(|head| head.text(self.wording.language));
        let [least, right] = [amount_head, moves_head].map(textwrap::core::display_width);
        let left = found.amounts().next_back().unwrap_or_default().0.to_string().len().max(least);
        writeln!(out, "  {}  {moves_head}", flush_right(amount_head, left))?;
        let mut rows = listed(amounts(found), listing);
        rows.try_for_each(|(amount, moves)| writeln!(out, "  {amount:>left$}  {moves:>right$}"))?;
        match found.amounts().len() - amounts(found).len() {
            0 => Ok(()),
            more => writeln!(out, "  {}", say::more_rows(more).text(self.wording.language)),
        }
    }

    /// The fields that come before the list.
    fn head(&self) -> Map<String, Value> {
        let (wording, text) = (self.wording, |number: u64| Value::from(number.to_string()));
        match &self.answer.found {
            Found::Verdict { verdict: Verdict::No(reason), .. } => {
                wording.no(reason.kind(), reason)
            }
            Found::Verdict { verdict: Verdict::Unknown(limit), .. } => {
                wording.head("unknown", Some(*limit))
            }
            Found::Verdict { verdict: Verdict::Yes(plan), .. } => {
                let mut head = wording.head("yes", plan.limit());
                head.insert("moves".into(), text(plan.move_count()));
                head.insert("volume".into(), plan.volume().to_string().into());
                head.insert("optimal".into(), plan.is_optimal().into());
                head
            }
            Found::Exploration(found) => {
                let mut head =
                    wording.head(found.limit().map_or("yes", |_| "unknown"), found.limit());
                head.insert("states".into(), text(found.states()));
                head.insert("depth".into(), text(found.depth()));
                head.insert("measurable".into(), text(found.amounts().len() as u64));
                if found.limit().is_none() {
                    let (amount, moves) = plan::hardest(found);
                    head.insert(
                        "hardest".into(),
                        json!({ "amount": text(amount), "moves": text(moves) }),
                    );
                }
                head
            }
        }
    }
}

fn listed<T>(rows: impl Iterator<Item = T>, listing: &Listing) -> impl Iterator<Item = T> {
    listing.rows(rows, |_| ROW_BYTES)
}

/// Once a limit has run out, there is no time to list more amounts than this.
const AMOUNTS_AT_LIMIT: usize = 1000;

fn amounts(found: &Exploration) -> impl ExactSizeIterator<Item = (u64, u64)> {
    found.amounts().take(found.limit().map_or(usize::MAX, |_| AMOUNTS_AT_LIMIT))
}

impl Serialize for Report<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut object, mut head) = (serializer.serialize_map(None)?, self.head());
        // The limit comes last, since one may yet run out in the list.
        let mut limit = ["limit", "message"].map(|name| head.shift_remove_entry(name));
        head.iter().try_for_each(|(name, value)| object.serialize_entry(name, value))?;
        match (&self.answer.found, &self.listing) {
            (Found::Verdict { verdict: Verdict::Yes(plan), .. }, Some(listing)) => {
                let moves = || listed(plan.moves(), listing).map(MoveJson);
                object.serialize_entry("plan", &Array(moves))?;
            }
            (Found::Exploration(found), Some(listing)) => {
                let rows = || listed(amounts(found), listing).map(|(a, b)| (Quoted(a), Quoted(b)));
                object.serialize_entry("amounts", &Object(rows))?;
            }
            _ => {}
        }
        if let Some((_, cut)) = self.listing.as_ref().and_then(Listing::cut) {
            let mut head = self.wording.head("", Some(cut));
            limit = ["limit", "message"].map(|name| head.shift_remove_entry(name));
        }
        limit.iter().flatten().try_for_each(|(name, value)| object.serialize_entry(name, value))?;
        object.end()
    }
}

/// A number as a string, since JSON's own are not exact up to 10^18.
struct Quoted<T>(T);
/// An object whose items are made as they are written.
struct Object<F>(F);
struct MoveJson(Move);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<F: Fn() -> I, I: Iterator<Item = (T, T)>, T: Serialize> Serialize for Object<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0())
    }
}

impl Serialize for MoveJson {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (step, mut object) = (&self.0, serializer.serialize_map(None)?);
        for (name, place) in [("from", step.from()), ("to", step.to())] {
            match place {
                Place::Vessel(index) => object.serialize_entry(name, &(index + 1)),
                Place::Tap | Place::Drain => object.serialize_entry(name, &Quoted(place)),
            }?;
        }
        object.serialize_entry("amount", &Quoted(step.amount()))?;
        object.serialize_entry("after", &Array(|| step.after().iter().map(Quoted)))?;
        object.end()
    }
}
