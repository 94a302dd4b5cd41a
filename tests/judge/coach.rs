//! A folder of programs, `validate` and `check`.

use serde_json::Value;

use crate::desk::Desk;
use crate::pourpath;

const RIGHT: &str = "#include <stdio.h>\nint g(int a, int b) { return b ? g(b, a % b) : a; }\n\
    int main() { int s, n, m; while (scanf(\"%d%d%d\", &s, &n, &m) == 3 && s)\n\
    s /= g(n, m), printf(s % 2 ? \"NO\\n\" : \"%d\\n\", s - 1); }";

#[test]
fn a_class_is_graded_into_a_table_and_a_spreadsheet() {
    let desk = Desk::with("class/张三/main.c", RIGHT.replace("s % 2", "s % 2 || s == 100"))
        .and("class/=1+1.c", "int main(")
        .and("class/right.c", RIGHT)
        .and("class/notes.txt", "");
    let args = ["test", "hdu1495", "class", "--csv", "marks.csv"];
    let done = desk.run(&[&args[..], &["--json"]].concat());
    let report: Value = serde_json::from_str(&done.out).expect(&done.err);
    let row = |it: &Value| {
        let [file, verdict] = ["file", "verdict"].map(|field| it[field].as_str().unwrap());
        format!("{} {verdict}", file.replace('\\', "/"))
    };
    let rows: Vec<_> = report["programs"].as_array().unwrap().iter().map(row).collect();
    assert_eq!((done.code, rows.join(", ").as_str()), (1, "=1+1.c CE, right.c AC, 张三/main.c WA"));
    assert!(desk.read("张三_main.c-fail-1.in").starts_with("100 "));
    let sheet = desk.read("marks.csv");
    assert!(
        sheet.contains("\n\"'=1+1.c\",\"CE\",\"0\",\"3\"")
            && sheet.contains("\"right.c\",\"AC\",\"3\""),
        "{sheet}"
    );
    let again = desk.run(&args);
    assert!(again.code == 2 && again.err.contains("--force") && desk.read("marks.csv") == sheet);
}

#[test]
fn validate_names_the_line_and_the_cause() {
    let hundred_and_one = format!("101\n{}", "1\n".repeat(303));
    for (problem, input, said) in [
        ("hdu1495", "4 1 3\n0 0 0\n", "Valid: 1 case"),
        ("boj2251", "1 200 3\n", "Valid"),
        ("milk3", "1 200 3\n", "line 1: this case is outside"),
        ("milk3", "1 2 3\n1 2 3\n", "line 2: a file has only one case"),
        ("pour1", &hundred_and_one, "line 302: a file has at most 100"),
        ("hdu1495", "4 1 3\n", "line 2: the file ends"),
        ("hdu1495", "4 1 3\r\n0 0 0\r\n", "line 1: the line ends in CRLF"),
        ("hdu1495", "4 1 3\n0 0 0 \n", "line 2: the line ends in a space"),
        ("hdu1495", "4 1 3\n0 0 0", "line 2: the line has no newline"),
        ("hdu1495", "4 1 3\n0 0 0\n\n", "line 3: the file should end"),
        ("hdu1495", "4  1 3\n0 0 0\n", "4··1 3"),
        ("hdu1495", "\u{feff}4 1 3\n0 0 0\n", "byte order mark"),
        ("hdu1010", "2 2 1\nsd\n..\n0 0 0\n", "line 2: this should be \"SD\""),
        ("hdu1010", "2 2 x\n", "line 1"),
        ("uva571", "", "no case"),
    ] {
        let done = pourpath(&["validate", problem], input);
        assert!(done.out.contains(said), "{input:?}: {}", done.out);
        assert_eq!(done.code, i32::from(!said.starts_with("Valid")));
    }
}

#[test]
fn check_accepts_any_right_plan_and_names_the_first_fault() {
    for (output, code, said) in [
        ("2\r\nFILL(2)\r\nPOUR(2,1)\r\n", 0, "Right"),
        ("2\nFILL(1)\nPOUR(1,2)\n", 1, "neither is 2"),
        ("3\nFILL(2)\nFILL(2)\nPOUR(2,1)\n", 1, "1 more than the fewest"),
    ] {
        let done =
            Desk::with("in", "3 5 2\n").and("out", output).run(&["check", "poj3414", "in", "out"]);
        assert!(done.code == code && done.out.contains(said), "{output}: {}", done.out);
    }
}
