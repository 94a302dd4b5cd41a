//! The empty folder in which one run of a built program takes place, and what is around it.

use std::env;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{scratch, system};

/// All that a program sees of the user's environment: what it takes to start it.
const KEPT_VARIABLES: [&str; 9] = [
    "APPDATA",
    "DYLD_LIBRARY_PATH",
    "LANG",
    "LC_ALL",
    "LD_LIBRARY_PATH",
    "PATH",
    "PYTHONHOME",
    "PYTHONPATH",
    "SYSTEMROOT",
];
const SET_VARIABLES: [(&str, &str); 3] = [
    // A leak or a mismatched `delete` costs nothing on a judge, and freed memory must not count
    // towards the limit. An abort is traced, to find the line of a library's failed assertion.
    (
        "ASAN_OPTIONS",
        "detect_leaks=0:alloc_dealloc_mismatch=0:quarantine_size_mb=16:handle_abort=1",
    ),
    ("UBSAN_OPTIONS", "print_stacktrace=1"),
    // A set of strings then has the same order in every run.
    ("PYTHONHASHSEED", "0"),
];

pub struct Desk {
    /// All that the program may write to. It holds its streams and its temporary files.
    root: PathBuf,
    /// Its current folder.
    folder: PathBuf,
}

impl Desk {
    /// It is cleared for each run, since removing a folder can take longer than a run does.
    pub fn new(home: &Path, files: &[(&str, &[u8])]) -> io::Result<Self> {
        let (root, folder) = (home.join("desk"), home.join("desk").join("work"));
        for place in [&root, &folder] {
            fs::create_dir_all(place)?;
            for entry in fs::read_dir(place)? {
                let entry = entry?;
                match entry.file_type()?.is_dir() {
                    true if entry.path() == folder => {}
                    true => fs::remove_dir_all(entry.path())?,
                    false => fs::remove_file(entry.path())?,
                }
            }
        }
        files.iter().try_for_each(|(name, bytes)| fs::write(folder.join(name), bytes))?;
        Ok(Self { root, folder })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Has `command` run here, and nowhere else if the system can see to that.
    pub fn seat(&self, command: &mut Command) -> io::Result<()> {
        let kept = KEPT_VARIABLES.iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command.current_dir(&self.folder).env_clear().envs(kept).envs(SET_VARIABLES);
        system::confine(command.env(scratch::VARIABLE, self.root()), self.root())
    }

    /// The size of all its files.
    pub fn bytes(&self) -> u64 {
        self.files().filter_map(|path| path.metadata().ok()).map(|it| it.len()).sum()
    }

    /// The names and texts of its files but for those that are as they were `given`, in order.
    pub fn written(&self, given: &[(&str, &[u8])], most: u64) -> Vec<(String, String)> {
        let read = |path: PathBuf| {
            let (name, mut bytes) = (path.file_name()?.to_string_lossy(), Vec::new());
            let length = given.iter().find(|it| it.0 == name).map_or(0, |it| it.1.len());
            File::open(&path).ok()?.take(most + length as u64).read_to_end(&mut bytes).ok()?;
            let is_new = !given.contains(&(&name, &bytes));
            is_new.then(|| (name.into_owned(), String::from_utf8_lossy(&bytes).into_owned()))
        };
        let mut files: Vec<_> = self.files().filter_map(read).collect();
        files.sort();
        files
    }

    /// A link or a pipe is no file of output, and reading one could show another file or block.
    fn files(&self) -> impl Iterator<Item = PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        entries.filter(|it| it.file_type().is_ok_and(|kind| kind.is_file())).map(|it| it.path())
    }
}
