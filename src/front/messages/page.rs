//! The browser page. Its build turns each of these into a typed function.

use crate::front::Message;
use crate::front::message::messages;

/// A message with `{name}` in each gap.
pub struct Template {
    pub name: &'static str,
    pub gaps: &'static [&'static str],
    pub text: Message,
}

/// Writes the messages, and `templates` to list them.
macro_rules! listed {
    ($($name:ident($($gap:ident),*) => $english:literal, $chinese:literal;)*) => {
        messages! { $($name($($gap),*) => $english, $chinese;)* }

        pub fn templates() -> Vec<Template> {
            vec![$(Template {
                name: stringify!($name),
                gaps: &[$(stringify!($gap)),*],
                text: $name($(concat!("{", stringify!($gap), "}")),*),
            }),*]
        }
    };
}

// The page's names for the options that shared messages point to.
messages! {
    quoted(label) => "\"{label}\"", "“{label}”";
    screen(name) => "the {name} screen", "“{name}”页";
    value_in(value, label) => "{value} under \"{label}\"", "“{label}”填 {value}";
    mark_in(label) => "its mark under \"{label}\"", "“{label}”";
    numbered_marks() =>
        "0 under \"Floor marks\", 1 under \"Wall marks\", 2 under \"Start mark\" and 3 under \"Door mark\"",
        "“空地标记”填 0，“墙标记”填 1，“起点标记”填 2，“终点标记”填 3";
    the_command() => "the command", "命令行工具";
    word_comparison() => "the comparison by words", "“逐词比较”";
    tolerance_of() => "a tolerance of", "误差";
}

// What the page's Rust says.
messages! {
    out_of_time(seconds) => "The page gives a question {seconds} s, and they ran out.", "本页面每个问题最多计算 {seconds} 秒，时间已用完。";
    bounds(found, bound) =>
        "The longest walk has between {found} and {bound} steps…",
        "最长路径在 {found} 步到 {bound} 步之间……";
    share_done(percent) => "{percent}% done…", "已完成 {percent}%……";
    states_searched(count) => "{count} states searched…", "已搜索 {count} 个状态……";
    board_too_large(cells) =>
        "This page draws boards of up to {cells} cells. The command takes larger ones.",
        "本页面最多绘制 {cells} 个格子；更大的迷宫请使用命令行工具。";
    too_many_walks(most) => "This page shows 1 to {most} walks.", "本页面可显示 1 到 {most} 条路径。";
    cuts_need_plain_board() =>
        "The cuts are those of HDU 1010, so they need a start and a door, and no thin walls or required cells.",
        "这些剪枝针对 HDU 1010：迷宫需有起点和终点，且不能有隔板和必经格。";
    cuts_capped(seconds) => "A row with > was stopped early; each has {seconds} s.", "带 > 的行被提前停止；每行最多 {seconds} 秒。";
    chequer() => "one of the two chessboard colours", "黑白染色中的黑格";
    plan_cut(count) => "Only the first {count} moves are shown.", "只显示前 {count} 次操作。";
    too_many_shares() => "There cannot be more shares than vessels.", "份数不能多于容器数。";
    no_commas() => "give one whole number, with no comma in it", "请填一个整数，中间不要加逗号";
    from_here() => "From here", "从当前状态出发";
    output_too_long(megabytes) =>
        "The output passes {megabytes} MB, and ends here. The command prints all of it.",
        "输出超过 {megabytes} MB，到此为止；命令行工具可以完整输出。";
}

listed! {
    // The frame.
    test_tab() => "Find my bug", "找错";
    test_title() => "Wrong Answer, and no idea why?", "WA 了，却不知道错在哪？";
    test_lead() => "Paste your program, and get the smallest input on which it fails.", "粘贴代码，自动对拍，找出让它出错的最小数据。";
    maze_tab() => "Mazes", "迷宫";
    maze_title() => "Walk a maze", "走迷宫";
    maze_lead() => "No cell twice. Draw on the board, and the answer follows.", "每格最多走一次。动手画一画，答案随即更新。";
    pour_tab() => "Pouring", "倒水";
    pour_title() => "Pour water", "倒水问题";
    pour_lead() => "The vessels have no marks: a pour runs until one is empty or the other full.", "容器没有刻度，每次都要倒空一方或装满另一方。";
    puzzle_tab() => "Puzzles", "谜题";
    puzzle_title() => "One-line puzzles", "一笔画谜题";
    puzzle_lead() => "Make one with a single solution, then play it, print it or send it.", "生成只有唯一解的谜题，可以在线玩、打印或分享。";
    judge_tab() => "Judge input", "查答案";
    judge_title() => "What is the right answer?", "这组数据的正确答案是什么？";
    judge_lead() => "Paste a judge's input, and get each answer with its reason.", "粘贴题目的输入数据，得到每组的答案和理由。";
    other_language() => "中文", "English";
    switch_theme() => "Light or dark", "切换浅色或深色";
    footer() =>
        "Everything runs in your browser. The Chinese was written by a language model, and no person has reviewed it.",
        "所有计算都在你的浏览器中完成。中文由语言模型撰写，未经人工审校。";
    licences() => "Licences", "许可证";
    link_too_new() => "This link was made by a newer version of the page.", "这个链接来自更新版本的页面，无法打开。";
    link_damaged() => "This link is damaged. Was all of it copied?", "链接已损坏，是否没有复制完整？";

    // Keeping work.
    undo() => "Undo", "撤销";
    redo() => "Redo", "重做";
    draft() => "Draft", "草稿";
    draft_changed(number, time) => "{number}: changed {time}", "{number}：改于 {time}";
    draft_linked(number) => "{number}: from a link", "{number}：来自链接";
    draft_own(number) => "{number}: your own", "{number}：你自己的";
    delete_draft() => "Delete this draft", "删除这份草稿";
    delete_draft_asks() => "Delete this draft? That cannot be undone.", "要删除这份草稿吗？删除后无法恢复。";
    link_opened() =>
        "The link has opened as another draft. Your own work is as you left it.",
        "链接已作为另一份草稿打开，你原来的内容没有改动。";
    back_to_own() => "Back to my work", "回到我的草稿";
    not_kept() =>
        "The browser's storage is full or switched off, so your latest changes will be lost when this tab closes. Copy them elsewhere, or delete a draft to make room.",
        "浏览器的存储空间已满或被禁用，关闭此标签页后，最新的改动将会丢失。请把内容复制到别处，或删除一份草稿以腾出空间。";
    kept_older() =>
        "This is an earlier version of your work. The browser's storage had no room for the later changes.",
        "这是较早的版本：浏览器的存储空间不足，之后的改动未能保存。";
    clear_all() => "Clear all my work", "清除我的全部内容";
    clear_all_asks() =>
        "Delete every program, board and puzzle that this browser keeps for the page, in all its tabs? That cannot be undone.",
        "要删除本页面保存在这个浏览器中的全部代码、迷宫和谜题吗？所有标签页都会清空，且无法恢复。";

    // What the screens share.
    working() => "Working…", "正在计算……";
    stop() => "Stop", "停止";
    stopped() => "It was stopped before anything was known.", "尚未得到结果便已停止。";
    stopped_at(progress) => "It was stopped at this point: {progress}", "停止时的进度：{progress}";
    search_again() => "Search again", "重新搜索";
    unknown() => "Unknown", "未知";
    browser_memory() =>
        "This needs more memory than the browser gives. The command can use more.",
        "所需内存超出了浏览器的限制；命令行工具可以使用更多内存。";
    download_failed() =>
        "A part of the page could not be downloaded. Check the connection, and try again.",
        "页面的一部分未能下载，请检查网络后重试。";
    failure() => "The page could not finish. This is no fault in what you gave it.", "页面未能完成操作，这不是你的输入或代码的问题。";
    failure_details() => "The browser's words", "浏览器给出的信息";
    try_again() => "Try again", "重试";
    file_unreadable(name) => "{name} could not be read. Is it a folder?", "无法读取 {name}，它是文件夹吗？";
    not_utf8(name) =>
        "{name} is not saved as UTF-8. Choose the encoding in which these lines look right.",
        "{name} 不是 UTF-8 编码。请选择能让下面几行正常显示的编码。";
    encoding() => "Encoding", "编码";
    open() => "Open", "打开";
    cancel() => "Cancel", "取消";
    scroll_sideways() => "Scroll sideways to see all of it", "左右滑动可查看全部";
    zoom_in() => "Zoom in", "放大";
    zoom_out() => "Zoom out", "缩小";
    file_too_large(megabytes) => "This page opens files of up to {megabytes} MB.", "本页面最多打开 {megabytes} MB 的文件。";
    open_file() => "Open a file", "打开文件";
    save_picture() => "Save the picture", "保存图片";
    copy() => "Copy", "复制";
    copied() => "Copied", "已复制";
    copy_link() => "Copy a link", "复制链接";
    clear() => "Clear", "清空";
    restart() => "Start over", "重来";
    play() => "Play", "播放";
    pause() => "Pause", "暂停";
    step_back() => "One step back", "上一步";
    step_on() => "One step on", "下一步";
    position() => "Step shown", "当前步数";
    mode() => "View", "视图";
    problem() => "Problem", "题目";
    rows() => "Rows", "行数";
    columns() => "Columns", "列数";
    solved() => "Solved!", "完成！";
    cursor_at(row, col) => "Row {row}, column {col}.", "第 {row} 行，第 {col} 列。";
    floor_marks() => "Floor marks", "空地标记";
    wall_marks() => "Wall marks", "墙标记";
    start_mark() => "Start mark", "起点标记";
    door_mark() => "Door mark", "终点标记";
    about_marks() =>
        "If the board uses other marks, such as 0 and 1, name them here. Commas separate several.",
        "如果盘面用的是其他标记，例如 0 和 1，请在这里写明；多个标记用逗号分隔。";
    board_text() => "The board as text", "盘面文本";
    cuts_search() => "Search", "搜索方式";
    cuts_visited() => "Cells visited", "访问格子数";
    cuts_time() => "Time", "用时";
    cuts_scale() => "The bars are on a logarithmic scale.", "条形图采用对数刻度。";

    // Find my bug.
    language() => "Language", "编程语言";
    other_languages() => "Other", "其他语言";
    your_code() => "Your program", "你的代码";
    run_test() => "Find my bug", "开始找错";
    use_example() => "Example", "示例";
    stays_here() => "Your code is compiled and run in this browser. It is never uploaded.", "代码只在你的浏览器里编译和运行，不会上传。";
    editor_keys() => "Ctrl+Enter tests it. Esc and then Tab leaves the editor.", "Ctrl+Enter 开始找错；先按 Esc 再按 Tab 可离开编辑器。";
    how_it_works() => "How it works", "它是怎么找的";
    step_paste() => "Choose the problem, and paste the program that you would submit.", "选好题目，粘贴你准备提交的代码。";
    step_run() => "It runs on thousands of cases, chosen to catch the usual mistakes.", "用数千组针对常见错误的数据运行它，并与正确答案对比。";
    step_shrink() =>
        "The first failure is made as small as it can be, drawn and explained.",
        "一旦出错，就把数据缩到最小，画出来并解释原因。";
    try_example() => "The example has one bug. Can you spot it before the page does?", "示例代码里藏着一个错误。点“开始找错”试试看。";
    first_download(megabytes) =>
        "The first test in this language downloads {megabytes} MB from this site, which the browser then keeps.",
        "首次测试这种语言时，需从本站下载 {megabytes} MB，之后浏览器会缓存。";
    downloading(loaded, total) => "Downloading the language's tools, once: {loaded} of {total} MB", "正在下载编译运行环境（只需一次）：{loaded} / {total} MB";
    outdated() => "The program has changed, and has not been tested since.", "代码已有改动，尚未重新测试。";
    test_again() => "Test it again", "重新测试";
    earlier_report() => "The report on the earlier program", "改动前的测试结果";
    runs_elsewhere(name) =>
        "{name} is in a language that cannot run in the browser. You can test it in these two steps.",
        "{name} 所用的语言无法在浏览器中运行，可以按下面两步测试。";
    looks_like_java() => "This looks like Java, which cannot run in the browser.", "这看起来是 Java 代码，无法在浏览器中运行。";
    test_elsewhere() => "Test it under \"Other\"", "改用“其他语言”测试";
    other_cases() => "Try other cases", "换一批数据再测";
    input() => "Input", "输入";
    expected() => "Expected", "正确输出";
    your_output() => "Your output", "你的输出";
    error_output() => "Its error output", "错误输出（stderr）";
    compiler_says() => "The compiler says", "编译信息";
    cause() => "Cause", "原因";
    why_right() => "Why the expected answer is right", "答案解释";
    suites_passed(count) => "Kinds of case passed: {count}", "已通过 {count} 类数据";
    own_problem() => "My own problem", "我自己的题目";
    own_question() =>
        "Any problem: a generator makes inputs, and your program must agree with a reference.",
        "任意题目（对拍）：由数据生成器产生输入，把你的程序与标程的输出进行比较。";
    own_programs() => "Programs", "程序";
    own_program() => "Mine", "我的程序";
    own_reference() => "Reference", "标程";
    own_generator() => "Generator", "生成器";
    own_checker() => "Checker", "SPJ";
    own_validator() => "Validator", "校验器";
    about_reference() => "A solution that is known to be right, however slow.", "标程或暴力程序，慢一点也没关系。";
    about_generator() =>
        "It prints one random input. It may take a seed and a size as arguments, or seed itself from the clock.",
        "每次运行输出一份随机输入。可以从命令行参数读取随机种子和规模，也可以直接用时间作种子。";
    about_checker() =>
        "Only if several outputs are right. It gets the files of the input, the output and the answer as arguments, and exits with 0 to accept.",
        "仅在正确输出不唯一时需要。三个参数依次是输入、选手输出和标准答案的文件名，输出正确时返回 0。";
    about_validator() =>
        "Optional. It reads an input, and exits with 0 if it is legal. With it, a failing input is made smaller.",
        "可不填。读入一份输入，合法时返回 0。有了它，出错的输入会被自动缩小。";
    own_arguments() => "Arguments", "命令行参数";
    own_comparison() => "With no checker, compare", "没有 SPJ 时的比较方式";
    by_lines() => "lines", "逐行比较";
    by_words() => "words, in any letter case", "逐词比较，不区分大小写";
    by_numbers() => "numbers, with a tolerance", "按误差比较数值";
    own_tolerance() => "Tolerance", "误差";
    own_link() =>
        "A link holds the problem's own programs, and never the one under test. They run only when you start a test.",
        "链接中只有题目自带的几个程序，不含被测试的程序。它们只在你开始找错时才会运行。";
    own_needs() => "The problem needs a reference and a generator.", "请先填写标程和数据生成器。";
    own_example() =>
        "The example is a shortest way through a maze, with a bug to find. Replace its programs with those of your problem.",
        "示例是一道迷宫最短路题，程序里藏着一个错误。把各个程序换成你自己题目的即可。";
    own_elsewhere() =>
        "On this page, your own problem can test only C, C++ and Python. pourpath's command tests any language.",
        "在网页上，自己的题目只能测试 C、C++ 和 Python。pourpath 命令行版可以测试任何语言。";
    repair_at(line) =>
        "With one small change to line {line}, every test passes. Try to find it yourself first.",
        "只要对第 {line} 行做一处小改动，就能通过全部测试。请先试着自己找出来。";
    repair_is(line) => "With this change to line {line}, every test passes.", "对第 {line} 行做如下改动后，全部测试都能通过。";
    show_repair() => "Show the change", "查看改法";
    apply_repair() => "Apply it", "应用这处改动";
    repair_applied(line) => "Line {line} was changed.", "已修改第 {line} 行。";
    undo_repair() => "Change it back", "改回去";
    line_before() => "Now", "改动前";
    line_after() => "Changed", "改动后";
    differences() => "How a browser differs from a judge", "浏览器与评测机有什么不同";
    differ_compiler() =>
        "C and C++ are built by clang with libc++, not GCC. long and pointers have 32 bits, and exceptions cannot be caught.",
        "C 和 C++ 用 clang 与 libc++ 编译，而不是 GCC。long 和指针都是 32 位，异常无法捕获。";
    differ_memory() =>
        "Indexes of arrays and vectors are checked, but not what is reached through a pointer. Memory use is not measured.",
        "数组和 vector 的下标会被检查，但通过指针的越界访问查不出来。这里也不统计内存用量。";
    differ_stack() => "Recursion can go only some thousands of calls deep.", "递归深度最多只有几千层。";
    differ_python() => "Python is Pyodide, with only the standard library.", "Python 使用 Pyodide，只有标准库。";
    differ_time() =>
        "Times are those of your device, and the limits follow its speed. A pass is no promise of Accepted.",
        "用时取决于你的设备，时限也会随之调整。通过测试不代表一定能 AC。";
    handout_run() => "1. Run your program on this input, on your own machine", "1. 在你自己的电脑上，用这份输入运行程序";
    handout_paste() => "2. Paste all that it prints", "2. 粘贴程序的全部输出";
    handout_waiting() => "The verdict appears here as soon as you paste the output.", "粘贴输出后，这里会立即显示结果。";
    test_file(number) => "Test file {number}", "测试文件 {number}";
    file_passed(number) => "File {number} is answered rightly", "文件 {number} 的输出正确";
    one_case_passed() =>
        "That is only one case, which says little about the program. Go on to the next file.",
        "这只是一组数据，还说明不了程序是对的。请继续测试下一个文件。";
    cases_passed(count) =>
        "That is {count} cases. Other files have other cases, so go on to the next.",
        "共 {count} 组数据。其他文件里还有不同的数据，请继续测试。";
    previous_file() => "Previous file", "上一个文件";
    another_file() => "Next file", "下一个文件";
    save_file() => "Save the file", "保存文件";

    // Mazes.
    tools() => "What to draw", "绘制工具";
    tool_wall() => "Wall", "墙";
    tool_thin_wall() => "Thin wall", "隔板";
    tool_start() => "Start", "起点";
    tool_door() => "Door", "终点";
    tool_required() => "Must visit", "必经格";
    tool_erase() => "Erase", "擦除";
    maze_board() => "The maze", "迷宫盘面";
    maze_keys() =>
        "Arrows move, and Space draws. X, S, D and * set a cell; Shift with an arrow sets a thin wall.",
        "方向键移动，空格键绘制；X、S、D、* 直接设置格子，Shift 加方向键设置隔板。";
    maze_touch() => "Tap to draw. To draw a line, hold and then drag.", "轻点即可绘制；长按后拖动可连续绘制。";
    board_locked() =>
        "This is the last board that could be read. Mend the text below, or undo, to draw again.",
        "这是上一次能读出的迷宫。请先改正下面的文本或撤销，才能继续绘制。";
    random_board() => "Random", "随机";
    board_as_text() => "Type, paste or open a board", "输入、粘贴或打开迷宫";
    board_formats() =>
        "S is the start, D the door, X a wall, . floor and * a cell to visit. You can drop a file here too.",
        "S 是起点，D 是终点，X 是墙，. 是空地，* 是必经格。也可以把文件拖到这里。";
    question() => "Question", "问题";
    ask_steps() => "Exact length", "恰好 T 步";
    ask_shortest() => "Shortest", "最短";
    ask_longest() => "Longest", "最长";
    ask_lengths() => "All lengths", "所有可行步数";
    ask_count() => "Count", "计数";
    ask_list() => "List", "列举";
    ask_sample() => "At random", "随机抽取";
    ask_cuts() => "What pruning saves", "剪枝的效果";
    length() => "Length", "长度";
    length_any() => "Any", "不限";
    length_exact() => "Exactly", "恰好";
    length_most() => "At most", "至多";
    length_each() => "Each by itself", "按长度分别统计";
    length_longest() => "The longest", "最长";
    steps() => "Steps", "步数";
    how_many() => "Walks", "条数";
    draw_again() => "Draw again", "重新抽取";
    rules() => "Rules", "规则";
    any_start() => "Start anywhere", "任意起点";
    any_end() => "End anywhere", "任意终点";
    closed_loop() => "Closed loop", "回路";
    cover() => "Visit every cell", "走遍所有格子";
    previous_walk() => "Previous walk", "上一条路径";
    next_walk() => "Next walk", "下一条路径";
    walk_of(number, count) => "Walk {number} of {count}", "第 {number} 条，共 {count} 条";

    // Pouring.
    watch_plan() => "Watch the best plan", "观看最优方案";
    pour_by_hand() => "Pour by hand", "自己动手倒";
    vessels() => "Vessels", "容器";
    capacity() => "Capacity", "容量";
    at_start() => "At the start", "初始水量";
    of_vessel(quantity, number) => "{quantity}, vessel {number}", "{number} 号容器：{quantity}";
    vessel_size(number, capacity) => "#{number}, size {capacity}", "#{number} 容量 {capacity}";
    vessel_holds(number, level, capacity) => "Vessel {number}: {level} of {capacity}", "{number} 号容器：水量 {level}，容量 {capacity}";
    add_vessel() => "Add a vessel", "增加容器";
    remove_vessel() => "Remove a vessel", "减少容器";
    has_tap() => "A tap to fill from", "可从水龙头装满";
    has_drain() => "A drain to empty into", "可把水倒掉";
    tap() => "Tap", "水龙头";
    drain() => "Drain", "倒掉";
    goal() => "Goal", "目标";
    goal_split() => "Split evenly", "平分";
    goal_measure() => "Measure", "量出水量";
    goal_total() => "All together", "凑出总水量";
    goal_reach() => "Reach amounts", "达到指定状态";
    goal_explore() => "Explore", "探索全部状态";
    any_amount() => "any", "任意";
    shares() => "Shares", "份数";
    amount() => "Amount", "水量";
    best_means() => "Best is", "优化目标";
    fewest_moves() => "Fewest moves", "操作次数最少";
    least_volume() => "Least water moved", "倒水总量最少";
    examples() => "Examples", "示例";
    example_halves() => "Halve 8", "平分 8 升";
    example_jugs() => "4 from 3 and 5", "用 3 和 5 量出 4";
    example_impossible() => "An impossible one", "无解的例子";
    pick_source() => "Choose where to pour from.", "先选择从哪里倒出。";
    pick_target() => "Now choose where it goes.", "再选择倒到哪里。";
    hint() => "Hint", "提示";
    next_move(step) => "Next: {step}", "下一步：{step}";
    advised_from() => "from here", "从这里倒";
    advised_to() => "to here", "倒到这里";
    together(amount) => "Together: {amount}", "总水量：{amount}";

    // Puzzles.
    kind() => "Kind", "类型";
    new_puzzle() => "New puzzle", "生成新谜题";
    puzzle_board() => "The puzzle", "谜题盘面";
    level() => "Level", "难度";
    level_easy() => "Easy", "简单";
    level_medium() => "Medium", "中等";
    level_hard() => "Hard", "困难";
    symmetric() => "Symmetric", "中心对称";
    line_keys() =>
        "Arrows move. Shift with an arrow draws or erases a step, X and then an arrow crosses out a side, and Backspace clears the cell.",
        "方向键移动；Shift 加方向键画线或擦除；先按 X 再按方向键给边打叉；退格键清除这一格。";
    line_pointer() =>
        "Drag from any cell to draw, and along a line to erase it. Tap between two cells to cross out that side.",
        "从任意格子拖动即可画线，沿着线拖动则擦除；轻点两格之间可以打叉。";
    number_keys() =>
        "Arrows move, digits write, and Backspace erases. Shift with an arrow writes the next number.",
        "方向键移动，数字键填数，退格键擦除；Shift 加方向键接着填下一个数。";
    number_pointer() => "Drag from any number to count on, or choose a cell and type.", "从任意一个数拖动即可接着填，也可以选中格子后输入。";
    counting() => "Dragging counts", "拖动时的计数方向";
    count_up() => "Count up", "递增";
    count_down() => "Count down", "递减";
    erase_number() => "Erase the number", "擦除这个数";
    look_here() => "Look at the shaded cells.", "请看有底色的格子。";
    cell_names() => "r2c3 is row 2, column 3.", "r2c3 表示第 2 行第 3 列。";
    tell_me() => "Tell me more", "告诉我怎么推";
    write_it() => "Mark it", "帮我标上";
    erase_it() => "Erase it", "帮我擦掉";
    show_solution() => "Solution", "看答案";
    solution_shown() => "This is a solution. Your own marks are kept.", "这是答案。你自己的标记仍然保留着。";
    back_to_play() => "Back to my marks", "回到我的标记";
    open_puzz_link() => "Open on puzz.link", "在 puzz.link 上打开";
    booklet() => "A booklet to print", "打印题册";
    about_booklet() =>
        "New puzzles of the kind and size above, for A4 or Letter, with the solutions at the end.",
        "按上面的类型和尺寸生成一套新题，适合 A4 或 Letter 纸，答案附在最后。";
    puzzle_count() => "Puzzles", "题数";
    rising_levels() => "From easy to hard", "由易到难";
    make_booklet() => "Make the booklet", "生成题册";
    print_booklet() => "Print the booklet", "打印题册";
    this_puzzle() => "This puzzle", "当前谜题";
    print() => "Print", "打印";
    own_puzzle() => "Type, paste or open a puzzle", "输入、粘贴或打开谜题";
    puzzle_formats() =>
        "Rows of cells with spaces between them: . is floor, X a wall, S the start. Or a drawing with + - and |.",
        "每行的格子用空格分隔：. 是空地，X 是墙，S 是起点；也可以用 +、- 和 | 画出隔板。";

    // Judge input.
    judge_input() => "The judge's input", "题目的输入数据";
    use_sample() => "Sample", "载入样例";
    answers() => "Answers", "答案与解释";
    output() => "Output", "输出";
    first_explained(some, all) => "The first {some} of {all} cases are explained.", "共 {all} 组数据，只解释前 {some} 组。";
}
