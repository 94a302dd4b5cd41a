//! The program under test: a command, and how much time its language deserves.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::process::{self, Caps, Run};
use super::system;

pub const MEMORY_MB: u64 = 512;

/// A program may take `base`, and `factor` times as long as the textbook method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace {
    base: Duration,
    factor: u32,
    /// Each file costs a start of the program, so a suite of many files is thinned to this many.
    pub files: usize,
}

impl Pace {
    pub const NATIVE: Self = Self { base: Duration::from_secs(1), factor: 10, files: 400 };
    /// Java, and native code slowed by sanitizers.
    pub const MANAGED: Self = Self { base: Duration::from_secs(3), factor: 40, files: 30 };
    pub const INTERPRETED: Self = Self { base: Duration::from_secs(6), factor: 300, files: 60 };

    pub fn limit(self, textbook: Duration) -> Duration {
        self.base + textbook * self.factor
    }
}

pub struct Program {
    pub words: Vec<OsString>,
    pub pace: Pace,
    /// Where a program built from source lives and runs, away from the user's files.
    pub folder: Option<TempDir>,
}

impl Program {
    /// A command of the user's own, which runs where the user is.
    pub fn command(words: &[OsString]) -> Self {
        let is_java = |word: &OsString| Path::new(word).file_stem() == Some(OsStr::new("java"));
        // An interpreter needs an argument or a `#!` line. In doubt, a program gets the most time.
        let pace = match words {
            [path] if is_machine_code(Path::new(path)) => Pace::NATIVE,
            [first, ..] if is_java(first) => Pace::MANAGED,
            _ => Pace::INTERPRETED,
        };
        Self { words: words.to_vec(), pace, folder: None }
    }

    /// Lets the program use `stem.in` and `stem.out` for its input and output, if it has a folder.
    pub fn offer_files(&self, stem: &str) -> io::Result<()> {
        let Some(folder) = &self.folder else { return Ok(()) };
        system::link_streams(&folder.path().join(stem))
    }

    pub fn run(&self, input: &str, time: Duration, output: u64) -> Result<Run> {
        let name = Path::new(&self.words[0]);
        let mut command = Command::new(name);
        command.args(&self.words[1..]);
        if let Some(folder) = &self.folder {
            // A leak costs nothing on a judge, and freed memory must not count towards the limit.
            command.current_dir(folder).env("ASAN_OPTIONS", "detect_leaks=0:quarantine_size_mb=16");
        }
        let run = process::run(command, input, Caps { time, memory: MEMORY_MB << 20, output });
        let is_not_on_path = |error: &io::Error| {
            error.kind() == io::ErrorKind::NotFound
                && name.components().count() == 1
                && name.is_file()
        };
        let hint = match &run {
            Err(error) if is_not_on_path(error) => format!(" (try ./{})", name.display()),
            _ => String::new(),
        };
        run.with_context(|| format!("cannot run {}{hint}", name.display()))
    }
}

/// Whether the file begins as an ELF, Mach-O or Windows executable does.
fn is_machine_code(path: &Path) -> bool {
    let mut magic = [0; 4];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut it| it.read_exact(&mut magic)).is_ok();
    is_read && matches!(&magic, b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'M', b'Z', ..])
}
