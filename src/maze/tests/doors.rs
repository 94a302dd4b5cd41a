//! The bound from a floor plan's doors, beside an unpruned sweep and beside the checker.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::seq::IndexedRandom;

use super::*;
use crate::maze::bounds::doors;
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::floor_plan::FloorPlan;
use crate::maze::growth::trail;
use crate::maze::{self, Step};

/// The plans that the engine would find, and some whose doors are any links at all.
fn plans(whole: &Contraction, rng: &mut Pcg64Mcg) -> Vec<FloorPlan> {
    let found = [1, 2].map(|widest| FloorPlan::find(whole, widest, &limits()));
    let random = [0.3, 0.6].map(|share| {
        let is_door: Vec<bool> =
            whole.network.lengths.iter().map(|_| rng.random_bool(share)).collect();
        FloorPlan::new(&whole.network, |half| is_door[half as usize / 2], usize::MAX, &limits())
    });
    found
        .into_iter()
        .chain(random)
        .filter_map(Result::unwrap)
        .filter(|it| it.doors.len() < 30)
        .collect()
}

fn sweep(
    whole: &Contraction,
    plan: &FloorPlan,
    (cap, breadth): (u32, usize),
    rng: &mut Pcg64Mcg,
) -> doors::Finding {
    doors::best_way(whole, plan, cap, breadth, rng, &mut { u64::MAX }, &limits()).unwrap()
}

/// By a sweep that drops no row.
fn best_way(
    whole: &Contraction,
    plan: &FloorPlan,
    cap: u32,
    rng: &mut Pcg64Mcg,
) -> Option<doors::Way> {
    let doors::Finding { least_loss, way } = sweep(whole, plan, (cap, usize::MAX), rng);
    assert_eq!(least_loss, way.as_ref().map_or(cap + 1, |way| way.loss));
    way
}

#[test]
fn no_route_under_any_rule_is_longer_than_the_best_way_through_any_doors() {
    let (rng, mut tight) = (&mut Pcg64Mcg::seed_from_u64(0), 0);
    for block in blocks_of(rules::small_mazes(700).chain(rules::medium_mazes(60))) {
        let whole = Contraction::whole(&block, &limits()).unwrap();
        let Some(longest) = gates::longest(&whole) else { continue };
        for plan in plans(&whole, rng) {
            let way = best_way(&whole, &plan, u32::MAX / 2, rng).expect("a route is a way");
            let bound = doors::most_steps(&whole, &plan) - way.loss;
            assert!(bound >= longest.length, "{:?}", block.places);
            tight += u32::from(bound == longest.length && bound < block.most);
            assert!(way.loss == 0 || best_way(&whole, &plan, way.loss - 1, rng).is_none());
            let followed =
                trail::follow(&whole, &plan, &way, block.most, rng, &mut { u64::MAX }, &limits());
            if let Some(route) = followed.unwrap() {
                let cells: HashSet<u32> = route.cells(&block).into_iter().collect();
                assert_eq!(cells.len() as u32, route.length + u32::from(block.ends.is_some()));
            }
        }
    }
    assert!(tight > 100, "{tight}");
}

#[test]
fn a_narrow_sweep_has_the_best_way_between_its_bound_and_its_own_way() {
    let (rng, mut loose) = (&mut Pcg64Mcg::seed_from_u64(2), 0);
    for block in blocks_of(rules::small_mazes(300).chain(rules::medium_mazes(60))) {
        let whole = Contraction::whole(&block, &limits()).unwrap();
        for plan in plans(&whole, rng) {
            let best = best_way(&whole, &plan, u32::MAX / 2, rng).map_or(u32::MAX, |it| it.loss);
            for breadth in [1, 3] {
                let found = sweep(&whole, &plan, (u32::MAX / 2, breadth), rng);
                let own = found.way.map_or(u32::MAX, |way| way.loss);
                assert!((found.least_loss..=own).contains(&best), "{:?}", block.places);
                loose += u32::from(found.least_loss < best && best < u32::MAX);
            }
        }
    }
    assert!(loose > 50, "{loose}");
}

/// The two sweeps share no code, so each is the other's twin.
#[cfg(feature = "proof")]
#[test]
fn the_checker_finds_the_same_bound_from_any_doors() {
    use crate::Verdict;
    use crate::proof::format::{Part, Plan, Proof, Walks};

    let (rng, mut checked) = (&mut Pcg64Mcg::seed_from_u64(1), 0);
    for block in blocks_of(small_boards(150).chain(medium_boards(10))) {
        let (board, whole) =
            (block.as_board(usize::MAX).unwrap(), Contraction::whole(&block, &limits()).unwrap());
        let mut certificate =
            maze::certified_walk(&board, board.size() as u64, &limits()).1.unwrap();
        for plan in plans(&whole, rng) {
            let bound = doors::most_steps(&whole, &plan)
                - best_way(&whole, &plan, u32::MAX / 2, rng).unwrap().loss;
            for most in [bound, bound - 1] {
                let doors = plan.links().into_iter().map(|link| link as usize).collect();
                let plan = Some(Box::new(Plan { doors, most }));
                let part = Part { plan, ..Part::bare(board.index(board.door().unwrap())) };
                certificate.0.proof =
                    Proof::Walks(Walks { pockets: Vec::new(), parts: vec![part] });
                assert_eq!(
                    matches!(certificate.verify(&limits()), Verdict::Yes(_)),
                    most == bound,
                    "{board}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked > 200, "{checked}");
}

/// Three by three rooms too wide to sweep, with thick or thin walls, and doors of up to `widest`.
fn house(widest: usize, is_thin: bool, rng: &mut Pcg64Mcg) -> Board {
    let (size, pitch) = (15, 16 - usize::from(is_thin));
    let (side, mut doors) = (2 * pitch + size, HashSet::new());
    for (wall, room) in (1..3).flat_map(|wall| (0..3).map(move |room| (wall * pitch - 1, room))) {
        for is_across in [false, true].into_iter().filter(|_| wall + room != 3 * pitch) {
            let first = room * pitch + rng.random_range(1..size - widest);
            let width = rng.random_range(1..=widest) * usize::from(rng.random_bool(0.9));
            doors.extend(
                (first..first + width).map(|at| if is_across { (wall, at) } else { (at, wall) }),
            );
        }
    }
    let is_open =
        |Cell { row, col }| (row % pitch).max(col % pitch) < size || doors.contains(&(row, col));
    let mut board = Board::new(side, side, is_open).unwrap();
    for (wall, at) in
        (1..3).flat_map(|wall| (0..side).map(move |at| (wall * pitch - 1, at))).filter(|_| is_thin)
    {
        for ((row, col), step) in [((wall, at), Step::Down), ((at, wall), Step::Right)] {
            if !doors.contains(&(row, col)) {
                board = board.with_thin_wall(Cell { row, col }, step);
            }
        }
    }
    board
}

#[test]
fn the_longest_walk_through_a_house_is_proved_under_every_rule() {
    let mut skipped_a_room = 0;
    for seed in 0..24 {
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        let floor = house(1 + seed as usize / 16 * 2, seed / 4 % 2 == 1, rng);
        let [start, door] = [0, floor.rows() - 1].map(|at| Some(Cell { row: at, col: at }));
        let mut board = match seed % 4 {
            0 => floor.with_ends(start, door).unwrap(),
            1 => floor.with_ends(start, None).unwrap(),
            2 => floor,
            _ => floor.looped(),
        };
        if seed % 3 == 0 {
            let [row, col] = [(); 2].map(|()| *[7, 23, 39].choose(rng).unwrap());
            board = board.with_required(Cell { row, col }).unwrap();
        }
        let polls = AtomicU64::new(0);
        let stop = || polls.fetch_add(1, Relaxed) > 100_000;
        let longest = maze::longest(&board, &limits().stop_when(&stop));
        assert_eq!(longest.limit(), None, "{seed}");
        let Some(walk) = longest.best() else { continue };
        assert_eq!(maze::verify(&board, walk), Ok(()));
        skipped_a_room += u32::from(walk.length() + 200 < board.open_cells());
        #[cfg(feature = "proof")]
        audit::none_longer(&board, walk.length());
    }
    assert!(skipped_a_room > 5, "{skipped_a_room}");
}

/// Each junction is a room, so the bound is exact. All but a few of them fold up into wings.
#[test]
fn the_best_way_through_corridors_with_free_ends_is_the_longest_walk() {
    let (side, rng) = (121_usize, &mut Pcg64Mcg::seed_from_u64(0));
    let (mut open, even) = (HashSet::<Cell>::new(), || (0..side).step_by(2));
    for Cell { row, col } in even().flat_map(|row| even().map(move |col| Cell { row, col })) {
        let up = row.checked_sub(1).map(|row| Cell { row, col });
        let left = col.checked_sub(1).map(|col| Cell { row, col });
        let walls: Vec<Cell> = up.into_iter().chain(left).collect();
        let count = 1 + usize::from(rng.random_bool(0.008));
        open.extend(walls.choose_multiple(rng, count).chain(&[Cell { row, col }]));
    }
    let (floor, names) =
        (Board::new(side, side, |it| open.contains(&it)).unwrap(), ["doors".to_owned()]);
    for start in [None, Some(Cell { row: 0, col: 0 })] {
        let board = floor.clone().with_ends(start, None).unwrap();
        let longest = maze::longest(&board, &limits().without(&names)).best().unwrap().length();
        let bounds = blocks_of([board].into_iter()).filter_map(|block| {
            let whole = Contraction::whole(&block, &limits()).unwrap();
            let plan = FloorPlan::new(&whole.network, |_| true, 200, &limits()).unwrap()?;
            let loss = best_way(&whole, &plan, u32::MAX / 2, rng)?.loss;
            Some((doors::most_steps(&whole, &plan) - loss, plan.rooms.len()))
        });
        let (bound, rooms) = bounds.max().unwrap();
        assert_eq!(u64::from(bound), longest);
        assert!(rooms > 1000, "{rooms}");
    }
}

/// A walk that was found without the doors' help is planted among them.
#[test]
fn no_bound_from_doors_falls_below_a_walk_found_without_them() {
    for seed in 0..6 {
        let board = house(1 + seed as usize % 3, seed > 2, &mut Pcg64Mcg::seed_from_u64(seed));
        let (polls, names) = (AtomicU64::new(0), ["doors".to_owned()]);
        let stop = || polls.fetch_add(1, Relaxed) > 5000;
        let planted = maze::longest(&board, &limits().without(&names).stop_when(&stop));
        polls.store(0, Relaxed);
        let bound = maze::longest(&board, &limits().stop_when(&stop)).upper_bound();
        assert!(bound >= planted.best().unwrap().length(), "{seed}");
    }
}
