//! Makes a fill or a loop puzzle, whose clues are its walls.
//!
//! A wall changes the solution, so the solution cannot be chosen first. Instead, walls are added
//! where two solutions differ or reasoning is stuck, as long as some solution remains. Then the walls
//! that are not needed are removed, and some are moved until the level is needed more than once. Walls
//! are added and removed in pairs, one of each colour, since a walk needs equally many cells of both.

use std::collections::BTreeSet;

use super::Recipe;
use super::dice::Dice;
use crate::maze::puzzle::deduce::{Explanation, Mark};
use crate::maze::puzzle::graph::all_cells;
use crate::maze::puzzle::rules::{Kind, Puzzle};
use crate::maze::puzzle::solver::Solver;
use crate::maze::sweep::halt::Halt;
use crate::maze::{Board, Cell, Walk};
use crate::{Limit, Limits};

/// A change begins within this many steps of where the draft is in doubt.
const FIRST_REACH: usize = 3;
/// After this many failures in a row, changes reach a step further and remove walls more often. A
/// lower number escapes a dead end sooner, but discards more good work.
const FAILURES_PER_STEP: usize = 15;
/// A draft is given up after this many changes for each cell.
const CHANGES_PER_CELL: usize = 20;
/// A wall is tried for removal with this many of the nearest. More leaves fewer walls, more slowly.
const PARTNERS: usize = 12;
/// Walls are moved until so many deductions are of the level, with at most so many tries for each cell.
const ENOUGH_OF_LEVEL: usize = 3;
const MOVES_PER_CELL: usize = 4;
/// The work that the search may take on one draft, which is the same on every machine.
const MOST_WORK: u64 = 400_000;

#[derive(Clone)]
struct Draft<'a> {
    recipe: Recipe,
    floor: &'a Board,
    ends: [Option<Cell>; 2],
    walls: BTreeSet<Cell>,
}

struct Solved {
    walk: Walk,
    /// How many of its deductions are of the level that was asked for.
    of_level: usize,
}

enum Outcome {
    Solved(Solved),
    /// It has a solution, but reasoning does not settle these cells.
    InDoubt(Vec<Cell>),
    /// It has no solution, or is too hard to tell.
    Failed,
}

pub fn make(
    recipe: Recipe,
    floor: &Board,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<Option<(Puzzle, Walk)>, Limit> {
    let Some((mut draft, mut solved)) = Draft::new(recipe, floor, dice).settled(dice, limits)?
    else {
        return Ok(None);
    };
    for wall in dice.shuffled(draft.walls.iter().copied().filter(|&it| it <= recipe.twin(it))) {
        for change in draft.removals(wall) {
            let thinner = draft.toggled(&change);
            if let Outcome::Solved(also) = thinner.outcome(limits)? {
                (draft, solved) = (thinner, also);
                break;
            }
        }
    }
    for _ in 0..MOVES_PER_CELL * floor.size() {
        let wall = dice.pick(draft.walls.iter().copied());
        let Some(wall) = wall.filter(|_| solved.of_level < ENOUGH_OF_LEVEL) else { break };
        let place = dice.pick(draft.near(wall, FIRST_REACH, false, true));
        let moved = draft.toggled(&[wall, place.unwrap_or(wall)]);
        if let Outcome::Solved(also) = moved.outcome(limits)?
            && also.of_level >= solved.of_level
        {
            (draft, solved) = (moved, also);
        }
    }
    Ok(draft.puzzle().map(|puzzle| (puzzle, solved.walk)))
}

impl<'a> Draft<'a> {
    fn new(recipe: Recipe, floor: &'a Board, dice: &mut Dice) -> Self {
        // A board with an odd number of cells has one more of colour 0: a start, or a loop's wall.
        let mut any = |colour| dice.pick(all_cells(floor).filter(|&cell| cell.colour() == colour));
        let (spare, is_odd) = (any(0), floor.size() % 2 == 1);
        let centre = Cell { row: recipe.rows / 2, col: recipe.cols / 2 };
        let (ends, walls) = match (recipe.kind, recipe.is_symmetric) {
            (Kind::Fill, false) => ([spare, None], Vec::new()),
            // A free end is found at a dead end, but under symmetry those come in pairs.
            (Kind::Fill, true) => {
                let ends = [spare, any(usize::from(!is_odd))];
                let twins = ends.iter().flatten().map(|&end| recipe.twin(end));
                (ends, twins.filter(|&twin| !ends.contains(&Some(twin))).collect())
            }
            (_, false) => ([None; 2], Vec::from_iter(spare.filter(|_| is_odd))),
            (_, true) => ([None; 2], Vec::from_iter(is_odd.then_some(centre))),
        };
        Self { recipe, floor, ends, walls: walls.into_iter().collect() }
    }

    /// Changes the walls until reasoning solves it.
    fn settled(
        mut self,
        dice: &mut Dice,
        limits: &Limits,
    ) -> Result<Option<(Self, Solved)>, Limit> {
        let (mut doubts, mut next, mut failures) =
            (all_cells(self.floor).collect(), self.clone(), 0);
        for _ in 0..CHANGES_PER_CELL * self.floor.size() {
            match next.outcome(limits)? {
                Outcome::Solved(solved) => return Ok(Some((next, solved))),
                Outcome::InDoubt(cells) => (self, doubts, failures) = (next, cells, 0),
                Outcome::Failed => failures += 1,
            }
            let here = doubts[dice.below(doubts.len())];
            next = self.toggled(&self.propose(here, failures / FAILURES_PER_STEP, dice));
        }
        Ok(None)
    }

    fn puzzle(&self) -> Option<Puzzle> {
        let is_open = |cell| !self.walls.contains(&cell);
        let board = Board::new(self.floor.rows(), self.floor.cols(), is_open).ok()?;
        Puzzle::new(self.recipe.kind, board.with_ends(self.ends[0], self.ends[1]).ok()?, []).ok()
    }

    /// With these cells and their twins turned from floor into walls, or back.
    fn toggled(&self, change: &[Cell]) -> Self {
        let change = change.iter().flat_map(|&cell| [cell, self.recipe.twin(cell)]).collect();
        Self { walls: &self.walls ^ &change, ..*self }
    }

    /// The only loop on a symmetric board is symmetric itself, so it takes half its steps from any
    /// cell to the opposite one. That must suit their colours.
    fn can_be_unique(&self) -> bool {
        let Recipe { kind, rows, cols, is_symmetric, .. } = self.recipe;
        let half = (self.floor.size() - self.walls.len()) / 2;
        kind != Kind::Loop || !is_symmetric || (half + rows + cols).is_multiple_of(2)
    }

    fn outcome(&self, limits: &Limits) -> Result<Outcome, Limit> {
        limits.poll()?;
        let Some(puzzle) = self.puzzle().filter(|_| self.can_be_unique()) else {
            return Ok(Outcome::Failed);
        };
        let Ok(mut solver) = Solver::new(&puzzle, limits)? else { return Ok(Outcome::Failed) };
        let mut next =
            || Halt::tolerate(solver.next_within(MOST_WORK, limits)).map(Option::flatten);
        let Some(walk) = next()? else { return Ok(Outcome::Failed) };
        let in_doubt = |steps: BTreeSet<_>| Outcome::InDoubt(steps.into_iter().flatten().collect());
        if let Some(other) = next()? {
            return Ok(in_doubt(&joins(&walk) ^ &joins(&other)));
        }
        let Explanation { steps, level } = puzzle.explain_up_to(self.recipe.level, limits)?;
        if level.is_some() {
            let of_level =
                steps.iter().filter(|it| it.technique.level() == self.recipe.level).count();
            return Ok(Outcome::Solved(Solved { walk, of_level }));
        }
        let marks = steps.iter().flat_map(|step| &step.marks);
        let drawn =
            marks.filter_map(|&mark| if let Mark::Join(it) = mark { Some(it) } else { None });
        Ok(in_doubt(&joins(&walk) - &drawn.collect()))
    }

    /// The walls or the floor within `reach` of `here`, of its colour or of the other.
    fn near(
        &self,
        here: Cell,
        reach: usize,
        is_wall: bool,
        is_like: bool,
    ) -> impl Iterator<Item = Cell> {
        all_cells(self.floor).filter(move |&cell| {
            cell.distance(here) <= reach
                && self.walls.contains(&cell) == is_wall
                && (cell.colour() == here.colour()) == is_like
        })
    }

    /// Adds a wall `here` and one nearby; or, the more `stuck` it is, moves one here or takes two.
    fn propose(&self, here: Cell, stuck: usize, dice: &mut Dice) -> Vec<Cell> {
        let near = |is_wall, is_like| self.near(here, FIRST_REACH + stuck, is_wall, is_like);
        // Walls that are always side by side would give away that they were added in pairs.
        let is_apart = |cell: &Cell| stuck > 0 || cell.distance(here) > 1;
        let change = match dice.below(stuck + 1) {
            0 => [Some(here), dice.pick(near(false, false).filter(is_apart))],
            1 | 2 => [Some(here), dice.pick(near(true, true))],
            _ => [dice.pick(near(true, true)), dice.pick(near(true, false))],
        };
        // A free end or a twin can make up for the colour of a single wall.
        let may_be_single = self.recipe.kind == Kind::Fill || self.recipe.is_symmetric;
        let size = if may_be_single { 1 + dice.below(2) } else { 2 };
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

/// The steps of a walk, each with its cells in reading order.
fn joins(walk: &Walk) -> BTreeSet<[Cell; 2]> {
    walk.cells().zip(walk.cells().skip(1)).map(|(a, b)| [a.min(b), a.max(b)]).collect()
}
