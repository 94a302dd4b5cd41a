//! How work with a budget of states ends early.

use crate::Limit;

/// Why a sweep did not finish.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// It met more states than it was allowed.
    Patience,
    Limit(Limit),
}

impl Halt {
    /// The result of work that may be given up: only a limit is an error.
    pub fn tolerate<T>(result: Result<T, Self>) -> Result<Option<T>, Limit> {
        match result {
            Ok(done) => Ok(Some(done)),
            Err(Self::Patience) => Ok(None),
            Err(Self::Limit(limit)) => Err(limit),
        }
    }
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Takes `work` from `budget`.
#[inline]
pub fn spend(budget: &mut u64, work: u64) -> Result<(), Halt> {
    *budget = budget.checked_sub(work).ok_or(Halt::Patience)?;
    Ok(())
}
