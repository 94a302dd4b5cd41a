//! Wrong rules that solutions follow.
//!
//! A program with one of these faults may or may not have the parity and cell-count cuts, which
//! change its answers. So most rules speak only of the cases that those cuts let through.

use super::{Case, distance, ends, lengths, open_cells, span};
use crate::front::judge::Misreading;
use crate::front::messages::judge as say;
use crate::maze::{Board, Cell};

/// The rules are followed by brute force, on boards with no more open cells than this.
const MOST_CELLS: u64 = 16;

pub const ALL: &[Misreading<Case>] = &[
    Misreading { cause: say::arrives_by, answer: |case| past_cuts(case, arrives_by) },
    Misreading {
        cause: say::only_shortest,
        answer: |case| Some(word(lengths(&case.board).first() == Some(&case.steps))),
    },
    Misreading {
        cause: say::returns_to_start,
        answer: |case| {
            past_cuts(case, |case| {
                reaches(&case.board, ends(&case.board)[0], case.steps, &mut Vec::new())
            })
        },
    },
];

fn word(yes: bool) -> String {
    if yes { "YES" } else { "NO" }.to_owned()
}

fn past_cuts(case: &Case, rule: fn(&Case) -> bool) -> Option<String> {
    let Case { board, steps } = case;
    let cells = open_cells(board).count() as u64;
    let has_parity = span(board) % 2 == steps % 2;
    (has_parity && *steps < cells && cells <= MOST_CELLS).then(|| word(rule(case)))
}

fn arrives_by(case: &Case) -> bool {
    lengths(&case.board).first().is_some_and(|&shortest| shortest <= case.steps)
}

/// Whether the door is `left` steps on, when a cell is marked only as a step enters it.
fn reaches(board: &Board, here: Cell, left: u64, entered: &mut Vec<Cell>) -> bool {
    if Some(here) == board.door() || left == 0 {
        return Some(here) == board.door() && left == 0;
    }
    open_cells(board).filter(|&next| distance(here, next) == 1).any(|next| {
        if entered.contains(&next) {
            return false;
        }
        entered.push(next);
        let found = reaches(board, next, left - 1, entered);
        entered.pop();
        found
    })
}
