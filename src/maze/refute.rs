//! Chooses the reason to give for a length that is ruled out by counting, or by a search.

use super::graph::chain::Chain;
use super::reason::Reason;
use super::rules::Maze;

/// Whether the maze has both ends fixed and no required cell, as a [`Board`](super::Board) does.
pub fn is_plain(maze: &Maze) -> bool {
    maze.fixed_ends().count() == 2 && maze.required().next().is_none()
}

/// The simplest reason against `steps` that needs only counting, if there is one.
pub fn by_counting(maze: &Maze, chains: &[Chain], steps: u64) -> Option<Reason> {
    if is_plain(maze) {
        return chains[0].census().refute(steps).or_else(|| {
            let most = *chains[0].lengths().end();
            (steps > most).then_some(Reason::Longest { steps, most })
        });
    }
    let most = chains.iter().map(|chain| *chain.lengths().end()).max()?;
    match too_few(maze, chains, steps) {
        Some(reason) => Some(reason),
        None if maze.is_loop() && steps % 2 == 1 => Some(Reason::OddLoop { steps }),
        None if maze.fixed_ends().count() == 2 && steps % 2 != most % 2 => {
            Some(Reason::Parity { steps })
        }
        None => (steps > most).then_some(Reason::Room { steps, most }),
    }
}

/// The reason that every walk has more than `steps` steps, if counting shows that.
pub fn too_few(maze: &Maze, chains: &[Chain], steps: u64) -> Option<Reason> {
    let least = chains.iter().map(|chain| *chain.lengths().start()).min()?;
    (steps < least).then(|| match is_plain(maze) {
        true => Reason::Distance { steps, least },
        false => Reason::Shortest { steps, least },
    })
}

/// The reason, once a search has found no walk of `steps`.
pub fn by_search(maze: &Maze, steps: u64) -> Reason {
    if is_plain(maze) {
        Reason::Searched { steps }
    } else {
        Reason::Exhausted { steps: Some(steps) }
    }
}
