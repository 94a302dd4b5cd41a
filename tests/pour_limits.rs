//! Pouring keeps to its limits. This is a program of its own, since it counts all that it allocates.

mod counting;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use counting::alone;
use pourpath::pour::{self, Cost, Goal, Puzzle};
use pourpath::{Limit, Limits};

/// The puzzle, the list of its moves, and a batch of probes are not entered in the account.
const UNCOUNTED_BYTES: usize = 64 << 10;
const OUT_OF_MEMORY: Option<Limit> = Some(Limit::Memory { needed: None });
const HUGE: u64 = pour::LARGEST_CAPACITY;

/// The limit that `work` ran into, and the most bytes that it held.
fn measure(work: Work, puzzle: &Puzzle, limits: &Limits) -> (Option<Limit>, usize) {
    counting::peak(|| work(puzzle, limits))
}

type Work = fn(&Puzzle, &Limits) -> Option<Limit>;

/// A goal that is far or out of reach in these puzzles.
fn far(puzzle: &Puzzle) -> Goal {
    let mut state = vec![None; puzzle.capacities().len()];
    for (vessel, &capacity) in puzzle.capacities().iter().enumerate().skip(1) {
        state[vessel] = Some(if vessel == 2 { 0 } else { capacity / 2 / vessel as u64 });
    }
    Goal::Reach(state)
}

const WORKS: [(&str, Work); 6] = [
    ("moves", |it, limits| pour::solve(it, &far(it), Cost::Moves, limits).into_result().err()),
    ("volume", |it, limits| pour::solve(it, &far(it), Cost::Volume, limits).into_result().err()),
    ("textbook moves", |it, limits| {
        pour::textbook(it, &far(it), Cost::Moves, limits).into_result().err()
    }),
    ("textbook volume", |it, limits| {
        pour::textbook(it, &far(it), Cost::Volume, limits).into_result().err()
    }),
    ("explore", |it, limits| pour::explore(it, limits).limit()),
    ("each state", |it, limits| pour::for_each_state(it, limits, |_, _| ()).err()),
];

/// Deep and wide, with bitmaps and with hashed states of every width.
fn puzzles() -> Vec<Puzzle> {
    let wide = |vessels, scale| (0..vessels).map(|i| scale / (i * i + 1) + i).collect::<Vec<_>>();
    let closed = [
        vec![150_001, 100_003, 99_991],
        vec![HUGE, HUGE / 10 * 7 + 29, HUGE / 10 * 7 + 1],
        vec![2000, 907, 641, 479],
        vec![150, 53, 41, 37, 29],
        wide(4, 1 << 22),
        wide(16, HUGE),
    ];
    let open = [vec![211, 307, 401], wide(7, 1 << 30)];
    let closed = closed.iter().map(|capacities| Puzzle::closed(capacities).unwrap());
    closed.chain(open.iter().map(|capacities| Puzzle::open(capacities).unwrap())).collect()
}

#[test]
fn memory_is_never_passed_and_is_well_used_before_a_refusal() {
    let (_turn, mut refusals) = (alone(), 0);
    for puzzle in puzzles() {
        for (name, work) in WORKS {
            for bytes in [0, 300_000, 1_100_000, 2_500_000] {
                let limits = Limits::default().memory_bytes(bytes as u64).threads(2);
                let (limit, peak) = measure(work, &puzzle, &limits);
                let case = format!("{name}, {:?}: {peak} of {bytes}", puzzle.capacities());
                assert!(peak <= bytes + UNCOUNTED_BYTES, "{case}");
                if limit.is_some() {
                    assert_eq!(limit, OUT_OF_MEMORY, "{case}");
                    assert!(peak >= bytes * 2 / 3, "{case}");
                    refusals += 1;
                }
            }
        }
    }
    assert!(refusals > 100);
}

#[test]
fn a_stop_is_heeded_at_whichever_poll_it_comes() {
    let _turn = alone();
    for puzzle in puzzles() {
        for (name, work) in WORKS {
            for last in [1, 2, 3, 5, 8] {
                let polls = AtomicUsize::new(0);
                let stop = || polls.fetch_add(1, Relaxed) + 1 >= last;
                let limit = work(&puzzle, &Limits::default().threads(1).stop_when(&stop));
                assert_eq!(limit, Some(Limit::Stopped), "{name}, {puzzle:?}, poll {last}");
            }
        }
    }
}

#[test]
fn bitmaps_may_take_most_of_the_memory() {
    let _turn = alone();
    // Its states are dense, so a hash set of them would be many times larger.
    let puzzle = Puzzle::closed(&[1_500_001, 1_000_003, 999_983]).unwrap();
    let needed = measure(WORKS[5].1, &puzzle, &Limits::default()).1;
    assert_eq!(WORKS[5].1(&puzzle, &Limits::default().memory_bytes(needed as u64 * 5 / 4)), None);
}

#[test]
fn a_hash_set_takes_over_from_bitmaps_that_leave_no_room() {
    let _turn = alone();
    // One stray drop makes the bitmaps large and nearly empty.
    let puzzle = Puzzle::new(&[1200, 520, 440, 280], &[1199, 0, 0, 0]).unwrap();
    let visits = |limits: &Limits| {
        let mut states = Vec::new();
        pour::for_each_state(&puzzle, limits, |levels, moves| {
            states.push((moves, levels.to_vec()))
        })
        .unwrap();
        states.sort();
        (states, pour::explore(&puzzle, limits))
    };
    let (roomy, expected) = (Limits::default(), visits(&Limits::default()));
    let peak = measure(WORKS[5].1, &puzzle, &roomy).1 as u64;
    for bytes in (peak * 9 / 10..peak * 11 / 10).step_by(1000) {
        assert_eq!(visits(&roomy.memory_bytes(bytes)), expected, "{bytes}");
    }
}

#[test]
fn a_visitor_that_breaks_is_not_called_again() {
    let (_turn, mut calls) = (alone(), 0);
    let found = pour::try_for_each_state(&puzzles()[5], &Limits::default(), |_, _| {
        calls += 1;
        if calls < 1000 { ControlFlow::Continue(()) } else { ControlFlow::Break("enough") }
    });
    assert_eq!((found, calls), (Ok(ControlFlow::Break("enough")), 1000));
}

#[test]
fn an_unproved_plan_names_the_limit_to_blame() {
    let _turn = alone();
    let (roomy, hurried) = (Limits::default(), Limits::default().stop_when(&|| true));
    let proof = |puzzle: &Puzzle, amount, limits: &Limits| {
        let plan = pour::solve(puzzle, &Goal::Measure(amount), Cost::Moves, limits);
        plan.map(|plan| (plan.is_optimal(), plan.limit())).witness().unwrap()
    };
    let started = |capacities: &[u64]| {
        Puzzle::new(capacities, &[30, 90, 140]).unwrap().with_tap(true).with_drain(true)
    };
    let small = started(&[211, 307, 401]);
    assert_eq!(proof(&small, 155, &roomy), (true, None));
    assert_eq!(proof(&small, 155, &hurried), (false, Some(Limit::Stopped)));
    assert_eq!(proof(&small, 155, &roomy.memory_bytes(1000)), (false, OUT_OF_MEMORY));
    // No amount of memory would be spent on a proof of this one.
    assert_eq!(proof(&started(&[HUGE, HUGE / 3, HUGE / 7]), HUGE / 11, &roomy), (false, None));
    // Vessels of such different sizes need many lattices, and those count too.
    let lopsided = Puzzle::open(&(1..=16).map(|i| 13_u64.pow(i) + 2).collect::<Vec<_>>()).unwrap();
    assert_eq!(proof(&lopsided, HUGE / 3, &roomy.memory_bytes(1000)), (false, OUT_OF_MEMORY));
}
