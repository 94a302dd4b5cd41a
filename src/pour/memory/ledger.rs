//! The account of a search's memory.
//!
//! Running out can decide which plan is given, so no entry depends on the size of a pointer or on
//! the number of threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Limit, Limits};

/// The bytes that a search holds, entered before they are allocated.
pub(in crate::pour) struct Ledger<'a> {
    pub limits: &'a Limits<'a>,
    held: AtomicU64,
}

impl<'a> Ledger<'a> {
    pub fn new(limits: &'a Limits<'a>) -> Self {
        Self { limits, held: AtomicU64::new(0) }
    }

    /// A reservation of nothing yet.
    pub fn open(&self) -> Reservation<'_> {
        Reservation { ledger: self, bytes: 0 }
    }

    pub fn reserve(&self, bytes: u64) -> Result<Reservation<'_>, Limit> {
        let mut reservation = self.open();
        reservation.grow(bytes).map(|()| reservation)
    }
}

/// One container's bytes in a ledger. Dropping it gives them back.
pub(in crate::pour) struct Reservation<'a> {
    ledger: &'a Ledger<'a>,
    bytes: u64,
}

impl Reservation<'_> {
    pub fn limits(&self) -> &Limits<'_> {
        self.ledger.limits
    }

    pub fn grow(&mut self, bytes: u64) -> Result<(), Limit> {
        self.bytes += bytes;
        self.ledger.limits.hold(self.ledger.held.fetch_add(bytes, Relaxed) + bytes)
    }

    pub fn shrink(&mut self, bytes: u64) {
        self.bytes -= bytes;
        self.ledger.held.fetch_sub(bytes, Relaxed);
    }

    /// Enters `more` places of `items` in the ledger, and allocates just those.
    pub fn make_room<T>(&mut self, items: &mut Vec<T>, more: usize) -> Result<(), Limit> {
        self.grow(more as u64 * size_of::<T>() as u64)?;
        items.try_reserve_exact(more).map_err(|_| Limit::Memory { needed: None })
    }
}

impl Drop for Reservation<'_> {
    fn drop(&mut self) {
        self.shrink(self.bytes);
    }
}
