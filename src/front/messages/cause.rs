//! When a tested program fails, and why.

use crate::front::message::messages;

messages! {
    fickle() =>
        "Run again on this input, it passed. So its output varies from run to run, as when it reads \
         memory that it never set.",
        "用同一输入再次运行却通过了，说明每次运行的输出不固定，常见于读取了未初始化的内存。";
    fails_before_another() =>
        "Case 1 passes alone, but fails when another case follows it.",
        "第 1 组数据单独运行能通过，但后面跟着另一组时就出错。";
    fails_after_first() =>
        "Case 2 passes alone, but fails after case 1.",
        "第 2 组数据单独运行能通过，但排在第 1 组之后就出错。";
    fails_after_several(number, before) =>
        "Case {number} passes alone, but fails after the {before} cases before it.",
        "第 {number} 组数据单独运行能通过，但排在前 {before} 组之后就出错。";
    look_for_leftovers() =>
        "Look at what is not reset between cases: arrays, visited marks, queues, counters and flags.",
        "请检查每组数据之间有什么没有重置（多测要清空）：数组、访问标记、队列、计数器和标志变量。";
    does_not_stop() =>
        "It answers every case, but then goes on. Stop where the input ends: in C, while \
         (scanf(...)) never stops, so compare scanf's result with the number of values.",
        "程序答完了所有数据，却没有停下来。请在输入结束时停止：C 语言中 while (scanf(...)) 不会结束，应把 scanf 的返回值与读入个数比较。";
    printed_not_written(file) =>
        "The right answer is on standard output, but the judge grades only {file}. Write it there. \
         For the same problem on standard output, test p1215 or boj2251.",
        "正确答案打印到了标准输出，但 OJ 只评测 {file}。请把答案写入该文件。如果要提交到使用标准输出的 OJ，请测试 p1215 或 boj2251。";
    empty_file(file) =>
        "The judge grades only {file}, and nothing is in it. Write the answer there, and close the file.",
        "OJ 只评测 {file}，但其中没有内容。请把答案写入该文件，并记得关闭文件。";
    prompts() =>
        "It prints other words before its answers, such as a prompt or \"Case 1:\". Print only what \
         the problem asks for.",
        "程序在答案前面输出了别的文字，例如提示语或“Case 1:”。请只输出题目要求的内容。";
    answers_zeros() =>
        "It prints something even when the input is only 0 0 0, which is not a case.",
        "即使输入只有 0 0 0，程序也有输出。0 0 0 是结束标志，不是一组数据。";
    first_case_only() =>
        "It answers only the first case of a file. Read cases in a loop.",
        "程序只处理了第一组数据。请用循环读入多组数据。";
    extra_lines() =>
        "The right answers are all there, but among other lines, such as debug prints.",
        "正确答案都在，但夹杂着其他行，例如调试输出。";
    several_answers() =>
        "It prints more than one answer for one case. Print once, after the search has ended.",
        "程序对一组数据输出了不止一个答案。请在搜索结束后只输出一次。";
    confirmed(cases) => "(Confirmed on {cases} cases.)", "（已在 {cases} 组数据上验证。）";
    letter_case() => "Only letter case differs, and the judge minds that.", "只有字母大小写不同，而 OJ 区分大小写。";
    lost_newline() =>
        "A newline is missing: the answers are right, but they run together.",
        "缺少换行：答案是对的，但连在了一起。";
    spacing() =>
        "Only spaces or blank lines differ, and the judge minds those.",
        "只有空格或空行不同，而 OJ 对此是严格的（Presentation Error）。";
    minds_layout(difference) =>
        "It passes the same cases in a clean file, so it is the way this file is written that trips \
         it ({difference}).",
        "同样的数据写成规范格式后程序能通过，所以问题出在这个文件的格式上（{difference}）。";
    freopen() =>
        "It passes this input with its freopen calls turned off. A judge uses standard input and \
         output: remove them, or put them inside #ifndef ONLINE_JUDGE.",
        "去掉 freopen 后程序能通过这个输入。OJ 使用标准输入输出：请删掉 freopen，或把它放进 #ifndef ONLINE_JUDGE。";
    main_lacks_return() =>
        "The answers are right, but the judge's C does not return 0 by itself. End main with return 0;",
        "答案是对的，但这个 OJ 的 C 标准不会自动返回 0。请在 main 的末尾写上 return 0;";
    passes_unoptimised() => "With -O0 it passes this input.", "用 -O0 编译时程序能通过这个输入。";
    undefined() =>
        "It passes this input when compiled with -O0, but not with -O2. That is a sign of \
         undefined behaviour, such as a variable with no first value, a missing return or an index \
         out of bounds.",
        "用 -O0 编译时程序能通过这个输入，用 -O2 却不能。这说明存在未定义行为，例如变量未初始化、缺少 return 或数组越界。";
    besides(error) => "There is another fault too. {error}", "此外还有一处错误。{error}";
    right_all_the_same() =>
        "The answers were right all the same. That is luck, and a judge may or may not notice.",
        "尽管如此，答案碰巧都是对的。OJ 可能发现，也可能发现不了。";
    needs_parity_cut() =>
        "Add the parity cut: each step changes the parity of row + column, so if T and the distance \
         |row of S - row of D| + |column of S - column of D| differ in parity, print NO without searching.",
        "请加上奇偶剪枝：每走一步，行号与列号之和的奇偶性都会改变，所以若 T 与 S 到 D 的曼哈顿距离奇偶性不同，不必搜索，直接输出 NO。";
    needs_cuts() =>
        "Check that the search ends once it finds a walk, turns back after T steps, and has the parity cut.",
        "请检查：找到路径后是否立即结束搜索，超过 T 步是否回溯，是否加了奇偶剪枝。";
}
