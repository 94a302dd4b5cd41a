//! The classic depth-first search, and the slow twin of every other method here.
//!
//! Its three cuts are safe because a step moves one cell (distance), changes chessboard colour
//! (parity), and uses up a cell (cell count). It takes exponential time.

use super::bitboard::Bitboard;
use super::board::Board;
use super::cell::{Cell, Step};
use super::cuts::{Cuts, Search};
use super::reason::Reason;
use super::walk::Walk;
use crate::{Limit, Limits, Verdict};

const VISITS_PER_POLL: u64 = 1 << 14;

/// Answers as [`walk`](super::walk()) does, by plain depth-first search with the given cuts, in
/// exponential time. Returns `None` unless the board is [classic](Board::classic_ends).
///
/// The cuts past [`Cuts::CellCount`] need a board of at most 64 cells, and are left out on others.
pub fn search(board: &Board, steps: u64, cuts: Cuts, limits: &Limits) -> Option<Search> {
    let (ends, mut visited) = (board.classic_ends()?, 0);
    let verdict = Verdict::of(|| {
        if let Some(reason) = refuse(board, ends, steps, cuts) {
            return Ok(Err(reason));
        }
        let found = match Bitboard::new(board).filter(|_| cuts > Cuts::CellCount) {
            Some(small) => small.search(steps, cuts, limits, &mut visited),
            None => descend(board, ends, steps, cuts, limits, &mut visited),
        };
        Ok(found?.ok_or(Reason::Searched { steps: Some(steps) }))
    });
    Some(Search { verdict, visited })
}

/// The cuts that apply before the first step.
pub(super) fn refuse(
    board: &Board,
    [start, door]: [Cell; 2],
    steps: u64,
    cuts: Cuts,
) -> Option<Reason> {
    let (least, usable) = (start.distance(door) as u64, board.open_cells());
    if cuts >= Cuts::Distance && steps < least {
        Some(Reason::Distance { steps, least })
    } else if cuts >= Cuts::Parity && steps % 2 != least % 2 {
        Some(Reason::Parity { steps, is_loop: false })
    } else if cuts >= Cuts::CellCount && steps >= usable {
        Some(Reason::Cells { steps, usable })
    } else {
        None
    }
}

fn descend(
    board: &Board,
    [start, door]: [Cell; 2],
    steps: u64,
    cuts: Cuts,
    limits: &Limits,
    visited: &mut u64,
) -> Result<Option<Walk>, Limit> {
    // A byte for each cell, and at the end two for each step.
    limits.foresee(board.size() as u64 + 2 * steps.min(board.size() as u64))?;
    let (mut entered, mut here) = (vec![false; board.size()], start);
    entered[board.index(here)] = true;
    // The steps taken so far, and the first of the four that has not been tried from here.
    let (mut taken, mut untried) = (Vec::<Step>::new(), 0);
    loop {
        let Some(&step) = Step::ALL.get(untried).filter(|_| (taken.len() as u64) < steps) else {
            let Some(last) = taken.pop() else { return Ok(None) };
            entered[board.index(here)] = false;
            (here, untried) = (last.reversed().from(here), last as usize + 1);
            continue;
        };
        untried += 1;
        let (next, left) = (step.from(here), steps - taken.len() as u64 - 1);
        let too_far = || cuts >= Cuts::Distance && next.distance(door) as u64 > left;
        if !board.is_open(next) || entered[board.index(next)] || too_far() {
            continue;
        }
        *visited += 1;
        if visited.is_multiple_of(VISITS_PER_POLL) {
            limits.poll()?;
        }
        if next != door {
            entered[board.index(next)] = true;
            taken.push(step);
            (here, untried) = (next, 0);
        } else if left == 0 {
            return Ok(Some(Walk::new(start, taken.into_iter().chain([step]))));
        }
    }
}
