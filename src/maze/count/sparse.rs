//! Counts routes with the hashed sweep, which suits walls, and lengths near either extreme.

use std::ops::RangeInclusive;

use super::residues;
use crate::Limits;
use crate::maze::bounds::multipliers::Multipliers;
use crate::maze::graph::block::Block;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::edges::Edges;
use crate::maze::sweep::halt::{Halt, spend};
use crate::maze::sweep::layers::{State, Sweep, Tally};
use crate::maze::sweep::order::{self, Order};
use crate::maze::sweep::plan::SweepPlan;
use crate::vectors::vectorised;

/// The most states' worth of work that goes into finding an order.
const ORDER_WORK: u64 = 1 << 22;
const ORDER_WORK_PER_CELL: u64 = 200;

/// Residues by modulus, then by half the length if lengths are told apart.
struct Counts<'a> {
    moduli: &'a [u64],
    by_length: bool,
}

impl Tally for Counts<'_> {
    fn words(&self, longest: u32) -> usize {
        self.moduli.len() * if self.by_length { longest as usize / 2 + 1 } else { 1 }
    }

    fn origin(&self) -> Vec<u64> {
        vec![1; self.moduli.len()]
    }

    #[inline]
    fn add(&self, sum: &mut [u64], row: &[u64], shift: usize) {
        if !self.by_length {
            for ((sum, &word), &modulus) in sum.iter_mut().zip(row).zip(self.moduli) {
                *sum = residues::plus(*sum, word, modulus);
            }
            return;
        }
        let sums = sum.chunks_exact_mut(sum.len() / self.moduli.len());
        let rows = row.chunks_exact(row.len() / self.moduli.len());
        vectorised(
            #[inline(always)]
            || {
                for ((sum, row), &modulus) in sums.zip(rows).zip(self.moduli) {
                    for (sum, &word) in sum.get_mut(shift..).unwrap_or_default().iter_mut().zip(row)
                    {
                        *sum = residues::plus(*sum, word, modulus);
                    }
                }
            },
        );
    }
}

/// An upper bound on the bits of any count in a block, of whole routes or of partial routes that
/// share a frontier.
///
/// Two with the same ends differ by a sum of faces, and a free end is at one of the cells.
pub(super) fn most_bits(block: &Block) -> u64 {
    let edges = block.cells().map(|cell| block.neighbours(cell).count()).sum::<usize>() / 2;
    let free_ends = if block.has_free_end() { 2 } else { 0 };
    (edges + 1 - block.size()) as u64 + free_ends * u64::from(block.size().ilog2() + 1)
}

pub(super) struct Sparse<'a> {
    pub contraction: Contraction<'a>,
    pub schedule: SweepPlan,
    pub order: Order,
    by_length: bool,
}

impl<'a> Sparse<'a> {
    /// A sweep that is right for `lengths` or, with none, counts all routes together.
    pub fn new(
        block: &'a Block,
        lengths: Option<&RangeInclusive<u32>>,
        budget: u64,
        limits: &Limits,
    ) -> Result<Self, Halt> {
        let most = lengths.map_or(u32::MAX, |lengths| *lengths.end());
        let contraction =
            Contraction::new(block, Edges::within_reach(block, most, limits)?, limits)?;
        let mut budget = budget.min(ORDER_WORK + ORDER_WORK_PER_CELL * block.size() as u64);
        let order = order::within(&contraction.network, &mut budget, limits)?;
        let schedule =
            match lengths {
                Some(lengths) => Multipliers::tuned(&contraction.network, |_| 0, limits)?
                    .plan_for(lengths, &contraction, &order.nodes, limits)?,
                None => SweepPlan::new(&contraction.network, &order.nodes),
            };
        Ok(Self { contraction, schedule, order, by_length: lengths.is_some() })
    }

    /// About the memory that it takes without pruning, with `words` for each frontier.
    pub fn bytes(&self, words: usize) -> f64 {
        2.0 * self.order.peak * (size_of::<State>() + 8 * words) as f64
    }

    /// Counts the routes modulo each of `moduli`: as one total, or with the count for each length
    /// at index `length / 2`.
    pub fn count(
        &self,
        moduli: &[u64],
        budget: &mut u64,
        report: impl Fn(f64),
        limits: &Limits,
    ) -> Result<Vec<Vec<u64>>, Halt> {
        let tally = Counts { moduli, by_length: self.by_length };
        let sweep = Sweep { plan: &self.schedule, tally, limits };
        let mut layer = sweep.first_layer();
        for (stage, share) in self.schedule.stages.iter().zip(&self.order.shares) {
            spend(budget, layer.work())?;
            layer = sweep.advance(&layer, stage, layer.bytes())?;
            report(f64::from(*share));
        }
        let row = sweep.finished(&layer).next().map_or(&[][..], |(_, row)| row);
        let columns = row.len() / moduli.len();
        Ok((0..moduli.len()).map(|modulus| row[modulus * columns..][..columns].to_vec()).collect())
    }
}
