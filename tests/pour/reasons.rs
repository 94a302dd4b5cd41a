//! Each kind of no, with its numbers.

use pourpath::pour::LARGEST_CAPACITY as HUGE;

use super::*;

#[test]
fn each_reason_names_the_actual_obstacle() {
    let closed = |capacities: &[u64]| Puzzle::closed(capacities).unwrap();
    let open = |capacities: &[u64]| Puzzle::open(capacities).unwrap();
    let reach = |state: &[u64]| Goal::Reach(state.iter().copied().map(Some).collect());
    let stray = Puzzle::new(&[10, 20, 30], &[1, 2, 0]).unwrap().with_tap(true).with_drain(true);
    for (puzzle, goal, kind, words) in [
        (closed(&[6, 2, 4]), Goal::Split(2), "gcd", "multiple of 2; 3 is not"),
        (open(&[HUGE; 16]), Goal::Measure(1), "gcd", "; 1 is not"),
        (stray, Goal::Measure(14), "remainder", "no such sum gives 14"),
        (open(&[3, 5]), Goal::Measure(6), "too-large", "no vessel holds more than 5"),
        (open(&[3, 5]), reach(&[4, 0]), "too-large", "vessel 1 holds at most 3"),
        (open(&[3, 5]), Goal::Total(9), "too-little-room", "together hold at most 8"),
        (open(&[2, 6]), Goal::Total(5), "gcd", "; 5 is not"),
        (open(&[14, 50]).with_drain(false), Goal::Total(32), "searched", "are 28 and 42"),
        (closed(&[3, 5]), Goal::Measure(4), "too-little-water", "needs 4"),
        (closed(&[8, 5, 3]), reach(&[1, 5, 0]), "too-much-water", "room for only 6"),
        (closed(&[7, 4, 3]), Goal::Split(2), "indivisible", "7 does not divide into 2"),
        (closed(&[10, 4, 3]), Goal::Split(2), "too-few-vessels", "share of 5, but only 1 can"),
        (open(&[3, 5]), reach(&[1, 1]), "none-empty-or-full", "empty or full"),
        (closed(&[9, 5, 4]), Goal::Split(3), "none-empty-or-full", "empty or full"),
        (open(&[3, 5]), reach(&[1]), "goal-length", "2, not 1"),
        (closed(&[HUGE - 1, HUGE / 2, 4]), Goal::Measure(1), "cycles", "cycle"),
        (closed(&[10, 7, 6]), Goal::Measure(5), "searched", "can be had are 4 and 6"),
    ] {
        let Verdict::No(reason) = ask(&puzzle, &goal, Cost::Moves) else { panic!("{puzzle:?}") };
        assert_eq!(reason.kind(), kind, "{puzzle:?} {reason}");
        assert!(reason.to_string().contains(words), "{reason}");
        #[cfg(feature = "proof")]
        if kind != "cycles" {
            audit(&puzzle, &goal, Cost::Moves, &Verdict::No(reason), None);
        }
    }
}
