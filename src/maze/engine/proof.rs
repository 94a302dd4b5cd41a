//! Writes down the certificates in the blocks' findings, as the [checker](crate::proof) reads them.
//!
//! Nothing is searched again. A block's network is the one that the checker makes, with its links
//! in the same order, so the shares and the orders of the sweeps carry over as they are.

use super::findings::SweepCertificate;
use super::rounds::Engine;
use crate::Limit;
use crate::Limits;
use crate::maze::bounds::{Certificate, Shares, gates, multipliers};
use crate::maze::graph::block::NONE;
use crate::maze::graph::chain::Placement;
use crate::maze::graph::split;
use crate::proof::format::{Bound, Gap, Gate, Part, Plan, Region, UNIT, Walks};

const _: () = assert!(UNIT == multipliers::UNIT);
/// For each cell of a block with a bound: its shares, as numbers and as text.
const BYTES_PER_CELL: u64 = 150;

impl Engine<'_> {
    /// From now on, a length is only ruled out in a way that can be written down.
    pub fn keep_proofs(&mut self) {
        let solvers = self.chains.iter_mut().flat_map(|chain| &mut chain.solvers);
        solvers.for_each(|solver| solver.task.findings.proofs = Some(Box::default()));
    }

    /// The proof of all that is ruled out so far, between fixed ends.
    pub fn proof(&self) -> Result<Walks, Limit> {
        let limits = &self.split.limits.stop_when(&|| false);
        let ends: Vec<u32> = self.board.fixed_ends().collect();
        let (mut parts, mut here) = (Vec::new(), ends[0] as usize);
        for (findings, placement) in self.chains[0].placed() {
            let (block, proofs) =
                (findings.block, findings.proofs.as_ref().expect("they are kept"));
            let ends = block.plain_ends().expect("the maze is plain");
            let [entry, exit] = ends.map(|it| placement.moved(block.places[it as usize]) as usize);
            parts.extend((entry != here).then(|| Part::bare(entry)));
            if proofs.bound.is_some() {
                limits.hold(BYTES_PER_CELL * block.size() as u64)?;
            }
            let gaps = proofs.sweeps.iter().map(|it| gap(it, placement)).collect();
            let mut part = Part { gaps, ..Part::bare(exit) };
            match &proofs.bound {
                Some(Certificate::Shares(it)) => part.bound = Some(Box::new(bound(it, placement))),
                Some(Certificate::Doors { links, most }) => {
                    let doors = links.iter().map(|&link| link as usize).collect();
                    part.plan = Some(Box::new(Plan { doors, most: *most }));
                }
                None => {}
            }
            parts.push(part);
            here = exit;
        }
        parts.extend((here != ends[1] as usize).then(|| Part::bare(ends[1] as usize)));
        Ok(Walks { pockets: self.pockets(ends[1], limits)?, parts })
    }

    /// The components that hang from the way to `door`.
    fn pockets(&self, door: u32, limits: &Limits) -> Result<Vec<[usize; 2]>, Limit> {
        let forest = split::forest(self.board, limits)?;
        let mut is_on_way = vec![false; forest.components.len()];
        forest.way_from(door).for_each(|component| is_on_way[component] = true);
        let is_hinge = |place: u32| match forest.component_of[place as usize] {
            NONE => true,
            component => is_on_way[component as usize],
        };
        let components = forest.components.iter().zip(&is_on_way);
        let pockets =
            components.filter(|&(component, &is_on_way)| !is_on_way && is_hinge(component.entry));
        Ok(pockets
            .map(|(component, _)| [component.entry as usize, component.head as usize])
            .collect())
    }
}

fn bound(Shares { multipliers, gates, regions }: &Shares, placement: Placement) -> Bound {
    let gate = |gate: &gates::Gate| {
        let links = gate.halves.iter().map(|&half| half as usize / 2);
        let tolls = links.zip(gate.shares.iter().copied()).collect();
        Gate { tolls, crossed: gate.left_out.is_some() }
    };
    let region =
        |(extra, order): &(u64, Vec<u32>)| Region { extra: *extra, order: moved(order, placement) };
    let (gates, regions) = (gates.iter().map(gate).collect(), regions.iter().map(region).collect());
    Bound { shares: multipliers.first_shares(), gates, regions }
}

fn gap(SweepCertificate { lengths, multipliers, order }: &SweepCertificate, at: Placement) -> Gap {
    let (least, most) = lengths.clone().into_inner();
    Gap { least, most, shares: multipliers.first_shares(), order: moved(order, at) }
}

fn moved(places: &[u32], placement: Placement) -> Vec<usize> {
    places.iter().map(|&place| placement.moved(place) as usize).collect()
}
