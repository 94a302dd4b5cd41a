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
use crate::maze::questions::walk_by_engine;
use crate::maze::{self, Board, Count, Reason, Step, Walk, WalkError};

/// A walk as its set of edges, which is the same from any start and either way round.
pub(super) type Shape = Vec<[Cell; 2]>;

pub(super) fn shape(walk: &Walk) -> Shape {
    let edges = walk.cells().zip(walk.cells().skip(1));
    let mut shape: Shape = edges.map(|(a, b)| [a.min(b), a.max(b)]).collect();
    shape.sort_unstable();
    shape
}

fn floor(board: &Board) -> Vec<Cell> {
    let cells = (0..board.size() as u32).map(|place| board.cell(place));
    cells.filter(|&cell| board.is_open(cell)).collect()
}

/// Tries every sequence of steps that enters no cell twice, and keeps what the verifier accepts.
pub(super) fn all_walks(board: &Board) -> BTreeMap<u64, HashSet<Shape>> {
    let mut walks = BTreeMap::<u64, HashSet<Shape>>::new();
    let starts = board.start().map_or_else(|| floor(board), |start| vec![start]);
    let mut stack: Vec<_> = starts.into_iter().map(|start| (vec![start], Vec::new())).collect();
    while let Some((cells, steps)) = stack.pop() {
        for step in Step::ALL {
            let Some(next) = board.neighbour(cells[cells.len() - 1], step) else { continue };
            let steps = [&steps[..], &[step]].concat();
            let walk = Walk::new(cells[0], steps.iter().copied());
            if maze::verify(board, &walk).is_ok() {
                walks.entry(walk.length()).or_default().insert(shape(&walk));
            }
            if !cells.contains(&next) {
                stack.push(([&cells[..], &[next]].concat(), steps));
            }
        }
    }
    walks
}

/// The kinds of ends take turns, and so do no waypoints, a few, and cover.
fn random_maze(rows: usize, cols: usize, walls: f64, seed: u64) -> Board {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let board = random_board(rows, cols, walls, rng);
    let [start, door] = [board.start(), board.door()];
    let mut board = match seed % 5 {
        0 => board,
        1 => board.with_ends(start, None).unwrap(),
        2 => board.with_ends(None, door).unwrap(),
        3 => board.with_ends(None, None).unwrap(),
        _ => board.with_ends(None, None).unwrap().looped(),
    };
    let floor = floor(&board);
    for _ in 0..rng.random_range(0..3) * floor.len() / 8 {
        board = board.with_thin_wall(*floor.choose(rng).unwrap(), *Step::ALL.choose(rng).unwrap());
    }
    match seed / 5 % 4 {
        0 => board,
        3 => board.covered(),
        _ => {
            let count = rng.random_range(1..5);
            floor
                .choose_multiple(rng, count)
                .fold(board, |board, &at| board.with_required(at).unwrap())
        }
    }
}

pub fn small_mazes(count: u64) -> impl Iterator<Item = Board> {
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

pub fn medium_mazes(count: u64) -> impl Iterator<Item = Board> {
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
fn checked(board: &Board, verdict: Verdict<Walk, Reason>, feasible: &[u64]) -> Option<u64> {
    let reason = match verdict.into_result().unwrap() {
        Ok(walk) => {
            assert_eq!(maze::verify(board, &walk), Ok(()), "{board:?}");
            return Some(walk.length());
        }
        Err(reason) => reason,
    };
    let is_true = match reason {
        Reason::Distance { steps, least } | Reason::Shortest { steps, least } => {
            steps < least && feasible.iter().all(|&length| length >= least)
        }
        Reason::Parity { steps, .. } => feasible.iter().all(|length| length % 2 != steps % 2),
        Reason::Room { steps, most }
        | Reason::Longest { steps, most }
        | Reason::Bottleneck { steps, most, .. } => {
            steps > most && feasible.iter().all(|&length| length <= most)
        }
        Reason::Cells { steps, .. }
        | Reason::Colours { steps, .. }
        | Reason::Searched { steps: Some(steps) } => !feasible.contains(&steps),
        _ => feasible.is_empty(),
    };
    assert!(is_true, "{board:?} {reason}");
    None
}

fn assert_lengths(board: &Board, feasible: &[u64], asked: impl Iterator<Item = u64>) {
    let (limits, lengths) = (&limits(), maze::lengths(board, &limits()));
    assert_eq!(spelled_out(lengths.feasible()), feasible, "{board:?}");
    assert_eq!(lengths.verdict().into_result().unwrap().is_ok(), !feasible.is_empty());
    assert_eq!(
        checked(board, maze::shortest(board, limits).verdict().map(Walk::clone), feasible).as_ref(),
        feasible.first()
    );
    let longest = maze::longest(board, limits);
    let walk = longest.verdict().map(|_| longest.best().unwrap().clone());
    assert_eq!(checked(board, walk, feasible).as_ref(), feasible.last(), "{board:?}");
    #[cfg(feature = "proof")]
    audit::none_longer(board, longest.upper_bound());
    for steps in asked {
        let found = checked(board, walk_by_engine(board, steps, limits).0, feasible);
        #[cfg(feature = "proof")]
        if found.is_none() {
            audit::no_walk(board, steps);
        }
        assert_eq!(found, feasible.contains(&steps).then_some(steps), "{board:?}");
    }
}

fn listed(board: &Board, steps: Option<u64>, seed: Option<u64>) -> Vec<Shape> {
    let walks = maze::walks(board, steps, &limits()).into_result().unwrap().into_iter();
    let walks = walks.flat_map(|walks| seed.into_iter().fold(walks, maze::Walks::varied));
    let walks =
        walks.map(Result::unwrap).inspect(|walk| assert_eq!(maze::verify(board, walk), Ok(())));
    walks.map(|walk| shape(&walk)).collect()
}

#[test]
fn all_questions_agree_with_brute_force() {
    let (limits, mut with_walks) = (&limits(), 0);
    for board in small_mazes(1400) {
        let truth = all_walks(&board);
        let feasible: Vec<u64> = truth.keys().copied().collect();
        let asked = 0..=board.open_cells() + 1;
        assert_lengths(&board, &feasible, asked.clone());
        let table = maze::count_by_length(&board, limits).witness().unwrap_or_default();
        let table = table.iter().map(|(steps, count)| (*steps, count.to_u128().unwrap() as usize));
        assert!(table.eq(truth.iter().map(|(steps, walks)| (*steps, walks.len()))), "{board:?}");
        let up_to = |steps| truth.range(..=steps).map(|(_, walks)| walks.len()).sum::<usize>();
        assert_eq!(number(maze::count(&board, limits)), up_to(u64::MAX), "{board:?}");
        for steps in asked {
            assert_eq!(
                number(maze::count_up_to(&board, steps, limits)),
                up_to(steps),
                "{board:?} {steps}"
            );
            let exactly = truth.get(&steps).map_or(0, HashSet::len);
            assert_eq!(
                number(maze::count_steps(&board, steps, limits)),
                exactly,
                "{board:?} {steps}"
            );
        }
        with_walks += usize::from(!truth.is_empty());
    }
    assert!(with_walks > 700);
}

#[test]
fn a_list_has_every_walk_once() {
    for (number, board) in (0..).zip(small_mazes(280)) {
        let truth = all_walks(&board);
        let middle = truth.keys().nth(truth.len() / 2).copied();
        for steps in [None, middle] {
            let lengths = truth.iter().filter(|(length, _)| steps.is_none_or(|it| it == **length));
            let mut expected: Vec<&Shape> = lengths.flat_map(|(_, walks)| walks).collect();
            let mut listed = listed(&board, steps, (number % 3 == 0).then_some(number));
            expected.sort_unstable();
            listed.sort_unstable();
            assert!(listed.iter().eq(expected), "{board:?} {steps:?}");
        }
    }
}

#[test]
fn lengths_are_those_with_a_count_beyond_brute_force() {
    for board in medium_mazes(60) {
        let table =
            maze::count_by_length(&board, &limits()).into_result().unwrap().unwrap_or_default();
        let feasible: Vec<u64> = table.iter().map(|row| row.0).collect();
        let ends = feasible.first().into_iter().chain(feasible.last());
        assert_lengths(&board, &feasible, ends.flat_map(|&end| [end - 1, end + 1, end + 2]));
    }
}

#[test]
fn what_is_known_at_any_stop_is_true() {
    for board in medium_mazes(20) {
        let feasible = spelled_out(maze::lengths(&board, &limits()).feasible());
        for allowed in [0, 4, 40, 400] {
            let polls = AtomicU64::new(0);
            let stop = || polls.fetch_add(1, Relaxed) >= allowed;
            let partial = maze::lengths(&board, &limits().stop_when(&stop));
            let [yes, open] = [partial.feasible(), partial.undecided()].map(spelled_out);
            assert!(yes.iter().all(|length| feasible.contains(length)));
            assert!(feasible.iter().all(|length| yes.contains(length) != open.contains(length)));
            polls.store(0, Relaxed);
            let best = maze::longest(&board, &limits().stop_when(&stop));
            assert!(feasible.iter().all(|&length| length <= best.upper_bound()));
            assert!(best.best().is_none_or(|walk| maze::verify(&board, walk).is_ok()));
        }
    }
}

#[test]
fn each_turn_of_a_climb_leaves_a_route_that_is_no_worse() {
    let mut gains = 0;
    for seed in 0..40 {
        let board = random_maze(24, 24, [0.0, 0.15, 0.3][seed as usize % 3], seed);
        let Ok(split) = Split::new(&board, &limits()).unwrap() else { continue };
        // A draft need not visit the required cells.
        let mut relaxed = Board::new(24, 24, |cell| board.is_open(cell)).unwrap();
        relaxed = relaxed.with_ends(board.start(), board.door()).unwrap();
        let relaxed = if board.is_loop() { relaxed.looped() } else { relaxed };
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
                let walk = chain.walk(&routes);
                assert_eq!(maze::verify(&relaxed, &walk), Ok(()), "{seed}");
                assert_eq!(walk.length(), chain.total(routes.iter().map(|route| route.length)));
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
        let rough = random_board(40, 40, 0.2, rng);
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) > 20_000;
        let Some(planted) = maze::longest(&rough, &limits().stop_when(&stop)).best().cloned()
        else {
            continue;
        };
        // Only some of the floor that the walk leaves out is kept, so the bounds are nearly tight.
        let cells: HashSet<Cell> = planted.cells().collect();
        let board =
            Board::new(40, 40, |cell| cells.contains(&cell) || rng.random_bool(0.05)).unwrap();
        let ends = [(rough.start(), rough.door()), (rough.start(), None), (None, None)];
        let (start, door) = ends[seed as usize % 3];
        polls.store(0, Relaxed);
        let longest =
            maze::longest(&board.with_ends(start, door).unwrap(), &limits().stop_when(&stop));
        assert!(longest.upper_bound() >= planted.length(), "{seed}");
    }
}

fn open(side: usize) -> Board {
    Board::new(side, side, |_| true).unwrap()
}

#[test]
fn open_squares_have_the_published_counts() {
    let corner = Some(Cell { row: 0, col: 0 });
    type Family<'a> = &'a dyn Fn(usize) -> Board;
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
    for (sequence, board, counts) in published {
        for (side, &count) in (2..).zip(counts) {
            assert_eq!(
                number(maze::count(&board(side), &limits())) as u128,
                count,
                "{sequence} {side}"
            );
        }
    }
}

#[test]
fn a_board_too_wide_to_count_is_listed_and_toured() {
    let [corner, far] = [0, 40].map(|at| Some(Cell { row: at, col: at }));
    for board in
        [open(41).with_ends(corner, far).unwrap().covered(), open(40).looped().covered(), open(41)]
    {
        let walks =
            maze::walks(&board, None, &limits()).witness().unwrap().take(5).map(Result::unwrap);
        let shapes =
            walks.inspect(|it| assert_eq!(maze::verify(&board, it), Ok(()))).map(|it| shape(&it));
        assert_eq!(shapes.collect::<HashSet<_>>().len(), 5);
    }
    let stops = [(5, 30), (35, 35), (30, 5)].map(|(row, col)| Cell { row, col });
    let board = open(41).with_ends(corner, None).unwrap().looped();
    let board = stops.into_iter().fold(board, |board, cell| board.with_required(cell).unwrap());
    let shortest = maze::shortest(&board, &limits());
    assert_eq!(checked(&board, shortest.verdict().map(Walk::clone), &[]), Some(140));
}

#[test]
fn varied_walks_share_few_steps_and_follow_from_their_seed() {
    let middle = Some(Cell { row: 15, col: 15 });
    let free = open(30).with_ends(middle, None).unwrap();
    for (board, steps) in
        [(open(30).looped().covered(), None), (free, Some(40)), (open(30), Some(600))]
    {
        let two = |seed| {
            let walks = maze::walks(&board, steps, &limits()).witness().unwrap().varied(seed);
            Vec::from_iter(walks.take(2).map(Result::unwrap))
        };
        let walks = [two(1), two(2)].concat();
        assert_eq!(walks[..2], two(1));
        for pair in walks.windows(2) {
            assert_eq!(
                (maze::verify(&board, &pair[0]), pair[0].length()),
                (Ok(()), pair[1].length())
            );
            let [first, second] = [0, 1].map(|it| shape(&pair[it]));
            let shared = first.iter().filter(|edge| second.contains(edge)).count();
            assert!(3 * shared < 2 * first.len(), "{shared} of {}", first.len());
        }
    }
}

/// OEIS A001411. The board is too wide for a sweep.
#[test]
fn walks_from_a_point_are_counted_listed_and_drawn() {
    let board = open(41).with_ends(Some(Cell { row: 20, col: 20 }), None).unwrap();
    for (steps, count) in [(1, 4), (9, 16_268), (14, 2_374_444), (17, 46_466_676)] {
        assert_eq!(number(maze::count_steps(&board, steps, &limits().threads(2))), count);
    }
    for walk in maze::sample(&board, Some(14), 20, 1, &limits()).witness().unwrap() {
        assert_walks(&board, &walk, 14);
    }
    let pairs = listed(&open(30), Some(1), None);
    assert_eq!((pairs.len(), HashSet::<&Shape>::from_iter(&pairs).len()), (1740, 1740));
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
    for (board, steps, error) in broken {
        assert_eq!(maze::verify(&board, &Walk::parse(corner, steps).unwrap()), Err(error));
    }
}
