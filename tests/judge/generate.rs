use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use pourpath::front::judge::Judge;
use pourpath::front::tester::{self, Exam};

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
    let mut problems = problems();
    problems.retain(|name| !["zoj2110", "zoj1005", "poj1606", "p1215"].contains(&name.as_str()));
    assert!(problems.contains(&"hdu1010".to_owned()));
    for problem in &problems {
        let folder = tempfile::tempdir().unwrap();
        let run = |args: &[&str]| pourpath_in(folder.path(), args, "");
        assert_eq!(run(&["gen", problem, "--out", "."]).code, 0);
        let files = files(folder.path());
        let inputs: Vec<_> = files.keys().filter(|name| name.ends_with(".in")).collect();
        for input in inputs.iter().step_by(inputs.len().div_ceil(8)) {
            let solved = run(&["solve", problem, input]);
            assert!(solved.out == files[&input.replace(".in", ".out")], "{problem} {input}");
            let done =
                run(&["test", problem, "--input", input, "--", crate::BINARY, "solve", problem]);
            let is_warned = done.err.contains("milk3.out");
            assert!(done.code == 0 && (is_warned || done.err.is_empty()), "{input}: {}", done.out);
            assert_eq!(is_warned, problem == "milk3");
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

/// People store a seed, and not its files. These figures are also those of a 32-bit build.
#[test]
fn a_seed_gives_the_inputs_that_it_always_gave() {
    let fingerprint = |judge| {
        let inputs =
            Exam::new(judge, 7).test_set().into_iter().flat_map(|it| it.input.into_bytes());
        inputs.fold(0_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let pinned = [
        2481896171, 2481896171, 4278645066, 1261701685, 1623503596, 1623503596, 1623503596,
        1952786890, 494801393, 494801393, 4260406296, 1710677597,
    ];
    assert_eq!(Judge::ALL.map(fingerprint), pinned);
}

#[test]
fn no_file_comes_twice_and_few_plans_are_one_move() {
    for judge in Judge::ALL {
        let tests = Exam::new(judge, 1).test_set();
        let inputs: BTreeSet<_> = tests.iter().map(|test| &test.input).collect();
        assert_eq!(inputs.len(), tests.len(), "{judge:?}");
        if judge == Judge::Poj3414 {
            assert!(
                tests.iter().filter(|it| it.output.starts_with("1\n")).count() * 6 < tests.len()
            );
        }
    }
}

#[test]
fn files_that_are_handed_out_are_valid_and_differ() {
    for judge in Judge::ALL {
        let exam = Exam::new(judge, 1);
        let [first, second] = [0, 1].map(|number| exam.handout(number));
        assert!(first != second && tester::validate(judge, first.as_bytes()).is_ok(), "{judge:?}");
    }
}

/// `.ci/run` has problemtools verify whole packages. This needs only a compiler.
#[test]
fn a_package_has_a_right_and_a_wrong_submission() {
    let desk = crate::desk::Desk::with("unused", "");
    assert_eq!(desk.run(&["gen", "uva571", "--layout", "package", "--out", "jugs"]).code, 0);
    let report = desk.run(&["test", "uva571", "jugs/submissions", "--no-save"]).out;
    let verdicts: Vec<_> =
        report.lines().skip(1).filter_map(|it| it.split_whitespace().nth(1)).collect();
    assert_eq!(verdicts[..2], ["AC", "WA"], "{report}");
}

#[test]
fn a_package_follows_its_site() {
    let desk = crate::desk::Desk::with("unused", "");
    for problem in ["hdu1495", "p1215", "uva571"] {
        assert_eq!(desk.run(&["gen", problem, "--layout", "package", "--out", problem]).code, 0);
    }
    let [hdu, luogu] = ["hdu1495", "p1215"].map(|it| desk.read(&format!("{it}/problem.yaml")));
    assert!(hdu.contains("space_change") && hdu.contains("memory: 256"), "{hdu}");
    assert!(!luogu.contains("space_change"), "{luogu}");
    assert_eq!(desk.read("hdu1495/domjudge-problem.ini"), "timelimit = 1\n");
    assert!(desk.read("uva571/output_validators/check.cpp").contains("SPACES = true"));
}

#[test]
fn an_archive_is_flat_and_numbered_and_has_a_checker_if_it_needs_one() {
    let desk = crate::desk::Desk::with("unused", "");
    for (problem, needs_checker) in [("p1215", false), ("poj3414", true)] {
        let args = ["gen", problem, "--layout", "zip", "--out", problem];
        assert_eq!([desk.run(&args).code, desk.run(&args).code], [0, 0]);
        assert_eq!(desk.run(&[&args[..], &["--seed", "2"]].concat()).code, 2);
        let mut files = desk.unzipped(problem);
        assert_eq!(files.remove("checker.cpp").is_some(), needs_checker);
        assert_eq!(files.remove("config.yaml").unwrap().contains("testlib"), needs_checker);
        assert!(files.remove("config.yml").unwrap().contains("\n50.in:\n  timeLimit: 1000\n"));
        assert_eq!(files.len(), 100);
        for number in 1..=50 {
            let solved = pourpath(&["solve", problem], &files[&format!("{number}.in")]);
            assert_eq!(solved.out, files[&format!("{number}.out")]);
        }
    }
}
