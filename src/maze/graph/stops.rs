//! A block's waypoints as a travelling salesman sees them: *stops*, and the distances between them.
//!
//! A *tour* is an order of stops from the start to the door, and its length is the sum of the
//! distances from each to the next. It has every waypoint, and may have some *watched* cells too.
//! No distance leads through a stop. So every route gives a tour that is no longer than itself, and
//! a tour is a walk that repeats no stop, though it may repeat other cells.

use super::block::{Block, End, NONE};
use crate::{Limit, Limits};

pub struct Stops {
    /// The start, the door, the waypoints and then the watched cells. A loop's first waypoint is
    /// both its start and its door.
    pub all: Vec<End>,
    /// How many of them every tour has.
    pub required: usize,
    /// From each stop to each, or [`NONE`] if a tour cannot go straight from one to the other.
    distances: Vec<Vec<u32>>,
}

impl Stops {
    pub const START: usize = 0;
    pub const DOOR: usize = 1;

    /// Whether the block has a waypoint besides its start.
    pub fn suit(block: &Block) -> bool {
        block.waypoints.len() > usize::from(block.ends.is_none())
    }

    /// It takes a breadth-first search from each stop.
    pub fn new(block: &Block, watched: &[u32], limits: &Limits) -> Result<Self, Limit> {
        let ends = block.ends.unwrap_or([End::At(block.waypoints[0]); 2]);
        let inner = &block.waypoints[usize::from(block.ends.is_none())..];
        let cells = inner.iter().chain(watched).map(|&cell| End::At(cell));
        let all: Vec<End> = ends.into_iter().chain(cells).collect();
        let (required, mut is_stop) = (2 + inner.len(), vec![false; block.size()]);
        all.iter().filter_map(End::cell).for_each(|cell| is_stop[cell as usize] = true);
        let mut distances = vec![vec![NONE; all.len()]; all.len()];
        for (from, cell) in
            all.iter().enumerate().skip(2).filter_map(|(i, it)| Some((i, it.cell()?)))
        {
            limits.poll()?;
            let may_step = |here: u32, _| here == cell || !is_stop[here as usize];
            let distance = block.distances_where(cell, may_step, limits)?;
            for (to, stop) in all.iter().enumerate().take(from) {
                distances[from][to] = match *stop {
                    End::At(other) => distance[other as usize],
                    // A route can be cut back to a waypoint, or to the cell after it.
                    End::Free(colour) if from < required => (block.colour(cell) != colour).into(),
                    End::Free(_) => NONE,
                };
                distances[to][from] = distances[from][to];
            }
        }
        Ok(Self { all, required, distances })
    }

    pub fn distance(&self, from: usize, to: usize) -> u32 {
        self.distances[from][to]
    }

    pub fn length(&self, tour: &[usize]) -> u32 {
        tour.windows(2).map(|it| self.distance(it[0], it[1])).fold(0, u32::saturating_add)
    }

    /// No tour is shorter. It has two legs at each waypoint, and one at each end.
    pub fn least(&self) -> u32 {
        let nearest = |stop: usize| {
            let mut distances = self.distances[stop].clone();
            distances.sort_unstable();
            distances[..1 + usize::from(stop > Self::DOOR)]
                .iter()
                .copied()
                .map(u64::from)
                .sum::<u64>()
        };
        ((0..self.required).map(nearest).sum::<u64>() / 2).try_into().unwrap_or(NONE)
    }
}
