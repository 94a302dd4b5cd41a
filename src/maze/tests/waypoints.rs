//! The shortest walk through waypoints, beside trying every order and beside exact counts.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rand::seq::{IndexedRandom, SliceRandom};

use super::*;
use crate::maze::bounds::salesman::Salesman;
use crate::maze::graph::block::NONE;
use crate::maze::graph::stops::Stops;
use crate::maze::growth::order;
use crate::maze::{self, Shortest};

/// The shortest way to finish `tour`, by trying every order of every set of stops.
fn by_every_order(stops: &Stops, tour: &mut Vec<usize>) -> u32 {
    let is_whole = (2..stops.required).all(|stop| tour.contains(&stop));
    let mut least =
        if is_whole { stops.length(&[&tour[..], &[Stops::DOOR]].concat()) } else { NONE };
    for stop in 2..stops.all.len() {
        if !tour.contains(&stop) && stops.distance(tour[tour.len() - 1], stop) != NONE {
            tour.push(stop);
            least = least.min(by_every_order(stops, tour));
            tour.pop();
        }
    }
    least
}

#[test]
fn the_salesman_agrees_with_trying_every_order_and_bounds_every_route() {
    let (rng, mut solved) = (&mut Pcg64Mcg::seed_from_u64(0), 0);
    for block in
        blocks_of(rules::small_mazes(700).chain(rules::medium_mazes(600))).filter(Stops::suit)
    {
        let mut spare: Vec<u32> =
            block.cells().filter(|&it| !block.is_required(it) && !block.is_fixed_end(it)).collect();
        let watched = spare.partial_shuffle(rng, 4).0;
        let stops = Stops::new(&block, watched, &limits()).unwrap();
        let least = by_every_order(&stops, &mut vec![Stops::START]);
        let cutoff = 1000 + block.least % 2;
        for mut budget in [0, 30, 100, u64::MAX] {
            let mut salesman = Salesman::new(&stops, cutoff);
            let is_done = salesman.search(&mut budget, &limits()).is_ok();
            assert!(salesman.least() <= least && stops.least() <= least);
            if is_done {
                assert_eq!(salesman.least(), least.min(cutoff));
                assert_eq!(salesman.best.map_or(NONE, |tour| stops.length(&tour)), least);
            }
        }
        let mut quick = order::short_tour(&stops, &limits()).unwrap();
        assert!(stops.length(&quick) >= least);
        quick.sort_unstable();
        assert!(quick.into_iter().eq(0..stops.required));
        solved += u32::from(least != NONE);
    }
    assert!(solved > 200, "{solved}");
}

fn within(board: &Board, allowed: u64) -> Shortest {
    let polls = AtomicU64::new(0);
    let stop = || polls.fetch_add(1, Relaxed) >= allowed;
    let shortest = maze::shortest(board, &limits().stop_when(&stop));
    assert!(shortest.best().is_none_or(|walk| maze::verify(board, walk).is_ok()), "{board:?}");
    shortest
}

/// Some cells of a walk on a random board become its waypoints. Returns that walk's length too.
fn planted(side: usize, walls: f64, waypoints: usize, seed: u64) -> Option<(Board, u64)> {
    let rng = &mut Pcg64Mcg::seed_from_u64(seed);
    let board = random_board(side, side, walls, rng);
    let board = match (seed % 4, board.start()) {
        (0, _) => board,
        (1, start) => board.with_ends(start, None).unwrap(),
        (2, _) => board.with_ends(None, None).unwrap(),
        _ => board.looped(),
    };
    let walk = maze::walks(&board, None, &limits()).witness()?.varied(seed).next()?.unwrap();
    let cells: Vec<Cell> = walk.cells().collect();
    let marked = cells
        .choose_multiple(rng, waypoints)
        .fold(board, |it, &cell| it.with_required(cell).unwrap());
    Some((marked, walk.length()))
}

#[test]
fn the_shortest_walk_is_the_first_with_a_count_and_its_bound_holds_at_any_stop() {
    for (board, _) in (0..80).filter_map(|seed| planted(7, 0.15, 3 + seed as usize % 11, seed)) {
        let least = maze::count_by_length(&board, &limits()).witness().unwrap()[0].0;
        for allowed in [0, 10, 100, u64::MAX] {
            let shortest = within(&board, allowed);
            let best = shortest.best().map_or(u64::MAX, Walk::length);
            assert!(shortest.lower_bound() <= least && least <= best, "{board:?}");
            assert_eq!(shortest.limit().is_none(), shortest.lower_bound() == best);
        }
    }
}

#[test]
fn a_dozen_waypoints_are_proved_on_boards_too_wide_to_sweep() {
    for (board, length) in
        (0..12).filter_map(|seed| planted(40, [0.0, 0.1, 0.2][seed as usize % 3], 12, seed))
    {
        let shortest = within(&board, 200_000);
        assert_eq!(shortest.limit(), None, "{board:?}");
        assert!(shortest.lower_bound() <= length);
    }
}
