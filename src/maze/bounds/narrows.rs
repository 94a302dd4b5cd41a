//! Finds the narrowest cuts of a block that have many cells on both sides.
//!
//! A block is a planar graph, so a minimal cut is a cycle in its dual: a ring of faces, each of
//! which meets the next at a link. Rings are listed depth first, from the short to the long.

use std::cmp::Reverse;

use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::faces::Faces;
use crate::maze::graph::network::{Network, Role};
use crate::maze::sweep::halt::{Halt, spend};
use crate::{Limit, Limits};

/// A wider cut seldom lowers a bound, and each link doubles the ways to cross it.
const MOST_LINKS: usize = 5;
/// The steps from face to face that the search may take, for each link.
const STEPS_PER_LINK: u64 = 100;
/// Keeping a cut is charged as this many steps, so that the budget also bounds the memory.
const STEPS_PER_CUT: u64 = 50;

pub struct Narrow {
    /// The half of each of its links that is on the first of the two sides.
    pub halves: Vec<u32>,
    /// The most cells on each side. The first is the side of the block's first fixed end, if it has
    /// one.
    pub cells: [u32; 2],
}

/// Cuts with at least `fewest_cells` on each side, with no more links in all than the block has.
/// The block must be biconnected.
pub fn find(whole: &Contraction, fewest_cells: u32, limits: &Limits) -> Result<Vec<Narrow>, Limit> {
    let mut search = Search::new(whole, fewest_cells, limits)?;
    let mut links_left = whole.network.lengths.len();
    let mut budget = STEPS_PER_LINK * links_left as u64;
    let mut narrows = Vec::new();
    for width in 2..=MOST_LINKS {
        let finished = Halt::tolerate(search.list(width, &mut budget, limits))?;
        let mut found = std::mem::take(&mut search.found);
        found.sort_by_key(|narrow| Reverse(narrow.cells[0].min(narrow.cells[1])));
        found.truncate(links_left / width);
        links_left -= found.len() * width;
        narrows.append(&mut found);
        if finished.is_none() || links_left <= width {
            break;
        }
    }
    Ok(narrows)
}

struct Search {
    /// For each face, the halves that have it on their left, each with the face on its right.
    rims: Vec<Vec<(u32, usize)>>,
    flux: Vec<i64>,
    cells: u32,
    fewest_cells: u32,
    /// The faces that no ring may enter: those on the path, and those whose rings are all listed.
    is_closed: Vec<bool>,
    path: Vec<u32>,
    found: Vec<Narrow>,
}

impl Search {
    fn new(whole: &Contraction, fewest_cells: u32, limits: &Limits) -> Result<Self, Limit> {
        let faces = Faces::new(whole.block, limits)?;
        let right_of = |half| {
            let (cell, side) = whole.exit(half);
            faces.beyond(whole.block, cell, side) as usize
        };
        let mut rims = vec![Vec::new(); faces.count() as usize];
        for half in 0..2 * whole.network.lengths.len() as u32 {
            limits.poll_now_and_then(half as usize)?;
            rims[right_of(half ^ 1)].push((half, right_of(half)));
        }
        let (flux, cells) = (flux(&whole.network), whole.block.size() as u32);
        let (is_closed, path, found) = Default::default();
        Ok(Self { rims, flux, cells, fewest_cells, is_closed, path, found })
    }

    fn list(&mut self, width: usize, budget: &mut u64, limits: &Limits) -> Result<(), Halt> {
        // A path that enters a large face has many ways on, so those are closed first.
        let mut firsts: Vec<usize> = (0..self.rims.len()).collect();
        firsts.sort_by_key(|&face| Reverse(self.rims[face].len()));
        self.is_closed = vec![false; firsts.len()];
        for first in firsts {
            limits.poll()?;
            self.is_closed[first] = true;
            self.extend([first, first], width, budget)?;
        }
        Ok(())
    }

    /// Takes the path from the face `here` back to `first` across `links` more links.
    fn extend(
        &mut self,
        [first, here]: [usize; 2],
        links: usize,
        budget: &mut u64,
    ) -> Result<(), Halt> {
        spend(budget, self.rims[here].len() as u64)?;
        for way in 0..self.rims[here].len() {
            let (half, next) = self.rims[here][way];
            self.path.push(half);
            if links == 1 && next == first {
                self.note_ring(budget)?;
            } else if links > 1 && !self.is_closed[next] {
                self.is_closed[next] = true;
                self.extend([first, next], links - 1, budget)?;
                self.is_closed[next] = false;
            }
            self.path.pop();
        }
        Ok(())
    }

    /// Each ring is met in both directions, and has a positive flux in one.
    fn note_ring(&mut self, budget: &mut u64) -> Result<(), Halt> {
        let flux: i64 = self.path.iter().map(|&half| self.flux[half as usize]).sum();
        let beyond = flux.max(0) as u32;
        if beyond.min(self.cells - beyond) >= self.fewest_cells {
            spend(budget, STEPS_PER_CUT)?;
            let cells = [self.cells - beyond, beyond];
            self.found.push(Narrow { halves: self.path.clone(), cells });
        }
        Ok(())
    }
}

/// Sends a unit of flow from a fixed end, if there is one, to each cell, along a spanning tree.
/// Returns how much leaves by each half. The flow across a cut is then the number of cells behind
/// it.
fn flux(network: &Network) -> Vec<i64> {
    let root = network.numbers().find(|&node| network.node(node).role == Role::End).unwrap_or(0);
    // The cells inside a link count for its first node.
    let mut cells = vec![1; network.nodes.len()];
    for (link, &length) in (0..).zip(&network.lengths) {
        cells[network.node_at(2 * link) as usize] += i64::from(length) - 1;
    }
    let (mut is_met, mut tree) = (vec![false; network.nodes.len()], Vec::new());
    let mut pending = vec![root];
    is_met[root as usize] = true;
    while let Some(node) = pending.pop() {
        for &half in network.node(node).halves() {
            let far = network.node_at(half ^ 1);
            if !std::mem::replace(&mut is_met[far as usize], true) {
                tree.push(half);
                pending.push(far);
            }
        }
    }
    let mut flux = vec![0; 2 * network.lengths.len()];
    for half in tree.into_iter().rev() {
        let behind = cells[network.node_at(half ^ 1) as usize];
        cells[network.node_at(half) as usize] += behind;
        (flux[half as usize], flux[half as usize ^ 1]) = (behind, -behind);
    }
    flux
}
