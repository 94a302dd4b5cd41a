//! A network as *rooms* and *doors*. The doors are some of its links, and the rooms are the parts
//! into which it falls without them.
//!
//! Any choice of doors gives a true [bound](crate::maze::bounds::doors). It is tight if a route can
//! fill each room that it enters, so a room here is open floor, or else a single node.

use std::collections::VecDeque;

use super::block::{Block, NONE, bits, opposite};
use super::contraction::Contraction;
use super::network::{Network, Role};
use super::wings::{self, Part};
use crate::{Limit, Limits};

/// A room with more doors would overflow the count of its colours.
const MOST_DOORS: usize = 120;
/// With fewer cells for each part of its core, a block is scattered walls, and regions suit it.
const CELLS_PER_PART: usize = 8;

pub struct FloorPlan {
    pub rooms: Vec<Room>,
    pub doors: Vec<Door>,
    /// The parts of each of its [`wings`], and last those of its core.
    pub wings: Vec<Vec<Part>>,
}

#[derive(Default)]
pub struct Room {
    pub nodes: Vec<u32>,
    /// Its cells of each colour.
    pub cells: [u32; 2],
    pub doors: usize,
}

#[derive(Clone, Copy)]
pub struct Door {
    pub link: u32,
    /// The room at each half of the link.
    pub rooms: [usize; 2],
}

impl FloorPlan {
    /// The memory that finding one takes for each cell of the block.
    pub const CELL_BYTES: u64 = 100;

    /// The plan whose doors are the gaps of up to `widest` cells, if it can be swept.
    pub fn find(whole: &Contraction, widest: u8, limits: &Limits) -> Result<Option<Self>, Limit> {
        let (block, network) = (whole.block, &whole.network);
        let areas = areas(block, widest, limits)?;
        let area = |half: u32| areas[whole.exit(half).0 as usize];
        let is_gap = |half: &&u32| area(**half) != area(**half ^ 1);
        // A route can pass a node between two gaps without entering the floor beside it.
        let is_lobby = |half: u32| {
            let node = network.node(network.node_at(half));
            node.halves().iter().filter(is_gap).count() + usize::from(node.role == Role::End) > 1
        };
        limits.poll()?;
        let is_door = |half| is_gap(&&half) || is_lobby(half) || is_lobby(half ^ 1);
        Self::new(network, is_door, block.size() / CELLS_PER_PART, limits)
    }

    /// The plan with the links of these halves as doors, but for those that lead back into the same
    /// room. `None` if it has no door, or its core is too wide or has more than `most_parts`.
    pub fn new(
        network: &Network,
        is_door: impl Fn(u32) -> bool,
        most_parts: usize,
        limits: &Limits,
    ) -> Result<Option<Self>, Limit> {
        let (mut rooms, mut room_of) = (Vec::<Room>::new(), vec![usize::MAX; network.nodes.len()]);
        for first in network.numbers() {
            let (mut room, mut pending) = (Room::default(), vec![first]);
            while let Some(node) = pending.pop() {
                if room_of[node as usize] == usize::MAX {
                    limits.poll_now_and_then(node as usize)?;
                    room_of[node as usize] = rooms.len();
                    room.nodes.push(node);
                    room.cells[network.node(node).colour()] += 1;
                    let halves = network.node(node).halves().iter().filter(|&&it| !is_door(it));
                    pending.extend(halves.map(|half| network.node_at(half ^ 1)));
                }
            }
            rooms.extend((!room.nodes.is_empty()).then_some(room));
        }
        let mut doors = Vec::new();
        for (link, &length) in (0..).zip(&network.lengths) {
            let nodes = [2 * link, 2 * link + 1].map(|half| network.node_at(half));
            let ([a, b], colour) =
                (nodes.map(|it| room_of[it as usize]), network.node(nodes[0]).colour());
            if a == b {
                rooms[a].cells[colour ^ 1] += length / 2;
                rooms[a].cells[colour] += (length - 1) / 2;
            } else {
                [a, b].into_iter().for_each(|room| rooms[room].doors += 1);
                doors.push(Door { link, rooms: [a, b] });
            }
        }
        if rooms.iter().any(|room| !(1..=MOST_DOORS).contains(&room.doors)) {
            return Ok(None);
        }
        let wings = wings::arrange(rooms.len(), &doors, most_parts, limits)?;
        Ok(wings.map(|wings| Self { rooms, doors, wings }))
    }

    /// The links of its doors, in an order that keeps few rooms open.
    pub fn links(&self) -> Vec<u32> {
        let (mut links, mut pending) = (Vec::new(), vec![Part::Wing(self.wings.len() - 1)]);
        while let Some(part) = pending.pop() {
            match part {
                Part::Door(door) => links.push(self.doors[door].link),
                Part::Wing(wing) => pending.extend(self.wings[wing].iter().rev()),
            }
        }
        links
    }
}

/// Numbers the areas of a block, and gives each cell's. An area is made of overlapping open squares
/// that are wider than `widest`, with the narrower floor that is nearest to them.
fn areas(block: &Block, widest: u8, limits: &Limits) -> Result<Vec<u32>, Limit> {
    let squares = largest_squares(block);
    let [broad, narrow] = [widest + 1, 2].map(|side| edges_in_squares(block, &squares, side));
    let (mut areas, mut queue) = (vec![NONE; block.size()], VecDeque::new());
    for edges in [&broad, &narrow] {
        queue.extend(block.cells().filter(|&cell| areas[cell as usize] != NONE));
        let mut seeds = block.cells().filter(|&cell| edges[cell as usize] != 0);
        while let Some(cell) =
            queue.pop_front().or_else(|| seeds.find(|&it| areas[it as usize] == NONE))
        {
            limits.poll_now_and_then(cell as usize)?;
            if areas[cell as usize] == NONE {
                areas[cell as usize] = cell;
            }
            for next in bits(edges[cell as usize]).map(|side| block.across(cell, side)) {
                if areas[next as usize] == NONE {
                    areas[next as usize] = areas[cell as usize];
                    queue.push_back(next);
                }
            }
        }
    }
    Ok(block
        .cells()
        .zip(areas)
        .map(|(cell, area)| if area == NONE { cell } else { area })
        .collect())
}

const RIGHT: usize = 1;
const DOWN: usize = 2;

/// For each cell, the side of the largest open square that has it at the top left.
fn largest_squares(block: &Block) -> Vec<u8> {
    let mut squares = vec![1_u8; block.size()];
    for cell in block.cells().rev() {
        if let Some([_, others @ ..]) = block.square(cell) {
            let least = others.iter().map(|&it| squares[it as usize]).min();
            squares[cell as usize] = least.unwrap_or(0).saturating_add(1);
        }
    }
    squares
}

/// For each cell, the sides whose edges are in an open square of so many cells a `side`. A cell at
/// which two squares only touch corners has none, since a route passes it just once.
fn edges_in_squares(block: &Block, squares: &[u8], side: u8) -> Vec<u8> {
    let line = |first: u32, towards| {
        std::iter::successors(Some(first), move |&it| Some(block.across(it, towards)))
            .take(usize::from(side) - 1)
    };
    let mut is_inside = vec![false; block.size()];
    for corner in block.cells().filter(|&cell| squares[cell as usize] >= side) {
        line(corner, DOWN)
            .flat_map(|it| line(it, RIGHT))
            .for_each(|it| is_inside[it as usize] = true);
    }
    let units =
        || block.cells().filter(|&it| is_inside[it as usize]).filter_map(|it| block.square(it));
    let mut corners = vec![0_u8; block.size()];
    units().flat_map(|unit| (0..4).zip(unit)).for_each(|(at, it)| corners[it as usize] |= 1 << at);
    let mut edges = vec![0; block.size()];
    for (at, cell) in units().flat_map(|unit| (0..4).zip(unit)) {
        let (towards, next) = ((at + RIGHT) % 4, block.across(cell, (at + RIGHT) % 4));
        if [cell, next].iter().all(|&it| !matches!(corners[it as usize], 0b0101 | 0b1010)) {
            edges[cell as usize] |= 1 << towards;
            edges[next as usize] |= 1 << opposite(towards);
        }
    }
    edges
}
