//! Restarts, and the phases that the search tries first after one.

use super::assignment::{Assignment, Lit};

/// The conflicts between restarts are this number times the next term of the Luby sequence.
const UNIT: u64 = 32;
/// Before a run of this many units or more, the record is reset, so that a smaller assignment can
/// replace it.
const LONG_RUN: u64 = 4;

pub struct Restarts {
    /// Knuth's "reluctant doubling", in which `run` goes 1, 1, 2, 1, 1, 2, 4, 1 and so on.
    round: u64,
    run: u64,
    conflicts: u64,
    /// The target phases: the largest assignment so far that had no conflict.
    record: Vec<Lit>,
}

impl Restarts {
    pub fn new() -> Self {
        Self { round: 1, run: 1, conflicts: 0, record: Vec::new() }
    }

    pub fn note_conflict(&mut self, now: &Assignment) {
        self.conflicts += 1;
        if let Some(&sound) = now.guesses.last().filter(|&&sound| sound > self.record.len()) {
            now.order[..sound].clone_into(&mut self.record);
        }
    }

    pub fn is_due(&self) -> bool {
        self.conflicts >= self.run * UNIT
    }

    /// Begins the next run, whose guesses follow the record.
    pub fn begin(&mut self, now: &mut Assignment) {
        let is_peak = self.run == 1 << self.round.trailing_zeros();
        (self.round, self.run) =
            if is_peak { (self.round + 1, 1) } else { (self.round, 2 * self.run) };
        self.conflicts = 0;
        self.record.iter().for_each(|&lit| now.favour(lit));
        if self.run >= LONG_RUN {
            self.record.clear();
        }
    }
}
