//! The search for the faulty line. benches/lines measures it on many more faults.

use serde_json::{Value, json};

use crate::desk::{Desk, PYTHON, assert_says, has};

const COLA: &str = "#include <stdio.h>
int gcd(int a, int b) { return b ? gcd(b, a % b) : a; }
int moves[101];
int main() {
    int s, n, m;
    while (scanf(\"%d%d%d\", &s, &n, &m) == 3 && s) {
        int parts = s / gcd(n, m);
        moves[s] = parts - 1;
        if (parts % 2 == 1) puts(\"NO\");
        else printf(\"%d\\n\", moves[s]);
    }
    return 0;
}
";

fn searched(problem: &str, name: &str, source: &str) -> Value {
    let desk = Desk::with(name, source);
    let done = desk.run(&["test", problem, name, "--json", "--no-save"]);
    assert_eq!((done.code, desk.read(name).as_str()), (1, source));
    serde_json::from_str(&done.out).expect(&done.err)
}

#[test]
fn a_slip_is_undone_on_its_own_line() {
    for (right, wrong, line) in
        [("parts - 1", "parts - 2", 8), ("\"NO\"", "\"No\"", 9), ("%d\\n", "%d", 10)]
    {
        let source = COLA.replace(right, wrong).replace('\n', "\r\n");
        let report = searched("hdu1495", "a.c", &source);
        assert_eq!((&report["line"], &report["repair"]["line"]), (&json!(line), &json!(line)));
        assert_eq!(report["repair"]["source"], COLA.replace('\n', "\r\n"));
    }
}

#[test]
fn an_array_that_is_too_small_is_enlarged() {
    let report = searched("hdu1495", "a.c", &COLA.replace("101", "100"));
    assert_eq!(report["repair"]["after"], "int moves[105];");
}

#[test]
fn a_forgotten_mark_is_put_in_and_the_result_passes() {
    let report = searched("hdu1010", "a.cpp", include_str!("../../examples/buggy.cpp"));
    assert_says(&report["repair"], "after", "board[sr][sc] = 'X';");
    let mended = Desk::with("a.cpp", report["repair"]["source"].as_str().unwrap());
    assert_eq!(mended.report("hdu1010", &["a.cpp", "--seed", "7"])["verdict"], "AC");
}

#[test]
fn a_success_gets_its_last_test() {
    let report = searched("hdu1010", "a.c", include_str!("../../examples/buggy.c"));
    assert_eq!(report["repair"]["line"], 12);
}

#[test]
fn two_faults_get_no_line() {
    let report =
        searched("hdu1495", "a.c", &COLA.replace("parts - 1", "parts - 2").replace("NO", "no"));
    assert_eq!((&report["line"], &report["repair"]), (&json!(null), &json!(null)));
}

#[test]
fn python_is_searched_and_the_edit_is_shown_only_on_request() {
    if !has(PYTHON) {
        return;
    }
    let source = "from math import gcd\nfor line in open(0):\n    s, n, m = map(int, line.split())\n    \
        if s:\n        s //= gcd(n, m)  # 约分\n        print('NO' if s % 2 else s + 1)\n";
    let desk = Desk::with("class/a.py", source);
    let test = |more: &[&str]| desk.run(&[&["test", "hdu1495", "--no-save"], more].concat()).out;
    let (hinted, shown) = (test(&["class/a.py"]), test(&["class/a.py", "--show-edit"]));
    assert!(hinted.contains("change to line 6") && !hinted.contains("s - 1"), "{hinted}");
    assert!(shown.contains("+ print('NO' if s % 2 else s - 1)"), "{shown}");
    assert!(test(&["class", "--csv", "a.csv"]).contains("  6  "));
    assert!(desk.read("a.csv").trim_end().ends_with("\"6\""));
}

#[test]
fn code_that_cannot_be_followed_is_skipped() {
    let odd = "#define BEGIN {\n#define FOREVER for (;;)\nenum { A = 1, B };\n\
        static int odd(int x) BEGIN switch (x) { case A: goto out; default: FOREVER break; } out: return 0; }\n";
    let report =
        searched("hdu1495", "a.c", &format!("{odd}{}", COLA.replace("parts - 1", "parts - 2")));
    assert_eq!((&report["verdict"], &report["repair"]), (&json!("WA"), &json!(null)));
}
