//! Makes a Zip or a Numbrix. It draws a solution at random, adds a clue that rules out each other
//! solution (a *rival*), and then drops every clue that is not needed.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::trial::{Trial, trial};
use crate::maze::puzzle::graph::{all_cells, step_between, walk_through};
use crate::maze::puzzle::rules::{Kind, Puzzle};
use crate::maze::{Board, Cell, Step, Walk};
use crate::{Limit, Limits, Progress};

/// How many backbite moves mix the first walk, for each cell and each cell along the board's sides.
/// More moves hide the rows that it began as.
const MIXING: usize = 10;
/// The first draft has a number in one of this many cells. Wider spacing makes the first trials
/// slower.
const FIRST_SPACING: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Clue {
    /// A thin wall between these cells.
    Wall(Cell, Cell),
    /// A number at this place in the solution, from 0.
    Number(usize),
}

struct Draft<'a> {
    kind: Kind,
    floor: &'a Board,
    /// The cells of the solution, in order.
    cells: Vec<Cell>,
    clues: BTreeSet<Clue>,
}

pub fn make(
    kind: Kind,
    floor: &Board,
    dice: &mut Dice,
    limits: &Limits,
) -> Result<(Puzzle, Walk), Limit> {
    let cells = random_walk(floor, dice);
    let (solution, size) = (walk_through(cells.clone()), cells.len());
    let mut draft = Draft { kind, floor, cells, clues: BTreeSet::new() };
    draft.clues.extend((0..size / FIRST_SPACING).map(|_| Clue::Number(dice.below(size))));
    loop {
        let helpful = match trial(&draft.puzzle(), Some(&solution), limits)? {
            Trial::Unique(_) => break,
            Trial::Ambiguous([_, rival]) => draft.clue_against(&rival, dice),
            Trial::Failed => None,
        };
        draft.clues.insert(helpful.unwrap_or_else(|| Clue::Number(dice.below(size))));
    }
    // Thin walls go first, so that the puzzle rests on its numbers.
    let mut clues = dice.shuffled(draft.clues.clone());
    clues.sort_by_key(|clue| matches!(clue, Clue::Number(_)));
    for (done, &clue) in clues.iter().enumerate() {
        limits.report(Progress::Share(done as f64 / clues.len() as f64));
        draft.clues.remove(&clue);
        let is_needed = draft.places().is_empty()
            || !matches!(trial(&draft.puzzle(), Some(&solution), limits)?, Trial::Unique(_));
        draft.clues.extend(is_needed.then_some(clue));
    }
    Ok((draft.puzzle(), solution))
}

impl Draft<'_> {
    /// The places in the solution that show a number, in order. A Zip always shows its ends.
    fn places(&self) -> Vec<usize> {
        let is_end =
            |place| self.kind == Kind::Zip && (place == 0 || place + 1 == self.cells.len());
        let is_shown = |&place: &usize| is_end(place) || self.clues.contains(&Clue::Number(place));
        (0..self.cells.len()).filter(is_shown).collect()
    }

    fn puzzle(&self) -> Puzzle {
        let board = self.clues.iter().fold(self.floor.clone(), |board, &clue| match clue {
            Clue::Wall(a, b) => board.with_thin_wall(a, step_between(a, b)),
            Clue::Number(_) => board,
        });
        let numbers = (1..).zip(self.places()).map(|(rank, place)| {
            (self.cells[place], if self.kind == Kind::Zip { rank } else { place as u64 + 1 })
        });
        Puzzle::new(self.kind, board, numbers).expect("the numbers lie along a walk")
    }

    /// A clue that `rival` breaks: a number if one will do, or else a thin wall.
    fn clue_against(&self, rival: &Walk, dice: &mut Dice) -> Option<Clue> {
        let (rival, places): (Vec<Cell>, _) = (rival.cells().collect(), self.places());
        let [own, other] = [&self.cells, &rival].map(|cells| {
            let mut place_of = vec![0; cells.len()];
            (0..cells.len()).for_each(|place| place_of[self.floor.index(cells[place])] = place);
            move |cell| place_of[self.floor.index(cell)]
        });
        let in_rival = |place: usize| other(self.cells[place]);
        let is_telling = |&place: &usize| match self.kind {
            Kind::Zip => {
                let leg = places.partition_point(|&shown| shown < place);
                leg != places.partition_point(|&shown| in_rival(shown) < in_rival(place))
            }
            _ => in_rival(place) != place,
        };
        let number = dice.pick((0..rival.len()).filter(is_telling)).map(Clue::Number);
        let strays = rival.windows(2).filter(|pair| own(pair[0]).abs_diff(own(pair[1])) > 1);
        number.or_else(|| dice.pick(strays).map(|pair| Clue::Wall(pair[0], pair[1])))
    }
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
