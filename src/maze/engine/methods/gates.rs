//! Tunes the [gates](crate::maze::bounds::gates) for as long as they may still lower the bound.

use crate::Limit;
use crate::maze::bounds::gates::Gates;
use crate::maze::bounds::{Certificate, narrows};
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::block::Block;

/// A cut with fewer cells on one side is left to the regions.
const FEWEST_CELLS_BEHIND_GATE: u32 = 24;

#[derive(Default)]
pub struct Tuning {
    has_begun: bool,
    /// Dropped once more tuning is unlikely to help.
    gates: Option<Gates>,
}

impl Method for Tuning {
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        let may_begin = !self.has_begun && task.multipliers.is_some() && !task.block.has_free_end();
        (may_begin || self.gates.is_some()) && task.findings.gap(goal).is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let (whole, bytes) = (task.whole(turn)?, Gates::bytes(task.block));
        let limits = &turn.limits;
        if !std::mem::replace(&mut self.has_begun, true)
            && limits.hold(Block::NETWORK_BYTES * task.nodes() + bytes).is_ok()
            && let Some((multipliers, gap)) =
                task.multipliers.as_ref().zip(task.findings.gap(turn.goal))
        {
            let narrows = narrows::find(&whole, FEWEST_CELLS_BEHIND_GATE, limits)?;
            let longest = &task.findings.longest;
            self.gates = Some(Gates::new(&whole, narrows, multipliers, longest, *gap.start()));
            task.bytes_kept += bytes;
        }
        let Some(gates) = &mut self.gates else { return Ok(()) };
        turn.work += u64::from(gates.passes) * task.nodes();
        let (bound, shares) = gates.tune(&whole.network, limits)?;
        task.findings.tighten_upper_bound(bound, || Certificate::Shares(shares));
        if !task.findings.bound().is_some_and(|bound| gates.may_pass_below(bound)) {
            self.gates = None;
            task.bytes_kept -= bytes;
        }
        Ok(())
    }
}
