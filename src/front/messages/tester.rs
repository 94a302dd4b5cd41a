//! The tester's progress, faults, warnings and report.

use crate::front::message::messages;

// Progress and suites.
messages! {
    compiling() => "compiling", "正在编译";
    testing(number, count, kind) => "testing, {number} of {count}: {kind}", "正在测试（{number} / {count}）：{kind}";
    shrinking() => "found a fault; making its input small", "发现错误，正在缩小输入";
    seeking_cause() => "looking for the cause", "正在查找原因";
    checking_indexes() => "checking indexes and pointers", "正在检查数组下标和指针";
    trying_layouts() => "trying untidy input", "正在尝试格式不规范的输入";
    the_sample() => "the sample", "样例";
    the_given_input() => "the given input", "指定的输入";
}

// Faults.
messages! {
    in_case(number, fault) => "Case {number}: {fault}", "第 {number} 组数据：{fault}";
    goes_on(extra) => "The output should have ended, but {extra} follows.", "输出本应结束，后面却还有 {extra}。";
    trailing_space_refused(line, judge) =>
        "The answers are right, but line {line} ends in a space, which this problem forbids at {judge}.",
        "答案是对的，但第 {line} 行以空格结尾，{judge} 的这道题不允许行末空格。";
    last_newline_refused(judge) =>
        "The answers are right, but the last line has no newline, and {judge} does not accept that. \
         End every line with \\n.",
        "答案是对的，但最后一行末尾没有换行，{judge} 不接受这样的输出。请在每一行末尾都输出 \\n。";
    stopped_after(seconds) => "It was stopped after {seconds:.1} s.", "运行 {seconds:.1} 秒后被终止。";
    flooded(megabytes) => "It was stopped after printing {megabytes} MB.", "输出达到 {megabytes} MB 后被终止。";
    hangs(kind) =>
        "It hangs, or is far too slow, on this one case. It was found by trying {kind}.",
        "程序在这一组数据上死循环或极慢。这是在测试“{kind}”时发现的。";
    too_slow(kind, cases) =>
        "It is too slow on {kind} ({cases} cases in one file).",
        "程序在“{kind}”上太慢（一个文件含 {cases} 组数据）。";
    textbook_needs(millis) => "The textbook method needs under {millis} ms.", "常规解法用时不到 {millis} 毫秒。";
    reference_needs(millis) => "The reference needs under {millis} ms.", "标程用时不到 {millis} 毫秒。";
    methods_disagree(how) =>
        "pourpath's two methods disagree, which is a bug in pourpath: {how}",
        "pourpath 的两种解法结果不一致，这是 pourpath 自身的缺陷：{how}";
}

// Warnings.
messages! {
    trailing_space() =>
        "Some lines of the output end in a space, which strict judges refuse.",
        "输出中有些行以空格结尾，严格的 OJ 会判为格式错误。";
    no_last_newline() =>
        "The last line of the output has no newline, which strict judges refuse.",
        "输出的最后一行末尾没有换行，严格的 OJ 会判为格式错误。";
    minds_crlf(input, fault) =>
        "The program fails when lines end in CRLF, as on some judges. Read words (scanf(\" %c\"), \
         \"%s\", cin) rather than single characters. The smallest such input is {input}. {fault}",
        "行尾是 CRLF 时程序会出错，而有些 OJ 的数据正是如此。请用 scanf(\" %c\")、\"%s\" 或 cin 读入，不要逐个字符跳过换行。最小的出错输入是 {input}。{fault}";
    minds_spaces(input, fault) =>
        "The program fails when lines have trailing spaces, as on some judges. Read words rather \
         than single characters or whole lines. The smallest such input is {input}. {fault}",
        "行末有空格时程序会出错，而有些 OJ 的数据正是如此。请以空白分隔的方式读入，不要依赖每行的确切字符。最小的出错输入是 {input}。{fault}";
    needs_zeros() =>
        "The program fails when the final 0 0 0 is missing. Legal input has it, but it is safer to \
         stop at the end of the input too.",
        "缺少结尾的 0 0 0 时程序会出错。合法输入一定有这一行，但读到文件末尾（EOF）时也停止会更稳妥。";
    files_untested(judge, input, output) =>
        "{judge} gives {input} and grades only {output}, but a command is tested on the standard \
         streams. Test the source file to have its use of the files checked too.",
        "{judge} 提供 {input}，且只评测 {output}，但命令只能通过标准输入输出测试。请直接测试源文件，以便同时检查文件读写。";
    not_checked() =>
        "Its indexes were not checked, since this compiler could not build or run it with checks. \
         GCC 5 or later can, and so can the browser page.",
        "未能检查数组下标：这个编译器无法编译或运行带越界检查的版本。GCC 5 及以上版本或网页版可以检查。";
    over_memory(used, judge, most) =>
        "The program used {used} MB of memory, and {judge} allows {most} MB. Expect Memory Limit \
         Exceeded there: make its arrays smaller.",
        "程序用了 {used} MB 内存，而 {judge} 只允许 {most} MB，提交后很可能内存超限（MLE）。请把数组开小一些。";
    not_saved(cause) => "The input was not saved: {cause}.", "输入未能保存：{cause}。";
}

// The report.
messages! {
    accepted() => "No fault found", "未发现错误";
    wrong_answer() => "Wrong Answer", "答案错误";
    time_limit() => "Time Limit Exceeded", "运行超时";
    run_time_error() => "Run-Time Error", "运行时错误";
    output_limit() => "Output Limit Exceeded", "输出超限";
    compile_error() => "Compile Error", "编译错误";
    unjudged() => "No verdict", "无法判定";
    interrupted() => "Interrupted, with no fault found so far.", "已中断，目前尚未发现错误。";
    cases_passed(seed) => "Cases passed, with seed {seed}", "通过的数据组数（随机种子 {seed}）";
    used_time(millis) => "The slowest file took {millis} ms.", "最慢的一个文件用时 {millis} 毫秒。";
    used_memory(megabytes) => "The peak memory was {megabytes} MB.", "内存峰值为 {megabytes} MB。";
    allows_time(judge, seconds) =>
        "{judge} allows {seconds} s on its own tests.",
        "{judge} 对自己的数据限时 {seconds} 秒。";
    allows_both(judge, seconds, megabytes) =>
        "{judge} allows {seconds} s and {megabytes} MB on its own tests.",
        "{judge} 对自己的数据限时 {seconds} 秒、限内存 {megabytes} MB。";
    no_promise() =>
        "That is no promise of Accepted: the judge has its own tests and limits.",
        "这并不保证能 AC：OJ 有自己的数据和限制。";
    input() => "Input", "输入";
    expected() => "Expected", "期望输出";
    one_expected() => "Expected (other outputs may be right too)", "期望输出（其他输出也可能正确）";
    your_output() => "Your output", "你的输出";
    your_errors() => "Your standard error", "你的标准错误输出";
    why_right() => "Why the expected answer is right", "答案解释";
    why_case_right(number) =>
        "Why the expected answer to case {number} is right",
        "第 {number} 组数据的答案解释";
    cause() => "Cause", "原因";
    compiler_says() => "The compiler says", "编译器的输出";
    nothing() => "(nothing)", "（空）";
    more_lines(count) => "... ({count} more lines)", "……（另有 {count} 行）";
    dots_are_spaces() => "Each · stands for a space.", "每个 · 表示一个空格。";
    saved_as(names) => "Saved as {names}.", "已保存为 {names}。";
    to_run_again() => "To run it again:", "重新运行这个输入：";
}

// The faulty line.
messages! {
    seeking_line(edits) => [edits]
        "looking for the faulty line: 1 edit to try" | "looking for the faulty line: {edits} edits to try",
        "正在查找出错的行：还有 {edits} 种改法要试";
    confirming() => "looking for the faulty line: testing an edit in full", "正在查找出错的行：正在完整测试一种改法";
    faulty_line() => "The faulty line", "出错的行";
    repair_at(line) =>
        "With one small change to line {line}, every test passes.",
        "只要对第 {line} 行做一处小改动，就能通过全部测试。";
    repair_is(line) =>
        "With this change to line {line}, every test passes:",
        "对第 {line} 行做如下改动后，全部测试都能通过：";
    add_show_edit() =>
        "Try to find it yourself, or add --show-edit to see it.",
        "请先试着自己找出来；加上 --show-edit 可以查看改法。";
    no_repair() =>
        "In its time, the search found no one small change that clearly mends it. There may be \
         several faults, or the method may be wrong.",
        "在限定的时间内，没有找到能明确修好它的单处小改动。可能有不止一处错误，也可能是思路有问题。";
}
