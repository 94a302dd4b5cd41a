//! Visits the reachable states in layers of equal cost, cheapest first.

use super::crew::Crew;
use super::faces::{Faces, Layout};
use super::hashed::Hashed;
use super::ledger::{Ledger, List};
use super::queue::Queue;
use super::seen::Seen;
use super::space::{Space, State};
use crate::pour::{Cost, MOST_VESSELS};
use crate::{Limit, Progress};

const STATES_PER_POLL: u64 = 1 << 10;
const ADMITTED_TOGETHER: usize = 128;
const BATCHES_PER_POLL: u64 = 16;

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
    fn by_moves(mut self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let mut crew = Crew::new(self.space, self.ledger.limits);
        let (mut layer, mut next, mut moves) = (List::new(), List::new(), 0);
        self.admit(&[(self.space.start(), S::Hint::default())], &mut layer)?;
        while !layer.items.is_empty() && visit(moves, &layer.items)? {
            for round in crew.rounds(&layer.items) {
                let finds = crew.run(round, |states, found| {
                    self.seen.unseen(states, |state, _, hint| found.push((state, hint)));
                })?;
                finds.iter().try_for_each(|found| self.admit(found, &mut next))?;
            }
            std::mem::swap(&mut layer, &mut next);
            next.items.clear();
            moves += 1;
        }
        Ok(())
    }

    /// Dijkstra's method. A state may wait at several volumes, and is taken at the least.
    fn by_volume(mut self, visit: Visit<WORDS>) -> Result<(), Limit> {
        let mut crew = Crew::new(self.space, self.ledger.limits);
        let (mut queue, mut layer) = (Queue::new(self.ledger), List::new());
        queue.push(0, (self.space.start(), S::Hint::default()))?;
        while let Some((volume, waiting)) = queue.pop() {
            layer.items.clear();
            self.admit(&waiting, &mut layer)?;
            if !layer.items.is_empty() && !visit(volume, &layer.items)? {
                break;
            }
            for round in crew.rounds(&layer.items) {
                let finds = crew.run(round, |states, found| {
                    self.seen
                        .unseen(states, |state, amount, hint| found.push((amount, state, hint)));
                })?;
                for &(amount, state, hint) in finds.iter().flatten() {
                    queue.push(volume + u128::from(amount), (state, hint))?;
                }
            }
        }
        Ok(())
    }

    /// Adds to `layer` those of `found` that are new.
    fn admit(
        &mut self,
        found: &[(State<WORDS>, S::Hint)],
        layer: &mut List<State<WORDS>>,
    ) -> Result<(), Limit> {
        for (number, batch) in (1..).zip(found.chunks(ADMITTED_TOGETHER)) {
            self.seen.expect(batch);
            for &(state, hint) in batch {
                if self.seen.insert(state, hint)? {
                    layer.push(self.ledger, state)?;
                }
            }
            if number % BATCHES_PER_POLL == 0 {
                self.ledger.limits.poll()?;
            }
        }
        Ok(())
    }
}
