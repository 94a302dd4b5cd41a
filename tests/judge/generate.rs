use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::{pourpath, pourpath_in};

fn files(folder: &Path) -> BTreeMap<String, String> {
    let read = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).map(read).collect()
}

fn problems() -> Vec<String> {
    let list = pourpath(&["problems"], "").out;
    let names = list.lines().filter_map(|line| line.split(' ').next()).filter(|it| !it.is_empty());
    names.map(String::from).collect()
}

/// `test` also sets the textbook method against the tuned one, and `--input` refuses what is not
/// legal.
#[test]
fn every_judge_accepts_its_own_answers_to_legal_tests() {
    let problems = problems();
    assert!(problems.contains(&"hdu1010".to_owned()));
    for problem in &problems {
        let folder = tempfile::tempdir().unwrap();
        let run = |args: &[&str]| pourpath_in(folder.path(), args, "");
        assert_eq!(run(&["gen", problem, "--out", "."]).code, 0);
        let files = files(folder.path());
        let inputs: Vec<_> = files.keys().filter(|name| name.ends_with(".in")).collect();
        for input in inputs.iter().step_by(inputs.len().div_ceil(16)) {
            let solved = run(&["solve", problem, input]);
            assert!(solved.out == files[&input.replace(".in", ".out")], "{problem} {input}");
            let done =
                run(&["test", problem, "--input", input, "--", crate::BINARY, "solve", problem]);
            assert_eq!((done.code, done.err.as_str()), (0, ""), "{problem} {input}: {}", done.out);
        }
    }
}

#[test]
fn a_seed_decides_the_tests_and_nothing_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let generate = |out, seed| {
        pourpath_in(folder.path(), &["gen", "hdu1010", "--out", out, "--seed", seed], "").code
    };
    let read = |out| files(&folder.path().join(out));
    assert_eq!([generate("a", "5"), generate("b", "5"), generate("c", "6")], [0; 3]);
    assert!(read("a") == read("b") && read("a") != read("c"));
    assert_eq!(generate("a", "6"), 2);
    assert!(read("a") == read("b"));
    let gaps = &read("a")["05-gaps.out"];
    assert!(gaps.contains("YES\nNO\n") && gaps.lines().count() > 100);
}

#[test]
fn the_icpc_layout_has_samples_and_all_the_secret_cases() {
    let folder = tempfile::tempdir().unwrap();
    pourpath_in(folder.path(), &["gen", "hdu1495", "--out", "data", "--layout", "icpc"], "");
    assert_eq!(files(&folder.path().join("data/sample"))["00-sample.ans"], "NO\n3\n");
    let secret = files(&folder.path().join("data/secret"));
    let all = secret.iter().filter(|(name, _)| name.contains("all") && name.ends_with(".ans"));
    assert_eq!(all.map(|(_, answers)| answers.lines().count()).sum::<usize>(), 4950);
}
