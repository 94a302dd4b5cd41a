//! Makes a Zip or a Numbrix. It draws a solution at random and numbers every cell. Then it drops
//! each number without which the techniques of the level still solve the puzzle.

use super::Recipe;
use super::dice::Dice;
use crate::maze::puzzle::graph::{all_cells, walk_through};
use crate::maze::puzzle::rules::{Kind, Puzzle};
use crate::maze::{Board, Cell, Step, Walk};
use crate::{Limit, Limits, Progress};

/// How many backbite moves mix the first walk, for each cell and each cell along the board's sides.
/// More moves hide the rows that it began as.
const MIXING: usize = 10;
/// A draft is too crowded if it has numbers in more than this share of its cells, and more than a few.
const MOST_PERCENT: usize = 40;
const FEW_NUMBERS: usize = 8;

pub fn make(
    recipe: Recipe,
    floor: &Board,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<Option<(Puzzle, Walk)>, Limit> {
    let cells = random_walk(floor, dice);
    let puzzle = |shown: &[bool]| {
        let places = cells.iter().zip(1..).filter(|&(&cell, _)| shown[floor.index(cell)]);
        let number =
            |((&cell, place), rank)| (cell, if recipe.kind == Kind::Zip { rank } else { place });
        Puzzle::new(recipe.kind, floor.clone(), places.zip(1..).map(number)).ok()
    };
    let is_end =
        |cell| recipe.kind == Kind::Zip && [cells[0], cells[cells.len() - 1]].contains(&cell);
    let pairs = all_cells(floor).map(|cell| [cell, recipe.twin(cell)]);
    let pairs = dice.shuffled(pairs.filter(|&[a, b]| a <= b && !is_end(a) && !is_end(b)));
    let mut shown = vec![true; cells.len()];
    for (done, pair) in pairs.iter().enumerate() {
        limits.report(Progress::Share(done as f64 / pairs.len() as f64));
        let mut fewer = shown.clone();
        pair.iter().for_each(|&cell| fewer[floor.index(cell)] = false);
        if let Some(draft) = puzzle(&fewer)
            && recipe.is_easy_enough(&draft, limits)?
        {
            shown = fewer;
        }
    }
    let most = (cells.len() * MOST_PERCENT / 100).max(FEW_NUMBERS);
    let sparse = puzzle(&shown).filter(|it| it.numbers().len() <= most);
    Ok(sparse.map(|puzzle| (puzzle, walk_through(cells))))
}

/// A walk through all of an open board. It begins as rows back and forth. Then, again and again,
/// an end steps onto the walk, which is cut there and followed backwards ("backbite").
fn random_walk(floor: &Board, dice: &mut Dice) -> Vec<Cell> {
    let mut cells: Vec<Cell> = all_cells(floor).collect();
    cells.chunks_mut(floor.cols()).skip(1).step_by(2).for_each(<[Cell]>::reverse);
    for _ in 0..MIXING * cells.len() * (floor.rows() + floor.cols()) {
        let (is_first, step) = (dice.below(2) == 0, Step::ALL[dice.below(4)]);
        let bitten = step.from(cells[if is_first { 0 } else { cells.len() - 1 }]);
        match cells.iter().position(|&cell| cell == bitten) {
            Some(place) if is_first => cells[..place].reverse(),
            Some(place) => cells[place + 1..].reverse(),
            None => {}
        }
    }
    cells
}
