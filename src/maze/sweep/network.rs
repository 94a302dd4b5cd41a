//! The graph that a sweep works on: nodes, and links of various lengths between them.
//!
//! Link `l` has two *halves*, `2l` and `2l + 1`, one at each of its nodes.

use super::frontier::Role;
use crate::maze::block::NONE;

#[derive(Default)]
pub struct Network {
    pub nodes: Vec<Node>,
    /// The steps along each link.
    pub lengths: Vec<u32>,
    /// The node at each half.
    node_at: Vec<u32>,
}

pub struct Node {
    /// Its row and column on the board.
    pub position: [u32; 2],
    pub role: Role,
    halves: [u32; 4],
    degree: u8,
}

impl Node {
    pub fn halves(&self) -> &[u32] {
        &self.halves[..usize::from(self.degree)]
    }
}

impl Network {
    pub fn add_node(&mut self, position: [u32; 2], role: Role) -> usize {
        self.nodes.push(Node { position, role, halves: [NONE; 4], degree: 0 });
        self.nodes.len() - 1
    }

    pub fn add_link(&mut self, between: [usize; 2], length: u32) {
        self.lengths.push(length);
        for number in between {
            let node = &mut self.nodes[number];
            node.halves[usize::from(node.degree)] = self.node_at.len() as u32;
            node.degree += 1;
            self.node_at.push(number as u32);
        }
    }

    pub fn node(&self, number: u32) -> &Node {
        &self.nodes[number as usize]
    }

    pub fn numbers(&self) -> std::ops::Range<u32> {
        0..self.nodes.len() as u32
    }

    pub fn node_at(&self, half: u32) -> u32 {
        self.node_at[half as usize]
    }

    /// The network of `members` alone, in that order, with a port on each link that leaves them.
    /// Also, for each of its halves, the half here that it copies, or none at a port.
    ///
    /// `place` finds a node among the members.
    pub fn region(
        &self,
        members: &[u32],
        place: impl Fn(u32) -> Option<usize>,
    ) -> (Self, Vec<Option<u32>>) {
        let (mut region, mut copies) = (Self::default(), Vec::new());
        for &member in members {
            region.add_node(self.node(member).position, self.node(member).role);
        }
        for (from, &member) in members.iter().enumerate() {
            for &half in self.node(member).halves() {
                let (to, far_half) = match place(self.node_at(half ^ 1)) {
                    Some(to) if to < from => continue,
                    Some(to) => (to, Some(half ^ 1)),
                    None => (region.add_node(self.node(member).position, Role::Port), None),
                };
                region.add_link([from, to], self.lengths[half as usize / 2]);
                copies.extend([Some(half), far_half]);
            }
        }
        (region, copies)
    }
}
