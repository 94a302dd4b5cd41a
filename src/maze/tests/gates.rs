//! Narrow cuts beside a flood, and the gates' bound beside an unpruned sweep.

use std::collections::BTreeSet;

use super::*;
use crate::maze::bounds::gates::Gates;
use crate::maze::bounds::multipliers::{Multipliers, UNIT};
use crate::maze::bounds::{loops, narrows};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::{Network, Role};
use crate::maze::sweep::decide::EveryLength;
use crate::maze::sweep::order;
use crate::maze::sweep::plan::SweepPlan;
use crate::maze::sweep::swept::Swept;

/// The nodes in reach of the first end without taking a link of `cut`.
fn side(network: &Network, cut: &[u32]) -> BTreeSet<u32> {
    let end = network.numbers().find(|&node| network.node(node).role == Role::End);
    let (mut side, mut pending) = (BTreeSet::new(), Vec::from_iter(end));
    while let Some(node) = pending.pop() {
        let open = network.node(node).halves().iter().filter(|&half| !cut.contains(&(half / 2)));
        pending
            .extend(open.map(|half| network.node_at(half ^ 1)).filter(|far| !side.contains(far)));
        side.insert(node);
    }
    side
}

#[test]
fn narrows_are_cuts_and_miss_none_of_two_links() {
    let mut widths = BTreeSet::new();
    for block in blocks_of(small_boards(150).chain(medium_boards(10))) {
        let whole = Contraction::whole(&block, &limits()).unwrap();
        let (network, links) = (&whole.network, whole.network.lengths.len() as u32);
        let mut pairs = BTreeSet::new();
        for narrow in narrows::find(&whole, 1, &limits()).unwrap() {
            let mut cut: Vec<u32> = narrow.halves.iter().map(|half| half / 2).collect();
            cut.sort_unstable();
            let near = side(network, &cut);
            let is_near = |half| near.contains(&network.node_at(half));
            let leaving = (0..links).filter(|link| is_near(2 * link) != is_near(2 * link + 1));
            assert!(leaving.eq(cut.iter().copied()));
            assert!(narrow.halves.iter().all(|&half| is_near(half)));
            let inner = (0..).zip(&network.lengths).filter(|(link, _)| is_near(2 * link));
            let cells = near.len() as u32 + inner.map(|(_, length)| length - 1).sum::<u32>();
            assert_eq!(narrow.cells, [cells, block.size() as u32 - cells]);
            widths.insert(cut.len());
            assert!(cut.len() > 2 || pairs.insert(cut));
        }
        let all = (0..links).flat_map(|b| (0..b).map(move |a| vec![a, b]));
        let cuts = all.filter(|pair| side(network, pair).len() < network.nodes.len());
        assert_eq!(pairs.len(), cuts.count().min(links as usize / 2));
    }
    assert!(widths.contains(&4), "{widths:?}");
}

/// The longest route by a sweep with nothing pruned.
pub fn longest(whole: &Contraction) -> Option<Route> {
    let (limits, network) = (&limits(), &whole.network);
    let plan = SweepPlan::new(network, &order::find(network, 4, limits).unwrap()?.nodes);
    let swept = Swept::new(&plan, EveryLength, &mut { u64::MAX }, limits).unwrap();
    let length = (1..=whole.block.size() as u32).rfind(|&length| swept.has(length))?;
    Some(whole.route(&swept.of_length(length).unwrap()))
}

#[test]
fn gates_stay_above_the_longest_route_and_often_pass_below_the_multipliers() {
    let boards = small_boards(200).chain(medium_boards(20));
    let (limits, mut lowered) = (&limits(), 0);
    for board in boards.chain(rules::medium_mazes(100)) {
        let chains = Split::new(&board, limits).unwrap().into_iter().flat_map(|split| split.chains);
        for block in chains.flat_map(|chain| chain.blocks).filter(|block| !block.has_free_end()) {
            let whole = Contraction::whole(&block, limits).unwrap();
            let Some(route) = longest(&whole) else { continue };
            let multipliers = Multipliers::tuned(&whole.network, |_| 0, limits).unwrap();
            // A wish for far too much leaves the longest route out.
            for wanted in [route.length + 2, u32::MAX] {
                let narrows = narrows::find(&whole, 3, limits).unwrap();
                let mut gates = Gates::new(&whole, narrows, &multipliers, &route, wanted);
                for _ in 0..2 {
                    let bound = gates.tune(&whole.network, limits).unwrap().0;
                    assert!(bound >= route.length, "{board:?}");
                    lowered +=
                        u32::from(i64::from(bound + 2) * UNIT <= multipliers.bound(&whole.network));
                }
            }
        }
    }
    assert!(lowered > 20, "{lowered}");
}

#[test]
fn multipliers_that_allow_for_loops_still_share_out_each_length() {
    for block in blocks_of(medium_boards(15)) {
        let whole = Contraction::whole(&block, &limits()).unwrap();
        let plain = Multipliers::tuned(&whole.network, |_| 0, &limits()).unwrap();
        let multipliers = loops::multipliers(&whole, &plain, &shortest(&block), &limits()).unwrap();
        for (link, &length) in (0..).zip(&whole.network.lengths) {
            let shares = multipliers.share(2 * link) + multipliers.share(2 * link + 1);
            assert_eq!(shares, i64::from(length) * UNIT);
        }
    }
}
