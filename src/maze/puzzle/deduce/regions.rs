//! The techniques for a region that only one or two sides lead into.
//!
//! Each step inside a region joins a light cell to a dark one. So if its light cells still need
//! more steps than its dark ones, the sides that lead out must make up the difference. And a region
//! with no end of the walk in it must be entered and left.

use std::ops::Range;

use super::deduction::{Deduction, Mark, Technique};
use super::lines::Lines;
use super::necks::{Neck, Necks};
use crate::maze::Cell;

/// The deduction about the smallest region. Both ends of the walk must be known.
pub fn deduce(lines: &Lines) -> Option<Deduction> {
    let found = [by_colours(lines), by_visit(lines)].into_iter().flatten();
    found.min_by_key(|step| (matches!(step.technique, Technique::Colours(_)), step.cells.len()))
}

fn by_colours(lines: &Lines) -> Option<Deduction> {
    let necks = Necks::find(lines.graph, |edge| lines.is_open(edge));
    let sign = |node: usize| 1 - 2 * lines.graph.colour[node] as isize;
    let surplus = summed(&necks, |node| sign(node) * lines.nodes[node].need as isize);
    // A choice has a bit for each way, which is set if the walk takes it.
    let only_choice = |neck: &Neck| {
        let taken = |choice: usize| (0..).zip(&neck.ways).filter(move |it| choice >> it.0 & 1 == 1);
        let gives = |choice| taken(choice).map(|(_, &(_, node))| sign(node)).sum::<isize>();
        let mut fitting = (0..1 << neck.ways.len()).filter(|&it| gives(it) == surplus(neck));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let decided = necks.all.iter().filter_map(|neck| Some((neck, only_choice(neck)?)));
    let (neck, choice) = decided.min_by_key(|(neck, _)| (neck.ways.len(), size(smaller(neck))))?;
    let mut nodes = necks.nodes(smaller(neck));
    nodes.sort_unstable();
    let mut needs = [0; 2];
    for &node in &nodes {
        needs[usize::from(sign(node) != sign(nodes[0]))] += lines.nodes[node].need as u64;
    }
    let technique =
        if neck.ways.len() == 1 { Technique::Bridge } else { Technique::Colours(needs) };
    let marks = (0..).zip(&neck.ways).map(|(bit, way)| lines.mark(way.0, choice >> bit & 1 == 1));
    Some(Deduction { technique, cells: cells(lines, nodes), marks: marks.collect() })
}

fn by_visit(lines: &Lines) -> Option<Deduction> {
    let graph = lines.graph;
    let necks = Necks::find(graph, |edge| lines.is_open(edge) || lines.taken[edge] == Some(true));
    let ends = summed(&necks, |node| isize::from(graph.ends().contains(&node)));
    let is_room = |neck: &&Neck| {
        neck.ways.len() == 2 && ends(neck) == 0 && neck.ways.iter().all(|way| lines.is_open(way.0))
    };
    let region = |neck| if graph.ends().is_empty() { smaller(neck) } else { &neck.inside };
    let neck = necks.all.iter().filter(is_room).min_by_key(|neck| size(region(neck)))?;
    let marks: Vec<Mark> = neck.ways.iter().map(|way| lines.mark(way.0, true)).collect();
    let cells = cells(lines, necks.nodes(region(neck)));
    Some(Deduction { technique: Technique::Room, cells, marks })
}

/// For any neck, the sum of `weight` over the nodes inside.
fn summed(necks: &Necks, weight: impl Fn(usize) -> isize) -> impl Fn(&Neck) -> isize {
    let mut before = vec![0];
    necks.order.iter().for_each(|&node| before.push(before[before.len() - 1] + weight(node)));
    move |neck| neck.inside.iter().map(|range| before[range.end] - before[range.start]).sum()
}

/// The argument holds on either side of a neck, and the smaller is easier to see.
fn smaller(neck: &Neck) -> &[Range<usize>] {
    if size(&neck.inside) <= size(&neck.outside) { &neck.inside } else { &neck.outside }
}

fn size(ranges: &[Range<usize>]) -> usize {
    ranges.iter().map(Range::len).sum()
}

fn cells(lines: &Lines, mut nodes: Vec<usize>) -> Vec<Cell> {
    nodes.sort_unstable();
    nodes.into_iter().map(|node| lines.graph.cells[node]).collect()
}
