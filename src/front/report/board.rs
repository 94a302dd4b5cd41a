//! Boards drawn in text: to be read again, or with a walk or a reason on them.

use super::style::{FAINT, GOOD};
use crate::front::Message;
use crate::front::ask::evidence::rests_on_colours;
use crate::front::messages::common::lines;
use crate::front::messages::maze as say;
use crate::maze::{Board, Cell, Reason, Step, Walk};

/// A board with more rows or columns than this would not fit a terminal.
const LARGEST_SIDE: usize = 50;
/// The least width of a cell between thin walls.
const FRAMED_WIDTH: usize = 3;

pub fn fits(board: &Board) -> bool {
    board.rows().max(board.cols()) <= LARGEST_SIDE
}

/// Every cell, in reading order.
pub fn cells(board: &Board) -> impl Iterator<Item = Cell> + use<> {
    let (rows, cols) = (board.rows(), board.cols());
    (0..rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
}

/// Whether some floor is required and some is not, so that it is worth marking which.
pub fn has_waypoints(board: &Board) -> bool {
    cells(board).any(|cell| board.is_required(cell))
        && cells(board).any(|cell| board.is_open(cell) && !board.is_required(cell))
}

/// The text that [`crate::front::read::board`] reads as this maze with these `numbers`.
pub fn write(board: &Board, numbers: &[(Cell, u64)]) -> String {
    let is_framed = has_thin_walls(board);
    let floor = if is_framed { " " } else { "." };
    let mut marks = vec![vec![String::new(); board.cols()]; board.rows()];
    for cell in cells(board) {
        let other = if board.is_open(cell) { floor } else { "X" };
        marks[cell.row][cell.col] = letter(board, cell, true).unwrap_or(other).to_owned();
    }
    numbers.iter().for_each(|(cell, number)| marks[cell.row][cell.col] = number.to_string());
    let width = marks.iter().flatten().map(String::len).max().unwrap_or(0);
    let rows = if is_framed {
        let width = width.max(FRAMED_WIDTH);
        let inside = |cell: Cell| format!("{:^width$}", marks[cell.row][cell.col]);
        let mut rows = frame(board, width, inside, |_, _| false);
        if is_all_walled(board) {
            // A gap in the border keeps it from being read as a ruled table.
            rows[0].replace_range(1..=width, &" ".repeat(width));
        }
        rows
    } else {
        let gap = if numbers.is_empty() { "" } else { " " };
        let padded = |mark: &String| format!("{mark:>width$}");
        marks.iter().map(|row| row.iter().map(padded).collect::<Vec<_>>().join(gap)).collect()
    };
    rows.join("\n") + "\n"
}

/// Draws `walk` on its board or, if that is too large, spells out how it begins.
pub fn walk(board: &Board, walk: &Walk) -> Message {
    if !fits(board) {
        return spelled(board, walk);
    }
    let (last, has_waypoints) = (walk.cells().last(), has_waypoints(board));
    let label = |cell| match cell {
        _ if board.is_loop() => letter(board, cell, has_waypoints),
        _ if cell == walk.start => Some("S"),
        _ if Some(cell) == last => Some("D"),
        _ => letter(board, cell, has_waypoints),
    };
    Message::verbatim(draw(board, Some(walk), |cell| label(cell).map(str::to_owned)))
}

/// A walk on one line, shortened if it is long.
pub fn spelled(board: &Board, walk: &Walk) -> Message {
    let letters = walk.to_string();
    let steps = match letters.split_at(letters.len().min(4 * LARGEST_SIDE)) {
        (all, "") => Message::verbatim(all),
        (first, rest) => say::more_steps(first, rest.len()),
    };
    match board.start() {
        Some(_) => steps,
        None => say::from_cell(walk.start.row + 1, walk.start.col + 1, steps),
    }
}

/// Gives the reason in a sentence, with the chessboard colouring where it rests on that.
pub fn reason(board: &Board, reason: &Reason) -> Message {
    if !rests_on_colours(reason) || !fits(board) {
        return reason.into();
    }
    let colour = |cell: Cell| ["○", "●"][(cell.row + cell.col) % 2];
    let label = |cell| Some(letter(board, cell, false).unwrap_or(colour(cell)).to_owned());
    let ends = match (board.start().map(colour), board.door().map(colour)) {
        (Some(start), Some(door)) => Some(say::colours_of_ends(start, door)),
        (Some(start), None) => Some(say::colour_of_end('S', start)),
        (None, door) => door.map(|door| say::colour_of_end('D', door)),
    };
    lines([reason.into(), Message::verbatim(draw(board, None, label))].into_iter().chain(ends))
}

/// Draws a board that [`fits`], indented, with a `walk` and with a `label` on any of its floor.
/// Labels may carry styles. There is no newline after the last row.
pub fn draw(board: &Board, walk: Option<&Walk>, label: impl Fn(Cell) -> Option<String>) -> String {
    let sides = crossed_sides(board, walk);
    let crosses = |cell: Cell, step: Step| sides[cell.row][cell.col] >> step as u8 & 1 == 1;
    let (is_framed, columns) = (has_thin_walls(board), textwrap::core::display_width);
    let widths = cells(board).filter_map(&label).map(|label| columns(&label));
    let width = widths.fold(if is_framed { FRAMED_WIDTH } else { 1 }, usize::max);
    let inside = |cell: Cell| {
        let (style, mark) = match sides[cell.row][cell.col] {
            _ if !board.is_open(cell) => (FAINT, "X".to_owned()),
            0 => (anstyle::Style::new(), label(cell).unwrap_or(".".to_owned())),
            sides => (GOOD, label(cell).unwrap_or(bend(sides).to_owned())),
        };
        let pad = |step, length| if crosses(cell, step) { "─" } else { " " }.repeat(length);
        let spare = width - columns(&mark);
        let (left, right) = (pad(Step::Left, spare / 2), pad(Step::Right, spare.div_ceil(2)));
        format!("{style}{left}{mark}{style}{right}{style:#}")
    };
    let rows =
        if is_framed { frame(board, width, inside, crosses) } else { bare(board, inside, crosses) };
    rows.iter().map(|row| format!("  {}", row.trim_end())).collect::<Vec<_>>().join("\n")
}

fn letter(board: &Board, cell: Cell, with_required: bool) -> Option<&'static str> {
    match Some(cell) {
        here if here == board.start() => Some("S"),
        here if here == board.door() => Some("D"),
        _ => (with_required && board.is_required(cell)).then_some("*"),
    }
}

pub fn has_thin_walls(board: &Board) -> bool {
    cells(board)
        .any(|cell| [Step::Right, Step::Down].iter().any(|&it| board.has_thin_wall(cell, it)))
}

fn is_all_walled(board: &Board) -> bool {
    cells(board).all(|cell| {
        (cell.col + 1 == board.cols() || board.has_thin_wall(cell, Step::Right))
            && (cell.row + 1 == board.rows() || board.has_thin_wall(cell, Step::Down))
    })
}

/// For each cell, one bit for each side that the walk crosses: up, right, down, left.
fn crossed_sides(board: &Board, walk: Option<&Walk>) -> Vec<Vec<u8>> {
    let mut sides = vec![vec![0; board.cols()]; board.rows()];
    let Some(walk) = walk else { return sides };
    for ((from, to), &step) in walk.cells().zip(walk.cells().skip(1)).zip(walk.steps()) {
        sides[from.row][from.col] |= 1 << step as u8;
        sides[to.row][to.col] |= 1 << ((step as u8 + 2) % 4);
    }
    sides
}

fn bend(sides: u8) -> &'static str {
    match sides {
        0b0101 => "│",
        0b1010 => "─",
        0b0011 => "└",
        0b0110 => "┌",
        0b1100 => "┐",
        0b1001 => "┘",
        _ => "o",
    }
}

/// The rows, with only a column between cells.
fn bare(
    board: &Board,
    inside: impl Fn(Cell) -> String,
    crosses: impl Fn(Cell, Step) -> bool,
) -> Vec<String> {
    let mut rows = vec![String::new(); board.rows()];
    for cell in cells(board) {
        let joint = if crosses(cell, Step::Right) { &format!("{GOOD}─{GOOD:#}") } else { " " };
        rows[cell.row] += &(inside(cell) + joint);
    }
    rows
}

/// The rows, and the lines of posts and thin walls around them.
fn frame(
    board: &Board,
    width: usize,
    inside: impl Fn(Cell) -> String,
    crosses: impl Fn(Cell, Step) -> bool,
) -> Vec<String> {
    let mut lines = vec!["+".to_owned() + &format!("{:-<width$}+", "").repeat(board.cols())];
    for row in 0..board.rows() {
        let (mut middle, mut below) = ("|".to_owned(), "+".to_owned());
        for cell in (0..board.cols()).map(|col| Cell { row, col }) {
            let side = |step, is_border, [wall, line]: [&str; 2], width: usize| match () {
                () if is_border || board.has_thin_wall(cell, step) => wall.repeat(width),
                () if crosses(cell, step) => format!("{GOOD}{line:^width$}{GOOD:#}"),
                () => " ".repeat(width),
            };
            middle +=
                &(inside(cell) + &side(Step::Right, cell.col + 1 == board.cols(), ["|", "─"], 1));
            below += &(side(Step::Down, row + 1 == board.rows(), ["-", "│"], width) + "+");
        }
        lines.extend([middle, below]);
    }
    lines
}
