//! Decides the open lengths below the longest route exactly, by a [sweep](crate::maze::sweep).

use crate::maze::bounds::multipliers::Multipliers;
use crate::maze::engine::findings::{Findings, SweepCertificate};
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::block::Block;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::edges::Edges;
use crate::maze::sweep::decide::EveryLength;
use crate::maze::sweep::halt::Halt;
use crate::maze::sweep::order;
use crate::maze::sweep::swept::Swept;
use crate::{Limit, Limits};

#[derive(Default)]
pub struct OpenLengths;

impl Method for OpenLengths {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        task.findings.open_below(goal).next().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        // A sweep prunes well near either extreme, and not at all for a range that spans both.
        let middle = task.block.least.midpoint(task.findings.longest.length);
        let parts: (Vec<u32>, _) = task.findings.open_below(turn.goal).partition(|&it| it < middle);
        let [low, high] = <[_; 2]>::from(parts).map(|lengths| {
            turn.attempt(turn.budget, |left, it| decide(&mut task.findings, &lengths, left, it))
        });
        low.and(high).map(drop)
    }
}

fn decide(
    findings: &mut Findings,
    lengths: &[u32],
    budget: &mut u64,
    limits: &Limits,
) -> Result<(), Halt> {
    let (Some(&least), Some(&most)) = (lengths.first(), lengths.last()) else { return Ok(()) };
    let block = findings.block;
    let limits = &limits.less(Block::NETWORK_BYTES * block.size() as u64)?;
    let contraction = Contraction::new(block, Edges::within_reach(block, most, limits)?, limits)?;
    let order = order::within(&contraction.network, budget, limits)?;
    let multipliers = Multipliers::tuned(&contraction.network, |_| 0, limits)?;
    let plan = multipliers.plan_for(&(least..=most), &contraction, &order.nodes, limits)?;
    let swept = Swept::new(&plan, EveryLength, budget, limits)?;
    lengths.iter().for_each(|&length| findings.decide(length, swept.has(length)));
    if let Some(proofs) = &mut findings.proofs
        && !lengths.iter().all(|&length| swept.has(length))
    {
        let order = contraction.places(&order.nodes);
        proofs.sweeps.push(SweepCertificate { lengths: least..=most, multipliers, order });
    }
    if least == most && swept.has(most) {
        findings.note_route(contraction.route(&swept.of_length(most)?));
    }
    Ok(())
}
