//! `pourpath test`: find the smallest input on which a program fails.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use pourpath::front::messages::common::at;
use pourpath::front::messages::{coach, source, tester as say};
use pourpath::front::tester::class::{self, Row};
use pourpath::front::tester::{
    self, Exam, Options, Report, Source, Subject, Verdict, custom, repair,
};
use pourpath::front::{Message, Result, require};

use super::custom::{Flags, Parser, Problem, operand};
use crate::tester::{Computer, Program, command_line, files};
use crate::{Exit, interrupt, outputs, terminal};

/// Test your program for a judge problem, and show the smallest input on which it fails
///
/// The program can read your files and use the network: this is not a sandbox.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, override_usage = USAGE)]
pub struct Args {
    /// The problem; `pourpath problems` describes them. custom is any problem of your own
    #[arg(ignore_case = true, value_parser = Parser)]
    problem: Problem,
    /// A C, C++, Rust, Java or Python file, or a folder of them
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Instead of a source file: any command, run with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Check C or C++ for every kind of undefined behaviour, and not only for bad indexes
    #[arg(long, conflicts_with = "command")]
    sanitize: bool,
    /// Try only this input, byte for byte, such as a saved counterexample
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    #[command(flatten)]
    seed: Seed,
    /// Show the edit after which every test passes, and not only its line
    #[arg(long, conflicts_with_all = ["command", "input"])]
    show_edit: bool,
    /// Do not search for the faulty line
    #[arg(long, conflicts_with = "show_edit")]
    no_line: bool,
    /// Do not save the counterexample in the current folder
    #[arg(long)]
    no_save: bool,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// For a folder: also write its table as a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "csv")]
    force: bool,
    #[command(flatten, next_help_heading = "For custom")]
    custom: Flags,
}

#[derive(clap::Args)]
pub struct Seed {
    /// The same seed gives the same tests
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = clap::value_parser!(u64).range(..1 << 53))]
    pub seed: u64,
}

const USAGE: &str = "\
pourpath test [OPTIONS] <PROBLEM> <SOURCE>
       pourpath test [OPTIONS] <PROBLEM> -- <COMMAND>...";

const EXAMPLES: &str = "\
Examples:
  pourpath test hdu1010 mine.cpp
  pourpath test hdu1495 -- node mine.js
  pourpath test hdu1010 homework --csv marks.csv
  pourpath test custom mine.cpp --reference slow.cpp --generator gen.py";

/// A problem that is ready for programs to be tested on it.
enum Examiner<'a> {
    BuiltIn(&'a Computer, Box<Exam>),
    Custom(Box<custom::Problem<'a, Computer>>),
}

impl Examiner<'_> {
    async fn test(&mut self, subject: Subject<'_, Program>, options: Options) -> Report {
        match self {
            Self::BuiltIn(computer, exam) => tester::test(*computer, exam, subject, options).await,
            Self::Custom(problem) => problem.test(subject, options).await,
        }
    }

    async fn seek_repair(&mut self, source: &Source, report: &mut Report) {
        match self {
            Self::BuiltIn(computer, exam) => repair::seek(*computer, exam, source, report).await,
            Self::Custom(problem) => problem.seek_repair(source, report).await,
        }
    }

    fn exam(&self) -> &Exam {
        match self {
            Self::BuiltIn(_, exam) => exam,
            Self::Custom(problem) => &problem.exam,
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    args.custom.check(args.problem)?;
    let outcome = match args.source.as_deref().filter(|path| path.is_dir()) {
        Some(folder) => args.test_class(folder),
        None => args.test_one(),
    };
    if interrupt::seen() { Ok(Exit::Unknown) } else { outcome }
}

impl Args {
    fn test_one(&self) -> Result<Exit> {
        require!(self.csv.is_none(), coach::csv_needs_folder());
        let source = self.source.as_deref().map(files::source).transpose()?;
        let is_c_family = source.as_ref().is_some_and(|it| it.language().is_c_family());
        require!(!self.sanitize || is_c_family, source::sanitize_needs_c());
        let (program, pace) = Program::command(&self.command);
        let subject = source.as_ref().map_or(Subject::Program(&program, pace), Subject::Source);
        let options = Options { sanitize: self.sanitize, ..Options::default() };
        let (report, printed) = self.examine(async |computer, examiner| {
            let mut report = examiner.test(subject, options).await;
            if let Some(error) = report.error.take_if(|_| report.verdict.is_none()) {
                return Err(error);
            }
            self.save(&mut report, None, self.source.as_deref());
            let mut printed = if self.json { Ok(()) } else { computer.aside(|| tell(&report)) };
            if let Some(source) = source.as_ref().filter(|it| self.seeks_line(it, &report)) {
                examiner.seek_repair(source, &mut report).await;
                let how = (!self.show_edit).then(say::add_show_edit);
                let text = report.repair_text(terminal::language(), how);
                if !self.json && !interrupt::seen() {
                    printed = computer.aside(|| write!(anstream::stdout(), "{text}"));
                }
            }
            Ok((report, printed))
        })?;
        match self.json {
            true => exit(
                [&report],
                writeln!(io::stdout(), "{}", report.json(terminal::json_language())),
            ),
            false => exit([&report], printed),
        }
    }

    /// One input is for trying a change quickly, and could not confirm an edit.
    fn seeks_line(&self, source: &Source, report: &Report) -> bool {
        !self.no_line && self.input.is_none() && repair::is_worthwhile(source, report)
    }

    fn test_class(&self, folder: &Path) -> Result<Exit> {
        let own: Vec<_> = self.custom.sources().filter_map(|it| it.canonicalize().ok()).collect();
        let mut paths = files::sources(folder)?;
        paths.retain(|path| !path.canonicalize().is_ok_and(|it| own.contains(&it)));
        require!(!paths.is_empty(), coach::no_sources(folder.display()));
        let inputs = paths.iter().chain(self.custom.sources()).chain(&self.input);
        let inputs: Vec<_> = inputs.map(PathBuf::as_path).collect();
        outputs::check(&inputs, self.csv.as_deref().as_slice(), self.force)?;
        // All are read before any runs, so that none can change what another is graded on.
        let sources: Vec<_> = paths.iter().map(|path| files::source(path)).collect();
        let options = Options { sanitize: self.sanitize, is_thorough: true, ..Options::default() };
        let rows = self.examine(async |computer, examiner| {
            if let Examiner::Custom(problem) = examiner {
                problem.complete().await?;
            }
            let mut rows = Vec::new();
            for (path, source) in paths.iter().zip(sources).take_while(|_| !interrupt::seen()) {
                let file = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().into_owned();
                let heading = format!("{file} ({}/{})", rows.len() + 1, paths.len());
                computer.heading.replace(Some(heading));
                // One student's trouble is no reason to stop grading the others.
                let mut report = match &source {
                    Ok(source) => examiner.test(Subject::Source(source), options).await,
                    Err(error) => Report::failed(examiner.exam(), error.clone()),
                };
                if let Some(source) = source.ok().filter(|it| self.seeks_line(it, &report)) {
                    examiner.seek_repair(&source, &mut report).await;
                }
                let stem = file.replace(|it: char| it == '/' || it == '\\' || it.is_control(), "_");
                self.save(&mut report, Some(&stem), Some(path));
                rows.push(Row { file, report });
            }
            Ok(rows)
        })?;
        let printed = match self.json {
            true => writeln!(io::stdout(), "{}", class::json(&rows, terminal::json_language())),
            false => write!(anstream::stdout(), "{}", class::table(&rows, terminal::language())),
        };
        if let Some(path) = &self.csv {
            crate::files::save(path, &class::csv(&rows, terminal::language()), self.force)?;
        }
        exit(rows.iter().map(|row| &row.report), printed)
    }

    /// Sets the problem up, and does `work` with it.
    fn examine<T>(
        &self,
        work: impl AsyncFnOnce(&Computer, &mut Examiner) -> Result<T, Message>,
    ) -> Result<T, Message> {
        let exam = match (self.problem, &self.input) {
            (Problem::BuiltIn(judge), None) => Exam::new(judge, self.seed.seed),
            (Problem::BuiltIn(judge), Some(path)) => {
                Exam::given(judge, &files::read(path)?).map_err(|it| at(path.display(), it))?
            }
            (Problem::Custom, input) => {
                let plan = self.custom.plan(self.seed.seed, input.as_deref())?;
                return Computer::with(async |computer| {
                    let problem = custom::Problem::new(computer, &plan).await?;
                    work(computer, &mut Examiner::Custom(Box::new(problem))).await
                });
            }
        };
        Computer::with(async |computer| {
            work(computer, &mut Examiner::BuiltIn(computer, Box::new(exam))).await
        })
    }

    /// Saves the inputs of a report, unless told not to, and notes the command that replays it.
    fn save(&self, report: &mut Report, stem: Option<&str>, source: Option<&Path>) {
        let fault = report.counterexample().map(|it| ("fail", &it.input, &it.expected));
        let examples = report.examples.iter().map(|it| (it.name, &it.input, &it.expected));
        let (stem, has_fault) = (stem.unwrap_or(report.problem), fault.is_some());
        let save = |(name, input, expected): (_, &Vec<u8>, &String)| {
            files::save(&format!("{stem}-{name}"), input, expected)
        };
        let inputs = fault.into_iter().chain(examples).filter(|_| !self.no_save);
        for saved in inputs.map(save).collect::<Vec<_>>() {
            match saved {
                Ok(names) => report.saved.extend(names),
                Err(error) => report.warnings.push(say::not_saved(error)),
            }
        }
        if has_fault || !report.saved.is_empty() {
            report.replay = command_line(&self.replay(report, source));
        }
    }

    fn replay(&self, report: &Report, source: Option<&Path>) -> Vec<String> {
        let mut words: Vec<String> = ["pourpath", "test", report.problem].map(String::from).into();
        words.extend(source.map(operand));
        words.extend(self.sanitize.then(|| "--sanitize".to_owned()));
        words.extend(self.custom.judging());
        match report.saved.first().map(Path::new).or(self.input.as_deref()) {
            Some(input) => words.extend(["--input".to_owned(), operand(input)]),
            None => {
                words.extend(self.custom.generating());
                words.extend(["--seed".to_owned(), report.seed.to_string()]);
            }
        }
        words.extend(self.no_save.then(|| "--no-save".to_owned()));
        words.extend(source.is_none().then(|| "--".to_owned()));
        words.extend(self.command.iter().map(|word| word.to_string_lossy().into_owned()));
        words
    }
}

fn tell(report: &Report) -> io::Result<()> {
    // What is known of a compile error goes before the compiler's pages.
    let warns_first = report.verdict == Some(Verdict::CompileError);
    let warn = |now: bool| report.warnings.iter().filter(|_| now).cloned().for_each(terminal::warn);
    warn(warns_first);
    let printed = write!(anstream::stdout(), "{}", report.text(terminal::language()));
    warn(!warns_first);
    printed
}

/// A fault outweighs a program that could not be judged.
fn exit<'a>(
    reports: impl IntoIterator<Item = &'a Report>,
    printed: io::Result<()>,
) -> Result<Exit> {
    let mut others = reports.into_iter().filter(|report| !report.is_accepted()).peekable();
    if others.peek().is_none() {
        return Exit::of_check(true, printed);
    }
    let is_unjudged = others.all(|report| report.verdict == Some(Verdict::Unjudged));
    Ok(if is_unjudged { Exit::Unknown } else { Exit::Fault })
}
