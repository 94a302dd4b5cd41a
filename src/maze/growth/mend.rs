//! Joins up the loops that an [exchange](super::exchange) splits off a route.
//!
//! Where two pieces each run once along the rim of a face, flipping the face makes them one. In
//! open floor that costs nothing. A loop that no flip joins cheaply is dropped.

use super::itinerary::{Change, Itinerary};
use crate::maze::graph::block::NONE;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::Network;

/// At most this many links of a loop are tried as places to join it.
const MOST_LINKS: usize = 48;
/// A face with more links than this is seldom worth a flip.
const LONGEST_RIM: usize = 10;
/// What it takes to sort a changed link into its piece, in links looked at.
const SORTING_WORK: u64 = 4;

/// For each half, the one that goes on round the face on its left.
pub fn left_turns(whole: &Contraction) -> Vec<u32> {
    let network = &whole.network;
    let turn = |half: u32| {
        let back = whole.exit(half ^ 1).1;
        let onward = network.node(network.node_at(half ^ 1)).halves().iter().copied();
        onward.min_by_key(|&next| (whole.exit(next).1 + 3 - back) % 4).unwrap_or(half ^ 1)
    };
    (0..2 * network.lengths.len() as u32).map(turn).collect()
}

pub struct Mender<'a> {
    route: &'a Itinerary<'a>,
    network: &'a Network,
    left_turns: &'a [u32],
    /// With the change so far.
    is_taken: Vec<bool>,
    /// The places of the route's links that the change leaves, and the links that it takes.
    cuts: Vec<u32>,
    added: Vec<u32>,
    /// A union-find forest on the stretches between the cuts, and then on the links added.
    pieces: Vec<u32>,
    work: u64,
}

impl<'a> Mender<'a> {
    pub fn new(route: &'a Itinerary<'a>, left_turns: &'a [u32]) -> Self {
        let is_taken = route.link_places.iter().map(|&place| place != NONE).collect();
        let [cuts, added, pieces] = Default::default();
        Self { route, network: route.network, left_turns, is_taken, cuts, added, pieces, work: 0 }
    }

    /// The links looked at since this was last asked.
    pub fn take_work(&mut self) -> u64 {
        std::mem::take(&mut self.work)
    }

    /// The exchange of `links`, which gains `gain`, with further flips that make it one route.
    pub fn mend(&mut self, mut links: Vec<u32>, mut gain: i64) -> Option<Change> {
        links.iter().for_each(|&link| self.is_taken[link as usize] ^= true);
        let is_whole = loop {
            let Some(stray) = self.find_stray(&links) else { break true };
            let Some((more, flip)) = self.best_repair(stray).filter(|(more, _)| gain + more >= 0)
            else {
                break false;
            };
            gain += more;
            flip.iter().for_each(|&link| self.is_taken[link as usize] ^= true);
            links.extend(flip);
            links.sort_unstable();
            links.dedup();
            links.retain(|&link| self.is_taken[link as usize] != self.route.takes(link));
        };
        links.iter().for_each(|&link| self.is_taken[link as usize] ^= true);
        is_whole.then(|| self.route.change(links))?
    }

    fn taken_at(&self, node: u32) -> impl Iterator<Item = u32> + '_ {
        let halves = self.network.node(node).halves().iter().copied();
        halves.filter(|&half| self.is_taken[half as usize / 2])
    }

    /// Finds the connected pieces of the changed route. Returns a half on a loop that has split
    /// off, if there is one.
    fn find_stray(&mut self, links: &[u32]) -> Option<u32> {
        let (route, network) = (self.route, self.network);
        self.work += SORTING_WORK * links.len() as u64;
        self.cuts.clear();
        self.added.clear();
        for &link in links {
            match route.link_places[link as usize] {
                NONE => self.added.push(link),
                place => self.cuts.push(place),
            }
        }
        self.cuts.sort_unstable();
        self.added.sort_unstable();
        self.pieces.clear();
        self.pieces.extend(0..=links.len() as u32);
        // The last stretch leads on to the first: round the loop, or from the door to the start.
        self.pieces[self.cuts.len()] = 0;
        let halves = || links.iter().flat_map(|link| [2 * link, 2 * link + 1]);
        let mut samples = Vec::new();
        for node in halves().map(|half| network.node_at(half)) {
            let (first, second) = (self.taken_at(node).next(), self.taken_at(node).nth(1));
            let Some(first) = first else { continue };
            let [a, b] = [self.piece(first), second.map_or(0, |second| self.piece(second))];
            self.pieces[a.max(b) as usize] = a.min(b);
            samples.push(first);
        }
        // If the route is a loop and has been cut, any of its pieces may serve as the main one.
        let is_any = route.is_loop() && !self.cuts.is_empty();
        let main = if is_any { samples.iter().map(|&half| self.piece(half)).min()? } else { 0 };
        samples.into_iter().find(|&half| self.piece(half) != main)
    }

    /// The piece that the link of `half` is in.
    fn piece(&mut self, half: u32) -> u32 {
        let mut piece = match self.route.link_places[half as usize / 2] {
            NONE => self.cuts.len() + 1 + self.added.partition_point(|&link| link < half / 2),
            place => self.cuts.partition_point(|&cut| cut < place),
        };
        while self.pieces[piece] as usize != piece {
            self.pieces[piece] = self.pieces[self.pieces[piece] as usize];
            piece = self.pieces[piece] as usize;
        }
        piece as u32
    }

    /// The cheapest way to be rid of the loop through `first`: its gain, and its links.
    fn best_repair(&mut self, first: u32) -> Option<(i64, Vec<u32>)> {
        let (mut best, mut half, mut passed) = (None::<(i64, Vec<u32>)>, first, Vec::new());
        while passed.len() < MOST_LINKS && best.as_ref().is_none_or(|(gain, _)| *gain < 0) {
            passed.push(half / 2);
            let onward =
                self.taken_at(self.network.node_at(half ^ 1)).find(|&next| next != half ^ 1)?;
            let dropped = (onward == first).then(|| (self.gain(&passed), passed.clone()));
            for repair in [self.joining_flip(half), self.joining_flip(half ^ 1), dropped] {
                best = best.max(repair);
            }
            if onward == first {
                break;
            }
            half = onward;
        }
        best
    }

    fn gain(&self, links: &[u32]) -> i64 {
        let length = |link: u32| i64::from(self.network.lengths[link as usize]);
        links.iter().map(|&l| if self.is_taken[l as usize] { -length(l) } else { length(l) }).sum()
    }

    /// The flip of the face on the left of `first`, if that joins two pieces.
    fn joining_flip(&mut self, first: u32) -> Option<(i64, Vec<u32>)> {
        let (mut rim, mut size, mut runs, mut run_count) = ([0; LONGEST_RIM], 0, [0; 2], 0);
        let mut half = first;
        while size == 0 || half != first {
            self.work += 1;
            let next = self.left_turns[half as usize];
            *rim.get_mut(size)? = next;
            size += 1;
            match [half, next].map(|half| self.is_taken[half as usize / 2]) {
                [false, true] => {
                    *runs.get_mut(run_count)? = next;
                    run_count += 1;
                }
                [false, false] if self.taken_at(self.network.node_at(next)).next().is_some() => {
                    return None;
                }
                _ => {}
            }
            half = next;
        }
        let (rim, node) = (&rim[..size], |half: &u32| self.network.node_at(*half));
        let is_simple = (1..size).all(|i| rim[..i].iter().all(|it| node(it) != node(&rim[i])));
        if run_count != 2 || !is_simple || self.piece(runs[0]) == self.piece(runs[1]) {
            return None;
        }
        let links: Vec<u32> = rim.iter().map(|half| half / 2).collect();
        Some((self.gain(&links), links))
    }
}
