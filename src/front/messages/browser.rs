//! Why a program cannot be judged in a browser, or where `long` is narrow, and what to do instead.

use crate::front::message::messages;

messages! {
    deep_recursion() =>
        "The program cannot be judged here: on this input its recursion goes thousands of calls \
         deep, which is more than a browser allows. If it should not go so deep, it never ends, so \
         check that it marks what it has visited. If it should, run it on your computer and choose \
         Other as the language, or use pourpath's command.",
        "无法在这里评测：在这个输入上，程序的递归深达数千层，超过了浏览器的上限。如果不该这么深，说明递归没有终止，请检查是否标记了已访问的状态。如果确实需要这么深，请在自己的电脑上运行并把语言选为“其他”，或使用 pourpath 命令行版。";
    exceptions() =>
        "The program cannot be judged here: it throws an exception, and the browser's C++ cannot \
         catch one. Run it on your computer and choose Other as the language, or use pourpath's command.",
        "无法在这里评测：程序抛出了异常，而浏览器里的 C++ 无法捕获异常。请在自己的电脑上运行并把语言选为“其他”，或使用 pourpath 命令行版。";
    python_lacks(error) =>
        "The program cannot be judged here: it needs something that the browser's Python lacks \
         ({error}). If that is no slip of spelling, run it on your computer and choose Other as the \
         language, or use pourpath's command.",
        "无法在这里评测：程序用到了浏览器里的 Python 没有的功能（{error}）。如果不是拼写错误，请在自己的电脑上运行并把语言选为“其他”，或使用 pourpath 命令行版。";
    gcc_only(error) =>
        "The program cannot be judged here: the browser's compiler, clang, refuses something that a \
         judge's GCC may take ({error}). Write that part in standard C or C++, which for an \
         operator< means adding const. Or run it on your computer and choose Other as the language, \
         or use pourpath's command.",
        "无法在这里评测：浏览器里的编译器 clang 不接受其中的某种写法，而 OJ 的 GCC 可能接受（{error}）。请改用标准写法（例如给 operator< 加上 const）；或者在自己的电脑上运行并把语言选为“其他”，或使用 pourpath 命令行版。";
    wrong_format(line) =>
        "The program cannot be judged here: the format on line {line} does not fit its number, \
         which goes wrong in a browser and often not on a judge. Print an int with %d and a long \
         long with %lld, and test it again.",
        "无法在这里评测：第 {line} 行的格式符与参数类型不符，这在浏览器里会出错，在 OJ 上却常常不会。请用 %d 输出 int，用 %lld 输出 long long，然后重新测试。";
    narrow_long() =>
        "The program cannot be judged here: it fails an input with the 32 bits that long has here, \
         and passes it with the 64 that long has on Linux. Write long long, which has 64 everywhere, \
         and test it again.",
        "无法在这里评测：这里的 long 是 32 位，程序在某个输入上出错；换成 Linux 上的 64 位 long 则能通过。请改用在任何系统上都是 64 位的 long long，然后重新测试。";
}
