//! Bad indexes and pointers are found with no flag, and on the line of the user's own file.

use serde_json::{Value, json};

use crate::desk::{Desk, assert_gets, assert_says};

/// Answers the input `2 1 1` rightly, after doing `this` on line 6 with `n`, which is 2.
fn doing(this: &str) -> String {
    format!(
        "#include <cstdio>\n#include <queue>\nusing namespace std;\n\
         struct {{ int seen[2], rest[9]; }} z; int *volatile none;\n\
         int main() {{ int n; scanf(\"%d\", &n);\n{this}\nputs(\"1\"); }}\n"
    )
}

fn report(desk: Desk) -> Value {
    desk.and("one.in", "2 1 1\n0 0 0\n").report("hdu1495", &["my try.cpp", "--input", "one.in"])
}

#[track_caller]
fn assert_finds(report: &Value, words: &str) {
    assert_eq!((&report["verdict"], &report["line"]), (&json!("RTE"), &json!(6)), "{report:#}");
    let said = format!("{} {}", report["message"], report["cause"]);
    assert!(said.contains(words), "{report:#}");
}

const EVERYWHERE: [(&str, &str); 4] = [
    ("z.seen[n] = 1;", "Index 2 is outside an array of type int"),
    ("z.rest[1LL - n] = 1;", "Index -1 is outside"),
    ("vector<int> v; v.reserve(9); v[n] = 1;", "Index 2 is outside a vector of size 0"),
    ("*none = n;", "null pointer"),
];

#[test]
fn a_bad_index_is_a_fault_even_if_the_answers_are_right() {
    for (this, words) in EVERYWHERE {
        let report = report(Desk::with("my try.cpp", doing(this)));
        assert_finds(&report, words);
        let is_harmless = !this.contains("none");
        assert_eq!(report["circumstance"].to_string().contains("may or may not"), is_harmless);
    }
}

#[cfg(unix)]
#[test]
fn the_sanitizers_library_sees_through_pointers_and_containers() {
    for (this, words) in [
        ("int *volatile p = new int[2]; p[n] = 1;", "outside any array"),
        ("queue<int> q; volatile int x = q.front();", "empty"),
    ] {
        assert_finds(&report(Desk::with("my try.cpp", doing(this))), words);
    }
}

/// As MinGW is.
#[cfg(unix)]
#[test]
fn a_compiler_with_no_such_library_finds_them_too() {
    let without = |refused: &str| {
        let script =
            format!("case \"$*\" in {refused}) echo cannot find -lasan >&2; exit 1;; esac");
        Desk::with("cxx", format!("{script}\nexec g++ \"$@\"\n")).setting("CXX", "sh cxx")
    };
    for (this, words) in EVERYWHERE {
        assert_finds(&report(without("*=address*").and("my try.cpp", doing(this))), words);
    }
    let unchecked = without("*sanitize*").and("my try.cpp", doing(""));
    assert_gets(&report(unchecked), "AC", "not checked");
}

#[test]
fn what_right_programs_do_with_arrays_and_vectors_is_no_fault() {
    for this in [
        "int *end = &z.seen[n]; vector<vector<bool> > v(2, vector<bool>(n)); v[1][v[0][0]] = !end;",
        "priority_queue<int, vector<int>, greater<int>> q; q.push(n); vector<int> v = {q.top()};",
        "hash<vector<bool>>()(vector<bool>(n)); delete new int[n];",
    ] {
        assert_gets(&report(Desk::with("my try.cpp", doing(this))), "AC", "");
    }
}

#[test]
fn a_table_that_is_too_small_is_not_blamed_on_a_missing_reset() {
    let source = "#include <stdio.h>\n#include <string.h>\n\
        struct { char seen[50], rest[99]; } z; int s, n, m;\n\
        int main() { while (scanf(\"%d%d%d\", &s, &n, &m) == 3 && s) { memset(z.seen, 0, 50);\n\
        int was = z.seen[s]++; while (m) { int r = n % m; n = m; m = r; } s /= n;\n\
        printf(was || s % 2 ? \"NO\\n\" : \"%d\\n\", s - 1); } }";
    let desk = Desk::with("a.c", source).and("two.in", "52 1 51\n52 1 51\n0 0 0\n");
    let report = desk.setting("CFLAGS", "-O0").report("hdu1495", &["a.c", "--input", "two.in"]);
    assert!(!report.to_string().contains("not reset"), "{report:#}");
    assert_says(&report, "line", "5");
}
