//! The faces of a block, and a route that can be flipped across them.
//!
//! A block is drawn in the plane, so its edges bound faces: the squares between four open cells,
//! the rings around groups of walls, and the outside. Each is a simple cycle. If a route touches
//! a face in one unbroken run, going round the face's other side instead gives another route.

use crate::maze::block::{Block, NONE, opposite};
use crate::maze::route::Route;
use crate::{Limit, Limits};

pub struct Faces {
    /// The face beside each cell's edge on each side, to the left of someone who leaves by it.
    beside: Vec<[u32; 4]>,
    /// Each face's edges, as four times a cell plus a side, one face after another.
    rims: Vec<u32>,
    offsets: Vec<u32>,
}

impl Faces {
    pub fn new(block: &Block, limits: &Limits) -> Result<Self, Limit> {
        let mut beside = vec![[NONE; 4]; block.size()];
        let (mut rims, mut offsets) = (Vec::with_capacity(4 * block.size()), vec![0]);
        for first in block.cells() {
            limits.poll_now_and_then(first as usize)?;
            for (side, _) in block.neighbours(first) {
                let (mut cell, mut side) = (first, side);
                let is_new = beside[cell as usize][side] == NONE;
                while beside[cell as usize][side] == NONE {
                    beside[cell as usize][side] = offsets.len() as u32 - 1;
                    rims.push(4 * cell + side as u32);
                    cell = block.across(cell, side);
                    // Turn as far left as the block allows.
                    side = (side + 3) % 4;
                    while block.across(cell, side) == NONE {
                        side = (side + 1) % 4;
                    }
                }
                offsets.extend(is_new.then_some(rims.len() as u32));
            }
        }
        Ok(Self { beside, rims, offsets })
    }

    pub fn count(&self) -> u32 {
        self.offsets.len() as u32 - 1
    }

    pub fn rim(&self, face: u32) -> impl ExactSizeIterator<Item = (u32, usize)> + '_ {
        let (from, to) = (self.offsets[face as usize], self.offsets[face as usize + 1]);
        self.rims[from as usize..to as usize].iter().map(|edge| (edge / 4, *edge as usize % 4))
    }

    /// The face on the other side of an edge from the one whose rim it was taken from.
    pub fn beyond(&self, block: &Block, cell: u32, side: usize) -> u32 {
        self.beside[block.across(cell, side) as usize][opposite(side)]
    }
}

/// How a route touches one face.
#[derive(Clone, Copy)]
struct Contact {
    /// The route's cells on the rim less its edges there.
    runs: i32,
    /// The rim's edges off the route less those on it: what a flip would add to the length.
    change: i32,
}

pub struct Flipper<'a> {
    pub block: &'a Block,
    pub faces: &'a Faces,
    pub route: Route,
    contacts: Vec<Contact>,
}

impl<'a> Flipper<'a> {
    pub fn new(
        block: &'a Block,
        faces: &'a Faces,
        route: Route,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let contact = |face| {
            faces.rim(face).fold(Contact { runs: 0, change: 0 }, |contact, (cell, side)| {
                let on = i32::from(route.edges.has(cell, side));
                let runs = contact.runs + i32::from(route.edges.sides(cell) != 0) - on;
                Contact { runs, change: contact.change + 1 - 2 * on }
            })
        };
        let mut contacts = Vec::with_capacity(faces.count() as usize);
        for face in 0..faces.count() {
            limits.poll_now_and_then(face as usize)?;
            contacts.push(contact(face));
        }
        Ok(Self { block, faces, route, contacts })
    }

    /// The route's length after a flip across `face`, if that flip gives a route.
    pub fn length_after(&self, face: u32) -> Option<u32> {
        let Contact { runs, change } = self.contacts[face as usize];
        // A run of one cell, which the route merely brushes, has no edge to replace.
        let is_legal = runs == 1 && change != self.faces.rim(face).len() as i32;
        is_legal.then(|| self.route.length.wrapping_add_signed(change))
    }

    /// Flips the route across a face for which [`Self::length_after`] is some.
    pub fn flip(&mut self, face: u32) {
        let (block, faces, edges) = (self.block, self.faces, &mut self.route.edges);
        let change = self.contacts[face as usize].change;
        let mut came_by_route =
            faces.rim(face).nth(faces.rim(face).len() - 1).is_some_and(|(c, s)| edges.has(c, s));
        for (cell, side) in faces.rim(face) {
            let leaves_by_route = edges.has(cell, side);
            let added = if leaves_by_route { -1 } else { 1 };
            // The run's two ends stay on the route. Every other cell joins or leaves it.
            if came_by_route == leaves_by_route {
                for around in faces.beside[cell as usize].into_iter().filter(|&f| f != NONE) {
                    self.contacts[around as usize].runs += added;
                }
            }
            let beyond = &mut self.contacts[faces.beyond(block, cell, side) as usize];
            beyond.runs -= added;
            beyond.change -= 2 * added;
            edges.toggle(block, cell, side);
            came_by_route = leaves_by_route;
        }
        self.contacts[face as usize] = Contact { runs: 1, change: -change };
        self.route.length = self.route.length.wrapping_add_signed(change);
    }
}
