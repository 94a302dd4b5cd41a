//! The counts that can be asked for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::number::Count;
use super::product::Product;
use super::routes::count_routes;
use crate::maze::board::Board;
use crate::maze::graph::split::Split;
use crate::maze::reason::{Outcome, Reason};
use crate::maze::refute;
use crate::{Limit, Limits, Progress, Verdict};

/// Counts all walks. If there is none, the answer is no.
///
/// Time and memory about triple with each cell of the board's open width, and time grows with the
/// square of its length. A count that clearly cannot fit the memory limit is unknown at once.
///
/// ```
/// use pourpath::{Limits, maze};
///
/// let count = maze::count(&"S.. ... ..D".parse()?, &Limits::default());
/// assert_eq!(count.witness().unwrap().to_u128(), Some(12));
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn count(board: &Board, limits: &Limits) -> Verdict<Count, Reason> {
    let counts = counts(board, None, limits, |_| None, Reason::Searched { steps: None });
    Verdict::of(|| counts).map(total)
}

/// Counts the walks of exactly `steps` steps. If there is none, the answer is no.
///
/// Near the shortest and the longest length this is much quicker than [`count_by_length`].
pub fn count_steps(board: &Board, steps: u64, limits: &Limits) -> Verdict<Count, Reason> {
    let refute = |split: &Split| refute::by_counting(board, &split.chains, steps);
    let none = Reason::Searched { steps: Some(steps) };
    Verdict::of(|| counts(board, Some(steps..=steps), limits, refute, none)).map(total)
}

/// Counts the walks of at most `steps` steps.
pub fn count_up_to(board: &Board, steps: u64, limits: &Limits) -> Verdict<Count, Reason> {
    let refute = |split: &Split| refute::too_few(board, &split.chains, steps);
    let none = Reason::Shortest { steps, least: steps.saturating_add(1) };
    let none = if steps > board.size() as u64 { Reason::Searched { steps: None } } else { none };
    Verdict::of(|| counts(board, Some(0..=steps), limits, refute, none)).map(total)
}

/// Counts the walks of each length that has any, shortest first. It costs what [`count`] does,
/// times about a quarter of the cells.
///
/// ```
/// use pourpath::{Limits, maze};
///
/// let table = maze::count_by_length(&"S.. ... ..D".parse()?, &Limits::default());
/// let rows = table.witness().unwrap().into_iter().map(|(steps, count)| format!("{steps}: {count}"));
/// assert!(rows.eq(["4: 6", "6: 4", "8: 2"]));
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn count_by_length(board: &Board, limits: &Limits) -> Verdict<Vec<(u64, Count)>, Reason> {
    let none = Reason::Searched { steps: None };
    Verdict::of(|| counts(board, Some(0..=u64::MAX), limits, |_| None, none))
}

/// The nonzero counts by length, for the `lengths`. With `None`, only their sum has a meaning.
fn counts(
    board: &Board,
    lengths: Option<RangeInclusive<u64>>,
    limits: &Limits,
    refute: impl FnOnce(&Split) -> Option<Reason>,
    if_none: Reason,
) -> Outcome<Vec<(u64, Count)>> {
    // The memory needed to split a board says nothing of what its count needs, so no figure is
    // given.
    let vague =
        |limit| if limit == Limit::Stopped { limit } else { Limit::Memory { needed: None } };
    let split = match Split::new(board, limits).map_err(vague)? {
        Ok(split) => split,
        Err(reason) => return Ok(Err(reason)),
    };
    if let Some(reason) = refute(&split) {
        return Ok(Err(reason));
    }
    let table = tabulate(&split, lengths.as_ref())?;
    Ok(if table.is_empty() { Err(if_none) } else { Ok(table.into_iter().collect()) })
}

fn total(counts: Vec<(u64, Count)>) -> Count {
    counts.iter().map(|(_, count)| count).sum()
}

fn tabulate(
    split: &Split,
    lengths: Option<&RangeInclusive<u64>>,
) -> Result<BTreeMap<u64, Count>, Limit> {
    let (limits, mut table) = (split.limits, BTreeMap::<u64, Count>::new());
    let blocks = split.chains.iter().flat_map(|chain| &chain.blocks);
    let (cells, mut done) = (blocks.map(|block| block.size() as f64).sum::<f64>(), 0.0);
    for chain in &split.chains {
        let product = Product::new(chain, lengths, &limits, |block, lengths| {
            let (before, size) = (done, block.size() as f64);
            let watch = |progress| {
                if let Progress::Share(share) = progress {
                    limits.report(Progress::Share((before + share * size) / cells));
                }
            };
            done += size;
            count_routes(block, lengths, &limits.on_progress(&watch))
        })?;
        let least = *chain.lengths().start();
        for (term, count) in product.iter().flat_map(Product::counts) {
            if *count != BigUint::ZERO {
                table.entry(least + 2 * term as u64).or_default().0 += count;
            }
        }
    }
    Ok(table)
}
