//! `pourpath puzzle`: solves and makes puzzles in which one walk visits every cell.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use pourpath::front::ask::puzzle::{self, Answer, KINDS};
use pourpath::front::messages::puzzle as say;
use pourpath::front::report::{self, Wording};
use pourpath::front::{Error, Message, Result, svg};
use pourpath::maze::puzzle::Kind;

use crate::answer::{self, Form};
use crate::budget::{Budget, Stopwatch};
use crate::files::{self, BoardFormat, Picture};
use crate::{Exit, interrupt, terminal};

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
    /// Make a puzzle of this size that has one solution, such as 7x7
    #[arg(long, value_name = "ROWSxCOLUMNS", conflicts_with = "file", value_parser = puzzle::size)]
    make: Option<(usize, usize)>,
    /// With --make: the same seed gives the same puzzle [default: a new one each time]
    #[arg(long, value_name = "N", conflicts_with = "file")]
    #[arg(value_parser = clap::value_parser!(u64).range(..1 << 53))]
    seed: Option<u64>,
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
  pourpath puzzle numbrix --make 9x9 --seed 1 --svg print.svg";

pub fn run(args: &Args) -> Result<Exit> {
    let is_apart = args.apart || args.make.is_some();
    let apart = args.picture.svg.as_deref().filter(|_| is_apart).map(|it| (it, solution_path(it)));
    args.picture.check(args.file.as_deref(), apart.as_ref().map(|(_, path)| path.as_path()))?;
    let wording = Wording { language: terminal::language(), cutoff: &|it| args.budget.cutoff(it) };
    let mut watch = args.budget.start();
    interrupt::deferred(|| {
        let form = Form { is_json: args.json, is_timed: true, ..Form::default() };
        let answer = match ask(args, &mut watch) {
            Err(Error::Limit(limit)) => {
                return Ok(answer::print(&limit, &form, &watch).map(|_| Exit::Unknown)?);
            }
            answer => answer?,
        };
        if let Some((sheet, solution)) = &apart {
            args.picture
                .save(|| svg::puzzle::blank(&answer.puzzle, answer.seed, wording.language))?;
            let solved = svg::puzzle::answer(&answer, wording, args.picture.animate);
            files::save(solution, &solved, args.picture.force)?;
            note(say::drawn_apart(sheet.display(), solution.display()));
        } else {
            args.picture.draw(&answer, wording, &watch)?;
        }
        if let Some(seed) = answer.seed.filter(|_| !args.json) {
            note(say::made(seed, report::puzzle::clues(&answer.puzzle)));
            write!(anstream::stdout(), "{}", report::puzzle::board(&answer.puzzle))?;
        } else {
            answer::print(&answer, &form, &watch)?;
        }
        Ok(if answer.limit().is_none() { Exit::Answered } else { Exit::Unknown })
    })
}

fn ask(args: &Args, watch: &mut Stopwatch) -> Result<Answer> {
    if let Some((rows, cols)) = args.make {
        let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % FRESH_SEEDS);
        return watch.spend(|limits| Answer::make(args.kind, rows, cols, seed, limits));
    }
    let file = args.file.as_ref().expect("clap requires a file unless there is --make");
    let sheet = args.format.read(file, args.format.alphabet()?.with_numbers(), watch)?;
    let puzzle = puzzle::read(args.kind, sheet)?;
    Ok(watch.spend(|limits| Answer::solve(puzzle, limits)))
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
