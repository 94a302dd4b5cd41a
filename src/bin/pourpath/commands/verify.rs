//! `pourpath verify`: checks a certificate.

use std::path::PathBuf;

use pourpath::Verdict;
use pourpath::front::ask::proof::Check;
use pourpath::front::{Error, Result, read};

use crate::answer::{self, Form};
use crate::budget::Budget;
use crate::{Exit, files};

/// Check a certificate from the rules alone, trusting no solver
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// What --certificate wrote, or - for standard input
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    budget: Budget,
}

const EXAMPLES: &str = "\
Example:
  pourpath maze board.txt --longest --certificate longest.json
  pourpath verify longest.json";

pub fn run(args: &Args) -> Result<Exit> {
    let (mut watch, path) = (args.budget.start(), args.file.clone());
    let stored = watch.wait_for(files::is_typed(&args.file), move |limits| {
        read::certificate(files::open(&path)?, limits)
    });
    let check = match stored {
        Ok(certificate) => watch.spend(|limits| Check::of(certificate, limits)),
        Err(Error::Limit(limit)) => Check::unread(limit),
        Err(error) => return Err(error),
    };
    let form = Form { is_json: args.json, ..Form::default() };
    let printed = answer::print(&check, &form, &watch).map(drop);
    match check.verdict {
        Verdict::Unknown(_) => Ok(printed.map(|()| Exit::Unknown)?),
        decided => Exit::of_check(decided.witness().is_some(), printed),
    }
}
