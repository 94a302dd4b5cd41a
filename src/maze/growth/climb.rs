//! Hill climbing: lengthens a route, turn by turn, with [exchanges](super::exchange) and
//! [windows](super::window) of several sizes. This is adaptive large neighbourhood search.
//!
//! In a turn, one neighbourhood is searched at many sites in parallel, and all compatible changes
//! are [made](super::combine). The turn goes to the neighbourhood that has lately gained most for
//! its work.

use std::sync::Arc;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::exchange::{Exchange, Exchanger};
use super::itinerary::{Change, Itinerary, WAYPOINT_WORTH};
use super::shapes::Shape;
use super::window::Window;
use super::{combine, mend, shuffle, squares};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits, parallel};

/// For each size of exchange, how many trails it may look at.
const EXCHANGES: [u64; 4] = [150, 1200, 10_000, 80_000];
const FAR_EXCHANGE: u64 = EXCHANGES[2];
/// For each size of window, its budget and the nodes that it has at first.
const WINDOWS: [(u64, usize); 3] = [(4000, 40), (40_000, 80), (400_000, 110)];
const FEWEST_NODES: usize = 12;
const MOST_NODES: usize = 1000;
/// What each node of a pocket adds to the budget of its window.
const POCKET_BUDGET: u64 = 16;
/// Trails that are looked at in the time that a sweep takes for one state.
const TRAILS_PER_STATE: u64 = 2;
/// The work for each node of a window besides its sweep, and for each of the network in a turn.
const WINDOW_WORK: u64 = 50;
const SETUP_WORK: u64 = 1;
/// About how much a turn works for each node of the network, and at the least.
const TURN_WORK: u64 = 8;
const LEAST_TURN: u64 = 1 << 15;
/// A turn has at least this many sites, to keep the threads busy, if the network has room.
const FEWEST_SITES: usize = 8;
/// A neighbourhood is first tried once the others take this many times its budget to gain a step.
const HEAD_START: u64 = 4;
/// After a turn that gains, the neighbourhood's earlier work and gains are divided by this.
const FADING: u64 = 4;
/// One site in so many is a free end, if there is one.
const SITES_PER_END: usize = 32;
/// If the mender fails on fewer links than this, the walls are most likely to blame.
const LONG_EXCHANGE: usize = 40;

struct Neighbourhood {
    budget: u64,
    /// The nodes in a window, or `None` for an exchange. This adapts until most windows are solved
    /// within their budget.
    window: Option<usize>,
    /// The work at one site in its last turn.
    cost: u64,
    /// Its recent work, and the steps gained by that.
    work: u64,
    gained: u64,
}

pub struct Climb<'a> {
    pub whole: Arc<Contraction<'a>>,
    rng: Pcg64Mcg,
    neighbourhoods: Vec<Neighbourhood>,
    left_turns: Vec<u32>,
}

/// The result of the search at one site.
#[derive(Default)]
struct Attempt {
    change: Option<Change>,
    loose: Option<Change>,
    is_given_up: bool,
    work: u64,
}

impl Neighbourhood {
    fn new(budget: u64, window: Option<usize>) -> Self {
        Self { budget, window, cost: budget, work: HEAD_START * budget, gained: 0 }
    }

    /// How many sites make a turn on a network of `size` nodes.
    fn sites(&self, size: usize) -> usize {
        let count = (LEAST_TURN.max(TURN_WORK * size as u64) / self.cost) as usize;
        let most = self.window.map_or(size, |nodes| size.div_ceil(nodes));
        count.max(FEWEST_SITES).min(most).max(2)
    }

    fn learn(&mut self, attempts: &[Attempt], work: u64, gained: u64) {
        let tried = attempts.len().max(1);
        self.cost =
            (attempts.iter().map(|attempt| attempt.work).sum::<u64>() / tried as u64).max(1);
        // Windows grow by a sixteenth if all were solved, and about halve if none was.
        let given_up = attempts.iter().filter(|attempt| attempt.is_given_up).count();
        let resized = |nodes: usize| (nodes * (17 * tried - 8 * given_up)).div_ceil(16 * tried);
        self.window = self.window.map(|nodes| resized(nodes).clamp(FEWEST_NODES, MOST_NODES));
        (self.work, self.gained) = match gained {
            0 => (self.work + work, self.gained / 2),
            _ => (self.work / FADING + work, self.gained / FADING + gained),
        };
    }
}

impl<'a> Climb<'a> {
    /// The memory that it takes for each cell of the block.
    pub const CELL_BYTES: u64 = 200;

    pub fn new(whole: Arc<Contraction<'a>>) -> Self {
        let exchanges = EXCHANGES.map(|budget| Neighbourhood::new(budget, None));
        let windows = WINDOWS.map(|(budget, nodes)| Neighbourhood::new(budget, Some(nodes)));
        let neighbourhoods = exchanges.into_iter().chain(windows).collect();
        Self {
            left_turns: mend::left_turns(&whole),
            whole,
            rng: Pcg64Mcg::seed_from_u64(0),
            neighbourhoods,
        }
    }

    /// Takes one turn, and returns the work done. What it finds before it is stopped is kept.
    pub fn improve(&mut self, route: &mut Route, limits: &Limits) -> Result<u64, Limit> {
        let work_per_step =
            |neighbourhood: &&mut Neighbourhood| neighbourhood.work / (neighbourhood.gained + 1);
        let neighbourhood = self
            .neighbourhoods
            .iter_mut()
            .min_by_key(work_per_step)
            .expect("there are neighbourhoods");
        let (whole, size) = (&*self.whole, self.whole.network.nodes.len());
        let itinerary = Itinerary::new(whole, route, limits)?;
        let sites = sites(&itinerary, neighbourhood.sites(size), &mut self.rng);
        let mut attempts = match neighbourhood.window {
            Some(nodes) => solve_windows(&itinerary, &sites, nodes, neighbourhood.budget, limits),
            None => exchange(&itinerary, &self.left_turns, &sites, neighbourhood.budget, limits),
        };
        let changes = attempts.iter_mut().filter_map(|attempt| attempt.change.take()).collect();
        let changes = combine::compatible(&itinerary, changes);
        let mut gained: u64 = changes.iter().map(|change| apply(whole, change, route)).sum();
        let mut work = SETUP_WORK * size as u64 + attempts.iter().map(|it| it.work).sum::<u64>();
        if gained == 0
            && let Some(better) =
                join_loose(&itinerary, &attempts, &mut work, &mut self.rng, limits)?
        {
            (*route, gained) = better;
        }
        // The same search would fail again in the same way, unless the route is laid out anew.
        if gained == 0 && neighbourhood.window.is_none() && neighbourhood.budget >= FAR_EXCHANGE {
            shuffle::reconnect(whole.block, route, whole.block.size(), &mut self.rng, limits)?;
            work += 2 * whole.block.size() as u64;
        }
        neighbourhood.learn(&attempts, work, gained);
        limits.poll().map(|()| work)
    }
}

/// The route after one of the exchanges that split off more loops than a mender can cope with, and
/// its gain. Joining them all at once takes passes over the whole block, so this is for a turn that
/// has gained nothing, and at most about doubles its `work`.
fn join_loose(
    route: &Itinerary,
    attempts: &[Attempt],
    work: &mut u64,
    rng: &mut Pcg64Mcg,
    limits: &Limits,
) -> Result<Option<(Route, u64)>, Limit> {
    let (whole, end) = (route.whole, 2 * *work);
    let loose = attempts.iter().filter_map(|attempt| attempt.loose.as_ref());
    for change in loose.filter(|change| change.links.len() >= LONG_EXCHANGE) {
        let mut other = whole.route(&route.halves);
        let gain = apply(whole, change, &mut other);
        let (is_whole, passes) = squares::join_loops(whole.block, &mut other.edges, rng, limits)?;
        *work += passes * whole.block.size() as u64 / 2;
        if is_whole || *work >= end {
            return Ok(is_whole.then_some((other, gain)));
        }
    }
    Ok(None)
}

/// Makes `change`, and returns its gain in steps.
fn apply(whole: &Contraction, change: &Change, route: &mut Route) -> u64 {
    for (cell, side) in change.links.iter().flat_map(|link| whole.hops(2 * link)) {
        route.edges.toggle(whole.block, cell, side);
    }
    let (waypoints, steps) = change.gain;
    route.length = route.length.wrapping_add_signed(steps as i32);
    (waypoints * i64::from(WAYPOINT_WORTH) + steps).max(0) as u64
}

/// Up to `count` random nodes at which the route could gain, ascending, each with a seed.
fn sites(route: &Itinerary, count: usize, rng: &mut Pcg64Mcg) -> Vec<(u32, u64)> {
    let network = route.network;
    let has_unused_cells =
        |&half: &u32| network.lengths[half as usize / 2] > 1 && !route.takes(half / 2);
    let is_promising = |&node: &u32| {
        !route.visits(node) || network.node(node).halves().iter().any(has_unused_cells)
    };
    let (mut missing, mut others): (Vec<u32>, Vec<u32>) = network
        .numbers()
        .filter(is_promising)
        .partition(|&node| !route.visits(node) && route.is_waypoint(network.node(node)));
    if network.free_ends() > 0 {
        let tips = [0, route.halves.len() as u32].map(|place| route.node(place));
        others.extend(tips.repeat((others.len() / count.max(SITES_PER_END)).max(1)));
    }
    let mut nodes = missing.partial_shuffle(rng, count / 2).0.to_vec();
    nodes.extend(&*others.partial_shuffle(rng, count - nodes.len()).0);
    nodes.sort_unstable();
    nodes.into_iter().map(|node| (node, rng.random())).collect()
}

fn solve_windows(
    route: &Itinerary,
    sites: &[(u32, u64)],
    nodes: usize,
    budget: u64,
    limits: &Limits,
) -> Vec<Attempt> {
    let (threads, share) = limits.side_by_side();
    parallel::map(threads, sites, |&(centre, seed)| {
        if limits.poll().is_err() {
            return Attempt::default();
        }
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let shape = Shape::around(route, centre, nodes, rng);
        let allowed = budget + POCKET_BUDGET * shape.nodes.len().saturating_sub(nodes) as u64;
        let (mut left, window) = (allowed, Window::new(route, &shape));
        let solved = window.map_or(Ok(None), |window| window.solve(rng, &mut left, &share));
        let work = allowed - left + WINDOW_WORK * shape.nodes.len() as u64;
        Attempt {
            is_given_up: solved.is_err(),
            change: solved.unwrap_or_default(),
            loose: None,
            work,
        }
    })
}

/// Each thread has its own scratch space, and so one share of the sites.
fn exchange(
    route: &Itinerary,
    left_turns: &[u32],
    sites: &[(u32, u64)],
    budget: u64,
    limits: &Limits,
) -> Vec<Attempt> {
    let (threads, _) = limits.side_by_side();
    let shares =
        parallel::map(threads, sites.chunks(sites.len().div_ceil(threads).max(1)), |share| {
            let mut exchanger = Exchanger::new(route, left_turns);
            let attempt = |&(root, seed): &(u32, u64)| {
                let Exchange { change, loose, work } =
                    exchanger.search(root, budget as usize, &mut Pcg64Mcg::seed_from_u64(seed));
                Attempt { change, loose, is_given_up: false, work: 1 + work / TRAILS_PER_STATE }
            };
            share.iter().take_while(|_| limits.poll().is_ok()).map(attempt).collect::<Vec<_>>()
        });
    shares.into_iter().flatten().collect()
}
