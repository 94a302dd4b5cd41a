//! Works on one block, from the cheap methods to the dear ones, until the wanted lengths are decided.
//!
//! Work is measured in states of a sweep, never in time, so that the same question takes the same
//! course on every machine.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::findings::Findings;
use crate::maze::bitboard::Bitboard;
use crate::maze::block::{Block, Edges, Route};
use crate::maze::bounds::flow::{self, Flow};
use crate::maze::bounds::regions::Regions;
use crate::maze::growth::climb::Climb;
use crate::maze::growth::faces::{Faces, Flipper};
use crate::maze::growth::flips::Grower;
use crate::maze::sweep::contraction::Contraction;
use crate::maze::sweep::decide::{EveryLength, Halt, Swept};
use crate::maze::sweep::order;
use crate::maze::sweep::schedule::Schedule;
use crate::{Limit, Limits, Progress, Verdict};

/// Flips that can be looked at in the time that a sweep takes for one state.
const LOOKS_PER_STATE: u64 = 3;
/// What it takes, for each cell, to price and cluster a network.
const NETWORK_WORK: u64 = 100;
/// Rounds of up to this much work for each cell anneal. Later ones gain more from windows.
const ANNEALING_WORK: u64 = 32;
/// The work on longer routes for each unit on a lower bound.
const CLIMB_PER_PROOF: u64 = 2;
/// The bitboard search is given this long for each length of a small block.
const BITBOARD_VISITS: u64 = 1 << 11;
/// On larger blocks, cutting out a window takes longer than solving it.
const MOST_CELLS_FOR_WINDOWS: usize = 100_000;

pub struct Survey<'a> {
    pub block: &'a Block,
    pub findings: Findings,
    pub flow: Option<Flow>,
    faces: Option<Faces>,
    regions: Option<Box<Regions<'a>>>,
    climb: Option<Box<Climb>>,
    rng: Pcg64Mcg,
    /// Work spent on longer routes, on lower bounds, and allowed for a region.
    climbed: u64,
    proved: u64,
    patience: u64,
}

impl<'a> Survey<'a> {
    pub fn new(block: &'a Block) -> Self {
        let shortest = block.shortest();
        let bound = block.census(shortest.length).most() as u32;
        Self {
            block,
            findings: Findings::new(shortest, bound),
            flow: None,
            faces: None,
            regions: None,
            climb: None,
            rng: Pcg64Mcg::seed_from_u64(0),
            climbed: 0,
            proved: 0,
            patience: 1 << 14,
        }
    }

    /// Does one round of work on the lengths in `wanted`. Each round does more than the last.
    ///
    /// Running out of memory spoils only the exact methods, so another round may still help.
    pub fn round(
        &mut self,
        wanted: &RangeInclusive<u32>,
        round: u32,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let Some(top) = self.findings.open(wanted).next_back() else { return Ok(()) };
        if round == 0 {
            return match self.block.as_board(64).as_ref().and_then(Bitboard::new) {
                Some(small) => self.search(&small, wanted, limits),
                None => self.flip(self.findings.shortest.clone(), limits, |g, _| g.grow(top)),
            };
        }
        let work = (self.block.size() as u64).saturating_mul(2 << round.min(40));
        let above = self.close_in(wanted, work, limits);
        let below = self.fill_in(wanted, work, limits);
        limits.poll().and(above).and(below)
    }

    /// A route of a length that is known to be feasible.
    pub fn route(&mut self, length: u32, limits: &Limits) -> Result<Route, Limit> {
        let mut round = 0;
        loop {
            if let Some(route) = self.findings.route(length) {
                return Ok(route.clone());
            }
            self.findings.reopen(length);
            self.round(&(length..=length), round, limits)?;
            round += 1;
        }
    }

    fn search(
        &mut self,
        small: &Bitboard,
        wanted: &RangeInclusive<u32>,
        limits: &Limits,
    ) -> Result<(), Limit> {
        for length in self.findings.open(wanted).collect::<Vec<_>>() {
            match small.decide(length.into(), BITBOARD_VISITS, limits) {
                Verdict::Yes(walk) => {
                    let sides = walk.steps().iter().map(|&step| step as usize);
                    self.findings.note_route(Route::along(self.block, sides));
                }
                Verdict::No(_) => self.findings.decide(length, false),
                Verdict::Unknown(_) => {}
            }
        }
        limits.poll()
    }

    /// Lets `work` flip a route, and notes what it finds even if it is stopped.
    fn flip(
        &mut self,
        from: Route,
        limits: &Limits,
        work: impl FnOnce(&mut Grower, &mut Pcg64Mcg) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        limits.poll()?;
        let faces = match &self.faces {
            Some(faces) => faces,
            None => self.faces.insert(Faces::new(self.block, limits)?),
        };
        let mut grower = Grower::new(Flipper::new(self.block, faces, from, limits)?, limits);
        let result = work(&mut grower, &mut self.rng);
        self.findings.note_seen(&grower.seen);
        self.findings.note_route(grower.route().clone());
        result
    }

    /// The longest wanted length, while that is above the longest route found.
    fn summit(&self, wanted: &RangeInclusive<u32>) -> Option<u32> {
        let top = self.findings.bound.min(*wanted.end());
        (top > self.findings.longest.length && top >= *wanted.start()).then_some(top)
    }

    /// Narrows the gap between the longest route and the bound, from both sides.
    fn close_in(
        &mut self,
        wanted: &RangeInclusive<u32>,
        work: u64,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let Some(summit) = self.summit(wanted) else { return Ok(()) };
        let size = self.block.size();
        let anneals = size > MOST_CELLS_FOR_WINDOWS || work <= ANNEALING_WORK * size as u64;
        if anneals {
            let from = self.findings.longest.clone();
            self.flip(from, limits, |g, rng| {
                g.anneal(summit, work * LOOKS_PER_STATE, rng).and_then(|()| g.grow(summit))
            })?;
        }
        if self.flow.is_none() && self.summit(wanted).is_some() {
            let flow = flow::maximum(self.block, &self.findings.longest, limits)?;
            self.findings.lower_bound_to(flow.most);
            self.flow = Some(flow);
        }
        let (end, mut shortage) = (self.climbed + work, Ok(()));
        while self.climbed < end && self.summit(wanted).is_some() {
            if anneals {
                self.climbed = end;
            } else {
                let mut route = self.findings.longest.clone();
                self.climbed += self
                    .climb
                    .get_or_insert_with(|| Box::new(Climb::new()))
                    .improve(self.block, &mut route, limits)?;
                self.findings.note_route(route);
            }
            if self.summit(wanted).is_some() && self.is_time_to_prove() {
                shortage = self.prove(limits);
            }
            let (found, bound) = (self.findings.longest.length.into(), self.findings.bound.into());
            limits.report(Progress::Bounds { found, bound });
        }
        shortage
    }

    fn is_time_to_prove(&self) -> bool {
        let setup = NETWORK_WORK * self.block.size() as u64;
        self.climbed >= CLIMB_PER_PROOF * self.proved && self.climbed >= setup
    }

    fn prove(&mut self, limits: &Limits) -> Result<(), Limit> {
        let Some(flow) = &self.flow else { return Ok(()) };
        // Should this run out of memory, it is not tried again until as much again is climbed.
        let before = std::mem::replace(&mut self.proved, self.climbed);
        let limits = &limits.less(Block::NETWORK_BYTES * self.block.size() as u64)?;
        let regions = match &mut self.regions {
            Some(regions) => regions,
            None => self.regions.insert(Box::new(Regions::new(
                Contraction::whole(self.block),
                flow,
                limits,
            )?)),
        };
        let mut route = self.findings.longest.clone();
        let work = regions.tighten(&mut route, self.patience, limits);
        self.findings.note_route(route);
        self.findings.lower_bound_to(regions.bound());
        self.proved = before + work?.max(self.patience);
        self.patience = self.patience.saturating_mul(3);
        Ok(())
    }

    /// Decides wanted lengths below the longest route found.
    fn fill_in(
        &mut self,
        wanted: &RangeInclusive<u32>,
        work: u64,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let (shortest, longest) = (self.findings.shortest.length, self.findings.longest.length);
        let below = *wanted.start()..=longest.min(*wanted.end());
        let open = |survey: &Self| survey.findings.open(&below).collect::<Vec<u32>>();
        for upwards in [true, false] {
            let mut targets = open(self);
            if targets.is_empty() {
                return Ok(());
            }
            let from = if upwards { &self.findings.shortest } else { &self.findings.longest };
            if !upwards {
                targets.reverse();
            }
            self.flip(from.clone(), limits, |g, rng| {
                g.grow(targets[0]).and_then(|()| g.tour(targets, work * LOOKS_PER_STATE, rng))
            })?;
        }
        // A sweep prunes well near either extreme, and not at all for a range that spans both.
        let open = open(self);
        let (low, high) = open.split_at(open.partition_point(|&l| l - shortest < longest - l));
        let [low, high] = [low, high].map(|lengths| match self.sweep(lengths, work, limits) {
            Err(Halt::Limit(limit)) => Err(limit),
            Ok(()) | Err(Halt::Patience) => Ok(()),
        });
        low.and(high)
    }

    fn sweep(&mut self, lengths: &[u32], mut patience: u64, limits: &Limits) -> Result<(), Halt> {
        let (Some(&least), Some(&most)) = (lengths.first(), lengths.last()) else { return Ok(()) };
        let limits = &limits.less(Block::NETWORK_BYTES * self.block.size() as u64)?;
        let contraction = Contraction::new(self.block, Edges::within_reach(self.block, most));
        let order = order::within(&contraction.network, &mut patience, limits)?;
        let schedule = Schedule::for_lengths(&contraction, &order.nodes, &(least..=most), limits)?;
        let swept = Swept::new(&schedule, EveryLength, &mut patience, limits)?;
        lengths.iter().for_each(|&length| self.findings.decide(length, swept.has(length)));
        if least == most && swept.has(most) {
            self.findings.note_route(contraction.route(&swept.of_length(most)?));
        }
        Ok(())
    }
}
