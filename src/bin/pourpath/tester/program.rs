//! A program to run: one built from a source, or a command of the user's own.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{MAIN_SEPARATOR, Path};
use std::process::Command;

use pourpath::front::Message;
use pourpath::front::messages::source as say;
use pourpath::front::tester::{MEMORY_MB, NUMBER, Pace, Request, Run};
use tempfile::TempDir;

use super::desk::Desk;
use super::process::{self, Caps, Failure};
use super::scratch;

pub struct Program {
    pub words: Vec<OsString>,
    /// None for a command of the user's own.
    pub home: Option<Home>,
}

/// Where a program that was built from a copy of its source lives, away from the user's files.
pub struct Home {
    pub folder: TempDir,
    /// The name of the copy, and that of the source.
    pub alias: String,
    pub name: String,
}

impl Home {
    /// `text` with the files here called as their author knows them.
    pub fn hide(&self, text: &str) -> String {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        text.replace(&format!("{folder}{}", self.alias), &self.name).replace(&folder, "")
    }
}

impl Program {
    /// A command of the user's own, which runs where the user is.
    pub fn command(words: &[OsString]) -> (Self, Pace) {
        let is_java = |word: &OsString| Path::new(word).file_stem() == Some(OsStr::new("java"));
        let mut words = words.to_vec();
        if let Some(first) = words.first_mut().filter(|_| cfg!(windows)) {
            // As in cmd, the current folder is searched first, and .exe may be left out.
            let path = Path::new(".").join(&first);
            let found =
                [path.clone(), path.with_extension("exe")].into_iter().find(|it| it.is_file());
            *first = found.map_or(first.clone(), Into::into);
        }
        // An interpreter needs an argument or a `#!` line. In doubt, a program gets the most time.
        let pace = match &words[..] {
            [path] if is_machine_code(Path::new(path)) => Pace::NATIVE,
            [first, ..] if is_java(first) => Pace::JAVA,
            _ => Pace::INTERPRETED,
        };
        (Self { words, home: None }, pace)
    }

    pub fn run(&self, request: &Request) -> Result<Run, Message> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]).args(request.arguments);
        let (time, memory, output) = (request.time, MEMORY_MB << 20, request.output);
        let caps = Caps { time, memory, output, desk: None, files: None };
        let Some(home) = &self.home else {
            return process::run(command, request.input, caps).map_err(|it| self.explain(it));
        };
        let given = request.files.unwrap_or_default();
        let desk = Desk::new(home.folder.path(), given).map_err(scratch::blame)?;
        desk.seat(&mut command)?;
        command.envs(request.number.map(|number| (NUMBER, number.to_string())));
        let files = request.files.map(|_| output + desk.bytes());
        let caps = Caps { desk: Some(&desk), files, ..caps };
        let run = process::run(command, request.input, caps).map_err(|it| self.explain(it))?;
        let files = request.files.map_or(Vec::new(), |given| desk.written(given, output));
        Ok(Run { errors: home.hide(&run.errors), files, ..run })
    }

    fn explain(&self, failure: Failure) -> Message {
        let name = Path::new(&self.words[0]);
        let is_built = self.home.as_ref().is_some_and(|home| name.starts_with(&home.folder));
        let is_here = name.components().count() == 1 && name.is_file();
        match failure {
            Failure::Other(message) => message,
            // The folder may forbid programs to run in it.
            Failure::CannotStart(error)
                if is_built && error.kind() == ErrorKind::PermissionDenied =>
            {
                scratch::blame(error)
            }
            Failure::CannotStart(error) if is_here && error.kind() == ErrorKind::NotFound => {
                say::not_on_path(name.display())
            }
            Failure::CannotStart(error) => say::cannot_run(name.display(), Message::from(error)),
        }
    }
}

/// Whether the file begins as an ELF, Mach-O or Windows executable does.
fn is_machine_code(path: &Path) -> bool {
    let mut magic = [0; 4];
    let is_read =
        path.is_file() && File::open(path).and_then(|mut it| it.read_exact(&mut magic)).is_ok();
    is_read && matches!(&magic, b"\x7fELF" | b"\xcf\xfa\xed\xfe" | [b'M', b'Z', ..])
}
