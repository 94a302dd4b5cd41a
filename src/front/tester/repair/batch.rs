//! Python's side of the sieve, which batch.py carries out.

use serde::Deserialize;
use serde_json::json;

use super::edit::Edit;
use super::sieve::Attempt;
use crate::front::tester::host::{Build, Ending, Run};
use crate::front::tester::source::{Recipe, drive};

/// A line of its output.
#[derive(Deserialize)]
struct Record {
    output: String,
    files: Vec<(String, String)>,
    has_succeeded: bool,
    steps: Option<u64>,
    reached: Vec<usize>,
}

pub fn build(recipe: &Recipe, source: &str) -> Build {
    let mut build = recipe.as_written(source);
    drive(&mut build, include_str!("batch.py"));
    build
}

pub fn orders(edits: &[Option<&Edit>], fuel: u64) -> String {
    let spelled = |edit: &Option<&Edit>| {
        edit.map_or(json!([0, 0, ""]), |it| json!([it.bytes.start, it.bytes.end, it.text]))
    };
    json!([fuel, edits.iter().map(spelled).collect::<Vec<_>>()]).to_string()
}

pub fn attempts(whole: &Run, edits: &[Option<&Edit>], source: &str) -> Vec<Attempt> {
    let attempt = |(record, edit): (Record, &Option<&Edit>)| {
        let Record { output, files, has_succeeded, steps, reached } = record;
        let ending = Ending::Exited(i32::from(!has_succeeded));
        let run = Run { ending, output, files, errors: String::new(), ..*whole };
        // The lines below one that was put in have moved down.
        let added = edit.filter(|it| it.text.contains('\n')).map(|it| it.line(source));
        let own_line = |line: usize| line - usize::from(added.is_some_and(|it| line > it));
        Attempt { run, reached: reached.into_iter().map(own_line).collect(), steps }
    };
    let records = whole.output.lines().map_while(|line| serde_json::from_str(line).ok());
    records.zip(edits).map(attempt).collect()
}
