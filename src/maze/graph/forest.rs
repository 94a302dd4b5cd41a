//! The biconnected components of a maze, and the trees that they form.
//!
//! A walk cannot return through a cell that it has used, so the components that it passes through
//! lie on one path of their tree. They come from Hopcroft and Tarjan's depth-first search, in
//! linear time.

use std::ops::{Add, Range};

use super::block::NONE;
use crate::maze::board::Board;
use crate::{Limit, Limits};

/// A number of cells. Weights compare by their required cells first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub required: u32,
    pub cells: u32,
}

impl Weight {
    pub fn of(board: &Board, place: u32) -> Self {
        Self { required: board.is_required_at(place).into(), cells: 1 }
    }
}

impl Add for Weight {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { required: self.required + other.required, cells: self.cells + other.cells }
    }
}

/// Cells are given by their places in reading order.
pub struct Component {
    /// The articulation point, or the root, that joins it to the rest of its tree.
    pub entry: u32,
    /// One of its other cells, beside the entry.
    pub head: u32,
    /// Of all its cells but the entry.
    pub weight: Weight,
}

impl Component {
    /// Whether it is a single edge.
    pub fn is_bridge(&self) -> bool {
        self.weight.cells == 1
    }
}

/// The components in reach of one root.
pub struct Tree {
    pub root: u32,
    /// Each comes after those that hang from it.
    pub components: Range<usize>,
}

#[derive(Default)]
pub struct Forest {
    /// For each place, the component that it is in other than as the entry, or [`NONE`].
    pub component_of: Vec<u32>,
    pub components: Vec<Component>,
    /// Only those with a component.
    pub trees: Vec<Tree>,
}

impl Forest {
    /// The most memory that growing it takes.
    pub fn bytes(board: &Board) -> u64 {
        9 * board.size() as u64 + 20 * board.open_cells()
    }

    /// Grows a tree from each of `roots` that is in none yet.
    pub fn grow(
        board: &Board,
        roots: impl IntoIterator<Item = u32>,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let size = board.size();
        let forest =
            Self { component_of: vec![NONE; size], components: Vec::new(), trees: Vec::new() };
        let mut search = Search { board, forest, found: vec![0; size], clock: 0 };
        for root in roots {
            limits.poll_now_and_then(root as usize)?;
            if search.found[root as usize] == 0 {
                search.grow_tree(root, limits)?;
            }
        }
        Ok(search.forest)
    }

    /// The components that lead from `place` back to its root.
    pub fn way_from(&self, place: u32) -> impl Iterator<Item = usize> + '_ {
        let component_of = |place: u32| {
            Some(self.component_of[place as usize]).filter(|&component| component != NONE)
        };
        let way = std::iter::successors(component_of(place), move |&component| {
            component_of(self.components[component as usize].entry)
        });
        way.map(|component| component as usize)
    }

    /// The cell of `tree` with the heaviest components between it and the root, and their weight.
    pub fn farthest(&self, board: &Board, tree: &Tree) -> (u32, Weight) {
        let mut totals = vec![Weight::default(); tree.components.len()];
        let mut best = (tree.root, Weight::of(board, tree.root));
        for (number, component) in self.components[tree.components.clone()].iter().enumerate().rev()
        {
            let before = match self.component_of[component.entry as usize] {
                NONE => Weight::of(board, tree.root),
                parent => totals[parent as usize - tree.components.start],
            };
            totals[number] = before + component.weight;
            if totals[number] > best.1 {
                best = (component.head, totals[number]);
            }
        }
        best
    }
}

struct Search<'a> {
    board: &'a Board,
    forest: Forest,
    /// Each cell's discovery time, counted from 1.
    found: Vec<u32>,
    clock: u32,
}

/// A cell on the way from the root to where the search is.
struct Frame {
    place: u32,
    /// Its low-link: the earliest discovery time among the cells that its subtree has an edge to.
    low: u32,
}

impl Search<'_> {
    fn grow_tree(&mut self, root: u32, limits: &Limits) -> Result<(), Limit> {
        let first_component = self.forest.components.len();
        let (mut way, mut unsorted) = (vec![self.enter(root)], Vec::new());
        for turn in 1.. {
            limits.poll_now_and_then(turn)?;
            let Some(mut frame) = way.pop() else { break };
            let around = self.board.neighbours(frame.place as usize).into_iter().flatten();
            if let Some(new) = around.clone().find(|&next| self.found[next] == 0) {
                unsorted.push(new as u32);
                way.extend([frame, self.enter(new as u32)]);
            } else if let Some(parent) = way.last_mut() {
                frame.low = around.map(|next| self.found[next]).fold(frame.low, u32::min);
                parent.low = parent.low.min(frame.low);
                if frame.low >= self.found[parent.place as usize] {
                    self.close_component(parent.place, frame.place, &mut unsorted);
                }
            }
        }
        let components = first_component..self.forest.components.len();
        self.forest.trees.extend((!components.is_empty()).then_some(Tree { root, components }));
        Ok(())
    }

    fn enter(&mut self, place: u32) -> Frame {
        self.clock += 1;
        self.found[place as usize] = self.clock;
        Frame { place, low: self.clock }
    }

    /// No edge leads from the subtree of `head` past `entry`, so its cells that are in no component
    /// yet form one.
    fn close_component(&mut self, entry: u32, head: u32, unsorted: &mut Vec<u32>) {
        let mut weight = Weight::default();
        let since = self.found[head as usize];
        while let Some(member) = unsorted.pop_if(|&mut at| self.found[at as usize] >= since) {
            self.forest.component_of[member as usize] = self.forest.components.len() as u32;
            weight = weight + Weight::of(self.board, member);
        }
        self.forest.components.push(Component { entry, head, weight });
    }
}
