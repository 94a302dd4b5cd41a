//! Two vessels with a tap and a drain, from any start to any goal, without a search.
//!
//! After a move one of the two is empty or full. If just one is, there are four moves: one of each
//! of the two opposite [cycles](Cycle), and two that make both empty or full. Such a corner can be
//! had from the start in two moves, at the least volume too. A best plan never undoes a move, so
//! it is at most two moves and then one cycle, and there are only a few of those to compare.
//!
//! A third vessel that can always fill both, and always take all the water, is a tap and a drain.

use super::cycle::Cycle;
use super::goal::{Cost, Target};
use super::plan::Plan;
use super::puzzle::{Levels, Puzzle};

pub(super) struct Pair<'a> {
    puzzle: &'a Puzzle,
    first: usize,
    second: usize,
    reservoir: Option<usize>,
}

impl<'a> Pair<'a> {
    /// The puzzle as such a pair, if it is one.
    pub fn of(puzzle: &'a Puzzle) -> Option<Self> {
        let (capacities, total) = (puzzle.capacities(), puzzle.total());
        let (first, second, reservoir) = match (capacities, puzzle.has_tap(), puzzle.has_drain()) {
            ([_, _], true, true) => (0, 1, None),
            ([_, _, _], false, false) => [(1, 2, 0), (0, 2, 1), (0, 1, 2)]
                .into_iter()
                .find(|&(i, j, k)| (capacities[i] + capacities[j]..=capacities[k]).contains(&total))
                .map(|(i, j, k)| (i, j, Some(k)))?,
            _ => return None,
        };
        (!capacities.contains(&0)).then_some(Self { puzzle, first, second, reservoir })
    }

    /// A best plan, if there is any plan.
    pub fn solve(&self, target: &Target, cost: Cost) -> Option<Plan> {
        let Self { puzzle, first, second, reservoir } = *self;
        let is_met = |levels: &Levels| target.is_met(levels[..puzzle.vessels()].iter().copied());
        let ends: Vec<Levels> = self.ends(target).filter(is_met).collect();
        let mut plans = Vec::new();
        for opening in self.openings() {
            for cycle in
                [Cycle::new(first, second, reservoir), Cycle::new(second, first, reservoir)]
            {
                let runs =
                    ends.iter().filter_map(|end| cycle.moves_to(puzzle, opening.levels(), end));
                if let Some(moves) = runs.min() {
                    let mut plan = opening.clone();
                    plan.run(cycle, moves);
                    plans.push(plan);
                }
            }
            plans.extend(is_met(opening.levels()).then_some(opening));
        }
        // A cycle that runs through a corner counts one move too many. That does no harm, since the
        // plan that starts from that corner is shorter.
        let best = plans.into_iter().min_by_key(|plan| match cost {
            Cost::Moves => (plan.move_count().into(), plan.volume()),
            Cost::Volume => (plan.volume(), plan.move_count().into()),
        });
        best.map(|plan| plan.proved(true))
    }

    /// Every plan of up to two moves.
    fn openings(&self) -> Vec<Plan> {
        let (mut plans, pours) = (vec![Plan::new(self.puzzle)], self.puzzle.pours());
        let mut next = 0;
        while let Some(shorter) = plans.get(next).filter(|plan| plan.move_count() < 2).cloned() {
            for &pour in pours.iter().filter(|&&pour| self.puzzle.amount(shorter.end(), pour) > 0) {
                let mut plan = shorter.clone();
                plan.pour(pour);
                plans.push(plan);
            }
            next += 1;
        }
        plans
    }

    /// The states with one of the pair empty or full, and one of the goal's amounts in the other,
    /// in the reservoir, or in the two together.
    fn ends(&self, target: &Target) -> impl Iterator<Item = Levels> {
        let (capacities, total) = (self.puzzle.capacities(), self.puzzle.total());
        let mut ends = Vec::new();
        for (bound, free) in [(self.first, self.second), (self.second, self.first)] {
            for level in [0, capacities[bound]] {
                for amount in target.amounts() {
                    let rest = match self.reservoir {
                        Some(_) => (total - level).checked_sub(amount),
                        None => amount.checked_sub(level),
                    };
                    for other in rest.into_iter().chain([amount]).filter(|&x| x <= capacities[free])
                    {
                        let mut end = Levels::default();
                        (end[bound], end[free]) = (level, other);
                        if let Some(reservoir) = self.reservoir {
                            end[reservoir] = total - level - other;
                        }
                        ends.push(end);
                    }
                }
            }
        }
        ends.into_iter()
    }
}
