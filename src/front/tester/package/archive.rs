//! What goes into the flat archive that Luogu and Hydro import. docs/coaching.md has their rules.

use super::checker;
use crate::front::Message;
use crate::front::messages::coach as say;
use crate::front::tester::compare::Comparison;
use crate::front::tester::custom::Plan;
use crate::front::tester::exam::{Exam, TestFile, spread};

/// Hydro refuses a problem whose tests may take more than 60 s in all.
const MOST_SECONDS: u64 = 50;
/// Where the problem's own judge states none. They are Hydro's defaults.
const SECONDS: u64 = 1;
const MEMORY_MB: u64 = 256;

/// As many tests as fit, named 1, 2 and so on, since Luogu allows one run of digits in a name.
pub fn tests(exam: &Exam) -> Vec<TestFile> {
    let (given, made): (Vec<_>, Vec<_>) = exam.test_set().into_iter().partition(|it| it.is_given);
    let room = (MOST_SECONDS / exam.site.seconds.unwrap_or(SECONDS)) as usize;
    let made = spread(&made, room.saturating_sub(given.len()));
    let numbered = |(number, test): (usize, _)| TestFile { name: number.to_string(), ..test };
    (1..).zip(given.into_iter().chain(made)).map(numbered).collect()
}

/// The settings for both sites and a checker if one is needed, with what the user has yet to do.
pub fn settings(
    exam: &Exam,
    plan: Option<&Plan>,
    tests: &[TestFile],
) -> (Vec<(&'static str, String)>, Vec<Message>) {
    let seconds = exam.site.seconds.unwrap_or(SECONDS);
    let memory = exam.site.memory_mb.unwrap_or(MEMORY_MB);
    let limits = format!("  timeLimit: {}\n  memoryLimit: {}\n", seconds * 1000, memory * 1024);
    let luogu = tests.iter().map(|test| format!("{}.in:\n{limits}", test.name)).collect();
    let mut hydro = format!("time: {seconds}s\nmemory: {memory}m\n");
    let (mut files, mut warnings) = (vec![("config.yml", luogu)], Vec::new());
    match testlib_checker(exam, plan) {
        Ok(Some(text)) => {
            hydro += "checker_type: testlib\nchecker: checker.cpp\n";
            files.push(("checker.cpp", text));
            warnings.push(say::tag_special_judge());
        }
        Ok(None) => {}
        Err(warning) => warnings.push(warning),
    }
    files.push(("config.yaml", hydro));
    (files, warnings)
}

fn testlib_checker(exam: &Exam, plan: Option<&Plan>) -> Result<Option<String>, Message> {
    let Some(plan) = plan else {
        return Ok(exam.needs_checker.then(|| checker(exam, include_str!("testlib_main.cpp"))));
    };
    let words = |tolerance: f64| {
        include_str!("words.cpp").replace("PROBLEM_TOLERANCE", &format!("{tolerance:e}"))
    };
    Ok(match (&plan.checker, plan.comparison) {
        (Some(own), _) if own.text().contains("testlib.h") => Some(own.text().to_owned()),
        (Some(own), _) => return Err(say::checker_not_testlib(own.name())),
        (None, Comparison::Lines) => None,
        (None, Comparison::Words) => Some(words(-1.0)),
        (None, Comparison::Numbers(tolerance)) => Some(words(tolerance)),
    })
}
