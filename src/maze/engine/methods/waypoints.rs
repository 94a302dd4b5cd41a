//! Closes in on the shortest route through waypoints from both sides.
//!
//! The [shortest tour](crate::maze::bounds::salesman) of the stops is a lower bound, and
//! [moving its legs apart](crate::maze::growth::legs) gives a route. If that is longer than the
//! tour, the cells that the legs fought over are watched from then on, so that no later tour repeats
//! them.

use super::WAYPOINTS_SHARE;
use crate::maze::bounds::salesman::Salesman;
use crate::maze::engine::task::LOOKS_PER_STATE;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::block::{End, NONE};
use crate::maze::graph::stops::Stops;
use crate::maze::growth::legs::Legs;
use crate::maze::growth::order;
use crate::maze::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

/// The memory for each pair of stops: their distance, and their leg in the salesman's lists.
const PAIR_BYTES: u64 = 24;

#[derive(Default)]
pub struct Tours {
    has_begun: bool,
    watched: Vec<u32>,
    /// Whether a shortest tour has led to nothing new, so that another would not either.
    is_stuck: bool,
}

impl Method for Tours {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        let is_short = |length| length < cutoff(task);
        let is_wanted = !matches!(goal, Goal::Longest(_))
            && task.findings.open(goal).next().is_some_and(is_short);
        Stops::suit(task.block) && !self.is_stuck && is_wanted
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let goal = turn.goal;
        let tried = turn.attempt(WAYPOINTS_SHARE * turn.budget, |left, limits| {
            while self.is_due(task, goal) {
                self.refine(task, left, limits)?;
            }
            Ok(())
        });
        tried.map(drop)
    }
}

impl Tours {
    fn refine(&mut self, task: &mut Task, budget: &mut u64, limits: &Limits) -> Result<(), Halt> {
        let (block, size) = (task.block, task.block.size() as u64);
        let count = (block.waypoints.len() + self.watched.len()) as u64;
        let bytes = Legs::CELL_BYTES * size + PAIR_BYTES * count * count;
        let limits = &limits.less(bytes).map_err(|_| Halt::OutOfWork)?;
        spend(budget, count * (size + count) / LOOKS_PER_STATE)?;
        let stops = Stops::new(block, &self.watched, limits)?;
        task.findings.tighten_lower_bound(stops.least());
        if !std::mem::replace(&mut self.has_begun, true) {
            let tour = order::short_tour(&stops, limits)?;
            if stops.length(&tour) < NONE {
                separate(task, &stops, &tour, budget, limits)?;
            }
        }
        let mut salesman = Salesman::new(&stops, cutoff(task));
        // A hard tour may be in vain, so some work is kept for those with more cells watched.
        let mut allowed = *budget / 2;
        *budget -= allowed;
        let searched = salesman.search(&mut allowed, limits);
        *budget += allowed;
        task.findings.tighten_lower_bound(salesman.least());
        let contested = match &salesman.best {
            Some(tour) => separate(task, &stops, tour, budget, limits)?,
            None => Vec::new(),
        };
        let is_solved = Halt::tolerate(searched)?.is_some();
        if contested.is_empty() {
            self.is_stuck = is_solved;
            return Err(Halt::OutOfWork);
        }
        self.watched.extend(contested);
        Ok(())
    }
}

/// Only a shorter route than this is news.
fn cutoff(Task { block, findings, .. }: &Task) -> u32 {
    if findings.shortest.is_draft(block) { block.most + 2 } else { findings.shortest.length }
}

/// Notes the route that comes of `tour`, and returns the cells that its legs fought over. A tour
/// is not given up for lack of work, since it may have taken much more to find.
fn separate(
    task: &mut Task,
    stops: &Stops,
    tour: &[usize],
    budget: &mut u64,
    limits: &Limits,
) -> Result<Vec<u32>, Halt> {
    let block = task.block;
    let (mut legs, mut left) =
        (Legs::new(block, tour.iter().map(|&it| stops.all[it]).collect()), u64::MAX);
    let route = legs.separate(&mut task.rng, &mut left, limits)?;
    *budget = budget.saturating_sub(u64::MAX - left);
    if let Some(route) = route.filter(|route| !route.is_draft(block)) {
        task.findings.note_route(route);
    }
    Ok(legs.contested(&Vec::from_iter(stops.all.iter().filter_map(End::cell))))
}
