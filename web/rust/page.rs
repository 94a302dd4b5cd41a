//! What the page provides and expects: its clock, its stop button, its limits and its languages.

use std::sync::Mutex;
use std::time::Duration;

use pourpath::front::messages::page as say;
use pourpath::front::read::{Encoding, Text, amount};
use pourpath::front::report::style::grouped;
use pourpath::front::report::{Cutoff, Status, Wording, Words, plain};
use pourpath::front::{Language, Message, messages::common};
use pourpath::{Limit, Limits, Progress};
use serde::Deserialize;
use serde_json::{Value, json};

/// Solving starts automatically, so it is capped at this many seconds.
const SECONDS: u64 = 60;
/// WebAssembly has at most 4 GB, and a table that grows needs its old room and its new.
const MEMORY_BYTES: u64 = 1 << 30;
const BETWEEN_REPORTS: Duration = Duration::from_millis(100);

mod imports {
    #[link(wasm_import_module = "page")]
    unsafe extern "C" {
        pub safe fn now() -> f64;
        pub safe fn is_stopped() -> bool;
        pub safe fn tell(json: *const u8, length: usize);
    }
}

/// A checkbox.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Switch {
    Off,
    On,
}

pub fn now() -> Duration {
    Duration::from_secs_f64(imports::now() / 1000.0)
}

pub fn tell(letter: &Value) {
    let text = letter.to_string();
    imports::tell(text.as_ptr(), text.len());
}

pub fn code(language: Language) -> &'static str {
    match language {
        Language::English => "en",
        Language::Chinese => "zh",
    }
}

pub fn both(write: impl Fn(Language) -> Value) -> Value {
    Value::from_iter([Language::English, Language::Chinese].map(|it| (code(it), write(it))))
}

/// With no terminal styles.
pub fn shown(message: &Message, language: Language) -> String {
    plain(message.text(language))
}

pub fn translated(message: &Message) -> Value {
    both(|language| shown(message, language).into())
}

/// The fields that every answer has.
pub fn verdict(status: Status, words: &Words, language: Language) -> Value {
    let [title, details] = [&words.title, &words.details].map(|it| shown(it, language));
    json!({ "answer": status.name(), "title": title, "details": details })
}

/// What was typed or pasted, for a reader.
pub fn text<'a>(typed: &'a str, warn: impl FnMut(Message) + 'a) -> Text<'a> {
    Text::new(typed.as_bytes(), Encoding::default(), warn)
}

/// The number in the field with this label.
pub fn number(label: Message, typed: &str) -> Result<u64, Message> {
    amount::one(typed).map_err(|cause| common::at(label, cause))
}

/// Does `work` within the page's limits, which it is given with the words for them.
pub fn limited<T>(work: impl FnOnce(&Limits, Wording) -> T) -> T {
    let (began, reported) = (now(), Mutex::new(now()));
    let is_late = || (now() - began).as_secs() >= SECONDS;
    let stop = || imports::is_stopped() || is_late();
    let watch = |progress| {
        let mut reported = reported.lock().expect("there is one thread");
        if now() - *reported >= BETWEEN_REPORTS {
            *reported = now();
            report(progress);
        }
    };
    let cutoff = |limit| match limit {
        Limit::Stopped if is_late() => Cutoff { name: "time", message: say::out_of_time(SECONDS) },
        Limit::Stopped => Cutoff { name: "interrupt", message: common::stopped() },
        _ => Cutoff { name: "memory", message: say::browser_memory() },
    };
    let limits = Limits::default().threads(1).memory_bytes(MEMORY_BYTES);
    let wording = Wording { language: Language::English, cutoff: &cutoff };
    work(&limits.stop_when(&stop).on_progress(&watch), wording)
}

fn report(progress: Progress) {
    match progress {
        Progress::Bounds { found, bound } => {
            show_progress(&say::bounds(found, bound), Some(found as f64 / bound as f64));
        }
        Progress::Share(done) => show_progress(&say::share_done((100.0 * done) as u64), Some(done)),
        Progress::States(count) => show_progress(&say::states_searched(grouped(count)), None),
        _ => {}
    }
}

pub fn show_progress(doing: &Message, share: Option<f64>) {
    let progress = both(|language| json!({ "text": doing.text(language), "share": share }));
    tell(&json!({ "progress": progress }));
}
