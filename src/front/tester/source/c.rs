//! Builds C and C++: by the judge's standard if that can be done, and else by any that can.

use regex_lite::Captures;

use super::code::{Code, pattern, rewrite};
use super::made::{Made, too_new};
use super::{Purpose, checked, habits};
use crate::front::judge::{Site, Standard};
use crate::front::messages::source as say;
use crate::front::tester::host::{Build, Built, Host, SourceLanguage};
use crate::front::{Message, require};

const FLAGS: [&str; 3] = ["-O2", "-DONLINE_JUDGE", "-Wreturn-type"];
/// New compilers refuse what old ones only warn of.
const OLD_C: [&str; 6] = [
    "-Wno-return-mismatch",
    "-Wno-error=return-type",
    "-Wno-implicit-int",
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
];
const OLD_CPP: [&str; 2] = ["-Wno-narrowing", "-Wno-register"];
/// In the order tried, and spelled so that old compilers know them. The first takes most code.
const C_STANDARDS: &[&str] = &["-std=gnu11", "-std=gnu2x"];
const CPP_STANDARDS: &[&str] = &["-std=gnu++14", "-std=gnu++2a", "-std=gnu++98"];
const SANITIZE: [&str; 3] = ["-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"];
const NO_FREOPEN: &str = "#include <stdio.h>\n\
    static FILE *same_stream(FILE *stream) { return stream; }\n\
    #define freopen(name, mode, stream) same_stream(stream)\n";

const WIDE_LONG: [(&str, &str); 6] = [
    (r"\blong(?: long)?\b", "long long"),
    (r"\blong long(\s+double)", "long$1"),
    (r"%([-+#0-9.*]*)l([diouxX])", "%${1}ll$2"),
    (r"\b(\d+[uU]?)[lL]\b", "${1}LL"),
    (r"\b(U?)LONG_(MIN|MAX)\b", "${1}LLONG_$2"),
    (r"\b(?:(ato|sto|strto)l|l(abs))\b", "${1}ll$2"),
];

// What GCC and clang say.
const CLASH: &str = concat!(
    r"reference to .(\w+). is ambiguous|(\w+)(?: \[[^\n]*\])?. redeclared as different kind",
    r"|redefinition of .(\w+). as different kind"
);
const MISSING_RETURN: &str =
    r":(\d+):\d+: warning: (?:no return|control reaches end|non-void function does not return)";
/// A newer feature that is let pass with a warning. GCC 4.4 has only the initializer lists.
const EXTENSION: &str =
    r":(\d+):\d+: warning: ([^\n]*(?:only available with|is a C\+\+\d\d extension)[^\n]*)";
/// Unlike the source lines that follow it, which older versions of clang do not indent.
const MESSAGE: &str = r"^\S.*[^\s:]:[\s\d]";
const UNKNOWN_FLAG: &str = r"(?:unrecognized command.line option|invalid value) .-?(?:std=)?gnu";
const NO_SANITIZERS: &str =
    r"cannot find (?:-lasan|libasan|.*libclang_rt\.asan)|specify -static with -fsan";
/// Names that a Linux library has, or C++11 or later, and an old library for Windows has not.
const NEWER_NAMES: [&str; 16] = [
    "array", "begin", "byte", "data", "empty", "end", "gcd", "hash", "index", "lcm", "move",
    "next", "prev", "rank", "ref", "size",
];

/// Another way to build the same source, as an experiment.
#[derive(Clone, Copy)]
pub enum Variant {
    Unoptimised,
    WithoutFreopen,
    /// With 64 bits for `long`.
    WideLong,
}

impl Variant {
    pub fn of(self, build: &Build) -> Build {
        let mut build = build.clone();
        match self {
            Self::Unoptimised => build.flags.push("-O0".to_owned()),
            Self::WideLong => {
                for (sign, template) in WIDE_LONG {
                    let (text, sign) = (&build.files[0].1, pattern(sign));
                    let code = Code::new(text, build.language);
                    build.files[0].1 = rewrite(text, &code.spoken, &sign, template);
                }
            }
            Self::WithoutFreopen => habits::precede(&mut build, "pourpath-streams.h", NO_FREOPEN),
        }
        build
    }
}

pub async fn make<H: Host>(
    host: &H,
    mut build: Build,
    site: &Site,
    purpose: Purpose,
) -> Result<Made<H::Program>, Message> {
    let (judges, others, lenience) = match build.language {
        SourceLanguage::C => (site.c, C_STANDARDS, &OLD_C[..]),
        _ => (site.cpp, CPP_STANDARDS, &OLD_CPP[..]),
    };
    build.flags.extend(FLAGS.iter().chain(lenience).map(|&flag| flag.to_owned()));
    let mut warnings = habits::accommodate(&mut build, site);
    if purpose == Purpose::Sanitized {
        build.flags.extend(SANITIZE.map(String::from));
    }
    let mut standards: Vec<&str> = judges.iter().map(|it| it.flag).collect();
    standards.extend(others.iter().filter(|&&flag| judges.is_none_or(|it| it.flag != flag)));
    let mut failures: Vec<String> = Vec::new();
    for standard in standards {
        let mut attempt = build.clone();
        attempt.flags.push(standard.to_owned());
        if purpose != Purpose::Helper && failures.is_empty() {
            checked::foresee(host, &attempt);
        }
        let (built, renamed) = build_renaming(host, &mut attempt).await?;
        if built.program.is_none() {
            let lacks = !H::IS_BROWSER && pattern(NO_SANITIZERS).is_match(&built.diagnostics);
            require!(!lacks, say::no_sanitizers());
            failures.push(built.diagnostics);
            continue;
        }
        let is_safe = |name: &&String| site.is_on_windows && NEWER_NAMES.contains(&name.as_str());
        warnings.extend(renamed.iter().filter(|name| !is_safe(name)).map(say::name_clash));
        warnings.extend(judges.and_then(|standard| match failures.first() {
            Some(errors) => too_new(site, standard, errors),
            None => extension(site, standard, &built.diagnostics),
        }));
        let missing_return = pattern(MISSING_RETURN).captures(&built.diagnostics);
        let missing_return = missing_return.map(|found| say::missing_return(&found[1]));
        // In C it does harm only if the value is used.
        warnings.extend(missing_return.clone().filter(|_| build.language == SourceLanguage::Cpp));
        return Ok(Made { missing_return, renamed, ..Made::new(built, attempt, warnings) });
    }
    let diagnostics = errors_only(&plainest(failures));
    Ok(Made::new(Built { program: None, diagnostics }, build, warnings))
}

/// Builds, and if names clash with the library's, renames them and builds again.
async fn build_renaming<H: Host>(
    host: &H,
    build: &mut Build,
) -> Result<(Built<H::Program>, Vec<String>), Message> {
    let built = host.build(build).await?;
    let names = clashes(&built.diagnostics);
    if built.program.is_some() || names.is_empty() {
        return Ok((built, Vec::new()));
    }
    names.iter().for_each(|name| rename(build, name));
    Ok((host.build(build).await?, names))
}

/// The names of the source's own that the library has too.
fn clashes(diagnostics: &str) -> Vec<String> {
    let name = |found: Captures| found.iter().skip(1).flatten().map(|it| it.as_str()).collect();
    let mut names: Vec<String> = pattern(CLASH).captures_iter(diagnostics).map(name).collect();
    names.sort();
    names.dedup();
    names
}

/// Renames all uses of `name` but the library's own: `std::name` and calls such as `v.name()`.
pub fn rename(build: &mut Build, name: &str) {
    let code = Code::new(&build.files[0].1, build.language);
    let uses = pattern(&format!(r"(?:\.|->)\s*{name}\s*\(|std\s*::\s*{name}\b|\b{name}\b"));
    let own = uses.find_iter(&code.bare).filter(|found| found.as_str() == name);
    for end in own.map(|found| found.end()).collect::<Vec<_>>().into_iter().rev() {
        build.files[0].1.insert(end, '_');
    }
}

/// The warning for a feature that the judge's standard lacks, and that this compiler let pass.
fn extension(site: &Site, standard: Standard, diagnostics: &str) -> Option<Message> {
    let extensions = pattern(EXTENSION);
    let found =
        extensions.captures_iter(diagnostics).find(|it| !it[2].contains("initializer list"))?;
    Some(say::too_new(site.name, standard.name, &found[1], &found[2]))
}

/// The failure with the fewest errors, which is the least likely to be about the standard.
fn plainest(failures: Vec<String>) -> String {
    let unknown = pattern(UNKNOWN_FLAG);
    let rank = |errors: &String| (unknown.is_match(errors), errors.matches("error").count());
    failures.into_iter().min_by_key(rank).unwrap_or_default()
}

/// Without the warnings, each of which runs up to the next message.
fn errors_only(diagnostics: &str) -> String {
    let (begins_message, mut is_warning) = (pattern(MESSAGE), false);
    let is_kept = |line: &&str| {
        if begins_message.is_match(line) && !line.contains(": note: ") {
            is_warning = line.contains(": warning: ");
        }
        !is_warning
    };
    let mut kept: Vec<&str> = diagnostics.split_inclusive('\n').filter(is_kept).collect();
    // An older GCC remarks on the tester's own flags.
    kept.retain(|line| !line.contains("-Wno-"));
    // The heading of a last warning, such as "At global scope:".
    kept.pop_if(|line| !line.starts_with(' ') && line.trim_end().ends_with(':'));
    kept.concat()
}
