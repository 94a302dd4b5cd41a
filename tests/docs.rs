//! Runs the commands that the README and the docs show, and compares what they print.
//!
//! In a `console` block, a line that begins with `$ ` is a command and the lines after it are its
//! output, where `...` stands for any lines, or for the rest of a line. Each page gets a scratch
//! folder with the examples.
#![cfg(feature = "cli")]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn files(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(Path::new(ROOT).join(folder)).unwrap().map(|entry| entry.unwrap().path())
}

fn pages() -> impl Iterator<Item = PathBuf> {
    let docs = files("docs").filter(|file| file.extension().is_some_and(|ending| ending == "md"));
    docs.chain(["README.md", "README.zh.md"].map(|name| Path::new(ROOT).join(name)))
}

fn scratch() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in ["examples", "examples/way"] {
        let copy = folder.path().join(name);
        fs::create_dir(&copy).unwrap();
        for example in files(name).filter(|path| path.is_file()) {
            fs::copy(&example, copy.join(example.file_name().unwrap())).unwrap();
        }
    }
    folder
}

fn run(command: &str, folder: &Path) -> String {
    match shlex::split(command).unwrap().split_first().unwrap() {
        (program, [file]) if program == "cat" => fs::read_to_string(folder.join(file)).unwrap(),
        (program, args) => {
            assert_eq!(program, "pourpath");
            let done = Command::new(env!("CARGO_BIN_EXE_pourpath"))
                .args(args)
                .current_dir(folder)
                .output()
                .unwrap();
            assert_ne!(
                done.status.code(),
                Some(2),
                "{command}: {}",
                String::from_utf8_lossy(&done.stderr)
            );
            String::from_utf8(done.stdout).unwrap()
        }
    }
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skip| matches(rest, &printed[skip..])),
        Some((line, rest)) => {
            let begins =
                |it: &str| line.strip_suffix("...").is_some_and(|start| it.starts_with(start));
            printed.first().is_some_and(|it| it == line || begins(it))
                && matches(rest, &printed[1..])
        }
    }
}

#[test]
fn commands_print_what_the_docs_show() {
    let mut commands = 0;
    for page in pages() {
        let (text, folder) = (fs::read_to_string(&page).unwrap(), scratch());
        for block in text.split("```console").skip(1) {
            for example in block.split("\n```").next().unwrap().split("\n$ ").skip(1) {
                let shown: Vec<&str> = example.lines().collect();
                let printed = run(shown[0], folder.path());
                let lines: Vec<&str> = printed.lines().collect();
                assert!(
                    matches(&shown[1..], &lines),
                    "{}: {} printed\n{printed}",
                    page.display(),
                    shown[0]
                );
                commands += 1;
            }
        }
    }
    assert!(commands > 20);
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(page.with_file_name(target).exists(), "{}: {target}", page.display());
        }
    }
}

#[test]
fn every_command_has_an_example_and_is_in_the_manual_and_the_completions() {
    let here = Path::new(ROOT);
    let [help, manual, script] =
        ["--help", "manual", "completions bash"].map(|args| run(&format!("pourpath {args}"), here));
    let listed =
        help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next());
    let names: Vec<&str> = names.filter(|&name| name != "help").collect();
    assert!(names.contains(&"maze"));
    for name in names {
        assert!(run(&format!("pourpath {name} --help"), here).contains("Example"), "{name}");
        assert!(manual.contains(&format!("POURPATH {}", name.to_uppercase())), "{name}");
        assert!(script.contains(&format!("pourpath,{name})")), "{name}");
    }
}

#[test]
fn colour_comes_when_forced_and_never_with_no_color() {
    let has_colour = |variables: &[&str]| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
        command.env_clear().envs(variables.iter().map(|name| (name, "1")));
        command
            .args(["pour", "4", "1", "3", "--split", "2"])
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(has_colour(&["CLICOLOR_FORCE"]));
    assert!(!has_colour(&["CLICOLOR_FORCE", "NO_COLOR"]) && !has_colour(&[]));
}
