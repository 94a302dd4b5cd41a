//! Tries every way to make a choice at each of some nodes, such that the two nodes of a link agree
//! on it and the links taken form no loop. Any route gives such a way. If the nodes are all there
//! are, each such way is a route.
//!
//! The nodes are visited in order. Each link from a visited node to one that is still to come has
//! a *slot*. What can follow depends only on the [`Frontier`], so ways with equal ones are merged.

use num_bigint::BigUint;
use rustc_hash::{FxHashMap, FxHashSet};

use super::errors::{Checked, Rule};
use super::format::Cell;
use super::network::Network;
use crate::Limits;

const SLOTS: usize = 32;
/// In place of a slot: an end of the route, or a link to a node that is not in the order.
const OUT: u8 = 254;
const UNTAKEN: u8 = 255;
/// For an entry in a table that may have just doubled, besides its set of lengths.
const BYTES_PER_FRONTIER: u64 = 320;

/// For each slot whose link is taken, the slot at the other tip of the piece that it is on.
type Frontier = [u8; SLOTS];

/// The sums that each choice adds to. No choice lowers one, so a sum that is over its limit stays
/// so.
#[derive(Clone, Copy, Default)]
pub struct Spent {
    pub loss: i128,
    pub steps: usize,
    pub turns: usize,
}

/// What is kept of all the ways to one frontier: the least of each sum, and a bit for each number
/// of steps that one of them has.
struct Ways {
    least: Spent,
    lengths: BigUint,
}

/// A bit for each length of a way that never spends more than `most` allows. Merging ways may set
/// further bits, which only weakens the result.
///
/// `spend` is given a node, a choice there, and the links of the choice that are new to the sweep.
/// `most` has an item for each node.
pub fn lengths(
    network: &Network,
    order: &[Cell],
    spend: impl Fn(Cell, &[usize], &[usize]) -> Spent,
    most: impl Iterator<Item = Spent>,
    step: &str,
    limits: &Limits,
) -> Checked<BigUint> {
    let mut ahead: FxHashSet<Cell> = order.iter().copied().collect();
    let are_nodes = order.iter().all(|node| network.nodes.contains_key(node));
    Rule::Order.require(are_nodes && ahead.len() == order.len(), step)?;
    let mut slots: [Option<usize>; SLOTS] = [None; SLOTS];
    let nothing = Ways { least: Spent::default(), lengths: BigUint::from(1_u8) };
    let mut layer = FxHashMap::from_iter([([UNTAKEN; SLOTS], nothing)]);
    for (&node, most) in order.iter().zip(most) {
        ahead.remove(&node);
        let (mut arriving, mut leaving) = (Vec::new(), Vec::new());
        for &link in &network.nodes[&node] {
            if let Some(slot) = slot_of(&slots, Some(link)) {
                arriving.push(slot);
            } else if ahead.contains(&network.leaving(node, link).1) {
                let free = slot_of(&slots, None).ok_or_else(|| Rule::Order.broken_at(step))?;
                slots[usize::from(free)] = Some(link);
                leaving.push(link);
            }
        }
        let moves = network.choices(node).into_iter().map(|choice| {
            let new_links: Vec<_> =
                choice.iter().copied().filter(|l| leaving.contains(l)).collect();
            let tip =
                |i| choice.get(i).and_then(|&link| slot_of(&slots, Some(link))).unwrap_or(OUT);
            ([tip(0), tip(1)], spend(node, &choice, &new_links))
        });
        layer = next_layer(&layer, &arriving, &moves.collect::<Vec<_>>(), most, limits)?;
        arriving.iter().for_each(|&slot| slots[usize::from(slot)] = None);
    }
    Ok(layer.into_values().next().map_or(BigUint::ZERO, |ways| ways.lengths))
}

fn slot_of(slots: &[Option<usize>], link: Option<usize>) -> Option<u8> {
    slots.iter().position(|&held| held == link).map(|slot| slot as u8)
}

/// Each of `moves` is a choice at one node, as the two slots that it joins and what it spends.
fn next_layer(
    layer: &FxHashMap<Frontier, Ways>,
    arriving: &[u8],
    moves: &[([u8; 2], Spent)],
    most: Spent,
    limits: &Limits,
) -> Checked<FxHashMap<Frontier, Ways>> {
    let mut next = FxHashMap::with_capacity_and_hasher(layer.len(), Default::default());
    let mut bytes = 0;
    for (frontier, Ways { least, lengths }) in layer {
        limits.poll()?;
        for &(tips, more) in moves {
            let Some(frontier) = joined(*frontier, arriving, tips) else { continue };
            let (loss, steps) = (least.loss + more.loss, least.steps + more.steps);
            let turns = least.turns + more.turns;
            if loss > most.loss || steps > most.steps || turns > most.turns {
                continue;
            }
            let ways = next.entry(frontier).or_insert_with(|| {
                bytes += BYTES_PER_FRONTIER + (lengths.bits() + more.steps as u64) / 2;
                Ways { least: Spent { loss, steps, turns }, lengths: BigUint::ZERO }
            });
            ways.least.loss = ways.least.loss.min(loss);
            ways.least.steps = ways.least.steps.min(steps);
            ways.least.turns = ways.least.turns.min(turns);
            ways.lengths |= lengths << more.steps;
        }
        limits.hold(bytes + BYTES_PER_FRONTIER * layer.len() as u64)?;
    }
    Ok(next)
}

/// The frontier once `a` and `b` are joined, unless that disagrees with it or closes a loop.
fn joined(mut frontier: Frontier, arriving: &[u8], [a, b]: [u8; 2]) -> Option<Frontier> {
    let is_taken = |slot: u8| frontier[usize::from(slot)] != UNTAKEN;
    if arriving.iter().any(|&slot| is_taken(slot) != (slot == a || slot == b)) {
        return None;
    }
    let far = |slot: u8| if arriving.contains(&slot) { frontier[usize::from(slot)] } else { slot };
    let (from, to) = (far(a), far(b));
    if from == b && b != OUT {
        return None;
    }
    arriving.iter().for_each(|&slot| frontier[usize::from(slot)] = UNTAKEN);
    for (tip, other) in [(from, to), (to, from)].into_iter().filter(|&(tip, _)| tip != OUT) {
        frontier[usize::from(tip)] = other;
    }
    Some(frontier)
}
