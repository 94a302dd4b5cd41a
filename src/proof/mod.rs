//! Certificates, and a checker for them that trusts no solver.
//!
//! A [`Certificate`] states a board or a pouring puzzle, a [`Claim`] about it, and a proof.
//! [`maze::certified_walk`], [`maze::certified_longest`] and [`pour::certify`] make one.
//! The checker works from the rules alone, in whole numbers, and shares no code with the solvers.
//! `docs/certificates.md` specifies the format.
//!
//! ```
//! use pourpath::maze;
//! use pourpath::proof::{Certificate, Claim};
//! use pourpath::{Limits, Verdict};
//!
//! let (ring, limits) = ("S.D. .XX. ....".parse()?, Limits::default());
//! let (_, certificate) = maze::certified_walk(&ring, 4, &limits);
//! let json = certificate?.to_string();
//!
//! let stored: Certificate = json.parse()?;
//! assert_eq!(stored.verify(&limits), Verdict::Yes(Claim::Not(4)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`maze::certified_walk`]: crate::maze::certified_walk
//! [`maze::certified_longest`]: crate::maze::certified_longest
//! [`pour::certify`]: crate::pour::certify

mod doors;
mod errors;
mod floor;
pub(crate) mod format;
mod gaps;
mod gates;
mod network;
mod plans;
mod shares;
mod sweep;
mod walks;

use std::fmt;
use std::str::FromStr;

pub(crate) use errors::Rule;
pub use errors::{Flaw, FormatError, Uncertified};
pub use format::Claim;

use crate::{Limits, Verdict};
use errors::Failure;
use format::{Content, Proof, VERSION, Version};

/// A claim with its proof. It prints as JSON, and parses from it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate(pub(crate) Content);

impl Certificate {
    /// Longer JSON is neither written nor read.
    pub const MAX_BYTES: usize = 200_000_000;

    pub(crate) fn new(content: Content) -> Result<Self, Uncertified> {
        let certificate = Self(Content { format: content.least_format(), ..content });
        let fits = certificate.to_string().len() < Self::MAX_BYTES;
        if fits { Ok(certificate) } else { Err(Uncertified::TooLarge) }
    }

    /// Yes with the claim if the proof holds, or no with the first step of it that fails.
    ///
    /// A no says nothing of the claim itself. Any certificate is safe to check, but one can be
    /// made to take as long as `limits` allow.
    pub fn verify(&self, limits: &Limits) -> Verdict<Claim, Flaw> {
        let Content { board, puzzle, claim, proof, .. } = &self.0;
        let checked = match (board, puzzle, *claim, proof) {
            (Some(board), None, Claim::Most(most), Proof::Walks(proof)) => {
                walks::check(board, proof, i128::from(most) + 1..=i128::MAX, limits)
            }
            (Some(board), None, Claim::Not(steps), Proof::Walks(proof)) => {
                walks::check(board, proof, steps.into()..=steps.into(), limits)
            }
            (None, Some(puzzle), Claim::Least(least), Proof::Layers(layers)) => {
                plans::check_layers(puzzle, layers, least, limits)
            }
            (None, Some(puzzle), Claim::Least(_), Proof::Invariants) => {
                plans::check_invariants(puzzle)
            }
            _ => Err(Rule::Kinds.broken_at("claim")),
        };
        match checked {
            Ok(()) => Verdict::Yes(*claim),
            Err(Failure::Flaw(flaw)) => Verdict::No(flaw),
            Err(Failure::Limit(limit)) => Verdict::Unknown(limit),
        }
    }
}

impl FromStr for Certificate {
    type Err = FormatError;

    /// The result takes up to 16 bytes for each of `json`.
    fn from_str(json: &str) -> Result<Self, FormatError> {
        // An error quotes the text, which may be of any length.
        let malformed = |error: serde_json::Error| {
            FormatError::Malformed(format!("{:.300}", error.to_string()))
        };
        if json.len() > Self::MAX_BYTES {
            return Err(FormatError::TooLarge);
        }
        let Version { format } = serde_json::from_str(json).map_err(malformed)?;
        if !(1..=VERSION).contains(&format) {
            return Err(FormatError::Version(format));
        }
        let content: Content = serde_json::from_str(json).map_err(malformed)?;
        match content.least_format() {
            least if least <= format => Ok(Self(content)),
            least => {
                Err(FormatError::Malformed(format!("format {least} is needed for its fields")))
            }
        }
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(&self.0).map_err(|_| fmt::Error)?)
    }
}
