//! Shares a layer's states among threads, a round at a time.
//!
//! The size of a round can change the order within the next layer, but never which states it has.

use std::cell::OnceCell;

use super::space::{Space, State};
use crate::pour::memory::{Ledger, List, Reservation};
use crate::{Limit, parallel};

/// A thread takes states with about this many moves between them at a time, and then polls.
const MOVES_PER_CHUNK: usize = 1 << 14;
/// A round is long enough to be worth its threads, and no longer, so that its finds stay cached.
const CHUNKS_PER_HELPER: usize = 32;
const MOST_CHUNKS: u64 = 64;
/// A thread is worth starting for this many chunks.
const CHUNKS_PER_THREAD: usize = 2;
/// Even if every move finds something, a round's finds fill at most one part in this many of the
/// memory allowed.
const PARTS_OF_MEMORY: u64 = 32;

pub(super) struct Workers<'a, const WORDS: usize, Find> {
    paid: Reservation<'a>,
    /// The number of threads. Asking the system for it takes longer than a small search, so that is
    /// put off.
    threads: OnceCell<usize>,
    /// How many states a chunk has: a power of two, so that chunks fill a list's blocks.
    chunk: usize,
    /// For each chunk of a round, what was found. They are kept to be used again.
    finds: Vec<Vec<Find>>,
}

impl<'a, const WORDS: usize, Find: Send> Workers<'a, WORDS, Find> {
    pub fn new(space: &Space, ledger: &'a Ledger<'a>) -> Result<Self, Limit> {
        let (moves, affordable) =
            (space.pours.len().max(1), ledger.limits.memory() / PARTS_OF_MEMORY);
        let bytes = |chunk: usize| ((chunk * moves).next_power_of_two() * size_of::<Find>()) as u64;
        let mut chunk =
            (MOVES_PER_CHUNK / moves).next_power_of_two().min(List::<State<WORDS>>::BLOCK);
        while chunk > 1 && bytes(chunk) > affordable {
            chunk /= 2;
        }
        let chunks = (affordable / bytes(chunk)).clamp(1, MOST_CHUNKS);
        let paid = ledger.reserve(chunks * bytes(chunk))?;
        let finds = (0..chunks).map(|_| Vec::new()).collect();
        Ok(Self { paid, threads: OnceCell::new(), chunk, finds })
    }

    /// In each round, all threads `find` with a chunk of `layer` each while they read `shared`.
    /// Then this thread hands what each found to `keep`, which may change it.
    #[inline]
    pub fn expand<Shared: Sync>(
        &mut self,
        layer: &List<State<WORDS>>,
        shared: &mut Shared,
        find: impl Fn(&Shared, &[State<WORDS>], &mut Vec<Find>) + Sync,
        mut keep: impl FnMut(&mut Shared, &[Find]) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let fill = |shared: &Shared, states, slot: &mut Vec<Find>| {
            // Neighbouring slots share a cache line, so each is filled as a local to avoid false
            // sharing.
            let mut found = std::mem::take(slot);
            found.clear();
            find(shared, states, &mut found);
            *slot = found;
        };
        if let Some(states) = layer.as_short().filter(|states| states.len() <= self.chunk) {
            fill(shared, states, &mut self.finds[0]);
            return keep(shared, &self.finds[0]);
        }
        let limits = self.paid.limits();
        let threads = *self.threads.get_or_init(|| limits.thread_count());
        let most = (threads - 1).saturating_mul(CHUNKS_PER_HELPER).clamp(1, self.finds.len());
        let mut chunks = layer.blocks().flat_map(|block| block.chunks(self.chunk)).peekable();
        while chunks.peek().is_some() {
            let jobs: Vec<_> = self.finds[..most].iter_mut().zip(&mut chunks).collect();
            let (count, reading) = (jobs.len(), &*shared);
            let work = |(slot, states)| limits.poll().map(|()| fill(reading, states, slot));
            let done = parallel::map(threads.min(count / CHUNKS_PER_THREAD), jobs, work);
            done.into_iter().collect::<Result<(), Limit>>()?;
            for found in &self.finds[..count] {
                keep(shared, found)?;
                limits.poll()?;
            }
        }
        Ok(())
    }
}
