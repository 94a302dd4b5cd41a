//! Searches for a goal, and finds the way back from it.
//!
//! No state records its parent. The layers are kept instead, and a parent is any state of an
//! earlier one with a move that makes up the difference in cost. Of several, the least is taken, so
//! the plan does not depend on the order within a layer, which threads can change.

use super::layers::{self, Job, Layers};
use super::ledger::{Ledger, List};
use super::seen::Seen;
use super::space::{Space, State};
use crate::pour::goal::Target;
use crate::pour::nearest::Tally;
use crate::pour::puzzle::{Levels, Pour};
use crate::pour::{Cost, Outcome, Plan, Puzzle, Reason};
use crate::{Limit, Limits};

const STATES_PER_POLL: usize = 1 << 16;

pub(in crate::pour) fn search(
    puzzle: &Puzzle,
    target: &Target,
    cost: Cost,
    limits: &Limits,
) -> Outcome {
    layers::run(&Space::new(puzzle), &Ledger::new(limits), Route { puzzle, target, cost })
}

struct Route<'a> {
    puzzle: &'a Puzzle,
    target: &'a Target,
    cost: Cost,
}

/// The layers before the goal's, back to back.
struct Trail<'a, const WORDS: usize> {
    space: &'a Space,
    ledger: &'a Ledger<'a>,
    states: List<State<WORDS>>,
    /// For each layer, where it begins.
    begins: List<usize>,
    costs: List<u128>,
}

impl Job for Route<'_> {
    type Output = Outcome;

    fn run<const WORDS: usize>(self, layers: Layers<WORDS, impl Seen<WORDS>>) -> Outcome {
        let (space, ledger, mut end) = (layers.space, layers.ledger, None);
        let mut trail =
            Trail { space, ledger, states: List::new(), begins: List::new(), costs: List::new() };
        layers.visit(self.cost, &mut |cost, layer| {
            let goals = layer.iter().filter(|state| self.target.is_met(space.amounts(state)));
            end = goals.min().map(|&state| (state, cost));
            if end.is_none() {
                trail.push(cost, layer)?;
            }
            Ok(end.is_none())
        })?;
        let Some((state, spent)) = end else { return trail.nearest(self.target).map(Err) };
        let pours = trail.retrace(state, spent, self.cost)?;
        let mut plan = Plan::new(self.puzzle);
        pours.into_iter().rev().for_each(|pour| plan.pour(pour));
        Ok(Ok(plan.proved(true)))
    }
}

// A plan replaces the trail, which had a layer for each of its moves, so it needs no more memory.
const _: () = assert!(Plan::BYTES_PER_POUR <= size_of::<usize>() + size_of::<u128>());

impl<const WORDS: usize> Trail<'_, WORDS> {
    fn push(&mut self, cost: u128, layer: &[State<WORDS>]) -> Result<(), Limit> {
        self.begins.push(self.ledger, self.states.items.len())?;
        self.costs.push(self.ledger, cost)?;
        self.states.extend(self.ledger, layer)
    }

    /// The moves that lead to `state` at the cost `spent`, last first.
    fn retrace(
        self,
        mut state: State<WORDS>,
        mut spent: u128,
        cost: Cost,
    ) -> Result<Vec<Pour>, Limit> {
        let (mut pours, mut earlier) = (List::new(), self.states.items.as_slice());
        for (&begin, &before) in self.begins.items.iter().zip(&self.costs.items).rev() {
            if begin / STATES_PER_POLL != earlier.len() / STATES_PER_POLL {
                self.ledger.limits.poll()?;
            }
            let layer;
            (earlier, layer) = earlier.split_at(begin);
            let parents = layer.iter().filter(|other| self.is_near(other, &state));
            let ways = parents.filter_map(|&parent| {
                let mut moves = self.space.successors(parent);
                let way = moves.find(|way| way.2 == state && before + cost.of(way.1) == spent)?;
                Some((parent, way.0))
            });
            if let Some((parent, pour)) = ways.min_by_key(|&(parent, _)| parent) {
                pours.push(self.ledger, pour)?;
                (state, spent) = (parent, before);
            }
        }
        Ok(pours.items)
    }

    /// Whether two states differ in at most two vessels, as they do across a move.
    fn is_near(&self, one: &State<WORDS>, other: &State<WORDS>) -> bool {
        let change: State<WORDS> = std::array::from_fn(|word| one[word] ^ other[word]);
        self.space.fields.iter().filter(|field| field.get(&change) != 0).nth(2).is_none()
    }

    fn nearest(&self, target: &Target) -> Result<Reason, Limit> {
        let (mut tally, mut levels) = (Tally::new(target), Levels::default());
        let levels = &mut levels[..self.space.fields.len()];
        for states in self.states.items.chunks(STATES_PER_POLL) {
            if states.len() == STATES_PER_POLL {
                self.ledger.limits.poll()?;
            }
            for state in states {
                levels.iter_mut().zip(self.space.amounts(state)).for_each(|(level, x)| *level = x);
                tally.add(levels);
            }
        }
        Ok(tally.reason())
    }
}
