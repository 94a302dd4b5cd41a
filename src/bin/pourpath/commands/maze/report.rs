//! Prints the answers of `pourpath maze`, as text or JSON.

use std::io::{self, IsTerminal, Write};
use std::ops::RangeInclusive;

use pourpath::maze::{Board, Count, Walk};
use serde_json::{Value, json};

use super::{Answer, Args};
use crate::budget::Budget;
use crate::render::{self, BAD, DOUBT, GOOD, Words};

const BAR_WIDTH: f64 = 30.0;
/// Text shows at most this many ranges, half from each end.
const MOST_RANGES: usize = 200;

/// What the answer says, for the terminal and for the picture.
pub fn words(answer: &Answer, budget: &Budget) -> Words {
    let length = |walk: &Walk| render::counted(walk.steps().len() as u64, "step");
    let (title, details) = match answer {
        Answer::Walk(walk) => (format!("A walk of exactly {}", length(walk)), String::new()),
        Answer::Lengths(lengths) if lengths.limit().is_some() => {
            let [feasible, undecided] = [lengths.feasible(), lengths.undecided()].map(ranges);
            (
                "Not every length is decided".to_owned(),
                format!("In steps of two, feasible: {feasible}. Undecided: {undecided}."),
            )
        }
        Answer::Lengths(lengths) => {
            let count =
                lengths.feasible().iter().map(|range| (range.end() - range.start()) / 2 + 1).sum();
            let title = format!("Walks have {}", render::counted(count, "length"));
            let kind = if count == 1 { "It is" } else { "In steps of two:" };
            (title, format!("{kind} {}.", ranges(lengths.feasible())))
        }
        Answer::Longest(longest) => match (longest.best(), longest.upper_bound()) {
            (Some(walk), _) if answer.limit().is_none() => {
                (format!("The longest walk has {}", length(walk)), String::new())
            }
            (Some(walk), bound) => (
                format!("The best walk found has {}", length(walk)),
                format!("None has more than {bound}."),
            ),
            (None, bound) => (format!("No walk has more than {bound} steps"), String::new()),
        },
        Answer::Count { total, steps, .. } => {
            let kind = steps.map_or(String::new(), |steps| {
                format!(" of exactly {}", render::counted(steps, "step"))
            });
            match total.to_u128() {
                Some(1) => (format!("The walk{kind} is unique"), String::new()),
                _ => (format!("There are {total} walks{kind}"), String::new()),
            }
        }
        Answer::ByLength(counts) => {
            ("The walks of each length".to_owned(), format!("In all: {}.", total(counts)))
        }
        Answer::No(reason) => ("There is no such walk".to_owned(), reason.to_string()),
        Answer::Unknown(_) => ("The question is open".to_owned(), String::new()),
    };
    let cause = answer.limit().map_or(String::new(), |limit| budget.explain(limit));
    Words { title, details: format!("{details} {cause}").trim().to_owned() }
}

fn total(counts: &[(u64, Count)]) -> Count {
    counts.iter().map(|(_, count)| count).sum()
}

fn ranges(ranges: &[RangeInclusive<u64>]) -> String {
    let spell = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    let list = |ranges: &[_]| ranges.iter().map(spell).collect::<Vec<_>>().join(", ");
    match ranges.len() {
        0 => "none".to_owned(),
        1..=MOST_RANGES => list(ranges),
        all => {
            let [first, last] =
                [0, all - MOST_RANGES / 2].map(|at| list(&ranges[at..][..MOST_RANGES / 2]));
            format!("{first}, ... ({} more, which --json lists), {last}", all - MOST_RANGES)
        }
    }
}

pub fn text(out: &mut dyn Write, board: &Board, answer: &Answer, words: &Words) -> io::Result<()> {
    if let Answer::No(reason) = answer {
        write!(out, "{BAD}No.{BAD:#} ")?;
        return render::board::reason(out, board, reason);
    }
    if let Answer::Unknown(_) = answer {
        return writeln!(out, "{DOUBT}Unknown.{DOUBT:#} {}", words.details);
    }
    let (style, verdict) =
        if answer.limit().is_some() { (DOUBT, "Unknown") } else { (GOOD, "Yes") };
    writeln!(
        out,
        "{style}{verdict}.{style:#} {}",
        format!("{}. {}", words.title, words.details).trim_end()
    )?;
    if let Answer::ByLength(counts) = answer {
        table(out, counts, io::stdout().is_terminal())?;
    }
    answer.walk().map_or(Ok(()), |walk| render::board::walk(out, board, walk))
}

fn table(out: &mut dyn Write, counts: &[(u64, Count)], with_bars: bool) -> io::Result<()> {
    let steps_width =
        counts.last().map_or(0, |(steps, _)| steps.to_string().len()).max("steps".len());
    let largest = counts.iter().map(|(_, count)| count).max();
    let width = largest.map_or(0, |count| count.to_string().len()).clamp("walks".len(), 200);
    writeln!(out, "  {:>steps_width$}  {:>width$}", "steps", "walks")?;
    let highest = largest.map_or(0.0, render::log10);
    for (steps, count) in counts {
        write!(out, "  {steps:>steps_width$}  {count:>width$}")?;
        if with_bars {
            let share = 10_f64.powf(render::log10(count) - highest);
            let bar = "█".repeat((share * BAR_WIDTH).round() as usize);
            write!(out, "  {GOOD}{}{GOOD:#}", if bar.is_empty() { "▏" } else { &bar })?;
        }
        writeln!(out)?;
    }
    Ok(())
}

pub fn json(answer: &Answer, args: &Args) -> Value {
    let mut object = match (answer, answer.limit()) {
        (Answer::No(reason), _) => render::no(reason.kind(), reason),
        (_, Some(limit)) => args.budget.unknown(limit),
        _ => json!({ "answer": "yes" }),
    };
    let pairs = |ranges: &[RangeInclusive<u64>]| {
        ranges.iter().map(|r| json!([r.start(), r.end()])).collect()
    };
    let fields: Vec<(&str, Value)> = match answer {
        Answer::Lengths(lengths) => {
            vec![("feasible", pairs(lengths.feasible())), ("undecided", pairs(lengths.undecided()))]
        }
        Answer::Longest(longest) => {
            let length = longest.best().map(|walk| walk.steps().len());
            vec![
                ("length", json!(length)),
                ("upper_bound", json!(longest.upper_bound())),
                ("path", Value::Null),
            ]
        }
        Answer::Count { total, .. } => vec![("total", total.to_string().into())],
        Answer::ByLength(counts) => {
            let by_length =
                counts.iter().map(|(steps, count)| (steps.to_string(), count.to_string()));
            vec![("total", total(counts).to_string().into()), ("by_length", by_length.collect())]
        }
        Answer::No(_) if args.lengths => vec![("feasible", json!([])), ("undecided", json!([]))],
        Answer::No(_) if args.by_length => vec![("total", json!("0")), ("by_length", json!({}))],
        Answer::No(_) if args.count => vec![("total", json!("0"))],
        Answer::Walk(_) | Answer::No(_) | Answer::Unknown(_) => Vec::new(),
    };
    let path = answer.walk().map(|walk| ("path", walk.to_string().into()));
    for (name, value) in fields.into_iter().chain(path) {
        object[name] = value;
    }
    object
}
