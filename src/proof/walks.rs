//! Checks a proof that no walk has certain lengths.
//!
//! The floor is cut into parts that every walk crosses one after another. Its way through a part
//! is a *route*. Each part's routes are shown to have only certain lengths, and a walk's length is
//! a sum of one from each.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::errors::{Checked, Rule};
use super::floor::Floor;
use super::format::{Cell, Part, Walks};
use super::network::Network;
use super::{doors, gaps, shares};
use crate::Limits;

/// The memory that a cell of a part takes in its network and in the checks on that, sweeps apart.
const NETWORK_BYTES: u64 = 400;

/// The possible sums of one length from each part so far. Each is `least`, plus an offset whose bit
/// is set in `offsets`, plus an even number up to `spread`.
struct Totals {
    least: usize,
    offsets: BigUint,
    spread: usize,
}

/// Succeeds if no walk has a length in `denied`.
pub fn check(
    board: &[String],
    proof: &Walks,
    denied: RangeInclusive<i128>,
    limits: &Limits,
) -> Checked {
    let mut floor = Floor::read(board, limits)?;
    let limits = &limits.less(floor.bytes())?;
    for (number, &pocket) in proof.pockets.iter().enumerate() {
        limits.poll()?;
        remove_pocket(&mut floor, pocket, number, limits)?;
    }
    let [mut entry, door] = floor.ends;
    let mut totals = Totals { least: 0, offsets: BigUint::from(1_u8), spread: 0 };
    for (number, part) in proof.parts.iter().enumerate() {
        limits.poll()?;
        let step = format!("parts[{number}]");
        let cells = floor.flood(entry, Some(part.exit), limits)?;
        let has = |wanted| cells.iter().any(|&(cell, _)| cell == wanted);
        // Unless the door is the exit, it is not among these cells, and the exit is the only way on.
        Rule::Exit.require(part.exit != entry && (part.exit == door || !has(door)), &step)?;
        if !has(part.exit) {
            return Ok(());
        }
        // So a walk cannot come back to them, and the two sides of the exit are looked at apart.
        let onward: Vec<Cell> = floor.neighbours(part.exit).filter(|&next| !has(next)).collect();
        onward.iter().for_each(|&next| floor.set_step(part.exit, next, false));
        totals.add(&lengths(&mut floor, &cells, part, &step, limits)?, limits)?;
        floor.remove(part.exit);
        onward.iter().for_each(|&next| floor.set_step(part.exit, next, true));
        entry = part.exit;
    }
    Rule::Exit.require(entry == door, "parts")?;
    for offset in (0..totals.offsets.bits()).filter(|&offset| totals.offsets.bit(offset)) {
        let first = totals.least as i128 + i128::from(offset);
        let last = first + totals.spread as i128;
        let least_denied = first.max(*denied.start());
        let length = least_denied + (least_denied - first) % 2;
        Rule::Open(length).require(length > last.min(*denied.end()), "claim")?;
    }
    Ok(())
}

/// A walk that went past the hinge would have to come back through it.
fn remove_pocket(
    floor: &mut Floor,
    [hinge, inside]: [Cell; 2],
    number: usize,
    limits: &Limits,
) -> Checked {
    let step = &format!("pockets[{number}]");
    Rule::Pocket.require(floor.has(inside), step)?;
    for (cell, _) in floor.flood(inside, Some(hinge), limits)? {
        if cell != hinge {
            Rule::Pocket.require(!floor.ends.contains(&cell), step)?;
            floor.remove(cell);
        }
    }
    Ok(())
}

/// The lengths that are left to the routes of `part`, ascending. `cells` is the flood from its entry.
fn lengths(
    floor: &mut Floor,
    cells: &[(Cell, usize)],
    part: &Part,
    step: &str,
    limits: &Limits,
) -> Checked<Vec<usize>> {
    let (ends, mut least, mut by_colour) = ([cells[0].0, part.exit], 0, [0, 0]);
    // Each step touches one cell of each colour, and a cell has two steps at most, or one at an end.
    for &(cell, distance) in cells {
        by_colour[distance % 2] += if ends.contains(&cell) { 1 } else { 2 };
        if cell == part.exit {
            least = distance;
        }
    }
    let mut most = by_colour[0].min(by_colour[1]);
    let is_bare = part.bound.is_none() && part.plan.is_none() && part.gaps.is_empty();
    let limits = &limits.less(if is_bare { 0 } else { NETWORK_BYTES * cells.len() as u64 })?;
    let network = || Network::new(floor, cells.iter().map(|&(cell, _)| cell), ends, limits);
    if let Some(bound) = &part.bound {
        let bounded = shares::most_steps(&network()?, bound, &format!("{step}.bound"), limits)?;
        most = bounded.clamp(0, most as i128) as usize;
    }
    if let Some(plan) = &part.plan {
        let distances: FxHashMap<Cell, usize> = cells.iter().copied().collect();
        let colour = |cell| distances[&cell] % 2;
        doors::check(&network()?, plan, colour, &format!("{step}.plan"), limits)?;
        most = most.min(plan.most as usize);
    }
    // Each step changes colour, so all routes are even or all are odd.
    let mut left: Vec<usize> = (least..=most).step_by(2).collect();
    for (number, gap) in part.gaps.iter().enumerate() {
        let found = gaps::lengths(floor, ends, gap, &format!("{step}.gaps[{number}]"), limits)?;
        let swept = gap.least as usize..=gap.most as usize;
        left.retain(|length| !swept.contains(length) || found.bit(*length as u64));
    }
    Ok(left)
}

impl Totals {
    fn add(&mut self, lengths: &[usize], limits: &Limits) -> Checked {
        let [first, last] = [lengths.first(), lengths.last()].map(|it| it.copied().unwrap_or(0));
        self.least += first;
        if last - first + 2 == 2 * lengths.len() {
            self.spread += last - first;
            return Ok(());
        }
        let before = std::mem::take(&mut self.offsets);
        for length in lengths {
            limits.poll()?;
            self.offsets |= &before << (length - first);
        }
        Ok(())
    }
}
