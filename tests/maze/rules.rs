//! Rules, and the questions that pick among walks.

use std::collections::HashSet;

use serde_json::Value;

use super::{RING, json, maze};

const OPEN: &str = "S..\n...\n..D\n";
const DRAWN: &str = "+---+---+---+\n| S |     * |\n+   +   +   +\n|         D |\n+---+---+---+\n";

fn paths(object: &Value) -> Vec<&str> {
    let walks = object["walks"].as_array().unwrap();
    walks.iter().map(|walk| walk["path"].as_str().unwrap()).collect()
}

#[test]
fn each_rule_changes_the_count() {
    for (board, flags, total) in [
        (OPEN, "--count", "12"),
        (OPEN, "--count --cover", "2"),
        (OPEN, "--count --cover --to any", "8"),
        (OPEN, "--count --cover --from any --to any", "20"),
        (OPEN, "--count --loop --from any --to any", "13"),
        (OPEN, "--count --loop", "3"),
        (OPEN, "--count --shortest", "6"),
        (OPEN, "--count --longest", "2"),
        (OPEN, "--count --max-steps 7", "10"),
        (OPEN, "--count --max-steps 3", "0"),
        ("S..\n.*.\n..D", "--count --steps 4", "4"),
        (DRAWN, "--count", "1"),
    ] {
        assert_eq!(json(board, flags)["total"], total, "{flags}");
    }
}

#[test]
fn a_walk_with_a_free_start_says_where_it_begins() {
    let found = json("..D", "--from any --longest");
    assert_eq!([&found["start"], &found["path"]], [&json!([1, 1]), &json!("RR")]);
    assert_eq!(json(RING, "--loop --shortest")["length"], 10);
}

#[test]
fn a_list_says_whether_there_are_more() {
    for (flags, count, more) in
        [("--list 11", 11, true), ("--list 12", 12, false), ("--list 5 --longest", 2, false)]
    {
        let listed = json(OPEN, flags);
        assert_eq!(
            (HashSet::<_>::from_iter(paths(&listed)).len(), &listed["more"]),
            (count, &json!(more))
        );
    }
    let none = json(OPEN, "--list 3 --steps 5");
    assert_eq!(
        [&none["answer"], &none["walks"], &none["more"]],
        [&json!("no"), &json!([]), &json!(false)]
    );
}

#[test]
fn a_list_with_a_seed_is_varied_and_says_that_it_is_no_sample() {
    let open = ".".repeat(30) + "\n";
    let flags = |seed| format!("--loop --cover --list 1 --seed {seed}");
    let list = |seed| json(open.repeat(30), &flags(seed));
    assert_eq!((list(5), &list(5)["seed"]), (list(5), &json!(5)));
    assert_ne!(list(5)["walks"], list(6)["walks"]);
    let text = maze(open.repeat(30), &Vec::from_iter(flags(5).split(' '))).out;
    assert!(text.contains("some walks are more likely than others") && !text.contains("uniform"));
}

#[test]
fn a_sample_repeats_from_its_seed() {
    let sample = |seed| json(OPEN, &format!("--sample 200 --steps 4 --seed {seed}"));
    assert_eq!(sample(5), sample(5));
    assert_ne!(sample(5)["walks"], sample(6)["walks"]);
    assert_eq!(HashSet::<_>::from_iter(paths(&sample(5))).len(), 6);
    assert_eq!(json(OPEN, "--sample 99999999999")["limit"], "memory");
}

#[test]
fn a_walk_is_drawn_between_its_thin_walls() {
    let drawing = [
        "Yes. The shortest walk has 5 steps.",
        "  +---+---+---+",
        "  | S | ┌───* |",
        "  + │ + │ + │ +",
        "  | └───┘   D |",
        "  +---+---+---+",
    ];
    assert_eq!(maze(DRAWN, &["--shortest"]).out.lines().collect::<Vec<_>>(), drawing);
}

#[test]
fn a_rule_that_the_board_contradicts_names_the_flag_to_use() {
    for (board, flags, advice) in [
        ("S..", "--count", "--to any"),
        ("..D", "--count", "--from any"),
        ("...", "--count", "--loop"),
        (OPEN, "--count --to 1,1", "--loop"),
        ("1 . .\n. . 2", "--count", "pourpath puzzle"),
        (OPEN, "--steps 4 --seed 3", "--sample"),
        (OPEN, "--list 2 --max-steps 3", "cannot be used with"),
        (OPEN, "--shortest --longest", "cannot be used with"),
    ] {
        let done = maze(board, &flags.split(' ').collect::<Vec<_>>());
        assert!(done.code == 2 && done.err.contains(advice), "{flags}: {}", done.err);
    }
}
