//! Lowers the upper bound by finding what every route must lose in each region.
//!
//! A route's length is the bound of the [multipliers](super::multipliers) less its losses at the
//! nodes. Inside a region, a route is a set of paths with no loop, which run between the region's
//! *ports*: the links that leave it. A sweep finds the least that any such set loses, and the
//! losses of disjoint regions add up.
//!
//! If the route is itself a loop, it could lie wholly inside a region. The sweep allows that only
//! in a region large enough for a loop of a wanted length, so the bound is never put below the
//! shorter loops that were ignored.
//!
//! Regions are nested, and are solved from small to large. Each sweep is pruned by what the regions
//! inside it must lose. The last region is the whole block, and solving that gives the longest
//! route.

use std::sync::Arc;

use super::Shares;
use super::clusters::Clusters;
use super::multipliers::{Multipliers, UNIT};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::{CLOSING, Network};
use crate::maze::graph::route::Route;
use crate::maze::sweep::decide::LongestOnly;
use crate::maze::sweep::halt::Halt;
use crate::maze::sweep::order::{self, Order};
use crate::maze::sweep::plan::SweepPlan;
use crate::maze::sweep::swept::Swept;
use crate::{Limit, Limits, parallel};

/// Pruning usually makes a sweep for the longest route this many times cheaper than its order's
/// estimate.
const PRUNING: f64 = 16.0;
/// The breadth of the beam search that estimates the whole block's cost.
const ESTIMATE_BREADTH: usize = 2;
/// By how much the first sweep of a region raises its loss. Each further one doubles that.
const FIRST_STRIDE: i64 = UNIT / 2;

pub struct Regions<'a> {
    whole: Arc<Contraction<'a>>,
    multipliers: Multipliers,
    clusters: Clusters,
    /// No route loses less in each cluster.
    losses: Vec<i64>,
    /// The order of the last sweep that raised each loss.
    orders: Vec<Vec<u32>>,
    /// Whether each loss is known to be the least possible, so that no sweep can raise it.
    solved: Vec<bool>,
    /// No shorter route is of interest.
    least_wanted: u32,
}

/// How one attempt on a region ended.
struct Attempt {
    raised: Option<Raised>,
    /// On success, the halves taken, if it took a sweep of the whole block to find them.
    result: Result<Option<Vec<u32>>, Halt>,
    work: u64,
}

/// A loss that a sweep in this order has shown.
struct Raised {
    loss: i64,
    order: Vec<u32>,
}

impl<'a> Regions<'a> {
    pub fn new(
        whole: Arc<Contraction<'a>>,
        multipliers: Multipliers,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let clusters = Clusters::new(&whole.network, limits)?;
        let count = clusters.all.len();
        let (losses, orders, solved) =
            (vec![0; count], vec![Vec::new(); count], vec![false; count]);
        Ok(Self { whole, multipliers, clusters, losses, orders, solved, least_wanted: 0 })
    }

    /// No route has more steps than this.
    pub fn bound(&self) -> u32 {
        let left_out = if self.whole.block.ends.is_none() { self.least_wanted } else { 0 };
        ((self.worth().max(0) / UNIT) as u32).max(left_out.saturating_sub(1))
    }

    fn worth(&self) -> i64 {
        self.multipliers.bound(&self.whole.network) - self.losses[self.losses.len() - 1]
    }

    /// The certificate for [`Self::bound`], between fixed ends.
    pub fn certificate(&self) -> Shares {
        let losing = (0..self.losses.len()).filter(|&cluster| self.extra(cluster) > 0);
        let region = |it| (self.extra(it) as u64, self.whole.places(&self.orders[it]));
        let mut regions: Vec<_> = losing.map(region).collect();
        // Only the next length of the right parity has to be ruled out, so some loss may be to
        // spare. It is taken from the last regions, which cost most to check and which no others
        // rest on.
        let next = self.bound() + 2 - (self.bound() ^ self.whole.block.least) % 2;
        let mut spare = (i64::from(next) * UNIT - 1 - self.worth()).max(0) as u64;
        while let Some((extra, _)) = regions.pop_if(|(extra, _)| *extra <= spare) {
            spare -= extra;
        }
        regions.last_mut().into_iter().for_each(|(extra, _)| *extra -= spare);
        Shares { regions, ..Shares::of(self.multipliers.clone()) }
    }

    /// What a cluster loses beyond its parts.
    fn extra(&self, cluster: usize) -> i64 {
        let parts = self.clusters.all[cluster].parts.iter();
        self.losses[cluster] - parts.map(|&part| self.losses[part]).sum::<i64>()
    }

    /// From now on, only routes of at least `steps` steps are looked for.
    pub fn want_at_least(&mut self, steps: u32) {
        self.least_wanted = self.least_wanted.max(steps);
    }

    /// Solves the regions that take at most `budget` states each, and returns the work done.
    /// `best` is the longest route known, and is replaced if the whole block is solved.
    pub fn tighten(
        &mut self,
        best: &mut Route,
        budget: u64,
        limits: &Limits,
    ) -> Result<u64, Limit> {
        let root = self.clusters.all.len() - 1;
        let (mut tried, mut work, mut failures) = (self.solved.clone(), 0, 0);
        let (threads, share) = limits.side_by_side();
        loop {
            let is_ready = |&c: &usize| {
                !tried[c] && self.clusters.all[c].parts.iter().all(|&p| self.solved[p])
            };
            let ready: Vec<usize> = (0..root).filter(is_ready).collect();
            let attempts =
                parallel::map(threads, &ready, |&c| self.attempt(c, best, budget, &share));
            for (&cluster, attempt) in ready.iter().zip(attempts) {
                (tried[cluster], self.solved[cluster]) = (true, attempt.result.is_ok());
                self.note(cluster, attempt.raised);
                failures += u64::from(attempt.result.is_err());
                work += attempt.work;
            }
            self.add_up();
            limits.poll()?;
            if self.bound() < self.least_wanted {
                return Ok(work);
            }
            if ready.is_empty() {
                break;
            }
        }
        Ok(work + self.attempt_whole(best, budget * failures.max(1), limits)?)
    }

    /// Solves the whole block in one sweep, and returns the work done.
    pub fn solve_outright(&mut self, best: &mut Route, limits: &Limits) -> Result<u64, Limit> {
        self.attempt_whole(best, u64::MAX, limits)
    }

    fn attempt_whole(
        &mut self,
        best: &mut Route,
        budget: u64,
        limits: &Limits,
    ) -> Result<u64, Limit> {
        let root = self.clusters.all.len() - 1;
        let attempt = self.attempt(root, best, budget, limits);
        self.note(root, attempt.raised);
        match attempt.result {
            Ok(Some(halves)) => *best = self.whole.route(&halves),
            Err(Halt::Limit(limit)) => return Err(limit),
            Ok(None) | Err(Halt::OutOfWork) => {}
        }
        Ok(attempt.work)
    }

    fn note(&mut self, cluster: usize, raised: Option<Raised>) {
        if let Some(Raised { loss, order }) = raised.filter(|it| it.loss > self.losses[cluster]) {
            (self.losses[cluster], self.orders[cluster]) = (loss, order);
        }
    }

    fn add_up(&mut self) {
        for cluster in 0..self.losses.len() {
            self.losses[cluster] -= self.extra(cluster).min(0);
        }
    }

    fn attempt(&self, cluster: usize, best: &Route, budget: u64, limits: &Limits) -> Attempt {
        let (mut raised, mut left) = (None, budget);
        let result = self.solve(cluster, best, &mut raised, &mut left, limits);
        Attempt { raised, result, work: budget - left }
    }

    /// Raises the cluster's proven loss to the least that it can lose, or as near as `budget`
    /// allows.
    fn solve(
        &self,
        cluster: usize,
        best: &Route,
        raised: &mut Option<Raised>,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Vec<u32>>, Halt> {
        limits.poll()?;
        let span = &self.clusters.all[cluster].span;
        let members = &self.clusters.nodes[span.clone()];
        let is_whole = members.len() == self.clusters.nodes.len();
        let ceiling = if is_whole {
            self.multipliers.bound(&self.whole.network) - i64::from(self.least_wanted) * UNIT
        } else {
            // The best route's own loss here is possible, so only smaller losses need a sweep.
            let is_taken = |half| self.whole.is_taken(half, best);
            let loss = |&node: &u32| self.multipliers.loss(self.whole.network.node(node), is_taken);
            members.iter().map(loss).sum::<i64>() - 1
        };
        if self.losses[cluster] > ceiling {
            return Ok(None);
        }
        let place = |node: u32| {
            let place = self.clusters.places[node as usize];
            span.contains(&place).then(|| place - span.start)
        };
        let (mut region, copies) = self.whole.network.region(members, place);
        if !is_whole && region.lengths.iter().sum::<u32>() < self.least_wanted {
            region.owed &= !CLOSING;
        }
        let multipliers = self.multipliers.of_region(&copies);
        let Order { nodes: order, cost, .. } = order::within(&region, budget, limits)?;
        let mut plan = multipliers.plan(&region, &order);
        self.look_ahead(cluster, &region, &order, &mut plan);
        // Ports come after the members, and are no nodes of the block.
        let order = order.iter().filter_map(|&node| members.get(node as usize).copied()).collect();
        let loss = &mut raised.insert(Raised { loss: self.losses[cluster], order }).loss;
        // The cap on the loss is raised in stages. A low cap prunes most, and a sweep that finds
        // nothing under it proves that the loss is higher.
        let mut stride =
            if is_whole && cost <= *budget as f64 { ceiling + 1 } else { FIRST_STRIDE };
        while *loss <= ceiling {
            plan.most_loss = ceiling.min(*loss + stride);
            let swept = Swept::new(&plan, LongestOnly, budget, limits)?;
            if let Some(least) = swept.least_loss() {
                *loss = least;
                let halves = if is_whole { swept.longest()? } else { None };
                return Ok(
                    halves.map(|h| h.iter().filter_map(|&half| copies[half as usize]).collect())
                );
            }
            (*loss, stride) = (plan.most_loss + 1, 2 * stride);
        }
        Ok(None)
    }

    /// Tells each stage what must still be lost in the parts that the sweep has not yet entered.
    fn look_ahead(&self, cluster: usize, region: &Network, order: &[u32], plan: &mut SweepPlan) {
        let all = &self.clusters.all;
        let mut stage_of = vec![0; region.nodes.len()];
        order.iter().enumerate().for_each(|(stage, &node)| stage_of[node as usize] = stage);
        let mut forgone = vec![0; order.len()];
        let (mut parts, offset) = (all[cluster].parts.clone(), all[cluster].span.start);
        while let Some(part) = parts.pop() {
            let entered = all[part].span.clone().map(|place| stage_of[place - offset]).min();
            forgone[entered.unwrap_or(0)] += self.extra(part);
            parts.extend(&all[part].parts);
        }
        let mut ahead = 0;
        for (stage, forgone) in plan.stages.iter_mut().zip(forgone).rev() {
            stage.loss_ahead = ahead;
            ahead += forgone;
        }
    }
}

/// About what it takes to solve a whole network in one sweep, if it is narrow enough for that.
pub fn outright_work(network: &Network, limits: &Limits) -> Result<Option<u64>, Limit> {
    Ok(order::find(network, ESTIMATE_BREADTH, limits)?.map(|order| (order.cost / PRUNING) as u64))
}
