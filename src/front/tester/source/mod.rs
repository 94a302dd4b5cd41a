//! A source file, and how to build it so that it is tested whatever dialect it is written in.

mod c;
mod checked;
pub(super) mod code;
mod files;
mod habits;
mod java;
mod made;
mod seed;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::host::{Build, Host, SourceLanguage};
use super::pace::Pace;
use super::streams::Streams;
use crate::front::judge::Site;
use crate::front::messages::source as say;
use crate::front::{HAS_UNICODE, Message};
pub use c::Variant;
pub use checked::checked_quickly;
pub use code::pattern;
use code::{Code, line};
pub use habits::precede;
pub use made::{Made, Recipe};
pub use seed::drive;

pub struct Source {
    path: PathBuf,
    language: SourceLanguage,
    text: String,
    is_utf16: bool,
    /// As it was saved, if that was not in UTF-8.
    bytes: Option<Vec<u8>>,
}

/// What a source is built for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To be relied on, as a reference is.
    Helper,
    Tested,
    /// To be tested with checks for every kind of undefined behaviour.
    Sanitized,
}

impl SourceLanguage {
    pub fn of(path: &Path) -> Option<Self> {
        let extension = path.extension().and_then(OsStr::to_str)?;
        match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Some(Self::C),
            "c" | "cpp" | "cc" | "cxx" | "c++" => Some(Self::Cpp),
            "rs" => Some(Self::Rust),
            "java" => Some(Self::Java),
            "py" => Some(Self::Python),
            _ => None,
        }
    }

    pub fn is_c_family(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    /// Whether its compiler is given the bytes that were saved. The others get text in UTF-8.
    fn decodes_source(self) -> bool {
        matches!(self, Self::Python | Self::Rust)
    }

    fn name(self) -> &'static str {
        match self {
            Self::C => "C",
            Self::Cpp => "C++",
            Self::Rust => "Rust",
            Self::Java => "Java",
            Self::Python => "Python",
        }
    }
}

impl Source {
    /// The extension of `path` tells the language.
    pub fn new(path: PathBuf, bytes: &[u8]) -> Result<Self, Message> {
        let language =
            SourceLanguage::of(&path).ok_or_else(|| say::unknown_language(path.display()))?;
        let (text, encoding, is_damaged) = match HAS_UNICODE {
            false => (String::from_utf8_lossy(bytes), encoding_rs::UTF_8, false),
            true => encoding_rs::UTF_8.decode(bytes),
        };
        let is_utf16 = encoding != encoding_rs::UTF_8;
        let bytes = (is_utf16 || is_damaged).then(|| bytes.to_vec());
        Ok(Self { path, language, text: text.into_owned(), is_utf16, bytes })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn language(&self) -> SourceLanguage {
        self.language
    }

    pub(super) fn pace(&self, sanitize: bool) -> Pace {
        match self.language {
            SourceLanguage::Java => Pace::JAVA,
            SourceLanguage::Python => Pace::INTERPRETED,
            _ if sanitize => Pace::SANITIZED,
            _ => Pace::NATIVE,
        }
    }

    pub(super) fn with_text(&self, text: String) -> Self {
        Self {
            path: self.path.clone(),
            language: self.language,
            text,
            is_utf16: false,
            bytes: None,
        }
    }

    pub(super) fn is_c(&self) -> bool {
        self.language == SourceLanguage::C
    }

    /// Whether its code has this pattern, outside of comments and strings.
    pub(super) fn has(&self, sign: &str) -> bool {
        pattern(sign).is_match(&self.code().bare)
    }

    /// The source as it is.
    pub(super) fn build(&self) -> Build {
        Build {
            language: self.language,
            files: vec![(self.name(), self.text.clone())],
            flags: Vec::new(),
            class: String::new(),
            bytes: self.bytes.clone().filter(|_| self.language.decodes_source()),
            origin: self.path.clone(),
        }
    }

    /// As a solution that may use files of any name.
    pub(super) fn with_own_files(&self) -> (Build, Streams) {
        let mut build = self.build();
        build.files[0].1 = files::in_current_folder(&self.text, self.language);
        let names = files::input_names(&Code::new(&build.files[0].1, self.language));
        (build, Streams::Chosen(names))
    }

    pub(super) fn as_generator(&self) -> Build {
        let (mut build, _) = self.with_own_files();
        seed::install(&mut build);
        build
    }

    /// `build` is one of those that this source gives.
    pub(super) async fn make<H: Host>(
        &self,
        host: &H,
        build: Build,
        site: &Site,
        purpose: Purpose,
    ) -> Result<Made<H::Program>, Message> {
        let mut made = match self.language {
            SourceLanguage::C | SourceLanguage::Cpp => c::make(host, build, site, purpose).await?,
            SourceLanguage::Java => java::make(host, build, site).await?,
            _ => Made::new(host.build(&build).await?, build, Vec::new()),
        };
        // The browser's linker lets that pass, and the program then crashes.
        if made.program.is_ok() && H::IS_BROWSER && self.lacks_main() {
            made.program = Err("undefined reference to `main'\n".to_owned());
        }
        if let Err(errors) = &made.program {
            made.cause = self.cause_of_error(errors);
        } else if self.is_utf16 {
            made.warnings.push(say::utf16());
        }
        if site.lacks.contains(&self.language.name()) {
            made.warnings.push(say::lacks_language(site.name, self.language.name()));
        }
        if let Some(task) = site.task.filter(|_| !pattern("TASK:|PROG:").is_match(&self.text)) {
            made.warnings.push(say::needs_heading(site.name, task));
        }
        Ok(made)
    }

    fn lacks_main(&self) -> bool {
        let may_be_included = pattern(r#"include\s*"[^"]*\.c"#).is_match(&self.text);
        self.language.is_c_family() && !self.has(r"\b(?:_t)?main\b") && !may_be_included
    }

    fn code(&self) -> Code {
        Code::new(&self.text, self.language)
    }

    fn cause_of_error(&self, errors: &str) -> Option<Message> {
        let code = self.code();
        let is_python = self.language == SourceLanguage::Python;
        if self.is_utf16 && self.language.decodes_source() {
            return Some(say::utf16());
        }
        if is_python && self.bytes.is_some() && pattern("utf-8|encoding").is_match(errors) {
            return Some(say::python_not_utf8());
        }
        if is_python && errors.contains("Missing parentheses in call to 'print'") {
            return Some(say::python_2());
        }
        if is_python && errors.contains("TabError") {
            return Some(say::tabs_and_spaces());
        }
        if self.lacks_main() {
            return Some(say::no_main());
        }
        let is_stray = |c: char| !c.is_ascii() && !c.is_alphanumeric() && c != '\u{fffd}';
        let (at, stray) = code.bare.char_indices().find(|&(_, c)| is_stray(c))?;
        Some(match stray.is_whitespace() || stray == '\u{200b}' {
            true => {
                say::invisible_character(line(&code.bare, at), format!("U+{:04X}", stray as u32))
            }
            false => say::wide_character(line(&code.bare, at), stray),
        })
    }
}
