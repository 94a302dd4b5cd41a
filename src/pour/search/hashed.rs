//! The states reached, as a hash set: for puzzles whose faces are too large for bitmaps.
//!
//! It is cut into shards, so that threads seldom wait and no growth step is long or large.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::seen::{Ledger, Seen};
use super::space::{Space, State};
use crate::Limit;

const SHARDS: usize = 64;
const SLOW_TO_GROW: usize = 64 << 10;

pub(super) struct Hashed<'a, const WORDS: usize> {
    space: &'a Space,
    ledger: &'a Ledger<'a>,
    shards: Vec<Mutex<HashTable<State<WORDS>>>>,
}

fn hash<const WORDS: usize>(state: &State<WORDS>) -> u64 {
    FxBuildHasher.hash_one(state)
}

/// A table uses a hash's lowest and highest bits; this uses some in between.
fn shard_of<const WORDS: usize>(state: &State<WORDS>) -> usize {
    (hash(state) >> 40) as usize % SHARDS
}

impl<'a, const WORDS: usize> Hashed<'a, WORDS> {
    pub fn new(space: &'a Space, ledger: &'a Ledger<'a>) -> Self {
        Self { space, ledger, shards: (0..SHARDS).map(|_| Mutex::default()).collect() }
    }

    fn lock(&self, shard: usize) -> MutexGuard<'_, HashTable<State<WORDS>>> {
        self.shards[shard].lock().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn add(&self, table: &mut HashTable<State<WORDS>>, state: State<WORDS>) -> Result<bool, Limit> {
        if table.find(hash(&state), |other| *other == state).is_some() {
            return Ok(false);
        }
        if table.len() == table.capacity() {
            self.double(table)?;
        }
        table.insert_unique(hash(&state), state, hash);
        Ok(true)
    }

    #[cold]
    fn double(&self, table: &mut HashTable<State<WORDS>>) -> Result<(), Limit> {
        let old = table.allocation_size();
        // All shards grow at about the same time, which is long if they are large.
        if old >= SLOW_TO_GROW {
            self.ledger.limits.poll()?;
        }
        self.ledger.take(2 * old)?;
        table.try_reserve(1, hash).map_err(|_| Limit::Memory { needed: None })?;
        self.ledger.release(old);
        Ok(())
    }
}

impl<const WORDS: usize> Seen<WORDS> for Hashed<'_, WORDS> {
    fn contains(&self, state: &State<WORDS>) -> bool {
        self.lock(shard_of(state)).find(hash(state), |other| other == state).is_some()
    }

    fn insert(&self, state: State<WORDS>) -> Result<bool, Limit> {
        self.add(&mut self.lock(shard_of(&state)), state)
    }

    fn grow(&self, states: &[State<WORDS>], fresh: &mut Vec<State<WORDS>>) -> Result<(), Limit> {
        let expected = states.len() * self.space.pours.len() / SHARDS;
        let mut bins: [_; SHARDS] = std::array::from_fn(|_| Vec::with_capacity(expected));
        for &state in states {
            self.space.successors(state).for_each(|(_, _, next)| bins[shard_of(&next)].push(next));
        }
        // Threads begin at different shards, lest one wait behind another all the way round.
        let first = states.first().map_or(0, shard_of);
        for shard in (first..SHARDS).chain(0..first) {
            let mut table = self.lock(shard);
            for &next in &bins[shard] {
                if self.add(&mut table, next)? {
                    fresh.push(next);
                }
            }
        }
        Ok(())
    }
}
