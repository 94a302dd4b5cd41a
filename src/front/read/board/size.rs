//! A first line that gives the grid's size: `4`, `3 4` or `3x4`, with the sides in either order.
//!
//! Such a line may also be a row of numbers, so the text is read both with it and without.

use super::draft::Draft;
use super::lines::{Line, Lines};
use crate::Limits;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::{Error, Result};

/// The two sides that `line` gives, if it has only one or two numbers above 0.
pub fn sides(line: &str) -> Option<[usize; 2]> {
    let cells = line.trim_end_matches([' ', '\t', ',', ';', '"']).split(['\t', ',', ';']);
    if cells.clone().any(|cell| cell.trim().is_empty()) {
        return None;
    }
    let words = cells.flat_map(|cell| cell.split([' ', '"', 'x', 'X', '×', '*']));
    let mut sides = words.filter(|word| !word.is_empty()).map(|word| word.parse().ok());
    let first = sides.next()??;
    let second = sides.next().unwrap_or(Some(first))?;
    (sides.next().is_none() && first > 0 && second > 0).then_some([first, second])
}

/// What `read` makes of `lines`, without their first if that gives the size of the rest.
pub fn read_below<'a>(
    lines: Lines,
    limits: &Limits<'a>,
    read: impl Fn(Lines, Limits<'a>) -> Result<Draft<'a>>,
) -> Result<Draft<'a>> {
    let mut rest = lines;
    let first = std::iter::from_fn(|| rest.take()).find(|it| !it.text.trim_matches(' ').is_empty());
    let Some((first, sides)) = first.and_then(|line| Some((line, sides(line.text)?))) else {
        return read(lines, *limits);
    };
    let fits = |below: &Draft| {
        let (rows, cols) = (below.grid.rows, below.grid.cols);
        sides == [rows, cols] || sides == [cols, rows]
    };
    match read(lines, *limits) {
        Ok(whole) if sides.contains(&1) || !sides.contains(&(whole.grid.rows - 1)) => Ok(whole),
        Ok(whole) => match read(rest, limits.less(whole.grid.bytes_with(0))?) {
            Ok(below) if fits(&below) => choose(first, sides, whole, below),
            _ => Ok(whole),
        },
        Err(Error::Invalid(fault)) => match read(rest, *limits)? {
            below if fits(&below) => Ok(below),
            below if below.grid.rows == 0 => Err(fault.into()),
            below => Err(first.blame(say::wrong_size(below.grid.rows, below.grid.cols))),
        },
        Err(error) => Err(error),
    }
}

/// Decides on a `line` that is both the size of the grid `below` and a row of the `whole`.
fn choose<'a>(
    line: Line,
    sides: [usize; 2],
    mut whole: Draft<'a>,
    below: Draft<'a>,
) -> Result<Draft<'a>> {
    let repeats = |&side: &usize| {
        whole.grid.numbers.iter().filter(|clue| clue.1 == side as u64).nth(1).is_some()
    };
    let is_padded = whole.empty_cells > below.empty_cells;
    if sides.iter().any(repeats) || (is_padded && below.empty_cells == 0) {
        Ok(below)
    } else if is_padded {
        Err(line.blame(say::size_or_row()))
    } else {
        whole.warnings.push(on_line(line.number, say::size_as_row()));
        Ok(whole)
    }
}
