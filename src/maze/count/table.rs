//! The counts of all frontiers that take the same slots: a row of residues for each pattern.

use super::residues;

/// The layout of rows, whose words go in vectors of `L`.
#[derive(Clone, Copy)]
pub(super) struct Shape<const L: usize> {
    /// The modulus of each word in a vector.
    pub moduli: [u64; L],
    /// Vectors from one row to the next.
    pub stride: usize,
    /// Vectors at the start of a row that may be other than zero.
    pub width: usize,
}

#[derive(Default)]
pub(super) struct Table<'a, const L: usize> {
    pub rows: &'a mut [[u64; L]],
    /// How many rows hold counts. With none, the table is all zeros, whatever its memory holds.
    pub live: usize,
}

impl<const L: usize> Table<'_, L> {
    /// Makes the table ready to be added to, as one of `patterns` rows.
    #[inline(always)]
    pub fn open(&mut self, patterns: usize, shape: Shape<L>) {
        if self.live == 0 {
            self.live = patterns;
            let (length, count) = self.runs(shape);
            (0..count).for_each(|row| self.rows[row * shape.stride..][..length].fill([0; L]));
        }
    }

    /// The length and number of the runs of vectors that hold counts. Full rows make one run.
    #[inline(always)]
    fn runs(&self, shape: Shape<L>) -> (usize, usize) {
        if shape.width == shape.stride {
            (self.live * shape.stride, 1)
        } else {
            (shape.width, self.live)
        }
    }

    #[inline(always)]
    pub fn copy_from(&mut self, other: &Table<L>, shape: Shape<L>) {
        self.live = other.live;
        let (length, count) = self.runs(shape);
        for start in (0..count).map(|row| row * shape.stride) {
            self.rows[start..][..length].copy_from_slice(&other.rows[start..][..length]);
        }
    }

    /// Makes both tables their sum.
    #[inline(always)]
    pub fn pool(&mut self, other: &mut Self, shape: Shape<L>) {
        if self.live == 0 {
            return self.copy_from(other, shape);
        } else if other.live == 0 {
            return other.copy_from(self, shape);
        }
        let (length, count) = self.runs(shape);
        for start in (0..count).map(|row| row * shape.stride) {
            for (ours, theirs) in
                self.rows[start..][..length].iter_mut().zip(&mut other.rows[start..][..length])
            {
                *ours = residues::plus_each(*ours, *theirs, shape.moduli);
                *theirs = *ours;
            }
        }
    }

    /// For each pair of numbers, adds the first's row in `other` to the second's row here.
    #[inline(always)]
    pub fn add(&mut self, other: &Table<L>, pairs: &[[u32; 2]], shape: Shape<L>) {
        let pairs = pairs.iter().map(|&[from, to]| (from as usize, to as usize));
        if shape.stride == 1 {
            for (from, to) in pairs {
                self.rows[to] = residues::plus_each(self.rows[to], other.rows[from], shape.moduli);
            }
            return;
        }
        for (from, to) in pairs {
            let row = &other.rows[from * shape.stride..][..shape.width];
            for (sum, &vector) in self.rows[to * shape.stride..][..shape.width].iter_mut().zip(row)
            {
                *sum = residues::plus_each(*sum, vector, shape.moduli);
            }
        }
    }

    /// Moves every count one word along its row.
    #[inline(always)]
    pub fn shift(&mut self, shape: Shape<L>) {
        for row in self.rows.chunks_exact_mut(shape.stride).take(self.live) {
            let words = row[..shape.width].as_flattened_mut();
            words.copy_within(..words.len() - 1, 1);
            words[0] = 0;
        }
    }
}
