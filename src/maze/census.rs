//! The bounds that need only counting: distance, parity, usable cells and their colours.
//!
//! A walk of T steps is no shorter than a shortest one, changes chessboard colour T times, and
//! stands on T + 1 usable cells that alternate in colour, beginning with the start's.

use super::reason::Reason;

/// The counts behind those bounds, for a board or for one block of it.
#[derive(Clone, Copy, Debug)]
pub struct Census {
    pub shortest: u64,
    /// Usable cells of the start's colour, and of the other.
    pub like_start: u64,
    pub unlike_start: u64,
}

impl Census {
    pub fn too_short_or_off_parity(shortest: u64, steps: u64) -> Option<Reason> {
        if steps < shortest {
            Some(Reason::Distance { steps, least: shortest })
        } else {
            (steps % 2 != shortest % 2).then_some(Reason::Parity { steps, is_loop: false })
        }
    }

    /// The simplest of the bounds that rules out `steps`.
    pub fn refute(&self, steps: u64) -> Option<Reason> {
        let Self { shortest, like_start, unlike_start } = *self;
        let usable = like_start + unlike_start;
        Self::too_short_or_off_parity(shortest, steps).or_else(|| {
            if steps >= usable {
                Some(Reason::Cells { steps, usable })
            } else {
                (steps > self.most()).then_some(Reason::Colours { steps, like_start, unlike_start })
            }
        })
    }

    /// No walk has more steps than this.
    pub fn most(&self) -> u64 {
        match self.shortest % 2 {
            0 => 2 * (self.like_start - 1).min(self.unlike_start),
            _ => 2 * self.like_start.min(self.unlike_start) - 1,
        }
    }
}
