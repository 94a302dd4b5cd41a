//! Bounds the length of a route from above, by Lagrangian relaxation. The shares are its
//! multipliers.
//!
//! Each link's length is shared between its two nodes, in any way at all. A route's length is then
//! the sum, over the nodes, of their shares of the links that it takes. So it is the sum of what
//! each node's best choice is worth, less what the route's own choices *lose* against those.
//!
//! [Gates](super::gates) may take shares too, and are counted like nodes.
//!
//! A region is a set of nodes in which every route must lose so much. Any two are disjoint or
//! nested, so their losses add up.
//!
//! Numbers are read in 64 bits and added in 128, so no file is long enough to overflow them.

use rustc_hash::FxHashMap;

use super::errors::{Checked, Rule};
use super::format::{Bound, Cell, Region, UNIT};
use super::gates::Gates;
use super::network::Network;
use super::sweep::{self, Spent};
use crate::{Limit, Limits};

pub struct Relaxation<'a> {
    network: &'a Network,
    shares: &'a [i64],
    gates: Gates,
}

impl<'a> Relaxation<'a> {
    pub fn new(network: &'a Network, shares: &'a [i64], step: &str) -> Checked<Self> {
        Rule::Shares.require(shares.len() == network.links.len(), step)?;
        Ok(Self { network, shares, gates: Gates::default() })
    }

    fn worth(&self, node: Cell, choice: &[usize]) -> i128 {
        let share = |&link: &usize| match i128::from(self.shares[link]) {
            first if self.network.links[link][0] == node => first,
            first => units(self.network.steps(link)) - first - self.gates.tolls_on(link),
        };
        choice.iter().map(share).sum()
    }

    /// If a node has no choice there is no route, and any number is true.
    fn best(&self, node: Cell) -> i128 {
        self.network.choices(node).iter().map(|it| self.worth(node, it)).max().unwrap_or(0)
    }

    pub fn loss(&self, node: Cell, choice: &[usize]) -> i128 {
        self.best(node) - self.worth(node, choice)
    }

    /// The length, in units, of a route that loses nothing.
    pub fn total(&self, limits: &Limits) -> Result<i128, Limit> {
        self.network.nodes.keys().map(|&node| limits.poll().map(|()| self.best(node))).sum()
    }
}

pub fn units(steps: usize) -> i128 {
    steps as i128 * i128::from(UNIT)
}

/// No route has more steps than this.
pub fn most_steps(network: &Network, bound: &Bound, step: &str, limits: &Limits) -> Checked<i128> {
    let gates = Gates::check(network, &bound.gates, step, limits)?;
    let relaxation = Relaxation { gates, ..Relaxation::new(network, &bound.shares, step)? };
    let mut regions_at: FxHashMap<Cell, Vec<usize>> = FxHashMap::default();
    for (number, Region { extra, order }) in bound.regions.iter().enumerate() {
        let step = format!("{step}.regions[{number}]");
        // For each earlier region: the stage at which the sweep first meets it, and how many of its
        // nodes the sweep meets.
        let mut met: FxHashMap<usize, (usize, usize)> = FxHashMap::default();
        for (stage, &node) in order.iter().enumerate() {
            let regions = regions_at.entry(node).or_default();
            let is_new_node = network.nodes.contains_key(&node) && regions.last() != Some(&number);
            Rule::Order.require(is_new_node, &step)?;
            regions.iter().for_each(|&inner| met.entry(inner).or_insert((stage, 0)).1 += 1);
            regions.push(number);
            limits.poll()?;
        }
        // The sweep looks for a partial route that loses less than the extras claim. The extras of
        // regions that it has not entered yet will be lost later, so they are not part of the loss
        // allowed so far.
        let mut allowed = vec![0; order.len()];
        for (inner, (stage, count)) in met {
            Rule::Overlap.require(count == bound.regions[inner].order.len(), &step)?;
            allowed[stage] += i128::from(bound.regions[inner].extra);
        }
        let mut loss = i128::from(*extra) - 1;
        let most = allowed.into_iter().map(|extras| {
            loss += extras;
            Spent { loss, ..Spent::default() }
        });
        let spend = |node, choice: &[usize], _: &[usize]| Spent {
            loss: relaxation.loss(node, choice),
            ..Spent::default()
        };
        let found = sweep::lengths(network, order, spend, most, &step, limits)?;
        Rule::Loss.require(found.bits() == 0, &step)?;
    }
    let lost: i128 = bound.regions.iter().map(|region| i128::from(region.extra)).sum();
    let worth = relaxation.total(limits)? + relaxation.gates.total - lost;
    Ok(worth.div_euclid(units(1)).max(relaxation.gates.left_out as i128))
}
