//! Groups a network's nodes into nested clusters that few links leave.
//!
//! Neighbouring clusters are merged, those with the smallest joint boundary first, until one is
//! left. Only the merges that make a cluster markedly larger than its parts are kept.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use crate::maze::graph::network::Network;
use crate::{Limit, Limits};

/// A smaller cluster seldom lowers the bound.
const FEWEST_NODES: usize = 24;
/// A cluster is kept if it is larger than its largest part by that part's size divided by this.
const LEAST_GROWTH: usize = 4;

pub struct Cluster {
    /// Its members, as a range of [`Clusters::nodes`].
    pub span: Range<usize>,
    /// The largest clusters inside it. They need not cover it.
    pub parts: Vec<usize>,
}

pub struct Clusters {
    /// The nodes, so arranged that each cluster's stand together.
    pub nodes: Vec<u32>,
    /// Each node's place among those.
    pub places: Vec<usize>,
    /// Parts come before their wholes, so the last is the whole network.
    pub all: Vec<Cluster>,
}

/// A node, or the merge of two earlier groups.
struct Group {
    size: usize,
    halves: Option<[usize; 2]>,
    /// For each link that leaves it, the group at the far end. Empty once it is merged.
    beyond: Vec<usize>,
}

impl Clusters {
    /// `network` must be connected.
    pub fn new(network: &Network, limits: &Limits) -> Result<Self, Limit> {
        let groups = merge_all(network, limits)?;
        let mut starts = vec![0; groups.len()];
        for (number, group) in groups.iter().enumerate().rev() {
            if let Some([a, b]) = group.halves {
                (starts[a], starts[b]) = (starts[number], starts[number] + groups[a].size);
            }
        }
        let mut all: Vec<Cluster> = Vec::new();
        let mut inside: Vec<Vec<usize>> = vec![Vec::new(); groups.len()];
        for (number, group) in groups.iter().enumerate() {
            let Some(halves) = group.halves else { continue };
            let mut parts = halves.map(|half| std::mem::take(&mut inside[half])).concat();
            let largest = parts.iter().map(|&part| all[part].span.len()).max().unwrap_or(0);
            if group.size >= FEWEST_NODES.max(largest + largest / LEAST_GROWTH)
                || number + 1 == groups.len()
            {
                let parts = std::mem::replace(&mut parts, vec![all.len()]);
                all.push(Cluster { span: starts[number]..starts[number] + group.size, parts });
            }
            inside[number] = parts;
        }
        starts.truncate(network.nodes.len());
        let mut nodes: Vec<u32> = network.numbers().collect();
        nodes.sort_unstable_by_key(|&node| starts[node as usize]);
        Ok(Self { nodes, places: starts, all })
    }
}

fn merge_all(network: &Network, limits: &Limits) -> Result<Vec<Group>, Limit> {
    let alone = |number| {
        let halves = network.node(number).halves().iter();
        let beyond = halves.map(|half| network.node_at(half ^ 1) as usize).collect();
        Group { size: 1, halves: None, beyond }
    };
    let mut groups: Vec<Group> = network.numbers().map(alone).collect();
    let mut offers = BinaryHeap::new();
    for number in 0..groups.len() {
        limits.poll_now_and_then(number)?;
        offers.extend(merges_of(&groups, number));
    }
    while let Some(Reverse((_, size, pair))) = offers.pop() {
        if pair.iter().any(|&half| groups[half].beyond.is_empty()) {
            continue;
        }
        let merged = groups.len();
        limits.poll_now_and_then(merged)?;
        let mut beyond = pair.map(|half| std::mem::take(&mut groups[half].beyond)).concat();
        beyond.retain(|other| !pair.contains(other));
        beyond.sort_unstable();
        for same in beyond.chunk_by(|a, b| a == b) {
            groups[same[0]]
                .beyond
                .iter_mut()
                .filter(|g| pair.contains(g))
                .for_each(|g| *g = merged);
        }
        groups.push(Group { size, halves: Some(pair), beyond });
        offers.extend(merges_of(&groups, merged));
    }
    Ok(groups)
}

/// The merges of a group with its earlier neighbours, as their boundary, size and two halves.
fn merges_of(
    groups: &[Group],
    number: usize,
) -> impl Iterator<Item = Reverse<(usize, usize, [usize; 2])>> {
    let group = &groups[number];
    let earlier = group.beyond.chunk_by(|a, b| a == b).filter(move |same| same[0] < number);
    earlier.map(move |same| {
        let other = &groups[same[0]];
        let boundary = group.beyond.len() + other.beyond.len() - 2 * same.len();
        Reverse((boundary, group.size + other.size, [same[0], number]))
    })
}
