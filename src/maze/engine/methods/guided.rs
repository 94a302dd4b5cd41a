//! Under rules, a shortest way between the ends need not be a route. This decides the shortest
//! open lengths by a [guided search](crate::maze::guide), up to the first that is feasible.

use crate::Limit;
use crate::maze::engine::task::LOOKS_PER_STATE;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::guide::Guide;

#[derive(Default)]
pub struct Search;

fn short_lengths<'a>(task: &'a Task, goal: &Goal) -> impl Iterator<Item = u32> + use<'a> {
    let middle = task.block.least.midpoint(task.block.most);
    task.findings.open(goal).take_while(move |&length| length <= middle)
}

impl Method for Search {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        let has_rules = task.block.plain_ends().is_none() && !task.block.is_covered;
        let is_needless = matches!(goal, Goal::Longest(_)) && task.findings.found().is_some();
        has_rules && !is_needless && short_lengths(task, goal).next().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let lengths: Vec<u32> = short_lengths(task, turn.goal).collect();
        let room = turn.limits.memory() / Guide::ENTRY_BYTES / 2;
        let guide = Guide::new(task.block, room.min(turn.budget * LOOKS_PER_STATE), &turn.limits)?;
        let least = guide.least();
        turn.work += guide.entries() / LOOKS_PER_STATE;
        let searched = turn.attempt(turn.budget, |left, limits| {
            for length in lengths {
                if length >= least
                    && let Some(route) = guide.search(length, left, limits)?
                {
                    task.findings.note_route(route);
                    break;
                }
                task.findings.decide(length, false);
            }
            Ok(())
        });
        searched.map(drop)
    }
}
