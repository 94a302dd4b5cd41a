//! Compares each stage alone, and the whole engine, with brute force.

#[cfg(feature = "proof")]
mod audit;
mod doors;
mod gates;
mod questions;
mod rooms;
pub(super) mod rules;
mod sampling;
mod schedule;
mod stages;
mod waypoints;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

use super::graph::block::Block;
use super::graph::route::Route;
use super::graph::split::Split;
use super::{Board, Cell, Walk, verify};
use crate::Limits;

/// What trying every walk shows.
#[derive(Default)]
pub(super) struct Truth {
    pub by_length: BTreeMap<u64, u64>,
    pub used: Vec<Cell>,
}

impl Truth {
    pub fn of(board: &Board) -> Self {
        let mut truth = Self::default();
        truth.extend(board, &mut vec![board.start().unwrap()]);
        truth
    }

    fn extend(&mut self, board: &Board, walk: &mut Vec<Cell>) {
        let Cell { row, col } = walk[walk.len() - 1];
        if Some(Cell { row, col }) == board.door() {
            *self.by_length.entry(walk.len() as u64 - 1).or_default() += 1;
            let new: Vec<Cell> = walk.iter().copied().filter(|c| !self.used.contains(c)).collect();
            return self.used.extend(new);
        }
        for (row, col) in
            [(row + 1, col), (row, col + 1), (row.wrapping_sub(1), col), (row, col.wrapping_sub(1))]
        {
            if board.is_open(Cell { row, col }) && !walk.contains(&Cell { row, col }) {
                walk.push(Cell { row, col });
                self.extend(board, walk);
                walk.pop();
            }
        }
    }

    pub fn has(&self, length: impl Into<u64>) -> bool {
        self.by_length.contains_key(&length.into())
    }

    pub fn longest(&self) -> u32 {
        self.by_length.keys().next_back().map_or(0, |&length| length as u32)
    }
}

fn assert_walks(board: &Board, walk: &Walk, steps: u64) {
    assert_eq!((verify(board, walk), walk.length()), (Ok(()), steps), "{board}");
}

pub(super) fn limits() -> Limits<'static> {
    Limits::default().threads(1)
}

/// Every board of up to nine cells.
pub(super) fn tiny_boards() -> impl Iterator<Item = Board> {
    [(1, 2), (1, 4), (4, 1), (2, 2), (2, 3), (4, 2), (3, 3)].into_iter().flat_map(|(rows, cols)| {
        let (cells, cell) = (rows * cols, move |at| Cell { row: at / cols, col: at % cols });
        (0..(cells * cells) << cells).filter_map(move |code: usize| {
            let [start, door] = [(code >> cells) / cells, (code >> cells) % cells].map(cell);
            Board::between(rows, cols, start, door, |c| code >> (c.row * cols + c.col) & 1 == 1)
                .ok()
        })
    })
}

pub(super) fn random_board(rows: usize, cols: usize, walls: f64, rng: &mut Pcg64Mcg) -> Board {
    loop {
        let [start, door] = [(); 2]
            .map(|()| Cell { row: rng.random_range(0..rows), col: rng.random_range(0..cols) });
        if let Ok(board) = Board::between(rows, cols, start, door, |_| !rng.random_bool(walls)) {
            return board;
        }
    }
}

/// Random boards on which brute force is still quick: the larger, the more walls.
pub(super) fn small_boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let shapes = [
            (4, 5, 0.05),
            (5, 5, 0.1),
            (3, 9, 0.1),
            (6, 6, 0.22),
            (7, 7, 0.3),
            (8, 9, 0.38),
            (2, 13, 0.05),
        ];
        let (rows, cols, walls) = shapes[seed as usize % shapes.len()];
        random_board(rows, cols, walls, &mut Pcg64Mcg::seed_from_u64(seed))
    })
}

/// Random boards beyond brute force, on which the methods check each other.
pub(super) fn medium_boards(count: u64) -> impl Iterator<Item = Board> {
    (0..count).map(|seed| {
        let shapes = [(9, 9, 0.1), (11, 11, 0.2), (14, 14, 0.3), (6, 25, 0.15), (20, 20, 0.37)];
        let (rows, cols, walls) = shapes[seed as usize % shapes.len()];
        random_board(rows, cols, walls, &mut Pcg64Mcg::seed_from_u64(seed))
    })
}

pub(super) fn shortest(block: &Block) -> Route {
    Route::between(block, block.plain_ends().unwrap(), &limits()).unwrap()
}

pub(super) fn blocks_of(boards: impl Iterator<Item = Board>) -> impl Iterator<Item = Block> {
    let splits = boards.filter_map(|board| Split::new(&board, &limits()).unwrap().ok());
    splits.flat_map(|split| split.chains).flat_map(|chain| chain.blocks).map(Arc::unwrap_or_clone)
}

/// The blocks of all tiny and some small boards, each as a board too, with the truth about it.
pub(super) fn known_blocks() -> impl Iterator<Item = (Block, Board, Truth)> {
    blocks_of(tiny_boards().chain(small_boards(250))).map(|block| {
        let board = block.as_board(usize::MAX).unwrap();
        let truth = Truth::of(&board);
        (block, board, truth)
    })
}
