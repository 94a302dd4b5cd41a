//! Lists that may be too long to write in time. They stream, and end early at a limit.

use std::cell::Cell;

use serde::ser::{Serialize, Serializer};

use crate::{Limit, Limits};

/// About so many bytes are written between polls. A list shorter than this is always whole.
pub const BYTES_PER_POLL: u64 = 1 << 22;

pub struct Listing<'a> {
    limits: &'a Limits<'a>,
    cut: Cell<Option<(u64, Limit)>>,
}

impl<'a> Listing<'a> {
    pub fn new(limits: &'a Limits<'a>) -> Self {
        Self { limits, cut: Cell::new(None) }
    }

    /// `rows`, each of about so many `bytes`, until it is time to stop.
    pub fn rows<T>(
        &self,
        rows: impl Iterator<Item = T>,
        bytes: impl Fn(&T) -> u64,
    ) -> impl Iterator<Item = T> {
        let mut unpolled = 0;
        (0..).zip(rows).map_while(move |(done, row)| {
            if unpolled >= BYTES_PER_POLL {
                unpolled = 0;
                self.cut.set(self.limits.poll().err().map(|limit| (done, limit)));
            }
            unpolled += bytes(&row);
            self.cut().is_none().then_some(row)
        })
    }

    /// After how many rows which limit ended the list, if one did.
    pub fn cut(&self) -> Option<(u64, Limit)> {
        self.cut.get()
    }
}

/// A JSON array whose items are made as they are written.
pub struct Array<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}
