//! Decides lengths with a sweep, and recovers a route by going back through its layers.

use super::layers::{Layer, State, Sweep, Tally};
use super::schedule::{Choice, Schedule};
use crate::{Limit, Limits};

/// Below this many bytes, every layer is kept. Past it, few are, and the rest are swept again.
const KEEP_ALL_BYTES: u64 = 8 << 20;

/// Why a sweep did not finish.
#[derive(Clone, Copy, Debug)]
pub enum Halt {
    /// It met more states than it was allowed.
    Patience,
    Limit(Limit),
}

impl From<Limit> for Halt {
    fn from(limit: Limit) -> Self {
        Self::Limit(limit)
    }
}

/// Keeps nothing: a state's least loss already marks its longest partial route.
pub struct LongestOnly;

impl Tally for LongestOnly {
    fn words(&self, _: u32) -> usize {
        0
    }

    fn origin(&self) -> Vec<u64> {
        Vec::new()
    }

    fn add(&self, _: &mut [u64], _: &[u64], _: usize) {}
}

/// Keeps a bit for each length.
pub struct EveryLength;

impl Tally for EveryLength {
    fn words(&self, longest: u32) -> usize {
        longest as usize / 128 + 1
    }

    fn origin(&self) -> Vec<u64> {
        vec![1]
    }

    fn add(&self, sum: &mut [u64], row: &[u64], shift: usize) {
        let mut carry = 0;
        for (sum, &word) in sum.iter_mut().skip(shift / 64).zip(row.iter().chain(&[0])) {
            let shifted = u128::from(word) << (shift % 64);
            *sum |= shifted as u64 | carry;
            carry = (shifted >> 64) as u64;
        }
    }
}

fn has_length(state: &State, row: &[u64], length: u32) -> bool {
    let word = row.get(length as usize / 128);
    state.steps % 2 == length % 2 && word.is_some_and(|word| word >> (length / 2 % 64) & 1 == 1)
}

/// A finished sweep.
pub struct Swept<'a, T> {
    sweep: Sweep<'a, T>,
    /// Some of its layers, each with the number of the stage after it.
    kept: Vec<(usize, Layer)>,
    /// The one state of the whole routes, or none if there are none.
    last: Layer,
}

impl<'a, T: Tally> Swept<'a, T> {
    /// Sweeps, and takes the states that it meets from `patience`.
    pub fn new(
        schedule: &'a Schedule,
        tally: T,
        patience: &mut u64,
        limits: &'a Limits,
    ) -> Result<Self, Halt> {
        let sweep = Sweep { schedule, tally, limits };
        let (mut kept, mut held, mut last) = (Vec::new(), 0, sweep.first_layer());
        let spacing = schedule.stages.len().isqrt();
        for (number, stage) in schedule.stages.iter().enumerate() {
            *patience = patience.checked_sub(last.work()).ok_or(Halt::Patience)?;
            let next = sweep.advance(&last, stage, held + last.bytes())?;
            let layer = std::mem::replace(&mut last, next);
            if held < KEEP_ALL_BYTES.min(limits.memory() / 8) || number % spacing == 0 {
                held += layer.bytes();
                kept.push((number, layer));
            }
            if last.len() == 0 {
                break;
            }
        }
        Ok(Self { sweep, kept, last })
    }

    /// Follows a route back from the last layer, and gives a half of each link that it takes.
    /// `undo` gives the goal before a choice, if the state before it meets that.
    fn trace<Goal: Copy>(
        self,
        mut goal: Goal,
        undo: impl Fn(Goal, &State, &[u64], &Choice) -> Option<Goal>,
    ) -> Result<Vec<u32>, Limit> {
        let Self { sweep, mut kept, .. } = self;
        let stages = &sweep.schedule.stages;
        let mut held: u64 = kept.iter().map(|(_, layer)| layer.bytes()).sum();
        let (mut frontier, mut halves) = (State::default().frontier, Vec::new());
        for (number, stage) in stages.iter().enumerate().rev() {
            while let Some((at, layer)) = kept.last().filter(|(at, _)| *at < number) {
                let next = sweep.advance(layer, &stages[*at], held)?;
                held += next.bytes();
                kept.push((at + 1, next));
            }
            let (_, layer) = kept.pop().expect("the first layer is always kept");
            held -= layer.bytes();
            let bystanders = frontier.bystanders(&stage.visit);
            let mut near =
                layer.iter().filter(|(s, _)| s.frontier.bystanders(&stage.visit) == bystanders);
            let before = near.find_map(|(state, row)| {
                let mut way = None;
                state.frontier.advance(&stage.visit, |after, taken| {
                    if after == frontier {
                        let goal = undo(goal, state, row, &stage.choices[usize::from(taken)]);
                        way = goal.map(|goal| (state.frontier, goal, taken));
                    }
                });
                way
            });
            let taken;
            (frontier, goal, taken) = before.expect("a state comes from one in the layer before");
            halves.extend(stage.leaving(taken));
        }
        Ok(halves)
    }
}

impl Swept<'_, LongestOnly> {
    /// The loss of the longest route, if the schedule let any through.
    pub fn least_loss(&self) -> Option<i64> {
        self.last.iter().next().map(|(state, _)| state.loss)
    }

    /// The links of the longest route. The schedule must have let one through.
    pub fn longest(self) -> Result<Vec<u32>, Limit> {
        let loss = self.least_loss().expect("a route got through");
        self.trace(loss, |loss, state, _, choice| {
            (state.loss + choice.loss == loss).then_some(state.loss)
        })
    }
}

impl Swept<'_, EveryLength> {
    /// Whether a route has this length. A no holds only if the schedule lets that length through.
    pub fn has(&self, length: u32) -> bool {
        self.last.iter().any(|(state, row)| has_length(state, row, length))
    }

    /// The links of a route of a length that the sweep [has](Self::has).
    pub fn of_length(self, length: u32) -> Result<Vec<u32>, Limit> {
        self.trace(length, |length, state, row, choice| {
            length.checked_sub(choice.steps).filter(|&before| has_length(state, row, before))
        })
    }
}
