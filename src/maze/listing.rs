//! Lists walks one by one.
//!
//! Listing needs no count. Flips lead from one walk to others on a board of any size, and walks
//! that were already given are skipped. Only a [numbering](Numbering) of all walks can show that
//! there are no more, so one is attempted each time that the work spent on flips doubles.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use num_bigint::BigUint;
use num_integer::Integer;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::board::Board;
use super::count::numbering::{Numbering, random_below};
use super::engine::{Engine, Routes};
use super::graph::block::Block;
use super::graph::faces::Faces;
use super::graph::split::Split;
use super::growth::flipper::Flipper;
use super::growth::flips::Grower;
use super::growth::shuffle;
use super::reason::Reason;
use super::sweep::halt::Halt;
use super::walk::Walk;
use crate::{Limit, Limits, Verdict};

/// The work on flips, in states of a sweep, before numbering is first tried.
const FIRST_BUDGET: u64 = 1 << 14;
/// Once numbering has failed for good, the list ends after so many flipped walks in a row that
/// are not new.
const MOST_IN_VAIN: u32 = 256;
/// Each sweep unranks this many times as many walks as were given before, as far as memory allows.
const BATCH_GROWTH: u64 = 8;
/// A varied walk is this many random changes for each cell away from the one before, as far as the
/// second figure allows.
const STIRS_PER_CELL: usize = 200;
const MOST_STIRS: usize = 1 << 22;
/// And each free end has moved this often.
const END_MOVES: usize = 64;
/// What a walk takes in the set of those given, besides its steps.
const WALK_BYTES: u64 = 160;

/// Lists the walks, or those of exactly `steps` steps. A yes has at least one.
///
/// They are found as they are asked for, so a few can be had from a maze that is far too large
/// to count. The order is the same on every run.
///
/// ```
/// use pourpath::Limits;
/// use pourpath::maze::{self, Board};
///
/// let board = "S.. ... ...".parse::<Board>()?.covered();
/// let walks = maze::walks(&board, None, &Limits::default()).witness().unwrap();
/// assert_eq!(walks.collect::<Result<Vec<_>, _>>()?.len(), 8);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn walks<'a>(
    board: &Board,
    steps: Option<u64>,
    limits: &Limits<'a>,
) -> Verdict<Walks<'a>, Reason> {
    Verdict::of(|| {
        let split = match Split::new(board, limits)? {
            Ok(split) => split,
            Err(reason) => return Ok(Err(reason)),
        };
        let mut engine = Engine::new(board, &split)?;
        let first = match steps {
            Some(steps) => engine.settle_steps(steps)?,
            None => engine.settle_first(false)?,
        };
        drop(engine);
        Ok(first.map(|first| Walks::new(split, steps, first)))
    })
}

/// The walks of a maze, each once. If a limit runs out first, that is the last item.
pub struct Walks<'a> {
    split: Split<'a>,
    steps: Option<u64>,
    /// Walks to give, unless they are among those that flips have given.
    waiting: VecDeque<Walk>,
    given: HashSet<Walk>,
    given_bytes: u64,
    source: Source,
}

enum Source {
    Flips(Box<Flips>),
    Ranks(Ranks),
    Ended,
}

/// The ranks of all walks, each once: `first` and then every `stride` further, round and round.
struct Ranks {
    numbering: Numbering,
    first: BigUint,
    stride: BigUint,
    done: u64,
}

struct Flips {
    /// Whether each walk is to be far from the one before.
    is_varied: bool,
    /// The walk that the next flips start from.
    last: Routes,
    faces: Vec<Option<Faces>>,
    rng: Pcg64Mcg,
    work: u64,
    /// The work at which numbering is next tried, or why it never will be.
    next_try: Result<u64, Limit>,
    in_vain: u32,
}

impl<'a> Walks<'a> {
    fn new(split: Split<'a>, steps: Option<u64>, last: Routes) -> Self {
        let (waiting, faces) =
            ([last.walk(&split)].into(), last.routes.iter().map(|_| None).collect());
        let (rng, next_try) = (Pcg64Mcg::seed_from_u64(0), Ok(FIRST_BUDGET));
        let flips =
            Box::new(Flips { is_varied: false, last, faces, rng, work: 0, next_try, in_vain: 0 });
        Self {
            split,
            steps,
            waiting,
            given: HashSet::new(),
            given_bytes: 0,
            source: Source::Flips(flips),
        }
    }

    /// Makes the walks that are still to come differ widely from each other, in a way that follows
    /// from `seed`. Unlike a [`sample`](super::sample), this needs no count, but some walks are more likely than
    /// others.
    #[must_use]
    pub fn varied(mut self, seed: u64) -> Self {
        if let Source::Flips(flips) = &mut self.source {
            (flips.is_varied, flips.rng) = (true, Pcg64Mcg::seed_from_u64(seed));
            self.waiting.clear();
        }
        self
    }

    /// Looks for more walks. They need not be new.
    fn refill(&mut self) -> Result<(), Limit> {
        let limits = self.split.limits.less(self.given_bytes)?;
        limits.poll()?;
        match &mut self.source {
            Source::Flips(flips) => match flips.next_try {
                Ok(mut budget) if flips.work >= budget || flips.last.routes.is_empty() => {
                    flips.next_try = Ok(2 * budget);
                    match Numbering::new(&self.split, self.steps, &mut budget, &limits) {
                        Ok(numbering) => self.source = Source::Ranks(flips.ranks(numbering)),
                        Err(Halt::Limit(Limit::Stopped)) => return Err(Limit::Stopped),
                        Err(Halt::Limit(shortage)) => flips.next_try = Err(shortage),
                        Err(Halt::OutOfWork) => {}
                    }
                }
                Err(shortage) if flips.in_vain > MOST_IN_VAIN => return Err(shortage),
                _ => self.waiting.push_back(flips.vary(
                    &self.split,
                    self.steps.is_some(),
                    &limits,
                )?),
            },
            Source::Ranks(Ranks { numbering, first, stride, done }) => {
                let batch = BATCH_GROWTH * (*done + self.given.len() as u64);
                let batch = batch.min(Numbering::most_at_once(&self.split, &limits));
                let turns = (*done..*done + batch.max(1)).map(BigUint::from);
                let turns = turns.take_while(|turn| *turn < numbering.total);
                let ranks: Vec<BigUint> =
                    turns.map(|turn| (&*first + turn * &*stride) % &numbering.total).collect();
                self.waiting.extend(numbering.walks(&self.split, &ranks, &limits)?);
                *done += ranks.len() as u64;
                if numbering.total == BigUint::from(*done) {
                    self.source = Source::Ended;
                }
            }
            Source::Ended => {}
        }
        Ok(())
    }
}

impl Flips {
    /// Changes the route in one block or, if walks are varied, in all.
    fn vary(&mut self, split: &Split, keeps_length: bool, limits: &Limits) -> Result<Walk, Limit> {
        let chain = &split.chains[self.last.chain];
        let one = self.rng.random_range(0..chain.blocks.len());
        for number in if self.is_varied { 0..chain.blocks.len() } else { one..one + 1 } {
            let block = &chain.blocks[number];
            self.flip(number, block, keeps_length || block.is_covered, limits)?;
            let route = Arc::make_mut(&mut self.last.routes[number]);
            // Fewer changes are likelier to leave it one piece.
            let mut attempts = if self.is_varied { stirs(block) } else { 0 };
            while attempts > 0
                && !shuffle::reconnect(block, route, attempts, &mut self.rng, limits)?
            {
                attempts /= 2;
            }
            let end_moves = if self.is_varied { END_MOVES } else { 1 };
            for _ in (0..end_moves).filter(|_| block.has_free_end()) {
                limits.poll()?;
                shuffle::move_end(block, route, &mut self.rng)
                    .into_iter()
                    .for_each(|it| *route = it);
            }
            self.work += block.size() as u64;
        }
        self.work += chain.lengths().start();
        self.in_vain += 1;
        Ok(self.last.walk(split))
    }

    /// Flips the route in one block, unless that leaves it with a length that is not wanted.
    fn flip(
        &mut self,
        number: usize,
        block: &Block,
        keeps_length: bool,
        limits: &Limits,
    ) -> Result<(), Limit> {
        let route = &mut self.last.routes[number];
        let faces = match &mut self.faces[number] {
            Some(faces) => faces,
            none => none.insert(Faces::new(block, limits)?),
        };
        let mut grower =
            Grower::new(Flipper::new(block, faces, (**route).clone(), limits)?, limits);
        let length = keeps_length.then_some(route.length);
        if self.is_varied && !block.is_covered {
            let target = length.unwrap_or_else(|| self.rng.random_range(block.lengths()));
            grower.stir(target, stirs(block) as u64, &mut self.rng)?;
        }
        grower.stray(length, &mut self.rng)?;
        if length.is_none_or(|length| length == grower.route().length) {
            *route = Arc::new(grower.route().clone());
        }
        Ok(())
    }

    /// A stride that has no factor in common with the total passes every rank once.
    fn ranks(&mut self, numbering: Numbering) -> Ranks {
        let (mut first, mut stride) = (BigUint::ZERO, BigUint::from(1_u8));
        if self.is_varied {
            let mut draws =
                std::iter::repeat_with(|| random_below(&numbering.total, &mut self.rng));
            first = draws.next().unwrap_or(first);
            stride = draws.find(|it| it.gcd(&numbering.total) == stride).unwrap_or(stride);
        }
        Ranks { numbering, first, stride, done: 0 }
    }
}

fn stirs(block: &Block) -> usize {
    (STIRS_PER_CELL * block.size()).min(MOST_STIRS)
}

impl Iterator for Walks<'_> {
    type Item = Result<Walk, Limit>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while let Some(walk) = self.waiting.pop_front() {
                if self.given.contains(&walk) {
                    continue;
                }
                if let Source::Flips(flips) = &mut self.source {
                    flips.in_vain = 0;
                    self.given_bytes += WALK_BYTES + walk.length();
                    self.given.insert(walk.clone());
                }
                return Some(Ok(walk));
            }
            if let Source::Ended = self.source {
                return None;
            }
            if let Err(limit) = self.refill() {
                self.source = Source::Ended;
                return Some(Err(limit));
            }
        }
    }
}
