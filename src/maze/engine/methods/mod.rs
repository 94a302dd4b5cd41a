//! The methods of the engine, and their schedule. A new method needs a file here and a row below.

mod bitboard;
mod climb;
mod doors;
mod flips;
mod flow;
mod gates;
mod guided;
mod regions;
mod rooms;
mod sweep;
mod table;
mod waypoints;

use super::schedule::Pace::{Doubling, Lead, Matching, Rounds};
use super::schedule::{Row, row};

const EVER: u32 = u32::MAX;

/// Of the rows on the agenda, the highest runs first. Each unit of work is one state of a sweep.
pub const SCHEDULE: &[Row] = &[
    // For any length.
    row::<bitboard::Search>("bitboard", Rounds(0..=0)),
    row::<flips::Greedy>("greedy", Rounds(0..=0)),
    row::<waypoints::Tours>("waypoints", Rounds(1..=EVER)),
    row::<guided::Search>("guided", Rounds(1..=EVER)),
    // For the lengths above the longest route found.
    row::<flips::Anneal>("anneal", Rounds(1..=1)),
    row::<flow::MaximumFlow>("flow", Rounds(1..=EVER)),
    row::<doors::Doors>("doors", Matching { after: 0, budget: 1 << 17, growth: 2 }),
    row::<rooms::MoreRooms>("rooms", Rounds(2..=EVER)),
    row::<gates::Tuning>("gates", Doubling { after: 400 }),
    row::<regions::Outright>("outright", Matching { after: 80, budget: 0, growth: 1 }),
    row::<regions::Nested>("regions", Matching { after: 80, budget: 1 << 14, growth: 3 }),
    row::<flow::Lagrangian>("multipliers", Doubling { after: 20 }),
    row::<climb::LocalSearch>("climb", Lead(2)),
    // For the lengths below it.
    row::<flips::Trim>("trim", Rounds(1..=EVER)),
    row::<flips::Tour>("tour", Rounds(1..=EVER)),
    row::<table::AllLengths>("table", Rounds(2..=EVER)),
    row::<sweep::OpenLengths>("sweep", Rounds(1..=EVER)),
];

/// The most cells that the bitboard search may enter for each length.
const BITBOARD_BUDGET: u64 = 1 << 11;
/// Where it is due, no other method does as much for a short route, so it has this many budgets.
const WAYPOINTS_SHARE: u64 = 8;
/// The climb's work for each node after which the regions get multipliers that allow for loops.
const RETUNING_AFTER: u64 = 1000;

/// The names that [`Limits::without`](crate::Limits::without) takes.
pub fn method_names() -> impl Iterator<Item = &'static str> {
    SCHEDULE.iter().map(|row| row.name)
}
