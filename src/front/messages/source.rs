//! What the tester says of a source file and its dialect.

use crate::front::message::messages;

messages! {
    unknown_language(path) =>
        "{path} is not a .c, .cpp, .rs, .java or .py file. To test any other program, put the \
         command that runs it after --, as in: -- ./a.out",
        "{path} 不是 .c、.cpp、.rs、.java 或 .py 文件。要测试其他程序，请把运行它的命令写在 -- 之后，例如：-- ./a.out";
    utf16() =>
        "The file is saved as UTF-16 (\"Unicode\"), which most compilers cannot read. Save it as UTF-8.",
        "文件以 UTF-16（即“Unicode”）编码保存，多数编译器无法读取。请另存为 UTF-8。";
    python_not_utf8() =>
        "The file is not saved as UTF-8 (perhaps as GBK or \"ANSI\"), so Python cannot read it. Save \
         it as UTF-8.",
        "文件不是 UTF-8 编码（可能是 GBK 或“ANSI”），Python 无法读取。请另存为 UTF-8。";
    python_2() =>
        "This is Python 2. In Python 3, write print(x), input() and range().",
        "这是 Python 2 的写法。Python 3 中应写 print(x)、input() 和 range()。";
    tabs_and_spaces() =>
        "The indentation mixes tabs and spaces. Use only spaces.",
        "缩进混用了制表符（Tab）和空格。请只用空格。";
    invisible_character(line, code) =>
        "Line {line} has an invisible character ({code}) that is not a plain space, as when code is \
         copied from a web page. Type its spaces again.",
        "第 {line} 行有一个不是普通空格的不可见字符（{code}），从网页复制代码时常会这样。请重新输入这一行的空格。";
    wide_character(line, character) =>
        "Line {line} has the character {character}, which is not ASCII. Switch the input method to \
         English and type it again.",
        "第 {line} 行有中文（全角）符号“{character}”。请切换到英文输入法后重新输入。";
    java_class(class, judge, wanted) =>
        "The class with main is {class}, but {judge} runs a top-level class named {wanted}, in no package.",
        "含 main 的类是 {class}，但 {judge} 运行的是名为 {wanted} 的顶层类，且不能写 package。";
    windows_only(line, what) =>
        "Line {line} has {what}, which only Windows knows. It was made to work for this test, but \
         this judge may refuse it. Standard C has long long, %lld and stdio.h.",
        "第 {line} 行的 {what} 只有 Windows 支持。本次测试已做兼容处理，但这个 OJ 可能不接受。标准写法是 long long、%lld 和 stdio.h。";
    visual_function(line, name, plain) =>
        "Line {line} has {name}, which is Visual Studio's own; a judge's GCC may refuse it. Write \
         {plain}, with no buffer sizes, and put #define _CRT_SECURE_NO_WARNINGS first in the file.",
        "第 {line} 行的 {name} 是 Visual Studio 特有的，OJ 的 GCC 可能不接受。请改用 {plain}（去掉缓冲区大小参数），并在文件开头加上 #define _CRT_SECURE_NO_WARNINGS。";
    void_main(line) =>
        "Line {line} has void main, which GCC refuses in C++ and ends with a random exit code in C. \
         Write int main, and end it with return 0;",
        "第 {line} 行写了 void main：GCC 在 C++ 中会报编译错误，在 C 中会得到随机的返回值。请改为 int main，并在末尾写 return 0;";
    pause(line) =>
        "Line {line} has system(\"pause\"), which was skipped for this test. Remove it before you submit.",
        "第 {line} 行有 system(\"pause\")，本次测试已跳过。提交前请删掉它。";
    project_header(line, name) =>
        "Line {line} includes {name}, which belongs to a Visual Studio project. A judge has no such \
         file: replace it with the headers that you use.",
        "第 {line} 行包含了 {name}，这是 Visual Studio 项目里的文件，OJ 上没有。请换成实际用到的头文件。";
    name_clash(name) =>
        "Your name \"{name}\" is also in the standard library, and a judge's compiler may refuse it. \
         It was renamed for this test; rename it before you submit.",
        "你定义的名字“{name}”与标准库重名，OJ 的编译器可能报错。本次测试已自动改名；提交前请自行改名。";
    no_main() =>
        "There is no function called main, where a program begins. Check its spelling.",
        "找不到 main 函数（程序的入口）。请检查是否拼错，例如写成了 mian。";
    lacks_language(judge, language) =>
        "{judge} does not take {language}, so this program cannot be submitted there.",
        "{judge} 不支持 {language}，这份程序无法在那里提交。";
    lacks_header(line, name, judge) =>
        "Line {line} includes {name}, which {judge} does not have, so expect a Compile Error there. \
         Include the headers that you use instead.",
        "第 {line} 行包含了 {name}，但 {judge} 没有这个头文件，提交后很可能编译错误（CE）。请改为包含实际用到的头文件。";
    needs_heading(judge, task) =>
        "{judge} wants a comment at the top with three lines: ID: and your user name, LANG: and the \
         language, and TASK: {task}. Add it before you submit.",
        "{judge} 要求源文件开头有一段三行的注释：ID: 用户名、LANG: 语言和 TASK: {task}。提交前请补上。";
    too_new(judge, standard, line, words) =>
        "{judge} compiles as {standard}, so expect a Compile Error there. This test used a newer \
         standard. The first trouble is on line {line}: {words}",
        "{judge} 按 {standard} 标准编译，提交后很可能编译错误（CE）。本次测试用的是更新的标准。第一处问题在第 {line} 行：{words}";
    missing_return(line) =>
        "The function that ends on line {line} can reach its end with no return. With -O2 that can \
         crash or hang: add a return, or make the function void.",
        "在第 {line} 行结束的函数可能执行到末尾而没有 return。开启 -O2 后这可能导致崩溃或死循环：请补上 return，或把函数改为 void。";
}

// The tools that build it.
messages! {
    name_the_source() =>
        "name the source file: its extension tells its language",
        "请给出源文件名：语言由扩展名决定";
    too_large(path, megabytes) =>
        "{path} is larger than {megabytes} MB, which is the limit",
        "{path} 超过了 {megabytes} MB 的大小上限";
    sanitize_needs_c() => "--sanitize is for C and C++ only", "--sanitize 只适用于 C 和 C++";
    no_sanitizers() =>
        "--sanitize needs the compiler's sanitizer libraries, which were not found. MinGW's GCC has none",
        "--sanitize 需要编译器的 sanitizer 运行库，但没有找到。MinGW 的 GCC 不带这些库";
    needs_tool(path, tool) =>
        "{path} needs {tool}, which was not found: install it, or add it to PATH",
        "{path} 需要 {tool}，但没有找到：请安装它，或把它加入 PATH";
    bad_variable(name) =>
        "the environment variable {name} has an unclosed quote",
        "环境变量 {name} 中有未闭合的引号";
    compiler_stopped() =>
        "The compiler was stopped: it took too much time or memory.",
        "编译器已被终止：用时过长或占用内存过多。";
    cannot_run(name, cause) => "cannot run {name}: {cause}", "无法运行 {name}：{cause}";
    missing_library() =>
        "a DLL that it needs is missing or is the wrong one; link it with -static, or put its \
         compiler's bin folder first in PATH",
        "它需要的 DLL 缺失或版本不对；请加 -static 重新编译，或把其编译器的 bin 文件夹放到 PATH 的最前面";
    not_on_path(name) => "cannot run {name} (try ./{name})", "无法运行 {name}（请试试 ./{name}）";
    bad_temporary_folder(path, cause, variable) =>
        "cannot use the temporary folder {path}: {cause} ({variable} chooses another)",
        "无法使用临时文件夹 {path}：{cause}（可用环境变量 {variable} 另行指定）";
}
