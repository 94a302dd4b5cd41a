//! Counts all the ways to take the last steps of a route with a free end at once.
//!
//! A *tail* is a walk of two, four, six or eight steps on open floor, and a set of tails has a bit
//! for each. The tails that can follow a way are those that fit among the walls around its last
//! cell, less those that touch one of its earlier cells. Both are looked up, so eight levels of a
//! depth-first search become some hundreds of vector operations.

use crate::maze::graph::block::NONE;
use crate::maze::guide::{Frame, Guide};
use crate::{Limit, Limits};

pub const STEPS: u32 = 8;
const LENGTHS: usize = STEPS as usize / 2;
/// There are 12, 100, 780 and 5,916 tails of the four lengths. They begin at these words of a set,
/// and the last number is where the set ends.
const FIRST_WORDS: [usize; LENGTHS + 1] = [0, 1, 3, 16, 112];
const WORDS: usize = FIRST_WORDS[LENGTHS];
/// The offsets from a tail's first cell are numbered within a square of this side.
const SIDE: usize = 2 * STEPS as usize + 1;
/// The move to each side, in rows and columns.
const MOVES: [[i32; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];

#[derive(Clone)]
#[repr(align(32))]
pub struct Set([u64; WORDS]);

const EMPTY: Set = Set([0; WORDS]);

pub struct Tails {
    /// For each offset, the tails that touch it.
    touching: Vec<Set>,
    /// For each cell at which a route's tail can begin, the tails that fit there.
    fitting: Vec<Option<Box<Set>>>,
}

/// A walk on open floor, as one more step after an earlier walk.
struct Branch {
    parent: usize,
    side: usize,
    /// The offset of each of its cells.
    offsets: Vec<[i32; 2]>,
}

impl Tails {
    /// The memory for each cell of the block, and the work for each at which a tail can begin.
    pub const CELL_BYTES: u64 = 1000;
    pub const CELL_WORK: f64 = 400.0;
    /// The work of a count for each cell of the way.
    pub const STEP_WORK: f64 = 0.15;

    pub fn new(
        guide: &Guide,
        can_begin: impl Fn(u32) -> bool,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let (branches, mut touching) = (branches(), vec![EMPTY; SIDE * SIDE]);
        let (mut tails, mut next_bits) = (Vec::new(), FIRST_WORDS.map(|it| 64 * it));
        for (number, Branch { offsets, .. }) in branches.iter().enumerate().skip(1) {
            if offsets.len() % 2 == 1 {
                let bit = &mut next_bits[offsets.len() / 2 - 1];
                offsets.iter().for_each(|&offset| insert(&mut touching[place(offset)], *bit));
                tails.push((number, *bit));
                *bit += 1;
            }
        }
        let (block, mut lasts) = (guide.block, vec![NONE; branches.len()]);
        let mut fitting = vec![None; block.size()];
        for cell in block.cells().filter(|&cell| can_begin(cell)) {
            limits.poll()?;
            lasts[0] = cell;
            for (number, &Branch { parent, side, .. }) in branches.iter().enumerate().skip(1) {
                lasts[number] =
                    if lasts[parent] == NONE { NONE } else { block.across(lasts[parent], side) };
            }
            let set = fitting[cell as usize].insert(Box::new(EMPTY));
            tails.iter().filter(|it| lasts[it.0] != NONE).for_each(|it| insert(set, it.1));
        }
        Ok(Self { touching, fitting })
    }

    /// How many tails of each length can follow `way`. `near` is scratch space.
    #[inline(always)]
    pub fn count<'t>(
        &'t self,
        guide: &Guide,
        way: &[Frame],
        near: &mut Vec<&'t Set>,
    ) -> [u64; LENGTHS] {
        let position = |frame: &Frame| guide.marks[frame.cell as usize].position;
        let (last, earlier) = way.split_last().expect("a way has a cell");
        let [row, col] = position(last);
        near.clear();
        let mut cells = earlier.iter().rev().map(position).map(|it| [it[0] - row, it[1] - col]);
        let mut skipped = 0;
        while let Some([down, right]) = cells.nth(skipped) {
            // The way comes at most one cell nearer with each step.
            let beyond = (down.abs() + right.abs() - STEPS as i32).max(0) as usize;
            near.extend((beyond == 0).then(|| &self.touching[place([down, right])]));
            skipped = beyond.saturating_sub(1);
        }
        let mut free = self.fitting[last.cell as usize].as_deref().unwrap_or(&EMPTY).0;
        // Three sets at a time save stores.
        for sets in near.chunks(3) {
            let [a, b, c] = [0, sets.len() / 2, sets.len() - 1].map(|at| &sets[at].0);
            for word in 0..WORDS {
                free[word] &= !(a[word] | b[word] | c[word]);
            }
        }
        let mut counts = [0; LENGTHS];
        for (count, words) in counts.iter_mut().zip(FIRST_WORDS.windows(2)) {
            *count = free[words[0]..words[1]].iter().map(|word| u64::from(word.count_ones())).sum();
        }
        counts
    }
}

fn insert(set: &mut Set, bit: usize) {
    set.0[bit / 64] |= 1 << (bit % 64);
}

#[inline(always)]
fn place([row, col]: [i32; 2]) -> usize {
    (row + STEPS as i32) as usize * SIDE + (col + STEPS as i32) as usize
}

/// All walks of up to [`STEPS`] steps, the shorter first.
fn branches() -> Vec<Branch> {
    let (mut branches, mut parent) =
        (vec![Branch { parent: 0, side: 0, offsets: vec![[0; 2]] }], 0);
    while let before = branches[parent].offsets.clone()
        && before.len() <= STEPS as usize
    {
        let [row, col] = before[before.len() - 1];
        for (side, [down, right]) in MOVES.into_iter().enumerate() {
            let next = [row + down, col + right];
            if !before.contains(&next) {
                branches.push(Branch { parent, side, offsets: [&before[..], &[next]].concat() });
            }
        }
        parent += 1;
    }
    branches
}
