//! Splits the links' lengths among subproblems, so that the sum of their best choices is least.
//!
//! A subproblem is a node or a gate. This is the dual of a linear program, solved here by the
//! primal-dual hybrid gradient method with Halpern's anchor. Each subproblem shifts weight to its
//! best choices, and share moves away from a subproblem that puts more weight on a link than the
//! others do. Coordinate descent would stall when a whole room's multipliers must move together.
//!
//! Nothing here needs to be exact, since any shares give a true bound. Only the four arithmetic
//! operations are used, and those round alike on every machine.

use std::ops::Range;

use crate::maze::graph::block::bits;
use crate::{Limit, Limits};

/// How far a share moves in one pass, in steps of a route, if only its subproblem takes the link.
const STEP_SIZE: f32 = 0.15;
/// The method converges if the primal step size, times the dual one, times a subproblem's squared
/// norm, is below one.
const MARGIN: f32 = 0.98;

#[derive(Default)]
pub struct PrimalDual {
    subproblems: Vec<Subproblem>,
    /// For each term of each subproblem: its link, and its share of that link.
    links: Vec<u32>,
    shares: Vec<f32>,
    /// For each choice of each subproblem: the terms that it takes, a bit each, and its weight. A
    /// subproblem's weights are the primal variables, and add up to one.
    choices: Vec<u8>,
    weights: Vec<f32>,
}

struct Subproblem {
    terms: Range<usize>,
    choices: Range<usize>,
}

/// A subproblem's share of one link at the start, and whether the starting route takes that link.
pub struct Term {
    pub link: u32,
    pub share: f32,
    pub is_taken: bool,
}

impl PrimalDual {
    /// Adds a subproblem that may take any number of its links that it `allows`.
    pub fn add(&mut self, terms: impl Iterator<Item = Term>, allows: impl Fn(u32) -> bool) {
        let (first_term, first_choice, mut taken) = (self.links.len(), self.choices.len(), 0);
        for (bit, term) in terms.enumerate() {
            self.links.push(term.link);
            self.shares.push(term.share);
            taken |= u8::from(term.is_taken) << bit;
        }
        let terms = first_term..self.links.len();
        for choice in (0..1_u8 << terms.len()).filter(|choice| allows(choice.count_ones())) {
            self.choices.push(choice);
            self.weights.push(f32::from(choice == taken));
        }
        self.subproblems.push(Subproblem { terms, choices: first_choice..self.choices.len() });
    }

    /// The shares of the subproblems' terms, in the order in which they were added.
    pub fn shares(&self) -> &[f32] {
        &self.shares
    }

    /// Each link's shares keep their sum, but for rounding.
    pub fn run(&mut self, links: usize, passes: u32, limits: &Limits) -> Result<(), Limit> {
        let (first_shares, first_weights) = (self.shares.clone(), self.weights.clone());
        let (mut demands, mut sums) = (vec![0.0; self.shares.len()], vec![0.0; links]);
        let mut holders = vec![0.0; links];
        self.links.iter().for_each(|&link| holders[link as usize] += 1.0);
        let mut ascended = Vec::new();
        for pass in 1..=passes {
            // Halpern's iteration reflects each update and pulls it towards the starting point,
            // which damps oscillation.
            let pull = 1.0 / (pass + 1) as f32;
            let step = |first: f32, old: f32, new: f32| {
                let beyond = 2.0 * new - old;
                if pass == passes { new } else { beyond + (first - beyond) * pull }
            };
            demands.fill(0.0);
            sums.fill(0.0);
            for (number, subproblem) in self.subproblems.iter().enumerate() {
                limits.poll_now_and_then(number)?;
                self.ascend(subproblem, &mut ascended);
                for (choice, &new) in subproblem.choices.clone().zip(&ascended) {
                    let old = self.weights[choice];
                    self.weights[choice] = step(first_weights[choice], old, new);
                    for bit in bits(self.choices[choice]) {
                        demands[subproblem.terms.start + bit] += 2.0 * new - old;
                    }
                }
            }
            self.links.iter().zip(&demands).for_each(|(&link, it)| sums[link as usize] += it);
            for (term, share) in self.shares.iter_mut().enumerate() {
                let link = self.links[term] as usize;
                let excess = demands[term] - sums[link] / holders[link];
                *share = step(first_shares[term], *share, *share - STEP_SIZE * excess);
            }
        }
        Ok(())
    }

    /// The subproblem's weights after a projected gradient step towards its best choices.
    fn ascend(&self, subproblem: &Subproblem, ascended: &mut Vec<f32>) {
        let squared_norm = (f32::from(1_u8 << subproblem.terms.len()) / 8.0).max(1.0);
        let (step_size, shares) =
            (MARGIN / STEP_SIZE / squared_norm, &self.shares[subproblem.terms.clone()]);
        ascended.clear();
        ascended.extend(subproblem.choices.clone().map(|choice| {
            let worth: f32 = bits(self.choices[choice]).map(|bit| shares[bit]).sum();
            self.weights[choice] + step_size * worth
        }));
        make_distribution(ascended);
    }
}

/// Projects `values` onto the simplex, so that none is negative and they add up to one, by
/// Michelot's method.
fn make_distribution(values: &mut [f32]) {
    let (mut level, mut before) = (f32::MIN, usize::MAX);
    loop {
        let above = values.iter().filter(|&&value| value > level);
        let (count, sum) = above.fold((0, 0.0), |(count, sum), value| (count + 1, sum + value));
        if count == before || count == 0 {
            break;
        }
        (level, before) = (level.max((sum - 1.0) / count as f32), count);
    }
    values.iter_mut().for_each(|value| *value = (*value - level).max(0.0));
}
