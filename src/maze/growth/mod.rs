//! Local search: finds routes by changing a known one. It can show that a length is feasible, but
//! never that it is not.

pub mod climb;
mod combine;
mod exchange;
pub mod flipper;
pub mod flips;
mod itinerary;
mod mend;
mod shapes;
pub mod skeleton;
mod window;
