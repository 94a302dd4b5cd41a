//! Finds which lengths in a range the routes of a part have, by sweeping all that could be one.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::errors::{Checked, Rule};
use super::floor::Floor;
use super::format::{Cell, Gap};
use super::network::Network;
use super::shares::{Relaxation, units};
use super::sweep::{self, Spent};
use crate::Limits;

/// A set with a bit for each length in the range of `gap` that a route has, and perhaps others.
pub fn lengths(
    floor: &mut Floor,
    [entry, exit]: [Cell; 2],
    gap: &Gap,
    step: &str,
    limits: &Limits,
) -> Checked<BigUint> {
    let (least, most) = (gap.least as usize, gap.most as usize);
    let distance: FxHashMap<Cell, usize> = floor.flood(entry, None, limits)?.into_iter().collect();
    // A route through a cell is no shorter than the two ways from there to its ends.
    let from_exit = floor.flood(exit, None, limits)?.into_iter();
    let near = from_exit.filter(|(cell, rest)| distance[cell] + rest <= most).map(|(cell, _)| cell);
    let network = Network::new(floor, near, [entry, exit], limits)?;
    let relaxation = Relaxation::new(&network, &gap.shares, step)?;
    Rule::Order.require(gap.order.len() == network.nodes.len(), step)?;

    // Each step leads one further from the entry or one nearer, and a *turn* is a cell at which
    // that changes. A step nearer puts a route two over the shortest, and makes two turns at most.
    let is_turn = |before: Cell, after: Cell| distance[&before] == distance[&after];
    let turns = most.saturating_sub(distance[&exit]);
    let allowed = Spent { loss: relaxation.total(limits)? - units(least), steps: most, turns };
    let spend = |node, choice: &[usize], new_links: &[usize]| {
        let beside = |link| network.leaving(node, link).0;
        let turns_here = matches!(*choice, [a, b] if is_turn(beside(a), beside(b)));
        let ahead = new_links.iter().flat_map(|&link| network.links[link].windows(3));
        Spent {
            loss: relaxation.loss(node, choice),
            steps: new_links.iter().map(|&link| network.steps(link)).sum(),
            turns: usize::from(turns_here) + ahead.filter(|it| is_turn(it[0], it[2])).count(),
        }
    };
    sweep::lengths(&network, &gap.order, spend, std::iter::repeat(allowed), step, limits)
}
