use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::maze::{
    Cuts, Reason, Step, count, count_by_length, count_steps, lengths, longest, search, verify, walk,
};
use crate::{Limit, Verdict};

fn spelled_out(ranges: &[std::ops::RangeInclusive<u64>]) -> Vec<u64> {
    ranges.iter().flat_map(|range| range.clone().step_by(2)).collect()
}

fn feasible(board: &Board) -> Vec<u64> {
    let lengths = lengths(board, &limits());
    assert!(lengths.undecided().is_empty() && lengths.limit().is_none());
    spelled_out(lengths.feasible())
}

/// The board with walls added on the right, so that it is too large for the bitboard.
fn padded(board: &Board) -> Board {
    let [start, door] = board.classic_ends().unwrap();
    Board::between(board.rows(), 65, start, door, |cell| board.is_open(cell)).unwrap()
}

fn assert_decides(board: &Board, steps: u64, feasible: &[u64]) {
    match walk(board, steps, &limits()) {
        Verdict::Yes(walk) => assert_walks(board, &walk, steps),
        Verdict::No(reason) => {
            assert!(!feasible.contains(&steps), "{board}{steps}");
            let is_true = match reason {
                Reason::Unreachable => feasible.is_empty(),
                Reason::Distance { least, .. } => steps < least && least == feasible[0],
                Reason::Parity { .. } => steps % 2 != feasible[0] % 2,
                Reason::Cells { usable: most, .. }
                | Reason::Bottleneck { most, .. }
                | Reason::Longest { most, .. } => {
                    steps >= most && feasible.iter().all(|&length| length <= most)
                }
                Reason::Colours { like_start, unlike_start, .. } => {
                    steps / 2 >= like_start || steps.div_ceil(2) > unlike_start
                }
                Reason::Searched { .. } => true,
                _ => false,
            };
            assert!(is_true, "{board}{reason}");
            #[cfg(feature = "proof")]
            audit::no_walk(board, steps);
        }
        Verdict::Unknown(limit) => panic!("{board}{limit}"),
    }
}

#[test]
fn all_questions_agree_with_brute_force() {
    for board in tiny_boards().chain(small_boards(250)) {
        let truth = Truth::of(&board);
        let expected: Vec<u64> = truth.by_length.keys().copied().collect();
        assert_eq!(feasible(&board), expected, "{board}");
        let best = longest(&board, &limits());
        assert_eq!(best.upper_bound(), u64::from(truth.longest()));
        #[cfg(feature = "proof")]
        audit::none_longer(&board, best.upper_bound());
        assert_eq!(
            best.verdict().witness().map(|w| verify(&board, w).map(|()| w.length())),
            expected.last().map(|&length| Ok(length))
        );
        let total = count(&board, &limits()).witness().map_or(0, |count| count.to_u128().unwrap());
        assert_eq!(total, truth.by_length.values().sum::<u64>().into(), "{board}");
        let wide = padded(&board);
        for steps in 0..=u64::from(truth.longest()) + 4 {
            assert_decides(&board, steps, &expected);
            assert_decides(&wide, steps, &expected);
            let counted =
                count_steps(&board, steps, &limits()).witness().and_then(|count| count.to_u128());
            assert_eq!(
                counted,
                truth.by_length.get(&steps).map(|&count| count.into()),
                "{board}{steps}"
            );
        }
    }
}

#[test]
fn the_short_cut_leaves_other_rules_to_the_engine() {
    let (open, corner): (Board, _) = ("SD ..".parse().unwrap(), Cell { row: 0, col: 0 });
    let ruled = [
        open.clone().with_thin_wall(corner, Step::Right),
        open.clone().covered(),
        open.looped(),
        "S. X*".parse().unwrap(),
    ];
    for board in ruled {
        assert!(matches!(walk(&board, 1, &limits()), Verdict::No(_)), "{board:?}");
        assert!(search(&board, 1, Cuts::None, &limits()).is_none());
    }
}

#[test]
fn both_paths_give_the_same_counting_reasons() {
    for board in small_boards(140).filter(|board| board.size() <= 64) {
        assert_eq!(walk(&board, 99, &limits()), walk(&padded(&board), 99, &limits()), "{board}");
        assert_eq!(walk(&board, u64::MAX, &limits()), walk(&padded(&board), u64::MAX, &limits()));
    }
}

#[test]
fn lengths_are_those_with_a_count_and_counts_add_up() {
    for board in medium_boards(30) {
        let table = count_by_length(&board, &limits()).witness().unwrap_or_default();
        let expected: Vec<u64> = table.iter().map(|row| row.0).collect();
        assert_eq!(feasible(&board), expected, "{board}");
        #[cfg(feature = "proof")]
        audit::none_longer(&board, expected.last().copied().unwrap_or(0));
        assert_eq!(
            count(&board, &limits()).witness().unwrap_or_default(),
            table.iter().map(|row| &row.1).sum()
        );
        for (steps, count) in table.iter().take(2).chain(table.iter().rev().take(2)) {
            assert_eq!(
                count_steps(&board, *steps, &limits()).witness().as_ref(),
                Some(count),
                "{board}{steps}"
            );
            [*steps, steps + 2]
                .into_iter()
                .for_each(|steps| assert_decides(&board, steps, &expected));
        }
    }
}

#[test]
fn answers_survive_rotation_mirroring_and_swapping_the_ends() {
    for board in medium_boards(10) {
        let (rows, cols, ends) = (board.rows(), board.cols(), board.classic_ends().unwrap());
        let turned = ends.map(|end| Cell { row: end.col, col: rows - 1 - end.row });
        let mirrored = ends.map(|end| Cell { col: cols - 1 - end.col, ..end });
        for image in [
            Board::between(cols, rows, turned[0], turned[1], |c| {
                board.is_open(Cell { row: rows - 1 - c.col, col: c.row })
            }),
            Board::between(rows, cols, mirrored[0], mirrored[1], |c| {
                board.is_open(Cell { col: cols - 1 - c.col, ..c })
            }),
            Board::between(rows, cols, ends[1], ends[0], |c| board.is_open(c)),
        ] {
            let image = image.unwrap();
            assert_eq!(feasible(&image), feasible(&board), "{board}");
            assert_eq!(count(&image, &limits()), count(&board, &limits()), "{board}");
        }
    }
}

#[test]
fn the_walk_does_not_depend_on_the_threads() {
    for seed in 0..4 {
        let board = random_board(22, 22, 0.25, &mut Pcg64Mcg::seed_from_u64(seed));
        let [one, three] =
            [1, 3].map(|threads| longest(&board, &Limits::default().threads(threads)));
        assert_eq!(one.verdict(), three.verdict());
    }
}

#[test]
fn what_is_known_at_any_stop_is_true() {
    let mut stops = 0;
    for board in medium_boards(10) {
        let expected = feasible(&board);
        for allowed in [0, 3, 30, 300] {
            let polls = AtomicU64::new(0);
            let stop = || polls.fetch_add(1, Relaxed) >= allowed;
            let partial = lengths(&board, &limits().stop_when(&stop));
            let [yes, open] = [partial.feasible(), partial.undecided()].map(spelled_out);
            assert!(yes.iter().all(|length| expected.contains(length)));
            assert!(expected.iter().all(|length| yes.contains(length) != open.contains(length)));
            assert_eq!(partial.limit().is_some(), !open.is_empty());
            stops += u32::from(partial.limit() == Some(Limit::Stopped));

            polls.store(0, Relaxed);
            let best = longest(&board, &limits().stop_when(&stop));
            assert!(expected.iter().all(|&length| length <= best.upper_bound()));
            assert!(best.best().is_none_or(|walk| verify(&board, walk).is_ok()));
        }
    }
    assert!(stops > 10);
}

#[test]
fn a_corridor_of_a_million_cells_needs_no_deep_stack() {
    let ends = [0, 999_999].map(|col| Cell { row: 0, col });
    let board = Board::between(1, 1_000_000, ends[0], ends[1], |_| true).unwrap();
    assert_eq!(feasible(&board), [999_999]);
}

#[test]
fn a_large_board_gets_a_long_walk() {
    let board = random_board(200, 200, 0.1, &mut Pcg64Mcg::seed_from_u64(0));
    let [start, door] = board.classic_ends().unwrap();
    let steps = 30_000 + start.distance(door) as u64 % 2;
    assert_walks(&board, &walk(&board, steps, &limits()).witness().unwrap(), steps);
    let starved = walk(&board, steps, &limits().memory_bytes(1 << 20));
    assert!(matches!(starved, Verdict::Unknown(Limit::Memory { .. })));
}
