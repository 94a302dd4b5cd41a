//! Local search: finds routes by changing a known one. It can show that a length is feasible, but
//! never that it is not.

pub mod climb;
mod combine;
mod exchange;
pub mod flipper;
pub mod flips;
mod itinerary;
pub mod legs;
mod mend;
pub mod order;
mod shapes;
pub mod shuffle;
pub mod skeleton;
mod squares;
pub mod trail;
mod window;
