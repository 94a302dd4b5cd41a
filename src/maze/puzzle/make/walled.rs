//! Makes a fill or a loop puzzle, whose clues are its walls.
//!
//! A wall changes the solution, so the solution cannot be chosen first. Instead, walls are added
//! where two solutions differ, as long as some solution remains. Then the walls that are not needed
//! are removed. Walls are added and removed in pairs, one of each colour, since a walk needs
//! equally many cells of both.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::trial::{Trial, trial};
use crate::maze::puzzle::graph::all_cells;
use crate::maze::puzzle::rules::{Kind, Puzzle};
use crate::maze::{Board, Cell, Walk};
use crate::{Limit, Limits};

/// A change begins within this many steps of where solutions differ.
const FIRST_REACH: usize = 3;
/// After this many failures in a row, changes reach a step further and remove walls more often. A
/// lower number escapes a dead end sooner, but discards more good work.
const FAILURES_PER_STEP: usize = 15;
/// A wall is tried for removal with this many of the nearest. More leaves fewer walls, more slowly.
const PARTNERS: usize = 12;

struct Draft<'a> {
    kind: Kind,
    floor: &'a Board,
    start: Option<Cell>,
    walls: BTreeSet<Cell>,
}

pub fn make(
    kind: Kind,
    floor: &Board,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<(Puzzle, Walk), Limit> {
    // A board with an odd number of cells has one more of this colour: a start, or a loop's wall.
    let spare = dice.pick(all_cells(floor).filter(|&cell| cell.colour() == 0));
    let walls = spare.filter(|_| kind == Kind::Loop && floor.size() % 2 == 1).into_iter().collect();
    let mut draft = Draft { kind, floor, start: spare.filter(|_| kind == Kind::Fill), walls };
    let (mut differing, mut change, mut failures) = (all_cells(floor).collect(), Vec::new(), 0);
    let mut solution = loop {
        match draft.trial_with(&change, limits)? {
            Trial::Unique(solution) => break solution,
            Trial::Ambiguous(pair) => {
                draft.toggle(&change);
                (differing, failures) = (difference(&pair), 0);
            }
            Trial::Failed => failures += 1,
        }
        change = draft.propose(
            differing[dice.below(differing.len())],
            failures / FAILURES_PER_STEP,
            dice,
        );
    };
    draft.toggle(&change);
    for wall in dice.shuffled(draft.walls.clone()) {
        for change in draft.removals(wall) {
            if let Trial::Unique(other) = draft.trial_with(&change, limits)? {
                draft.toggle(&change);
                solution = other;
                break;
            }
        }
    }
    Ok((draft.puzzle().expect("it was solved"), solution))
}

impl Draft<'_> {
    fn puzzle(&self) -> Option<Puzzle> {
        let is_open = |cell| !self.walls.contains(&cell);
        let board = Board::new(self.floor.rows(), self.floor.cols(), is_open).ok()?;
        Puzzle::new(self.kind, board.with_ends(self.start, None).ok()?, []).ok()
    }

    /// Turns these cells from floor into walls, or back.
    fn toggle(&mut self, change: &[Cell]) {
        self.walls = &self.walls ^ &change.iter().copied().collect();
    }

    /// How the draft would do after `change`.
    fn trial_with(&mut self, change: &[Cell], limits: &Limits) -> Result<Trial, Limit> {
        self.toggle(change);
        let puzzle = self.puzzle();
        self.toggle(change);
        puzzle.map_or(Ok(Trial::Failed), |puzzle| trial(&puzzle, None, limits))
    }

    /// Adds a wall `here` and one nearby; or, the more `stuck` it is, moves one here or takes two.
    fn propose(&self, here: Cell, stuck: usize, dice: &mut Dice) -> Vec<Cell> {
        let near = |is_wall: bool, is_like: bool| {
            all_cells(self.floor).filter(move |&cell| {
                cell.distance(here) <= FIRST_REACH + stuck
                    && self.walls.contains(&cell) == is_wall
                    && (cell.colour() == here.colour()) == is_like
            })
        };
        // Walls that are always side by side would give away that they were added in pairs.
        let is_apart = |cell: &Cell| stuck > 0 || cell.distance(here) > 1;
        let change = match dice.below(stuck + 1) {
            0 => [Some(here), dice.pick(near(false, false).filter(is_apart))],
            1 | 2 => [Some(here), dice.pick(near(true, true))],
            _ => [dice.pick(near(true, true)), dice.pick(near(true, false))],
        };
        // A free end can change its colour, and so make up for a single wall.
        let size = if self.kind == Kind::Fill { 1 + dice.below(2) } else { 2 };
        change.into_iter().flatten().take(size).collect()
    }

    /// The ways to take `wall` away, if it still stands: alone, or with one of the other colour.
    fn removals(&self, wall: Cell) -> Vec<Vec<Cell>> {
        if !self.walls.contains(&wall) {
            return Vec::new();
        }
        let mut others: Vec<_> =
            self.walls.iter().filter(|&&w| w.colour() != wall.colour()).collect();
        others.sort_by_key(|other| other.distance(wall));
        let pairs = others.into_iter().take(PARTNERS).map(|&other| vec![wall, other]);
        pairs.chain([vec![wall]]).collect()
    }
}

/// The cells at the steps that only one of two walks takes.
fn difference(pair: &[Walk; 2]) -> Vec<Cell> {
    let [first, second] = pair.each_ref().map(|walk| {
        let steps = walk.cells().zip(walk.cells().skip(1));
        steps.map(|(a, b)| [a.min(b), a.max(b)]).collect::<BTreeSet<_>>()
    });
    first.symmetric_difference(&second).flatten().copied().collect()
}
