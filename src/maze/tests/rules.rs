//! Every question under every rule, and under their combinations, beside brute force.

use std::collections::{BTreeMap, HashSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::seq::IndexedRandom;

use super::*;
use crate::Verdict;
use crate::maze::graph::chain::Placement;
use crate::maze::graph::contraction::Contraction;
use crate::maze::growth::climb::Climb;
use crate::maze::{Count, Maze, Reason, Step, Trail, WalkError};

/// A walk as its set of edges, which is the same from any start and either way round.
type Shape = Vec<[Cell; 2]>;

fn shape(trail: &Trail) -> Shape {
    let edges = trail.cells().zip(trail.cells().skip(1));
    let mut shape: Shape = edges.map(|(a, b)| [a.min(b), a.max(b)]).collect();
    shape.sort_unstable();
    shape
}

fn floor(maze: &Maze) -> Vec<Cell> {
    let cells = (0..maze.size() as u32).map(|place| maze.cell(place));
    cells.filter(|&cell| maze.is_open(cell)).collect()
}

/// Tries every sequence of steps that enters no cell twice, and keeps what the verifier accepts.
fn all_walks(maze: &Maze) -> BTreeMap<u64, HashSet<Shape>> {
    let mut walks = BTreeMap::<u64, HashSet<Shape>>::new();
    let starts = maze.start().map_or_else(|| floor(maze), |start| vec![start]);
    let mut stack: Vec<_> = starts.into_iter().map(|start| (vec![start], Vec::new())).collect();
    while let Some((cells, steps)) = stack.pop() {
        for step in Step::ALL {
            let Some(next) = maze.neighbour(cells[cells.len() - 1], step) else { continue };
            let steps = [&steps[..], &[step]].concat();
            let trail = Trail { start: cells[0], walk: steps.iter().copied().collect() };
            if maze.verify(&trail).is_ok() {
                walks.entry(trail.length()).or_default().insert(shape(&trail));
            }
            if !cells.contains(&next) {
                stack.push(([&cells[..], &[next]].concat(), steps));
            }
        }
    }
    walks
}

/// The kinds of ends take turns, and so do no waypoints, a few, and cover.
fn random_maze(rows: usize, cols: usize, walls: f64, seed: u64) -> Maze {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let board = random_board(rows, cols, walls, rng);
    let [start, door] = [board.start(), board.door()].map(Some);
    let mut maze = match seed % 5 {
        0 => Maze::from(board),
        1 => Maze::from(board).with_ends(start, None).unwrap(),
        2 => Maze::from(board).with_ends(None, door).unwrap(),
        3 => Maze::from(board).with_ends(None, None).unwrap(),
        _ => Maze::from(board).with_ends(None, None).unwrap().looped(),
    };
    let floor = floor(&maze);
    for _ in 0..rng.random_range(0..3) * floor.len() / 8 {
        maze = maze.with_thin_wall(*floor.choose(rng).unwrap(), *Step::ALL.choose(rng).unwrap());
    }
    match seed / 5 % 4 {
        0 => maze,
        3 => maze.covered(),
        _ => {
            let count = rng.random_range(1..5);
            floor
                .choose_multiple(rng, count)
                .fold(maze, |maze, &at| maze.with_required(at).unwrap())
        }
    }
}

fn small_mazes(count: u64) -> impl Iterator<Item = Maze> {
    let shapes = [
        (1, 4, 0.1),
        (2, 2, 0.1),
        (2, 3, 0.1),
        (3, 3, 0.1),
        (3, 4, 0.0),
        (4, 4, 0.1),
        (5, 6, 0.33),
    ];
    (0..count).map(move |seed| {
        let (rows, cols, walls) = shapes[seed as usize % shapes.len()];
        random_maze(rows, cols, walls, seed)
    })
}

pub fn medium_mazes(count: u64) -> impl Iterator<Item = Maze> {
    let shapes = [(6, 6, 0.03), (8, 8, 0.2), (4, 16, 0.1)];
    (0..count).map(move |seed| {
        let (rows, cols, walls) = shapes[seed as usize % shapes.len()];
        random_maze(rows, cols, walls, seed)
    })
}

fn number(count: Verdict<Count, Reason>) -> usize {
    count.into_result().unwrap().map_or(0, |count| count.to_u128().unwrap() as usize)
}

fn spelled_out(ranges: &[std::ops::RangeInclusive<u64>]) -> Vec<u64> {
    let mut lengths: Vec<u64> = ranges.iter().flat_map(|range| range.clone().step_by(2)).collect();
    lengths.sort_unstable();
    lengths
}

/// The length of a yes, whose walk must obey the rules; or of none, whose reason must be true.
fn checked(maze: &Maze, verdict: Verdict<Trail, Reason>, feasible: &[u64]) -> Option<u64> {
    let reason = match verdict.into_result().unwrap() {
        Ok(trail) => {
            assert_eq!(maze.verify(&trail), Ok(()), "{maze:?}");
            return Some(trail.length());
        }
        Err(reason) => reason,
    };
    let is_true = match reason {
        Reason::Distance { steps, least } | Reason::Shortest { steps, least } => {
            steps < least && feasible.iter().all(|&length| length >= least)
        }
        Reason::Parity { steps } | Reason::OddLoop { steps } => {
            feasible.iter().all(|length| length % 2 != steps % 2)
        }
        Reason::Room { steps, most }
        | Reason::Longest { steps, most }
        | Reason::Bottleneck { steps, most, .. } => {
            steps > most && feasible.iter().all(|&length| length <= most)
        }
        Reason::Cells { steps, .. }
        | Reason::Colours { steps, .. }
        | Reason::Searched { steps }
        | Reason::Exhausted { steps: Some(steps) } => !feasible.contains(&steps),
        _ => feasible.is_empty(),
    };
    assert!(is_true, "{maze:?} {reason}");
    None
}

fn assert_lengths(maze: &Maze, feasible: &[u64], asked: impl Iterator<Item = u64>) {
    let (limits, lengths) = (&limits(), maze.lengths(&limits()));
    assert_eq!(spelled_out(lengths.feasible()), feasible, "{maze:?}");
    assert_eq!(lengths.verdict().into_result().unwrap().is_ok(), !feasible.is_empty());
    assert_eq!(checked(maze, maze.shortest(limits), feasible).as_ref(), feasible.first());
    let longest = maze.longest(limits);
    let trail = longest.verdict().map(|_| longest.trail().unwrap().clone());
    assert_eq!(checked(maze, trail, feasible).as_ref(), feasible.last(), "{maze:?}");
    #[cfg(feature = "proof")]
    audit::none_longer(maze, longest.upper_bound());
    for steps in asked {
        let found = checked(maze, maze.walk(steps, limits), feasible);
        #[cfg(feature = "proof")]
        if found.is_none() {
            audit::no_walk(maze, steps);
        }
        assert_eq!(found, feasible.contains(&steps).then_some(steps), "{maze:?}");
    }
}

fn listed(maze: &Maze, steps: Option<u64>) -> Vec<Shape> {
    let walks = maze.walks(steps, &limits()).into_result().unwrap().into_iter().flatten();
    let trails = walks.map(Result::unwrap).inspect(|trail| assert_eq!(maze.verify(trail), Ok(())));
    trails.map(|trail| shape(&trail)).collect()
}

#[test]
fn all_questions_agree_with_brute_force() {
    let (limits, mut with_walks) = (&limits(), 0);
    for maze in small_mazes(1400) {
        let truth = all_walks(&maze);
        let feasible: Vec<u64> = truth.keys().copied().collect();
        let asked = 0..=maze.open_cells() + 1;
        assert_lengths(&maze, &feasible, asked.clone());
        let table = maze.count_by_length(limits).witness().unwrap_or_default();
        let table = table.iter().map(|(steps, count)| (*steps, count.to_u128().unwrap() as usize));
        assert!(table.eq(truth.iter().map(|(steps, walks)| (*steps, walks.len()))), "{maze:?}");
        let up_to = |steps| truth.range(..=steps).map(|(_, walks)| walks.len()).sum::<usize>();
        assert_eq!(number(maze.count(limits)), up_to(u64::MAX), "{maze:?}");
        for steps in asked {
            assert_eq!(number(maze.count_up_to(steps, limits)), up_to(steps), "{maze:?} {steps}");
            let exactly = truth.get(&steps).map_or(0, HashSet::len);
            assert_eq!(number(maze.count_steps(steps, limits)), exactly, "{maze:?} {steps}");
        }
        with_walks += usize::from(!truth.is_empty());
    }
    assert!(with_walks > 700);
}

#[test]
fn a_list_has_every_walk_once() {
    for maze in small_mazes(280) {
        let truth = all_walks(&maze);
        let middle = truth.keys().nth(truth.len() / 2).copied();
        for steps in [None, middle] {
            let lengths = truth.iter().filter(|(length, _)| steps.is_none_or(|it| it == **length));
            let mut expected: Vec<&Shape> = lengths.flat_map(|(_, walks)| walks).collect();
            let mut listed = listed(&maze, steps);
            expected.sort_unstable();
            listed.sort_unstable();
            assert!(listed.iter().eq(expected), "{maze:?} {steps:?}");
        }
    }
}

#[test]
fn lengths_are_those_with_a_count_beyond_brute_force() {
    for maze in medium_mazes(60) {
        let table = maze.count_by_length(&limits()).into_result().unwrap().unwrap_or_default();
        let feasible: Vec<u64> = table.iter().map(|row| row.0).collect();
        let ends = feasible.first().into_iter().chain(feasible.last());
        assert_lengths(&maze, &feasible, ends.flat_map(|&end| [end - 1, end + 1, end + 2]));
    }
}

#[test]
fn what_is_known_at_any_stop_is_true() {
    for maze in medium_mazes(20) {
        let feasible = spelled_out(maze.lengths(&limits()).feasible());
        for allowed in [0, 4, 40, 400] {
            let polls = AtomicU64::new(0);
            let stop = || polls.fetch_add(1, Relaxed) >= allowed;
            let partial = maze.lengths(&limits().stop_when(&stop));
            let [yes, open] = [partial.feasible(), partial.undecided()].map(spelled_out);
            assert!(yes.iter().all(|length| feasible.contains(length)));
            assert!(feasible.iter().all(|length| yes.contains(length) != open.contains(length)));
            polls.store(0, Relaxed);
            let best = maze.longest(&limits().stop_when(&stop));
            assert!(feasible.iter().all(|&length| length <= best.upper_bound()));
            assert!(best.trail().is_none_or(|trail| maze.verify(trail).is_ok()));
        }
    }
}

#[test]
fn each_turn_of_a_climb_leaves_a_route_that_is_no_worse() {
    let mut gains = 0;
    for seed in 0..40 {
        let maze = random_maze(24, 24, [0.0, 0.15, 0.3][seed as usize % 3], seed);
        let Ok(split) = Split::new(&maze, &limits()).unwrap() else { continue };
        // A draft need not visit the required cells.
        let mut relaxed = Maze::new(24, 24, |cell| maze.is_open(cell)).unwrap();
        relaxed = relaxed.with_ends(maze.start(), maze.door()).unwrap();
        let relaxed = if maze.is_loop() { relaxed.looped() } else { relaxed };
        let chain = split
            .chains
            .iter()
            .filter(|chain| !chain.is_twin())
            .max_by_key(|chain| *chain.lengths().end())
            .unwrap();
        let draft = |at: &Placement| Route::clone(&chain.originals[at.original as usize].draft);
        let mut routes: Vec<Route> = chain.placements.iter().map(draft).collect();
        for (number, block) in chain.blocks.iter().enumerate() {
            let mut climb = Climb::new(Arc::new(Contraction::whole(block, &limits()).unwrap()));
            for _ in 0..block.size() / 5 {
                let before = routes[number].merit(block);
                climb.improve(&mut routes[number], &limits()).unwrap();
                assert!(routes[number].merit(block) >= before);
                gains += usize::from(routes[number].merit(block) > before);
                let trail = chain.trail(&routes);
                assert_eq!(relaxed.verify(&trail), Ok(()), "{seed}");
                assert_eq!(trail.length(), chain.total(routes.iter().map(|route| route.length)));
            }
        }
    }
    assert!(gains > 200);
}

/// A sweep is not needed to know of a walk that was put there.
#[test]
fn no_bound_falls_below_a_planted_walk() {
    for seed in 0..10 {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let rough = Maze::from(random_board(40, 40, 0.2, rng));
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) > 20_000;
        let Some(planted) = rough.longest(&limits().stop_when(&stop)).trail().cloned() else {
            continue;
        };
        // Only some of the floor that the walk leaves out is kept, so the bounds are nearly tight.
        let cells: HashSet<Cell> = planted.cells().collect();
        let maze =
            Maze::new(40, 40, |cell| cells.contains(&cell) || rng.random_bool(0.05)).unwrap();
        let ends = [(rough.start(), rough.door()), (rough.start(), None), (None, None)];
        let (start, door) = ends[seed as usize % 3];
        polls.store(0, Relaxed);
        let longest = maze.with_ends(start, door).unwrap().longest(&limits().stop_when(&stop));
        assert!(longest.upper_bound() >= planted.length(), "{seed}");
    }
}

#[test]
fn draws_are_uniform_and_follow_from_their_seed() {
    let mut tested = 0;
    for maze in small_mazes(140) {
        let truth = all_walks(&maze);
        for steps in [None, truth.keys().nth(truth.len() / 2).copied()] {
            let lengths = truth.iter().filter(|(length, _)| steps.is_none_or(|it| it == **length));
            let mut times: BTreeMap<&Shape, f64> =
                lengths.flat_map(|it| it.1).map(|it| (it, 0.0)).collect();
            let kinds @ ..100 = times.len() else { continue };
            let sample = |threads| maze.sample(steps, 40 * kinds, 7, &limits().threads(threads));
            assert_eq!(sample(1), sample(3));
            for trail in sample(1).into_result().unwrap().unwrap_or_default() {
                assert_eq!(maze.verify(&trail), Ok(()));
                *times.get_mut(&shape(&trail)).unwrap() += 1.0;
            }
            // Chi-square, within about five deviations of its mean.
            let spread: f64 = times.values().map(|seen| (seen - 40.0).powi(2) / 40.0).sum();
            assert!(spread <= kinds as f64 + 8.0 * (kinds as f64).sqrt(), "{maze:?} {spread}");
            tested += usize::from(kinds > 10);
        }
    }
    assert!(tested > 20);
}

fn open(side: usize) -> Maze {
    Maze::new(side, side, |_| true).unwrap()
}

#[test]
fn open_squares_have_the_published_counts() {
    let corner = Some(Cell { row: 0, col: 0 });
    type Family<'a> = &'a dyn Fn(usize) -> Maze;
    let published: [(&str, Family, &[u128]); 4] = [
        (
            "A145157",
            &|n| open(n).with_ends(corner, None).unwrap().covered(),
            &[2, 8, 52, 824, 22144, 1510446],
        ),
        ("A120443", &|n| open(n).covered(), &[4, 20, 276, 4324, 229348, 13535280]),
        ("A140517", &|n| open(n).looped(), &[1, 13, 213, 9349, 1222363, 487150371, 603841648931]),
        ("A003763", &|n| open(2 * n - 2).looped().covered(), &[1, 6, 1072, 4638576, 467260456608]),
    ];
    for (sequence, maze, counts) in published {
        for (side, &count) in (2..).zip(counts) {
            assert_eq!(number(maze(side).count(&limits())) as u128, count, "{sequence} {side}");
        }
    }
}

#[test]
fn a_board_too_wide_to_count_is_listed_and_toured() {
    let [corner, far] = [0, 40].map(|at| Some(Cell { row: at, col: at }));
    for maze in
        [open(41).with_ends(corner, far).unwrap().covered(), open(40).looped().covered(), open(41)]
    {
        let walks = maze.walks(None, &limits()).witness().unwrap().take(5).map(Result::unwrap);
        let shapes = walks.inspect(|it| assert_eq!(maze.verify(it), Ok(()))).map(|it| shape(&it));
        assert_eq!(shapes.collect::<HashSet<_>>().len(), 5);
    }
    let stops = [(5, 30), (35, 35), (30, 5)].map(|(row, col)| Cell { row, col });
    let maze = open(41).with_ends(corner, None).unwrap().looped();
    let maze = stops.into_iter().fold(maze, |maze, cell| maze.with_required(cell).unwrap());
    assert_eq!(checked(&maze, maze.shortest(&limits()), &[]), Some(140));
}

#[test]
fn the_verifier_names_each_broken_rule() {
    let [corner, centre] = [0, 1].map(|at| Cell { row: at, col: at });
    let walled = open(3).with_thin_wall(corner, Step::Down);
    let broken = [
        (walled, "RDLU", WalkError::Blocked(4)),
        (open(3), "RDLU", WalkError::Revisits(4)),
        (open(3), "", WalkError::NotWhole),
        (open(3).looped(), "RL", WalkError::NotWhole),
        (open(3).looped(), "RDLD", WalkError::NotWhole),
        (open(3).looped(), "RDLURDLU", WalkError::Revisits(4)),
        (open(3).with_required(centre).unwrap(), "RR", WalkError::Skips(centre)),
        (open(3).with_ends(Some(centre), None).unwrap(), "R", WalkError::MissesStart),
        (open(3).with_ends(None, Some(centre)).unwrap(), "R", WalkError::MissesDoor),
    ];
    for (maze, steps, error) in broken {
        assert_eq!(maze.verify(&Trail { start: corner, walk: steps.parse().unwrap() }), Err(error));
    }
}
