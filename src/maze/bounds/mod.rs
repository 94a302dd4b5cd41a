//! Upper bounds on a route's length that are tighter than counting cells. From the cheapest to the
//! tightest they are the maximum flow, Lagrangian multipliers, and regions or gates on top of
//! those.

mod clusters;
pub mod flow;
pub mod gates;
pub mod loops;
pub mod multipliers;
pub mod narrows;
mod primal_dual;
pub mod regions;

/// All that a checker needs to confirm an upper bound.
pub struct Certificate {
    pub multipliers: multipliers::Multipliers,
    pub gates: Vec<gates::Gate>,
    /// What each region must lose beyond the regions inside it, and the places of its nodes in the
    /// order of the sweep that showed that.
    pub regions: Vec<(u64, Vec<u32>)>,
}

impl Certificate {
    pub fn of(multipliers: multipliers::Multipliers) -> Self {
        Self { multipliers, gates: Vec::new(), regions: Vec::new() }
    }
}
