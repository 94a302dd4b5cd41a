//! `pourpath pour`, as users run it.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    command.arg("pour").args(shlex::split(args).unwrap());
    command
}

/// The exit code, the output and the messages.
fn pour(args: &str) -> (i32, String, String) {
    let done = command(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (done.status.code().unwrap(), text(done.stdout), text(done.stderr))
}

fn object(args: &str, code: i32) -> Value {
    let (exit, out, err) = pour(&format!("{args} --json"));
    assert_eq!(exit, code, "{err}");
    serde_json::from_str(&out).unwrap()
}

#[test]
fn a_plan_in_json_counts_vessels_from_one() {
    let expected = json!({
        "answer": "yes", "moves": "2", "volume": "8", "optimal": true,
        "plan": [
            { "from": "tap", "to": 2, "amount": "5", "after": ["0", "5"] },
            { "from": 2, "to": 1, "amount": "3", "after": ["3", "2"] },
        ],
    });
    assert_eq!(object("3 5 --tap --drain --measure 2", 0), expected);
    assert_eq!(object("3 5 --drain --reach 0,0", 0)["plan"][0]["to"], "drain");
    assert_eq!(object("3 5 --tap --measure 2 --no-plan", 0).get("plan"), None);
}

#[test]
fn a_no_and_an_exploration_in_json() {
    assert_eq!(object("6 4 2 --split 2", 0)["reason"]["kind"], "gcd");
    let found = object("8 5 3 --explore", 0);
    assert_eq!([&found["states"], &found["depth"], &found["amounts"]["4"]], ["16", "7", "6"]);
    assert_eq!(found["hardest"], json!({ "amount": "4", "moves": "6" }));
}

#[test]
fn amounts_may_be_written_in_several_ways() {
    let plain = pour("1000 300 --start 1000,0 --measure 700");
    assert_eq!(plain.0, 0);
    assert_eq!(pour("10^3 3E2 --start '1_000, 0' --measure 700.0"), plain);
}

#[test]
fn bad_input_says_what_to_change() {
    for (args, words) in [
        ("8 5 --start 8,6 --measure 1", "vessel 2 starts with 6 but holds at most 5"),
        ("8 5 3 --start 8,0 --measure 1", "give 3, not 2"),
        ("8 5 --start 8,_ --measure 1", "give 0"),
        ("8 5 3 --reach 4,4", "give 3, not 2"),
        ("8 5 3 --reach 4,,4", "entry 2 is missing"),
        ("8 2.5 --measure 1", "smaller unit"),
        ("8 5 --measure 1/2", "smaller unit"),
        ("8 -5 --measure 1", "negative"),
        ("8 5 --start -1,0 --measure 1", "negative"),
        ("8,5,3 --split 2", "spaces between"),
        ("8L 5L --measure 1", "without a unit"),
        ("1000000000000000001 --measure 1", "10^18"),
        ("9^99999999999 --measure 1", "10^18"),
        ("1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 --explore", "1 to 16"),
        ("8 5 3 --split 0", "2 for halves"),
        ("8 5 3", "--measure"),
        ("8 5 3 --split 2 --explore", "cannot be used with"),
    ] {
        let (code, out, err) = pour(args);
        assert_eq!((code, out.as_str()), (2, ""), "{args}");
        assert!(err.contains(words), "{args}: {err}");
    }
}

const ENDLESS: &str = "999999999999999999 10^18 --tap --drain --measure 10^17";

#[test]
fn limits_give_unknown_with_what_is_known() {
    let puzzle = "10^18 333333333333333340 142857142857142858 90909090909090909";
    assert_eq!(object(&format!("{puzzle} --measure 12345 --time-limit 0"), 3)["limit"], "time");
    let found = object(&format!("{puzzle} --explore --memory-limit 1"), 3);
    assert_eq!(
        [&found["answer"], &found["limit"], &found["amounts"]["0"]],
        ["unknown", "memory", "0"]
    );
    let cut = object(&format!("{ENDLESS} --time-limit 0"), 3);
    assert_eq!([&cut["answer"], &cut["limit"]], ["yes", "time"]);
}

#[test]
fn an_endless_plan_streams_until_the_pipe_closes() {
    let mut child = command(ENDLESS).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let line = BufReader::new(child.stdout.take().unwrap()).lines().nth(1003).unwrap().unwrap();
    assert!(line.trim_start().starts_with("1000 "), "{line}");
    assert!(child.wait().unwrap().success());
}

#[test]
fn every_kind_of_answer_has_a_small_well_formed_picture() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("picture.svg");
    for (args, words) in [
        ("8 5 3 --split 2", "Move 7"),
        ("8 5 3 --split 2 --animate", "Move 7"),
        ("0 --measure 0 --animate", "Start"),
        (ENDLESS, "more moves"),
        (&format!("{ENDLESS} --animate"), "Move 399999999999999998"),
        ("6 4 2 --split 2", "multiples of 2"),
        ("10 7 6 --measure 5", "can be had: 4 and 6"),
        ("0 0 --measure 3", "wanted"),
        ("8 5 3 --explore", "fewest moves"),
        ("10^18 --explore", "fewest moves"),
    ] {
        let done = command(args).args(["--no-plan", "--force", "--svg"]).arg(&file).output();
        assert!(done.unwrap().status.success(), "{args}");
        let text = std::fs::read_to_string(&file).unwrap();
        let picture = roxmltree::Document::parse(&text).unwrap();
        assert!(picture.descendants().any(|node| node.text() == Some(words)), "{args}");
        let moves = picture.descendants().any(|node| node.has_tag_name("animate"));
        assert_eq!(moves, args.contains("--animate"));
        assert!(text.len() < 100_000 && !text.contains("NaN") && !text.contains("\"inf"), "{args}");
    }
}
