//! Certificates: why there is none, and what the checker makes of one.

use super::library::translated;
use crate::front::Message;
use crate::front::message::messages;
use crate::proof::{Certificate, Flaw, FormatError, Rule};

const MOST_MEGABYTES: usize = Certificate::MAX_BYTES / 1_000_000;

// Why none is written.
messages! {
    other_rules() =>
        "no certificate is written: there is none for a free end, a loop or a required cell",
        "未写入证书：端点不固定、回路或有必经格时没有证书";
    other_question() =>
        "no certificate is written: there is one only for a single walk of an exact length or \
         the longest length, and for the goal of a pour",
        "未写入证书：只有求一条指定步数的路径、一条最长路径以及倒水的目标才有证书";
    no_claim() =>
        "no certificate is written: it backs a no, a bound or a best plan, and this answer is none of those",
        "未写入证书：证书用于证明无解、上界或最优方案，而这个答案不属于这几种";
    too_large(megabytes) =>
        "no certificate is written: it would take more than {megabytes} MB",
        "未写入证书：它将超过 {megabytes} MB";
    cut_short(cause) => "no certificate is written. {cause}", "未写入证书。{cause}";
}

// What one says.
messages! {
    proved() => "Proved.", "已证明。";
    not_proved() => "Not proved.", "未能证明。";
    first_flaw(flaw) => "The proof fails at {flaw}.", "证明在此处不成立：{flaw}。";
    board(rows, cols) =>
        "The board is {rows}x{cols}, as the certificate draws it.",
        "迷宫为 {rows}x{cols}，如证书中所画。";
    no_walk() => "There is no walk from the start to the door.", "从起点到终点没有路径。";
    most(steps) =>
        "No walk from the start to the door has more than {steps}.",
        "从起点到终点的路径都不超过 {steps}。";
    not(steps) =>
        "No walk from the start to the door has exactly {steps}.",
        "从起点到终点没有恰好 {steps}的路径。";
    start(amounts) => "The start is {amounts}.", "初始水量为 {amounts}。";
    no_plan(task) => "{task}: no plan does that.", "{task}：没有任何方案能做到。";
    fewest(task, moves) =>
        "{task}: no plan does that in fewer than {moves}.",
        "{task}：任何方案都至少需要 {moves}。";
    least(task, volume) =>
        "{task}: no plan does that with a volume of less than {volume}.",
        "{task}：任何方案的倒水总量都不少于 {volume}。";
    not_a_certificate(cause) => "this is no certificate: {cause}", "这不是证书：{cause}";
    too_long(megabytes) => "a certificate has at most {megabytes} MB", "证书最大为 {megabytes} MB";
}

pub fn past_the_size() -> Message {
    too_large(MOST_MEGABYTES)
}

impl From<FormatError> for Message {
    fn from(error: FormatError) -> Self {
        match error {
            FormatError::TooLarge => too_long(MOST_MEGABYTES),
            FormatError::Version(format) => {
                translated(error, format!("本版本无法读取格式 {format}，只支持格式 1 和 2"))
            }
            FormatError::Malformed(cause) => not_a_certificate(cause),
        }
    }
}

impl From<&Flaw> for Message {
    fn from(flaw: &Flaw) -> Self {
        let chinese = match &flaw.rule {
            Rule::Kinds => "结论、证明与迷宫或倒水问题不属于同一类",
            Rule::Board => "这不是恰有一个起点和一个终点的迷宫",
            Rule::Pocket => "这不是只经一个格子与外界相连的死胡同",
            Rule::Doors => "这些连边不是连接不同房间的门，或其中有重复",
            Rule::Way => "经过这些门的走法可能比所述的步数更多",
            Rule::Exit => "各出口必须是每条路径依次经过的格子，且最后一个是终点",
            Rule::Shares => "每条连边必须恰有一个份额",
            Rule::Cut => "这些连边不是恰好把结点分成两侧的割，或其中有重复",
            Rule::Order => "无法按这个顺序在至多 32 条连边未闭合的条件下扫描各结点",
            Rule::Overlap => "它只包含了前面某个区域的一部分",
            Rule::Loss => "路径在这里的损失可以少于所声称的数值",
            Rule::Open(length) => &format!("证明没有排除长度 {length}"),
            Rule::Amounts => "这些水量与容器不符",
            Rule::Missing(state) => &format!("缺少状态 {state:?}，或其代价过高"),
            Rule::Goal => "证明没有排除目标",
        };
        translated(flaw, format!("{}：{chinese}", flaw.step))
    }
}
