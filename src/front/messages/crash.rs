//! How a tested program crashed.

use crate::front::message::messages;

messages! {
    crashed_with(error) => "It crashed with {error}.", "程序崩溃：{error}。";
    sanitizer(error) => "A sanitizer stopped it: {error}.", "运行时检查（sanitizer）终止了程序：{error}。";
    error_on_line(error, line) => "{error} (line {line})", "{error}（第 {line} 行）";
    out_of_memory(megabytes) =>
        "It was stopped at {megabytes} MB of memory. Look for a recursion that never ends, or a \
         queue that takes the same state again and again.",
        "程序占用内存达到 {megabytes} MB，已被终止。请检查是否有无限递归，或同一状态被反复加入队列。";
    bad_address() =>
        "It crashed with a segmentation fault (SIGSEGV): a bad index or pointer, or recursion too deep.",
        "程序崩溃：段错误（SIGSEGV），通常是数组越界、指针错误或递归过深。";
    stack_overflow() =>
        "It crashed with a stack overflow: recursion too deep, or a huge local array.",
        "程序崩溃：栈溢出，通常是递归过深或局部数组过大。";
    aborted() =>
        "It crashed with SIGABRT: a failed assertion, an uncaught exception or a damaged heap.",
        "程序崩溃：SIGABRT，通常是断言失败、异常未捕获或堆内存被破坏。";
    division_by_zero() =>
        "It crashed with SIGFPE: a division or remainder by zero.",
        "程序崩溃：SIGFPE，即除以 0 或对 0 取模。";
    illegal_instruction() =>
        "It crashed with an illegal instruction (SIGILL), as when a function lacks its return.",
        "程序崩溃：非法指令（SIGILL），常见于函数缺少 return。";
    signal(number) => "It was ended by signal {number}.", "程序被信号 {number} 终止。";
    exit_code(code) =>
        "It ended with exit code {code}, and not 0.",
        "程序的返回值是 {code}，而不是 0。";
    it_says(words) => "It says: {words}", "它给出的信息是：{words}";
    reads_past_end() =>
        "It tries to read more than the input has. Stop where the input ends, and read only what \
         the format has.",
        "输入已经结束，程序仍在读取。请在输入结束时停止，并严格按题目格式读入。";
    recursion_limit() =>
        "The recursion never ends, or passes Python's limit of 1000 calls, which \
         sys.setrecursionlimit raises.",
        "递归没有终止，或超过了 Python 默认的 1000 层上限（可用 sys.setrecursionlimit 调高）。";
    endless_recursion() =>
        "The recursion goes too deep. Mark a state as visited before going on from it.",
        "递归过深。请在从一个状态继续搜索之前把它标记为已访问。";
    opens_file() =>
        "It opens a file that is not there. Read the input where the problem puts it, \
         which is usually standard input.",
        "程序打开了不存在的文件。请按题目要求读入，通常是标准输入。";
    missing_module() =>
        "It imports a module that is not installed here. Count only on the standard library.",
        "程序导入了本机没有安装的模块。请只使用标准库。";
}

// What a checked build finds.
messages! {
    on_line(line, error) => "On line {line}: {error}", "第 {line} 行：{error}";
    bad_index(index, array) =>
        "Index {index} is outside an array of type {array}",
        "数组越界，下标 {index} 超出了数组 {array} 的范围";
    bad_vector_index(index, size) =>
        "Index {index} is outside a vector of size {size}",
        "数组越界，下标 {index} 超出了大小为 {size} 的 vector 的范围";
    bad_container_index() =>
        "An index is outside a string or another container",
        "下标超出了字符串或其他容器的范围";
    empty_container() =>
        "An item is taken from a queue, a stack or another container that is empty",
        "从空的队列、栈或其他容器中取了元素";
    null_pointer() => "A null pointer is used", "使用了空指针";
    zero_divisor() => "A number is divided by zero", "除以 0 或对 0 取模";
    outside_array() => "Memory outside any array is read or written", "读写了数组之外的内存";
    use_after_free() =>
        "Memory is used after it was freed, as by a reference to an item that was removed",
        "使用了已释放的内存，例如引用了已被删除的元素";
}
