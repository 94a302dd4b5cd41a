//! What is wrong with a judge's input.

use crate::front::message::messages;

messages! {
    empty() => "the input is empty", "输入为空";
    enough_warnings() => "further warnings are not shown", "其余警告不再显示";
    number_of_cases() => "the number of cases", "数据组数";
    too_few_cases(count, done) =>
        "this says {count} cases, but the input ends after {done}",
        "这里声明有 {count} 组数据，但输入在 {done} 组之后就结束了";
    too_many_cases() =>
        "more cases follow than this number says, and they are not answered",
        "后面的数据多于这里声明的组数，多出的部分不予回答";
    after_count(error, count) =>
        "{error} (the input begins with the number of cases, here {count})",
        "{error}（输入的第一个数是数据组数，这里是 {count}）";
    case_begins(error, line) => "{error} (the case begins on line {line})", "{error}（这组数据从第 {line} 行开始）";
    cut_off(name) => "this case is cut off before {name}", "这组数据不完整，缺少 {name}";
    too_large(name, word) =>
        "expected {name}, but {word} is too large; the most is 10^18",
        "此处应为 {name}，但 {word} 过大；上限是 10^18";
    negative(name, word) =>
        "expected {name}, but {word} is negative; it must be 0 or more",
        "此处应为 {name}，但 {word} 是负数；它必须大于或等于 0";
    punctuated(name, word) =>
        "expected {name}, but {word} has punctuation; put only spaces between numbers",
        "此处应为 {name}，但 {word} 带有标点；数字之间只能用空格分隔";
    not_a_number(name, word) =>
        "expected {name}, but {word} is not a whole number",
        "此处应为 {name}，但 {word} 不是整数";
    shifted(names) =>
        "a number is missing or extra here; a case is {names}",
        "这里缺少或多出了一个数；每组数据应为 {names}";
    row_for_header(; Mazes) =>
        "expected N M T, but this is a row of cells: the case above has more rows than it says, or \
         this one has no header ({Mazes} reads a board with none)",
        "此处应为 N M T，却是一行格子：上一组数据的行数多于声明，或者这一组缺少首行\
         （没有首行的迷宫请用 {Mazes} 读取）";
    board_size(most, rows, cols) =>
        "a board has 1 to {most} cells, so it cannot be {rows} by {cols}",
        "迷宫应有 1 到 {most} 个格子，不能是 {rows} 行 {cols} 列";
    rows_cut_off(line, done, rows) =>
        "this case is cut off at line {line}, after {done} of its {rows} rows",
        "这组数据应有 {rows} 行，但读完 {done} 行后就在第 {line} 行中断了";
    row_width(width, header, cols) => [width]
        "this row has 1 cell, but line {header} says that each has {cols}" |
        "this row has {width} cells, but line {header} says that each has {cols}",
        "这一行有 {width} 个格子，但第 {header} 行声明每行有 {cols} 个";
    not_a_cell(text, place) =>
        "{text} at place {place} in the row is not a cell; use S (start), D (door), X (wall) or \
         . (floor)",
        "本行第 {place} 个位置的 {text} 不是格子；请使用 S（起点）、D（终点）、X（墙）或 .（空地）";
    no_start() => "this board has no start S; add one", "这个迷宫没有起点 S，请添加一个";
    no_door() => "this board has no door D; add one", "这个迷宫没有终点 D，请添加一个";
    wrong_sum(s, n, m) =>
        "S should be N + M, but {s} is not {n} + {m}; the usual formula would be wrong here, so \
         this case is searched",
        "S 应等于 N + M，但 {s} 不等于 {n} + {m}；常用公式在此不成立，因此这组数据改用搜索求解";
    no_word_for_it(a, b, n) =>
        "jugs of {a} and {b} cannot measure {n}; the judge has no such case, and no word for it, so \
         the answer is \"impossible\"",
        "容量为 {a} 和 {b} 的水壶量不出 {n}；原题没有这种数据，也没有规定输出，因此回答 \"impossible\"";
}
