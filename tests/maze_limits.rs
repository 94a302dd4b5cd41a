//! Mazes and puzzles keep to their memory. This is a program of its own, since it counts all that
//! it allocates.
#![cfg(feature = "cli")]

mod counting;

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use counting::{alone, peak};
use pourpath::front::ask::maze::{Length, Question};
use pourpath::maze::puzzle::{Kind, Puzzle};
use pourpath::maze::{Board, Cell};
use pourpath::{Limit, Limits};

/// The tables of the shard that each thread is working on are not entered in the account.
const UNCOUNTED_BYTES: usize = 1 << 20;

fn open(rows: usize, cols: usize) -> Board {
    Board::new(rows, cols, |_| true).unwrap()
}

fn cornered(board: Board) -> Board {
    let door = Cell { row: board.rows() - 1, col: board.cols() - 1 };
    board.with_ends(Some(Cell { row: 0, col: 0 }), Some(door)).unwrap()
}

fn pillared(side: usize) -> Board {
    let is_wall = |Cell { row, col }| row % 2 == 1 && col > 0 && (row * row + 5 * col) % 7 == 0;
    cornered(Board::new(side, side, |cell| !is_wall(cell) || cell.row + 1 == side).unwrap())
}

/// Runs `work` under each of the limits in `megabytes`, for so many polls. Returns the runs that
/// passed their limit, and how many ran out of memory.
fn leaks(
    name: &str,
    megabytes: &[usize],
    most_polls: usize,
    work: impl Fn(&Limits) -> Option<Limit>,
) -> (Vec<String>, usize) {
    let (mut leaks, mut refusals) = (Vec::new(), 0);
    for bytes in megabytes.iter().map(|megabytes| megabytes << 20) {
        let polls = AtomicUsize::new(0);
        let stop = || polls.fetch_add(1, Relaxed) >= most_polls;
        let limits = Limits::default().memory_bytes(bytes as u64).threads(2).stop_when(&stop);
        let (limit, held) = peak(|| work(&limits));
        refusals += usize::from(matches!(limit, Some(Limit::Memory { .. })));
        leaks
            .extend((held > bytes + UNCOUNTED_BYTES).then(|| format!("{name}: {held} of {bytes}")));
    }
    (leaks, refusals)
}

fn assert_no_leak(runs: impl IntoIterator<Item = (Vec<String>, usize)>, least_refusals: usize) {
    let (leaks, refusals): (Vec<_>, Vec<_>) = runs.into_iter().unzip();
    assert_eq!(leaks.concat(), [""; 0]);
    assert!(refusals.iter().sum::<usize>() >= least_refusals, "{refusals:?}");
}

#[test]
fn no_question_passes_its_memory() {
    let _turn = alone();
    let sample = |draws| Question::Sample { draws, length: Length::Any, seed: 1 };
    let list = |most| Question::List { most, length: Length::Any, seed: None };
    let cases = [
        (open(11, 11).looped(), Question::ByLength),
        (open(9, 9), Question::ByLength),
        (open(11, 11), Question::Count(Length::Any)),
        (open(12, 12).covered().looped(), Question::Count(Length::Any)),
        (cornered(open(12, 12)), Question::ByLength),
        (cornered(open(14, 14)), Question::Count(Length::Any)),
        (cornered(open(24, 24)), Question::CountUpTo(54)),
        (cornered(open(3, 3)), sample(40_000)),
        (cornered(open(10, 10)), sample(2000)),
        (cornered(open(6, 6)), list(1 << 30)),
        (pillared(60), list(1 << 30)),
        (pillared(40), Question::Lengths),
        (pillared(120), Question::Walk(Length::Longest)),
        (pillared(300), Question::Walk(Length::Steps(40_000))),
    ];
    let runs = cases.iter().map(|(board, question)| {
        let name = format!("{question:?} on {}x{}", board.rows(), board.cols());
        leaks(&name, &[1, 4, 12], 30_000, |limits| question.answer(board.clone(), limits).limit)
    });
    assert_no_leak(runs, 15);
}

#[test]
fn no_puzzle_passes_its_memory() {
    let _turn = alone();
    let side = 60;
    let snake = |place: usize| {
        let (row, col) = (place / side, place % side);
        (Cell { row, col: if row % 2 == 0 { col } else { side - 1 - col } }, place as u64 + 1)
    };
    let clues = |gap| (0..side * side).step_by(gap).chain([side * side - 1]).map(snake);
    let puzzles = [
        Puzzle::new(Kind::Numbrix, open(side, side), clues(side * side)),
        Puzzle::new(Kind::Numbrix, open(side, side), clues(50)),
        Puzzle::new(Kind::Numbrix, open(side, side), clues(7)),
        Puzzle::new(Kind::Zip, open(side, side), clues(7)),
        Puzzle::new(Kind::Zip, open(side, side), clues(500)),
        Puzzle::new(Kind::Loop, open(side, side), []),
    ];
    let runs = puzzles.iter().flatten().map(|puzzle| {
        let name = format!("{:?} with {} numbers", puzzle.kind(), puzzle.numbers().len());
        leaks(&name, &[4, 8, 12, 18, 27], 10_000, |limits| puzzle.solve(limits).into_result().err())
    });
    assert_no_leak(runs, 15);
}
