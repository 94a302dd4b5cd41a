//! Multipliers that allow for small loops, from which [regions](super::regions) find a tighter
//! bound.
//!
//! The relaxation lets a few cells be filled by a separate loop. A sweep of a region forbids that,
//! but the shares on the region's boundary were tuned as if it were allowed. So they are tuned
//! again with a gate around every small area, and each gate's share is then given to the node
//! inside it. This is a heuristic, but a safe one, since any shares give a true bound.

use super::gates::Gates;
use super::multipliers::Multipliers;
use super::{Shares, narrows};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::route::Route;
use crate::{Limit, Limits};

/// A smaller area is not assumed to be entered, since the longest route often leaves one out.
const FEWEST_CELLS: u32 = 8;

/// Starts from `plain` multipliers and a long `route`. The block must have no free end.
pub fn multipliers(
    whole: &Contraction,
    plain: &Multipliers,
    route: &Route,
    limits: &Limits,
) -> Result<Multipliers, Limit> {
    let narrows = narrows::find(whole, FEWEST_CELLS, limits)?;
    let mut gates = Gates::new(whole, narrows, plain, route, u32::MAX);
    gates.tune(&whole.network, limits)?;
    let (_, Shares { gates, mut multipliers, .. }) = gates.tune(&whole.network, limits)?;
    for (&half, &share) in gates.iter().flat_map(|gate| gate.halves.iter().zip(&gate.shares)) {
        multipliers.add_share(half ^ 1, share);
    }
    Ok(multipliers)
}
