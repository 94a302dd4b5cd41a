//! Routes: the sets of a block's edges that are one walk between its ends, or one loop.

use super::block::{Block, End, bits};
use super::edges::Edges;
use crate::maze::cell::Step;
use crate::{Limit, Limits};

/// A route that leaves out a required cell is only a *draft*: a starting point for local search.
#[derive(Clone)]
pub struct Route {
    pub edges: Edges,
    pub length: u32,
}

impl Route {
    /// The route of these hops: each a cell, and the side that it is left by.
    pub fn of_hops(block: &Block, hops: impl IntoIterator<Item = (u32, usize)>) -> Self {
        let mut route = Self { edges: Edges::none(block), length: 0 };
        for (cell, side) in hops {
            route.edges.toggle(block, cell, side);
            route.length += 1;
        }
        route
    }

    pub fn along(block: &Block, mut cell: u32, sides: impl IntoIterator<Item = usize>) -> Self {
        let hop = |side| {
            let from = cell;
            cell = block.across(from, side);
            (from, side)
        };
        Self::of_hops(block, sides.into_iter().map(hop))
    }

    /// A shortest way between two cells.
    pub fn between(block: &Block, [from, to]: [u32; 2], limits: &Limits) -> Result<Self, Limit> {
        Ok(Self::of_hops(block, downhill(block, from, &block.distances(to, limits)?)))
    }

    /// A shortest loop through the first edge of `cell`, in a block that no one cell splits.
    pub fn around(block: &Block, cell: u32, limits: &Limits) -> Result<Self, Limit> {
        let (side, next) = block.neighbours(cell).next().expect("a block is connected");
        let distance = block.distances_where(cell, |a, b| (a, b) != (cell, next), limits)?;
        Ok(Self::of_hops(block, downhill(block, next, &distance).chain([(cell, side)])))
    }

    /// The fixed start, or else the first free end, or else the first cell of the loop.
    pub fn first_cell(&self, block: &Block) -> Option<u32> {
        let degree = |cell| self.edges.degree(cell);
        match block.ends {
            Some([End::At(start), _]) => (degree(start) == 1).then_some(start),
            Some(_) => block.cells().find(|&cell| degree(cell) == 1 && !block.is_fixed_end(cell)),
            None => block.cells().find(|&cell| degree(cell) > 0),
        }
    }

    pub fn hops<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = (u32, usize)> + 'a {
        let first = self
            .first_cell(block)
            .into_iter()
            .flat_map(|cell| bits(self.edges.sides(cell)).take(1).map(move |side| (cell, side)));
        let hops = first.flat_map(|(cell, side)| self.edges.follow(block, cell, side));
        hops.take(self.length as usize)
    }

    pub fn cells(&self, block: &Block) -> Vec<u32> {
        let entered = self.hops(block).map(|(cell, side)| block.across(cell, side));
        self.first_cell(block).into_iter().chain(entered).collect()
    }

    pub fn steps<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = Step> + 'a {
        self.hops(block).map(|(_, side)| Step::ALL[side])
    }

    /// The waypoints that it leaves out.
    pub fn missing<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = u32> + 'a {
        block.waypoints.iter().copied().filter(|&cell| !self.edges.touches(cell))
    }

    /// Whether it leaves out a required cell.
    pub fn is_draft(&self, block: &Block) -> bool {
        self.length < block.least || self.missing(block).next().is_some()
    }

    /// Orders routes by the waypoints that they visit, and then by length.
    pub fn merit(&self, block: &Block) -> (usize, u32) {
        (block.waypoints.len() - self.missing(block).count(), self.length)
    }

    /// The route cut back at its free ends, two steps at a time, as near to `length` as the
    /// required cells allow. Each length on the way is that of a route too.
    pub fn trimmed(&self, block: &Block, length: u32) -> Self {
        let hops: Vec<_> = self.hops(block).collect();
        let is_spare = |cell| !block.is_required(cell) && !block.is_fixed_end(cell);
        let is_entered_spare = |&(cell, side): &(u32, usize)| is_spare(block.across(cell, side));
        let mut kept = &hops[..];
        while block.ends.is_some() && kept.len() >= length as usize + 2 {
            kept = match kept {
                [rest @ .., a, b] if is_entered_spare(a) && is_entered_spare(b) => rest,
                [a, b, rest @ ..] if is_spare(a.0) && is_spare(b.0) => rest,
                _ => break,
            };
        }
        Self::of_hops(block, kept.iter().copied())
    }
}

/// The hops from `cell` to where `distance` is 0, each to a cell that is one nearer.
fn downhill<'a>(
    block: &'a Block,
    cell: u32,
    distance: &'a [u32],
) -> impl Iterator<Item = (u32, usize)> + 'a {
    let hop = move |cell: u32| {
        let is_nearer =
            |&(_, next): &(_, u32)| distance[next as usize] + 1 == distance[cell as usize];
        block.neighbours(cell).find(is_nearer).map(|(side, _)| (cell, side))
    };
    std::iter::successors(hop(cell), move |&(cell, side)| hop(block.across(cell, side)))
}
