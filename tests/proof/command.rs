//! `--certificate` and `pourpath verify`, through the real binary.

use std::fs;
use std::path::Path;

use assert_cmd::Command;

use super::*;

/// The exit code, and the output followed by the messages.
fn run(folder: &Path, args: &str, input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    command.current_dir(folder).args(args.split(' ')).write_stdin(input.as_ref());
    let done = command.output().unwrap();
    (done.status.code().unwrap(), String::from_utf8([done.stdout, done.stderr].concat()).unwrap())
}

const RING: &str = "S.D.\n.XX.\n....\n";

#[test]
fn what_is_written_is_proved_in_words() {
    let folder = tempfile::tempdir().unwrap();
    for (question, board, words) in [
        (
            "maze - --steps 4",
            RING,
            "is 3x4, as the certificate draws it. No walk from the start to the door has exactly 4 steps.",
        ),
        ("maze - --longest --to 3,1", RING, "has more than 8 steps."),
        ("maze - --longest", "SXD", "There is no walk"),
        ("maze - --longest", "+--+--+\n|S |D |\n+  +  +\n|     |\n+--+--+", "is 2x2, as"),
        (
            "pour 8 5 3 --split 2",
            "",
            "The start is 8, 0 and 0. Split the water in halves: no plan does that in fewer than 7 moves.",
        ),
        ("pour 6 10 --tap --drain --measure 8 --cost volume", "", "with a volume of less than 38."),
        ("pour 10^18 10^17 --tap --drain --reach 5,_", "", "Reach 5, any: no plan does that."),
    ] {
        assert_eq!(run(folder.path(), &format!("{question} --certificate c --force"), board).0, 0);
        let (code, said) = run(folder.path(), "verify c", "");
        assert!(code == 0 && said.starts_with("Proved. ") && said.contains(words), "{said}");
    }
}

#[test]
fn where_there_is_none_it_says_so_and_writes_no_file() {
    let folder = tempfile::tempdir().unwrap();
    for (question, words) in [
        ("maze - --steps 2", "this answer is none of those"),
        ("maze - --longest --to any", "none for a free end"),
        ("maze - --count --steps 4", "only for a single walk"),
        ("pour 8 5 3 --explore", "only for a single walk"),
        (
            "pour 999999999999999999 10^18 --tap --drain --measure 10^17 --no-plan",
            "more than 200 MB",
        ),
    ] {
        let (code, said) = run(folder.path(), &format!("{question} --certificate c"), RING);
        assert!(
            code == 0 && said.contains("no certificate is written") && said.contains(words),
            "{said}"
        );
    }
    let starved = "pour 999983 1000003 --tap --drain --measure 500000 --no-plan --memory-limit 10";
    let (code, said) = run(folder.path(), &format!("{starved} --certificate c"), "");
    assert!(code == 3 && said.contains("written. The memory limit"), "{said}");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_is_replaced_only_with_force() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("c"), "mine").unwrap();
    for flags in ["--certificate c", "--certificate c --svg c --force", "--force"] {
        assert_eq!(run(folder.path(), &format!("maze - --longest {flags}"), RING).0, 2);
    }
    assert_eq!(fs::read_to_string(folder.path().join("c")).unwrap(), "mine");
}

#[test]
fn the_exit_code_tells_proof_from_flaw_from_no_certificate() {
    let verify =
        |flags: &str, input: &[u8]| run(Path::new("."), &format!("verify -{flags}"), input);
    let text = serde_json::to_string_pretty(&stored("gap")).unwrap().replace('\n', "\r\n");
    let wide: Vec<u8> =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let (code, said) = verify(" --json", &wide);
    let object: Value = said.parse().unwrap();
    assert_eq!(
        (code, &object["answer"], &object["claim"]),
        (0, &json!("yes"), &json!({ "not": 4 }))
    );

    let lie = text.replace("\"not\": 4", "\"not\": 8");
    let flaw = "Not proved. The proof fails at claim: the proof does not rule out a length of 8.\n";
    assert_eq!(verify("", lie.as_bytes()), (1, flaw.to_owned()));
    assert!(verify(" --lang zh", lie.as_bytes()).1.contains("证明没有排除长度 8"));
    assert_eq!(verify("", RING.as_bytes()).0, 2);
    assert!(!verify("", br#"{"format":1,"\u001b[2J":0}"#).1.contains('\x1b'));
    assert_eq!(verify(" --time-limit 0", text.as_bytes()).0, 3);
    assert_eq!(verify(" --memory-limit 1", "[0],".repeat(50_000).as_bytes()).0, 3);
}
