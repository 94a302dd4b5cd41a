//! Finds a puzzle's solutions one after another.

use std::rc::Rc;

use super::balance::Balance;
use super::deduce::Mark;
use super::graph::Graph;
use super::reason::Reason;
use super::rules::{Kind, Puzzle};
use super::sat::{Lit, Sat};
use super::{cover, numbrix, zip};
use crate::maze::Walk;
use crate::maze::sweep::halt::Halt;
use crate::{Limit, Limits};

/// What the graph and the theories take for each cell.
const CELL_BYTES: u64 = 1500;

pub struct Solver {
    graph: Rc<Graph>,
    sat: Sat,
    /// By edge: that the walk takes it.
    taken: Vec<Lit>,
    /// What it takes beside the search.
    bytes: u64,
}

impl Solver {
    /// States the rules, unless a simple argument shows that there is no solution.
    pub fn new(puzzle: &Puzzle, limits: &Limits) -> Result<Result<Self, Reason>, Limit> {
        let (board, numbers) = (puzzle.board(), puzzle.numbers());
        let bytes = board.size() as u64 * CELL_BYTES;
        let limits = &limits.less(bytes)?;
        let graph = match Graph::new(puzzle) {
            Ok(graph) => Rc::new(graph),
            Err(reason) => return Ok(Err(reason)),
        };
        let (mut sat, taken) = Sat::new(graph.edges.len());
        let balance = match Balance::new(&graph, &taken, &mut sat.now, limits)? {
            Ok(balance) => balance,
            Err(reason) => return Ok(Err(reason)),
        };
        cover::require_degrees(&mut sat, &graph, &taken, limits)?;
        cover::forbid_early_loops(&mut sat, &graph, &taken, board.is_loop());
        cover::forbid_fences(&mut sat, &graph, &taken, board);
        sat.add_theory(balance);
        match puzzle.kind() {
            Kind::Zip => zip::require_order(&mut sat, &graph, &taken, numbers, limits)?,
            Kind::Numbrix => {
                match numbrix::candidates(&graph, numbers, &limits.less(sat.bytes())?)? {
                    Ok(layers) => {
                        numbrix::require_places(&mut sat, &graph, &taken, &layers, limits)?
                    }
                    Err(reason) => return Ok(Err(reason)),
                }
            }
            Kind::Fill | Kind::Loop => {}
        }
        Ok(Ok(Self { graph, sat, taken, bytes }))
    }

    /// A solution that was not yet found or ruled out.
    pub fn next(&mut self, limits: &Limits) -> Result<Option<Walk>, Limit> {
        let found = Halt::tolerate(self.next_within(u64::MAX, limits))?;
        Ok(found.expect("no machine uses up that budget"))
    }

    /// The same, unless all the work so far passes `most_work`.
    pub fn next_within(&mut self, most_work: u64, limits: &Limits) -> Result<Option<Walk>, Halt> {
        if !self.sat.solve(most_work, &limits.less(self.bytes)?)? {
            return Ok(None);
        }
        let walk = self.graph.walk(|edge| self.sat.now.holds(self.taken[edge]));
        self.rule_out(&walk);
        Ok(Some(walk))
    }

    /// Keeps to the solutions that have this step, this crossed side or this end.
    pub fn require(&mut self, mark: Mark) {
        if let Some(edge) = self.graph.edge_of(mark) {
            self.sat.require([self.taken[edge].is(!matches!(mark, Mark::Part(_)))]);
        }
    }

    /// Passes over a solution, and looks for the next one near it.
    fn rule_out(&mut self, walk: &Walk) {
        let used: Vec<Lit> = self.graph.edges_of(walk).map(|edge| self.taken[edge]).collect();
        self.sat.require(used.iter().map(|&lit| !lit));
        self.taken.iter().for_each(|&lit| self.sat.now.favour(!lit));
        used.iter().for_each(|&lit| self.sat.now.favour(lit));
    }
}
