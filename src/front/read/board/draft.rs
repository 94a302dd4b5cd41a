//! A board as far as it has been read, to which every format hands its cells.

use super::alphabet::{Alphabet, Meaning};
use super::lines::Line;
use crate::Limits;
use crate::front::messages::read as say;
use crate::front::read::grid::{Grid, Mark};
use crate::front::read::text::quote;
use crate::front::{Message, Result};
use crate::maze::Cell;

pub struct Draft<'a> {
    pub grid: Grid,
    pub alphabet: &'a Alphabet,
    pub limits: Limits<'a>,
    pub warnings: Vec<Message>,
    /// How many cells were floor because they were left empty.
    pub empty_cells: usize,
    /// How many were floor because they held 0.
    zeros: usize,
}

impl<'a> Draft<'a> {
    pub fn new(alphabet: &'a Alphabet, limits: Limits<'a>) -> Self {
        Self {
            grid: Grid::default(),
            alphabet,
            limits,
            warnings: Vec::new(),
            empty_cells: 0,
            zeros: 0,
        }
    }

    /// Fails unless there is room for the cells of `text`, and for `spare` bytes besides.
    pub fn make_room(&self, text: &str, spare: usize) -> Result<()> {
        let digits = || text.bytes().filter(u8::is_ascii_digit).count();
        let clues = if self.alphabet.has_numbers() { digits() } else { 0 };
        let bytes = (spare + clues * size_of::<(Cell, u64)>()) as u64;
        Ok(self.limits.hold(self.grid.bytes_with(text.len()) + bytes)?)
    }

    /// Hands each of `lines` to `take`, and says where it finds fault. While it works, `take` may
    /// use `spare_per_letter` bytes for each letter of the line.
    pub fn fill<'t>(
        &mut self,
        lines: impl Iterator<Item = Line<'t>>,
        spare_per_letter: usize,
        mut take: impl FnMut(&mut Self, &'t str) -> Result<(), Message>,
    ) -> Result<()> {
        for line in lines {
            self.make_room(line.text, spare_per_letter * line.text.len())?;
            take(self, line.text).map_err(|fault| line.blame(fault))?;
        }
        Ok(())
    }

    pub fn push_word(&mut self, word: &str) -> Result<(), Message> {
        self.empty_cells += usize::from(word.is_empty());
        let meaning = self.alphabet.word(word).ok_or_else(|| self.fault(word))?;
        self.push(meaning)
    }

    #[inline]
    pub fn push_letter(&mut self, letter: char) -> Result<(), Message> {
        let meaning = self.alphabet.letter(letter);
        self.push(meaning.ok_or_else(|| self.fault(&letter.to_string()))?)
    }

    #[inline]
    pub fn push(&mut self, meaning: Meaning) -> Result<(), Message> {
        match meaning {
            Meaning::Mark(mark) => self.grid.push(mark).map_err(|fault| {
                self.alphabet.name_of(mark).map_or(fault, |name| say::second_mark(quote(name)))
            }),
            Meaning::Number(0) => {
                self.zeros += 1;
                self.grid.push(Mark::Floor)
            }
            Meaning::Number(number) => {
                self.grid.numbers.push((self.grid.cursor(), number));
                self.grid.push(Mark::Floor)
            }
        }
    }

    /// Whether one cell among clues holds 0 while the blanks are written otherwise. It may then be
    /// the first clue.
    pub fn has_lone_zero(&self) -> bool {
        let (floor, clues) =
            (self.grid.marks.iter().filter(|&&it| it == Mark::Floor), self.grid.numbers.len());
        self.zeros == 1 && clues > 0 && floor.count() > clues + 1
    }

    #[cold]
    fn fault(&self, word: &str) -> Message {
        self.alphabet.fault(word, self.grid.cursor().col + 1)
    }
}
