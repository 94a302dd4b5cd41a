//! The classic search, and the slow twin of every other method here.
//!
//! States leave a queue cheapest first, and in order of arrival among equals. That is Dijkstra's
//! method, and breadth-first search when every move costs the same.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::goal::Target;
use super::nearest::Tally;
use super::puzzle::Pour;
use super::{Cost, Outcome, Plan, Puzzle};
use crate::Limits;

const STATES_PER_POLL: usize = 1 << 8;
/// What a state in the set takes besides its levels: its share of a tree node, and of the heap.
const SET_BYTES: usize = 64;

/// A move out of the state with some number, in the order of their search.
type Arrival = Option<(usize, Pour)>;

pub(super) fn search(puzzle: &Puzzle, target: &Target, cost: Cost, limits: &Limits) -> Outcome {
    let (pours, vessels) = (puzzle.pours(), puzzle.vessels());
    let (mut seen, mut tally) = (BTreeSet::<Box<[u64]>>::new(), Tally::new(target));
    // For each state searched, how it was reached and, back to back, its levels.
    let (mut arrivals, mut states) = (Vec::<Arrival>::new(), Vec::new());
    let mut queue = BinaryHeap::from([Reverse((0, None::<(usize, usize)>))]);
    while let Some(Reverse((spent, arrival))) = queue.pop() {
        let arrival = arrival.map(|(state, pour)| (state, pours[pour]));
        let mut levels = puzzle.start_levels();
        if let Some((state, pour)) = arrival {
            levels[..vessels].copy_from_slice(&states[state * vessels..][..vessels]);
            puzzle.apply(&mut levels, pour);
        }
        if !seen.insert(levels[..vessels].into()) {
            continue;
        }
        if target.is_met(levels[..vessels].iter().copied()) {
            return Ok(Ok(retrace(puzzle, &arrivals, arrival)));
        }
        for (number, &pour) in pours.iter().enumerate() {
            let mut next = levels;
            let amount = puzzle.apply(&mut next, pour);
            if !seen.contains(&next[..vessels]) {
                queue.push(Reverse((spent + cost.of(amount), Some((arrivals.len(), number)))));
            }
        }
        tally.add(&levels[..vessels]);
        arrivals.push(arrival);
        states.extend_from_slice(&levels[..vessels]);
        if arrivals.len().is_multiple_of(STATES_PER_POLL) {
            limits.poll()?;
            let tables = size_of_val(&*arrivals) + 2 * size_of_val(&*states);
            limits
                .hold((tables + SET_BYTES * seen.len() + size_of_val(queue.as_slice())) as u64)?;
        }
    }
    Ok(Err(tally.reason()))
}

fn retrace(puzzle: &Puzzle, arrivals: &[Arrival], last: Arrival) -> Plan {
    let back = std::iter::successors(last, |&(state, _)| arrivals[state]);
    let pours: Vec<Pour> = back.map(|(_, pour)| pour).collect();
    let mut plan = Plan::new(puzzle);
    pours.into_iter().rev().for_each(|pour| plan.pour(pour));
    plan.proved(true)
}
