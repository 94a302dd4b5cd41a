//! Numbers a maze's walks from 0, so that any of them can be had by its *rank*.
//!
//! This is called unranking. A sweep with exact counts knows how many partial routes reach each
//! state. Going back from the last state, its ranks are divided among the transitions that lead to
//! it, in a fixed order. Each rank thus leads to a route of its own, and a uniform rank to a
//! uniform route. Where routes are few and the block is wide, they are numbered in the order in which
//! backtracking meets them instead.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rand::RngCore;
use rand_pcg::Pcg64Mcg;

use super::backtrack::{Backtrack, WAYS_PER_STATE};
use super::product::Product;
use super::sparse::{self, Sparse};
use crate::maze::graph::block::Block;
use crate::maze::graph::chain::{self, Chain};
use crate::maze::graph::route::Route;
use crate::maze::graph::split::Split;
use crate::maze::sweep::frontier::SLOTS;
use crate::maze::sweep::halt::{Halt, spend};
use crate::maze::sweep::layers::{State, Tally};
use crate::maze::sweep::swept::Swept;
use crate::maze::walk::Walk;
use crate::{Limit, Limits};

const LARGEST_BATCH: u64 = 1 << 16;
/// Backtracking numbers the routes if it tries no more ways than this, and the sweep's estimate is
/// greater by the second figure. Pruning often makes a sweep far cheaper than its estimate.
const MOST_WAYS: f64 = 1e10;
const SWEEP_MARGIN: f64 = 1e6;

pub struct Numbering {
    /// The length of the walks, or `None` for any length.
    lengths: Option<RangeInclusive<u64>>,
    /// The chains that have such walks: the number of each, its first rank, and its counts.
    parts: Vec<(usize, BigUint, Product)>,
    pub total: BigUint,
}

impl Numbering {
    pub fn new(
        split: &Split,
        steps: Option<u64>,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Self, Halt> {
        let lengths = steps.map(|steps| steps..=steps);
        let (mut parts, mut total) = (Vec::new(), BigUint::ZERO);
        for (number, chain) in split.chains.iter().enumerate() {
            let count = |block: &Block, lengths| {
                BlockNumbering::new(block, lengths, limits)?.counts(budget)
            };
            let Some(product) = Product::new(chain, lengths.as_ref(), limits, count)? else {
                continue;
            };
            let walks: BigUint = product.counts().map(|(_, count)| count).sum();
            if walks != BigUint::ZERO {
                parts.push((number, total.clone(), product));
                total += walks;
            }
        }
        Ok(Self { lengths, parts, total })
    }

    /// The walks with these ranks. It takes one more sweep, however many they are.
    pub fn walks(
        &self,
        split: &Split,
        ranks: &[BigUint],
        limits: &Limits,
    ) -> Result<Vec<Walk>, Limit> {
        let limits = &limits.less(Self::bytes_per_walk(split) * ranks.len() as u64)?;
        let part_of = |rank| self.parts.partition_point(|(_, first, _)| first <= rank) - 1;
        let mut places: Vec<_> = ranks.iter().map(part_of).zip(0..).collect();
        places.sort_unstable();
        let mut walks: Vec<(usize, Walk)> = Vec::new();
        for same in places.chunk_by(|a, b| a.0 == b.0) {
            let (chain, first, product) = &self.parts[same[0].0];
            let ranks = same.iter().map(|&(_, place)| &ranks[place] - first);
            let found = self.in_chain(&split.chains[*chain], product, ranks, limits)?;
            walks.extend(same.iter().map(|&(_, place)| place).zip(found));
        }
        walks.sort_unstable_by_key(|&(place, _)| place);
        Ok(walks.into_iter().map(|(_, walk)| walk).collect())
    }

    /// How many ranks [`Self::walks`] should be given at a time. They leave most of the memory to
    /// the sweep, and take no long time between polls.
    pub fn most_at_once(split: &Split, limits: &Limits) -> u64 {
        (limits.memory() / 4 / Self::bytes_per_walk(split).max(1)).clamp(1, LARGEST_BATCH)
    }

    /// About the memory that [`Self::walks`] takes for each rank.
    fn bytes_per_walk(split: &Split) -> u64 {
        let bytes = |chain: &Chain| {
            let blocks = chain.blocks.iter().map(|block| 160 + 8 * block.size() as u64);
            256 + 2 * chain.lengths().end() + blocks.sum::<u64>()
        };
        split.chains.iter().map(bytes).max().unwrap_or(0)
    }

    fn in_chain(
        &self,
        chain: &Chain,
        product: &Product,
        ranks: impl ExactSizeIterator<Item = BigUint>,
        limits: &Limits,
    ) -> Result<Vec<Walk>, Limit> {
        let (count, mut picks) = (ranks.len(), vec![Vec::new(); chain.blocks.len()]);
        for rank in ranks {
            limits.poll()?;
            let factors = product.factor(*product.terms.start(), rank);
            picks.iter_mut().zip(factors).for_each(|(picks, pick)| picks.push(pick));
        }
        let (whole, mut routes) = (chain.lengths(), Vec::new());
        for (block, picks) in chain.blocks.iter().zip(picks) {
            let lengths =
                self.lengths.as_ref().and_then(|it| chain::share(block.lengths(), &whole, it));
            let found = BlockNumbering::new(block, lengths, limits).and_then(|it| it.routes(picks));
            routes.push(Halt::tolerate(found)?.expect("this sweep was done once already"));
        }
        let walk = |number| chain.walk(routes.iter().map(|routes| &routes[number]));
        (0..count).map(|number| limits.poll().map(|()| walk(number))).collect()
    }
}

/// Draws as many bits as `total` has, until they are below it.
pub fn random_below(total: &BigUint, rng: &mut Pcg64Mcg) -> BigUint {
    let words = total.bits().div_ceil(32);
    loop {
        let drawn = BigUint::new((0..words).map(|_| rng.next_u32()).collect());
        let drawn = drawn >> (32 * words - total.bits());
        if drawn < *total {
            return drawn;
        }
    }
}

/// Counts as big integers of `digits` words, least significant first. There is one for each length,
/// at index `length / 2`, or a single total.
#[derive(Clone, Copy)]
struct Exact {
    digits: usize,
    by_length: bool,
}

impl Exact {
    /// How many of the partial routes of `state` have `length`, if lengths are told apart.
    fn count(&self, state: &State, row: &[u64], length: u32) -> BigUint {
        let column = if self.by_length { length as usize / 2 } else { 0 };
        let has_parity = !self.by_length || state.steps % 2 == length % 2;
        let words = row.chunks(self.digits).nth(column).filter(|_| has_parity).unwrap_or_default();
        BigUint::new(words.iter().flat_map(|&word| [word as u32, (word >> 32) as u32]).collect())
    }
}

impl Tally for Exact {
    fn words(&self, longest: u32) -> usize {
        self.digits * if self.by_length { longest as usize / 2 + 1 } else { 1 }
    }

    fn origin(&self) -> Vec<u64> {
        (0..self.digits).map(|digit| u64::from(digit == 0)).collect()
    }

    /// No count outgrows its digits, so no carry passes from one to the next.
    fn add(&self, sum: &mut [u64], row: &[u64], shift: usize) {
        let (skipped, mut carry) = (if self.by_length { shift * self.digits } else { 0 }, 0);
        for (sum, &word) in sum.iter_mut().skip(skipped).zip(row) {
            let total = u128::from(*sum) + u128::from(word) + carry;
            (*sum, carry) = (total as u64, total >> 64);
        }
    }
}

enum BlockNumbering<'a> {
    Sweep { sparse: Box<Sparse<'a>>, tally: Exact, limits: Limits<'a> },
    Backtrack { backtrack: Backtrack<'a>, least: Option<u32>, limits: Limits<'a> },
}

impl<'a> BlockNumbering<'a> {
    fn new(
        block: &'a Block,
        lengths: Option<RangeInclusive<u32>>,
        limits: &Limits<'a>,
    ) -> Result<Self, Halt> {
        let limits = limits.less(Block::NETWORK_BYTES * block.size() as u64)?;
        let sparse = Halt::tolerate(Sparse::new(block, lengths.as_ref(), u64::MAX, &limits))?;
        let cost = sparse.as_ref().map_or(f64::INFINITY, |sparse| sparse.order.cost);
        if cost > SWEEP_MARGIN && !block.is_covered {
            let most = lengths.as_ref().map_or(block.most, |lengths| *lengths.end());
            let backtrack = Backtrack::new(block, most, &limits)?;
            if backtrack.ways < MOST_WAYS.min(WAYS_PER_STATE * (cost - SWEEP_MARGIN)) {
                return Ok(Self::Backtrack {
                    backtrack,
                    least: lengths.map(|_| block.least),
                    limits,
                });
            }
        }
        // A sweep that no order fits would need more memory than any machine has.
        let sparse = Box::new(sparse.ok_or(Limit::Memory { needed: Some(u64::MAX) })?);
        // A partial route is told by one of three turns, or a stop, for each step of each piece.
        let spelled = |it: &RangeInclusive<u32>| {
            2 * (u64::from(*it.end()) + SLOTS as u64) + u64::from(u32::BITS)
        };
        let bits = lengths.as_ref().map_or(u64::MAX, spelled).min(sparse::most_bits(block));
        let digits = (bits / 64 + 1) as usize;
        Ok(Self::Sweep { sparse, tally: Exact { digits, by_length: lengths.is_some() }, limits })
    }

    /// The routes by length from the block's least, or in all.
    fn counts(&self, budget: &mut u64) -> Result<Vec<BigUint>, Halt> {
        match self {
            Self::Sweep { sparse, tally, limits } => {
                let swept = Swept::new(&sparse.schedule, *tally, budget, limits)?;
                let Some((state, row)) = swept.finished().next() else { return Ok(Vec::new()) };
                let Block { least, most, .. } = *sparse.contraction.block;
                let most =
                    if tally.by_length { most.min(sparse.schedule.most_steps) } else { least };
                Ok((least..=most).step_by(2).map(|steps| tally.count(state, row, steps)).collect())
            }
            Self::Backtrack { backtrack, least, limits } => {
                spend(budget, backtrack.work() as u64)?;
                let counts = backtrack.count(u64::MAX, &limits.on_progress(&|_| ()))?.into_iter();
                Ok(match least {
                    Some(least) => counts.skip(*least as usize / 2).map(BigUint::from).collect(),
                    None => vec![counts.sum()],
                })
            }
        }
    }

    /// The routes with these terms and ranks.
    fn routes(&self, picks: Vec<(usize, BigUint)>) -> Result<Vec<Route>, Halt> {
        match self {
            Self::Sweep { sparse, tally, limits } => trace(sparse, *tally, picks, limits),
            Self::Backtrack { backtrack, least, limits } => {
                let small = |(term, rank): (usize, BigUint)| (term, rank.iter_u64_digits().sum());
                let term = |length: u32| least.map_or(0, |least| (length - least) as usize / 2);
                backtrack.routes(&Vec::from_iter(picks.into_iter().map(small)), term, limits)
            }
        }
    }
}

fn trace(
    sparse: &Sparse,
    tally: Exact,
    picks: Vec<(usize, BigUint)>,
    limits: &Limits,
) -> Result<Vec<Route>, Halt> {
    let swept = Swept::new(&sparse.schedule, tally, &mut { u64::MAX }, limits)?;
    let least = sparse.contraction.block.least;
    let goals = picks.into_iter().map(|(term, rank)| (least + 2 * term as u32, rank));
    let routes = swept.trace(goals.collect(), |(length, rank), state, row, choice| {
        let steps = if tally.by_length { choice.steps } else { 0 };
        let Some(before) = length.checked_sub(steps) else { return false };
        let count = tally.count(state, row, before);
        let is_here = *rank < count;
        match is_here {
            true => *length = before,
            false => *rank -= count,
        }
        is_here
    })?;
    let route = |halves: Vec<u32>| sparse.contraction.route(&halves);
    routes.into_iter().map(|halves| Ok(limits.poll().map(|()| route(halves))?)).collect()
}
