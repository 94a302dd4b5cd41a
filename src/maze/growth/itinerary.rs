//! A route as the sequence of a network's links, and the changes that can be made to it.

use crate::maze::graph::block::NONE;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::{Network, Node};
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// What taking in a waypoint is worth, in steps: more than a change usually has to lose.
pub const WAYPOINT_WORTH: u32 = 64;

pub struct Itinerary<'a> {
    pub whole: &'a Contraction<'a>,
    pub network: &'a Network,
    /// The route's links in order, each as the half by which it leaves a node.
    pub halves: Vec<u32>,
    /// The steps before each of them, and in all.
    pub steps: Vec<u32>,
    /// Each link's place in that order, or [`NONE`].
    pub link_places: Vec<u32>,
    /// How many links come before each node, or [`NONE`].
    pub node_places: Vec<u32>,
}

/// Links to toggle: those off the route are taken, and those on it are left. Applied alone, a
/// change gives a route.
pub struct Change {
    pub links: Vec<u32>,
    /// The waypoints gained, and then the steps.
    pub gain: (i64, i64),
}

impl<'a> Itinerary<'a> {
    /// `whole` must hold `route`.
    pub fn new(whole: &'a Contraction<'a>, route: &Route, limits: &Limits) -> Result<Self, Limit> {
        let network = &whole.network;
        let is_taken = |half: u32| whole.is_taken(half, route);
        let taken =
            |node: u32| network.node(node).halves().iter().copied().filter(|&h| is_taken(h));
        let tips = if whole.block.ends.is_some() { 1 } else { 2 };
        let mut node = network.numbers().find(|&node| taken(node).count() == tips);
        let (mut halves, mut steps) = (Vec::new(), vec![0]);
        let mut link_places = vec![NONE; network.lengths.len()];
        let mut node_places = vec![NONE; network.nodes.len()];
        while let Some(here) = node.filter(|&node| node_places[node as usize] == NONE) {
            limits.poll_now_and_then(steps.len())?;
            node_places[here as usize] = halves.len() as u32;
            let onward = taken(here).find(|&half| link_places[half as usize / 2] == NONE);
            if let Some(half) = onward {
                link_places[half as usize / 2] = halves.len() as u32;
                steps.push(steps[halves.len()] + network.lengths[half as usize / 2]);
                halves.push(half);
            }
            node = onward.map(|half| network.node_at(half ^ 1));
        }
        Ok(Self { whole, network, halves, steps, link_places, node_places })
    }

    pub fn is_loop(&self) -> bool {
        self.whole.block.ends.is_none()
    }

    pub fn takes(&self, link: u32) -> bool {
        self.link_places[link as usize] != NONE
    }

    pub fn visits(&self, node: u32) -> bool {
        self.node_places[node as usize] != NONE
    }

    /// The node that comes after so many links.
    pub fn node(&self, place: u32) -> u32 {
        match self.halves.get(place as usize) {
            Some(&half) => self.network.node_at(half),
            None => self.network.node_at(self.halves[place as usize - 1] ^ 1),
        }
    }

    /// If all cells are required, none counts as a waypoint. A change may then leave out one cell
    /// for another, which lets the unused cells move until they meet.
    pub fn is_waypoint(&self, node: &Node) -> bool {
        node.is_required && !self.whole.block.is_covered
    }

    /// The nodes of `links`, ascending, once for each link.
    pub fn nodes_of(&self, links: &[u32]) -> Vec<u32> {
        let halves = links.iter().flat_map(|link| [2 * link, 2 * link + 1]);
        let mut nodes: Vec<u32> = halves.map(|half| self.network.node_at(half)).collect();
        nodes.sort_unstable();
        nodes
    }

    /// The change of `links`, unless it loses more than it gains.
    pub fn change(&self, mut links: Vec<u32>) -> Option<Change> {
        links.sort_unstable();
        let signed = |link: &u32| {
            let length = i64::from(self.network.lengths[*link as usize]);
            if self.takes(*link) { -length } else { length }
        };
        let mut gain = (0, links.iter().map(signed).sum());
        if !self.whole.block.waypoints.is_empty() {
            for same in self.nodes_of(&links).chunk_by(|a, b| a == b) {
                let node = self.network.node(same[0]);
                let is_taken =
                    |half: &u32| self.takes(half / 2) != links.binary_search(&(half / 2)).is_ok();
                let change =
                    i64::from(node.halves().iter().any(is_taken)) - i64::from(self.visits(same[0]));
                gain.0 += change * i64::from(node.is_required);
            }
        }
        (gain >= (0, 0) && !links.is_empty()).then_some(Change { links, gain })
    }
}
