//! `pourpath gen`: write a test set with its answers.

use std::io::{Cursor, Write};
use std::path::{self, PathBuf};

use pourpath::front::messages::{coach as say, custom as say_custom};
use pourpath::front::report::escape;
use pourpath::front::report::style::grouped;
use pourpath::front::tester::package::{self, archive};
use pourpath::front::tester::{Exam, TestFile, custom};
use pourpath::front::{Message, Result, require};
use zip::write::{SimpleFileOptions, ZipWriter};

use super::custom::{Flags, Parser, Problem};
use super::test::Seed;
use crate::tester::{Computer, files};
use crate::{Exit, interrupt, terminal};

/// Write a strong set of tests for a judge problem, with their answers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The problem; `pourpath problems` describes them. custom is any problem of your own
    #[arg(ignore_case = true, value_parser = Parser)]
    problem: Problem,
    /// The folder for the tests, or the .zip file. No file is replaced
    #[arg(long, value_name = "PATH")]
    out: PathBuf,
    /// How the files are named
    #[arg(long, default_value = "oj")]
    layout: Layout,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten, next_help_heading = "For custom")]
    custom: Flags,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Layout {
    /// NAME.in and NAME.out: the test folder of online-judge-tools
    Oj,
    /// NAME.in and NAME.ans in sample/ and secret/: the data folder of a problem package
    Icpc,
    /// A whole problem package, with a validator, a checker and submissions
    Package,
    /// One archive that Luogu and Hydro import
    Zip,
}

const EXAMPLES: &str = "\
Examples:
  pourpath gen hdu1010 --out test
  pourpath gen hdu1495 --out cola --layout package --seed 7
  pourpath gen custom --reference slow.cpp --generator gen.py --layout zip --out data.zip";

/// All that is to be written.
struct Set {
    tests: Vec<TestFile>,
    /// The other files, by their paths.
    others: Vec<(&'static str, String)>,
    warnings: Vec<Message>,
}

pub fn run(args: &Args) -> Result<Exit> {
    args.custom.check(args.problem)?;
    match args.layout {
        Layout::Zip => require!(!args.out.is_dir(), say::out_is_folder(args.out.display())),
        _ => require!(!args.out.is_file(), say::out_is_file(args.out.display())),
    }
    let set = match args.set() {
        Err(_) if interrupt::seen() => return Ok(Exit::Unknown),
        set => set?,
    };
    args.write(&set)?;
    let cases = grouped(set.tests.iter().map(|test| test.cases as u64).sum());
    let done = say::wrote_tests(set.tests.len(), cases, args.out.display(), args.seed.seed);
    writeln!(anstream::stdout(), "{}", escape(done.text(terminal::language())))?;
    set.warnings.into_iter().for_each(terminal::warn);
    Ok(Exit::Answered)
}

impl Args {
    fn set(&self) -> Result<Set, Message> {
        if let Problem::BuiltIn(judge) = self.problem {
            return self.arrange(&Exam::new(judge, self.seed.seed), None);
        }
        require!(self.layout != Layout::Package, say_custom::no_package());
        let plan = self.custom.plan(self.seed.seed, None)?;
        Computer::with(async |computer| {
            let mut problem = custom::Problem::new(computer, &plan).await?;
            problem.complete().await?;
            problem.doubt().map_or(Ok(()), Err)?;
            let mut set = self.arrange(&problem.exam, Some(&plan))?;
            for test in &set.tests {
                problem.validate(&test.input).await?;
            }
            set.warnings.extend(problem.warnings());
            Ok(set)
        })
    }

    fn arrange(&self, exam: &Exam, plan: Option<&custom::Plan>) -> Result<Set, Message> {
        let mut set = Set { tests: exam.test_set(), others: Vec::new(), warnings: Vec::new() };
        match (self.layout, self.problem) {
            (Layout::Zip, _) => {
                set.tests = archive::tests(exam);
                (set.others, set.warnings) = archive::settings(exam, plan, &set.tests);
            }
            (Layout::Package, Problem::BuiltIn(judge)) => {
                set.others = package::files(judge, exam);
                let name = path::absolute(&self.out)?.file_name().unwrap_or_default().to_owned();
                let is_plain = |it: &u8| it.is_ascii_lowercase() || it.is_ascii_digit();
                let is_plain = name.as_encoded_bytes().iter().all(is_plain);
                set.warnings.extend((!is_plain).then(say::package_name));
            }
            _ => {
                set.warnings.extend((exam.needs_checker && plan.is_none()).then(say::needs_checker))
            }
        }
        Ok(set)
    }

    fn write(&self, set: &Set) -> Result<(), Message> {
        let mut named: Vec<(String, &str)> = Vec::new();
        for TestFile { name, is_sample, input, output, .. } in &set.tests {
            let group = if *is_sample { "sample" } else { "secret" };
            let (stem, extension) = match self.layout {
                Layout::Oj | Layout::Zip => (name.clone(), "out"),
                Layout::Icpc => (format!("{group}/{name}"), "ans"),
                Layout::Package => (format!("data/{group}/{name}"), "ans"),
            };
            named.extend([
                (format!("{stem}.in"), &**input),
                (format!("{stem}.{extension}"), output),
            ]);
        }
        named.extend(set.others.iter().map(|(path, text)| ((*path).to_owned(), &**text)));
        if self.layout == Layout::Zip {
            return files::write_all(&[(self.out.clone(), &zipped(&named)?)]);
        }
        let files = named.iter().map(|(path, text)| (self.out.join(path), text.as_bytes()));
        files::write_all(&files.collect::<Vec<_>>())
    }
}

fn zipped(files: &[(String, &str)]) -> std::io::Result<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(text.as_bytes())?;
    }
    Ok(archive.finish()?.into_inner())
}
