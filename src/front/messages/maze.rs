//! Questions on a maze, and their answers.

use crate::front::message::messages;

// Drawings in text.
messages! {
    more_steps(first, count; WholeAnswer) =>
        "{first}... (shortened: {count} more steps; {WholeAnswer} has them all)",
        "{first}……（另有 {count} 步，从略；{WholeAnswer} 会给出全部）";
    list_cut(count, cause) => "the list ends after {count} walks. {cause}", "只列出了前 {count} 条路径。{cause}";
    from_cell(row, col, steps) => "From {row},{col}: {steps}", "从 {row},{col} 出发：{steps}";
    colours_of_ends(start, door) => "S stands on {start} and D on {door}.", "S 在 {start} 上，D 在 {door} 上。";
    colour_of_end(letter, colour) => "{letter} stands on {colour}.", "{letter} 在 {colour} 上。";
}

// Rules.
messages! {
    give_cell() =>
        "give any, the mark of a cell, or a row and a column, both counted from 1, such as 1,1 for \
         the top left",
        "请给出 any、某个格子的标记，或从 1 开始的行号和列号，例如左上角是 1,1";
    no_such_mark(option, mark) =>
        "no cell is marked {mark}; give {option} a mark that the board has",
        "没有标记为 {mark} 的格子；请给 {option} 指定迷宫中已有的标记";
    no_start(; StartCell, AnyStart) =>
        "the board has no start: mark it S, or give {StartCell}, or use {AnyStart} to start anywhere",
        "迷宫没有起点：请用 S 标出，或给出 {StartCell}；起点不限则用 {AnyStart}";
    no_door(; DoorCell, AnyDoor) =>
        "the board has no door: mark it D, or give {DoorCell}, or use {AnyDoor} to end anywhere",
        "迷宫没有终点：请用 D 标出，或给出 {DoorCell}；终点不限则用 {AnyDoor}";
    no_ends(; StartCell, DoorCell, AnyStart, AnyDoor, Loop) =>
        "the board has no start and no door: mark them S and D, or give {StartCell} and \
         {DoorCell}, or use {AnyStart} and {AnyDoor} for free ends, or {Loop} for a closed walk",
        "迷宫没有起点和终点：请用 S 和 D 标出，或给出 {StartCell} 和 {DoorCell}；\
         两端都不限则用 {AnyStart} 和 {AnyDoor}，求回路则用 {Loop}";
    same_ends(; Loop) =>
        "the start and the door must be different cells; for a walk that comes back, use {Loop}",
        "起点和终点必须是不同的格子；要求回到起点的路径，请用 {Loop}";
    off_board(option, rows, cols) =>
        "{option} is off the board, whose bottom right cell is {rows},{cols}",
        "{option} 超出了迷宫的范围，右下角的格子是 {rows},{cols}";
    on_wall(option, row, col) =>
        "row {row}, column {col} is not floor on this board; give {option} another cell",
        "第 {row} 行第 {col} 列不是空地；请给 {option} 换一个格子";
}

// Answers. Those with no full stop are headings.
messages! {
    exact_walk(steps) => "A walk of exactly {steps}", "恰好 {steps}的路径";
    shortest_walk(steps) => "The shortest walk has {steps}", "最短路径有 {steps}";
    longest_walk(steps) => "The longest walk has {steps}", "最长路径有 {steps}";
    best_walk(steps) => "The best walk found has {steps}", "已找到的最长路径有 {steps}";
    none_longer(bound) => "None has more than {bound}.", "任何路径都不超过 {bound} 步。";
    no_walk_longer(steps) => "No walk has more than {steps}", "任何路径都不超过 {steps}";
    best_short_walk(steps) => "The best walk found has {steps}", "已找到的最短路径有 {steps}";
    none_shorter(bound) => "None has fewer than {bound}.", "任何路径都不少于 {bound} 步。";
    no_walk_shorter(steps) => "No walk has fewer than {steps}", "任何路径都不少于 {steps}";
    nearest_walk(steps) => "The nearest walk found has {steps}", "已找到的最接近的路径有 {steps}";
    none_outside(least, most) =>
        "No walk has fewer than {least} or more than {most} steps.",
        "任何路径都不少于 {least} 步，也不超过 {most} 步。";
    lengths(count) => [count] "Walks have 1 length" | "Walks have {count} lengths", "路径共有 {count} 种长度";
    one_length(length) => "It is {length}.", "长度是 {length}。";
    all_lengths(ranges) => "In steps of two: {ranges}.", "各区间内每次加 2：{ranges}。";
    lengths_open() => "Not every length is decided", "尚有长度未能判定";
    some_lengths(feasible, undecided) =>
        "In steps of two, feasible: {feasible}. Undecided: {undecided}.",
        "各区间内每次加 2。可行：{feasible}。未判定：{undecided}。";
    no_lengths() => "none", "无";
    more_ranges(first, count, last; WholeAnswer) =>
        "{first}, ... ({count} more, which {WholeAnswer} lists), {last}",
        "{first}……（另有 {count} 个区间，{WholeAnswer} 会全部列出）……{last}";
    count(total) => [total] "The walk is unique" | "There are {total} walks", "共有 {total} 条路径";
    count_exactly(total, steps) => [total]
        "The walk of exactly {steps} is unique" | "There are {total} walks of exactly {steps}",
        "恰好 {steps}的路径共有 {total} 条";
    count_up_to(total, steps) => [total]
        "The walk of at most {steps} is unique" | "There are {total} walks of at most {steps}",
        "不超过 {steps}的路径共有 {total} 条";
    by_length() => "The walks of each length", "各种长度的路径数";
    in_all(total) => "In all: {total}.", "合计：{total}。";
    column_steps() => "steps", "步数";
    column_walks() => "walks", "路径数";
    walks(count) => [count] "Here is 1 walk" | "Here are {count} walks", "这里是 {count} 条路径";
    walks_exactly(count, steps) => [count]
        "Here is 1 walk of exactly {steps}" | "Here are {count} walks of exactly {steps}",
        "这里是 {count} 条恰好 {steps}的路径";
    others() => "There are others.", "此外还有其他路径。";
    no_others() => "There is no other.", "此外再无其他路径。";
    maybe_others() => "There may be others.", "可能还有其他路径。";
    varied(seed) =>
        "They are varied from the seed {seed}, but some walks are more likely than others.",
        "这些路径由随机种子 {seed} 变化而来，并非均匀抽样。";
    vary_instead() =>
        "A list of walks with a seed needs far less, and is varied too, though not uniform.",
        "改为带随机种子列出路径则省得多：路径同样各不相同，只是并非均匀抽样。";
    sampled(seed) =>
        "Each is an independent, uniform draw, from the seed {seed}.",
        "每条都是独立的均匀随机抽样，随机种子为 {seed}。";
    numbered_walk(number, steps) => "Walk {number}: {steps}", "第 {number} 条：{steps}";
    no_such_walk() => "There is no such walk", "不存在这样的路径";
    open_question() => "The question is open", "尚无定论";
}

// Pictures.
messages! {
    first_shown(count) => [count]
        "The first is shown." | "The first {count} are shown.",
        "图中是前 {count} 条。";
    required() => "must be visited", "必经格";
    like_start() => "the start's colour", "与起点同色";
    like_corner() => "the top left cell's colour", "与左上角同色";
    other_colour() => "the other colour", "另一种颜色";
    out_of_reach() => "out of reach", "无法到达";
    dead_end() => "dead end: no walk can enter it and leave", "死胡同：进去就出不来";
    crowded() => "cells that compete for too few neighbours", "争用少数相邻格的格子";
    stranded() => "a required cell that no walk can take in", "任何路径都无法兼顾的必经格";
    a_shortest_walk() => "a shortest walk", "一条最短路径";
    steps_per_bar(count) => "steps (a bar stands for {count} lengths)", "步数（每根柱子代表 {count} 种长度）";
    no_walk_of_length() => "no walk has this length", "没有这种长度的路径";
    feasible_lengths() => "feasible lengths", "可行的长度";
    feasible_and_undecided() => "blue: feasible; orange: undecided", "蓝色：可行；橙色：未判定";
    walks_axis() => "walks (logarithmic)", "路径数（对数刻度）";
}
