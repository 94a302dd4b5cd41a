//! The lesson of HDU 1010: how much of the search each cut saves, on the user's own input.

use std::time::Duration;

use super::Case;
use crate::front::Message;
use crate::front::messages::common::lines;
use crate::front::messages::judge as say;
use crate::front::report::style::{FAINT, flush_left, flush_right, grouped, styled};
use crate::maze::Cuts;
use crate::{Limits, Verdict};

const LEVELS: [(Cuts, fn() -> Message); 7] = [
    (Cuts::None, say::no_cuts),
    (Cuts::Distance, say::cut_distance),
    (Cuts::Parity, say::cut_parity),
    (Cuts::CellCount, say::cut_cell_count),
    (Cuts::Reach, say::cut_reach),
    (Cuts::DeadEnds, say::cut_dead_ends),
    (Cuts::Colours, say::cut_colours),
];
/// The last three cuts work on a bitboard.
const MOST_CELLS: usize = 64;

/// A table with a row for each level of cuts, to which cases are added.
pub struct Lesson {
    pub rows: [Row; LEVELS.len()],
    pub cases: u64,
    /// A row stops once it has used this much time.
    cap: Duration,
    has_large_board: bool,
}

pub struct Row {
    pub name: Message,
    cuts: Cuts,
    pub decided: u64,
    pub visited: u64,
    pub spent: Duration,
    pub stopped: bool,
}

impl Lesson {
    pub fn new(cap: Duration) -> Self {
        let row = |(cuts, name): (Cuts, fn() -> Message)| Row {
            name: name(),
            cuts,
            decided: 0,
            visited: 0,
            spent: Duration::ZERO,
            stopped: false,
        };
        Self { rows: LEVELS.map(row), cases: 0, cap, has_large_board: false }
    }

    /// Searches `case` at every level that has time left. `now` is the time since any fixed moment.
    pub fn add(&mut self, case: &Case, limits: &Limits, now: &(dyn Fn() -> Duration + Sync)) {
        self.cases += 1;
        self.has_large_board |= case.board.rows() * case.board.cols() > MOST_CELLS;
        for row in &mut self.rows {
            let (began, left) = (now(), self.cap.saturating_sub(row.spent));
            let stop = || limits.poll().is_err() || now().saturating_sub(began) >= left;
            row.stopped |= stop();
            if !row.stopped {
                let search = case.search(row.cuts, &limits.stop_when(&stop));
                row.spent += now().saturating_sub(began);
                row.visited += search.visited;
                row.stopped = matches!(search.verdict, Verdict::Unknown(_));
                row.decided += u64::from(!row.stopped);
            }
        }
    }

    pub fn warning(&self) -> Option<Message> {
        self.has_large_board.then(say::cuts_left_out)
    }

    /// The table, and the notes under it.
    pub fn text(&self) -> Message {
        let head = line([say::search(), say::cells_visited(), say::time(), say::cases_decided()]);
        let rows = self.rows.iter().map(|row| {
            let over = if row.stopped { "> " } else { "" };
            line([
                row.name.clone(),
                Message::verbatim(format!("{over}{}", grouped(row.visited))),
                Message::verbatim(format!("{over}{:.3} ms", row.spent.as_secs_f64() * 1e3)),
                say::so_many_of(grouped(row.decided), grouped(self.cases)),
            ])
        });
        let mut notes = vec![Message::default(), say::cuts_add_up()];
        if self.rows.iter().any(|row| row.stopped && row.spent >= self.cap) {
            notes.push(say::row_capped(self.cap.as_secs_f64()));
        }
        lines([styled(FAINT, &head)].into_iter().chain(rows).chain(notes))
    }
}

fn line(fields: [Message; 4]) -> Message {
    Message::new(|language| {
        let [name, visited, time, decided] = fields.each_ref().map(|field| field.text(language));
        let (visited, time) = (flush_right(visited, 16), flush_right(time, 14));
        format!("{}{visited}{time}   {decided}", flush_left(name, 18))
    })
}
