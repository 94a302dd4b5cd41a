//! The library's reasons and errors. Their English is the library's own.

use crate::front::{Language, Message};
use crate::maze::{self, Board, BoardError};
use crate::pour::{self, MOST_VESSELS, Nearest, PuzzleError};

pub(super) fn translated(english: impl ToString, chinese: String) -> Message {
    Message::new(|language| match language {
        Language::English => english.to_string(),
        Language::Chinese => chinese.clone(),
    })
}

impl From<BoardError> for Message {
    fn from(error: BoardError) -> Self {
        let place = |cell: maze::Cell| {
            format!("第 {} 行第 {} 列", cell.row.saturating_add(1), cell.col.saturating_add(1))
        };
        let chinese = match error {
            BoardError::TooLarge => format!("迷宫最多有 {} 个格子", Board::MAX_CELLS),
            BoardError::EndNotOnFloor(cell) => {
                format!("{}不是空地，不能作为起点或终点", place(cell))
            }
            BoardError::RequiredNotOnFloor(cell) => format!("{}不是空地，无法经过", place(cell)),
            BoardError::SameEnds => "起点和终点必须是不同的格子".to_owned(),
            BoardError::Ragged(row) => format!("第 {} 行与第一行不等宽", row + 1),
            BoardError::NotACell(letter) => format!("{letter:?} 不是格子：请使用 S、D、X、* 或 ."),
            BoardError::Doubled(letter) => format!("迷宫中最多只能有一个 {letter}"),
        };
        translated(error, chinese)
    }
}

impl From<&maze::Reason> for Message {
    fn from(reason: &maze::Reason) -> Self {
        use maze::Reason::*;
        let chinese = match *reason {
            Unreachable => "墙把终点与起点隔开了。".to_owned(),
            Distance { steps, least } => format!("到终点至少要 {least} 步，多于 {steps} 步。"),
            Parity { steps, is_loop: false } if steps % 2 == 0 => format!(
                "黑白染色后，每走一步颜色就改变一次；起点与终点异色，所以路径长度必为奇数，而 {steps} 是偶数。"
            ),
            Parity { steps, is_loop: false } => format!(
                "黑白染色后，每走一步颜色就改变一次；起点与终点同色，所以路径长度必为偶数，而 {steps} 是奇数。"
            ),
            Cells { steps, usable } => format!(
                "走 {steps} 步需要 {} 个格子，但从起点到终点的路上最多只能用到 {usable} 个。",
                u128::from(steps) + 1
            ),
            Colours { steps, like_start, unlike_start } => format!(
                "路径上黑白两色交替出现，所以走 {steps} 步需要 {} 个与起点同色的格子和 {} 个异色的格子，\
                 但通往终点的路上分别只有 {like_start} 个和 {unlike_start} 个可用。",
                steps / 2 + 1,
                steps.div_ceil(2)
            ),
            Bottleneck { steps, most, .. } => format!(
                "每个格子只能进出一次，而这里有些格子争用的相邻格太少，所以路径最多 {most} 步，走不了 {steps} 步。"
            ),
            Longest { steps, most } => {
                format!("分块搜索表明路径最多 {most} 步，走不了 {steps} 步。")
            }
            Isolated => "四周都是墙，一步也走不了。".to_owned(),
            NoLoop => "空地上没有任何回路。".to_owned(),
            Stranded { cell } => format!(
                "第 {} 行第 {} 列的必经格被墙隔开，或位于进去就出不来的死胡同里，所以没有路径能经过所有必经格。",
                cell.row + 1,
                cell.col + 1
            ),
            Unbalanced { colours: [first, second] } => format!(
                "路径上黑白两色交替出现，所以在这样的端点下，无法走遍一种颜色的 {first} 个格子和另一种颜色的 {second} 个格子。"
            ),
            Crowded { .. } => {
                "每个格子只能进出一次，而这里有些格子争用的相邻格太少，所以没有路径能经过所有必经格。".to_owned()
            }
            Parity { steps, is_loop: true } => {
                format!("黑白染色后，每走一步颜色就改变一次，所以回路长度必为偶数，而 {steps} 是奇数。")
            }
            Shortest { steps, least } => format!("按这些规则，路径至少要 {least} 步，多于 {steps} 步。"),
            Room { steps, most } => {
                format!("数一数一条路径能用到的格子及其颜色可知，路径最多 {most} 步，走不了 {steps} 步。")
            }
            Searched { steps: Some(steps) } => {
                format!("已搜索所有走法，没有恰好 {steps} 步的路径。")
            }
            Searched { steps: None } => "分块搜索表明没有符合规则的路径。".to_owned(),
        };
        translated(reason, chinese)
    }
}

impl From<PuzzleError> for Message {
    fn from(error: PuzzleError) -> Self {
        let chinese = match error {
            PuzzleError::VesselCount(count) => {
                format!("现有 {count} 个容器：请给出 1 到 {MOST_VESSELS} 个容量")
            }
            PuzzleError::TooLarge(capacity) => format!("容量 {capacity} 过大：上限是 10^18"),
            PuzzleError::StartLength { vessels, amounts } => {
                format!("每个容器都需要一个初始水量：应给出 {vessels} 个，而不是 {amounts} 个")
            }
            PuzzleError::Overfull { vessel, amount, capacity } => format!(
                "容器 {} 的初始水量是 {amount}，容量却只有 {capacity}：请减少初始水量或增大容量",
                vessel + 1
            ),
        };
        translated(error, chinese)
    }
}

impl From<&pour::Reason> for Message {
    fn from(reason: &pour::Reason) -> Self {
        use pour::Reason::*;
        let chinese = match *reason {
            Gcd { amount, divisor } => format!(
                "各容量和初始水量都是其最大公约数 {divisor} 的倍数，所以每个容器中的水量始终是 {divisor} \
                 的倍数，而 {amount} 不是。"
            ),
            Remainder { amount, divisor } => format!(
                "各容量都是其最大公约数 {divisor} 的倍数，所以每个容器中的水量以及总水量总与若干初始水量之和模 {divisor} \
                 同余，而没有这样的和能得到 {amount}。"
            ),
            TooLarge { amount, capacity, vessel: None } => {
                format!("{amount} 太大了：最大的容器也只能装 {capacity}。")
            }
            TooLarge { amount, capacity, vessel: Some(index) } => {
                format!("{amount} 太大了：容器 {} 最多只能装 {capacity}。", index + 1)
            }
            TooLittleRoom { amount, room } => {
                format!("{amount} 太大了：所有容器加起来也只能装 {room}。")
            }
            TooLittleWater { total, needed } => {
                format!("目标需要 {needed} 的水，但总共只有 {total}，又没有水龙头。")
            }
            TooMuchWater { total, room } => {
                format!("目标只容得下 {room} 的水，但总共有 {total}，又不能把水倒掉。")
            }
            Indivisible { total, shares: 2 } => {
                format!("每次倒的水量都是整数，而 {total} 是奇数，无法平分。")
            }
            Indivisible { total, shares } => {
                format!(
                    "每次倒的水量都是整数，而 {total} 不是 {shares} 的倍数，无法 {shares} 等分。"
                )
            }
            TooFewVessels { shares, share, able } => {
                format!("需要 {shares} 个容器各装 {share}，但装得下的容器有 {able} 个。")
            }
            NoneEmptyOrFull => {
                "每次操作后总有某个容器是空的或满的，而目标中没有这样的容器。".to_owned()
            }
            GoalLength { vessels, amounts } => {
                format!("目标应为每个容器给出一项：共 {vessels} 项，而不是 {amounts} 项。")
            }
            Cycles => "对这些容器，任何有用的方案都在重复“装满、倒入、倒空”的循环，\
                       而这样的循环都不经过目标。"
                .to_owned(),
            Searched { states: 1, ref nearest } => {
                format!("任何操作都不改变状态，而初始状态不满足目标。{}", nearest_of(nearest))
            }
            Searched { states, ref nearest } => {
                format!("已搜索全部 {states} 个可达状态，都不满足目标。{}", nearest_of(nearest))
            }
        };
        translated(reason, chinese)
    }
}

fn nearest_of(nearest: &Nearest) -> String {
    match nearest {
        Nearest::Amounts(amounts) => {
            format!("能量出的最接近的水量是 {}。", Message::join(amounts, " 和 "))
        }
        Nearest::State(levels) => format!("最接近的状态是 {}。", Message::join(levels, '、')),
    }
}
