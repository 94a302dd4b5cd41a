//! The one loop that gives the methods their turns on a block.
//!
//! A round begins by putting some rows of the schedule on an agenda. The first row on the agenda is
//! taken off, and its method runs if it is due, until the agenda is empty. Work is counted in
//! states of a sweep, never in time, so the same question takes the same course on every machine.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::findings::Goal;
use super::task::{Task, Turn};
use crate::{Limit, Limits, MethodStats, Progress};

/// The budget of a round for each cell of the block, in round 0. It doubles with each round.
const FIRST_BUDGET: u64 = 2;
/// From this round on the budget stops doubling, since no machine will get there.
const LAST_DOUBLING: u32 = 36;
/// If a method that matches the climb's work has gained nothing, and the climb has gained since, the
/// gap is more likely the route's fault than the bound's. So the method waits this many times longer.
const BACKOFF: u64 = 4;

/// A way to add to a block's findings. It may keep state of its own from turn to turn.
pub trait Method: Send {
    /// Whether a turn could help towards `goal`.
    fn is_due(&self, task: &Task, goal: &Goal) -> bool;

    /// Works for about `turn.budget`, and adds what it has used to `turn.work`.
    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit>;
}

/// When a method is put on the agenda, and with what budget.
pub enum Pace {
    /// Once in each of these rounds, with the round's budget.
    Rounds(RangeInclusive<u32>),
    /// In each round from this one on, again and again until it has used the round's budget. The
    /// two paces below are looked at after each of its turns.
    Lead(u32),
    /// When the climb has done `after` work for each node, and again each time that has doubled.
    Doubling { after: u64 },
    /// When the climb has done `after` work for each node, and as much in all as this method. The
    /// first turn has this `budget`, and each further one `growth` times more.
    Matching { after: u64, budget: u64, growth: u64 },
}

pub struct Row {
    pub name: &'static str,
    pace: Pace,
    make: fn() -> Box<dyn Method>,
}

pub const fn row<M: Method + Default + 'static>(name: &'static str, pace: Pace) -> Row {
    Row { name, pace, make: || Box::new(M::default()) }
}

struct Account {
    method: Box<dyn Method>,
    stats: MethodStats,
    /// If it follows the lead, it waits until the climb has done this much work.
    waits_for: u64,
    /// Its last turn, if that gained nothing: the work, and the longest route at the time.
    in_vain: Option<(u64, u32)>,
}

pub struct Scheduler {
    rows: &'static [Row],
    /// One for each row, up to the last that has been on the agenda.
    accounts: Vec<Account>,
}

impl Scheduler {
    pub fn new(rows: &'static [Row]) -> Self {
        Self { rows, accounts: Vec::new() }
    }

    pub fn stats(&self) -> impl Iterator<Item = &MethodStats> {
        self.accounts.iter().map(|account| &account.stats)
    }

    /// Does one round of work towards `goal`. If a method runs out of memory, the others still have
    /// their turns, and the shortage is returned at the end.
    pub fn round(
        &mut self,
        round: u32,
        task: &mut Task,
        goal: &Goal,
        limits: &Limits,
    ) -> Result<(), Limit> {
        if task.findings.open(goal).next().is_none() {
            return Ok(());
        }
        let budget = (FIRST_BUDGET * task.block.size() as u64) << round.min(LAST_DOUBLING);
        let opens_round = |&row: &usize| match &self.rows[row].pace {
            Pace::Rounds(rounds) => rounds.contains(&round),
            Pace::Lead(first) => round >= *first,
            Pace::Doubling { .. } | Pace::Matching { .. } => false,
        };
        let mut agenda: BTreeSet<usize> = (0..self.rows.len()).filter(opens_round).collect();
        let (mut led, mut shortage) = (0, Ok(()));
        while let Some(row) = agenda.pop_first() {
            match self.turn(row, budget, task, goal, limits) {
                Ok(Some(work)) if matches!(self.rows[row].pace, Pace::Lead(_)) => {
                    led += work.max(1);
                    agenda.extend((led < budget).then_some(row));
                    agenda.extend((0..self.rows.len()).filter(|&it| self.may_follow(it, task)));
                }
                Ok(_) => {}
                Err(Limit::Stopped) => return Err(Limit::Stopped),
                Err(limit) => shortage = shortage.and(Err(limit)),
            }
        }
        limits.poll().and(shortage)
    }

    fn may_follow(&self, row: usize, task: &Task) -> bool {
        let account = self.accounts.get(row);
        let (turns, waits_for) = account.map_or((0, 0), |it| (it.stats.turns, it.waits_for));
        let in_vain = account.and_then(|it| it.in_vain);
        let overtaken = in_vain.filter(|&(_, longest)| longest < task.findings.longest.length);
        let waits_for = waits_for.saturating_add(overtaken.map_or(0, |(work, _)| BACKOFF * work));
        let for_each_node = match self.rows[row].pace {
            Pace::Rounds(_) | Pace::Lead(_) => return false,
            Pace::Doubling { after } => after << turns,
            Pace::Matching { after, .. } => after,
        };
        task.climbed >= waits_for.max(for_each_node * task.nodes())
    }

    /// Runs the method of `row` if it is due, and returns its work.
    fn turn(
        &mut self,
        row: usize,
        round_budget: u64,
        task: &mut Task,
        goal: &Goal,
        limits: &Limits,
    ) -> Result<Option<u64>, Limit> {
        for Row { name, make, .. } in self.rows.iter().take(row + 1).skip(self.accounts.len()) {
            self.accounts.push(Account {
                method: make(),
                stats: MethodStats::of(name),
                waits_for: 0,
                in_vain: None,
            });
        }
        let Account { method, stats, waits_for, in_vain } = &mut self.accounts[row];
        if limits.switches_off(stats.name) || !method.is_due(task, goal) {
            return Ok(None);
        }
        limits.poll()?;
        let own_budget = match self.rows[row].pace {
            Pace::Matching { budget, growth, .. } => {
                Some(budget.saturating_mul(growth.saturating_pow(stats.turns as u32)))
            }
            _ => None,
        };
        let budget = own_budget.unwrap_or(round_budget);
        let mut turn = Turn { goal, budget, work: 0, limits: limits.less(task.bytes_kept)? };
        let before = task.findings.standing();
        let result = method.run(task, &mut turn);
        let gains = task.findings.standing().gains_over(before, turn.work);
        *stats += gains;
        let is_in_vain = own_budget.is_some() && gains.decided == 0;
        *in_vain = is_in_vain.then_some((turn.work, task.findings.longest.length));
        *waits_for = match result {
            Ok(()) => waits_for.saturating_add(own_budget.map_or(0, |it| it.max(turn.work))),
            Err(_) => 2 * task.climbed,
        };
        let lengths = [task.findings.found(), task.findings.bound()];
        let [found, bound] = lengths.map(|length| length.unwrap_or(0).into());
        limits.report(Progress::Bounds { found, bound });
        result.map(|()| Some(turn.work))
    }
}
