//! What is wrong with an input, and how to mend it.

use crate::front::message::messages;

// Text and titles.
messages! {
    unknown_encoding() =>
        "give the label of an encoding, such as utf-8, gbk or big5",
        "请给出编码名称，例如 utf-8、gbk 或 big5";
    undecodable(encoding; Encoding) =>
        "this is not {encoding} text; save it as UTF-8, or name its encoding, such as gbk, with {Encoding}",
        "这不是 {encoding} 编码的文本；请另存为 UTF-8，或用 {Encoding} 指明编码，例如 gbk";
    not_text(; Encoding) =>
        "this is not plain text; save it as UTF-8, or name its encoding with {Encoding}",
        "这不是纯文本；请另存为 UTF-8，或用 {Encoding} 指明编码";
    only_words() => "the input has only words, and no data under them", "输入中只有文字，下面没有数据";
    skipped_title(title) => "skipped {title} as a title", "已把 {title} 当作标题跳过";
    skipped_undecodable(encoding; Encoding) =>
        "skipped a title that is not {encoding} text; if it is data, name its encoding, such as \
         gbk, with {Encoding}",
        "已跳过一行不是 {encoding} 编码的标题；如果它是数据，请用 {Encoding} 指明编码，例如 gbk";
}

// Boards.
messages! {
    no_board() => "there is no board: give rows of S, D, X and .", "没有迷宫：请给出由 S、D、X 和 . 组成的若干行";
    floor_and_wall(letter; Floor, Wall) =>
        "{letter} is in both {Floor} and {Wall}; keep it in one",
        "{letter} 同时出现在 {Floor} 和 {Wall} 中，请只保留一处";
    not_a_cell(text, place; Floor, Wall, Start, Door) =>
        "{text} at place {place} in the row is not a cell; use S (start), D (door), X (wall), \
         . (floor) or * (must be visited), or say what it is with {Floor}, {Wall}, {Start} or {Door}",
        "本行第 {place} 个位置的 {text} 不是格子；请使用 S（起点）、D（终点）、X（墙）、.（空地）或 \
         *（必经格），也可用 {Floor}、{Wall}、{Start} 或 {Door} 指明它的含义";
    not_a_puzzle_cell(text, place; Floor, Wall) =>
        "{text} at place {place} in the row is not a cell; use a number, . (blank), X (wall), \
         S (start) or D (door), or say what it is with {Floor} or {Wall}",
        "本行第 {place} 个位置的 {text} 不是格子；请使用数字、.（空格）、X（墙）、S（起点）或 D（终点），\
         也可用 {Floor} 或 {Wall} 指明它的含义";
    lone_zero() =>
        "one cell holds 0, which could be a clue or a blank; number the clues from 1, or write that \
         cell as the other blanks are",
        "有一个格子是 0，无法判断它是线索还是空格；请从 1 开始编号，或把它写成与其他空格一样";
    not_a_clue(text, place; NegativeFloor, NegativeWall) =>
        "{text} at place {place} in the row is not a clue, which is a whole number from 1; use \
         {NegativeFloor} if, say, -1 stands for a blank, or {NegativeWall} if for a wall",
        "本行第 {place} 个位置的 {text} 不是提示数，提示数是从 1 开始的整数；\
         例如用 -1 表示空格时请用 {NegativeFloor}，表示墙时请用 {NegativeWall}";
    number_in_maze(text, place; NumberedMarks, Puzzles) =>
        "{text} at place {place} in the row is not a cell; say what each number is, as in \
         {NumberedMarks}, or use {Puzzles} if they are clues",
        "本行第 {place} 个位置的 {text} 不是格子；请指明每个数字的含义，例如 \
         {NumberedMarks}；若它们是提示数，请用 {Puzzles}";
    second_mark(name) =>
        "this is a second {name}, but the mark of an end must be on one cell only",
        "这里出现了第二个 {name}，而起点或终点的标记只能出现一次";
    second_start() => "this is a second start S; keep only one", "这里出现了第二个起点 S，请只保留一个";
    second_door() => "this is a second door D; keep only one", "这里出现了第二个终点 D，请只保留一个";
    ragged(width, first) => [width]
        "this row has 1 cell, but the first has {first}; make the rows equally wide, with . rather \
         than a space for floor" |
        "this row has {width} cells, but the first has {first}; make the rows equally wide, with . \
         rather than a space for floor",
        "这一行有 {width} 个格子，而第一行有 {first} 个；各行必须等宽，空地请用 . 而不要用空格";
    judge_input(; JudgeInput, Mazes) =>
        "this looks like judge input, which {JudgeInput} answers; for {Mazes}, keep only \
         the rows of one board",
        "这像是评测题的输入，请用 {JudgeInput} 求解；{Mazes} 只需要一个迷宫的各行";
    wrong_size(rows, cols) =>
        "this is neither a row like those below it nor their size, which is {rows}x{cols}; correct \
         the line or remove it",
        "这一行既不是与下面各行等宽的一行格子，也不是它们的尺寸 {rows}x{cols}；请改正或删去这一行";
    size_or_row() =>
        "this could be the grid's size or its first row; remove it if it is the size, or else \
         write . in its empty cells",
        "这一行可能是尺寸，也可能是第一行格子；若是尺寸请删去，否则请在它的空格中填上 .";
    size_as_row() =>
        "read as a row of cells; if it is the grid's size, remove it",
        "已把这一行当作格子读入；如果它是尺寸，请删去";
    skipped_margin() =>
        "skipped the empty cells around the table, since its floor is written out; if they are \
         floor too, write . in them",
        "表格中的空地都已写明，因此跳过了四周的空单元格；如果它们也是空地，请填上 .";
    empty_row_under_title() =>
        "this empty row could be floor or only a gap under the title; remove the title, and the \
         gap if it is one",
        "这个空行可能是一行空地，也可能只是标题下的间隔；请删去标题，若是间隔也请一并删去";
    blank_line_in_table() =>
        "this blank line could be a row of empty cells that lost its tabs; remove it, or write . \
         in each of its cells",
        "这个空行可能是丢失了制表符的一行空格；请删去它，或在它的每一格中填上 .";
    not_json(column) =>
        "at column {column}, this stops being a JSON array of rows. JSON has a comma between items \
         but none after the last, square brackets, double quotes, and null for Python's None",
        "从第 {column} 列起，这不再是由各行组成的 JSON 数组。JSON 的各项之间用逗号分隔，最后一项之后没有逗号，\
         使用方括号和双引号，Python 的 None 写作 null";
    not_a_json_row() =>
        "each row of a JSON array is a string or an array of cells",
        "JSON 数组中的每一行应为字符串或格子的数组";
    row(number) => "row {number}", "迷宫第 {number} 行";
    misaligned(text, column) =>
        "{text} in column {column} does not fit the drawing; line up each + and | with a + of its \
         first line, using spaces rather than tabs",
        "第 {column} 列的 {text} 与图形对不上；请让每个 + 和 | 都与第一行的 + 对齐，并使用空格而不是制表符";
    drawing_out_of_turn() =>
        "in a drawing, lines such as +---+ take turns with rows of cells, and come first and last",
        "图形中 +---+ 这样的线应与格子行交替出现，且首行和末行都是这样的线";
    posts_missing() =>
        "this line lacks the corners of some cells, so their columns are unclear; draw every \
         corner, as in +---+   +",
        "这一行缺少一些格子的角，无法确定各列的位置；请画出每一个角，例如 +---+   +";
    map_header(line) =>
        "a map's header has `height N`, `width N` and `map`, not {line}",
        "地图的头部应为 `height N`、`width N` 和 `map`，而不是 {line}";
    not_a_terrain(text; Floor, Wall) =>
        "{text} is not a terrain; use . G S @ O T or W, or name more letters with {Floor} and {Wall}",
        "{text} 不是地形；请使用 . G S @ O T 或 W，也可用 {Floor} 和 {Wall} 指定其他字符";
    map_too_tall(height) => "the map goes on past its height of {height}", "地图超出了头部声明的高度 {height}";
    map_ragged(width) =>
        "this row is not {width} cells wide, as the header says",
        "这一行的宽度不是头部声明的 {width} 格";
    map_cut_off(rows, height) =>
        "the map is cut off after {rows} of its {height} rows",
        "地图应有 {height} 行，但在 {rows} 行之后就结束了";
}

// What is given in place of a board.
messages! {
    picture() =>
        "this is a picture; type its cells as rows of text, with . for floor and X for a wall",
        "这是一张图片；请把各个格子写成若干行文字，空地写 .，墙写 X";
    document() =>
        "this is a workbook, a document or an archive; copy the board's cells out of it, or save \
         them as CSV",
        "这是工作簿、文档或压缩包；请把其中的格子复制出来，或另存为 CSV";
    json_object() =>
        "this is a JSON object; give only its array of rows, and draw the board if it has thin walls",
        "这是一个 JSON 对象；请只给出其中由各行组成的数组，若有隔板，请改用图形画出";
    literal() =>
        "this is an array in a program's source; keep only its rows, a line each, with commas \
         between the cells and no brackets",
        "这是程序源码中的数组；请只保留各行，每行占一行，格子之间用逗号分隔，并去掉括号";
    table_with_bars() =>
        "this is a table with bars, as in Markdown; keep only its rows of cells, with commas \
         between them, or draw a line such as +---+---+ above and below each row",
        "这是用竖线分隔的表格，例如 Markdown 表格；请只保留各行格子并用逗号分隔，\
         或在每一行的上下都画上 +---+---+ 这样的线";
    other_link() =>
        "the only addresses that are read are those of a Simple Loop on puzz.link or pzv.jp; type \
         or paste this board's cells instead",
        "只能读取 puzz.link 或 pzv.jp 上 Simple Loop 的网址；请直接键入或粘贴盘面的各个格子";
    damaged_link() =>
        "this address is cut off or damaged, or has other rules; copy the whole of it again",
        "这个网址不完整、已损坏或带有其他规则；请重新完整地复制";
    second_link() => "this is a second address; give one at a time", "这里出现了第二个网址；请每次只给出一个";
}

// Amounts of water.
messages! {
    amount_too_large() => "too large: the limit is 10^18", "数值过大：上限是 10^18";
    amount_negative() => "an amount cannot be negative: give 0 or more", "水量不能为负：请给出 0 或更大的数";
    amount_with_commas() =>
        "give one whole number, without commas; put spaces between capacities, as in 8 5 3",
        "请给出一个不带逗号的整数；各容量之间用空格分隔，例如 8 5 3";
    amount_fraction() =>
        "amounts are whole numbers: use a smaller unit for all of them, so that 2.5 and 4 become 25 \
         and 40",
        "水量必须是整数：请统一换成更小的单位，例如把 2.5 和 4 写成 25 和 40";
    amount_not_a_number() =>
        "give a whole number without a unit, such as 5 or 10^18",
        "请给出不带单位的整数，例如 5 或 10^18";
    entry(number) => "entry {number}", "第 {number} 项";
    entry_missing(number) =>
        "entry {number} is missing: write the list without spaces, as in 4,4,0",
        "缺少第 {number} 项：列表中不要有空格，例如 4,4,0";
    entries_need_commas() => "put commas between amounts, as in 4,4,0", "各水量之间请用逗号分隔，例如 4,4,0";
}
