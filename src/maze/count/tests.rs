use std::collections::HashSet;
use std::ops::RangeInclusive;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::backtrack::Backtrack;
use super::dense::{Dense, Plan};
use super::short::Short;
use super::sparse::Sparse;
use super::tails;
use crate::maze::graph::block::Block;
use crate::maze::graph::split::Split;
use crate::maze::sweep::halt::Halt;
use crate::maze::tests::{
    blocks_of, limits, medium_boards, random_board, rules, small_boards, tiny_boards,
};
use crate::maze::{Board, Cell, Step, count, count_by_length, count_steps};
use crate::{Limit, Limits, Verdict};

/// The first is larger than any count that brute force reaches, and the second is soon passed.
const MODULI: [u64; 2] = [(1 << 61) - 1, 101];

type Lengths<'a> = Option<&'a RangeInclusive<u32>>;

fn open(side: usize) -> Board {
    let corners = [0, side - 1].map(|at| Cell { row: at, col: at });
    Board::between(side, side, corners[0], corners[1], |_| true).unwrap()
}

/// The blocks of these boards, of which every other is given thin walls.
fn blocks_with_thin_walls(boards: impl Iterator<Item = Board>) -> impl Iterator<Item = Block> {
    boards.zip(0..).flat_map(|(mut board, seed)| {
        let (rng, rows, cols) = (&mut Pcg64Mcg::seed_from_u64(seed), board.rows(), board.cols());
        for _ in 0..seed as usize % 2 * rows * cols / 8 {
            let cell = Cell { row: rng.random_range(0..rows), col: rng.random_range(0..cols) };
            board = board.with_thin_wall(cell, Step::ALL[rng.random_range(0..4)]);
        }
        let chains =
            Split::new(&board, &limits()).unwrap().map_or(Vec::new(), |split| split.chains);
        chains.into_iter().flat_map(|chain| chain.blocks).map(std::sync::Arc::unwrap_or_clone)
    })
}

/// The total, or the count for each of `lengths`, by each modulus.
fn select(residues: Vec<Vec<u64>>, lengths: Lengths) -> Vec<Vec<u64>> {
    let halves = lengths.map_or(0..=0, |lengths| lengths.start() / 2..=lengths.end() / 2);
    let count = |row: &[u64], half: u32| row.get(half as usize).copied().unwrap_or(0);
    residues.iter().map(|row| halves.clone().map(|half| count(row, half)).collect()).collect()
}

/// Tries every route, and counts them at half of each length.
fn brute_force(block: &Block, walk: &mut Vec<u32>, counts: &mut [u64]) {
    let here = walk[walk.len() - 1];
    if here == block.plain_ends().unwrap()[1] {
        return counts[(walk.len() - 1) / 2] += 1;
    }
    for (_, next) in block.neighbours(here) {
        if !walk.contains(&next) {
            walk.push(next);
            brute_force(block, walk, counts);
            walk.pop();
        }
    }
}

/// `turn` is changed if it would make the scan wide.
fn densely(block: &Block, lengths: Lengths, turn: usize, limits: &Limits) -> Vec<Vec<u64>> {
    let turn = if block.rectangle().1[1 - turn / 4] > 12 { turn ^ 4 } else { turn };
    let plan = Plan::new(block, lengths, turn);
    select(Dense::new(plan, limits).unwrap().count(&MODULI, &|_| (), limits).unwrap(), lengths)
}

fn sparsely(block: &Block, lengths: Lengths, limits: &Limits) -> Vec<Vec<u64>> {
    let sparse = Sparse::new(block, lengths, 1 << 18, limits).unwrap();
    select(sparse.count(&MODULI, &mut { u64::MAX }, |_| (), limits).unwrap(), lengths)
}

fn shortly(block: &Block, lengths: &RangeInclusive<u32>) -> Vec<Vec<u64>> {
    let short = Short { block, ends: block.plain_ends().unwrap(), most: *lengths.end() };
    select(short.count(&MODULI, u64::MAX, &|_| (), &limits()).unwrap().0, Some(lengths))
}

#[test]
fn each_method_agrees_with_brute_force() {
    let blocks = blocks_of(tiny_boards()).chain(blocks_with_thin_walls(small_boards(400)));
    for (number, block) in blocks.enumerate() {
        let mut truth = vec![0; block.size()];
        brute_force(&block, &mut vec![block.plain_ends().unwrap()[0]], &mut truth);
        let residues =
            |row: &[u64]| MODULI.map(|by| row.iter().map(|count| count % by).collect()).to_vec();
        let total = residues(&[truth.iter().sum()]);
        assert_eq!(sparsely(&block, None, &limits()), total, "block {number}");
        assert_eq!(densely(&block, None, number % 8, &limits()), total, "block {number}");
        // The cuts are sharpest for a single length.
        let each = block.lengths().step_by(2).map(|length| length..=length);
        for (turn, lengths) in (number..).zip(each.chain([block.lengths()])) {
            let (truth, case) = (select(residues(&truth), Some(&lengths)), (number, &lengths));
            assert_eq!(sparsely(&block, Some(&lengths), &limits()), truth, "{case:?}");
            assert_eq!(densely(&block, Some(&lengths), turn % 8, &limits()), truth, "{case:?}");
            assert_eq!(shortly(&block, &lengths), truth, "{case:?}");
        }
    }
}

/// The sparse count under rules is compared with brute force in the tests of the whole engine.
#[test]
fn dense_counts_of_loops_and_required_cells_agree_with_the_sparse() {
    let blocks = blocks_of(rules::small_mazes(1400).chain(rules::medium_mazes(200)));
    for (number, block) in blocks.filter(|block| !block.has_free_end()).enumerate() {
        let each = block.lengths().step_by(6).map(|length| Some(length..=length));
        for (turn, lengths) in (number..).zip(each.chain([None, Some(block.lengths())])) {
            let lengths = lengths.as_ref();
            let sparse = sparsely(&block, lengths, &limits());
            assert_eq!(
                densely(&block, lengths, turn % 8, &limits()),
                sparse,
                "{number} {lengths:?}"
            );
        }
    }
}

#[test]
fn backtracking_agrees_with_the_sparse_count_with_tails_and_in_shares() {
    let mut with_tails = 0;
    for block in blocks_of(rules::small_mazes(700).chain(rules::medium_mazes(60))) {
        let lengths = block.least..=block.most.min(block.least.max(10 + block.least % 2));
        let (most, limits) = (*lengths.end(), &limits());
        if block.is_covered {
            continue;
        }
        let (backtrack, truth) = (
            Backtrack::new(&block, most, limits).unwrap(),
            sparsely(&block, Some(&lengths), limits),
        );
        let counts = backtrack.count(u64::MAX, limits).unwrap();
        assert_eq!(select(vec![counts.clone()], Some(&lengths))[0], truth[0]);
        let picks = counts.iter().enumerate().flat_map(|(half, &count)| {
            (0..count.min(50)).map(move |rank| (half, count - 1 - rank))
        });
        let picks: Vec<(usize, u64)> = picks.collect();
        let routes = backtrack.routes(&picks, |length| length as usize / 2, limits).unwrap();
        assert!(routes.iter().map(|it| it.length as usize / 2).eq(picks.iter().map(|it| it.0)));
        assert_eq!(
            HashSet::<_>::from_iter(routes.into_iter().map(|it| it.edges.into_sides())).len(),
            picks.len()
        );
        let tails =
            (block.has_free_end() && most > tails::STEPS).then(|| backtrack.tails(limits).unwrap());
        let share = |jobs, tails| backtrack.count_share(jobs, tails, u64::MAX, limits).unwrap();
        let [first, second] = [0, 1].map(|job| share([job, 2], tails.as_ref()));
        assert!(first.iter().zip(second).map(|(a, b)| a + b).eq(share([0, 1], None)));
        with_tails += u32::from(tails.is_some());
    }
    assert!(with_tails > 100, "{with_tails}");
}

#[test]
fn dense_and_sparse_counts_agree_on_several_threads() {
    let limits = Limits::default().threads(3);
    let boards = medium_boards(10).filter(|board| board.cols() < 12).chain([open(11)]);
    for block in blocks_with_thin_walls(boards) {
        assert_eq!(densely(&block, None, 0, &limits), sparsely(&block, None, &limits));
    }
}

#[test]
fn short_counts_agree_with_the_others_beyond_brute_force() {
    let rng = &mut Pcg64Mcg::seed_from_u64(0);
    let up_to = |block: &Block, back: u32| block.least..=block.most.min(block.least + 2 * back);
    let nearly_open = (0..16).map(|_| random_board(9, 8, 0.03, rng));
    for (number, block) in blocks_with_thin_walls(nearly_open.chain([open(10)])).enumerate() {
        let lengths = up_to(&block, 9);
        assert_eq!(
            shortly(&block, &lengths),
            densely(&block, Some(&lengths), number % 8, &limits())
        );
    }
    for block in blocks_with_thin_walls(medium_boards(20)) {
        let lengths = up_to(&block, 4);
        assert_eq!(shortly(&block, &lengths), sparsely(&block, Some(&lengths), &limits()));
    }
}

/// OEIS A007764.
#[test]
fn open_squares_have_the_published_totals() {
    let published = [
        "2",
        "12",
        "184",
        "8512",
        "1262816",
        "575780564",
        "789360053252",
        "3266598486981642",
        "41044208702632496804",
        "1568758030464750013214100",
        "182413291514248049241470885236",
    ];
    for (side, total) in (2..).zip(published) {
        assert_eq!(count(&open(side), &Limits::default()).witness().unwrap().to_string(), total);
    }
    // With too little memory for all moduli at once, they take turns.
    let scant = Limits::default().memory_bytes(750 << 10);
    assert_eq!(count(&open(12), &scant).witness().unwrap().to_string(), published[10]);
}

/// OEIS A333520.
#[test]
fn open_squares_have_the_published_tables() {
    let published: [&[u128]; 4] = [
        &[6, 4, 2],
        &[20, 36, 48, 48, 32],
        &[70, 224, 510, 956, 1586, 2224, 2106, 732, 104],
        &[
            252, 1200, 3904, 10560, 25828, 58712, 121868, 217436, 300380, 280776, 170384, 61336,
            10180,
        ],
    ];
    for (side, row) in (3..).zip(published) {
        let table = count_by_length(&open(side), &limits()).witness().unwrap();
        let lengths = (2 * side as u64 - 2..).step_by(2);
        assert!(
            table
                .iter()
                .map(|(steps, count)| (*steps, count.to_u128().unwrap()))
                .eq(lengths.zip(row.iter().copied()))
        );
    }
}

/// With n steps each way, C(2n, n) walks have no step back, and 2n C(2n, n - 2) have one.
#[test]
fn short_walks_are_counted_at_any_width() {
    let choose = |n: u128, k: u128| (1..=k).fold(1, |product, i| product * (n - k + i) / i);
    let count = |steps| count_steps(&open(50), steps, &limits()).witness().unwrap().to_u128();
    assert_eq!([count(98), count(100)], [Some(choose(98, 49)), Some(98 * choose(98, 47))]);
}

#[test]
fn a_short_count_keeps_to_its_limits() {
    let block = blocks_of([open(30)].into_iter()).next().unwrap();
    let short = Short { block: &block, ends: block.plain_ends().unwrap(), most: block.least + 40 };
    let halt = |budget, limits| short.count(&MODULI, budget, &|_| (), &limits).err();
    assert!(matches!(halt(1 << 16, limits()), Some(Halt::OutOfWork)));
    let scant = limits().memory_bytes(1 << 20);
    assert!(matches!(halt(u64::MAX, scant), Some(Halt::Limit(Limit::Memory { .. }))));
    let stopped = limits().stop_when(&|| true);
    assert!(matches!(halt(u64::MAX, stopped), Some(Halt::Limit(Limit::Stopped))));
}

#[test]
fn a_count_that_cannot_fit_says_what_it_needs() {
    for side in [23, 40, 200] {
        let Verdict::Unknown(Limit::Memory { needed: Some(bytes) }) = count(&open(side), &limits())
        else {
            panic!("{side} is refused with an estimate");
        };
        assert!(bytes > 8 << 30);
    }
    let long_detour = count_steps(&open(60), 200, &limits());
    assert!(matches!(long_detour, Verdict::Unknown(Limit::Memory { needed: Some(_) })));
}
