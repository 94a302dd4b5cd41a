//! Takes the trees of dead ends off a network, so that a sweep's order is sought for the rest alone.
//!
//! Each tree is then swept right after the node that it hangs from, with its largest branch last. A
//! branch that is entered before another has at most half of their nodes, so few links wait at once.

use std::cmp::Reverse;

use crate::maze::graph::network::{Network, Role};

pub struct DeadEnds {
    /// The network without the trees, and the number that each of its nodes had before.
    pub core: Network,
    numbers: Vec<u32>,
    /// For each node, the branches that hang from it, the largest first.
    branches: Vec<Vec<u32>>,
}

impl DeadEnds {
    /// `None` if it has none. Only a network with a free end keeps its dead ends.
    pub fn of(network: &Network) -> Option<Self> {
        let is_tip =
            |node: u32, links: usize| links == 1 && network.node(node).role == Role::Through;
        let mut links: Vec<usize> = network.nodes.iter().map(|node| node.halves().len()).collect();
        let mut tips: Vec<u32> =
            network.numbers().filter(|&it| is_tip(it, links[it as usize])).collect();
        if tips.is_empty() || network.free_ends() == 0 {
            return None;
        }
        let (mut sizes, mut branches) = (vec![1; links.len()], vec![Vec::new(); links.len()]);
        let mut is_taken = vec![false; links.len()];
        while let Some(tip) = tips.pop() {
            let mut around =
                network.node(tip).halves().iter().map(|half| network.node_at(half ^ 1));
            let Some(stem) = around.find(|&node| !is_taken[node as usize]) else { continue };
            is_taken[tip as usize] = true;
            sizes[stem as usize] += sizes[tip as usize];
            branches[stem as usize].push(tip);
            links[stem as usize] -= 1;
            tips.extend(is_tip(stem, links[stem as usize]).then_some(stem));
        }
        branches
            .iter_mut()
            .for_each(|it| it.sort_by_key(|&branch| Reverse(sizes[branch as usize])));
        let numbers: Vec<u32> =
            network.numbers().filter(|&node| !is_taken[node as usize]).collect();
        let mut core = Network::new(network.owed);
        numbers.iter().for_each(|&node| _ = core.add_node(*network.node(node)));
        for (link, &length) in (0..).zip(&network.lengths) {
            let places =
                [2 * link, 2 * link + 1].map(|it| numbers.binary_search(&network.node_at(it)));
            if let [Ok(from), Ok(to)] = places {
                core.add_link([from, to], length);
            }
        }
        Some(Self { core, numbers, branches })
    }

    /// An order of the whole network, from one of its core.
    pub fn put_back(&self, core: &[u32]) -> Vec<u32> {
        let mut pending: Vec<u32> =
            core.iter().rev().map(|&it| self.numbers[it as usize]).collect();
        let next = || pending.pop().inspect(|&node| pending.extend(&self.branches[node as usize]));
        std::iter::from_fn(next).collect()
    }
}
