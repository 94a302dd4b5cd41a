//! A problem of the user's own.

use crate::front::message::messages;

messages! {
    compiling(name) => "compiling {name}", "正在编译 {name}";
    generating(size) => "making inputs of size {size}", "正在生成规模为 {size} 的输入";
    of_size(size) => "inputs of size {size}", "规模为 {size} 的输入";
}

// The command's flags.
messages! {
    needs_helpers() =>
        "custom needs --reference, a right solution, and --generator, a program that prints an input",
        "custom 需要 --reference（标程或暴力程序）和 --generator（数据生成器）";
    only_for_custom() =>
        "--reference, --generator and the flags that go with them are for the problem custom",
        "--reference、--generator 及相关选项只能用于题目 custom";
    unknown_problem(names) =>
        "the problems that are built in are {names}. For any other, give custom as the problem, with \
         --reference, a right solution, and --generator, a program that prints an input",
        "内置的题目有 {names}。其他题目请用 custom，并给出 --reference（标程或暴力程序）和 --generator（数据生成器）";
    no_cases(folder) => "{folder} has no .in file", "{folder} 中没有 .in 文件";
    bad_tolerance() =>
        "the tolerance must be a number that is not negative, such as 1e-6",
        "误差必须是非负数，例如 1e-6";
    unknown_gap(gap) =>
        "the generator's arguments have {gap}, but only the seed and the size can be filled in",
        "数据生成器的参数中有 {gap}，但只能填入 seed 和 size";
    no_package() =>
        "a package is only for a built-in problem; for custom, choose another layout",
        "只有内置题目能生成题目包；custom 请选用其他布局";
}

// A program that the test relies on is broken.
messages! {
    does_not_compile(path, errors) => "{path} does not compile:\n{errors}", "{path} 编译失败：\n{errors}";
    generator_failed(arguments, how) =>
        "the generator failed with the arguments \"{arguments}\". {how}",
        "数据生成器在参数为“{arguments}”时出错。{how}";
    which_file(names) =>
        "the generator printed nothing and wrote {names}. Give the input a name that ends in .in",
        "数据生成器没有输出，却写了 {names} 这几个文件。请把输入文件的扩展名改为 .in";
    reference_failed(input, how) =>
        "the reference failed on the input {input}. {how}",
        "标程在输入 {input} 上出错。{how}";
    reference_is_late(seconds) =>
        "the reference took over {seconds} s, so this input has no answer. Make the input smaller",
        "标程用时超过 {seconds} 秒，得不到这个输入的答案。请减小输入的规模";
    validator_refuses(input, how) =>
        "the validator refuses the input {input}, so either it or that input is wrong. {how}",
        "校验器认为输入 {input} 不合法，因此校验器和这个输入必有一个是错的。{how}";
    checker_failed(input, how) =>
        "the checker failed on the input {input}. {how}",
        "SPJ 在输入 {input} 上出错。{how}";
    checker_refuses_reference(input, how) =>
        "the checker refuses the reference's own output for {input}, so one of the two is wrong. {how}",
        "SPJ 不接受标程在输入 {input} 上的输出，因此两者必有一个是错的。{how}";
    checker_accepts_all() =>
        "the checker accepts an output that is nonsense. It is given the files INPUT OUTPUT ANSWER, \
         and must end with an exit code other than 0 if the output is wrong",
        "SPJ 连毫无意义的输出也接受。它的三个参数依次是输入、选手输出和标准答案的文件名；输出有误时，它的返回值不能是 0";
}

// There is too little evidence for a verdict.
messages! {
    too_few_inputs(count, needed) => [count]
        "The generator made only one distinct input, and a pass needs {needed}. Have it use chance. \
         One that seeds from its arguments, as testlib's do, needs the seed among them."
        | "The generator made only {count} distinct inputs, and a pass needs {needed}. Have it make \
         more kinds. One that seeds from its arguments, as testlib's do, needs the seed among them.",
        "数据生成器只生成了 {count} 个不同的输入，至少要 {needed} 个才能判为通过。请让它生成更多样的数据。如果它用命令行参数作随机种子（如 testlib），参数中必须包含 seed。";
    no_input() =>
        "The generator's inputs are all empty. Have it print an input, or write one to a file.",
        "数据生成器生成的输入都是空的。请让它输出一组输入数据，或把数据写入文件。";
    empty_input() => "The input is empty.", "输入是空的。";
    no_answer() =>
        "The reference printed nothing, so there is no answer to compare with. Have it read standard \
         input and print its answer.",
        "标程没有任何输出，因此没有可供比较的答案。请让它从标准输入读入并输出答案。";
}

// The report.
messages! {
    checker_says(words) => "The checker refuses the output: {words}", "SPJ 判定输出有误：{words}";
    checker_refuses() => "The checker refuses the output.", "SPJ 判定输出有误。";
    checker_cannot_read(how) =>
        "The checker accepts the reference's output, but cannot read this one. {how}",
        "SPJ 接受标程的输出，却读不懂这份输出。{how}";
    try_words(; Words) =>
        "Only letter case or white space differs. If the problem allows that, use {Words}.",
        "只有字母大小写或空白不同。如果题目允许，请使用 {Words}。";
    try_tolerance(error; Tolerance) =>
        "The numbers differ only a little, as by rounding. If the problem allows that, use \
         {Tolerance} {error}.",
        "数值只有很小的差别，可能是舍入造成的。如果题目允许，请使用 {Tolerance} {error}。";
    distinct_inputs(count) => [count]
        "It passed 1 input." | "It passed {count} distinct inputs.",
        "程序通过了 {count} 个不同的输入。";
    no_promise() =>
        "That shows only that it agrees with the reference on inputs of this kind.",
        "这只能说明它在这类输入上与标程一致。";
    reference_too_slow(size, seconds) =>
        "The reference took over {seconds} s at size {size}, so no larger size was tried.",
        "规模为 {size} 时标程用时超过 {seconds} 秒，因此没有测试更大的规模。";
    same_answer() =>
        "The reference gave the same answer to every input, so they test little. Have the generator \
         make inputs with other answers too.",
        "标程对每个输入给出的答案都相同，这样的数据很弱。请让数据生成器也生成答案不同的输入。";
    writes_file(name) =>
        "The program writes its answer to {name}. If the problem uses standard input and output, \
         change that before you submit.",
        "程序把答案写入了文件 {name}。如果题目使用标准输入输出，提交前请改回来。";
}
