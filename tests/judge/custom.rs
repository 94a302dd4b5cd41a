//! A problem of one's own: here, the largest of some numbers that follow their count.

use std::path::Path;

use serde_json::{Value, json};

use crate::desk::{Desk, PYTHON, assert_gets, assert_says, has};
use crate::pourpath_in;

const HEAD: &str = "#include <stdio.h>\n#include <stdlib.h>\n";
const FEW: [&str; 4] = ["--max-size", "3", "--tries", "8"];

/// It prints `best` by the `format`, after doing `first`. It is right if `best` begins low enough.
fn solution(first: &str, best: i32, format: &str) -> String {
    format!(
        "{HEAD}int main() {{ int n, x, best = {best}; {first} scanf(\"%d\", &n);\n\
         while (n--) {{ scanf(\"%d\", &x); if (x > best) best = x; }}\nprintf({format}); }}"
    )
}

fn right() -> String {
    solution("", -999, r#""%d\n", best"#)
}

fn wrong() -> String {
    solution("", 0, r#""%d\n", best"#)
}

/// After doing `first`, it prints two numbers that are `chance` modulo 1,000, less 500.
fn generator(first: &str, chance: &str) -> String {
    format!(
        "{HEAD}int main(int count, char **words) {{ {first}\nputs(\"2\");\n\
         for (int i = 0; i < 2; i++) printf(\"%d \", (int)({chance} % 1000) - 500); }}"
    )
}

impl Desk {
    fn problem() -> Self {
        Self::with("right.c", right())
            .and("wrong.c", wrong())
            .and("gen.c", generator("srand(atoi(words[1]));", "rand()"))
    }

    /// The `flags` replace those for the same things.
    fn flags<'a>(&self, flags: &[&'a str]) -> Vec<&'a str> {
        let usual = [&["--reference", "right.c", "--generator", "gen.c"], &FEW[..]].concat();
        let kept = usual.chunks(2).filter(|pair| !flags.contains(&pair[0]));
        kept.flatten().chain(flags).copied().collect()
    }

    fn stress(&self, program: &str, flags: &[&str]) -> Value {
        self.report("custom", &[&[program], &self.flags(flags)[..]].concat())
    }

    #[track_caller]
    fn assert_broken(&self, flags: &[&str], words: &str) {
        let done = self.run(&[&["test", "custom", "wrong.c"], &self.flags(flags)[..]].concat());
        assert!(done.code == 2 && done.err.contains(words), "{}{}", done.out, done.err);
    }

    /// What `gen` makes with this generator.
    fn inputs(&self, generator: &str, out: &str, seed: &str) -> Vec<String> {
        let flags = ["--generator", generator, "--seed", seed, "--layout", "zip", "--out", out];
        let done = self.run(&[&["gen", "custom"], &self.flags(&flags)[..]].concat());
        assert_eq!(done.code, 0, "{}\n{}", done.err, self.read(generator));
        self.unzipped(out).into_iter().filter(|it| it.0.ends_with(".in")).map(|it| it.1).collect()
    }
}

#[test]
fn a_pass_counts_its_inputs_and_a_failure_is_replayed() {
    let desk = Desk::problem();
    let passed = desk.stress("right.c", &[]);
    assert_gets(&passed, "AC", "");
    assert_says(&passed, "summary", "24 distinct inputs");
    assert!(!passed.to_string().contains("judge"), "{passed}");
    let done =
        desk.run(&[&["test", "custom", "wrong.c", "--no-line"], &desk.flags(&[])[..]].concat());
    assert_eq!((done.code, desk.read("custom-fail-1.in").matches('-').count()), (1, 2));
    let replay = shlex::split(done.out.lines().last().unwrap()).unwrap();
    let again = desk.run(&replay[1..].iter().map(String::as_str).collect::<Vec<_>>());
    assert_eq!((again.code, again.out), (1, done.out));
}

#[test]
fn however_a_generator_seeds_itself_its_inputs_differ_and_repeat() {
    let clock = "std::mt19937 e(std::chrono::steady_clock::now().time_since_epoch().count());";
    let cpp = |first, chance| {
        format!("#include <chrono>\n#include <random>\n{}", generator(first, chance))
    };
    let mut generators = vec![
        ("a.c", generator("", "rand()")),
        (
            "b.c",
            format!("#include <time.h>\n{}", generator("srand(time(NULL) ^ clock());", "rand()")),
        ),
        ("c.c", format!("#include <windows.h>\n{}", generator("srand(GetTickCount());", "rand()"))),
        ("d.cpp", cpp(clock, "e()")),
        ("e.cpp", cpp("std::random_device d; std::mt19937 e(d());", "e()")),
        ("f.cpp", cpp("std::mt19937_64 e(2024);", "e()")),
        ("g.c", generator(r#"freopen("D:\\work\\data.txt", "w", stdout); srand(7);"#, "rand()")),
    ];
    if has(PYTHON) {
        let python = |first| format!("import random, time\n{first}\nprint(1, r.randint(0, 999))");
        generators.push(("h.py", python("r = random")));
        generators.push(("i.py", python("r = random.Random(int(time.time()))")));
    }
    for (name, source) in generators {
        let desk = Desk::problem().and(name, source);
        let first = desk.inputs(name, "1.zip", "1");
        assert!(first.len() > 20 && first == desk.inputs(name, "2.zip", "1"), "{name}");
    }
}

#[test]
fn solutions_may_use_named_files() {
    let files = |name: &str, best| {
        let first = format!(r#"freopen(#s ".in", "r", stdin); freopen("{name}", "w", stdout);"#);
        format!("#define FILES(s) {first}\n{}", solution("FILES(max)", best, r#""%d\n", best"#))
    };
    let desk =
        Desk::problem().and("right.c", files("std.txt", -999)).and("wrong.c", files("a.out", 0));
    assert_says(&desk.stress("wrong.c", &[]), "got", "0");
    assert_gets(&desk.stress("right.c", &[]), "AC", "writes its answer to std.txt");
}

#[test]
fn there_is_no_verdict_without_evidence() {
    for (name, source, words) in [
        ("gen.c", generator("", "(rand() % 2)"), "only 4 distinct inputs"),
        ("gen.c", "int main() {}".to_owned(), "all empty"),
        ("right.c", "int main() {}".to_owned(), "reference printed nothing"),
    ] {
        let report = Desk::problem().and(name, source).stress("right.c", &[]);
        assert_eq!(report["verdict"], json!(null));
        assert_says(&report, "message", words);
    }
}

#[test]
fn a_broken_helper_is_named_with_its_own_words() {
    let failing =
        |code| format!("{HEAD}int main() {{ fputs(\"oh dear\", stderr); return {code}; }}");
    let desk = Desk::problem().and("fails.c", failing(1)).and("idle.c", failing(0));
    for (flag, words) in [
        ("--generator", "generator failed"),
        ("--reference", "reference failed"),
        ("--checker", "refuses the reference's own"),
        ("--validator", "validator refuses"),
    ] {
        desk.assert_broken(&[flag, "fails.c"], words);
    }
    desk.assert_broken(&["--generator", "fails.c"], "oh dear");
    desk.assert_broken(&["--checker", "idle.c"], "nonsense");
    desk.assert_broken(&["--arguments", "{n}"], "{n}");
    let unknown = desk.run(&["test", "poj3278", "right.c"]);
    assert!(unknown.code == 2 && unknown.err.contains("give custom"), "{}", unknown.err);
}

#[test]
fn a_difference_in_form_names_the_flag_that_allows_it() {
    let printing = |format: &str| solution("", -999, &format!("\"{format}\\n\", best / 7.0"));
    let desk = Desk::problem().and("right.c", printing("Max %.9f"));
    let desk = desk.and("a.c", printing("MAX  %.9f")).and("b.c", printing("Max %.7f"));
    assert_gets(&desk.stress("a.c", &[]), "WA", "--words");
    assert_gets(&desk.stress("a.c", &["--words"]), "AC", "");
    assert_gets(&desk.stress("b.c", &["--words"]), "WA", "--tolerance 1e-6");
    assert_gets(&desk.stress("b.c", &["--tolerance", "1e-6"]), "AC", "");
}

#[test]
fn the_users_own_cases_are_tried_as_they_were_saved() {
    let desk = Desk::problem().and("edges/low.in", "\u{feff}1\r\n-998");
    let report =
        desk.and("a.c", right().replace("-999", "-600")).stress("a.c", &["--cases", "edges"]);
    assert_eq!((&report["verdict"], &report["input"]), (&json!("WA"), &json!("1\n-998\n")));
}

#[test]
fn only_a_validator_lets_an_input_be_shrunk() {
    let validator = format!(
        "{HEAD}int main() {{ int n, x; scanf(\"%d\", &n); if (n < 1) return 1;\n\
         while (scanf(\"%d\", &x) == 1) n--; return n != 0; }}"
    );
    let desk =
        Desk::problem().and("valid.c", validator).and("edges/a.in", "5\n-70 -8 -90 -6 -50\n");
    assert_says(&desk.stress("wrong.c", &["--cases", "edges"]), "input", "-70 -8 -90 -6 -50");
    let report = desk.stress("wrong.c", &["--cases", "edges", "--validator", "valid.c"]);
    assert_eq!(report["input"], "1\n-1\n");
}

#[test]
fn the_example_passes_its_checker_once_it_is_mended() {
    let example = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/way");
    let source = include_str!("../../examples/way/mine.cpp").replace("c >= rows", "c >= cols");
    let desk = Desk::with("mended.cpp", source);
    let mended = desk.folder.path().join("mended.cpp").display().to_string();
    let plain = ["--reference", "reference.cpp", "--generator", "generator.cpp", "--no-save"];
    let test = |more: &[&str]| {
        let args =
            [&["test", "custom", &mended, "--tries", "9", "--no-line"], &plain[..], more].concat();
        pourpath_in(&example, &args, "").code
    };
    assert_eq!([test(&[]), test(&["--checker", "checker.cpp"])], [1, 0]);
}
