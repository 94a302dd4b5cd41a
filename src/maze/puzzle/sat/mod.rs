//! A search that learns from its conflicts (CDCL, after Eén and Sörensson's MiniSat), with
//! *theories* for the rules that would take too many clauses.
//!
//! It uses whole numbers only, so it takes the same course on every machine.

mod activity;
mod assignment;
mod clauses;
mod learn;
mod restarts;

use activity::Activity;
pub use assignment::{Assignment, Cause, Conflict, Lit};
use clauses::Clauses;
use restarts::Restarts;

use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits};

/// How many learnt clauses are kept at first, and how many more after each reduction. Keeping more
/// slows propagation.
const FIRST_ROOM: usize = 2000;
const MORE_ROOM: usize = 200;
/// Guesses and conflicts between two looks at the limits.
const POLL_EVERY: u64 = 16;
/// What the tables take for each variable.
const VARIABLE_BYTES: u64 = 400;
/// Below this, literals and the places of clauses fit in 32 bits.
const MOST_BYTES: u64 = 32 << 30;

/// A rule that watches the assignment, and gives a clause only when one is needed.
pub trait Theory {
    /// Sets what follows from the rule, with this `cause`. A conflict must involve the last guess
    /// or what followed from it, so none may be left for later.
    fn propagate(&mut self, now: &mut Assignment, cause: Cause) -> Result<(), Conflict>;

    /// Adds the false literals from which it concluded `lit` to `causes`.
    fn explain(&mut self, lit: Lit, causes: &mut Vec<Lit>);

    /// Only the first `kept` literals still hold.
    fn undo(&mut self, kept: usize);
}

pub struct Sat {
    pub now: Assignment,
    /// Literals set and taken back so far: a measure of time that is the same everywhere.
    pub work: u64,
    clauses: Clauses,
    theories: Vec<Box<dyn Theory>>,
    activity: Activity,
    /// By variable, while a conflict is traced.
    marked: Vec<bool>,
    refuted: bool,
    /// The clause being added.
    scratch: Vec<Lit>,
}

impl Sat {
    /// A search that guesses only `choices` variables, which it returns. Once those are decided,
    /// the rules must show any conflict with no further guess.
    pub fn new(choices: usize) -> (Self, Vec<Lit>) {
        let mut sat = Self {
            now: Assignment::default(),
            work: 0,
            clauses: Clauses::default(),
            theories: Vec::new(),
            activity: Activity::new(1 + choices),
            marked: Vec::new(),
            refuted: false,
            scratch: Vec::new(),
        };
        let truth = sat.variable();
        sat.require([truth]);
        let choices = (0..choices).map(|_| sat.variable()).collect();
        (sat, choices)
    }

    pub fn variable(&mut self) -> Lit {
        self.clauses.add_variable();
        self.marked.push(false);
        self.now.add_variable()
    }

    /// Requires one of `lits` at least, which are all different variables or already known.
    pub fn require(&mut self, lits: impl IntoIterator<Item = Lit>) {
        self.undo(0);
        self.scratch.clear();
        for lit in lits {
            if self.now.holds(lit) {
                return;
            } else if self.now.is_open(lit) {
                self.scratch.push(lit);
            }
        }
        match self.scratch[..] {
            [] => self.refuted = true,
            [only] => _ = self.now.set(only, Cause::Choice),
            _ => _ = self.clauses.add(&self.scratch, 0),
        }
    }

    pub fn require_exactly_one(&mut self, lits: impl IntoIterator<Item = Lit>) {
        let lits: Vec<Lit> = lits.into_iter().filter(|&lit| !self.now.holds(!lit)).collect();
        self.require(lits.iter().copied());
        self.clauses.add_group(lits);
    }

    pub fn add_theory(&mut self, theory: impl Theory + 'static) {
        self.theories.push(Box::new(theory));
    }

    /// Fails if it is time to stop, or the tables have grown too large.
    pub fn check(&self, limits: &Limits) -> Result<(), Limit> {
        limits.poll()?;
        limits.memory_bytes(limits.memory().min(MOST_BYTES)).hold(self.bytes())
    }

    /// Roughly what its tables take.
    pub fn bytes(&self) -> u64 {
        self.clauses.bytes + self.marked.len() as u64 * VARIABLE_BYTES
    }

    /// Whether all that is required can hold; if so, it does in `now`. It is out of work once
    /// `work` passes `most_work`.
    pub fn solve(&mut self, most_work: u64, limits: &Limits) -> Result<bool, Halt> {
        let (mut restarts, mut room) = (Restarts::new(), FIRST_ROOM);
        for round in 1_u64.. {
            if self.refuted {
                break;
            } else if self.work > most_work {
                return Err(Halt::OutOfWork);
            } else if round.is_multiple_of(POLL_EVERY) {
                self.check(limits)?;
            }
            if let Err(conflict) = self.propagate() {
                restarts.note_conflict(&self.now);
                self.learn(conflict);
            } else if restarts.is_due() {
                self.undo(0);
                restarts.begin(&mut self.now);
                if self.clauses.forgettable() > room {
                    self.clauses.forget();
                    room += MORE_ROOM;
                }
            } else if !self.guess() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Draws conclusions until there are no more, asking the cheaper rules first.
    fn propagate(&mut self) -> Result<(), Conflict> {
        'again: loop {
            self.clauses.propagate(&mut self.now)?;
            let known = self.now.order.len();
            for (number, theory) in (0..).zip(&mut self.theories) {
                theory.propagate(&mut self.now, Cause::Theory(number))?;
                if self.now.order.len() > known {
                    continue 'again;
                }
            }
            return Ok(());
        }
    }

    /// Guesses the value of an open variable, if there is one.
    fn guess(&mut self) -> bool {
        while let Some(var) = self.activity.pop() {
            let lit = self.now.favourite[var];
            if self.now.is_open(lit) {
                self.now.guesses.push(self.now.order.len());
                return self.now.set(lit, Cause::Choice);
            }
        }
        false
    }

    fn undo(&mut self, level: usize) {
        let Some(&kept) = self.now.guesses.get(level) else { return };
        self.work += (self.now.order.len() - kept) as u64;
        self.now.undo(level, |var| self.activity.offer(var));
        self.clauses.undo(kept);
        self.theories.iter_mut().for_each(|theory| theory.undo(kept));
    }
}
