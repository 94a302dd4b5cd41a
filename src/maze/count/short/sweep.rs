//! Carries the frontiers of short routes from each cell to the next that matters to them.

use std::collections::VecDeque;

use super::levels::{Levels, Vicinity};
use super::pieces::{self, Piece};
use super::store::{Row, Store};
use super::tour::Tours;
use crate::maze::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

/// A hashed sweep advances this many states in the time that a frontier takes here.
const STATES_PER_FRONTIER: u64 = 6;
/// The frontiers that are advanced between two looks at the limits.
const FRONTIERS_PER_POLL: u64 = 1 << 10;

pub(super) struct Sweep<'a> {
    levels: &'a Levels,
    moduli: &'a [u64],
    limits: Limits<'a>,
    vicinity: Vicinity<'a>,
    tours: Tours,
    /// The frontiers that wait for each cell, from the next on.
    waiting: VecDeque<Store>,
    /// The whole routes.
    finished: Store,
    advanced: u64,
    /// The most memory that frontiers were seen to take.
    pub most_bytes: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(levels: &'a Levels, moduli: &'a [u64], limits: &Limits<'a>) -> Result<Self, Limit> {
        let mut first = Store::default();
        first.add(&[[0, levels.door]], Row { least: 0, counts: &vec![1; moduli.len()] }, moduli);
        Ok(Self {
            levels,
            moduli,
            limits: limits.less(Vicinity::bytes(levels))?,
            vicinity: Vicinity::new(levels),
            tours: Tours::default(),
            waiting: VecDeque::from([first]),
            finished: Store::default(),
            advanced: 0,
            most_bytes: 0,
        })
    }

    /// The count of whole routes for each length at index `length / 2`, modulo each modulus.
    pub fn counts(&self) -> Vec<Vec<u64>> {
        let Row { least, counts } = self.finished.iter().next().unwrap_or_default().1;
        let by_modulus = |lane| {
            let counts = counts.iter().copied().skip(lane).step_by(self.moduli.len());
            std::iter::repeat_n(0, least as usize / 2).chain(counts).collect()
        };
        (0..self.moduli.len()).map(by_modulus).collect()
    }

    pub fn cross(&mut self, level: usize, budget: &mut u64) -> Result<(), Halt> {
        self.vicinity.move_to(level, budget, &self.limits)?;
        self.levels.cells(level).try_for_each(|cell| self.visit(cell, budget))
    }

    fn visit(&mut self, cell: u32, budget: &mut u64) -> Result<(), Halt> {
        let store = self.waiting.pop_front().unwrap_or_default();
        let (onward, mut after) = (self.levels.onward(cell), Vec::new());
        for (before, row) in store.iter() {
            spend(budget, STATES_PER_FRONTIER)?;
            if self.advanced.is_multiple_of(FRONTIERS_PER_POLL) {
                let bytes = self.waiting.iter().chain([&store]).map(Store::bytes).sum();
                self.most_bytes = self.most_bytes.max(bytes);
                self.limits.hold(bytes)?;
                self.limits.poll()?;
            }
            self.advanced += 1;
            pieces::advance(before, cell, onward.clone(), &mut after, |after, steps| {
                let row = Row { least: row.least + steps, ..row };
                // With no step taken, the pieces and what it takes to join them are as they were.
                let row = if steps == 0 { Some(row) } else { self.affordable(after, row) };
                if let Some(row) = row {
                    self.keep(after, row, cell);
                }
            });
        }
        Ok(())
    }

    /// Those of the lengths in `row` that leave enough steps to join up `pieces`, if any do.
    fn affordable<'r>(&mut self, pieces: &[Piece], row: Row<'r>) -> Option<Row<'r>> {
        let left = self.levels.most.checked_sub(row.least)?;
        let left_to_all = left.saturating_sub(2 * (row.lengths(self.moduli) - 1));
        let needed = self.tours.steps(pieces, &self.vicinity, left_to_all..=left)?;
        let words = ((left - needed) as usize / 2 + 1) * self.moduli.len();
        Some(Row { counts: &row.counts[..words.min(row.counts.len())], ..row })
    }

    fn keep(&mut self, pieces: &[Piece], row: Row, visited: u32) {
        if pieces.is_empty() {
            return self.finished.add(pieces, row, self.moduli);
        }
        let next = self.vicinity.next_to_matter(pieces, visited, self.levels.most - row.least);
        let place = (next - visited - 1) as usize;
        if self.waiting.len() <= place {
            self.waiting.resize_with(place + 1, Store::default);
        }
        self.waiting[place].add(pieces, row, self.moduli);
    }
}
