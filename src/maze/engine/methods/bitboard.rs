//! Decides the lengths of a block that fits a [bitboard](crate::maze::bitboard).

use super::BITBOARD_BUDGET;
use crate::Limit;
use crate::maze::bitboard::Bitboard;
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::graph::route::Route;

#[derive(Default)]
pub struct Search;

impl Method for Search {
    fn is_due(&self, task: &Task, _: &Goal) -> bool {
        task.block.size() <= Bitboard::MOST_CELLS && task.block.plain_ends().is_some()
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        let Task { block, findings, .. } = task;
        let small = block.as_board(Bitboard::MOST_CELLS).as_ref().and_then(Bitboard::new);
        let Some((small, [start, _])) = small.zip(block.plain_ends()) else { return Ok(()) };
        for length in findings.open(turn.goal).collect::<Vec<_>>() {
            match turn.attempt(BITBOARD_BUDGET, |left, it| small.decide(length.into(), left, it))? {
                Some(Ok(walk)) => {
                    let sides = walk.steps().iter().map(|&step| step as usize);
                    findings.note_route(Route::along(block, start, sides));
                }
                // This search has no certificate, so a no that needs one is left to other methods.
                Some(Err(_)) if findings.proofs.is_none() => findings.decide(length, false),
                Some(Err(_)) | None => {}
            }
        }
        Ok(())
    }
}
