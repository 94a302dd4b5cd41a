//! Makes sure, before any work, that no file to be written costs the user another.

use std::fs;
use std::path::{Path, PathBuf};

use pourpath::front::messages::command as say;
use pourpath::front::{Message, require};
use same_file::Handle;

use crate::files::check_free;

/// More symbolic links in a row than this are a loop.
const MOST_LINKS: usize = 40;

/// Fails if one of `outputs` has nowhere to go, or is by any spelling one of the `inputs` or of the
/// other outputs. Not even `force` allows those.
pub fn check(inputs: &[&Path], outputs: &[&Path], force: bool) -> Result<(), Message> {
    for (done, output) in outputs.iter().enumerate() {
        let is_input = inputs.iter().any(|input| is_same_file(input_file(input), output));
        require!(!is_input, say::output_is_input(output.display()));
        let is_it = |other: &&&Path| {
            is_same_file(file(other), output) || location(other) == location(output)
        };
        if let Some(other) = outputs[..done].iter().find(is_it) {
            return Err(say::outputs_clash(other.display(), output.display()));
        }
        check_free(output, force)?;
    }
    Ok(())
}

fn is_same_file(known: Option<Handle>, path: &Path) -> bool {
    known.is_some() && known == file(path)
}

/// Only a regular file is opened, since opening a pipe would wait for its other end.
fn file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok())?
}

fn input_file(path: &Path) -> Option<Handle> {
    if path == Path::new("-") { Handle::stdin().ok() } else { file(path) }
}

/// Where a file would be made, spelled in one way only.
fn location(path: &Path) -> PathBuf {
    let target = |link: &PathBuf| Some(link.with_file_name("").join(fs::read_link(link).ok()?));
    let links = std::iter::successors(Some(Path::new(".").join(path)), target);
    let path = links.take(MOST_LINKS).last().unwrap_or_default();
    let folder = path.parent().and_then(|folder| folder.canonicalize().ok());
    let path =
        folder.zip(path.file_name()).map_or(path.clone(), |(folder, name)| folder.join(name));
    // These systems do not tell capitals from small letters.
    let ignores_case = cfg!(any(windows, target_os = "macos"));
    if ignores_case { path.to_string_lossy().to_lowercase().into() } else { path }
}
