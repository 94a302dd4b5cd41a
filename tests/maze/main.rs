//! `pourpath maze`, through the real binary.
#![cfg(feature = "cli")]

mod formats;
mod language;
mod limits;
mod pictures;
mod rules;
mod stored;

use assert_cmd::Command;
use pourpath::maze::{Board, Walk, verify};
use serde_json::{Value, json};

const RING: &str = "S.D.\n.XX.\n....\n";

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn maze(board: impl AsRef<[u8]>, flags: &[&str]) -> Outcome {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    let done =
        command.args(["maze", "-"]).args(flags).write_stdin(board.as_ref()).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: done.status.code().unwrap(), out, err }
}

fn json(board: impl AsRef<[u8]>, flags: &str) -> Value {
    let flags: Vec<&str> = flags.split(' ').chain(["--json"]).collect();
    let done = maze(board, &flags);
    let mut object: Value = serde_json::from_str(&done.out).expect(&done.err);
    assert!(object.as_object_mut().unwrap().remove("seconds").unwrap().is_number());
    assert_eq!(done.code, if object["answer"] == "unknown" { 3 } else { 0 });
    object
}

/// A square with scattered walls, from corner to corner. Past a side of 100, its longest walk is far
/// too hard to prove, which a regular pattern's is not.
fn large(side: usize) -> String {
    let cell = |row: usize, col: usize| match row + col {
        0 => 'S',
        sum if sum == 2 * side - 2 => 'D',
        sum if sum < 6 || sum > 2 * side - 8 => '.',
        _ if (((row * side + col) as u64).pow(3) % 1_000_003).is_multiple_of(6) => 'X',
        _ => '.',
    };
    (0..side).flat_map(|row| (0..side).map(move |col| cell(row, col)).chain(['\n'])).collect()
}

#[test]
fn each_question_has_its_fields() {
    assert_eq!(json(RING, "--steps 2"), json!({ "answer": "yes", "start": [1, 1], "path": "RR" }));
    assert_eq!(json(RING, "--steps 3")["reason"]["kind"], "parity");
    assert_eq!(json(RING, "--steps 4")["reason"]["kind"], "searched");
    assert_eq!(
        json(RING, "--lengths"),
        json!({ "answer": "yes", "feasible": [[2, 2], [8, 8]], "undecided": [] })
    );
    assert_eq!(
        json(RING, "--longest"),
        json!({ "answer": "yes", "length": 8, "upper_bound": 8, "start": [1, 1], "path": "DDRRRUUL" })
    );
    assert_eq!(json(RING, "--count"), json!({ "answer": "yes", "total": "2" }));
    assert_eq!(
        json(RING, "--count --steps 2"),
        json!({ "answer": "yes", "total": "1", "start": [1, 1], "path": "RR" })
    );
    assert_eq!(json(RING, "--count --by-length")["by_length"], json!({ "2": "1", "8": "1" }));
    assert!(maze(RING, &["--count", "--steps", "8"]).out.contains("is unique"));
}

#[test]
fn a_sealed_door_is_a_no_with_empty_fields() {
    for (flags, field, empty) in [
        ("--lengths", "feasible", json!([])),
        ("--lengths", "undecided", json!([])),
        ("--count", "total", json!("0")),
        ("--count --by-length", "by_length", json!({})),
        ("--longest", "path", Value::Null),
    ] {
        let object = json("SXD", flags);
        assert_eq!([&object["answer"], &object["reason"]["kind"]], ["no", "unreachable"]);
        assert_eq!(object[field], empty);
    }
}

#[test]
fn boards_as_people_save_them_give_the_same_answer() {
    let utf16: Vec<u8> =
        format!("\u{feff}{RING}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let messy = ["My maze\r\n\r\n  s . d .\r\n\t. # # .\r\n….", "Ｓ．Ｄ．\r.xx.\r....\r\r"]
        .map(str::as_bytes);
    for board in messy.into_iter().chain([&utf16[..]]) {
        assert_eq!(json(board, "--lengths"), json(RING, "--lengths"));
    }
}

#[test]
fn a_first_row_in_other_letters_is_not_skipped_in_silence() {
    assert!(maze("ooGoo\nS...D\n", &["--count"]).err.contains("line 1: skipped"));
}

#[test]
fn flags_set_or_move_the_ends() {
    assert_eq!(json(RING, "--to 3,1 --steps 2")["path"], "DD");
    assert_eq!(json("..\n..", "--from 2,2 --to 1,2 --steps 3")["path"], "LUR");
    let map = "type octile\r\nheight 3\r\nwidth 4\r\nmap\r\nSG..\r\n.T@.\r\n....\r\n";
    assert_eq!(json(map, "--from 1,1 --to 1,3 --lengths"), json(RING, "--lengths"));
}

#[test]
fn bad_input_names_its_cause() {
    let map = |rest: &str| format!("type octile\nheight 2\nwidth 2\nmap\n{rest}");
    for (board, flags, cause) in [
        ("3 4 7\nS.X.\n....\nX..D\n0 0 0\n".to_owned(), "", "pourpath solve hdu1010"),
        ("2 3\nS.\n.D".to_owned(), "", "their size, which is 2x2"),
        ("S..\n.D".to_owned(), "", "line 2"),
        ("S.\n..".to_owned(), "", "--to"),
        (String::new(), "", "no board"),
        (RING.to_owned(), "--from 2,2", "row 2, column 2"),
        (RING.to_owned(), "--from 9,1", "bottom right cell is 3,4"),
        (RING.to_owned(), "--from 0,0", "counted from 1"),
        (RING.to_owned(), "--from 1,3", "different cells"),
        (RING.to_owned(), "--steps 2", "cannot be used with"),
        (map("..\n.."), "", "--from"),
        (map("..\n"), "", "cut off"),
        (map("..\n..."), "", "line 6"),
        (map("..\n.?"), "", "not a terrain"),
        (map("..\n..\n.."), "", "past its height"),
        ("type octile\nheight 99999\nwidth 99999\nmap\n".to_owned(), "", "at most 16000000"),
    ] {
        let flags: Vec<&str> = flags.split_whitespace().chain(["--lengths"]).collect();
        let done = maze(&board, &flags);
        assert!(
            done.code == 2 && done.out.is_empty() && done.err.contains(cause),
            "{board}: {}",
            done.err
        );
    }
}

#[test]
fn a_limit_gives_unknown_with_what_is_known() {
    let board = large(150);
    let longest = json(&board, "--longest --time-limit 1");
    assert_eq!(longest["limit"], "time");
    let (walk, length) = (longest["path"].as_str().unwrap(), longest["length"].as_u64().unwrap());
    let parsed: Board = board.parse().unwrap();
    let walk = Walk::parse(parsed.start().unwrap(), walk).unwrap();
    assert_eq!((verify(&parsed, &walk), walk.length()), (Ok(()), length));
    assert!(length < longest["upper_bound"].as_u64().unwrap());
    assert_ne!(json(&board, "--lengths --time-limit 0")["undecided"], json!([]));
    assert_eq!(json(&board, "--count")["limit"], "memory");
}

#[test]
fn stats_name_the_methods_that_ran_and_leave_the_answer_alone() {
    let methods = |flags: &[&str]| {
        let done = maze(RING, &[&["--lengths", "--stats"], flags].concat());
        assert_eq!(done.out, maze(RING, &["--lengths"]).out);
        let names = done.err.lines().map(|line| line.split(' ').next().unwrap());
        names.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(methods(&[]), "method bitboard");
    assert_eq!(methods(&["--without", "bitboard"]), "method greedy tour table sweep");
    assert_eq!(maze(RING, &["--lengths", "--without", "luck"]).code, 2);
    let twice = maze(RING, &["--longest", "--list", "2", "--stats"]);
    assert_eq!(twice.err.matches("bitboard").count(), 1, "{}", twice.err);
}
