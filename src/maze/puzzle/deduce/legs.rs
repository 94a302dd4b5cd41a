//! The techniques for a *leg* of a Zip, which is the way from one number to the next.
//!
//! The pieces with numbers divide the rest of the board into regions. A leg passes no other
//! number, so it stays in one region, which both its numbers must touch.

use rustc_hash::FxHashSet;

use super::deduction::{Deduction, Technique};
use super::lines::Lines;

/// An open side at the end of a piece that has numbers.
struct Gate {
    edge: usize,
    node: usize,
    /// The number nearest to that end.
    rank: usize,
    /// The region beyond the side.
    region: usize,
}

pub fn deduce(lines: &Lines) -> Option<Deduction> {
    if lines.numbers.is_empty() {
        return None;
    }
    let region = regions(lines);
    let gates = gates(lines, &region);
    let touches: FxHashSet<_> =
        gates.iter().flat_map(|it| [(it.region, it.rank), (it.node, it.rank)]).collect();
    let leads_to = |gate: &Gate, rank| touches.contains(&(gate.region, rank));
    let step = |technique, gate: &Gate, is_taken| {
        let is_shown = |&node: &usize| node == gate.node || region[node] == gate.region;
        let cells = lines.graph.floor().filter(is_shown).map(|it| lines.graph.cells[it]).collect();
        Some(Deduction { technique, cells, marks: vec![lines.mark(gate.edge, is_taken)] })
    };
    let number = |rank: usize| lines.numbers[rank].1;
    for gates in gates.chunk_by(|a, b| a.rank == b.rank) {
        let (rank, due) = (gates[0].rank, due(lines, &gates[0]));
        for &next in &due {
            if let [only] = gates.iter().filter(|it| leads_to(it, next)).collect::<Vec<_>>()[..] {
                return step(Technique::OnlyWay([rank, next].map(number)), only, true);
            }
        }
        if let Some(gate) = gates.iter().find(|it| !due.iter().any(|&next| leads_to(it, next))) {
            return step(Technique::WrongWay(number(rank)), gate, false);
        }
    }
    None
}

/// The numbers that a leg through `gate` may lead to: those next to its own, and not on its piece.
fn due(lines: &Lines, gate: &Gate) -> Vec<usize> {
    let farthest = lines.nodes[lines.nodes[gate.node].far].rank.unwrap_or(gate.rank);
    let before = gate.rank.checked_sub(1).filter(|_| farthest >= gate.rank);
    let after = Some(gate.rank + 1).filter(|&it| farthest <= gate.rank && it < lines.numbers.len());
    before.into_iter().chain(after).collect()
}

/// By node: the first node of its region. An end of a piece with numbers is a region by itself.
fn regions(lines: &Lines) -> Vec<usize> {
    let is_plain = |node: usize| lines.nodes[node].need > 0 && lines.nodes[node].rank.is_none();
    let mut region: Vec<usize> = lines.graph.floor().collect();
    for first in lines.graph.floor().filter(|&node| is_plain(node)) {
        let mut todo = Vec::from_iter((region[first] == first).then_some(first));
        while let Some(node) = todo.pop() {
            let beside = lines.graph.steps(node).filter(|&(edge, _)| lines.is_open(edge));
            for next in beside.map(|(_, next)| next).chain([lines.nodes[node].far]) {
                if is_plain(next) && std::mem::replace(&mut region[next], first) != first {
                    todo.push(next);
                }
            }
        }
    }
    region
}

/// In the order of their numbers.
fn gates(lines: &Lines, region: &[usize]) -> Vec<Gate> {
    let mut gates = Vec::new();
    for node in lines.graph.floor() {
        let Some(rank) = lines.nodes[node].rank else { continue };
        let open = lines.graph.steps(node).filter(|&(edge, _)| lines.is_open(edge));
        gates.extend(open.map(|(edge, next)| Gate { edge, node, rank, region: region[next] }));
    }
    gates.sort_by_key(|gate| gate.rank);
    gates
}
