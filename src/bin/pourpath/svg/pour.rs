//! Pictures of pours.
