//! The states reached, as a hash set: for puzzles whose faces are too large for bitmaps.
//!
//! Nearly every lookup misses the cache. With linear probing that is one miss, at a place known
//! ahead, so a batch of them can wait for memory together. The set is cut into shards, so that no
//! step of its growth is long or needs much memory twice.

use std::hint::black_box;

use super::seen::Seen;
use super::space::{Space, State};
use crate::Limit;
use crate::pour::memory::{Ledger, Reservation};

/// A shard is held twice while it grows, so more shards lower the peak. But they slow down a small
/// search.
const SHARD_BITS: u32 = 6;
const FIRST_SLOTS: usize = 4;
/// Shards with fewer slots than this all grow within a millisecond or so.
const FEW_SLOTS: usize = 1 << 8;
/// A growing shard fills or moves this many slots between polls.
const SLOTS_PER_POLL: usize = 1 << 12;
/// About this many lookups are begun together.
const BATCH: usize = 128;

pub(super) struct Hashed<'a, const WORDS: usize> {
    space: &'a Space,
    paid: Reservation<'a>,
    shards: [Shard<WORDS>; 1 << SHARD_BITS],
}

/// A power of two of slots, at most three quarters of them used.
struct Shard<const WORDS: usize> {
    slots: Vec<State<WORDS>>,
    used: usize,
}

/// Levels are sums of a few capacities, so states are very regular. Folding the two halves of a
/// wide product makes every bit of the hash depend on every bit of the state.
#[inline]
fn hash<const WORDS: usize>(state: &State<WORDS>) -> u64 {
    const GOLDEN_RATIO: u128 = 0x9e37_79b9_7f4a_7c15;
    let mix = |word: u64| {
        let product = u128::from(word) * GOLDEN_RATIO;
        (product >> 64) as u64 ^ product as u64
    };
    mix(state.iter().fold(0, |hash, word| mix(hash ^ word)))
}

fn shard(hash: u64) -> usize {
    (hash >> (u64::BITS - SHARD_BITS)) as usize
}

impl<const WORDS: usize> Shard<WORDS> {
    /// No state looks like this: the highest bit of its first word is never used.
    const VACANT: State<WORDS> = [u64::MAX; WORDS];

    #[inline]
    fn home(&self, hash: u64) -> usize {
        hash as usize & (self.slots.len() - 1)
    }

    /// The vacant slot where `state` belongs, unless it is here already.
    #[inline]
    fn vacancy(&self, state: &State<WORDS>, hash: u64) -> Option<usize> {
        let mut slot = self.home(hash);
        while self.slots[slot][0] != Self::VACANT[0] {
            if self.slots[slot] == *state {
                return None;
            }
            slot = self.home(slot as u64 + 1);
        }
        Some(slot)
    }

    /// If it fails, states are lost, and the search must end.
    #[cold]
    fn double(&mut self, paid: &mut Reservation) -> Result<(), Limit> {
        let old = std::mem::take(&mut self.slots);
        paid.make_room(&mut self.slots, 2 * old.len())?;
        let poll = || if old.len() < FEW_SLOTS { Ok(()) } else { paid.limits().poll() };
        for part in old.chunks(SLOTS_PER_POLL) {
            self.slots.extend(std::iter::repeat_n(Self::VACANT, 2 * part.len()));
            poll()?;
        }
        for part in old.chunks(SLOTS_PER_POLL) {
            for state in part.iter().filter(|state| state[0] != Self::VACANT[0]) {
                if let Some(slot) = self.vacancy(state, hash(state)) {
                    self.slots[slot] = *state;
                }
            }
            poll()?;
        }
        paid.shrink(size_of_val(&*old) as u64);
        Ok(())
    }
}

impl<'a, const WORDS: usize> Hashed<'a, WORDS> {
    pub fn new(space: &'a Space, ledger: &'a Ledger<'a>) -> Result<Self, Limit> {
        let paid =
            ledger.reserve(((FIRST_SLOTS * size_of::<State<WORDS>>()) as u64) << SHARD_BITS)?;
        let shard = |_| Shard { slots: vec![Shard::VACANT; FIRST_SLOTS], used: 0 };
        Ok(Self { space, paid, shards: std::array::from_fn(shard) })
    }

    /// All shards grow in turn, so that the holes they leave in the heap join up and are used again.
    #[cold]
    fn double(&mut self) -> Result<(), Limit> {
        self.shards.iter_mut().try_for_each(|shard| shard.double(&mut self.paid))?;
        // The memory of an old shard stays in the ledger. Otherwise, whether the set fits would
        // depend on when it grows, which threads can change.
        self.paid.grow(size_of_val(&*self.shards[0].slots) as u64 / 2)
    }

    /// Brings the slots of these hashes into the cache.
    #[inline]
    fn warm(&self, hashes: impl Iterator<Item = u64>) {
        let first_word = |hash| {
            let shard = &self.shards[shard(hash)];
            shard.slots[shard.home(hash)][0]
        };
        black_box(hashes.map(first_word).fold(0, u64::wrapping_add));
    }
}

impl<const WORDS: usize> Seen<WORDS> for Hashed<'_, WORDS> {
    type Hint = ();

    fn unseen(&self, states: &[State<WORDS>], mut found: impl FnMut(State<WORDS>, u64, ())) {
        let mut batch = Vec::new();
        for states in states.chunks(BATCH.div_ceil(self.space.pours.len().max(1))) {
            batch.reserve(states.len() * self.space.pours.len());
            for &state in states {
                let moves = self.space.successors(state);
                moves.for_each(|(_, amount, next)| batch.push((next, amount, hash(&next))));
            }
            self.warm(batch.iter().map(|&(_, _, hash)| hash));
            for (next, amount, hash) in batch.drain(..) {
                if self.shards[shard(hash)].vacancy(&next, hash).is_some() {
                    found(next, amount, ());
                }
            }
        }
    }

    fn expect(&self, found: &[(State<WORDS>, ())]) {
        self.warm(found.iter().map(|(state, ())| hash(state)));
    }

    #[inline]
    fn insert(&mut self, state: State<WORDS>, (): ()) -> Result<bool, Limit> {
        let hash = hash(&state);
        let shard = &mut self.shards[shard(hash)];
        let Some(slot) = shard.vacancy(&state, hash) else { return Ok(false) };
        shard.slots[slot] = state;
        shard.used += 1;
        if 4 * shard.used > 3 * shard.slots.len() {
            self.double()?;
        }
        Ok(true)
    }
}
