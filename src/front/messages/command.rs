//! What only the command says: of files, limits and progress.

use crate::front::message::messages;

messages! {
    error() => "error:", "错误：";
    warning() => "warning:", "警告：";
    is_folder(path) => "{path} is a folder: name a file in it", "{path} 是文件夹：请指定其中的一个文件";
    cannot_read(path, cause) => "cannot read {path}: {cause}", "无法读取 {path}：{cause}";
    cannot_write(path, cause) => "cannot write {path}: {cause}", "无法写入 {path}：{cause}";
    exists(path) => "{path} exists: choose another name or add --force", "{path} 已存在：请换一个文件名，或加上 --force";
    output_is_input(path) =>
        "{path} is the input, and would be lost: choose another name for the output",
        "{path} 是输入文件，写入后原内容会丢失：请给输出换一个文件名";
    outputs_clash(first, second) =>
        "{first} and {second} are the same file, but the outputs need different files",
        "{first} 和 {second} 是同一个文件，而各项输出必须写入不同的文件";
    no_folder(path) => "the folder of {path} does not exist", "{path} 所在的文件夹不存在";
    type_input(keys) => "Type or paste the input. {keys} ends it.", "请键入或粘贴输入，按 {keys} 结束。";
    very_long(count) =>
        "the plan has {count} moves; --no-plan leaves it out",
        "方案有 {count} 次操作；加 --no-plan 可不列出";
    cuts_need_maze() =>
        "--cuts is about the search of hdu1010, and needs that problem",
        "--cuts 分析的是 hdu1010 的搜索，只能用于这道题";
}

// Limits.
messages! {
    interrupted() => "Interrupted.", "已中断。";
}

// Progress.
messages! {
    bounds(found, bound) => "the longest walk has {found} to {bound} steps", "最长路径在 {found} 到 {bound} 步之间";
    share_done(percent, left) => "{percent:.0}% done, about {left} left", "已完成 {percent:.0}%，大约还需 {left}";
    states_searched(count) => "{count} states searched", "已搜索 {count} 个状态";
    stats_heading() => "method turns work lengthened tightened decided", "方法 次数 工作量 加长步数 上界降低 判定长度数";
    working() => "working", "正在计算";
}

// The values of flags.
messages! {
    give_seconds() => "give a number of seconds, such as 10 or 0.5", "请给出秒数，例如 10 或 0.5";
    give_positive() => "give a whole number of 1 or more, without a unit", "请给出不小于 1 且不带单位的整数";
    give_steps() => "give a whole number from 0 to 10^19, in digits alone", "请给出 0 到 10^19 之间的整数，只用数字书写";
}
