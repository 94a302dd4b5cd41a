//! One block, with what is wanted of it and the methods that work on it.

use std::sync::Arc;

use super::findings::{Findings, Goal};
use super::methods::SCHEDULE;
use super::schedule::Scheduler;
use super::task::Task;
use crate::maze::graph::chain::Original;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

pub struct BlockSolver<'a> {
    pub task: Task<'a>,
    /// What to work on in the next round.
    pub goal: Option<Goal>,
    pub scheduler: Scheduler,
    /// How often the block occurs in its chain.
    pub copies: u64,
}

impl<'a> BlockSolver<'a> {
    pub fn new(Original { block, draft, copies }: &'a Original) -> Self {
        let (task, scheduler) = (Task::new(block, draft), Scheduler::new(SCHEDULE));
        Self { task, goal: None, scheduler, copies: *copies }
    }

    pub fn findings(&self) -> &Findings<'a> {
        &self.task.findings
    }

    pub fn round(&mut self, round: u32, limits: &Limits) -> Result<(), Limit> {
        let Some(goal) = &self.goal else { return Ok(()) };
        self.scheduler.round(round, &mut self.task, goal, limits)
    }

    /// A route of a length that is known to be feasible.
    pub fn route(&mut self, length: u32, limits: &Limits) -> Result<Arc<Route>, Limit> {
        let mut round = 0;
        loop {
            if let Some(route) = self.findings().route(length) {
                return Ok(route.clone());
            }
            self.scheduler.round(round, &mut self.task, &Goal::Route(length), limits)?;
            round = round.saturating_add(1);
        }
    }
}
