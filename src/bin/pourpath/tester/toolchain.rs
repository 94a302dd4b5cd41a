//! Builds a source with the user's own compilers, into a scratch folder.

use std::env::{self, consts::EXE_SUFFIX};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;
use std::time::Duration;

use pourpath::front::Message;
use pourpath::front::messages::source as say;
use pourpath::front::tester::{Build, Built, Ending, MEMORY_MB, Run, SourceLanguage};

use super::process::{self, Caps, Failure};
use super::program::{Home, Program};
use super::scratch;
use crate::terminal;

const COMPILER_CAPS: Caps = Caps {
    time: Duration::from_secs(60),
    memory: 4 << 30,
    output: 1 << 20,
    desk: None,
    files: None,
};
/// With less room than this on the disk, a compiler's failure may not be the source's fault.
const COMPILER_BYTES: usize = 8 << 20;
/// How the output of prepare.py begins.
const PYTHON_WORKS: &str = "python:";
/// What macOS says from the stand-ins that it has for compilers.
const NOT_INSTALLED: [&str; 3] =
    ["Unable to locate a Java Runtime", "No developer tools", "invalid active developer path"];
/// Otherwise Java writes in the system's code page, in one way or another by its version.
const JAVA_UTF8: [&str; 3] =
    ["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"];
/// Linked statically, a program cannot meet another compiler's DLLs on the PATH. Its stack is half
/// of the memory, so that Windows tells of an overflow before either limit is met.
const LINKER_FLAGS: &[&str] =
    if cfg!(windows) { &["-static", "-Wl,--stack=0x10000000"] } else { &["-lm"] };
/// A small young generation keeps garbage from passing for memory in use.
const JAVA_FLAGS: [&str; 4] =
    ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmn16m", "-DONLINE_JUDGE=true"];

/// The interpreter, once it is found.
static PYTHON: OnceLock<String> = OnceLock::new();

pub fn build(build: &Build) -> Result<Built<Program>, Message> {
    let (name, text) = &build.files[0];
    let home = Home { folder: scratch::folder()?, alias: alias(build), name: name.clone() };
    let folder = home.folder.path();
    let source = (&home.alias, build.bytes.as_deref().unwrap_or(text.as_bytes()));
    let headers = build.files[1..].iter().map(|(name, text)| (name, text.as_bytes()));
    for (name, bytes) in headers.chain([source]) {
        let path = folder.join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(folder));
        made.and_then(|()| fs::write(path, bytes)).map_err(scratch::blame)?;
    }
    let binary = folder.join(format!("program{EXE_SUFFIX}"));
    let run = compile(build, folder, &binary)?;
    if !run.succeeded() {
        scratch::check_room(COMPILER_BYTES).map_err(scratch::blame)?;
    }
    if matches!(run.ending, Ending::OutOfTime | Ending::OutOfMemory | Ending::Flooded) {
        return Ok(Built {
            program: None,
            diagnostics: say::compiler_stopped().text(terminal::language()).to_owned(),
        });
    }
    let words: Vec<OsString> = match build.language {
        SourceLanguage::Java => {
            // Half of the memory each, so that Java itself tells which has run out.
            let sizes = ["-Xmx", "-Xss"].map(|flag| format!("{flag}{}m", MEMORY_MB / 2));
            let flags = sizes.iter().map(String::as_str).chain(JAVA_UTF8).chain(JAVA_FLAGS);
            let class = ["-cp".into(), folder.into(), (&build.class).into()];
            [java().into()].into_iter().chain(flags.map(OsString::from)).chain(class).collect()
        }
        SourceLanguage::Python => {
            let python = PYTHON.get_or_init(|| run.output[PYTHON_WORKS.len()..].to_owned());
            vec![python.into(), "-BXutf8".into(), folder.join(&home.alias).into()]
        }
        _ => vec![binary.into()],
    };
    let diagnostics = home.hide(&run.errors);
    let program = run.succeeded().then_some(Program { words, home: Some(home) });
    Ok(Built { program, diagnostics })
}

/// The name of the source's copy.
fn alias(build: &Build) -> String {
    let name = &build.files[0].0;
    match build.language {
        // Under a name such as queue.py, it would hide a module of Python's own.
        SourceLanguage::Python => "__main__.py".to_owned(),
        // On Windows, a C compiler garbles all but ASCII.
        SourceLanguage::C | SourceLanguage::Cpp if cfg!(windows) => {
            name.replace(|c: char| !c.is_ascii(), "_")
        }
        _ => name.clone(),
    }
}

/// The one that is beside javac, since another on the PATH is often too old for its classes.
fn java() -> PathBuf {
    let javac = which::which("javac").ok().and_then(|it| fs::canonicalize(it).ok());
    let beside = javac.map(|it| it.with_file_name(format!("java{EXE_SUFFIX}")));
    beside.filter(|it| it.is_file()).unwrap_or("java".into())
}

/// Runs the first of the language's compilers that works.
fn compile(build: &Build, home: &Path, binary: &Path) -> Result<Run, Message> {
    let compilers = compilers(build.language)?;
    for words in &compilers {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).env(scratch::VARIABLE, home).env("LANGUAGE", "en");
        add_arguments(&mut command, build, home, binary)?;
        match process::run(command, b"", COMPILER_CAPS) {
            Ok(run) if is_stub(&run, build.language) => {}
            Ok(run) => return Ok(run),
            Err(Failure::CannotStart(_)) => {}
            Err(Failure::Other(message)) => return Err(message),
        }
    }
    Err(say::needs_tool(build.origin.display(), &compilers[0][0]))
}

/// Whether a command only tells how to install the real one, as `python3` often does on Windows.
fn is_stub(run: &Run, language: SourceLanguage) -> bool {
    match language {
        SourceLanguage::Python => !run.output.starts_with(PYTHON_WORKS),
        _ => run.errors.lines().take(1).any(|it| NOT_INSTALLED.iter().any(|&why| it.contains(why))),
    }
}

fn compilers(language: SourceLanguage) -> Result<Vec<Vec<String>>, Message> {
    let (chosen, usual): (_, &[&str]) = match language {
        SourceLanguage::C => (words_of("CC")?, &["gcc", "clang", "cc"]),
        SourceLanguage::Cpp => (words_of("CXX")?, &["g++", "clang++", "c++"]),
        SourceLanguage::Rust => (Vec::new(), &["rustc"]),
        SourceLanguage::Java => (Vec::new(), &["javac"]),
        SourceLanguage::Python => {
            (Vec::from_iter(PYTHON.get().cloned()), &["python3", "python", "py"])
        }
    };
    let usual = usual.iter().map(|&name| vec![name.to_owned()]);
    Ok(if chosen.is_empty() { usual.collect() } else { vec![chosen] })
}

fn add_arguments(
    command: &mut Command,
    build: &Build,
    home: &Path,
    binary: &Path,
) -> Result<(), Message> {
    // Unlike the name as it was given, this cannot be taken for a flag.
    let origin = Path::new(".").join(&build.origin);
    let (copy, text) = (home.join(alias(build)), &build.files[0].1);
    match build.language {
        SourceLanguage::C | SourceLanguage::Cpp => {
            let is_c = build.language == SourceLanguage::C;
            command.args(&build.flags).arg("-idirafter").arg(home);
            if let Some(folder) = origin.parent().filter(|folder| includes_from(folder, text)) {
                command.arg("-iquote").arg(folder);
            }
            command.args(words_of("CPPFLAGS")?).args(words_of(if is_c {
                "CFLAGS"
            } else {
                "CXXFLAGS"
            })?);
            command.arg(if is_c { "-xc" } else { "-xc++" }).arg(copy).arg("-xnone");
            command.args(LINKER_FLAGS).args(words_of("LDFLAGS")?).arg("-o").arg(binary)
        }
        SourceLanguage::Rust => {
            command.args(["-O", "--edition=2021", "--crate-name=main", "-Awarnings"]);
            command.env("ONLINE_JUDGE", "1").arg(copy).arg("-o").arg(binary)
        }
        SourceLanguage::Java => {
            command.args(JAVA_UTF8.map(|flag| format!("-J{flag}")));
            command.args(["-J-Duser.language=en", "-encoding", "UTF-8", "-nowarn", "-d"]);
            command.arg(home).args(&build.flags).arg(copy)
        }
        SourceLanguage::Python => {
            command.args(["-IXutf8", "-c", include_str!("prepare.py")]);
            command.arg(copy).arg(origin.with_file_name(""))
        }
    };
    Ok(())
}

/// Whether `text` includes a file in `folder`, whose name a compiler is otherwise better without.
fn includes_from(folder: &Path, text: &str) -> bool {
    let includes = text.lines().filter(|line| line.contains("include"));
    includes.filter_map(|line| line.split('"').nth(1)).any(|name| folder.join(name).is_file())
}

/// The words of an environment variable, split as a shell would.
fn words_of(variable: &str) -> Result<Vec<String>, Message> {
    let value = env::var(variable).unwrap_or_default();
    if Path::new(&value).is_file() {
        return Ok(vec![value]);
    }
    let value = if cfg!(windows) { value.replace('\\', "/") } else { value };
    shlex::split(&value).ok_or_else(|| say::bad_variable(variable))
}
