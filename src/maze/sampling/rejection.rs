//! Draws short or nearly straight walks on a board of any width, by rejection sampling.
//!
//! A *non-backtracking* walk may enter a cell twice, but never undoes its last step. Those of a given
//! length are easy to count step by step, and so to draw uniformly. Every walk is one of them, so the
//! draws that obey all the rules are uniform too. Their share falls exponentially with the detour.

use std::collections::VecDeque;

use num_bigint::BigUint;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashSet;

use crate::maze::board::Board;
use crate::maze::cell::Step;
use crate::maze::count::numbering::random_below;
use crate::maze::walk::Walk;
use crate::{Limit, Limits};

/// With more steps than this beyond the distance between the ends, hardly a draw is kept.
const MOST_DETOUR: u64 = 200;
const UNREACHED: u32 = u32::MAX;
/// The memory for the distances of a cell, and for an arrival without its digits.
const CELL_BYTES: u64 = 16;
const ARRIVAL_BYTES: u64 = 64;

/// The non-backtracking walks that end at `place`, after the same last step.
struct Arrival {
    place: u32,
    step: Option<Step>,
    count: BigUint,
}

pub struct Rejection<'a> {
    board: &'a Board,
    required: usize,
    /// For each number of steps, the arrivals that can still reach the door, sorted by place.
    layers: Vec<Vec<Arrival>>,
    /// The running sums of the counts in the last layer.
    sums: Vec<BigUint>,
    visited: FxHashSet<u32>,
    /// The steps that have been drawn so far.
    pub work: u64,
}

impl<'a> Rejection<'a> {
    /// `None` if the method does not suit the question, or its memory.
    pub fn new(board: &'a Board, steps: u64, limits: &Limits) -> Result<Option<Self>, Limit> {
        // A loop is drawn as a walk from a required cell back to it.
        let root = board.required().next().filter(|_| board.is_loop());
        let [start, door] = [board.start(), board.door()]
            .map(|end| end.map(|cell| board.index(cell) as u32).or(root));
        let Ok(limits) = &limits.less(CELL_BYTES * board.size() as u64) else { return Ok(None) };
        if board.is_loop() && root.is_none() || !(1..=board.size() as u64).contains(&steps) {
            return Ok(None);
        }
        let (behind, ahead) = (distances(board, start, limits)?, distances(board, door, limits)?);
        let detours = behind.iter().zip(&ahead).filter_map(|(&behind, &ahead)| {
            steps.checked_sub(u64::from(behind) + u64::from(ahead))
        });
        if detours.clone().max().is_none_or(|detour| detour > MOST_DETOUR) {
            return Ok(None);
        }
        // From a fixed end, a cell is reached only at every other step.
        let stride = if start.or(door).is_some() { 2 } else { 1 };
        let arrivals: u64 = detours.map(|detour| 4 * (detour / stride + 1)).sum();
        if limits.hold(arrivals.saturating_mul(ARRIVAL_BYTES + steps / 8)).is_err() {
            return Ok(None);
        }
        let is_in_time = |place: u32, left: u64| u64::from(ahead[place as usize]) <= left;
        let firsts =
            (0..).zip(&behind).filter(|&(place, &far)| far == 0 && is_in_time(place, steps));
        let firsts = firsts.map(|(place, _)| Arrival { place, step: None, count: 1_u8.into() });
        let mut layers = vec![firsts.collect::<Vec<_>>()];
        for left in (0..steps).rev() {
            let last = &layers[layers.len() - 1];
            layers.push(advance(board, last, |place| is_in_time(place, left), limits)?);
        }
        let sums = layers[layers.len() - 1].iter().scan(BigUint::ZERO, |sum, arrival| {
            *sum += &arrival.count;
            Some(sum.clone())
        });
        let (sums, required) = (sums.collect::<Vec<_>>(), board.required().count());
        let visited = FxHashSet::default();
        Ok((!sums.is_empty()).then_some(Self { board, required, layers, sums, visited, work: 0 }))
    }

    /// Draws one non-backtracking walk from its end backwards, and returns it if it is a walk.
    pub fn attempt(&mut self, rng: &mut Pcg64Mcg) -> Option<Walk> {
        let (board, (last, earlier)) = (self.board, self.layers.split_last()?);
        let rank = random_below(self.sums.last()?, rng);
        let at = self.sums.partition_point(|sum| *sum <= rank);
        let (mut here, mut steps) = (&last[at], Vec::new());
        let mut rank = rank + &here.count - &self.sums[at];
        self.visited.clear();
        self.visited.extend((!board.is_loop()).then_some(here.place));
        for layer in earlier.iter().rev() {
            let back = here.step?.reversed();
            let place = board.index(back.from(board.cell(here.place))) as u32;
            self.work += 1;
            self.visited.insert(place).then_some(())?;
            steps.push(back.reversed());
            let arrivals = &layer[layer.partition_point(|it| it.place < place)..];
            here = arrivals.iter().filter(|it| it.step != Some(back)).find(|it| {
                let is_here = rank < it.count;
                if !is_here {
                    rank -= &it.count;
                }
                is_here
            })?;
        }
        steps.reverse();
        // Without a fixed end, each walk can be drawn in two directions, of which one is kept.
        let is_forwards = match board.is_loop() {
            true => (*steps.first()? as u8) < steps.last()?.reversed() as u8,
            false => board.fixed_ends().next().is_some() || here.place < last[at].place,
        };
        let required = self.visited.iter().filter(|&&place| board.is_required_at(place)).count();
        (is_forwards && required == self.required).then(|| Walk::new(board.cell(here.place), steps))
    }
}

/// The arrivals one step after those of `layer`.
fn advance(
    board: &Board,
    layer: &[Arrival],
    is_in_time: impl Fn(u32) -> bool,
    limits: &Limits,
) -> Result<Vec<Arrival>, Limit> {
    let mut next = Vec::new();
    for (number, arrivals) in layer.chunk_by(|a, b| a.place == b.place).enumerate() {
        limits.poll_now_and_then(number)?;
        for (step, place) in Step::ALL.into_iter().zip(board.neighbours(arrivals[0].place as usize))
        {
            let Some(place) = place.map(|it| it as u32).filter(|&it| is_in_time(it)) else {
                continue;
            };
            let onward = arrivals.iter().filter(|it| it.step != Some(step.reversed()));
            let count: BigUint = onward.map(|it| &it.count).sum();
            next.extend((count != BigUint::ZERO).then_some(Arrival {
                place,
                step: Some(step),
                count,
            }));
        }
    }
    // A stable sort keeps the draws the same on every machine.
    next.sort_by_key(|it| it.place);
    next.shrink_to_fit();
    Ok(next)
}

/// The steps from `end` to each cell. A free end is at any cell of the floor.
fn distances(board: &Board, end: Option<u32>, limits: &Limits) -> Result<Vec<u32>, Limit> {
    let Some(end) = end else {
        return Ok(board.floor().map(|is_open| if is_open { 0 } else { UNREACHED }).collect());
    };
    let (mut distances, mut queue) =
        (vec![UNREACHED; board.size()], VecDeque::from([end as usize]));
    distances[end as usize] = 0;
    while let Some(place) = queue.pop_front() {
        limits.poll_now_and_then(place)?;
        for next in board.neighbours(place).into_iter().flatten() {
            if distances[next] == UNREACHED {
                distances[next] = distances[place] + 1;
                queue.push_back(next);
            }
        }
    }
    Ok(distances)
}
