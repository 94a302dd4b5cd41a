//! Chooses the nodes and links of a [window](super::window).

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, VecDeque};

use rand::Rng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use super::itinerary::Itinerary;
use crate::maze::graph::network::Network;

/// A connected set of at least this many unused nodes is a *pocket*.
const POCKET: usize = 12;
/// A window is at most this many times as long as it is wide.
const MOST_ASPECT: u32 = 4;

/// Both lists ascend.
pub struct Shape {
    pub nodes: Vec<u32>,
    /// Links between those that the route does not take.
    pub free_links: Vec<u32>,
}

impl Shape {
    /// A random shape around `centre`, in which about `size` nodes have all their links.
    pub fn around(route: &Itinerary, centre: u32, size: usize, rng: &mut Pcg64Mcg) -> Self {
        let network = route.network;
        let snake = if !route.visits(centre) && rng.random() {
            snake(route, centre, rng)
        } else {
            Vec::new()
        };
        let mut nodes = route.nodes_of(&snake);
        nodes.dedup();
        let entrances: Vec<u32> =
            nodes.iter().copied().filter(|&node| route.visits(node)).collect();
        let open = match nodes.len() - entrances.len() >= POCKET {
            true => nearest(network, entrances, size),
            false => rectangle(network, centre, size, rng),
        };
        let mut free_links = BTreeSet::from_iter(snake);
        for &node in &open {
            let inner = neighbours(network, node).filter(|(_, next)| open.contains(next));
            free_links.extend(inner.map(|(half, _)| half / 2).filter(|&link| !route.takes(link)));
        }
        nodes.extend(open);
        nodes.sort_unstable();
        nodes.dedup();
        Self { nodes, free_links: free_links.into_iter().collect() }
    }
}

fn neighbours(network: &Network, node: u32) -> impl Iterator<Item = (u32, u32)> + '_ {
    network.node(node).halves().iter().map(|&half| (half, network.node_at(half ^ 1)))
}

/// `size` connected nodes that fill a rectangle of random shape, as far as the walls allow.
fn rectangle(network: &Network, centre: u32, size: usize, rng: &mut Pcg64Mcg) -> FxHashSet<u32> {
    let [row, col] = network.node(centre).position;
    let [down, along] = [(); 2].map(|()| rng.random_range(1..=MOST_ASPECT));
    let remoteness = |node| {
        let at = network.node(node).position;
        (at[0].abs_diff(row) * down).max(at[1].abs_diff(col) * along)
    };
    let (mut queue, mut window) = (BinaryHeap::from([Reverse((0, centre))]), FxHashSet::default());
    while let Some(Reverse((_, node))) = queue.pop().filter(|_| window.len() < size) {
        if window.insert(node) {
            let outside = neighbours(network, node).filter(|(_, next)| !window.contains(next));
            queue.extend(outside.map(|(_, next)| Reverse((remoteness(next), next))));
        }
    }
    window
}

/// The links of a depth-first tree of the unused nodes connected to `from`, and from them to the
/// route.
///
/// A pocket may be far too wide to solve, with its entrances far apart. Such a tree is narrow, and
/// yet winds through much of it between any two entrances.
fn snake(route: &Itinerary, from: u32, rng: &mut Pcg64Mcg) -> Vec<u32> {
    let (mut pocket, mut links) = (FxHashSet::default(), Vec::new());
    let mut stack = vec![(None, from)];
    while let Some((link, node)) = stack.pop() {
        if route.visits(node) {
            links.extend(link);
        } else if pocket.insert(node) {
            links.extend(link);
            let below = stack.len();
            stack
                .extend(neighbours(route.network, node).map(|(half, next)| (Some(half / 2), next)));
            stack[below..].shuffle(rng);
        }
    }
    links
}

/// The `size` nodes nearest to `entrances`.
fn nearest(network: &Network, entrances: Vec<u32>, size: usize) -> FxHashSet<u32> {
    let (mut queue, mut window) = (VecDeque::from(entrances), FxHashSet::default());
    while let Some(node) = queue.pop_front().filter(|_| window.len() < size) {
        if window.insert(node) {
            queue.extend(neighbours(network, node).map(|(_, next)| next));
        }
    }
    window
}
