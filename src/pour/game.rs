//! A puzzle that is played by hand.

use super::goal::Target;
use super::puzzle::Pour;
use super::{Cost, Goal, Plan, Puzzle, Reason, method};
use crate::{Limits, Verdict};

/// The levels that a player has reached. The goal stays that of the first ones.
pub struct Game {
    puzzle: Puzzle,
    target: Result<Target, Reason>,
    levels: Vec<u64>,
}

impl Game {
    /// No move has been made yet.
    pub fn new(puzzle: &Puzzle, goal: &Goal) -> Self {
        let (target, levels) = (Target::new(puzzle, goal), puzzle.start().to_vec());
        Self { puzzle: puzzle.clone(), target, levels }
    }

    /// Pours between two vessels, where `None` is the tap or the drain, and gives the amount. That
    /// is 0 for a move that the rules do not have.
    pub fn pour(&mut self, from: Option<usize>, to: Option<usize>) -> u64 {
        let is_meant = |pour: &Pour| (pour.from(), pour.to()) == (from, to);
        let pour = self.puzzle.pours().into_iter().find(is_meant);
        pour.map_or(0, |pour| self.puzzle.apply(&mut self.levels, pour))
    }

    /// What each vessel holds now.
    pub fn levels(&self) -> &[u64] {
        &self.levels
    }

    /// The amount that would count towards the goal in this vessel.
    pub fn wanted(&self, vessel: usize) -> Option<u64> {
        match self.target.as_ref().ok()? {
            Target::Held { amount, .. } => Some(*amount),
            Target::State(state) => state[vessel],
            Target::Total(_) => None,
        }
    }

    /// Whether the goal is met.
    pub fn is_won(&self) -> bool {
        self.target.as_ref().is_ok_and(|target| target.is_met(self.levels.iter().copied()))
    }

    /// The best plan from here.
    pub fn hint(&self, cost: Cost, limits: &Limits) -> Verdict<Plan, Reason> {
        let here = Puzzle::new(self.puzzle.capacities(), &self.levels)
            .expect("no move overfills a vessel")
            .with_tap(self.puzzle.has_tap())
            .with_drain(self.puzzle.has_drain());
        Verdict::of(|| match &self.target {
            Ok(_) if self.is_won() => Ok(Ok(Plan::new(&here).proved(true))),
            Ok(target) => method::best(&here, target, cost, limits),
            Err(reason) => Ok(Err(reason.clone())),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hints_lead_to_halves_of_the_first_total_even_after_more_is_drawn() {
        let puzzle = Puzzle::new(&[8, 5, 3], &[8, 0, 0]).unwrap().with_tap(true).with_drain(true);
        let mut game = Game::new(&puzzle, &Goal::Split(2));
        assert_eq!((game.pour(None, Some(2)), game.pour(Some(0), Some(7))), (3, 0));
        let plan = game.hint(Cost::Moves, &Limits::default()).witness().unwrap();
        assert!(!game.is_won());
        assert_eq!(plan.end().iter().filter(|&&level| level == 4).count(), 2);
    }
}
