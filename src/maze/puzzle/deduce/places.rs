//! The places in the walk that each cell of a Numbrix can still have, as a bit for each.
//!
//! A cell keeps a place only while one neighbour can have the place before it, and another the
//! place after. Repeated, that counts the steps from every known number through the empty cells.

use std::collections::VecDeque;

use crate::maze::puzzle::graph::Graph;

const BITS: usize = u64::BITS as usize;

#[derive(Clone)]
pub struct Places {
    cells: usize,
    words: usize,
    bits: Vec<u64>,
}

impl Places {
    /// Any cell can have any place.
    pub fn new(cells: usize) -> Self {
        let words = cells.div_ceil(BITS);
        let mut all = vec![u64::MAX; words];
        all[words - 1] >>= words * BITS - cells;
        Self { cells, words, bits: all.repeat(cells) }
    }

    /// Takes account of the places that are `known`, by node.
    pub fn narrow(&mut self, graph: &Graph, known: &[Option<usize>]) {
        let mut unused = vec![u64::MAX; self.words];
        known.iter().flatten().for_each(|place| unused[place / BITS] ^= 1 << (place % BITS));
        let mut changed = VecDeque::new();
        for node in graph.floor() {
            if self.keep(node, |_, word| known[node].map_or(unused[word], |it| bit(it, word))) {
                changed.push_back(node);
            }
        }
        let mut is_waiting = vec![false; self.cells];
        changed.iter().for_each(|&node| is_waiting[node] = true);
        while let Some(node) = changed.pop_front() {
            is_waiting[node] = false;
            for (_, next) in graph.steps(node) {
                if self.keep(next, |places, word| places.fitting(graph, next, word))
                    && !std::mem::replace(&mut is_waiting[next], true)
                {
                    changed.push_back(next);
                }
            }
        }
    }

    /// The places that `node` can have.
    pub fn of(&self, node: usize) -> impl Iterator<Item = usize> {
        self.row(node).iter().enumerate().flat_map(|(word, &bits)| {
            let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
            rests
                .take_while(|&it| it != 0)
                .map(move |it| word * BITS + it.trailing_zeros() as usize)
        })
    }

    /// By place: the nodes that can have it, up to three.
    pub fn holders(&self) -> Vec<Vec<usize>> {
        let mut holders = vec![Vec::new(); self.cells];
        for node in 0..self.cells {
            for place in self.of(node) {
                if holders[place].len() < 3 {
                    holders[place].push(node);
                }
            }
        }
        holders
    }

    fn row(&self, node: usize) -> &[u64] {
        &self.bits[node * self.words..][..self.words]
    }

    /// Keeps the places of `node` that are `allowed` in each word, and says whether it lost any.
    fn keep(&mut self, node: usize, allowed: impl Fn(&Self, usize) -> u64) -> bool {
        let mut has_lost = false;
        for word in 0..self.words {
            let old = self.bits[node * self.words + word];
            let new = if old == 0 { 0 } else { old & allowed(self, word) };
            self.bits[node * self.words + word] = new;
            has_lost |= new != old;
        }
        has_lost
    }

    /// One word of the places that can stand at `node` between two different neighbours.
    fn fitting(&self, graph: &Graph, node: usize, word: usize) -> u64 {
        // The first place follows nothing, and the last precedes nothing.
        let (mut may_follow, mut may_precede, mut fitting) =
            (bit(0, word), bit(self.cells - 1, word), 0);
        for (_, next) in graph.steps(node) {
            let at = |word: usize| self.row(next).get(word).copied().unwrap_or(0);
            let follows = at(word) << 1 | at(word.wrapping_sub(1)) >> (BITS - 1);
            let precedes = at(word) >> 1 | at(word + 1) << (BITS - 1);
            fitting |= follows & may_precede | precedes & may_follow;
            (may_follow, may_precede) = (may_follow | follows, may_precede | precedes);
        }
        fitting
    }
}

/// One word of the set that holds only `place`.
fn bit(place: usize, word: usize) -> u64 {
    u64::from(place / BITS == word) << (place % BITS)
}
