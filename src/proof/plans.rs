//! Checks a proof that no plan costs less than so much, or that there is none.

use std::hash::BuildHasher;

use hashbrown::HashTable;
use num_integer::Integer;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::errors::{Checked, Rule};
use super::format::{Cost, Goal, Layer, Puzzle, Quoted};
use crate::Limits;

/// With no more than these, all the water together fits 64 bits.
const MOST_VESSELS: usize = 16;
const LARGEST_CAPACITY: u64 = 1_000_000_000_000_000_000;
const BYTES_PER_STATE: u64 = 21;

struct Vessels<'a> {
    puzzle: &'a Puzzle,
    capacities: Vec<u64>,
    start: Vec<u64>,
}

impl<'a> Vessels<'a> {
    fn read(puzzle: &'a Puzzle) -> Checked<Self> {
        let [capacities, start] = [&puzzle.capacities, &puzzle.start]
            .map(|amounts| amounts.iter().map(|amount| amount.0).collect::<Vec<u64>>());
        let is_small = capacities.iter().all(|&capacity| capacity <= LARGEST_CAPACITY);
        let is_few = (1..=MOST_VESSELS).contains(&capacities.len());
        let vessels = Self { puzzle, capacities, start };
        Rule::Amounts.require(is_small && is_few && vessels.hold(&vessels.start), "puzzle")?;
        Ok(vessels)
    }

    fn hold(&self, levels: &[u64]) -> bool {
        levels.len() == self.capacities.len()
            && levels.iter().zip(&self.capacities).all(|(level, capacity)| level <= capacity)
    }

    /// For a goal that so many vessels hold one amount: that amount, and how many.
    fn share(&self) -> Option<(u64, u64)> {
        let total: u64 = self.start.iter().sum();
        match self.puzzle.goal {
            Goal::Measure(Quoted(amount)) => Some((amount, 1)),
            Goal::Split(Quoted(count)) if total.checked_rem(count) == Some(0) => {
                Some((total / count, count))
            }
            Goal::Split(_) | Goal::Reach(_) | Goal::Total(_) => None,
        }
    }

    fn meet_goal(&self, levels: &[u64]) -> bool {
        if let Goal::Total(Quoted(amount)) = self.puzzle.goal {
            return levels.iter().sum::<u64>() == amount;
        }
        if let Goal::Reach(wanted) = &self.puzzle.goal {
            let agrees =
                |(want, level): (&Option<Quoted<u64>>, _)| want.is_none_or(|w| &w.0 == level);
            return wanted.len() == levels.len() && wanted.iter().zip(levels).all(agrees);
        }
        self.share().is_some_and(|(amount, count)| {
            levels.iter().filter(|&&level| level == amount).count() as u64 >= count
        })
    }

    /// The ways to meet the goal: each says what some of the vessels hold.
    fn patterns(&self) -> Vec<Vec<Option<u64>>> {
        let vessels = self.capacities.len();
        match (&self.puzzle.goal, self.share()) {
            (Goal::Reach(wanted), _) if wanted.len() == vessels => {
                vec![wanted.iter().map(|want| want.map(|amount| amount.0)).collect()]
            }
            (_, Some((amount, count))) => (0..1_u32 << vessels)
                .filter(|set| u64::from(set.count_ones()) == count)
                .map(|set| (0..vessels).map(|i| (set >> i & 1 == 1).then_some(amount)).collect())
                .collect(),
            _ => Vec::new(),
        }
    }

    /// Each move as its source and its target, where `None` is the tap or the drain.
    fn moves(&self) -> Vec<(Option<usize>, Option<usize>)> {
        let places = |outside: bool| (0..self.start.len()).map(Some).chain(outside.then_some(None));
        let targets = |from| places(self.puzzle.drain).map(move |to| (from, to));
        places(self.puzzle.tap).flat_map(targets).filter(|(from, to)| from != to).collect()
    }
}

/// A plan that costs less than `least` begins in a listed state, and each of its moves leads to
/// another, listed at no more than has been spent. No listed state meets the goal.
pub fn check_layers(
    puzzle: &Puzzle,
    layers: &[Layer],
    least: Option<u128>,
    limits: &Limits,
) -> Checked {
    let vessels = Vessels::read(puzzle)?;
    let width = vessels.start.len();
    // A state is known by its layer and its offset there, so that the table of all is small.
    let places = || {
        let offsets = |(layer, it): (u32, &Layer)| {
            (0..it.levels.len() as u32).step_by(width).map(move |offset| (layer, offset))
        };
        (0..).zip(layers).flat_map(offsets)
    };
    let at = |(layer, offset): (u32, u32)| {
        let Layer { cost, levels } = &layers[layer as usize];
        (&levels[offset as usize..levels.len().min(offset as usize + width)], cost.0)
    };
    let (count, hash) = (places().count(), |state: &[u64]| FxBuildHasher.hash_one(state));
    limits.foresee(BYTES_PER_STATE * count as u64)?;
    let mut listed = HashTable::with_capacity(count);
    // A forged file can list states with equal hashes, which makes each insertion slow.
    for place in places() {
        limits.poll()?;
        let state = at(place).0;
        listed.entry(hash(state), |&it| at(it).0 == state, |&it| hash(at(it).0)).or_insert(place);
    }
    let arrive = |state: &[u64], spent: u128| {
        let is_covered = least.is_some_and(|least| spent >= least)
            || listed
                .find(hash(state), |&it| at(it).0.iter().eq(state))
                .is_some_and(|&it| at(it).1 <= spent);
        if is_covered { Ok(()) } else { Err(Rule::Missing(state.to_vec()).broken_at("layers")) }
    };
    arrive(&vessels.start, 0)?;
    let (moves, mut nexts, mut costs) = (vessels.moves(), Vec::new(), Vec::new());
    for place in places() {
        limits.poll()?;
        let ((state, cost), number) = (at(place), place.0);
        Rule::Amounts.require(vessels.hold(state), format_args!("layers[{number}]"))?;
        Rule::Goal.require(!vessels.meet_goal(state), format_args!("layers[{number}]"))?;
        for &(from, to) in &moves {
            let water = from.map_or(u64::MAX, |from| state[from]);
            let amount = water.min(to.map_or(u64::MAX, |to| vessels.capacities[to] - state[to]));
            if amount > 0 {
                nexts.extend_from_slice(state);
                let next = &mut nexts[costs.len() * width..];
                from.into_iter().for_each(|from| next[from] -= amount);
                to.into_iter().for_each(|to| next[to] += amount);
                let price = if puzzle.cost == Cost::Moves { 1 } else { amount.into() };
                costs.push(cost.saturating_add(price));
            }
        }
        // Looking them up in one batch lets their cache misses overlap.
        nexts.chunks(width).zip(costs.drain(..)).try_for_each(|(next, cost)| arrive(next, cost))?;
        nexts.clear();
    }
    Ok(())
}

/// The start does not meet the goal, and each way to meet it breaks something that is true after
/// every move.
pub fn check_invariants(puzzle: &Puzzle) -> Checked {
    let vessels = Vessels::read(puzzle)?;
    let Vessels { capacities, start, .. } = &vessels;
    let total: u64 = start.iter().sum();
    // Modulo the capacities' gcd, a move makes one level 0 and at most adds it to another. So
    // each level is always the sum of some starting ones, and so is their total.
    let divisor = capacities.iter().fold(0, |divisor, capacity| capacity.gcd(&divisor)).max(1);
    let mut sums = FxHashSet::from_iter([0]);
    for level in start {
        sums.extend(sums.clone().into_iter().map(|sum| (sum + level) % divisor));
    }
    let is_conceivable = |pattern: &Vec<Option<u64>>| {
        let wanted = || pattern.iter().zip(capacities);
        if wanted()
            .any(|(want, &all)| want.is_some_and(|x| x > all || !sums.contains(&(x % divisor))))
        {
            return false;
        }
        let needed: u64 = pattern.iter().flatten().sum();
        let room: u64 = wanted().map(|(want, &all)| want.unwrap_or(all)).sum();
        if (needed > total && !puzzle.tap) || (room < total && !puzzle.drain) {
            return false;
        }
        // A move leaves some vessel empty or full. With no tap or drain, one that is free holds the rest.
        let free = pattern.iter().filter(|want| want.is_none()).count();
        let rest = (free == 1 && !puzzle.tap && !puzzle.drain).then(|| total - needed);
        wanted().any(|(want, &all)| want.or(rest).is_none_or(|level| level == 0 || level == all))
    };
    let is_out_of_reach = match puzzle.goal {
        Goal::Total(Quoted(amount)) => {
            let most = if puzzle.tap { capacities.iter().sum() } else { total };
            amount > most
                || (amount < total && !puzzle.drain)
                || !sums.contains(&(amount % divisor))
        }
        _ => !vessels.patterns().iter().any(is_conceivable),
    };
    Rule::Goal.require(is_out_of_reach && !vessels.meet_goal(start), "proof")
}
