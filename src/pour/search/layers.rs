//! Visits the reachable states in layers of equal cost, cheapest first.
//!
//! Threads share the work on a large layer. They decide the order within the next one, but never
//! which states it has, so whoever looks at layers as sets gets the same answer on every run.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::faces::{Faces, Layout};
use super::hashed::Hashed;
use super::seen::{Ledger, List, Seen, grow_singly};
use super::space::{Space, State};
use crate::pour::{Cost, MOST_VESSELS};
use crate::{Limit, Progress, parallel};

/// Batches do not pay in a layer smaller than this, and a deep puzzle has millions of those.
const FEW_STATES: usize = 16;
/// A thread takes states whose successors fill about this much memory at a time.
const CHUNK_BYTES: usize = 256 << 10;
/// A thread is worth starting for this many chunks.
const CHUNKS_PER_THREAD: usize = 2;
const STATES_PER_POLL: u64 = 1 << 10;
/// What the queue of costs takes for each, besides its states.
const BYTES_PER_COST: usize = 96;

/// A job on the layers of a puzzle, for states of any width.
pub(super) trait Job {
    type Output;

    fn run<const WORDS: usize>(self, layers: Layers<WORDS, impl Seen<WORDS>>) -> Self::Output;
}

/// Runs `job` with the fastest set of states that fits.
pub(super) fn run<J: Job>(space: &Space, ledger: &Ledger, job: J) -> J::Output {
    let fits = |layout: &Layout| layout.bits() / 8 <= ledger.limits.memory() / 2;
    let layout = Layout::of(space).filter(fits);
    let layout = layout.filter(|layout| ledger.take(layout.bits() as usize / 8).is_ok());
    match (layout, space.words()) {
        (Some(layout), _) => job.run(Layers { space, ledger, seen: Faces::new(space, layout) }),
        (_, 1) => job.run(hashed::<1>(space, ledger)),
        (_, 2) => job.run(hashed::<2>(space, ledger)),
        (_, 3..=4) => job.run(hashed::<4>(space, ledger)),
        _ => job.run(hashed::<MOST_VESSELS>(space, ledger)),
    }
}

fn hashed<'a, const WORDS: usize>(
    space: &'a Space,
    ledger: &'a Ledger<'a>,
) -> Layers<'a, WORDS, Hashed<'a, WORDS>> {
    Layers { space, ledger, seen: Hashed::new(space, ledger) }
}

pub(super) struct Layers<'a, const WORDS: usize, S> {
    pub space: &'a Space,
    pub ledger: &'a Ledger<'a>,
    seen: S,
}

/// Takes a layer's cost, in moves or units, and its states. It returns whether to go on.
pub(super) type Visit<'a, const WORDS: usize> =
    &'a mut dyn FnMut(u128, &[State<WORDS>]) -> Result<bool, Limit>;

impl<const WORDS: usize, S: Seen<WORDS>> Layers<'_, WORDS, S> {
    pub fn visit(self, cost: Cost, visit: Visit<WORDS>) -> Result<(), Limit> {
        let (limits, mut states, mut due) = (self.ledger.limits, 0, STATES_PER_POLL);
        let mut visit = |cost, layer: &[State<WORDS>]| {
            let goes_on = visit(cost, layer)?;
            states += layer.len() as u64;
            if goes_on && states >= due {
                due = states + STATES_PER_POLL;
                limits.report(Progress::States(states));
                limits.poll()?;
            }
            Ok(goes_on)
        };
        match cost {
            Cost::Moves => self.by_moves(&mut visit),
            Cost::Volume => self.by_volume(&mut visit),
        }
    }

    /// Breadth-first search.
    fn by_moves(&self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let (mut layer, mut next, mut few) = (List::new(), List::new(), Vec::new());
        self.seen.insert(self.space.start())?;
        layer.extend(self.ledger, &[self.space.start()])?;
        let mut moves = 0;
        while !layer.items.is_empty() && visit(moves, &layer.items)? {
            if layer.items.len() < FEW_STATES {
                few.clear();
                grow_singly(self.space, &self.seen, &layer.items, &mut few)?;
                next.extend(self.ledger, &few)?;
            } else {
                let grow = |states: &_, fresh: &mut _| self.seen.grow(states, fresh);
                self.share(&layer.items, grow, |fresh| next.extend(self.ledger, fresh))?;
            }
            std::mem::swap(&mut layer, &mut next);
            next.items.clear();
            moves += 1;
        }
        Ok(())
    }

    /// Dijkstra's method. A state may wait at several volumes, and is taken at the least.
    fn by_volume(&self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let bytes =
            |states: &Vec<_>| BYTES_PER_COST + states.capacity() * size_of::<State<WORDS>>();
        let mut queue = BTreeMap::from([(0, vec![self.space.start()])]);
        self.ledger.take(queue.values().map(bytes).sum())?;
        let (mut layer, mut goes_on) = (List::new(), true);
        while let Some((volume, waiting)) = queue.pop_first().filter(|_| goes_on) {
            layer.items.clear();
            let settle = |states: &[_], fresh: &mut Vec<_>| {
                states.iter().try_for_each(|&state| {
                    self.seen.insert(state).map(|is_new| fresh.extend(is_new.then_some(state)))
                })
            };
            self.share(&waiting, settle, |fresh| layer.extend(self.ledger, fresh))?;
            self.ledger.release(bytes(&waiting));
            drop(waiting);
            goes_on = layer.items.is_empty() || visit(volume, &layer.items)?;
            let expand = |states: &[_], found: &mut Vec<_>| {
                for &state in states.iter().filter(|_| goes_on) {
                    let moves = self.space.successors(state);
                    found.extend(moves.filter(|(_, _, next)| !self.seen.contains(next)));
                }
                Ok(())
            };
            self.share(&layer.items, expand, |found| {
                found.iter().try_for_each(|&(_, amount, next)| {
                    let waiting = queue.entry(volume + u128::from(amount)).or_default();
                    let before = if waiting.is_empty() { 0 } else { bytes(waiting) };
                    waiting.push(next);
                    if bytes(waiting) > before {
                        self.ledger.take(bytes(waiting) - before)
                    } else {
                        Ok(())
                    }
                })
            })?;
        }
        Ok(())
    }

    /// Runs `work` on chunks of `states`, on several threads if that pays, and hands what each
    /// finds to `keep`, one at a time.
    fn share<T>(
        &self,
        states: &[State<WORDS>],
        work: impl Fn(&[State<WORDS>], &mut Vec<T>) -> Result<(), Limit> + Sync,
        mut keep: impl FnMut(&[T]) -> Result<(), Limit> + Send,
    ) -> Result<(), Limit> {
        let (limits, mut found) = (self.ledger.limits, Vec::new());
        let size = CHUNK_BYTES / (size_of::<State<WORDS>>() * self.space.pours.len().max(1));
        if states.len() <= size {
            return work(states, &mut found).and_then(|()| keep(&found));
        }
        // Each thread's own chunk stays a small part of the memory allowed.
        let affordable = usize::try_from(limits.memory() / 64).unwrap_or(usize::MAX) / CHUNK_BYTES;
        let useful = (states.len() / (size * CHUNKS_PER_THREAD)).min(affordable).max(1);
        let threads = limits.thread_count().min(useful);
        let (chunks, keep) = (Mutex::new(states.chunks(size)), Mutex::new(keep));
        let take = || chunks.lock().unwrap_or_else(PoisonError::into_inner).next();
        let results = parallel::map(threads, 0..threads, |_| {
            let mut found = Vec::new();
            std::iter::from_fn(take).try_for_each(|chunk| {
                limits.poll()?;
                found.clear();
                work(chunk, &mut found)?;
                keep.lock().unwrap_or_else(PoisonError::into_inner)(&found)
            })
        });
        results.into_iter().collect()
    }
}
