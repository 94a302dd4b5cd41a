//! Carries the frontiers that occur from each stage of a sweep to the next, in hash tables.
//!
//! Partial routes with equal frontiers have the same completions, so only a summary of each group
//! is kept. What that is, a set of lengths or their counts, is up to a [`Tally`]. Time and memory
//! are exponential in the width of the cut and linear in the number of nodes.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use rustc_hash::FxBuildHasher;

use super::frontier::Frontier;
use super::plan::{Stage, SweepPlan};
use crate::{Limit, Limits, parallel};

/// A shard of this many words fits a core's cache.
const SHARD_WORDS: usize = 1 << 14;
/// The memory for each state while a layer is sorted into shards.
const GROUPING_BYTES: u64 = 24;

/// A summary of some partial routes by their lengths, as a row of words.
///
/// All lengths at one frontier are even or all are odd, so a row is indexed by half the length.
pub trait Tally: Sync {
    /// The words in a row, when no partial route is longer than `longest`.
    fn words(&self, longest: u32) -> usize;

    /// The row of the route with no steps.
    fn origin(&self) -> Vec<u64>;

    /// Adds the routes of `row` to those of `sum`, each `2 * shift` steps longer.
    fn add(&self, sum: &mut [u64], row: &[u64], shift: usize);
}

/// A frontier, with the least of each measure over the partial routes that reach it.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub frontier: Frontier,
    pub loss: i64,
    pub steps: u32,
    turns: u32,
}

const STATE_WORDS: usize = size_of::<State>() / 8;

#[derive(Clone, Default)]
struct Shard {
    states: Vec<State>,
    rows: Vec<u64>,
}

/// All states between one stage and the next.
#[derive(Clone)]
pub struct Layer {
    shards: Vec<Shard>,
    words: usize,
}

impl Layer {
    pub fn len(&self) -> usize {
        self.shards.iter().map(|shard| shard.states.len()).sum()
    }

    /// The work of advancing it. The unit is the time for one state with an empty row.
    pub fn work(&self) -> u64 {
        (4 + self.len() + self.len() * self.words / 16) as u64
    }

    pub fn bytes(&self) -> u64 {
        bytes(self.len(), self.words)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&State, &[u64])> {
        self.shards.iter().flat_map(|shard| {
            let rows = (0..).map(|i| &shard.rows[i * self.words..][..self.words]);
            shard.states.iter().zip(rows)
        })
    }
}

pub struct Sweep<'a, T> {
    pub plan: &'a SweepPlan,
    pub tally: T,
    pub limits: &'a Limits<'a>,
}

impl<T: Tally> Sweep<'_, T> {
    pub fn first_layer(&self) -> Layer {
        let state = State { frontier: Frontier::owing(self.plan.owed), ..State::default() };
        let shard = Shard { states: vec![state], rows: self.tally.origin() };
        Layer { words: shard.rows.len(), shards: vec![shard] }
    }

    /// The layer after `stage`. `held` is the memory that the caller keeps, `layer` included.
    pub fn advance(&self, layer: &Layer, stage: &Stage, held: u64) -> Result<Layer, Limit> {
        let words = self.tally.words(stage.reach.min(self.plan.most_steps));
        let count = layer.len() * (STATE_WORDS + words) / SHARD_WORDS;
        if count < 2 {
            let shards = vec![self.shard(layer.iter(), layer.len(), stage, words)];
            self.limits.poll()?;
            self.limits.hold(held)?;
            return Ok(Layer { shards, words });
        }
        let held = AtomicU64::new(held + layer.len() as u64 * GROUPING_BYTES);
        self.limits.hold(held.load(Relaxed))?;
        // States can only merge if they agree on the slots that the stage leaves alone.
        let mut groups = vec![Vec::new(); count];
        for (number, shard) in (0_u32..).zip(&layer.shards) {
            self.limits.poll()?;
            for (i, state) in (0_u32..).zip(&shard.states) {
                // The low bits of this hash are the well mixed ones.
                let hash = hash(state.frontier.bystanders(&stage.visit)) as u32;
                groups[(hash % count as u32) as usize].push((number, i));
            }
        }
        let shards = parallel::map(self.limits.thread_count(), groups, |group| {
            self.limits.poll()?;
            self.limits.hold(held.load(Relaxed))?;
            let members = group.iter().map(|&(shard, i)| {
                let (shard, i) = (&layer.shards[shard as usize], i as usize);
                (&shard.states[i], &shard.rows[i * layer.words..][..layer.words])
            });
            let mut shard = self.shard(members, group.len(), stage, words);
            shard.states.shrink_to_fit();
            shard.rows.shrink_to_fit();
            held.fetch_add(bytes(shard.states.len(), words), Relaxed);
            Ok(shard)
        });
        Ok(Layer { shards: shards.into_iter().collect::<Result<_, _>>()?, words })
    }

    fn shard<'s>(
        &self,
        members: impl Iterator<Item = (&'s State, &'s [u64])>,
        count: usize,
        stage: &Stage,
        words: usize,
    ) -> Shard {
        let mut states: Vec<State> = Vec::with_capacity(2 * count);
        let mut rows = Vec::with_capacity(2 * count * words);
        let mut places = HashTable::<u32>::with_capacity(2 * count);
        for (state, row) in members {
            self.successors(state, stage, |next, taken| {
                let (frontier, choice) = (next.frontier, &stage.choices[usize::from(taken & 15)]);
                let is_it = |&i: &u32| states[i as usize].frontier == frontier;
                let rehash = |&i: &u32| hash(states[i as usize].frontier);
                let place = match places.entry(hash(frontier), is_it, rehash) {
                    Entry::Occupied(place) => {
                        let known = &mut states[*place.get() as usize];
                        known.loss = known.loss.min(next.loss);
                        known.steps = known.steps.min(next.steps);
                        known.turns = known.turns.min(next.turns);
                        *place.get() as usize
                    }
                    Entry::Vacant(place) => {
                        place.insert(states.len() as u32);
                        states.push(next);
                        rows.resize(states.len() * words, 0);
                        states.len() - 1
                    }
                };
                let shift = (state.steps % 2 + choice.steps) as usize / 2;
                self.tally.add(&mut rows[place * words..][..words], row, shift);
            });
        }
        Shard { states, rows }
    }

    /// Calls `emit` with each state after `stage` that the plan keeps, and the links taken.
    #[inline]
    pub fn successors(&self, state: &State, stage: &Stage, mut emit: impl FnMut(State, u8)) {
        let SweepPlan { most_loss, most_steps, most_turns, .. } = *self.plan;
        state.frontier.advance(&stage.visit, |frontier, taken| {
            let choice = &stage.choices[usize::from(taken & 15)];
            let (loss, steps) = (state.loss + choice.loss, state.steps + choice.steps);
            let turns = state.turns + choice.turns;
            if loss + stage.loss_ahead <= most_loss && steps <= most_steps && turns <= most_turns {
                emit(State { frontier, loss, steps, turns }, taken);
            }
        });
    }

    /// The states in the last layer that are of whole routes. In a region, what is still owed can
    /// be done outside.
    pub fn finished<'l>(&self, last: &'l Layer) -> impl Iterator<Item = (&'l State, &'l [u64])> {
        let is_region = self.plan.has_ports;
        last.iter().filter(move |(state, _)| is_region || state.frontier.is_empty())
    }
}

/// The memory for so many states, with a quarter more for what the allocator cannot reuse.
fn bytes(states: usize, words: usize) -> u64 {
    (states * 10 * (STATE_WORDS + words)) as u64
}

fn hash(value: impl std::hash::Hash) -> u64 {
    FxBuildHasher.hash_one(value)
}
