//! Keeps what comes nearest to a goal, among the states of a search that never met it.

use super::goal::Target;
use super::reason::{Nearest, Reason};

pub(super) struct NearestSoFar<'a> {
    target: &'a Target,
    states: u64,
    below: Option<u64>,
    above: Option<u64>,
    /// The least miss, and the first state in lexical order that has it.
    closest: (u128, Vec<u64>),
}

impl<'a> NearestSoFar<'a> {
    pub fn new(target: &'a Target) -> Self {
        Self { target, states: 0, below: None, above: None, closest: (u128::MAX, Vec::new()) }
    }

    pub fn add(&mut self, levels: &[u64]) {
        self.states += 1;
        match *self.target {
            Target::Held { amount, vessels: 1 } => {
                levels.iter().for_each(|&x| self.offer(x, amount))
            }
            Target::Total(amount) => self.offer(levels.iter().sum(), amount),
            _ => {
                let miss = self.target.miss(levels);
                if (miss, levels) < (self.closest.0, &self.closest.1) {
                    self.closest = (miss, levels.to_vec());
                }
            }
        }
    }

    fn offer(&mut self, had: u64, wanted: u64) {
        if had < wanted {
            self.below = self.below.max(Some(had));
        } else if self.above.is_none_or(|above| had < above) {
            self.above = Some(had);
        }
    }

    pub fn reason(self) -> Reason {
        let nearest = match self.target {
            Target::Held { vessels: 1, .. } | Target::Total(_) => {
                Nearest::Amounts(self.below.into_iter().chain(self.above).collect())
            }
            _ => Nearest::State(self.closest.1),
        };
        Reason::Searched { states: self.states, nearest }
    }
}
