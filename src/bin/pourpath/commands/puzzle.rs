//! `pourpath puzzle`: solves and makes puzzles in which one walk visits every cell.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pourpath::front::ask::order::{MOST_PUZZLES, Order};
use pourpath::front::ask::puzzle::{self, Answer, KINDS, LEVELS};
use pourpath::front::messages::puzzle as say;
use pourpath::front::report::{self, Wording};
use pourpath::front::{Error, Message, Result, svg};
use pourpath::maze::puzzle::{Kind, Level};

use crate::answer::{self, Form};
use crate::budget::{Budget, Stopwatch};
use crate::files::{self, BoardFormat, Picture};
use crate::{Exit, interrupt, outputs, terminal};

/// A seed that nobody chose is below this, so that it is easy to pass on.
const FRESH_SEEDS: u64 = 1_000_000;

/// Solve a Zip, Numbrix, fill or loop puzzle and say if it has one solution, or make a new one
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// zip: meet the numbers in order; numbrix: the number n is the n-th cell; fill: from S, to D if
    /// there is one; loop: a closed loop. Each visits every cell that is no wall
    #[arg(ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(KINDS.map(puzzle::name)).try_map(|it| puzzle::kind(&it)))]
    kind: Kind,
    /// A board as for maze, which may hold numbers, or the puzz.link address of a loop; - is
    /// standard input
    #[arg(required_unless_present = "make")]
    file: Option<PathBuf>,
    /// Also solve it by reasoning, one step at a time
    #[arg(long, conflicts_with = "make")]
    explain: bool,
    /// Make a puzzle of this size that has one solution, such as 7x7
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "file", value_parser = puzzle::size)]
    make: Option<(usize, usize)>,
    /// With --make: the same seed gives the same puzzle [default: a new one each time]
    #[arg(long, value_name = "N", conflicts_with = "file")]
    #[arg(value_parser = clap::value_parser!(u64).range(..1 << 53))]
    seed: Option<u64>,
    /// With --make: the level of the hardest technique that it needs. Several, with commas, share a
    /// set [default: medium]
    #[arg(
        long,
        value_name = "LEVEL",
        conflicts_with = "file",
        value_delimiter = ',',
        ignore_case = true
    )]
    #[arg(value_parser = PossibleValuesParser::new(LEVELS.map(puzzle::level_name)).try_map(|it| puzzle::level(&it)))]
    difficulty: Vec<Level>,
    /// With --make: the cells with clues are the same after a half turn
    #[arg(long, conflicts_with = "file")]
    symmetric: bool,
    /// With --make: make this many different puzzles, each within the time limit
    #[arg(long, value_name = "N", conflicts_with_all = ["file", "svg"], value_parser = count)]
    count: Option<usize>,
    /// Lay the puzzles out for printing in this web page, with the solutions at the end
    #[arg(long, value_name = "FILE.html", group = "written")]
    booklet: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    format: BoardFormat,
    #[command(flatten)]
    picture: Picture,
    /// With --svg NAME.svg: draw the bare puzzle there and its solution in NAME-solution.svg, as
    /// --make always does
    #[arg(long, requires = "svg", help_heading = "Picture")]
    apart: bool,
    #[command(flatten)]
    budget: Budget,
}

const EXAMPLES: &str = "\
Examples:
  pourpath puzzle zip today.txt
  pourpath puzzle zip today.txt --explain
  pourpath puzzle numbrix --make 9x9 --seed 1 --svg print.svg
  pourpath puzzle loop --make 10x10 --difficulty easy,medium,hard --count 12 --booklet week.html";

fn count(text: &str) -> Result<usize, Message> {
    let count = text.trim().parse().ok().filter(|count| (1..=MOST_PUZZLES).contains(count));
    count.ok_or_else(|| say::give_count(MOST_PUZZLES))
}

pub fn run(args: &Args) -> Result<Exit> {
    let is_apart = args.apart || args.make.is_some();
    let apart = args.picture.svg.as_deref().filter(|_| is_apart).map(solution_path);
    let written = [&args.picture.svg, &apart, &args.booklet].map(Option::as_deref);
    let written = Vec::from_iter(written.into_iter().flatten());
    outputs::check(args.file.as_deref().as_slice(), &written, args.picture.force)?;
    let mut watch = args.budget.start();
    interrupt::deferred(|| {
        let form = Form { is_json: args.json, is_timed: true, ..Form::default() };
        let answers = match ask(args, &mut watch) {
            Err(Error::Limit(limit)) => {
                return Ok(answer::print(&limit, &form, &watch).map(|_| Exit::Unknown)?);
            }
            answers => answers?,
        };
        draw(args, &answers, apart.as_deref(), &watch)?;
        let is_whole = answers.iter().all(|answer| answer.limit().is_none());
        match (args.make.is_some() && !args.json, args.count) {
            (true, _) => print_made(&answers)?,
            (false, None) => _ = answer::print(&answers[0], &form, &watch)?,
            (false, Some(_)) => _ = answer::print(&report::puzzle::Set(answers), &form, &watch)?,
        }
        Ok(if is_whole { Exit::Answered } else { Exit::Unknown })
    })
}

/// The puzzles that were made, or the one that was given.
fn ask(args: &Args, watch: &mut Stopwatch) -> Result<Vec<Answer>> {
    if let Some((rows, cols)) = args.make {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % FRESH_SEEDS);
        let (kind, levels, is_symmetric) = (args.kind, args.difficulty.clone(), args.symmetric);
        let count = args.count.unwrap_or(1);
        let (order, mut made) =
            (Order { kind, rows, cols, levels, is_symmetric, seed, count }, Vec::new());
        while made.len() < count {
            made.push(args.budget.start().spend(|limits| order.next(&made, limits))?);
        }
        return Ok(made);
    }
    let file = args.file.as_ref().expect("clap requires a file unless there is --make");
    let sheet = args.format.read(file, args.format.alphabet()?.with_numbers(), watch)?;
    let puzzle = puzzle::read(args.kind, sheet)?;
    Ok(vec![watch.spend(|limits| Answer::solve(puzzle, args.explain, limits))])
}

/// Saves the booklet and the pictures, with the solution `apart` if that is given.
fn draw(args: &Args, answers: &[Answer], apart: Option<&Path>, watch: &Stopwatch) -> Result<()> {
    let wording = Wording { language: terminal::language(), cutoff: &|it| args.budget.cutoff(it) };
    let (picture, first) = (&args.picture, &answers[0]);
    if let Some(path) = &args.booklet {
        files::save(path, &svg::booklet(answers, wording.language), picture.force)?;
        note(say::booklet_saved(path.display()));
    }
    let Some((sheet, solution)) = picture.svg.as_ref().zip(apart) else {
        return Ok(picture.draw(first, wording, watch)?);
    };
    picture.save(|| svg::puzzle::blank(&first.puzzle, first.seed, wording.language))?;
    files::save(solution, &svg::puzzle::answer(first, wording, picture.animate), picture.force)?;
    note(say::drawn_apart(sheet.display(), solution.display()));
    Ok(())
}

fn print_made(answers: &[Answer]) -> io::Result<()> {
    for (done, answer) in answers.iter().enumerate() {
        let gap = if done > 0 { "\n" } else { "" };
        write!(anstream::stdout(), "{gap}{}", report::puzzle::board(&answer.puzzle))?;
        note(report::puzzle::made(answer));
    }
    Ok(())
}

fn solution_path(sheet: &Path) -> PathBuf {
    let mut name = sheet.file_stem().unwrap_or_default().to_owned();
    name.push("-solution.svg");
    sheet.with_file_name(name)
}

/// Goes to standard error, so that a made puzzle can be sent to a file as it is.
fn note(message: Message) {
    let _ = writeln!(io::stderr(), "{}", report::escape(message.text(terminal::language())));
}
