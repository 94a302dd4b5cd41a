//! An upper bound that a sweep can prune with, from sharing each link's length between its nodes.
//!
//! A route takes two links or none at a node, and one at an end. Its length is the sum, over the
//! nodes, of their shares of the links taken. So however the lengths are shared out, no route is
//! longer than the sum of each node's best choice, and a route falls short of that sum by exactly
//! what its choices *lose* against the best ones.
//!
//! The shares are whole numbers, so the bound is exact. They are tuned by moving share towards
//! the node that wants a link less, which is smoothed coordinate descent on the dual of the
//! linear relaxation; poor tuning only loosens the bound.

use super::flow::Flow;
use crate::maze::block::bits;
use crate::maze::route::Route;
use crate::maze::sweep::contraction::Contraction;
use crate::maze::sweep::frontier::Role;
use crate::maze::sweep::network::{Network, Node};
use crate::{Limit, Limits};

/// The price of one step.
pub const UNIT: i64 = 1 << 12;
/// Worse than any real choice, with room left to add.
const IMPOSSIBLE: i64 = i64::MIN / 8;

pub struct Prices {
    /// For each half, its node's share of the link.
    shares: Vec<i64>,
}

impl Prices {
    /// Quickly tuned shares. `bonus` makes each link worth a little more, to break ties.
    pub fn tuned(
        network: &Network,
        bonus: impl FnMut(u32) -> i64,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        Self::even(network, bonus).tune(
            network,
            &[UNIT, UNIT / 2, UNIT / 4, UNIT / 8, UNIT / 16],
            3,
            limits,
        )
    }

    /// Closely tuned shares. They set out from the flow's minimum cut, which already holds what
    /// tuning is slowest to find: which colour is scarce where.
    pub fn from_flow(whole: &Contraction, flow: &Flow, limits: &Limits) -> Result<Self, Limit> {
        let lean = |half| {
            let scarce = |cell: u32| i64::from(flow.is_scarce[cell as usize]);
            let (cell, side) = whole.exit(half);
            scarce(cell) - scarce(whole.block.across(cell, side))
        };
        let mut prices = Self::even(&whole.network, |_| 0);
        for half in (0..prices.shares.len() as u32).step_by(2) {
            prices.pass_on(half, (lean(half + 1) - lean(half)) * UNIT / 4);
        }
        prices.tune(&whole.network, &[UNIT / 64, UNIT / 128, UNIT / 256, UNIT / 512], 30, limits)
    }

    /// The shares of the halves that a region copies. Its ports have none.
    pub fn of_region(&self, copies: &[Option<u32>]) -> Self {
        let share = |copy: &Option<u32>| copy.map_or(0, |half| self.shares[half as usize]);
        Self { shares: copies.iter().map(share).collect() }
    }

    fn even(network: &Network, mut bonus: impl FnMut(u32) -> i64) -> Self {
        let halve = |(link, &length)| {
            let half = i64::from(length) * UNIT / 2;
            [half, half + bonus(link)]
        };
        Self { shares: (0..).zip(&network.lengths).flat_map(halve).collect() }
    }

    /// Moves `amount` from the share of `half` to that of the link's other half.
    fn pass_on(&mut self, half: u32, amount: i64) {
        self.shares[half as usize] -= amount;
        self.shares[half as usize ^ 1] += amount;
    }

    /// Makes `passes` passes over the links at each of `blurs`.
    fn tune(
        mut self,
        network: &Network,
        blurs: &[i64],
        passes: usize,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        for &blur in blurs.iter().flat_map(|blur| std::iter::repeat_n(blur, passes)) {
            limits.poll()?;
            for half in (0..self.shares.len() as u32).step_by(2) {
                let keener =
                    self.appetite(network, half, blur) - self.appetite(network, half + 1, blur);
                // Half would even them out. Going further carries a change across the board sooner.
                self.pass_on(half, keener * 3 / 4);
            }
        }
        Ok(self)
    }

    /// How much better off the node of `half` is with its link than without.
    fn appetite(&self, network: &Network, half: u32, blur: i64) -> i64 {
        let node = network.node(network.node_at(half));
        // The best that one of the node's other links is worth, and two of them.
        let (mut one, mut two) = (IMPOSSIBLE, IMPOSSIBLE);
        for &other in node.halves().iter().filter(|&&other| other != half) {
            let share = self.shares[other as usize];
            two = soft_max(two, one + share, blur);
            one = soft_max(one, share, blur);
        }
        // With no other link there is no choice: an end takes this one, and any other node cannot.
        match (node.role == Role::End, node.halves().len() == 1) {
            (true, true) => 4 * UNIT,
            (false, true) => -4 * UNIT,
            (true, false) => self.shares[half as usize] - one,
            (false, false) => self.shares[half as usize] + one - soft_max(0, two, blur),
        }
    }

    /// The shares of those of `halves` whose bits are in `taken`.
    pub fn worth(&self, halves: &[u32], taken: u8) -> i64 {
        bits(taken).map(|link| self.shares[halves[link] as usize]).sum()
    }

    /// The worth of the best choice at `node`.
    pub fn best(&self, node: &Node) -> i64 {
        let shares = node.halves().iter().map(|&half| self.shares[half as usize]);
        let (one, two) = shares.fold((IMPOSSIBLE, IMPOSSIBLE), |(one, two), share| {
            (one.max(share), two.max(one + share))
        });
        match node.role {
            Role::Through => two.max(0),
            Role::End => one,
            Role::Port => one.max(0),
        }
    }

    /// What `route` loses at `node`.
    pub fn loss(&self, contraction: &Contraction, node: u32, route: &Route) -> i64 {
        let node = contraction.network.node(node);
        let is_taken = |&&half: &&u32| {
            let (cell, side) = contraction.exit(half);
            route.edges.has(cell, side)
        };
        let taken = node.halves().iter().filter(is_taken);
        self.best(node) - taken.map(|&half| self.shares[half as usize]).sum::<i64>()
    }

    /// No route is worth more than this.
    pub fn bound(&self, network: &Network) -> i64 {
        network.nodes.iter().map(|node| self.best(node)).sum()
    }
}

/// The larger of `a` and `b`, plus a little when they are within `blur` of each other, a power of
/// two. Without that, descent stalls at the first tie.
#[inline]
fn soft_max(a: i64, b: i64, blur: i64) -> i64 {
    let overlap = (blur - (a - b).abs()).max(0);
    a.max(b) + ((overlap * overlap) >> (blur.trailing_zeros() + 2))
}
