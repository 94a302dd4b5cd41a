//! Times the pouring engine beside the `pathfinding` crate, and beside its own textbook method.
//!
//! Both sides of a row must give the same figure. Memory is the peak of live heap bytes. The run
//! fails if `explore` is under 12 times as fast as `pathfinding`, or uses over a fifth of its
//! memory. Arguments choose among the parts `explore`, `plans` and `arithmetic`.

use std::alloc::{GlobalAlloc, Layout, System};
use std::hint::black_box;
use std::process::ExitCode;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Instant;

use pathfinding::prelude::{bfs, bfs_reach, dijkstra};
use pourpath::Limits;
use pourpath::pour::{Cost, Goal, Puzzle, even_split, explore, solve, textbook};

const LEAST_SPEEDUP: f64 = 12.0;
const LEAST_SAVING: f64 = 5.0;

static LIVE: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn record(freed: usize, taken: usize) {
    let change = taken.wrapping_sub(freed);
    PEAK.fetch_max(LIVE.fetch_add(change, Relaxed).wrapping_add(change), Relaxed);
}

// SAFETY: every call goes unchanged to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record(0, layout.size());
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record(0, layout.size());
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        record(layout.size(), size);
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        record(layout.size(), 0);
        unsafe { System.dealloc(block, layout) }
    }
}

struct Run {
    figure: u128,
    seconds: f64,
    megabytes: f64,
}

fn measure(work: impl Fn() -> u128) -> Run {
    let before = LIVE.load(Relaxed);
    PEAK.store(before, Relaxed);
    let began = Instant::now();
    let figure = black_box(work());
    let seconds = began.elapsed().as_secs_f64();
    Run { figure, seconds, megabytes: (PEAK.load(Relaxed) - before) as f64 / f64::from(1 << 20) }
}

/// Prints one row, and returns how many times faster and smaller our side is.
fn compare(job: &str, ours: impl Fn(&Limits) -> u128, theirs: impl Fn() -> u128) -> (f64, f64) {
    let best = |limits: Limits| {
        let runs = (0..3).map(|_| measure(|| ours(&limits)));
        runs.min_by(|a, b| a.seconds.total_cmp(&b.seconds)).unwrap()
    };
    let (alone, ours) = (best(Limits::default().threads(1)), best(Limits::default()));
    let theirs = measure(theirs);
    assert_eq!([alone.figure, ours.figure], [theirs.figure; 2], "{job}");
    let speedup = theirs.seconds / ours.seconds;
    println!(
        "| {job} | {} | {:.6} | {:.6} | {:.1} | {:.3} | {:.1} | {speedup:.1} |",
        ours.figure, alone.seconds, ours.seconds, ours.megabytes, theirs.seconds, theirs.megabytes
    );
    (speedup, theirs.megabytes / ours.megabytes)
}

fn heading(peer: &str) {
    println!(
        "\n| Job | Result | 1 thread, s | All cores, s | MB | {peer}, s | MB | Times faster |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
}

/// A closed puzzle for `pathfinding`, with the whole state packed in one integer.
struct Peer<const N: usize>([u64; N]);

impl<const N: usize> Peer<N> {
    const BITS: usize = 64 / N;

    fn levels(state: u64) -> [u64; N] {
        std::array::from_fn(|i| state >> (i * Self::BITS) & ((1 << Self::BITS) - 1))
    }

    /// What `keep` makes of each state one pour away and the amount poured.
    fn pours<T>(&self, state: u64, keep: impl Fn(u64, u64) -> T) -> Vec<T> {
        let (levels, mut next) = (Self::levels(state), Vec::with_capacity(N * N));
        for from in 0..N {
            for to in 0..N {
                let amount = levels[from].min(self.0[to] - levels[to]);
                if from != to && amount > 0 {
                    let [lost, gained] = [from, to].map(|i| amount << (i * Self::BITS));
                    next.push(keep(state - lost + gained, amount));
                }
            }
        }
        next
    }

    fn explore(&self) -> bool {
        let puzzle = Puzzle::closed(&self.0).unwrap();
        let (speedup, saving) = compare(
            &format!("States of {:?}", self.0),
            |limits| explore(&puzzle, limits).states().into(),
            || bfs_reach(self.0[0], |&state| self.pours(state, |next, _| next)).count() as u128,
        );
        speedup >= LEAST_SPEEDUP && saving >= LEAST_SAVING
    }

    fn reach(&self, end: [u64; N], cost: Cost) {
        let (puzzle, goal) = (Puzzle::closed(&self.0).unwrap(), Goal::Reach(end.map(Some).into()));
        let ours = |limits: &Limits| {
            let plan = solve(&puzzle, &goal, cost, limits).witness().unwrap();
            if cost == Cost::Moves { plan.move_count().into() } else { plan.volume() }
        };
        let (start, is_end) = (&self.0[0], |&state: &u64| Self::levels(state) == end);
        let theirs = || match cost {
            Cost::Moves => {
                let path = bfs(start, |&state| self.pours(state, |next, _| next), is_end);
                path.unwrap().len() as u128 - 1
            }
            _ => {
                let pours = |&state: &u64| self.pours(state, |next, amount| (next, amount));
                dijkstra(start, pours, is_end).unwrap().1.into()
            }
        };
        compare(&format!("{cost:?} from {:?} to {end:?}", self.0), ours, theirs);
    }
}

fn beside_textbook() {
    let cups = || (1..100).flat_map(|first| (1..=100 - first).map(move |second| (first, second)));
    let slowly = |puzzle: &Puzzle, goal: &Goal| {
        let plan = textbook(puzzle, goal, Cost::Moves, &Limits::default()).witness();
        plan.map_or(0, |plan| u128::from(plan.move_count()))
    };
    let split = |(n, m)| slowly(&Puzzle::closed(&[n + m, n, m]).unwrap(), &Goal::Split(2));
    compare(
        "All 4,950 even splits of HDU 1495",
        |_| cups().filter_map(|(n, m)| even_split(black_box(n), m)).map(u128::from).sum(),
        || cups().map(split).sum(),
    );
    for (capacities, amount) in [(&[999_983, 1_000_003][..], 500_000), (&[997, 1009, 1013], 500)] {
        let (puzzle, goal) = (Puzzle::open(capacities).unwrap(), Goal::Measure(amount));
        compare(
            &format!("Measure {amount} with {capacities:?}, tap and drain"),
            |limits| {
                solve(&puzzle, &goal, Cost::Moves, limits).witness().unwrap().move_count().into()
            },
            || slowly(&puzzle, &goal),
        );
    }
}

fn main() -> ExitCode {
    let named: Vec<String> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let is_wanted = |part: &str| named.is_empty() || named.iter().any(|name| name == part);
    let mut holds = true;
    if is_wanted("explore") {
        heading("pathfinding");
        holds &= Peer([4600, 2069, 1459, 1087]).explore();
        holds &= Peer([500, 173, 139, 109, 83]).explore();
    }
    if is_wanted("plans") {
        heading("pathfinding");
        for cost in [Cost::Moves, Cost::Volume] {
            Peer([2300, 1033, 727, 547]).reach([1150, 575, 575, 0], cost);
        }
    }
    if is_wanted("arithmetic") {
        heading("Textbook");
        beside_textbook();
    }
    if !holds {
        eprintln!(
            "explore fell short of {LEAST_SPEEDUP}x the speed in 1/{LEAST_SAVING} the memory"
        );
    }
    ExitCode::from(u8::from(!holds))
}
