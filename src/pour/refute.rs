//! Reasons for a no that need no search. Each rests on something that no move changes.

use num_integer::Integer;

use super::goal::Target;
use super::puzzle::Puzzle;
use super::reason::Reason;

/// A reason why `target`, which the start does not meet, is out of reach, if one is plain.
pub(super) fn refute(puzzle: &Puzzle, target: &Target) -> Option<Reason> {
    size(puzzle, target)
        .or_else(|| water(puzzle, target))
        .or_else(|| target.amounts().into_iter().find_map(|amount| divisor(puzzle, amount)))
        .or_else(|| none_empty_or_full(puzzle, target))
}

fn size(puzzle: &Puzzle, target: &Target) -> Option<Reason> {
    let capacities = puzzle.capacities().iter().copied();
    match *target {
        Target::Held { amount, vessels: 1 } => {
            let capacity = capacities.max()?;
            (amount > capacity).then_some(Reason::TooLarge { amount, capacity, vessel: None })
        }
        Target::Held { amount: share, vessels: shares } => {
            let able = capacities.filter(|&capacity| capacity >= share).count();
            (able < shares).then_some(Reason::TooFewVessels { shares, share, able })
        }
        Target::State(ref state) => capacities.enumerate().find_map(|(vessel, capacity)| {
            let amount = state[vessel].filter(|&amount| amount > capacity)?;
            Some(Reason::TooLarge { amount, capacity, vessel: Some(vessel) })
        }),
        Target::Total(amount) => {
            let room = capacities.sum();
            (amount > room).then_some(Reason::TooLittleRoom { amount, room })
        }
    }
}

/// Only the tap adds water, and only the drain removes it. All amounts fit their vessels here.
fn water(puzzle: &Puzzle, target: &Target) -> Option<Reason> {
    let (total, capacities) = (puzzle.total(), puzzle.capacities());
    let (needed, room) = match *target {
        Target::Held { amount, vessels } => {
            let mut able: Vec<u64> = capacities.iter().copied().filter(|&c| c >= amount).collect();
            able.sort_unstable();
            let unused: u64 = able.iter().take(vessels).map(|capacity| capacity - amount).sum();
            (amount * vessels as u64, capacities.iter().sum::<u64>() - unused)
        }
        Target::State(ref state) => {
            let most = state.iter().zip(capacities).map(|(want, &all)| want.unwrap_or(all));
            (state.iter().flatten().sum(), most.sum())
        }
        Target::Total(amount) => (amount, amount),
    };
    if needed > total && !puzzle.has_tap() {
        Some(Reason::TooLittleWater { total, needed })
    } else {
        (room < total && !puzzle.has_drain()).then_some(Reason::TooMuchWater { total, room })
    }
}

/// Modulo the capacities' gcd, a move zeroes one level and at most adds it to another. So a
/// level is always a sum of starting ones, and so is the total.
fn divisor(puzzle: &Puzzle, amount: u64) -> Option<Reason> {
    let of_capacities = gcd(puzzle.capacities());
    let of_all = of_capacities.gcd(&gcd(puzzle.start()));
    if !amount.is_multiple_of(of_all) {
        return Some(Reason::Gcd { amount, divisor: of_all });
    }
    let is_possible = vessels_to_merge(puzzle, amount).is_some();
    (!is_possible).then_some(Reason::Remainder { amount, divisor: of_capacities })
}

pub(super) fn gcd(amounts: &[u64]) -> u64 {
    amounts.iter().fold(0, |divisor, amount| divisor.gcd(amount))
}

/// Vessels whose starting amounts add up to `amount`, modulo the gcd of the capacities.
pub(super) fn vessels_to_merge(puzzle: &Puzzle, amount: u64) -> Option<Vec<usize>> {
    let (divisor, start) = (gcd(puzzle.capacities()).max(1), puzzle.start());
    let odd: Vec<usize> = (0..start.len()).filter(|&i| !start[i].is_multiple_of(divisor)).collect();
    let members = |set: u32| (0..).zip(&odd).filter(move |(bit, _)| set >> bit & 1 == 1);
    let sum = |set: u32| members(set).map(|(_, &vessel)| start[vessel]).sum::<u64>();
    let set = (0..1 << odd.len()).find(|&set| sum(set) % divisor == amount % divisor)?;
    Some(members(set).map(|(_, &vessel)| vessel).collect())
}

fn none_empty_or_full(puzzle: &Puzzle, target: &Target) -> Option<Reason> {
    let mut state = match *target {
        Target::Held { amount, vessels } if vessels == puzzle.vessels() => {
            vec![Some(amount); vessels]
        }
        Target::Held { .. } | Target::Total(_) => return None,
        Target::State(ref state) => state.clone(),
    };
    // With no tap and no drain, the one vessel left open holds the rest.
    if !puzzle.has_tap() && !puzzle.has_drain() {
        let rest = puzzle.total() - state.iter().flatten().sum::<u64>();
        if let Some(open) = state.iter_mut().find(|want| want.is_none()) {
            *open = Some(rest);
        }
    }
    let is_between = |(want, &all): (&Option<u64>, &u64)| want.is_some_and(|x| 0 < x && x < all);
    state.iter().zip(puzzle.capacities()).all(is_between).then_some(Reason::NoneEmptyOrFull)
}
