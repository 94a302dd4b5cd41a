//! Shares a layer's states among threads, a round at a time.
//!
//! The size of a round can change the order within the next layer, but never which states it has.

use std::cell::OnceCell;
use std::slice::Chunks;

use super::space::Space;
use crate::{Limit, Limits, parallel};

/// A thread takes states with about this many moves between them at a time.
const MOVES_PER_CHUNK: usize = 1 << 14;
/// A round is long enough to be worth its threads, and no longer, so that its finds stay cached.
const CHUNKS_PER_HELPER: usize = 32;
const MOST_CHUNKS: usize = 64;
/// A thread is worth starting for this many chunks.
const CHUNKS_PER_THREAD: usize = 2;
/// Even if every move finds something, a round's finds fill at most one part in this many of the
/// memory allowed. They are not entered in the ledger.
const PARTS_OF_MEMORY: u64 = 32;

pub(super) struct Crew<'a, Find> {
    limits: &'a Limits<'a>,
    threads: OnceCell<usize>,
    /// How many states a chunk has.
    chunk: usize,
    /// For each chunk of a round, what was found. They are kept to be used again.
    finds: Vec<Vec<Find>>,
}

impl<'a, Find: Send> Crew<'a, Find> {
    pub fn new(space: &Space, limits: &'a Limits<'a>) -> Self {
        let affordable = limits.memory() / PARTS_OF_MEMORY / size_of::<Find>() as u64;
        let moves = affordable.min((MOVES_PER_CHUNK * MOST_CHUNKS) as u64) as usize;
        let chunk = (moves.min(MOVES_PER_CHUNK) / space.pours.len().max(1)).max(1);
        let finds = (0..(moves / MOVES_PER_CHUNK).max(1)).map(|_| Vec::new()).collect();
        Self { limits, threads: OnceCell::new(), chunk, finds }
    }

    /// Cuts a layer into the pieces that [`Self::run`] takes.
    pub fn rounds<'b, T>(&self, layer: &'b [T]) -> Chunks<'b, T> {
        let helpers = if layer.len() <= self.chunk { 0 } else { self.threads() - 1 };
        let chunks = helpers.saturating_mul(CHUNKS_PER_HELPER).clamp(1, self.finds.len());
        layer.chunks(self.chunk * chunks)
    }

    /// Asking the system takes longer than a small search, so it is put off.
    fn threads(&self) -> usize {
        *self.threads.get_or_init(|| self.limits.thread_count())
    }

    /// Runs `work` on each chunk of `states`, and returns what it found in each.
    pub fn run<T: Sync>(
        &mut self,
        states: &[T],
        work: impl Fn(&[T], &mut Vec<Find>) + Sync,
    ) -> Result<&[Vec<Find>], Limit> {
        let run = |states, slot: &mut Vec<Find>| {
            // Neighbouring slots share a cache line, so each is filled away from the others.
            let mut found = std::mem::take(slot);
            found.clear();
            work(states, &mut found);
            *slot = found;
        };
        if states.len() <= self.chunk {
            if states.len() == self.chunk {
                self.limits.poll()?;
            }
            run(states, &mut self.finds[0]);
            return Ok(&self.finds[..1]);
        }
        let (limits, chunks) = (self.limits, states.len().div_ceil(self.chunk));
        let threads = self.threads();
        let jobs = states.chunks(self.chunk).zip(&mut self.finds);
        let done =
            parallel::map(threads.min(chunks / CHUNKS_PER_THREAD), jobs, |(states, slot)| {
                limits.poll().map(|()| run(states, slot))
            });
        done.into_iter().collect::<Result<(), Limit>>()?;
        Ok(&self.finds[..chunks])
    }
}
