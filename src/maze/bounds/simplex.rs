//! A small linear program, solved by the dual simplex method on a dense tableau.
//!
//! It minimises a sum of costs. Every variable lies in a range, and so does every *row*, which is a
//! sum of variables. Rows can be added and ranges changed between two solutions.
//!
//! The method works in floating point, but only to choose a multiplier for each row. Any
//! multipliers give a true lower bound, and [`Simplex::bound`] works that out in whole numbers. So
//! rounding can loosen the bound, and cannot make it wrong.

use crate::Limits;
use crate::maze::sweep::halt::{Halt, spend};

/// A smaller difference is put down to rounding.
pub const TOLERANCE: f64 = 1e-6;
/// Costs are raised by up to this much, each differently, since the method stalls among ties.
const PERTURBATION: f64 = 1e-4;
/// Multipliers are rounded to multiples of one part in this.
const SCALE: i128 = 1 << 20;
/// If the rows contradict each other, the multipliers that show it are scaled up by this.
const FAR: f64 = (1 << 24) as f64;
/// This many entries of the tableau are updated in the time of one state of a sweep.
const ENTRIES_PER_STATE: usize = 64;

/// Variables, each with its factor.
pub type Terms = Vec<(usize, i32)>;

/// Each row's sum is one more variable, numbered after those that have costs.
pub struct Simplex {
    costs: Vec<u32>,
    rows: Vec<Terms>,
    pub ranges: Vec<[i32; 2]>,
    pub values: Vec<f64>,
    /// Line `i` of the tableau gives `basic[i]` as a sum of the `nonbasic` variables, each of which
    /// is at an end of its range. `reduced` gives the cost in the same way.
    basic: Vec<usize>,
    nonbasic: Vec<usize>,
    tableau: Vec<Vec<f64>>,
    reduced: Vec<f64>,
    /// A line whose variable cannot come into its range, with the sign of the move that it needs.
    contradiction: Option<(usize, f64)>,
}

impl Simplex {
    /// Each variable lies between 0 and 1 at first.
    pub fn new(costs: Vec<u32>) -> Self {
        let nudge = |variable: usize| PERTURBATION * (variable % 1009 * 619 % 1009) as f64 / 1009.0;
        Self {
            reduced: costs.iter().enumerate().map(|(at, &it)| f64::from(it) + nudge(at)).collect(),
            rows: Vec::new(),
            ranges: vec![[0, 1]; costs.len()],
            values: vec![0.0; costs.len()],
            basic: Vec::new(),
            nonbasic: (0..costs.len()).collect(),
            tableau: Vec::new(),
            contradiction: None,
            costs,
        }
    }

    /// The memory for so many variables and rows.
    pub fn bytes(variables: usize, rows: usize) -> u64 {
        variables as u64 * (64 + 16 * rows as u64)
    }

    /// Adds a row, if there is memory for it.
    pub fn add_row(&mut self, terms: Terms, range: [i32; 2], limits: &Limits) -> Result<(), Halt> {
        let room = limits.hold(Self::bytes(self.costs.len(), self.rows.len() + 1));
        room.map_err(|_| Halt::OutOfWork)?;
        let mut factors = vec![0.0; self.values.len()];
        terms.iter().for_each(|&(variable, factor)| factors[variable] = f64::from(factor));
        let mut line: Vec<f64> = self.nonbasic.iter().map(|&it| factors[it]).collect();
        for (&variable, other) in self.basic.iter().zip(&self.tableau) {
            add_multiple(&mut line, other, factors[variable]);
        }
        self.basic.push(self.values.len());
        self.tableau.push(line);
        self.rows.push(terms);
        self.ranges.push(range);
        self.values.push(0.0);
        Ok(())
    }

    /// Finds the cheapest values, and returns whether there are any.
    pub fn solve(&mut self, budget: &mut u64, limits: &Limits) -> Result<bool, Halt> {
        self.contradiction = None;
        self.spend(2 * self.basic.len(), budget)?;
        self.start();
        while let Some((line, target)) = self.worst_line() {
            limits.poll()?;
            let sign = (target - self.values[self.basic[line]]).signum();
            let Some(column) = self.entering(line, sign) else {
                self.contradiction = Some((line, sign));
                return Ok(false);
            };
            let changed = self.tableau.iter().filter(|line| line[column] != 0.0).count();
            self.spend(changed + 16, budget)?;
            self.pivot(line, column, target);
        }
        Ok(true)
    }

    /// No values that keep to the ranges cost less. This holds at any time.
    pub fn bound(&self) -> i128 {
        let mut multipliers = vec![0.0; self.values.len()];
        self.nonbasic.iter().zip(&self.reduced).for_each(|(&at, &cost)| multipliers[at] = cost);
        if let Some((line, sign)) = self.contradiction {
            multipliers[self.basic[line]] = FAR * sign;
            for (&variable, entry) in self.nonbasic.iter().zip(&self.tableau[line]) {
                multipliers[variable] -= FAR * sign * entry;
            }
        }
        // What a row's sum is charged is taken off the costs of its terms, so the total is the same.
        let mut charges: Vec<i128> = self.costs.iter().map(|&it| SCALE * i128::from(it)).collect();
        for (terms, multiplier) in self.rows.iter().zip(&multipliers[self.costs.len()..]) {
            let charge = i128::from((multiplier * SCALE as f64) as i64);
            for &(variable, factor) in terms.iter().take_while(|_| charge != 0) {
                charges[variable] -= charge * i128::from(factor);
            }
            charges.push(charge);
        }
        let least = |(charge, range): (&i128, &[i32; 2])| {
            charge * i128::from(range[usize::from(*charge < 0)])
        };
        (charges.iter().zip(&self.ranges).map(least).sum::<i128>() + SCALE - 1).div_euclid(SCALE)
    }

    fn spend(&self, lines: usize, budget: &mut u64) -> Result<(), Halt> {
        spend(budget, 1 + lines as u64 * self.nonbasic.len() as u64 / ENTRIES_PER_STATE as u64)
    }

    /// Puts each nonbasic variable at the cheaper end of its range.
    fn start(&mut self) {
        let mut raised = Vec::new();
        for (column, (&variable, &cost)) in self.nonbasic.iter().zip(&self.reduced).enumerate() {
            let value = f64::from(self.ranges[variable][usize::from(cost < 0.0)]);
            self.values[variable] = value;
            raised.extend((value != 0.0).then_some((column, value)));
        }
        for (&variable, line) in self.basic.iter().zip(&self.tableau) {
            self.values[variable] =
                raised.iter().map(|&(column, value)| line[column] * value).sum();
        }
    }

    /// The line whose variable is farthest from its range, and the nearer end of that.
    fn worst_line(&self) -> Option<(usize, f64)> {
        let strays = self.basic.iter().enumerate().map(|(line, &variable)| {
            let (value, [least, most]) = (self.values[variable], self.ranges[variable]);
            let target = value.clamp(least.into(), most.into());
            ((target - value).abs(), line, target)
        });
        let worst = strays.filter(|it| it.0 > TOLERANCE).max_by(|a, b| a.0.total_cmp(&b.0));
        worst.map(|(_, line, target)| (line, target))
    }

    /// The column that moves the variable of `line` in the direction of `sign` at the least cost.
    fn entering(&self, line: usize, sign: f64) -> Option<usize> {
        let entries = self.tableau[line].iter().enumerate().filter(|it| it.1.abs() > TOLERANCE);
        let ratios = entries.filter_map(|(column, &entry)| {
            let variable = self.nonbasic[column];
            let end = self.ranges[variable][usize::from(sign * entry > 0.0)];
            // Of two columns that cost the same, the larger entry rounds less.
            let ratio = (self.reduced[column].abs() + TOLERANCE * PERTURBATION) / entry.abs();
            (self.values[variable] != f64::from(end)).then_some((ratio, column))
        });
        ratios.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, column)| column)
    }

    /// Moves the variable of `line` to `target`, and exchanges it with that of `column`.
    fn pivot(&mut self, line: usize, column: usize, target: f64) {
        let mut solved = std::mem::take(&mut self.tableau[line]);
        let (leaving, pivot) = (self.basic[line], std::mem::replace(&mut solved[column], -1.0));
        solved.iter_mut().for_each(|entry| *entry /= -pivot);
        let change = (target - self.values[leaving]) / pivot;
        let substitute = |sum: &mut [f64]| {
            let factor = std::mem::take(&mut sum[column]);
            add_multiple(sum, &solved, factor);
            factor
        };
        substitute(&mut self.reduced);
        for (&variable, other) in self.basic.iter().zip(&mut self.tableau) {
            if variable != leaving {
                self.values[variable] += substitute(other) * change;
            }
        }
        self.values[leaving] = target;
        self.values[self.nonbasic[column]] += change;
        self.basic[line] = std::mem::replace(&mut self.nonbasic[column], leaving);
        self.tableau[line] = solved;
    }
}

/// A factor that is only what rounding has left of zero is ignored.
fn add_multiple(sum: &mut [f64], line: &[f64], factor: f64) {
    if factor.abs() > TOLERANCE * TOLERANCE {
        sum.iter_mut().zip(line).for_each(|(sum, entry)| *sum += factor * entry);
    }
}
