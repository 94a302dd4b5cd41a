//! The transition of every sweep: how the pieces of a walk cross a moving cut.
//!
//! A sweep visits nodes one by one. Among the visited nodes, a walk looks like several separate
//! pieces. How it can go on depends only on which links of the cut it takes, and on where the piece
//! from each comes out again: at another such link, or at the start or the door. That is the
//! [`Frontier`], which Knuth's Simpath calls the mate array. `docs/maze-methods.md` has a picture.
//!
//! Under other rules it also records what the walk still *owes*: a free end, which it may place at
//! any node of the right colour, or the one closing that makes a loop.

use crate::maze::graph::block::bits;
use crate::maze::graph::network::{CLOSING, Role};

/// The most links that a cut may have.
pub const SLOTS: usize = 25;
const SLOT_BITS: u32 = 5;
/// The bits for what is owed are stored above the slots.
const OWED_SHIFT: u32 = SLOTS as u32 * SLOT_BITS;

/// A slot holds `EMPTY` if its link is not taken, `END` if its piece leads to an end of the walk,
/// and otherwise one more than the slot at which the piece comes out.
const EMPTY: u8 = 0;
const END: u8 = 31;

/// For each slot, which is a link of the cut, where its piece comes out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Frontier(u128);

/// One node, as the sweep meets it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Visit {
    /// The slots of its links: first those that arrive from behind, then those that leave.
    pub slots: [u8; 4],
    pub arriving: u8,
    pub degree: u8,
    pub role: Role,
    /// The free ends that may be placed here.
    pub free_ends: u8,
    /// Whether every fixed end has now been visited, and the network has no port.
    pub ends_met: bool,
}

impl Frontier {
    /// The frontier with no piece, of a walk that has yet to do what is in `owed`.
    pub fn owing(owed: u8) -> Self {
        Self(u128::from(owed) << OWED_SHIFT)
    }

    fn get(self, slot: u8) -> u8 {
        (self.0 >> (u32::from(slot) * SLOT_BITS)) as u8 & END
    }

    fn with(self, slot: u8, far: u8) -> Self {
        let shift = u32::from(slot) * SLOT_BITS;
        Self(self.0 & !(u128::from(END) << shift) | u128::from(far) << shift)
    }

    /// Makes `a` and `b` the two ends of one piece.
    fn joining(self, a: u8, b: u8) -> Self {
        let half = if a == END { self } else { self.with(a - 1, b) };
        if b == END { half } else { half.with(b - 1, a) }
    }

    /// Whether it has no piece and owes nothing.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Which slots are taken, leaving out those of `visit`. The visit does not change that.
    pub fn bystanders(self, visit: &Visit) -> u128 {
        const LOWEST_BITS: u128 = ((1 << OWED_SHIFT) - 1) / END as u128;
        let own = &visit.slots[..visit.degree.into()];
        let rest = own.iter().fold(self, |rest, &slot| rest.with(slot, EMPTY)).0;
        let pairs = rest | rest >> 1;
        (pairs | pairs >> 2 | rest >> 4) & LOWEST_BITS
    }

    /// The same pieces with each slot `s` renamed `rename(s)`.
    pub fn renamed(self, rename: impl Fn(u8) -> u8) -> Self {
        let slots = (u128::BITS - self.0.leading_zeros()).div_ceil(SLOT_BITS);
        (0..slots as u8).fold(Self::default(), |moved, slot| match self.get(slot) {
            EMPTY => moved,
            END => moved.with(rename(slot), END),
            far => moved.with(rename(slot), rename(far - 1) + 1),
        })
    }

    /// Calls `emit` for each way that the walk can treat the node: with the frontier after it, and
    /// the node's links that are taken, a bit each.
    #[inline]
    pub fn advance(self, visit: &Visit, mut emit: impl FnMut(Self, u8)) {
        let placeable = (self.0 >> OWED_SHIFT) as u8 & visit.free_ends;
        if visit.role == Role::Port || placeable != 0 {
            // Two free ends of one colour are alike, so the first is always placed first.
            let placed = Self::owing(placeable & placeable.wrapping_neg());
            Self(self.0 ^ placed.0).pass(visit, true, &mut emit);
        }
        self.pass(visit, visit.role == Role::End, &mut emit);
    }

    #[inline]
    fn pass(self, visit: &Visit, ends_here: bool, emit: &mut impl FnMut(Self, u8)) {
        // The far ends of the pieces that meet here. An end of the walk is a piece by itself.
        let (mut fars, mut count) = ([END; 5], usize::from(ends_here));
        let (mut rest, mut taken, mut closes_loop) = (self, 0, false);
        for link in 0..visit.arriving {
            let slot = visit.slots[usize::from(link)];
            let far = self.get(slot);
            if far != EMPTY {
                closes_loop |= fars[0] == slot + 1;
                (fars[count], count) = (far, count + 1);
                (rest, taken) = (rest.with(slot, EMPTY), taken | 1 << link);
            }
        }
        let leaving = (1 << visit.degree) - (1 << visit.arriving);
        let name = |link: usize| visit.slots[link] + 1;
        match count {
            0 => {
                emit(rest, 0);
                let is_finished = visit.ends_met && rest.is_empty();
                for a in bits(leaving).filter(|_| !is_finished) {
                    for b in bits(leaving & ((1 << a) - 1)) {
                        emit(rest.joining(name(a), name(b)), 1 << a | 1 << b);
                    }
                }
            }
            1 => bits(leaving).for_each(|a| emit(rest.joining(fars[0], name(a)), taken | 1 << a)),
            2 if closes_loop && rest == Self::owing(CLOSING) => emit(Self::default(), taken),
            2 => {
                // Once the start's piece meets the door's, no other piece could join them.
                let strands_pieces = visit.ends_met && fars[..2] == [END; 2] && !rest.is_empty();
                if !closes_loop && !strands_pieces {
                    emit(rest.joining(fars[0], fars[1]), taken);
                }
            }
            _ => {}
        }
    }
}
