//! The two cheap upper bounds: the maximum flow, and the multipliers that are tuned from it.

use crate::Limit;
use crate::maze::bounds::multipliers::{Multipliers, UNIT};
use crate::maze::bounds::{Certificate, Shares, flow};
use crate::maze::engine::{Goal, Method, Task, Turn};

/// About what tuning takes for each node.
const TUNING_WORK: u64 = 60;

#[derive(Default)]
pub struct MaximumFlow;

impl Method for MaximumFlow {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.flow.is_none() && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let flow = flow::maximum(task.block, &task.findings.longest, &turn.limits)?;
        turn.work += task.block.size() as u64;
        // Only the certificate needs the network.
        let needs_proof = task.findings.proofs.is_some() && flow.most < task.block.most;
        let whole = needs_proof.then(|| task.whole(turn)).transpose()?;
        task.findings.tighten_upper_bound(flow.most, || {
            Certificate::Shares(Shares::of(Multipliers::of_cut(
                &whole.expect("a proof is needed"),
                &flow,
            )))
        });
        task.flow = Some(Box::new(flow));
        Ok(())
    }
}

#[derive(Default)]
pub struct Lagrangian;

impl Method for Lagrangian {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.multipliers.is_none() && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let whole = task.whole(turn)?;
        let multipliers = match &task.flow {
            Some(flow) => Multipliers::from_flow(&whole, flow, &turn.limits)?,
            None => Multipliers::tuned(&whole.network, |_| 0, &turn.limits)?,
        };
        turn.work += TUNING_WORK * task.nodes();
        let bound = (multipliers.bound(&whole.network).max(0) / UNIT) as u32;
        task.findings
            .tighten_upper_bound(bound, || Certificate::Shares(Shares::of(multipliers.clone())));
        task.multipliers = Some(multipliers);
        Ok(())
    }
}
