//! Puzzles with published answers.

use super::*;

#[test]
fn classic_puzzles_take_their_known_moves() {
    let closed = |capacities: &[u64]| Puzzle::closed(capacities).unwrap();
    let dudeney = Puzzle::new(&[10, 10, 5, 4], &[10, 10, 0, 0]).unwrap();
    for (puzzle, goal, moves) in [
        (closed(&[8, 5, 3]), Goal::Split(2), 7),
        (closed(&[12, 8, 5]), Goal::Split(2), 7),
        (closed(&[20, 15, 7]), Goal::Split(2), 15),
        (closed(&[24, 13, 11, 5]), Goal::Split(3), 6),
        (dudeney, Goal::Reach(vec![None, None, Some(3), Some(3)]), 11),
        (Puzzle::open(&[3, 5]).unwrap(), Goal::Measure(4), 6),
        (Puzzle::open(&[3, 5]).unwrap(), Goal::Total(7), 5),
    ] {
        assert_eq!(plan(&puzzle, &goal).move_count(), moves, "{puzzle:?}");
        agree(&puzzle, &goal, Cost::Moves);
    }
}

#[test]
fn the_least_volume_is_that_of_the_uva_sample() {
    let puzzle = Puzzle::new(&[96, 97, 199], &[0, 0, 199]).unwrap();
    assert_eq!(ask(&puzzle, &Goal::Measure(62), Cost::Volume).witness().unwrap().volume(), 9859);
}
