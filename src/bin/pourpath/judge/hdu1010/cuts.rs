//! The lesson of HDU 1010: how much of the search each cut saves, on the user's own input.

use std::io::{self, Read, Write};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use pourpath::maze::{self, Cuts};
use pourpath::{Limits, Verdict};

use super::{Case, Hdu1010};
use crate::judge::Input;
use crate::render::progress::Meter;
use crate::render::{self, FAINT};
use crate::{Exit, interrupt};

const LEVELS: [(Cuts, &str); 7] = [
    (Cuts::None, "no cuts"),
    (Cuts::Distance, "+ distance"),
    (Cuts::Parity, "+ parity"),
    (Cuts::CellCount, "+ cell count"),
    (Cuts::Reach, "+ reachable cells"),
    (Cuts::DeadEnds, "+ dead ends"),
    (Cuts::Colours, "+ colours"),
];

#[derive(Clone, Copy, Default)]
struct Row {
    decided: u64,
    visited: u64,
    spent: Duration,
    stopped: bool,
}

/// Searches every case at every level of cuts. A level stops once it has used up `cap`.
pub fn tabulate(source: impl Read, cap: Duration, memory: u64) -> anyhow::Result<Exit> {
    let mut rows = [Row::default(); LEVELS.len()];
    let (mut cases, mut has_large_board) = (0, false);
    let meter = Meter::new();
    let read = Input::new(source).each_case::<Hdu1010>(|case, _| {
        cases += 1;
        has_large_board |= case.board.rows() * case.board.cols() > 64;
        for (row, (cuts, name)) in rows.iter_mut().zip(LEVELS).filter(|(row, _)| !row.stopped) {
            meter.say(|| format!("case {cases}, {name}"));
            interrupt::deferred(|| row.search(&case, cuts, cap, memory));
        }
        anyhow::ensure!(!interrupt::seen(), "interrupted");
        Ok(())
    });
    drop(meter);
    if cases > 0 {
        print(&rows, cases, cap)?;
    }
    if has_large_board {
        render::warn("the last three cuts are left out on boards of more than 64 cells");
    }
    if interrupt::seen() { Ok(Exit::Unknown) } else { read.map(|()| Exit::Answered) }
}

impl Row {
    fn search(&mut self, case: &Case, cuts: Cuts, cap: Duration, memory: u64) {
        let (began, left) = (Instant::now(), cap.saturating_sub(self.spent));
        let stop = || interrupt::seen() || began.elapsed() >= left;
        if stop() {
            self.stopped = true;
            return;
        }
        let limits = Limits::default().memory_bytes(memory).stop_when(&stop);
        let search = maze::search(&case.board, case.steps, cuts, &limits);
        self.spent += began.elapsed();
        self.visited += search.visited;
        self.stopped = matches!(search.verdict, Verdict::Unknown(_));
        self.decided += u64::from(!self.stopped);
    }
}

fn print(rows: &[Row], cases: u64, cap: Duration) -> io::Result<()> {
    let mut out = anstream::stdout();
    let line = |name: &str, visited: &str, time: &str, decided: &str| {
        format!("{name:<18}{visited:>16}{time:>14}   {decided}")
    };
    writeln!(out, "{FAINT}{}{FAINT:#}", line("Search", "Cells visited", "Time", "Cases decided"))?;
    for (row, (_, name)) in rows.iter().zip(LEVELS) {
        let over = if row.stopped { "> " } else { "" };
        let visited = format!("{over}{}", HumanCount(row.visited));
        let time = format!("{over}{:.3} ms", row.spent.as_secs_f64() * 1e3);
        let decided = format!("{} of {}", HumanCount(row.decided), HumanCount(cases));
        writeln!(out, "{}", line(name, &visited, &time, &decided))?;
    }
    writeln!(
        out,
        "\nEach row adds a cut to those above it. The textbook search goes up to cell count."
    )?;
    if rows.iter().any(|row| row.stopped) && !interrupt::seen() {
        writeln!(
            out,
            "A row with > was stopped at the cap of {} s; --time-limit raises it.",
            cap.as_secs_f64()
        )?;
    }
    Ok(())
}
