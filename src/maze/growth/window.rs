//! Solves a window exactly. A window is a few nodes among which the route may change freely.
//!
//! The route's stretches between those nodes become single links. That makes a narrow network which
//! contains the route, so the longest route in it is never shorter. Ties are broken at random, so
//! that the search can move along a plateau.

use std::ops::Range;

use rand::Rng;
use rand_pcg::Pcg64Mcg;

use super::itinerary::{Change, Itinerary, WAYPOINT_WORTH};
use super::shapes::Shape;
use crate::Limits;
use crate::maze::bounds::multipliers::{Multipliers, UNIT};
use crate::maze::graph::block::Block;
use crate::maze::graph::network::{CLOSING, Network, Node, Role};
use crate::maze::sweep::decide::LongestOnly;
use crate::maze::sweep::halt::Halt;
use crate::maze::sweep::order;
use crate::maze::sweep::swept::Swept;

/// The largest random bonus on a link, which breaks ties.
const CHANCE: i64 = UNIT / 10;
/// The beam search that orders a window is one wider for each so much of its budget.
const BUDGET_PER_BREADTH: u64 = 30_000;

/// What a link of a window stands for.
enum Origin {
    /// The route's links at these places. Round a loop, they wrap.
    Stretch(Range<u32>),
    Free(u32),
}

pub struct Window<'a> {
    route: &'a Itinerary<'a>,
    network: Network,
    origins: Vec<Origin>,
}

impl<'a> Window<'a> {
    /// `None` if the route has too few nodes in it to change.
    pub fn new(route: &'a Itinerary<'a>, Shape { nodes, free_links }: &Shape) -> Option<Self> {
        let (whole, links) = (route.network, route.halves.len() as u32);
        let number = |node: u32| nodes.binary_search(&node).ok();
        let on_route = nodes.iter().zip(0..).filter(|(node, _)| route.visits(**node));
        let mut stops: Vec<(u32, usize)> =
            on_route.map(|(&node, number)| (route.node_places[node as usize], number)).collect();
        stops.sort_unstable();
        let (&first, &last) = stops.first().zip(stops.last())?;
        let mut network = Network::new(whole.owed & CLOSING);
        for &node in nodes {
            network.add_node(*whole.node(node));
        }
        if route.is_loop() {
            (first != last).then(|| stops.push((first.0 + links, first.1)))?;
        }
        for (place, (stop, at)) in
            [(0, first), (links, last)].into_iter().filter(|_| !route.is_loop())
        {
            if stop == place {
                // A free end can move only if it is in the window.
                let free = network.nodes[at].free_ends & !network.owed;
                network.owed |= free & free.wrapping_neg();
            } else {
                let end = network.add_node(Node::new(network.nodes[at].position, Role::End));
                stops.insert(if place == 0 { 0 } else { stops.len() }, (place, end));
            }
        }
        let mut window = Self { route, network, origins: Vec::new() };
        for pair in stops.windows(2) {
            let (from, to) = (pair[0].0, pair[1].0);
            let steps = |place: u32| match place.checked_sub(links) {
                Some(again) => route.steps[links as usize] + route.steps[again as usize],
                None => route.steps[place as usize],
            };
            window.link([pair[0].1, pair[1].1], steps(to) - steps(from), Origin::Stretch(from..to));
        }
        for &link in free_links {
            let [from, to] = [2 * link, 2 * link + 1].map(|half| number(whole.node_at(half)));
            window.link([from?, to?], whole.lengths[link as usize], Origin::Free(link));
        }
        Some(window)
    }

    fn link(&mut self, between: [usize; 2], length: u32, origin: Origin) {
        self.network.add_link(between, length);
        self.origins.push(origin);
    }

    /// The change to the window's longest route, if that is another.
    pub fn solve(
        mut self,
        rng: &mut Pcg64Mcg,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Change>, Halt> {
        limits.hold(Block::NETWORK_BYTES * self.network.nodes.len() as u64)?;
        // Waypoints get a large bonus instead of being required, so that a draft can gain them one
        // at a time.
        let is_waypoint: Vec<bool> =
            self.network.nodes.iter().map(|it| self.route.is_waypoint(it)).collect();
        for node in &mut self.network.nodes {
            (node.is_required, node.free_ends) = (false, node.free_ends & self.network.owed);
        }
        let network = &self.network;
        let breadth = 1 + (*budget / BUDGET_PER_BREADTH) as usize;
        let order = order::find(network, breadth, limits)?.ok_or(Halt::OutOfWork)?;
        let bonus = |link: u32| {
            let waypoints =
                [2 * link, 2 * link + 1].map(|half| is_waypoint[network.node_at(half) as usize]);
            let halves = i64::from(waypoints[0]) + i64::from(waypoints[1]);
            rng.random_range(0..CHANCE) + halves * i64::from(WAYPOINT_WORTH) * UNIT / 2
        };
        let multipliers = Multipliers::tuned(network, bonus, limits)?;
        let mut plan = multipliers.plan(network, &order.nodes);
        let is_stretch = |half: u32| matches!(self.origins[half as usize / 2], Origin::Stretch(_));
        plan.most_loss = network.nodes.iter().map(|node| multipliers.loss(node, is_stretch)).sum();
        let halves = Swept::new(&plan, LongestOnly, budget, limits)?.longest()?;
        Ok(halves.and_then(|halves| self.change(&halves)))
    }

    fn change(&self, halves: &[u32]) -> Option<Change> {
        let mut is_taken = vec![false; self.origins.len()];
        halves.iter().for_each(|&half| is_taken[half as usize / 2] = true);
        let (route, mut links) = (&self.route.halves, Vec::new());
        for (origin, is_taken) in self.origins.iter().zip(is_taken) {
            match origin {
                Origin::Free(link) if is_taken => links.push(*link),
                Origin::Stretch(places) if !is_taken => {
                    links.extend(
                        places.clone().map(|place| route[place as usize % route.len()] / 2),
                    );
                }
                _ => {}
            }
        }
        self.route.change(links)
    }
}
