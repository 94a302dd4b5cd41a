//! Chooses the order in which a sweep visits a network's nodes.
//!
//! Any order gives the right answer, but each link in the cut multiplies the frontiers, so a
//! narrow one decides whether the answer comes at all. Straight scans suit open boards. Among
//! walls, a beam search finds cuts that wind through the narrows.

use rustc_hash::FxHashSet;

use super::dead_ends::DeadEnds;
use super::frontier::SLOTS;
use super::halt::{Halt, spend};
use crate::maze::graph::block::NONE;
use crate::maze::graph::network::{Network, Role};
use crate::{Limit, Limits};

/// Roughly by how much each link in the cut, and each end behind it, multiplies the frontiers.
const GROWTH: f64 = 2.4;

/// A prefix is ranked as if its cut stayed as wide for this many more nodes.
const STEPS_AHEAD: f64 = 30.0;
pub const MOST_BREADTH: u64 = 1024;
/// What each prefix in the beam costs at each node, in the time of a state.
pub const BEAM_WORK: u64 = 30;
/// The beam widens by this factor, as long as that costs no more than the following share of the
/// sweep.
pub const WIDENING: u64 = 4;
const SHARE_FOR_ORDER: f64 = 1.0 / 16.0;

pub struct Order {
    pub nodes: Vec<u32>,
    /// A rough count of the frontiers that a sweep without pruning would meet.
    pub cost: f64,
    /// And of the most that it would hold at once.
    pub peak: f64,
    /// The share of the cost that is behind it after each node.
    pub shares: Vec<f32>,
}

/// The best order found with a beam of `breadth`, or `None` if every one has too wide a cut.
pub fn find(network: &Network, breadth: usize, limits: &Limits) -> Result<Option<Order>, Limit> {
    let Some(dead_ends) = DeadEnds::of(network) else { return scan(network, breadth, limits) };
    // Only a free end can lead into a dead end, so its links hardly add to the frontiers.
    let Some(core) = scan(&dead_ends.core, breadth, limits)? else { return Ok(None) };
    let nodes = dead_ends.put_back(&core.nodes);
    let cost = core.cost * nodes.len() as f64 / core.nodes.len() as f64;
    let shares = (1..=nodes.len()).map(|done| done as f32 / nodes.len() as f32).collect();
    Ok(rate(network, nodes).map(|order| Order { cost, peak: core.peak * GROWTH, shares, ..order }))
}

/// The best of four straight scans, and of a beam search from the first node of each.
fn scan(network: &Network, breadth: usize, limits: &Limits) -> Result<Option<Order>, Limit> {
    let mut orders = Vec::new();
    for scan in 0..4 {
        limits.poll()?;
        let mut nodes: Vec<u32> = network.numbers().collect();
        nodes.sort_by_cached_key(|&node| {
            let [row, col] = network.node(node).position;
            let (line, along) = if scan < 2 { (row, col) } else { (col, row) };
            (if scan % 2 == 0 { line } else { !line }, along)
        });
        let Some(&first) = nodes.first() else { break };
        orders
            .extend(beam(network, first, breadth, limits)?.and_then(|nodes| rate(network, nodes)));
        orders.extend(rate(network, nodes));
    }
    Ok(orders.into_iter().min_by(|a, b| a.cost.total_cmp(&b.cost)))
}

/// Finds an order for a sweep, with part of that sweep's `budget`.
pub fn within(network: &Network, budget: &mut u64, limits: &Limits) -> Result<Order, Halt> {
    let cost = BEAM_WORK * network.nodes.len() as u64;
    let mut breadth = 1;
    loop {
        spend(budget, cost * breadth)?;
        let order = find(network, breadth as usize, limits)?;
        breadth *= WIDENING;
        let worth = order.as_ref().map_or(f64::MAX, |order| order.cost * SHARE_FOR_ORDER);
        if breadth > MOST_BREADTH || cost * breadth > (worth as u64).min(*budget / WIDENING) {
            return order.ok_or(Halt::OutOfWork);
        }
    }
}

fn frontiers(width: usize, ends: u8) -> f64 {
    const POWERS: [f64; SLOTS + 3] = {
        let (mut powers, mut i) = ([1.0; SLOTS + 3], 1);
        while i < powers.len() {
            powers[i] = powers[i - 1] * GROWTH;
            i += 1;
        }
        powers
    };
    POWERS[width + usize::from(ends)]
}

fn rate(network: &Network, nodes: Vec<u32>) -> Option<Order> {
    let mut visited = vec![false; nodes.len()];
    let (mut width, mut ends, mut cost, mut peak) = (0, network.free_ends(), 0.0, 0.0_f64);
    let mut costs = Vec::new();
    for &number in &nodes {
        let node = network.node(number);
        let behind = |half: &&u32| visited[network.node_at(*half ^ 1) as usize];
        width = width + node.halves().len() - 2 * node.halves().iter().filter(behind).count();
        ends += u8::from(node.role == Role::End);
        let here = (width <= SLOTS).then(|| frontiers(width, ends))?;
        (cost, peak) = (cost + here, peak.max(here));
        costs.push(cost);
        visited[number as usize] = true;
    }
    Some(Order {
        nodes,
        cost,
        peak,
        shares: costs.iter().map(|so_far| (so_far / cost) as f32).collect(),
    })
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Prefix {
    /// The halves just ahead of the cut.
    cut: [u32; SLOTS],
    width: usize,
    ends: u8,
    cost: f64,
    /// A hash of the set of nodes visited.
    key: u64,
    /// Its last entry in the beam's history.
    last: u32,
}

/// A prefix and one more node.
struct Extension {
    rank: f64,
    prefix: usize,
    node: u32,
}

impl Prefix {
    fn cut(&self) -> &[u32] {
        &self.cut[..self.width]
    }

    fn key_with(&self, node: u32) -> u64 {
        let mixed = u64::from(node + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        self.key.wrapping_add((mixed ^ mixed >> 29).wrapping_mul(mixed))
    }

    fn width_with(&self, network: &Network, node: u32) -> usize {
        let halves = network.node(node).halves();
        self.width + halves.len() - 2 * halves.iter().filter(|h| self.cut().contains(h)).count()
    }

    fn with(&self, network: &Network, number: u32, last: u32) -> Self {
        let node = network.node(number);
        let ends = self.ends + u8::from(node.role == Role::End);
        let mut next = Self { width: 0, ends, key: self.key_with(number), last, ..*self };
        let kept = self.cut().iter().copied().filter(|&half| network.node_at(half) != number);
        let added = node.halves().iter().filter(|h| !self.cut().contains(h)).map(|half| half ^ 1);
        for half in kept.chain(added) {
            next.cut[next.width] = half;
            next.width += 1;
        }
        next.cost += frontiers(next.width, ends);
        next
    }

    /// Lists the nodes that may come next. If one does not widen the cut, it is the only one
    /// listed.
    fn extend(&self, network: &Network, prefix: usize, extensions: &mut Vec<Extension>) {
        let before = extensions.len();
        for node in self.cut().iter().map(|&half| network.node_at(half)) {
            let width = self.width_with(network, node);
            if width > SLOTS {
                continue;
            }
            let is_end = network.node(node).role == Role::End;
            let rank = self.cost + STEPS_AHEAD * frontiers(width, self.ends + u8::from(is_end));
            let is_free = width <= self.width && !is_end;
            if is_free {
                extensions.truncate(before);
            }
            extensions.push(Extension { rank, prefix, node });
            if is_free {
                return;
            }
        }
    }
}

fn beam(
    network: &Network,
    first: u32,
    breadth: usize,
    limits: &Limits,
) -> Result<Option<Vec<u32>>, Limit> {
    let empty = Prefix { cut: [NONE; SLOTS], width: 0, ends: 0, cost: 0.0, key: 0, last: NONE };
    // Each entry is a node, and the entry before it.
    let mut history = vec![(first, NONE)];
    let mut prefixes = vec![empty.with(network, first, 0)];
    let (mut extensions, mut keys) = (Vec::new(), FxHashSet::default());
    for step in 1..network.nodes.len() {
        if step % 64 == 0 {
            limits.poll()?;
        }
        for (number, prefix) in prefixes.iter().enumerate() {
            prefix.extend(network, number, &mut extensions);
        }
        extensions.sort_by(|a, b| a.rank.total_cmp(&b.rank));
        keys.clear();
        let distinct =
            extensions.drain(..).filter(|e| keys.insert(prefixes[e.prefix].key_with(e.node)));
        let extend = |Extension { prefix, node, .. }| {
            history.push((node, prefixes[prefix].last));
            prefixes[prefix].with(network, node, history.len() as u32 - 1)
        };
        prefixes = distinct.take(breadth).map(extend).collect();
        if prefixes.is_empty() {
            return Ok(None);
        }
    }
    let entry = |at: u32| history.get(at as usize);
    let backwards = std::iter::successors(entry(prefixes[0].last), |&&(_, before)| entry(before));
    let mut nodes: Vec<u32> = backwards.map(|&(node, _)| node).collect();
    nodes.reverse();
    Ok(Some(nodes))
}
