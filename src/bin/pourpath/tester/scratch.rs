//! The temporary folder, whose failures must not pass for faults of a program.

use std::io::Write;
use std::{env, io};

use pourpath::front::Message;
use pourpath::front::messages::source as say;
use tempfile::TempDir;

/// The environment variable that chooses it.
pub const VARIABLE: &str = if cfg!(windows) { "TMP" } else { "TMPDIR" };

pub fn folder() -> Result<TempDir, Message> {
    let mut parent = std::path::absolute(env::temp_dir()).map_err(blame)?;
    // On Windows it has the user's name in it, and compilers there trip over all but ASCII.
    if cfg!(windows) && !parent.as_os_str().is_ascii() {
        parent = env::var_os("ProgramData").map_or(parent, Into::into);
    }
    tempfile::Builder::new().prefix("pourpath").tempdir_in(parent).map_err(blame)
}

/// Fails unless so many more bytes fit.
pub fn check_room(bytes: usize) -> io::Result<()> {
    tempfile::tempfile()?.write_all(&vec![0; bytes])
}

pub fn blame(error: io::Error) -> Message {
    say::bad_temporary_folder(env::temp_dir().display(), Message::from(error), VARIABLE)
}
