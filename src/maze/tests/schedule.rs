//! The loop that gives out turns, with made-up methods; and the real ones, each switched off in
//! turn.

use std::cell::RefCell;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;
use crate::maze::engine::schedule::Pace::{Doubling, Lead, Matching, Rounds};
use crate::maze::engine::schedule::{Row, Scheduler, row};
use crate::maze::engine::{Goal, Method, Task, Turn};
use crate::maze::{self, Board, Reason, method_names};
use crate::{Limit, Verdict};

thread_local! {
    /// The letter and the budget of each turn.
    static TURNS: RefCell<Vec<(char, u64)>> = RefCell::default();
}

/// `c` climbs, `i` is idle, `m` runs out of memory and `s` is stopped. Any other just works.
#[derive(Default)]
struct Fake<const LETTER: char>;

impl<const LETTER: char> Method for Fake<LETTER> {
    fn is_due(&self, _: &Task, _: &Goal) -> bool {
        LETTER != 'i'
    }

    fn run(&mut self, task: &mut Task, turn: &mut Turn) -> Result<(), Limit> {
        TURNS.with_borrow_mut(|turns| turns.push((LETTER, turn.budget)));
        task.whole(turn)?;
        turn.work = 16;
        task.climbed += if LETTER == 'c' { turn.work } else { 0 };
        match LETTER {
            'm' => Err(Limit::Memory { needed: None }),
            's' => Err(Limit::Stopped),
            _ => Ok(()),
        }
    }
}

/// The letters of the turns in each round on 8 cells and 6 nodes, with `!` for a limit; and
/// budgets.
fn course(rows: &'static [Row], rounds: u32, limits: &Limits) -> (String, Vec<(char, u64)>) {
    let block = blocks_of(["S... ...D".parse().unwrap()].into_iter()).next().unwrap();
    let mut task = Task::new(&block, &Arc::new(shortest(&block)));
    let (mut scheduler, mut letters, mut all) = (Scheduler::new(rows), Vec::new(), Vec::new());
    for round in 0..rounds {
        let result = scheduler.round(round, &mut task, &Goal::Decide(block.lengths()), limits);
        let turns = TURNS.take();
        letters
            .push(String::from_iter(turns.iter().map(|it| it.0).chain(result.err().map(|_| '!'))));
        all.extend(turns);
    }
    assert_eq!(scheduler.stats().map(|it| it.work).sum::<u64>(), 16 * all.len() as u64);
    (letters.join(" "), all)
}

fn budgets(turns: &[(char, u64)], letter: char) -> Vec<u64> {
    turns.iter().filter(|turn| turn.0 == letter).map(|turn| turn.1).collect()
}

#[test]
fn rows_run_in_order_in_their_rounds_if_they_are_due_and_switched_on() {
    const ROWS: &[Row] = &[
        row::<Fake<'a'>>("a", Rounds(0..=1)),
        row::<Fake<'i'>>("i", Rounds(0..=9)),
        row::<Fake<'c'>>("c", Lead(1)),
        row::<Fake<'b'>>("b", Rounds(1..=9)),
    ];
    let (letters, turns) = course(ROWS, 3, &limits());
    assert_eq!((&*letters, budgets(&turns, 'b')), ("a accb ccccb", vec![32, 64]));
    assert_eq!(course(ROWS, 3, &limits().without(&["c".to_owned()])).0, "a ab b");
}

#[test]
fn followers_keep_pace_with_the_climb() {
    const ROWS: &[Row] = &[
        row::<Fake<'d'>>("d", Doubling { after: 5 }),
        row::<Fake<'f'>>("f", Matching { after: 2, budget: 10, growth: 3 }),
        row::<Fake<'c'>>("c", Lead(0)),
    ];
    // `d` waits for 30, 60, 120 and 240. `f` waits for 12, and then for 16, 46 and 136.
    let (letters, turns) = course(ROWS, 4, &limits());
    assert_eq!(letters, "cf cdfcf cdccc cdcfccccccd");
    assert_eq!(budgets(&turns, 'f'), [10, 30, 90, 270]);
}

#[test]
fn a_shortage_spares_the_other_methods_and_a_stop_does_not() {
    const SHORT: &[Row] = &[
        row::<Fake<'m'>>("m", Matching { after: 0, budget: 1, growth: 1 }),
        row::<Fake<'c'>>("c", Lead(0)),
    ];
    assert_eq!(course(SHORT, 3, &limits()).0, "cm! cmc! cmccc!");
    const STOPPED: &[Row] = &[row::<Fake<'s'>>("s", Rounds(0..=0)), row::<Fake<'c'>>("c", Lead(0))];
    assert_eq!(course(STOPPED, 1, &limits()).0, "s!");
    assert_eq!(course(STOPPED, 1, &limits().stop_when(&|| true)).0, "!");
}

#[test]
fn answers_stay_true_without_any_one_method() {
    let mazes = medium_boards(3).chain(rules::medium_mazes(7));
    for board in mazes {
        let lengths = maze::lengths(&board, &limits());
        let longest = lengths.feasible().iter().map(|run| *run.end()).max().unwrap_or(0);
        for name in method_names() {
            let (names, polls) = ([name.to_owned()], AtomicU64::new(0));
            let stop = || polls.fetch_add(1, Relaxed) > 3000;
            let limits = limits().without(&names).stop_when(&stop);
            let partial = maze::lengths(&board, &limits);
            assert!(
                partial.limit().is_some() || partial.feasible() == lengths.feasible(),
                "{name}"
            );
            polls.store(0, Relaxed);
            let best = maze::longest(&board, &limits);
            assert!(best.upper_bound() >= longest, "{name} {board:?}");
            assert!(best.best().is_none_or(|walk| maze::verify(&board, walk).is_ok()), "{name}");
        }
    }
}

#[test]
fn the_gains_of_the_methods_add_up_to_the_answer() {
    let mut rng = Pcg64Mcg::seed_from_u64(4);
    let is_open = |Cell { row, col }| row.min(col) < 2 || row.max(col) > 17 || rng.random_bool(0.8);
    let [start, door] = [0, 19].map(|at| Cell { row: at, col: at });
    let board = Board::between(20, 20, start, door, is_open).unwrap();
    let all = Mutex::new(Vec::new());
    let note = |stats| all.lock().unwrap().push(stats);
    let longest = maze::longest(&board, &limits().on_stats(&note)).upper_bound();
    let (all, split) = (all.into_inner().unwrap(), Split::new(&board, &limits()).unwrap().unwrap());
    assert!(all.iter().map(|it| it.name).eq(method_names()));
    let (least, most) = split.chains[0].lengths().into_inner();
    assert_eq!(all.iter().map(|it| it.lengthened).sum::<u64>(), longest - least);
    assert_eq!(all.iter().map(|it| it.tightened).sum::<u64>(), most - longest);
}

/// Side by side, `copies` of one block with gaps in its lengths and a tight flow, joined at the
/// top.
fn repeated(copies: usize) -> Board {
    let tile = [".......", ".X.X..X", ".....XX", "X...XXX"].map(str::as_bytes);
    let is_open = |Cell { row, col }| tile[row][col % 7] == b'.';
    let ends = [0, 7 * copies - 1].map(|col| Some(Cell { row: 0, col }));
    Board::new(4, 7 * copies, is_open).unwrap().with_ends(ends[0], ends[1]).unwrap()
}

#[test]
fn copies_of_a_block_are_solved_once_and_stand_in_their_own_places() {
    let (board, limits) = (repeated(5), &limits());
    let chain = &Split::new(&board, limits).unwrap().unwrap().chains[0];
    assert_eq!((chain.blocks.len(), chain.originals.len()), (5, 1));
    let counted = maze::count_by_length(&board, limits).witness().unwrap();
    for steps in 30..=board.open_cells() {
        let found = maze::walk(&board, steps, limits).witness();
        assert_eq!(found.is_some(), counted.iter().any(|row| row.0 == steps), "{steps}");
        match found {
            Some(walk) => assert_eq!((maze::verify(&board, &walk), walk.length()), (Ok(()), steps)),
            #[cfg(feature = "proof")]
            None => audit::no_walk(&board, steps),
            #[cfg(not(feature = "proof"))]
            None => {}
        }
    }
    let loops = repeated(5).with_ends(None, None).unwrap().looped();
    let listed = maze::walks(&loops, None, limits).witness().unwrap().map(Result::unwrap);
    let tiles: Vec<usize> = listed
        .inspect(|it| assert_eq!(maze::verify(&loops, it), Ok(())))
        .map(|it| it.start.col / 7)
        .collect();
    assert!((0..5).all(|tile| 5 * tiles.iter().filter(|&&it| it == tile).count() == tiles.len()));
}

#[test]
fn a_bottleneck_names_its_cells_in_every_copy() {
    let mut named = 0;
    for seed in 0..300 {
        let tile = random_board(7, 7, 0.25, &mut Pcg64Mcg::seed_from_u64(seed));
        let is_open = |Cell { row, col }| tile.is_open(Cell { row, col: col % 8 });
        let board = Board::new(7, 16, is_open).unwrap().looped();
        let steps = maze::longest(&board, &limits()).upper_bound() + 2;
        if let Verdict::No(Reason::Bottleneck { crowded, .. }) =
            maze::walk(&board, steps, &limits())
        {
            assert!(crowded.iter().all(|it| crowded.contains(&Cell { col: it.col ^ 8, ..*it })));
            named += 1;
        }
    }
    assert!(named > 5, "{named}");
}
