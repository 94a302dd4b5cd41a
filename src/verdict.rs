//! The three ways in which a question is answered.

use crate::Limit;

/// An answer that never guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Verdict<Witness, Reason> {
    /// It can be done, like this.
    Yes(Witness),
    /// It cannot be done, for this reason.
    No(Reason),
    /// This limit ran out before either was proved.
    Unknown(Limit),
}

impl<Witness, Reason> Verdict<Witness, Reason> {
    /// The verdict of `work`, which ends with a witness or a reason unless a limit runs out.
    pub(crate) fn of(work: impl FnOnce() -> Result<Result<Witness, Reason>, Limit>) -> Self {
        match work() {
            Ok(Ok(witness)) => Self::Yes(witness),
            Ok(Err(reason)) => Self::No(reason),
            Err(limit) => Self::Unknown(limit),
        }
    }

    /// The witness, if the answer is yes.
    pub fn witness(self) -> Option<Witness> {
        match self {
            Self::Yes(witness) => Some(witness),
            Self::No(_) | Self::Unknown(_) => None,
        }
    }
}
