//! Searches for a goal, and finds the way back from it.
//!
//! No state records its parent. The layers are kept instead, and a parent is any state of an
//! earlier one with a move that makes up the difference in cost. Of several, the least is taken, so
//! the plan does not depend on the order within a layer, which threads can change.

use super::layers::{self, LayerReader, Layers};
use super::seen::Seen;
use super::space::{Space, State};
use crate::pour::goal::{Cost, Target};
use crate::pour::memory::{Ledger, List, Pool};
use crate::pour::nearest::NearestSoFar;
use crate::pour::plan::{Outcome, Plan};
use crate::pour::puzzle::{Levels, Pour, Puzzle};
use crate::pour::reason::Reason;
use crate::{Limit, Limits};

pub(in crate::pour) fn search(
    puzzle: &Puzzle,
    target: &Target,
    cost: Cost,
    limits: &Limits,
) -> Outcome {
    layers::run(&Space::new(puzzle), &Ledger::new(limits), &mut GoalSearch { puzzle, target, cost })
}

struct GoalSearch<'a> {
    puzzle: &'a Puzzle,
    target: &'a Target,
    cost: Cost,
}

impl LayerReader for GoalSearch<'_> {
    type Output = Result<Plan, Reason>;

    fn read<const WORDS: usize>(&mut self, layers: Layers<WORDS, impl Seen<WORDS>>) -> Outcome {
        let (space, ledger, mut end) = (layers.space, layers.ledger, None);
        let mut history = History::new(space, ledger);
        layers.visit(self.cost, &mut |cost, layer| {
            layer.scan(ledger.limits, |states| {
                let goals = states.iter().filter(|state| self.target.is_met(space.amounts(state)));
                if let Some(&state) = goals.min() {
                    end = Some(end.unwrap_or((state, cost)).min((state, cost)));
                }
                Ok(())
            })?;
            if end.is_none() {
                history.push(cost, layer)?;
            }
            Ok(end.is_none())
        })?;
        let Some((state, spent)) = end else { return history.nearest(self.target).map(Err) };
        let mut pool = Pool::new(ledger);
        let pours = history.retrace(state, spent, self.cost, &mut pool)?;
        Plan::traced_back(self.puzzle, &pours, ledger).map(Ok)
    }
}

/// The layers before the goal's.
struct History<'a, const WORDS: usize> {
    space: &'a Space,
    limits: &'a Limits<'a>,
    /// Their states, back to back.
    states: List<State<WORDS>>,
    state_pool: Pool<'a, State<WORDS>>,
    /// For each layer, its number of states and how much more it costs than the layer before. That
    /// difference is at most one move's cost, so it fits a word.
    layers: List<[u64; 2]>,
    layer_pool: Pool<'a, [u64; 2]>,
    last_cost: u128,
}

impl<'a, const WORDS: usize> History<'a, WORDS> {
    fn new(space: &'a Space, ledger: &'a Ledger<'a>) -> Self {
        let (states, state_pool) = (List::new(), Pool::new(ledger));
        let (layers, layer_pool) = (List::new(), Pool::new(ledger));
        Self { space, limits: ledger.limits, states, state_pool, layers, layer_pool, last_cost: 0 }
    }

    fn push(&mut self, cost: u128, layer: &List<State<WORDS>>) -> Result<(), Limit> {
        let rise = cost - std::mem::replace(&mut self.last_cost, cost);
        self.layers.push(&mut self.layer_pool, [layer.len() as u64, rise as u64])?;
        layer.scan(self.limits, |states| self.states.extend(&mut self.state_pool, states))
    }

    /// The moves that lead to `state` at the cost `spent`, last first.
    fn retrace(
        self,
        mut state: State<WORDS>,
        mut spent: u128,
        cost: Cost,
        pool: &mut Pool<Pour>,
    ) -> Result<List<Pour>, Limit> {
        let (mut pours, mut before, mut end) = (List::new(), self.last_cost, self.states.len());
        for &[count, rise] in self.layers.blocks().flatten().rev() {
            let (begin, mut least) = (end - count as usize, None::<(State<WORDS>, Pour)>);
            for index in begin..end {
                self.limits.poll_now_and_then(index + 1)?;
                let parent = self.states.get(index);
                if self.is_near(&parent, &state) && least.is_none_or(|(other, _)| parent < other) {
                    let mut moves = self.space.successors(parent);
                    let way = moves.find(|way| way.2 == state && before + cost.of(way.1) == spent);
                    least = way.map(|(pour, ..)| (parent, pour)).or(least);
                }
            }
            if let Some((parent, pour)) = least {
                pours.push(pool, pour)?;
                (state, spent) = (parent, before);
            }
            (before, end) = (before - u128::from(rise), begin);
        }
        Ok(pours)
    }

    /// Whether two states differ in at most two vessels, as they do across a move.
    fn is_near(&self, one: &State<WORDS>, other: &State<WORDS>) -> bool {
        let change: State<WORDS> = std::array::from_fn(|word| one[word] ^ other[word]);
        self.space.fields.iter().filter(|field| field.get(&change) != 0).nth(2).is_none()
    }

    fn nearest(&self, target: &Target) -> Result<Reason, Limit> {
        let (mut nearest, mut levels) = (NearestSoFar::new(target), Levels::default());
        let levels = &mut levels[..self.space.fields.len()];
        self.states.scan(self.limits, |states| {
            for state in states {
                levels.iter_mut().zip(self.space.amounts(state)).for_each(|(level, x)| *level = x);
                nearest.add(levels);
            }
            Ok(())
        })?;
        Ok(nearest.reason())
    }
}
