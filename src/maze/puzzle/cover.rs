//! What all kinds share: the chosen edges are one walk through every cell.

use super::forest::Forest;
use super::graph::{Graph, all_cells};
use super::sat::{Lit, Sat};
use crate::maze::{Board, Cell, Step};
use crate::{Limit, Limits};

/// Each node has as many edges as it needs.
pub fn require_degrees(
    sat: &mut Sat,
    graph: &Graph,
    taken: &[Lit],
    limits: &Limits,
) -> Result<(), Limit> {
    for (node, around) in graph.around.iter().enumerate() {
        let lits: Vec<Lit> = around.iter().map(|&(edge, _)| taken[edge]).collect();
        if graph.need(node) == 1 {
            sat.require_exactly_one(lits);
            continue;
        }
        for (i, &first) in lits.iter().enumerate() {
            sat.require(lits.iter().copied().filter(|&other| other != first));
            for (j, &second) in lits[..i].iter().enumerate() {
                lits[..j].iter().for_each(|&third| sat.require([!first, !second, !third]));
            }
        }
        sat.check(limits)?;
    }
    Ok(())
}

/// Requires that the steps form no cycle, except the one cycle that solves a loop puzzle.
pub fn forbid_early_loops(sat: &mut Sat, graph: &Graph, taken: &[Lit], is_loop: bool) {
    // Of two cycles or more, one misses the first cell.
    let counted = graph.passages().filter(|(_, nodes)| !(is_loop && nodes.contains(&0)));
    let links: Vec<_> = counted.map(|(edge, nodes)| (taken[edge], nodes)).collect();
    sat.add_theory(Forest::new(graph.cells.len(), &links));
}

/// Requires that the sides which the walk does not cross enclose no cell.
pub fn forbid_fences(sat: &mut Sat, graph: &Graph, taken: &[Lit], board: &Board) {
    let post = posts(board);
    let mut links = Vec::new();
    for (edge, nodes) in graph.passages() {
        let [first, second] = nodes.map(|node| graph.cells[node]);
        let side = if first.row == second.row { Step::Left } else { Step::Up };
        match corners(board, first.max(second), side).map(|corner| post[corner]) {
            // Walls already lead from one end of this side to the other.
            [a, b] if a == b => sat.require([taken[edge]]),
            ends => links.push((!taken[edge], ends)),
        }
    }
    sat.add_theory(Forest::new(post.len(), &links));
}

/// The two corners at one side of a cell, numbered in reading order.
fn corners(board: &Board, cell: Cell, side: Step) -> [usize; 2] {
    let width = board.cols() + 1;
    let clockwise = [0, 1, width + 1, width].map(|offset| cell.row * width + cell.col + offset);
    [clockwise[side as usize], clockwise[(side as usize + 1) % 4]]
}

/// For each corner, the first corner that walls and the border connect it to.
fn posts(board: &Board) -> Vec<usize> {
    let mut post: Vec<usize> = (0..(board.rows() + 1) * (board.cols() + 1)).collect();
    for cell in all_cells(board) {
        for side in Step::ALL.into_iter().filter(|&side| board.neighbour(cell, side).is_none()) {
            let [a, b] = corners(board, cell, side).map(|mut corner| {
                while post[corner] != corner {
                    post[corner] = post[post[corner]];
                    corner = post[corner];
                }
                corner
            });
            post[a.max(b)] = a.min(b);
        }
    }
    for corner in 0..post.len() {
        post[corner] = post[post[corner]];
    }
    post
}
