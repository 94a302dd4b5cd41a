//! Mutant schemata (Untch, Offutt and Harrold, 1993): one C or C++ program that holds many edits,
//! and is told which to make when it runs. A build for each edit would take minutes.

use std::collections::BTreeSet;
use std::fmt::Write;

use super::edit::Edit;
use super::outline::{Outline, Role};
use super::sieve::Attempt;
use crate::front::Message;
use crate::front::tester::host::{Ending, Host, Run};
use crate::front::tester::source::{Recipe, checked_quickly, pattern, precede};

/// Each edit and each site is given lines of its own, by which the compiler's errors name it.
const FIRST_LINE: usize = 1_000_000;
const LINES_EACH: usize = 100;
/// Edits and sites are numbered below this.
const NUMBERS: usize = 1 << 16;
/// An error can hide others, so it may take a few builds to drop all that does not compile.
const MOST_BUILDS: usize = 4;

/// Tells schemata.h which edits to run. None is the program as it is.
pub fn orders(places: &[Option<usize>], fuel: u64) -> String {
    let numbers = places.iter().map(|place| place.map_or(0, |it| it + 1));
    numbers.fold(fuel.to_string(), |orders, number| format!("{orders} {number}"))
}

/// Cuts a run into its children's or, if it had none, takes it whole.
pub fn attempts(mut whole: Run) -> Vec<Attempt> {
    let trace = whole.files.iter().position(|file| file.0 == "pourpath-trace");
    let trace = trace.map(|place| whole.files.remove(place).1).unwrap_or_default();
    let attempt = |run, notes: &str| {
        let steps = notes.split(' ').find_map(|note| note.strip_prefix('=')?.parse().ok());
        let reached = notes.split(' ').filter_map(|note| note.parse().ok()).collect();
        Attempt { run, reached, steps: steps.or((!notes.contains('!')).then_some(0)) }
    };
    if !trace.contains('\n') {
        return vec![attempt(whole, &trace)];
    }
    let child = |(part, notes): (&str, _)| {
        let (output, status) = part.rsplit_once('\x01')?;
        let (ending, output) = (Ending::Exited(status.parse().ok()?), output.to_owned());
        let run = Run { ending, output, files: Vec::new(), errors: String::new(), ..whole };
        Some(attempt(run, notes))
    };
    whole.output.split('\x02').zip(trace.lines()).map_while(child).collect()
}

/// The program, and the places of the edits that it has. The `edits` are in the order of their
/// sites. None if the program cannot be built in this way.
pub async fn build<H: Host>(
    host: &H,
    recipe: &Recipe,
    outline: &Outline<'_>,
    edits: &[Edit],
    is_checked: bool,
) -> Result<Option<(H::Program, Vec<usize>)>, Message> {
    let (mut dropped, mut flags) = (BTreeSet::new(), vec!["-O0", "-w"]);
    for _ in (0..MOST_BUILDS).filter(|_| edits.len().max(outline.sites.len()) < NUMBERS - 1) {
        let mut build = recipe.with_text(&text(outline, edits, &dropped));
        build.flags.extend(flags.iter().map(|&flag| flag.to_owned()));
        precede(&mut build, "pourpath-schemata.h", include_str!("schemata.h"));
        let built = match is_checked {
            true => checked_quickly(host, &build).await?,
            false => host.build(&build).await?,
        };
        if let Some(program) = built.program {
            let is_lost = |&place: &usize| {
                dropped.contains(&place)
                    || edits[place].site.is_some_and(|it| dropped.contains(&(NUMBERS + it)))
            };
            return Ok(Some((program, (0..edits.len()).filter(|it| !is_lost(it)).collect())));
        }
        let before = dropped.len();
        dropped.extend(blamed(&built.diagnostics));
        if dropped.len() == before {
            break;
        }
        // clang stops at twenty errors, and GCC knows no such flag.
        flags.extend(built.diagnostics.contains("-ferror-limit").then_some("-ferror-limit=0"));
    }
    Ok(None)
}

/// The edits that the compiler's errors name and, from [`NUMBERS`] on, the sites.
fn blamed(errors: &str) -> Vec<usize> {
    let place =
        pattern(r":(\d{7,8}):\d+: +(?:error|required from|note: in (?:expansion|instantiation))");
    let lines = place.captures_iter(errors).filter_map(|found| found[1].parse::<usize>().ok());
    lines.map(|line| line.saturating_sub(FIRST_LINE) / LINES_EACH).collect()
}

/// The source, with each site as a choice between its edits and itself.
pub fn text(outline: &Outline, edits: &[Edit], dropped: &BTreeSet<usize>) -> String {
    let (source, mut text, mut done) = (outline.source, String::new(), 0);
    let label = |number: usize| format!("\n#line {}\n", FIRST_LINE + number * LINES_EACH);
    for (number, site) in outline.sites.iter().enumerate() {
        let places = edits.partition_point(|it| it.site < Some(number))
            ..edits.partition_point(|it| it.site <= Some(number));
        let is_gap = site.span.is_empty();
        let start = outline.tokens.get(site.span.start).map_or(source.len(), |it| it.start);
        let end = if is_gap { start } else { outline.bytes(&site.span).end };
        let is_idle = site.role == Role::Constant || (is_gap && places.is_empty());
        if is_idle || start < done || dropped.contains(&(NUMBERS + number)) {
            continue;
        }
        let form = Form::of(&site.role);
        let test = format!("pourpath_at({number}, {}, {})", places.start + 1, places.end);
        text = text + &source[done..start] + &label(NUMBERS + number) + form.open;
        text +=
            &form.branch.replace("TEST", &format!("!{test}")).replace("CODE", &source[start..end]);
        for place in places.filter(|place| !dropped.contains(place)) {
            let Edit { bytes, text: new, .. } = &edits[place];
            let code = match is_gap {
                true => new.clone(),
                false => [&source[start..bytes.start], new, &source[bytes.end..end]].concat(),
            };
            let branch = form.branch.replace("TEST", &format!("pourpath_edit == {}", place + 1));
            text = text + &label(place) + &branch.replace("CODE", &code);
        }
        let close = form.close.replace("CODE", &source[start..end]);
        let _ = write!(text, "{}{close}\n#line 1\n", label(NUMBERS + number));
        done = end;
    }
    text + &source[done..]
}

/// How a choice is written: `branch` once for the site itself, and once for each edit.
struct Form {
    open: &'static str,
    branch: &'static str,
    close: &'static str,
}

impl Form {
    fn of(role: &Role) -> Self {
        let (open, branch, close) = match role {
            Role::Condition => ("(", "TEST ? !!(CODE) : ", "0)"),
            Role::Step => ("(", "TEST ? (void)(CODE) : ", "(void)0)"),
            Role::Value | Role::Constant => ("(", "TEST ? (CODE) : ", "(CODE))"),
            Role::Statement | Role::Gap { .. } => ("{ ", "if (TEST) { CODE } else ", "{} }"),
        };
        Self { open, branch, close }
    }
}
