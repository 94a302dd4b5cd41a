//! A puzzle's floor as a graph, in which a solution is a choice of edges.
//!
//! Its nodes are the cells, each of which needs two edges. Unless the walk is a loop, two *ends*
//! follow, which need one each: the first has an edge to every cell where the walk may begin, and
//! the second to every cell where it may end.

use super::deduce::Mark;
use super::reason::Reason;
use super::rules::{Kind, Puzzle};
use crate::maze::{Board, Cell, Step, Walk};

pub struct Graph {
    /// In reading order.
    pub cells: Vec<Cell>,
    /// By node: its chessboard colour, 0 for that of the walk's first cell.
    pub colour: Vec<usize>,
    /// The two nodes of each, by colour.
    pub edges: Vec<[usize; 2]>,
    /// By node: each of its edges, with the node at its far end.
    pub around: Vec<Vec<(usize, usize)>>,
}

impl Graph {
    /// The graph, unless a glance shows that the puzzle has no solution.
    pub fn new(puzzle: &Puzzle) -> Result<Self, Reason> {
        let board = puzzle.board();
        let cells: Vec<Cell> = all_cells(board).filter(|&cell| board.is_open(cell)).collect();
        let first_colour = first_colour(puzzle)?;
        let colour = cells.iter().map(|&cell| cell.colour() ^ first_colour).collect();
        let around = vec![Vec::new(); cells.len()];
        let mut graph = Self { cells, colour, edges: Vec::new(), around };
        for node in graph.floor() {
            for step in [Step::Right, Step::Down] {
                if let Some(next) = board.neighbour(graph.cells[node], step) {
                    graph.join(node, graph.node(next));
                }
            }
        }
        graph.check_connected()?;
        graph.check_colours(board)?;
        if !board.is_loop() {
            graph.add_end(board.start(), 0);
            graph.add_end(board.door(), (graph.cells.len() - 1) % 2);
        }
        match graph.floor().find(|&node| graph.around[node].len() < 2) {
            Some(node) => Err(Reason::DeadEnd(graph.cells[node])),
            None => Ok(graph),
        }
    }

    /// The nodes that are cells.
    pub fn floor(&self) -> std::ops::Range<usize> {
        0..self.cells.len()
    }

    /// The nodes that are the walk's first and last end. A loop has none.
    pub fn ends(&self) -> std::ops::Range<usize> {
        self.cells.len()..self.around.len()
    }

    /// The node of `cell`, if it is floor.
    pub fn find(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    /// The edge between two nodes, if there is one.
    pub fn edge(&self, from: usize, to: usize) -> Option<usize> {
        self.around[from].iter().find(|&&(_, far)| far == to).map(|&(edge, _)| edge)
    }

    /// The edge that `mark` is about, if there is one.
    pub fn edge_of(&self, mark: Mark) -> Option<usize> {
        match mark {
            Mark::Join([a, b]) | Mark::Part([a, b]) => self.edge(self.find(a)?, self.find(b)?),
            Mark::End(cell) => self.edge(self.find(cell)?, self.ends().last()?),
            Mark::Number(..) => None,
        }
    }

    /// The node of a cell of floor.
    pub fn node(&self, cell: Cell) -> usize {
        self.cells.partition_point(|&other| other < cell)
    }

    /// How many of its edges a solution has.
    pub fn need(&self, node: usize) -> usize {
        if node < self.cells.len() { 2 } else { 1 }
    }

    /// The edges from `node` to cells, with those cells.
    pub fn steps(&self, node: usize) -> impl Iterator<Item = (usize, usize)> + '_ {
        self.around[node].iter().copied().filter(|&(_, far)| far < self.cells.len())
    }

    /// The edges between two cells, with their nodes.
    pub fn passages(&self) -> impl Iterator<Item = (usize, [usize; 2])> + '_ {
        let edges = self.edges.iter().copied().enumerate();
        edges.take_while(|(_, [a, b])| a.max(b) < &self.cells.len())
    }

    /// The walk along the edges of a solution.
    pub fn walk(&self, is_taken: impl Fn(usize) -> bool) -> Walk {
        let is_loop = self.is_loop();
        let mut nodes = vec![if is_loop { 0 } else { self.cells.len() }];
        let mut entry = None;
        for _ in self.floor() {
            let mut onward = self.steps(nodes[nodes.len() - 1]);
            let onward = onward.find(|&(edge, _)| is_taken(edge) && entry != Some(edge));
            let (edge, next) = onward.expect("a solution leads on through every cell");
            entry = Some(edge);
            nodes.push(next);
        }
        walk_through(nodes[usize::from(!is_loop)..].iter().map(|&node| self.cells[node]).collect())
    }

    /// The edges of a solution.
    pub fn edges_of(&self, walk: &Walk) -> impl Iterator<Item = usize> + '_ {
        let mut nodes: Vec<usize> = walk.cells().map(|cell| self.node(cell)).collect();
        if !self.is_loop() {
            nodes.insert(0, self.cells.len());
            nodes.push(self.cells.len() + 1);
        }
        (1..nodes.len()).filter_map(move |at| self.edge(nodes[at - 1], nodes[at]))
    }

    fn is_loop(&self) -> bool {
        self.ends().is_empty()
    }

    fn join(&mut self, a: usize, b: usize) {
        self.around[a].push((self.edges.len(), b));
        self.around[b].push((self.edges.len(), a));
        self.edges.push(if self.colour[a] == 0 { [a, b] } else { [b, a] });
    }

    fn add_end(&mut self, fixed: Option<Cell>, colour: usize) {
        self.colour.push(1 - colour);
        self.around.push(Vec::new());
        for node in self.floor() {
            if self.colour[node] == colour && fixed.is_none_or(|cell| cell == self.cells[node]) {
                self.join(node, self.around.len() - 1);
            }
        }
    }

    fn check_connected(&self) -> Result<(), Reason> {
        let (mut seen, mut todo) = (vec![false; self.cells.len()], vec![0]);
        while let Some(node) = todo.pop() {
            if !std::mem::replace(&mut seen[node], true) {
                todo.extend(self.steps(node).map(|(_, far)| far));
            }
        }
        let unseen = self.floor().find(|&node| !seen[node]);
        unseen.map_or(Ok(()), |node| Err(Reason::CutOff(self.cells[node])))
    }

    fn check_colours(&self, board: &Board) -> Result<(), Reason> {
        let size = self.cells.len();
        let has_even_share = self.colour.iter().sum::<usize>() == size / 2;
        let last_colour = board.door().map(|door| self.colour[self.node(door)]);
        let last_colour = last_colour.or(board.is_loop().then_some(1));
        if has_even_share && last_colour.is_none_or(|colour| colour == (size - 1) % 2) {
            return Ok(());
        }
        let dark: usize = self.cells.iter().map(|&cell| cell.colour()).sum();
        Err(Reason::Colours([size - dark, dark].map(|cells| cells as u64)))
    }
}

/// Floor and walls alike, in reading order.
pub fn all_cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let cols = board.cols();
    (0..board.size()).map(move |at| Cell { row: at / cols, col: at % cols })
}

/// The step between two cells that are side by side.
fn step_between(from: Cell, to: Cell) -> Step {
    Step::ALL.into_iter().find(|step| step.from(from) == to).expect("the cells are side by side")
}

pub fn walk_through(cells: Vec<Cell>) -> Walk {
    Walk::new(cells[0], cells.windows(2).map(|pair| step_between(pair[0], pair[1])))
}

/// The colour of the walk's first cell, on which all the numbers of a Numbrix must agree.
fn first_colour(puzzle: &Puzzle) -> Result<usize, Reason> {
    if puzzle.kind() != Kind::Numbrix {
        return Ok(puzzle.board().start().map_or(0, Cell::colour));
    }
    let implied =
        |(cell, number): (Cell, u64)| cell.colour() ^ usize::from(number.is_multiple_of(2));
    match puzzle.numbers().windows(2).find(|pair| implied(pair[0]) != implied(pair[1])) {
        Some(pair) => Err(Reason::Parity([pair[0].1, pair[1].1])),
        None => Ok(implied(puzzle.numbers()[0])),
    }
}
