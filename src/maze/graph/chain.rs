//! A chain: blocks and corridors that some of a maze's walks all pass through, in order.
//!
//! Those walks are all the ways to pick one route in each block, so their lengths are the sums of
//! the routes' lengths, and their number is the product of the routes' numbers.
//!
//! A maze can have millions of small blocks, but only in few shapes. The first block of each shape
//! is the *original*. A later one is stored as the distance by which it is moved from that, and all
//! that is found out about the original holds for it too.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::block::Block;
use super::route::Route;
use crate::maze::cell::{Cell, Step};
use crate::maze::census::Census;
use crate::maze::walk::Walk;

pub struct Original {
    pub block: Arc<Block>,
    /// A route or a draft in it.
    pub draft: Arc<Route>,
    /// How many blocks of the chain have its shape, itself included.
    pub copies: u64,
}

/// Where one block of a chain is.
#[derive(Clone, Copy)]
pub struct Placement {
    pub original: u32,
    /// What is added to the original's places, with wrapping.
    shift: u32,
    /// How many steps of the corridors come before it.
    steps_before: u32,
}

impl Placement {
    pub fn moved(self, place: u32) -> u32 {
        place.wrapping_add(self.shift)
    }

    /// Where this copy of `original` has `cell`.
    pub fn position(self, original: &Block, cell: u32) -> Cell {
        original.position_of(self.moved(original.places[cell as usize]))
    }
}

#[derive(Default)]
pub struct Chain {
    /// The original of each block, in order. Its true position is in `placements`.
    pub blocks: Vec<Arc<Block>>,
    pub placements: Vec<Placement>,
    pub originals: Vec<Original>,
    /// If it is one block alone, the places of the later chains that are copies of it.
    pub twins: Vec<Placement>,
    /// Where its walks begin, unless that is up to the first block.
    start: Option<Cell>,
    /// The steps outside the blocks, which every walk takes.
    corridors: Vec<Step>,
    /// The sums of the blocks' least and most lengths.
    least: u64,
    most: u64,
}

impl Chain {
    pub fn new(start: Option<Cell>) -> Self {
        Self { start, ..Self::default() }
    }

    pub fn of_block(block: Block, draft: Route) -> Self {
        let mut chain = Self { originals: Vec::with_capacity(1), ..Self::default() };
        chain.push_block(block, draft);
        chain
    }

    /// The chain of `copy` alone, which has the shape of this chain's only block.
    pub fn twin(&mut self, copy: &Block) -> Self {
        let mut twin = Self::default();
        twin.place(0, self.blocks[0].clone(), copy);
        self.twins.extend(&twin.placements);
        twin
    }

    /// Whether it is a copy of an earlier chain, and so has the same lengths.
    pub fn is_twin(&self) -> bool {
        self.originals.is_empty() && !self.blocks.is_empty()
    }

    pub fn push_step(&mut self, step: Step) {
        self.corridors.push(step);
    }

    pub fn push_block(&mut self, block: Block, draft: Route) {
        let (block, draft) = (Arc::new(block), Arc::new(draft));
        self.originals.push(Original { block: block.clone(), draft, copies: 0 });
        self.push_copy(self.originals.len() - 1, &block);
    }

    pub fn push_copy(&mut self, original: usize, copy: &Block) {
        self.originals[original].copies += 1;
        self.place(original as u32, self.originals[original].block.clone(), copy);
    }

    fn place(&mut self, original: u32, block: Arc<Block>, copy: &Block) {
        let shift = copy.places[0].wrapping_sub(block.places[0]);
        let steps_before = self.corridors.len() as u32;
        self.placements.push(Placement { original, shift, steps_before });
        self.least += u64::from(block.least);
        self.most += u64::from(block.most);
        self.blocks.push(block);
    }

    /// The length of a walk that has these lengths in the blocks.
    pub fn total(&self, lengths: impl IntoIterator<Item = u32>) -> u64 {
        self.corridors.len() as u64 + lengths.into_iter().map(u64::from).sum::<u64>()
    }

    /// The lengths that counting leaves to a walk, in steps of two.
    pub fn lengths(&self) -> RangeInclusive<u64> {
        self.total([]) + self.least..=self.total([]) + self.most
    }

    /// The census of a chain from a fixed start.
    pub fn census(&self) -> Census {
        // Each block and each step adds its cells but the first. `colour` is that of the last cell
        // so far.
        let (mut counts, mut colour, mut steps) = ([1, 0], 0, 0);
        let stops = self.placements.iter().map(|it| it.steps_before as usize);
        let blocks = self.blocks.iter().map(Some).chain([None]);
        for (until, block) in stops.chain([self.corridors.len()]).zip(blocks) {
            for _ in std::mem::replace(&mut steps, until)..until {
                colour ^= 1;
                counts[colour] += 1;
            }
            if let Some(census) = block.map(|block| block.census()) {
                counts[colour] += census.like_start - 1;
                counts[colour ^ 1] += census.unlike_start;
                colour ^= census.shortest as usize % 2;
            }
        }
        Census { shortest: *self.lengths().start(), like_start: counts[0], unlike_start: counts[1] }
    }

    /// The walk that takes the given route in each block.
    pub fn walk<'a>(&self, routes: impl IntoIterator<Item = &'a Route>) -> Walk {
        let (mut start, mut steps, mut done) = (self.start, Vec::new(), 0);
        for ((block, route), at) in self.blocks.iter().zip(routes).zip(&self.placements) {
            start = start.or_else(|| route.first_cell(block).map(|cell| at.position(block, cell)));
            steps.extend(
                &self.corridors[std::mem::replace(&mut done, at.steps_before as usize)..done],
            );
            steps.extend(route.steps(block));
        }
        steps.extend(&self.corridors[done..]);
        let start = start.expect("a chain has a start or a block");
        Walk::new(start, steps)
    }
}

/// The lengths in `part` that one block can contribute to a total in `wanted`, if all the blocks
/// together have lengths in `whole`. The block must supply what the others cannot, and leave room
/// for their least lengths. `None` if no total is wanted.
pub fn share(
    part: RangeInclusive<u32>,
    whole: &RangeInclusive<u64>,
    wanted: &RangeInclusive<u64>,
) -> Option<RangeInclusive<u32>> {
    let width = u64::from(part.end() - part.start());
    let spare = wanted.end().checked_sub(*whole.start())? / 2 * 2;
    let slack = whole.end().checked_sub(*wanted.start())? / 2 * 2;
    let lengths = part.end() - slack.min(width) as u32..=part.start() + spare.min(width) as u32;
    (spare.saturating_add(slack) >= whole.end() - whole.start()).then_some(lengths)
}
