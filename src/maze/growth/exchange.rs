//! Lengthens a route by exchanging links along a closed trail, as Lin and Kernighan do for tours.
//!
//! A *trail* here is a sequence of links, some on the route and some free. Taking the free ones and
//! leaving the others keeps two links or none at each node. The search starts from cells that the
//! route leaves out, goes breadth first, and follows a trail only while it has gained more cells
//! than it has lost. It can reach far: one exchange can gain two unused cells at opposite corners
//! of a room. Loops that this splits off are then [mended](super::mend).

use rand::RngCore;
use rand_pcg::Pcg64Mcg;

use super::itinerary::{Change, Itinerary, WAYPOINT_WORTH};
use super::mend::Mender;
use crate::maze::graph::block::NONE;

/// How many closed trails are tried from one node before it is given up.
const MOST_TRIALS: u32 = 4;
/// This many steps back along a trail take as long as extending it by one link.
const STEPS_BACK_PER_TIP: u64 = 8;

/// The end of a trail.
#[derive(Clone, Copy)]
struct Tip {
    /// The half by which it has just come to its node.
    half: u32,
    node: u32,
    /// The cells gained so far.
    gain: i32,
    /// The tip before it.
    parent: u32,
}

/// What a search from one node has found.
pub struct Exchange {
    /// A change that is no loss.
    pub change: Option<Change>,
    /// If that gains nothing, one that would, but for the loops that it splits off.
    pub loose: Option<Change>,
    /// The trails and links that it looked at.
    pub work: u64,
}

pub struct Exchanger<'a> {
    route: &'a Itinerary<'a>,
    mender: Mender<'a>,
    tips: Vec<Tip>,
    /// For each node, the best gain of a trail that came to it by a free link, and by a taken one.
    best: Vec<[i32; 2]>,
    /// And its first tip, if it has one.
    first_tips: Vec<u32>,
    /// The tips passed in looking back along trails.
    steps_back: u64,
}

impl<'a> Exchanger<'a> {
    pub fn new(route: &'a Itinerary<'a>, left_turns: &'a [u32]) -> Self {
        let (mender, best) =
            (Mender::new(route, left_turns), vec![[0; 2]; route.network.nodes.len()]);
        Self {
            route,
            mender,
            tips: Vec::new(),
            first_tips: vec![0; route.network.nodes.len()],
            steps_back: 0,
            best,
        }
    }

    /// Looks at about `budget` trails from `root`.
    pub fn search(&mut self, root: u32, budget: usize, rng: &mut Pcg64Mcg) -> Exchange {
        let mut loose = None;
        let (route, mut found, mut trials) = (self.route, None::<Change>, 0);
        let gain = if route.visits(root) { 0 } else { self.worth(root) };
        self.tips.push(Tip { half: NONE, node: root, gain, parent: NONE });
        let mut next = 0;
        'search: while let Some(&tip) = self.tips.get(next).filter(|_| next < budget) {
            let halves = route.network.node(tip.node).halves();
            let first = (rng.next_u32() as usize >> 8) % halves.len().max(1);
            for &half in halves[first..].iter().chain(&halves[..first]) {
                let Some(onward) = self.extend(next as u32, half) else { continue };
                if onward.node != root {
                    self.offer(onward);
                } else if route.takes(half / 2) == route.visits(root) {
                    found = self.mender.mend(self.links(onward), onward.gain.into()).or(found);
                    loose = loose.or(Some(onward));
                    trials += 1;
                    if trials == MOST_TRIALS || found.as_ref().is_some_and(|it| it.gain > (0, 0)) {
                        break 'search;
                    }
                }
            }
            next += 1;
        }
        let loose = loose.filter(|_| found.as_ref().is_none_or(|it| it.gain == (0, 0)));
        let loose = loose.and_then(|tip| route.change(self.links(tip)));
        self.tips.drain(..).for_each(|tip| self.best[tip.node as usize] = [0; 2]);
        let steps_back = std::mem::take(&mut self.steps_back);
        let work = next as u64 + steps_back / STEPS_BACK_PER_TIP + self.mender.take_work();
        Exchange { change: found, loose, work }
    }

    fn worth(&self, node: u32) -> i32 {
        let is_waypoint = self.route.is_waypoint(self.route.network.node(node));
        if is_waypoint { WAYPOINT_WORTH as i32 } else { 1 }
    }

    /// The trail of tip number `parent` with the link of `half`, if that still gains.
    #[inline]
    fn extend(&self, parent: u32, half: u32) -> Option<Tip> {
        let (route, tip) = (self.route, self.tips[parent as usize]);
        let is_taken = route.takes(half / 2);
        let at_node = match (tip.half != NONE).then(|| route.takes(tip.half / 2)) {
            _ if half == tip.half => return None,
            None if is_taken => return None,
            Some(false) if !is_taken && route.visits(tip.node) => return None,
            Some(false) if !is_taken => self.worth(tip.node),
            Some(true) if is_taken => -self.worth(tip.node),
            _ => 0,
        };
        let inner = route.network.lengths[half as usize / 2] as i32 - 1;
        let gain = tip.gain + at_node + if is_taken { -inner } else { inner };
        (gain > 0).then(|| Tip {
            half: half ^ 1,
            node: route.network.node_at(half ^ 1),
            gain,
            parent,
        })
    }

    /// Keeps `tip` if it is the best so far at its node, and its trail has not been there.
    #[inline]
    fn offer(&mut self, tip: Tip) {
        let (best, kind) =
            (self.best[tip.node as usize], usize::from(self.route.takes(tip.half / 2)));
        if tip.gain <= best[kind] {
            return;
        }
        // No tip older than the node's first can be at it.
        let (oldest, mut before) = (self.first_tips[tip.node as usize], tip.parent);
        while best != [0; 2] && before >= oldest {
            let earlier = self.tips[before as usize];
            if earlier.node == tip.node {
                return;
            }
            (before, self.steps_back) = (earlier.parent, self.steps_back + 1);
        }
        if best == [0; 2] {
            self.first_tips[tip.node as usize] = self.tips.len() as u32;
        }
        self.best[tip.node as usize][kind] = tip.gain;
        self.tips.push(tip);
    }

    /// From `tip` back to the first link.
    fn trail(&self, tip: Tip) -> impl Iterator<Item = Tip> + '_ {
        let before = |tip: &Tip| Some(self.tips[tip.parent as usize]).filter(|it| it.half != NONE);
        std::iter::successors(Some(tip), before)
    }

    fn links(&self, tip: Tip) -> Vec<u32> {
        self.trail(tip).map(|tip| tip.half / 2).collect()
    }
}
