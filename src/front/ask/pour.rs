//! A pouring puzzle as a user states it, and its answer.

use super::proof::{Backing, Refusal};
use crate::front::messages::pour as say;
use crate::front::read::amount::{Amount, Amounts};
use crate::front::{Message, require};
pub use crate::pour::game::Game;
use crate::pour::{self, Cost, Exploration, Goal, Plan, Puzzle, Reason};
use crate::{Limits, Verdict};

#[derive(Clone, Debug, Default)]
pub struct Question {
    pub capacities: Vec<Amount>,
    /// By default the first vessel is full or, with a tap, all are empty.
    pub start: Option<Amounts>,
    pub tap: bool,
    pub drain: bool,
    pub aim: Aim,
    /// Whether to pour the least water, rather than make the fewest moves.
    pub least_volume: bool,
}

#[derive(Clone, Debug, Default)]
pub enum Aim {
    Measure(Amount),
    Total(Amount),
    Split(usize),
    Reach(Amounts),
    #[default]
    Explore,
}

pub struct Answer {
    pub puzzle: Puzzle,
    pub found: Found,
}

#[allow(clippy::large_enum_variant, reason = "there is one for each question")]
pub enum Found {
    Verdict { goal: Goal, cost: Cost, verdict: Verdict<Plan, Reason> },
    Exploration(Exploration),
}

impl Question {
    pub fn answer(&self, limits: &Limits) -> Result<Answer, Message> {
        let puzzle = self.puzzle()?;
        let cost = if self.least_volume { Cost::Volume } else { Cost::Moves };
        let found = match self.goal()? {
            Some(goal) => {
                Found::Verdict { verdict: pour::solve(&puzzle, &goal, cost, limits), goal, cost }
            }
            None => Found::Exploration(pour::explore(&puzzle, limits)),
        };
        Ok(Answer { puzzle, found })
    }

    /// What the user may not have meant.
    pub fn warning(&self) -> Option<Message> {
        let is_dry = self.puzzle().ok()?.start().iter().all(|&level| level == 0);
        match self.aim {
            Aim::Split(_) if is_dry => Some(say::nothing_to_split()),
            Aim::Explore if self.least_volume => Some(say::explore_counts_moves()),
            _ => None,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, Message> {
        let capacities: Vec<u64> = self.capacities.iter().map(|amount| amount.0).collect();
        let puzzle = match &self.start {
            Some(Amounts(start)) => {
                let start: Option<Vec<u64>> = start.iter().copied().collect();
                Puzzle::new(&capacities, &start.ok_or_else(say::start_with_blank)?)
            }
            None if self.tap => Puzzle::open(&capacities),
            None => Puzzle::closed(&capacities),
        };
        Ok(puzzle?.with_tap(self.tap).with_drain(self.drain))
    }

    /// `None` for exploring.
    pub fn goal(&self) -> Result<Option<Goal>, Message> {
        Ok(match &self.aim {
            Aim::Measure(amount) => Some(Goal::Measure(amount.0)),
            Aim::Total(amount) => Some(Goal::Total(amount.0)),
            Aim::Split(shares) => {
                require!(*shares > 0, say::give_shares());
                Some(Goal::Split(*shares))
            }
            Aim::Reach(Amounts(state)) => {
                let (vessels, given) = (self.capacities.len(), state.len());
                require!(given == vessels, say::reach_length(vessels, given));
                Some(Goal::Reach(state.clone()))
            }
            Aim::Explore => None,
        })
    }
}

impl Answer {
    pub fn certificate(&self, limits: &Limits) -> Backing {
        let Found::Verdict { goal, cost, verdict } = &self.found else {
            return Err(Refusal::Question);
        };
        pour::certify(&self.puzzle, goal, *cost, verdict, limits).map_err(Refusal::Answer)
    }

    pub fn plan(&self) -> Option<&Plan> {
        let Found::Verdict { verdict: Verdict::Yes(plan), .. } = &self.found else { return None };
        Some(plan)
    }
}
