//! Zip, Numbrix, fill and loop puzzles.

use super::library::translated;
use crate::front::message::{Message, messages};
use crate::maze::Cell;
use crate::maze::puzzle::{Puzzle, PuzzleError, Reason};

// The kinds.
messages! {
    zip() => "Zip", "Zip（按序连线）";
    numbrix() => "Numbrix", "Numbrix（连续填数）";
    fill() => "One-line fill", "一笔画填格";
    simple_loop() => "Simple Loop", "简单回路";
    easy() => "easy", "简单";
    medium() => "medium", "中等";
    hard() => "hard", "困难";
    zip_rule() =>
        "Draw one line through every cell, from the lowest number to the highest, meeting the \
         numbers in order.",
        "从最小的数出发，按从小到大的顺序经过各数，到最大的数为止，一笔走遍每个格子。";
    numbrix_rule() =>
        "Number the cells from 1 up, so that consecutive numbers share a side.",
        "从 1 开始给每个格子填数，使连续的两个数上下或左右相邻。";
    fill_rule() =>
        "Draw one line from S through every empty cell. If there is a D, end there.",
        "从 S 出发，一笔走遍每个空格；如果有 D，必须在 D 结束。";
    loop_rule() =>
        "Draw one closed loop through every empty cell.",
        "画一条经过每个空格的闭合回路。";
    how_lines_go() =>
        "The line goes up, down, left or right, crosses no wall, and enters no cell twice.",
        "线只能上下左右走，不能穿墙，也不能重复经过格子。";
}

// Requests.
messages! {
    give_kind() => "give zip, numbrix, fill or loop", "请给出 zip、numbrix、fill 或 loop";
    give_size(least, most) =>
        "give rows and columns, each from {least} to {most}, such as 7x7",
        "请给出行数和列数，均在 {least} 到 {most} 之间，例如 7x7";
    give_level() => "give easy, medium or hard", "请给出 easy、medium 或 hard";
    give_count(most) => "give a number of puzzles from 1 to {most}", "请给出 1 到 {most} 之间的谜题数量";
    count_for_levels(levels) =>
        "{levels} levels need a count of at least {levels} puzzles",
        "{levels} 种难度至少需要 {levels} 道题，请加大题数";
    too_small(level, rows, cols) =>
        "no {level} puzzle of this kind was found at {rows} × {cols}; choose a larger size or an easier level",
        "在 {rows} × {cols} 的盘面上找不到难度为“{level}”的这种谜题；请加大尺寸或降低难度";
    too_few_puzzles(count) =>
        "no more different puzzles were found after {count}; ask for fewer, or choose a larger size",
        "生成 {count} 道之后就找不到不同的谜题了；请减少数量或加大尺寸";
    booklet_saved(path) =>
        "The booklet is in {path}. Open it in a browser to print it.",
        "题册已写入 {path}，用浏览器打开即可打印。";
    made(seed, clues) =>
        [clues] "Seed {seed}: one solution, 1 clue." | "Seed {seed}: one solution, {clues} clues.",
        "种子 {seed}：解唯一，共 {clues} 条线索。";
    drawn_apart(puzzle, solution) =>
        "The puzzle is drawn in {puzzle}, and its solution in {solution}.",
        "题目已画在 {puzzle} 中，答案在 {solution} 中。";
}

// Answers. Those with no full stop are headings.
messages! {
    sheet(kind, rows, cols) => "{kind}, {rows} × {cols}", "{kind}，{rows} × {cols}";
    seeded_sheet(kind, rows, cols, seed) =>
        "{kind}, {rows} × {cols}, seed {seed}", "{kind}，{rows} × {cols}，种子 {seed}";
    seed(seed) => "seed {seed}", "种子 {seed}";
    solutions() => "Solutions", "答案";
    of_level(level) => "It is {level} to solve by reasoning.", "推理难度：{level}。";
    no_level() => "Reasoning with short trials does not solve it.", "仅靠推理和简短的试探解不出这道题。";
    unique() => "The solution is unique", "解唯一";
    ambiguous() => "There is more than one solution", "解不唯一";
    perhaps_unique() => "Here is a solution, but there may be others", "找到一个解，但尚不知是否唯一";
    no_solution() => "There is no solution", "此题无解";
    undecided() => "Whether there is a solution is not decided", "尚未判定是否有解";
    differ_in_orange() => "Here are two. Orange marks where they differ.", "下面是其中两个，橙色标出了不同之处。";
    differ_in_lines() => "Here are two. Double lines and * mark where they differ.", "下面是其中两个，双线和 * 标出了不同之处。";
    differ_in_stars() => "Here are two. A * marks where they differ.", "下面是其中两个，* 标出了不同之处。";
    culprits_marked() => "A * marks where.", "* 标出了所在位置。";
}

impl From<PuzzleError> for Message {
    fn from(error: PuzzleError) -> Self {
        use PuzzleError::*;
        let chinese = match error {
            TooLarge => format!("谜题最多有 {} 个格子", Puzzle::MAX_CELLS),
            TooSmall => "谜题至少要有两个不是墙的格子".to_owned(),
            TooFewNumbers(least) => format!("这种谜题至少要有 {least} 个数"),
            UnwantedNumber(number) => format!("这种谜题不含数字，但盘面上有 {number}"),
            RepeatedNumber(number) => format!("数 {number} 出现了两次"),
            MisplacedNumber(number) => format!("数 {number} 没有独占一个空格"),
            OutOfRange { number, cells } => format!("数 {number} 不在 1 到 {cells}（格子数）之间"),
            NoStart => "一笔画填格需要起点：请用 S 标出".to_owned(),
            UnwantedEnd => "这种谜题的两端由数字决定，不能有 S 或 D".to_owned(),
        };
        translated(error, chinese)
    }
}

impl From<&Reason> for Message {
    fn from(reason: &Reason) -> Self {
        use Reason::*;
        let place = |cell: &Cell| format!("第 {} 行第 {} 列", cell.row + 1, cell.col + 1);
        let chinese = match reason {
            CutOff(cell) => format!("墙把{}与其他一些格子隔开了。", place(cell)),
            DeadEnd(cell) => format!("{}是死胡同，而路径不能以它为端点。", place(cell)),
            Colours([first, second]) => format!(
                "黑白染色后，每走一步颜色就改变一次；两种颜色各有 {first} 格和 {second} 格，\
                 端点符合要求的路径不可能把它们走遍。"
            ),
            Crowded(_) => "每个格子只能进出一次，而这里有些格子争用的相邻格太少。".to_owned(),
            Parity([from, to]) => format!(
                "黑白染色后，每走一步颜色就改变一次，所以从 {from} 不可能恰好走 {} 步到 {to}。",
                to - from
            ),
            TooFar([from, to]) => format!("从 {from} 到 {to} 没有恰好 {} 步的走法。", to - from),
            Searched => "已搜索所有走法，没有一种符合规则。".to_owned(),
        };
        translated(reason, chinese)
    }
}
