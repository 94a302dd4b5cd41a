//! Checks gates. A gate is a cut of the network that takes a share of each of its links, which the
//! format calls a *toll*.
//!
//! A route changes sides whenever it takes a link of a cut. So it takes an odd number of them if
//! its ends are on different sides, and otherwise an even number.

use rustc_hash::{FxHashMap, FxHashSet};

use super::errors::{Checked, Rule};
use super::format::{Cell, Gate};
use super::network::Network;
use crate::Limits;

#[derive(Default)]
pub struct Gates {
    tolls: FxHashMap<usize, i128>,
    /// An upper bound on the tolls of a route that crosses every gate that is marked `crossed`.
    pub total: i128,
    /// An upper bound on the steps of a route that misses one of those gates.
    pub left_out: usize,
}

impl Gates {
    pub fn check(network: &Network, gates: &[Gate], step: &str, limits: &Limits) -> Checked<Self> {
        let mut all = Self::default();
        for (number, gate) in gates.iter().enumerate() {
            let step = &format!("{step}.gates[{number}]");
            let links: FxHashSet<usize> = gate.tolls.iter().map(|&(link, _)| link).collect();
            let are_links = links.iter().all(|&link| link < network.links.len());
            Rule::Cut.require(are_links && links.len() == gate.tolls.len(), step)?;
            let is_beyond = sides(network, &links, step, limits)?;
            // The largest sum of an odd number of the tolls, and of an even number other than zero.
            let (mut odd, mut even) = (None, None);
            for &(link, toll) in &gate.tolls {
                *all.tolls.entry(link).or_default() += i128::from(toll);
                let add = |sum: Option<i128>| sum.map(|sum| sum + i128::from(toll));
                (odd, even) = (odd.max(add(even.max(Some(0)))), even.max(add(odd)));
            }
            let none = (!gate.crossed).then_some(0);
            let best = if is_beyond[&network.ends[1]] { odd } else { even.max(none) };
            all.total += best.unwrap_or(0);
            if gate.crossed {
                all.left_out = all.left_out.max(cells_before(network, &is_beyond) - 1);
            }
        }
        Ok(all)
    }

    pub fn tolls_on(&self, link: usize) -> i128 {
        self.tolls.get(&link).copied().unwrap_or(0)
    }
}

/// For each node, whether `cut` parts it from the entry. The network is connected.
fn sides(
    network: &Network,
    cut: &FxHashSet<usize>,
    step: &str,
    limits: &Limits,
) -> Checked<FxHashMap<Cell, bool>> {
    let (mut is_beyond, mut pending) = (FxHashMap::default(), vec![(network.ends[0], false)]);
    while let Some((node, side)) = pending.pop() {
        limits.poll_now_and_then(is_beyond.len())?;
        match is_beyond.insert(node, side) {
            Some(before) => Rule::Cut.require(before == side, step)?,
            None => pending.extend(
                network.nodes[&node]
                    .iter()
                    .map(|&link| (network.leaving(node, link).1, side != cut.contains(&link))),
            ),
        }
    }
    Ok(is_beyond)
}

/// The nodes on the entry's side, and the cells inside the links between them.
fn cells_before(network: &Network, is_beyond: &FxHashMap<Cell, bool>) -> usize {
    let is_before =
        |cells: &&Vec<Cell>| !is_beyond[&cells[0]] && !is_beyond[&cells[cells.len() - 1]];
    let inner: usize = network.links.iter().filter(is_before).map(|cells| cells.len() - 2).sum();
    inner + is_beyond.values().filter(|&&is_beyond| !is_beyond).count()
}
