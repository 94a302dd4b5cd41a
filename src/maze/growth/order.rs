//! A short tour of the waypoints at once, by the travelling salesman's classic heuristics.

use crate::maze::graph::stops::Stops;
use crate::{Limit, Limits};

/// The most stops in a row that are moved to another place in the tour.
const LONGEST_MOVE: usize = 3;

/// Goes to the nearest stop each time, and then improves that until no 2-opt or Or-opt move helps.
pub fn short_tour(stops: &Stops, limits: &Limits) -> Result<Vec<usize>, Limit> {
    let mut tour: Vec<usize> = [Stops::START].into_iter().chain(2..stops.required).collect();
    for next in 1..tour.len() {
        let nearest = (next..tour.len()).min_by_key(|&at| stops.distance(tour[next - 1], tour[at]));
        tour.swap(next, nearest.unwrap_or(next));
    }
    tour.push(Stops::DOOR);
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for first in 1..tour.len() - 1 {
            limits.poll()?;
            for last in first + 1..tour.len() - 1 {
                has_improved |= improve(stops, &mut tour[first - 1..=last + 1]);
            }
        }
    }
    Ok(tour)
}

/// Shortens `part` between its ends, by reversing it or by moving a few stops to its other end.
fn improve(stops: &Stops, part: &mut [usize]) -> bool {
    let leg = |from: usize, to: usize| i64::from(stops.distance(part[from], part[to]));
    let (end, inner) = (part.len() - 1, part.len() - 2);
    let outer = leg(0, 1) + leg(inner, end);
    if leg(0, inner) + leg(1, end) < outer {
        part[1..end].reverse();
        return true;
    }
    let helps =
        |&cut: &usize| leg(0, cut + 1) + leg(inner, 1) + leg(cut, end) < outer + leg(cut, cut + 1);
    let mut cuts = (1..inner).take(LONGEST_MOVE).chain((1..inner).rev().take(LONGEST_MOVE));
    cuts.find(helps).inspect(|&cut| part[1..end].rotate_left(cut)).is_some()
}
