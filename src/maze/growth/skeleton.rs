//! Chooses the doors by which a route goes from room to room, before it fills the rooms.
//!
//! Once rooms are full, entering one more means rerouting through several, which no local change
//! does. So a second route is restricted to the *skeleton*: the edges that run along walls. That is
//! a small and narrow network, in which a [climb](super::climb) looks for a route that touches
//! every room. Flips can then fill each room that it touches.

use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::climb::Climb;
use crate::maze::graph::block::{Block, End, NONE};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::edges::Edges;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// A block has rooms if it has this many cells for each fork of its skeleton.
const CELLS_PER_FORK: usize = 8;

pub struct Skeleton {
    /// The block with both ends fixed, and with a waypoint by each room in place of its own rules.
    toured: Block,
    edges: Edges,
    /// A room is a connected set of cells off the skeleton, with the cells of that beside it.
    rooms: Vec<Vec<u32>>,
    route: Route,
}

impl Skeleton {
    /// The memory that it takes for each cell of the block.
    pub const CELL_BYTES: u64 = 60;

    /// The skeleton that can be reached from `route`, if it is much smaller than the block.
    pub fn new(block: &Block, route: &Route, limits: &Limits) -> Result<Option<Self>, Limit> {
        let edges = along_walls(block, route, limits)?;
        let forks = block.cells().filter(|&cell| edges.degree(cell) > 2).count();
        if forks * CELLS_PER_FORK > block.size() {
            return Ok(None);
        }
        let (rooms, mut toured) = (rooms(block, &edges, limits)?, block.clone());
        let tips: Vec<u32> = block.cells().filter(|&cell| route.edges.degree(cell) == 1).collect();
        toured.ends = block.ends.map(|_| [0, 1].map(|end| End::At(tips[end])));
        toured.is_covered = false;
        Ok(Some(Self { toured, edges, rooms, route: route.clone() }))
    }

    /// Whether `best` misses a room that would fit in the `gap` between it and the upper bound.
    pub fn has_room_for(&self, best: &Route, gap: u32) -> bool {
        // A room counts for half its size, since a route that enters it usually loses cells
        // elsewhere.
        self.missed(best).any(|cells| cells / 2 <= gap as usize)
    }

    /// Climbs towards a route that touches every room, for about `budget`. Returns the work done.
    pub fn climb(
        &mut self,
        budget: u64,
        rng: &mut Pcg64Mcg,
        limits: &Limits,
    ) -> Result<u64, Limit> {
        self.draw_waypoints(rng);
        let network = Contraction::new(&self.toured, self.edges.clone(), limits)?;
        let (mut climb, mut work) = (Climb::new(Arc::new(network)), 0);
        while work < budget && self.route.missing(&self.toured).next().is_some() {
            work += climb.improve(&mut self.route, limits)?;
        }
        Ok(work)
    }

    /// The skeleton's route, if the rooms that it misses have fewer cells than those `best` misses.
    pub fn rival_of(&self, best: &Route) -> Option<Route> {
        let [ours, theirs] = [&self.route, best].map(|route| self.missed(route).sum::<usize>());
        (ours < theirs).then(|| self.route.clone())
    }

    /// The sizes of the rooms that `route` does not touch.
    fn missed(&self, route: &Route) -> impl Iterator<Item = usize> {
        let is_missed = |room: &&Vec<u32>| !room.iter().any(|&cell| route.edges.touches(cell));
        self.rooms.iter().filter(is_missed).map(Vec::len)
    }

    /// A waypoint rules out some ways through its room, so new ones are drawn each time. If the
    /// route touches a room, its waypoint is drawn from the route.
    fn draw_waypoints(&mut self, rng: &mut Pcg64Mcg) {
        let mut draw = |room: &[u32], edges: &Edges| {
            let suits = |cell: &u32| edges.touches(*cell) && !self.toured.is_fixed_end(*cell);
            room.iter().copied().filter(suits).collect::<Vec<_>>().choose(rng).copied()
        };
        let waypoint =
            |room: &Vec<u32>| draw(room, &self.route.edges).or_else(|| draw(room, &self.edges));
        self.toured.waypoints = self.rooms.iter().filter_map(waypoint).collect();
        self.toured.waypoints.sort_unstable();
    }
}

/// The edges of `route`, and those that can be reached from it without crossing open floor.
fn along_walls(block: &Block, route: &Route, limits: &Limits) -> Result<Edges, Limit> {
    let mut edges = route.edges.clone();
    let mut reached: Vec<u32> = block.cells().filter(|&cell| edges.touches(cell)).collect();
    while let Some(cell) = reached.pop() {
        limits.poll_now_and_then(cell as usize)?;
        for (side, next) in block.neighbours(cell) {
            let has_square = |turn: usize| {
                let [ours, theirs] = [cell, next].map(|it| block.across(it, (side + turn) % 4));
                ours != NONE && theirs != NONE && block.across(ours, side) == theirs
            };
            if !(edges.has(cell, side) || has_square(1) && has_square(3)) {
                reached.extend((!edges.touches(next)).then_some(next));
                edges.toggle(block, cell, side);
            }
        }
    }
    Ok(edges)
}

/// No cell is in two of them.
fn rooms(block: &Block, skeleton: &Edges, limits: &Limits) -> Result<Vec<Vec<u32>>, Limit> {
    let (mut rooms, mut is_taken) = (Vec::new(), vec![false; block.size()]);
    for first in block.cells().filter(|&cell| !skeleton.touches(cell)) {
        let (mut room, mut reached) = (Vec::new(), vec![first]);
        while let Some(cell) = reached.pop() {
            if !std::mem::replace(&mut is_taken[cell as usize], true) {
                limits.poll_now_and_then(cell as usize)?;
                room.push(cell);
                let onward = block.neighbours(cell).filter(|_| !skeleton.touches(cell));
                reached.extend(onward.map(|(_, next)| next));
            }
        }
        rooms.extend((!room.is_empty()).then_some(room));
    }
    Ok(rooms)
}
