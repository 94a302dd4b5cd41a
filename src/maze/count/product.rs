//! Multiplies the counts of a chain's blocks, as polynomials in the length.
//!
//! Term `k` counts the routes that are `2k` steps longer than the least. If lengths are not told
//! apart, there is just one term.

use std::ops::RangeInclusive;

use num_bigint::BigUint;
use num_integer::Integer;

use crate::maze::graph::block::Block;
use crate::maze::graph::chain::{self, Chain};
use crate::{Limit, Limits};

type Polynomial = Vec<BigUint>;

pub struct Product {
    /// A product tree: the factors, then their products in pairs, and so on up to one. This keeps
    /// the numbers that are multiplied at similar sizes.
    levels: Vec<Vec<Polynomial>>,
    /// The terms that were asked for. The counts of lower terms may be incomplete.
    pub terms: RangeInclusive<usize>,
}

impl Product {
    /// The walks of `chain`, by length for those in `lengths`, or else all together. `None` if
    /// counting rules those lengths out. `count` gives a block's routes likewise.
    pub fn new<E: From<Limit>>(
        chain: &Chain,
        lengths: Option<&RangeInclusive<u64>>,
        limits: &Limits,
        mut count: impl FnMut(&Block, Option<RangeInclusive<u32>>) -> Result<Polynomial, E>,
    ) -> Result<Option<Self>, E> {
        let whole = chain.lengths();
        let terms = match lengths {
            None => 0..=0,
            Some(lengths) => {
                let first = lengths.start().saturating_sub(*whole.start()).div_ceil(2);
                let last = lengths.end().min(whole.end()).checked_sub(*whole.start());
                let Some(last) = last.filter(|last| last / 2 >= first) else { return Ok(None) };
                first as usize..=last as usize / 2
            }
        };
        let mut factors = vec![vec![BigUint::from(1_u8)]];
        for block in &chain.blocks {
            limits.poll()?;
            factors.push(count(
                block,
                lengths.and_then(|it| chain::share(block.lengths(), &whole, it)),
            )?);
        }
        let mut levels = vec![factors];
        while let Some(level) = levels.last().filter(|level| level.len() > 1) {
            let times = |pair: &[Polynomial]| match pair {
                [a, b] => multiply(a, b, terms.end() + 1, limits),
                _ => Ok(pair[0].clone()),
            };
            levels.push(level.chunks(2).map(times).collect::<Result<_, _>>()?);
        }
        Ok(Some(Self { levels, terms }))
    }

    /// Each term that was asked for, after its number.
    pub fn counts(&self) -> impl Iterator<Item = (usize, &BigUint)> {
        let all = self.levels[self.levels.len() - 1][0].iter().enumerate();
        all.filter(|(term, _)| self.terms.contains(term))
    }

    /// For the walk numbered `rank` among those of `term`, the term and rank of each route.
    pub fn factor(&self, term: usize, rank: BigUint) -> Vec<(usize, BigUint)> {
        let mut picks = vec![(term, rank)];
        for level in self.levels.iter().rev().skip(1) {
            let split = |(pair, pick): (&[Polynomial], _)| match pair {
                [a, b] => split(a, b, pick).to_vec(),
                _ => vec![pick],
            };
            picks = level.chunks(2).zip(picks).flat_map(split).collect();
        }
        picks.split_off(1)
    }
}

fn split(
    a: &[BigUint],
    b: &[BigUint],
    (term, mut rank): (usize, BigUint),
) -> [(usize, BigUint); 2] {
    for left in (term + 1).saturating_sub(b.len())..a.len().min(term + 1) {
        let (right, ways) = (term - left, &a[left] * &b[term - left]);
        if rank < ways {
            let (first, second) = rank.div_rem(&b[right]);
            return [(left, first), (right, second)];
        }
        rank -= ways;
    }
    unreachable!("a rank is below the product's term")
}

fn multiply(
    a: &[BigUint],
    b: &[BigUint],
    terms: usize,
    limits: &Limits,
) -> Result<Vec<BigUint>, Limit> {
    let terms = (a.len() + b.len()).saturating_sub(1).min(terms);
    let bits = |factor: &[BigUint]| factor.iter().map(BigUint::bits).max().unwrap_or(0);
    limits.hold(2 * terms as u64 * ((bits(a) + bits(b)) / 8 + size_of::<BigUint>() as u64))?;
    let mut product = vec![BigUint::ZERO; terms];
    for (power, a) in a.iter().enumerate().take(terms) {
        limits.poll()?;
        product[power..].iter_mut().zip(b).for_each(|(sum, b)| *sum += a * b);
    }
    Ok(product)
}
