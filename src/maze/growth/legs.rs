//! Makes a route through given *stops*, by moving the *legs* between them apart.
//!
//! This is negotiated congestion, by which wires are laid out on a chip. Each leg takes its
//! cheapest way, and at first legs may share cells. A shared cell gets dearer with every round, so
//! the leg that loses least by it gives way. Two legs that cross cannot be moved apart, so they may
//! also exchange their ends, which reverses the stops between them.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;

use crate::Limits;
use crate::maze::graph::block::{Block, End, NONE};
use crate::maze::graph::route::Route;
use crate::maze::sweep::halt::{Halt, spend};

/// The cost of a step. Sharing a cell costs far less at first, so that a leg tries all its shortest
/// ways before it takes a longer one.
const STEP: u64 = 1 << 10;
const FIRST_PRESSURE: u64 = 16;
/// The pressure grows by a quarter in each round, and ends at about a thousand steps.
const ROUNDS: u32 = 50;
/// The cost of a cell that cannot be entered, and of a leg that has no way.
const BARRED: u64 = 1 << 56;

pub struct Legs<'a> {
    block: &'a Block,
    /// Only the first and the last may be free. In a loop they are the same.
    stops: Vec<End>,
    /// The cells from each stop to the next.
    legs: Vec<Vec<u32>>,
    squares: Vec<Square>,
    /// What a cell costs for each leg that is on it.
    pressure: u64,
}

#[derive(Clone, Copy)]
struct Square {
    is_stop: bool,
    users: u32,
    /// What it costs for having been shared in earlier rounds.
    history: u64,
    /// During a search, the least cost of coming here, and the cell before.
    cost: u64,
    before: u32,
}

impl<'a> Legs<'a> {
    /// The memory that it takes for each cell of the block.
    pub const CELL_BYTES: u64 = 80;

    pub fn new(block: &'a Block, stops: Vec<End>) -> Self {
        let bare = Square { is_stop: false, users: 0, history: 0, cost: BARRED, before: NONE };
        let mut squares = vec![bare; block.size()];
        stops.iter().filter_map(End::cell).for_each(|it| squares[it as usize].is_stop = true);
        let legs = vec![Vec::new(); stops.len() - 1];
        Self { block, stops, legs, squares, pressure: FIRST_PRESSURE }
    }

    /// A short route through the stops, if the legs can be moved apart. Each cell that a search
    /// passes is taken from `budget`.
    pub fn separate(
        &mut self,
        rng: &mut Pcg64Mcg,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<Option<Route>, Halt> {
        let mut numbers: Vec<usize> = (0..self.legs.len()).collect();
        for &leg in &numbers {
            if self.lay(leg, budget, limits)? == BARRED {
                return Ok(None);
            }
        }
        for _ in 0..ROUNDS {
            let shared: Vec<u32> = numbers.iter().flat_map(|&leg| self.shared(leg)).collect();
            if shared.is_empty() {
                return self.straightened(budget, limits).map(Some);
            }
            shared.iter().for_each(|&it| self.squares[it as usize].history += self.pressure / 2);
            numbers.shuffle(rng);
            for &leg in &numbers {
                if let Some(rival) = self.rival(leg) {
                    self.negotiate([leg, rival], budget, limits)?;
                }
            }
            self.pressure += self.pressure / 4;
        }
        Ok(None)
    }

    /// The cell of each leg that was fought over longest, unless that cost the others next to
    /// nothing. Cells that `are_known` are passed over.
    pub fn contested(&self, are_known: &[u32]) -> Vec<u32> {
        let mut histories: Vec<u64> = self.squares.iter().map(|square| square.history).collect();
        are_known.iter().for_each(|&cell| histories[cell as usize] = 0);
        let history = |cell: u32| histories[cell as usize];
        let worst =
            self.legs.iter().flat_map(|leg| leg.iter().max_by_key(|&&it| (history(it), it)));
        // All legs may have left the worst cell by now.
        let worst_of_all = self.block.cells().max_by_key(|&cell| history(cell));
        let mut cells: Vec<u32> = worst.copied().chain(worst_of_all).collect();
        let least = cells.iter().map(|&it| history(it)).max().unwrap_or(0).clamp(1, STEP);
        cells.retain(|&cell| history(cell) >= least);
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    fn shared(&self, leg: usize) -> impl Iterator<Item = u32> + '_ {
        self.legs[leg].iter().copied().filter(|&cell| {
            let Square { is_stop, users, .. } = self.squares[cell as usize];
            users > 1 && !is_stop
        })
    }

    fn rival(&self, leg: usize) -> Option<usize> {
        let cell = self.shared(leg).next()?;
        (0..self.legs.len()).find(|&other| other != leg && self.legs[other].contains(&cell))
    }

    /// Lays both legs anew, as they are or with their ends exchanged, whichever costs less.
    fn negotiate(
        &mut self,
        pair: [usize; 2],
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<(), Halt> {
        let mut lay_both = |legs: &mut Self| -> Result<u64, Halt> {
            pair.iter().for_each(|&leg| _ = legs.replace(leg, Vec::new()));
            Ok(legs.lay(pair[0], budget, limits)? + legs.lay(pair[1], budget, limits)?)
        };
        let cost = lay_both(self)?;
        let [first, last] = [pair[0].min(pair[1]), pair[0].max(pair[1])];
        if last > first + 1 {
            let kept = pair.map(|leg| self.legs[leg].clone());
            self.stops[first + 1..=last].reverse();
            if lay_both(self)? <= cost {
                self.legs[first + 1..last].reverse();
                self.legs[first + 1..last].iter_mut().for_each(|leg| leg.reverse());
            } else {
                self.stops[first + 1..=last].reverse();
                pair.into_iter().zip(kept).for_each(|(leg, cells)| _ = self.replace(leg, cells));
            }
        }
        Ok(())
    }

    /// The route, once each leg has taken the shortest way that the others leave it.
    fn straightened(&mut self, budget: &mut u64, limits: &Limits) -> Result<Route, Halt> {
        let unshared = self.squares.iter().map(|square| Square { history: 0, ..*square });
        let (stops, legs) = (self.stops.clone(), self.legs.clone());
        let mut copy = Self { stops, legs, squares: unshared.collect(), pressure: BARRED, ..*self };
        for leg in (0..copy.legs.len()).chain(0..copy.legs.len()) {
            copy.replace(leg, Vec::new());
            copy.lay(leg, budget, limits)?;
        }
        Ok(Route::of_hops(self.block, copy.legs.iter().flat_map(|leg| self.block.hops(leg))))
    }

    fn replace(&mut self, leg: usize, cells: Vec<u32>) -> Vec<u32> {
        self.legs[leg].iter().for_each(|&cell| self.squares[cell as usize].users -= 1);
        cells.iter().for_each(|&cell| self.squares[cell as usize].users += 1);
        std::mem::replace(&mut self.legs[leg], cells)
    }

    /// Gives a leg that has no cells its cheapest way, and returns the cost.
    fn lay(&mut self, leg: usize, budget: &mut u64, limits: &Limits) -> Result<u64, Halt> {
        limits.poll()?;
        let (cost, cells) = match [self.stops[leg], self.stops[leg + 1]] {
            [from, End::At(to)] => self.search(to, from, budget, limits)?,
            [End::At(from), to] => {
                let (cost, cells) = self.search(from, to, budget, limits)?;
                (cost, cells.into_iter().rev().collect())
            }
            [End::Free(_), End::Free(_)] => (BARRED, Vec::new()),
        };
        self.replace(leg, cells);
        Ok(cost)
    }

    /// A* from `from` to `goal`. Returns the cost, and the cells from the last to the first.
    fn search(
        &mut self,
        from: u32,
        goal: End,
        budget: &mut u64,
        limits: &Limits,
    ) -> Result<(u64, Vec<u32>), Halt> {
        let (block, target) = (self.block, goal.cell().map(|cell| self.block.position(cell)));
        let rest = |cell| target.map_or(0, |it| STEP * block.position(cell).distance(it) as u64);
        let (mut met, mut found) = (vec![from], (BARRED, Vec::new()));
        let mut queue = BinaryHeap::from([(Reverse(rest(from)), 0, from)]);
        self.squares[from as usize].cost = 0;
        while let Some((_, cost, cell)) = queue.pop() {
            spend(budget, 1)?;
            limits.poll_now_and_then(*budget as usize)?;
            if block.suits(cell, goal) {
                let before = |&it: &u32| (it != from).then(|| self.squares[it as usize].before);
                found = (cost, std::iter::successors(Some(cell), before).collect());
                break;
            }
            for (_, next) in block.neighbours(cell) {
                let square = &mut self.squares[next as usize];
                let toll = match square.is_stop {
                    true if goal == End::At(next) => 0,
                    true => BARRED,
                    false => square.history + u64::from(square.users) * self.pressure,
                };
                if cost + STEP + toll < square.cost {
                    (square.cost, square.before) = (cost + STEP + toll, cell);
                    queue.push((Reverse(square.cost + rest(next)), square.cost, next));
                    met.push(next);
                }
            }
        }
        met.into_iter().for_each(|cell| self.squares[cell as usize].cost = BARRED);
        Ok(found)
    }
}
