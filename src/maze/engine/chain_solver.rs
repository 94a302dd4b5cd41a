//! What the findings in a chain's blocks add up to.

use std::sync::Arc;

use super::block_solver::BlockSolver;
use super::findings::{Findings, Goal};
use super::length_set::{LengthSet, Term};
use super::task::Task;
use crate::maze::cell::Cell;
use crate::maze::graph::chain::{self, Chain, Placement};
use crate::maze::graph::route::Route;
use crate::maze::graph::split::Split;
use crate::maze::walk::Walk;
use crate::{Limit, Limits};

/// A walk, as a route in each block of its chain.
pub struct Routes {
    /// The number of the chain.
    pub chain: usize,
    pub routes: Vec<Arc<Route>>,
}

impl Routes {
    pub fn walk(&self, split: &Split) -> Walk {
        split.chains[self.chain].walk(self.routes.iter().map(Arc::as_ref))
    }
}

pub struct ChainSolver<'a> {
    number: usize,
    pub chain: &'a Chain,
    /// One for each of the chain's originals, which also stands for the copies of that.
    pub solvers: Vec<BlockSolver<'a>>,
}

impl<'a> ChainSolver<'a> {
    pub fn new(number: usize, chain: &'a Chain, limits: &Limits) -> Result<Self, Limit> {
        let mut solvers = Vec::with_capacity(chain.originals.len());
        for original in &chain.originals {
            limits.poll_now_and_then(number + solvers.len() + 1)?;
            solvers.push(BlockSolver::new(original));
        }
        Ok(Self { number, chain, solvers })
    }

    /// The findings for each block of the chain, in order.
    pub fn placed(&self) -> impl Iterator<Item = (&Findings<'a>, Placement)> {
        self.chain.placements.iter().map(|&it| (self.solvers[it.original as usize].findings(), it))
    }

    /// The length of a walk that has `length` in each block, if each has one.
    pub fn total(&self, length: impl Fn(&Findings) -> Option<u32>) -> Option<u64> {
        let steps = |it: &BlockSolver| Some(it.copies * u64::from(length(it.findings())?));
        Some(self.chain.total([]) + self.solvers.iter().map(steps).sum::<Option<u64>>()?)
    }

    /// No walk is shorter. `None` if there is none at all.
    pub fn least(&self) -> Option<u64> {
        self.total(|findings| findings.possible().map(|lengths| *lengths.start()))
    }

    /// No walk is longer. `None` if there is none at all.
    pub fn bound(&self) -> Option<u64> {
        self.total(|findings| findings.bound())
    }

    /// The length of the longest walk found.
    pub fn found(&self) -> Option<u64> {
        self.total(|findings| findings.found())
    }

    /// Sets the goal of each block.
    pub fn want(&mut self, goal: impl Fn(&Findings) -> Option<Goal>) {
        self.solvers.iter_mut().for_each(|solver| solver.goal = goal(solver.findings()));
    }

    /// Has each block decide the lengths that could be its share of `total`.
    pub fn want_total(&mut self, total: u64) {
        let whole = self.least().zip(self.bound()).map(|(least, most)| least..=most);
        let share = |it: &Findings| chain::share(it.possible()?, whole.as_ref()?, &(total..=total));
        self.want(|findings| share(findings).map(Goal::Decide));
    }

    fn terms(&self, or_open: bool) -> Vec<Term> {
        self.solvers.iter().map(|it| (it.findings().extras(or_open), it.copies)).collect()
    }

    /// The extras of the walks known to exist or, if `or_open`, of those not ruled out.
    pub fn extras(&self, or_open: bool, limits: &Limits) -> Result<LengthSet, Limit> {
        LengthSet::sum(&self.terms(or_open), limits)
    }

    /// A quick stand-in for [`Self::extras`], as one run. It may miss lengths that are known to be
    /// feasible, and leave others open that are ruled out.
    pub fn rough_extras(&self, or_open: bool) -> LengthSet {
        let run = |it: &Findings| if or_open { it.possible() } else { it.first_feasible_run() };
        let first = self.total(|findings| Some(*run(findings)?.start()));
        let last = self.total(|findings| Some(*run(findings)?.end()));
        let least = *self.chain.lengths().start();
        first.zip(last).map_or_else(LengthSet::default, |(first, last)| {
            LengthSet::of_run((first - least) / 2..=(last - least) / 2)
        })
    }

    /// The walk that has `route` in each block.
    pub fn routes(&self, route: impl for<'f> Fn(&'f Findings) -> &'f Arc<Route>) -> Routes {
        let routes = self.placed().map(|(findings, _)| route(findings).clone());
        Routes { chain: self.number, routes: routes.collect() }
    }

    /// A walk whose extra is among those [known to exist](Self::extras).
    pub fn assemble(&mut self, extra: u64, limits: &Limits) -> Result<Routes, Limit> {
        let (mut shares, mut routes) = (Vec::new(), Vec::new());
        LengthSet::split(&self.terms(false), extra, &mut shares, limits)?;
        let mut shares = shares.into_iter();
        for solver in &mut self.solvers {
            let own = shares.by_ref().take(solver.copies as usize);
            let own = own.map(|it| solver.route(solver.findings().length(it as usize), limits));
            routes.push(own.collect::<Result<Vec<_>, _>>()?);
        }
        let next = |at: &Placement| routes[at.original as usize].pop().expect("each copy has one");
        Ok(Routes { chain: self.number, routes: self.chain.placements.iter().map(next).collect() })
    }

    /// The upper bound from counting and the flows alone, and the cells at which the flows are
    /// tight.
    pub fn bottleneck(&self) -> (u64, Vec<Cell>) {
        let (mut most, mut crowded) = (self.chain.total([]), Vec::new());
        for placement in &self.chain.placements {
            let Task { block, flow, .. } = &self.solvers[placement.original as usize].task;
            let binding = flow.as_ref().filter(|flow| flow.most < block.most);
            most += u64::from(binding.map_or(block.most, |flow| flow.most));
            for &cell in binding.iter().flat_map(|flow| &flow.crowded) {
                let copies = [placement].into_iter().chain(&self.chain.twins);
                crowded.extend(copies.map(|copy| copy.position(block, cell)));
            }
        }
        (most, crowded)
    }
}
