//! Decides all the open lengths of a narrow block in one [sweep](crate::maze::sweep).
//!
//! Among corridors, a wider search for the sweep's order can make it thousands of times cheaper. So
//! the best order is kept from turn to turn, and the sweep waits until that is good enough.

use crate::Limit;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::block::Block;
use crate::maze::sweep::decide::EveryLength;
use crate::maze::sweep::order::{self, BEAM_WORK, MOST_BREADTH, Order, WIDENING};
use crate::maze::sweep::plan::SweepPlan;
use crate::maze::sweep::swept::Swept;

/// Neither the order nor the sweep is done twice, so each may take this many budgets.
const BUDGETS: u64 = 4;

#[derive(Default)]
pub struct AllLengths {
    /// The breadth of the last search for an order, and the best order so far.
    breadth: u64,
    order: Option<Order>,
}

impl Method for AllLengths {
    /// A certificate is quicker to check with a sweep for only the lengths that it needs.
    fn is_due(&self, task: &Task, goal: &Goal) -> bool {
        let is_narrow = self.breadth == 0 || self.order.is_some();
        let has_several = task.findings.open_below(goal).nth(1).is_some();
        is_narrow && has_several && task.findings.proofs.is_none()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let (whole, budget) = (task.whole(turn)?, BUDGETS * turn.budget);
        let Ok(limits) = &turn.limits.less(Block::NETWORK_BYTES * task.nodes()) else {
            return Ok(());
        };
        let breadth = (WIDENING * self.breadth).max(1);
        let work = BEAM_WORK * task.nodes() * breadth;
        if work <= budget && breadth <= MOST_BREADTH {
            let orders = order::find(&whole.network, breadth as usize, limits)?.into_iter();
            self.order = orders.chain(self.order.take()).min_by(|a, b| a.cost.total_cmp(&b.cost));
            (self.breadth, turn.work) = (breadth, turn.work + work);
        }
        let Some(order) = self.order.as_ref().filter(|it| it.cost <= budget as f64) else {
            return Ok(());
        };
        let (plan, findings) = (SweepPlan::new(&whole.network, &order.nodes), &mut task.findings);
        let swept = turn.attempt(budget, |left, _| {
            let swept = Swept::new(&plan, EveryLength, left, limits)?;
            let lengths = findings.block.lengths().step_by(2);
            lengths.clone().for_each(|length| findings.decide(length, swept.has(length)));
            // The other methods reach a feasible length only from a route that is no shorter.
            let longest = lengths.filter(|&length| swept.has(length)).last();
            let halves = swept.of_length(longest.expect("a route has been found"))?;
            findings.note_route(whole.route(&halves));
            Ok(())
        });
        swept.map(drop)
    }
}
