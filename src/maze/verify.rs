//! Replays a walk from the rules alone. It shares no logic with the solvers.

use super::board::Board;
use super::cell::{Cell, Step};
use super::walk::{Walk, WalkError};

/// Checks that `walk` obeys all the rules, whatever its length.
///
/// ```
/// use pourpath::maze::{Cell, Walk, WalkError, verify};
///
/// let (board, start) = ("S. .D".parse()?, Cell { row: 0, col: 0 });
/// assert_eq!(verify(&board, &Walk::parse(start, "RD")?), Ok(()));
/// assert_eq!(verify(&board, &Walk::parse(start, "RLRD")?), Err(WalkError::Revisits(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first rule that it breaks.
pub fn verify(board: &Board, walk: &Walk) -> Result<(), WalkError> {
    let (mut here, steps) = (walk.start, walk.steps());
    if !board.is_open(here) || board.start().is_some_and(|start| start != here) {
        return Err(WalkError::MissesStart);
    }
    let mut seen = vec![false; board.rows() * board.cols()];
    seen[here.row * board.cols() + here.col] = true;
    for (number, &step) in (1..).zip(steps) {
        let before = here;
        here = after(before, step);
        if !board.is_open(here) || board.has_thin_wall(before, step) {
            return Err(WalkError::Blocked(number));
        }
        let closes = board.is_loop() && number == steps.len() && here == walk.start;
        if std::mem::replace(&mut seen[here.row * board.cols() + here.col], true) && !closes {
            return Err(WalkError::Revisits(number));
        }
    }
    if board.door().is_some_and(|door| door != here) {
        return Err(WalkError::MissesDoor);
    }
    if steps.is_empty() || (board.is_loop() && (steps.len() < 4 || here != walk.start)) {
        return Err(WalkError::NotWhole);
    }
    let unseen = (0..seen.len()).filter(|&place| !seen[place]);
    let mut unseen = unseen.map(|at| Cell { row: at / board.cols(), col: at % board.cols() });
    unseen.find(|&cell| board.is_required(cell)).map_or(Ok(()), |cell| Err(WalkError::Skips(cell)))
}

fn after(cell: Cell, step: Step) -> Cell {
    let (down, right) = match step {
        Step::Up => (-1, 0),
        Step::Down => (1, 0),
        Step::Left => (0, -1),
        Step::Right => (0, 1),
    };
    Cell { row: cell.row.wrapping_add_signed(down), col: cell.col.wrapping_add_signed(right) }
}
