//! Makes a network of some of a block's edges, with one link for each run of cells without a fork.
//!
//! A route takes all of such a run or none of it, and never a dead end, so the network has the
//! same routes as the edges, on fewer nodes. Cells at which that may not hold are kept as nodes.

use super::block::{Block, End, NONE, bits, opposite};
use super::edges::Edges;
use super::network::{CLOSING, Network, Node, Role};
use super::route::Route;
use crate::{Limit, Limits};

/// The sides of a top left corner, and of a bottom right one. Every loop has one of each.
const CORNERS: [u8; 2] = [0b0110, 0b1001];

pub struct Contraction<'a> {
    pub block: &'a Block,
    pub network: Network,
    edges: Edges,
    /// The cell of each half's node, and the side by which its link leaves that cell.
    exits: Vec<(u32, u8)>,
}

impl<'a> Contraction<'a> {
    /// A network with exactly those routes of the block that keep to `edges`.
    pub fn new(block: &'a Block, mut edges: Edges, limits: &Limits) -> Result<Self, Limit> {
        drop_dead_ends(block, &mut edges);
        let owed = if block.ends.is_some() { free_ends(block, |_| true) } else { CLOSING };
        let (mut network, mut cells) = (Network::new(owed), Vec::new());
        let mut numbers = vec![NONE; block.size()];
        for cell in block.cells().filter(|&c| edges.degree(c) > 2 || is_kept(block, &edges, c)) {
            limits.poll_now_and_then(cells.len() + 1)?;
            let at = block.position(cell);
            let role = if block.is_fixed_end(cell) { Role::End } else { Role::Through };
            let mut node = Node::new([at.row as u32, at.col as u32], role);
            node.free_ends = free_ends(block, |end| block.suits(cell, end));
            node.is_required = block.is_required(cell);
            numbers[cell as usize] = network.add_node(node) as u32;
            cells.push(cell);
        }
        let mut exits = Vec::new();
        let mut untraced: Vec<u8> = cells.iter().map(|&cell| edges.sides(cell)).collect();
        for (from, &cell) in cells.iter().enumerate() {
            limits.poll_now_and_then(from + 1)?;
            while let Some(side) = bits(untraced[from]).next() {
                let mut hops = (1..).zip(edges.follow(block, cell, side));
                let is_node = |cell: u32| numbers[cell as usize] != NONE;
                let arrival = hops.find(|&(_, (cell, side))| is_node(block.across(cell, side)));
                let (length, last) = arrival.expect("a dead end is a node");
                let (far_cell, far_side) = (block.across(last.0, last.1), opposite(last.1));
                let to = numbers[far_cell as usize] as usize;
                untraced[from] &= !(1 << side);
                untraced[to] &= !(1 << far_side);
                // Only a loop could use a link from a node to itself, and a loop's corners are
                // nodes too, so it never does.
                if from != to {
                    network.add_link([from, to], length);
                    exits.extend([(cell, side as u8), (far_cell, far_side as u8)]);
                }
            }
        }
        Ok(Self { block, network, edges, exits })
    }

    pub fn whole(block: &'a Block, limits: &Limits) -> Result<Self, Limit> {
        Self::new(block, Edges::among(block, |_| true), limits)
    }

    /// The first hop along the link of `half`, away from its node.
    pub fn exit(&self, half: u32) -> (u32, usize) {
        let (cell, side) = self.exits[half as usize];
        (cell, side.into())
    }

    pub fn is_taken(&self, half: u32, route: &Route) -> bool {
        let (cell, side) = self.exit(half);
        route.edges.has(cell, side)
    }

    /// All the hops along the link of `half`, away from its node.
    pub fn hops(&self, half: u32) -> impl Iterator<Item = (u32, usize)> + '_ {
        let ((cell, side), length) = (self.exit(half), self.network.lengths[half as usize / 2]);
        self.edges.follow(self.block, cell, side).take(length as usize)
    }

    /// The places of these nodes in the maze's reading order.
    pub fn places(&self, nodes: &[u32]) -> Vec<u32> {
        let place = |&node: &u32| {
            let [row, col] = self.network.node(node).position;
            row * self.block.board_cols + col
        };
        nodes.iter().map(place).collect()
    }

    /// The route made of the links of these halves.
    pub fn route(&self, halves: &[u32]) -> Route {
        Route::of_hops(self.block, halves.iter().flat_map(|&half| self.hops(half)))
    }
}

/// Whether a route may end at `cell`, must visit it, or is a loop that needs it as a node.
fn is_kept(block: &Block, edges: &Edges, cell: u32) -> bool {
    match block.ends {
        _ if block.is_required(cell) || block.is_fixed_end(cell) => true,
        Some(ends) => edges.touches(cell) && ends.iter().any(|&end| block.suits(cell, end)),
        None => CORNERS.contains(&edges.sides(cell)),
    }
}

/// A bit for each free end that `is_meant` names.
fn free_ends(block: &Block, is_meant: impl Fn(End) -> bool) -> u8 {
    let ends = (0..).zip(block.ends.into_iter().flatten());
    let free = ends.filter(|&(_, end)| matches!(end, End::Free(_)) && is_meant(end));
    free.map(|(bit, _)| 1 << bit).sum()
}

fn drop_dead_ends(block: &Block, edges: &mut Edges) {
    for mut cell in block.cells() {
        while edges.degree(cell) == 1 && !is_kept(block, edges, cell) {
            let side = edges.sides(cell).trailing_zeros() as usize;
            edges.toggle(block, cell, side);
            cell = block.across(cell, side);
        }
    }
}
