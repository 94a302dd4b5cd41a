//! What the methods share while they work on one block.

use std::sync::Arc;

use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::findings::{Findings, Goal};
use crate::maze::bounds::flow::Flow;
use crate::maze::bounds::multipliers::Multipliers;
use crate::maze::bounds::regions::Regions;
use crate::maze::graph::block::Block;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::faces::Faces;
use crate::maze::graph::route::Route;
use crate::maze::growth::climb::Climb;
use crate::maze::growth::flipper::Flipper;
use crate::maze::growth::flips::Grower;
use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits};

/// How many flips, or entries of a table, can be looked at in the time of one state of a sweep.
pub const LOOKS_PER_STATE: u64 = 3;
/// The work of annealing a route before a race, for each cell.
const RIVAL_ANNEALING: u64 = 4;

/// One turn of one method.
pub struct Turn<'a> {
    pub goal: &'a Goal,
    pub budget: u64,
    /// The work done so far.
    pub work: u64,
    pub limits: Limits<'a>,
}

impl Turn<'_> {
    /// Runs `job`, which takes its work from `budget`. `None` if that was not enough.
    pub fn attempt<T>(
        &mut self,
        budget: u64,
        job: impl FnOnce(&mut u64, &Limits) -> Result<T, Halt>,
    ) -> Result<Option<T>, Limit> {
        let mut left = budget;
        let result = job(&mut left, &self.limits);
        self.work += budget - left;
        Halt::tolerate(result)
    }
}

pub struct Task<'a> {
    pub block: &'a Block,
    pub findings: Findings<'a>,
    pub rng: Pcg64Mcg,
    /// The work that has gone into climbing. It is the clock for the upper bounds.
    pub climbed: u64,
    /// The memory that is kept between turns. A turn's limits leave it out.
    pub bytes_kept: u64,
    /// Each of these is made when it is first needed.
    faces: Option<Box<Faces>>,
    climb: Option<Box<Climb<'a>>>,
    pub flow: Option<Box<Flow>>,
    pub multipliers: Option<Multipliers>,
    pub regions: Option<Box<Regions<'a>>>,
}

impl<'a> Task<'a> {
    pub fn new(block: &'a Block, draft: &Arc<Route>) -> Self {
        let (findings, rng) = (Findings::new(block, draft), Pcg64Mcg::seed_from_u64(0));
        let (climbed, bytes_kept, faces, climb, flow, multipliers, regions) = Default::default();
        Self { block, findings, rng, climbed, bytes_kept, faces, climb, flow, multipliers, regions }
    }

    /// The nodes of the block's network, once that has been made.
    pub fn nodes(&self) -> u64 {
        self.climb.as_ref().map_or(0, |climb| climb.whole.network.nodes.len() as u64)
    }

    /// The network of the whole block.
    pub fn whole(&mut self, turn: &mut Turn) -> Result<Arc<Contraction<'a>>, Limit> {
        Ok(self.climber(turn)?.whole.clone())
    }

    fn climber(&mut self, turn: &mut Turn) -> Result<&mut Climb<'a>, Limit> {
        Ok(match &mut self.climb {
            Some(climb) => climb,
            none => {
                let bytes = Climb::CELL_BYTES * self.block.size() as u64;
                turn.limits = turn.limits.less(bytes)?;
                let whole = Contraction::whole(self.block, &turn.limits)?;
                self.bytes_kept += bytes;
                none.insert(Box::new(Climb::new(Arc::new(whole))))
            }
        })
    }

    /// Improves `route` by one step of the climb, and notes it even if that is stopped.
    pub fn climb(&mut self, route: &mut Route, turn: &mut Turn) -> Result<(), Limit> {
        let result = self.climber(turn)?.improve(route, &turn.limits);
        self.findings.note_route(route.clone());
        turn.work += result?;
        Ok(())
    }

    /// Lets `job` flip a route, and notes what it finds even if it is stopped.
    pub fn flip(
        &mut self,
        from: Route,
        turn: &mut Turn,
        job: impl FnOnce(&mut Grower, &mut Pcg64Mcg) -> Result<(), Limit>,
    ) -> Result<Arc<Route>, Limit> {
        let (block, limits) = (self.block, &turn.limits);
        let faces = match &self.faces {
            Some(faces) => faces,
            None => self.faces.insert(Box::new(Faces::new(block, limits)?)),
        };
        let mut grower = Grower::new(Flipper::new(block, faces, from, limits)?, limits);
        let result = job(&mut grower, &mut self.rng);
        turn.work += block.size() as u64 + grower.looks / LOOKS_PER_STATE;
        self.findings.note_seen(&grower.seen);
        let route = self.findings.note_route(grower.route().clone());
        result.map(|()| route)
    }

    /// Anneals a route towards the top of the gap, for `work`.
    pub fn anneal(&mut self, from: Route, work: u64, turn: &mut Turn) -> Result<Arc<Route>, Limit> {
        let target = self.findings.target(turn.goal);
        self.flip(from, turn, |grower, rng| {
            grower.anneal(target, work * LOOKS_PER_STATE, rng)?;
            grower.grow(target)
        })
    }

    /// Lets a route through other rooms climb, until it overtakes the longest or the budget is used.
    pub fn race(&mut self, rival: Route, turn: &mut Turn) -> Result<(), Limit> {
        let (block, end) = (self.block, turn.work + turn.budget);
        self.findings.note_route(rival.clone());
        let annealed = self.anneal(rival, RIVAL_ANNEALING * block.size() as u64, turn)?;
        let mut rival = Route::clone(&annealed);
        while turn.work < end && rival.merit(block) < self.findings.longest.merit(block) {
            self.climb(&mut rival, turn)?;
        }
        Ok(())
    }

    /// A copy of the longest route, to work on.
    pub fn longest(&self) -> Route {
        Route::clone(&self.findings.longest)
    }
}
