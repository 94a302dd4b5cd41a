//! Titles above the data, such as the "Sample Input" that comes along with a pasted sample.

use anyhow::{Result, ensure};

use super::{Text, quote};
use crate::{grid, render};

/// More lines of words than this are prose, and so the wrong file.
const MOST_LINES: usize = 20;

/// Moves to the first line of data, and says whether there is one.
///
/// A title that could be damaged data is skipped with a warning, never in silence.
pub fn skip(text: &mut Text) -> Result<bool> {
    for skipped in 0.. {
        if !text.skip_blank()? {
            ensure!(skipped == 0, "line 1: the input has only words, and no data under them");
            break;
        }
        let number = text.line();
        let line = text.peek_line()?;
        ensure!(!line.contains('\0'), "line {number}: this is not plain text; save it as UTF-8");
        if skipped == MOST_LINES || !is_title(line) {
            return Ok(true);
        }
        let has_word = line.split(|c| !is_letter(c)).any(|word| word.len() > 3);
        // One word alone could be a row of cells in some other alphabet.
        let is_one_word = line.is_ascii() && line.split_whitespace().count() == 1;
        if !has_word || is_one_word || line.contains(|c: char| c.is_ascii_digit()) {
            render::warn(format_args!("line {number}: skipped {} as a title", quote(line)));
        }
        text.skip_line()?;
    }
    Ok(false)
}

/// Whether `line` heads the answers that follow a pasted sample.
pub fn heads_output(line: &str) -> bool {
    let line = line.to_lowercase();
    is_title(&line) && (line.contains("output") || line.contains("输出"))
}

/// A title is a rule, or has letters and is mostly neither numbers nor cells.
fn is_title(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    let mut letters = marks().filter(|&c| is_letter(c) && !grid::is_cell(c));
    let has_letters = letters
        .next()
        .is_some_and(|first| first == char::REPLACEMENT_CHARACTER || letters.any(|c| c != first));
    let words = || line.split_whitespace();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let numbers = words().filter(|word| is_number(word)).count();
    if is_number(line) && (numbers > 1 || words().count() == 3) {
        return false;
    }
    let cells = marks().filter(|&c| grid::is_cell(c)).count();
    let is_rule = marks().count() >= 3 && marks().all(|c| "-=`".contains(c));
    is_rule || (has_letters && 2 * numbers <= words().count() && 2 * cells < marks().count())
}

/// Letters in a legacy encoding arrive as replacement characters.
fn is_letter(c: char) -> bool {
    c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER
}

#[cfg(test)]
mod tests {
    use super::is_title;

    #[test]
    fn damaged_data_is_no_title() {
        for title in ["Sample Input", "输入样例:", "HDU 1010", "# my tests", "N M T", "```"] {
            assert!(is_title(title), "{title}");
        }
        for data in [
            "7 4",
            "l2 8 4",
            "4 one three",
            "7 4 3 is my first case",
            "7,4,3",
            "-4 1 3",
            "S.?.",
            "S.ab..",
            "OOOO",
        ] {
            assert!(!is_title(data), "{data}");
        }
    }
}
