//! The files of data that a source names, as stress tests from tutorials do.

use std::collections::BTreeSet;

use super::code::{Code, pattern, rewrite};
use crate::front::tester::host::SourceLanguage;
use crate::front::tester::streams::is_named_as_output;

/// A string that is a file's name, and what shows that the file is written.
const NAME: &str = concat!(
    r#"(?<writer>(?:ofstream\s+\w+|Writer|OutputStream|PrintStream)\s*[({]\s*)?"#,
    r#"["'](?<name>[\w -]+\.(?i:in|txt|dat|data|inp))["'](?<mode>\s*,\s*(?:mode\s*=\s*)?["'][wa])?"#
);
/// A string that ends a name which is put together, as `TASK ".in"` and `f"{task}.in"` do.
const ENDING: &str = r#"(?:["'}]|%s)\.in["']"#;
/// What such a name may begin with: a word in a string, or the argument of a macro.
const STEM: &str = r#"["'](\w[\w-]+|\w)["']|\(\s*(\w+)\s*\)"#;
const MOST_NAMES: usize = 64;
/// A string that names a file of data in some other folder.
const IN_FOLDER: &str = r#"(["'])[^"'\n%]*[/\\]([\w -]+\.(?i:in|out|ans|txt|dat|data|inp)["'])"#;

/// The names under which the source may look for its input.
pub fn input_names(code: &Code) -> Vec<String> {
    let mut names = BTreeSet::new();
    for found in pattern(NAME).captures_iter(&code.spoken) {
        let is_written = found.name("writer").or(found.name("mode")).is_some();
        if !is_written && !is_named_as_output(&found["name"]) {
            names.insert(found["name"].to_owned());
        }
    }
    if pattern(ENDING).is_match(&code.spoken) {
        let stems = pattern(STEM);
        let stems = stems.captures_iter(&code.spoken).filter_map(|it| it.get(1).or(it.get(2)));
        names.extend(stems.map(|stem| format!("{}.in", stem.as_str())).take(MOST_NAMES));
    }
    names.into_iter().collect()
}

/// `text` with each such file in the current folder, where it is not one of the user's own.
pub fn in_current_folder(text: &str, language: SourceLanguage) -> String {
    rewrite(text, &Code::new(text, language).spoken, &pattern(IN_FOLDER), "${1}${2}")
}
