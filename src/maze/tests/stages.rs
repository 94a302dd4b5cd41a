use rand::seq::SliceRandom;

use super::*;
use crate::Verdict;
use crate::maze::bounds::flow;
use crate::maze::bounds::multipliers::{Multipliers, UNIT};
use crate::maze::bounds::regions::Regions;
use crate::maze::engine::length_set::LengthSet;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::edges::Edges;
use crate::maze::graph::faces::Faces;
use crate::maze::growth::climb::Climb;
use crate::maze::growth::flipper::Flipper;
use crate::maze::growth::flips::Grower;
use crate::maze::sweep::decide::{EveryLength, LongestOnly};
use crate::maze::sweep::order;
use crate::maze::sweep::plan::SweepPlan;
use crate::maze::sweep::swept::Swept;
use crate::maze::{Cuts, Terrain, search, terrain};

fn assert_route(block: &Block, route: &Route, length: u32) {
    let board = block.as_board(usize::MAX).unwrap();
    assert_walks(&board, &Walk::new(board.start().unwrap(), route.steps(block)), length.into());
    assert_eq!(route.length, length, "{board}");
}

fn whole_of(block: &Block) -> Contraction<'_> {
    Contraction::whole(block, &limits()).unwrap()
}

fn some_order(whole: &Contraction) -> Vec<u32> {
    order::find(&whole.network, 4, &limits()).unwrap().unwrap().nodes
}

/// By a sweep with nothing pruned.
fn longest_by_sweep(block: &Block) -> u32 {
    let (whole, limits) = (whole_of(block), limits());
    let plan = SweepPlan::new(&whole.network, &some_order(&whole));
    let swept = Swept::new(&plan, EveryLength, &mut { u64::MAX }, &limits).unwrap();
    block.cells().rfind(|&length| swept.has(length)).unwrap()
}

#[test]
fn searches_agree_with_brute_force_at_every_level_of_cuts() {
    let levels = [
        Cuts::None,
        Cuts::Distance,
        Cuts::Parity,
        Cuts::CellCount,
        Cuts::Reach,
        Cuts::DeadEnds,
        Cuts::Colours,
    ];
    for board in tiny_boards().chain(small_boards(70).filter(|board| board.size() < 40)) {
        let truth = Truth::of(&board);
        for (steps, cuts) in (0..=board.size() as u64).flat_map(|t| levels.map(|cuts| (t, cuts))) {
            match search(&board, steps, cuts, &limits()).unwrap().verdict {
                Verdict::Yes(walk) => assert_walks(&board, &walk, steps),
                verdict => assert!(
                    matches!(verdict, Verdict::No(_)) && !truth.has(steps),
                    "{board}{steps} {cuts:?}"
                ),
            }
        }
    }
}

#[test]
fn usable_cells_are_those_on_some_walk() {
    for board in tiny_boards().chain(small_boards(250)) {
        let mut used: Vec<usize> = Truth::of(&board).used.iter().map(|&c| board.index(c)).collect();
        used.sort_unstable();
        let usable = (0..).zip(terrain(&board)).filter(|&(_, kind)| kind == Terrain::Usable);
        assert!(usable.map(|(place, _)| place).eq(used), "{board}");
    }
    let kinds = terrain(&"SD. XXX ...".parse().unwrap());
    assert_eq!(
        [kinds[2], kinds[3], kinds[6]],
        [Terrain::DeadEnd, Terrain::Wall, Terrain::OutOfReach]
    );
}

#[test]
fn every_bound_is_at_least_the_longest_route() {
    for (block, board, truth) in known_blocks() {
        let (shortest, whole) = (shortest(&block), whole_of(&block));
        assert_route(&block, &shortest, *truth.by_length.keys().next().unwrap() as u32);
        let flow = flow::maximum(&block, &shortest, &limits()).unwrap();
        assert!(block.most >= flow.most, "{board}");
        assert!(flow.most >= truth.longest(), "{board}");
        for multipliers in [
            Multipliers::tuned(&whole.network, |_| 0, &limits()),
            Multipliers::from_flow(&whole, &flow, &limits()),
        ] {
            assert!(
                multipliers.unwrap().bound(&whole.network) >= i64::from(truth.longest()) * UNIT,
                "{board}"
            );
        }
    }
}

#[test]
fn the_flow_meets_a_cut_of_its_own_size() {
    for block in blocks_of(small_boards(100).chain(medium_boards(20))) {
        let flow = flow::maximum(&block, &shortest(&block), &limits()).unwrap();
        let is_scarce = |cell: u32| flow.is_scarce[cell as usize];
        let at_cells =
            block.cells().filter(|&c| is_scarce(c)).map(|c| 2 - u32::from(block.is_fixed_end(c)));
        let others = Edges::among(&block, |cell| !is_scarce(cell));
        let cut = at_cells.sum::<u32>() + block.cells().map(|c| others.degree(c)).sum::<u32>() / 2;
        assert!((flow.most..=flow.most + 1).contains(&cut));
    }
}

#[test]
fn a_sweep_in_any_order_finds_every_length_with_a_route() {
    let (limits, rng) = (limits(), &mut Pcg64Mcg::seed_from_u64(1));
    for (block, board, truth) in known_blocks() {
        let whole = whole_of(&block);
        let mut order = some_order(&whole);
        if order.len() <= 12 {
            order.shuffle(rng);
        }
        let multipliers = Multipliers::tuned(&whole.network, |_| 0, &limits).unwrap();
        let unpruned = SweepPlan::new(&whole.network, &order);
        let all = Swept::new(&unpruned, EveryLength, &mut { u64::MAX }, &limits).unwrap();
        for length in shortest(&block).length..block.size() as u32 {
            let pruned = multipliers.plan_for(&(length..=length), &whole, &order, &limits).unwrap();
            let one = Swept::new(&pruned, EveryLength, &mut { u64::MAX }, &limits).unwrap();
            assert_eq!(
                [all.has(length), one.has(length)],
                [truth.has(length); 2],
                "{board}{length}"
            );
            if truth.has(length) {
                assert_route(&block, &whole.route(&one.of_length(length).unwrap()), length);
            }
        }
    }
}

#[test]
fn a_node_with_only_loops_costs_nothing() {
    let board: Board = "S..D .... .... ....".parse().unwrap();
    let block = blocks_of([board].into_iter()).next().unwrap();
    // The top row, and apart from it two squares that share one cell.
    let (route, mut edges) = (shortest(&block), shortest(&block).edges);
    for corner in [4, 9] {
        for (cell, side) in [(corner, 1), (corner, 2), (corner + 1, 2), (corner + 4, 1)] {
            edges.toggle(&block, cell, side);
        }
    }
    let (window, limits) = (Contraction::new(&block, edges, &limits()).unwrap(), limits());
    let multipliers = Multipliers::tuned(&window.network, |_| 0, &limits).unwrap();
    let order = some_order(&window);
    let plan = multipliers.plan(&window.network, &order);
    let swept = Swept::new(&plan, LongestOnly, &mut { u64::MAX }, &limits).unwrap();
    assert_eq!((order.len(), swept.least_loss()), (3, Some(0)));
    assert_route(&block, &window.route(&swept.longest().unwrap().unwrap()), route.length);
}

#[test]
fn a_route_is_recovered_from_few_kept_layers() {
    let block = blocks_of(
        ["S.......".to_owned() + &" ........".repeat(30) + " .......D"]
            .iter()
            .map(|b| b.parse().unwrap()),
    )
    .next()
    .unwrap();
    let (whole, scant) = (whole_of(&block), limits().memory_bytes(4 << 20));
    let multipliers = Multipliers::tuned(&whole.network, |_| 0, &scant).unwrap();
    let plan = multipliers.plan(&whole.network, &some_order(&whole));
    let halves = Swept::new(&plan, LongestOnly, &mut { u64::MAX }, &scant).unwrap().longest();
    assert_route(&block, &whole.route(&halves.unwrap().unwrap()), 8 * 32 - 2);
}

#[test]
fn regions_stay_above_the_longest_route_and_end_at_it() {
    let tiny = known_blocks().map(|(block, _, truth)| (truth.longest(), block));
    for (longest, block) in
        tiny.chain(blocks_of(medium_boards(25)).map(|block| (longest_by_sweep(&block), block)))
    {
        let mut best = shortest(&block);
        let flow = flow::maximum(&block, &best, &limits()).unwrap();
        let whole = Arc::new(whole_of(&block));
        let multipliers = Multipliers::from_flow(&whole, &flow, &limits()).unwrap();
        let mut regions = Regions::new(whole, multipliers, &limits()).unwrap();
        for budget in (8..40).map(|power| 1 << power) {
            regions.want_at_least(best.length + 2);
            regions.tighten(&mut best, budget, &limits()).unwrap();
            assert!(regions.bound() >= longest);
            if regions.bound() < best.length + 2 {
                break;
            }
        }
        assert_route(&block, &best, longest);
    }
}

#[test]
fn flips_give_routes_and_see_only_feasible_lengths() {
    let (limits, rng) = (limits(), &mut Pcg64Mcg::seed_from_u64(2));
    for (block, board, truth) in known_blocks() {
        let (faces, shortest) = (Faces::new(&block, &limits).unwrap(), shortest(&block));
        let (parity, target) = (shortest.length % 2, shortest.length + 2 * block.size() as u32);
        let mut grower =
            Grower::new(Flipper::new(&block, &faces, shortest, &limits).unwrap(), &limits);
        grower.grow(target).unwrap();
        assert_route(&block, grower.route(), grower.route().length);
        grower.anneal(target, 2000, rng).unwrap();
        assert_route(&block, grower.route(), grower.route().length);
        let mut seen = (0..).zip(&grower.seen).filter(|(_, seen)| **seen);
        assert!(seen.all(|(half, _): (u32, _)| truth.has(2 * half + parity)), "{board}");
    }
}

#[test]
fn a_climb_comes_to_the_longest_route_of_a_small_block() {
    for (block, _, truth) in known_blocks().step_by(7).filter(|(block, ..)| block.size() < 30) {
        let (mut route, mut climb) = (shortest(&block), Climb::new(Arc::new(whole_of(&block))));
        for _ in 0..3000 {
            if route.length < truth.longest() {
                climb.improve(&mut route, &limits()).unwrap();
            }
        }
        assert_route(&block, &route, truth.longest());
    }
}

#[test]
fn sums_of_sets_agree_with_adding_every_pair() {
    let rng = &mut Pcg64Mcg::seed_from_u64(3);
    for (count, density) in (0..60).map(|round| (round % 6, [0.02, 0.3, 0.9][round / 20])) {
        let members: Vec<Vec<bool>> = (0..count)
            .map(|_| (0..70).map(|i| i == 9 || rng.random_bool(density)).collect())
            .collect();
        let terms: Vec<(LengthSet, u64)> = members
            .iter()
            .map(|set| (set.iter().copied().collect(), rng.random_range(1..6)))
            .collect();
        let sets: Vec<&LengthSet> =
            terms.iter().flat_map(|(set, copies)| (0..*copies).map(move |_| set)).collect();
        let mut totals = std::collections::BTreeSet::from([0]);
        for set in &sets {
            totals = totals
                .iter()
                .flat_map(|total| (0..70).filter(|&i| set.contains(i)).map(move |i| total + i))
                .collect();
        }
        let sum = LengthSet::sum(&terms, &limits()).unwrap();
        assert!(sum.runs().into_iter().flatten().eq(totals.clone()));
        for &total in totals.iter().step_by(17) {
            let mut shares = Vec::new();
            LengthSet::split(&terms, total, &mut shares, &limits()).unwrap();
            assert_eq!((shares.len(), shares.iter().sum()), (sets.len(), total));
            assert!(shares.iter().zip(&sets).all(|(&share, set)| set.contains(share)));
        }
    }
}
