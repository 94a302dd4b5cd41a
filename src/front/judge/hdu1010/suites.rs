//! The tests. Few random cases answer YES, so these aim T at the lengths that each board has.
//!
//! How long a depth-first search takes to find a walk is luck: it depends on the order in which it
//! tries the four steps. So that no correct program is failed for bad luck, the boards that need a
//! search have few enough walks to try them all. Only a missing parity cut is made to hurt.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Case, MOST_STEPS, SIDES, cells, distance, ends, lengths, open_cells, span, walled};
use crate::front::judge::{Random, Suite};
use crate::front::messages::judge as say;
use crate::maze::{Board, Cell};

/// Walks multiply with the number of open 2x2 squares. These many leave some thousands of them,
const FEW_SQUARES: usize = 10;
/// and these many some tens of thousands.
const MORE_SQUARES: usize = 14;

pub fn all(random: &mut Random) -> Vec<Suite<Case>> {
    let suite = |name, kind, cases| Suite { name, kind, cases };
    vec![
        suite("tiny", say::tiny_boards(), tiny()),
        suite("small", say::small_boards(), small(random)),
        suite("alternating", say::alternating_boards(), alternating(random)),
        suite("edges", say::edge_lengths(), edges(random)),
        suite("gaps", say::gap_lengths(), gaps(random)),
        suite("sealed", say::sealed_boards(), sealed(random)),
        suite("dead-ends", say::dead_end_boards(), dead_ends(random)),
        suite("random", say::all_sizes_and_lengths(), every_size_and_length(random)),
        suite("open", say::open_boards(), open(random)),
        suite("extremes", say::extreme_boards(), extremes(random)),
        suite("parity", say::wrong_parity_boards(), wrong_parity(random)),
        suite("roomy", say::roomy_boards(), roomy(random)),
    ]
}

fn tiny() -> Vec<Case> {
    let mut cases = Vec::new();
    for (rows, cols) in [(2, 2), (2, 3), (3, 2)] {
        let ends =
            cells(rows, cols).flat_map(|start| cells(rows, cols).map(move |door| (start, door)));
        for (start, door) in ends {
            for walls in 0..1 << (rows * cols) {
                let is_open = |cell: Cell| walls >> (cell.row * cols + cell.col) & 1 == 0;
                if let Ok(board) = Board::between(rows, cols, start, door, is_open) {
                    cases.extend(with_steps(&board, 1..=(rows * cols + 1) as u64));
                }
            }
        }
    }
    cases
}

fn small(random: &mut Random) -> Vec<Case> {
    let sizes = [(2, 4), (4, 2), (3, 3), (3, 4), (4, 3), (4, 4)];
    let sizes = sizes.into_iter().flat_map(|size| [size; 40]);
    sizes.flat_map(|size| around_lengths(&scattered(random, size))).collect()
}

/// Large and small cases take turns, so that stale data in a program's arrays shows in the small
/// ones.
fn alternating(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for side in [3, 4, 5, 6].into_iter().flat_map(|side| [side; 200]) {
        let smaller = (pick(random, 2, side), pick(random, 2, side - 1));
        let smaller = if random.random() { smaller } else { (smaller.1, smaller.0) };
        for size in [(side, side), smaller] {
            cases.extend(around_lengths(&scattered(random, size)).choose(random).cloned());
        }
    }
    cases
}

fn edges(random: &mut Random) -> Vec<Case> {
    let sizes = sizes().flat_map(|(rows, cols)| vec![(rows, cols); rows * cols / 2]);
    sizes.flat_map(|size| around_lengths(&scattered(random, size))).collect()
}

fn gaps(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for _ in 0..600 {
        let board = corridors(random, 2);
        if let Some(gap) = lengths(&board).windows(2).find(|pair| pair[1] > pair[0] + 2) {
            cases.extend(with_steps(&board, (gap[0]..=gap[1]).step_by(2)));
        }
    }
    cases
}

fn sealed(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for round in 0..150 {
        let size = (pick(random, 2, 6), pick(random, 2, 6));
        let board = scattered(random, size);
        let [start, door] = ends(&board);
        let board = walled(&board, |cell| match round % 3 {
            0 => distance(cell, door) == 1,
            1 => distance(cell, start) == 1,
            _ => distance(cell, start) == distance(door, start).div_ceil(2),
        });
        cases.extend(with_steps(&board, [0, 2, 8].map(|more| distance(start, door) + more)));
    }
    cases
}

fn dead_ends(random: &mut Random) -> Vec<Case> {
    (0..80).flat_map(|round| around_lengths(&corridors(random, round % 2))).collect()
}

fn every_size_and_length(random: &mut Random) -> Vec<Case> {
    let all = sizes().flat_map(|size| (1..=MOST_STEPS).map(move |steps| (size, steps)));
    let mut cases = Vec::new();
    for (size, steps) in all {
        // A case of the wrong parity tests little, so most are drawn again.
        let boards = [(); 3].map(|()| scattered(random, size));
        let has_parity = |board: &&Board| span(board) % 2 == steps % 2;
        cases.push(Case {
            board: boards.iter().find(has_parity).unwrap_or(&boards[0]).clone(),
            steps,
        });
    }
    cases
}

fn open(random: &mut Random) -> Vec<Case> {
    let sizes = sizes().filter(|(rows, cols)| rows * cols <= 25).flat_map(|size| [size; 2]);
    sizes.flat_map(|size| around_lengths(&random_ends(random, size))).collect()
}

fn extremes(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for size @ (rows, cols) in [(2, 2), (2, 6), (6, 2), (5, 6), (6, 5), (6, 6)] {
        let corners = [(0, 0), (0, cols - 1), (rows - 1, 0), (rows - 1, cols - 1)];
        let corners = corners.map(|(row, col)| Cell { row, col });
        for (start, door) in [(0, 3), (3, 0), (1, 2), (2, 1), (0, 1), (3, 1)] {
            let open = open_board(size, corners[start], corners[door]);
            let least = span(&open);
            for board in [walled(&open, |_| true), tamed(random, open, FEW_SQUARES)] {
                let floor = open_cells(&board).count() as u64;
                let steps = [1, 2, least, floor - 1, floor, MOST_STEPS - 1, MOST_STEPS];
                cases.extend(with_steps(&board, steps));
            }
        }
    }
    // The longest walks on any legal board. From a corner, a depth-first search finds these two at
    // once, in whichever order it tries the steps.
    for (col, steps) in [(2, 34), (3, 35)] {
        let board = open_board((6, 6), Cell { row: 0, col: 0 }, Cell { row: 2, col });
        cases.push(Case { board, steps });
    }
    cases
}

fn wrong_parity(random: &mut Random) -> Vec<Case> {
    let case = |round: usize| {
        let mut board = random_ends(random, (6, 6));
        for _ in 0..round % 3 {
            let wall = random_cell(random, (6, 6));
            board = walled(&board, |cell| cell == wall);
        }
        let steps = open_cells(&board).count() as u64 - random.random_range(1..=3);
        let has_parity = steps % 2 == span(&board) % 2;
        Case { steps: steps - u64::from(has_parity), board }
    };
    (0..1000).map(case).collect()
}

fn roomy(random: &mut Random) -> Vec<Case> {
    let mut cases = Vec::new();
    for _ in 0..25 {
        let open = random_ends(random, (6, 6));
        let board = tamed(random, open, MORE_SQUARES);
        let longest = lengths(&board).pop().unwrap_or(1);
        cases.extend(with_steps(&board, [longest, longest + 2]));
    }
    cases
}

/// The board with T at, just under and just over its shortest and longest walks.
fn around_lengths(board: &Board) -> Vec<Case> {
    let lengths = lengths(board);
    let least = span(board);
    let (shortest, longest) =
        (*lengths.first().unwrap_or(&least), *lengths.last().unwrap_or(&least));
    let mut steps = vec![shortest.saturating_sub(2), shortest, shortest + 1, shortest + 2];
    steps.extend([longest.saturating_sub(2), longest, longest + 2]);
    steps.sort_unstable();
    steps.dedup();
    with_steps(board, steps)
}

fn with_steps(board: &Board, steps: impl IntoIterator<Item = u64>) -> Vec<Case> {
    let legal = steps.into_iter().filter(|steps| (1..=MOST_STEPS).contains(steps));
    legal.map(|steps| Case { board: board.clone(), steps }).collect()
}

fn sizes() -> impl Iterator<Item = (usize, usize)> {
    SIDES.flat_map(|rows| SIDES.map(move |cols| (rows, cols)))
}

fn pick(random: &mut Random, least: usize, most: usize) -> usize {
    random.random_range(least..=most)
}

fn random_cell(random: &mut Random, (rows, cols): (usize, usize)) -> Cell {
    Cell { row: random.random_range(0..rows), col: random.random_range(0..cols) }
}

fn open_board((rows, cols): (usize, usize), start: Cell, door: Cell) -> Board {
    Board::between(rows, cols, start, door, |_| true).expect("the ends differ")
}

fn random_ends(random: &mut Random, size: (usize, usize)) -> Board {
    loop {
        let (start, door) = (random_cell(random, size), random_cell(random, size));
        if start != door {
            return open_board(size, start, door);
        }
    }
}

/// A board with up to three tenths of its cells walls.
fn scattered(random: &mut Random, size: (usize, usize)) -> Board {
    let tenths = random.random_range(0..=3);
    let board = walled(&random_ends(random, size), |_| random.random_ratio(tenths, 10));
    tamed(random, board, FEW_SQUARES)
}

/// `board` with walls added until it has at most `squares` open 2x2 squares.
fn tamed(random: &mut Random, mut board: Board, squares: usize) -> Board {
    let size @ (rows, cols) = (board.rows(), board.cols());
    let is_square = |board: &Board, at: Cell| {
        cells(2, 2).all(|by| board.is_open(Cell { row: at.row + by.row, col: at.col + by.col }))
    };
    while cells(rows, cols).filter(|&at| is_square(&board, at)).count() > squares {
        let wall = random_cell(random, size);
        board = walled(&board, |cell| cell == wall);
    }
    board
}

/// A tree of corridors, with `loops` more walls knocked out.
fn corridors(random: &mut Random, loops: usize) -> Board {
    let size @ (rows, cols) = (pick(random, 4, 6), pick(random, 4, 6));
    let mut open = vec![random_cell(random, size)];
    let mut walls: Vec<Cell> = cells(rows, cols).filter(|&cell| cell != open[0]).collect();
    walls.shuffle(random);
    let is_tip =
        |open: &[Cell], wall| open.iter().filter(|&&it| distance(it, wall) == 1).count() == 1;
    while let Some(place) = walls.iter().position(|&wall| is_tip(&open, wall)) {
        open.push(walls.remove(place));
    }
    open.extend(walls.into_iter().take(loops));
    open.shuffle(random);
    Board::between(rows, cols, open[0], open[1], |cell| open.contains(&cell))
        .expect("the ends are open")
}
