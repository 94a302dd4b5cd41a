//! Replays a walk from the rules alone. It shares no logic with the solvers.

use super::{Board, Cell, Step, Walk};

/// Why something is not the walk that was asked for. Steps count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WalkError {
    /// This character is not one of `U`, `D`, `L` and `R`.
    #[error("{0:?} is not a step: use U, D, L or R")]
    NotAStep(char),
    /// This step hits a wall or leaves the board.
    #[error("step {0} hits a wall or leaves the board")]
    Blocked(usize),
    /// This step enters a cell for the second time.
    #[error("step {0} enters a cell for the second time")]
    Revisits(usize),
    /// The walk does not end at the door.
    #[error("the walk does not end at the door")]
    MissesDoor,
    /// The walk is legal, but has this other number of steps.
    #[error("the walk has {0} steps, which is not the number asked for")]
    WrongLength(usize),
}

/// Checks that `walk` leads from the start to the door in exactly `steps` steps, no cell twice.
///
/// ```
/// use pourpath::maze::{WalkError, verify};
///
/// let board = "S.\n.D".parse()?;
/// assert_eq!(verify(&board, &"RD".parse()?, 2), Ok(()));
/// assert_eq!(verify(&board, &"RLRD".parse()?, 4), Err(WalkError::Revisits(2)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// The first rule that the walk breaks.
pub fn verify(board: &Board, walk: &Walk, steps: u64) -> Result<(), WalkError> {
    let mut here = board.start();
    let mut seen = vec![false; board.rows() * board.cols()];
    seen[here.row * board.cols() + here.col] = true;
    for (number, step) in (1..).zip(walk.steps()) {
        let (down, right) = match step {
            Step::Up => (-1, 0),
            Step::Down => (1, 0),
            Step::Left => (0, -1),
            Step::Right => (0, 1),
        };
        here = Cell {
            row: here.row.wrapping_add_signed(down),
            col: here.col.wrapping_add_signed(right),
        };
        if !board.is_open(here) {
            return Err(WalkError::Blocked(number));
        }
        if std::mem::replace(&mut seen[here.row * board.cols() + here.col], true) {
            return Err(WalkError::Revisits(number));
        }
    }
    match walk.steps().len() {
        _ if here != board.door() => Err(WalkError::MissesDoor),
        taken if taken as u64 != steps => Err(WalkError::WrongLength(taken)),
        _ => Ok(()),
    }
}
