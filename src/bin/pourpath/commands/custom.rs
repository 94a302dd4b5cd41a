//! The problem that `test` and `gen` are given, and the flags that describe one of the user's own.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, StringValueParser, TypedValueParser};
use pourpath::front::judge::Judge;
use pourpath::front::messages::common::list;
use pourpath::front::messages::custom as say;
use pourpath::front::tester::Comparison;
use pourpath::front::tester::custom::{Generator, Plan};
use pourpath::front::{Message, require};

use super::problems;
use crate::tester::files;

#[derive(Clone, Copy, PartialEq)]
pub enum Problem {
    BuiltIn(Judge),
    Custom,
}

/// Reads a [`Problem`]. A name that is not known leads to `custom`.
#[derive(Clone)]
pub struct Parser;

impl TypedValueParser for Parser {
    type Value = Problem;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Problem, clap::Error> {
        let problem = |name: String| match name.parse() {
            Ok(judge) => Ok(Problem::BuiltIn(judge)),
            Err(_) if name.eq_ignore_ascii_case("custom") => Ok(Problem::Custom),
            Err(_) => Err(say::unknown_problem(list(Judge::ALL.map(Judge::name)))),
        };
        StringValueParser::new().try_map(problem).parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue>>> {
        Some(Box::new(problems::values().into_iter().chain([PossibleValue::new("custom")])))
    }
}

#[derive(clap::Args, Default, PartialEq)]
pub struct Flags {
    /// A solution that is known to be right, however slow
    #[arg(long, value_name = "SOURCE")]
    reference: Option<PathBuf>,
    /// A program that makes one input
    #[arg(long, value_name = "SOURCE")]
    generator: Option<PathBuf>,
    /// The generator's arguments [default: "{seed} {size}"]
    #[arg(long, value_name = "TEMPLATE", requires = "generator", allow_hyphen_values = true)]
    arguments: Option<String>,
    /// The largest size [default: 100]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    max_size: Option<u32>,
    /// Inputs of each size [default: 50, or 8 with Java or Python]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    tries: Option<u32>,
    /// Also try the .in files of this folder
    #[arg(long, value_name = "FOLDER")]
    cases: Option<PathBuf>,
    /// A program that gets the files INPUT OUTPUT ANSWER, and exits with 0 if the output is right
    #[arg(long, value_name = "SOURCE", conflicts_with_all = ["words", "tolerance"])]
    checker: Option<PathBuf>,
    /// A program that reads an input, and exits with 0 if it is legal. With it, failing inputs are shrunk
    #[arg(long, value_name = "SOURCE")]
    validator: Option<PathBuf>,
    /// Compare outputs word by word, in any letter case
    #[arg(long)]
    words: bool,
    /// The same, and numbers may differ by this much, absolute or relative
    #[arg(long, value_name = "E", allow_hyphen_values = true)]
    tolerance: Option<String>,
}

impl Flags {
    /// Fails if they are given for a problem that is built in.
    pub fn check(&self, problem: Problem) -> Result<(), Message> {
        require!(problem == Problem::Custom || *self == Self::default(), say::only_for_custom());
        Ok(())
    }

    /// With one `input`, nothing else is tried.
    pub fn plan(&self, seed: u64, input: Option<&Path>) -> Result<Plan, Message> {
        let source = |path: &Option<PathBuf>| path.as_deref().map(files::source).transpose();
        let paths = match (input, &self.cases) {
            (Some(path), _) => vec![path.to_owned()],
            (None, Some(folder)) => files::inputs(folder)?,
            (None, None) => Vec::new(),
        };
        let generator = if input.is_none() { source(&self.generator)? } else { None };
        require!(generator.is_some() || !paths.is_empty(), say::needs_helpers());
        let case = |path: &PathBuf| Ok((path.display().to_string(), files::read(path)?));
        Ok(Plan {
            reference: source(&self.reference)?.ok_or_else(say::needs_helpers)?,
            checker: source(&self.checker)?,
            validator: source(&self.validator)?,
            comparison: match &self.tolerance {
                Some(typed) => Comparison::within(typed)?,
                None if self.words => Comparison::Words,
                None => Comparison::Lines,
            },
            cases: paths.iter().map(case).collect::<Result<_, Message>>()?,
            generator: generator.map(|source| Generator {
                source,
                arguments: self.arguments.as_deref().unwrap_or(Generator::ARGUMENTS).to_owned(),
                max_size: self.max_size.map_or(Generator::MAX_SIZE, u64::from),
                tries: self.tries.map(u64::from),
            }),
            seed,
        })
    }

    /// The problem's own programs, which are no student's if they lie in a class's folder.
    pub fn sources(&self) -> impl Iterator<Item = &PathBuf> {
        [&self.reference, &self.generator, &self.checker, &self.validator].into_iter().flatten()
    }

    /// The flags that say what is right, as they are typed.
    pub fn judging(&self) -> Vec<String> {
        let mut words = typed([
            ("--reference", self.reference.as_deref().map(operand)),
            ("--checker", self.checker.as_deref().map(operand)),
            ("--tolerance", self.tolerance.clone()),
        ]);
        words.extend(self.words.then(|| "--words".to_owned()));
        words
    }

    /// The flags that say which inputs are tried, as they are typed.
    pub fn generating(&self) -> Vec<String> {
        typed([
            ("--generator", self.generator.as_deref().map(operand)),
            ("--arguments", self.arguments.clone()),
            ("--max-size", self.max_size.map(|it| it.to_string())),
            ("--tries", self.tries.map(|it| it.to_string())),
            ("--cases", self.cases.as_deref().map(operand)),
            ("--validator", self.validator.as_deref().map(operand)),
        ])
    }
}

fn typed<const N: usize>(flags: [(&str, Option<String>); N]) -> Vec<String> {
    flags
        .into_iter()
        .filter_map(|(flag, value)| Some([flag.to_owned(), value?]))
        .flatten()
        .collect()
}

/// A name that begins with a dash would be taken for a flag.
pub fn operand(path: &Path) -> String {
    let name = path.to_string_lossy();
    format!("{}{name}", if name.starts_with('-') { "./" } else { "" })
}
