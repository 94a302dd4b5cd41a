//! Titles above the data, such as the "Sample Input" that comes along with a pasted sample.

use super::grid::is_cell;
use super::text::{Text, quote};
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::{Message, Result, require};

/// More lines of words than this are prose, and so the wrong file.
pub(super) const MOST_LINES: usize = 20;

/// Moves to the start of the first line of data, and says whether there is one.
///
/// A title that could be damaged data is skipped with a warning, never in silence.
pub fn skip(text: &mut Text) -> Result<bool> {
    let (mut skipped, encoding) = (0, text.encoding());
    loop {
        let number = text.line();
        let line = text.peek_line()?;
        require!(!line.contains('\0'), on_line(number, say::not_text()));
        let words = line.trim_matches(|c: char| c.is_whitespace() || c == '\x1a');
        let length = line.len();
        if length == 0 {
            if !text.next_line()? {
                require!(skipped == 0, on_line(1, say::only_words()));
                return Ok(false);
            }
        } else if words.is_empty() {
            text.advance(length);
        } else if skipped == MOST_LINES || !is_title(words) {
            return Ok(true);
        } else {
            warning(words, number, encoding).into_iter().for_each(|warning| text.warn(warning));
            text.skip_line()?;
            skipped += 1;
        }
    }
}

/// What to say of a skipped `title` on the line of this `number`, if anything.
pub(super) fn warning(title: &str, number: u64, encoding: &str) -> Option<Message> {
    if title.contains(char::REPLACEMENT_CHARACTER) {
        return Some(on_line(number, say::skipped_undecodable(encoding)));
    }
    could_be_data(title).then(|| on_line(number, say::skipped_title(quote(title))))
}

fn could_be_data(title: &str) -> bool {
    let has_word = title.split(|c| !is_letter(c)).any(|word| word.len() > 3);
    // One word alone could be a row of cells in some other alphabet.
    let is_one_word = title.is_ascii() && title.split_whitespace().count() == 1;
    !has_word || is_one_word || title.contains(|c: char| c.is_ascii_digit())
}

/// Whether `line` heads the answers that follow a pasted sample.
pub fn heads_output(line: &str) -> bool {
    let line = line.to_lowercase();
    is_title(&line) && (line.contains("output") || line.contains("输出"))
}

/// A title is a rule, or has letters and is mostly neither numbers nor cells.
pub(super) fn is_title(line: &str) -> bool {
    let marks = || line.chars().filter(|c| !c.is_whitespace());
    let mut letters = marks().filter(|&c| is_letter(c) && !is_cell(c));
    let has_letters = letters
        .next()
        .is_some_and(|first| first == char::REPLACEMENT_CHARACTER || letters.any(|c| c != first));
    let words = || line.split_whitespace();
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let numbers = words().filter(|word| is_number(word)).count();
    if is_number(line) && (numbers > 1 || words().count() == 3) {
        return false;
    }
    let cells = marks().filter(|&c| is_cell(c)).count();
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
