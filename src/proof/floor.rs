//! A board, as the cells that are one step from each other.

use super::errors::{Checked, Rule};
use super::format::Cell;
use crate::Limits;

const MOST_CELLS: usize = 16_000_000;
/// The memory that a cell takes in the floor, in a flood fill, and in the set of route lengths.
const BYTES_PER_CELL: u64 = 28;
const GAP: Option<u8> = Some(b' ');

pub struct Floor {
    /// The start and the door.
    pub ends: [Cell; 2],
    cols: usize,
    /// For each cell, whether a step leads to the cell on its right, and to the one below.
    steps: Vec<[bool; 2]>,
    /// All false between floods.
    is_wet: Vec<bool>,
}

impl Floor {
    /// Reads rows of cells, or a drawing with a line and a column for walls around each cell.
    pub fn read(lines: &[String], limits: &Limits) -> Checked<Self> {
        let width = lines.first().map_or(0, String::len);
        let is_drawing = lines.first().is_some_and(|line| line.starts_with('+'));
        let (scale, margin) = if is_drawing { (2, 1) } else { (1, 0) };
        let is_whole = |size: usize| size > margin && size % scale == margin;
        let is_rectangle = lines.iter().all(|line| line.len() == width);
        Rule::Board.require(is_rectangle && is_whole(lines.len()) && is_whole(width), "board")?;
        let (rows, cols) = (lines.len() / scale, width / scale);
        Rule::Board.require(rows * cols <= MOST_CELLS, "board")?;
        limits.foresee(BYTES_PER_CELL * (rows * cols) as u64)?;

        let letter = |y: usize, x: usize| lines.get(y).and_then(|it| it.as_bytes().get(x)).copied();
        let is_open = |y, x| matches!(letter(y, x), Some(b'.' | b'S' | b'D'));
        let (mut steps, mut starts, mut doors) = (Vec::new(), Vec::new(), Vec::new());
        for cell in 0..rows * cols {
            limits.poll_now_and_then(cell + 1)?;
            let (y, x) = (cell / cols * scale + margin, cell % cols * scale + margin);
            match letter(y, x) {
                Some(b'S') => starts.push(cell),
                Some(b'D') => doors.push(cell),
                other => Rule::Board.require(matches!(other, Some(b'.' | b'X')), "board")?,
            }
            let walls = if is_drawing { [letter(y, x + 1), letter(y + 1, x)] } else { [GAP; 2] };
            Rule::Board.require(matches!(walls, [GAP | Some(b'|'), GAP | Some(b'-')]), "board")?;
            let beyond = [is_open(y, x + scale), is_open(y + scale, x)];
            steps.push([0, 1].map(|side| is_open(y, x) && walls[side] == GAP && beyond[side]));
        }
        let (&[start], &[door]) = (&starts[..], &doors[..]) else {
            return Err(Rule::Board.broken_at("board"));
        };
        Ok(Self { ends: [start, door], cols, steps, is_wet: vec![false; rows * cols] })
    }

    pub fn bytes(&self) -> u64 {
        BYTES_PER_CELL * self.steps.len() as u64
    }

    pub fn has(&self, cell: Cell) -> bool {
        cell < self.steps.len()
    }

    /// In the order up, right, down, left.
    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> + use<> {
        let [right, down] = self.steps[cell];
        let around = [
            cell.checked_sub(self.cols).filter(|&above| self.steps[above][1]),
            right.then_some(cell + 1),
            down.then_some(cell + self.cols),
            cell.checked_sub(1).filter(|&before| self.steps[before][0]),
        ];
        around.into_iter().flatten()
    }

    /// Allows or bars the step between two cells that were neighbours at first.
    pub fn set_step(&mut self, a: Cell, b: Cell, is_allowed: bool) {
        self.steps[a.min(b)][usize::from(a.abs_diff(b) == self.cols)] = is_allowed;
    }

    pub fn remove(&mut self, cell: Cell) {
        self.neighbours(cell).for_each(|next| self.set_step(cell, next, false));
    }

    /// The cells in reach of `from`, each with its distance. It does not go on from `stop`.
    pub fn flood(
        &mut self,
        from: Cell,
        stop: Option<Cell>,
        limits: &Limits,
    ) -> Checked<Vec<(Cell, usize)>> {
        let (mut wet, mut done) = (vec![(from, 0)], 0);
        self.is_wet[from] = true;
        while let Some(&(cell, distance)) = wet.get(done) {
            done += 1;
            limits.poll_now_and_then(done)?;
            for next in self.neighbours(cell).filter(|_| Some(cell) != stop) {
                if !std::mem::replace(&mut self.is_wet[next], true) {
                    wet.push((next, distance + 1));
                }
            }
        }
        wet.iter().for_each(|&(cell, _)| self.is_wet[cell] = false);
        Ok(wet)
    }
}
