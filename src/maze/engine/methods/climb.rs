//! Lengthens the longest route by [local search](crate::maze::growth::climb).

use crate::Limit;
use crate::maze::engine::{Goal, Method, Task, Turn};

#[derive(Default)]
pub struct LocalSearch;

impl Method for LocalSearch {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        match task.whole(turn) {
            Ok(_) => task.climb(&mut task.longest(), turn).map(|()| task.climbed += turn.work),
            Err(Limit::Stopped) => Err(Limit::Stopped),
            // Annealing gains less, but needs no network.
            Err(shortage) => task.anneal(task.longest(), turn.budget, turn).and(Err(shortage)),
        }
    }
}
