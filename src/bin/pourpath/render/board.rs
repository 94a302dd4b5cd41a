//! Boards drawn in text.

use std::io::{self, Write};

use pourpath::maze::{Board, Cell, Reason, Walk};

use super::{FAINT, GOOD};

/// A board with more rows or columns than this would not fit a terminal.
const LARGEST_SIDE: usize = 50;

fn fits(board: &Board) -> bool {
    board.rows().max(board.cols()) <= LARGEST_SIDE
}

/// Draws `walk` on its board or, if that is too large, spells out how it begins.
pub fn walk(out: &mut dyn Write, board: &Board, walk: &Walk) -> io::Result<()> {
    if !fits(board) {
        let letters = walk.to_string();
        let (shown, rest) = letters.split_at(letters.len().min(4 * LARGEST_SIDE));
        return match rest.len() {
            0 => writeln!(out, "{shown}"),
            more => writeln!(
                out,
                "{shown}... (shortened: {more} more steps; `maze --json` has them all)"
            ),
        };
    }
    // For each cell, one bit for each side that the walk crosses: up, right, down, left.
    let mut sides = vec![vec![0; board.cols()]; board.rows()];
    let hops = walk.cells(board.start()).zip(walk.cells(board.start()).skip(1));
    for ((from, to), &step) in hops.zip(walk.steps()) {
        sides[from.row][from.col] |= 1 << step as usize;
        sides[to.row][to.col] |= 1 << ((step as usize + 2) % 4);
    }
    draw(out, board, |cell| {
        let sides = sides[cell.row][cell.col];
        let line = match sides {
            0b0101 => '│',
            0b1010 => '─',
            0b0011 => '└',
            0b0110 => '┌',
            0b1100 => '┐',
            0b1001 => '┘',
            _ => '.',
        };
        let mark = end_letter(board, cell).unwrap_or(line);
        match sides {
            0 => format!("{mark} "),
            _ if sides & 0b0010 == 0 => format!("{GOOD}{mark}{GOOD:#} "),
            _ => format!("{GOOD}{mark}─{GOOD:#}"),
        }
    })
}

/// Gives the reason in a sentence, with the chessboard colouring where it rests on that.
pub fn reason(out: &mut dyn Write, board: &Board, reason: &Reason) -> io::Result<()> {
    writeln!(out, "{reason}")?;
    if !matches!(reason, Reason::Parity { .. } | Reason::Colours { .. }) || !fits(board) {
        return Ok(());
    }
    let colour = |cell: Cell| ['○', '●'][(cell.row + cell.col) % 2];
    draw(out, board, |cell| format!("{} ", end_letter(board, cell).unwrap_or(colour(cell))))?;
    writeln!(out, "S stands on {} and D on {}.", colour(board.start()), colour(board.door()))
}

fn end_letter(board: &Board, cell: Cell) -> Option<char> {
    [(board.start(), 'S'), (board.door(), 'D')]
        .into_iter()
        .find(|end| end.0 == cell)
        .map(|end| end.1)
}

/// Draws the walls, and each open cell as the two columns that `floor` gives it.
fn draw(out: &mut dyn Write, board: &Board, floor: impl Fn(Cell) -> String) -> io::Result<()> {
    for row in 0..board.rows() {
        let cells = (0..board.cols()).map(|col| Cell { row, col });
        let line: String = cells
            .map(
                |cell| {
                    if board.is_open(cell) { floor(cell) } else { format!("{FAINT}X{FAINT:#} ") }
                },
            )
            .collect();
        writeln!(out, "  {}", line.trim_end())?;
    }
    Ok(())
}
