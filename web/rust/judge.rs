//! A judge's input: its answers, explained, and the lesson of the cuts.

use std::io::Cursor;
use std::time::Duration;

use pourpath::front::judge::hdu1010::cuts::{Lesson, Row};
use pourpath::front::judge::hdu1010::{Case, Hdu1010};
use pourpath::front::judge::solve::{Reply, Request};
use pourpath::front::judge::{ForProblem, Input, Judge, Method, Problem, output, read_all};
use pourpath::front::messages::judge::{case_heading, cuts_add_up};
use pourpath::front::messages::page as say;
use pourpath::front::report::Wording;
use pourpath::front::{Error, Message, require};
use pourpath::{Limit, Limits};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board;
use crate::page::{self, both, shown};

const MOST_EXPLAINED: usize = 30;
const MOST_OUTPUT_MB: usize = 4;
const SECONDS_PER_CUT: u64 = 1;

pub fn solve(judge: Judge, input: &str) -> Value {
    page::limited(|limits, wording| judge.run(Solve { input, limits, wording }))
}

struct Solve<'a> {
    input: &'a str,
    limits: &'a Limits<'a>,
    wording: Wording<'a>,
}

impl ForProblem for Solve<'_> {
    type Output = Value;

    fn run<P: Problem>(self) -> Value {
        let Self { input, limits, wording } = self;
        let mut out = Cursor::new(vec![0; MOST_OUTPUT_MB << 20].into_boxed_slice());
        let (mut warnings, mut cases, mut count, mut limit) = (Vec::new(), Vec::new(), 0, None);
        let input = Input::new(page::text(input, |warning| warnings.push(warning)));
        let read = input.within(*limits).each_case::<P>(|case, line| {
            let began = out.position() as usize;
            let reply = Reply::<P>::to(
                case.clone(),
                Request { method: Method::Auto, explain: None },
                limits,
            );
            count += 1;
            limit = reply.write(&mut out, count, line, limits)?.or(limit);
            if let (Ok(case), Ok(answer), ..=MOST_EXPLAINED) = (&case, &reply.answer, count) {
                let printed = &out.get_ref()[began..out.position() as usize];
                let first = String::from_utf8_lossy(printed).lines().next().map(str::to_owned);
                cases.push(explained::<P>(case, answer, case_heading(count, line), first, limits));
            }
            if limit == Some(Limit::Stopped) { Err(Limit::Stopped.into()) } else { Ok(()) }
        });
        let error = match read {
            Ok(()) | Err(Error::Limit(Limit::Stopped)) => None,
            Err(Error::Io(_)) => Some(say::output_too_long(MOST_OUTPUT_MB)),
            Err(error) => Some(error.into()),
        };
        warnings.extend(limit.map(|limit| wording.cause(Some(limit))));
        both(|language| {
            json!({
                "output": String::from_utf8_lossy(&out.get_ref()[..out.position() as usize]),
                "cases": cases.iter().map(|case| &case[page::code(language)]).collect::<Vec<_>>(),
                "count": count,
                "warnings": warnings.iter().map(|it| shown(it, language)).collect::<Vec<_>>(),
                "error": error.as_ref().map(|it| shown(it, language)),
            })
        })
    }
}

fn explained<P: Problem>(
    case: &P::Case,
    answer: &P::Answer,
    heading: Message,
    first_line: Option<String>,
    limits: &Limits,
) -> Value {
    let explanation = P::explain(case, answer, limits);
    both(|language| {
        json!({
            "heading": heading.text(language),
            "firstLine": first_line,
            "explanation": shown(&explanation, language),
            "picture": P::picture(case, answer, limits, language), })
    })
}

/// Has a report on a file of many cases list only the first that `printed` gets wrong.
pub fn single_out(mut report: Value, judge: Judge, input: &str, printed: &str) -> Value {
    if let Some(listings) = judge.run(FirstWrongCase { input, printed }) {
        for (name, text) in ["input", "expected", "got"].into_iter().zip(listings) {
            report["en"][name] = text.as_str().into();
            report["zh"][name] = text.into();
        }
    }
    report
}

struct FirstWrongCase<'a> {
    input: &'a str,
    printed: &'a str,
}

impl ForProblem for FirstWrongCase<'_> {
    /// The case as a file of its own, its answer, and the lines that were printed for it.
    type Output = Option<[String; 3]>;

    fn run<P: Problem>(self) -> Self::Output {
        let cases = read_all::<P>(self.input).ok().filter(|cases| cases.len() > 1)?;
        let mut lines = self.printed.trim_ascii_end().lines().map(str::trim_ascii_end);
        cases.iter().find_map(|case| {
            let expected = output::<P>(case, Method::Auto, &Limits::default().threads(1)).ok()?;
            let mut got = String::new();
            let mut taken = lines.by_ref().inspect(|line| got.extend([line, "\n"]));
            P::check(case, &expected, &mut taken).err()?;
            Some([P::FRAMING.file(1, P::write(case)), expected, got])
        })
    }
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Cases {
    Input {
        input: String,
    },
    Board {
        #[serde(flatten)]
        typed: board::Typed,
        steps: String,
    },
}

pub fn cuts(cases: Cases) -> Result<Value, Message> {
    let mut lesson = Lesson::new(Duration::from_secs(SECONDS_PER_CUT));
    page::limited(|limits, _| {
        let mut add = |case: Case| lesson.add(&case, limits, &page::now);
        match cases {
            Cases::Input { input } => Input::new(page::text(&input, drop))
                .within(*limits)
                .each_case::<Hdu1010>(|case, _| Ok(case.map(&mut add)?)),
            Cases::Board { typed, steps } => Ok(case(&typed, &steps).map(add)?),
        }
    })?;
    let is_capped = lesson.rows.iter().any(|row| row.stopped);
    let capped = is_capped.then(|| say::cuts_capped(SECONDS_PER_CUT));
    let notes: Vec<_> =
        [Some(cuts_add_up()), capped, lesson.warning()].into_iter().flatten().collect();
    Ok(both(|language| {
        let row = |row: &Row| {
            json!({
                "name": row.name.text(language),
                "visited": row.visited,
                "milliseconds": row.spent.as_secs_f64() * 1000.0,
                "isCapped": row.stopped,
            })
        };
        let notes: Vec<_> = notes.iter().map(|note| note.text(language)).collect();
        json!({ "rows": lesson.rows.each_ref().map(row), "notes": notes })
    }))
}

fn case(typed: &board::Typed, steps: &str) -> Result<Case, Message> {
    let board = typed.read(false)?.0.board;
    require!(board.classic_ends().is_some(), say::cuts_need_plain_board());
    Ok(Case { board, steps: page::number(say::steps(), steps)? })
}
