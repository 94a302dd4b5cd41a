//! Limits and signals, while a board is read as well as after.

use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use pourpath::Limits;
use pourpath::front::Language;
use pourpath::front::ask::maze::{Length, Question};
use pourpath::front::report::{Object, Output, Report, Wording};
use serde_json::Value;

use super::{json, large};

/// A run whose input stays open, once it has begun to read.
fn stalled(flags: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    command.args(["maze", "-", "--count", "--json"]).args(flags);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    // This is more than a pipe holds. A run that has already ended takes none of it.
    let _ = child.stdin.as_mut().unwrap().write_all(&[b'\n'; 1 << 20]);
    child
}

fn limit_of(mut child: Child) -> Value {
    let _kept_open = child.stdin.take();
    let done = child.wait_with_output().unwrap();
    assert_eq!(done.status.code(), Some(3));
    serde_json::from_slice::<Value>(&done.stdout).unwrap()["limit"].take()
}

#[test]
fn input_that_never_ends_meets_the_time_limit() {
    assert_eq!(limit_of(stalled(&["--time-limit", "0.1"])), "time");
}

#[test]
#[cfg(unix)]
fn a_signal_during_the_reading_leaves_whole_json() {
    for signal in ["INT", "TERM", "QUIT"] {
        let child = stalled(&[]);
        let kill = format!("kill -{signal} {}", child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(limit_of(child), "interrupt");
    }
}

#[test]
fn a_large_sample_ends_at_the_time_limit_with_its_first_draws() {
    let first = json("S.\n.D", "--sample 5")["walks"].take();
    let many = json("S.\n.D", "--sample 20000000 --time-limit 0.5");
    assert_eq!((&many["answer"], &many["limit"]), (&"unknown".into(), &"time".into()));
    assert_eq!(many["walks"].as_array().unwrap()[..5], first.as_array().unwrap()[..]);
}

/// The JSON and the first line of the first answer that has a walk, as the stop comes ever later.
fn first_with_a_walk(board: &str, length: Length) -> (Value, String) {
    let answers = (0..).map(|allowed| {
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) >= allowed;
        Question::Walk(length)
            .answer(board.parse().unwrap(), &Limits::default().threads(1).stop_when(&stop))
    });
    let answer = answers.into_iter().find(|answer| !answer.walks().is_empty()).unwrap();
    let (limits, mut written, mut text) = (Limits::default(), Vec::new(), Vec::new());
    let output = Output::new(Wording::new(Language::English), &limits);
    Object::write(&mut written, |object| answer.json(object, &output)).unwrap();
    answer.text(&mut text, &output).unwrap();
    (serde_json::from_slice(&written).unwrap(), String::from_utf8(text).unwrap())
}

#[test]
fn an_unknown_has_the_best_walk_and_the_bounds() {
    let row = |row: usize| {
        String::from_iter(
            (0..20).map(|col| if (row * row + 7 * col) % 11 == 3 { '*' } else { '.' }),
        )
    };
    let board = format!("S{}D", &Vec::from_iter((0..20).map(row)).join("\n")[1..418]);
    let (shortest, text) = first_with_a_walk(&board, Length::Shortest);
    let length = shortest["path"].as_str().unwrap().len() as u64;
    assert_eq!((&shortest["answer"], &shortest["length"]), (&"unknown".into(), &length.into()));
    assert!(
        shortest["lower_bound"].as_u64().unwrap() < length && text.contains("None has fewer than")
    );

    let (exact, text) = first_with_a_walk(&board.replace('*', "."), Length::Steps(398));
    assert_eq!((&exact["answer"], exact.get("path")), (&"unknown".into(), None));
    assert_eq!((&exact["lower_bound"], &exact["upper_bound"]), (&38.into(), &398.into()));
    assert!(exact["nearest"]["path"].is_string() && text.contains("The nearest walk found"));
}

#[test]
fn a_long_list_is_cut_short_while_it_is_written() {
    let corridor = format!("S{}D", ".".repeat(20_000)).parse().unwrap();
    let question = Question::Sample { draws: 500, length: Length::Any, seed: 1 };
    let answer = question.answer(corridor, &Limits::default());
    let (wording, stopped) =
        (Wording::new(Language::English), Limits::default().stop_when(&|| true));
    let (output, mut written) = (Output::new(wording, &stopped), Vec::new());
    Object::write(&mut written, |object| answer.json(object, &output)).unwrap();
    let written: Value = serde_json::from_slice(&written).unwrap();
    let walks = written["walks"].as_array().unwrap().len();
    assert!((1..500).contains(&walks) && written["answer"] == "unknown");
    assert!(
        answer.cut_short(&output).unwrap().to_string().contains(&format!("after {walks} walks"))
    );
    let mut text = Vec::new();
    answer.text(&mut text, &Output::new(wording, &stopped)).unwrap();
    assert_eq!(String::from_utf8(text).unwrap().lines().count(), 1 + walks);
}

#[test]
#[cfg(unix)]
fn no_output_replaces_the_input_or_another_output() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    std::fs::write(path("board"), super::RING).unwrap();
    std::fs::create_dir(path("inner")).unwrap();
    std::fs::hard_link(path("board"), path("twin")).unwrap();
    std::os::unix::fs::symlink("../out", path("inner/link")).unwrap();
    for (words, cause) in [
        ("maze board --steps 4 --svg out --certificate inner/../out", "the same file"),
        ("maze board --steps 4 --svg inner/link --certificate ./out", "the same file"),
        ("pour 3 5 --measure 1 --svg ./out --certificate out", "the same file"),
        ("maze board --steps 4 --certificate ./board", "is the input"),
        ("maze board --steps 4 --svg twin", "is the input"),
        ("maze - --steps 4 --svg board", "is the input"),
        ("puzzle fill board --svg board", "is the input"),
        ("maze board --steps 4 --svg inner", "is a folder"),
    ] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
        command.current_dir(&folder).args(words.split(' ')).arg("--force");
        let done = command.stdin(std::fs::File::open(path("board")).unwrap()).output().unwrap();
        let said = String::from_utf8(done.stderr).unwrap();
        assert!(done.status.code() == Some(2) && said.contains(cause), "{words}: {said}");
    }
    assert_eq!(std::fs::read_to_string(path("board")).unwrap(), super::RING);
    assert!(!path("out").exists());
}

#[test]
fn a_board_too_large_to_hold_meets_the_memory_limit() {
    assert_eq!(json(large(600), "--steps 1 --memory-limit 1")["limit"], "memory");
    let wide_drawing = "+-".repeat(100_000) + "+";
    assert_eq!(json(wide_drawing, "--steps 1 --memory-limit 8")["limit"], "memory");
}

#[test]
fn the_memory_that_a_refusal_asks_for_is_enough() {
    let ask =
        |megabytes: &str| json(large(400), &format!("--steps 2000 --memory-limit {megabytes}"));
    let refusal = ask("2");
    let needed = refusal["message"].as_str().unwrap().split(' ').nth(3).unwrap();
    assert_eq!(ask(needed)["answer"], "yes", "{refusal}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_named() {
    let done = super::maze(super::RING, &["--count", "--svg", "/dev/full", "--force"]);
    assert!(done.code == 2 && done.err.contains("the disk is full"), "{}", done.err);
}
