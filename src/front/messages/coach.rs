//! Grading a class, checking files, and writing test sets.

use crate::front::message::messages;

// A class.
messages! {
    file() => "File", "文件";
    verdict() => "Verdict", "结果";
    suites() => "Suites", "通过项";
    suites_passed() => "Suites passed", "通过的测试项";
    suites_in_all() => "Suites in all", "测试项总数";
    time_ms() => "Time (ms)", "用时（毫秒）";
    memory_mb() => "Memory (MB)", "内存（MB）";
    line() => "Line", "行号";
    counterexample() => "Counterexample", "反例";
    fault() => "Fault", "错误";
    warnings() => "Warnings", "警告";
    class_result(passed, all) => "{passed} of {all} passed.", "共 {all} 份，{passed} 份通过。";
    see_one() => "To see one report in full, test that file alone.", "要查看某一份的完整报告，请单独测试那个文件。";
    no_sources(path) =>
        "{path} has no .c, .cpp, .rs, .java or .py file",
        "{path} 中没有 .c、.cpp、.rs、.java 或 .py 文件";
    csv_needs_folder() => "--csv is for a folder of programs", "--csv 只能用于测试一个文件夹中的程序";
}

// Inputs and outputs.
messages! {
    valid(cases) => [cases] "Valid: 1 case." | "Valid: {cases} cases.", "输入合法：共 {cases} 组数据。";
    invalid(fault) => "Not valid: {fault}", "输入不合法：{fault}";
    no_case() => "there is no case in it", "其中没有任何一组数据";
    outside_limits(limits) => "this case is outside the judge's limits, {limits}", "这组数据超出了题目的范围：{limits}";
    too_many_cases(most) => [most]
        "a file has only one case" | "a file has at most {most} cases",
        "一个文件最多只能有 {most} 组数据";
    byte_order_mark() =>
        "the file begins with a byte order mark; save it as plain ASCII",
        "文件以 BOM 开头；请保存为纯 ASCII";
    crlf() => "the line ends in CRLF, not LF", "行尾是 CRLF，而不是 LF";
    trailing_space() => "the line ends in a space", "行末有空格";
    no_newline() => "the line has no newline at its end", "行末缺少换行";
    ends_early(right) => "the file ends, but {right} should be here", "文件已经结束，但这里应该是 {right}";
    should_end(got) => "the file should end here, but has {got}", "文件应在此结束，却还有 {got}";
    should_be(right, got) => "this should be {right}, but is {got}", "这里应该是 {right}，实际是 {got}";
    output_is_right(cases) => [cases] "Right: 1 case." | "Right: {cases} cases.", "输出正确：共 {cases} 组数据。";
    output_is_wrong(fault) => "Wrong. {fault}", "输出错误。{fault}";
    one_stream() =>
        "only one of the input and the output can come from standard input",
        "输入和输出中只能有一个来自标准输入";
}

// Test sets.
messages! {
    out_is_file(path) => "{path} is a file: give --out a folder", "{path} 是文件：请给 --out 指定一个文件夹";
    out_is_folder(path) =>
        "{path} is a folder: give --out the name of a .zip file",
        "{path} 是文件夹：请给 --out 指定一个 .zip 文件名";
    tag_special_judge() =>
        "the archive has a checker, which Luogu runs only if the problem is tagged Special Judge",
        "压缩包中含有 SPJ；在洛谷上，必须给题目加上“Special Judge”标签，它才会生效";
    checker_not_testlib(name) =>
        "{name} was left out, since Luogu and Hydro run only checkers that use testlib.h. Add one as \
         checker.cpp, or other right outputs will be refused there",
        "{name} 没有放入压缩包，因为洛谷和 Hydro 只运行使用 testlib.h 的 SPJ。请另行添加 checker.cpp，否则其他正确输出会被判错";
    in_the_way(path) =>
        "{path} exists, so nothing was written: remove it, or give --out another name",
        "{path} 已存在，因此没有写入任何文件：请删除它，或给 --out 换一个名字";
    wrote_tests(tests, cases, folder, seed) =>
        "Wrote {tests} tests of {cases} cases in all to {folder}, with seed {seed}.",
        "已向 {folder} 写入 {tests} 个测试点，共 {cases} 组数据，随机种子为 {seed}。";
    needs_checker() =>
        "a case can have several right outputs, so these tests need a checker, not a comparison of \
         text: `pourpath check` is one, and --layout package or zip writes one",
        "一组数据可能有多种正确输出，因此不能直接比较文本，需要 Special Judge：可以用 `pourpath check`，或用 --layout package 或 zip 生成一个";
    package_name() =>
        "problemtools wants a package's folder to be named in lower-case letters and digits only",
        "problemtools 要求题目包的文件夹名只含小写字母和数字";
}
