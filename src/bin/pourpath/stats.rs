//! The flags that show what each method of the maze engine is worth.

use std::io::Write;

use clap::builder::PossibleValuesParser;
use pourpath::MethodStats;
use pourpath::front::messages::command as say;
use pourpath::front::report::style::{flush_left, flush_right, grouped};
use pourpath::maze::method_names;

use crate::terminal;

#[derive(clap::Args)]
pub struct Stats {
    /// Print each method's work and gains on standard error
    #[arg(long)]
    stats: bool,
    #[arg(long, hide = true, value_name = "METHOD")]
    #[arg(value_parser = PossibleValuesParser::new(method_names()))]
    pub without: Vec<String>,
}

impl Stats {
    /// If that was asked for, prints a line for each method that had a turn.
    pub fn print(&self, reports: impl Iterator<Item = MethodStats>) {
        if !self.stats {
            return;
        }
        let heading = say::stats_heading().text(terminal::language()).to_owned();
        let mut table = vec![Vec::from_iter(heading.split(' ').map(str::to_owned))];
        // A question may run the engine twice, as when it lists the longest walks.
        let reports: Vec<MethodStats> = reports.filter(|it| it.turns > 0).collect();
        for name in method_names() {
            let mut own = reports.iter().copied().filter(|it| it.name == name);
            let Some(mut it) = own.next() else { continue };
            own.for_each(|more| it += more);
            let figures = [it.turns, it.work, it.lengthened, it.tightened, it.decided].map(grouped);
            table.push([name.to_owned()].into_iter().chain(figures).collect());
        }
        for line in table {
            let figures: String = line[1..].iter().map(|figure| flush_right(figure, 14)).collect();
            // If standard error is closed, there is nobody to tell.
            let _ = writeln!(std::io::stderr(), "{}{figures}", flush_left(&line[0], 12));
        }
    }
}
