//! Finds the [best way through the doors](crate::maze::bounds::doors) of a floor plan. That bounds
//! the length, and the route that [follows it](crate::maze::growth::trail) races the longest.

use std::ops::RangeInclusive;

use crate::maze::bounds::Certificate;
use crate::maze::bounds::doors::{self, Way};
use crate::maze::engine::findings::Findings;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::floor_plan::{FloorPlan, Room};
use crate::maze::growth::trail;
use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits};

/// The widest gap that is a door, in each plan of a block. Only the narrowest doors can make a route
/// skip a room. The second plan costs more to sweep, and adds what wider doors do to the colours.
const WIDEST_DOORS: [u8; 2] = [1, 4];
/// With fewer cells for each door, a block is corridors or scattered walls, and regions suit it.
const CELLS_PER_DOOR: usize = 8;
/// A low cap on the loss prunes most, so the cap starts at this, and grows by this factor.
const CAP_GROWTH: u32 = 4;
/// Once the gap is less than one part in this of the length, no large room is missing. A plan that
/// is hard to sweep is then most likely a cave's, and gets no more than the following budget.
const CLOSE: u32 = 400;
const BUDGET_WHEN_CLOSE: u64 = 1 << 19;

#[derive(Default)]
pub struct Doors {
    /// `None` until they have been looked for.
    plans: Option<Vec<Study>>,
}

/// A plan, and what is known of it.
struct Study {
    plan: FloorPlan,
    /// No way loses less.
    least_loss: u32,
    /// Whether some way is known to lose just that.
    is_solved: bool,
}

impl Method for Doors {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        self.plans.as_ref().is_none_or(|plans| !plans.is_empty())
            && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let (whole, size, goal) = (task.whole(turn)?, task.block.size() as u64, turn.goal);
        let bytes = (FloorPlan::CELL_BYTES + trail::CELL_BYTES) * size;
        let Ok(limits) = &turn.limits.less(bytes) else { return Ok(()) };
        let studies = match &mut self.plans {
            Some(studies) => studies,
            none => {
                turn.work += size;
                none.insert(studies(&whole, limits)?)
            }
        };
        // Each plan is finer than the one before, so the last that is solved in time has the best way.
        let is_close = |gap: RangeInclusive<u32>| gap.end() - gap.start() < gap.start() / CLOSE;
        let budget = match task.findings.gap(goal).is_some_and(is_close) {
            true => turn.budget.min(BUDGET_WHEN_CLOSE),
            false => turn.budget,
        };
        let mut best = None;
        for study in studies {
            let sweep =
                |left: &mut u64, _: &Limits| study.best_way(&whole, task, goal, left, limits);
            let Some(way) = turn.attempt(budget, sweep)?.flatten() else { break };
            best = Some((&study.plan, way));
        }
        best.take_if(|(plan, way)| !is_promising(&whole, plan, way, &task.findings));
        let Some((plan, way)) = best.filter(|_| task.findings.gap(goal).is_some()) else {
            return Ok(());
        };
        let target = task.findings.target(goal);
        let rival = turn.attempt(u64::MAX, |left, _| {
            trail::follow(&whole, plan, &way, target, &mut task.rng, left, limits)
        })?;
        rival.flatten().map_or(Ok(()), |rival| task.race(rival, turn))
    }
}

fn studies(whole: &Contraction, limits: &Limits) -> Result<Vec<Study>, Limit> {
    let mut studies: Vec<Study> = Vec::new();
    for widest in WIDEST_DOORS {
        let fewest = studies.last().map_or(0, |study| study.plan.doors.len()) + 1;
        let sizes = fewest..=whole.block.size() / CELLS_PER_DOOR;
        let plan =
            FloorPlan::find(whole, widest, limits)?.filter(|it| sizes.contains(&it.doors.len()));
        studies.extend(plan.map(|plan| Study { plan, least_loss: 0, is_solved: false }));
    }
    Ok(studies)
}

impl Study {
    /// Lowers the upper bound as far as the plan can, and returns a way that reaches into the gap.
    fn best_way(
        &mut self,
        whole: &Contraction,
        task: &mut Task,
        goal: &Goal,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Way>, Halt> {
        let (plan, most_steps) = (&self.plan, doors::most_steps(whole, &self.plan));
        while let Some(gap) = task.findings.gap(goal) {
            // A cap that the upper bound has passed already would tell nothing new.
            let known = self.least_loss.max(most_steps.saturating_sub(*gap.end()));
            let cap = if self.is_solved {
                self.least_loss
            } else {
                known.max(CAP_GROWTH * self.least_loss.max(1))
            };
            let cap = cap.min(most_steps.saturating_sub(*gap.start()));
            let way = doors::best_way(whole, plan, cap, &mut task.rng, budget, limits)?;
            self.is_solved = way.is_some();
            self.least_loss = way.as_ref().map_or(cap + 1, |way| way.loss);
            let most = most_steps.saturating_sub(self.least_loss);
            let links = || plan.doors.iter().map(|door| door.link).collect();
            task.findings.tighten_upper_bound(most, || Certificate::Doors { links: links(), most });
            if way.is_some() {
                return Ok(way);
            }
        }
        Ok(None)
    }
}

/// Whether `way` sets the upper bound, or enters a room that the longest route misses. If not, the
/// gap is not the doors' doing.
fn is_promising(whole: &Contraction, plan: &FloorPlan, way: &Way, findings: &Findings) -> bool {
    let is_missed = |room: &Room| {
        let mut halves = room.nodes.iter().flat_map(|&node| whole.network.node(node).halves());
        room.nodes.len() > 1 && !halves.any(|&half| whole.is_taken(half, &findings.longest))
    };
    let mut entered = way.doors.iter().flat_map(|&door| plan.doors[door].rooms);
    findings.bound() >= (doors::most_steps(whole, plan) - way.loss).checked_sub(1)
        || entered.any(|room| is_missed(&plan.rooms[room]))
}
