//! The rule that some links form no cycle.
//!
//! It is used twice. The steps of a walk form no cycle. The sides that the walk does not cross form
//! none either, since that would fence some cells off. The second use shows at once that a bridge
//! between two parts of the board must be taken.

use super::sat::{Assignment, Cause, Conflict, Lit, Theory};

pub struct Forest {
    /// By variable: the literal that lays a link, and the two points that it joins.
    links: Vec<Option<(Lit, [usize; 2])>>,
    /// By point: the literal and the far end of each of its links.
    around: Vec<Vec<(Lit, usize)>>,
    /// By point: the tree that it is in.
    tree: Vec<usize>,
    /// By tree: its points. A tree that has joined a larger one keeps its list, for undoing.
    members: Vec<Vec<usize>>,
    /// By variable: whether its link is part of a tree.
    laid: Vec<bool>,
    /// For each link laid: its literal's place in the assignment, its variable, the smaller tree.
    history: Vec<(usize, usize, usize)>,
    followed: usize,
}

impl Forest {
    /// Each link joins two different points, and has a variable of its own.
    pub fn new(points: usize, links: &[(Lit, [usize; 2])]) -> Self {
        let variables = links.iter().map(|link| link.0.var() + 1).max().unwrap_or(0);
        let mut forest = Self {
            links: vec![None; variables],
            around: vec![Vec::new(); points],
            tree: (0..points).collect(),
            members: (0..points).map(|point| vec![point]).collect(),
            laid: vec![false; variables],
            history: Vec::new(),
            followed: 0,
        };
        for &(lit, [a, b]) in links {
            forest.links[lit.var()] = Some((lit, [a, b]));
            forest.around[a].push((lit, b));
            forest.around[b].push((lit, a));
        }
        forest
    }

    /// Joins two trees by the link of `lit`, and forbids every other link between them.
    fn lay(
        &mut self,
        lit: Lit,
        mut trees: [usize; 2],
        now: &mut Assignment,
        cause: Cause,
    ) -> Result<(), Conflict> {
        trees.sort_by_key(|&tree| self.members[tree].len());
        let [small, large] = trees;
        self.laid[lit.var()] = true;
        self.history.push((self.followed - 1, lit.var(), small));
        let members = std::mem::take(&mut self.members[small]);
        let mut closing = None;
        for &(other, far) in members.iter().flat_map(|&point| &self.around[point]) {
            if self.tree[far] == large && other != lit && !now.set(!other, cause) {
                closing = Some(!other);
            }
        }
        members.iter().for_each(|&point| self.tree[point] = large);
        self.members[large].extend(&members);
        self.members[small] = members;
        closing.map_or(Ok(()), |closing| {
            let mut conflict = vec![closing];
            self.explain(closing, &mut conflict);
            Err(conflict)
        })
    }
}

impl Theory for Forest {
    fn propagate(&mut self, now: &mut Assignment, cause: Cause) -> Result<(), Conflict> {
        while let Some(&lit) = now.order.get(self.followed) {
            self.followed += 1;
            if let Some(&Some((laying, ends))) = self.links.get(lit.var())
                && laying == lit
            {
                self.lay(lit, ends.map(|point| self.tree[point]), now, cause)?;
            }
        }
        Ok(())
    }

    /// The way through the tree from one end of the forbidden link to the other.
    fn explain(&mut self, lit: Lit, causes: &mut Vec<Lit>) {
        let Some((_, [from, to])) = self.links[lit.var()] else { return };
        // Each point found, the link to it, and the place here of the point before.
        let mut found = vec![(from, Lit::TRUE, 0)];
        let mut at = 0;
        while found[at].0 != to {
            let (point, entry, _) = found[at];
            let onward = self.around[point].iter().filter(|l| l.0 != entry && self.laid[l.0.var()]);
            found.extend(onward.map(|&(link, far)| (far, link, at)));
            at += 1;
        }
        while at != 0 {
            causes.push(!found[at].1);
            at = found[at].2;
        }
    }

    fn undo(&mut self, kept: usize) {
        self.followed = self.followed.min(kept);
        while let Some((_, var, small)) = self.history.pop_if(|entry| entry.0 >= kept) {
            let large = self.tree[small];
            let left = self.members[large].len() - self.members[small].len();
            self.members[large].truncate(left);
            self.members[small].iter().for_each(|&point| self.tree[point] = small);
            self.laid[var] = false;
        }
    }
}
