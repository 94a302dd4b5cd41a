//! An upper bound by Lagrangian relaxation, which a sweep can also prune with.
//!
//! Each link's length is split into two *shares*, one for each of its nodes. A route takes two
//! links or none at a node, and one at an end, so its length is the sum over the nodes of their
//! shares of the links that it takes. Now let each node make its best choice alone, whether or not
//! its neighbours agree. However the lengths are split, no route is longer than the sum of those
//! best choices. The shares are the Lagrange multipliers of the constraints "both nodes agree on
//! this link". The *loss* of a choice is how far it falls short of the node's best one, and a
//! route's length is exactly the bound less its losses.
//!
//! A free end is relaxed in the same way. Any number of nodes may choose to be one, each for a
//! penalty, and that penalty is added back once for each free end that a route really has.
//!
//! The shares are whole numbers, so there is no rounding. They are tuned by smoothed coordinate
//! descent on the dual of the linear relaxation, which moves share towards the node that gains less
//! from the link. Poor tuning only loosens the bound. `docs/maze-methods.md` works an example.

use std::ops::RangeInclusive;

use super::flow::Flow;
use crate::maze::graph::block::bits;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::Role;
use crate::maze::graph::network::{Network, Node};
use crate::maze::sweep::plan::SweepPlan;
use crate::{Limit, Limits};

/// What one step is worth, in the whole numbers that shares are given in.
pub const UNIT: i64 = 1 << 16;
/// Worse than any real choice, with room left to add.
const IMPOSSIBLE: i64 = i64::MIN / 16;
/// The worth of a node that has no legal choice. Then there is no route, so any number gives a true
/// bound, and this one cannot overflow a sum.
const HOPELESS: i64 = -(1 << 36);
/// The gain from a link that its node must take, and the loss from one that it cannot.
const NO_CHOICE: i64 = 4 * UNIT;

/// The stages of tuning. Each has its smoothing, and its number of passes over the links.
const QUICK: &[(i64, usize)] =
    &[(UNIT, 3), (UNIT / 2, 3), (UNIT / 4, 3), (UNIT / 8, 3), (UNIT / 16, 3)];
const CLOSE: &[(i64, usize)] =
    &[(UNIT / 64, 8), (UNIT / 256, 16), (UNIT / 1024, 16), (UNIT / 4096, 16)];

#[derive(Clone)]
pub struct Multipliers {
    /// For each half, its node's share of the link.
    shares: Vec<i64>,
    end_penalty: i64,
}

impl Multipliers {
    /// Quickly tuned shares. `bonus` makes each link worth a little more, to break ties.
    pub fn tuned(
        network: &Network,
        bonus: impl FnMut(u32) -> i64,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        Self::even(network, bonus).tune(network, QUICK, limits)
    }

    /// Closely tuned shares. They start from the flow's minimum cut, since that shows which colour
    /// is scarce in each part of the block, and coordinate descent is slow to find that out.
    pub fn from_flow(whole: &Contraction, flow: &Flow, limits: &Limits) -> Result<Self, Limit> {
        let mut multipliers = Self::even(&whole.network, |_| 0);
        for half in (0..multipliers.shares.len() as u32).step_by(2) {
            multipliers.pass_on(
                half,
                (scarcity(whole, flow, half + 1) - scarcity(whole, flow, half)) * UNIT / 4,
            );
        }
        multipliers.tune(&whole.network, CLOSE, limits)
    }

    /// Shares whose bound is no higher than the flow's. Each step is credited to its scarce cell,
    /// if it has just one, and the steps inside a link are credited to its first node.
    pub fn of_cut(whole: &Contraction, flow: &Flow) -> Self {
        let share = |(link, &length): (u32, &u32)| {
            let second = (1 + scarcity(whole, flow, 2 * link + 1)) * UNIT / 2;
            [i64::from(length) * UNIT - second, second]
        };
        Self::of_shares((0..).zip(&whole.network.lengths).flat_map(share).collect())
    }

    /// Takes one share for each half. If a link's two shares do not add up to its length, the
    /// caller must account for the rest, as gates do.
    pub fn of_shares(shares: Vec<i64>) -> Self {
        Self { shares, end_penalty: UNIT }
    }

    pub fn add_share(&mut self, half: u32, amount: i64) {
        self.shares[half as usize] += amount;
    }

    pub fn share(&self, half: u32) -> i64 {
        self.shares[half as usize]
    }

    /// For each link, the share of its first node.
    pub fn first_shares(&self) -> Vec<i64> {
        self.shares.iter().copied().step_by(2).collect()
    }

    /// The shares of the halves that a region copies. Its ports have none.
    pub fn of_region(&self, copies: &[Option<u32>]) -> Self {
        let share = |copy: &Option<u32>| copy.map_or(0, |half| self.shares[half as usize]);
        Self { shares: copies.iter().map(share).collect(), end_penalty: self.end_penalty }
    }

    fn even(network: &Network, mut bonus: impl FnMut(u32) -> i64) -> Self {
        let halve = |(link, &length)| {
            let half = i64::from(length) * UNIT / 2;
            [half, half + bonus(link)]
        };
        Self::of_shares((0..).zip(&network.lengths).flat_map(halve).collect())
    }

    /// Moves `amount` from the share of `half` to that of the link's other half.
    fn pass_on(&mut self, half: u32, amount: i64) {
        self.shares[half as usize] -= amount;
        self.shares[half as usize ^ 1] += amount;
    }

    fn tune(
        mut self,
        network: &Network,
        stages: &[(i64, usize)],
        limits: &Limits,
    ) -> Result<Self, Limit> {
        for smoothing in
            stages.iter().flat_map(|&(smoothing, passes)| std::iter::repeat_n(smoothing, passes))
        {
            for half in (0..self.shares.len() as u32).step_by(2) {
                limits.poll_now_and_then(half as usize)?;
                let imbalance =
                    self.gain(network, half, smoothing) - self.gain(network, half + 1, smoothing);
                // Moving half the difference would balance the two nodes. Over-relaxation spreads a
                // change across the board in fewer passes.
                self.pass_on(half, imbalance * 3 / 4);
            }
            self.tune_end_penalty(network);
        }
        Ok(self)
    }

    /// How much better off the node of `half` is with its link than without.
    #[inline]
    fn gain(&self, network: &Network, half: u32, smoothing: i64) -> i64 {
        let node = network.node(network.node_at(half));
        let mut others = node.halves().iter().filter(|&&other| other != half);
        // The best that one of the node's other links is worth, and two of them.
        let (mut one, mut two) = (IMPOSSIBLE, IMPOSSIBLE);
        if let Some(&other) = others.next() {
            one = self.shares[other as usize];
        }
        for share in others.map(|&other| self.shares[other as usize]) {
            two =
                if two == IMPOSSIBLE { one + share } else { soft_max(two, one + share, smoothing) };
            one = soft_max(one, share, smoothing);
        }
        let (with, without) = match self.terms(node) {
            [0, IMPOSSIBLE, 0] => (one, soft_max(0, two, smoothing)),
            [skipping, ending, passing] => (
                soft_max(ending, passing + one, smoothing),
                soft_max(skipping, soft_max(ending + one, passing + two, smoothing), smoothing),
            ),
        };
        match (with < IMPOSSIBLE / 2, without < IMPOSSIBLE / 2) {
            (true, _) => -NO_CHOICE,
            (_, true) => NO_CHOICE,
            _ => self.shares[half as usize] + with - without,
        }
    }

    /// What taking no link, one or two at `node` is worth, besides their shares.
    #[inline]
    fn terms(&self, node: &Node) -> [i64; 3] {
        let skipping = if node.is_required { IMPOSSIBLE } else { 0 };
        match node.role {
            Role::Through if node.free_ends != 0 => [skipping, -self.end_penalty, 0],
            Role::Through => [skipping, IMPOSSIBLE, 0],
            Role::End => [IMPOSSIBLE, 0, IMPOSSIBLE],
            Role::Port => [0, 0, IMPOSSIBLE],
        }
    }

    /// The shares of the best link at `node`, and of the best two.
    fn best_shares(&self, node: &Node) -> [i64; 2] {
        let shares = node.halves().iter().map(|&half| self.shares[half as usize]);
        shares.fold([IMPOSSIBLE; 2], |[one, two], share| [one.max(share), two.max(one + share)])
    }

    /// Sets the penalty so that as many nodes would choose to be a free end as there are free ends.
    fn tune_end_penalty(&mut self, network: &Network) {
        let Some(last) = usize::from(network.free_ends()).checked_sub(1) else { return };
        let gain = |node: &Node| {
            let ([skipping, _, passing], [one, two]) = (self.terms(node), self.best_shares(node));
            one - skipping.max(passing + two)
        };
        let gains = network.nodes.iter().filter(|node| node.free_ends != 0).map(gain);
        let mut gains: Vec<i64> = gains.filter(|gain| gain.abs() < -IMPOSSIBLE / 2).collect();
        if last < gains.len() {
            self.end_penalty = *gains.select_nth_unstable_by(last, |a, b| b.cmp(a)).1;
        }
    }

    /// The worth of taking, at `node`, the links of these halves.
    fn worth(&self, node: &Node, taken: impl Iterator<Item = u32>) -> i64 {
        let add = |(links, sum), half| (links + 1, sum + self.shares[half as usize]);
        let (links, shares) = taken.fold((0, 0), add);
        shares - if links == 1 && node.free_ends != 0 { self.end_penalty } else { 0 }
    }

    /// No choice at `node` is worth more.
    fn best(&self, node: &Node) -> i64 {
        let ([skipping, ending, passing], [one, two]) = (self.terms(node), self.best_shares(node));
        skipping.max(ending + one).max(passing + two).max(HOPELESS)
    }

    /// What a route loses at `node`, if it takes the halves that `is_taken` names.
    pub fn loss(&self, node: &Node, is_taken: impl Fn(u32) -> bool) -> i64 {
        let taken = node.halves().iter().copied().filter(|&half| is_taken(half));
        self.best(node) - self.worth(node, taken)
    }

    /// No route is worth more than this.
    pub fn bound(&self, network: &Network) -> i64 {
        let refund = i64::from(network.free_ends()) * self.end_penalty;
        refund + network.nodes.iter().map(|node| self.best(node)).sum::<i64>()
    }

    /// A plan for a sweep in which each choice has its loss, for [`SweepPlan::most_loss`] to cap.
    pub fn plan(&self, network: &Network, order: &[u32]) -> SweepPlan {
        let mut plan = SweepPlan::new(network, order);
        for stage in &mut plan.stages {
            let node = network.node(stage.node);
            let best = self.best(node);
            for taken in 0..1 << stage.visit.degree {
                let worth = self.worth(node, bits(taken).map(|link| stage.halves[link]));
                stage.choices[usize::from(taken)].loss += best - worth;
            }
        }
        plan
    }

    /// A plan for a sweep that drops partial routes once they cannot reach one of `lengths`.
    pub fn plan_for(
        &self,
        lengths: &RangeInclusive<u32>,
        contraction: &Contraction,
        order: &[u32],
        limits: &Limits,
    ) -> Result<SweepPlan, Limit> {
        let network = &contraction.network;
        let most_loss = self.bound(network) - i64::from(*lengths.start()) * UNIT;
        let plan = self.plan(network, order).at_most(*lengths.end(), contraction, limits)?;
        Ok(SweepPlan { most_loss, ..plan })
    }
}

/// Compares the two cells of the first step from `half`: 1 if only the node's cell is scarce, -1 if
/// only the other is, and otherwise 0.
fn scarcity(whole: &Contraction, flow: &Flow, half: u32) -> i64 {
    let scarce = |cell: u32| i64::from(flow.is_scarce[cell as usize]);
    let (cell, side) = whole.exit(half);
    scarce(cell) - scarce(whole.block.across(cell, side))
}

/// A smooth maximum: the larger of `a` and `b`, plus a little when they are within `smoothing` of
/// each other, which is a power of two. Without it, coordinate descent stalls at the first tie.
#[inline]
fn soft_max(a: i64, b: i64, smoothing: i64) -> i64 {
    let overlap = (smoothing - (a - b).abs()).max(0);
    a.max(b) + ((overlap * overlap) >> (smoothing.trailing_zeros() + 2))
}
