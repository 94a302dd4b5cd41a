//! A list that grows a block at a time.
//!
//! A `Vec` that doubles holds up to twice what it needs, and each move leaves a hole in the heap
//! that is too small to be used again. Blocks of one size never move, and fit each other's holes.

use std::mem::{replace, take};

use super::ledger::{Ledger, Reservation};
use crate::{Limit, Limits};

/// Larger blocks waste more at the end of each list, and take longer between polls.
const BLOCK_BYTES: usize = 32 << 10;
/// What the allocator and the list of blocks take for each.
const BYTES_BESIDE_BLOCK: u64 = 96;

/// Enters the blocks of some lists in the ledger, and keeps freed blocks for reuse.
pub(in crate::pour) struct Pool<'a, T> {
    pub paid: Reservation<'a>,
    spare: Vec<Vec<T>>,
}

impl<'a, T> Pool<'a, T> {
    pub fn new(ledger: &'a Ledger<'a>) -> Self {
        Self { paid: ledger.open(), spare: Vec::new() }
    }
}

pub(in crate::pour) struct List<T> {
    full: Vec<Vec<T>>,
    /// The first block starts small and doubles, since most lists are short.
    last: Vec<T>,
}

impl<T: Copy> List<T> {
    /// How many items a block has.
    pub const BLOCK: usize = BLOCK_BYTES / size_of::<T>();

    pub fn new() -> Self {
        Self { full: Vec::new(), last: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.full.len() * Self::BLOCK + self.last.len()
    }

    pub fn get(&self, index: usize) -> T {
        self.full.get(index / Self::BLOCK).unwrap_or(&self.last)[index % Self::BLOCK]
    }

    /// All the items, if they fit one block.
    pub fn as_short(&self) -> Option<&[T]> {
        self.full.is_empty().then_some(&self.last)
    }

    pub fn blocks(&self) -> impl DoubleEndedIterator<Item = &[T]> {
        self.full.iter().chain([&self.last]).map(Vec::as_slice)
    }

    /// Hands each block to `work`, and polls between them.
    #[inline]
    pub fn scan(
        &self,
        limits: &Limits,
        mut work: impl FnMut(&[T]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        for block in &self.full {
            work(block)?;
            limits.poll()?;
        }
        work(&self.last)
    }

    #[inline]
    pub fn push(&mut self, pool: &mut Pool<T>, item: T) -> Result<(), Limit> {
        if self.last.len() == self.last.capacity() {
            self.grow(pool)?;
        }
        self.last.push(item);
        Ok(())
    }

    #[inline]
    pub fn extend(&mut self, pool: &mut Pool<T>, mut items: &[T]) -> Result<(), Limit> {
        while let Some((now, later)) = items.split_at_checked(self.room() + 1) {
            self.last.extend_from_slice(&now[..now.len() - 1]);
            self.push(pool, now[now.len() - 1])?;
            items = later;
        }
        self.last.extend_from_slice(items);
        Ok(())
    }

    #[inline]
    pub fn clear(&mut self, pool: &mut Pool<T>) {
        while let Some(mut block) = self.full.pop() {
            block.clear();
            pool.spare.push(block);
        }
        self.last.clear();
    }

    /// Frees the list, and takes it off the pool's account.
    pub fn free(self, pool: &mut Pool<T>) {
        let places = self.full.len() * Self::BLOCK + self.last.capacity();
        let beside = self.full.len() as u64 * BYTES_BESIDE_BLOCK;
        pool.paid.shrink((places * size_of::<T>()) as u64 + beside);
    }

    fn room(&self) -> usize {
        self.last.capacity() - self.last.len()
    }

    #[cold]
    fn grow(&mut self, pool: &mut Pool<T>) -> Result<(), Limit> {
        let length = self.last.len();
        if length < Self::BLOCK {
            return pool.paid.make_room(&mut self.last, length.clamp(1, Self::BLOCK - length));
        }
        if let Some(block) = pool.spare.pop() {
            self.full.push(replace(&mut self.last, block));
            return Ok(());
        }
        pool.paid.grow(BYTES_BESIDE_BLOCK)?;
        self.full.push(take(&mut self.last));
        pool.paid.make_room(&mut self.last, Self::BLOCK)
    }
}
