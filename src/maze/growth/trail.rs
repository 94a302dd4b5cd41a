//! Turns a [`Way`] through the doors into a route that fills its rooms.
//!
//! The doors are put in the order of an Euler trail through the rooms. Their nodes are then the
//! stops of some [`Legs`], in a copy of the block whose other doors are shut, and flips fill that.

use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg64Mcg;

use super::flipper::Flipper;
use super::flips::Grower;
use super::legs::Legs;
use crate::Limits;
use crate::maze::bounds::doors::Way;
use crate::maze::graph::block::End;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::faces::Faces;
use crate::maze::graph::floor_plan::FloorPlan;
use crate::maze::graph::route::Route;
use crate::maze::sweep::halt::Halt;

/// The memory that it takes for each cell of the block.
pub const CELL_BYTES: u64 = Legs::CELL_BYTES + 100;

/// A route or a draft of up to `target` steps. `None` if the way, as it was drawn, does not fit.
pub fn follow(
    whole: &Contraction,
    plan: &FloorPlan,
    way: &Way,
    target: u32,
    rng: &mut Pcg64Mcg,
    budget: &mut u64,
    limits: &Limits,
) -> Result<Option<Route>, Halt> {
    let Some(stops) = stops(whole, plan, way, rng) else { return Ok(None) };
    let mut shut = whole.block.clone();
    let mut is_taken = vec![false; plan.doors.len()];
    way.doors.iter().for_each(|&door| is_taken[door] = true);
    for (door, _) in plan.doors.iter().zip(is_taken).filter(|(_, is_taken)| !is_taken) {
        let (cell, side) = whole.exit(2 * door.link);
        shut.remove_edge(cell, side);
    }
    // No flip drops a waypoint, so none drops a room.
    shut.waypoints = stops.clone();
    shut.waypoints.sort_unstable();
    shut.waypoints.dedup();
    if shut.waypoints.len() + usize::from(shut.ends.is_none()) != stops.len() || stops.len() < 2 {
        return Ok(None);
    }
    let mut legs = Legs::new(&shut, stops.into_iter().map(End::At).collect());
    let thin = legs.separate(rng, budget, limits)?;
    let Some(thin) = thin.filter(|it| shut.ends.is_some() || it.length > 2) else {
        return Ok(None);
    };
    let faces = Faces::new(&shut, limits)?;
    let mut grower = Grower::new(Flipper::new(&shut, &faces, thin, limits)?, limits);
    grower.grow(target)?;
    Ok(Some(grower.route().clone()))
}

/// The cells of the ends, and between them those on both sides of each door.
fn stops(whole: &Contraction, plan: &FloorPlan, way: &Way, rng: &mut Pcg64Mcg) -> Option<Vec<u32>> {
    let (block, network) = (whole.block, &whole.network);
    let cell = |node: u32| block.cell_at(whole.places(&[node])[0]);
    let has_start = |room: &usize| {
        let is_start = |&node: &u32| block.ends.is_some_and(|ends| ends[0] == End::At(cell(node)));
        plan.rooms[*room].nodes.iter().any(is_start)
    };
    let first = way.ends[0].or_else(|| (0..plan.rooms.len()).find(has_start));
    let first = first.or_else(|| Some(plan.doors[*way.doors.first()?].rooms[0]))?;
    let halves = euler_trail(plan, way, first, rng).into_iter().flat_map(|half| [half, half ^ 1]);
    let mut stops: Vec<u32> = halves.map(|half| cell(network.node_at(half))).collect();
    // A free end keeps away from the doors if it can, since flips fill a room only from inside.
    let mut place = |room: usize, end: End, stops: &[u32]| {
        let cells = plan.rooms[room].nodes.iter().map(|&node| cell(node));
        let (taken, spare): (Vec<u32>, Vec<u32>) =
            cells.filter(|&it| block.suits(it, end)).partition(|it| stops.contains(it));
        spare.choose(rng).or(taken.first()).copied()
    };
    match block.ends {
        Some([start, door]) => {
            stops.insert(0, start.cell().or_else(|| place(first, start, &stops))?);
            stops.push(door.cell().or_else(|| place(way.ends[1]?, door, &stops))?);
        }
        None => {
            for colour in (0..2).filter(|_| way.doors.is_empty()) {
                stops.push(place(first, End::Free(colour), &stops)?);
            }
            stops.push(stops[0]);
        }
    }
    stops.dedup();
    Some(stops)
}

/// Hierholzer's method. Returns the half by which the trail enters each door.
fn euler_trail(plan: &FloorPlan, way: &Way, first: usize, rng: &mut Pcg64Mcg) -> Vec<u32> {
    let (mut doors, mut around) = (way.doors.clone(), vec![Vec::new(); plan.rooms.len()]);
    doors.shuffle(rng);
    for door in doors {
        plan.doors[door].rooms.into_iter().for_each(|room| around[room].push(door));
    }
    let (mut stack, mut trail) = (vec![(first, None)], Vec::new());
    while let Some(&(room, half)) = stack.last() {
        if let Some(number) = around[room].pop() {
            let door = plan.doors[number];
            let side = usize::from(door.rooms[1] == room);
            around[door.rooms[1 - side]].retain(|&other| other != number);
            stack.push((door.rooms[1 - side], Some(2 * door.link + side as u32)));
        } else {
            stack.pop();
            trail.extend(half);
        }
    }
    trail.reverse();
    trail
}
