//! Finds routes of wanted lengths by flipping a route across faces.
//!
//! Every flip turns a route into a route, so each length met on the way is feasible, once all
//! waypoints are taken in. Nothing here can show that a length is not.

use std::collections::VecDeque;

use rand::seq::SliceRandom;
use rand::{Rng, RngCore};
use rand_pcg::Pcg64Mcg;

use super::flipper::Flipper;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// At the highest temperature, each two steps that a flip leads away from the target multiply its
/// chance by this.
const HOT: f64 = 0.35;
/// No flip is taken that leads more than twice this many steps away.
const WORST_LOSS: usize = 32;
/// How many times annealing lowers its temperature.
const COOLINGS: u64 = 64;
/// A tour's budget is split into this many legs. It gives up after as many that do not halve the
/// distance to their target.
const LEGS: u64 = 8;
/// The most random flips that perturb a route, and for each the looks allowed to restore its
/// length.
const MOST_KICKS: u32 = 8;
const LOOKS_PER_KICK: u64 = 64;

/// A flip that leads `2k` steps away from the target is taken if a random number is below entry
/// `k`.
type Odds = [u32; WORST_LOSS + 1];

fn odds(heat: f64) -> Odds {
    // A flip that keeps the length is taken only half the time, or the next look would always undo
    // it.
    let mut odds = [u32::MAX / 2; WORST_LOSS + 1];
    for loss in 1..=WORST_LOSS {
        odds[loss] = (f64::from(odds[loss - 1]) * heat) as u32;
    }
    odds
}

pub struct Grower<'a> {
    flipper: Flipper<'a>,
    /// Faces that may allow a flip, each at most once.
    queue: VecDeque<u32>,
    is_queued: Vec<bool>,
    /// `seen[length / 2]` is true if some route, or one flip from it, has had that length.
    pub seen: Vec<bool>,
    /// How many flips have been looked at.
    pub looks: u64,
    limits: &'a Limits<'a>,
}

impl<'a> Grower<'a> {
    pub fn new(flipper: Flipper<'a>, limits: &'a Limits) -> Self {
        let is_queued = vec![false; flipper.faces.count() as usize];
        let mut seen = vec![false; flipper.block.size() / 2 + 1];
        seen[flipper.route.length as usize / 2] = flipper.missing == 0;
        Self { flipper, queue: VecDeque::new(), is_queued, seen, looks: 0, limits }
    }

    pub fn route(&self) -> &Route {
        &self.flipper.route
    }

    /// Takes every flip that brings the length nearer to `target`, until there is none.
    pub fn grow(&mut self, target: u32) -> Result<(), Limit> {
        self.enqueue_all();
        while self.route().length != target
            && let Some((face, loss)) = self.look(target)?
        {
            if loss < 0 {
                self.flip(face);
            }
        }
        Ok(())
    }

    /// Simulated annealing towards `target`, until that is reached or `looks` flips have been
    /// looked at.
    pub fn anneal(&mut self, target: u32, looks: u64, rng: &mut Pcg64Mcg) -> Result<(), Limit> {
        self.enqueue_all();
        for left in (0..COOLINGS).rev() {
            let warmth = left as f64 / COOLINGS as f64;
            self.wander(target, looks / COOLINGS, &odds(HOT * warmth * warmth), rng)?;
        }
        Ok(())
    }

    /// Moves towards each of `targets` in turn, and gives up after about `looks` flips without
    /// progress.
    pub fn tour(
        &mut self,
        targets: impl IntoIterator<Item = u32>,
        looks: u64,
        rng: &mut Pcg64Mcg,
    ) -> Result<(), Limit> {
        self.enqueue_all();
        let (odds, mut legs_left) = (odds(HOT / 2.0), LEGS);
        for target in targets {
            while !self.seen[target as usize / 2] && legs_left > 0 {
                let distance = self.route().length.abs_diff(target);
                self.wander(target, looks / LEGS, &odds, rng)?;
                if self.route().length.abs_diff(target) > distance / 2 {
                    legs_left -= 1;
                    break;
                }
            }
        }
        Ok(())
    }

    /// Flips at random for `looks`, and keeps near `target` meanwhile.
    pub fn stir(&mut self, target: u32, looks: u64, rng: &mut Pcg64Mcg) -> Result<(), Limit> {
        self.enqueue_all();
        // No route has a length of the other parity, so the wandering does not end early.
        let unreachable = target + (target + self.route().length + 1) % 2;
        self.wander(unreachable, looks, &odds(HOT), rng)
    }

    /// Takes a few flips at random, and then tries to come back to `length`, if that is given.
    pub fn stray(&mut self, length: Option<u32>, rng: &mut Pcg64Mcg) -> Result<(), Limit> {
        let kicks = rng.random_range(1..=MOST_KICKS);
        self.enqueue_all();
        self.queue.make_contiguous().shuffle(rng);
        for _ in 0..kicks {
            let Some((face, _)) = self.look(0)? else { break };
            let before = self.queue.len();
            self.flip(face);
            // The faces beside the last flip go first, so that the flips add up to one larger
            // change.
            self.queue.rotate_right(self.queue.len() - before);
        }
        self.enqueue_all();
        self.queue.make_contiguous().shuffle(rng);
        let looks = 2 * self.queue.len() as u64 + LOOKS_PER_KICK * u64::from(kicks);
        length.map_or(Ok(()), |length| self.wander(length, looks, &odds(HOT / 2.0), rng))
    }

    fn wander(
        &mut self,
        target: u32,
        looks: u64,
        odds: &Odds,
        rng: &mut Pcg64Mcg,
    ) -> Result<(), Limit> {
        let end = self.looks + looks;
        while self.looks < end
            && self.route().length != target
            && let Some((face, loss)) = self.look(target)?
        {
            if loss < 0 || odds.get(loss as usize / 2).is_some_and(|&odds| rng.next_u32() < odds) {
                self.flip(face);
            }
            self.enqueue(face);
        }
        Ok(())
    }

    /// The next face that allows a flip, and how much further from `target` that would lead.
    #[inline]
    fn look(&mut self, target: u32) -> Result<Option<(u32, i32)>, Limit> {
        self.looks += 1;
        self.limits.poll_now_and_then(self.looks as usize)?;
        while let Some(face) = self.queue.pop_front() {
            self.is_queued[face as usize] = false;
            if let Some(after) = self.flipper.length_after(face) {
                self.seen[after as usize / 2] |= self.flipper.missing == 0;
                let distance = |length: u32| length.abs_diff(target) as i32;
                return Ok(Some((face, distance(after) - distance(self.route().length))));
            }
        }
        Ok(None)
    }

    fn flip(&mut self, face: u32) {
        let Flipper { block, faces, .. } = self.flipper;
        self.flipper.flip(face);
        for (cell, side) in faces.rim(face) {
            self.enqueue(faces.beyond(block, cell, side));
        }
    }

    #[inline]
    fn enqueue(&mut self, face: u32) {
        if !self.is_queued[face as usize] && self.flipper.length_after(face).is_some() {
            self.is_queued[face as usize] = true;
            self.queue.push_back(face);
        }
    }

    fn enqueue_all(&mut self) {
        (0..self.flipper.faces.count()).for_each(|face| self.enqueue(face));
    }
}
