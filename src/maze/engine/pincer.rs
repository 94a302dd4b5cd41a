//! Narrows the gap between a block's longest known route and its bound, from both sides in turn.

use std::ops::RangeInclusive;

use super::findings::Findings;
use crate::maze::block::Block;
use crate::maze::bounds::flow::{self, Flow};
use crate::maze::bounds::regions::Regions;
use crate::maze::growth::climb::Climb;
use crate::maze::sweep::contraction::Contraction;
use crate::{Limit, Limits, Progress};

/// What it takes, for each cell, to price and cluster a network.
const NETWORK_WORK: u64 = 100;
/// The work on longer routes for each unit on a lower bound.
const CLIMB_PER_PROOF: u64 = 2;

pub struct Pincer<'a> {
    block: &'a Block,
    pub flow: Flow,
    climb: Climb,
    regions: Option<Regions<'a>>,
    /// Work spent on longer routes, and on lower bounds.
    climbed: u64,
    proved: u64,
    /// The work allowed for each region in the next turn.
    patience: u64,
    /// What one sweep of the whole block would take, until that has been tried.
    outright: Option<u64>,
}

impl<'a> Pincer<'a> {
    /// Begins with the flow bound.
    pub fn new(block: &'a Block, findings: &mut Findings, limits: &Limits) -> Result<Self, Limit> {
        let flow = flow::maximum(block, &findings.longest, limits)?;
        findings.lower_bound_to(flow.most);
        Ok(Self {
            block,
            flow,
            climb: Climb::new(),
            regions: None,
            climbed: 0,
            proved: 0,
            patience: 1 << 14,
            outright: None,
        })
    }

    /// Climbs for about `work`, with turns at the bound in between, or until no wanted length is
    /// in the gap.
    pub fn close(
        &mut self,
        findings: &mut Findings,
        wanted: &RangeInclusive<u32>,
        work: u64,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let (end, mut shortage) = (self.climbed + work, Ok(()));
        while self.climbed < end && findings.summit(wanted).is_some() {
            let mut route = findings.longest.clone();
            let climbed = self.climb.improve(self.block, &mut route, limits);
            findings.note_route(route);
            self.climbed += climbed?;
            if findings.summit(wanted).is_some() && self.is_time_to_prove() {
                shortage = self.prove(findings, limits);
            }
            let (found, bound) = (findings.longest.length.into(), findings.bound.into());
            limits.report(Progress::Bounds { found, bound });
        }
        shortage
    }

    fn is_time_to_prove(&self) -> bool {
        let due = (CLIMB_PER_PROOF * self.proved).max(NETWORK_WORK * self.block.size() as u64);
        self.climbed >= due.min(self.outright.unwrap_or(u64::MAX))
    }

    fn prove(&mut self, findings: &mut Findings, limits: &Limits) -> Result<(), Limit> {
        // Should this run out of memory, it is not tried again until as much again is climbed.
        let before = std::mem::replace(&mut self.proved, self.climbed);
        let limits = &limits.less(Block::NETWORK_BYTES * self.block.size() as u64)?;
        let regions = match &mut self.regions {
            Some(regions) => regions,
            None => {
                let regions = Regions::new(Contraction::whole(self.block), &self.flow, limits)?;
                self.outright = regions.outright_work(limits)?;
                self.regions.insert(regions)
            }
        };
        let mut route = findings.longest.clone();
        let work = match self.outright.take_if(|&mut work| work <= self.climbed) {
            Some(_) => regions.solve_outright(&mut route, limits),
            None => regions.tighten(&mut route, self.patience, limits),
        };
        findings.note_route(route);
        findings.lower_bound_to(regions.bound());
        self.proved = before + work?.max(self.patience);
        self.patience = self.patience.saturating_mul(3);
        Ok(())
    }
}
