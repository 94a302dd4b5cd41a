//! Prices that allow for small loops, from which [regions](super::regions) find a tighter bound.
//!
//! Plain prices let a few cells be filled by a loop of their own. A region knows better, but its
//! neighbours have priced the links between them without that. So prices are tuned as if a route
//! had to enter every small area, and each toll goes back to the node inside. That is only a guess,
//! and a safe one: any sharing gives a true bound.

use super::gates::Gates;
use super::prices::Prices;
use super::{Certificate, narrows};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// A route often does well to leave out a smaller area.
const FEWEST_CELLS: u32 = 8;

/// Sets out from `plain` prices and a long `route`. The block must have no free end.
pub fn prices(
    whole: &Contraction,
    plain: &Prices,
    route: &Route,
    limits: &Limits,
) -> Result<Prices, Limit> {
    let narrows = narrows::find(whole, FEWEST_CELLS, limits)?;
    let mut gates = Gates::new(whole, narrows, plain, route, u32::MAX);
    gates.tune(&whole.network, limits)?;
    let (_, Certificate { gates, mut prices, .. }) = gates.tune(&whole.network, limits)?;
    for (&half, &share) in gates.iter().flat_map(|gate| gate.halves.iter().zip(&gate.shares)) {
        prices.add_share(half ^ 1, share);
    }
    Ok(prices)
}
