//! The files that commands read and write, and the flags that go with them.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};

use clap::ArgGroup;
use pourpath::front::ask::proof::{Backing, Refusal};
use pourpath::front::messages::command as say;
use pourpath::front::read::{self, Alphabet, Encoding, Sheet, Text};
use pourpath::front::report::{self, Report, Wording};
use pourpath::front::{Message, Result, require};
use pourpath::proof::Uncertified;

use crate::budget::Stopwatch;
use crate::{outputs, terminal};

/// What ends typed input.
const END_KEYS: &str = if cfg!(windows) { "Ctrl-Z Enter" } else { "Ctrl-D" };

pub fn is_typed(path: &Path) -> bool {
    path == Path::new("-") && io::stdin().is_terminal()
}

/// The file at `path`, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Message> {
    if is_typed(path) && io::stderr().is_terminal() {
        eprintln!("{}", say::type_input(END_KEYS).text(terminal::language()));
    }
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    require!(!path.is_dir(), say::is_folder(path.display()));
    let file =
        File::open(path).map_err(|it| say::cannot_read(path.display(), Message::from(it)))?;
    Ok(Box::new(file))
}

#[derive(clap::Args, Clone, Copy)]
pub struct Decoding {
    /// The input's encoding, such as gbk
    #[arg(long, value_name = "LABEL", default_value = "utf-8")]
    pub encoding: Encoding,
}

impl Decoding {
    /// `bytes` as text, whose warnings go to standard error.
    pub fn text<'a>(self, bytes: impl Read + 'a) -> Text<'a> {
        Text::new(bytes, self.encoding, terminal::warn)
    }
}

/// How a board is written.
#[derive(clap::Args)]
#[command(next_help_heading = "Format")]
pub struct BoardFormat {
    /// What else stands for floor: letters, or a word such as -1
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    floor: Option<String>,
    /// What else stands for a wall, such as 1, or several, such as 1,255
    #[arg(long, value_name = "MARKS", allow_hyphen_values = true)]
    wall: Option<String>,
    #[command(flatten)]
    decoding: Decoding,
}

impl BoardFormat {
    pub fn alphabet(&self) -> Result<Alphabet, Message> {
        Alphabet::new(self.floor.as_deref().unwrap_or(""), self.wall.as_deref().unwrap_or(""))
    }

    /// Reads the board at `path`, as part of the work that `watch` times. An address on the web is
    /// never fetched: it is the board's text itself.
    pub fn read(&self, path: &Path, alphabet: Alphabet, watch: &mut Stopwatch) -> Result<Sheet> {
        let (is_typed, path, decoding) = (is_typed(path), path.to_owned(), self.decoding);
        watch.wait_for(is_typed, move |limits| {
            let bytes = match path.to_str().filter(|it| read::is_link(it) && !path.exists()) {
                Some(link) => Box::new(link.as_bytes()) as Box<dyn Read>,
                None => open(&path)?,
            };
            read::board(&mut decoding.text(bytes), &alphabet, limits)
        })
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Picture", group(ArgGroup::new("written").multiple(true)))]
pub struct Picture {
    /// Also draw the answer in this SVG file
    #[arg(long, value_name = "FILE", group = "written")]
    pub svg: Option<PathBuf>,
    /// Make the picture play the walk or the pours
    #[arg(long, requires = "svg")]
    pub animate: bool,
    /// Replace files that exist
    #[arg(long, requires = "written")]
    pub force: bool,
}

impl Picture {
    /// Fails before the work, rather than after it, if the picture or `another` output has nowhere
    /// to go, or would replace the `input`.
    pub fn check(&self, input: Option<&Path>, another: Option<&Path>) -> Result<(), Message> {
        let written = Vec::from_iter(self.svg.as_deref().into_iter().chain(another));
        outputs::check(input.as_slice(), &written, self.force)
    }

    /// Saves the picture of an answer, if one was asked for and there is one.
    pub fn draw(
        &self,
        report: &dyn Report,
        wording: Wording,
        watch: &Stopwatch,
    ) -> Result<(), Message> {
        let Some(path) = &self.svg else { return Ok(()) };
        let picture = watch.spend(|limits| report.picture(wording, limits, self.animate));
        picture.map_or(Ok(()), |picture| save(path, &picture, self.force))
    }

    /// Draws and saves the picture, if one was asked for.
    pub fn save(&self, draw: impl FnOnce() -> String) -> Result<(), Message> {
        self.svg.as_ref().map_or(Ok(()), |path| save(path, &draw(), self.force))
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Proof")]
pub struct Proof {
    /// Also write a certificate to this file, for `pourpath verify` to check
    #[arg(long, value_name = "FILE", group = "written")]
    pub certificate: Option<PathBuf>,
}

impl Proof {
    /// Saves the certificate, or says why there is none. Returns whether a limit is why.
    pub fn save(&self, backing: Option<Backing>, force: bool, wording: Wording) -> Result<bool> {
        match self.certificate.as_ref().zip(backing) {
            Some((path, Ok(certificate))) => save(path, &certificate.to_string(), force)?,
            Some((_, Err(refusal))) => {
                terminal::warn(report::proof::refusal(refusal, wording));
                return Ok(matches!(refusal, Refusal::Answer(Uncertified::Limit(_))));
            }
            None => {}
        }
        Ok(false)
    }
}

/// Fails if [`save`] is bound to.
pub fn check_free(path: &Path, force: bool) -> Result<(), Message> {
    require!(!path.is_dir(), say::is_folder(path.display()));
    require!(force || !path.exists(), say::exists(path.display()));
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
    require!(folder.is_none_or(Path::is_dir), say::no_folder(path.display()));
    Ok(())
}

/// Writes `text` and a newline. Only `force` lets it replace a file.
pub fn save(path: &Path, text: &str, force: bool) -> Result<(), Message> {
    let file = if force { File::create(path) } else { File::create_new(path) };
    let written = file.and_then(|mut file| writeln!(file, "{text}"));
    written.map_err(|error| say::cannot_write(path.display(), Message::from(error)))
}
