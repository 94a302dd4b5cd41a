//! What people give in place of a board. Each is named, with what to do about it.

use super::lines::{Line, Lines};
use super::size;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::read::grid::is_cell;
use crate::front::{Result, require};

/// How files begin, once bytes that are no text have become U+FFFD: PNG, GIF, JPEG, WebP and BMP.
const PICTURES: [&str; 5] = ["\u{fffd}PNG", "GIF8", "\u{fffd}\u{fffd}\u{fffd}", "RIFF", "BM"];
/// The ZIP archive that holds a workbook, and the older format of Office.
const WORKBOOKS: [&str; 2] = ["PK\x03\x04", "\u{fffd}\u{fffd}\x11\u{fffd}"];

/// Refuses pictures, documents and whatever else is not plain text.
pub fn refuse_file(lines: Lines) -> Result<()> {
    let text = lines.rest();
    let is_binary = text.contains('\0');
    let is_one_of = |kinds: &[&str]| is_binary && kinds.iter().any(|it| text.starts_with(it));
    let is_svg = text.starts_with('<') && text.contains("<svg");
    require!(!is_one_of(&PICTURES) && !is_svg && !is_netpbm(lines), say::picture());
    require!(!is_one_of(&WORKBOOKS) && !text.starts_with("%PDF"), say::document());
    require!(!is_binary, on_line(1, say::not_text()));
    Ok(())
}

fn is_netpbm(lines: Lines) -> bool {
    let mut header = lines.filled().map(|it| it.text.trim()).filter(|it| !it.starts_with('#'));
    matches!(header.next().map(str::as_bytes), Some([b'P', b'1'..=b'6']))
        && header.next().is_some_and(|it| it.contains(' ') && size::sides(it).is_some())
}

/// Refuses a `line` that opens a JSON object or a program's array. It could pass for a title.
pub fn refuse_code(line: Line, below: Lines) -> Result<()> {
    let code: String = line.text.chars().filter(|it| !it.is_whitespace()).take(200).collect();
    let after = |opening: &str| {
        let rest = code.split_once(opening)?.1;
        rest.chars().chain(below.rest().trim_start().chars()).next()
    };
    let is_object = code.trim_start_matches('[').starts_with('{');
    require!(
        !(is_object && matches!(after("{"), Some('"' | '\''))),
        line.blame(say::json_object())
    );
    let opens_rows = |opening| after(opening).is_some_and(|next| "[{(\"'".contains(next));
    let is_literal = ["=[", "={", "array(["].into_iter().any(opens_rows)
        || code.ends_with("={")
        || code.starts_with("{{")
        || code == "{";
    require!(!is_literal, line.blame(say::literal()));
    Ok(())
}

/// Whether `lines` begin as a judge's case does, with three numbers above rows of letters.
pub fn heads_a_case(lines: Lines) -> bool {
    let mut lines = lines.filled().map(|line| line.text);
    let words = lines.next().unwrap_or("").split_whitespace();
    words.take(4).map(|word| word.parse::<u64>().is_ok()).eq([true; 3])
        && lines.next().is_some_and(|row| row.trim_start().starts_with(is_cell))
}
