//! The maze types for serde, where their private fields are not what is written.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::Limit;
use crate::maze::{Board, BoardError, Cell, Count, Lengths, Longest, Shortest, Step, Walk};

/// Steps as one string.
pub mod letters {
    use super::{Deserialize, Deserializer, Error, Serializer, Step};
    use crate::maze::WalkError;

    pub fn serialize<S: Serializer>(steps: &[Step], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&steps.iter().map(|step| step.letter()).collect::<String>())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Step>, D::Error> {
        let steps = Step::parse_all(&String::deserialize(deserializer)?);
        steps.map_err(|letter| Error::custom(WalkError::NotAStep(letter)))
    }
}

impl Serialize for Count {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let count: BigUint = String::deserialize(deserializer)?.parse().map_err(Error::custom)?;
        Ok(Self::from_le_bytes(&count.to_bytes_le()))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Board", deny_unknown_fields)]
struct BoardParts {
    /// Rows of `.` (floor), `*` (floor that is required) and `X` (wall).
    cells: String,
    start: Option<Cell>,
    door: Option<Cell>,
    #[serde(default, rename = "loop")]
    is_loop: bool,
    #[serde(default)]
    thin_walls: Vec<(Cell, Step)>,
}

impl BoardParts {
    fn of(board: &Board) -> Self {
        let (mut cells, mut thin_walls) = (String::new(), Vec::new());
        for row in 0..board.rows() {
            for cell in (0..board.cols()).map(|col| Cell { row, col }) {
                let floor = if board.is_required(cell) { '*' } else { '.' };
                cells.push(if board.is_open(cell) { floor } else { 'X' });
                let sides = [(cell, Step::Right), (cell, Step::Down)].into_iter();
                thin_walls.extend(sides.filter(|&(cell, step)| board.has_thin_wall(cell, step)));
            }
            cells.push('\n');
        }
        Self {
            cells,
            start: board.start(),
            door: board.door(),
            is_loop: board.is_loop(),
            thin_walls,
        }
    }

    fn build(self) -> Result<Board, BoardError> {
        let board: Board = self.cells.parse()?;
        let (start, door) = (self.start.or(board.start()), self.door.or(board.door()));
        let walled = |board: Board, (cell, step)| board.with_thin_wall(cell, step);
        let board = self.thin_walls.into_iter().fold(board.with_ends(start, door)?, walled);
        Ok(if self.is_loop { board.looped() } else { board })
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.classic_ends().filter(|_| serializer.is_human_readable()) {
            Some(_) => serializer.collect_str(self),
            None => BoardParts::of(self).serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        #[serde(untagged, expecting = "rows of cells, or the fields of a board")]
        enum Form {
            Rows(String),
            Parts(BoardParts),
        }
        // A binary format cannot say which form it holds.
        let board = match deserializer.is_human_readable() {
            false => BoardParts::deserialize(deserializer)?.build(),
            true => match Form::deserialize(deserializer)? {
                Form::Rows(rows) => rows.parse(),
                Form::Parts(parts) => parts.build(),
            },
        };
        board.map_err(Error::custom)
    }
}

impl Serialize for Lengths {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Lengths<'a> {
            feasible: &'a [RangeInclusive<u64>],
            undecided: &'a [RangeInclusive<u64>],
            limit: Option<Limit>,
        }
        let (feasible, undecided) = (self.feasible(), self.undecided());
        Lengths { feasible, undecided, limit: self.limit() }.serialize(serializer)
    }
}

impl Serialize for Shortest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Shortest<'a> {
            best: Option<&'a Walk>,
            lower_bound: u64,
            limit: Option<Limit>,
        }
        let (best, lower_bound) = (self.best(), self.lower_bound());
        Shortest { best, lower_bound, limit: self.limit() }.serialize(serializer)
    }
}

impl Serialize for Longest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Longest {
            start: Option<Cell>,
            best: Option<String>,
            upper_bound: u64,
            limit: Option<Limit>,
        }
        let (start, limit) = (self.best().map(|walk| walk.start), self.limit());
        Longest {
            start,
            best: self.best().map(ToString::to_string),
            upper_bound: self.upper_bound(),
            limit,
        }
        .serialize(serializer)
    }
}
