//! The methods that need no search: against search where that can go, and by their own rules beyond.

use pourpath::pour::{LARGEST_CAPACITY as HUGE, even_split, explore, verify_moves};

use super::*;

#[test]
fn the_even_split_formula_agrees_with_search_on_all_judge_inputs() {
    for (first, second) in (0..=100).flat_map(|n| (0..=100 - n).map(move |m| (n, m))) {
        let puzzle = Puzzle::closed(&[first + second, first, second]).unwrap();
        let searched = textbook(&puzzle, &Goal::Split(2), Cost::Moves, &Limits::default());
        let solved = ask(&puzzle, &Goal::Split(2), Cost::Moves);
        for verdict in [searched, solved] {
            assert_eq!(verdict.witness().map(|plan| plan.move_count()), even_split(first, second));
        }
    }
}

#[test]
fn two_vessels_agree_with_search_from_any_start() {
    let mut dice = Dice::new(1);
    for _ in 0..3000 {
        let mut capacities = dice.capacities(2, 24);
        let mut start: Vec<u64> = capacities.iter().map(|&all| dice.between(0, all)).collect();
        let is_open = dice.between(0, 1) == 0;
        if !is_open {
            let total = capacities.iter().sum::<u64>() + dice.between(0, 5);
            let at = dice.between(0, 2) as usize;
            start.insert(at, total - start.iter().sum::<u64>());
            capacities.insert(at, total + dice.between(0, 2));
        }
        let puzzle =
            Puzzle::new(&capacities, &start).unwrap().with_tap(is_open).with_drain(is_open);
        let goal = dice.goal(&capacities);
        COSTS.into_iter().for_each(|cost| agree(&puzzle, &goal, cost));
    }
}

#[test]
fn two_huge_vessels_need_no_search() {
    let plan = plan(&Puzzle::open(&[HUGE - 1, HUGE]).unwrap(), &Goal::Measure(HUGE / 10));
    assert_eq!((plan.move_count(), plan.is_optimal()), (4 * HUGE / 10 - 2, true));
    assert!(plan.volume() > u64::MAX.into());
    assert_eq!(
        plan.moves_from(plan.move_count() - 1).last().unwrap().after(),
        [HUGE - 1, HUGE / 10]
    );
}

#[test]
fn a_huge_bottle_splits_without_search() {
    let plan = plan(&Puzzle::closed(&[HUGE, 1, HUGE - 1]).unwrap(), &Goal::Split(2));
    assert_eq!((plan.move_count(), plan.end()), (HUGE - 1, &[HUGE / 2, 0, HUGE / 2][..]));
    assert_eq!(even_split(1, HUGE - 1), Some(HUGE - 1));
}

#[test]
fn skipping_moves_is_the_same_as_reading_them() {
    for (capacities, amount) in [(&[37, 101][..], 50), (&[1009, 997, 1013], 500)] {
        let plan = plan(&Puzzle::open(capacities).unwrap(), &Goal::Measure(amount));
        assert!(plan.move_count() > 20);
        for skipped in 0..=plan.move_count() + 1 {
            assert!(plan.moves_from(skipped).eq(plan.moves().skip(skipped as usize)));
        }
    }
}

/// With no memory to search in, only arithmetic can answer.
fn by_arithmetic(puzzle: &Puzzle, amount: u64) -> Option<Plan> {
    match solve(puzzle, &Goal::Measure(amount), Cost::Moves, &Limits::default().memory_bytes(0)) {
        Verdict::Unknown(limit) => panic!("{puzzle:?} {amount}: {limit}"),
        verdict => verdict.witness(),
    }
}

#[test]
fn the_integer_formula_gives_the_fewest_moves_for_every_amount() {
    let mut dice = Dice::new(2);
    let shapes = [(1, 5), (3, 12), (3, 90), (4, 30), (5, 12), (7, 5)].into_iter().cycle();
    for (round, (vessels, most)) in shapes.take(240).enumerate() {
        let mut capacities = dice.capacities(vessels, most);
        // One vessel far larger than the others makes the lattice lopsided.
        capacities[0] *= if round % 5 == 0 { 9 } else { 1 };
        let puzzle = Puzzle::open(&capacities).unwrap();
        let mut measured = Vec::new();
        for amount in 0..=*capacities.iter().max().unwrap() + 1 {
            let Some(plan) = by_arithmetic(&puzzle, amount) else { continue };
            assert_eq!(verify(&puzzle, &Goal::Measure(amount), &plan), Ok(()), "{plan:?}");
            assert!(plan.is_optimal(), "{plan:?}");
            measured.push((amount, plan.move_count()));
        }
        let searched: Vec<_> = explore(&puzzle, &Limits::default()).amounts().collect();
        assert_eq!(measured, searched, "{capacities:?}");
    }
}

#[test]
fn with_tap_and_drain_arithmetic_decides_from_any_start() {
    let mut dice = Dice::new(3);
    for round in 0..400 {
        let scale = dice.between(1, 5);
        let capacities: Vec<u64> =
            dice.capacities(3 + round % 2, 5).iter().map(|x| x * scale).collect();
        let puzzle = dice.puzzle(&capacities).with_tap(true).with_drain(true);
        let searched: Vec<_> = explore(&puzzle, &Limits::default()).amounts().collect();
        for amount in 0..=25 {
            let least = searched.iter().find(|found| found.0 == amount).map(|found| found.1);
            let plan = by_arithmetic(&puzzle, amount);
            assert_eq!(plan.is_some(), least.is_some(), "{puzzle:?} {amount}");
            let Some(plan) = plan else { continue };
            assert_eq!(verify(&puzzle, &Goal::Measure(amount), &plan), Ok(()), "{plan:?}");
            assert!(!plan.is_optimal() || Some(plan.move_count()) == least, "{plan:?}");
        }
    }
}

#[test]
fn many_huge_vessels_get_legal_plans() {
    let mut dice = Dice::new(4);
    for vessels in [3, 4, 5, 6, 8, 10] {
        let capacities =
            dice.capacities(vessels, if vessels == 3 { HUGE >> 30 } else { HUGE >> 8 });
        let (puzzle, amount) = (Puzzle::open(&capacities).unwrap(), capacities[0] / 3);
        let plan = by_arithmetic(&puzzle, amount).unwrap();
        assert!(plan.is_optimal(), "{capacities:?}");
        assert_eq!(verify(&puzzle, &Goal::Measure(amount), &plan), Ok(()));
    }
}

#[test]
fn a_plan_that_is_not_proved_best_is_legal_and_says_so() {
    let mut dice = Dice::new(5);
    let capacities: Vec<u64> = (0..16).map(|_| dice.between(HUGE / 2, HUGE)).collect();
    let (puzzle, goal) = (Puzzle::open(&capacities).unwrap(), Goal::Measure(HUGE / 7));
    let hurried = Limits::default().stop_when(&|| true);
    let plan = solve(&puzzle, &goal, Cost::Moves, &hurried).witness().unwrap();
    assert!(!plan.is_optimal());
    assert_eq!(verify(&puzzle, &goal, &plan), Ok(()));
}

#[test]
fn lopsided_huge_vessels_are_solved_exactly() {
    for (capacities, amount, moves) in [
        // Ten to the 17th is 7 * 14285714285714285 + 5, and each of those is a fill and a pour.
        (&[HUGE, 7, 5, 3][..], HUGE / 10, 2 * 14_285_714_285_714_286),
        // A fill of the first and an emptying of the last gain 2.
        (&[HUGE, HUGE - 1, HUGE - 2], HUGE / 10, 2 * HUGE / 10 - 2),
    ] {
        let puzzle = Puzzle::open(capacities).unwrap();
        let plan = by_arithmetic(&puzzle, amount).unwrap();
        assert_eq!((plan.move_count(), plan.is_optimal()), (moves, true));
        let last = plan.moves_from(moves - 50);
        let before = plan.moves_from(moves - 51).next().unwrap();
        let rest = Puzzle::new(capacities, before.after()).unwrap().with_tap(true).with_drain(true);
        let last = last.map(|step| (step.from(), step.to()));
        assert_eq!(verify_moves(&rest, &Goal::Measure(amount), last), Ok(()));
    }
}
