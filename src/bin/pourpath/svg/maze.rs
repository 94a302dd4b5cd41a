//! Pictures of walks.
