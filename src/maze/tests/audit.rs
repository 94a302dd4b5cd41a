//! Has the checker confirm what the engine rules out, so that each bound is audited on boards too
//! large for brute force.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::Verdict;
use crate::maze::refute::is_plain;
use crate::maze::{self, Board};
use crate::proof::format::Proof;
use crate::proof::{Certificate, Claim, Uncertified};

fn assert_proves(board: &Board, certificate: &Result<Certificate, Uncertified>, claim: Claim) {
    let verdict = certificate.as_ref().map(|certificate| certificate.verify(&limits()));
    let expected = if is_plain(board) { Ok(Verdict::Yes(claim)) } else { Err(&Uncertified::Rules) };
    assert_eq!(verdict, expected, "{board:?}");
}

pub fn no_walk(board: &Board, steps: u64) {
    assert_proves(board, &maze::certified_walk(board, steps, &limits()).1, Claim::Not(steps));
}

pub fn none_longer(board: &Board, steps: u64) {
    assert_proves(board, &maze::certified_longest(board, &limits()).1, Claim::Most(steps as i64));
}

#[test]
fn the_bound_at_any_stop_is_proved() {
    let (mut open, mut nested) = (0, 0);
    for (seed, allowed) in (0..).zip([0, 10, 100, 1000, 10_000, 30_000].repeat(4)) {
        let walls = [0.1, 0.2, 0.25, 0.3][seed as usize / 6];
        let board = random_board(40, 40, walls, &mut Pcg64Mcg::seed_from_u64(seed));
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) >= allowed;
        let (longest, certificate) = maze::certified_longest(&board, &limits().stop_when(&stop));
        assert_proves(&board, &certificate, Claim::Most(longest.upper_bound() as i64));
        let Proof::Walks(proof) = certificate.unwrap().0.proof else { panic!("{seed}") };
        let bounds = proof.parts.iter().filter_map(|part| part.bound.as_ref());
        nested += bounds.filter(|bound| bound.regions.len() > 3).count();
        open += u32::from(longest.limit().is_some());
    }
    assert!(open > 10 && nested > 3, "{open} {nested}");
}

#[test]
fn gates_prove_the_longest_walk_through_rooms_too_wide_to_sweep() {
    let mut gated = 0;
    for seed in 0..6 {
        // Three rooms in a row, with two doors in each wall, of which a walk can use one.
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let doors = [(); 2].map(|()| [rng.random_range(0..12), rng.random_range(14..27)]);
        let is_open = |Cell { row, col }| col % 28 < 27 || doors[col / 28].contains(&row);
        let [start, door] = [Cell { row: 0, col: 1 }, Cell { row: 26, col: 82 }];
        let board = Board::between(27, 83, start, door, is_open).unwrap();
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) > 300_000;
        let names = ["doors".to_owned()];
        let (longest, certificate) =
            maze::certified_longest(&board, &limits().without(&names).stop_when(&stop));
        assert_eq!(longest.limit(), None, "{seed}");
        assert_proves(&board, &certificate, Claim::Most(longest.upper_bound() as i64));
        gated += u32::from(certificate.unwrap().to_string().contains("gates"));
    }
    assert!(gated > 0);
}

/// Lengths have gaps among corridors, and a chain's gaps come from those of several blocks.
#[test]
fn every_gap_among_corridors_is_proved() {
    let mut gaps = 0;
    for seed in 0..40 {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let (rows, cols, pitch) =
            [(13, 13, 2), (16, 16, 3), (7, 46, 3), (5, 41, 2)][seed as usize % 4];
        let [start, door] = [Cell { row: 0, col: 0 }, Cell { row: rows - 1, col: cols - 1 }];
        let is_open = |Cell { row, col }| match [row, col].map(|at| at % pitch == 0) {
            [true, true] => true,
            [false, false] => rng.random_bool(0.03),
            _ => rng.random_bool(0.88),
        };
        let board = Board::between(rows, cols, start, door, is_open).unwrap();
        for pair in maze::lengths(&board, &limits()).feasible().windows(2) {
            no_walk(&board, pair[0].end() + 2);
            gaps += 1;
        }
    }
    assert!(gaps > 100, "{gaps}");
}
