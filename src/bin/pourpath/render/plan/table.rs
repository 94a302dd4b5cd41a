//! Plans as tables: one row for each move, with the vessels' levels after it.

use std::fmt::Display;
use std::io::{self, Write};

use pourpath::pour::{Move, Plan};

use crate::render::FAINT;

/// A plan of more moves than this is shortened to its first and last few.
const LONGEST_SHOWN: u64 = 100;
const FIRST_SHOWN: u64 = 20;
const LAST_SHOWN: u64 = 6;

/// Prints `moves`, the plan's from its first, as they are worked out.
pub fn table(
    out: &mut dyn Write,
    plan: &Plan,
    moves: impl Iterator<Item = Move>,
) -> io::Result<()> {
    let columns = Columns::of(plan);
    columns.head(out, plan)?;
    columns.moves(out, 0, moves)
}

/// Prints the table or, if that is very long, its two ends and how much is left out.
pub fn short_table(out: &mut dyn Write, plan: &Plan) -> io::Result<()> {
    if plan.move_count() <= LONGEST_SHOWN {
        return table(out, plan, plan.moves());
    }
    let (columns, resume) = (Columns::of(plan), plan.move_count() - LAST_SHOWN);
    columns.head(out, plan)?;
    columns.moves(out, 0, plan.moves().take(FIRST_SHOWN as usize))?;
    writeln!(out, "  {FAINT}... (shortened: {} more moves){FAINT:#}", resume - FIRST_SHOWN)?;
    columns.moves(out, resume, plan.moves_from(resume))
}

/// The widths of the columns, known before the first move.
struct Columns {
    number: usize,
    amount: usize,
    levels: Vec<usize>,
    /// The headings of `levels`.
    vessels: Vec<String>,
}

impl Columns {
    fn of(plan: &Plan) -> Self {
        let digits = |number: u64| number.to_string().len();
        let capacities = plan.puzzle().capacities();
        let vessels: Vec<String> = (1..=capacities.len()).map(|i| format!("#{i}")).collect();
        let levels: Vec<usize> = capacities
            .iter()
            .zip(&vessels)
            .map(|(&all, name)| digits(all).max(name.len()))
            .collect();
        let amount = levels.iter().copied().fold("amount".len(), usize::max);
        Self { number: digits(plan.move_count()).max("move".len()), amount, levels, vessels }
    }

    fn head(&self, out: &mut dyn Write, plan: &Plan) -> io::Result<()> {
        let puzzle = plan.puzzle();
        self.row(out, &"move", [&"from", &"to"], &"amount", &self.vessels)?;
        self.row(out, &"", [&"", &""], &"size", puzzle.capacities())?;
        self.row(out, &"", [&"", &""], &"start", puzzle.start())
    }

    fn moves(
        &self,
        out: &mut dyn Write,
        skipped: u64,
        moves: impl Iterator<Item = Move>,
    ) -> io::Result<()> {
        (skipped + 1..).zip(moves).try_for_each(|(number, step)| {
            self.row(out, &number, [&step.from(), &step.to()], &step.amount(), step.after())
        })
    }

    fn row(
        &self,
        out: &mut dyn Write,
        number: &dyn Display,
        [from, to]: [&dyn Display; 2],
        amount: &dyn Display,
        levels: &[impl Display],
    ) -> io::Result<()> {
        write!(
            out,
            "  {number:>0$}  {from:>4}  {to:>5}  {amount:>1$} |",
            self.number, self.amount
        )?;
        for (level, width) in levels.iter().zip(&self.levels) {
            write!(out, " {level:>0$}", width + 1)?;
        }
        writeln!(out)
    }
}
