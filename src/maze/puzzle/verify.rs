//! Replays a solution from the rules alone. It shares no logic with the solver.

use std::collections::BTreeMap;

use super::rules::{Kind, Puzzle};
use crate::maze::{self, Walk, WalkError};

/// Why a walk does not solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// It breaks a rule that has nothing to do with numbers.
    #[error(transparent)]
    Walk(WalkError),
    /// It meets a number while a lower one is still to come.
    #[error("the walk meets {met} before {due}")]
    #[non_exhaustive]
    OutOfOrder {
        /// The number met.
        met: u64,
        /// The lowest number not yet met.
        due: u64,
    },
    /// In a Numbrix, it is not at a number's cell when it should be.
    #[error("cell number {0} of the walk is not the one with the {0}")]
    Late(u64),
    /// In a Numbrix, it reaches a number's cell too soon.
    #[error("the walk reaches {number} as its cell number {place}")]
    #[non_exhaustive]
    Early {
        /// The number met.
        number: u64,
        /// The cell's place in the walk, from 1.
        place: u64,
    },
}

impl Puzzle {
    /// Checks that `walk` solves it.
    ///
    /// # Errors
    /// The first fault along the walk. That it stops too soon is told only if all else is right.
    pub fn verify(&self, walk: &Walk) -> Result<(), Fault> {
        let replay = maze::verify(&self.board().clone().covered(), walk);
        let sound_cells = match replay {
            Err(WalkError::MissesStart) => 0,
            Err(WalkError::Blocked(step) | WalkError::Revisits(step)) => step,
            _ => usize::MAX,
        };
        let number_at: BTreeMap<_, _> = self.numbers().iter().copied().collect();
        let mut ahead = self.numbers().iter().map(|clue| clue.1).peekable();
        let is_numbrix = self.kind() == Kind::Numbrix;
        for (place, cell) in (1..).zip(walk.cells().take(sound_cells)) {
            let Some(&due) = ahead.peek() else { break };
            match number_at.get(&cell) {
                Some(&met) if met != due => return Err(Fault::OutOfOrder { met, due }),
                Some(&number) if is_numbrix && number != place => {
                    return Err(Fault::Early { number, place });
                }
                Some(_) => _ = ahead.next(),
                None if is_numbrix && due == place => return Err(Fault::Late(due)),
                None => {}
            }
        }
        replay.map_err(Fault::Walk)
    }
}
