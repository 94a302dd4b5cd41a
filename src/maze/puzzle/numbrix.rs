//! The rule of Numbrix, with a variable for each cell and each place that it can have in the walk.

use super::graph::Graph;
use super::reason::Reason;
use super::sat::{Lit, Sat};
use crate::maze::Cell;
use crate::{Limit, Limits};

/// What the variable and the clauses for one place of one cell take.
const CANDIDATE_BYTES: u64 = 1500;

/// By place in the walk: the nodes that can have it, in order.
pub fn candidates(
    graph: &Graph,
    numbers: &[(Cell, u64)],
    limits: &Limits,
) -> Result<Result<Vec<Vec<usize>>, Reason>, Limit> {
    let (mut given, mut is_free) = (vec![None; graph.cells.len()], vec![true; graph.cells.len()]);
    for &(cell, number) in numbers {
        given[number as usize - 1] = Some(graph.node(cell));
        is_free[graph.node(cell)] = false;
    }
    let beside = |nodes: &[usize]| {
        let mut beside: Vec<_> = nodes.iter().flat_map(|&n| graph.steps(n)).map(|s| s.1).collect();
        beside.sort_unstable();
        beside.dedup();
        beside
    };
    let (mut layers, mut held) = (Vec::<Vec<usize>>::new(), 0);
    let first_end = vec![graph.cells.len()];
    for place in graph.floor() {
        let mut layer = beside(layers.last().unwrap_or(&first_end));
        layer.retain(|&node| given[place].map_or(is_free[node], |given| given == node));
        if layer.is_empty() {
            let gap = numbers.windows(2).find(|gap| (gap[0].1..gap[1].1).contains(&(place as u64)));
            return Ok(Err(gap.map_or(Reason::Searched, |g| Reason::TooFar([g[0].1, g[1].1]))));
        }
        layer.shrink_to_fit();
        held += size_of_val(&layer[..]) as u64;
        limits.poll().and(limits.hold(held))?;
        layers.push(layer);
    }
    for place in (1..layers.len()).rev() {
        let reaching = beside(&layers[place]);
        layers[place - 1].retain(|node| reaching.binary_search(node).is_ok());
        layers[place - 1].shrink_to_fit();
        limits.poll()?;
    }
    limits.foresee(layers.iter().map(|layer| layer.len() as u64 * CANDIDATE_BYTES).sum())?;
    Ok(Ok(layers))
}

/// Requires that the walk visit one of each layer's nodes in turn.
pub fn require_places(
    sat: &mut Sat,
    graph: &Graph,
    taken: &[Lit],
    layers: &[Vec<usize>],
    limits: &Limits,
) -> Result<(), Limit> {
    let lits: Vec<Vec<Lit>> =
        layers.iter().map(|layer| layer.iter().map(|_| sat.variable()).collect()).collect();
    // Counting from 1, so that the two ends have the places before and after the cells.
    let is_at = |node: usize, place: usize| match layers.get(place.wrapping_sub(1)) {
        Some(layer) => layer.binary_search(&node).map_or(Lit::FALSE, |at| lits[place - 1][at]),
        None => Lit::TRUE.is(node == layers.len() + usize::from(place > 0)),
    };
    let mut by_node = vec![Vec::new(); layers.len()];
    for (place, (layer, lits)) in (1..).zip(layers.iter().zip(&lits)) {
        sat.require_exactly_one(lits.iter().copied());
        for (&node, &here) in layer.iter().zip(lits) {
            by_node[node].push(here);
            let around = &graph.around[node];
            for next in [place - 1, place + 1] {
                sat.require(around.iter().map(|&(_, far)| is_at(far, next)).chain([!here]));
            }
            for &(edge, far) in around {
                let (before, after) = (is_at(far, place - 1), is_at(far, place + 1));
                sat.require([!here, !taken[edge], before, after]);
                sat.require([!here, !after, taken[edge]]);
            }
        }
        sat.check(limits)?;
    }
    by_node.into_iter().for_each(|lits| sat.require_exactly_one(lits));
    Ok(())
}
