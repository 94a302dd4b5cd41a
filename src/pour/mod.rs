//! Pouring water between unmarked vessels.
