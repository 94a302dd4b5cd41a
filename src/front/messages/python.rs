//! What only the Python module says.

use crate::front::message::messages;

messages! {
    board(rows, cols) => "A board of {rows}x{cols} cells", "{rows}x{cols} 的迷宫";
    name_for_board() =>
        "this is a file's name, not a board; to read the file, give pathlib.Path(name)",
        "这是文件名，不是迷宫；要读取该文件，请给出 pathlib.Path(文件名)";
    give_cell() =>
        "give a row and a column, both counted from 0, such as (0, 0) for the top left",
        "请给出从 0 开始的行号和列号，例如左上角是 (0, 0)";
    give_cost() => "give \"moves\" or \"volume\"", "请给出 \"moves\" 或 \"volume\"";
    give_seed() => "give a whole number from 0 to 2^53 - 1", "请给出 0 到 2^53 - 1 之间的整数";
    steps_or_most() => "give steps or max_steps, not both", "steps 和 max_steps 只能给出一个";
    answer_fields() => "the answer object", "答案对象";
}
