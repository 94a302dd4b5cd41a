//! Which cells a walk can use.

use super::board::Board;
use super::graph::block::NONE;
use super::graph::split;
use crate::Limits;

/// What a cell is to the walks on its board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Terrain {
    /// A wall.
    Wall,
    /// Floor that walls cut off from the start, or from a fixed door if the start is free.
    OutOfReach,
    /// Floor that can be reached, but not left again towards the door or round a loop.
    DeadEnd,
    /// Floor that some walk would use, if no cell were required.
    Usable,
}

/// The terrain of each cell, row by row, in time and memory linear in the cells.
pub fn terrain(board: &Board) -> Vec<Terrain> {
    let forest = split::forest(board, &Limits::default()).expect("nothing says to stop");
    let mut is_usable: Vec<bool> = forest
        .components
        .iter()
        .map(|component| !board.is_loop() || !component.is_bridge())
        .collect();
    if let [_, door] = board.fixed_ends().collect::<Vec<_>>()[..] {
        is_usable.fill(false);
        forest.way_from(door).for_each(|component| is_usable[component] = true);
    }
    let kind = |(is_open, &component): (bool, &u32)| match component {
        _ if !is_open => Terrain::Wall,
        NONE if board.fixed_ends().next().is_some() => Terrain::OutOfReach,
        _ if is_usable.get(component as usize) == Some(&true) => Terrain::Usable,
        _ => Terrain::DeadEnd,
    };
    let mut terrain: Vec<Terrain> = board.floor().zip(&forest.component_of).map(kind).collect();
    board.fixed_ends().take(1).for_each(|root| terrain[root as usize] = Terrain::DeadEnd);
    for (component, _) in
        forest.components.iter().zip(is_usable).filter(|&(_, is_usable)| is_usable)
    {
        terrain[component.entry as usize] = Terrain::Usable;
    }
    terrain
}
