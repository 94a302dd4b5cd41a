//! Why a certificate is not made, not read, or not believed.

use super::Certificate;
use crate::Limit;

/// Why an answer has no certificate.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Uncertified {
    /// The maze has a free end, a loop or a required cell.
    #[error("certificates cover walks between two fixed ends, with no other rule")]
    Rules,
    /// The answer is a walk, a plan that is not proved best, or unknown.
    #[error("the answer rules nothing out")]
    NoClaim,
    /// It would be longer than [`Certificate::MAX_BYTES`].
    #[error("a certificate would take more than {} bytes", Certificate::MAX_BYTES)]
    TooLarge,
    /// A limit ran out while it was made.
    #[error(transparent)]
    Limit(#[from] Limit),
}

/// Why some text is no certificate.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FormatError {
    /// It is longer than [`Certificate::MAX_BYTES`].
    #[error("a certificate has at most {} bytes", Certificate::MAX_BYTES)]
    TooLarge,
    /// It has this format, which is not known.
    #[error("this release cannot read format {0}; it knows formats 1 and 2")]
    Version(u64),
    /// It is not JSON with the right fields. The text says where.
    #[error("{0}")]
    Malformed(String),
}

/// The first step of a proof that fails. It prints as a path into the JSON, and what is wrong there.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{step}: {rule}")]
pub struct Flaw {
    pub(crate) step: String,
    pub(crate) rule: Rule,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Rule {
    #[error("the claim, the proof and the board or puzzle are not of one kind")]
    Kinds,
    #[error("this is no board with one start and one door")]
    Board,
    #[error("this is no pocket that hangs from one cell")]
    Pocket,
    #[error("the exits must be cells that every walk passes in this order, and the last the door")]
    Exit,
    #[error("there must be one share for each link")]
    Shares,
    #[error("these are not the links between two sides, each named once")]
    Cut,
    #[error("this is no order in which the nodes can be swept with at most 32 links open")]
    Order,
    #[error("it has only a part of an earlier region")]
    Overlap,
    #[error("a route can lose less here than is said")]
    Loss,
    #[error("these are not links between different rooms, each named once")]
    Doors,
    #[error("a way through these doors can have more steps than is said")]
    Way,
    #[error("the proof does not rule out a length of {0}")]
    Open(i128),
    #[error("these amounts do not fit the vessels")]
    Amounts,
    #[error("the state {0:?} is missing, or has too high a cost")]
    Missing(Vec<u64>),
    #[error("the proof does not rule out the goal")]
    Goal,
}

/// How a check ends early.
pub enum Failure {
    Flaw(Flaw),
    Limit(Limit),
}

pub type Checked<T = ()> = Result<T, Failure>;

impl Rule {
    pub(super) fn broken_at(self, step: impl Into<String>) -> Failure {
        Failure::Flaw(Flaw { step: step.into(), rule: self })
    }

    /// Fails, at `step`, unless the rule `holds`.
    pub(super) fn require(self, holds: bool, step: impl ToString) -> Checked {
        if holds { Ok(()) } else { Err(self.broken_at(step.to_string())) }
    }
}

impl From<Limit> for Failure {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}
