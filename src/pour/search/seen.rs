//! What a search needs of its set of states, and the account of its memory.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::space::{Space, State};
use crate::{Limit, Limits};

/// The states that have been reached. Threads share it, and each state is new to just one of them.
pub(super) trait Seen<const WORDS: usize>: Sync {
    fn contains(&self, state: &State<WORDS>) -> bool;

    /// Adds a state, and says whether it is new.
    fn insert(&self, state: State<WORDS>) -> Result<bool, Limit>;

    /// Does what [`grow_singly`] does, faster if there are many states.
    fn grow(&self, states: &[State<WORDS>], fresh: &mut Vec<State<WORDS>>) -> Result<(), Limit>;
}

/// Adds all that is one move from `states`, and appends what is new to `fresh`.
pub(super) fn grow_singly<const WORDS: usize>(
    space: &Space,
    seen: &impl Seen<WORDS>,
    states: &[State<WORDS>],
    fresh: &mut Vec<State<WORDS>>,
) -> Result<(), Limit> {
    for &state in states {
        for (_, _, next) in space.successors(state) {
            if seen.insert(next)? {
                fresh.push(next);
            }
        }
    }
    Ok(())
}

/// The bytes that a search holds, entered before they are written to.
pub(super) struct Ledger<'a> {
    pub limits: &'a Limits<'a>,
    held: AtomicU64,
}

impl<'a> Ledger<'a> {
    pub fn new(limits: &'a Limits<'a>) -> Self {
        Self { limits, held: AtomicU64::new(0) }
    }

    pub fn take(&self, bytes: usize) -> Result<(), Limit> {
        self.limits.hold(self.held.fetch_add(bytes as u64, Relaxed) + bytes as u64)
    }

    pub fn release(&self, bytes: usize) {
        self.held.fetch_sub(bytes as u64, Relaxed);
    }
}

/// A list that enters in a ledger the most it has held, which is all that the system must back.
pub(super) struct List<T> {
    pub items: Vec<T>,
    paid: usize,
}

impl<T: Copy> List<T> {
    pub fn new() -> Self {
        Self { items: Vec::new(), paid: 0 }
    }

    pub fn extend(&mut self, ledger: &Ledger, more: &[T]) -> Result<(), Limit> {
        if let Some(unpaid @ 1..) = (self.items.len() + more.len()).checked_sub(self.paid) {
            let step = unpaid.max(256);
            ledger.take(step * size_of::<T>())?;
            self.paid += step;
        }
        self.items.try_reserve(more.len()).map_err(|_| Limit::Memory { needed: None })?;
        self.items.extend_from_slice(more);
        Ok(())
    }
}
