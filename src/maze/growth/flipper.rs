//! A route that can be flipped across the faces of its block.
//!
//! If a route touches a face in one unbroken run, going round the face's other side instead gives
//! another route.

use crate::maze::graph::block::Block;
use crate::maze::graph::faces::Faces;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// How a route touches one face.
#[derive(Clone, Copy)]
struct Contact {
    /// How many separate runs the route has along the rim: its cells there less its edges there.
    runs: i32,
    /// The rim's edges off the route less those on it: what a flip would add to the length.
    change: i32,
}

pub struct Flipper<'a> {
    pub block: &'a Block,
    pub faces: &'a Faces,
    pub route: Route,
    /// How many waypoints the route has yet to take in. No flip drops one.
    pub missing: usize,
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
                let runs = contact.runs + i32::from(route.edges.touches(cell)) - on;
                Contact { runs, change: contact.change + 1 - 2 * on }
            })
        };
        let mut contacts = Vec::with_capacity(faces.count() as usize);
        for face in 0..faces.count() {
            limits.poll_now_and_then(face as usize)?;
            contacts.push(contact(face));
        }
        Ok(Self { block, faces, missing: route.missing(block).count(), route, contacts })
    }

    /// The route's length after a flip across `face`, if that flip gives a route.
    pub fn length_after(&self, face: u32) -> Option<u32> {
        let Contact { runs, change } = self.contacts[face as usize];
        // If the route touches the face in only one cell, it has no edge there to replace.
        let is_legal = runs == 1 && change != self.faces.rim(face).len() as i32;
        (is_legal && (self.block.waypoints.is_empty() || !self.drops_waypoint(face)))
            .then(|| self.route.length.wrapping_add_signed(change))
    }

    fn drops_waypoint(&self, face: u32) -> bool {
        let (rim, edges) = (|| self.faces.rim(face), &self.route.edges);
        rim().zip(rim().skip(1).chain(rim())).any(|((before, by), (cell, side))| {
            edges.has(before, by) && edges.has(cell, side) && self.block.is_waypoint(cell)
        })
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
                self.missing -= usize::from(self.missing > 0 && block.is_waypoint(cell));
                for around in faces.around(cell) {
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
