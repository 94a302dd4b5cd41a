//! `pourpath maze`: walks on one board of any size.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::ArgGroup;
use pourpath::front::ask::maze::{Answer, Length, Question};
use pourpath::front::ask::proof::{Backing, Refusal};
use pourpath::front::ask::rules::{End, Rules};
use pourpath::front::messages::command as say;
use pourpath::front::report::{Report, Wording};
use pourpath::front::{Error, Message, Result};

use crate::answer::{self, Form};
use crate::budget::{Budget, Stopwatch, positive};
use crate::files::{BoardFormat, Picture, Proof};
use crate::stats::Stats;
use crate::{Exit, interrupt, terminal};

/// Find, count, list or sample the walks through a maze, under any rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Rows of S (start), D (door), X (wall), . (floor) and * (must be visited), a table, a
    /// drawing with thin walls, a JSON array or a Moving AI map; - is standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    stats: Stats,
    #[command(flatten)]
    question: QuestionFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    format: BoardFormat,
    #[command(flatten)]
    picture: Picture,
    #[command(flatten)]
    proof: Proof,
    #[command(flatten)]
    budget: Budget,
}

/// At most one flag says which walks, and at most one what to do with them.
#[derive(clap::Args)]
#[command(next_help_heading = "Question")]
#[command(group(ArgGroup::new("question").required(true).multiple(true)))]
#[command(group(ArgGroup::new("which")), group(ArgGroup::new("what")))]
#[command(group(ArgGroup::new("several").args(["list", "sample"])))]
struct QuestionFlags {
    /// Find a walk of exactly this many steps, or the reason that there is none
    #[arg(long, value_name = "T", groups = ["question", "which"])]
    #[arg(value_parser = steps, allow_negative_numbers = true)]
    steps: Option<u64>,
    /// Find the shortest walk
    #[arg(long, groups = ["question", "which"])]
    shortest: bool,
    /// Find the longest walk, with a proven upper bound
    #[arg(long, groups = ["question", "which"])]
    longest: bool,
    /// List every length that some walk has
    #[arg(long, groups = ["question", "which", "what"])]
    lengths: bool,
    /// Count the walks: all, or those that --steps, --shortest or --longest picks
    #[arg(long, groups = ["question", "what"])]
    count: bool,
    /// Count the walks of at most this many steps, with or without --count
    #[arg(long, value_name = "L", groups = ["question", "which"])]
    #[arg(value_parser = steps, allow_negative_numbers = true, conflicts_with_all = ["list", "sample"])]
    max_steps: Option<u64>,
    /// Count the walks of each length, with or without --count
    #[arg(long, groups = ["question", "which"], conflicts_with_all = ["list", "sample"])]
    by_length: bool,
    /// Show up to this many different walks, picked as for --count, and say if there are more
    #[arg(long, value_name = "N", groups = ["question", "what"])]
    #[arg(value_parser = positive::<NonZeroUsize>, allow_negative_numbers = true)]
    list: Option<NonZeroUsize>,
    /// Draw this many walks at random, picked as for --count, each as likely as any other
    #[arg(long, value_name = "N", groups = ["question", "what"])]
    #[arg(value_parser = positive::<NonZeroUsize>, allow_negative_numbers = true)]
    sample: Option<NonZeroUsize>,
    /// With --sample or --list: vary the walks; the same seed gives the same walks
    #[arg(long, value_name = "K", requires = "several")]
    #[arg(conflicts_with_all = ["count", "lengths", "by_length", "max_steps"])]
    #[arg(value_parser = clap::value_parser!(u64).range(..1 << 53))]
    seed: Option<u64>,
}

#[derive(clap::Args, Clone)]
#[command(next_help_heading = "Rules")]
struct RuleFlags {
    /// Start here instead: at ROW,COL from 1,1 at the top left, on a mark such as A, or `any`
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    from: Option<End>,
    /// End here instead: at ROW,COL, on a mark such as E, or `any`
    #[arg(long, value_name = "CELL", allow_hyphen_values = true)]
    to: Option<End>,
    /// Walk in a closed loop; S and D must then lie on it
    #[arg(long = "loop")]
    is_loop: bool,
    /// Visit every cell that is no wall
    #[arg(long)]
    cover: bool,
}

const EXAMPLES: &str = "\
Examples:
  pourpath maze board.txt --steps 40 --svg walk.svg
  pourpath maze board.txt --count --by-length
  pourpath maze board.txt --cover --to any --list 2
  pourpath maze arena.map --from 2,3 --to 40,45 --longest --time-limit 10";

fn steps(text: &str) -> Result<u64, Message> {
    text.trim().parse().map_err(|_| say::give_steps())
}

impl QuestionFlags {
    fn question(&self) -> Question {
        let length = match self.steps {
            Some(steps) => Length::Steps(steps),
            None if self.shortest => Length::Shortest,
            None if self.longest => Length::Longest,
            None => Length::Any,
        };
        match *self {
            Self { list: Some(most), seed, .. } => {
                Question::List { most: most.get(), length, seed }
            }
            Self { sample: Some(draws), seed, .. } => {
                Question::Sample { draws: draws.get(), length, seed: seed.unwrap_or(1) }
            }
            Self { max_steps: Some(most), .. } => Question::CountUpTo(most),
            Self { by_length: true, .. } => Question::ByLength,
            Self { lengths: true, .. } => Question::Lengths,
            Self { count: true, .. } => Question::Count(length),
            _ => Question::Walk(length),
        }
    }
}

pub fn run(args: &Args) -> Result<Exit> {
    args.picture.check(Some(&args.file), args.proof.certificate.as_deref())?;
    let wording = Wording { language: terminal::language(), cutoff: &|it| args.budget.cutoff(it) };
    let mut watch = args.budget.start();
    // Whenever Ctrl-C comes, the answer is printed whole.
    interrupt::deferred(|| {
        let (report, backing): (Box<dyn Report>, _) = match ask(args, &mut watch) {
            Ok((answer, backing)) => (Box::new(answer), backing),
            Err(Error::Limit(limit)) => (Box::new(limit), Some(Err(Refusal::Answer(limit.into())))),
            Err(error) => return Err(error),
        };
        let lacks_proof = args.proof.save(backing, args.picture.force, wording)?;
        args.picture.draw(&*report, wording, &watch)?;
        let form = Form { is_json: args.json, is_timed: true, ..Form::default() };
        let is_whole = answer::print(&*report, &form, &watch)? && !lacks_proof;
        Ok(if is_whole { Exit::Answered } else { Exit::Unknown })
    })
}

fn ask(args: &Args, watch: &mut Stopwatch) -> Result<(Answer, Option<Backing>)> {
    let RuleFlags { from, to, is_loop, cover } = args.rules.clone();
    let rules = Rules { from, to, is_loop, cover };
    let sheet = args.format.read(&args.file, rules.extend(args.format.alphabet()?), watch)?;
    let board = rules.apply(sheet.board)?;
    let question = args.question.question();
    let (sender, stats) = std::sync::mpsc::channel();
    let note = |it| sender.send(it).expect("the receiver outlives the work");
    let answered = watch.before_writing(question.most_listed_bytes(&board)).spend(|limits| {
        let limits = &limits.on_stats(&note).without(&args.stats.without);
        if args.proof.certificate.is_some() {
            let (answer, backing) = question.certified(board, limits);
            (answer, Some(backing))
        } else {
            (question.answer(board, limits), None)
        }
    });
    args.stats.print(stats.try_iter());
    Ok(answered)
}
