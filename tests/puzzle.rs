//! `pourpath puzzle`, through the real binary.
#![cfg(feature = "cli")]

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::{Value, json};

const KINDS: [&str; 4] = ["zip", "numbrix", "fill", "loop"];
const AMBIGUOUS: &str = "1 . . .\n. . . .\n2 . . .\n. . . .\n3 . . .\n";

/// The exit code, standard output and standard error.
fn run_in(folder: &Path, args: &str, board: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    command.current_dir(folder).env("LC_ALL", "C").arg("puzzle").args(args.split(' '));
    let done = command.write_stdin(board).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (done.status.code().unwrap(), out, err)
}

fn run(args: &str, board: &str) -> (i32, String, String) {
    run_in(Path::new("."), args, board)
}

fn answer(args: &str, board: &str) -> Value {
    let (_, out, err) = run(&format!("{args} --json"), board);
    serde_json::from_str(&out).expect(&err)
}

#[test]
fn a_made_puzzle_reads_back_with_its_one_solution() {
    for kind in KINDS {
        let made = answer(&format!("{kind} --make 6x7"), "");
        let (code, printed, note) = run(&format!("{kind} --make 6x7 --seed {}", made["seed"]), "");
        assert_eq!((code, &json!(printed)), (0, &made["board"]), "{made}");
        assert!(note.contains(&format!("Seed {}:", made["seed"])), "{note}");
        let solved = answer(&format!("{kind} -"), &printed);
        assert_eq!((&solved["unique"], &solved["walks"]), (&json!(true), &made["walks"]), "{made}");
    }
}

#[test]
fn a_puzzle_is_graded_as_it_was_made_and_explained_to_the_end() {
    for (kind, level) in KINDS.into_iter().zip(["hard", "medium", "easy", "hard"]) {
        let made = answer(&format!("{kind} --make 8x8 --difficulty {level} --seed 1"), "");
        let board = made["board"].as_str().unwrap();
        let explained = answer(&format!("{kind} - --explain"), board);
        assert_eq!([&made["difficulty"], &explained["difficulty"]], [level; 2]);
        let steps = explained["steps"].as_array().unwrap();
        let count = |field| steps.iter().filter_map(|it| it[field].as_array()).flatten().count();
        let (walk, clues) = (made["walks"][0]["path"].as_str().unwrap(), made["clues"].as_u64());
        let expected = if kind == "numbrix" { 64 - clues.unwrap() as usize } else { walk.len() };
        assert_eq!(count("joins") + count("numbers"), expected);
        let (_, text, _) = run(&format!("{kind} - --explain --lang zh"), board);
        assert_eq!(text.matches("\n").count(), 10 + steps.len(), "{text}");
    }
    assert_eq!(answer("zip --make 7x7", "")["difficulty"], "medium");
    assert_eq!(answer("loop --make 3x3", "")["difficulty"], "easy");
    assert_eq!(answer("fill -", "S.\n..\n").get("difficulty"), Some(&Value::Null));
    assert!(run("fill - --explain", "S.\n..\n").1.ends_with("go no further.\n"));
}

#[test]
fn a_booklet_has_different_puzzles_in_rising_levels_and_then_their_solutions() {
    let folder = tempfile::tempdir().unwrap();
    let args = "zip --make 6x6 --count 6 --difficulty easy,medium,hard --booklet b.html --json";
    let set: Value = serde_json::from_str(&run_in(folder.path(), args, "").1).unwrap();
    let field = |name: &str| {
        let puzzles = set["puzzles"].as_array().unwrap();
        puzzles.iter().map(|it| it[name].as_str().unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(field("difficulty"), ["easy", "easy", "medium", "medium", "hard", "hard"]);
    assert_eq!(std::collections::BTreeSet::from_iter(field("board")).len(), 6);
    let last = format!("zip --make 6x6 --difficulty hard --seed {}", set["puzzles"][5]["seed"]);
    assert_eq!(run(&last, "").1, field("board")[5]);
    let page = fs::read_to_string(folder.path().join("b.html")).unwrap();
    let (puzzles, solutions) = page.split_once("Solutions").unwrap();
    assert_eq!([puzzles, solutions].map(|it| it.matches("<svg").count()), [6, 6]);
    assert!(puzzles.contains("lowest number") && puzzles.matches("medium").count() == 2);
    assert!(!puzzles.contains("linejoin") && solutions.contains("linejoin"));
    assert_eq!(run_in(folder.path(), args, "").0, 2);
}

#[test]
fn a_made_loop_is_read_back_from_its_address() {
    let made = answer("loop --make 7x9 --symmetric", "");
    let linked = answer(&format!("loop {}", made["address"].as_str().unwrap()), "");
    assert_eq!((&linked["walks"], &linked["address"]), (&made["walks"], &made["address"]));
    assert!(run("loop --make 6x6", "").2.contains("https://puzz.link/p?simpleloop/6/6/"));
}

#[test]
fn thin_walls_and_a_door_narrow_the_solutions() {
    let walled = "+---+---+\n| S |   |\n+   +   +\n|       |\n+---+---+\n";
    for board in [walled, "SD\n..\n"] {
        let solved = answer("fill -", board);
        assert_eq!(solved["walks"], json!([{ "start": [1, 1], "path": "DRU" }]));
    }
    assert_eq!(answer("fill -", "S.\n..\n")["unique"], false);
}

#[test]
fn two_solutions_are_shown_with_their_difference() {
    let solved = answer("zip -", &AMBIGUOUS.replace("3 .", ". 3"));
    assert_eq!(solved["unique"], false);
    assert_ne!(solved["walks"][0], solved["walks"][1]);
    assert!(run("loop -", "....\n....\n....\n....\n").1.contains('═'));
    let (_, text, _) = run("numbrix -", "1 .\n. 3\n");
    assert_eq!(text.lines().skip(1).filter(|line| line.contains('*')).count(), 4, "{text}");
}

#[test]
fn a_no_gives_its_reason() {
    assert_eq!(answer("zip -", AMBIGUOUS)["reason"]["kind"], "colours");
    let (code, text, _) = run("loop -", "....\n..XX\n");
    assert_eq!(code, 0);
    assert!(text.starts_with("No. Row 1, column 4 is a dead end"), "{text}");
    assert!(text.contains(". . . *"), "{text}");
    assert!(run("loop - --lang zh", "....\n..XX\n").1.contains("第 1 行第 4 列是死胡同"));
}

#[test]
fn an_address_is_read_as_the_argument() {
    let linked = answer("loop https://puzz.link/p?simpleloop/4/3/0o0", "");
    assert_eq!(linked["walks"], answer("loop -", "....\n.XX.\n....")["walks"]);
    assert_eq!(linked["unique"], true);
}

#[test]
fn bad_requests_are_refused_with_their_cause() {
    let large = format!("{}\n", ".".repeat(201)).repeat(200);
    for (args, board, cause) in [
        ("zip -", "1 . 1", "stands twice"),
        ("numbrix -", "1 . 7", "between 1 and 3"),
        ("fill -", "..\n..", "mark it S"),
        ("loop -", &large, "at most 40000 cells"),
        ("zip --make 21x5", "", "from 3 to 20"),
        ("zip --make 7", "", "such as 7x7"),
        ("zip - --seed 1", "1 2", "--seed"),
        ("zip -", "0 . 1\n. . 2", "number the clues from 1"),
        ("numbrix -", "0,,\n,,3", "number the clues from 1"),
        ("loop --make 3x3 --difficulty hard", "", "choose a larger size"),
        ("loop --make 3x3 --difficulty easy --count 9", "", "no more different puzzles"),
        ("zip --make 5x5 --difficulty easy,hard", "", "count of at least 2"),
        ("zip --make 5x5 --count 0", "", "from 1 to 500"),
        ("zip --make 5x5 --difficulty tricky", "", "easy, medium, hard"),
        ("sudoku -", "", "numbrix"),
    ] {
        let (code, out, err) = run(args, board);
        assert!(code == 2 && out.is_empty() && err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn a_limit_gives_unknown() {
    let open = format!("{}\n", ".".repeat(100)).repeat(100);
    for (args, limit) in
        [("zip --make 20x20 --time-limit 0", "time"), ("loop - --memory-limit 8", "memory")]
    {
        let open_answer = answer(args, &open);
        assert_eq!(
            (&open_answer["answer"], &open_answer["limit"]),
            (&json!("unknown"), &json!(limit))
        );
        assert_eq!(run(args, &open).0, 3);
    }
}

#[test]
fn the_sheet_hides_the_solution_and_no_file_is_replaced_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let numbers = |name| {
        let text = fs::read_to_string(path(name)).unwrap();
        let picture = roxmltree::Document::parse(&text).unwrap();
        let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
        texts.filter(|node| node.text().unwrap().parse::<u64>().is_ok()).count()
    };
    let args = "numbrix --make 5x5 --seed 1 --svg p.svg --json";
    fs::write(path("p-solution.svg"), "mine").unwrap();
    assert_eq!(run_in(folder.path(), args, "").0, 2);
    assert!(!path("p.svg").exists());
    let (_, out, _) = run_in(folder.path(), &format!("{args} --force"), "");
    let made: Value = serde_json::from_str(&out).unwrap();
    assert_eq!((&json!(numbers("p.svg")), numbers("p-solution.svg")), (&made["clues"], 25));
    run_in(folder.path(), "numbrix - --svg two.svg", "1 .\n. 3\n");
    assert_eq!(numbers("two.svg"), 8);
    run_in(folder.path(), "numbrix - --svg own.svg --apart", "1 2\n. .\n");
    assert_eq!((numbers("own.svg"), numbers("own-solution.svg")), (2, 4));
}
