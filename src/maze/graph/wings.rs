//! Arranges the doors of a [floor plan](super::floor_plan) so that a sweep keeps few rooms open.
//!
//! A *wing* is a part of the plan that touches the rest in at most two rooms, such as a dead end or
//! a row of rooms. It is swept by itself, and then stands in the rest like a single door. Wings are
//! folded up one room at a time, until only a core of rooms with three or more neighbours is left.

use std::cmp::Reverse;

use super::floor_plan::Door;
use crate::{Limit, Limits};

/// The most rooms that may have only some of their doors behind a sweep.
pub const MOST_OPEN: usize = 64;
/// The order of the core is sought from several first rooms: this figure over its size, within the
/// following bounds.
const ROOMS_TO_ORDER: usize = 1 << 13;
const FIRST_ROOMS: [usize; 2] = [8, 64];

/// A door or an earlier wing, by its place.
#[derive(Clone, Copy)]
pub enum Part {
    Door(usize),
    Wing(usize),
}

/// A part that is in no wing yet.
#[derive(Clone, Copy)]
struct Piece {
    part: Part,
    /// The rooms that it touches. Those of a dead end are the same.
    rooms: [usize; 2],
    doors: usize,
}

impl Piece {
    fn beyond(&self, room: usize) -> usize {
        self.rooms[0] + self.rooms[1] - room
    }
}

/// The parts of each wing in the order of their sweep, and last those of the core. `None` if the core
/// is too wide, or has more than `most_parts`.
pub fn arrange(
    rooms: usize,
    doors: &[Door],
    most_parts: usize,
    limits: &Limits,
) -> Result<Option<Vec<Vec<Part>>>, Limit> {
    let mut around = vec![Vec::new(); rooms];
    for (place, &Door { rooms, .. }) in doors.iter().enumerate() {
        let piece = Piece { part: Part::Door(place), rooms, doors: 1 };
        rooms.into_iter().for_each(|room| around[room].push(piece));
    }
    let mut wings = Vec::new();
    // Dead ends come first, since their sweeps are the smallest.
    for most_neighbours in [1, 2] {
        let mut pending: Vec<usize> = (0..rooms).collect();
        while let Some(room) = pending.pop() {
            limits.poll_now_and_then(pending.len())?;
            pending.extend(fold(room, most_neighbours, &mut around, &mut wings));
        }
    }
    let core: Vec<usize> = (0..rooms).filter(|&room| !around[room].is_empty()).collect();
    if around.iter().map(Vec::len).sum::<usize>() / 2 > most_parts {
        return Ok(None);
    }
    let tries = (ROOMS_TO_ORDER / core.len().max(1)).clamp(FIRST_ROOMS[0], FIRST_ROOMS[1]);
    let firsts = core.iter().step_by(core.len().div_ceil(tries).max(1));
    let orders = firsts.filter_map(|&it| limits.poll().ok().and_then(|()| order(&around, it)));
    let best = orders.min_by_key(|&(cost, _)| cost);
    limits.poll()?;
    Ok(best.map(|(_, core)| wings.into_iter().chain([core]).collect()))
}

/// Makes one wing of all the pieces at `room`, if it has few enough neighbours, and returns those.
fn fold(
    room: usize,
    most_neighbours: usize,
    around: &mut [Vec<Piece>],
    wings: &mut Vec<Vec<Part>>,
) -> Vec<usize> {
    let mut neighbours = Vec::new();
    for far in around[room].iter().map(|piece| piece.beyond(room)) {
        neighbours.extend((far != room && !neighbours.contains(&far)).then_some(far));
    }
    if !(1..=most_neighbours).contains(&neighbours.len()) {
        return Vec::new();
    }
    let mut pieces = std::mem::take(&mut around[room]);
    // With the largest piece first, few rooms are open even if the doors are swept one by one.
    let largest = (0..pieces.len()).min_by_key(|&at| Reverse(pieces[at].doors));
    pieces.swap(0, largest.unwrap_or(0));
    let wing = Piece {
        part: Part::Wing(wings.len()),
        rooms: [neighbours[0], neighbours[neighbours.len() - 1]],
        doors: pieces.iter().map(|piece| piece.doors).sum(),
    };
    wings.push(pieces.iter().map(|piece| piece.part).collect());
    for &far in &neighbours {
        around[far].retain(|piece| !piece.rooms.contains(&room));
        around[far].push(wing);
    }
    neighbours
}

/// Adds the rooms of the core one by one, each with its pieces to the earlier ones. The next is the
/// one that leaves the fewest rooms open. Returns a rough cost of the sweep, and the parts.
fn order(around: &[Vec<Piece>], first: usize) -> Option<(u64, Vec<Part>)> {
    let onward = |room: usize| around[room].iter().filter(move |piece| piece.beyond(room) != room);
    let mut left: Vec<usize> = (0..around.len()).map(|room| onward(room).count()).collect();
    let (mut is_added, mut waiting) = (vec![false; around.len()], vec![first]);
    let (mut order, mut open, mut cost) = (Vec::new(), 0, 0_u64);
    let dead_ends = |room: usize| around[room].iter().filter(move |it| it.beyond(room) == room);
    order.extend(dead_ends(first).filter(|_| left[first] == 0).map(|piece| piece.part));
    while !waiting.is_empty() {
        let behind = |room: usize| {
            let far = onward(room).map(move |piece| (piece.beyond(room), piece.part));
            let mut behind: Vec<_> = far.filter(|&(far, _)| is_added[far]).collect();
            behind.sort_by_key(|&(far, _)| (left[far], far));
            behind
        };
        let rank = |room: usize| {
            let behind = behind(room);
            let closed = behind.chunk_by(|a, b| a.0 == b.0).filter(|it| it.len() == left[it[0].0]);
            let growth = isize::from(behind.len() < left[room]) - closed.count() as isize;
            (growth, behind.first().map(|&(far, _)| left[far]))
        };
        let room = waiting.remove((0..waiting.len()).min_by_key(|&at| rank(waiting[at]))?);
        let (behind, (growth, _)) = (behind(room), rank(room));
        if open >= MOST_OPEN as isize {
            return None;
        }
        cost = cost
            .saturating_add(3_u64.saturating_pow(open as u32).saturating_mul(behind.len() as u64));
        (open, is_added[room]) = (open + growth, true);
        for (far, part) in behind {
            order.push(part);
            for room in [far, room] {
                left[room] -= 1;
                order.extend(dead_ends(room).filter(|_| left[room] == 0).map(|piece| piece.part));
            }
        }
        for far in onward(room).map(|piece| piece.beyond(room)) {
            if !is_added[far] && !waiting.contains(&far) {
                waiting.push(far);
            }
        }
    }
    Some((cost, order))
}
