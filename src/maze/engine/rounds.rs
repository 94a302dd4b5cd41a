//! Gives every block its turn in a round, and reports on the way.

use super::block_solver::BlockSolver;
use super::chain_solver::{ChainSolver, Routes};
use super::methods::SCHEDULE;
use crate::maze::board::Board;
use crate::maze::graph::split::Split;
use crate::maze::walk::Walk;
use crate::{Limit, MethodStats, Progress, parallel};

/// Blocks up to this size are worked on in parallel. A larger one has all the threads to itself.
const SMALL_BLOCK: usize = 200;
/// This many small blocks are handed to the threads at a time.
const BLOCKS_AT_ONCE: usize = 1 << 12;
/// Once an exact method is out of memory, this many more rounds are left to the others.
const ROUNDS_AFTER_SHORTAGE: u32 = 2;

pub struct Engine<'a> {
    pub(super) board: &'a Board,
    pub(super) split: &'a Split<'a>,
    pub(super) chains: Vec<ChainSolver<'a>>,
    rounds: u32,
    first_shortage: Option<u32>,
}

impl<'a> Engine<'a> {
    pub fn new(board: &'a Board, split: &'a Split<'a>) -> Result<Self, Limit> {
        let chains = split.chains.iter().enumerate().filter(|(_, chain)| !chain.is_twin());
        let chains = chains.map(|(number, chain)| ChainSolver::new(number, chain, &split.limits));
        let chains = chains.collect::<Result<_, _>>()?;
        Ok(Self { board, split, chains, rounds: 0, first_shortage: None })
    }

    /// No walk is shorter. `None` if there is none at all.
    pub fn least(&self) -> Option<u64> {
        self.chains.iter().filter_map(ChainSolver::least).min()
    }

    /// No walk is longer. `None` if there is none at all.
    pub fn bound(&self) -> Option<u64> {
        self.chains.iter().filter_map(ChainSolver::bound).max()
    }

    /// The length of the longest walk found.
    pub fn found(&self) -> Option<u64> {
        self.chains.iter().filter_map(ChainSolver::found).max()
    }

    pub fn walk(&self, walk: &Routes) -> Walk {
        walk.walk(self.split)
    }

    /// Has each block work towards its goal.
    pub(super) fn round(&mut self) -> Result<(), Limit> {
        let (round, mut shortage) = (self.rounds, None);
        self.rounds = round.saturating_add(1);
        let mut note = |result: Result<(), Limit>| {
            shortage = shortage.or(result.err());
            if result == Err(Limit::Stopped) { result } else { Ok(()) }
        };
        self.work_on_small_blocks(round, &mut note)?;
        self.work_on_large_blocks(round, &mut note)?;
        self.split.limits.poll()?;
        let [found, bound] = [self.found(), self.bound()].map(|length| length.unwrap_or(0));
        self.split.limits.report(Progress::Bounds { found, bound });
        let Some(shortage) = shortage else { return Ok(()) };
        let first = *self.first_shortage.get_or_insert(round);
        if round >= first + ROUNDS_AFTER_SHORTAGE { Err(shortage) } else { Ok(()) }
    }

    fn work_on_small_blocks(
        &mut self,
        round: u32,
        note: &mut impl FnMut(Result<(), Limit>) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let (threads, share) = self.split.limits.side_by_side();
        let solvers = self.chains.iter_mut().flat_map(|chain| &mut chain.solvers);
        let mut small = solvers.filter(|it| it.goal.is_some() && !is_large(it)).peekable();
        while small.peek().is_some() {
            let some = small.by_ref().take(BLOCKS_AT_ONCE);
            let results = parallel::map(threads, some, |solver| solver.round(round, &share));
            results.into_iter().try_for_each(&mut *note)?;
        }
        Ok(())
    }

    fn work_on_large_blocks(
        &mut self,
        round: u32,
        note: &mut impl FnMut(Result<(), Limit>) -> Result<(), Limit>,
    ) -> Result<(), Limit> {
        let limits = self.split.limits;
        let [best, most] = [self.found(), self.bound()].map(|length| length.unwrap_or(0));
        let is_alone = self.chains.len() == 1;
        for chain in &mut self.chains {
            limits.poll()?;
            let mut whole = [chain.found(), chain.bound()].map(|length| length.unwrap_or(0));
            for solver in chain.solvers.iter_mut().filter(|solver| is_large(solver)) {
                let part = |it: &BlockSolver| {
                    [it.findings().found(), it.findings().bound()]
                        .map(|l| u64::from(l.unwrap_or(0)))
                };
                // The solver reports on its block, to which the rest of the chain is added.
                let rest = [0, 1].map(|i| whole[i].saturating_sub(part(solver)[i]));
                let watch = move |progress| {
                    if let Progress::Bounds { found, bound } = progress {
                        let bound = if is_alone { rest[1] + bound } else { most };
                        limits.report(Progress::Bounds { found: best.max(rest[0] + found), bound });
                    }
                };
                note(solver.round(round, &limits.on_progress(&watch)))?;
                whole = [0, 1].map(|i| rest[i] + part(solver)[i]);
            }
        }
        Ok(())
    }
}

impl Drop for Engine<'_> {
    /// However the question has ended, this reports what each method did for it.
    fn drop(&mut self) {
        let mut totals = Vec::from_iter(SCHEDULE.iter().map(|row| MethodStats::of(row.name)));
        for solver in self.chains.iter().flat_map(|chain| &chain.solvers) {
            totals.iter_mut().zip(solver.scheduler.stats()).for_each(|(total, it)| *total += *it);
        }
        totals.into_iter().for_each(|total| self.split.limits.report_stats(total));
    }
}

fn is_large(solver: &BlockSolver) -> bool {
    solver.task.block.size() > SMALL_BLOCK
}
