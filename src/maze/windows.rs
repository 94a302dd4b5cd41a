//! Lengthens a route by solving small parts of the block exactly.
//!
//! A window is the cells near some centre. All their edges, with the route's own edges elsewhere,
//! form a narrow network that holds the route, so its longest route is never shorter. Ties are
//! broken at random, which lets unused cells drift until they meet and can be taken in.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use super::block::{Block, Route};
use super::contraction::Contraction;
use super::exact::{Halt, LongestOnly, Swept};
use super::order;
use super::prices::{Prices, UNIT};
use super::schedule::Schedule;
use super::tune;
use crate::{Limit, Limits, parallel};

/// Windows solved side by side. It is fixed, so that the result is the same on any machine.
const BATCH: usize = 16;
const FEWEST_CELLS: usize = 16;

pub(super) struct Windows {
    rng: Pcg64Mcg,
    /// How many cells a window has. It settles where most of them are solved within their patience.
    cells: usize,
}

impl Windows {
    pub fn new() -> Self {
        Self { rng: Pcg64Mcg::seed_from_u64(0), cells: 4 * FEWEST_CELLS }
    }

    /// Solves one batch of windows, and returns the work done.
    pub fn improve(
        &mut self,
        block: &Block,
        route: &mut Route,
        limits: &Limits,
    ) -> Result<u64, Limit> {
        let (before, patience) = (route.clone(), tune!("PAT", 2e4) as u64);
        let seeds: [u64; BATCH] = self.rng.random();
        let results = parallel::map(limits.thread_count(), seeds, |seed| {
            let (rng, mut left) = (&mut Pcg64Mcg::seed_from_u64(seed), patience);
            (solve(block, &before, self.cells, rng, &mut left, &limits.threads(1)), patience - left)
        });
        let mut work = 0;
        for (result, states) in results {
            work += states + (block.size() / 4 + 50 * self.cells) as u64;
            match result {
                Ok(after) => {
                    // Two changes that are each sound can together close a loop, or collide.
                    let both =
                        Route::checked(block, route.edges.patched(&before.edges, &after.edges));
                    match both.filter(|both| both.length >= route.length.max(after.length)) {
                        Some(both) => *route = both,
                        None if after.length > route.length => *route = after,
                        None => {}
                    }
                    self.cells = (self.cells + 1).min(block.size());
                }
                Err(Halt::Limit(Limit::Stopped)) => return Err(Limit::Stopped),
                Err(_) => {
                    self.cells =
                        self.cells.saturating_sub(tune!("SHRINK", 6.0) as usize).max(FEWEST_CELLS)
                }
            }
        }
        Ok(work)
    }
}

fn solve(
    block: &Block,
    route: &Route,
    size: usize,
    rng: &mut Pcg64Mcg,
    patience: &mut u64,
    limits: &Limits,
) -> Result<Route, Halt> {
    let window = pick(block, route, size, rng);
    let mut edges = route.edges.clone();
    for &cell in &window {
        for (side, _) in block.neighbours(cell).filter(|(_, next)| window.contains(next)) {
            edges.insert(block, cell, side);
        }
    }
    let contraction = Contraction::new(block, edges);
    let network = &contraction.network;
    let order =
        order::find(network, tune!("WBEAM", 3.0) as usize, limits)?.ok_or(Halt::Patience)?;
    let prices = Prices::tuned(network, |_| rng.random_range(0..8), limits)?;
    let mut schedule = Schedule::new(network, &order.nodes).priced(network, &prices);
    schedule.most_loss = prices.bound(network) - i64::from(route.length) * UNIT;
    let halves = Swept::new(&schedule, LongestOnly, patience, limits)?.longest()?;
    Ok(contraction.route(&halves))
}

/// `size` connected cells that fill a rectangle of random shape, as far as the walls allow.
fn pick(block: &Block, route: &Route, size: usize, rng: &mut Pcg64Mcg) -> FxHashSet<u32> {
    // Only unused cells can add length, so a window is best centred on one.
    let mut tries = std::iter::repeat_with(|| rng.random_range(block.cells())).take(block.size());
    let centre = tries.find(|&cell| route.edges.sides(cell) == 0).unwrap_or(block.start);
    let middle = block.position(centre);
    let most = tune!("ASPECT", 4.0) as u32;
    let [down, along] = [(); 2].map(|()| rng.random_range(1..=most) as usize);
    let remoteness = |cell| {
        let at = block.position(cell);
        (at.row.abs_diff(middle.row) * down).max(at.col.abs_diff(middle.col) * along)
    };
    let (mut queue, mut window) = (BinaryHeap::from([Reverse((0, centre))]), FxHashSet::default());
    while let Some(Reverse((_, cell))) = queue.pop().filter(|_| window.len() < size) {
        if window.insert(cell) {
            let outside = block.neighbours(cell).filter(|(_, next)| !window.contains(next));
            queue.extend(outside.map(|(_, next)| Reverse((remoteness(next), next))));
        }
    }
    window
}
