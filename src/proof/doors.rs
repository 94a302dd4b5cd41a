//! Checks a bound from a floor plan. Some links are *doors*, and the *rooms* are the parts into
//! which the network falls without them.
//!
//! A route takes doors that connect all the rooms which it enters. In a room it is a set of paths,
//! with a *tip* at each of those doors and at each of its own ends. A path alternates in colour, so
//! each tip gives its colour half a cell more than the other, which limits the cells of those paths.
//! Every set of doors is tried, and sets that agree on the rooms still undecided are merged.

use std::collections::hash_map::Entry;

use rustc_hash::{FxHashMap, FxHashSet};

use super::errors::{Checked, Rule};
use super::format::{Cell, Plan};
use super::network::Network;
use crate::Limits;

/// For an entry in a table that may have just doubled, and for each room in it.
const BYTES_PER_STATE: u64 = 160;
const BYTES_PER_ROOM: u64 = 32;

/// A room is named by its first node.
type Room = Cell;

/// A room that is entered, and has doors still to be decided.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Entered {
    room: Room,
    /// The first such room that the doors taken connect it to.
    group: Room,
    /// Its tips on even cells, less those on odd ones.
    excess: i64,
}

/// Those rooms in order, or `None` once the route is complete.
type State = Option<Vec<Entered>>;

/// Each state with the fewest cells that a route must have left out on the way to it.
struct Layer {
    losses: FxHashMap<State, i64>,
    most_loss: i64,
}

/// Succeeds if no route has more steps than `plan` says. `colour` is 0 for even cells, else 1.
pub fn check(
    network: &Network,
    plan: &Plan,
    colour: impl Fn(Cell) -> usize,
    step: &str,
    limits: &Limits,
) -> Checked {
    let doors: FxHashSet<usize> = plan.doors.iter().copied().collect();
    let are_links = doors.iter().all(|&link| link < network.links.len());
    Rule::Doors.require(are_links && doors.len() == plan.doors.len() && !doors.is_empty(), step)?;
    let room_of = rooms(network, &doors, limits)?;
    let mut cells: FxHashMap<Room, [i64; 2]> = FxHashMap::default();
    let (mut doors_left, mut total) = (FxHashMap::<Room, usize>::default(), room_of.len());
    room_of.iter().for_each(|(&node, &room)| cells.entry(room).or_default()[colour(node)] += 1);
    for (number, link) in network.links.iter().enumerate() {
        let (inner, rooms) = (&link[1..link.len() - 1], tips(link).map(|node| room_of[&node]));
        total += inner.len();
        if doors.contains(&number) {
            Rule::Doors.require(rooms[0] != rooms[1], step)?;
            rooms.into_iter().for_each(|room| *doors_left.entry(room).or_default() += 1);
        } else {
            inner.iter().for_each(|&cell| cells.entry(rooms[0]).or_default()[colour(cell)] += 1);
        }
    }
    let tip = |node: Cell| (room_of[&node], 1 - 2 * colour(node) as i64);
    // A route of more steps than `most` has at least two more cells than that.
    let most_loss = total as i64 - i64::from(plan.most) - 2;
    let mut layer = Layer { losses: FxHashMap::default(), most_loss };
    let ends =
        network.ends.into_iter().fold(Vec::new(), |entered, end| with_tip(entered, tip(end)));
    layer.keep(Some(ends), 0);
    for link in plan.doors.iter().map(|&door| &network.links[door]) {
        let sides = tips(link).map(tip);
        layer = layer.advance(limits, |state, next| {
            next(state.clone(), link.len() as i64 - 2);
            state.iter().for_each(|entered| next(Some(with_door(entered.clone(), sides)), 0));
        })?;
        for (room, _) in sides {
            if *doors_left.entry(room).and_modify(|left| *left -= 1).or_default() == 0 {
                layer =
                    layer.advance(limits, |state, next| close(state, room, cells[&room], next))?;
            }
        }
    }
    Rule::Way.require(layer.losses.is_empty(), step)
}

fn tips(link: &[Cell]) -> [Cell; 2] {
    [link[0], link[link.len() - 1]]
}

fn rooms(
    network: &Network,
    doors: &FxHashSet<usize>,
    limits: &Limits,
) -> Checked<FxHashMap<Cell, Room>> {
    let mut room_of = FxHashMap::default();
    let mut pending: Vec<(Cell, Room)> = network.nodes.keys().map(|&node| (node, node)).collect();
    pending.sort_unstable_by(|a, b| b.cmp(a));
    while let Some((node, room)) = pending.pop() {
        limits.poll_now_and_then(pending.len())?;
        if let Entry::Vacant(entry) = room_of.entry(node) {
            entry.insert(room);
            let inner = network.nodes[&node].iter().filter(|link| !doors.contains(link));
            pending.extend(inner.map(|&link| (network.leaving(node, link).1, room)));
        }
    }
    Ok(room_of)
}

fn with_tip(mut entered: Vec<Entered>, (room, sign): (Room, i64)) -> Vec<Entered> {
    match entered.binary_search_by_key(&room, |it| it.room) {
        Ok(at) => entered[at].excess += sign,
        Err(at) => entered.insert(at, Entered { room, group: room, excess: sign }),
    }
    entered
}

fn with_door(entered: Vec<Entered>, sides: [(Room, i64); 2]) -> Vec<Entered> {
    let mut entered = sides.into_iter().fold(entered, with_tip);
    let beside = entered.iter().filter(|it| sides.iter().any(|side| side.0 == it.room));
    let groups: Vec<Room> = beside.map(|it| it.group).collect();
    rename(&mut entered, &groups);
    entered
}

/// Makes one group of those named, and returns whether it has any room.
fn rename(entered: &mut [Entered], groups: &[Room]) -> bool {
    let mut first = None;
    for member in entered.iter_mut().filter(|it| groups.contains(&it.group)) {
        member.group = *first.get_or_insert(member.room);
    }
    first.is_some()
}

/// Charges `room`, which has so many even and odd cells, once all its doors are decided.
fn close(state: &State, room: Room, [even, odd]: [i64; 2], next: &mut dyn FnMut(State, i64)) {
    let mut others = state.clone().unwrap_or_default();
    let Some(at) = others.iter().position(|it| it.room == room) else {
        return next(state.clone(), even + odd);
    };
    let Entered { group, excess, .. } = others.remove(at);
    let lead = excess / 2;
    if excess % 2 == 0 && lead <= even && -lead <= odd {
        let loss = (even - odd - lead).abs();
        if rename(&mut others, &[group]) {
            next(Some(others), loss);
        } else if others.is_empty() {
            next(None, loss);
        }
    }
}

impl Layer {
    fn keep(&mut self, state: State, loss: i64) {
        if loss <= self.most_loss {
            self.losses.entry(state).and_modify(|known| *known = loss.min(*known)).or_insert(loss);
        }
    }

    /// `moves` gives each state that can follow one, and what that loses.
    fn advance(
        &self,
        limits: &Limits,
        moves: impl Fn(&State, &mut dyn FnMut(State, i64)),
    ) -> Checked<Self> {
        let (mut next, mut bytes) = (Self { losses: FxHashMap::default(), ..*self }, 0);
        for (state, loss) in &self.losses {
            // The state is held, and so are the two that can follow it.
            bytes += 3 * (BYTES_PER_STATE + BYTES_PER_ROOM * state.iter().flatten().count() as u64);
            limits.poll().and(limits.hold(bytes))?;
            moves(state, &mut |state, more| next.keep(state, loss + more));
        }
        Ok(next)
    }
}
