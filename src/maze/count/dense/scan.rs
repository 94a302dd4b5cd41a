//! A block laid out for a dense count: its rectangle, turned one of eight ways and read by rows.

use crate::maze::cell::Cell;
use crate::maze::graph::block::Block;

/// A place in the rectangle. That of a wall has no edges.
#[derive(Clone, Copy, Default)]
pub(super) struct Square {
    pub is_end: bool,
    pub is_required: bool,
    /// Whether an edge leads to the next square in the row.
    pub right: bool,
    /// Whether an edge leads to the square below.
    pub down: bool,
}

pub(super) struct Scan {
    pub width: usize,
    pub squares: Vec<Square>,
    /// The squares of the start and the door, the earlier first, or none if routes are loops.
    pub ends: Vec<usize>,
    /// No route is complete before this square: it is the last that is required.
    pub last_required: usize,
    /// How many of the first so many squares are cells of the block.
    cells: Vec<u32>,
}

impl Scan {
    /// The bits of `turn` mirror the rows, mirror the columns, and swap the two.
    pub fn new(block: &Block, turn: usize) -> Self {
        let (first, sides) = block.rectangle();
        let width = sides[1 - turn / 4];
        let square_of = |cell| {
            let Cell { row, col } = block.position(cell);
            let mut at = [row - first.row, col - first.col];
            for axis in (0..2).filter(|axis| turn >> axis & 1 == 1) {
                at[axis] = sides[axis] - 1 - at[axis];
            }
            at[turn / 4] * width + at[1 - turn / 4]
        };
        let mut squares = vec![Square::default(); sides[0] * sides[1]];
        let mut cells = vec![0; squares.len() + 1];
        for cell in block.cells() {
            let at = square_of(cell);
            let leads_to = |to| block.neighbours(cell).any(|(_, next)| square_of(next) == to);
            let (right, down) = (leads_to(at + 1), leads_to(at + width));
            let (is_end, is_required) = (block.is_fixed_end(cell), block.is_required(cell));
            (squares[at], cells[at + 1]) = (Square { is_end, is_required, right, down }, 1);
        }
        (1..cells.len()).for_each(|at| cells[at] += cells[at - 1]);
        let ends = (0..squares.len()).filter(|&at| squares[at].is_end).collect();
        let last_required = squares.iter().rposition(|square| square.is_required).unwrap_or(0);
        Self { width, squares, ends, last_required, cells }
    }

    pub fn cells_before(&self, at: usize) -> u32 {
        self.cells[at]
    }

    pub fn ends_before(&self, at: usize) -> usize {
        self.ends.iter().filter(|&&end| end < at).count()
    }

    /// Whether an edge leads down to a square.
    pub fn is_entered(&self, at: usize) -> bool {
        at >= self.width && self.squares[at - self.width].down
    }

    /// How many slots can be taken to the left of a square as it is visited, and to its right.
    pub fn bystanders(&self, at: usize) -> [usize; 2] {
        let first = at - at % self.width;
        let left = self.squares[first..at].iter().filter(|square| square.down).count();
        [left, (at + 1..first + self.width).filter(|&at| self.is_entered(at)).count()]
    }
}
