//! The methods that need no search: against search where that can go, and by their own rules
//! beyond.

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

/// The formula's least value, by trying every combination with no coefficient above `most`.
fn least_by_trial(capacities: &[u64], amount: u64, most: u64) -> u64 {
    let signed: Vec<i64> = capacities.iter().map(|&all| all as i64).collect();
    let (last, others) = signed.split_last().unwrap();
    let moves = |shifted: Vec<u64>| {
        let mut times: Vec<i64> = shifted.iter().map(|&z| z as i64 - most as i64).collect();
        let rest = amount as i64 - times.iter().zip(others).map(|(z, all)| z * all).sum::<i64>();
        times.push((rest % last == 0).then_some(rest / last)?);
        let of = |keeper: usize| {
            let saves = |(i, &z): (usize, &i64)| if i == keeper { z > 0 } else { z < 0 };
            let saved = times.iter().enumerate().filter(|&entry| saves(entry)).count() as u64;
            2 * times.iter().map(|z| z.unsigned_abs()).sum::<u64>() - saved
        };
        (0..times.len()).filter(|&keeper| capacities[keeper] >= amount).map(of).min()
    };
    all_up_to(&vec![2 * most; others.len()]).into_iter().filter_map(moves).min().unwrap()
}

#[test]
fn the_lattice_search_finds_the_least_combination_beyond_the_reach_of_search() {
    let mut dice = Dice::new(9);
    let mut checked = 0;
    for (vessels, size, most) in [(3, 20_000, 150), (4, 30_000, 22), (5, 10_000, 8)].repeat(8) {
        let capacities = dice.capacities(vessels, size);
        let amount = dice.between(1, capacities[0]);
        let Some(plan) = by_arithmetic(&Puzzle::open(&capacities).unwrap(), amount) else {
            continue;
        };
        // A combination with a larger coefficient takes more than twice `most` moves.
        if plan.move_count() <= 2 * most {
            assert_eq!(plan.move_count(), least_by_trial(&capacities, amount, most));
            checked += 1;
        }
    }
    assert!(checked >= 8, "{checked}");
}

#[test]
fn the_order_of_huge_vessels_does_not_change_the_fewest_moves() {
    let mut dice = Dice::new(10);
    for vessels in [3, 4, 5].repeat(12) {
        let mut size = || HUGE / 1000u64.pow(dice.between(0, 5) as u32);
        let sizes: Vec<u64> = (0..vessels).map(|_| size()).collect();
        let mut capacities: Vec<u64> = sizes.iter().map(|&most| dice.between(1, most)).collect();
        let amount = dice.between(1, *capacities.iter().max().unwrap());
        let mut fewest = Vec::new();
        for _ in 0..2 {
            let plan = by_arithmetic(&Puzzle::open(&capacities).unwrap(), amount);
            assert!(plan.iter().all(|plan| plan.end().contains(&amount)), "{plan:?}");
            fewest.extend(plan.filter(Plan::is_optimal).map(|plan| plan.move_count()));
            capacities.reverse();
        }
        assert!(fewest.iter().all(|&moves| moves == fewest[0]), "{capacities:?} {amount}");
    }
}
