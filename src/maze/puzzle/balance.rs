//! The rule that every node can still get as many edges as it needs.
//!
//! Clauses about single cells take exponentially long to see that a region has too many cells of
//! one colour. So this keeps a *plan*: a perfect b-matching, which is a choice of edges that gives
//! each node as many as it needs. Whenever the search decides an edge against the plan, an
//! augmenting path repairs it.
//!
//! Let an edge in the plan point to its node of colour 0, and any other edge away from it. Two
//! plans differ by directed cycles, so an edge can change sides only if a way leads from its head
//! back to its tail. If none does, the decided edges that stop the way are a conflict.

use std::rc::Rc;

use super::graph::Graph;
use super::reason::Reason;
use super::sat::{Assignment, Cause, Conflict, Lit, Theory};
use crate::{Limit, Limits};

pub struct Balance {
    graph: Rc<Graph>,
    /// By edge: the literal that the plan makes true. Their variables are consecutive.
    plan: Vec<Lit>,
    /// The nodes that the last search reached, and by node the edge and the node it came from.
    reached: Vec<usize>,
    entry: Vec<Option<(usize, usize)>>,
    followed: usize,
}

impl Balance {
    /// Makes a first plan, if there is one. No edge may be decided yet.
    pub fn new(
        graph: &Rc<Graph>,
        taken: &[Lit],
        now: &mut Assignment,
        limits: &Limits,
    ) -> Result<Result<Self, Reason>, Limit> {
        let mut wanting: Vec<usize> = (0..graph.around.len()).map(|n| graph.need(n)).collect();
        let plan = taken.iter().map(|&lit| !lit).collect();
        let entry = vec![None; wanting.len()];
        let mut balance =
            Self { graph: graph.clone(), plan, reached: Vec::new(), entry, followed: 0 };
        for node in (0..wanting.len()).filter(|&node| graph.colour[node] == 0) {
            for _ in 0..graph.need(node) {
                match balance.reverse_way(
                    node,
                    |far| graph.colour[far] == 1 && wanting[far] > 0,
                    now,
                ) {
                    Some(goal) => wanting[goal] -= 1,
                    None => return Ok(Err(balance.crowding())),
                }
            }
            limits.poll()?;
        }
        Ok(Ok(balance))
    }

    fn crowding(mut self) -> Reason {
        self.reached.sort_unstable();
        let crowded = self.reached.iter().filter(|&&node| self.graph.colour[node] == 0);
        Reason::Crowded(crowded.filter_map(|&node| self.graph.cells.get(node)).copied().collect())
    }

    /// The node that `edge` points to.
    fn head(&self, edge: usize) -> usize {
        self.graph.edges[edge][usize::from(self.plan[edge].is_negation())]
    }

    /// Reverses a shortest directed path from `from` to a goal, and returns that goal. The path
    /// avoids edges that are already decided as the plan has them.
    fn reverse_way(
        &mut self,
        from: usize,
        is_goal: impl Fn(usize) -> bool,
        now: &mut Assignment,
    ) -> Option<usize> {
        self.reached.drain(..).for_each(|node| self.entry[node] = None);
        self.reached.push(from);
        self.entry[from] = Some((0, from));
        let mut at = 0;
        let goal = 'search: loop {
            let node = *self.reached.get(at)?;
            for &(edge, far) in &self.graph.around[node] {
                if self.entry[far].is_none()
                    && self.head(edge) == far
                    && !now.holds(self.plan[edge])
                {
                    self.entry[far] = Some((edge, node));
                    self.reached.push(far);
                    if is_goal(far) {
                        break 'search far;
                    }
                }
            }
            at += 1;
        };
        let mut node = goal;
        while let Some((edge, before)) = self.entry[node].filter(|_| node != from) {
            self.plan[edge] = !self.plan[edge];
            // A guess that follows the plan needs no mending.
            now.favour(self.plan[edge]);
            node = before;
        }
        Some(goal)
    }

    /// The conflict clause: one of the edges that leave the set which the last search reached must
    /// change.
    fn stops(&self) -> impl Iterator<Item = Lit> + '_ {
        let edges = self.reached.iter().flat_map(|&node| &self.graph.around[node]);
        let leaving = edges.filter(|&&(edge, _)| self.entry[self.head(edge)].is_none());
        leaving.map(|&(edge, _)| !self.plan[edge])
    }
}

impl Theory for Balance {
    fn propagate(&mut self, now: &mut Assignment, _: Cause) -> Result<(), Conflict> {
        while let Some(&lit) = now.order.get(self.followed) {
            self.followed += 1;
            let edge = lit.var().wrapping_sub(self.plan[0].var());
            if self.plan.get(edge) == Some(&!lit) {
                let ([a, b], head) = (self.graph.edges[edge], self.head(edge));
                if self.reverse_way(head, |node| node == a + b - head, now).is_none() {
                    return Err(self.stops().chain([!lit]).collect());
                }
                self.plan[edge] = lit;
            }
        }
        Ok(())
    }

    /// It sets nothing, so it is never asked.
    fn explain(&mut self, _: Lit, _: &mut Vec<Lit>) {}

    fn undo(&mut self, kept: usize) {
        self.followed = self.followed.min(kept);
    }
}
