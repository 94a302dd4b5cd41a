//! What came of building a source.

use std::cell::OnceCell;

use super::checked::checked;
use super::code::pattern;
use super::files::in_current_folder;
use super::{c, habits};
use crate::front::Message;
use crate::front::judge::{Site, Standard};
use crate::front::messages::source as say;
use crate::front::tester::crash::first_line;
use crate::front::tester::host::{Build, Built, Host};

/// How GCC, clang and javac tell of an error.
const REFUSAL: &str = r":(\d+):(?:\d+:)? (?:fatal )?error: ([^\r\n]*)";

pub struct Made<Program> {
    /// The program, or else the compiler's words.
    pub program: Result<Program, String>,
    /// The well-known source of a compile error.
    pub cause: Option<Message>,
    pub warnings: Vec<Message>,
    /// What the compiler said of a function that can end with no `return`.
    pub missing_return: Option<Message>,
    /// The last build that was tried, for experiments to vary.
    pub build: Build,
    /// All that the compiler said.
    pub said: String,
    /// The names of its own that were changed, since the library has them too.
    pub(super) renamed: Vec<String>,
    pub(super) checked: OnceCell<Option<Program>>,
}

/// How a source came to build, so that another text like it can be built in the same way.
pub struct Recipe {
    build: Build,
    renamed: Vec<String>,
}

impl Recipe {
    pub fn as_written(&self, text: &str) -> Build {
        let mut build = Build { bytes: None, ..self.build.clone() };
        build.files[0].1 = text.to_owned();
        build
    }

    /// For C or C++, with the changes that the source needed.
    pub fn with_text(&self, text: &str) -> Build {
        let mut build = self.as_written(&in_current_folder(text, self.build.language));
        habits::rewrite_all(&mut build);
        self.renamed.iter().for_each(|name| c::rename(&mut build, name));
        build
    }
}

impl<Program> Made<Program> {
    pub(super) fn new(built: Built<Program>, build: Build, warnings: Vec<Message>) -> Self {
        let (said, checked) = (built.diagnostics, OnceCell::new());
        let program = built.program.ok_or_else(|| said.clone());
        Self {
            program,
            cause: None,
            warnings,
            missing_return: None,
            build,
            said,
            renamed: Vec::new(),
            checked,
        }
    }

    pub fn recipe(&self) -> Recipe {
        Recipe { build: self.build.clone(), renamed: self.renamed.clone() }
    }

    /// The checked build of C or C++, which is made when it is first needed.
    pub async fn checked(
        &self,
        host: &impl Host<Program = Program>,
    ) -> Result<Option<&Program>, Message> {
        if self.checked.get().is_none() {
            let program = checked(host, &self.build).await?;
            self.checked.get_or_init(|| program);
        }
        Ok(self.checked.get().and_then(Option::as_ref))
    }

    /// The line of the source on which the compiler's first error is, or is brought about.
    pub fn line_of_error(&self) -> Option<usize> {
        let (errors, name) = (self.program.as_ref().err()?, &self.build.files[0].0);
        let error = errors.lines().find(|line| line.contains("error"));
        let in_python = pattern(r#"File "[^\n]*", line (\d+)"#).captures(errors);
        (in_python.and_then(|found| found[1].parse().ok()))
            .or_else(|| first_line(error?, name))
            .or_else(|| first_line(errors, name))
    }
}

/// The warning for a source that builds, though by the judge's standard it gave these `errors`.
pub fn too_new(site: &Site, standard: Standard, errors: &str) -> Option<Message> {
    let found = pattern(REFUSAL).captures(errors)?;
    Some(say::too_new(site.name, standard.name, &found[1], &found[2]))
}
