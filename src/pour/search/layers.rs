//! Visits the reachable states in layers of equal cost, cheapest first.

use super::faces::{FaceIndex, Faces};
use super::hashed::Hashed;
use super::seen::Seen;
use super::space::{Space, State};
use super::workers::Workers;
use crate::pour::goal::Cost;
use crate::pour::memory::{Ledger, List, Pool, Queue};
use crate::pour::puzzle::MOST_VESSELS;
use crate::{Limit, Progress};

/// Small layers share one poll of the limits, once they have about this many moves together.
const MOVES_PER_POLL: usize = 1 << 13;
/// This many states are prefetched together. More would evict each other from the cache.
const ADMITTED_TOGETHER: usize = 128;

/// Something that goes through the layers of a puzzle, for states of any width.
pub(super) trait LayerReader {
    type Output;

    /// If memory runs out, this may be called once more, from the first layer again.
    fn read<const WORDS: usize>(
        &mut self,
        layers: Layers<WORDS, impl Seen<WORDS>>,
    ) -> Result<Self::Output, Limit>;
}

/// Runs `reader` with the fastest set of states that fits.
pub(super) fn run<R: LayerReader>(
    space: &Space,
    ledger: &Ledger,
    reader: &mut R,
) -> Result<R::Output, Limit> {
    if let Some(index) = FaceIndex::of(space)
        && let Ok(seen) = Faces::new(space, index, ledger)
    {
        // Bitmaps that leave too little for the layers may be nearly empty, and a hash set smaller.
        let is_large = seen.bytes() > ledger.limits.memory() / 2;
        match reader.read(Layers { space, ledger, seen }) {
            Err(Limit::Memory { .. }) if is_large => {}
            result => return result,
        }
    }
    match space.words() {
        1 => reader.read(hashed::<1>(space, ledger)?),
        2 => reader.read(hashed::<2>(space, ledger)?),
        3..=4 => reader.read(hashed::<4>(space, ledger)?),
        _ => reader.read(hashed::<MOST_VESSELS>(space, ledger)?),
    }
}

fn hashed<'a, const WORDS: usize>(
    space: &'a Space,
    ledger: &'a Ledger<'a>,
) -> Result<Layers<'a, WORDS, Hashed<'a, WORDS>>, Limit> {
    Ok(Layers { space, ledger, seen: Hashed::new(space, ledger)? })
}

pub(super) struct Layers<'a, const WORDS: usize, S> {
    pub space: &'a Space,
    pub ledger: &'a Ledger<'a>,
    seen: S,
}

/// Takes a layer's cost, in moves or units, and its states. It returns whether to go on.
pub(super) type Visit<'a, const WORDS: usize> =
    &'a mut dyn FnMut(u128, &List<State<WORDS>>) -> Result<bool, Limit>;

impl<const WORDS: usize, S: Seen<WORDS>> Layers<'_, WORDS, S> {
    pub fn visit(self, cost: Cost, visit: Visit<WORDS>) -> Result<(), Limit> {
        let states_per_poll = (MOVES_PER_POLL / self.space.pours.len().max(1)) as u64;
        let (limits, mut states, mut due) = (self.ledger.limits, 0, states_per_poll);
        let mut visit = |cost, layer: &List<State<WORDS>>| {
            let goes_on = visit(cost, layer)?;
            states += layer.len() as u64;
            if goes_on && states >= due {
                due = states + states_per_poll;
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
    fn by_moves(mut self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let (mut workers, pool) =
            (Workers::new(self.space, self.ledger)?, &mut Pool::new(self.ledger));
        let (mut layer, mut next, mut moves) = (&mut List::new(), &mut List::new(), 0);
        admit(&mut self.seen, &[(self.space.start(), S::Hint::default())], layer, pool)?;
        while layer.len() > 0 && visit(moves, layer)? {
            workers.expand(
                layer,
                &mut self.seen,
                |seen, states, found| {
                    seen.unseen(states, |state, _, hint| found.push((state, hint)))
                },
                |seen, found| admit(seen, found, next, pool),
            )?;
            layer.clear(pool);
            (layer, next, moves) = (next, layer, moves + 1);
        }
        Ok(())
    }

    /// Dijkstra's method. A state may wait at several volumes, and is taken at the least.
    fn by_volume(mut self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let (mut workers, pool) =
            (Workers::new(self.space, self.ledger)?, &mut Pool::new(self.ledger));
        let (mut queue, mut layer, limits) =
            (Queue::new(self.ledger), List::new(), self.ledger.limits);
        let mut taken = 0;
        queue.push(0, (self.space.start(), S::Hint::default()))?;
        while let Some((volume, waiting)) = queue.pop() {
            layer.clear(pool);
            waiting.scan(limits, |found| admit(&mut self.seen, found, &mut layer, pool))?;
            // Many groups in a row may have nothing new, and so never come to `visit`.
            taken += waiting.len();
            if taken >= MOVES_PER_POLL {
                taken = 0;
                limits.poll()?;
            }
            queue.free(waiting);
            if layer.len() > 0 && !visit(volume, &layer)? {
                break;
            }
            workers.expand(
                &layer,
                &mut self.seen,
                |seen, states, found| {
                    seen.unseen(states, |state, amount, hint| found.push((amount, (state, hint))));
                },
                |_, found| {
                    let mut found = found.iter();
                    found.try_for_each(|&(amount, to)| queue.push(volume + u128::from(amount), to))
                },
            )?;
        }
        Ok(())
    }
}

/// Adds to `layer` those of `found` that are new.
fn admit<const WORDS: usize, S: Seen<WORDS>>(
    seen: &mut S,
    found: &[(State<WORDS>, S::Hint)],
    layer: &mut List<State<WORDS>>,
    pool: &mut Pool<State<WORDS>>,
) -> Result<(), Limit> {
    for batch in found.chunks(ADMITTED_TOGETHER) {
        seen.expect(batch);
        for &(state, hint) in batch {
            if seen.insert(state, hint)? {
                layer.push(pool, state)?;
            }
        }
    }
    Ok(())
}
