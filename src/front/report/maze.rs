//! The answer to a question on a maze, in words, as text and as JSON.

use std::io::{self, Write};
use std::ops::RangeInclusive;

use serde_json::{Map, Value, json};

use super::board;
use super::listing::{Array, BYTES_PER_POLL};
use super::output::{Object, Output, Report};
use super::style::{FAINT, GOOD, flush_right, styled};
use super::wording::{Status, Wording, Words};
use crate::front::ask::maze::{Answer, Found, Length, Question, listed_bytes};
use crate::front::messages::common::{comma, full_stop, paragraph, steps};
use crate::front::messages::maze as say;
use crate::front::{Language, Message, svg};
use crate::maze::{Count, Lengths, Nearest, Walk};
use crate::{Limit, Limits};

const BAR_WIDTH: f64 = 30.0;
/// Counts with more digits than this are not lined up.
const WIDEST_COUNT: usize = 200;
/// Text shows at most this many ranges, half from each end.
const MOST_RANGES: usize = 200;
/// More walks than this get a line each, rather than a drawing.
const MOST_DRAWN: usize = 10;

/// What the answer says, for the terminal and for the picture.
pub fn words(answer: &Answer, wording: Wording) -> Words {
    let bare = |title| (title, Message::default());
    let (title, details) = match &answer.found {
        Found::Walk(walk) => bare(say::exact_walk(steps(walk.length()))),
        Found::Nearest(Nearest { walk, lengths }) => {
            let nearest = walk.as_ref().map(|walk| say::nearest_walk(steps(walk.length())));
            let bounds = say::none_outside(lengths.start(), lengths.end());
            (nearest.unwrap_or_else(say::open_question), bounds)
        }
        Found::Shortest { best: Some(walk), bound } => match answer.limit {
            None => bare(say::shortest_walk(steps(walk.length()))),
            Some(_) => (say::best_short_walk(steps(walk.length())), say::none_shorter(bound)),
        },
        Found::Shortest { best: None, bound } => bare(say::no_walk_shorter(steps(bound))),
        Found::Longest { best: Some(walk), bound } => match answer.limit {
            None => bare(say::longest_walk(steps(walk.length()))),
            Some(_) => (say::best_walk(steps(walk.length())), say::none_longer(bound)),
        },
        Found::Longest { best: None, bound } => bare(say::no_walk_longer(steps(bound))),
        Found::Lengths(lengths) => lengths_found(lengths),
        Found::Count { total, steps: length, .. } => bare(match (answer.question, length) {
            (Question::CountUpTo(most), _) => say::count_up_to(total.to_string(), steps(most)),
            (_, Some(length)) => say::count_exactly(total.to_string(), steps(length)),
            (_, None) => say::count(total.to_string()),
        }),
        Found::ByLength(counts) => (say::by_length(), say::in_all(total(counts).to_string())),
        Found::List { walks, .. } if walks.is_empty() => bare(say::open_question()),
        Found::List { walks, steps: length, more } => {
            let others = more.map(|more| if more { say::others() } else { say::no_others() });
            let varied = match answer.question {
                Question::List { seed: Some(seed), .. } if *more != Some(false) => {
                    say::varied(seed)
                }
                _ => Message::default(),
            };
            (
                some_walks(walks, *length),
                paragraph([others.unwrap_or_else(say::maybe_others), varied]),
            )
        }
        Found::Sample { walks, steps, seed } => (some_walks(walks, *steps), say::sampled(seed)),
        Found::No(reason) => (say::no_such_walk(), reason.into()),
        Found::Nothing => bare(say::open_question()),
    };
    let advice = match (&answer.found, answer.question, answer.limit) {
        (
            Found::Nothing,
            Question::Sample { .. },
            Some(Limit::Memory { needed: None | Some(u64::MAX) }),
        ) => say::vary_instead(),
        _ => Message::default(),
    };
    Words { title, details: paragraph([details, wording.cause(answer.limit), advice]) }
}

fn some_walks(walks: &[Walk], length: Option<u64>) -> Message {
    let count = walks.len();
    length.map_or_else(|| say::walks(count), |length| say::walks_exactly(count, steps(length)))
}

fn lengths_found(lengths: &Lengths) -> (Message, Message) {
    let [feasible, undecided] = [lengths.feasible(), lengths.undecided()].map(ranges);
    if lengths.limit().is_some() {
        return (say::lengths_open(), say::some_lengths(feasible, undecided));
    }
    let count: u64 = lengths.feasible().iter().map(|it| (it.end() - it.start()) / 2 + 1).sum();
    let details = if count == 1 { say::one_length(feasible) } else { say::all_lengths(feasible) };
    (say::lengths(count), details)
}

fn total(counts: &[(u64, Count)]) -> Count {
    counts.iter().map(|(_, count)| count).sum()
}

fn ranges(ranges: &[RangeInclusive<u64>]) -> Message {
    let spell = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    let list = |ranges: &[_]| Message::join(ranges.iter().map(spell), comma());
    match ranges.len() {
        0 => say::no_lengths(),
        1..=MOST_RANGES => list(ranges),
        all => {
            let [first, last] =
                [0, all - MOST_RANGES / 2].map(|at| list(&ranges[at..][..MOST_RANGES / 2]));
            say::more_ranges(first, all - MOST_RANGES, last)
        }
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        match (&self.found, self.question) {
            (Found::No(_), _) => Status::No,
            // Here a limit can have cost only a detail: the one walk, or whether there are more.
            (Found::Count { .. }, _) => Status::Yes,
            (Found::List { walks, .. }, Question::List { most, .. }) if walks.len() == most => {
                Status::Yes
            }
            _ => self.limit.map_or(Status::Yes, |_| Status::Unknown),
        }
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        let (board, Words { title, details }) = (&self.board, words(self, output.wording));
        let mut print = |message: Message| output.line(out, &message);
        print(self.status().before(match &self.found {
            Found::No(reason) => board::reason(board, reason),
            Found::Nothing => details,
            _ => paragraph([full_stop(title), details]),
        }))?;
        let count = self.walks().len();
        for (number, walk) in (1_u64..).zip(listed(self, output)) {
            if count > MOST_DRAWN {
                print(board::spelled(board, walk))?;
                continue;
            }
            if count > 1 {
                print(styled(FAINT, &say::numbered_walk(number, steps(walk.length()))))?;
            }
            print(board::walk(board, walk))?;
        }
        let Found::ByLength(counts) = &self.found else { return Ok(()) };
        table(out, counts, output.wording.language, output.with_bars)
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        let walks = has_list(self).then_some(Array(|| listed(self, output).map(WalkJson::of)));
        let bytes: u64 = self.walks().iter().map(|it| listed_bytes(it.length())).sum();
        // A list that may be cut short comes first, since that would change the other fields.
        let (before, after) = if bytes > BYTES_PER_POLL { (walks, None) } else { (None, walks) };
        before.iter().try_for_each(|walks| object.add("walks", walks))?;
        object.extend(&head(self, output))?;
        after.iter().try_for_each(|walks| object.add("walks", walks))
    }

    fn picture(&self, wording: Wording, limits: &Limits, is_animated: bool) -> Option<String> {
        Some(svg::maze::answer(self, &self.evidence(limits), wording, is_animated))
    }

    fn cut_short(&self, output: &Output) -> Option<Message> {
        let (walks, limit) = output.listing.cut()?;
        Some(say::list_cut(walks, output.wording.cause(Some(limit))))
    }
}

fn listed<'a>(answer: &'a Answer, output: &Output) -> impl Iterator<Item = &'a Walk> {
    output.listing.rows(answer.walks().iter(), |walk| listed_bytes(walk.length()))
}

/// All the JSON fields but a list of walks.
fn head(answer: &Answer, output: &Output) -> Map<String, Value> {
    let (wording, cut) = (output.wording, output.listing.cut().map(|(_, limit)| limit));
    let mut object = match &answer.found {
        Found::No(reason) => wording.no(reason.kind(), reason),
        _ if cut.is_some() => wording.head(Status::Unknown, cut),
        _ => wording.head(answer.status(), answer.limit),
    };
    object.extend(fields(answer).into_iter().map(|(name, value)| (name.to_owned(), value)));
    if let Some(more) = object.get_mut("more").filter(|_| cut.is_some()) {
        *more = true.into();
    }
    // A program could take a walk of another length for the answer, so that has a field of its own.
    if !has_list(answer) && !matches!(answer.found, Found::Nearest(_)) {
        object.extend(answer.walks().iter().flat_map(walk_json));
    }
    object
}

fn has_list(answer: &Answer) -> bool {
    match answer.found {
        Found::No(_) => matches!(answer.question, Question::List { .. } | Question::Sample { .. }),
        _ => matches!(answer.found, Found::List { .. } | Found::Sample { .. }),
    }
}

fn table(
    out: &mut dyn Write,
    counts: &[(u64, Count)],
    language: Language,
    with_bars: bool,
) -> io::Result<()> {
    let heads = [say::column_steps(), say::column_walks()];
    let [steps_head, walks_head] = heads.each_ref().map(|head| head.text(language));
    let columns = textwrap::core::display_width;
    let longest = counts.last().map_or(0, |(steps, _)| steps.to_string().len());
    let largest = counts.iter().map(|(_, count)| count).max();
    let digits = largest.map_or(0, |count| count.to_string().len());
    let (left, right) =
        (longest.max(columns(steps_head)), digits.clamp(columns(walks_head), WIDEST_COUNT));
    writeln!(out, "  {}  {}", flush_right(steps_head, left), flush_right(walks_head, right))?;
    let highest = largest.map_or(0.0, Count::log10);
    for (steps, count) in counts {
        write!(out, "  {steps:>left$}  {count:>right$}")?;
        if with_bars {
            let share = 10_f64.powf(count.log10() - highest);
            let bar = "█".repeat((share * BAR_WIDTH).round() as usize);
            write!(out, "  {GOOD}{}{GOOD:#}", if bar.is_empty() { "▏" } else { &bar })?;
        }
        writeln!(out)?;
    }
    Ok(())
}

#[derive(serde::Serialize)]
struct WalkJson {
    start: [usize; 2],
    path: String,
}

impl WalkJson {
    fn of(walk: &Walk) -> Self {
        let start = walk.start;
        Self { start: [start.row + 1, start.col + 1], path: walk.to_string() }
    }
}

/// A walk as JSON fields.
pub fn walk_json(walk: &Walk) -> Map<String, Value> {
    let WalkJson { start, path } = WalkJson::of(walk);
    Map::from_iter([("start".to_owned(), json!(start)), ("path".to_owned(), path.into())])
}

fn fields(answer: &Answer) -> Vec<(&'static str, Value)> {
    let pairs = |ranges: &[RangeInclusive<u64>]| {
        ranges.iter().map(|range| json!([range.start(), range.end()])).collect()
    };
    let extreme = |best: &Option<Walk>, name, bound: &u64| {
        let length = best.as_ref().map(Walk::length).into();
        vec![
            ("length", length),
            (name, json!(bound)),
            ("start", Value::Null),
            ("path", Value::Null),
        ]
    };
    match (&answer.found, answer.question) {
        (Found::Walk(_) | Found::Nothing, _) => Vec::new(),
        (Found::Nearest(Nearest { walk, lengths }), _) => vec![
            ("lower_bound", json!(lengths.start())),
            ("upper_bound", json!(lengths.end())),
            ("nearest", walk.as_ref().map(walk_json).into()),
        ],
        (Found::Shortest { best, bound }, _) => extreme(best, "lower_bound", bound),
        (Found::Longest { best, bound }, _) => extreme(best, "upper_bound", bound),
        (Found::Lengths(lengths), _) => {
            vec![("feasible", pairs(lengths.feasible())), ("undecided", pairs(lengths.undecided()))]
        }
        (
            Found::Count { total, steps, .. },
            Question::Count(Length::Shortest | Length::Longest),
        ) => {
            vec![("total", total.to_string().into()), ("length", json!(steps))]
        }
        (Found::Count { total, .. }, _) => vec![("total", total.to_string().into())],
        (Found::ByLength(counts), _) => {
            let rows = counts.iter().map(|(steps, count)| (steps.to_string(), count.to_string()));
            vec![("total", total(counts).to_string().into()), ("by_length", rows.collect())]
        }
        (Found::List { more, .. }, Question::List { seed: Some(seed), .. }) => {
            vec![("more", json!(more)), ("seed", json!(seed))]
        }
        (Found::List { more, .. }, _) => vec![("more", json!(more))],
        (Found::Sample { seed, .. }, _) => vec![("seed", json!(seed))],
        (Found::No(_), Question::Walk(_) | Question::Sample { .. }) => Vec::new(),
        (Found::No(_), Question::Lengths) => {
            vec![("feasible", json!([])), ("undecided", json!([]))]
        }
        (Found::No(_), Question::Count(_) | Question::CountUpTo(_)) => vec![("total", json!("0"))],
        (Found::No(_), Question::ByLength) => vec![("total", json!("0")), ("by_length", json!({}))],
        (Found::No(_), Question::List { .. }) => vec![("more", json!(false))],
    }
}
