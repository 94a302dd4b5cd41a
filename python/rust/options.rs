//! The arguments that shared messages point to. Judging is left to the command.

use pourpath::front::Message;
use pourpath::front::messages::python as say;
use pourpath::front::options::Setting;

pub fn name(setting: Setting) -> Message {
    Message::verbatim(match setting {
        Setting::Floor => "`floor`",
        Setting::Wall => "`wall`",
        Setting::Start => "`start`",
        Setting::Door => "`door`",
        Setting::StartCell => "start=(row, col)",
        Setting::DoorCell => "door=(row, col)",
        Setting::AnyStart => "start=\"any\"",
        Setting::AnyDoor => "door=\"any\"",
        Setting::Loop => "loop=True",
        Setting::NumberedMarks => "floor=0, wall=1, start=2, door=3",
        Setting::NegativeFloor => "floor=-1",
        Setting::NegativeWall => "wall=-1",
        Setting::Encoding => "`encoding`",
        Setting::Levels => "`start`",
        Setting::Measure => "`measure`",
        Setting::WholeAnswer => return say::answer_fields(),
        Setting::Mazes => "`Board`",
        Setting::Puzzles => "`Puzzle`",
        Setting::JudgeInput => "`pourpath solve hdu1010`",
        Setting::Words => "--words",
        Setting::Tolerance => "--tolerance",
    })
}
