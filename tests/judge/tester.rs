//! These need gcc and g++.

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::BINARY;
use crate::desk::{Desk, TEMPORARY, assert_gets, assert_says, has};

impl Desk {
    fn planted(fault: &str) -> Self {
        Self::with("my try.c", format!("#define FAULT {fault}\n{}", include_str!("planted.c")))
    }
}

fn planted(fault: &str) -> Value {
    Desk::planted(fault).report("hdu1010", &["my try.c"])
}

#[test]
fn a_correct_program_passes_and_its_folder_stays_clean() {
    let desk = Desk::planted("none");
    let done = desk.run(&["test", "hdu1010", "my try.c"]);
    assert_eq!((done.code, done.err.as_str()), (0, ""));
    assert!(done.out.contains("dead ends") && done.out.contains("no promise"), "{}", done.out);
    assert_eq!(fs::read_dir(&desk.folder).unwrap().count(), 1);
}

#[test]
fn each_fault_gets_its_verdict_a_tiny_input_and_only_a_confirmed_cause() {
    let faults = [
        ("arrive_by", "WA", 4, "arrive by T"),
        ("stale_marks", "WA", 7, "null"),
        ("no_newline", "WA", 7, "newline is missing"),
        ("lower_case", "WA", 4, "letter case"),
        ("reopens", "WA", 4, "freopen"),
        ("crash", "RTE", 4, "null"),
        ("flood", "OLE", 4, "null"),
    ];
    for (fault, verdict, lines, cause) in faults {
        let report = planted(fault);
        assert_eq!(report["verdict"], verdict, "{fault}");
        assert_eq!(report["input"].as_str().unwrap().lines().count(), lines, "{report:#}");
        assert_ne!(report["got"], report["expected"]);
        assert_says(&report, "cause", cause);
        if fault == "stale_marks" {
            assert_says(&report, "circumstance", "passes alone");
            assert_says(&report, "circumstance", "not reset");
        }
    }
}

#[test]
fn only_true_things_are_said_of_extra_lines() {
    let both = planted("both_answers");
    assert_gets(&both, "WA", "more than one answer");
    assert!(!both["message"].to_string().contains("right"), "{both}");
    assert_says(&planted("debug_print"), "cause", "debug prints");
    assert_says(&planted("prompt"), "cause", "prompt");
}

#[test]
fn weak_pruning_is_too_slow_on_a_named_kind_of_board() {
    let report = planted("no_parity");
    assert_eq!(report["verdict"], "TLE");
    assert_says(&report, "message", "near-open 6x6");
    assert_says(&report, "message", "Add the parity cut");
}

#[test]
fn a_hang_is_too_slow() {
    let report = planted("hang");
    assert_eq!(report["verdict"], "TLE");
    assert_says(&report, "input", " 4\\n");
}

#[test]
fn fragile_reading_is_a_warning_and_not_a_fault() {
    let desk = Desk::planted("reads_bytes");
    let done = desk.run(&["test", "hdu1010", "my try.c"]);
    assert!(done.code == 0 && done.err.contains("trailing spaces"));
    // There the C library turns CRLF into LF before a program sees it.
    assert_eq!(done.err.contains("CRLF"), !cfg!(windows));
    if cfg!(windows) {
        return;
    }
    let smallest = desk.read("hdu1010-crlf-1.in");
    assert!(
        done.err.contains(&format!("{smallest:?}")) && smallest.lines().count() == 4,
        "{}",
        done.err
    );
    let replayed = desk.report("hdu1010", &["my try.c", "--input", "hdu1010-crlf-1.in"]);
    assert_says(&replayed, "cause", "ends in CRLF");
}

#[test]
fn a_sanitizer_finds_what_is_undefined_but_no_bad_index() {
    let source =
        "#include <stdio.h>\nint main() { volatile int hash = 1 << 30;\nhash *= 4; puts(\"1\"); }";
    let desk = Desk::with("a.c", source).and("one.in", "2 1 1\n0 0 0\n");
    assert_gets(&desk.report("hdu1495", &["a.c", "--input", "one.in"]), "AC", "");
    if cfg!(windows) {
        let done = desk.run(&["test", "hdu1495", "a.c", "--sanitize"]);
        return assert!(done.code == 2 && done.err.contains("MinGW"), "{}", done.err);
    }
    let report = desk.report("hdu1495", &["a.c", "--input", "one.in", "--sanitize"]);
    assert_eq!((&report["verdict"], &report["line"]), (&json!("RTE"), &json!(3)));
    assert_says(&report, "message", "overflow");
}

#[test]
fn a_counterexample_is_saved_beside_others_and_its_command_replays_it() {
    let desk = Desk::planted("escapes");
    fs::write(desk.folder.path().join("hdu1010-fail-1.out"), "mine").unwrap();
    let done = desk.run(&["test", "hdu1010", "my try.c", "--no-line"]);
    assert!(!done.out.contains('\x1b') && done.out.contains("\\u{1b}[2J"), "{}", done.out);
    assert_eq!(desk.read("hdu1010-fail-1.out"), "mine");
    assert_eq!(
        desk.run(&["solve", "hdu1010", "hdu1010-fail-2.in"]).out,
        desk.read("hdu1010-fail-2.out")
    );
    let replay = shlex::split(done.out.lines().last().unwrap()).unwrap();
    let again = desk.run(&replay[1..].iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!((again.code, again.out), (1, done.out));
}

#[test]
fn rust_is_compiled() {
    if !has("rustc") {
        return;
    }
    let desk = Desk::with("always no.rs", "fn main() { println!(\"NO\\nNO\"); }");
    assert_eq!(desk.report("hdu1495", &["always no.rs"])["verdict"], "WA");
}

#[test]
fn names_and_folders_may_be_chinese() {
    let desk = Desk::with("我的 作业/错.c", "int main() { oops }")
        .and("我的 作业/对.c", "#include <stdio.h>\nint main() { puts(\"1\"); }")
        .and("one.in", "2 1 1\n0 0 0\n")
        .and("张三/kept", "");
    let temporary = desk.folder.path().join("张三").display().to_string();
    let desk = desk.setting(TEMPORARY, temporary);
    assert_gets(&desk.report("hdu1495", &["我的 作业/对.c", "--input", "one.in"]), "AC", "");
    let report = desk.report("hdu1495", &["我的 作业/错.c"]);
    assert_eq!(report["verdict"], "CE");
    assert_says(&report, "message", "错.c:1:14: error");
}

#[test]
fn a_header_beside_the_source_is_found() {
    let desk = Desk::with("work/a.c", "#include \"mine.h\"\nint main() { puts(\"1\"); }")
        .and("work/mine.h", "#include <stdio.h>\n")
        .and("one.in", "2 1 1\n0 0 0\n");
    assert_gets(&desk.report("hdu1495", &["work/a.c", "--input", "one.in"]), "AC", "");
}

#[test]
fn a_missing_compiler_or_command_is_named() {
    let desk = Desk::with("Main.java", "");
    let mut command = Command::new(BINARY);
    command.current_dir(&desk.folder).env("PATH", desk.folder.path()).args([
        "test",
        "hdu1495",
        "Main.java",
    ]);
    let done = command.output().unwrap();
    assert_eq!(done.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&done.stderr).contains("needs javac"));
    let stub = "#include <stdio.h>\nint main() { fputs(\"xcode-select: note: No developer tools \
                were found\", stderr); return 1; }";
    let desk = desk.and("stub.c", stub).compiled("stub").setting("CC", "./stub.exe");
    let done = desk.run(&["test", "hdu1495", "stub.c"]);
    assert!(done.code == 2 && done.err.contains("install it"), "{}", done.err);
    let done = desk.run(&["test", "hdu1495", "--", "./absent"]);
    assert!(done.code == 2 && done.err.contains("cannot run ./absent"), "{}", done.err);
}

#[test]
fn a_bad_temporary_folder_is_named() {
    for subject in [&["my try.c"][..], &["--", BINARY]] {
        let done = Desk::planted("none")
            .setting(TEMPORARY, "absent")
            .run(&[&["test", "hdu1495"], subject].concat());
        assert!(
            done.code == 2 && done.err.contains("absent") && done.err.contains(TEMPORARY),
            "{}",
            done.err
        );
    }
}

#[test]
fn a_program_that_never_reads_is_judged() {
    let report = Desk::with("unused", "").report("hdu1495", &["--", BINARY, "--version"]);
    assert_eq!((&report["verdict"], &report["input"]), (&json!("WA"), &json!("2 1 1\n0 0 0\n")));
}

#[test]
fn a_program_that_eats_memory_is_stopped() {
    let source = "#include <stdlib.h>\n#include <string.h>\nchar *volatile p;\n\
                  int main() { for (;;) memset(p = malloc(1 << 24), 1, 1 << 24); }";
    let parent = "#include <stdlib.h>\nint main() { return system(getenv(\"CHILD\")); }";
    let desk = Desk::with("hog.c", source).and("parent.c", parent).and("one.in", "2 1 1\n");
    let child = format!(".{}hog.exe", std::path::MAIN_SEPARATOR);
    let desk = desk.compiled("hog").compiled("parent").setting("CHILD", child);
    for program in ["./hog.exe", "./parent.exe"] {
        // With an argument it gets an interpreter's time, so that memory runs out first.
        let report = desk.report("hdu1495", &["--input", "one.in", "--", program, "slowly"]);
        assert_says(&report, "message", "MB of memory");
    }
}

#[cfg(windows)]
#[test]
fn a_program_is_found_as_in_cmd_and_a_missing_dll_is_no_fault() {
    let desk = Desk::with("a.c", "#include <stdio.h>\nint main() { puts(\"1\"); }").compiled("a");
    let desk = desk.and("one.in", "2 1 1\n0 0 0\n");
    for name in ["a", "a.exe", r".\a"] {
        assert_gets(&desk.report("hdu1495", &["--input", "one.in", "--", name]), "AC", "");
    }
    let desk = desk.and("b.c", "int main() { return 0xC0000135; }").compiled("b");
    let done = desk.run(&["test", "hdu1495", "--", "b.exe"]);
    assert!(done.code == 2 && done.err.contains("-static"), "{}", done.err);
}

#[cfg(target_os = "linux")]
#[test]
fn a_signal_ends_the_whole_process_group_and_clears_up() {
    for signal in ["INT", "HUP", "QUIT"] {
        let script = "sleep 100 & echo $! > pid; wait";
        let source = format!("#include <stdlib.h>\nint main() {{ return system({script:?}); }}");
        let desk = Desk::with("a.c", source).and("tmp/kept", "");
        let temporary = desk.folder.path().join("tmp");
        let mut command = desk.command(&["test", "hdu1495", "a.c", "--sanitize"]);
        // Under nohup the tester would inherit an ignored hangup, and rightly keep ignoring it.
        let heed_hangups = || {
            // SAFETY: restoring a signal's default runs no code.
            unsafe { libc::signal(libc::SIGHUP, libc::SIG_DFL) };
            Ok(())
        };
        // SAFETY: `signal` may be called between fork and exec.
        unsafe { std::os::unix::process::CommandExt::pre_exec(&mut command, heed_hangups) };
        command.env("TMPDIR", &temporary).stdout(std::process::Stdio::null());
        let (mut tester, child) = (command.spawn().unwrap(), std::cell::OnceCell::new());
        wait_until(|| {
            let mut cat = Command::new("sh");
            let said = cat.args(["-c", "cat */desk/work/pid"]).current_dir(&temporary).output();
            let said = String::from_utf8(said.unwrap().stdout).unwrap();
            said.ends_with('\n') && child.set(said).is_ok()
        });
        crate::signal(&tester, signal);
        assert_eq!(tester.wait().unwrap().code(), Some(3), "{signal}");
        assert_eq!(fs::read_dir(temporary).unwrap().count(), 1, "{signal}");
        let stat = format!("/proc/{}/stat", child.get().unwrap().trim());
        wait_until(|| fs::read_to_string(&stat).map_or(true, |stat| stat.contains(") Z")));
    }
}

#[cfg(target_os = "linux")]
fn wait_until(holds: impl Fn() -> bool) {
    let pause = |_| std::thread::sleep(std::time::Duration::from_millis(10));
    assert!((0..3000).map(pause).any(|()| holds()), "it did not happen in half a minute");
}
