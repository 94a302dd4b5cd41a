//! The states that wait in Dijkstra's method, grouped by their volume.

use std::collections::BTreeMap;

use super::ledger::Ledger;
use crate::Limit;

/// What the tree and the allocator take for each group, besides its states.
const BYTES_PER_GROUP: usize = 96;

pub(super) struct Queue<'a, T> {
    ledger: &'a Ledger<'a>,
    groups: BTreeMap<u128, Vec<T>>,
    /// The bytes of the group last handed out, which is in use until the next is asked for.
    lent: usize,
}

impl<'a, T> Queue<'a, T> {
    pub fn new(ledger: &'a Ledger<'a>) -> Self {
        Self { ledger, groups: BTreeMap::new(), lent: 0 }
    }

    #[inline]
    pub fn push(&mut self, volume: u128, item: T) -> Result<(), Limit> {
        let group = self.groups.entry(volume).or_default();
        if group.len() == group.capacity() {
            let (more, fixed) =
                if group.is_empty() { (1, BYTES_PER_GROUP) } else { (group.len(), 0) };
            self.ledger.take(fixed + more * size_of::<T>())?;
            group.reserve_exact(more);
        }
        group.push(item);
        Ok(())
    }

    /// The least volume, and all that waits at it.
    pub fn pop(&mut self) -> Option<(u128, Vec<T>)> {
        let (volume, group) = self.groups.pop_first()?;
        self.ledger.release(self.lent);
        self.lent = BYTES_PER_GROUP + group.capacity() * size_of::<T>();
        Some((volume, group))
    }
}
