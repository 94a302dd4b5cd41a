//! A board as a JSON array of rows, each a string or an array of cells.

use serde_json::value::RawValue;

use super::draft::Draft;
use super::lines::{FENCE, Lines};
use super::rows;
use crate::front::messages::common::{at, on_line};
use crate::front::messages::read as say;
use crate::front::{Message, Result, require};

/// Whether `line` opens an array of rows, rather than a title in brackets.
pub fn begins(line: &str) -> bool {
    let rest = line.trim_start().strip_prefix('[').map(str::trim_start);
    rest.is_some_and(|rest| rest.starts_with(['"', '\'', '[', '(']))
}

pub fn read(lines: Lines, draft: &mut Draft) -> Result<()> {
    let (above, json) = lines.rest().split_at(lines.rest().find('[').unwrap_or(0));
    let is_garbled = json.contains(char::REPLACEMENT_CHARACTER);
    require!(!is_garbled, say::undecodable(lines.previous.encoding));
    let items = json.matches(',').count();
    draft.limits = draft.limits.less((items * size_of::<&RawValue>()) as u64)?;
    let rows = serde_json::from_str::<Vec<&RawValue>>(json.trim_end().trim_end_matches(FENCE));
    let rows = rows.map_err(|error| {
        let line = lines.previous.number + (above.matches('\n').count() + error.line()) as u64;
        on_line(line, say::not_json(error.column()))
    })?;
    for (number, row) in (1_u64..).zip(rows) {
        draft.make_room(row.get(), row.get().len())?;
        push_row(draft, row.get()).map_err(|fault| at(say::row(number), fault))?;
    }
    Ok(())
}

fn push_row(draft: &mut Draft, row: &str) -> Result<(), Message> {
    if let Some(row) = string(row) {
        return rows::push(draft, &row);
    }
    for cell in serde_json::from_str::<Vec<&RawValue>>(row).map_err(|_| say::not_a_json_row())? {
        match string(cell.get()) {
            Some(word) => draft.push_word(word.trim()),
            None if cell.get() == "null" => draft.push_word(""),
            None => draft.push_word(cell.get()),
        }?;
    }
    draft.grid.end_row()
}

fn string(json: &str) -> Option<String> {
    json.starts_with('"').then(|| serde_json::from_str(json).ok())?
}
