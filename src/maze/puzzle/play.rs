//! Tells a player whether their marks keep the rules, and what to do next.

use super::deduce::{Breach, Deduction, Level, Mark, Position, Reasoner};
use super::graph::Graph;
use super::rules::{Kind, Puzzle};
use super::solver::Solver;
use crate::maze::Walk;
use crate::{Limit, Limits};

/// What a player should look at next.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Hint {
    /// The marks are a solution.
    Solved,
    /// The puzzle has no solution.
    Unsolvable,
    /// No solution has this mark together with those before it.
    Mistake(Mark),
    /// The last of these is the next deduction. Any before it only say where the free end is.
    Deductions(Vec<Deduction>),
    /// The techniques go no further, but a solution that has all the marks also has this one.
    Revealed(Mark),
}

impl Puzzle {
    /// Whether `marks` solve it. They may be in any order, and [`Mark::Part`] is never needed.
    ///
    /// # Errors
    /// The first mark that breaks a rule as it stands, and how. A mark that only leads nowhere is
    /// found by [`hint`](Self::hint).
    pub fn check(&self, marks: &[Mark]) -> Result<bool, (Mark, Breach)> {
        let Ok(graph) = Graph::new(self) else { return Ok(false) };
        let Ok(mut position) = Position::new(self, &graph) else { return Ok(false) };
        marks.iter().try_for_each(|&mark| position.write(mark).map_err(|breach| (mark, breach)))?;
        Ok(position.is_solved())
    }

    /// The first mistake among `marks`, or else the easiest deduction from them.
    ///
    /// # Errors
    /// If a limit runs out.
    pub fn hint(&self, marks: &[Mark], limits: &Limits) -> Result<Hint, Limit> {
        let Some(walk) = self.solution_with(marks, limits)? else {
            return self.first_mistake(marks, limits);
        };
        let graph = Graph::new(self).expect("it has a solution");
        let mut position = Position::new(self, &graph).expect("it has a solution");
        marks.iter().for_each(|&mark| position.write(mark).expect("it is in a solution"));
        if position.is_solved() {
            return Ok(Hint::Solved);
        }
        let mut steps = Vec::new();
        for step in Reasoner::new(position, Level::Hard, limits)? {
            steps.push(step?);
            if !matches!(steps[steps.len() - 1].marks[..], [Mark::End(_)]) {
                return Ok(Hint::Deductions(steps));
            }
        }
        Ok(Hint::Revealed(self.first_missing(&walk, marks)))
    }

    /// No solution has all of `marks`. This halves its way to the fewest of which that is true.
    fn first_mistake(&self, marks: &[Mark], limits: &Limits) -> Result<Hint, Limit> {
        let (mut least, mut most) = (0, marks.len());
        while least < most {
            let middle = least.midpoint(most);
            match self.solution_with(&marks[..middle], limits)? {
                Some(_) => least = middle + 1,
                None => most = middle,
            }
        }
        Ok(marks[..most].last().copied().map_or(Hint::Unsolvable, Hint::Mistake))
    }

    fn solution_with(&self, marks: &[Mark], limits: &Limits) -> Result<Option<Walk>, Limit> {
        let written = marks.iter().filter_map(|&mark| match mark {
            Mark::Number(cell, number) => Some((cell, number)),
            _ => None,
        });
        let filled = match self.kind() {
            _ if self.check(marks).is_err() => return Ok(None),
            Kind::Numbrix => {
                let numbers = self.numbers().iter().copied().chain(written);
                Self::new(Kind::Numbrix, self.board().clone(), numbers).ok()
            }
            _ => Some(self.clone()),
        };
        let solver = filled.map(|puzzle| Solver::new(&puzzle, limits)).transpose()?;
        let Some(Ok(mut solver)) = solver else { return Ok(None) };
        marks.iter().for_each(|&mark| solver.require(mark));
        solver.next(limits)
    }

    /// The first step or number of `walk` that is not yet on the board.
    fn first_missing(&self, walk: &Walk, marks: &[Mark]) -> Mark {
        let missing = if self.kind() == Kind::Numbrix {
            let numbers = walk.cells().zip(1..).filter(|it| !self.numbers().contains(it));
            numbers.map(|(cell, it)| Mark::Number(cell, it)).find(|it| !marks.contains(it))
        } else {
            let is_drawn = |a, b| marks.contains(&Mark::Join([a, b]));
            let mut steps = walk.cells().zip(walk.cells().skip(1));
            steps.find(|&(a, b)| !is_drawn(a, b) && !is_drawn(b, a)).map(|it| Mark::Join(it.into()))
        };
        missing.expect("the marks are not yet a solution")
    }
}
