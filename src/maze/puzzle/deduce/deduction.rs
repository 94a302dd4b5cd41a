//! What reasoning finds out, and how.

use crate::maze::Cell;

/// How hard a technique is for a person. A puzzle has the level of the hardest that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Level {
    /// It looks at one cell, or at one piece of the walk.
    Easy,
    /// It looks at regions, bridges, chessboard colours or distances.
    Medium,
    /// It makes one short trial, which ends in a contradiction.
    Hard,
}

/// What a player writes on a puzzle. A Numbrix takes numbers, and the other kinds the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// The walk steps between these cells, in either direction.
    Join([Cell; 2]),
    /// The walk does not step between these cells.
    Part([Cell; 2]),
    /// The free end of a fill puzzle is here.
    End(Cell),
    /// This cell has this number.
    Number(Cell, u64),
}

impl Mark {
    /// The cell or the two cells that it is on.
    pub fn cells(&self) -> &[Cell] {
        match self {
            Self::Join(cells) | Self::Part(cells) => cells,
            Self::End(cell) | Self::Number(cell, _) => std::slice::from_ref(cell),
        }
    }
}

/// One step of reasoning.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// Why it holds.
    pub technique: Technique,
    /// The cells that it rests on.
    pub cells: Vec<Cell>,
    /// What follows. These marks are true of every solution.
    pub marks: Vec<Mark>,
}

/// An argument that a person can make. A *side* lies between two cells, and is *open* until it is
/// decided. A *region* is the [`cells`](Deduction::cells) of its deduction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Technique {
    /// This cell has only as many open sides as it needs.
    Exits(Cell),
    /// This cell has one way in and none out, so it is the free end.
    DeadEnd(Cell),
    /// A step across the side would at once be this breach.
    Forbidden(Breach),
    /// Only one empty cell is beside these numbers, which come before and after a missing one.
    Beside(Vec<u64>),
    /// Only one number can stand between the neighbours of this cell.
    Between(Cell),
    /// As [`Exits`](Self::Exits), where only its chessboard colour shows that it is no free end.
    EndColour(Cell),
    /// One open side leads into the region. It is taken if the region has an odd number of loose ends.
    Bridge,
    /// Only two sides lead into the region, which has neither end of the walk.
    Room,
    /// Two open sides lead into the region. Its cells of the first one's chessboard colour, and its
    /// others, still need so many steps, and the two sides must make up the difference.
    Colours([u64; 2]),
    /// In a Zip, the side leads from this number to none that can be next to it.
    WrongWay(u64),
    /// In a Zip, only this side leads from the first of these numbers to the second.
    OnlyWay([u64; 2]),
    /// Only one cell is at the right distance from these numbers, the nearest that are known.
    Distance(Vec<u64>),
    /// Distances let only one number reach this cell.
    Reach(Cell),
    /// Of two choices, one soon breaks a rule.
    Trial {
        /// The wrong choice.
        supposed: Mark,
        /// What would follow from it.
        forced: Vec<Mark>,
        /// Where that ends.
        breach: Breach,
    },
}

impl Technique {
    /// How hard it is.
    pub fn level(&self) -> Level {
        use Technique::*;
        match self {
            Exits(_) | DeadEnd(_) | Forbidden(_) | Beside(_) | Between(_) => Level::Easy,
            EndColour(_) | Bridge | Room | Colours(_) => Level::Medium,
            WrongWay(_) | OnlyWay(_) | Distance(_) | Reach(_) => Level::Medium,
            Trial { .. } => Level::Hard,
        }
    }

    /// A stable word for it, such as `bridge`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Exits(_) => "exits",
            Self::DeadEnd(_) => "dead-end",
            Self::Forbidden(Breach::Order(_)) => "order",
            Self::Forbidden(Breach::EarlyEnd) => "early-end",
            Self::Forbidden(_) => "early-loop",
            Self::Beside(_) => "beside",
            Self::Between(_) => "between",
            Self::EndColour(_) => "end-colour",
            Self::Bridge => "bridge",
            Self::Room => "room",
            Self::Colours(_) => "colours",
            Self::WrongWay(_) => "wrong-way",
            Self::OnlyWay(_) => "only-way",
            Self::Distance(_) => "distance",
            Self::Reach(_) => "reach",
            Self::Trial { .. } => "trial",
        }
    }
}

/// A way in which marks contradict the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// A mark is on a wall, on another mark, or of a sort that this kind of puzzle does not take.
    Misplaced,
    /// This cell has more steps than the walk can take there.
    Branch(Cell),
    /// This cell has too few open sides left.
    Stranded(Cell),
    /// The steps close a loop that is not the solution.
    EarlyLoop,
    /// The steps lead from the start to the end, and leave cells out.
    EarlyEnd,
    /// The steps lead straight from one of these numbers to the other, which is not the next.
    Order([u64; 2]),
    /// This number is no place in the walk.
    OutOfRange(u64),
    /// This number stands twice.
    Repeated(u64),
    /// These consecutive numbers share no side.
    Apart([u64; 2]),
    /// No cell is left for this number.
    NoPlace(u64),
    /// No number is left for this cell.
    NoNumber(Cell),
}
