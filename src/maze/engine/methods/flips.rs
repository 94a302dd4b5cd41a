//! The methods that find routes by [flips](crate::maze::growth::flips), or by cutting one back.

use crate::Limit;
use crate::maze::engine::task::LOOKS_PER_STATE;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::route::Route;

/// Grows the shortest route towards the longest open length, with every flip that helps.
#[derive(Default)]
pub struct Greedy;

impl Method for Greedy {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.findings.open(goal).next().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let top = task.findings.open(turn.goal).next_back().expect("it is due");
        task.flip(Route::clone(&task.findings.shortest), turn, |it, _| it.grow(top)).map(drop)
    }
}

/// Lengthens the longest route by simulated annealing.
#[derive(Default)]
pub struct Anneal;

impl Method for Anneal {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        task.anneal(task.longest(), turn.budget, turn).map(drop)
    }
}

/// Cuts the longest route back at its free ends, which passes every length on the way.
#[derive(Default)]
pub struct Trim;

impl Method for Trim {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.block.has_free_end() && task.findings.open_below(goal).next().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let Task { block, findings, .. } = task;
        let lowest = findings.open_below(turn.goal).next().expect("it is due");
        let trimmed = findings.longest.trimmed(block, lowest);
        for length in (trimmed.length..findings.longest.length).step_by(2) {
            findings.decide(length, true);
        }
        findings.note_route(trimmed);
        turn.work += block.size() as u64;
        Ok(())
    }
}

/// Flips towards each open length in turn: up from the shortest route, then down from the longest.
#[derive(Default)]
pub struct Tour;

impl Method for Tour {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.findings.open_below(goal).next().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let looks = turn.budget * LOOKS_PER_STATE;
        for upwards in [true, false] {
            let mut targets: Vec<u32> = task.findings.open_below(turn.goal).collect();
            let from = if upwards { &task.findings.shortest } else { &task.findings.longest };
            if !upwards {
                targets.reverse();
            }
            let Some(&first) = targets.first() else { break };
            task.flip(Route::clone(from), turn, |grower, rng| {
                grower.grow(first)?;
                grower.tour(targets, looks, rng)
            })?;
        }
        Ok(())
    }
}
