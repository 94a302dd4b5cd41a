//! Random changes that keep a route's length, where [flips](super::flips) have no room to.

use rand::Rng;
use rand::seq::IndexedRandom;
use rand_pcg::Pcg64Mcg;

use super::squares;
use crate::maze::graph::block::Block;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// The most steps by which an end is drawn back before it grows again.
const MOST_RETREAT: usize = 32;
/// The moves that an end may take for each step that it has to grow.
const MOVES_PER_STEP: usize = 4;

/// Draws a free end back, and lets it grow again at random. If it meets the route, it joins that
/// there, and the cell after becomes the end: the *backbite* move.
pub fn move_end(block: &Block, route: &Route, rng: &mut Pcg64Mcg) -> Option<Route> {
    let mut cells = route.cells(block);
    if block.is_fixed_end(*cells.last()?) || !block.is_fixed_end(cells[0]) && rng.random() {
        cells.reverse();
    }
    let count = cells.len();
    let spare = cells[1..].iter().rev().take_while(|&&cell| !block.is_required(cell));
    let retreat = rng.random_range(0..=spare.take(MOST_RETREAT).count());
    cells.truncate(count - retreat);
    for _ in 0..MOVES_PER_STEP * (retreat + 1) {
        let around: Vec<u32> = block.neighbours(*cells.last()?).map(|(_, next)| next).collect();
        let next = *around.choose(rng)?;
        match cells.iter().rposition(|&cell| cell == next) {
            Some(at) => cells[at + 1..].reverse(),
            None if cells.len() < count => cells.push(next),
            None => {}
        }
    }
    (cells.len() == count).then(|| Route::of_hops(block, block.hops(&cells)))
}

/// Tries to make `route` another on the same cells, and returns whether that worked. So many
/// `attempts` are made to [turn](super::squares) a random square, and the loops that this splits off
/// are joined up again.
pub fn reconnect(
    block: &Block,
    route: &mut Route,
    attempts: usize,
    rng: &mut Pcg64Mcg,
    limits: &Limits,
) -> Result<bool, Limit> {
    let mut edges = route.edges.clone();
    for attempt in 0..attempts {
        limits.poll_now_and_then(attempt)?;
        squares::turn(block, &mut edges, rng.random_range(block.cells()));
    }
    let (is_whole, _) = squares::join_loops(block, &mut edges, rng, limits)?;
    if is_whole {
        route.edges = edges;
    }
    Ok(is_whole)
}
