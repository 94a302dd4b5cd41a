//! `solve`, `test`, `gen` and `problems`, through the real binary.
#![cfg(feature = "cli")]

mod coach;
mod custom;
mod desk;
mod dialects;
mod generate;
mod indexes;
mod isolation;
mod lines;
mod solve;
mod tester;

use std::path::Path;

const BINARY: &str = env!("CARGO_BIN_EXE_pourpath");

struct Outcome {
    code: i32,
    out: String,
    err: String,
}

fn pourpath_in(folder: &Path, args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    let mut command = std::process::Command::new(BINARY);
    command.current_dir(folder).args(args);
    outcome(command, input)
}

fn outcome(command: std::process::Command, input: impl AsRef<[u8]>) -> Outcome {
    let done = assert_cmd::Command::from(command).write_stdin(input.as_ref()).output().unwrap();
    let [out, err] = [done.stdout, done.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Outcome { code: done.status.code().expect("no signal ends pourpath"), out, err }
}

fn pourpath(args: &[&str], input: impl AsRef<[u8]>) -> Outcome {
    pourpath_in(Path::new("."), args, input)
}

#[cfg(unix)]
fn signal(child: &std::process::Child, name: &str) {
    let kill = format!("kill -{name} {}", child.id());
    assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}
