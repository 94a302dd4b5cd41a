//! Says how a program crashed, from its ending and its last words.

use super::host::{Ending, MEMORY_MB, Run};
use super::source::pattern;
use crate::front::Message;
use crate::front::messages::common::paragraph;
use crate::front::messages::crash as say;

const MOST_LETTERS: usize = 200;

/// How each runtime tells of an error.
const LAST_WORDS: [&str; 6] = [
    r"(?m)^.*:\d+:\d+: runtime error: (?<error>.*)",
    r"ERROR: (?<error>AddressSanitizer: [\w-]+)",
    r#"(?m)^Traceback (?s:.*)File "[^\n]*", line \d+(?s:.*?)^(?<error>\w[\w.]*(?::.*)?)\r?$"#,
    r#"Exception in thread "[^"]*" (?<error>.*)"#,
    r"panicked at .*:\d+:\d+:\s*(?<error>.*)",
    r"terminat(?:e called after throwing an instance of|ing .* exception of type) '?(?<error>[\w:]+)",
];

/// On Windows, `abort` only says this and exits with code 3.
const ABORTED: &str = "Assertion failed|terminate it in an unusual way";

type Say = fn() -> Message;

/// Errors whose source is well known, by words that tell them.
const ADVICE: [(&str, Say); 6] = [
    ("EOFError|NoSuchElementException", say::reads_past_end),
    ("RecursionError", say::recursion_limit),
    ("StackOverflowError|stack-overflow", say::endless_recursion),
    ("'raw_input'|'xrange'", crate::front::messages::source::python_2),
    ("FileNotFound|NoSuchFile", say::opens_file),
    ("ModuleNotFoundError", say::missing_module),
];

/// What a checked build reports, and the same in a sentence from the two parts that it names.
type Check = (&'static str, fn(&str, &str) -> Message);

const CHECKS: [Check; 8] = [
    (r"index (-?\d+) out of bounds for type '([^'\n]*)'", |at, array| say::bad_index(at, array)),
    (r"index (-?\d+) out of bounds for a vector of size (\d+)", |at, size| {
        say::bad_vector_index(at, size)
    }),
    (r"runtime error: .*null pointer|points to the zero page", |_, _| say::null_pointer()),
    (r"runtime error: division by zero", |_, _| say::zero_divisor()),
    (r"(?i)assertion .*empty\(\)", |_, _| say::empty_container()),
    (r"(?i)assertion .*(?:__n|__pos|__i) <=? ", |_, _| say::bad_container_index()),
    (r"AddressSanitizer: (?:[\w-]*buffer-(?:over|under)flow|SEGV)", |_, _| say::outside_array()),
    (r"AddressSanitizer: (?:heap|stack)-use-after", |_, _| say::use_after_free()),
];

/// An error, with its line in the user's own file if that is told.
#[derive(Clone)]
pub struct Finding {
    pub message: Message,
    pub line: Option<usize>,
}

/// What went wrong in a run of the source file `name` that neither ran out of time nor flooded.
pub fn describe(run: &Run, name: &str) -> Finding {
    let is_sanitizer =
        ["AddressSanitizer", ": runtime error: "].iter().any(|it| run.errors.contains(it));
    let last_words = last_words(&run.errors, name);
    let line = last_words.as_ref().and_then(|it| it.line);
    let message = match (last_words.map(|it| it.message), run.ending) {
        (_, Ending::OutOfMemory) => say::out_of_memory(MEMORY_MB),
        (Some(error), _) if is_sanitizer => say::sanitizer(error),
        (Some(error), _) => say::crashed_with(error),
        (_, Ending::BadAddress) => say::bad_address(),
        (_, Ending::StackOverflow) => say::stack_overflow(),
        (_, Ending::Aborted | Ending::Threw) => say::aborted(),
        (_, Ending::Exited(3)) if pattern(ABORTED).is_match(&run.errors) => say::aborted(),
        (_, Ending::DivisionByZero) => say::division_by_zero(),
        (_, Ending::IllegalInstruction) => say::illegal_instruction(),
        (_, Ending::Signal(number)) => say::signal(number),
        (_, Ending::Exited(code)) => say::exit_code(code),
        (_, Ending::OutOfTime | Ending::Flooded) => Message::default(),
    };
    Finding { message, line }
}

/// The bad index or pointer at which a checked build of the source file `name` stopped.
pub fn failed_check(run: &Run, name: &str) -> Option<Finding> {
    if run.succeeded() {
        return None;
    }
    let reported = |(words, say): &Check| Some((pattern(words).captures(&run.errors)?, *say));
    let (found, say) = CHECKS.iter().find_map(reported)?;
    let part = |number| found.get(number).map_or("", |it| it.as_str());
    // The report begins with its line of text, and what is before that is the program's own.
    let from = run.errors[..found.get(0)?.start()].rfind('\n').unwrap_or(0);
    let (error, line) = (say(part(1), part(2)), first_line(&run.errors[from..], name));
    let message = line.map_or(error.clone(), |line| say::on_line(line, error));
    Some(Finding { message: crate::front::messages::common::full_stop(message), line })
}

/// The error that a runtime or a sanitizer reported.
fn last_words(errors: &str, name: &str) -> Option<Finding> {
    let found = LAST_WORDS.iter().find_map(|words| pattern(words).captures(errors))?;
    let error: String = found["error"].trim().chars().take(MOST_LETTERS).collect();
    let report = &errors[found.get(0)?.start()..];
    // Python tells the innermost call last, and the others first.
    let frames = pattern(&format!(r#"File "{}", line (\d+)"#, regex_lite::escape(name)));
    let innermost = frames.captures_iter(report).last().and_then(|it| it[1].parse().ok());
    let line = innermost.or_else(|| first_line(report, name));
    let message = line.map_or(Message::verbatim(&error), |line| say::error_on_line(&error, line));
    Some(Finding { message, line })
}

/// The first line that `text` names in the file `name`, and never one of a library.
pub fn first_line(text: &str, name: &str) -> Option<usize> {
    let place = pattern(&format!(r"(?:^|[\s(]){}:(\d+)", regex_lite::escape(name)));
    place.captures(text).filter(|_| !name.is_empty())?[1].parse().ok()
}

pub fn advice(run: &Run) -> Option<Message> {
    ADVICE.iter().find(|(words, _)| pattern(words).is_match(&run.errors)).map(|(_, say)| say())
}

/// How a program that the test relies on has failed, with its own words if it had any.
pub fn with_own_words(run: &Run, name: &str) -> Message {
    let words = own_words(run).filter(|_| last_words(&run.errors, name).is_none());
    paragraph([describe(run, name).message].into_iter().chain(words.map(say::it_says)))
}

/// The beginning of what a run wrote to standard error or, failing that, printed.
pub fn own_words(run: &Run) -> Option<String> {
    let words = [&run.errors, &run.output].into_iter().find(|it| !it.trim().is_empty())?;
    Some(words.trim().chars().take(2 * MOST_LETTERS).collect())
}
