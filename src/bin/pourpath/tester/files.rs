//! The user's files: sources to read, and tests to write. Nothing here overwrites a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use pourpath::front::messages::command::{cannot_read, cannot_write};
use pourpath::front::messages::{coach as say, custom, source};
use pourpath::front::tester::{Source, SourceLanguage};
use pourpath::front::{Message, require};

const LARGEST_SOURCE_MB: u64 = 4;
const LARGEST_TEXT_MB: u64 = 64;

/// An input or an output, byte for byte.
pub fn read(path: &Path) -> Result<Vec<u8>, Message> {
    read_at_most(path, LARGEST_TEXT_MB)
}

pub fn source(path: &Path) -> Result<Source, Message> {
    if path == Path::new("-") {
        return Err(source::name_the_source());
    }
    Source::new(path.to_owned(), &read_at_most(path, LARGEST_SOURCE_MB)?)
}

fn read_at_most(path: &Path, megabytes: u64) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read = crate::files::open(path)?.take((megabytes << 20) + 1).read_to_end(&mut bytes);
    match read.map_err(|error| cannot_read(path.display(), Message::from(error)))? as u64 {
        length if length > megabytes << 20 => Err(source::too_large(path.display(), megabytes)),
        _ => Ok(bytes),
    }
}

/// The source files in a folder.
pub fn sources(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let found = find(folder, |path| SourceLanguage::of(path).is_some())?;
    require!(!found.is_empty(), say::no_sources(folder.display()));
    Ok(found)
}

/// The `.in` files in a folder.
pub fn inputs(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let found =
        find(folder, |path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("in")))?;
    require!(!found.is_empty(), custom::no_cases(folder.display()));
    Ok(found)
}

/// The wanted files in a folder and in those below it, in order, but for hidden ones.
fn find(folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>, Message> {
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut entries =
        entries.map_err(|error| cannot_read(folder.display(), Message::from(error)))?;
    entries.retain(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    entries.sort_by_key(fs::DirEntry::file_name);
    let mut found = Vec::new();
    for entry in entries {
        let path = entry.path();
        if entry.file_type()?.is_dir() {
            found.extend(find(&path, is_wanted)?);
        } else if path.is_file() && is_wanted(&path) {
            found.push(path);
        }
    }
    Ok(found)
}

/// Saves a test in the current folder as `STEM-N`, with the first free N, and gives both names.
pub fn save(stem: &str, input: &[u8], output: &str) -> Result<[String; 2], Message> {
    let mut number = 0;
    loop {
        number += 1;
        let names = ["in", "out"].map(|extension| format!("{stem}-{number}.{extension}"));
        let files =
            [(PathBuf::from(&names[0]), input), (PathBuf::from(&names[1]), output.as_bytes())];
        if !files.iter().any(|(path, bytes)| is_in_the_way(path, bytes)) {
            return write_all(&files).map(|()| names);
        }
    }
}

/// Writes all the files or, if one would replace a different file, none.
pub fn write_all(files: &[(PathBuf, &[u8])]) -> Result<(), Message> {
    if let Some((path, _)) = files.iter().find(|(path, bytes)| is_in_the_way(path, bytes)) {
        return Err(say::in_the_way(path.display()));
    }
    for (path, bytes) in files.iter().filter(|(path, _)| !path.exists()) {
        write_new(path, bytes)
            .map_err(|error| cannot_write(path.display(), Message::from(error)))?;
    }
    Ok(())
}

/// Half a file would be in the way of the next try, so none is left.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Whether something other than a file of just these bytes is at `path`.
fn is_in_the_way(path: &Path, bytes: &[u8]) -> bool {
    path.symlink_metadata().is_ok_and(|found| {
        let is_alike = found.is_file() && found.len() == bytes.len() as u64;
        !(is_alike && fs::read(path).is_ok_and(|there| there == bytes))
    })
}
