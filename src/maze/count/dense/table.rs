//! The counts of all frontiers that take the same slots.

use std::ops::Range;

use crate::maze::count::residues::{add_all, plus_each};

const WORDS_PER_LINE: usize = 8;
/// Beyond this many cache lines, the processor sees by itself which come next.
const LINES_TOUCHED: usize = 128;

/// What all tables with some number of slots taken have in common, at one point of the scan.
#[derive(Clone, Default)]
pub(super) struct Shape {
    pub patterns: usize,
    /// The cells that a partial route may have used. Other routes are dropped.
    pub window: Range<u32>,
}

/// Counts column by column, and in each column pattern by pattern. A count is its residues by `L`
/// moduli, which makes one vector.
///
/// A column is for the partial routes with some number of cells. Pieces alternate colours, so their
/// tips decide whether that number is even or odd, and columns go in twos.
#[derive(Default)]
pub(super) struct Table<'a, const L: usize> {
    room: &'a mut [[u64; L]],
    /// The cells of the first column.
    pub least: u32,
    /// All further columns are zero, whatever their memory holds.
    columns: u32,
}

impl<'a, const L: usize> Table<'a, L> {
    pub fn zeros(room: &'a mut [[u64; L]]) -> Self {
        Self { room, least: 0, columns: 0 }
    }

    /// Counts one route, with the first pattern and no cells.
    pub fn set_to_one(&mut self) {
        (self.room[0], self.least, self.columns) = ([1; L], 0, 1);
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.columns == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.columns = 0;
    }

    /// Prefetches the table, by reading a word from each of its first cache lines.
    #[inline(always)]
    pub fn touch(&self) -> u64 {
        let lines = self.room.as_flattened().iter().step_by(WORDS_PER_LINE);
        lines.take(if self.is_zero() { 0 } else { LINES_TOUCHED }).fold(0, |all, word| all ^ word)
    }

    /// The counts of a table that has only one pattern.
    pub fn counts(&self) -> &[[u64; L]] {
        &self.room[..self.columns as usize]
    }

    /// Adds `other`, which has the same patterns.
    #[inline(always)]
    pub fn add(&mut self, other: &Self, shape: &Shape, moduli: [u64; L]) {
        let (first, theirs) = self.make_room(other, 0, shape);
        let counts = &other.room[theirs.start * shape.patterns..theirs.end * shape.patterns];
        add_all(&mut self.room[first * shape.patterns..][..counts.len()], counts, moduli);
    }

    /// For each pair of patterns, adds the first's counts in `other`, with `more` cells, to the
    /// second's here. The shapes are those of `other` and of this table.
    #[inline(always)]
    pub fn add_pairs(
        &mut self,
        other: &Self,
        pairs: &[[u32; 2]],
        more: u32,
        [source, shape]: [&Shape; 2],
        moduli: [u64; L],
    ) {
        if pairs.is_empty() {
            return;
        }
        let (first, theirs) = self.make_room(other, more, shape);
        for (ours, theirs) in (first..).zip(theirs) {
            let sums = &mut self.room[ours * shape.patterns..];
            let counts = &other.room[theirs * source.patterns..];
            for &[from, to] in pairs {
                sums[to as usize] = plus_each(sums[to as usize], counts[from as usize], moduli);
            }
        }
    }

    /// The columns that are in `window` once they have `more` cells.
    #[inline(always)]
    fn within(&self, window: &Range<u32>, more: u32) -> Range<u32> {
        let column = |cells: u32| cells.saturating_sub(self.least + more).div_ceil(2);
        column(window.start)..column(window.end).min(self.columns)
    }

    /// Drops the columns outside the window, and adds zeros for those of `other` that are in it.
    /// Returns where the latter begin here, and which they are there.
    #[inline(always)]
    fn make_room(&mut self, other: &Self, more: u32, shape: &Shape) -> (usize, Range<usize>) {
        let theirs = other.within(&shape.window, more);
        if theirs.is_empty() {
            return (0, 0..0);
        }
        let their_least = other.least + more + 2 * theirs.start;
        if (self.least, self.columns) != (their_least, theirs.len() as u32) {
            self.cover(their_least, theirs.len() as u32, shape);
        }
        ((their_least - self.least) as usize / 2, theirs.start as usize..theirs.end as usize)
    }

    #[inline(always)]
    fn cover(&mut self, least: u32, columns: u32, shape: &Shape) {
        let (kept, place) =
            (self.within(&shape.window, 0), |column| column as usize * shape.patterns);
        if kept.is_empty() {
            (self.least, self.columns) = (least, columns);
            return self.room[..place(columns)].fill([0; L]);
        }
        let own_least = self.least + 2 * kept.start;
        self.least = least.min(own_least);
        let first = (own_least - self.least) / 2;
        let end = first + kept.len() as u32;
        self.columns = end.max((least - self.least) / 2 + columns);
        if first != kept.start {
            self.room.copy_within(place(kept.start)..place(kept.end), place(first));
            self.room[..place(first)].fill([0; L]);
        }
        if end < self.columns {
            self.room[place(end)..place(self.columns)].fill([0; L]);
        }
    }
}
