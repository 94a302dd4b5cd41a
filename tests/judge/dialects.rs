//! Programs as people write them.

use crate::desk::{Desk, PYTHON, assert_gets, assert_says, has, on_sample};

/// HDU 1495 after its `head`, with `s`, `n` and `m` declared there and read by `read`.
fn cola(head: &str, read: &str) -> String {
    format!(
        "#include <stdio.h>\nint gcd(int a, int b) {{ return b ? gcd(b, a % b) : a; }}\n{head} {{\n\
         while ({read} == 3 && s) {{ s /= gcd(n, m); printf(s % 2 ? \"NO\\n\" : \"%d\\n\", (int)s - 1); }}\n}}\n"
    )
}

const MAIN: &str = "int s, n, m; int main()";
const SCANF: &str = r#"scanf("%d%d%d", &s, &n, &m)"#;

#[test]
fn what_a_judge_on_windows_builds_is_tested_in_silence() {
    let int64 = r#"scanf("%I64d%I64d%I64u", &s, &n, &m)"#;
    let gets = r#"sscanf(gets(line), "%d%d%d", &s, &n, &m)"#;
    let names = "#include <vector>\nusing namespace std;\nint end, s, n, m; vector<int> v;\n\
        struct A { int end; } a; int f() { return a.end + end + (v.end() - v.begin()); } int main()";
    for (name, source) in [
        ("a.cpp", cola("__int64 s, n; unsigned __int64 m; int main()", int64)),
        ("a.cpp", cola("char line[99]; int s, n, m; main()", gets)),
        ("a.cpp", cola(names, SCANF)),
        ("a.c", cola("#include <conio.h>\n/* void main() {} */ int s, n, m; main()", SCANF)),
        ("a.c", cola(&format!("#include <conio.h>\n{MAIN}"), &format!("getch() + {SCANF}"))),
    ] {
        assert_gets(&on_sample("hdu1495", name, source), "AC", "");
    }
}

#[test]
fn habits_of_visual_studio_are_tested_with_a_warning() {
    let secure = r#"scanf_s("%d%c%d%d", &s, &gap, 1, &n, &m) - 1"#;
    let utf16: Vec<u8> = ("\u{feff}".to_owned() + &cola(MAIN, SCANF))
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for (name, source, words) in [
        ("a.cpp", cola("int s, n, m; void main()", SCANF).into_bytes(), "Line 3 has void main"),
        ("a.c", cola("char gap; int s, n, m; int main()", secure).into(), "scanf_s"),
        ("a.cpp", format!("#include \"stdafx.h\"\n{}", cola(MAIN, SCANF)).into(), "stdafx.h"),
        ("a.c", utf16, "UTF-16"),
    ] {
        assert_gets(&on_sample("hdu1495", name, source), "AC", words);
    }
}

#[test]
fn what_the_judge_would_not_build_is_tested_with_its_standard_named() {
    let pots =
        |body: &str| format!("#include <stdio.h>\nint main() {{ {body} puts(\"1\\nFILL(1)\"); }}");
    assert_gets(&on_sample("poj3414", "a.cpp", pots("")), "AC", "");
    assert_gets(&on_sample("poj3414", "a.cpp", pots("auto x = 1;")), "AC", "C++98");
    assert_gets(&on_sample("poj3414", "a.cpp", pots("[] {}();")), "AC", "C++98");
    let all_headers = format!("#include <bits/stdc++.h>\n{}", pots(""));
    assert_gets(&on_sample("poj3414", "a.cpp", all_headers), "AC", "POJ does not have");
    let jugs = |head: &str| {
        format!(
            "#include <stdio.h>\n{head}\nint main() {{ puts(\"fill A\\nsuccess\"); return 0; }}"
        )
    };
    assert_gets(&on_sample("uva571", "a.c", jugs("// new")), "AC", "ANSI C");
    assert_gets(&on_sample("uva571", "a.c", jugs("__int64 x;")), "AC", "only Windows");
    assert_gets(&on_sample("uva571", "a.c", jugs("#ifdef _WIN32\n__int64 x;\n#endif")), "AC", "");
}

#[test]
fn a_compile_error_or_a_crash_has_its_well_known_cause() {
    assert_gets(
        &on_sample("hdu1495", "a.c", "// 中文，\nint main() { return 0； }"),
        "CE",
        "Line 2 has the character ；",
    );
    let report = on_sample(
        "hdu1495",
        "a.cpp",
        "#include <stdio.h>\nint f() { puts(\"NO\\n3\"); }\nint main() { f(); }",
    );
    assert_says(
        &serde_json::json!({ "all": report }),
        "all",
        "line 2 can reach its end with no return",
    );
    let report = on_sample(
        "hdu1495",
        "a.c",
        "int a[9];\nint main() { volatile long long far = 1LL << 40;\nreturn a[far]; }",
    );
    assert_says(&report, "message", "segmentation fault");
    assert_gets(&report, "RTE", "On line 3: Index 1099511627776");
    let report = on_sample("hdu1495", "a.c", "#include <assert.h>\nint main() { assert(0); }");
    assert_says(&report, "message", "a failed assertion");
}

#[test]
fn the_chosen_compiler_and_flags_are_used() {
    let desk = Desk::with("a.c", "#include <stdio.h>\nint main() { puts(FIRST); puts(SECOND); }");
    let desk = desk.setting("CC", r#"gcc '-DFIRST="NO"'"#).setting("CFLAGS", r#"'-DSECOND="3"'"#);
    let desk = desk.and("one.in", "7 4 3\n4 1 3\n0 0 0\n");
    assert_gets(&desk.report("hdu1495", &["a.c", "--input", "one.in"]), "AC", "");
}

/// As on macOS.
#[cfg(unix)]
#[test]
fn gcc_habits_build_with_clang_and_its_own_library() {
    // Many have clang and not its library, so this is tried only where all tools are promised.
    if std::env::var_os("POURPATH_ALL_TOOLS").is_none() && !cfg!(target_os = "macos") {
        return;
    }
    let source = "#include <bits/stdc++.h>\nusing namespace std;\n\
        int main() { cout << \"NO\\n\" << __gcd(4, 6) + __lg(3) << endl; }";
    let desk = Desk::with("a.cpp", source).and("one.in", "7 4 3\n4 1 3\n0 0 0\n");
    let desk = desk.setting("CXX", "clang++ -stdlib=libc++");
    assert_gets(&desk.report("hdu1495", &["a.cpp", "--input", "one.in"]), "AC", "");
    let report =
        desk.and("b.cpp", "int warned() {}\nint main() { oops; }").report("hdu1495", &["b.cpp"]);
    assert_says(&report, "message", "oops");
    assert!(!report["message"].to_string().contains("warned"), "{report}");
}

#[test]
fn a_large_stack_is_allowed_and_its_memory_is_told() {
    let source = "#include <stdio.h>\nint main() { volatile char big[48 << 20]; int i;\n\
        for (i = 0; i < sizeof big; i += 512) big[i] = 1; puts(\"NO\\n3\"); }";
    let report = on_sample("hdu1495", "a.c", source);
    assert_gets(&report, "AC", "HDU allows 32 MB");
    assert!((48..64).contains(&report["memory_mb"].as_u64().unwrap()), "{report}");
    let small = on_sample("hdu1495", "a.c", cola(MAIN, SCANF));
    assert!((1..16).contains(&small["memory_mb"].as_u64().unwrap()), "{small}");
}

#[test]
fn usaco_grades_the_file_alone() {
    let milk = |body: &str| {
        format!(
            "/* ID: a\nLANG: C\nTASK: milk3 */\n#include <stdio.h>\n#define TASK \"milk3\"\n\
             int main() {{ {body} return 0; }}"
        )
    };
    let reads = r#"int c; fscanf(fopen(TASK ".in", "r"), "%*d%*d%d", &c);"#;
    let writes =
        format!(r#"{reads} puts("debug"); fprintf(fopen(TASK ".out", "w"), "0 %d\n", c);"#);
    assert_gets(&on_sample("milk3", "a.c", milk(&writes)), "AC", "");
    assert_gets(
        &on_sample("milk3", "a.c", milk(&format!("{reads} puts(\"0 1\");"))),
        "WA",
        "only milk3.out",
    );
    assert_gets(&on_sample("milk3", "a.c", milk("puts(\"0 1\");")), "WA", "p1215");
    let cut_short = on_sample("milk3", "a.c", milk(&writes.replace(r"\n", "")));
    assert_says(&cut_short, "message", "no newline");
    let nameless = milk(&writes).replace("TASK:", "");
    assert_gets(&on_sample("milk3", "a.c", nameless), "AC", "TASK: milk3");
}

#[test]
fn white_space_is_as_strict_as_the_judge_and_is_shown() {
    let printing = |problem, text: &str| {
        let input = if problem == "uva571" { "1 2 1\n" } else { "1 1 1\n" };
        let source = format!("#include <stdio.h>\nint main() {{ printf({text:?}); return 0; }}");
        Desk::with("one.in", input)
            .and("a.c", source)
            .report(problem, &["a.c", "--input", "one.in"])
    };
    assert_says(&printing("uva571", "fill A\nsuccess"), "message", "no newline");
    assert_says(&printing("uva571", "fill A \nsuccess\n"), "message", "ends in a space");
    assert_gets(&printing("uva571", "fill A\r\nsuccess\r\n"), "AC", "");
    assert_gets(&printing("boj2251", "0 1 \n"), "AC", "");
    assert_gets(&printing("p1215", "0 1 "), "AC", "");
    assert_says(&printing("p1215", " 0 1\n"), "message", "·0 1");
}

#[test]
fn java_runs_the_class_that_has_main() {
    if !has("javac") {
        return;
    }
    let nested = "package a.b; // public class Not {\nclass First {}\npublic class Outer { static class Inner {\n\
        static int deep(int n) { return n == 0 ? 0 : 1 + deep(n - 1); }\n\
        public static void main(String[] x) { deep(300000); System.out.println(\"NO\\n3\"); } } }";
    assert_gets(&on_sample("hdu1495", "my try.java", nested), "AC", "a.b.Outer.Inner");
    let greedy = "import java.util.*;\nclass Main { public static void main(String[] x) {\n\
        Scanner in = new Scanner(System.in); while (true) in.nextInt(); } }";
    let report = on_sample("hdu1495", "a.java", greedy);
    assert_gets(&report, "RTE", "more than the input has");
    assert_says(&report, "message", "NoSuchElementException (line 3)");
    for newer in ["var list = 1;", "java.util.List<Long> list = new java.util.ArrayList<>();"] {
        let pots = format!(
            "class Main {{ public static void main(String[] x) {{ {newer}\n\
             System.out.println(\"1\\nFILL(1)\"); }} }}"
        );
        assert_gets(&on_sample("poj3414", "a.java", pots), "AC", "Java 6");
    }
    let prompt = "class Main { public static void main(String[] x) { System.out.print(\"请\"); } }";
    assert_says(&on_sample("hdu1495", "a.java", prompt), "got", "请");
}

#[test]
fn python_is_told_of_its_faults() {
    if !has(PYTHON) {
        return;
    }
    assert_gets(
        &on_sample("hdu1495", "a.py", b"# \xd6\xd0\xce\xc4\nprint('NO')"),
        "CE",
        "not saved as UTF-8",
    );
    assert_gets(&on_sample("hdu1495", "a.py", "print 'NO'"), "CE", "Python 2");
    assert_says(
        &on_sample("hdu1495", "a.py", "a = []\na[1]"),
        "message",
        "IndexError: list index out of range (line 2)",
    );
    let report = on_sample("hdu1495", "甲.py", "import fractions\nfractions.Fraction('请')");
    assert_says(&report, "message", "'请' (line 2)");
}

#[cfg(unix)]
#[test]
fn a_python3_that_does_not_work_gives_way_to_python() {
    if !has("python3") {
        return;
    }
    let asked = std::process::Command::new("python3")
        .args(["-c", "import sys; print(sys.executable)"])
        .output();
    let desk = Desk::with("a.py", "print('NO\\n3')").and("one.in", "7 4 3\n4 1 3\n0 0 0\n");
    let link =
        |to: &str, name| std::os::unix::fs::symlink(to, desk.folder.path().join(name)).unwrap();
    link(String::from_utf8(asked.unwrap().stdout).unwrap().trim(), "python");
    link("/usr/bin/false", "python3");
    let path = desk.folder.path().display().to_string();
    assert_gets(
        &desk.setting("PATH", path).report("hdu1495", &["a.py", "--input", "one.in"]),
        "AC",
        "HDU does not take Python",
    );
}

#[cfg(unix)]
#[test]
fn the_java_that_runs_is_the_one_beside_javac() {
    if !has("javac") {
        return;
    }
    let source = "class Main { public static void main(String[] x) { System.out.println(1); } }";
    let desk = Desk::with("Main.java", source).and("one.in", "2 1 1\n0 0 0\n");
    std::os::unix::fs::symlink("/usr/bin/false", desk.folder.path().join("java")).unwrap();
    let path = format!("{}:{}", desk.folder.path().display(), std::env::var("PATH").unwrap());
    let report = desk.setting("PATH", path).report("hdu1495", &["Main.java", "--input", "one.in"]);
    assert_gets(&report, "AC", "");
}
