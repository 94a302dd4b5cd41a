//! The controls and screens that shared messages point to.

use pourpath::front::Message;
use pourpath::front::messages::page as say;
use pourpath::front::options::Setting;

pub fn name(setting: Setting) -> Message {
    let field = |label: fn() -> Message| say::quoted(label());
    match setting {
        Setting::Floor => field(say::floor_marks),
        Setting::Wall => field(say::wall_marks),
        Setting::Start => field(say::start_mark),
        Setting::Door => field(say::door_mark),
        Setting::StartCell => say::mark_in(say::start_mark()),
        Setting::DoorCell => say::mark_in(say::door_mark()),
        Setting::AnyStart => field(say::any_start),
        Setting::AnyDoor => field(say::any_end),
        Setting::Loop => field(say::closed_loop),
        Setting::NumberedMarks => say::numbered_marks(),
        Setting::NegativeFloor => say::value_in(-1, say::floor_marks()),
        Setting::NegativeWall => say::value_in(-1, say::wall_marks()),
        Setting::Encoding => field(say::open_file),
        Setting::Levels => field(say::at_start),
        Setting::Measure => field(say::goal_measure),
        Setting::WholeAnswer => say::the_command(),
        Setting::Mazes => say::screen(say::maze_tab()),
        Setting::Puzzles => say::screen(say::puzzle_tab()),
        Setting::JudgeInput => say::screen(say::judge_tab()),
        Setting::Words => say::word_comparison(),
        Setting::Tolerance => say::tolerance_of(),
    }
}
