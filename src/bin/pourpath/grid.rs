//! Rows of cells as people type them: in either case, with `#` for a wall, with spaces between.

use anyhow::{Context, Result, bail, ensure};
use pourpath::maze::{Board, BoardError, Cell};

use crate::render::counted;
use crate::text::{Text, quote};

#[derive(Clone, Copy)]
enum Mark {
    Floor,
    Wall,
    Start,
    Door,
}

fn mark(c: char) -> Option<Mark> {
    match c {
        // A Chinese keyboard types the second for the first.
        '.' | '。' => Some(Mark::Floor),
        'X' | 'x' | '#' => Some(Mark::Wall),
        'S' | 's' => Some(Mark::Start),
        'D' | 'd' => Some(Mark::Door),
        _ => None,
    }
}

pub fn is_cell(c: char) -> bool {
    mark(c).is_some()
}

/// A board as it was read, which may still lack its ends.
#[derive(Default)]
pub struct Grid {
    pub rows: usize,
    pub cols: usize,
    /// For each cell in reading order, whether it is not a wall.
    pub open: Vec<bool>,
    pub start: Option<Cell>,
    pub door: Option<Cell>,
    first_line: u64,
}

impl Grid {
    /// Reads a row from each line up to the end of the text. The first row sets the width.
    pub fn read_to_end(text: &mut Text) -> Result<Self> {
        ensure!(text.skip_blank()?, "there is no board: give rows of S, D, X and .");
        let mut grid = Self { first_line: text.line(), ..Self::default() };
        while text.skip_blank()? {
            let width = grid.read_row(text, false)?;
            if grid.rows == 1 {
                grid.cols = width;
            }
            ensure!(
                width == grid.cols,
                "line {}: this row has {}, but the first has {}; make the rows equally wide, \
                 with . rather than a space for floor",
                text.line(),
                counted(width as u64, "cell"),
                grid.cols
            );
        }
        Ok(grid)
    }

    /// Reads the rows that the header just read announces.
    pub fn read_sized(text: &mut Text, rows: u64, cols: u64) -> Result<Self> {
        let header = text.line();
        let size =
            rows.checked_mul(cols).filter(|size| (1..=Board::MAX_CELLS as u64).contains(size));
        let size = size.with_context(|| {
            let most = Board::MAX_CELLS;
            format!(
                "line {header}: a board has 1 to {most} cells, so it cannot be {rows} by {cols}"
            )
        })?;
        let open = Vec::with_capacity(size as usize);
        let mut grid = Self { cols: cols as usize, open, first_line: header, ..Self::default() };
        while (grid.rows as u64) < rows {
            let is_cut_off = !text.skip_blank()? || starts_with_number(text)?;
            ensure!(
                !is_cut_off,
                "line {header}: this case is cut off at line {}, after {} of its {rows} rows",
                text.line(),
                grid.rows
            );
            // A paste that lost its line ends has each row as a word on the header's line.
            let width = grid.read_row(text, text.line() == header)?;
            ensure!(
                width == grid.cols,
                "line {}: this row has {}, but line {header} says that each has {cols}",
                text.line(),
                counted(width as u64, "cell")
            );
        }
        Ok(grid)
    }

    /// # Errors
    /// If an end is missing, or is not a cell of floor of its own.
    pub fn into_board(self) -> Result<Board> {
        let missing = |end| format!("line {}: this board has no {end}; add one", self.first_line);
        let start = self.start.with_context(|| missing("start S"))?;
        let door = self.door.with_context(|| missing("door D"))?;
        let is_open = |cell: Cell| self.open[cell.row * self.cols + cell.col];
        Ok(Board::new(self.rows, self.cols, start, door, is_open)?)
    }

    /// Reads the rest of the line, or one word of it, as a row. Returns its width.
    fn read_row(&mut self, text: &mut Text, one_word: bool) -> Result<usize> {
        let (line, before) = (text.line(), self.open.len());
        loop {
            let piece = if one_word { text.peek_word()? } else { text.peek_line()? };
            if piece.is_empty() {
                self.rows += 1;
                return Ok(self.open.len() - before);
            }
            for c in piece.chars().filter(|&c| !c.is_whitespace() && c != '\x1a') {
                self.push(c, Cell { row: self.rows, col: self.open.len() - before }, line)?;
            }
            ensure!(self.open.len() <= Board::MAX_CELLS, "line {line}: {}", BoardError::TooLarge);
            let length = piece.len();
            text.advance(length);
        }
    }

    #[inline]
    fn push(&mut self, c: char, cell: Cell, line: u64) -> Result<()> {
        let Some(mark) = mark(c) else {
            bail!(
                "line {line}: {} at place {} in the row is not a cell; \
                 use S (start), D (door), X (wall) or . (floor)",
                quote(&c.to_string()),
                cell.col + 1
            );
        };
        self.open.push(!matches!(mark, Mark::Wall));
        let (end, name) = match mark {
            Mark::Start => (&mut self.start, "start S"),
            Mark::Door => (&mut self.door, "door D"),
            Mark::Floor | Mark::Wall => return Ok(()),
        };
        ensure!(end.replace(cell).is_none(), "line {line}: this is a second {name}; keep only one");
        Ok(())
    }
}

/// Whether the next line begins as a header does, rather than as a row with an odd first cell.
fn starts_with_number(text: &mut Text) -> Result<bool> {
    let is_digit = u8::is_ascii_digit;
    Ok(text.at_hand().first().is_some_and(is_digit) && !text.peek_line()?.contains(is_cell))
}
