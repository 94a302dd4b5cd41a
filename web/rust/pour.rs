//! The pouring screen's form: its best plan, and the moves made by hand.

use pourpath::Verdict;
use pourpath::front::ask::pour::{Aim, Answer, Found, Game, Question};
use pourpath::front::messages::common::{at, paragraph};
use pourpath::front::messages::{page as say, pour};
use pourpath::front::read::amount::{Amount, Amounts};
use pourpath::front::report::{Report, Status, Wording, Words, plan};
use pourpath::front::{Language, Message, svg};
use pourpath::pour::{Cost, Goal, Place, Plan, Reason};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::page::{self, Switch, both};

const MOST_MOVES: usize = 500;

/// Vessels' indices, where `None` is the tap or the drain.
type Ends = (Option<usize>, Option<usize>);

#[derive(Deserialize)]
pub struct Form {
    capacities: Vec<String>,
    start: Vec<String>,
    tap: Switch,
    drain: Switch,
    goal: String,
    amount: String,
    shares: String,
    reach: Vec<String>,
    cost: String,
    #[serde(default)]
    moves: Vec<Ends>,
}

impl Form {
    pub fn answer(&self) -> Result<Value, Message> {
        let question = self.question()?;
        page::limited(|limits, wording| {
            let answer = question.answer(limits)?;
            Ok(both(|language| json(&answer, Wording { language, ..wording })))
        })
    }

    /// Moves that pour nothing are left out.
    pub fn by_hand(&self) -> Result<Value, Message> {
        let (puzzle, goal) = (self.question()?.puzzle()?, self.goal()?);
        let mut game = Game::new(&puzzle, &goal);
        let pour = |&(from, to): &Ends| ((from, to), game.pour(from, to), texts(game.levels()));
        let made: Vec<_> = self.moves.iter().map(pour).filter(|made| made.1 > 0).collect();
        let wanted = |vessel| game.wanted(vessel).map(|amount| amount.to_string());
        Ok(both(|language| {
            let moves = made.iter().map(|(ends, _, after)| move_json(*ends, after, language));
            json!({
                "task": plan::task(&goal).text(language),
                "capacities": texts(puzzle.capacities()),
                "start": texts(puzzle.start()),
                "wanted": (0..puzzle.start().len()).map(wanted).collect::<Vec<_>>(),
                "moves": moves.collect::<Vec<_>>(),
                "isSolved": game.is_won(),
            })
        }))
    }

    pub fn hint(&self) -> Result<Value, Message> {
        let mut game = Game::new(&self.question()?.puzzle()?, &self.goal()?);
        for &(from, to) in &self.moves {
            game.pour(from, to);
        }
        let cost = if self.cost == "volume" { Cost::Volume } else { Cost::Moves };
        Ok(page::limited(|limits, wording| {
            let verdict = game.hint(cost, limits);
            both(|language| {
                plan_json(say::from_here(), &verdict, cost, Wording { language, ..wording })
            })
        }))
    }

    /// The moves made by hand, beside the best plan.
    pub fn compare(&self) -> Result<Value, Message> {
        let question = self.question()?;
        let mut game = Game::new(&question.puzzle()?, &self.goal()?);
        let amounts = self.moves.iter().map(|&(from, to)| u128::from(game.pour(from, to)));
        let amounts: Vec<u128> = amounts.filter(|&amount| amount > 0).collect();
        let cost = if question.least_volume { Cost::Volume } else { Cost::Moves };
        let best = page::limited(|limits, _| question.answer(limits))?;
        Ok(page::translated(&plan::comparison(&amounts, best.plan(), cost)))
    }

    /// Exploring has none, and any will do to show the vessels.
    fn goal(&self) -> Result<Goal, Message> {
        Ok(self.question()?.goal()?.unwrap_or(Goal::Measure(0)))
    }

    fn question(&self) -> Result<Question, Message> {
        let entries = |label: fn() -> Message, list: &[String]| {
            let entry = |(number, typed): (usize, &String)| match typed.trim() {
                "" | "_" => Ok(None),
                typed if typed.contains(',') => {
                    Err(at(say::of_vessel(label(), number), say::no_commas()))
                }
                typed => page::number(say::of_vessel(label(), number), typed).map(Some),
            };
            (1..).zip(list).map(entry).collect::<Result<Vec<_>, _>>()
        };
        let or_zero =
            |entries: Vec<Option<u64>>| entries.into_iter().map(Option::unwrap_or_default);
        let aim = match self.goal.as_str() {
            "measure" => Aim::Measure(Amount(page::number(say::amount(), &self.amount)?)),
            "total" => Aim::Total(Amount(page::number(say::amount(), &self.amount)?)),
            "split" => {
                let shares = page::number(say::shares(), &self.shares)?;
                Aim::Split(shares.try_into().map_err(|_| say::too_many_shares())?)
            }
            "reach" => Aim::Reach(Amounts(entries(say::goal, &self.reach)?)),
            _ => Aim::Explore,
        };
        Ok(Question {
            capacities: or_zero(entries(say::capacity, &self.capacities)?).map(Amount).collect(),
            start: Some(Amounts(or_zero(entries(say::at_start, &self.start)?).map(Some).collect())),
            tap: self.tap == Switch::On,
            drain: self.drain == Switch::On,
            aim,
            least_volume: self.cost == "volume",
        })
    }
}

fn texts(amounts: &[u64]) -> Vec<String> {
    amounts.iter().map(u64::to_string).collect()
}

fn json(answer: &Answer, wording: Wording) -> Value {
    let mut fields = match &answer.found {
        Found::Verdict { goal, cost, verdict } => {
            plan_json(plan::task(goal), verdict, *cost, wording)
        }
        Found::Exploration(found) => {
            let findings = plan::findings(found).into_iter().chain([wording.cause(found.limit())]);
            let words = Words { title: say::goal_explore(), details: paragraph(findings) };
            let mut fields = page::verdict(answer.status(), &words, wording.language);
            fields["moves"] = json!([]);
            fields
        }
    };
    fields["picture"] = svg::pour::answer(answer, wording, false).into();
    fields
}

fn plan_json(
    task: Message,
    verdict: &Verdict<Plan, Reason>,
    cost: Cost,
    wording: Wording,
) -> Value {
    let (title, details, plan) = match verdict {
        Verdict::Yes(plan) => {
            let cut = (plan.move_count() > MOST_MOVES as u64).then(|| say::plan_cut(MOST_MOVES));
            let details = [plan::summary(plan, cost), wording.cause(plan.limit())];
            (task, paragraph(details.into_iter().chain(cut)), Some(plan))
        }
        Verdict::No(reason) => (pour::impossible(task), reason.into(), None),
        Verdict::Unknown(limit) => (pour::undecided(task), wording.cause(Some(*limit)), None),
    };
    let vessel = |place| if let Place::Vessel(index) = place { Some(index) } else { None };
    let moves = plan.into_iter().flat_map(Plan::moves).take(MOST_MOVES).map(|step| {
        move_json((vessel(step.from()), vessel(step.to())), &texts(step.after()), wording.language)
    });
    let mut fields =
        page::verdict(Status::of(verdict), &Words { title, details }, wording.language);
    fields["moves"] = moves.collect();
    fields
}

fn move_json((from, to): Ends, after: &[String], language: Language) -> Value {
    let text = match (from, to) {
        (Some(from), Some(to)) => pour::pour(from + 1, to + 1),
        (Some(from), None) => pour::empty(from + 1),
        (None, to) => pour::fill(to.unwrap_or_default() + 1),
    };
    json!({ "from": from, "to": to, "text": text.text(language), "after": after })
}
