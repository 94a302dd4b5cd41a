//! Input as people save, type and paste it, and as other tools write it.

pub mod amount;
mod board;
mod certificate;
pub(super) mod grid;
mod text;
pub(super) mod title;

pub use board::{Alphabet, Sheet, board, is_link, link_to};
pub use certificate::certificate;
pub use text::{Encoding, Text, quote};
