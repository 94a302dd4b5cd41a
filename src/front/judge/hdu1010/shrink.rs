//! Simpler cases: fewer rows, then fewer columns, then fewer steps or less floor to search.

use super::{Case, ends, open_cells, walled};
use crate::maze::{Board, Cell};

pub fn simpler(case: &Case) -> Vec<Case> {
    let Case { board, steps } = case;
    let turned = transposed(board);
    let shorter = (0..board.rows()).filter_map(|row| without_row(board, row));
    let narrower = (0..board.cols()).filter_map(|col| without_row(&turned, col));
    let mut smaller: Vec<Board> = shorter.chain(narrower.map(|it| transposed(&it))).collect();
    smaller.extend((board.rows() > board.cols()).then_some(turned));
    let mut fuller = vec![walled(board, |_| true)];
    fuller.extend((0..board.rows()).map(|row| walled(board, |cell| cell.row == row)));
    fuller.extend(open_cells(board).map(|cell| walled(board, |other| other == cell)));
    fuller.retain(|other| other != board);

    let mut cases = Vec::new();
    let mut add = |boards: &[Board], steps| {
        cases.extend(boards.iter().map(|board| Case { board: board.clone(), steps }));
    };
    // A change to the board changes its walks, so a fault may show at another T than before.
    let near = steps.saturating_sub(2)..=*steps;
    near.clone().rev().for_each(|steps| add(&smaller, steps));
    (1..*steps).for_each(|steps| add(std::slice::from_ref(board), steps));
    near.clone().rev().for_each(|steps| add(&fuller, steps));
    let far = (1..=open_cells(board).count() as u64).filter(|steps| !near.contains(steps));
    far.for_each(|steps| add(&smaller, steps));
    cases
}

/// An end in the lost row moves to the row that takes its place.
fn without_row(board: &Board, lost: usize) -> Option<Board> {
    let rows = board.rows() - 1;
    let moved =
        |Cell { row, col }| Cell { row: (row - usize::from(row > lost)).min(rows - 1), col };
    let [start, door] = ends(board).map(moved);
    let is_open = |cell: Cell| {
        let before = Cell { row: cell.row + usize::from(cell.row >= lost), ..cell };
        cell == start || cell == door || board.is_open(before)
    };
    Board::between(rows, board.cols(), start, door, is_open).ok()
}

fn transposed(board: &Board) -> Board {
    let flip = |Cell { row, col }| Cell { row: col, col: row };
    let [start, door] = ends(board).map(flip);
    Board::between(board.cols(), board.rows(), start, door, |cell| board.is_open(flip(cell)))
        .expect("a board's mirror image is a board")
}
