//! The combination of capacities that takes the fewest moves: branch and bound on its lattice.
//!
//! A combination z takes about `2 * sum(|z[i]|)` moves, so a better one than the best so far lies
//! within some radius in the sum norm. Coordinates in the reduced basis are chosen last to first.
//! Each choice fixes the part p of z orthogonal to the earlier basis vectors, and the sum norm of z
//! is at least `|p|` and at least `|p|^2 / max|p[i]|`. The first coordinate is solved exactly, as
//! the moves are linear between changes of sign. Only these cuts use floating point, with a margin
//! far above its error.
//!
//! If the first basis vector v is very short, that leaves too many choices. But while every `z[i]`
//! that v touches is larger than `v[i]` in size, adding or subtracting v changes no sign, so one of
//! the two adds no moves. Hence some best z has `|z[i]| <= |v[i]|` for such an i, and we try each.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::lattice::{Lattice, Point, Vector};
use crate::pour::puzzle::Levels;
use crate::{Limit, Limits};

/// The problem is NP-hard, so the proof is given up after this many steps: a second or two.
const MOST_STEPS: u64 = 1 << 25;
const STEPS_PER_POLL: u64 = 1 << 14;
/// The steps charged for exact arithmetic, times the square of the number of vessels.
const STEPS_TO_SOLVE: u64 = 4;
const STEPS_TO_REDUCE: u64 = 500;
/// The steps charged for trying the points of one line, for each vessel.
const STEPS_FOR_A_LINE: u64 = 3;
/// Fixing one vessel's count starts a new lattice for each value, so it pays only if the second
/// basis vector leaves this many times more choices.
const CHOICES_PER_FIXING: f64 = 8.0;
/// Lattices may take this much under any memory limit, which is enough for a few vessels.
const FREE_BYTES: u64 = 64 << 10;
/// Widens each cut by far more than the error of floating point.
const MARGIN: f64 = 1.0 + 1e-6;

/// How often each vessel is filled (if positive) or emptied, and where the result is left.
pub(super) struct Combination {
    pub times: Vector,
    pub keeper: usize,
    /// What this takes from an empty start.
    moves: u128,
    /// Why the search did not finish, if it did not. A combination with fewer moves may then exist.
    pub gave_up: Option<GaveUp>,
}

/// The proof was left unfinished: at this limit, or else after [`MOST_STEPS`].
pub(super) struct GaveUp(pub Option<Limit>);

/// The best combination that gives `amount`, with a keeper that holds at least `kept`.
pub(super) fn find(capacities: &[u64], amount: i128, kept: u64, limits: &Limits) -> Combination {
    let keepers = (0..capacities.len()).filter(|&vessel| capacities[vessel] >= kept).collect();
    let best = Combination { times: Vector::default(), keeper: 0, moves: u128::MAX, gave_up: None };
    let (vessels, lattices) = (capacities.len(), FxHashMap::default());
    let mut search =
        BranchAndBound { vessels, keepers, best, lattices, bytes: 0, steps: 0, limits };
    let mut free = Levels::default();
    free[..vessels].copy_from_slice(capacities);
    let gave_up = search.complete(Vector::default(), free, amount).err();
    Combination { gave_up, ..search.best }
}

struct BranchAndBound<'a> {
    vessels: usize,
    keepers: Vec<usize>,
    best: Combination,
    lattices: FxHashMap<Levels, Rc<Lattice>>,
    /// The memory that `lattices` hold.
    bytes: u64,
    steps: u64,
    limits: &'a Limits<'a>,
}

impl BranchAndBound<'_> {
    /// Tries the ways to add to `fixed` a combination of the `free` capacities that gives `amount`.
    fn complete(&mut self, fixed: Vector, free: Levels, amount: i128) -> Result<(), GaveUp> {
        let mut steps = STEPS_TO_SOLVE;
        let lattice = Rc::clone(self.lattices.entry(free).or_insert_with(|| {
            steps += STEPS_TO_REDUCE;
            let lattice = Lattice::new(&free[..self.vessels]);
            self.bytes += lattice.bytes();
            Rc::new(lattice)
        }));
        let solution = lattice.solution(amount).map(|(times, part)| {
            let part: Point = std::array::from_fn(|i| part[i] + fixed[i] as f64);
            (add(&fixed, 1, &times), part)
        });
        solution.inspect(|(times, _)| self.offer(times));
        self.limits
            .hold(self.bytes.saturating_sub(FREE_BYTES))
            .map_err(|limit| GaveUp(Some(limit)))?;
        self.spend(steps * self.vessels.pow(2) as u64)?;
        let Some((times, part)) = solution else { return Ok(()) };
        if let [short, _, ..] = &lattice.basis[..] {
            let second = &lattice.orthogonal[1];
            let choices = self.radius() / dot(second, second).sqrt();
            if choices > CHOICES_PER_FIXING * size(short) as f64 && !self.is_too_far(&part) {
                return self.fix_one(fixed, free, amount, short);
            }
        }
        self.descend(&lattice, lattice.basis.len(), &times, &part)
    }

    fn fix_one(
        &mut self,
        mut fixed: Vector,
        free: Levels,
        amount: i128,
        short: &Vector,
    ) -> Result<(), GaveUp> {
        let mut touched: Vec<usize> = (0..self.vessels).filter(|&i| short[i] != 0).collect();
        // Doing without the small vessels first finds a good plan early.
        touched.sort_by_key(|&vessel| free[vessel]);
        for vessel in touched {
            let mut rest = free;
            let capacity = i128::from(std::mem::take(&mut rest[vessel]));
            for times in (0..=short[vessel].abs()).flat_map(|size| [size, -size]).skip(1) {
                fixed[vessel] = times;
                self.complete(fixed, rest, amount - times * capacity)?;
            }
            fixed[vessel] = 0;
        }
        Ok(())
    }

    /// Tries `times` plus combinations of the first `open` basis vectors. All have the `part`
    /// orthogonal to those vectors.
    fn descend(
        &mut self,
        lattice: &Lattice,
        open: usize,
        times: &Vector,
        part: &Point,
    ) -> Result<(), GaveUp> {
        if open == 0 || self.is_too_far(part) {
            return Ok(());
        }
        let (vector, along) = (&lattice.basis[open - 1], &lattice.orthogonal[open - 1]);
        if open == 1 {
            self.offer_line(times, vector);
            return self.spend(STEPS_FOR_A_LINE * self.vessels as u64);
        }
        let share = dot(&times.map(|z| z as f64), along) / dot(along, along);
        let nearest = -share.round() as i128;
        for (mut multiple, stride) in [(nearest, 1), (nearest - 1, -1)] {
            loop {
                self.spend(1)?;
                let part: Point =
                    std::array::from_fn(|i| part[i] + (share + multiple as f64) * along[i]);
                if dot(&part, &part) > self.radius().powi(2) {
                    break;
                }
                if !self.is_too_far(&part) {
                    self.descend(lattice, open - 1, &add(times, multiple, vector), &part)?;
                }
                multiple += stride;
            }
        }
        Ok(())
    }

    /// Offers the points of a line on and beside each change of sign.
    fn offer_line(&mut self, times: &Vector, vector: &Vector) {
        for (z, stride) in times.iter().zip(vector).filter(|(_, stride)| **stride != 0) {
            let crossing = -z / stride;
            (crossing - 1..=crossing + 1).for_each(|k| self.offer(&add(times, k, vector)));
        }
    }

    /// Each fill or emptying comes with a pour. A vessel's last emptying is saved, unless it is the
    /// keeper; the keeper's last pour is saved if it is one of those that are filled.
    fn offer(&mut self, times: &Vector) {
        let Some(&keeper) = self.keepers.iter().max_by_key(|&&i| times[i].signum()) else { return };
        let emptied = (0..self.vessels).filter(|&i| i != keeper && times[i] < 0).count();
        let moves = 2 * size(times) - emptied as u128 - u128::from(times[keeper] > 0);
        if moves < self.best.moves {
            self.best = Combination { times: *times, keeper, moves, gave_up: None };
        }
    }

    /// Above the sum norm of any combination with fewer moves than the best so far.
    fn radius(&self) -> f64 {
        let moves = self.best.moves.saturating_sub(1);
        moves.min((moves + self.vessels as u128) / 2) as f64 * MARGIN
    }

    fn is_too_far(&self, part: &Point) -> bool {
        let largest = part.iter().fold(0.0, |most, x| if x.abs() > most { x.abs() } else { most });
        dot(part, part) > self.radius() * largest
    }

    fn spend(&mut self, steps: u64) -> Result<(), GaveUp> {
        let is_due = (self.steps % STEPS_PER_POLL) + steps >= STEPS_PER_POLL;
        self.steps += steps;
        if is_due {
            self.limits.poll().map_err(|limit| GaveUp(Some(limit)))?;
        }
        if self.steps > MOST_STEPS { Err(GaveUp(None)) } else { Ok(()) }
    }
}

fn add(base: &Vector, multiple: i128, vector: &Vector) -> Vector {
    std::array::from_fn(|i| base[i] + multiple * vector[i])
}

fn size(vector: &Vector) -> u128 {
    vector.iter().map(|z| z.unsigned_abs()).sum()
}

fn dot(left: &Point, right: &Point) -> f64 {
    left.iter().zip(right).map(|(x, y)| x * y).sum()
}
