//! Decides lengths with a sweep: the longest route, or every length that a route has.

use super::layers::{State, Tally};
use super::swept::Swept;
use crate::Limit;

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

impl Swept<'_, LongestOnly> {
    /// The loss of the longest route, if the plan let any through.
    pub fn least_loss(&self) -> Option<i64> {
        self.finished().map(|(state, _)| state.loss).min()
    }

    /// The links of the longest route, if the plan let any through.
    pub fn longest(self) -> Result<Option<Vec<u32>>, Limit> {
        let loss = Vec::from_iter(self.least_loss());
        let routes = self.trace(loss, |loss, state, _, choice| {
            let fits = state.loss + choice.loss == *loss;
            *loss -= if fits { choice.loss } else { 0 };
            fits
        });
        Ok(routes?.pop())
    }
}

impl Swept<'_, EveryLength> {
    /// Whether a route has this length. A no holds only if the plan lets that length through.
    pub fn has(&self, length: u32) -> bool {
        self.finished().any(|(state, row)| has_length(state, row, length))
    }

    /// The links of a route of a length that the sweep [has](Self::has).
    pub fn of_length(self, length: u32) -> Result<Vec<u32>, Limit> {
        let routes = self.trace(vec![length], |length, state, row, choice| {
            let before = length.checked_sub(choice.steps).filter(|&l| has_length(state, row, l));
            *length = before.unwrap_or(*length);
            before.is_some()
        });
        Ok(routes?.swap_remove(0))
    }
}
