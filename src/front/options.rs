//! The options that shared messages point to. Each front end supplies its own names for them: a
//! flag in the command, an argument in Python, and the label of a control on the page.

use std::sync::OnceLock;

use super::Message;

#[derive(Clone, Copy, Debug)]
pub enum Setting {
    /// The option for more marks of floor.
    Floor,
    Wall,
    Start,
    Door,
    /// What to give for a start that the board does not mark.
    StartCell,
    DoorCell,
    AnyStart,
    AnyDoor,
    Loop,
    /// An example in which 0 is floor, 1 a wall, 2 the start and 3 the door.
    NumberedMarks,
    /// An example in which -1 is floor.
    NegativeFloor,
    NegativeWall,
    Encoding,
    /// The water in the vessels at the start.
    Levels,
    Measure,
    /// Where to find what the text leaves out.
    WholeAnswer,
    /// What reads a board.
    Mazes,
    Puzzles,
    /// What answers the input of HDU 1010.
    JudgeInput,
    /// Comparing outputs word by word.
    Words,
    Tolerance,
}

static NAMES: OnceLock<fn(Setting) -> Message> = OnceLock::new();

/// A front end calls this as it starts. A program has one front end, so later calls do nothing.
pub fn supply(names: fn(Setting) -> Message) {
    NAMES.get_or_init(|| names);
}

impl Setting {
    pub fn name(self) -> Message {
        NAMES.get().map_or_else(|| Message::verbatim(format!("{self:?}")), |name| name(self))
    }
}
