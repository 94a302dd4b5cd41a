//! What a cell means. Where cells are separated, each is a *word*; elsewhere, each is a letter.

use crate::front::Message;
use crate::front::messages::read as say;
use crate::front::read::grid::Mark;
use crate::front::read::text::{folded, quote};

/// Up to here, a float holds every whole number.
const LARGEST_EXACT_FLOAT: f64 = (1_u64 << 53) as f64;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Mark(Mark),
    /// A puzzle's clue, or a blank if it is 0.
    Number(u64),
}

/// What a board may be written with, besides the usual letters.
#[derive(Clone, Default)]
pub struct Alphabet {
    /// The names of the ends come first, and so override the others.
    names: Vec<Name>,
    has_numbers: bool,
}

/// A word to which the user has given a meaning.
#[derive(Clone)]
struct Name {
    word: String,
    value: Option<f64>,
    mark: Mark,
}

impl Name {
    fn new(word: &str, mark: Mark) -> Self {
        Self { word: word.to_owned(), value: value(word), mark }
    }

    /// The names in `text`, which commas or spaces may separate.
    fn list(text: &str, mark: Mark) -> Vec<Self> {
        let text = folded(text);
        let words: Vec<&str> = text.split([',', ' ']).filter(|word| !word.is_empty()).collect();
        let words = if words.len() > 1 || text.is_empty() { words } else { vec![&text[..]] };
        words.into_iter().map(|word| Self::new(word, mark)).collect()
    }

    fn is_end(&self) -> bool {
        matches!(self.mark, Mark::Start | Mark::Door)
    }

    /// A name for floor or walls also names each of its letters, as `GS` does. A number such as
    /// `-1` does so only where no cell can be a number.
    fn has_letter(&self, letter: char, among_numbers: bool) -> bool {
        let is_whole = || self.is_end() || (among_numbers && self.value.is_some());
        self.word.contains(letter) && (self.word.len() == letter.len_utf8() || !is_whole())
    }

    fn clashes_with(&self, other: &Self) -> bool {
        self.word == other.word
            || (self.value.is_some() && self.value == other.value)
            || only_letter(&self.word).is_some_and(|letter| other.has_letter(letter, true))
    }
}

impl Alphabet {
    /// More names for floor and for walls. They override the usual letters.
    pub fn new(floor: &str, wall: &str) -> Result<Self, Message> {
        let names = [Name::list(floor, Mark::Floor), Name::list(wall, Mark::Wall)].concat();
        let clashes =
            |name: &&Name| names.iter().any(|it| it.mark != name.mark && name.clashes_with(it));
        match names.iter().find(clashes) {
            Some(both) => Err(say::floor_and_wall(format!("\"{}\"", both.word))),
            None => Ok(Self { names, has_numbers: false }),
        }
    }

    /// Lets cells hold numbers, as a puzzle's do. Then 0, `-` and `_` are blanks.
    #[must_use]
    pub fn with_numbers(self) -> Self {
        Self { has_numbers: true, ..self }
    }

    /// Makes `word` the mark of this `end`, whose usual letter is then floor.
    pub(crate) fn with_end(mut self, word: &str, end: Mark) -> Self {
        let word = folded(word);
        // The usual letters come in either case.
        let is_usual = only_letter(&word).and_then(Mark::of).is_some();
        let spellings = [word.to_lowercase(), word.to_uppercase(), word];
        let spellings = &spellings[if is_usual { 0 } else { 2 }..];
        self.names.splice(..0, spellings.iter().map(|word| Name::new(word, end)));
        self
    }

    pub(super) fn has_numbers(&self) -> bool {
        self.has_numbers
    }

    /// What `letter` was named as, in a row of letters.
    pub(super) fn named(&self, letter: char) -> Option<Mark> {
        self.named_among(letter, self.has_numbers)
    }

    /// Whether `letter` only sets cells apart.
    pub(super) fn is_gap(&self, letter: char) -> bool {
        letter.is_whitespace() && self.named(letter).is_none()
    }

    /// The meaning of a cell in a row of letters.
    #[inline]
    pub(super) fn letter(&self, letter: char) -> Option<Meaning> {
        let mark = self.named(letter).or_else(|| self.usual(letter));
        mark.map(Meaning::Mark).or_else(|| self.clue(letter.to_digit(10)?.into()))
    }

    /// The meaning of a cell that stands apart: nothing, a name, a letter, a number, or a run of
    /// walls or floor such as `###`.
    pub(super) fn word(&self, word: &str) -> Option<Meaning> {
        let Some(first) = word.chars().next() else { return Some(Meaning::Mark(Mark::Floor)) };
        let digits = word.parse::<u64>().ok().filter(|_| first.is_ascii_digit());
        let value = digits.filter(|_| self.has_numbers).map(|it| it as f64).or_else(|| value(word));
        let is_it = |name: &&Name| name.word == word || (value.is_some() && name.value == value);
        if let Some(name) = self.names.iter().find(is_it) {
            return Some(Meaning::Mark(name.mark));
        }
        let mark_of = |letter| self.named_among(letter, true).or_else(|| self.usual(letter));
        let is_run = |mark| {
            let repeats = matches!(mark, Mark::Wall | Mark::Floor) && !first.is_ascii_digit();
            word.chars().skip(1).all(|letter| repeats && mark_of(letter) == Some(mark))
        };
        match mark_of(first) {
            Some(mark) if is_run(mark) => Some(Meaning::Mark(mark)),
            _ => self.clue(digits.or_else(|| whole(value?))?),
        }
    }

    /// Whether `line` has nothing but cells, and what may separate them.
    pub(super) fn knows(&self, line: &str) -> bool {
        let is_known = |word: &str| {
            self.word(word).is_some() || word.chars().all(|letter| self.letter(letter).is_some())
        };
        line.split([' ', '\t', ',', ';', '"']).all(is_known)
    }

    /// Why `word`, at this `place` in its row, is not a cell, and what to do about it.
    pub(super) fn fault(&self, word: &str, place: usize) -> Message {
        match (value(word), self.has_numbers) {
            (Some(_), true) => say::not_a_clue(word, place),
            (Some(_), false) => say::number_in_maze(quote(word), place),
            (None, true) => say::not_a_puzzle_cell(quote(word), place),
            (None, false) => say::not_a_cell(quote(word), place),
        }
    }

    /// The user's own name for this `end`.
    pub(super) fn name_of(&self, end: Mark) -> Option<&str> {
        let mut names = self.names.iter().filter(|name| name.is_end() && name.mark == end);
        names.next_back().map(|name| &name.word[..])
    }

    /// A letter that is in names for both floor and walls, as in `true` and `false`, is neither.
    #[inline]
    fn named_among(&self, letter: char, among_numbers: bool) -> Option<Mark> {
        let mut names = self.names.iter().filter(|name| name.has_letter(letter, among_numbers));
        let first = names.next()?;
        (first.is_end() || names.all(|name| name.mark == first.mark)).then_some(first.mark)
    }

    #[inline]
    fn usual(&self, letter: char) -> Option<Mark> {
        match (Mark::of(letter), letter) {
            (Some(end @ (Mark::Start | Mark::Door)), _) if self.name_of(end).is_some() => {
                Some(Mark::Floor)
            }
            (None, '*') => Some(Mark::Required),
            (None, '-' | '_') if self.has_numbers => Some(Mark::Floor),
            (mark, _) => mark,
        }
    }

    fn clue(&self, number: u64) -> Option<Meaning> {
        self.has_numbers.then_some(Meaning::Number(number))
    }
}

/// The number that `word` is, as programs write them: `1`, `1.0` and `1.00e+00` are the same.
fn value(word: &str) -> Option<f64> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Some(f64::from(digit - b'0')),
        [b'-' | b'0'..=b'9', .., b'0'..=b'9'] => serde_json::from_str(word).ok(),
        _ => None,
    }
}

fn whole(value: f64) -> Option<u64> {
    (value.fract() == 0.0 && (0.0..LARGEST_EXACT_FLOAT).contains(&value)).then_some(value as u64)
}

fn only_letter(word: &str) -> Option<char> {
    word.parse().ok()
}
