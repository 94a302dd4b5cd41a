//! The two methods that sweep [`regions`]: many small ones, or the
//! whole block at once.

use super::RETUNING_AFTER;
use crate::maze::bounds::gates::Gates;
use crate::maze::bounds::regions::{self, Regions};
use crate::maze::bounds::{Certificate, loops};
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::block::Block;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// Solves nested regions from small to large, each within the turn's budget.
#[derive(Default)]
pub struct Nested {
    is_retuned: bool,
}

impl Method for Nested {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.multipliers.is_some() && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let is_time = !self.is_retuned && task.climbed >= RETUNING_AFTER * task.nodes();
        let bytes = Block::NETWORK_BYTES * task.nodes() + Gates::bytes(task.block);
        let retunes = is_time
            && task.regions.is_some()
            && !task.block.has_free_end()
            && turn.limits.hold(bytes).is_ok();
        self.is_retuned |= retunes;
        let budget = turn.budget;
        sweep(task, turn, retunes, |regions, best, limits| regions.tighten(best, budget, limits))
    }
}

/// Solves a narrow block in one sweep, once the climb has done as much work as that should take.
#[derive(Default)]
pub struct Outright {
    /// That work, once it has been estimated. The sweep is tried only once.
    estimate: Option<u64>,
}

impl Method for Outright {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        let is_affordable = self.estimate.is_none_or(|work| work <= task.climbed);
        is_affordable && task.multipliers.is_some() && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let (whole, never) = (task.whole(turn)?, u64::MAX);
        if self.estimate.replace(never).is_none() {
            let limits = &turn.limits.less(Block::NETWORK_BYTES * task.nodes())?;
            let work = regions::outright_work(&whole.network, limits)?.unwrap_or(never);
            if work > task.climbed {
                self.estimate = Some(work);
                return Ok(());
            }
        }
        sweep(task, turn, false, Regions::solve_outright)
    }
}

/// Lets `job` work on the regions, and notes the route and the bound that it leaves.
fn sweep<'a>(
    task: &mut Task<'a>,
    turn: &mut Turn,
    retunes: bool,
    job: impl FnOnce(&mut Regions<'a>, &mut Route, &Limits) -> Result<u64, Limit>,
) -> Result<(), Limit> {
    let (whole, mut best) = (task.whole(turn)?, task.longest());
    let limits = &turn.limits.less(Block::NETWORK_BYTES * task.nodes())?;
    let (multipliers, gap) =
        task.multipliers.as_ref().zip(task.findings.gap(turn.goal)).expect("it is due");
    let mut regions = match task.regions.take_if(|_| !retunes) {
        Some(regions) => regions,
        None if retunes => {
            let multipliers = loops::multipliers(&whole, multipliers, &best, limits)?;
            Box::new(Regions::new(whole, multipliers, limits)?)
        }
        None => Box::new(Regions::new(whole, multipliers.clone(), limits)?),
    };
    regions.want_at_least(*gap.start());
    let work = job(&mut regions, &mut best, limits);
    task.findings.note_route(best);
    task.findings
        .tighten_upper_bound(regions.bound(), || Certificate::Shares(regions.certificate()));
    // Retuned multipliers are kept only if they do no worse than the first ones.
    task.regions = [regions].into_iter().chain(task.regions.take()).min_by_key(|it| it.bound());
    turn.work += work?;
    Ok(())
}
