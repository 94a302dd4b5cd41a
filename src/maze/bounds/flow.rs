//! The flow bound: the most edges that can be chosen with at most two at a cell, and one at a
//! fixed end.
//!
//! A walk's edges are such a choice, so no walk is longer. Edges join cells of different colours,
//! which makes this a bipartite flow. It is raised from a known walk along augmenting paths, a
//! breadth-first forest of them at a time.

use crate::maze::graph::block::{Block, NONE, opposite};
use crate::maze::graph::edges::Edges;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

pub struct Flow {
    /// No route is longer.
    pub most: u32,
    /// Cells of one colour that together have too few neighbours to be all passed through.
    pub crowded: Vec<u32>,
    /// The minimum cut. A cell is *scarce* if its limit of two edges is in that cut.
    pub is_scarce: Vec<bool>,
}

pub fn maximum(block: &Block, from: &Route, limits: &Limits) -> Result<Flow, Limit> {
    let (like, unlike): (Vec<u32>, Vec<u32>) = block.cells().partition(|&c| block.is_like_start(c));
    // The scarcer colour sets the colour bound, so its unsaturated cells explain why the flow is
    // lower.
    let from_like = like.len() <= unlike.len();
    let mut sources = if from_like { like } else { unlike };
    let mut forest = Forest {
        block,
        chosen: from.edges.clone(),
        root: vec![NONE; block.size()],
        back: vec![0; block.size()],
    };
    let mut size = from.length;
    loop {
        sources.retain(|&cell| forest.has_room(cell));
        let (gained, reached) = forest.augment(&sources, limits)?;
        if gained == 0 {
            let is_source = |cell| block.is_like_start(cell) == from_like;
            let is_scarce = |cell| is_source(cell) == (forest.root[cell as usize] == NONE);
            let most = size - (size - from.length) % 2;
            let is_scarce = block.cells().map(is_scarce).collect();
            return Ok(Flow { most, crowded: reached, is_scarce });
        }
        size += gained;
    }
}

struct Forest<'a> {
    block: &'a Block,
    chosen: Edges,
    /// The source from which each cell was reached, and the side that leads back towards it.
    root: Vec<u32>,
    back: Vec<u8>,
}

impl Forest<'_> {
    fn has_room(&self, cell: u32) -> bool {
        self.chosen.degree(cell) + u32::from(self.block.is_fixed_end(cell)) < 2
    }

    /// Augments at most once from each source. Returns how often, and the cells of the sources'
    /// colour that were reached.
    fn augment(&mut self, sources: &[u32], limits: &Limits) -> Result<(u32, Vec<u32>), Limit> {
        let block = self.block;
        self.root.fill(NONE);
        sources.iter().for_each(|&source| self.root[source as usize] = source);
        let mut spent = vec![false; block.size()];
        let (mut queue, mut head, mut gained) = (sources.to_vec(), 0, 0);
        while let Some(&cell) = queue.get(head) {
            limits.poll_now_and_then(head)?;
            head += 1;
            let root = self.root[cell as usize];
            for (side, next) in block.neighbours(cell) {
                if spent[root as usize]
                    || self.chosen.has(cell, side)
                    || !self.claim(next, side, root)
                {
                    continue;
                }
                if self.has_room(next) {
                    self.swap_back_from(next);
                    spent[root as usize] = true;
                    gained += 1;
                    continue;
                }
                for (side, rival) in block.neighbours(next) {
                    if self.chosen.has(next, side) && self.claim(rival, side, root) {
                        queue.push(rival);
                    }
                }
            }
        }
        Ok((gained, queue))
    }

    /// Adds `cell`, reached by a step towards `side`, to the tree of `root`, if it is in none yet.
    fn claim(&mut self, cell: u32, side: usize, root: u32) -> bool {
        let is_new = self.root[cell as usize] == NONE;
        if is_new {
            self.root[cell as usize] = root;
            self.back[cell as usize] = opposite(side) as u8;
        }
        is_new
    }

    fn swap_back_from(&mut self, mut cell: u32) {
        while self.root[cell as usize] != cell {
            let side = usize::from(self.back[cell as usize]);
            self.chosen.toggle(self.block, cell, side);
            cell = self.block.across(cell, side);
        }
    }
}
