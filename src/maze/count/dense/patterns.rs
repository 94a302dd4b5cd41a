//! A perfect hash of frontiers, and the sweep's transition tabulated on it.
//!
//! A frontier is a mask of the slots taken and a *pattern*: the same frontier with its empty slots
//! squeezed out. Patterns are few, and are numbered as they turn up. What a cell does to a pattern
//! depends only on how many taken slots lie on each side, so one table serves many masks.

use rustc_hash::FxHashMap;

use crate::maze::graph::network::Role;
use crate::maze::sweep::frontier::{Frontier, Visit};
use crate::{Limit, Limits};

/// The ways to change a pattern. A piece that only passes through a cell does not change it.
#[derive(Clone, Copy)]
pub(super) enum Change {
    /// A new piece, with two tips.
    Open,
    /// Two tips meet.
    Join,
    /// A new piece, from an end to one tip.
    LeaveEnd,
    /// A tip meets an end.
    ReachEnd,
}

impl Change {
    /// The tips that it removes, the tips that it adds, and the ends that it passes.
    fn effect(self) -> [u8; 3] {
        match self {
            Self::Open => [0, 2, 0],
            Self::Join => [2, 0, 0],
            Self::LeaveEnd => [0, 1, 1],
            Self::ReachEnd => [1, 0, 1],
        }
    }
}

/// Where a change is made.
#[derive(Clone, Copy)]
pub(super) struct Place {
    /// The ends that were passed before.
    pub ends: usize,
    /// The tips that it leaves alone.
    pub bystanders: usize,
    /// How many of those are on its left.
    pub left: usize,
}

#[derive(Clone, Default)]
struct Dictionary {
    patterns: Vec<Frontier>,
    numbers: FxHashMap<Frontier, u32>,
}

impl Dictionary {
    fn number(&mut self, pattern: Frontier) -> u32 {
        *self.numbers.entry(pattern).or_insert_with(|| {
            self.patterns.push(pattern);
            self.patterns.len() as u32 - 1
        })
    }
}

#[derive(Clone, Default)]
struct Rule {
    pairs: Vec<[u32; 2]>,
    /// How many patterns this rule has been tabulated for.
    known: usize,
}

pub(super) struct Patterns {
    /// Indexed by the number of slots taken, and then of ends passed.
    dictionaries: Vec<[Dictionary; 3]>,
    /// Indexed by the number of taken slots that the cell does not touch, how many of those are on
    /// its left, the ends passed, and the change.
    rules: Vec<Vec<[[Rule; 4]; 3]>>,
}

impl Patterns {
    /// The empty pattern has number 0, before any end and after both.
    pub fn new(slots: usize) -> Self {
        let mut dictionaries = vec![<[Dictionary; 3]>::default(); slots + 1];
        for ends in [0, 2] {
            dictionaries[0][ends].number(Frontier::default());
        }
        let rules = (0..slots).map(|bystanders| vec![Default::default(); bystanders + 1]);
        Self { dictionaries, rules: rules.collect() }
    }

    /// The numbers of each pattern that allows the change, and of the one that it becomes.
    #[inline(always)]
    pub fn pairs(&self, change: Change, place: Place) -> &[[u32; 2]] {
        &self.rules[place.bystanders][place.left][place.ends][change as usize].pairs
    }

    /// How many patterns `taken` slots have after `ends` ends.
    pub fn count(&self, taken: usize, ends: usize) -> usize {
        self.dictionaries[taken][ends].patterns.len()
    }

    /// Tabulates `change` for every pattern met so far.
    pub fn tabulate(&mut self, change: Change, place: Place, limits: &Limits) -> Result<(), Limit> {
        let (Place { ends, bystanders, .. }, left) = (place, place.left as u8);
        let rule = &mut self.rules[bystanders][place.left][ends][change as usize];
        let [removed, added, passed] = change.effect();
        let [before, after] = [removed, added].map(|own| bystanders + usize::from(own));
        let ends_after = ends + usize::from(passed);
        let visit = Visit {
            slots: [left, left + 1, 0, 0],
            arriving: removed,
            degree: removed + added,
            role: if passed == 1 { Role::End } else { Role::Through },
            free_ends: 0,
            ends_met: ends_after == 2,
        };
        while let Some(&pattern) = self.dictionaries[before][ends].patterns.get(rule.known) {
            let spread = pattern.renamed(|slot| if slot < left { slot } else { slot + added });
            spread.advance(&visit, |next, links| {
                if links != 0 {
                    let next = next.renamed(|slot| if slot < left { slot } else { slot - removed });
                    let number = self.dictionaries[after][ends_after].number(next);
                    rule.pairs.push([rule.known as u32, number]);
                }
            });
            rule.known += 1;
            limits.poll_now_and_then(rule.known)?;
        }
        Ok(())
    }
}
