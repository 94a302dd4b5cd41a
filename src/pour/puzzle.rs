//! The vessels, and the one rule by which water moves between them.

/// A puzzle has at most this many vessels.
pub const MOST_VESSELS: usize = 16;
/// No vessel holds more than this, so all the water of a puzzle together fits a `u64`.
pub const LARGEST_CAPACITY: u64 = 1_000_000_000_000_000_000;

/// How much each vessel holds. The places past the last vessel stay zero.
pub(super) type Levels = [u64; MOST_VESSELS];

/// Unmarked vessels, the water they start with, and whether there is a tap or a drain.
///
/// ```
/// use pourpath::pour::Puzzle;
///
/// assert_eq!(Puzzle::closed(&[8, 5, 3])?.start(), [8, 0, 0]);
/// assert!(Puzzle::new(&[8, 5, 3], &[4, 4, 0])?.with_drain(true).has_drain());
/// assert!(Puzzle::new(&[8, 5], &[0, 6]).is_err());
/// # Ok::<(), pourpath::pour::PuzzleError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    capacities: Vec<u64>,
    start: Vec<u64>,
    tap: bool,
    drain: bool,
}

/// Why some numbers are not a puzzle. Messages count vessels from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are this many vessels: none, or more than [`MOST_VESSELS`].
    #[error("there are {0} vessels: give 1 to {MOST_VESSELS} capacities")]
    VesselCount(usize),
    /// This capacity is above [`LARGEST_CAPACITY`].
    #[error("the capacity {0} is too large: the limit is 10^18")]
    TooLarge(u64),
    /// The start does not have one amount for each vessel.
    #[error("the start needs one amount for each vessel: give {vessels}, not {amounts}")]
    #[non_exhaustive]
    StartLength {
        /// How many vessels there are.
        vessels: usize,
        /// How many amounts the start has.
        amounts: usize,
    },
    /// A vessel starts with more than it can hold.
    #[error(
        "vessel {} starts with {amount} but holds at most {capacity}: lower its start or raise \
         its capacity", vessel + 1
    )]
    #[non_exhaustive]
    Overfull {
        /// The vessel's index.
        vessel: usize,
        /// Its start.
        amount: u64,
        /// Its capacity.
        capacity: u64,
    },
}

/// A move as the solvers keep it. No `from` is the tap, and no `to` the drain.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pour {
    from: Option<u8>,
    to: Option<u8>,
}

impl Pour {
    pub fn new(from: Option<usize>, to: Option<usize>) -> Self {
        Self { from: from.map(|vessel| vessel as u8), to: to.map(|vessel| vessel as u8) }
    }

    pub fn from(self) -> Option<usize> {
        self.from.map(usize::from)
    }

    pub fn to(self) -> Option<usize> {
        self.to.map(usize::from)
    }
}

impl Puzzle {
    /// Vessels of these capacities that hold `start`, with no tap and no drain.
    ///
    /// # Errors
    /// If the numbers pass the limits or contradict each other.
    pub fn new(capacities: &[u64], start: &[u64]) -> Result<Self, PuzzleError> {
        let vessels = capacities.len();
        if !(1..=MOST_VESSELS).contains(&vessels) {
            return Err(PuzzleError::VesselCount(vessels));
        }
        if start.len() != vessels {
            return Err(PuzzleError::StartLength { vessels, amounts: start.len() });
        }
        for (vessel, (&capacity, &amount)) in capacities.iter().zip(start).enumerate() {
            if capacity > LARGEST_CAPACITY {
                return Err(PuzzleError::TooLarge(capacity));
            }
            if amount > capacity {
                return Err(PuzzleError::Overfull { vessel, amount, capacity });
            }
        }
        Ok(Self { capacities: capacities.into(), start: start.into(), tap: false, drain: false })
    }

    /// The first vessel starts full and the others empty. There is no tap and no drain.
    ///
    /// # Errors
    /// If the numbers pass the limits.
    pub fn closed(capacities: &[u64]) -> Result<Self, PuzzleError> {
        let mut start = capacities.to_vec();
        start.iter_mut().skip(1).for_each(|level| *level = 0);
        Self::new(capacities, &start)
    }

    /// All vessels start empty. There is a tap and a drain.
    ///
    /// # Errors
    /// If the numbers pass the limits.
    pub fn open(capacities: &[u64]) -> Result<Self, PuzzleError> {
        Ok(Self::new(capacities, &vec![0; capacities.len()])?.with_tap(true).with_drain(true))
    }

    /// Adds or removes the tap, which fills any vessel to the brim.
    #[must_use]
    pub fn with_tap(self, tap: bool) -> Self {
        Self { tap, ..self }
    }

    /// Adds or removes the drain, which takes all that a vessel holds.
    #[must_use]
    pub fn with_drain(self, drain: bool) -> Self {
        Self { drain, ..self }
    }

    /// How much each vessel can hold.
    pub fn capacities(&self) -> &[u64] {
        &self.capacities
    }

    /// How much each vessel holds at first.
    pub fn start(&self) -> &[u64] {
        &self.start
    }

    /// Whether there is a tap.
    pub fn has_tap(&self) -> bool {
        self.tap
    }

    /// Whether there is a drain.
    pub fn has_drain(&self) -> bool {
        self.drain
    }

    pub(super) fn vessels(&self) -> usize {
        self.capacities.len()
    }

    /// All the water at the start.
    pub(super) fn total(&self) -> u64 {
        self.start.iter().sum()
    }

    pub(super) fn start_levels(&self) -> Levels {
        std::array::from_fn(|vessel| self.start.get(vessel).copied().unwrap_or(0))
    }

    /// Every move that the rules allow, in a fixed order.
    pub(super) fn pours(&self) -> Vec<Pour> {
        let ends = |outside: bool| (0..self.vessels()).map(Some).chain(outside.then_some(None));
        let pairs = ends(self.tap).flat_map(|from| ends(self.drain).map(move |to| (from, to)));
        pairs.filter(|(from, to)| from != to).map(|(from, to)| Pour::new(from, to)).collect()
    }

    /// How much `pour` moves: it runs until its source is empty or its target full.
    #[inline]
    pub(super) fn amount(&self, levels: &[u64], pour: Pour) -> u64 {
        let water = pour.from().map_or(u64::MAX, |from| levels[from]);
        let room = pour.to().map_or(u64::MAX, |to| self.capacities[to] - levels[to]);
        water.min(room)
    }

    /// Makes the move, and returns how much it moved.
    pub(super) fn apply(&self, levels: &mut [u64], pour: Pour) -> u64 {
        let amount = self.amount(levels, pour);
        if let Some(from) = pour.from() {
            levels[from] -= amount;
        }
        if let Some(to) = pour.to() {
            levels[to] += amount;
        }
        amount
    }
}
