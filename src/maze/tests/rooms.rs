//! Long walks on boards whose rooms are too large for a window.

use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::*;
use crate::Progress;
use crate::maze::{self, Board};

/// Square rooms in rows and columns, with a door in most walls.
fn rooms(count: usize, size: usize, rng: &mut Pcg64Mcg) -> Board {
    let (pitch, mut doors) = (size + 1, HashSet::new());
    for (wall, room) in (1..count).flat_map(|wall| (0..count).map(move |room| (wall, room))) {
        let [a, b] = [(); 2].map(|()| room * pitch + rng.random_range(0..size));
        let both = [(wall * pitch - 1, a), (b, wall * pitch - 1)];
        doors.extend(both.into_iter().filter(|_| rng.random_bool(0.85)));
    }
    let is_open =
        |Cell { row, col }| (row % pitch).max(col % pitch) < size || doors.contains(&(row, col));
    Board::new(count * pitch - 1, count * pitch - 1, is_open).unwrap()
}

#[test]
fn a_walk_through_rooms_fills_nearly_all_under_any_ends() {
    for seed in 0..4 {
        let floor = rooms(5, 25, &mut Pcg64Mcg::seed_from_u64(seed));
        let [start, door] = [0, floor.rows() - 1].map(|at| Some(Cell { row: at, col: at }));
        let board = match seed {
            0 => floor.with_ends(start, door).unwrap(),
            1 => floor.with_ends(start, None).unwrap(),
            2 => floor,
            _ => floor.looped(),
        };
        let (is_near, polls) = (AtomicBool::new(false), AtomicU64::new(0));
        let watch = |progress| {
            if let Progress::Bounds { found, bound } = progress {
                is_near.store(found >= bound * 9 / 10, Relaxed);
            }
        };
        let stop = || is_near.load(Relaxed) || polls.fetch_add(1, Relaxed) > 100_000;
        let longest = maze::longest(&board, &limits().stop_when(&stop).on_progress(&watch));
        assert_eq!(maze::verify(&board, longest.best().unwrap()), Ok(()));
        assert!(is_near.into_inner(), "{seed}");
    }
}
