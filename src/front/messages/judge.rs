//! The judge problems: what they ask, their answers explained, their tests, and wrong outputs.

use crate::front::message::messages;

// The problems.
messages! {
    unknown_problem(names) => "the problems are {names}", "可选的题目有 {names}";
    hdu1010() =>
        "Can a walk reach the door at exactly step T, with no cell twice?",
        "不重复经过格子，能否恰好在第 T 步到达终点？";
    hdu1495() =>
        "How few pours split a bottle of S in halves, with cups of N and M?",
        "用容量为 N 和 M 的两个杯子平分一瓶 S，最少要倒几次？";
    poj3414() =>
        "Which fewest moves measure C with pots of A and B, a tap and a drain?",
        "用容量为 A 和 B 的两个罐子量出 C，可装满、可倒空，最短的操作序列是什么？";
    uva571() =>
        "Which moves measure N with jugs of Ca and Cb, a tap and a drain?",
        "用容量为 Ca 和 Cb 的两个水壶，可装满、可倒空，怎样量出 N？";
    uva10603() =>
        "How little poured water measures d, or the nearest amount below it?",
        "量出 d（量不出则取小于 d 且最接近的量），最少要倒多少水？";
    milk3() =>
        "What can bucket C, full at first, hold while bucket A is empty?",
        "起初只有 C 桶是满的，当 A 桶为空时 C 桶中可能有多少？";
    pour1() =>
        "How few moves measure c with vessels of a and b, a tap and a drain?",
        "用容量为 a 和 b 的两个容器量出 c，可装满、可倒空，最少要操作几次？";
    both(first, second) => "{first} and {second}", "{first} 且 {second}";
    uva571_limits() =>
        "1 <= Ca <= Cb <= 1000, Ca and Cb coprime, and 1 <= N <= Cb",
        "1 <= Ca <= Cb <= 1000，Ca 与 Cb 互质，且 1 <= N <= Cb";
    pour1_limits() => "1 <= a, b, c <= 40000, and at most 100 cases", "1 <= a, b, c <= 40000，最多 100 组数据";
    single(limits) => "One case; {limits}.", "单组数据；{limits}。";
    counted(limits) => "A count, then the cases; {limits}.", "先给出组数，再给出各组数据；{limits}。";
    until_end(limits) => "Cases up to the end; {limits}.", "多组数据，读到文件末尾；{limits}。";
    until_zeros(limits) => "Cases up to 0 0 0; {limits}.", "多组数据，以 0 0 0 结束；{limits}。";
    same_as(name) => "The same problem as {name}.", "与 {name} 是同一道题。";
    also_called(alias) => "Also {alias}.", "又名 {alias}。";
}

// Explanations.
messages! {
    case(number) => "case {number}", "第 {number} 组数据";
    case_heading(number, line) => "Case {number}, line {line}", "第 {number} 组数据（第 {line} 行）";
    reaches_door(steps) => "This walk reaches the door at step {steps}:", "这条路径恰好在第 {steps} 步到达终点：";
    halves(half) => "No fewer pours leave {half} in each of two vessels:", "让两个容器各有 {half} 的最短倒法：";
    unexplained() => "A limit ran out before this was explained.", "尚未给出解释就已达到限制。";
    rest_unexplained() => "A limit ran out before the rest was explained.", "其余部分尚未解释就已达到限制。";
    buckets() =>
        "A, B and C are #1, #2 and #3. No other reachable state has A empty.",
        "A、B、C 分别是 #1、#2、#3。其他可达状态中 A 都不为空。";
    holds_at_start(amount) => "C holds {amount} at the start.", "一开始 C 中就有 {amount}。";
    holds_after(amount, moves) => "C holds {amount} after {moves}:", "经过 {moves}，C 中有 {amount}：";
    more_amounts(count) => [count]
        "... (shortened: 1 more amount)" | "... (shortened: {count} more amounts)",
        "……（另有 {count} 种水量，从略）";
    nearest_below(amount) =>
        "So the goal is {amount}, the nearest below it.",
        "因此目标改为比它小且最接近的 {amount}。";
    any_plan(amount, jug) =>
        "Any plan will do; this leaves {amount} in {jug}. A is #1, and B is #2.",
        "任何可行方案都可以；这个方案使 {jug} 中剩下 {amount}。A 是 #1，B 是 #2。";
}

// The lesson of the cuts.
messages! {
    no_cuts() => "no cuts", "不剪枝";
    cut_distance() => "+ distance", "+ 距离剪枝";
    cut_parity() => "+ parity", "+ 奇偶剪枝";
    cut_cell_count() => "+ cell count", "+ 格子数剪枝";
    cut_reach() => "+ reachable cells", "+ 连通性剪枝";
    cut_dead_ends() => "+ dead ends", "+ 死胡同剪枝";
    cut_colours() => "+ colours", "+ 黑白染色剪枝";
    search() => "Search", "搜索方式";
    cells_visited() => "Cells visited", "访问格子数";
    time() => "Time", "用时";
    cases_decided() => "Cases decided", "已判定组数";
    so_many_of(some, all) => "{some} of {all}", "{some} / {all}";
    cuts_add_up() =>
        "Each row adds a cut to those above it. The textbook search goes up to cell count.",
        "每一行都在上面各行的基础上增加一种剪枝。常规解法用到格子数剪枝为止。";
    row_capped(seconds) =>
        "A row with > was stopped at the cap of {seconds} s; --time-limit raises it.",
        "带 > 的行在 {seconds} 秒的上限处停止；可用 --time-limit 提高上限。";
    cuts_left_out() =>
        "the last three cuts are left out on boards of more than 64 cells",
        "超过 64 格的迷宫不使用最后三种剪枝";
}

// The kinds of case in each suite.
messages! {
    tiny_boards() => "every board of up to 6 cells", "不超过 6 格的所有迷宫";
    small_boards() => "boards of up to 4x4", "不超过 4x4 的迷宫";
    alternating_boards() => "large and small boards in turn", "大小交替的迷宫";
    edge_lengths() => "T at and beside the shortest and longest walks", "T 等于或接近最短、最长路径长度的数据";
    gap_lengths() => "T in a gap between the lengths of two walks", "T 落在两种可行长度之间的数据";
    sealed_boards() => "doors and starts that are walled off", "起点或终点被墙隔开的迷宫";
    dead_end_boards() => "corridors with dead ends", "带死胡同的走廊";
    all_sizes_and_lengths() => "every size of board with every T", "各种尺寸与各种 T 的组合";
    open_boards() => "boards of up to 25 cells with no walls", "不超过 25 格且没有墙的迷宫";
    extreme_boards() => "the least and greatest N, M and T", "N、M、T 取最小值和最大值的数据";
    wrong_parity_boards() =>
        "near-open 6x6 boards with T near the cell count and of the wrong parity",
        "几乎没有墙、T 接近格子数且奇偶性不符的 6x6 迷宫";
    roomy_boards() =>
        "6x6 boards with few walls and T near the longest walk",
        "墙很少且 T 接近最长路径的 6x6 迷宫";
    every_legal_case() => "every legal case", "全部合法数据";
    alternating_cases() => "large, small and repeated cases in turn", "大、小及重复数据的交替";
    small_buckets() => "small buckets", "小容量的桶";
    the_limits() => "the limits", "边界数据";
    all_buckets() => "buckets of all sizes", "各种容量的桶";
    small_pots() => "small pots", "小容量的罐子";
    longest_plans() => "the longest plans", "方案最长的数据";
    all_pots() => "pots of all sizes", "各种容量的罐子";
    small_vessels() => "small vessels", "小容量的容器";
    alternating_vessels() => "larger and smaller vessels in turn", "大小交替的容器";
    largest_vessels() => "the largest vessels", "容量最大的容器";
    small_jugs() => "small jugs", "小容量的水壶";
    alternating_jugs() => "large and small jugs in turn", "大小交替的水壶";
}

// Misreadings.
messages! {
    arrives_by() =>
        "The answers are those of \"arrive by T\". The walk must reach the door at exactly step T: \
         it cannot wait, or enter a cell twice to pass the time.",
        "程序的答案符合“T 步之内到达”。题目要求恰好在第 T 步到达终点：不能原地等待，也不能重复走格子来拖延时间。";
    only_shortest() =>
        "The answers are those of \"the shortest walk has exactly T steps\". A longer way round \
         counts too, so a breadth-first search cannot decide this.",
        "程序的答案符合“最短路恰好是 T 步”。绕远路也算，所以广度优先搜索（BFS）无法解决本题。";
    returns_to_start() =>
        "The answers are those of a walk that may come back to S. Mark the start as visited before \
         the search begins.",
        "程序的答案符合“允许走回 S”。请在搜索开始前把起点标记为已访问。";
    even_before_gcd() =>
        "The answers are those of testing whether S is even before dividing by gcd(N, M). It is \
         S / gcd(N, M) that must be even.",
        "程序的答案符合“先判断 S 的奇偶，再除以 gcd(N, M)”。必须是偶数的其实是 S / gcd(N, M)。";
    halves_in_cups() =>
        "The answers are those of wanting the halves in the two cups. Any two of the three vessels \
         will do, the bottle included.",
        "程序的答案符合“两份必须都在杯子里”。三个容器中任意两个都可以，包括瓶子。";
    first_cup_larger() =>
        "The answers are right when N >= M, and NO otherwise. Either cup may be the larger.",
        "程序在 N >= M 时答案正确，否则都输出 NO。两个杯子哪个更大都有可能。";
    second_cup_larger() =>
        "The answers are right when N <= M, and NO otherwise. Either cup may be the larger.",
        "程序在 N <= M 时答案正确，否则都输出 NO。两个杯子哪个更大都有可能。";
    one_direction(from, to) =>
        "The answers are those of always pouring from {from} into {to}. Pouring from {to} into \
         {from} can be quicker, so try both.",
        "程序的答案符合“总是从 {from} 倒入 {to}”。从 {to} 倒入 {from} 可能更快，两个方向都要试。";
    fewest_pours() =>
        "The answers are those of the plan with the fewest pours. It is the water poured that must \
         be least, so take states in order of that, as Dijkstra's method does.",
        "程序的答案来自倒水次数最少的方案。题目要求的是倒水总量最少，应像 Dijkstra 算法那样按总量从小到大扩展状态。";
}

// Wrong outputs.
messages! {
    mismatch(right, got) => "Expected {right}, but got {got}.", "应输出 {right}，实际输出 {got}。";
    empty_line(right) => "Expected {right}, but got an empty line.", "应输出 {right}，实际输出了一个空行。";
    output_ended(right) => "Expected {right}, but the output had ended.", "应输出 {right}，但你的程序在这里没有输出。";
    got_nothing(right) => "Expected {right}, but got nothing.", "应输出 {right}，但没有任何输出。";
    extra_amount(right, got, word) =>
        "Expected {right}, but got {got}: {word} does not belong.",
        "应输出 {right}，实际输出 {got}：多了 {word}。";
    missing_amount(right, got, amount) =>
        "Expected {right}, but got {got}: {amount} is missing.",
        "应输出 {right}，实际输出 {got}：少了 {amount}。";
    untidy_amounts(right, got) =>
        "Expected {right}, but got {got}: give each amount once, ascending, with single spaces.",
        "应输出 {right}，实际输出 {got}：每个数只输出一次，按升序排列，用单个空格分隔。";
    illegal_move(number, line, words) =>
        "Move {number}, {line}, is illegal: the moves are {words}.",
        "第 {number} 次操作 {line} 不合法：可用的操作是 {words}。";
    plan_misses(end, amount) =>
        "The plan ends with {end} in the vessels, and neither is {amount}.",
        "方案结束时容器中的水量是 {end}，都不是 {amount}。";
    miscounted(claimed, moves) =>
        "The first line says {claimed}, but the plan has {moves}.",
        "第一行写的是 {claimed}，但方案有 {moves}。";
    not_fewest(moves, more) =>
        "The plan works, but has {moves}: {more} more than the fewest.",
        "方案可行，但用了 {moves}，比最少的多 {more} 次。";
    no_plan() => "Expected a plan, but the output had ended.", "应输出一个方案，但你的程序在这里没有输出。";
    no_last_line(word) =>
        "The plan works, but the line \"{word}\" does not follow it.",
        "方案可行，但后面缺少一行 \"{word}\"。";
}
