//! Tells a player how a line on a puzzle is doing.

use crate::front::Message;
use crate::front::messages::puzzle as say;
use crate::maze::puzzle::{Fault, Puzzle};
use crate::maze::{Cell, Step, Walk, WalkError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum State {
    Solved,
    /// It breaks no rule so far, though it may lead nowhere.
    Unfinished,
    Wrong,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Attempt {
    pub state: State,
    pub message: Message,
    /// Where the first fault is.
    pub cell: Option<Cell>,
}

/// Checks a line through `cells`. A loop ends with its first cell again.
pub fn check(puzzle: &Puzzle, cells: &[Cell]) -> Attempt {
    let board = puzzle.board();
    let floor =
        crate::front::report::board::cells(board).filter(|&cell| board.is_open(cell)).count();
    let (state, message, cell) = match first_fault(puzzle, cells, floor) {
        Some((place, message)) => (State::Wrong, message, cells.get(place).copied()),
        None if cells.len() < floor => {
            (State::Unfinished, say::cells_left(floor - cells.len()), None)
        }
        None if cells.len() == floor && board.is_loop() => {
            (State::Unfinished, say::close_the_loop(), None)
        }
        None => (State::Solved, say::solved(), None),
    };
    Attempt { state, message, cell }
}

/// The place in `cells` of the first that breaks a rule, and that rule.
fn first_fault(puzzle: &Puzzle, cells: &[Cell], floor: usize) -> Option<(usize, Message)> {
    let (board, numbers) = (puzzle.board(), puzzle.numbers());
    let walk = Walk::new(*cells.first()?, cells.windows(2).map_while(step));
    let joined = walk.steps().len() + 1;
    let place_of = |wanted: Option<Cell>| cells[..joined].iter().position(|&it| Some(it) == wanted);
    let place_of_number =
        |number| place_of(numbers.iter().find(|it| it.1 == number).map(|it| it.0));
    let mark = |clue: Option<&(Cell, u64)>, letter: &str| {
        clue.map_or(letter.to_owned(), |clue| clue.1.to_string())
    };
    let verified = match puzzle.verify(&walk) {
        Err(Fault::OutOfOrder { met, due }) => {
            place_of_number(met).zip(Some(say::out_of_order(met, due)))
        }
        Err(Fault::Late(number)) => Some((number as usize - 1, say::too_late(number))),
        Err(Fault::Early { number, place }) => {
            Some((place as usize - 1, say::too_early(number, place)))
        }
        Err(Fault::Walk(WalkError::MissesStart)) if board.start().is_none() => {
            Some((0, say::hits_wall()))
        }
        Err(Fault::Walk(WalkError::MissesStart)) => {
            Some((0, say::begin_at(mark(numbers.first(), "S"))))
        }
        Err(Fault::Walk(WalkError::Blocked(step))) => Some((step, say::hits_wall())),
        Err(Fault::Walk(WalkError::Revisits(step))) => Some((step, say::revisits())),
        Err(_) if joined > 1 && cells[joined - 1] == cells[0] => {
            Some((joined - 1, say::closes_too_soon()))
        }
        _ => None,
    };
    let at_door = place_of(board.door()).filter(|place| place + 1 < floor);
    let too_soon = at_door.map(|place| (place, say::ends_too_soon(mark(numbers.last(), "D"))));
    let jump = (joined < cells.len()).then(|| (joined, say::not_beside()));
    [verified, too_soon, jump].into_iter().flatten().min_by_key(|fault| fault.0)
}

fn step(pair: &[Cell]) -> Option<Step> {
    let (down, right) =
        (pair[1].row.wrapping_sub(pair[0].row), pair[1].col.wrapping_sub(pair[0].col));
    match (down as isize, right as isize) {
        (-1, 0) => Some(Step::Up),
        (0, 1) => Some(Step::Right),
        (1, 0) => Some(Step::Down),
        (0, -1) => Some(Step::Left),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::State::*;
    use super::*;
    use crate::Limits;
    use crate::front::ask::puzzle;
    use crate::front::read::{self, Alphabet, Encoding, Text};

    #[test]
    fn an_attempt_is_told_its_first_fault() {
        let (zip, numbrix) = (("zip", "1 3 .\n2 . 4"), ("numbrix", "1 4 .\n. . ."));
        let (fill, ring) = (("fill", "S.X\n.D."), ("loop", "...\n..."));
        // Cells are numbered in reading order from 0.
        for ((kind, board), line, state, cell, words) in [
            (zip, "", Unfinished, None, "6 cells are left."),
            (zip, "03412", Unfinished, None, "1 cell is left."),
            (zip, "034125", Solved, None, "Solved!"),
            (zip, "3", Wrong, Some(3), "begin at 1"),
            (zip, "0121", Wrong, Some(1), "meet 2 before 3"),
            (zip, "0341254", Wrong, Some(4), "already"),
            (zip, "034120", Wrong, Some(0), "a cell at a time"),
            (numbrix, "0345", Wrong, Some(5), "would be 4, but"),
            (numbrix, "01", Wrong, Some(1), "holds 4, but would be 2"),
            (fill, "012", Wrong, Some(2), "wall"),
            (fill, "01452", Wrong, Some(4), "D must be the last"),
            (ring, "012543", Unfinished, None, "close"),
            (ring, "4521034", Solved, None, "Solved!"),
            (ring, "01430", Wrong, Some(0), "leaves out"),
        ] {
            let mut text = Text::new(board.as_bytes(), Encoding::default(), drop);
            let sheet =
                read::board(&mut text, &Alphabet::default().with_numbers(), &Limits::default());
            let puzzle = puzzle::read(puzzle::kind(kind).unwrap(), sheet.unwrap()).unwrap();
            let at = |index: usize| Cell { row: index / 3, col: index % 3 };
            let cells: Vec<Cell> =
                line.bytes().map(|digit| at(usize::from(digit - b'0'))).collect();
            let attempt = check(&puzzle, &cells);
            assert_eq!((attempt.state, attempt.cell), (state, cell.map(at)), "{kind} {line}");
            assert!(attempt.message.to_string().contains(words), "{line}: {}", attempt.message);
        }
    }
}
