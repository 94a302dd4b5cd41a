//! Pouring puzzles and their answers.

use crate::front::message::messages;

// The question.
messages! {
    give_shares() => "give the number of equal shares, such as 2 for halves", "请给出等分的份数，例如平分写 2";
    start_with_blank(; Levels) =>
        "{Levels} cannot have _: give 0 for an empty vessel",
        "{Levels} 中不能有 _：空容器请写 0";
    reach_length(vessels, given) =>
        "the goal needs one entry for each vessel: give {vessels}, not {given}, with commas between \
         them and _ where any amount will do, as in 4,_,0",
        "目标需要为每个容器给出一项：应有 {vessels} 项，而不是 {given} 项；各项用逗号分隔，\
         水量不限时写 _，例如 4,_,0";
    nothing_to_split(; Levels) =>
        "all vessels start empty, so each share is 0; {Levels} gives them water",
        "所有容器一开始都是空的，所以每份都是 0；可用 {Levels} 给出初始水量";
    explore_counts_moves(; Measure) =>
        "exploring counts moves; for an amount's least volume, use {Measure}",
        "探索统计的是操作次数；要求某个水量的最少倒水总量，请用 {Measure}";
    vessels(count, capacities) => [count]
        "A vessel of {capacities}" | "Vessels of {capacities}",
        "{count} 个容器，容量为 {capacities}";
    tap_and_drain(vessels) => "{vessels}, with a tap and a drain.", "{vessels}；有水龙头，也可以把水倒掉。";
    tap_only(vessels) => "{vessels}, with a tap but no drain.", "{vessels}；有水龙头，但不能把水倒掉。";
    drain_only(vessels) => "{vessels}, with a drain but no tap.", "{vessels}；可以把水倒掉，但没有水龙头。";
    closed(vessels) => "{vessels}, with no tap and no drain.", "{vessels}；没有水龙头，也不能把水倒掉。";
    measure(amount) => "Measure {amount}", "量出 {amount}";
    total(amount) => "Hold {amount} in all vessels together", "使总水量为 {amount}";
    halve() => "Split the water in halves", "把水平分成两份";
    split(shares) => [shares]
        "Split the water in 1 share" | "Split the water in {shares} shares",
        "把水平分成 {shares} 份";
    reach(amounts) => "Reach {amounts}", "达到 {amounts}";
    reach_amounts() => "Reach the amounts", "达到指定的水量";
    any_amount() => "any", "任意";
}

// Plans.
messages! {
    already_there() => "The start already meets the goal.", "初始状态已经满足目标。";
    least_volume(volume, moves) =>
        "A volume of {volume}, the least possible, in {moves}.",
        "倒水总量为 {volume}，已是最少，共 {moves}。";
    some_volume(volume, moves) =>
        "A volume of {volume}, not proved the least, in {moves}.",
        "倒水总量为 {volume}，尚未证明最少，共 {moves}。";
    fewest_moves(moves, volume) =>
        "{moves}, the fewest possible, with a volume of {volume}.",
        "共 {moves}，已是最少，倒水总量为 {volume}。";
    some_moves(moves, volume) =>
        "{moves}, not proved the fewest, with a volume of {volume}.",
        "共 {moves}，尚未证明最少，倒水总量为 {volume}。";
    more_than_fewest(moves, fewest) => "{moves}; the fewest is {fewest}.", "共 {moves}；最少只需 {fewest} 次。";
    more_than_least(volume, least) =>
        "A volume of {volume}; the least is {least}.",
        "倒水总量为 {volume}；最少只需 {least}。";
    column_move() => "move", "序号";
    column_from() => "from", "从";
    column_to() => "to", "到";
    amount() => "amount", "水量";
    row_size() => "size", "容量";
    row_start() => "start", "初始";
    tap() => "tap", "水源";
    drain() => "drain", "倒掉";
    more_moves(count) => "... (shortened: {count} more moves)", "……（另有 {count} 次操作，从略）";
    list_cut(count, cause) => "the list ends after {count} moves. {cause}", "只列出了前 {count} 次操作。{cause}";
}

// Exploring.
messages! {
    states(count) => [count] "1 state" | "{count} states", "{count} 个状态";
    amounts(count) => [count] "1 amount" | "{count} amounts", "{count} 种水量";
    so_far(states, amounts, moves) =>
        "So far: {states} and {amounts}, within {moves}.",
        "到目前为止：{moves}以内有 {states}、{amounts}。";
    reachable(states, moves) =>
        "{states} can be reached, the farthest in {moves}.",
        "可以到达 {states}，最远的需要 {moves}。";
    measurable(amounts) => "{amounts} can be measured.", "可以量出 {amounts}。";
    hardest(amount, moves) => "The hardest is {amount}, in {moves}.", "最难量出的是 {amount}，需要 {moves}。";
    hardest_tied(amount, moves, others) => [others]
        "The hardest is {amount}, in {moves}, tied with 1 other." |
        "The hardest is {amount}, in {moves}, tied with {others} others.",
        "最难量出的是 {amount}，需要 {moves}，另有 {others} 种与它并列。";
    column_fewest() => "fewest moves", "最少操作次数";
    amounts_cut(count, cause) => "the list ends after {count} amounts. {cause}", "只列出了前 {count} 种水量。{cause}";
    more_rows(count) => "... (shortened: {count} more)", "……（另有 {count} 项，从略）";
}

// Pictures.
messages! {
    impossible(task) => "{task}: impossible", "{task}：无解";
    undecided(task) => "{task}: unknown", "{task}：未知";
    water_at_start() => "water at the start", "初始水量";
    water_in_nearest() => "water in the nearest state", "最接近的状态中的水量";
    wanted() => "wanted", "目标";
    multiples(divisor) => "multiples of {divisor}", "{divisor} 的倍数";
    nearest_multiples(divisor) => "nearest multiples of {divisor}", "最接近的 {divisor} 的倍数";
    can_be_had(amounts) => "can be had: {amounts}", "可以量出：{amounts}";
    frame_start() => "Start", "初始";
    frame_move(number) => "Move {number}", "第 {number} 次";
    /// Under their number.
    frame_left_out() => "more moves", "次操作从略";
    fill(vessel) => "fill #{vessel}", "装满 #{vessel}";
    empty(vessel) => "empty #{vessel}", "倒空 #{vessel}";
    pour(from, to) => "#{from} into #{to}", "#{from} 倒入 #{to}";
    chart_title() => "The fewest moves for each amount", "量出各水量的最少操作次数";
    chart_unfinished() => "The fewest moves for each amount (unfinished)", "量出各水量的最少操作次数（未完成）";
    amounts_per_bar(count) =>
        "amount (a bar is the hardest of {count})",
        "水量（每根柱子取 {count} 种中最难的）";
    unmeasurable() => "cannot be measured", "无法量出";
}
