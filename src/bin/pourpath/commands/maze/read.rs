//! Reads one board: plain rows, or a map of the Moving AI benchmarks.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use pourpath::maze::{Board, BoardError, Cell};

use crate::grid::Grid;
use crate::text::{self, Text, quote, title};

/// `from` and `to` replace the ends that the file marks.
pub fn board(path: &Path, from: Option<Cell>, to: Option<Cell>) -> Result<Board> {
    let text = &mut Text::new(text::open(path)?);
    let mut grid =
        if text.skip_blank()? && is_map(text.peek_line()?) { map(text)? } else { rows(text)? };
    grid.start = Some(
        from.or(grid.start).context("the board has no start: mark it S, or give --from ROW,COL")?,
    );
    grid.door =
        Some(to.or(grid.door).context("the board has no door: mark it D, or give --to ROW,COL")?);
    let Grid { rows, cols, .. } = grid;
    for (flag, end) in [("--from", from), ("--to", to)] {
        let is_inside = end.is_none_or(|end| end.row < rows && end.col < cols);
        ensure!(is_inside, "{flag} is off the board, whose bottom right cell is {rows},{cols}");
    }
    grid.into_board()
}

fn rows(text: &mut Text) -> Result<Grid> {
    if title::skip(text)? {
        let number = text.line();
        let words: Vec<&str> = text.peek_line()?.split_whitespace().collect();
        if !words.is_empty() && words.iter().all(|word| word.parse::<u64>().is_ok()) {
            ensure!(
                words.len() != 3,
                "line {number}: this looks like judge input, which `pourpath solve hdu1010` \
                 answers; for `maze`, keep only the rows of one board"
            );
            bail!(
                "line {number}: a board is rows of S, D, X and . alone, with no size above it and \
                 no digits"
            );
        }
    }
    Grid::read_to_end(text)
}

fn is_map(line: &str) -> bool {
    let line = line.to_lowercase();
    line.split_whitespace().eq(["type", "octile"])
}

fn map(text: &mut Text) -> Result<Grid> {
    text.skip_line()?;
    let (height, width) = map_size(text)?;
    let mut grid = Grid::default();
    grid.cols = width;
    while text.skip_blank()? {
        let line = text.line();
        ensure!(grid.rows < height, "line {line}: the map goes on past its height of {height}");
        grid.rows += 1;
        while let piece = text.peek_line()?
            && !piece.is_empty()
            && grid.open.len() <= grid.rows * width
        {
            for c in piece.chars().filter(|c| !c.is_whitespace()) {
                let not_terrain = || {
                    format!(
                        "line {line}: {} is not a terrain; use . G S @ O T or W",
                        quote(&c.to_string())
                    )
                };
                grid.open.push(is_passable(c).with_context(not_terrain)?);
            }
            let length = piece.len();
            text.advance(length);
        }
        ensure!(
            grid.open.len() == grid.rows * width,
            "line {line}: this row is not {width} cells wide, as the header says"
        );
    }
    ensure!(
        grid.rows == height,
        "line {}: the map is cut off after {} of its {height} rows",
        text.line(),
        grid.rows
    );
    Ok(grid)
}

/// Reads the header up to the word `map`.
fn map_size(text: &mut Text) -> Result<(usize, usize)> {
    let (mut height, mut width) = (None, None);
    loop {
        text.skip_blank()?;
        let (number, line) = (text.line(), text.peek_line()?.to_lowercase());
        text.skip_line()?;
        match (&line.split_whitespace().collect::<Vec<_>>()[..], height, width) {
            (["height", size], None, _) if size.parse::<usize>().is_ok() => {
                height = size.parse().ok()
            }
            (["width", size], _, None) if size.parse::<usize>().is_ok() => {
                width = size.parse().ok()
            }
            (["map"], Some(height), Some(width)) => {
                let fits = usize::saturating_mul(height, width) <= Board::MAX_CELLS;
                ensure!(fits, "line {number}: {}", BoardError::TooLarge);
                return Ok((height, width));
            }
            _ => bail!(
                "line {number}: a map's header has `height N`, `width N` and `map`, not {}",
                quote(&line)
            ),
        }
    }
}

/// Ground and swamp are floor. Trees, water and what is out of bounds are walls.
fn is_passable(terrain: char) -> Option<bool> {
    match terrain.to_ascii_uppercase() {
        '.' | 'G' | 'S' => Some(true),
        '@' | 'O' | 'T' | 'W' => Some(false),
        _ => None,
    }
}
