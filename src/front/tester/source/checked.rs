//! A build of C or C++ that stops at a bad index or pointer, and names its line.
//!
//! It has no checks of what accepted programs often do on purpose, such as a hash that overflows.

use super::code::{Code, pattern, rewrite};
use super::habits::precede;
use crate::front::Message;
use crate::front::tester::host::{Build, Built, Host, SourceLanguage};

/// The libraries' own checks cover strings, queues and the like.
const FLAGS: [&str; 3] =
    ["-w", "-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"];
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
const WAYS: [&[&str]; 3] = [WITH_LIBRARY, CLANG_ALONE, GCC_ALONE];
/// What a compiler says when it is the checks that it refuses, and not the source.
const NO_SUCH_CHECKS: &str = "sanitize|Xclang|asan|ubsan";

/// None if this compiler has no checks, as GCC before 5 has not.
pub async fn checked<H: Host>(host: &H, plain: &Build) -> Result<Option<H::Program>, Message> {
    for attempt in attempts(plain) {
        let ways = &WAYS[usize::from(!H::MAY_HAVE_SANITIZERS)..];
        if let Some(program) = first_way(host, &attempt, ways).await?.program {
            return Ok(Some(program));
        }
    }
    Ok(None)
}

/// Lets the host begin the checked build beside the plain one.
pub fn foresee<H: Host>(host: &H, plain: &Build) {
    let way = if H::MAY_HAVE_SANITIZERS { WITH_LIBRARY } else { GCC_ALONE };
    attempts(plain).take(1).for_each(|attempt| host.foresee(&in_way(&attempt, way)));
}

/// Without AddressSanitizer, which is slow to start.
pub async fn checked_quickly<H: Host>(
    host: &H,
    plain: &Build,
) -> Result<Built<H::Program>, Message> {
    first_way(host, plain, &WAYS[1..]).await
}

/// A few uses of a vector, such as a key of a hash table, need the library's own.
fn attempts(plain: &Build) -> impl Iterator<Item = Build> {
    let mut build = plain.clone();
    build.flags.push("-O1".to_owned());
    with_checked_vectors(&build).into_iter().chain([build])
}

/// Builds in the first of the `ways` that the compiler knows.
async fn first_way<H: Host>(
    host: &H,
    plain: &Build,
    ways: &[&[&str]],
) -> Result<Built<H::Program>, Message> {
    for way in ways {
        let built = host.build(&in_way(plain, way)).await?;
        if built.program.is_some() || !pattern(NO_SUCH_CHECKS).is_match(&built.diagnostics) {
            return Ok(built);
        }
    }
    Ok(Built { program: None, diagnostics: String::new() })
}

fn in_way(plain: &Build, way: &[&str]) -> Build {
    let mut build = plain.clone();
    build.flags.extend(FLAGS.iter().chain(way).map(|&flag| flag.to_owned()));
    if way != WITH_LIBRARY {
        precede(&mut build, "pourpath-handlers.h", include_str!("headers/handlers.h"));
    }
    build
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
