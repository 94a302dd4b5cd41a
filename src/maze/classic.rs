//! The questions on a [`Board`]. Each is that of its [`Maze`](super::Maze), with a short cut for a
//! board that fits a machine word.

use super::answers::{Lengths, Longest};
use super::bitboard::Bitboard;
use super::board::Board;
use super::count::Count;
use super::cuts::{Cuts, Search};
use super::reason::Reason;
use super::terrain::Terrain;
use super::textbook;
use super::walk::Walk;
use crate::{Limits, Verdict};

/// About a millisecond. The rare case that takes the bitboard longer is quicker in the engine.
const BITBOARD_VISITS: u64 = 1 << 15;

/// Finds a walk of exactly `steps` steps, or the reason that there is none.
///
/// A board of up to 64 cells takes microseconds. On a larger one, a length that is not close to
/// the longest usually takes time linear in the cells; the worst case is exponential.
///
/// ```
/// use pourpath::{Limits, Verdict, maze};
///
/// let board = "S.X. .... X..D".parse()?;
/// let walk = maze::walk(&board, 7, &Limits::default()).witness().unwrap();
/// assert_eq!(maze::verify(&board, &walk, 7), Ok(()));
///
/// let Verdict::No(reason) = maze::walk(&board, 6, &Limits::default()) else { panic!() };
/// assert_eq!(reason.kind(), "parity");
/// # Ok::<(), maze::BoardError>(())
/// ```
pub fn walk(board: &Board, steps: u64, limits: &Limits) -> Verdict<Walk, Reason> {
    match Bitboard::new(board).map(|small| small.decide(steps, &mut { BITBOARD_VISITS }, limits)) {
        Some(Ok(decided)) => Verdict::of(|| Ok(decided)),
        None | Some(Err(_)) => board.as_ref().walk(steps, limits).map(|it| it.walk),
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
    board.as_ref().lengths(limits)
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
    board.as_ref().longest(limits)
}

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
    board.as_ref().count(limits)
}

/// Counts the walks of exactly `steps` steps. If there is none, the answer is no.
///
/// Near the shortest and the longest length this is much quicker than [`count_by_length`].
pub fn count_steps(board: &Board, steps: u64, limits: &Limits) -> Verdict<Count, Reason> {
    board.as_ref().count_steps(steps, limits)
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
    board.as_ref().count_by_length(limits)
}

/// The terrain of each cell, row by row, in time and memory linear in the cells.
pub fn terrain(board: &Board) -> Vec<Terrain> {
    board.as_ref().terrain()
}

/// Answers as [`walk`] does, by plain depth-first search with the given cuts, in exponential time.
///
/// The cuts past [`Cuts::CellCount`] need a board of at most 64 cells, and are left out on others.
pub fn search(board: &Board, steps: u64, cuts: Cuts, limits: &Limits) -> Search {
    match Bitboard::new(board).filter(|_| cuts > Cuts::CellCount) {
        Some(small) => small.search(board, steps, cuts, limits),
        None => textbook::search(board, steps, cuts, limits),
    }
}
