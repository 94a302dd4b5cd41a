//! Finds the *necks* of a graph: the parts that only one or two edges lead into.
//!
//! In a depth-first tree, every other edge leads up to an ancestor, and *spans* the tree edges in
//! between. A tree edge that nothing spans is a neck alone, and one that is spanned once is a neck
//! with that edge. Two tree edges are a neck if the same edges span them. For two on one branch,
//! that is so if as many span each and their upper ends have the same sum, because an edge that
//! spans only the lower of the two ends lower down than any that spans only the upper.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::maze::puzzle::graph::Graph;

pub struct Necks {
    /// The nodes in the order of the search, in which each subtree is a range.
    pub order: Vec<usize>,
    pub all: Vec<Neck>,
}

pub struct Neck {
    /// Its one or two edges, each with its node inside.
    pub ways: Vec<(usize, usize)>,
    /// The nodes inside, and the other nodes that are connected to them, as ranges of `order`.
    pub inside: [Range<usize>; 2],
    pub outside: [Range<usize>; 3],
}

/// A node of the tree. The last four fields are about its whole subtree.
#[derive(Clone, Copy, Default)]
struct Branch {
    root: usize,
    /// The edge from its parent, and that parent's place in the order.
    entry: Option<(usize, usize)>,
    size: usize,
    /// Of the edges that span its entry: how many, the sum of their upper ends' places, and the
    /// sum of their own numbers.
    spans: isize,
    tops: isize,
    edges: isize,
}

impl Necks {
    /// The last node, which is an end of the walk if it has ends, is never inside.
    pub fn find(graph: &Graph, is_usable: impl Fn(usize) -> bool) -> Self {
        let (order, place, mut tree) = search(graph, &is_usable);
        for (edge, nodes) in graph.edges.iter().enumerate().filter(|&(edge, _)| is_usable(edge)) {
            let [a, b] = nodes.map(|node| place[node]);
            let (top, bottom) = (a.min(b), a.max(b));
            if tree[bottom].entry != Some((edge, top)) {
                let span =
                    Branch { spans: 1, tops: top as isize, edges: edge as isize, ..tree[top] };
                tree[bottom].add(span, 1);
                tree[top].add(span, -1);
            }
        }
        for at in (0..tree.len()).rev() {
            if let below @ Branch { entry: Some((_, parent)), .. } = tree[at] {
                tree[parent].add(below, 1);
                tree[parent].size += below.size;
            }
        }
        let all = necks(graph, &order, &place, &tree);
        Self { order, all }
    }

    pub fn nodes(&self, ranges: &[Range<usize>]) -> Vec<usize> {
        ranges.iter().flat_map(|range| &self.order[range.clone()]).copied().collect()
    }
}

impl Branch {
    fn add(&mut self, other: Self, sign: isize) {
        self.spans += sign * other.spans;
        self.tops += sign * other.tops;
        self.edges += sign * other.edges;
    }
}

/// The nodes in depth-first order, each node's place in that, and by place the bare tree.
fn search(
    graph: &Graph,
    is_usable: &impl Fn(usize) -> bool,
) -> (Vec<usize>, Vec<usize>, Vec<Branch>) {
    let count = graph.around.len();
    let (mut order, mut place, mut tree) = (Vec::new(), vec![count; count], Vec::<Branch>::new());
    let mut todo: Vec<_> = (0..count).map(|root| (root, None::<(usize, usize)>)).collect();
    while let Some((node, entry)) = todo.pop() {
        if place[node] == count {
            let here = order.len();
            let root = entry.map_or(here, |(_, parent)| tree[parent].root);
            place[node] = here;
            order.push(node);
            tree.push(Branch { root, entry, size: 1, ..Branch::default() });
            let onward = graph.around[node].iter().filter(|&&(edge, _)| is_usable(edge));
            todo.extend(onward.map(|&(edge, far)| (far, Some((edge, here)))));
        }
    }
    (order, place, tree)
}

fn necks(graph: &Graph, order: &[usize], place: &[usize], tree: &[Branch]) -> Vec<Neck> {
    let subtree = |at: usize| at..at + tree[at].size;
    let neck = |ways, top: usize, hole: Range<usize>| {
        let (outer, whole) = (subtree(top), subtree(tree[top].root));
        let inside = [outer.start..hole.start, hole.end..outer.end];
        Neck { ways, inside, outside: [whole.start..outer.start, hole, outer.end..whole.end] }
    };
    let (mut all, mut last_alike) = (Vec::new(), FxHashMap::default());
    for (at, branch) in tree.iter().enumerate() {
        let Some((entry, parent)) = branch.entry else { continue };
        let way = (entry, order[at]);
        match branch.spans {
            0 => all.push(neck(vec![way], at, at..at)),
            1 => {
                let span = branch.edges as usize;
                let [a, b] = graph.edges[span].map(|node| place[node]);
                all.push(neck(vec![way, (span, order[a.max(b)])], at, at..at));
            }
            _ => {}
        }
        if let Some((above, its_way)) = last_alike.insert((branch.spans, branch.tops), (at, way))
            && branch.spans > 0
            && subtree(above).contains(&at)
        {
            all.push(neck(vec![its_way, (entry, order[parent])], above, subtree(at)));
        }
    }
    all
}
