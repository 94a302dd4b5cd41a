//! A table, as a spreadsheet saves or copies it. Tabs, semicolons or commas separate its cells, and
//! an empty cell is floor.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::alphabet::{Alphabet, Meaning};
use super::draft::Draft;
use super::lines::{Line, Lines};
use super::rows;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::read::grid::{Mark, is_cell};
use crate::front::{Message, Result, require};

/// Where semicolons separate cells, a comma may be a decimal point, so it comes last.
const SEPARATORS: [char; 3] = ['\t', ';', ','];

/// What separates the cells of `lines`, if they are a table. The first row shows that, but tabs
/// count in any row, since they would otherwise pass for spaces and their empty cells be lost.
pub fn separator(lines: Lines, alphabet: &Alphabet) -> Option<char> {
    let first = lines.filled().next()?.text;
    SEPARATORS.into_iter().filter(|&letter| alphabet.named(letter).is_none()).find(|&letter| {
        match letter {
            '\t' => lines.filled().any(|row| has_tabs_between_cells(row.text, alphabet)),
            _ => first.contains(letter),
        }
    })
}

/// Tabs also indent other rows, or stand among spaces.
fn has_tabs_between_cells(row: &str, alphabet: &Alphabet) -> bool {
    let mut words = row.split('\t').map(str::trim).filter(|word| !word.is_empty());
    let is_one_cell = |word: &str| {
        let is_run = word.chars().nth(1).is_some() && word.chars().all(is_cell);
        alphabet.word(word.trim_matches('"')).is_some() && !is_run
    };
    row.contains('\t')
        && match words.clone().count() {
            1 => words.all(is_one_cell),
            _ => words.all(|word| !word.contains(' ')),
        }
}

/// Whether `line` is a row like the one `below` it. A title fills only the first cell.
pub fn is_row_above(line: &str, below: &str) -> bool {
    SEPARATORS.into_iter().any(|separator| {
        let inside = line.trim().trim_end_matches(separator);
        inside.contains(separator)
            && line.matches(separator).count() == below.matches(separator).count()
    })
}

pub fn read(lines: Lines, separator: char, draft: &mut Draft) -> Result<()> {
    let rows =
        || lines.all().filter(|it| it.text.contains(separator) || !it.text.trim().is_empty());
    let mut fields = Fields::new(separator);
    let mut survey = Survey::default();
    for (number, row) in rows().enumerate() {
        draft.make_room("", 2 * row.text.len())?;
        survey.add(number, row.text, &mut fields, draft.alphabet)?;
    }
    let filled = survey.filled_within_margin();
    if filled.is_none() {
        refuse_doubtful_rows(lines, separator, &survey)?;
    } else if survey.has_empty_cell {
        draft.warnings.push(say::skipped_margin());
    }
    let kept = filled.clone().unwrap_or(0..usize::MAX);
    draft.fill(rows().take(kept.end).skip(kept.start), 2, |draft, row| {
        if !row.contains(separator) {
            return rows::push(draft, row);
        }
        fields.each(row, |word| match word {
            "" if filled.is_some() => Ok(()),
            _ => draft.push_word(word),
        })?;
        draft.grid.end_row()
    })
}

/// Where empty cells are floor, an empty row can be gained or lost unseen.
fn refuse_doubtful_rows(lines: Lines, separator: char, survey: &Survey) -> Result<()> {
    // Excel's hint `sep=;` is no row of the sheet.
    let title = Some(lines.previous.text).filter(|it| !it.starts_with("sep=")).unwrap_or("");
    let is_under_title = title.contains(separator) && title.contains(char::is_alphabetic);
    let is_doubtful = is_under_title && survey.filled_rows.start > 0;
    require!(!is_doubtful, on_line(lines.previous.number + 1, say::empty_row_under_title()));
    // An editor that trims the ends of lines leaves nothing of a row of tabs.
    let is_row = |line: &Line| line.text.contains(separator);
    let may_be_trimmed = separator == '\t' && !lines.all().any(|it| it.text.ends_with(separator));
    let mut below = lines.all().skip_while(|line| !is_row(line));
    match below.find(|line| line.text.trim().is_empty()) {
        Some(blank) if may_be_trimmed && survey.has_empty_cell && below.any(|it| is_row(&it)) => {
            Err(blank.blame(say::blank_line_in_table()))
        }
        _ => Ok(()),
    }
}

/// Where a table has empty cells.
#[derive(Default)]
struct Survey {
    /// From the first row that is not wholly empty to the last.
    filled_rows: Range<usize>,
    /// The columns that the first of them fills.
    filled_columns: Range<usize>,
    /// Whether the filled cells are no solid rectangle.
    has_hole: bool,
    has_empty_cell: bool,
    has_written_floor: bool,
}

impl Survey {
    fn add(
        &mut self,
        number: usize,
        row: &str,
        fields: &mut Fields,
        alphabet: &Alphabet,
    ) -> Result<(), Message> {
        let (mut column, mut filled) = (0, 0..0);
        fields.each(row, |word| {
            self.has_empty_cell |= word.is_empty();
            if !word.is_empty() {
                self.has_hole |= !extend(&mut filled, column);
                self.has_written_floor = self.has_written_floor
                    || matches!(
                        alphabet.word(word),
                        Some(Meaning::Mark(Mark::Floor) | Meaning::Number(0))
                    );
            }
            column += 1;
            Ok(())
        })?;
        if self.filled_rows.is_empty() {
            self.filled_columns = filled.clone();
        }
        if !filled.is_empty() {
            self.has_hole |=
                !extend(&mut self.filled_rows, number) || filled != self.filled_columns;
        }
        Ok(())
    }

    /// The rows to keep, if empty cells are only a margin around a table that writes out its floor.
    /// Indentation and a separator after each row's last cell make such a margin.
    fn filled_within_margin(&self) -> Option<Range<usize>> {
        (self.has_written_floor && !self.has_hole).then(|| self.filled_rows.clone())
    }
}

/// Makes `range` end with `place`, and says whether it skipped nothing to do so.
fn extend(range: &mut Range<usize>, place: usize) -> bool {
    if Range::is_empty(range) {
        *range = place..place;
    }
    std::mem::replace(&mut range.end, place + 1) == place
}

/// Cuts lines into fields, and takes the quotation marks off them.
struct Fields {
    reader: Reader,
    field: Vec<u8>,
}

impl Fields {
    fn new(separator: char) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(separator as u8).build(), field: Vec::new() }
    }

    fn each(
        &mut self,
        line: &str,
        mut take: impl FnMut(&str) -> Result<(), Message>,
    ) -> Result<(), Message> {
        self.reader.reset();
        self.field.resize(line.len() + 1, 0);
        let (mut rest, mut length) = (line.as_bytes(), 0);
        loop {
            let (result, read, written) = self.reader.read_field(rest, &mut self.field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    let field = &self.field[..std::mem::take(&mut length)];
                    take(String::from_utf8_lossy(field).trim())?;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return Ok(()),
            }
        }
    }
}
