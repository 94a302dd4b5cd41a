//! Works on one block, from the cheap methods to the dear ones, until the wanted lengths are
//! decided.
//!
//! Work is measured in states of a sweep, never in time, so that the same question takes the same
//! course on every machine.

use std::ops::RangeInclusive;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::findings::Findings;
use super::pincer::Pincer;
use crate::maze::bitboard::Bitboard;
use crate::maze::block::Block;
use crate::maze::bounds::flow::Flow;
use crate::maze::growth::faces::{Faces, Flipper};
use crate::maze::growth::flips::Grower;
use crate::maze::route::{Edges, Route};
use crate::maze::sweep::contraction::Contraction;
use crate::maze::sweep::decide::{EveryLength, Halt, Swept};
use crate::maze::sweep::order;
use crate::maze::sweep::schedule::Schedule;
use crate::{Limit, Limits, Verdict};

/// Flips that can be looked at in the time that a sweep takes for one state.
const LOOKS_PER_STATE: u64 = 3;
/// Rounds of up to this much work for each cell anneal. Later ones gain more from windows.
const ANNEALING_WORK: u64 = 32;
/// The bitboard search is given this long for each length of a small block.
const BITBOARD_VISITS: u64 = 1 << 11;

pub struct Survey<'a> {
    pub block: &'a Block,
    pub findings: Findings,
    faces: Option<Faces>,
    pincer: Option<Box<Pincer<'a>>>,
    rng: Pcg64Mcg,
}

impl<'a> Survey<'a> {
    pub fn new(block: &'a Block, limits: &Limits) -> Result<Self, Limit> {
        let shortest = block.shortest(limits)?;
        let bound = block.census(shortest.length).most() as u32;
        let findings = Findings::new(shortest, bound);
        Ok(Self { block, findings, faces: None, pincer: None, rng: Pcg64Mcg::seed_from_u64(0) })
    }

    /// The block's maximum flow, if that has been needed.
    pub fn flow(&self) -> Option<&Flow> {
        self.pincer.as_ref().map(|pincer| &pincer.flow)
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

    /// Decides wanted lengths above the longest route found.
    fn close_in(
        &mut self,
        wanted: &RangeInclusive<u32>,
        work: u64,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let Some(summit) = self.findings.summit(wanted) else { return Ok(()) };
        let anneals = work <= ANNEALING_WORK * self.block.size() as u64;
        if anneals {
            self.flip(self.findings.longest.clone(), limits, |grower, rng| {
                grower
                    .anneal(summit, work * LOOKS_PER_STATE, rng)
                    .and_then(|()| grower.grow(summit))
            })?;
        }
        let pincer = match &mut self.pincer {
            Some(pincer) => pincer,
            None if self.findings.summit(wanted).is_none() => return Ok(()),
            None => {
                self.pincer.insert(Box::new(Pincer::new(self.block, &mut self.findings, limits)?))
            }
        };
        if anneals { Ok(()) } else { pincer.close(&mut self.findings, wanted, work, limits) }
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
        let contraction =
            Contraction::new(self.block, Edges::within_reach(self.block, most, limits)?);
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
