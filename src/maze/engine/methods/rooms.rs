//! Looks for a route through more rooms on the [skeleton](crate::maze::growth::skeleton), fills
//! those rooms, and lets that route climb until it overtakes the longest or the budget is used.

use crate::Limit;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::route::Route;
use crate::maze::growth::skeleton::Skeleton;

/// Often no route enters more rooms. So each turn that finds none halves the budget, this many times.
const MOST_HALVINGS: u32 = 3;

#[derive(Default)]
pub struct MoreRooms {
    has_looked: bool,
    /// `None` if the block has no rooms.
    skeleton: Option<Skeleton>,
    halvings: u32,
}

impl Method for MoreRooms {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        (!self.has_looked || self.skeleton.is_some()) && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let (block, size) = (task.block, task.block.size() as u64);
        // The network comes first, so that its memory is set aside.
        task.whole(turn)?;
        let Ok(limits) = &turn.limits.less(Skeleton::CELL_BYTES * size) else { return Ok(()) };
        let Task { findings, rng, .. } = task;
        if !std::mem::replace(&mut self.has_looked, true) {
            self.skeleton = Skeleton::new(block, &findings.shortest, limits)?;
        }
        let Some(skeleton) = &mut self.skeleton else { return Ok(()) };
        let gap = findings.bound().unwrap_or(0).saturating_sub(findings.longest.length);
        if !skeleton.has_room_for(&findings.longest, gap) {
            return Ok(());
        }
        turn.work += skeleton.climb(turn.budget >> self.halvings, rng, limits)?;
        let rival = skeleton.rival_of(&findings.longest);
        self.halvings = if rival.is_some() { 0 } else { MOST_HALVINGS.min(self.halvings + 1) };
        let Some(thin) = rival else { return Ok(()) };
        let target = findings.target(turn.goal);
        let filled = task.flip(thin, turn, |grower, _| grower.grow(target))?;
        task.race(Route::clone(&filled), turn)
    }
}
