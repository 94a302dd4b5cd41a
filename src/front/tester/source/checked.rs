//! A build of C or C++ that stops at a bad index or pointer, and names its line.
//!
//! It has no checks of what accepted programs often do on purpose, such as a hash that overflows.

use super::code::{Code, pattern, rewrite};
use super::habits::precede;
use crate::front::Message;
use crate::front::tester::host::{Build, Host, SourceLanguage};

/// The libraries' own checks cover strings, queues and the like.
const FLAGS: [&str; 4] =
    ["-O1", "-w", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
/// AddressSanitizer also sees what is reached through a pointer, and what `scanf` overruns.
const WITH_LIBRARY: &[&str] =
    &["-g1", "-fsanitize=address,bounds,null,integer-divide-by-zero", "-fno-sanitize-recover=all"];
/// These go past the compiler's driver, which would link a library that is not there.
const CLANG_ALONE: &[&str] = &[
    "-Xclang",
    "-fsanitize=array-bounds,null,pointer-overflow,integer-divide-by-zero",
    "-Xclang",
    "-fsanitize-recover=array-bounds,null,pointer-overflow,integer-divide-by-zero",
];
const GCC_ALONE: &[&str] = &["-Xpreprocessor", "-fsanitize=bounds,null,integer-divide-by-zero"];
/// What a compiler says when it is the checks that it refuses, and not the source.
const NO_SUCH_CHECKS: &str = "sanitize|Xclang|asan|ubsan";

/// None if this compiler has no checks, as GCC before 5 has not.
pub async fn checked<H: Host>(host: &H, plain: &Build) -> Result<Option<H::Program>, Message> {
    let ways = [WITH_LIBRARY, CLANG_ALONE, GCC_ALONE];
    'ways: for flags in &ways[usize::from(H::IS_BROWSER)..] {
        let mut build = plain.clone();
        build.flags.extend(FLAGS.iter().chain(*flags).map(|&flag| flag.to_owned()));
        if *flags != WITH_LIBRARY {
            precede(&mut build, "pourpath-handlers.h", include_str!("headers/handlers.h"));
        }
        // A few uses of a vector, such as a key of a hash table, need the library's own.
        for attempt in with_checked_vectors(&build).into_iter().chain([build]) {
            let built = host.build(&attempt).await?;
            if built.program.is_some() {
                return Ok(built.program);
            } else if pattern(NO_SUCH_CHECKS).is_match(&built.diagnostics) {
                continue 'ways;
            }
        }
    }
    Ok(None)
}

fn with_checked_vectors(build: &Build) -> Option<Build> {
    let (text, vector) = (&build.files[0].1, pattern(r"\bvector\b"));
    let bare = Code::new(text, build.language).bare;
    (build.language == SourceLanguage::Cpp && vector.is_match(&bare)).then(|| {
        let mut build = build.clone();
        build.files[0].1 = rewrite(text, &bare, &vector, "pourpath_vector");
        precede(&mut build, "pourpath-vector.h", include_str!("headers/vector.h"));
        build
    })
}
