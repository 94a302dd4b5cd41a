//! The questions on the lengths of a maze's walks.

use std::ops::RangeInclusive;

use super::answers::{Lengths, Longest, Nearest, Shortest};
use super::bitboard::Bitboard;
use super::board::Board;
use super::cuts::Cuts;
use super::engine::{Engine, Routes};
use super::graph::split::Split;
use super::reason::{Outcome, Reason};
use super::textbook;
use super::walk::Walk;
use crate::{Limit, Limits, Verdict};

/// About a millisecond. The rare case that takes the bitboard longer is quicker in the engine.
const BITBOARD_VISITS: u64 = 1 << 15;
/// Past this many cells, a reason that is plain to see is given without the wait for a sharper one.
const HUGE_BOARD: usize = 1 << 22;

/// The verdict on one length and, if that is unknown, what is known instead.
pub(crate) type Exact = (Verdict<Walk, Reason>, Option<Nearest>);

/// Finds a walk of exactly `steps` steps, or the reason that there is none.
///
/// A [classic](Board::classic_ends) board of up to 64 cells takes microseconds. On others, a length
/// that is not close to the longest usually takes linear time; the worst case is exponential.
///
/// ```
/// use pourpath::{Limits, Verdict, maze};
///
/// let board = "S.X. .... X..D".parse()?;
/// let walk = maze::walk(&board, 7, &Limits::default()).witness().unwrap();
/// assert_eq!((maze::verify(&board, &walk), walk.length()), (Ok(()), 7));
///
/// let Verdict::No(reason) = maze::walk(&board, 6, &Limits::default()) else { panic!() };
/// assert_eq!(reason.kind(), "parity");
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn walk(board: &Board, steps: u64, limits: &Limits) -> Verdict<Walk, Reason> {
    let decide = |small: Bitboard| small.decide(steps, &mut { BITBOARD_VISITS }, limits);
    match Bitboard::new(board).map(decide) {
        Some(Ok(decided)) => Verdict::of(|| Ok(decided)),
        None | Some(Err(_)) => walk_by_engine(board, steps, limits).0,
    }
}

/// Answers as [`walk`] does, but with no short cut. On a small board that takes longer, and may
/// give a bound as the reason where the short cut only says that it searched.
pub(crate) fn walk_by_engine(board: &Board, steps: u64, limits: &Limits) -> Exact {
    walk_by(board, steps, limits, |engine| engine.settle_steps(steps))
}

pub(super) fn walk_by(
    board: &Board,
    steps: u64,
    limits: &Limits,
    settle: impl FnOnce(&mut Engine) -> Outcome<Routes>,
) -> Exact {
    if let Some(ends) = board.start().zip(board.door()).filter(|_| board.size() > HUGE_BOARD)
        && let Some(reason) = textbook::refuse(board, ends.into(), steps, Cuts::CellCount)
    {
        return (Verdict::No(reason), None);
    }
    let mut nearest = None;
    let found = with_engine(board, limits, |engine| {
        let settled = settle(engine);
        if let (Err(_), Some(least), Some(most)) = (&settled, engine.least(), engine.bound()) {
            let routes = [engine.shortest(), engine.longest()].into_iter().flatten();
            let walk =
                routes.map(|it| engine.walk(&it)).min_by_key(|it| it.length().abs_diff(steps));
            nearest = Some(Nearest { walk, lengths: least..=most });
        }
        Ok(settled?.map(|routes| engine.walk(&routes)))
    });
    (Verdict::of(|| found), nearest)
}

/// Finds a shortest walk or, if a limit runs out first, a short one and a bound on the shortest.
///
/// Without required cells that takes linear time; with them it is as hard as the travelling
/// salesman's tour.
///
/// ```
/// use pourpath::{Limits, maze};
///
/// let shortest = maze::shortest(&"S.D ... .*.".parse()?, &Limits::default());
/// assert_eq!(shortest.verdict().witness().unwrap().length(), 6);
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn shortest(board: &Board, limits: &Limits) -> Shortest {
    let settled = with_engine(board, limits, |engine| {
        let (routes, verdict) = match engine.settle_first(true) {
            Ok(Ok(routes)) => (Some(routes), Verdict::Yes(())),
            Ok(Err(reason)) => return Ok(Err(reason)),
            Err(limit) => (engine.shortest(), Verdict::Unknown(limit)),
        };
        let Some(lower_bound) = engine.least() else { return Ok(Err(engine.why_none())) };
        let best = routes.map(|routes| engine.walk(&routes));
        let is_proved = best.as_ref().is_some_and(|walk| walk.length() == lower_bound);
        Ok(Ok(Shortest {
            best,
            lower_bound,
            verdict: if is_proved { Verdict::Yes(()) } else { verdict },
        }))
    });
    let nothing = |lower_bound, verdict| Shortest { best: None, lower_bound, verdict };
    match settled {
        Ok(Ok(shortest)) => shortest,
        Ok(Err(reason)) => nothing(0, Verdict::No(reason)),
        Err(limit) => nothing(*conceivable(board)[0].start(), Verdict::Unknown(limit)),
    }
}

/// Decides for every length whether some walk has it.
///
/// ```
/// use pourpath::{Limits, maze};
///
/// let ring = "S.D. .XX. ....".parse()?;
/// assert_eq!(maze::lengths(&ring, &Limits::default()).feasible(), [2..=2, 8..=8]);
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn lengths(board: &Board, limits: &Limits) -> Lengths {
    let settled = with_engine(board, limits, |engine| {
        let limit = engine.settle_lengths().err();
        let [feasible, undecided] = engine.lengths();
        let verdict = match limit.filter(|_| !undecided.is_empty()) {
            Some(limit) => Verdict::Unknown(limit),
            None if feasible.is_empty() => Verdict::No(engine.why_none()),
            None => Verdict::Yes(()),
        };
        Ok(Ok(Lengths { feasible, undecided, verdict }))
    });
    let nothing = |undecided, verdict| Lengths { feasible: Vec::new(), undecided, verdict };
    match settled {
        Ok(Ok(lengths)) => lengths,
        Ok(Err(reason)) => nothing(Vec::new(), Verdict::No(reason)),
        Err(limit) => nothing(conceivable(board), Verdict::Unknown(limit)),
    }
}

/// Finds the longest walk or, if a limit runs out first, a long one and a bound on the longest.
///
/// ```
/// use pourpath::{Limits, maze};
///
/// let longest = maze::longest(&"S.. ... ..D".parse()?, &Limits::default());
/// assert_eq!(longest.verdict().witness().unwrap().steps().len(), 8);
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn longest(board: &Board, limits: &Limits) -> Longest {
    longest_by(board, limits, |engine| engine.settle_longest())
}

pub(super) fn longest_by(
    board: &Board,
    limits: &Limits,
    settle: impl FnOnce(&mut Engine) -> Result<(), Limit>,
) -> Longest {
    let settled = with_engine(board, limits, |engine| {
        let limit = settle(engine).err();
        let Some(upper_bound) = engine.bound() else { return Ok(Err(engine.why_none())) };
        let best = engine.longest().map(|routes| engine.walk(&routes));
        let limit = limit.filter(|_| engine.found() < Some(upper_bound));
        Ok(Ok(Longest {
            best,
            upper_bound,
            verdict: limit.map_or(Verdict::Yes(()), Verdict::Unknown),
        }))
    });
    let nothing = |upper_bound, verdict| Longest { best: None, upper_bound, verdict };
    match settled {
        Ok(Ok(longest)) => longest,
        Ok(Err(reason)) => nothing(0, Verdict::No(reason)),
        Err(limit) => {
            let most = conceivable(board).iter().map(|range| *range.end()).max();
            nothing(most.unwrap_or(0), Verdict::Unknown(limit))
        }
    }
}

fn with_engine<T>(
    board: &Board,
    limits: &Limits,
    ask: impl FnOnce(&mut Engine) -> Outcome<T>,
) -> Outcome<T> {
    match Split::new(board, limits)? {
        Ok(split) => ask(&mut Engine::new(board, &split)?),
        Err(reason) => Ok(Err(reason)),
    }
}

/// The lengths that the number of open cells and the kind of ends allow.
fn conceivable(board: &Board) -> Vec<RangeInclusive<u64>> {
    let firsts = match board.start().zip(board.door()) {
        Some((start, door)) => vec![start.distance(door) as u64],
        None if board.is_loop() => vec![4],
        None => vec![1, 2],
    };
    let most = board.open_cells().saturating_sub((!board.is_loop()).into());
    firsts.into_iter().map(|least| least..=least + most.saturating_sub(least) / 2 * 2).collect()
}
