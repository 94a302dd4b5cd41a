//! A lower bound on the steps that it takes to join a frontier's pieces into one ring.
//!
//! The rest of a route links the tips in pairs, and no link is shorter than the distance between
//! its tips. So the bound is the shortest tour through the pieces, a tiny travelling salesman
//! problem. Each tip first gets a *share*, such that no link is shorter than the shares of its two
//! tips. A tour then takes all the shares and each link's *excess*, which cuts the search short.

use std::ops::RangeInclusive;

use super::levels::Vicinity;
use super::pieces::{self, Piece};

/// With more tips than this, the search costs more than it saves, and the shares are the bound.
const MOST_TIPS: usize = 16;

/// Scratch space for the search. All lengths here are in half steps.
#[derive(Default)]
pub(super) struct Tours {
    /// Those of a piece are side by side.
    tips: Vec<u32>,
    shares: Vec<i32>,
    /// The length of each link, as a square table.
    links: Vec<i32>,
    /// A tour is of interest only if its excess is at most this.
    budget: i32,
    /// Once the budget is below this, a shorter tour would gain nothing.
    enough: i32,
}

impl Tours {
    /// The bound, or the start of `range` if it is lower. `None` if it is beyond `range`.
    #[inline]
    pub fn steps(
        &mut self,
        pieces: &[Piece],
        vicinity: &Vicinity,
        range: RangeInclusive<u32>,
    ) -> Option<u32> {
        self.tips.clear();
        pieces::open(pieces).for_each(|piece| self.tips.extend(piece));
        let link = |a, b| vicinity.between(a, b);
        let steps = match self.tips[..] {
            [] => 0,
            [a, b] => link(a, b),
            [a, b, c, d] => (link(a, c) + link(b, d)).min(link(a, d) + link(b, c)),
            _ => self.search(vicinity, &range)?,
        };
        (steps <= *range.end()).then_some(steps.max(*range.start()))
    }

    fn search(&mut self, vicinity: &Vicinity, range: &RangeInclusive<u32>) -> Option<u32> {
        let shares = self.share_out(vicinity);
        let most = 2 * *range.end() as i32 - shares;
        if most < 0 || self.tips.len() > MOST_TIPS {
            return Some((shares as u32).div_ceil(2));
        }
        (self.budget, self.enough) = (most, 2 * *range.start() as i32 - shares);
        self.extend(1, (1 << self.tips.len()) - 4, 0);
        (self.budget < most).then_some((shares + self.budget + 1) as u32 / 2)
    }

    /// Measures the links, and gives each tip half of its shortest link as its share. Then it
    /// raises each share in turn as far as the links allow. Returns the sum of the shares.
    fn share_out(&mut self, vicinity: &Vicinity) -> i32 {
        let count = self.tips.len();
        self.links.clear();
        self.links.resize(count * count, 2 * Vicinity::FAR as i32);
        for a in 2..count {
            for b in 0..a & !1 {
                let length = 2 * vicinity.between(self.tips[a], self.tips[b]) as i32;
                (self.links[a * count + b], self.links[b * count + a]) = (length, length);
            }
        }
        self.shares.clear();
        let rows = self.links.chunks_exact(count);
        self.shares.extend(rows.clone().map(|row| row.iter().fold(i32::MAX, |a, &b| a.min(b)) / 2));
        for (tip, row) in rows.enumerate() {
            let spare = row.iter().zip(&self.shares).map(|(length, share)| length - share);
            self.shares[tip] = spare.fold(i32::MAX, i32::min);
        }
        self.shares.iter().fold(0, |sum, &share| (sum + share).min(2 * Vicinity::FAR as i32))
    }

    /// Goes on from the tip `from` through the tips in the set `unseen`, and back to tip 0.
    fn extend(&mut self, from: usize, unseen: u32, excess: i32) {
        let mut choices = unseen.max(1);
        while choices != 0 && self.budget >= self.enough {
            let to = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let link = self.links[from * self.tips.len() + to];
            let excess = excess + link - self.shares[from] - self.shares[to];
            if excess <= self.budget {
                match unseen {
                    0 => self.budget = excess - 1,
                    _ => self.extend(to ^ 1, unseen & !(3 << (to & !1)), excess),
                }
            }
        }
    }
}
