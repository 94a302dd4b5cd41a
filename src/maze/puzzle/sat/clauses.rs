//! Clauses and at-most-one groups, and what follows from them (two watched literals).

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::mem;

use super::assignment::{Assignment, Cause, Conflict, Lit};

/// A learnt clause's *glue* is the number of levels of its literals. Up to this, it is kept for good.
const PRECIOUS_GLUE: usize = 2;
/// What a clause takes for each literal, with its watches and the room that lists keep to grow.
const LITERAL_BYTES: u64 = 16;

#[derive(Clone, Copy)]
struct Watch {
    /// The blocking literal, which is another of the clause. While it is true, the clause need not
    /// be read.
    other: Lit,
    place: u32,
}

#[derive(Default)]
pub struct Clauses {
    /// By literal: the rest of each of its clauses of two or three. Most clauses are such, and
    /// reading them all is faster than moving watches.
    short: Vec<Vec<[Lit; 2]>>,
    /// Each longer clause as its length and then its literals, of which the first two are watched.
    store: Vec<Lit>,
    /// By literal: the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
    groups: Vec<Vec<Lit>>,
    /// By literal: the groups that it is in.
    groups_of: Vec<Vec<u32>>,
    /// The glue and the place of each clause that may be forgotten, oldest first.
    learnt: Vec<(usize, u32)>,
    /// How many true literals have been followed up.
    followed: usize,
    /// Roughly what all this takes.
    pub bytes: u64,
}

impl Clauses {
    pub fn add_variable(&mut self) {
        self.short.extend([Vec::new(), Vec::new()]);
        self.watches.extend([Vec::new(), Vec::new()]);
        self.groups_of.extend([Vec::new(), Vec::new()]);
    }

    pub fn add_group(&mut self, lits: Vec<Lit>) {
        for lit in &lits {
            self.groups_of[lit.index()].push(self.groups.len() as u32);
        }
        self.groups.push(lits);
    }

    /// Adds a clause of two literals or more. Returns the cause that it gives the first.
    pub fn add(&mut self, lits: &[Lit], glue: usize) -> Cause {
        self.bytes += lits.len() as u64 * LITERAL_BYTES;
        if lits.len() <= 3 {
            let (a, b, c) = (lits[0], lits[1], lits.get(2).copied().unwrap_or(Lit::FALSE));
            for (lit, rest) in [(a, [b, c]), (b, [a, c]), (c, [a, b])].into_iter().take(lits.len())
            {
                self.short[lit.index()].push(rest);
            }
            return Cause::Short([b, c]);
        }
        let place = self.store.len() as u32;
        self.watches[lits[0].index()].push(Watch { other: lits[1], place });
        self.watches[lits[1].index()].push(Watch { other: lits[0], place });
        if glue > PRECIOUS_GLUE {
            self.learnt.push((glue, place));
        }
        self.store.push(Lit(lits.len() as u32));
        self.store.extend(lits);
        Cause::Clause(place)
    }

    pub fn get(&self, place: u32) -> &[Lit] {
        let place = place as usize;
        &self.store[place + 1..][..self.store[place].index()]
    }

    pub fn forgettable(&self) -> usize {
        self.learnt.len()
    }

    /// Drops the worse half of the learnt clauses. No guess may stand, since clauses move.
    pub fn forget(&mut self) {
        let first = self.learnt[0].1;
        self.learnt.sort_by_key(|&(glue, place)| (glue, Reverse(place)));
        let kept = self.learnt.len() / 2;
        let glues: BTreeMap<u32, (usize, bool)> = (0..)
            .zip(self.learnt.drain(..))
            .map(|(rank, (glue, place))| (place, (glue, rank < kept)))
            .collect();
        self.watches.iter_mut().for_each(|watches| watches.retain(|watch| watch.place < first));
        let moved = self.store.split_off(first as usize);
        let mut at = 0;
        while let Some(length) = moved.get(at) {
            let lits = &moved[at + 1..][..length.index()];
            let (glue, is_kept) = glues.get(&(first + at as u32)).copied().unwrap_or((0, true));
            self.bytes -= lits.len() as u64 * LITERAL_BYTES;
            if is_kept {
                self.add(lits, glue);
            }
            at += 1 + lits.len();
        }
    }

    pub fn undo(&mut self, kept: usize) {
        self.followed = self.followed.min(kept);
    }

    /// Unit propagation: sets the last open literal of a clause whose others are false, and makes
    /// the rest of an at-most-one group false once one member is true.
    pub fn propagate(&mut self, now: &mut Assignment) -> Result<(), Conflict> {
        while let Some(&lit) = now.order.get(self.followed) {
            self.followed += 1;
            for &group in &self.groups_of[lit.index()] {
                for &rival in &self.groups[group as usize] {
                    if rival != lit && !now.set(!rival, Cause::Short([!lit, Lit::FALSE])) {
                        return Err(vec![!rival, !lit]);
                    }
                }
            }
            for &[a, b] in &self.short[(!lit).index()] {
                if now.value(a) + now.value(b) < 0 {
                    let (hope, lost) = if now.holds(!a) { (b, a) } else { (a, b) };
                    if !now.set(hope, Cause::Short([!lit, lost])) {
                        return Err(vec![!lit, a, b]);
                    }
                }
            }
            let mut watches = mem::take(&mut self.watches[(!lit).index()]);
            let outcome = self.revisit(!lit, &mut watches, now);
            self.watches[(!lit).index()] = watches;
            outcome?;
        }
        Ok(())
    }

    /// Visits the clauses that watch `fallen`, which has become false. Each gets another literal to
    /// watch, or else is a unit clause or a conflict.
    fn revisit(
        &mut self,
        fallen: Lit,
        watches: &mut Vec<Watch>,
        now: &mut Assignment,
    ) -> Result<(), Conflict> {
        let mut at = 0;
        while let Some(&Watch { other, place }) = watches.get(at) {
            at += 1;
            if now.holds(other) {
                continue;
            }
            let length = self.store[place as usize].index();
            let lits = &mut self.store[place as usize + 1..][..length];
            let first = Lit(lits[0].0 ^ lits[1].0 ^ fallen.0);
            watches[at - 1].other = first;
            if now.holds(first) {
                continue;
            }
            (lits[0], lits[1]) = (first, fallen);
            if let Some(hope) = (2..length).find(|&i| !now.holds(!lits[i])) {
                lits.swap(1, hope);
                at -= 1;
                self.watches[lits[1].index()].push(watches.swap_remove(at));
            } else if !now.set(first, Cause::Clause(place)) {
                return Err(lits.to_vec());
            }
        }
        Ok(())
    }
}
