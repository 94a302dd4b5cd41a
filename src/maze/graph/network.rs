//! The graph that a sweep works on: nodes, and links of various lengths between them.
//!
//! Link `l` has two *halves*, `2l` and `2l + 1`, one at each of its nodes.

use super::block::NONE;

/// How many of a node's links a route takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Role {
    /// None or two.
    #[default]
    Through,
    /// One: it is the start or the door.
    End,
    /// None or one: it stands for the world outside a region.
    Port,
}

/// Bits for what a route must do once, at any suitable node: place a free start, place a free door,
/// or close its loop. Until then it *owes* that.
pub const FREE_ENDS: u8 = 0b011;
pub const CLOSING: u8 = 0b100;

#[derive(Default)]
pub struct Network {
    pub nodes: Vec<Node>,
    /// Which of [`FREE_ENDS`] and [`CLOSING`] a route owes.
    pub owed: u8,
    /// The steps along each link.
    pub lengths: Vec<u32>,
    /// The node at each half.
    node_at: Vec<u32>,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// Its row and column on the board.
    pub position: [u32; 2],
    pub role: Role,
    /// Which of [`FREE_ENDS`] may be placed here.
    pub free_ends: u8,
    /// Whether a route must take a link here.
    pub is_required: bool,
    halves: [u32; 4],
    degree: u8,
}

impl Node {
    pub fn new(position: [u32; 2], role: Role) -> Self {
        Self { position, role, free_ends: 0, is_required: false, halves: [NONE; 4], degree: 0 }
    }

    pub fn colour(&self) -> usize {
        (self.position[0] + self.position[1]) as usize % 2
    }

    pub fn halves(&self) -> &[u32] {
        &self.halves[..usize::from(self.degree)]
    }
}

impl Network {
    pub fn new(owed: u8) -> Self {
        Self { owed, ..Self::default() }
    }

    /// Adds a node like `node`, with no links.
    pub fn add_node(&mut self, node: Node) -> usize {
        self.nodes.push(Node { degree: 0, ..node });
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

    pub fn free_ends(&self) -> u8 {
        (self.owed & FREE_ENDS).count_ones() as u8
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
        let (mut region, mut copies) = (Self::new(self.owed), Vec::new());
        for &member in members {
            region.add_node(*self.node(member));
        }
        for (from, &member) in members.iter().enumerate() {
            for &half in self.node(member).halves() {
                let (to, far_half) = match place(self.node_at(half ^ 1)) {
                    Some(to) if to < from => continue,
                    Some(to) => (to, Some(half ^ 1)),
                    None => {
                        (region.add_node(Node::new(self.node(member).position, Role::Port)), None)
                    }
                };
                region.add_link([from, to], self.lengths[half as usize / 2]);
                copies.extend([Some(half), far_half]);
            }
        }
        (region, copies)
    }
}
