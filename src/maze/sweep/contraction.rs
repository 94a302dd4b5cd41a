//! Makes a network of some of a block's edges, with one link for each run of cells without a fork.
//!
//! A route takes all of such a run or none of it, and never a dead end, so the network has the
//! same routes as the edges, on fewer nodes.

use super::frontier::Role;
use super::network::Network;
use crate::maze::block::{Block, bits, opposite};
use crate::maze::route::{Edges, Route};

pub struct Contraction<'a> {
    pub block: &'a Block,
    pub network: Network,
    edges: Edges,
    /// The cell of each half's node, and the side by which its link leaves that cell.
    exits: Vec<(u32, u8)>,
}

impl<'a> Contraction<'a> {
    /// `edges` must hold a route.
    pub fn new(block: &'a Block, mut edges: Edges) -> Self {
        drop_dead_ends(block, &mut edges);
        let is_node = |&cell: &u32| edges.degree(cell) > 2 || block.is_end(cell);
        let cells: Vec<u32> = block.cells().filter(is_node).collect();
        let (mut network, mut exits) = (Network::default(), Vec::new());
        for &cell in &cells {
            let at = block.position(cell);
            let role = if block.is_end(cell) { Role::End } else { Role::Through };
            network.add_node([at.row as u32, at.col as u32], role);
        }
        let mut untraced: Vec<u8> = cells.iter().map(|&cell| edges.sides(cell)).collect();
        for (from, &cell) in cells.iter().enumerate() {
            while let Some(side) = bits(untraced[from]).next() {
                let hops = edges.follow(block, cell, side);
                let (length, last) = hops.fold((0, (cell, side)), |(n, _), hop| (n + 1, hop));
                let (far_cell, far_side) = (block.across(last.0, last.1), opposite(last.1));
                let to = cells.partition_point(|&cell| cell < far_cell);
                untraced[from] &= !(1 << side);
                untraced[to] &= !(1 << far_side);
                // No route takes a link that returns to its own node.
                if from != to {
                    network.add_link([from, to], length);
                    exits.extend([(cell, side as u8), (far_cell, far_side as u8)]);
                }
            }
        }
        Self { block, network, edges, exits }
    }

    pub fn whole(block: &'a Block) -> Self {
        Self::new(block, Edges::among(block, |_| true))
    }

    /// The first hop along the link of `half`, away from its node.
    pub fn exit(&self, half: u32) -> (u32, usize) {
        let (cell, side) = self.exits[half as usize];
        (cell, side.into())
    }

    /// All the hops along the link of `half`, away from its node.
    pub fn hops(&self, half: u32) -> impl Iterator<Item = (u32, usize)> + '_ {
        let (cell, side) = self.exit(half);
        self.edges.follow(self.block, cell, side)
    }

    /// The route made of the links of these halves.
    pub fn route(&self, halves: &[u32]) -> Route {
        let mut route = Route { edges: Edges::none(self.block), length: 0 };
        for (cell, side) in halves.iter().flat_map(|&half| self.hops(half)) {
            route.edges.toggle(self.block, cell, side);
            route.length += 1;
        }
        route
    }
}

fn drop_dead_ends(block: &Block, edges: &mut Edges) {
    for mut cell in block.cells() {
        while edges.degree(cell) == 1 && !block.is_end(cell) {
            let side = edges.sides(cell).trailing_zeros() as usize;
            edges.toggle(block, cell, side);
            cell = block.across(cell, side);
        }
    }
}
