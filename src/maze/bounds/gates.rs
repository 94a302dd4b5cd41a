//! Lowers the upper bound with constraints on how a route crosses narrow cuts, much as subtour and
//! parity constraints do for the travelling salesman.
//!
//! A route crosses a cut an odd number of times if the cut separates its ends, and otherwise an
//! even number of times. If it does not cross at all, it has only the cells of one side. Plain
//! [`Multipliers`] use neither fact, and regions use them only where a whole side can be swept.
//!
//! A *gate* is such a cut. It takes a share of each of its links, as if it were a third node of
//! them, and its choices are the sets of those links that a route may take. A route's length is
//! still the sum of the shares in all its choices, so the sum of the best choices is still an upper
//! bound.

use super::Shares;
use super::multipliers::{Multipliers, UNIT};
use super::narrows::Narrow;
use super::primal_dual::{PrimalDual, Term};
use crate::maze::graph::block::{Block, bits};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::{Network, Node, Role};
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// The passes of the first tuning. Each further one has twice as many.
const FIRST_PASSES: u32 = 50;
/// All further tuning is assumed to gain at most this many times what the last tuning changed.
const HOPE: i64 = 8;
/// A gate that takes less than this off the bound is not worth checking.
const LEAST_GAIN: i64 = UNIT / 1024;
/// The memory for each cell: the search for cuts, the solver, and two sets of shares.
const CELL_BYTES: u64 = 450;

#[derive(Clone)]
pub struct Gate {
    /// A half of each link.
    pub halves: Vec<u32>,
    pub shares: Vec<i64>,
    is_odd: bool,
    /// If the gate must be crossed, this is the most steps that a route which does not cross it can
    /// have. The bound is never put below that.
    pub left_out: Option<u32>,
}

/// The gates of a block that has no free end, while their shares are tuned.
pub struct Gates {
    all: Vec<Gate>,
    /// It has a subproblem for each node, and then one for each gate.
    solver: PrimalDual,
    /// How many passes the next tuning takes.
    pub passes: u32,
    /// The sum of the best choices before the last tuning, and after it.
    worths: [i64; 2],
}

impl Gates {
    pub fn bytes(block: &Block) -> u64 {
        CELL_BYTES * block.size() as u64
    }

    /// Starts from `multipliers` and from `route`, whose crossings also show which cuts separate
    /// the ends. Routes of fewer than `least_wanted` steps may be ignored.
    pub fn new(
        whole: &Contraction,
        narrows: Vec<Narrow>,
        multipliers: &Multipliers,
        route: &Route,
        least_wanted: u32,
    ) -> Self {
        let gate = |Narrow { halves, cells: [near, far] }| {
            let crossings = halves.iter().filter(|&&half| whole.is_taken(half, route)).count();
            let is_odd = crossings % 2 == 1;
            let on_one_side = if whole.block.ends.is_some() { near - 1 } else { near.max(far) };
            let left_out = (!is_odd && on_one_side < least_wanted).then_some(on_one_side);
            Gate { halves, shares: Vec::new(), is_odd, left_out }
        };
        let all: Vec<Gate> = narrows.into_iter().map(gate).collect();
        let term = |half: u32, share: i64| Term {
            link: half / 2,
            share: share as f32 / UNIT as f32,
            is_taken: whole.is_taken(half, route),
        };
        let mut solver = PrimalDual::default();
        for node in &whole.network.nodes {
            let terms = node.halves().iter().map(|&half| term(half, multipliers.share(half)));
            solver.add(terms, |links| allows(node, links));
        }
        for gate in &all {
            solver.add(gate.halves.iter().map(|&half| term(half, 0)), |links| gate.allows(links));
        }
        Self { all, solver, passes: FIRST_PASSES, worths: [multipliers.bound(&whole.network); 2] }
    }

    /// Tunes the shares further, and rounds them to whole numbers that add up exactly. Returns
    /// the upper bound that they give.
    pub fn tune(&mut self, network: &Network, limits: &Limits) -> Result<(u32, Shares), Limit> {
        self.solver.run(network.lengths.len(), self.passes, limits)?;
        self.passes = self.passes.saturating_mul(2);
        let mut tuned = self.solver.shares().iter().map(|share| (share * UNIT as f32) as i64);
        // A link's second node has whatever the others leave.
        let mut shares: Vec<i64> =
            network.lengths.iter().flat_map(|&length| [0, i64::from(length) * UNIT]).collect();
        let halves = network.nodes.iter().flat_map(Node::halves);
        for (&half, share) in halves.zip(&mut tuned).filter(|(half, _)| *half % 2 == 0) {
            shares[half as usize] = share;
            shares[half as usize + 1] -= share;
        }
        let with_shares = |gate: &Gate| Gate {
            shares: tuned.by_ref().take(gate.halves.len()).collect(),
            ..gate.clone()
        };
        let gates: Vec<Gate> =
            self.all.iter().map(with_shares).filter(|gate| gate.gain() >= LEAST_GAIN).collect();
        for (&half, share) in gates.iter().flat_map(|gate| gate.halves.iter().zip(&gate.shares)) {
            shares[half as usize | 1] -= share;
        }
        let multipliers = Multipliers::of_shares(shares);
        let worth = multipliers.bound(network) + gates.iter().map(Gate::best).sum::<i64>();
        self.worths = [self.worths[1], worth];
        let left_out = gates.iter().filter_map(|gate| gate.left_out);
        let bound = left_out.fold((worth.max(0) / UNIT) as u32, u32::max);
        Ok((bound, Shares { gates, ..Shares::of(multipliers) }))
    }

    /// Whether more tuning is likely to rule out `steps`.
    pub fn may_pass_below(&self, steps: u32) -> bool {
        let [before, after] = self.worths;
        after - HOPE * (before - after).abs() < i64::from(steps) * UNIT
    }
}

impl Gate {
    fn allows(&self, links: u32) -> bool {
        links % 2 == u32::from(self.is_odd) && (links > 0 || self.left_out.is_none())
    }

    fn best(&self) -> i64 {
        let choices = (0..1_u8 << self.shares.len()).filter(|it| self.allows(it.count_ones()));
        let worths = choices.map(|choice| bits(choice).map(|link| self.shares[link]).sum());
        worths.max().expect("a cut has two links")
    }

    /// The most that the bound would rise by if the shares went back to the nodes.
    fn gain(&self) -> i64 {
        self.shares.iter().map(|&share| share.max(0)).sum::<i64>() - self.best()
    }
}

fn allows(node: &Node, links: u32) -> bool {
    match node.role {
        Role::End => links == 1,
        _ => links == 2 || links == 0 && !node.is_required,
    }
}
