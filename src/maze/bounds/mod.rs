//! Bounds on a route's length that are tighter than counting cells.
//!
//! From the cheapest to the tightest, the upper bounds are the maximum flow, Lagrangian multipliers,
//! and regions or gates on top of those. Floor plans have one of their own, from their doors. The
//! lower bound for waypoints is the travelling salesman's.

mod clusters;
pub mod doors;
pub mod flow;
pub mod gates;
pub mod loops;
pub mod multipliers;
pub mod narrows;
mod primal_dual;
pub mod regions;
pub mod salesman;
mod simplex;

/// All that a checker needs to confirm an upper bound.
pub enum Certificate {
    Shares(Shares),
    /// No way through these doors has more than `most` steps.
    Doors {
        links: Vec<u32>,
        most: u32,
    },
}

pub struct Shares {
    pub multipliers: multipliers::Multipliers,
    pub gates: Vec<gates::Gate>,
    /// What each region must lose beyond the regions inside it, and the places of its nodes in the
    /// order of the sweep that showed that.
    pub regions: Vec<(u64, Vec<u32>)>,
}

impl Shares {
    pub fn of(multipliers: multipliers::Multipliers) -> Self {
        Self { multipliers, gates: Vec::new(), regions: Vec::new() }
    }
}
