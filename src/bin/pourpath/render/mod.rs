//! Text for people. Results go to standard output, all else to standard error.

pub mod board;
pub mod plan;
pub mod progress;

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use serde_json::{Value, json};

pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
pub const FAINT: Style = Style::new().dimmed();

/// An answer in words: a heading with no full stop, and whole sentences to go under it.
pub struct Words {
    pub title: String,
    pub details: String,
}

/// "1 step", "2 steps".
pub fn counted(number: u64, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// The logarithm of a whole number that may be too large for floating point.
pub fn log10(number: impl Display) -> f64 {
    let digits = number.to_string();
    digits.len() as f64 + format!("0.{digits:.15}").parse().map_or(0.0, f64::log10)
}

pub fn error(message: impl Display) {
    tell(BAD, "error", message);
}

pub fn warn(message: impl Display) {
    tell(DOUBT, "warning", message);
}

fn tell(style: Style, label: &str, message: impl Display) {
    let message = escape(&message.to_string());
    // If standard error is closed too, there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}:{style:#} {message}");
}

/// `text` with its control characters, bar newlines, spelled out, so that a terminal only shows it.
pub fn escape(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\n' | '\\' | '\'' | '"' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}

/// The JSON object of a no.
pub fn no(kind: &str, reason: impl Display) -> Value {
    json!({ "answer": "no", "reason": { "kind": kind, "text": reason.to_string() } })
}
