//! The answer to a pouring puzzle, as text or JSON. Long lists stream.

use std::fmt::Display;
use std::io::{self, Write};

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use super::listing::Array;
use super::output::{Object, Output, Report};
use super::plan;
use super::style::flush_right;
use super::table::Table;
use super::wording::{Status, Wording};
use crate::front::ask::pour::{Answer, Found};
use crate::front::messages::common::{lines, paragraph};
use crate::front::messages::pour as say;
use crate::front::{Message, svg};
use crate::pour::{Cost, Exploration, Move, Place, Plan};
use crate::{Limits, Verdict};

/// A row takes as long to work out as so many bytes take to write.
const ROW_BYTES: u64 = 1 << 10;

impl Report for Answer {
    fn status(&self) -> Status {
        match &self.found {
            Found::Verdict { verdict, .. } => Status::of(verdict),
            Found::Exploration(found) => found.limit().map_or(Status::Yes, |_| Status::Unknown),
        }
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        let told = match &self.found {
            Found::Verdict { verdict: Verdict::Yes(plan), cost, .. } => {
                return write_plan(out, plan, *cost, output);
            }
            Found::Verdict { verdict: Verdict::No(reason), .. } => Status::No.before(reason.into()),
            Found::Verdict { verdict: Verdict::Unknown(limit), .. } => {
                output.wording.unknown(*limit)
            }
            Found::Exploration(found) => {
                if output.with_plan {
                    write_amounts(out, found, output)?;
                }
                let unknown = found.limit().map(|limit| output.wording.unknown(limit));
                lines(plan::findings(found).into_iter().chain(unknown))
            }
        };
        output.line(out, &told)
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        let mut head = head(self, output.wording);
        // The limit comes last, since one may yet run out in the list.
        let mut limit = ["limit", "message"].map(|name| head.shift_remove_entry(name));
        object.extend(&head)?;
        match &self.found {
            Found::Verdict { verdict: Verdict::Yes(plan), .. } if output.with_plan => {
                object.add("plan", &Array(|| listed(plan.moves(), output).map(MoveJson)))?;
            }
            Found::Exploration(found) if output.with_plan => {
                let rows = || listed(amounts(found), output).map(|(a, b)| (Quoted(a), Quoted(b)));
                object.add("amounts", &Entries(rows))?;
            }
            _ => {}
        }
        if let Some((_, cut)) = output.listing.cut() {
            let mut head = output.wording.head(Status::Unknown, Some(cut));
            limit = ["limit", "message"].map(|name| head.shift_remove_entry(name));
        }
        limit.iter().flatten().try_for_each(|(name, value)| object.add(name, value))
    }

    fn picture(&self, wording: Wording, _: &Limits, is_animated: bool) -> Option<String> {
        Some(svg::pour::answer(self, wording, is_animated))
    }

    fn cut_short(&self, output: &Output) -> Option<Message> {
        let (rows, limit) = output.listing.cut()?;
        let cause = output.wording.cause(Some(limit));
        Some(match self.found {
            Found::Verdict { .. } => say::list_cut(rows, cause),
            Found::Exploration(_) => say::amounts_cut(rows, cause),
        })
    }
}

fn write_plan(out: &mut dyn Write, plan: &Plan, cost: Cost, output: &Output) -> io::Result<()> {
    let summary = paragraph([plan::summary(plan, cost), output.wording.cause(plan.limit())]);
    output.line(out, &Status::Yes.before(summary))?;
    if !output.with_plan {
        return Ok(());
    }
    let table = Table::new(plan, output.wording.language);
    let mut lines = table.head().into_iter().chain(listed(table.rows(0), output));
    lines.try_for_each(|line| writeln!(out, "{line}"))
}

fn write_amounts(out: &mut dyn Write, found: &Exploration, output: &Output) -> io::Result<()> {
    let heads = [say::amount(), say::column_fewest()];
    let [amount_head, moves_head] = heads.each_ref().map(|head| head.text(output.wording.language));
    let [least, right] = [amount_head, moves_head].map(textwrap::core::display_width);
    let left = found.amounts().next_back().unwrap_or_default().0.to_string().len().max(least);
    writeln!(out, "  {}  {moves_head}", flush_right(amount_head, left))?;
    let mut rows = listed(amounts(found), output);
    rows.try_for_each(|(amount, moves)| writeln!(out, "  {amount:>left$}  {moves:>right$}"))?;
    match found.amounts().len() - amounts(found).len() {
        0 => Ok(()),
        more => writeln!(out, "  {}", say::more_rows(more).text(output.wording.language)),
    }
}

/// The fields that come before the list.
fn head(answer: &Answer, wording: Wording) -> Map<String, Value> {
    let text = |number: u64| Value::from(number.to_string());
    match &answer.found {
        Found::Verdict { verdict: Verdict::No(reason), .. } => wording.no(reason.kind(), reason),
        Found::Verdict { verdict: Verdict::Unknown(limit), .. } => {
            wording.head(Status::Unknown, Some(*limit))
        }
        Found::Verdict { verdict: Verdict::Yes(plan), .. } => {
            let mut head = wording.head(Status::Yes, plan.limit());
            head.insert("moves".into(), text(plan.move_count()));
            head.insert("volume".into(), plan.volume().to_string().into());
            head.insert("optimal".into(), plan.is_optimal().into());
            head
        }
        Found::Exploration(found) => {
            let mut head = wording.head(answer.status(), found.limit());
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

fn listed<T>(rows: impl Iterator<Item = T>, output: &Output) -> impl Iterator<Item = T> {
    output.listing.rows(rows, |_| ROW_BYTES)
}

/// Once a limit has run out, there is no time to list more amounts than this.
const AMOUNTS_AT_LIMIT: usize = 1000;

fn amounts(found: &Exploration) -> impl ExactSizeIterator<Item = (u64, u64)> {
    found.amounts().take(found.limit().map_or(usize::MAX, |_| AMOUNTS_AT_LIMIT))
}

/// A number as a string, since JSON's own are not exact up to 10^18.
struct Quoted<T>(T);
/// An object whose items are made as they are written.
struct Entries<F>(F);
struct MoveJson(Move);

impl<T: Display> Serialize for Quoted<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<F: Fn() -> I, I: Iterator<Item = (T, T)>, T: Serialize> Serialize for Entries<F> {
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
