//! Bounds the length of a route by the best way through the doors of a [`FloorPlan`].
//!
//! A route takes a set of doors that connects the rooms which it enters. In a room it is a set of
//! paths, whose *tips* are at those doors and at the route's own ends. Paths alternate in colour, so
//! the colours of the tips fix how many more cells of one colour they have than of the other, and
//! that limits how many cells they have. The *loss* of a way through the doors is the cells that it
//! must leave out: by that limit, in the rooms that it does not enter, and inside the doors that it
//! does not take. No route loses less than the best way.
//!
//! A sweep decides the doors one by one. What can follow depends only on the *open* rooms, which
//! have doors on both sides of the sweep: on their tips so far, and on which of them are connected.

use std::collections::hash_map::Entry;

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashMap;

use crate::Limits;
use crate::maze::graph::block::{End, NONE, bits};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::floor_plan::{FloorPlan, MOST_OPEN};
use crate::maze::graph::network::{FREE_ENDS, Role};
use crate::maze::sweep::halt::{Halt, spend};

/// The memory for a state in two lists and a table, and for an entry in the history.
const STATE_BYTES: u64 = 300;
const HISTORY_BYTES: u64 = 24;
/// A state here takes as long as this many of a sweep over nodes.
const STATE_WORK: u64 = 2;

/// A way through the doors.
#[derive(Default)]
pub struct Way {
    pub loss: u32,
    /// The doors taken, by their places in the plan.
    pub doors: Vec<usize>,
    /// The room of a free start and of a free door. A loop that takes no door has the first.
    pub ends: [Option<usize>; 2],
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct State {
    /// For the open room in each slot, 0 if no door into it is taken. Otherwise it is one more than
    /// the first slot that the room is connected to.
    groups: [u8; MOST_OPEN],
    /// And its tips on the first colour, less those on the second.
    excess: [i8; MOST_OPEN],
    /// The free ends that have no room yet, a bit each.
    owed: u8,
    /// Whether the route is complete, so that it enters no further room.
    is_finished: bool,
}

/// The best way to a state so far. Of those that lose the same, that with fewer doors is easier to
/// lay out.
#[derive(Clone, Copy, Default)]
struct Partial {
    loss: u32,
    doors: u32,
    /// Its last entry in the history.
    last: u32,
}

#[derive(Clone, Copy)]
enum Choice {
    Door(u32),
    /// A room, and the free ends in it.
    Ends(u32, u8),
}

struct Sweep<'a> {
    whole: &'a Contraction<'a>,
    plan: &'a FloorPlan,
    most_loss: u32,
    rng: &'a mut Pcg64Mcg,
    layer: Vec<(State, Partial)>,
    places: FxHashMap<State, usize>,
    /// Each choice with the entry before it.
    history: Vec<(Choice, u32)>,
}

/// The steps of a route that loses nothing.
pub fn most_steps(whole: &Contraction, plan: &FloorPlan) -> u32 {
    let in_rooms: u32 = plan.rooms.iter().flat_map(|room| room.cells).sum();
    let in_doors: u32 =
        plan.doors.iter().map(|it| whole.network.lengths[it.link as usize] - 1).sum();
    in_rooms + in_doors - u32::from(whole.block.ends.is_some())
}

/// The best way, unless every way loses more than `most_loss`. Ties are broken at random.
pub fn best_way(
    whole: &Contraction,
    plan: &FloorPlan,
    most_loss: u32,
    rng: &mut Pcg64Mcg,
    budget: &mut u64,
    limits: &Limits,
) -> Result<Option<Way>, Halt> {
    let first = State { owed: whole.network.owed & FREE_ENDS, ..State::default() };
    let layer = vec![(first, Partial { last: NONE, ..Partial::default() })];
    let (places, history) = Default::default();
    let mut sweep = Sweep { whole, plan, most_loss, rng, layer, places, history };
    let (mut doors_left, mut slots) = (vec![0; plan.rooms.len()], [None; MOST_OPEN]);
    plan.doors.iter().flat_map(|door| door.rooms).for_each(|room| doors_left[room] += 1);
    for (number, door) in plan.doors.iter().enumerate() {
        let [states, entries] = [sweep.layer.len(), sweep.history.len()].map(|it| it as u64);
        spend(budget, STATE_WORK * (1 + states))?;
        let room = limits.hold(2 * STATE_BYTES * states + HISTORY_BYTES * (entries + states));
        room.map_err(|_| Halt::OutOfWork)?;
        let pair = door.rooms.map(|room| {
            let slot =
                [Some(room), None].iter().find_map(|it| slots.iter().position(|held| held == it));
            slot.inspect(|&slot| slots[slot] = Some(room)).expect("few rooms are open")
        });
        sweep.decide(number, pair, limits)?;
        for (room, slot) in door.rooms.into_iter().zip(pair) {
            doors_left[room] -= 1;
            if doors_left[room] == 0 {
                sweep.close(room, slot, limits)?;
                slots[slot] = None;
            }
        }
    }
    Ok(sweep.layer.iter().find(|(state, _)| state.is_finished).map(|&(_, it)| sweep.trace(it)))
}

impl Sweep<'_> {
    /// Takes a door between the rooms in these slots, or leaves it.
    fn decide(&mut self, door: usize, slots: [usize; 2], limits: &Limits) -> Result<(), Halt> {
        let (network, link) = (&self.whole.network, self.plan.doors[door].link);
        let tips =
            [2 * link, 2 * link + 1].map(|it| sign(network.node(network.node_at(it)).colour()));
        for (number, (mut state, partial)) in self.next_layer().enumerate() {
            limits.poll_now_and_then(number)?;
            let loss = partial.loss + network.lengths[link as usize] - 1;
            self.offer(state, Partial { loss, ..partial }, None);
            if !state.is_finished {
                slots.into_iter().zip(tips).for_each(|(slot, tip)| state.excess[slot] += tip);
                state.connect(slots);
                let taken = Partial { doors: partial.doors + 1, ..partial };
                self.offer(state, taken, Some(Choice::Door(door as u32)));
            }
        }
        Ok(())
    }

    /// Charges a room for what it loses, once all its doors are decided.
    fn close(&mut self, number: usize, slot: usize, limits: &Limits) -> Result<(), Halt> {
        let (block, room) = (self.whole.block, &self.plan.rooms[number]);
        let nodes = || room.nodes.iter().map(|&node| self.whole.network.node(node));
        let ends: Vec<i8> =
            nodes().filter(|it| it.role == Role::End).map(|it| sign(it.colour())).collect();
        let may_skip = ends.is_empty() && !nodes().any(|node| node.is_required);
        let suitable = nodes().fold(0, |all, node| all | node.free_ends);
        let free_tip = |end: usize| match block.ends.map(|ends| ends[end]) {
            Some(End::Free(colour)) => sign(colour),
            _ => 0,
        };
        for (count, (state, partial)) in self.next_layer().enumerate() {
            limits.poll_now_and_then(count)?;
            let has_door = state.groups[slot] != 0;
            if may_skip && !has_door {
                let loss = partial.loss + room.cells[0] + room.cells[1];
                self.offer(state, Partial { loss, ..partial }, None);
            }
            for placed in (0..=FREE_ENDS).filter(|it| it & !(state.owed & suitable) == 0) {
                let is_entered =
                    has_door || placed != 0 || !ends.is_empty() || block.ends.is_none();
                let tips = bits(placed).map(free_tip).chain(ends.iter().copied());
                if is_entered
                    && let Some(loss) = loss(room.cells, state.excess[slot] + tips.sum::<i8>())
                    && let Some(state) = (State { owed: state.owed ^ placed, ..state }).leave(slot)
                {
                    let choice =
                        (placed != 0 || !has_door).then_some(Choice::Ends(number as u32, placed));
                    self.offer(state, Partial { loss: partial.loss + loss, ..partial }, choice);
                }
            }
        }
        Ok(())
    }

    fn next_layer(&mut self) -> std::vec::IntoIter<(State, Partial)> {
        self.places.clear();
        std::mem::take(&mut self.layer).into_iter()
    }

    fn offer(&mut self, state: State, partial: Partial, choice: Option<Choice>) {
        if partial.loss > self.most_loss {
            return;
        }
        let place = match self.places.entry(state) {
            Entry::Vacant(place) => {
                self.layer.push((state, partial));
                *place.insert(self.layer.len() - 1)
            }
            Entry::Occupied(place) => {
                let known = self.layer[*place.get()].1;
                let order = (partial.loss, partial.doors).cmp(&(known.loss, known.doors));
                if order.is_gt() || order.is_eq() && self.rng.random() {
                    return;
                }
                *place.get()
            }
        };
        let last = choice.map_or(partial.last, |_| self.history.len() as u32);
        self.history.extend(choice.map(|choice| (choice, partial.last)));
        self.layer[place].1 = Partial { last, ..partial };
    }

    fn trace(&self, Partial { loss, mut last, .. }: Partial) -> Way {
        let mut way = Way { loss, ..Way::default() };
        while let Some(&(choice, before)) = self.history.get(last as usize) {
            match choice {
                Choice::Door(door) => way.doors.push(door as usize),
                Choice::Ends(room, _) if self.whole.block.ends.is_none() => {
                    way.ends[0] = Some(room as usize)
                }
                Choice::Ends(room, ends) => {
                    bits(ends).for_each(|it| way.ends[it] = Some(room as usize))
                }
            }
            last = before;
        }
        way
    }
}

impl State {
    fn connect(&mut self, slots: [usize; 2]) {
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

    /// Frees the slot of a room that the route enters. If no open room is connected to that, the
    /// route must be complete.
    fn leave(mut self, slot: usize) -> Option<Self> {
        let group = std::mem::take(&mut self.groups[slot]);
        self.excess[slot] = 0;
        if let Some(first) = self.groups.iter().position(|&it| it == group && group != 0) {
            self.rename(group, first as u8 + 1);
            return Some(self);
        }
        (self == Self::default()).then_some(Self { is_finished: true, ..self })
    }
}

fn sign(colour: usize) -> i8 {
    1 - 2 * colour as i8
}

/// The cells of a room that paths with this `excess` of tips leave out, if there can be such paths.
/// Each tip gives its colour half a cell more than the other.
fn loss(cells: [u32; 2], excess: i8) -> Option<u32> {
    let ([first, second], lead) = (cells.map(i64::from), i64::from(excess) / 2);
    let fits = excess % 2 == 0 && (-second..=first).contains(&lead);
    fits.then(|| (first - second - lead).unsigned_abs() as u32)
}
