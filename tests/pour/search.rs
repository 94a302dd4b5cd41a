//! The tuned search against plain ones, and at its limits.

use std::collections::{BTreeMap, VecDeque};

use pourpath::Limit;
use pourpath::pour::{LARGEST_CAPACITY as HUGE, explore, for_each_state};

use super::*;

#[test]
fn all_tiny_puzzles_agree_with_the_textbook() {
    let shapes = [all_up_to(&[3]), all_up_to(&[4, 4]), all_up_to(&[3, 2, 2])].concat();
    for capacities in shapes {
        let goals = all_goals(&capacities);
        for start in all_up_to(&capacities) {
            for rules in 0..4 {
                let puzzle = Puzzle::new(&capacities, &start).unwrap();
                let puzzle = puzzle.with_tap(rules & 1 == 1).with_drain(rules & 2 == 2);
                for goal in &goals {
                    COSTS.into_iter().for_each(|cost| agree(&puzzle, goal, cost));
                }
            }
        }
    }
}

#[test]
fn random_puzzles_agree_with_the_textbook() {
    let mut dice = Dice::new(6);
    for (vessels, most) in [(3, 20), (4, 9), (5, 5), (7, 2)].into_iter().cycle().take(600) {
        let capacities = dice.capacities(vessels, most);
        let (puzzle, goal) = (dice.puzzle(&capacities), dice.goal(&capacities));
        COSTS.into_iter().for_each(|cost| agree(&puzzle, &goal, cost));
    }
}

/// Each state with its fewest moves, from the rules alone.
fn plain_states(puzzle: &Puzzle) -> BTreeMap<Vec<u64>, u64> {
    let capacities = puzzle.capacities();
    let (mut seen, mut queue) = (BTreeMap::new(), VecDeque::from([(puzzle.start().to_vec(), 0)]));
    while let Some((state, moves)) = queue.pop_front() {
        if seen.contains_key(&state) {
            continue;
        }
        let mut change = |changes: &[(usize, u64)]| {
            let mut next = state.clone();
            changes.iter().for_each(|&(vessel, level)| next[vessel] = level);
            queue.push_back((next, moves + 1));
        };
        for i in 0..state.len() {
            change(&[(i, if puzzle.has_tap() { capacities[i] } else { state[i] })]);
            change(&[(i, if puzzle.has_drain() { 0 } else { state[i] })]);
            for j in (0..state.len()).filter(|&j| j != i) {
                let amount = state[i].min(capacities[j] - state[j]);
                change(&[(i, state[i] - amount), (j, state[j] + amount)]);
            }
        }
        seen.insert(state, moves);
    }
    seen
}

fn explores_right(puzzle: &Puzzle) {
    let (expected, mut visited) = (plain_states(puzzle), Vec::new());
    let visit = |levels: &[u64], moves| visited.push((levels.to_vec(), moves));
    for_each_state(puzzle, &Limits::default(), visit).unwrap();
    let mut amounts = BTreeMap::new();
    for (levels, moves) in visited.iter().rev() {
        amounts.extend(levels.iter().map(|&level| (level, *moves)));
    }
    visited.sort();
    assert!(visited.iter().map(|(levels, moves)| (levels, moves)).eq(&expected), "{puzzle:?}");
    let found = explore(puzzle, &Limits::default());
    assert_eq!((found.states(), found.limit()), (expected.len() as u64, None));
    assert_eq!(Some(&found.depth()), expected.values().max());
    assert!(found.amounts().eq(amounts), "{puzzle:?}");
}

#[test]
fn exploring_finds_each_state_once_at_its_depth() {
    let mut dice = Dice::new(7);
    for (vessels, most) in [(1, 4), (2, 30), (3, 30), (4, 12), (6, 3)].into_iter().cycle().take(200)
    {
        let capacities = dice.capacities(vessels, most);
        explores_right(&dice.puzzle(&capacities));
    }
}

#[test]
fn huge_shallow_puzzles_agree_at_every_width_of_state() {
    let mut dice = Dice::new(8);
    let shapes = [(3, 1 << 17), (4, 1 << 28), (4, HUGE / 9), (6, HUGE / 9)];
    for (vessels, scale) in shapes.into_iter().cycle().take(40) {
        let most = if vessels == 6 { 2 } else { 6 };
        let capacities: Vec<u64> =
            dice.capacities(vessels, most).iter().map(|x| x * scale).collect();
        // One stray drop keeps the numbers from scaling down.
        let mut start = capacities.clone();
        (start[0], start[1]) = (1, 0);
        let puzzle = Puzzle::new(&capacities, &start).unwrap().with_drain(dice.between(0, 1) == 1);
        explores_right(&puzzle);
        let goal = Goal::Measure(scale * dice.between(0, most) + 1);
        COSTS.into_iter().for_each(|cost| agree(&puzzle, &goal, cost));
    }
}

#[test]
fn sixteen_vessels_of_the_largest_size_do_not_overflow() {
    let mut start = [HUGE; 16];
    start[15] = 1;
    let puzzle = Puzzle::new(&[HUGE; 16], &start).unwrap();
    let mut state = vec![None; 16];
    state[0] = Some(1);
    for goal in
        [Goal::Reach(state), Goal::Split(16), Goal::Split(usize::MAX), Goal::Measure(u64::MAX)]
    {
        COSTS.into_iter().for_each(|cost| agree(&puzzle, &goal, cost));
    }
    let drained = Puzzle::new(&[HUGE; 16], &[HUGE; 16]).unwrap().with_drain(true);
    let goal = Goal::Reach([vec![Some(0); 2], vec![None; 14]].concat());
    assert_eq!(
        ask(&drained, &goal, Cost::Volume).witness().unwrap().volume(),
        2 * u128::from(HUGE)
    );
}

#[test]
fn answers_do_not_depend_on_threads() {
    let puzzle = Puzzle::closed(&[150, 53, 41, 37, 29]).unwrap();
    let goal = Goal::Reach(vec![Some(75), Some(25), Some(25), Some(25), Some(0)]);
    let one = Limits::default().threads(1);
    let found = explore(&puzzle, &one);
    assert!(found.states() > 100_000);
    assert_eq!(explore(&puzzle, &one.threads(3)), found);
    for cost in COSTS {
        let plan = solve(&puzzle, &goal, cost, &one).witness().unwrap();
        assert_eq!(verify(&puzzle, &goal, &plan), Ok(()));
        assert_eq!(solve(&puzzle, &goal, cost, &one.threads(3)).witness(), Some(plan));
    }
}

#[test]
fn threads_share_a_hash_set_without_losing_states() {
    // One stray drop keeps the numbers from scaling down to where bitmaps would do.
    let explored = |scale: u64, threads| {
        let capacities = [90, 31, 23, 19, 17].map(|capacity| capacity * scale);
        let puzzle = Puzzle::new(&capacities, &[90 * scale - 1, 0, 0, 0, 0]).unwrap();
        let found = explore(&puzzle, &Limits::default().threads(threads));
        (found.states(), found.depth())
    };
    assert!(explored(2, 1).0 > 100_000);
    assert_eq!(explored(1 << 20, 3), explored(2, 1));
}

#[test]
fn limits_give_unknown() {
    let puzzle = Puzzle::closed(&[HUGE, HUGE / 3 + 7, HUGE / 7 + 1, HUGE / 11]).unwrap();
    let goal = &Goal::Measure(12_345);
    let hurried = Limits::default().stop_when(&|| true);
    let cramped = Limits::default().memory_bytes(1 << 20);
    for (limits, limit) in [(hurried, Limit::Stopped), (cramped, Limit::Memory { needed: None })] {
        for cost in COSTS {
            assert_eq!(solve(&puzzle, goal, cost, &limits), Verdict::Unknown(limit));
            assert_eq!(textbook(&puzzle, goal, cost, &limits), Verdict::Unknown(limit));
        }
        let found = explore(&puzzle, &limits);
        assert_eq!(found.limit(), Some(limit));
        assert!(found.amounts().any(|found| found == (HUGE / 11, 1)));
    }
}
