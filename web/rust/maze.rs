//! The maze screen's form, as a question for the front layer.

use pourpath::front::ask::evidence::{Evidence, Shade};
use pourpath::front::ask::maze::{Answer, Found, Length, Question};
use pourpath::front::ask::rules::{End, Rules};
use pourpath::front::messages::page as say;
use pourpath::front::report::board::cells;
use pourpath::front::report::{self, Report, Wording};
use pourpath::front::{Language, Message, svg};
use pourpath::maze::Board;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::board;
use crate::page::{self, Switch, both};

const MOST_WALKS: u64 = 1000;
/// The page keeps every walk, so large boards get fewer.
const MOST_WALKED_CELLS: usize = 4 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    #[serde(flatten)]
    typed: board::Typed,
    question: String,
    length: String,
    steps: String,
    walks: String,
    seed: String,
    any_start: Switch,
    any_end: Switch,
    #[serde(rename = "loop")]
    closed: Switch,
    cover: Switch,
}

pub fn read(typed: &board::Typed) -> Result<Value, Message> {
    // A board has no sentences.
    Ok(json!({ "en": board::json(&typed.read(false)?.0) }))
}

impl Form {
    pub fn answer(&self) -> Result<Value, Message> {
        let (sheet, notes) = self.typed.read(false)?;
        let board = self.rules().apply(sheet.board)?;
        let question = self.question(&board)?;
        Ok(page::limited(|limits, wording| {
            let answer = question.answer(board, limits);
            let evidence = answer.evidence(limits);
            let mut reply =
                both(|language| json(&answer, &evidence, &notes, Wording { language, ..wording }));
            let walks = answer.walks().iter().chain(&evidence.shortest);
            reply["common"]["walks"] = walks.map(|it| board::walk(&answer.board, it)).collect();
            reply
        }))
    }

    fn rules(&self) -> Rules {
        let is_loop = self.closed == Switch::On;
        let [from, to] = [self.any_start, self.any_end]
            .map(|free| (free == Switch::On && !is_loop).then_some(End::Any));
        Rules { from, to, is_loop, cover: self.cover == Switch::On }
    }

    fn question(&self, board: &Board) -> Result<Question, Message> {
        let steps = || page::number(say::steps(), &self.steps);
        let length = || match self.length.as_str() {
            "exact" => steps().map(Length::Steps),
            "longest" => Ok(Length::Longest),
            _ => Ok(Length::Any),
        };
        let walks = || {
            let most = MOST_WALKS.min((MOST_WALKED_CELLS / (board.rows() * board.cols())) as u64);
            let walks = page::number(say::how_many(), &self.walks)?;
            if (1..=most).contains(&walks) {
                Ok(walks as usize)
            } else {
                Err(say::too_many_walks(most))
            }
        };
        Ok(match (self.question.as_str(), self.length.as_str()) {
            ("shortest", _) => Question::Walk(Length::Shortest),
            ("longest", _) => Question::Walk(Length::Longest),
            ("lengths", _) => Question::Lengths,
            ("count", "most") => Question::CountUpTo(steps()?),
            ("count", "each") => Question::ByLength,
            ("count", _) => Question::Count(length()?),
            ("list", _) => {
                // Varied walks take longer, so they wait until others are asked for.
                let seed = self.seed.parse().ok().filter(|&seed| seed > 1);
                Question::List { most: walks()?, length: length()?, seed }
            }
            ("sample", _) => {
                let seed = self.seed.parse().unwrap_or_default();
                Question::Sample { draws: walks()?, length: length()?, seed }
            }
            _ => Question::Walk(Length::Steps(steps()?)),
        })
    }
}

fn json(answer: &Answer, evidence: &Evidence, notes: &Message, wording: Wording) -> Value {
    let words = report::maze::words(answer, wording).followed_by(notes);
    let mut fields = page::verdict(answer.status(), &words, wording.language);
    fields["shades"] = shades(&answer.board, evidence, wording.language).into();
    fields["picture"] = svg::maze::answer(answer, evidence, wording, false).into();
    fields["isChart"] = matches!(answer.found, Found::Lengths(_) | Found::ByLength(_)).into();
    fields
}

/// The cells that a no rests on, kind by kind.
fn shades(board: &Board, evidence: &Evidence, language: Language) -> Vec<Value> {
    let layer = |kind: Value, meaning: Message, cells: Vec<usize>| {
        let meaning = meaning.text(language);
        (!cells.is_empty()).then(|| json!({ "kind": kind, "meaning": meaning, "cells": cells }))
    };
    let shade_of = |index: usize| evidence.shades.get(index).copied().flatten();
    let dark = cells(board)
        .filter(|&cell| {
            evidence.is_chequered && (cell.row + cell.col) % 2 == 1 && board.is_open(cell)
        })
        .map(|cell| board::index(board, cell))
        .filter(|&index| shade_of(index).is_none());
    let kinds = Shade::ALL.map(|shade| {
        let cells = (0..evidence.shades.len()).filter(|&index| shade_of(index) == Some(shade));
        layer(json!(shade), shade.meaning(), cells.collect())
    });
    let chequers = layer("chequer".into(), say::chequer(), dark.collect());
    kinds.into_iter().chain([chequers]).flatten().collect()
}
