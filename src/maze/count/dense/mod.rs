//! Counts routes with a scan by rows that keeps every possible frontier in one array.
//!
//! The cut has a slot for each column: the first cell in it that is still to be visited. A slot is
//! taken if a piece has its tip there, and the cell at work may also have both its edges already.
//! Each mask of taken slots has a [`Table`] in the array, with a count for each of its
//! [patterns]. The list of tables is rotated as the scan moves, so that the next
//! slots are always a mask's lowest bits.
//!
//! The perfect hash and this cut are ideas of Iwashita, Nakazawa, Kawahara, Uno and Minato.

mod batch;
mod patterns;
mod plan;
mod scan;
mod table;
mod window;

use std::mem::take;
use std::sync::{Mutex, PoisonError};

use crate::{Limit, Limits};
use batch::{Batch, Crossing, Triple};
use patterns::{Change, Patterns, Place};
pub(super) use plan::{LANES, Plan};
use scan::Scan;
use table::{Shape, Table};
use window::Windows;

/// The most cells in a batch. A larger batch passes over the array less often, but its groups fit
/// the cache worse.
const CELLS_AT_ONCE: usize = 8;
/// With fewer words than this in all, starting threads takes longer than the work.
const WORDS_FOR_THREADS: usize = 1 << 16;

pub(super) struct Dense {
    scan: Scan,
    windows: Windows,
    patterns: Patterns,
}

impl Dense {
    /// Tabulates all that can happen at every cell.
    pub fn new(Plan { scan, windows, .. }: Plan, limits: &Limits) -> Result<Self, Limit> {
        let mut patterns = Patterns::new(scan.width);
        for (at, square) in scan.squares.iter().enumerate() {
            let ([most_left, most_right], ends) = (scan.bystanders(at), scan.ends_before(at));
            let mut tabulate = |change, ends, most_right| {
                let mut sides = (0..=most_left)
                    .flat_map(|left| (0..=most_right).map(move |right| (left, right)));
                sides.try_for_each(|(left, right)| {
                    patterns.tabulate(
                        change,
                        Place { ends, bystanders: left + right, left },
                        limits,
                    )
                })
            };
            if square.is_end {
                tabulate(Change::LeaveEnd, ends, most_right)?;
                tabulate(Change::ReachEnd, ends, most_right)?;
            }
            if square.right {
                let ends = ends + usize::from(square.is_end);
                let beyond_next = most_right - usize::from(scan.is_entered(at + 1));
                if square.down {
                    tabulate(Change::Open, ends, beyond_next)?;
                }
                tabulate(Change::Join, ends, beyond_next)?;
            }
            limits.poll()?;
        }
        Ok(Self { scan, windows, patterns })
    }

    /// Counts the routes modulo each of `moduli`: as one total, or with the count for each length
    /// at index `length / 2`. `report` is told the share of the work that is done.
    pub fn count(
        &self,
        moduli: &[u64],
        report: &dyn Fn(f64),
        limits: &Limits,
    ) -> Result<Vec<Vec<u64>>, Limit> {
        match moduli.len() {
            1 => self.pass::<1>(moduli, report, limits),
            _ => self.pass::<LANES>(moduli, report, limits),
        }
    }

    fn pass<const L: usize>(
        &self,
        moduli: &[u64],
        report: &dyn Fn(f64),
        limits: &Limits,
    ) -> Result<Vec<Vec<u64>>, Limit> {
        let room = |taken| {
            let patterns = (0..=2).map(|ends| self.patterns.count(taken, ends));
            patterns.max().unwrap_or(0) * self.windows.most_columns(taken)
        };
        let rooms: Vec<usize> = (0..=self.scan.width).map(room).collect();
        let masks = 0_u32..1 << (self.scan.width - 1);
        let sizes = masks.map(|mask| [0, 1, 0].map(|own| rooms[mask.count_ones() as usize + own]));
        let mut array = vec![[0_u64; L]; sizes.clone().flatten().sum()];
        let limits = &if L * array.len() < WORDS_FOR_THREADS { limits.threads(1) } else { *limits };
        let mut rest = &mut array[..];
        let mut table = |size| Table::zeros(rest.split_off_mut(..size).unwrap_or_default());
        let triples = sizes.map(|sizes| sizes.map(&mut table)).collect();
        let counts = self.run(triples, std::array::from_fn(|lane| moduli[lane]), report, limits)?;
        Ok((0..L).map(|lane| counts.iter().map(|count| count[lane]).collect()).collect())
    }

    /// Takes the tables of all masks across the block, and returns the counts of whole routes.
    fn run<const L: usize>(
        &self,
        mut triples: Vec<Triple<L>>,
        moduli: [u64; L],
        report: &dyn Fn(f64),
        limits: &Limits,
    ) -> Result<Vec<[u64; L]>, Limit> {
        let (bits, squares) = (self.scan.width - 1, self.scan.squares.len());
        let loops = Mutex::default();
        triples[0][0].set_to_one();
        let (at_once, mut rotated) = (CELLS_AT_ONCE.min(bits), Vec::with_capacity(triples.len()));
        for first in (0..squares).step_by(at_once) {
            let cells = at_once.min(squares - first);
            let crossings = (0..cells).map(|bit| self.crossing(first + bit, bit)).collect();
            let batch = Batch { patterns: &self.patterns, crossings, moduli, loops: &loops };
            batch.apply(&mut triples, limits)?;
            let before = |mask: usize| (mask << cells | mask >> (bits - cells)) % (1 << bits);
            rotated.extend((0..triples.len()).map(|mask| take(&mut triples[before(mask)])));
            std::mem::swap(&mut triples, &mut rotated);
            rotated.clear();
            report((first + cells) as f64 / squares as f64);
        }
        if self.scan.ends.is_empty() {
            return Ok(loops.into_inner().unwrap_or_else(PoisonError::into_inner));
        }
        let whole = &triples[0][0];
        let shorter = std::iter::repeat_n([0; L], whole.least.saturating_sub(1) as usize / 2);
        Ok(shorter.chain(whole.counts().iter().copied()).collect())
    }

    /// The square at `at`, when `bit` squares of its batch come before it.
    fn crossing(&self, at: usize, bit: usize) -> Crossing {
        let (width, square, ends) =
            (self.scan.width, self.scan.squares[at], self.scan.ends_before(at));
        let col = |other: usize| (at - bit + other + usize::from(other >= bit)) % width;
        let left =
            (0..width - 1).filter(|&other| col(other) < at % width).map(|other| 1 << other).sum();
        let shapes = |visited, ends| {
            let shape = |taken| Shape {
                patterns: self.patterns.count(taken, ends),
                window: self.windows.after(&self.scan, visited, taken),
            };
            (0..=width).map(shape).collect()
        };
        Crossing {
            square,
            left,
            ends,
            may_close: self.scan.ends.is_empty() && at + 1 >= self.scan.last_required,
            weight: self.windows.weight(),
            shapes: shapes(at + 1, ends + usize::from(square.is_end)),
            at_end: square.is_end.then(|| [shapes(at, ends), shapes(at, ends + 1)]),
        }
    }
}
