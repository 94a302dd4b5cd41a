//! Joins up loops at no cost, by turning squares.
//!
//! Where two opposite sides of a square are taken, *turning* it takes the other two instead. Every
//! cell keeps its number of edges. If the two sides were on different pieces, those become one.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::maze::graph::block::{Block, NONE, bits};
use crate::maze::graph::edges::Edges;
use crate::{Limit, Limits};

/// How often the border between the last pieces is stirred before they are given up.
const STIRS: u64 = 12;
/// A stir turns the squares along a random walk of this many steps from each square on that border.
const STIR_STEPS: usize = 6;

/// Makes `edges`, which are a route and some loops, into one route. Returns whether that worked,
/// and how often it passed over the block.
pub fn join_loops(
    block: &Block,
    edges: &mut Edges,
    rng: &mut Pcg64Mcg,
    limits: &Limits,
) -> Result<(bool, u64), Limit> {
    for pass in 1..=STIRS {
        limits.poll()?;
        let mut pieces = Pieces::of(block, edges);
        let mut border: Vec<u32> = block.cells().filter(|&it| pieces.meet(block, it)).collect();
        border.shuffle(rng);
        // One turn can make way for another, so all are tried twice.
        for &corner in border.iter().chain(&border) {
            if pieces.meet(block, corner) && turn(block, edges, corner) {
                pieces.join(block, corner);
            }
        }
        border.retain(|&corner| pieces.meet(block, corner));
        if pieces.count == 1 || border.is_empty() {
            return Ok((pieces.count == 1, pass));
        }
        for mut cell in border {
            for _ in 0..STIR_STEPS {
                let next = block.across(cell, rng.random_range(0..4_u32) as usize);
                cell = if next == NONE { cell } else { next };
                turn(block, edges, cell);
            }
        }
    }
    Ok((false, STIRS))
}

/// Turns the square that has `corner` at its top left, and returns whether it could.
pub fn turn(block: &Block, edges: &mut Edges, corner: u32) -> bool {
    let Some(square) = block.square(corner) else { return false };
    let rim = [0, 1, 2, 3].map(|at| (square[at], (at + 1) % 4));
    let [top, right, bottom, left] = rim.map(|(cell, side)| edges.has(cell, side));
    let can_turn = top == bottom && left == right && top != left;
    rim.into_iter().filter(|_| can_turn).for_each(|(cell, side)| edges.toggle(block, cell, side));
    can_turn
}

/// The connected pieces of some edges.
struct Pieces {
    /// The piece that each cell was in at first, or [`NONE`], and a union-find forest on those.
    numbers: Vec<u32>,
    parents: Vec<u32>,
    count: usize,
}

impl Pieces {
    fn of(block: &Block, edges: &Edges) -> Self {
        let (mut numbers, mut pending, mut count) = (vec![NONE; block.size()], Vec::new(), 0);
        for first in block.cells().filter(|&cell| edges.touches(cell)) {
            if numbers[first as usize] == NONE {
                pending.push(first);
                count += 1;
            }
            while let Some(cell) = pending.pop() {
                numbers[cell as usize] = count - 1;
                let taken = bits(edges.sides(cell)).map(|side| block.across(cell, side));
                pending.extend(taken.filter(|&next| numbers[next as usize] == NONE));
            }
        }
        Self { numbers, parents: (0..count).collect(), count: count as usize }
    }

    /// The lowest and the highest piece on the square at `corner`.
    fn on(&mut self, block: &Block, corner: u32) -> [u32; 2] {
        let mut range = [NONE, 0];
        for cell in block.square(corner).into_iter().flatten() {
            let mut piece = self.numbers[cell as usize];
            while let Some(&parent) = self.parents.get(piece as usize) {
                if parent == piece {
                    range = [range[0].min(piece), range[1].max(piece)];
                    break;
                }
                self.parents[piece as usize] = self.parents[parent as usize];
                piece = parent;
            }
        }
        range
    }

    fn meet(&mut self, block: &Block, corner: u32) -> bool {
        let [lowest, highest] = self.on(block, corner);
        lowest < highest
    }

    fn join(&mut self, block: &Block, corner: u32) {
        let [lowest, highest] = self.on(block, corner);
        (self.parents[highest as usize], self.count) = (lowest, self.count - 1);
    }
}
