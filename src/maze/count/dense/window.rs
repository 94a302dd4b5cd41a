//! Which lengths a dense count has to keep, measured in the cells that a partial route has used.
//!
//! A route has a cell in each row between its ends, and the cut spans two rows. Each tip is a cell
//! that is still to be visited, and is joined to a visited cell in those rows or the one before.
//! Only the newest two tips can be joined to the same cell, and a tip that is an end is joined to
//! none. So each tip accounts for cells of the route on both sides of the cut, which narrows the
//! range of lengths that its frontier needs. That saves most where it matters, since frontiers with
//! many tips have by far the most patterns.

use std::ops::{Range, RangeInclusive};

use super::scan::Scan;

/// The rows in which the tips, and the cells that they follow, may lie.
const ROWS_AT_THE_CUT: u32 = 3;

#[derive(Clone, Copy)]
pub(super) struct Windows {
    /// The fewest and the most cells in a whole route. `None` puts all routes in one column.
    wanted: Option<[u32; 2]>,
    cells: u32,
    /// The first row that every route has a cell in, and the row after the last.
    rows: [u32; 2],
}

impl Windows {
    pub fn new(scan: &Scan, lengths: Option<&RangeInclusive<u32>>) -> Self {
        let (row, first_cell) = (|at| (at / scan.width) as u32, u32::from(!scan.ends.is_empty()));
        Self {
            wanted: lengths.map(|it| [it.start(), it.end()].map(|steps| steps + first_cell)),
            cells: scan.cells_before(scan.squares.len()),
            rows: match scan.ends[..] {
                [first, last] => [row(first), row(last) + 1],
                _ => [0; 2],
            },
        }
    }

    /// What using a cell adds.
    pub fn weight(self) -> u32 {
        self.wanted.is_some().into()
    }

    /// The cells that a route with `tips` tips may have used among the first `visited` squares.
    pub fn after(self, scan: &Scan, visited: usize, tips: usize) -> Range<u32> {
        let Some([fewest, most]) = self.wanted else { return 0..1 };
        let (row, [top, end]) = ((visited / scan.width) as u32, self.rows);
        let own = own_cells(tips);
        let behind = own + row.saturating_sub(1).min(end).saturating_sub(top);
        let ahead = own + end.saturating_sub(top.max(row + 2));
        let passed = scan.cells_before(visited);
        behind.max(fewest.saturating_sub(self.cells - passed))
            ..(passed + 1).min((most + 1).saturating_sub(ahead))
    }

    /// The columns that any window for so many tips fits in.
    pub fn most_columns(self, tips: usize) -> usize {
        let Some([fewest, most]) = self.wanted else { return 1 };
        let rows = (self.rows[1] - self.rows[0]).saturating_sub(ROWS_AT_THE_CUT);
        let spare = (most + 1).saturating_sub(rows + 2 * own_cells(tips));
        spare.min((self.cells + 1).saturating_sub(fewest)).div_ceil(2) as usize
    }
}

/// How many cells so many tips account for, on either side of the cut. Ahead of the cut this is one
/// less than it could be, because a table is still used to join two tips after it is trimmed to its
/// window.
fn own_cells(tips: usize) -> u32 {
    (tips as u32).saturating_sub(1)
}
