//! Turns an order of nodes into the stages of a sweep, with the steps and the loss of each choice.

use super::frontier::{SLOTS, Visit};
use crate::maze::graph::block::bits;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::network::{Network, Role};
use crate::{Limit, Limits};

/// The loss of a choice that the rules forbid: more than any plan allows.
const FORBIDDEN: i64 = i64::MAX / 4;

/// What taking some of a node's links means for a route.
#[derive(Clone, Copy, Default)]
pub struct Choice {
    /// The steps on the links that leave.
    pub steps: u32,
    /// How far it falls short of the node's best choice, by the multipliers.
    pub loss: i64,
    /// How often it turns between moving away from the start and moving towards it.
    pub turns: u32,
}

pub struct Stage {
    pub node: u32,
    pub visit: Visit,
    /// The node's halves, in the order of the visit's slots.
    pub halves: [u32; 4],
    /// By the links taken, a bit each.
    pub choices: [Choice; 16],
    /// No route loses less than this after the stage.
    pub loss_ahead: i64,
    /// No partial route has more steps than this once the stage is done.
    pub reach: u32,
}

impl Stage {
    /// The halves of the links in `taken` that leave the node.
    pub fn leaving(&self, taken: u8) -> impl Iterator<Item = u32> + '_ {
        bits(taken >> self.visit.arriving << self.visit.arriving).map(|link| self.halves[link])
    }
}

pub struct SweepPlan {
    pub stages: Vec<Stage>,
    /// What a route owes before the first stage.
    pub owed: u8,
    pub has_ports: bool,
    /// A choice is dropped once the losses pass this: the route would be too short.
    pub most_loss: i64,
    /// Or once the steps or the turns pass these: it would be too long.
    pub most_steps: u32,
    pub most_turns: u32,
}

impl SweepPlan {
    /// A plan that drops no route. `order` must keep the cut within the frontier's slots.
    pub fn new(network: &Network, order: &[u32]) -> Self {
        let mut slot_at = vec![None; 2 * network.lengths.len()];
        // A piece has at most one more step than it has visited cells, and there are at most half
        // as many pieces as slots.
        let (mut free, mut reach) = (u32::MAX, SLOTS as u32 / 2);
        let mut ends = network.nodes.iter().filter(|node| node.role != Role::Through).count();
        let has_ports = network.nodes.iter().any(|node| node.role == Role::Port);
        let stage = |&number: &u32| {
            let node = network.node(number);
            let degree = node.halves().len();
            ends -= usize::from(node.role != Role::Through);
            let (role, ends_met) = (node.role, ends == 0 && !has_ports);
            let mut visit = Visit { degree: degree as u8, role, ends_met, ..Visit::default() };
            visit.free_ends = node.free_ends;
            let mut stage = Stage {
                node: number,
                visit,
                halves: [0; 4],
                choices: Default::default(),
                loss_ahead: 0,
                reach: 0,
            };
            stage.halves[..degree].copy_from_slice(node.halves());
            stage.halves[..degree].sort_by_key(|&half| slot_at[half as usize].is_none());
            for (link, &half) in stage.halves[..degree].iter().enumerate() {
                let arrives_in: Option<u8> = slot_at[half as usize];
                let slot = arrives_in.unwrap_or(free.trailing_zeros() as u8);
                free ^= 1 << slot;
                slot_at[half as usize ^ 1] = Some(slot);
                stage.visit.slots[link] = slot;
                stage.visit.arriving += u8::from(arrives_in.is_some());
            }
            for taken in 0..1 << degree {
                let steps =
                    stage.leaving(taken).map(|half| network.lengths[half as usize / 2]).sum();
                stage.choices[usize::from(taken)].steps = steps;
            }
            stage.choices[0].loss = if node.is_required { FORBIDDEN } else { 0 };
            let inner_cells = |half: u32| network.lengths[half as usize / 2] - 1;
            reach += 1 + stage.leaving((1 << degree) - 1).map(inner_cells).sum::<u32>();
            Stage { reach, ..stage }
        };
        let stages = order.iter().map(stage).collect();
        let (owed, most_loss) = (network.owed, FORBIDDEN / 2);
        Self { stages, owed, has_ports, most_loss, most_steps: u32::MAX, most_turns: u32::MAX }
    }

    /// Drops choices that can only end in routes of more than `steps` steps.
    ///
    /// Between fixed ends, each step leads one further from the start or one nearer to it, and each
    /// step nearer makes the route two longer than the shortest. A run of such steps begins and
    /// ends with at most one turn each, so a route has no more turns than it has steps over the
    /// shortest.
    pub fn at_most(
        mut self,
        steps: u32,
        contraction: &Contraction,
        limits: &Limits,
    ) -> Result<Self, Limit> {
        let block = contraction.block;
        let [start, door] = block.fixed_ends().collect::<Vec<_>>()[..] else {
            return Ok(Self { most_steps: steps, ..self });
        };
        let distance = block.distances(start, limits)?;
        let recedes = |(cell, side): (u32, usize)| {
            distance[block.across(cell, side) as usize] > distance[cell as usize]
        };
        for stage in &mut self.stages {
            let halves = &stage.halves[..stage.visit.degree.into()];
            let courses: Vec<Vec<bool>> =
                halves.iter().map(|&half| contraction.hops(half).map(recedes).collect()).collect();
            for taken in 0..1_u8 << halves.len() {
                let receding = bits(taken).filter(|&link| courses[link][0]).count();
                let turns_here = taken.count_ones() == 2 && receding != 1;
                let leaving = bits(taken).filter(|&link| link >= stage.visit.arriving.into());
                let pairs = leaving.flat_map(|link| courses[link].windows(2));
                let turns_ahead = pairs.filter(|pair| pair[0] != pair[1]).count();
                stage.choices[usize::from(taken)].turns =
                    u32::from(turns_here) + turns_ahead as u32;
            }
        }
        Ok(Self { most_steps: steps, most_turns: steps - distance[door as usize], ..self })
    }
}
