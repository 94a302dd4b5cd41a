//! The marks on a puzzle whose walk is drawn as a line, and the techniques that look at one cell.
//!
//! The steps drawn so far form *pieces*, and a cell with no step is a piece by itself. Each end of
//! a piece knows the other end and the nearest number, which is all that the local rules ask.

use std::collections::VecDeque;

use super::deduction::{Breach, Deduction, Level, Mark, Technique};
use super::{legs, regions};
use crate::maze::Cell;
use crate::maze::puzzle::graph::Graph;
use crate::maze::puzzle::rules::Puzzle;

#[derive(Clone)]
pub struct Lines<'a> {
    pub graph: &'a Graph,
    pub numbers: &'a [(Cell, u64)],
    /// By edge: whether the walk takes it, once that is marked.
    pub taken: Vec<Option<bool>>,
    pub nodes: Vec<Node>,
    /// How many more edges the walk takes.
    left: usize,
    /// The cells near which something has changed since they were last looked at.
    todo: VecDeque<usize>,
}

#[derive(Clone, Copy)]
pub struct Node {
    /// How many more edges it needs. The other fields hold only while it is an end of its piece.
    pub need: usize,
    /// The other end of its piece.
    pub far: usize,
    /// The nearest number along its piece, as an index of `numbers`.
    pub rank: Option<usize>,
}

impl<'a> Lines<'a> {
    pub fn new(puzzle: &'a Puzzle, graph: &'a Graph) -> Result<Self, Breach> {
        let alone = |node| Node { need: graph.need(node), far: node, rank: None };
        let mut nodes: Vec<Node> = (0..graph.around.len()).map(alone).collect();
        for (rank, clue) in puzzle.numbers().iter().enumerate() {
            nodes[graph.node(clue.0)].rank = Some(rank);
        }
        let left = nodes.iter().map(|node| node.need).sum::<usize>() / 2;
        let (taken, todo) = (vec![None; graph.edges.len()], graph.floor().collect());
        let mut lines = Self { graph, numbers: puzzle.numbers(), taken, nodes, left, todo };
        for (end, fixed) in graph.ends().zip([puzzle.board().start(), puzzle.board().door()]) {
            if fixed.is_some() {
                lines.join(graph.around[end][0].0)?;
            }
        }
        Ok(lines)
    }

    /// A free end needs no mark once the line is whole.
    pub fn is_solved(&self) -> bool {
        self.left == usize::from(self.free_end().is_some())
    }

    /// The node of the walk's last end, as long as its cell is not known.
    pub fn free_end(&self) -> Option<usize> {
        self.graph.ends().last().filter(|&end| self.nodes[end].need > 0)
    }

    /// The sides of a cell that has all its steps count as crossed out.
    pub fn is_open(&self, edge: usize) -> bool {
        self.taken[edge].is_none() && self.graph.edges[edge].iter().all(|&n| self.nodes[n].need > 0)
    }

    pub fn write(&mut self, mark: Mark) -> Result<(), Breach> {
        let edge = self.graph.edge_of(mark).ok_or(Breach::Misplaced)?;
        let is_taken = !matches!(mark, Mark::Part(_));
        match self.taken[edge] {
            Some(known) if known == is_taken => Ok(()),
            Some(_) => Err(Breach::Misplaced),
            None if is_taken => self.join(edge),
            None => {
                self.taken[edge] = Some(false);
                self.todo.extend(self.graph.edges[edge]);
                Ok(())
            }
        }
    }

    /// The mark that says whether the walk takes `edge`.
    pub fn mark(&self, edge: usize, is_taken: bool) -> Mark {
        let [a, b] = self.graph.edges[edge];
        match [a.min(b), a.max(b)].map(|node| self.graph.cells.get(node).copied()) {
            [Some(a), Some(b)] if is_taken => Mark::Join([a, b]),
            [Some(a), Some(b)] => Mark::Part([a, b]),
            [cell, _] => Mark::End(cell.expect("every edge has a cell")),
        }
    }

    pub fn choices(&self) -> Vec<[Mark; 2]> {
        let open = self.graph.passages().filter(|&(edge, _)| self.is_open(edge));
        open.map(|(edge, _)| [self.mark(edge, true), self.mark(edge, false)]).collect()
    }

    pub fn deduce(&mut self, most: Level) -> Result<Option<Deduction>, Breach> {
        while let Some(&node) = self.todo.front() {
            match self.exits(node, Level::Easy)? {
                None => _ = self.todo.pop_front(),
                found => return Ok(found),
            }
        }
        if most == Level::Easy {
            return Ok(None);
        }
        // Forbidden sides are crossed out first, so that a player can see the regions.
        let forbidden = self.graph.passages().find_map(|(edge, _)| self.forbidden(edge));
        let wider = || match self.free_end() {
            Some(_) => self.graph.floor().find_map(|node| self.exits(node, most).ok()?),
            None => legs::deduce(self).or_else(|| regions::deduce(self)),
        };
        Ok(forbidden.or_else(wider))
    }

    fn join(&mut self, edge: usize) -> Result<(), Breach> {
        let pair = self.graph.edges[edge];
        if let Some(full) = pair.into_iter().find(|&node| self.nodes[node].need == 0) {
            return Err(self
                .graph
                .cells
                .get(full)
                .map_or(Breach::Misplaced, |&it| Breach::Branch(it)));
        }
        self.breach(edge).map_or(Ok(()), Err)?;
        let ([a, b], was_free) = (pair.map(|node| self.nodes[node]), self.free_end().is_some());
        for (own, other) in [(a, b), (b, a)] {
            let end = &mut self.nodes[own.far];
            (end.far, end.rank) = (other.far, end.rank.or(other.rank));
        }
        pair.into_iter().for_each(|node| self.nodes[node].need -= 1);
        (self.taken[edge], self.left) = (Some(true), self.left - 1);
        for node in
            pair.into_iter().chain([a.far, b.far]).filter(|n| self.graph.floor().contains(n))
        {
            self.todo.push_back(node);
            self.todo.extend(self.graph.steps(node).map(|(_, next)| next));
        }
        if was_free && self.free_end().is_none() {
            self.todo.extend(self.graph.floor());
        }
        Ok(())
    }

    /// What taking an open edge would break at once.
    fn breach(&self, edge: usize) -> Option<Breach> {
        let [first, second] = self.graph.edges[edge];
        let (a, b) = (self.nodes[first], self.nodes[second]);
        match (a.rank, b.rank) {
            _ if self.left > 1 && a.far == second => Some(Breach::EarlyLoop),
            (Some(a), Some(b)) if a.abs_diff(b) > 1 => {
                Some(Breach::Order([a.min(b), a.max(b)].map(|rank| self.numbers[rank].1)))
            }
            _ if self.left > 1 && self.is_anchored(first) && self.is_anchored(second) => {
                Some(Breach::EarlyEnd)
            }
            _ => None,
        }
    }

    /// Whether the piece that ends at `node` leads to an end of the walk.
    fn is_anchored(&self, node: usize) -> bool {
        self.graph.ends().contains(&self.nodes[node].far)
    }

    /// Crosses out the side between two cells, if it is open and would break a rule.
    fn forbidden(&self, edge: usize) -> Option<Deduction> {
        let breach = self.is_open(edge).then(|| self.breach(edge))??;
        let mark = self.mark(edge, false);
        let (technique, cells) = (Technique::Forbidden(breach), mark.cells().to_vec());
        Some(Deduction { technique, cells, marks: vec![mark] })
    }

    /// Draws the steps of a cell that has no choice left. If that rests on forbidden sides, it
    /// crosses one of them out instead.
    fn exits(&self, node: usize, most: Level) -> Result<Option<Deduction>, Breach> {
        let (cell, need) = (self.graph.cells[node], self.nodes[node].need);
        let edges = self.graph.around[node].iter().map(|&(edge, _)| edge);
        let ways = edges.filter(|&edge| self.is_open(edge) && self.breach(edge).is_none());
        if need == 0 || ways.clone().count() > need {
            return Ok(None);
        }
        let marks: Vec<Mark> = ways.map(|edge| self.mark(edge, true)).collect();
        let technique = match self.free_end() {
            Some(_) if marks.contains(&Mark::End(cell)) => Technique::DeadEnd(cell),
            Some(_) if !self.is_anchored(node) => Technique::EndColour(cell),
            _ => Technique::Exits(cell),
        };
        match self.graph.steps(node).find_map(|(edge, _)| self.forbidden(edge)) {
            _ if technique.level() > most => Ok(None),
            None if marks.len() < need => Err(Breach::Stranded(cell)),
            None => Ok(Some(Deduction { technique, cells: vec![cell], marks })),
            forbidden => Ok(forbidden),
        }
    }
}
