//! Upper bounds on a route's length that are tighter than counting, from the cheapest to the
//! tightest: flow, prices, and on top of those regions or gates.

mod clusters;
pub mod flow;
pub mod gates;
pub mod loops;
pub mod narrows;
pub mod prices;
pub mod regions;
mod saddle;

/// All that a checker needs to confirm an upper bound.
pub struct Certificate {
    pub prices: prices::Prices,
    pub gates: Vec<gates::Gate>,
    /// What each region must lose beyond the regions inside it, and the places of its nodes in the
    /// order of the sweep that showed that.
    pub regions: Vec<(u64, Vec<u32>)>,
}

impl Certificate {
    pub fn of(prices: prices::Prices) -> Self {
        Self { prices, gates: Vec::new(), regions: Vec::new() }
    }
}
