//! Where a program takes its input and leaves its output: the standard streams, or named files.

use super::host::Run;

pub enum Streams {
    Standard,
    /// The judge's files of input and output. It grades nothing else.
    Prescribed([&'static str; 2]),
    /// The program's own choice. It is given its input under each of these names.
    Chosen(Vec<String>),
}

impl Streams {
    /// The files that hold `input`, which is on standard input too.
    pub fn files<'a>(&'a self, input: &'a [u8]) -> Option<Vec<(&'a str, &'a [u8])>> {
        match self {
            Self::Standard => None,
            Self::Prescribed([name, _]) => Some(vec![(name, input)]),
            Self::Chosen(names) => Some(names.iter().map(|name| (&**name, input)).collect()),
        }
    }

    /// What is graded.
    pub fn output(&self, run: &Run) -> String {
        match (self.output_file(run), self) {
            (Some((_, text)), _) => text.clone(),
            (None, Self::Prescribed(_)) => String::new(),
            (None, _) => run.output.clone(),
        }
    }

    /// The name and the text of the file that is graded, if it is one.
    pub fn output_file<'a>(&self, run: &'a Run) -> Option<&'a (String, String)> {
        match self {
            Self::Standard => None,
            Self::Prescribed([_, wanted]) => run.files.iter().find(|(name, _)| name == wanted),
            Self::Chosen(_) => match written(run, is_named_as_output)[..] {
                [file] => Some(file),
                _ => None,
            },
        }
    }
}

/// The files that hold a run's result: those whose names say so, or else the only file that it
/// wrote if it printed nothing. Any other file is taken for a log.
pub fn written(run: &Run, is_result: fn(&str) -> bool) -> Vec<&(String, String)> {
    let named: Vec<_> = run.files.iter().filter(|(name, _)| is_result(name)).collect();
    match &run.files[..] {
        [only] if run.output.trim().is_empty() => vec![only],
        _ => named,
    }
}

pub fn is_named_as_output(name: &str) -> bool {
    let name = name.to_lowercase();
    !name.ends_with(".in") && (name.contains("out") || name.contains("ans"))
}

pub fn is_named_as_input(name: &str) -> bool {
    let name = name.to_lowercase();
    name.ends_with(".in") || name.starts_with("in")
}
