//! Bytes as people save and paste them, as plain text with numbered lines.
//!
//! The text streams through a buffer of fixed size, so not even an endless line costs memory, and
//! nothing is read before it is needed, so typed input is handled as it comes.

use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs_io::DecodeReaderBytesBuilder;
use unicode_normalization::UnicodeNormalization;

use crate::Limits;
use crate::front::messages::common::on_line;
use crate::front::messages::read as say;
use crate::front::{Error, HAS_UNICODE, Message, Result, require};
use crate::maze::{Board, BoardError};

/// The most bytes read at a time.
const CHUNK: usize = 1 << 18;
/// A peek stops asking for more once it has this many bytes.
const PEEK: usize = 1 << 10;
const QUOTED_LETTERS: usize = 40;
/// No way of writing the largest board takes more bytes than this.
pub(super) const LARGEST_TEXT: usize = 16 * Board::MAX_CELLS;

/// How bytes stand for characters, unless a byte-order mark says otherwise. It parses from a
/// WHATWG label, such as `gbk`.
#[derive(Clone, Copy, Debug)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Default for Encoding {
    fn default() -> Self {
        Self(encoding_rs::UTF_8)
    }
}

impl FromStr for Encoding {
    type Err = Message;

    fn from_str(label: &str) -> Result<Self, Message> {
        let known = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        known.map(Self).ok_or_else(say::unknown_encoding)
    }
}

/// `text` in quotation marks, cut short if it is long.
pub fn quote(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(QUOTED_LETTERS) {
        Some((cut, _)) => format!("\"{}...\"", &text[..cut]),
        None => format!("\"{text}\""),
    }
}

/// A reader that stays ended. A terminal does not, and would need Ctrl-D again for each look.
struct Fused<R>(Option<R>);

impl<R: Read> Read for Fused<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.as_mut().map_or(Ok(0), |source| source.read(buffer))?;
        self.0.take_if(|_| length == 0 && !buffer.is_empty());
        Ok(length)
    }
}

/// A reader of UTF-8 that never cuts a character.
fn decoded(bytes: impl Read, encoding: Encoding) -> impl Read {
    DecodeReaderBytesBuilder::new()
        .encoding(Some(encoding.0))
        .bom_override(true)
        .build_with_buffer(Fused(Some(bytes)), vec![0; CHUNK])
        .expect("the buffer holds a character")
}

/// A cursor over text in which every line ends in `\n`, and look-alikes of ASCII are ASCII.
pub struct Text<'a> {
    source: Box<dyn Read + 'a>,
    encoding: Encoding,
    warn: Box<dyn FnMut(Message) + 'a>,
    chunk: Vec<u8>,
    buffer: String,
    cursor: usize,
    line: u64,
    after_return: bool,
    ended: bool,
}

impl<'a> Text<'a> {
    /// The readers of this text tell `warn` of whatever they pass over.
    pub fn new(bytes: impl Read + 'a, encoding: Encoding, warn: impl FnMut(Message) + 'a) -> Self {
        Self {
            source: if HAS_UNICODE { Box::new(decoded(bytes, encoding)) } else { Box::new(bytes) },
            encoding,
            warn: Box::new(warn),
            chunk: vec![0; CHUNK],
            buffer: String::new(),
            cursor: 0,
            line: 1,
            after_return: false,
            ended: false,
        }
    }

    /// The number of the cursor's line, from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    pub fn encoding(&self) -> &'static str {
        self.encoding.0.name()
    }

    pub fn warn(&mut self, warning: Message) {
        (self.warn)(warning);
    }

    /// The error that `fault` is, on the cursor's line. If the `culprit` there did not decode,
    /// that is the cause instead.
    #[cold]
    pub fn blame(&self, culprit: &str, fault: Message) -> Error {
        let is_garbled = culprit.contains(char::REPLACEMENT_CHARACTER);
        on_line(self.line, if is_garbled { say::undecodable(self.encoding()) } else { fault })
            .into()
    }

    /// What can be seen past the cursor without waiting for more input.
    #[inline]
    pub fn at_hand(&self) -> &[u8] {
        &self.buffer.as_bytes()[self.cursor..]
    }

    /// Moves past `bytes` of what was just peeked at.
    #[inline]
    pub fn advance(&mut self, bytes: usize) {
        self.cursor += bytes;
    }

    /// Moves past spaces and line ends. False if the text ends there.
    #[inline]
    pub fn skip_blank(&mut self) -> Result<bool> {
        loop {
            match self.at_hand().first().copied() {
                Some(b'\n') => self.line += 1,
                Some(b' ' | b'\t' | b'\x0b' | b'\x0c' | b'\x1a') => {}
                Some(_) => return Ok(true),
                None if self.ended => return Ok(false),
                None => {
                    self.refill()?;
                    continue;
                }
            }
            self.cursor += 1;
        }
    }

    /// The rest of this line or, of a long line, the next piece. It is empty at the line's end.
    pub fn peek_line(&mut self) -> Result<&str> {
        self.peek_until(|byte| byte == b'\n')
    }

    /// Like [`Self::peek_line`], but only up to the next space.
    pub fn peek_word(&mut self) -> Result<&str> {
        self.peek_until(|byte| byte.is_ascii_whitespace() || byte == b'\x1a')
    }

    /// Moves to the end of this line.
    pub fn skip_line(&mut self) -> Result<()> {
        while let length @ 1.. = self.peek_line()?.len() {
            self.advance(length);
        }
        Ok(())
    }

    /// Moves from the end of a line to the start of the next. False if there is none.
    pub fn next_line(&mut self) -> Result<bool> {
        let has_next = self.peek_line()?.is_empty() && self.at_hand().starts_with(b"\n");
        self.cursor += usize::from(has_next);
        self.line += u64::from(has_next);
        Ok(has_next)
    }

    /// Moves to the end of this line, and adds what it passes to `taken`.
    pub fn take_line(&mut self, taken: &mut String, limits: &Limits) -> Result<()> {
        while let piece = self.peek_line()?
            && !piece.is_empty()
        {
            taken.extend(piece.split('\x1a'));
            self.cursor += piece.len();
            limits.hold(taken.len() as u64)?;
            require!(taken.len() <= LARGEST_TEXT, on_line(self.line, BoardError::TooLarge.into()));
        }
        Ok(())
    }

    fn peek_until(&mut self, is_end: impl Fn(u8) -> bool) -> Result<&str> {
        let length = loop {
            let in_sight = &self.at_hand()[..self.at_hand().len().min(PEEK)];
            let seen = in_sight.len();
            match in_sight.iter().position(|&byte| is_end(byte)) {
                Some(length) => break length,
                None if seen == PEEK || !self.refill()? => break seen,
                None => {}
            }
        };
        let rest = &self.buffer[self.cursor..];
        let whole = (0..=length).rfind(|&end| rest.is_char_boundary(end));
        Ok(&rest[..whole.unwrap_or(0)])
    }

    /// Adds a chunk to the buffer. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        let length = if self.ended {
            0
        } else if !HAS_UNICODE {
            // With no decoder, only the whole is sure to end with a whole character.
            self.chunk.clear();
            self.source.read_to_end(&mut self.chunk)?
        } else {
            self.source.read(&mut self.chunk)?
        };
        self.ended = length == 0;
        self.buffer.drain(..self.cursor);
        self.cursor = 0;
        let chunk = std::str::from_utf8(&self.chunk[..length]).map_err(io::Error::other)?;
        let fresh = chunk.strip_prefix('\n').filter(|_| self.after_return).unwrap_or(chunk);
        self.after_return = chunk.ends_with('\r');
        let mut from = 0;
        for at in memchr::memchr_iter(b'\r', fresh.as_bytes()) {
            push_plain(&mut self.buffer, &fresh[from..at]);
            from = at + 1;
            if !fresh[from..].starts_with('\n') {
                self.buffer.push('\n');
            }
        }
        push_plain(&mut self.buffer, &fresh[from..]);
        Ok(!self.ended)
    }
}

/// `text` in NFKC, which makes look-alikes of ASCII into ASCII.
pub(super) fn folded(text: &str) -> String {
    if HAS_UNICODE { text.nfkc().collect() } else { text.to_owned() }
}

fn push_plain(buffer: &mut String, text: &str) {
    if text.is_ascii() {
        return buffer.push_str(text);
    }
    for line in text.split_inclusive('\n') {
        if line.is_ascii() {
            buffer.push_str(line);
            continue;
        }
        buffer.extend(folded(line).chars().filter_map(|c| match c {
            '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
            // Marks of no width, which come along when text is copied from a web page.
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
            _ => Some(c),
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Hands over one byte at a time, as a slow pipe may.
    struct Drip<'a>(&'a [u8]);

    impl Read for Drip<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(&mut buffer[..1])
        }
    }

    fn words(bytes: impl Read) -> Vec<(u64, String)> {
        let mut text = Text::new(bytes, Encoding::default(), drop);
        let mut words = Vec::new();
        while text.skip_blank().unwrap() {
            let word = text.peek_word().unwrap().to_owned();
            text.advance(word.len());
            words.push((text.line(), word));
        }
        words
    }

    #[test]
    fn lines_keep_their_numbers_however_the_bytes_arrive() {
        let messy = "\u{feff}a\r\nＳ\u{a0}…\r\rb\u{200b}c\u{2028}\td\n";
        let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_be_bytes).collect();
        let clean = [(1, "a"), (2, "S"), (2, "..."), (4, "bc"), (5, "d")];
        let clean = clean.map(|(line, word)| (line, word.to_owned()));
        for bytes in [messy.as_bytes(), &utf16] {
            assert_eq!(words(bytes), clean);
            assert_eq!(words(Drip(bytes)), clean);
        }
    }

    #[test]
    fn the_first_end_of_input_is_final() {
        /// Each read gives one item, as a terminal gives a line or, for Ctrl-D, nothing.
        struct Terminal(Vec<&'static str>);

        impl Read for Terminal {
            fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
                let typed = self.0.remove(0).as_bytes();
                let (now, later) = typed.split_at(typed.len().min(buffer.len()));
                self.0.splice(..0, str::from_utf8(later).ok().filter(|later| !later.is_empty()));
                buffer[..now.len()].copy_from_slice(now);
                Ok(now.len())
            }
        }

        assert_eq!(words(Terminal(vec!["typed\n", "", "later\n"])), [(1, "typed".to_owned())]);
        assert_eq!(words(Terminal(vec!["", "later\n"])), []);
    }

    #[test]
    fn a_long_line_passes_through_a_small_buffer() {
        let line = "水".repeat(CHUNK);
        let mut text = Text::new(line.as_bytes().chain(&b"\nnext"[..]), Encoding::default(), drop);
        text.skip_line().unwrap();
        assert!(text.skip_blank().unwrap());
        assert_eq!(text.peek_line().unwrap(), "next");
        assert!(text.buffer.capacity() <= 2 * CHUNK);
    }
}
