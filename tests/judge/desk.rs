//! A student's folder, and the tester's reports on what is in it.

use std::collections::BTreeMap;
use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::{BINARY, Outcome, outcome};

/// The environment variable that chooses the temporary folder.
pub const TEMPORARY: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };
/// The name under which Python installs itself.
pub const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

pub struct Desk {
    pub folder: TempDir,
    variables: Vec<(&'static str, String)>,
}

impl Desk {
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        Self { folder: tempfile::tempdir().unwrap(), variables: Vec::new() }.and(name, content)
    }

    pub fn and(self, name: &str, content: impl AsRef<[u8]>) -> Self {
        let path = self.folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    pub fn setting(mut self, variable: &'static str, value: impl Into<String>) -> Self {
        self.variables.push((variable, value.into()));
        self
    }

    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(BINARY);
        command.current_dir(&self.folder).args(args).envs(self.variables.clone());
        command
    }

    pub fn run(&self, args: &[&str]) -> Outcome {
        outcome(self.command(args), "")
    }

    pub fn report(&self, problem: &str, subject: &[&str]) -> Value {
        let done =
            self.run(&[&["test", problem, "--json", "--no-save", "--no-line"], subject].concat());
        let report: Value = serde_json::from_str(&done.out).expect(&done.err);
        let code = report["verdict"].as_str().map_or(3, |verdict| i32::from(verdict != "AC"));
        assert_eq!(done.code, code, "{report}");
        report
    }

    /// Builds `STEM.c` as `STEM.exe`, a name that every system runs.
    pub fn compiled(self, stem: &str) -> Self {
        let mut gcc = Command::new("gcc");
        gcc.current_dir(&self.folder).args([&format!("{stem}.c"), "-o", &format!("{stem}.exe")]);
        assert!(gcc.status().unwrap().success());
        self
    }

    /// The names and texts of the files in an archive.
    pub fn unzipped(&self, name: &str) -> BTreeMap<String, String> {
        let file = fs::File::open(self.folder.path().join(name)).unwrap();
        let mut archive = zip::ZipArchive::new(file).unwrap();
        let count = archive.len();
        let entry = |place| {
            let file = archive.by_index(place).unwrap();
            (file.name().unwrap().into_owned(), std::io::read_to_string(file).unwrap())
        };
        (0..count).map(entry).collect()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap_or_default()
    }
}

/// The report on one source, with only the problem's first test file as input.
pub fn on_sample(problem: &str, name: &str, source: impl AsRef<[u8]>) -> Value {
    let sample = match problem {
        "hdu1495" => "7 4 3\n4 1 3\n0 0 0\n",
        "milk3" | "p1215" | "boj2251" => "1 1 1\n",
        _ => "1 2 1\n",
    };
    Desk::with(name, source).and("one.in", sample).report(problem, &[name, "--input", "one.in"])
}

#[track_caller]
pub fn assert_says(report: &Value, field: &str, words: &str) {
    assert!(report[field].to_string().contains(words), "{field} lacks {words:?} in {report:#}");
}

/// Asserts the verdict, and some words of the cause or the warnings. With none, it must say nothing.
#[track_caller]
pub fn assert_gets(report: &Value, verdict: &str, words: &str) {
    assert_eq!(report["verdict"], verdict, "{report:#}");
    let said = format!("{} {}", report["cause"], report["warnings"]);
    assert!(if words.is_empty() { said == "null []" } else { said.contains(words) }, "{report:#}");
}

/// Whether tests that need `tool` can run. With `POURPATH_ALL_TOOLS` set, they must.
pub fn has(tool: &str) -> bool {
    let works = Command::new(tool).arg("--version").output().is_ok_and(|it| it.status.success());
    assert!(works || std::env::var_os("POURPATH_ALL_TOOLS").is_none(), "{tool} is missing");
    if !works {
        eprintln!("skipped, as there is no {tool}");
    }
    works
}
