//! The account of a search's memory.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Limit, Limits};

/// A list pays for this many bytes at a time.
const LEAST_PAYMENT: usize = 2048;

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

    #[inline]
    pub fn push(&mut self, ledger: &Ledger, item: T) -> Result<(), Limit> {
        if self.items.len() == self.paid {
            self.pay(ledger, 1)?;
        }
        self.items.push(item);
        Ok(())
    }

    pub fn extend(&mut self, ledger: &Ledger, more: &[T]) -> Result<(), Limit> {
        if self.items.len() + more.len() > self.paid {
            self.pay(ledger, self.items.len() + more.len() - self.paid)?;
        }
        self.items.extend_from_slice(more);
        Ok(())
    }

    #[cold]
    fn pay(&mut self, ledger: &Ledger, places: usize) -> Result<(), Limit> {
        let places = places.max(LEAST_PAYMENT / size_of::<T>());
        ledger.take(places * size_of::<T>())?;
        self.paid += places;
        let refused = |_| Limit::Memory { needed: None };
        self.items.try_reserve(self.paid - self.items.len()).map_err(refused)
    }
}
