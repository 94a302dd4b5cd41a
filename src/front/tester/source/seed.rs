//! Makes a generator's chance follow the number that it is run with, however it seeds itself.
//!
//! Its clocks are replaced, and so is a seed that is missing or fixed. A seed that it takes from
//! its arguments is left alone, so that the user can run it by hand to the same effect.

use serde_json::json;

use super::code::{Code, pattern, rewrite};
use super::habits::precede;
use crate::front::tester::host::{Build, SourceLanguage};

const ENGINE: &str =
    r"\b((?:std::)?(?:mt19937(?:_64)?|default_random_engine|minstd_rand0?|knuth_b|ranlux\d+))";

/// What C and C++ seed with, and what stands in for each.
const SOURCES: [(&str, &str); 12] = [
    (r"(?:\bstd)?(?:::)?\b_?time(?:64)?\s*\(\s*(0|NULL|nullptr|&\s*\w+)\s*\)", "pourpath_time($1)"),
    (
        concat!(
            r"(?:\bstd)?(?:::)?\b(?:clock|_?getpid|__rdtsc|__builtin_ia32_rdtsc|GetTickCount(?:64)?",
            r"|timeGetTime|GetCurrentProcessId)\s*\(\s*\)"
        ),
        "pourpath_ticks()",
    ),
    (r"\b_?ftime(?:64)?(?:_s)?\s*\(", "pourpath_ftime("),
    (r"\b(?:struct\s+)?_{0,2}timeb(?:64)?\b", "struct pourpath_timeb"),
    (r"\b(gettimeofday|clock_gettime|QueryPerformanceCounter)\s*\(", "pourpath_$1("),
    (r"\bGet(?:Local|System)Time\s*\(", "pourpath_GetLocalTime("),
    (r"\b(LARGE_INTEGER|SYSTEMTIME)\b", "struct pourpath_$1"),
    (r"\b((?:\w+::)*\w+)::now\s*\(\s*\)", "pourpath_now<$1>()"),
    (r"(?:\bstd::)?\brandom_device\b", "pourpath_device"),
    // The address of something new.
    (r"(\)\s*\(?)\s*new\s+char\s*\)", "${1}(char *)(size_t)pourpath_ticks())"),
    (r"\b(srand|srandom|srand48)\s*\(\s*\d\w*\s*\)", "$1(pourpath_ticks())"),
    (r"ENGINE\s+(\w+)\s*(?:\(\s*\d\w*\s*\)|\{\s*(?:\d\w*)?\s*\})?\s*;", "$1 $2(pourpath_ticks());"),
];

/// Headers of other systems' clocks, which need hold nothing once the clocks are replaced.
const HEADERS: [&str; 4] = ["sys/timeb.h", "process.h", "mmsystem.h", "x86intrin.h"];

pub fn install(build: &mut Build) {
    let language = build.language;
    let replace = |text: &str, sign: &str, template: &str| {
        let sign = pattern(&sign.replace("ENGINE", ENGINE));
        rewrite(text, &Code::new(text, language).bare, &sign, template)
    };
    let text = &mut build.files[0].1;
    match language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            SOURCES.iter().for_each(|(sign, template)| *text = replace(text, sign, template));
            build.files.extend(HEADERS.map(|name| (name.to_owned(), String::new())));
            precede(build, "pourpath-seed.h", include_str!("headers/seed.h"));
        }
        SourceLanguage::Python => {
            *text = replace(text, r"\b(seed|Random|default_rng)\s*\(\s*\d+\s*\)", "$1()");
            drive(build, include_str!("seeded.py"));
        }
        SourceLanguage::Java | SourceLanguage::Rust => {}
    }
}

/// Has Python run the `driver` in the source's place. Its `main` is given the name and the text.
pub fn drive(build: &mut Build, driver: &str) {
    let (name, text) = &mut build.files[0];
    // A string of JSON is one of Python too.
    *text = format!("{driver}\nmain({}, {})\n", json!(name), json!(text));
    build.bytes = None;
}
