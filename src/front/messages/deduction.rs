//! The steps of reasoning about a path puzzle, and the rules that a player can break.

use crate::front::message::messages;

// The techniques' names.
messages! {
    name_exits() => "No other way", "别无他路";
    name_dead_end() => "Dead end", "死胡同";
    name_early_loop() => "Early loop", "提前成环";
    name_early_end() => "Early end", "提前结束";
    name_order() => "Order", "数字顺序";
    name_beside() => "One place", "唯一位置";
    name_between() => "One number", "唯一数字";
    name_end_colour() => "Colour of the end", "终点的颜色";
    name_bridge() => "Bridge", "独木桥";
    name_room() => "In and out", "一进一出";
    name_colours() => "Chessboard colours", "黑白染色";
    name_wrong_way() => "Wrong way", "此路不通";
    name_only_way() => "Only way", "必经之路";
    name_distance() => "Distance", "距离";
    name_reach() => "Far cell", "偏远的格子";
    name_trial() => "Trial", "试探";
}

// Why a step holds.
messages! {
    exits(cell) => "{cell} has only as many open sides as it needs.", "{cell} 剩下的出口刚好够用。";
    dead_end(cell) => "{cell} has one way in and no way on.", "{cell} 只能进，不能出。";
    would_loop() => "A step here would close a loop that leaves cells out.", "在这里连线会形成一个漏掉格子的回路。";
    would_end() =>
        "A step here would finish the line before it has visited every cell.",
        "在这里连线，线还没走遍所有格子就结束了。";
    would_skip(low, high) =>
        "A step here would lead from {low} straight to {high}.",
        "在这里连线，就会从 {low} 直接走到 {high}。";
    beside(number, known) =>
        "{number} must be beside {known}, and only one empty cell is.",
        "{number} 必须与 {known} 相邻，而这样的空格只有一个。";
    between(cell) =>
        "{cell} has at most one empty neighbour, so its number is an end, or is next to a number beside it. Only one fits.",
        "{cell} 旁边至多还有一个空格，所以它要么是首尾的数，要么与旁边的某个数连续；符合的数只有一个。";
    end_colour(cell) =>
        "Each step changes chessboard colour, so the line cannot end on the colour of {cell}. It passes through that cell, which has only as many open sides as it needs.",
        "黑白染色后，每走一步颜色就改变一次，所以线不可能在与 {cell} 同色的格子上结束。线必须穿过这一格，而它剩下的出口刚好够用。";
    region(count, cell) => "the region of {count} cells that begins at {cell}", "从 {cell} 起的 {count} 格区域";
    odd_bridge(region) =>
        "Only one open side leads into {region}. It has an odd number of loose ends, and one must leave it.",
        "{region}只剩一个出口，而其中的线头是奇数个，必须有一个从这里出去。";
    even_bridge(region) =>
        "Only one open side leads into {region}. Its loose ends pair up, so a line that entered could not leave.",
        "{region}只剩一个出口，而其中的线头是偶数个，线从这里进去就出不来了。";
    room(region) =>
        "Only two sides lead into {region}, and the line must go in and come out again.",
        "{region}只有两个出入口，而线必须进去再出来。";
    colours(region, like, unlike) =>
        "Only two open sides lead into {region}. Its cells of that cell's chessboard colour still need {like} steps, and the others {unlike}. A step inside serves one of each, so the two sides must make up the difference.",
        "{region}只剩两个出口。黑白染色后，其中与该格同色的格子共缺 {like} 条连线，异色的共缺 {unlike} 条。区域内的每条连线都连着一黑一白，所以差额只能由这两个出口补上。";
    wrong_way(number) =>
        "This side leads from {number} to no number that can come next to it.",
        "从 {number} 走这条边，到不了它的前一个数或后一个数。";
    only_way(from, to) =>
        "From {from}, only one side leads to {to} without meeting another number.",
        "从 {from} 出发，不经过其他数就能到 {to} 的边只有一条。";
    distance(number, known) =>
        "Count the steps from {known} through the empty cells: only one cell is left for {number}.",
        "从 {known} 出发沿空格数步数，能填 {number} 的格子只有一个。";
    reach(cell) =>
        "Count the steps from the known numbers through the empty cells: only one number can get to {cell} and go on from there.",
        "从已知的数出发沿空格数步数，能走到 {cell} 又能继续走下去的数只有一个。";
}

// A trial.
messages! {
    two_cells(number, one, other) => "{number} can only be at {one} or {other}.", "{number} 只可能在 {one} 或 {other}。";
    two_numbers(cell, one, other) => "{cell} can only be {one} or {other}.", "{cell} 只可能是 {one} 或 {other}。";
    suppose_taken(side) => "Suppose that the line takes {side}.", "假设线经过 {side}。";
    suppose_not_taken(side) => "Suppose that the line does not take {side}.", "假设线不经过 {side}。";
    suppose_number(cell, number) => "Suppose that {cell} is {number}.", "假设 {cell} 是 {number}。";
    forces(marks) => "That forces {marks}.", "由此依次推出 {marks}。";
    contradiction(breach) => "But then: {breach}", "这样就出现了矛盾：{breach}";
}

// What follows.
messages! {
    so_taken(sides) => "So the line takes {sides}.", "所以线经过 {sides}。";
    so_not_taken(sides) => "So the line does not take {sides}.", "所以线不经过 {sides}。";
    so_end(cell) => "So the line ends at {cell}.", "所以线在 {cell} 结束。";
    so_number(cell, number) => "So {cell} is {number}.", "所以 {cell} 是 {number}。";
}

// Rules that marks break.
messages! {
    misplaced() => "A mark is where none can be.", "有一个标记画在了不能画的位置。";
    branch(cell) => "The line has too many steps at {cell}.", "{cell} 上的连线太多了。";
    stranded(cell) => "The line cannot pass through {cell}.", "线无法穿过 {cell}。";
    early_loop() => "The line closes a loop that leaves cells out.", "线形成了一个漏掉格子的回路。";
    early_end() => "The line ends before it has visited every cell.", "线还没走遍所有格子就结束了。";
    skips(low, high) => "The line leads from {low} straight to {high}.", "线从 {low} 直接走到了 {high}。";
    out_of_range(number) => "This puzzle has no {number}.", "这道题里没有 {number} 这个数。";
    repeated(number) => "{number} stands twice.", "{number} 出现了两次。";
    apart(low, high) => "{low} and {high} share no side.", "{low} 和 {high} 不相邻。";
    no_place(number) => "No cell within reach is left for {number}.", "{number} 没有走得到的位置可填。";
    no_number(cell) => "No number can get to {cell} and go on from there.", "没有哪个数能走到 {cell} 又继续走下去。";
}

// Explanations and hints.
messages! {
    step(name, sentences) => "{name}. {sentences}", "{name}：{sentences}";
    cell_names() =>
        "Here are the steps of reasoning. The cell r2c3 is in row 2, column 3.",
        "推理过程如下，其中 r2c3 表示第 2 行第 3 列的格子。";
    stuck() => "These techniques go no further.", "这些技巧只能推到这里。";
    a_mistake() => "A mistake", "有一处错误";
    mistake(mark) =>
        "{mark} is your first mistake: no solution has it together with your earlier marks.",
        "{mark} 是你的第一处错误：没有哪个解同时符合它和你之前的标记。";
    from_a_solution() => "From a solution", "来自答案";
    revealed(mark) =>
        "No technique gets further from here, but one solution has {mark}.",
        "从这里已无法用已知的技巧继续推理，不过有一个解中含有 {mark}。";
    crossed(side) => "a cross at {side}", "{side} 不连";
    end_at(cell) => "the end at {cell}", "终点在 {cell}";
}
