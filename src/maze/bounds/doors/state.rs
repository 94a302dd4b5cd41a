//! What the rest of a floor plan needs to know of the doors that a table has decided.

use crate::maze::graph::network::FREE_ENDS;
use crate::maze::graph::wings::MOST_OPEN;

/// Rows with so many rings or more share a class.
const MOST_RINGS: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// For the open room in each slot, 0 if no door into it is taken. Otherwise it is one more than
    /// the first slot that the room is connected to.
    groups: [u8; MOST_OPEN],
    /// And its tips on the first colour, less those on the second.
    pub excess: [i8; MOST_OPEN],
    /// The free ends that have a room, a bit each.
    pub placed: u8,
    /// Whether the route is complete, so that it enters no further room.
    pub is_finished: bool,
}

impl State {
    /// The state before anything is decided.
    pub const BLANK: Self =
        Self { groups: [0; MOST_OPEN], excess: [0; MOST_OPEN], placed: 0, is_finished: false };
    pub const CLASSES: usize = (MOST_OPEN + 1) * (MOST_RINGS + 1) * (FREE_ENDS as usize + 1);

    /// A row puts off a loss by placing an end, and by leaving groups to be connected later. That is
    /// hardest for a *ring*: a group that has an even number of tips in each room. So only rows that
    /// are alike in all three can be compared.
    pub fn class(&self) -> usize {
        let (mut all, mut odd) = (0_u128, 0_u128);
        for (&group, excess) in self.groups.iter().zip(self.excess).filter(|it| *it.0 != 0) {
            (all, odd) = (all | 1 << group, odd | u128::from(excess % 2 != 0) << group);
        }
        let [groups, rings] = [all, all ^ odd].map(|it| it.count_ones() as usize);
        let debts = groups * (MOST_RINGS + 1) + rings.min(MOST_RINGS);
        debts * (FREE_ENDS as usize + 1) + usize::from(self.placed)
    }

    /// Adds the state of a part, whose rooms are in `slots` here.
    pub fn with(mut self, part: &Self, slots: &[usize]) -> Option<Self> {
        if self.is_finished || part.is_finished {
            let (finished, other) = if part.is_finished { (*part, self) } else { (self, *part) };
            return (other == Self::BLANK).then_some(finished);
        }
        if self.placed & part.placed != 0 {
            return None;
        }
        self.placed |= part.placed;
        for (theirs, &ours) in slots.iter().enumerate().filter(|it| part.groups[it.0] != 0) {
            self.excess[ours] += part.excess[theirs];
            self.connect([ours, slots[usize::from(part.groups[theirs]) - 1]]);
        }
        Some(self)
    }

    pub fn has_door(&self, slot: usize) -> bool {
        self.groups[slot] != 0
    }

    pub fn connect(&mut self, slots: [usize; 2]) {
        let [a, b] = slots.map(|slot| match self.groups[slot] {
            0 => slot as u8 + 1,
            group => group,
        });
        (self.groups[slots[0]], self.groups[slots[1]]) = (a, b);
        self.rename(a.max(b), a.min(b));
    }

    fn rename(&mut self, old: u8, new: u8) {
        self.groups = self.groups.map(|group| if group == old { new } else { group });
    }

    /// Frees the slot of a room that the route enters, and places these free `ends` there. If no open
    /// room is connected to it, the route must be complete, with all the free ends that it `owed`.
    pub fn leave(mut self, slot: usize, ends: u8, owed: u8) -> Option<Self> {
        self.placed |= ends;
        let group = std::mem::take(&mut self.groups[slot]);
        self.excess[slot] = 0;
        if let Some(first) = self.groups.iter().position(|&it| it == group && group != 0) {
            self.rename(group, first as u8 + 1);
            return Some(self);
        }
        (self == Self { placed: owed, ..Self::BLANK }).then_some(Self { is_finished: true, ..self })
    }
}
