//! How a job with a budget of work ends early.

use crate::Limit;

/// Why a job did not finish.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// Its budget was not enough. This is no failure: the caller may try again with more.
    OutOfWork,
    Limit(Limit),
}

impl Halt {
    /// Turns running out of work into `None`, so that only a limit is an error.
    pub fn tolerate<T>(result: Result<T, Self>) -> Result<Option<T>, Limit> {
        match result {
            Ok(done) => Ok(Some(done)),
            Err(Self::OutOfWork) => Ok(None),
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
    *budget = budget.checked_sub(work).ok_or(Halt::OutOfWork)?;
    Ok(())
}
