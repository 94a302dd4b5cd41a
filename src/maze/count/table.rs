//! The counts of all frontiers that take the same slots.

use super::residues::plus_each;

/// Counts column by column, and in each column pattern by pattern. A count is its residues by `L`
/// moduli, which makes one vector.
#[derive(Default)]
pub(super) struct Table<'a, const L: usize> {
    room: &'a mut [[u64; L]],
    patterns: u32,
    /// All further columns are zero, whatever their memory holds.
    columns: u32,
}

impl<'a, const L: usize> Table<'a, L> {
    pub fn zeros(room: &'a mut [[u64; L]]) -> Self {
        Self { room, patterns: 0, columns: 0 }
    }

    /// Counts one route, with the first pattern and in the first column.
    pub fn set_to_one(&mut self) {
        (self.room[0], self.patterns, self.columns) = ([1; L], 1, 1);
    }

    #[inline(always)]
    pub fn is_zero(&self) -> bool {
        self.columns == 0
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        self.columns = 0;
    }

    #[inline(always)]
    pub fn counts(&self) -> &[[u64; L]] {
        &self.room[..self.patterns as usize * self.columns as usize]
    }

    /// A copy in `spare`, with room for one more column.
    #[inline(always)]
    pub fn copy_in<'s>(&self, spare: &'s mut Vec<[u64; L]>, most_columns: usize) -> Table<'s, L> {
        let size = self.patterns as usize * most_columns.min(self.columns as usize + 1);
        spare.resize(spare.len().max(size), [0; L]);
        spare[..self.counts().len()].copy_from_slice(self.counts());
        Table { room: spare, patterns: self.patterns, columns: self.columns }
    }

    /// Makes both tables their sum.
    #[inline(always)]
    pub fn pool(&mut self, other: &mut Self, moduli: [u64; L]) {
        let (wider, narrower) =
            if self.columns >= other.columns { (self, other) } else { (other, self) };
        let (shared, all) = (narrower.counts().len(), wider.counts().len());
        for (ours, theirs) in wider.room[..shared].iter_mut().zip(&mut narrower.room[..shared]) {
            *ours = plus_each(*ours, *theirs, moduli);
            *theirs = *ours;
        }
        if shared < all {
            narrower.room[shared..all].copy_from_slice(&wider.room[shared..all]);
        }
        (narrower.patterns, narrower.columns) = (wider.patterns, wider.columns);
    }

    /// For each pair of patterns, adds the first's counts in `other` to the second's here, which
    /// is a table of `patterns`.
    #[inline(always)]
    pub fn add(&mut self, other: &Table<L>, pairs: &[[u32; 2]], patterns: usize, moduli: [u64; L]) {
        let (known, columns) = (self.columns as usize, other.columns as usize);
        (self.patterns, self.columns) = (patterns as u32, self.columns.max(other.columns));
        for column in 0..columns {
            let sums = &mut self.room[column * patterns..][..patterns];
            let counts = &other.room[column * other.patterns as usize..];
            if column >= known {
                sums.fill([0; L]);
            }
            for &[from, to] in pairs {
                sums[to as usize] = plus_each(sums[to as usize], counts[from as usize], moduli);
            }
        }
    }

    /// Moves every count on by a column, and drops those past `most_columns`.
    #[inline(always)]
    pub fn shift(&mut self, most_columns: usize) {
        if !self.is_zero() {
            let (patterns, kept) =
                (self.patterns as usize, (self.columns as usize).min(most_columns - 1));
            self.room.copy_within(..kept * patterns, patterns);
            self.room[..patterns].fill([0; L]);
            self.columns = kept as u32 + 1;
        }
    }
}
