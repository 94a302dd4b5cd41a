//! Samples under every rule, beside the list of all walks.

use std::collections::HashSet;

use super::rules::{Shape, all_walks, shape, small_mazes};
use super::*;
use crate::maze;
use crate::maze::sampling::rejection::Rejection;

/// Each walk should have been drawn about 40 times.
fn assert_uniform<'a>(board: &Board, shapes: impl Iterator<Item = &'a Shape>, drawn: &[Walk]) {
    let mut times: BTreeMap<&Shape, f64> = shapes.map(|it| (it, 0.0)).collect();
    for walk in drawn {
        assert_eq!(maze::verify(board, walk), Ok(()));
        *times.get_mut(&shape(walk)).unwrap() += 1.0;
    }
    // Chi-square, within about five deviations of its mean.
    let spread: f64 = times.values().map(|seen| (seen - 40.0).powi(2) / 40.0).sum();
    let kinds = times.len() as f64;
    assert!(spread <= kinds + 8.0 * kinds.sqrt(), "{board:?} {spread}");
}

#[test]
fn draws_are_uniform_and_follow_from_their_seed() {
    let mut tested = 0;
    for board in small_mazes(140) {
        let truth = all_walks(&board);
        for steps in [None, truth.keys().nth(truth.len() / 2).copied()] {
            let lengths = truth.iter().filter(|(length, _)| steps.is_none_or(|it| it == **length));
            let shapes = lengths.flat_map(|it| it.1);
            let kinds @ ..100 = shapes.clone().count() else { continue };
            let sample =
                |threads| maze::sample(&board, steps, 40 * kinds, 7, &limits().threads(threads));
            assert_eq!(sample(1), sample(3));
            assert_uniform(&board, shapes, &sample(1).into_result().unwrap().unwrap_or_default());
            tested += usize::from(kinds > 10);
        }
    }
    assert!(tested > 20);
}

#[test]
fn rejection_draws_every_walk_equally_often_and_nothing_else() {
    let (rng, mut tested) = (&mut Pcg64Mcg::seed_from_u64(0), [0; 2]);
    for board in small_mazes(200) {
        let truth = all_walks(&board);
        for steps in 0..=10 {
            let shapes: Vec<&Shape> = truth.get(&steps).into_iter().flatten().collect();
            let Some(mut rejection) = Rejection::new(&board, steps, &limits()).unwrap() else {
                assert!(shapes.is_empty() || board.is_loop() && board.required().count() == 0);
                continue;
            };
            let attempts = std::iter::repeat_with(|| rejection.attempt(rng));
            if shapes.is_empty() {
                assert_eq!(attempts.take(1000).flatten().next(), None);
            } else {
                let drawn: Vec<Walk> = attempts.flatten().take(40 * shapes.len()).collect();
                assert_uniform(&board, shapes.iter().copied(), &drawn);
                // No walk is spelled in two ways.
                assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), shapes.len());
                tested[usize::from(board.is_loop())] += 1;
            }
        }
    }
    assert!(tested[0] > 300 && tested[1] > 20, "{tested:?}");
}

#[test]
fn short_and_nearly_straight_walks_are_drawn_on_a_board_too_wide_to_sweep() {
    let floor = Board::new(60, 60, |_| true).unwrap();
    let [corner, middle, far] = [0, 30, 59].map(|at| Some(Cell { row: at, col: at }));
    let with = |start, door| floor.clone().with_ends(start, door).unwrap();
    for (board, steps) in [
        (with(corner, far), 118),
        (with(corner, far), 138),
        (with(middle, None), 50),
        (with(None, middle), 50),
        (with(None, None), 30),
        (with(middle, None).looped(), 40),
    ] {
        let drawn = maze::sample(&board, Some(steps), 10, 1, &limits()).witness().unwrap();
        drawn.iter().for_each(|walk| assert_walks(&board, walk, steps));
        assert_eq!(drawn.iter().collect::<HashSet<_>>().len(), 10);
    }
}
