//! Chooses the orientation of a block for a dense count, and estimates its time and memory.

use std::ops::RangeInclusive;

use super::batch::Triple;
use super::scan::Scan;
use super::window::Windows;
use crate::maze::graph::block::Block;
use crate::maze::sweep::frontier::SLOTS;

/// The most moduli in a pass. Twice as many take twice the memory, and gain little speed.
pub const LANES: usize = 2;
/// Work is measured in states of the hashed sweep. This many counts cross a cell in one such unit.
const COUNTS_PER_STATE: f64 = 30.0;
/// Looking at one mask costs as much as moving this many counts across a cell.
const COUNTS_PER_MASK: f64 = 5.0;
/// The memory that a pattern takes for each of its tips, in the dictionary and the rules.
const PATTERN_BYTES_PER_TIP: f64 = 24.0;
/// A block that is wider than this needs more than any machine has, and is reckoned as this wide.
const WIDEST_RECKONED: usize = 100;

pub struct Plan {
    pub(super) scan: Scan,
    pub(super) windows: Windows,
    /// The counts that it must have room for.
    counts: f64,
    /// The memory for all else.
    other_bytes: f64,
    /// How many counts it handles, summed over the cells.
    visits: f64,
}

impl Plan {
    /// The cheapest way to count the routes with `lengths`, or else all together. If there is none,
    /// about the memory that one would need. The block must have no free end.
    pub fn best(block: &Block, lengths: Option<&RangeInclusive<u32>>) -> Result<Self, f64> {
        let (_, sides) = block.rectangle();
        let turns = (0..8).filter(|turn| (2..SLOTS).contains(&sides[1 - turn / 4]));
        let plans = turns.map(|turn| Self::new(block, lengths, turn));
        plans.min_by(|a, b| a.visits.total_cmp(&b.visits)).ok_or_else(|| {
            let columns = lengths.map_or(1, |lengths| lengths.end() / 2);
            let slots = sides[0].min(sides[1]).min(WIDEST_RECKONED);
            8.0 * f64::from(columns) * frontiers(slots, |taken| patterns(taken, &[true]))
        })
    }

    /// `turn` is as for [`Scan::new`].
    pub fn new(block: &Block, lengths: Option<&RangeInclusive<u32>>, turn: usize) -> Self {
        let scan = Scan::new(block, turn);
        let (windows, width) = (Windows::new(&scan, lengths), scan.width);
        let is_on_rim =
            Vec::from_iter(scan.ends.iter().map(|&at| scan.bystanders(at).contains(&0)));
        // How often the cut has so many slots after so many ends.
        let mut cuts = vec![vec![0_u32; width + 1]; scan.ends.len() + 1];
        for at in 0..scan.squares.len() {
            cuts[scan.ends_before(at + 1)][scan.bystanders(at).iter().sum::<usize>() + 1] += 1;
        }
        let (mut visits, mut most) = (0.0, vec![0.0_f64; width + 1]);
        for (passed, cuts) in cuts.iter().enumerate() {
            let patterns = |taken| patterns(taken, &is_on_rim[..passed]);
            // On average, half the columns are in use.
            let counts = |taken| patterns(taken) * windows.most_columns(taken).div_ceil(2) as f64;
            for (slots, &times) in cuts.iter().enumerate().filter(|&(_, &times)| times > 0) {
                visits += f64::from(times) * frontiers(slots, counts);
                (0..=slots).for_each(|taken| most[taken] = most[taken].max(patterns(taken)));
            }
        }
        let masks = f64::from(1 << (width - 1));
        let tips: f64 =
            most.iter().zip(0..).map(|(patterns, tips)| patterns * f64::from(tips)).sum();
        Self {
            counts: frontiers(width, |taken| most[taken] * windows.most_columns(taken) as f64),
            other_bytes: 2.0 * masks * size_of::<Triple<1>>() as f64 + tips * PATTERN_BYTES_PER_TIP,
            visits: visits + scan.squares.len() as f64 * masks * COUNTS_PER_MASK,
            scan,
            windows,
        }
    }

    /// The memory for a pass with this many moduli.
    pub fn bytes(&self, moduli: usize) -> f64 {
        self.counts * 8.0 * moduli as f64 + self.other_bytes
    }

    /// The work of all passes, in the time of a hashed sweep's state.
    pub fn work(&self, moduli: usize) -> f64 {
        self.visits * moduli.div_ceil(LANES) as f64 / COUNTS_PER_STATE
    }
}

fn choose(n: usize, k: usize) -> f64 {
    (0..k).map(|i| (n - i) as f64 / (i + 1) as f64).product()
}

/// The frontiers on `slots` slots, given the patterns of each number taken. The cell at work has no
/// edge, one or two.
fn frontiers(slots: usize, patterns: impl Fn(usize) -> f64) -> f64 {
    let with = |others| choose(slots - 1, others) * (2.0 * patterns(others) + patterns(others + 1));
    (0..slots).map(with).sum()
}

/// At most how many patterns `taken` slots have, after ends that are each on the rim of the
/// scanned part or not.
///
/// Pieces cannot cross, so those on 2k slots pair up in a Catalan number of ways. An end on the rim
/// acts as one more slot beside the cut, and any other may take any slot's place.
fn patterns(taken: usize, ends: &[bool]) -> f64 {
    let on_rim = ends.iter().filter(|&&on_rim| on_rim).count();
    let inside = ends.len() - on_rim;
    if taken % 2 != ends.len() % 2 {
        return 0.0;
    }
    let pairs = (taken + on_rim).saturating_sub(inside) / 2;
    choose(taken.max(inside), inside) * choose(2 * pairs, pairs) / (pairs + 1) as f64
}
