//! A board drawn with thin walls. The `+` of its first line, the *posts*, set the columns.
//!
//! ```text
//! +---+---+      ┌───┬───┐
//! | S |   |      │ 1 │   │
//! +   +   +      ├───┼───┤
//! |     D |      │   │ 3 │
//! +---+---+      └───┴───┘
//! ```
//!
//! With a line on every side of every cell, as on the right, no step would be possible. That is a
//! ruled table, and has no thin walls.

use super::draft::Draft;
use super::lines::Lines;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::{Message, Result, require};
use crate::maze::{Cell, Step};

/// Every letter is held as a `char`, and every second one may be a post and a thin wall.
const BYTES_PER_LETTER: usize = 22;

/// What has come since the last line of posts.
#[derive(Clone, Copy, PartialEq)]
enum Since {
    Nothing,
    /// A row with no marks and gaps in both borders looks like this.
    BlankLine,
    Row,
}

struct Drawing {
    /// The columns of the text that have posts.
    posts: Vec<usize>,
    since: Since,
    /// Whether every side so far has a line.
    is_ruled: bool,
}

pub fn is_post(letter: char) -> bool {
    stroke(letter) == '+'
}

/// Box characters as `-`, `|` and `+`.
fn stroke(letter: char) -> char {
    match letter {
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' => '-',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        _ => letter,
    }
}

pub fn read(lines: Lines, draft: &mut Draft) -> Result<()> {
    let mut drawing = Drawing { posts: Vec::new(), since: Since::Nothing, is_ruled: true };
    let drawn = lines.all().skip_while(|line| line.text.trim().is_empty());
    draft.fill(drawn, BYTES_PER_LETTER, |draft, line| {
        drawing.add(draft, &Vec::from_iter(line.trim_end().chars()))
    })?;
    let is_closed = drawing.since != Since::Row;
    require!(is_closed, on_line(lines.last_number(), say::drawing_out_of_turn()));
    if drawing.is_ruled {
        draft.grid.thin_walls.clear();
    }
    Ok(())
}

impl Drawing {
    fn add(&mut self, draft: &mut Draft, line: &[char]) -> Result<(), Message> {
        if self.posts.is_empty() {
            self.posts.extend((0..line.len()).filter(|&column| is_post(line[column])));
            return self.walls(draft, line);
        }
        let first = line.iter().find(|letter| !letter.is_whitespace());
        self.since = match (first.map(|&letter| stroke(letter)), self.since) {
            (None, Since::Nothing) => Since::BlankLine,
            (None, since) => since,
            (Some('+'), Since::BlankLine | Since::Row) => {
                if self.since == Since::BlankLine {
                    self.row(draft, &[])?;
                }
                self.walls(draft, line)?;
                Since::Nothing
            }
            (Some('+'), _) | (_, Since::Row) => return Err(say::drawing_out_of_turn()),
            _ => self.row(draft, line).map(|()| Since::Row)?,
        };
        Ok(())
    }

    /// Reads a line of posts, with the walls under the last row.
    fn walls(&mut self, draft: &mut Draft, line: &[char]) -> Result<(), Message> {
        self.check(line, "+-| ", |letter| "-= ".contains(letter))?;
        // Box characters leave out the posts that no wall meets, and so hide where columns are.
        let has_post = |&post: &usize| line.get(post).is_some_and(|&letter| is_post(letter));
        let has_boxes = line.iter().any(|letter| !letter.is_ascii());
        require!(!has_boxes || self.posts.iter().all(has_post), say::posts_missing());
        for (col, span) in between(&self.posts, line).enumerate() {
            let has_line = span.iter().any(|&letter| letter != ' ');
            self.is_ruled &= has_line;
            if let Some(row) = draft.grid.rows.checked_sub(1).filter(|_| has_line) {
                draft.grid.thin_walls.push((Cell { row, col }, Step::Down));
            }
        }
        Ok(())
    }

    fn row(&mut self, draft: &mut Draft, line: &[char]) -> Result<(), Message> {
        self.check(line, "| ", |letter| !"|\t".contains(letter))?;
        let has_line = |post: usize| line.get(post).is_some_and(|&letter| letter != ' ');
        self.is_ruled &= self.posts.iter().all(|&post| has_line(post));
        for (span, &post) in between(&self.posts, line).zip(&self.posts[1..]) {
            if has_line(post) {
                draft.grid.thin_walls.push((draft.grid.cursor(), Step::Right));
            }
            draft.push_word(String::from_iter(span).trim())?;
        }
        draft.grid.end_row()
    }

    /// Only `on_posts` may stand under a post, only what `fits` between two, and nothing outside.
    fn check(
        &self,
        line: &[char],
        on_posts: &str,
        fits: impl Fn(char) -> bool,
    ) -> Result<(), Message> {
        for (column, &letter) in line.iter().enumerate() {
            let is_right = match self.posts.binary_search(&column) {
                Ok(_) => on_posts.contains(stroke(letter)),
                Err(next) if next == 0 || next == self.posts.len() => letter.is_whitespace(),
                Err(_) => fits(stroke(letter)),
            };
            require!(is_right, say::misaligned(format!("\"{letter}\""), column + 1));
        }
        Ok(())
    }
}

/// What stands between each post and the next. A line may end early.
fn between<'a>(posts: &[usize], line: &'a [char]) -> impl Iterator<Item = &'a [char]> {
    posts.windows(2).map(|pair| &line[(pair[0] + 1).min(line.len())..pair[1].min(line.len())])
}
