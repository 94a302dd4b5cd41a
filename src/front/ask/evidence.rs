//! What a picture can show of why a maze has no such walk.

use crate::Limits;
use crate::front::Message;
use crate::front::messages::maze as say;
use crate::maze::{self, Board, Cell, Reason, Terrain, Walk};

/// A generous measure of what it takes to find the dead ends.
const BYTES_PER_CELL: u64 = 64;

#[derive(Default)]
pub struct Evidence {
    /// For each cell in reading order, how it bears on the reason. Empty if none does.
    pub shades: Vec<Option<Shade>>,
    /// Whether the reason rests on the chessboard colouring.
    pub is_chequered: bool,
    /// A shortest walk, if even that is too long.
    pub shortest: Option<Walk>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Shade {
    OutOfReach,
    DeadEnd,
    Crowded,
    Stranded,
}

impl Shade {
    pub const ALL: [Self; 4] = [Self::OutOfReach, Self::DeadEnd, Self::Crowded, Self::Stranded];

    pub fn meaning(self) -> Message {
        match self {
            Self::OutOfReach => say::out_of_reach(),
            Self::DeadEnd => say::dead_end(),
            Self::Crowded => say::crowded(),
            Self::Stranded => say::stranded(),
        }
    }
}

pub fn rests_on_colours(reason: &Reason) -> bool {
    matches!(reason.kind(), "parity" | "colours" | "unbalanced")
}

impl Evidence {
    /// Whatever `limits` leave no room for is left out.
    pub fn of(board: &Board, reason: &Reason, limits: &Limits) -> Self {
        let bare = Self { is_chequered: rests_on_colours(reason), ..Self::default() };
        let room = limits.hold(BYTES_PER_CELL * (board.rows() * board.cols()) as u64);
        match reason.kind() {
            "distance" | "shortest" => Self {
                shortest: maze::shortest(board, limits).verdict().witness().cloned(),
                ..bare
            },
            "parity" | "unbalanced" => bare,
            _ if room.and(limits.poll()).is_err() => bare,
            _ => Self { shades: shades(board, reason), ..bare },
        }
    }
}

fn shades(board: &Board, reason: &Reason) -> Vec<Option<Shade>> {
    let shade = |terrain| match terrain {
        Terrain::OutOfReach => Some(Shade::OutOfReach),
        Terrain::DeadEnd if *reason != Reason::Unreachable => Some(Shade::DeadEnd),
        _ => None,
    };
    let mut shades: Vec<_> = maze::terrain(board).into_iter().map(shade).collect();
    let (culprits, shade): (&[Cell], _) = match reason {
        Reason::Bottleneck { crowded, .. } | Reason::Crowded { crowded } => {
            (crowded, Shade::Crowded)
        }
        Reason::Stranded { cell } => (std::slice::from_ref(cell), Shade::Stranded),
        _ => return shades,
    };
    culprits.iter().for_each(|cell| shades[cell.row * board.cols() + cell.col] = Some(shade));
    shades
}
