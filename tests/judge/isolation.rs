//! One program cannot affect another, or the user.

use serde_json::Value;

use crate::desk::{Desk, PYTHON, has};

const RIGHT: &str = "print(1)\n";

/// Each file of the folder `class` that passes.
fn passed(desk: Desk) -> (Vec<String>, Desk) {
    let desk = desk.and("one.in", "2 1 1\n0 0 0\n");
    let done = desk.run(&["test", "hdu1495", "class", "--input", "one.in", "--json", "--no-save"]);
    let report: Value = serde_json::from_str(&done.out).expect(&done.err);
    let programs = report["programs"].as_array().unwrap().iter();
    let names = programs.filter(|it| it["verdict"] == "AC").map(|it| it["file"].as_str().unwrap());
    (names.map(String::from).collect(), desk)
}

#[test]
fn a_program_has_its_own_modules_and_not_its_neighbours_or_the_users_variables() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::with("class/queue.py", format!("import queue\nqueue.Queue()\n{RIGHT}"))
        .and("class/fractions.py", "print('mine')")
        .and(
            "class/a.py",
            format!("import fractions, os\nassert 'NOTE' not in os.environ\n{RIGHT}"),
        )
        .and("class/b.py", "from helper import one\nprint(one)")
        .and("class/helper.py", "one = 1");
    assert_eq!(passed(desk.setting("NOTE", "1")).0, ["a.py", "b.py", "queue.py"]);
}

#[test]
fn a_program_cannot_change_what_another_is_graded_on() {
    if !has(PYTHON) {
        return;
    }
    let desk = Desk::with("class/z.py", RIGHT);
    let target = desk.folder.path().join("class/z.py");
    let (names, desk) = passed(desk.and("class/a.py", format!("open({target:?}, 'w').close()")));
    assert_eq!(names, ["z.py"]);
    let modules = std::fs::read_to_string("/sys/kernel/security/lsm").unwrap_or_default();
    let symbols = std::fs::read_to_string("/proc/kallsyms").unwrap_or_default();
    if modules.contains("landlock") || (modules.is_empty() && symbols.contains("landlock_init")) {
        assert_eq!(desk.read("class/z.py"), RIGHT);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_confined_program_still_has_its_own_folder_and_streams() {
    let source = "#include <stdio.h>\nint main() { fputs(\"x\", fopen(\"/dev/null\", \"w\"));\n\
        if (fopen(\"notes\", \"r\") || !fopen(\"notes\", \"w\") || !fopen(\"/dev/stdin\", \"r\")) return 1;\n\
        fputs(\"1\\n\", fopen(\"/dev/stdout\", \"w\")); return 0; }";
    assert_eq!(passed(Desk::with("class/a.c", source)).0, ["a.c"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_in_a_session_of_its_own_ends_with_the_test() {
    let source = "#include <stdio.h>\n#include <unistd.h>\nint main() { int ends[2]; char done;\n\
        pipe(ends); int child = fork(); if (!child) { setsid(); write(ends[1], \"\", 1); sleep(99); }\n\
        read(ends[0], &done, 1); printf(\"%d\\n\", child); }";
    let report = crate::desk::on_sample("hdu1495", "a.c", source);
    let child: u32 = report["got"].as_str().unwrap().trim().parse().unwrap();
    assert!(!std::path::Path::new(&format!("/proc/{child}")).exists());
}

#[cfg(unix)]
#[test]
fn a_line_break_in_a_name_forges_no_row() {
    let desk = Desk::with("class/a\nb.c AC 3-3\n.c", "int main() {}");
    let table = desk.run(&["test", "hdu1495", "class"]).out;
    assert_eq!(table.lines().take_while(|line| !line.is_empty()).count(), 2, "{table}");
}
