//! Chooses the reason to give for a length that is ruled out by counting.

use super::board::Board;
use super::graph::chain::Chain;
use super::reason::Reason;

/// Whether the maze has both ends fixed and no required cell. It may have thin walls.
pub fn is_plain(board: &Board) -> bool {
    board.fixed_ends().count() == 2 && board.required().next().is_none()
}

/// The simplest reason against `steps` that needs only counting, if there is one.
pub fn by_counting(board: &Board, chains: &[Chain], steps: u64) -> Option<Reason> {
    if is_plain(board) {
        return chains[0].census().refute(steps).or_else(|| {
            let most = *chains[0].lengths().end();
            (steps > most).then_some(Reason::Longest { steps, most })
        });
    }
    let most = chains.iter().map(|chain| *chain.lengths().end()).max()?;
    match too_few(board, chains, steps) {
        Some(reason) => Some(reason),
        None if board.is_loop() && steps % 2 == 1 => Some(Reason::Parity { steps, is_loop: true }),
        None if board.fixed_ends().count() == 2 && steps % 2 != most % 2 => {
            Some(Reason::Parity { steps, is_loop: false })
        }
        None => (steps > most).then_some(Reason::Room { steps, most }),
    }
}

/// The reason that every walk has more than `steps` steps, if counting shows that.
pub fn too_few(board: &Board, chains: &[Chain], steps: u64) -> Option<Reason> {
    let least = chains.iter().map(|chain| *chain.lengths().start()).min()?;
    (steps < least).then(|| match is_plain(board) {
        true => Reason::Distance { steps, least },
        false => Reason::Shortest { steps, least },
    })
}
