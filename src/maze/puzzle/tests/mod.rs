//! The search against brute force.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU32, Ordering};

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

mod reasoning;

use super::graph::all_cells;
use super::solver::Solver;
use super::*;
use crate::maze::{self, Board, Cell, Step, WalkError};

const KINDS: [Kind; 4] = [Kind::Zip, Kind::Numbrix, Kind::Fill, Kind::Loop];

/// Rows apart by `/`, and cells by spaces.
fn parse(kind: Kind, text: &str) -> Result<Puzzle, PuzzleError> {
    let grid: Vec<Vec<&str>> = text.split('/').map(|row| row.split(' ').collect()).collect();
    let mark = |cell: Cell| grid[cell.row][cell.col];
    let board = Board::new(grid.len(), grid[0].len(), |cell| mark(cell) != "X").unwrap();
    let [start, door] = ["S", "D"].map(|end| all_cells(&board).find(|&cell| mark(cell) == end));
    let numbers = all_cells(&board).filter_map(|cell| Some((cell, mark(cell).parse().ok()?)));
    Puzzle::new(kind, board.with_ends(start, door).unwrap(), numbers)
}

fn square(kind: Kind, side: usize) -> Recipe {
    Recipe { kind, rows: side, cols: side, level: Level::Hard, is_symmetric: false }
}

/// What tells solutions apart: their cells in order, which for a loop may go either way round.
fn identity(walk: &Walk) -> Vec<Cell> {
    let cells: Vec<Cell> = walk.cells().collect();
    let back: Vec<Cell> = cells.iter().rev().copied().collect();
    if cells[0] == back[0] { cells.min(back) } else { cells }
}

/// The slow twin: shows every walk to the verifier.
fn brute_force(puzzle: &Puzzle) -> BTreeSet<Vec<Cell>> {
    let board = puzzle.board();
    let floor = all_cells(board).filter(|&cell| board.is_open(cell));
    let starts = floor.filter(|&cell| board.start().is_none_or(|start| start == cell));
    let starts = starts.take(if board.is_loop() { 1 } else { usize::MAX });
    let mut todo: Vec<Vec<Cell>> = starts.map(|cell| vec![cell]).collect();
    let mut found = BTreeSet::new();
    while let Some(cells) = todo.pop() {
        let is_full = cells.len() as u64 == board.open_cells();
        for next in Step::ALL.iter().flat_map(|&step| board.neighbour(cells[cells.len() - 1], step))
        {
            if !cells.contains(&next) || (is_full && next == cells[0]) {
                todo.push([&cells[..], &[next]].concat());
            }
        }
        if cells.len() as u64 >= board.open_cells() {
            let walk = graph::walk_through(cells);
            found.extend(puzzle.verify(&walk).is_ok().then(|| identity(&walk)));
        }
    }
    found
}

fn solutions(puzzle: &Puzzle) -> impl Iterator<Item = Walk> {
    let mut solver = Solver::new(puzzle, &Limits::default()).unwrap().ok();
    std::iter::from_fn(move || solver.as_mut()?.next(&Limits::default()).unwrap())
}

fn all_solutions(puzzle: &Puzzle) -> Vec<Walk> {
    solutions(puzzle).collect()
}

fn random_puzzle(kind: Kind, rng: &mut Pcg64Mcg) -> Option<Puzzle> {
    let (rows, cols) = (rng.random_range(1..=4), rng.random_range(1..=5));
    let mut board = Board::new(rows, cols, |_| rng.random_ratio(14, 15)).unwrap();
    let any = |rng: &mut Pcg64Mcg| Cell {
        row: rng.random_range(0..rows),
        col: rng.random_range(0..cols),
    };
    for _ in 0..rng.random_range(0..3) {
        board = board.with_thin_wall(any(rng), Step::ALL[rng.random_range(0..4)]);
    }
    let mut numbers = Vec::new();
    match kind {
        Kind::Zip => numbers.extend((0..rng.random_range(2..7)).map(|n| (any(rng), 3 * n))),
        Kind::Numbrix => numbers.extend(
            (0..rng.random_range(1..4))
                .map(|_| (any(rng), rng.random_range(1..=rows * cols) as u64)),
        ),
        Kind::Fill => {
            let door = rng.random_bool(0.5).then(|| any(rng));
            board = board.with_ends(Some(any(rng)), door).ok()?;
        }
        Kind::Loop => {}
    }
    Puzzle::new(kind, board, numbers).ok()
}

#[test]
fn the_solver_finds_the_solutions_of_brute_force() {
    let rng = &mut Pcg64Mcg::seed_from_u64(1);
    for kind in KINDS {
        let mut seen = [0; 3];
        for puzzle in std::iter::repeat_with(|| random_puzzle(kind, rng)).flatten().take(1500) {
            let (expected, found) = (brute_force(&puzzle), all_solutions(&puzzle));
            assert_eq!(found.iter().map(identity).collect::<BTreeSet<_>>(), expected, "{puzzle:?}");
            assert_eq!(found.len(), expected.len(), "{puzzle:?}");
            seen[found.len().min(2)] += 1;
        }
        assert!(seen.iter().all(|&times| times > 40), "{kind:?} had {seen:?} with 0, 1 and more");
    }
}

#[test]
fn all_solutions_of_larger_boards_are_as_many_as_a_sweep_counts() {
    let (rng, mut total) = (&mut Pcg64Mcg::seed_from_u64(2), 0);
    for kind in [Kind::Fill, Kind::Loop].repeat(150) {
        let board = Board::new(5, 6, |cell| cell.row == 2 || rng.random_ratio(7, 8)).unwrap();
        let board = board.with_ends(Some(Cell { row: 2, col: 3 }), None).unwrap();
        let puzzle = Puzzle::new(kind, board, []).unwrap();
        let counted = maze::count(&puzzle.board().clone().covered(), &Limits::default()).witness();
        let found = all_solutions(&puzzle).len();
        assert_eq!(
            found.to_string(),
            counted.map_or("0".into(), |it| it.to_string()),
            "{puzzle:?}"
        );
        total += found;
    }
    assert!(total > 1000, "{total}");
}

/// No search of this kind is quick on these, so it restarts and forgets many times.
#[test]
fn nine_pigeons_fit_nine_holes_but_not_eight() {
    for holes in [9, 8] {
        let (mut sat, lits) = sat::Sat::new(9 * holes);
        lits.chunks(holes).for_each(|pigeon| sat.require(pigeon.iter().copied()));
        (0..holes)
            .for_each(|at| sat.require_exactly_one(lits[at..].iter().step_by(holes).copied()));
        assert_eq!(sat.solve(u64::MAX, &Limits::default()).unwrap(), holes == 9);
    }
}

#[test]
fn all_solutions_of_open_boards_are_as_many_as_the_oeis_says() {
    let open = |side| Board::new(side, side, |_| true).unwrap();
    let corner = Cell { row: 0, col: 0 };
    let count = |kind, board, numbers: &[_]| {
        all_solutions(&Puzzle::new(kind, board, numbers.to_vec()).unwrap()).len()
    };
    assert_eq!(count(Kind::Loop, open(6), &[]), 1072, "A003763");
    assert_eq!(
        count(Kind::Fill, open(5).with_ends(Some(corner), None).unwrap(), &[]),
        824,
        "A145157"
    );
    assert_eq!(count(Kind::Numbrix, open(5), &[(corner, 25)]), 824, "A145157");
    assert_eq!(
        count(Kind::Zip, open(6), &[(corner, 1), (Cell { row: 5, col: 0 }, 2)]),
        1770,
        "A000532"
    );
}

#[test]
fn every_no_has_its_reason() {
    let at = |row, col| Cell { row, col };
    for (kind, board, reason) in [
        (Kind::Fill, "S X .", Reason::CutOff(at(0, 2))),
        (Kind::Loop, ". . . ./. . X X", Reason::DeadEnd(at(0, 3))),
        (Kind::Loop, ". . ./. . ./. . .", Reason::Colours([5, 4])),
        (Kind::Zip, "1 ./. 2", Reason::Colours([2, 2])),
        (
            Kind::Loop,
            ". . . ./. X . ./. . . ./. . X ./X . . ./X . . .",
            Reason::Crowded(vec![at(3, 3), at(4, 2), at(5, 1), at(5, 3)]),
        ),
        (Kind::Numbrix, "1 3/. .", Reason::Parity([1, 3])),
        (Kind::Numbrix, "1 . ./. . 2", Reason::TooFar([1, 2])),
        (Kind::Zip, "1 3 2 4", Reason::Searched),
    ] {
        assert_eq!(
            parse(kind, board).unwrap().solve(&Limits::default()),
            Verdict::No(reason),
            "{board}"
        );
    }
}

#[test]
fn clues_must_suit_the_kind() {
    for (kind, board, error) in [
        (Kind::Loop, ". X", PuzzleError::TooSmall),
        (Kind::Zip, "1 .", PuzzleError::TooFewNumbers(2)),
        (Kind::Numbrix, ". .", PuzzleError::TooFewNumbers(1)),
        (Kind::Fill, "S 7", PuzzleError::UnwantedNumber(7)),
        (Kind::Zip, "1 2 1", PuzzleError::RepeatedNumber(1)),
        (Kind::Numbrix, "0 .", PuzzleError::OutOfRange { number: 0, cells: 2 }),
        (Kind::Numbrix, "3 . X", PuzzleError::OutOfRange { number: 3, cells: 2 }),
        (Kind::Fill, ". D", PuzzleError::NoStart),
        (Kind::Zip, "1 S 2", PuzzleError::UnwantedEnd),
    ] {
        assert_eq!(parse(kind, board), Err(error), "{board}");
    }
    let (board, cell) = (Board::new(2, 2, |_| true).unwrap(), Cell { row: 0, col: 0 });
    let shared = Puzzle::new(Kind::Zip, board, [(cell, 1), (cell, 2)]);
    assert_eq!(shared, Err(PuzzleError::MisplacedNumber(2)));
    let large = Board::new(201, 200, |_| true).unwrap();
    assert_eq!(Puzzle::new(Kind::Loop, large, []), Err(PuzzleError::TooLarge));
}

#[test]
fn the_verifier_names_the_first_fault() {
    let (zip, numbrix) = ((Kind::Zip, "1 3 ./2 . 4"), (Kind::Numbrix, "1 4 ./. . ."));
    for ((kind, board), steps, fault) in [
        (zip, "DRURD", None),
        (zip, "RU", Some(Fault::OutOfOrder { met: 3, due: 2 })),
        (zip, "DUR", Some(Fault::Walk(WalkError::Revisits(2)))),
        (zip, "DRU", Some(Fault::Walk(WalkError::MissesDoor))),
        (numbrix, "DRURD", None),
        (numbrix, "R", Some(Fault::Early { number: 4, place: 2 })),
        (numbrix, "DRRUL", Some(Fault::Late(4))),
    ] {
        let walk = Walk::parse(Cell { row: 0, col: 0 }, steps).unwrap();
        assert_eq!(parse(kind, board).unwrap().verify(&walk).err(), fault, "{steps}");
    }
}

#[test]
fn a_limit_leaves_the_answer_or_its_uniqueness_open() {
    let (puzzle, answer) = Puzzle::make(square(Kind::Zip, 9), 1, &Limits::default()).unwrap();
    let mut outcomes = Vec::new();
    for polls in 0.. {
        let asked = AtomicU32::new(0);
        let stop = || asked.fetch_add(1, Ordering::Relaxed) >= polls;
        let verdict = puzzle.solve(&Limits::default().stop_when(&stop));
        outcomes.push(verdict.map(|solution| (solution.walk == answer, solution.other)));
        if outcomes.contains(&Verdict::Yes((true, Ok(None)))) {
            break;
        }
    }
    outcomes.dedup();
    let open = Verdict::Yes((true, Err(Limit::Stopped)));
    assert_eq!(outcomes[..outcomes.len() - 1], [Verdict::Unknown(Limit::Stopped), open]);
    let small = Limits::default().memory_bytes(200_000);
    assert!(matches!(puzzle.solve(&small), Verdict::Unknown(Limit::Memory { .. })));
    let stopped = Limits::default().stop_when(&|| true);
    for kind in KINDS {
        assert_eq!(
            Puzzle::make(square(kind, 9), 1, &stopped),
            Err(MakeError::Limit(Limit::Stopped))
        );
        assert_eq!(Puzzle::make(square(kind, 2), 1, &stopped), Err(MakeError::Size));
    }
}
