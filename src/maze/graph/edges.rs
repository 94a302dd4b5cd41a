//! Sets of a block's edges.

use super::block::{Block, opposite};
use crate::{Limit, Limits};

/// For each cell, a bit for each side.
#[derive(Clone, PartialEq, Eq)]
pub struct Edges(Vec<u8>);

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
    ///
    /// A route through a cell contains separate paths from it to each fixed end. With no fixed end,
    /// it contains a path to the first waypoint, and a loop contains two.
    pub fn within_reach(block: &Block, steps: u32, limits: &Limits) -> Result<Self, Limit> {
        let mut anchors: Vec<u32> = block.fixed_ends().collect();
        if let (true, Some(&waypoint)) = (anchors.is_empty(), block.waypoints.first()) {
            anchors = vec![waypoint; if block.ends.is_none() { 2 } else { 1 }];
        }
        let distances = anchors.into_iter().map(|anchor| block.distances(anchor, limits));
        let distances = distances.collect::<Result<Vec<_>, _>>()?;
        let needed = |cell: u32| distances.iter().map(|to| to[cell as usize]).sum::<u32>();
        Ok(Self::among(block, |cell| needed(cell) <= steps))
    }

    pub fn sides(&self, cell: u32) -> u8 {
        self.0[cell as usize]
    }

    pub fn into_sides(self) -> Vec<u8> {
        self.0
    }

    pub fn touches(&self, cell: u32) -> bool {
        self.sides(cell) != 0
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

    /// The hops, as a cell and the side it is left by, from `cell` to the first fork or dead end.
    /// Round a bare loop they never end.
    pub fn follow<'a>(
        &'a self,
        block: &'a Block,
        cell: u32,
        side: usize,
    ) -> impl Iterator<Item = (u32, usize)> + 'a {
        std::iter::successors(Some((cell, side)), |&(cell, side)| {
            let next = block.across(cell, side);
            let onward = self.sides(next) & !(1 << opposite(side));
            onward.is_power_of_two().then(|| (next, onward.trailing_zeros() as usize))
        })
    }
}
