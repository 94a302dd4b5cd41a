//! What every front end shares: text in; answers, warnings, text, JSON and SVG out.
//!
//! Nothing here touches a clock, a thread, a file or a process, so it also runs in a browser.
//! It is not a stable interface.

pub mod ask;
mod error;
pub mod judge;
pub mod message;
pub mod messages;
pub mod options;
pub mod read;
pub mod report;
pub mod svg;
pub mod tester;

pub use crate::__require as require;
pub use error::{Error, Result};
pub use message::{Language, Message};

/// More threads than this only add overhead, and could exhaust the system's.
pub const MOST_THREADS: usize = 256;

/// Whether the tables for decoding and for NFKC are built in. See the feature `unicode`.
const HAS_UNICODE: bool = cfg!(feature = "unicode");
