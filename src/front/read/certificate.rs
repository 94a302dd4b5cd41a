//! Reads a certificate, within the limits.

use std::io::Read;

use crate::Limits;
use crate::front::{Message, Result, require};
use crate::proof::{Certificate, FormatError};

/// The text is held as bytes and again decoded.
const COPIES: u64 = 2;

/// The certificate in `bytes`, which a shell may have saved with a byte-order mark.
pub fn certificate(bytes: impl Read, limits: &Limits) -> Result<Certificate> {
    let (most, mut text) = (Certificate::MAX_BYTES as u64, Vec::new());
    bytes.take(most.min(limits.memory() / COPIES) + 1).read_to_end(&mut text)?;
    require!(text.len() as u64 <= most, Message::from(FormatError::TooLarge));
    limits.hold(text.iter().map(|&byte| COPIES + parsed_size(byte)).sum())?;
    Ok(encoding_rs::UTF_8.decode(&text).0.parse().map_err(Message::from)?)
}

/// The memory that a byte of JSON may take once parsed: a comma stands for a number, and a bracket
/// for a list.
fn parsed_size(byte: u8) -> u64 {
    match byte {
        b',' => 12,
        b'[' | b'"' => 32,
        _ => 0,
    }
}
