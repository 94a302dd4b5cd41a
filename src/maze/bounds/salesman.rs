//! Finds the shortest tour of some [`Stops`] by branch and cut. No route is shorter than that.
//!
//! A linear program has a variable for each leg, and one for each stop that says whether it is
//! visited. A stop that is visited has two legs, and an end has one. A set of stops without an end
//! is entered and left if one of them is visited; such a *subtour* constraint is added when a
//! minimum cut shows that it is broken. Every tour meets all of these, so the program's
//! [bound](Simplex::bound) holds for tours. While a variable is a fraction, the search tries it at 1
//! and then at 0.

use super::simplex::{Simplex, TOLERANCE, Terms};
use crate::Limits;
use crate::maze::graph::block::NONE;
use crate::maze::graph::stops::Stops;
use crate::maze::sweep::halt::{Halt, spend};

/// A subtour constraint that is broken by less is not worth a row.
const LEAST_VIOLATION: f64 = 0.01;

pub struct Salesman<'a> {
    stops: &'a Stops,
    /// The variables of the legs come after those of the stops.
    legs: Vec<[usize; 2]>,
    program: Simplex,
    /// The shortest tour found, and its length. With none, only shorter tours than that matter.
    pub best: Option<Vec<usize>>,
    cutoff: u32,
    /// The variables that are fixed on the way to the case at hand, each with the bound before.
    branches: Vec<(usize, u32)>,
    /// The bound of the case at hand, and the least of those that are closed.
    bounds: [u32; 2],
}

impl<'a> Salesman<'a> {
    /// Looks for tours that are shorter than `cutoff`. All tours have the parity of that.
    pub fn new(stops: &'a Stops, cutoff: u32) -> Self {
        let pairs = (0..stops.all.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        let legs: Vec<_> = pairs.filter(|&[a, b]| stops.distance(a, b) < cutoff).collect();
        let lengths = legs.iter().map(|&[a, b]| stops.distance(a, b));
        let mut program = Simplex::new(stops.all.iter().map(|_| 0).chain(lengths).collect());
        program.ranges[..stops.required].fill([1, 1]);
        Self { stops, legs, program, best: None, cutoff, branches: Vec::new(), bounds: [0, NONE] }
    }

    /// No tour is shorter, however the search has ended.
    pub fn least(&self) -> u32 {
        let untried = self.branches.iter().filter(|it| self.program.ranges[it.0] == [1, 1]);
        untried.map(|it| it.1).chain(self.bounds).fold(self.cutoff, u32::min)
    }

    pub fn search(&mut self, budget: &mut u64, limits: &Limits) -> Result<(), Halt> {
        for stop in 0..self.stops.all.len() {
            let legs = if stop > Stops::DOOR { 2 } else { 1 };
            self.program.add_row(self.crossings(|it| it == stop, stop, legs), [0, 0], limits)?;
        }
        loop {
            if let Some(variable) = self.examine(budget, limits)? {
                self.branches.push((variable, self.bounds[0]));
                self.program.ranges[variable] = [1, 1];
                continue;
            }
            let ranges = &mut self.program.ranges;
            self.bounds = [NONE, self.bounds[0].min(self.bounds[1])];
            while let Some((variable, _)) = self.branches.pop_if(|it| ranges[it.0] == [0, 0]) {
                ranges[variable] = [0, 1];
            }
            let Some(&(variable, bound)) = self.branches.last() else { return Ok(()) };
            (ranges[variable], self.bounds[0]) = ([0, 0], bound);
        }
    }

    /// Bounds the case at hand, and returns the variable to branch on unless that closes it.
    fn examine(&mut self, budget: &mut u64, limits: &Limits) -> Result<Option<usize>, Halt> {
        loop {
            let solved = self.program.solve(budget, limits);
            let bound = self.program.bound().clamp(self.bounds[0].into(), i128::from(NONE - 1));
            self.bounds[0] = bound as u32 + (bound as u32 ^ self.cutoff) % 2;
            if !solved? || self.bounds[0] >= self.cutoff {
                return Ok(None);
            }
            let subtours = self.subtours(budget)?;
            if subtours.is_empty() {
                break;
            }
            for terms in subtours {
                self.program.add_row(terms, [0, 2 * self.stops.all.len() as i32], limits)?;
            }
        }
        let (stops, values) = (self.stops.all.len(), &self.program.values);
        let doubt = |variable: usize| values[variable].min(1.0 - values[variable]);
        let fraction = [0..stops, stops..stops + self.legs.len()].into_iter().find_map(|kind| {
            let fractions = kind.filter(|&variable| doubt(variable) > 100.0 * TOLERANCE);
            fractions.max_by(|&a, &b| doubt(a).total_cmp(&doubt(b)))
        });
        if fraction.is_none() {
            self.note_tour();
        }
        Ok(fraction)
    }

    /// The legs that leave a set of stops, less `times` the variable of `stop`.
    fn crossings(&self, is_inside: impl Fn(usize) -> bool, stop: usize, times: i32) -> Terms {
        let legs = (self.stops.all.len()..).zip(&self.legs);
        let leaving = legs.filter(|(_, [a, b])| is_inside(*a) != is_inside(*b));
        leaving.map(|(variable, _)| (variable, 1)).chain([(stop, -times)]).collect()
    }

    /// The legs that the program takes, each with how much of it.
    fn taken(&self) -> impl Iterator<Item = ([usize; 2], f64)> + '_ {
        let values = self.program.values[self.stops.all.len()..].iter().copied();
        self.legs.iter().copied().zip(values).filter(|&(_, value)| value > TOLERANCE)
    }

    /// Subtour constraints that the program's values break.
    fn subtours(&self, budget: &mut u64) -> Result<Vec<Terms>, Halt> {
        let count = self.stops.all.len();
        let (mut arcs, mut capacities) = (vec![Vec::new(); count], Vec::new());
        for ([a, b], value) in self.taken() {
            arcs[a].push((capacities.len(), b));
            arcs[b].push((capacities.len() + 1, a));
            capacities.extend([value; 2]);
        }
        let (mut subtours, mut is_cut_off) = (Vec::new(), vec![false; count]);
        spend(budget, (count * capacities.len()) as u64 / 4)?;
        for stop in 2..count {
            let wanted = 2.0 * self.program.values[stop] - LEAST_VIOLATION;
            if !is_cut_off[stop]
                && let Some(inside) = narrow_cut(&arcs, capacities.clone(), stop, wanted)
            {
                subtours.push(self.crossings(|it| inside[it], stop, 2));
                is_cut_off.iter_mut().zip(inside).for_each(|(all, it)| *all |= it);
            }
        }
        Ok(subtours)
    }

    /// Follows the legs from the start, once all values are whole.
    fn note_tour(&mut self) {
        let mut legs: Vec<[usize; 2]> =
            self.taken().filter(|it| it.1 > 0.5).map(|it| it.0).collect();
        let mut tour = vec![Stops::START];
        while let here = tour[tour.len() - 1]
            && let Some(leg) = legs.iter().position(|leg| leg.contains(&here))
        {
            tour.push(legs.swap_remove(leg).iter().sum::<usize>() - here);
        }
        if legs.is_empty() && self.stops.length(&tour) < self.cutoff {
            (self.cutoff, self.best) = (self.stops.length(&tour), Some(tour));
        }
    }
}

/// The stops on the side of `source` of a cut from both ends, if there is one below `wanted`. It
/// augments a flow along shortest paths. Arc `a` is the reverse of arc `a ^ 1`.
fn narrow_cut(
    arcs: &[Vec<(usize, usize)>],
    mut capacities: Vec<f64>,
    source: usize,
    mut wanted: f64,
) -> Option<Vec<bool>> {
    while wanted > 0.0 {
        let (mut came_by, mut queue, mut done) = (vec![None; arcs.len()], vec![source], 0);
        while let Some(&stop) = queue.get(done).filter(|&&stop| stop > Stops::DOOR) {
            for &(arc, next) in &arcs[stop] {
                if capacities[arc] > TOLERANCE && next != source && came_by[next].is_none() {
                    came_by[next] = Some((arc, stop));
                    queue.push(next);
                }
            }
            done += 1;
        }
        let Some(&end) = queue.get(done) else {
            return Some((0..arcs.len()).map(|it| it == source || came_by[it].is_some()).collect());
        };
        let path = std::iter::successors(came_by[end], |&(_, before)| came_by[before]);
        let flow = path.clone().map(|(arc, _)| capacities[arc]).fold(f64::MAX, f64::min);
        for (arc, _) in path {
            capacities[arc] -= flow;
            capacities[arc ^ 1] += flow;
        }
        wanted -= flow;
    }
    None
}
