//! The flags and commands that shared messages point to.

use pourpath::front::Message;
use pourpath::front::options::Setting;

pub fn name(setting: Setting) -> Message {
    Message::verbatim(match setting {
        Setting::Floor => "--floor",
        Setting::Wall => "--wall",
        Setting::Start => "--from",
        Setting::Door => "--to",
        Setting::StartCell => "--from ROW,COL",
        Setting::DoorCell => "--to ROW,COL",
        Setting::AnyStart => "--from any",
        Setting::AnyDoor => "--to any",
        Setting::Loop => "--loop",
        Setting::NumberedMarks => "--floor 0 --wall 1 --from 2 --to 3",
        Setting::NegativeFloor => "--floor=-1",
        Setting::NegativeWall => "--wall=-1",
        Setting::Encoding => "--encoding",
        Setting::Levels => "--start",
        Setting::Measure => "--measure",
        Setting::WholeAnswer => "`maze --json`",
        Setting::Mazes => "`pourpath maze`",
        Setting::Puzzles => "`pourpath puzzle`",
        Setting::JudgeInput => "`pourpath solve hdu1010`",
        Setting::Words => "--words",
        Setting::Tolerance => "--tolerance",
    })
}
