//! Finds all that a puzzle can reach.

use std::collections::btree_map::{BTreeMap, Entry};

use super::layers::{self, LayerReader, Layers};
use super::seen::Seen;
use super::space::{Space, State};
use crate::pour::goal::Cost;
use crate::pour::memory::{Ledger, Reservation};
use crate::pour::puzzle::Puzzle;
use crate::{Limit, Limits};

/// Amounts below this many units are looked up in a table of their own, which is faster.
const SMALL_AMOUNTS: u64 = 1 << 20;
/// That table takes at most one part in this many of the memory allowed.
const PARTS_OF_MEMORY: u64 = 16;
/// What an entry takes in the tree of amounts, with its share of the unused places.
const BYTES_PER_AMOUNT: u64 = 37;

/// What [`explore`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exploration {
    states: u64,
    depth: u64,
    /// The fewest moves for each amount, counted in `unit`s.
    fewest: BTreeMap<u64, u64>,
    unit: u64,
    limit: Option<Limit>,
}

impl Exploration {
    /// How many states can be reached, the start included.
    pub fn states(&self) -> u64 {
        self.states
    }

    /// The most moves that any of them needs.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// Each amount that some vessel can hold, in ascending order, with the fewest moves for it.
    pub fn amounts(&self) -> impl DoubleEndedIterator<Item = (u64, u64)> + ExactSizeIterator + '_ {
        self.fewest.iter().map(|(units, &moves)| (units * self.unit, moves))
    }

    /// The limit that ran out, if one did. Then there may be more states, depth and amounts than
    /// were found, but the fewest moves for each amount found are still exact.
    pub fn limit(&self) -> Option<Limit> {
        self.limit
    }
}

/// Counts the states that can be reached, and finds the fewest moves to measure every amount.
///
/// ```
/// use pourpath::Limits;
/// use pourpath::pour::{Puzzle, explore};
///
/// let found = explore(&Puzzle::closed(&[8, 5, 3])?, &Limits::default());
/// assert_eq!((found.states(), found.depth(), found.limit()), (16, 7, None));
/// assert_eq!(found.amounts().max_by_key(|&(_, moves)| moves), Some((4, 6)));
/// # Ok::<(), pourpath::pour::PuzzleError>(())
/// ```
pub fn explore(puzzle: &Puzzle, limits: &Limits) -> Exploration {
    let space = Space::new(puzzle);
    let mut found =
        Exploration { states: 0, depth: 0, fewest: BTreeMap::new(), unit: space.unit, limit: None };
    found.limit = layers::run(&space, &Ledger::new(limits), &mut found).err();
    found
}

impl LayerReader for Exploration {
    type Output = ();

    fn read<const WORDS: usize>(
        &mut self,
        layers: Layers<WORDS, impl Seen<WORDS>>,
    ) -> Result<(), Limit> {
        let (space, ledger) = (layers.space, layers.ledger);
        let largest = space.puzzle.capacities().iter().copied().max().unwrap_or(0);
        let small = SMALL_AMOUNTS.min(largest + 1).min(ledger.limits.memory() / PARTS_OF_MEMORY);
        let (paid, is_found) = (ledger.reserve(small)?, vec![false; small as usize]);
        self.states = 0;
        self.fewest.clear();
        let mut amounts =
            AmountTable { fewest: &mut self.fewest, is_found, least_missing: 0, paid };
        layers.visit(Cost::Moves, &mut |moves, layer| {
            self.states += layer.len() as u64;
            self.depth = moves as u64;
            layer.scan(ledger.limits, |states| amounts.note(space, states, self.depth))?;
            Ok(true)
        })
    }
}

/// Records the amounts that states hold, the first time that each is met.
struct AmountTable<'a> {
    fewest: &'a mut BTreeMap<u64, u64>,
    is_found: Vec<bool>,
    /// Every amount below this has been found, so a smaller vessel need not be looked at.
    least_missing: usize,
    paid: Reservation<'a>,
}

impl AmountTable<'_> {
    fn note<const WORDS: usize>(
        &mut self,
        space: &Space,
        states: &[State<WORDS>],
        moves: u64,
    ) -> Result<(), Limit> {
        while self.is_found.get(self.least_missing) == Some(&true) {
            self.least_missing += 1;
        }
        let vessels = space.fields.iter().zip(space.puzzle.capacities());
        for (field, _) in vessels.filter(|&(_, &all)| all >= self.least_missing as u64) {
            for units in states.iter().map(|state| field.get(state)) {
                match usize::try_from(units).ok().and_then(|at| self.is_found.get_mut(at)) {
                    Some(true) => continue,
                    Some(is_found) => *is_found = true,
                    None => {}
                }
                if let Entry::Vacant(entry) = self.fewest.entry(units) {
                    self.paid.grow(BYTES_PER_AMOUNT)?;
                    entry.insert(moves);
                }
            }
        }
        Ok(())
    }
}
