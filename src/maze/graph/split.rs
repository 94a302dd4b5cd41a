//! Splits a maze's walks into [chains](super::chain), so that each walk is in exactly one.
//!
//! - Between **fixed ends** there is one chain: the biconnected components from start to door.
//! - A **loop** stays in one component, so each that holds all required cells is a chain.
//! - With a **free end**, all that is in reach is one block, with a chain for each choice of the
//!   free ends' colours. A walk has no more cells than the heaviest path in the tree of components,
//!   and the first route joins the two ends of that path.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::block::{Block, End, NONE};
use super::chain::Chain;
use super::forest::{Forest, Weight};
use super::route::Route;
use crate::maze::board::Board;
use crate::maze::cell::Step;
use crate::maze::reason::{Outcome, Reason};
use crate::{Limit, Limits};

/// The memory that is needed before any network is made: for each block, for each of its cells, and
/// for each cell of the maze.
const BLOCK_BYTES: u64 = 700;
const CELL_BYTES: u64 = 90;
const MAZE_BYTES: u64 = 8;
/// The fewest cells that a component has, unless it is a bridge.
const SQUARE: u32 = 4;
/// Larger blocks are too few for their copies to matter.
const LARGEST_COPY: usize = 64;

pub struct Split<'a> {
    /// At least one.
    pub chains: Vec<Chain>,
    /// What is left for work on them.
    pub limits: Limits<'a>,
}

impl<'a> Split<'a> {
    pub fn new(board: &Board, limits: &Limits<'a>) -> Outcome<Self> {
        if limits.hold(Forest::bytes(board)).is_err() {
            // The blocks are not known yet, so this asks for what the worst would take.
            let open = board.open_cells();
            limits
                .foresee(bytes(board, open / u64::from(SQUARE - 1), open) + Forest::bytes(board))?;
        }
        let (required, forest) = (board.required().count() as u32, forest(board, limits)?);
        let splitter = Splitter { board, forest, required, limits };
        let chains = match board.fixed_ends().collect::<Vec<_>>()[..] {
            [start, door] => splitter.between(start, door),
            _ if board.is_loop() => splitter.loops(),
            _ => splitter.with_free_ends(),
        };
        let (mut chains, bytes) = match chains? {
            Ok(chains) => chains,
            Err(reason) => return Ok(Err(reason)),
        };
        chains.retain(|chain| chain.blocks.iter().all(|block| block.least <= block.most));
        if chains.is_empty() {
            return Ok(Err(unbalanced(board).unwrap_or(Reason::Searched { steps: None })));
        }
        // The threads are counted once, as asking the system is slow.
        Ok(Ok(Self { chains, limits: limits.less(bytes)?.threads(limits.thread_count()) }))
    }
}

/// The forest of all that a walk could reach.
pub fn forest(board: &Board, limits: &Limits) -> Result<Forest, Limit> {
    match board.fixed_ends().next() {
        Some(end) => Forest::grow(board, [end], limits),
        None => {
            let floor = (0..).zip(board.floor()).filter_map(|(place, open)| open.then_some(place));
            Forest::grow(board, floor, limits)
        }
    }
}

/// The memory for so many blocks with so many cells in all, in each of their chains.
fn bytes(board: &Board, blocks: u64, cells: u64) -> u64 {
    let chains = if board.is_loop() { 1 } else { 3 - board.fixed_ends().count() as u64 };
    MAZE_BYTES * board.size() as u64 + chains * (BLOCK_BYTES * blocks + CELL_BYTES * cells)
}

/// If every cell is required, whether the two colours are too uneven. A walk alternates colours, so
/// each of its ends can make up for a difference of only half a cell.
fn unbalanced(board: &Board) -> Option<Reason> {
    let (mut colours, mut is_covered) = ([0, 0], true);
    for (place, _) in (0..).zip(board.floor()).filter(|&(_, open)| open) {
        colours[board.cell(place).colour()] += 1;
        is_covered &= board.is_required_at(place) || board.fixed_ends().any(|end| end == place);
    }
    let tipped: i64 = board.fixed_ends().map(|end| 1 - 2 * board.cell(end).colour() as i64).sum();
    let free = if board.is_loop() { 0 } else { 2 - board.fixed_ends().count() as i64 };
    let is_off = (2 * (colours[0] as i64 - colours[1] as i64) - tipped).abs() > free;
    (is_covered && is_off).then_some(Reason::Unbalanced { colours })
}

struct Splitter<'a> {
    board: &'a Board,
    forest: Forest,
    /// How many cells are required.
    required: u32,
    limits: &'a Limits<'a>,
}

/// The shapes of the small blocks so far, each with the number of its original.
#[derive(Default)]
struct Shapes(FxHashMap<Vec<[u32; 2]>, usize>);

impl Shapes {
    /// The number of an earlier block with the same edges, required cells and `ends`. If there is
    /// none, this block is remembered as `number`.
    fn original(
        &mut self,
        board: &Board,
        block: &Block,
        ends: [u32; 2],
        number: usize,
    ) -> Option<usize> {
        let describe = |(cell, &place): (u32, &u32)| {
            let sides: u32 = block.neighbours(cell).map(|(side, _)| 2 << side).sum();
            [place - block.places[0], sides | u32::from(board.is_required_at(place))]
        };
        let cells = (block.size() <= LARGEST_COPY).then_some((0..).zip(&block.places))?;
        let first = *self.0.entry(cells.map(describe).chain([ends]).collect()).or_insert(number);
        (first != number).then_some(first)
    }
}

/// Chains, and the memory that they need.
type Chains = Outcome<(Vec<Chain>, u64)>;
/// Each is made when it is asked for, so that a copy is dropped at once.
type Blocks<'a> = Box<dyn Iterator<Item = Result<Block, Limit>> + 'a>;

impl Splitter<'_> {
    fn between(self, start: u32, door: u32) -> Chains {
        let (board, components) = (self.board, &self.forest.components);
        let mut way: Vec<usize> = self.forest.way_from(door).collect();
        way.reverse();
        if way.is_empty() {
            return Ok(Err(Reason::Unreachable));
        }
        let weight = way
            .iter()
            .fold(Weight::of(board, start), |sum, &component| sum + components[component].weight);
        if weight.required < self.required {
            return Ok(Err(self.stranded(&way)));
        }
        let wide = way.iter().filter(|&&component| !components[component].is_bridge());
        let (mut blocks, bytes) = self.blocks(wide.map(|&component| component..component + 1))?;
        let (mut chain, mut shapes) = (Chain::new(board.start()), Shapes::default());
        let exits = way[1..].iter().map(|&component| components[component].entry).chain([door]);
        for (component, exit) in way.iter().map(|&component| &components[component]).zip(exits) {
            if component.is_bridge() {
                let around = board.neighbours(component.entry as usize);
                let side = around.iter().position(|&next| next == Some(exit as usize));
                chain.push_step(Step::ALL[side.expect("a bridge joins neighbours")]);
                continue;
            }
            self.limits.poll_now_and_then(chain.blocks.len() + 1)?;
            let mut block = blocks.next().expect("each other component has a block")?;
            let ends = [component.entry, exit].map(|place| block.cell_at(place));
            if let Some(original) = shapes.original(board, &block, ends, chain.originals.len()) {
                chain.push_copy(original, &block);
                continue;
            }
            let shortest = Route::between(&block, ends, self.limits)?;
            block.impose(board, Some(ends.map(End::At)), shortest.length, NONE);
            chain.push_block(block, shortest);
        }
        Ok(Ok((vec![chain], bytes)))
    }

    fn loops(self) -> Chains {
        let (board, components) = (self.board, &self.forest.components);
        let wide = (0..components.len()).filter(|&component| !components[component].is_bridge());
        let required = |&component: &usize| {
            (components[component].weight + Weight::of(board, components[component].entry)).required
        };
        let Some(best) = wide.clone().max_by_key(required) else { return Ok(Err(Reason::NoLoop)) };
        if required(&best) < self.required {
            return Ok(Err(self.stranded(&[best])));
        }
        let suitable = wide.filter(|component| required(component) == self.required);
        let (blocks, bytes) = self.blocks(suitable.map(|component| component..component + 1))?;
        let (mut chains, mut shapes) = (Vec::<Chain>::new(), Shapes::default());
        for block in blocks {
            self.limits.poll_now_and_then(chains.len() + 1)?;
            let mut block = block?;
            if let Some(original) = shapes.original(board, &block, [NONE; 2], chains.len()) {
                let twin = chains[original].twin(&block);
                chains.push(twin);
                continue;
            }
            block.impose(board, None, SQUARE, NONE);
            let draft = Route::around(&block, *block.waypoints.first().unwrap_or(&0), self.limits)?;
            chains.push(Chain::of_block(block, draft));
        }
        Ok(Ok((chains, bytes)))
    }

    fn with_free_ends(mut self) -> Chains {
        let board = self.board;
        if board.fixed_ends().next().is_none() {
            // In a tree, a heaviest path begins at what is farthest from anywhere.
            let Forest { trees, .. } = &self.forest;
            let roots: Vec<u32> = trees.iter().map(|t| self.forest.farthest(board, t).0).collect();
            self.forest = Forest::default();
            self.forest = Forest::grow(board, roots, self.limits)?;
        }
        let forest = &self.forest;
        let mut paths: Vec<_> =
            forest.trees.iter().map(|t| (t, forest.farthest(board, t))).collect();
        let Some(&(_, (far, weight))) = paths.iter().max_by_key(|(_, (_, weight))| weight) else {
            return Ok(Err(Reason::Isolated));
        };
        if weight.required < self.required {
            return Ok(Err(self.stranded(&forest.way_from(far).collect::<Vec<_>>())));
        }
        paths.retain(|(_, (_, weight))| weight.required == self.required);
        let (blocks, bytes) = self.blocks(paths.iter().map(|(tree, _)| tree.components.clone()))?;
        let mut chains = Vec::new();
        for (block, (tree, (far, weight))) in blocks.zip(paths) {
            let block = self.limits.poll().and(block)?;
            let mut tips = [tree.root, far].map(|place| block.cell_at(place));
            if board.door().is_some() || (board.start().is_none() && board.is_required_at(far)) {
                tips.reverse();
            }
            for ends in self.choices_of_ends(&block, tips) {
                let mut block = block.clone();
                block.impose(board, Some(ends), 1, weight.cells);
                if let Some(tips) = nearest_suitable(&block, tips, ends) {
                    let draft = Route::between(&block, tips, self.limits)?;
                    chains.push(Chain::of_block(block, draft));
                }
            }
        }
        Ok(Ok((chains, bytes)))
    }

    /// Two free ends can be swapped, so only one of the two choices with different colours is
    /// needed.
    fn choices_of_ends(&self, block: &Block, [first, last]: [u32; 2]) -> Vec<[End; 2]> {
        let [like, unlike] = [0, 1].map(|flip| End::Free(block.colour(first) ^ flip));
        match (self.board.start(), self.board.door()) {
            (Some(_), _) => vec![[End::At(first), like], [End::At(first), unlike]],
            (_, Some(_)) => vec![[like, End::At(last)], [unlike, End::At(last)]],
            _ => vec![[like, like], [like, unlike], [unlike, unlike]],
        }
    }

    /// A block for each range of components, and their memory. The other components of a range hang
    /// from its last.
    fn blocks(
        &self,
        groups: impl Iterator<Item = Range<usize>> + Clone,
    ) -> Result<(Blocks<'_>, u64), Limit> {
        let Forest { components, component_of, .. } = &self.forest;
        let size =
            |group: Range<usize>| 1 + components[group].iter().map(|l| l.weight.cells).sum::<u32>();
        let cells = groups.clone().map(|group| u64::from(size(group))).sum();
        let bytes = bytes(self.board, groups.clone().count() as u64, cells);
        self.limits.foresee(bytes)?;
        let (mut members, mut group_of) = (Vec::new(), vec![NONE; components.len()]);
        for group in groups {
            self.limits.poll_now_and_then(members.len() + 1)?;
            group_of[group.clone()].fill(members.len() as u32);
            let entry = components[group.end - 1].entry;
            members.push((entry, Vec::with_capacity(size(group) as usize)));
        }
        for (place, &component) in
            (0..).zip(component_of).filter(|&(_, &component)| component != NONE)
        {
            if let Some((_, places)) = members.get_mut(group_of[component as usize] as usize) {
                places.push(place);
            }
        }
        let mut numbers = vec![0; self.board.size()];
        let block = move |(entry, mut places): (u32, Vec<u32>)| {
            places.insert(places.partition_point(|&place| place < entry), entry);
            Block::new(self.board, places, &mut numbers, self.limits)
        };
        Ok((Box::new(members.into_iter().map(block)), bytes))
    }

    /// Names a required cell that is in none of the components of `way`, which has the most of
    /// them.
    fn stranded(&self, way: &[usize]) -> Reason {
        let mut is_on_way = vec![false; self.board.size()];
        let mut is_taken = vec![false; self.forest.components.len()];
        for &component in way {
            is_taken[component] = true;
            is_on_way[self.forest.components[component].entry as usize] = true;
        }
        let is_stranded = |&place: &u32| {
            let component = self.forest.component_of[place as usize] as usize;
            !is_on_way[place as usize] && is_taken.get(component) != Some(&true)
        };
        let place = self.board.required().find(is_stranded).expect("the way lacks one");
        Reason::Stranded { cell: self.board.cell(place) }
    }
}

/// Two cells that suit `ends`, each at or beside one of `tips`.
///
/// The tips are the ends of a heaviest path. If there are no such two cells, that path has at most
/// three cells, and no route has such ends.
fn nearest_suitable(block: &Block, tips: [u32; 2], ends: [End; 2]) -> Option<[u32; 2]> {
    let near = |end: usize| {
        let beside = block.neighbours(tips[end]).map(|(_, next)| next);
        [tips[end]].into_iter().chain(beside).filter(move |&cell| block.suits(cell, ends[end]))
    };
    near(0).flat_map(|first| near(1).map(move |last| [first, last])).find(|[a, b]| a != b)
}
