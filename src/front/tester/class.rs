//! The reports on a whole class: as a table, as a spreadsheet and as JSON.

use serde_json::{Value, json};
use textwrap::core::display_width;

use super::report::{Report, Verdict};
use crate::front::messages::coach as say;
use crate::front::messages::common::paragraph;
use crate::front::report::style::wrapping;
use crate::front::report::{FAINT, escape};
use crate::front::{Language, Message};

/// Columns of a terminal for what went wrong.
const FAULT_WIDTH: usize = 72;

pub struct Row {
    /// The program's path within the folder.
    pub file: String,
    pub report: Report,
}

pub fn json(rows: &[Row], language: Language) -> Value {
    let program = |Row { file, report }: &Row| {
        let mut object = report.json(language);
        object["file"] = json!(file);
        object
    };
    json!({ "programs": rows.iter().map(program).collect::<Vec<_>>() })
}

pub fn table(rows: &[Row], language: Language) -> String {
    let headings = [
        say::file(),
        say::verdict(),
        say::suites(),
        say::line(),
        say::counterexample(),
        say::fault(),
    ];
    let mut lines = vec![(FAINT, headings.map(|it| it.text(language).to_owned()))];
    for Row { file, report } in rows {
        let gist = gist(report).or(report.warnings.first().cloned()).unwrap_or_default();
        let gist = escape(gist.text(language)).replace('\n', " ");
        let parts = textwrap::wrap(&gist, wrapping(FAULT_WIDTH));
        let cells = [
            one_line(file),
            report.verdict.and_then(Verdict::code).unwrap_or("-").to_owned(),
            format!("{}/{}", report.passed.len(), report.suites),
            report.line.map_or(String::new(), |line| line.to_string()),
            one_line(report.saved.first().map_or("", String::as_str)),
            format!("{}{}", parts[0], if parts.len() > 1 { " ..." } else { "" }),
        ];
        lines.push((report.style(), cells));
    }
    let width = |column: usize| lines.iter().map(|it| display_width(&it.1[column])).max();
    let widths: Vec<usize> = (0..lines[0].1.len()).filter_map(width).collect();
    let mut text = String::new();
    for (place, (style, cells)) in lines.iter().enumerate() {
        let padded = |(column, cell): (usize, &String)| {
            let style = if place == 0 || column == 1 { *style } else { anstyle::Style::new() };
            let gap = " ".repeat(widths[column] - display_width(cell) + 2);
            format!("{style}{cell}{style:#}{gap}")
        };
        text = text + cells.iter().enumerate().map(padded).collect::<String>().trim_end() + "\n";
    }
    let passed = rows.iter().filter(|row| row.report.is_accepted()).count();
    let closing = paragraph([say::class_result(passed, rows.len()), say::see_one()]);
    format!("{text}\n{}\n", closing.text(language))
}

/// A name with a line break in it could otherwise pass for a row of its own.
pub fn one_line(name: &str) -> String {
    escape(name).replace('\n', "\\n")
}

/// With a byte order mark, by which Excel knows UTF-8, and no last newline.
pub fn csv(rows: &[Row], language: Language) -> String {
    let headings = [
        say::file(),
        say::verdict(),
        say::suites_passed(),
        say::suites_in_all(),
        say::time_ms(),
        say::memory_mb(),
        say::counterexample(),
        say::fault(),
        say::warnings(),
        say::line(),
    ];
    let number = |number: Option<u64>| number.map_or(String::new(), |it| it.to_string());
    let record = |Row { file, report }: &Row| {
        [
            file.clone(),
            report.verdict.and_then(Verdict::code).unwrap_or("").to_owned(),
            report.passed.len().to_string(),
            report.suites.to_string(),
            number(report.time_ms()),
            number(report.memory_mb()),
            report.saved.first().cloned().unwrap_or_default(),
            gist(report).unwrap_or_default().text(language).to_owned(),
            paragraph(report.warnings.clone()).text(language).to_owned(),
            number(report.line.map(|line| line as u64)),
        ]
    };
    let records = [headings.map(|it| it.text(language).to_owned())]
        .into_iter()
        .chain(rows.iter().map(record));
    let lines = records.map(|cells| cells.map(|cell| csv_cell(&cell)).join(","));
    format!("\u{feff}{}", lines.collect::<Vec<_>>().join("\n"))
}

/// A spreadsheet takes what begins like a formula for text if an apostrophe comes first.
fn csv_cell(text: &str) -> String {
    let text = escape(text);
    let guard = if text.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}

/// The most telling thing about a program that did not pass.
fn gist(report: &Report) -> Option<Message> {
    let found = report.fault.as_ref().and_then(|it| it.cause.clone().or(it.circumstance.clone()));
    let message = match report.verdict {
        None | Some(Verdict::Accepted) => None,
        Some(Verdict::CompileError) => {
            let words = report.message.to_string();
            let first = words.lines().find(|line| line.to_lowercase().contains("error"));
            Some(Message::verbatim(first.unwrap_or(&words)))
        }
        Some(_) => Some(report.message.clone()),
    };
    report.error.clone().or(report.compile_cause.clone()).or(found).or(message)
}
