//! Finds the [best way through the doors](crate::maze::bounds::doors) of a floor plan. That bounds
//! the length, and the route that [follows it](crate::maze::growth::trail) races the longest.

use std::ops::RangeInclusive;

use crate::maze::bounds::Certificate;
use crate::maze::bounds::doors::{self, Finding, Way};
use crate::maze::engine::findings::Findings;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::floor_plan::{FloorPlan, Room};
use crate::maze::growth::trail;
use crate::{Limit, Limits};

/// The widest gap that is a door, in each plan of a block. Only the narrowest doors can make a route
/// skip a room. The second plan costs more to sweep, and adds what wider doors do to the colours.
const WIDEST_DOORS: [u8; 2] = [1, 4];
/// Each sweep is this many times broader than the one before.
const WIDENING: usize = 6;
/// Once the gap is less than one part in this of the length, no large room is missing. A plan that
/// is hard to sweep is then most likely a cave's, and gets no sweep of more than the following work.
const CLOSE: u32 = 400;
const WORK_WHEN_CLOSE: u64 = 1 << 19;

#[derive(Default)]
pub struct Doors {
    /// `None` until they have been looked for.
    plans: Option<Vec<Study>>,
}

/// A plan, and what is known of it.
struct Study {
    plan: FloorPlan,
    /// The best way loses no less than the first, and no more than the second.
    losses: [u32; 2],
    /// The breadth of the next sweep, and about its work.
    breadth: usize,
    work: u64,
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
        // Each plan is finer than the one before, so the last that is solved has the best way.
        let is_close = |gap: RangeInclusive<u32>| gap.end() - gap.start() < gap.start() / CLOSE;
        let most_work = match task.findings.gap(goal).is_some_and(is_close) {
            true => WORK_WHEN_CLOSE,
            false => u64::MAX - 1,
        };
        let mut best = None;
        for study in studies {
            let way = study.best_way(&whole, task, most_work, turn, limits)?;
            let Some(way) = way.filter(|_| study.is_solved() || best.is_none()) else { break };
            best = Some((&study.plan, way));
            if !study.is_solved() {
                break;
            }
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
        let fewest = studies.last().map_or(0, |study| study.plan.doors.len());
        let plan = FloorPlan::find(whole, widest, limits)?.filter(|it| it.doors.len() > fewest);
        studies.extend(plan.map(|plan| {
            // At this breadth, a sweep takes time linear in the block.
            let breadth = whole.block.size() / plan.wings[plan.wings.len() - 1].len() / 2 + 1;
            Study { plan, losses: [0, u32::MAX], breadth, work: 0 }
        }));
    }
    Ok(studies)
}

impl Study {
    fn is_solved(&self) -> bool {
        self.losses[0] >= self.losses[1]
    }

    /// Lowers the upper bound by ever broader sweeps, each of about `most_work` at most, until the
    /// budget is used. Returns the best way that they find into the gap.
    fn best_way(
        &mut self,
        whole: &Contraction,
        task: &mut Task,
        most_work: u64,
        turn: &mut Turn,
        limits: &Limits,
    ) -> Result<Option<Way>, Limit> {
        let (most_steps, end) = (doors::most_steps(whole, &self.plan), turn.work + turn.budget);
        let mut best = None;
        while let Some(gap) =
            task.findings.gap(turn.goal).filter(|_| turn.work < end && self.work <= most_work)
        {
            let (plan, before) = (&self.plan, turn.work);
            let cap = self.losses[1].min(most_steps.saturating_sub(*gap.start()));
            let finding = turn.attempt(u64::MAX, |left, _| {
                doors::best_way(whole, plan, cap, self.breadth, &mut task.rng, left, limits)
            })?;
            let Some(Finding { least_loss, way }) = finding else {
                // There is no memory for this breadth, and there never will be.
                self.work = u64::MAX;
                break;
            };
            let most = most_steps.saturating_sub(least_loss);
            task.findings
                .tighten_upper_bound(most, || Certificate::Doors { links: plan.links(), most });
            self.losses[0] = self.losses[0].max(least_loss);
            self.losses[1] = way.as_ref().map_or(self.losses[1], |way| way.loss);
            (best, self.work) = (way.or(best), turn.work - before);
            if self.is_solved() {
                break;
            }
            (self.breadth, self.work) = (WIDENING * self.breadth, WIDENING as u64 * self.work);
        }
        Ok(best)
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
