//! Upper bounds on a route's length, from the cheapest to the tightest:
//! census, flow, prices, regions.

pub mod census;
mod clusters;
pub mod flow;
pub mod prices;
pub mod regions;
