//! Advances all the tables across a batch of consecutive cells of one row, in place.
//!
//! A cell changes only its own slot and the next, so for a few cells in a row the masks fall into
//! small independent groups. Each group stays in one core's cache, and the cores need no locks.

use std::hint::black_box;
use std::mem::swap;
use std::sync::{Mutex, PoisonError};

use super::patterns::{Change, Patterns, Place};
use super::scan::Square;
use super::table::{Shape, Table};
use crate::maze::count::residues::add_all;
use crate::vectors::vectorised;
use crate::{Limit, Limits, parallel};

/// The most pieces that the work is split into for threads. More pieces balance the load better,
/// but each costs a lock.
const MOST_SHARES: usize = 256;
/// How many masks have their tables prefetched at once. More overlap their cache misses better, but
/// crowd the cache.
const MASKS_FETCHED: usize = 16;

/// The tables for one mask of the other slots, by the edges that the cell at work has so far.
pub(super) type Triple<'a, const L: usize> = [Table<'a, L>; 3];

/// One cell, ready to be applied.
pub(super) struct Crossing {
    pub square: Square,
    /// The bits of a mask that are slots to the cell's left.
    pub left: usize,
    /// The ends that were passed before it.
    pub ends: usize,
    /// What using the cell adds to a route's column: 1, or 0 if lengths are not told apart.
    pub weight: u32,
    /// By the slots taken.
    pub shapes: Vec<Shape>,
    /// At an end, the shapes before it and just after it.
    pub at_end: Option<[Vec<Shape>; 2]>,
    /// Whether a route that is a loop may be closed by the edge to the next cell.
    pub may_close: bool,
}

pub(super) struct Batch<'a, const L: usize> {
    pub patterns: &'a Patterns,
    /// Each crossing owns one bit of the mask, from the lowest up. Before the crossing that bit is
    /// the next cell's slot, and afterwards it is the cell's own.
    pub crossings: Vec<Crossing>,
    pub moduli: [u64; L],
    /// The loops that have been closed, at half of their cells or all at 0.
    pub loops: &'a Mutex<Vec<[u64; L]>>,
}

impl<const L: usize> Batch<'_, L> {
    pub fn apply(&self, triples: &mut [Triple<L>], limits: &Limits) -> Result<(), Limit> {
        let share = (1 << self.crossings.len()).max(triples.len() / MOST_SHARES);
        // The fullest masks have the most patterns, and are best not left for last.
        let shares = triples.chunks_mut(share).enumerate().rev();
        let results = parallel::map(limits.thread_count(), shares, |(number, triples)| {
            let mut result = Ok(());
            vectorised(
                #[inline(always)]
                || result = self.apply_to_share(number * share, triples, limits),
            );
            result
        });
        results.into_iter().collect()
    }

    /// Advances a group of masks across its next cell as soon as both halves of the group have
    /// crossed the cell before, while they are still in the cache. `base` is the first mask.
    #[inline(always)]
    fn apply_to_share(
        &self,
        base: usize,
        triples: &mut [Triple<L>],
        limits: &Limits,
    ) -> Result<(), Limit> {
        for end in (2..=triples.len()).step_by(2) {
            if end % MASKS_FETCHED == 2 {
                // Tables are scattered in memory. Prefetching them together lets their cache misses
                // overlap.
                let coming = triples[end - 2..].iter().take(MASKS_FETCHED).flatten();
                black_box(coming.fold(0, |all, table| all ^ table.touch()));
                limits.poll()?;
            }
            for (bit, crossing) in
                self.crossings.iter().take(end.trailing_zeros() as usize).enumerate()
            {
                let first = end - (2 << bit);
                self.apply_to_group(crossing, base + first, &mut triples[first..end]);
            }
        }
        Ok(())
    }

    /// The cell's bit is the highest in which these masks differ.
    #[inline(always)]
    fn apply_to_group(&self, crossing: &Crossing, base: usize, triples: &mut [Triple<L>]) {
        let place = |mask: usize, ends| Place {
            ends,
            bystanders: mask.count_ones() as usize,
            left: (mask & crossing.left).count_ones() as usize,
        };
        if let Some(shapes) = &crossing.at_end {
            for (mask, triple) in (base..).zip(triples.iter_mut()) {
                self.cross_end(triple, place(mask, crossing.ends), shapes);
            }
        }
        let ends = crossing.ends + usize::from(crossing.square.is_end);
        let (free, taken) = triples.split_at_mut(triples.len() / 2);
        for ((mask, free), taken) in (base..).zip(free).zip(taken) {
            // Each piece has two tips, so the number of slots taken has the parity of the number of
            // ends passed. The other half of the tables is zero.
            let place = place(mask, ends);
            if place.bystanders % 2 == ends % 2 {
                self.cross_even(crossing, place, [free, taken]);
            } else {
                self.cross_odd(crossing, place, [free, taken]);
            }
        }
    }

    /// An end counts as a cell that already has one edge. That changes the parity of the number of
    /// tips, so no table is both read and written.
    #[inline(always)]
    fn cross_end(&self, triple: &mut Triple<L>, place: Place, [before, after]: &[Vec<Shape>; 2]) {
        let ([unused, tip, full], others) = (triple, place.bystanders);
        full.clear();
        let pairs = |change| self.patterns.pairs(change, place);
        let shapes = [&before[others + 1], &after[others]];
        full.add_pairs(tip, pairs(Change::ReachEnd), 0, shapes, self.moduli);
        tip.clear();
        let shapes = [&before[others], &after[others + 1]];
        tip.add_pairs(unused, pairs(Change::LeaveEnd), 0, shapes, self.moduli);
        unused.clear();
    }

    /// The frontiers in which both the cell and the next have a tip, or neither has. `free` and
    /// `taken` are told apart by the next cell's slot before, and by this cell's afterwards.
    #[inline(always)]
    fn cross_even(&self, crossing: &Crossing, place: Place, [free, taken]: [&mut Triple<L>; 2]) {
        let ([neither, _, full], [_, both, _]) = (free, taken);
        if neither.is_zero() && full.is_zero() && both.is_zero() {
            return;
        }
        let (Square { right, down, is_required, .. }, weight) = (crossing.square, crossing.weight);
        let [fewer, more] = [0, 2].map(|own| &crossing.shapes[place.bystanders + own]);
        let pairs = |change| self.patterns.pairs(change, place);
        full.least += weight;
        both.least += weight;
        if right && crossing.may_close && place.bystanders == 0 {
            self.close_loops(both, weight);
        }
        if right && down {
            both.add_pairs(neither, pairs(Change::Open), weight, [fewer, more], self.moduli);
        }
        if is_required {
            swap(neither, full);
        } else {
            neither.add(full, fewer, self.moduli);
        }
        full.clear();
        if right {
            // The pieces just opened are left out of this, as they would close a loop.
            full.add_pairs(both, pairs(Change::Join), 0, [more, fewer], self.moduli);
        }
        if !down {
            both.clear();
        }
    }

    /// Counts the loops that come of joining the only two tips, which takes in the next cell too.
    fn close_loops(&self, tips: &Table<L>, weight: u32) {
        let mut loops = self.loops.lock().unwrap_or_else(PoisonError::into_inner);
        let (first, counts) = ((tips.least + weight) as usize / 2, tips.counts());
        let columns = loops.len().max(first + counts.len());
        loops.resize(columns, [0; L]);
        add_all(&mut loops[first..], counts, self.moduli);
    }

    /// The frontiers in which just one of the two has a tip. It keeps its pattern wherever it goes,
    /// so tables are only added and exchanged.
    #[inline(always)]
    fn cross_odd(&self, crossing: &Crossing, place: Place, [free, taken]: [&mut Triple<L>; 2]) {
        let ([_, here, _], [next, _, sum]) = (free, taken);
        if here.is_zero() && next.is_zero() && sum.is_zero() {
            return;
        }
        let (Square { right, down, is_required, .. }, weight) = (crossing.square, crossing.weight);
        let shape = &crossing.shapes[place.bystanders + 1];
        // The tip ends up in the next cell's slot if it was there and this cell is full or unused,
        // or if it moves there from this cell.
        sum.least += weight;
        here.least += weight;
        if !is_required {
            sum.add(next, shape, self.moduli);
        }
        if right {
            sum.add(here, shape, self.moduli);
        }
        // The tip ends up below this cell if it goes straight down, or if it turns back from the
        // next cell, which fills that cell.
        next.least += weight;
        if !down {
            here.clear();
        }
        if !down || !right {
            next.clear();
        }
        swap(next, sum);
        swap(here, next);
    }
}
