//! Sets of a block's edges, and routes: the sets that are one walk from its start to its door.

use super::Step;
use super::block::{Block, NONE, bits, opposite};
use crate::{Limit, Limits};

/// A set of a block's edges: for each cell, a bit for each side.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Edges(Vec<u8>);

impl Edges {
    pub fn none(block: &Block) -> Self {
        Self(vec![0; block.size()])
    }

    /// The edges whose two cells are both kept.
    pub fn among(block: &Block, keep: impl Fn(u32) -> bool) -> Self {
        let sides = |cell| {
            let kept = block.neighbours(cell).filter(|&(_, next)| keep(cell) && keep(next));
            kept.map(|(side, _)| 1 << side).sum::<u8>()
        };
        Self(block.cells().map(sides).collect())
    }

    /// The edges that a route of at most `steps` steps could take, going by distances alone.
    pub fn within_reach(block: &Block, steps: u32, limits: &Limits) -> Result<Self, Limit> {
        let from_start = block.distances(block.start, limits)?;
        let to_door = block.distances(block.door, limits)?;
        Ok(Self::among(block, |cell| from_start[cell as usize] + to_door[cell as usize] <= steps))
    }

    pub fn sides(&self, cell: u32) -> u8 {
        self.0[cell as usize]
    }

    pub fn degree(&self, cell: u32) -> u32 {
        // The bit counts of 0 to 15, a hex digit each: plain x86-64 has no instruction for it.
        (0x4332_3221_3221_2110_u64 >> (4 * self.sides(cell)) & 7) as u32
    }

    pub fn has(&self, cell: u32, side: usize) -> bool {
        self.sides(cell) >> side & 1 == 1
    }

    pub fn toggle(&mut self, block: &Block, cell: u32, side: usize) {
        self.0[cell as usize] ^= 1 << side;
        self.0[block.across(cell, side) as usize] ^= 1 << opposite(side);
    }

    pub fn insert(&mut self, block: &Block, cell: u32, side: usize) {
        if !self.has(cell, side) {
            self.toggle(block, cell, side);
        }
    }

    /// These edges, with the change that turns `before` into `after` made to them as well.
    pub fn patched(&self, before: &Self, after: &Self) -> Self {
        let sides = self.0.iter().zip(&before.0).zip(&after.0);
        Self(sides.map(|((now, before), after)| now ^ before ^ after).collect())
    }

    /// The hops, as a cell and the side it is left by, from `cell` to the first fork or end.
    pub fn follow<'a>(
        &'a self,
        block: &'a Block,
        cell: u32,
        side: usize,
    ) -> impl Iterator<Item = (u32, usize)> + 'a {
        std::iter::successors(Some((cell, side)), |&(cell, side)| {
            let next = block.across(cell, side);
            let onward = self.sides(next) & !(1 << opposite(side));
            let passes = onward.is_power_of_two() && !block.is_end(next);
            passes.then(|| (next, onward.trailing_zeros() as usize))
        })
    }
}

/// A walk through one block.
#[derive(Clone)]
pub(super) struct Route {
    pub edges: Edges,
    pub length: u32,
}

impl Route {
    pub fn along(block: &Block, sides: impl IntoIterator<Item = usize>) -> Self {
        let (mut route, mut cell) = (Self { edges: Edges::none(block), length: 0 }, block.start);
        for side in sides {
            route.edges.toggle(block, cell, side);
            route.length += 1;
            cell = block.across(cell, side);
        }
        route
    }

    /// The route that `edges` form, if they are exactly one walk from start to door.
    pub fn checked(block: &Block, edges: Edges) -> Option<Self> {
        let length = block.cells().map(|cell| edges.degree(cell)).sum::<u32>() / 2;
        let route = Self { edges, length };
        let (steps, last) = route
            .hops(block)
            .fold((0, NONE), |(steps, _), (cell, side)| (steps + 1, block.across(cell, side)));
        (steps == length && last == block.door).then_some(route)
    }

    fn hops<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = (u32, usize)> + 'a {
        let first = bits(self.edges.sides(block.start)).take(1);
        first.flat_map(|side| self.edges.follow(block, block.start, side))
    }

    pub fn steps<'a>(&'a self, block: &'a Block) -> impl Iterator<Item = Step> + 'a {
        self.hops(block).map(|(_, side)| Step::ALL[side])
    }
}
