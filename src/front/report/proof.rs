//! What the checker makes of a certificate, and why an answer has none.

use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::output::{Object, Output, Report};
use super::plan;
use super::style::{BAD, GOOD, styled};
use super::wording::{Status, Wording};
use crate::Verdict;
use crate::front::Message;
use crate::front::ask::proof::{Check, Refusal};
use crate::front::messages::common::{comma, list, moves, paragraph, steps};
use crate::front::messages::{pour, proof as say};
use crate::pour::Puzzle;
use crate::proof::format::{self, Content, Cost, Goal, Quoted};
use crate::proof::{Claim, Uncertified};

pub fn refusal(refusal: Refusal, wording: Wording) -> Message {
    match refusal {
        Refusal::Question => say::other_question(),
        Refusal::Answer(Uncertified::Rules) => say::other_rules(),
        Refusal::Answer(Uncertified::NoClaim) => say::no_claim(),
        Refusal::Answer(Uncertified::TooLarge) => say::past_the_size(),
        Refusal::Answer(Uncertified::Limit(limit)) => say::cut_short(wording.cause(Some(limit))),
    }
}

impl Report for Check {
    fn status(&self) -> Status {
        Status::of(&self.verdict)
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        output.line(out, &text(self, output.wording))
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        object.extend(&json(self, output.wording))
    }
}

fn text(check: &Check, wording: Wording) -> Message {
    match &check.verdict {
        Verdict::Yes(_) => paragraph([styled(GOOD, &say::proved()), proved(check)]),
        Verdict::No(flaw) => {
            paragraph([styled(BAD, &say::not_proved()), say::first_flaw(Message::from(flaw))])
        }
        Verdict::Unknown(limit) => wording.unknown(*limit),
    }
}

fn json(check: &Check, wording: Wording) -> Map<String, Value> {
    match &check.verdict {
        Verdict::Yes(claim) => {
            let fields =
                [("claim", json!(claim)), ("text", json!(proved(check).text(wording.language)))];
            let fields = fields.map(|(name, value)| (name.to_owned(), value));
            wording.head(Status::Yes, None).into_iter().chain(fields).collect()
        }
        Verdict::No(flaw) => wording.no("flaw", flaw),
        Verdict::Unknown(limit) => wording.head(Status::Unknown, Some(*limit)),
    }
}

fn proved(check: &Check) -> Message {
    paragraph(check.certificate.iter().map(|certificate| statement(&certificate.0)))
}

/// All that a certificate has been found to prove, in words.
fn statement(content: &Content) -> Message {
    let lines = content.board.as_deref().unwrap_or_default();
    let scale = if lines.first().is_some_and(|line| line.starts_with('+')) { 2 } else { 1 };
    let board = say::board(lines.len() / scale, lines.first().map_or(0, String::len) / scale);
    match content.claim {
        Claim::Most(..=0) => paragraph([board, say::no_walk()]),
        Claim::Most(most) => paragraph([board, say::most(steps(most))]),
        Claim::Not(length) => paragraph([board, say::not(steps(length))]),
        Claim::Least(least) => paragraph(content.puzzle.iter().flat_map(|it| on_plans(it, least))),
    }
}

fn on_plans(stated: &format::Puzzle, least: Option<u128>) -> [Message; 3] {
    let [capacities, start] = [&stated.capacities, &stated.start]
        .map(|amounts| amounts.iter().map(|amount| amount.0).collect::<Vec<_>>());
    let puzzle = Puzzle::new(&capacities, &start).expect("the checker has accepted it");
    let task = match &stated.goal {
        Goal::Measure(Quoted(amount)) => pour::measure(amount),
        Goal::Total(Quoted(amount)) => pour::total(amount),
        Goal::Split(Quoted(2)) => pour::halve(),
        Goal::Split(Quoted(shares)) => pour::split(shares),
        Goal::Reach(state) => {
            let word = |want: Option<Quoted<u64>>| {
                want.map_or_else(pour::any_amount, |it| Message::verbatim(it.0))
            };
            pour::reach(Message::join(state.iter().copied().map(word), comma()))
        }
    };
    let claim = match (least, stated.cost) {
        (None, _) => say::no_plan(task),
        (Some(least), Cost::Moves) => say::fewest(task, moves(least)),
        (Some(least), Cost::Volume) => say::least(task, least),
    };
    let setting = plan::setting(&puzzle.with_tap(stated.tap).with_drain(stated.drain));
    [setting, say::start(list(start)), claim]
}
