//! Prints the answers of `pourpath pour`, as text or JSON. Long lists stream.

use std::io::{self, Write};
use std::time::Instant;

use pourpath::Limit;
use pourpath::pour::{Cost, Exploration, Move, Place, Plan, Reason};
use serde_json::{Value, json};

use crate::Exit;
use crate::budget::Budget;
use crate::render::{self, BAD, DOUBT, GOOD, plan as words};

/// A plan of more moves than this comes with a hint on how to do without it.
const VERY_LONG: u64 = 1_000_000;
const MOVES_PER_POLL: u64 = 1 << 12;
/// Once a limit has run out, there is no time to list more amounts than this.
const AMOUNTS_AT_LIMIT: usize = 1000;

pub struct Report<'a> {
    pub out: &'a mut dyn Write,
    pub json: bool,
    /// Whether to list the moves or the amounts.
    pub listed: bool,
    pub budget: Budget,
    pub began: Instant,
}

impl Report<'_> {
    pub fn no(self, reason: &Reason) -> io::Result<Exit> {
        if self.json {
            writeln!(self.out, "{}", render::no(reason.kind(), reason))?;
        } else {
            writeln!(self.out, "{BAD}No.{BAD:#} {reason}")?;
        }
        Ok(Exit::Answered)
    }

    pub fn unknown(self, limit: Limit) -> io::Result<Exit> {
        if self.json {
            writeln!(self.out, "{}", self.budget.unknown(limit))?;
        } else {
            writeln!(self.out, "{DOUBT}Unknown.{DOUBT:#} {}", self.budget.explain(limit))?;
        }
        Ok(Exit::Unknown)
    }

    /// A plan can have 10^18 moves, so the time limit ends its listing too.
    pub fn plan(self, plan: &Plan, cost: Cost) -> io::Result<Exit> {
        let Self { out, listed, budget, began, .. } = self;
        if listed && plan.move_count() > VERY_LONG {
            render::warn(format!(
                "the plan has {} moves; --no-plan leaves it out",
                plan.move_count()
            ));
        }
        let (mut shown, mut is_cut) = (0, false);
        let moves = plan.moves().take_while(|_| {
            is_cut = (shown + 1) % MOVES_PER_POLL == 0 && began.elapsed() >= budget.time_limit;
            shown += u64::from(!is_cut);
            !is_cut
        });
        if self.json {
            let head = json!({
                "answer": "yes",
                "moves": plan.move_count().to_string(),
                "volume": plan.volume().to_string(),
                "optimal": plan.is_optimal(),
            });
            open_object(out, &head)?;
            if listed {
                write!(out, ",\"plan\":[")?;
                separated(out, moves, write_move)?;
                write!(out, "]{}", if is_cut { ",\"limit\":\"time\"" } else { "" })?;
            }
            writeln!(out, "}}")?;
        } else {
            writeln!(out, "{GOOD}Yes.{GOOD:#} {}", words::summary(plan, cost))?;
            if listed {
                words::table(out, plan, moves)?;
            }
        }
        if is_cut {
            out.flush()?;
            let cause = budget.explain(Limit::Stopped);
            render::warn(format!("the list ends after {shown} moves. {cause}"));
        }
        Ok(if is_cut { Exit::Unknown } else { Exit::Answered })
    }

    pub fn exploration(self, found: &Exploration) -> io::Result<Exit> {
        let most = if found.limit().is_some() { AMOUNTS_AT_LIMIT } else { usize::MAX };
        if self.json {
            return self.exploration_json(found, most);
        }
        if self.listed {
            let largest = found.amounts().next_back().unwrap_or_default().0;
            let width = largest.to_string().len().max("amount".len());
            writeln!(self.out, "  {:>width$}  fewest moves", "amount")?;
            for (amount, moves) in found.amounts().take(most) {
                writeln!(self.out, "  {amount:>width$}  {moves:>12}")?;
            }
            if let Some(more @ 1..) = found.amounts().len().checked_sub(most) {
                writeln!(self.out, "  ... (shortened: {more} more)")?;
            }
        }
        writeln!(self.out, "{}", words::survey(found).join("\n"))?;
        found.limit().map_or(Ok(Exit::Answered), |limit| self.unknown(limit))
    }

    fn exploration_json(self, found: &Exploration, most: usize) -> io::Result<Exit> {
        let unknown = |limit| self.budget.unknown(limit);
        let mut head = found.limit().map_or_else(|| json!({ "answer": "yes" }), unknown);
        head["states"] = found.states().to_string().into();
        head["depth"] = found.depth().to_string().into();
        head["measurable"] = found.amounts().len().to_string().into();
        if found.limit().is_none() {
            let (amount, moves) = words::hardest(found);
            head["hardest"] = json!({ "amount": amount.to_string(), "moves": moves.to_string() });
        }
        open_object(self.out, &head)?;
        if self.listed {
            write!(self.out, ",\"amounts\":{{")?;
            separated(self.out, found.amounts().take(most), |out, (amount, moves)| {
                write!(out, "\"{amount}\":\"{moves}\"")
            })?;
            write!(self.out, "}}")?;
        }
        writeln!(self.out, "}}")?;
        Ok(found.limit().map_or(Exit::Answered, |_| Exit::Unknown))
    }
}

/// Writes an object without its closing brace, so that a long field can follow.
fn open_object(out: &mut dyn Write, object: &Value) -> io::Result<()> {
    let mut text = object.to_string();
    text.pop();
    write!(out, "{text}")
}

fn separated<T>(
    out: &mut dyn Write,
    items: impl Iterator<Item = T>,
    write: impl Fn(&mut dyn Write, T) -> io::Result<()>,
) -> io::Result<()> {
    items.enumerate().try_for_each(|(index, item)| {
        out.write_all(if index == 0 { b"" } else { b"," })?;
        write(out, item)
    })
}

fn write_move(out: &mut dyn Write, step: Move) -> io::Result<()> {
    for (before, place) in [("{\"from\":", step.from()), (",\"to\":", step.to())] {
        match place {
            Place::Vessel(_) => write!(out, "{before}{place}"),
            Place::Tap | Place::Drain => write!(out, "{before}\"{place}\""),
        }?;
    }
    write!(out, ",\"amount\":\"{}\",\"after\":[", step.amount())?;
    separated(out, step.after().iter(), |out, level| write!(out, "\"{level}\""))?;
    write!(out, "]}}")
}
