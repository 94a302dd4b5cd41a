//! Failures that are the browser's and not the program's. They end a test with no verdict.

use super::host::{Ending, Run};
use super::source::{Source, pattern};
use crate::front::Message;
use crate::front::messages::browser as say;

/// An error of clang or its linker, with the file that it is in.
const ERROR: &str = r"(?m)^(?<place>[^:\n]+)(?::\d+:\d+)?: (?:fatal )?error: (?<words>.*)";
/// What clang says of code that GCC takes, or that needs more of a system than a browser has.
const GCC_ONLY: &str = concat!(
    r"variable-sized object may not be initialized",
    r"|'(?:ext/|bits/|tr1/|tr2/|sys/|linux/|\w*intrin|hash_|pthread|quadmath|memory\.h)[^']*' file not",
    r"|(?:identifier|named|type name|symbol:) '?(?:_|tr1\b|fork\b|\w*jmp\b|[gs]etrlimit\b|pthread_)",
    r"|\b(?:asm|assembly|attribute|target)\b|conflicting types for|first parameter of 'main'",
    r"|must be initialized by a constant expression|not a compile-time constant",
    r"|'auto' not allowed in function prototype|fields must have a constant size",
);
/// GCC lets C have a function inside another. In a whole source this is no missing brace.
const NESTED_FUNCTION: &str = "function definition is not allowed here";
/// Here `size_t` and `long` are narrower than on a judge, so types that agree there do not.
const NARROW_TYPES: &str = r"deduced conflicting types.*(?:size_t|size_type|int64_t|'long')";
const PYTHON_LACKS: &str = concat!(
    r"(?m)^(?:ModuleNotFoundError|NotImplementedError|OSError: \[Errno (?:52|138)\]",
    r"|AttributeError: module '(?:os|signal|resource)').*"
);
/// On x86-64 every argument of `printf` has its own register, so these mistakes go unnoticed.
const WRONG_FORMAT: &str = concat!(
    r":(\d+):\d+: warning: format specifies type '(?:",
    r"(?:unsigned )?long long' but the argument has type '[^*\n]*(?:int|long|size_t|size_type)'",
    r"|(?:unsigned )?(?:int|long)' but the argument has type '[^*\n]*long long')"
);

/// Why a run that failed says nothing of the program.
pub fn excuse_for_run(run: &Run, source: &Source) -> Option<Message> {
    match run.ending {
        Ending::StackOverflow => Some(say::deep_recursion()),
        Ending::Threw if source.has(r"\bcatch\s*\(") => Some(say::exceptions()),
        Ending::Exited(1) if !source.language().is_c_family() => {
            pattern(PYTHON_LACKS).find(&run.errors).map(|error| say::python_lacks(error.as_str()))
        }
        _ => None,
    }
}

/// Why the compiler's `errors` say nothing of the program. One plain error is a verdict.
pub fn excuse_for_errors(errors: &str, source: &Source) -> Option<Message> {
    let (error, gcc_only) = (pattern(ERROR), pattern(GCC_ONLY));
    let is_excused = |place: &str, words: &str| {
        let is_in_library = place != source.name() && place != "wasm-ld";
        is_in_library
            || gcc_only.is_match(words)
            || (words == NESTED_FUNCTION && source.is_c() && !errors.contains("expected '}'"))
            || (words.starts_with("no matching") && pattern(NARROW_TYPES).is_match(errors))
    };
    let found: Vec<_> = error.captures_iter(errors).collect();
    let all_are = found.iter().all(|it| is_excused(&it["place"], &it["words"]));
    let first = found.first().filter(|_| all_are && source.language().is_c_family())?;
    Some(say::gcc_only(&first["words"]))
}

/// Why a program that built with these warnings may go wrong here and not on a judge.
pub fn excuse_in_warnings(warnings: &str) -> Option<Message> {
    let line = pattern(WRONG_FORMAT).captures(warnings)?;
    Some(say::wrong_format(&line[1]))
}
