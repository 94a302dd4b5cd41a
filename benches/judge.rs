//! `pourpath solve`, tuned against textbook, on generated judge input.
//!
//! Each figure is the best of three runs of the whole command, from its start to its last line.

use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

struct Workload {
    name: &'static str,
    problem: &'static str,
    cases: Vec<String>,
    /// The textbook method gets only the first so many cases, for want of time.
    textbook_cases: usize,
}

fn main() {
    let random = &mut Pcg64::seed_from_u64(1);
    let mut boards = |count, side, walls| (0..count).map(|_| board(random, side, walls)).collect();
    let bottles = (2..=100).flat_map(|s| (1..s).map(move |n| format!("{s} {n} {}\n", s - n)));
    let workload =
        |name, problem, cases, textbook_cases| Workload { name, problem, cases, textbook_cases };
    let workloads = [
        workload(
            "every legal bottle, 200 times",
            "hdu1495",
            bottles.cycle().take(990_000).collect(),
            49_500,
        ),
        workload("6x6, 7 walls", "hdu1010", boards(100_000, 6, 7), 10_000),
        workload("6x6, 2 walls", "hdu1010", boards(100_000, 6, 2), 300),
        workload("8x8, 4 walls", "hdu1010", boards(10_000, 8, 4), 0),
    ];
    println!(
        "Microseconds a case, with T near the cell count and of the right parity on boards.\n"
    );
    println!("{:<40}{:>12}{:>12}{:>12}{:>12}", "", "textbook", "tuned", "ratio", "all cores");
    let folder = tempfile::tempdir().unwrap();
    for workload in &workloads {
        compare(workload, &folder.path().join("input"));
    }
}

fn compare(Workload { name, problem, cases, textbook_cases }: &Workload, file: &Path) {
    let time = |cases: &[String], flags: &[&str]| {
        fs::write(file, cases.concat()).unwrap();
        let runs = (0..3).map(|_| solve(problem, file, flags));
        let (seconds, output) = runs.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        (seconds * 1e6 / cases.len() as f64, output)
    };
    let (tuned, answers) = time(cases, &["--threads", "1"]);
    let (parallel, same_answers) = time(cases, &[]);
    assert!(answers == same_answers, "the number of threads changed the answers");
    let (mut textbook, mut ratio) = ("-".to_owned(), "-".to_owned());
    if *textbook_cases > 0 {
        let (slow, classic) =
            time(&cases[..*textbook_cases], &["--threads", "1", "--method", "textbook"]);
        assert!(answers.starts_with(&classic), "the methods disagree");
        (textbook, ratio) = (format!("{slow:.1}"), format!("{:.0}x", slow / tuned));
    }
    println!("{problem}, {name:<31}{textbook:>12}{tuned:>12.3}{ratio:>12}{parallel:>12.3}");
}

fn solve(problem: &str, file: &Path, flags: &[&str]) -> (f64, Vec<u8>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pourpath"));
    let began = Instant::now();
    let done = command.args(["solve", problem]).arg(file).args(flags).output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    (began.elapsed().as_secs_f64(), done.stdout)
}

/// A case that the textbook's cuts do not refuse at once.
fn board(random: &mut Pcg64, side: usize, walls: usize) -> String {
    let mut cells =
        [b"SD".to_vec(), vec![b'X'; walls], vec![b'.'; side * side - walls - 2]].concat();
    cells.shuffle(random);
    let ends = (0..cells.len()).filter(|&at| b"SD".contains(&cells[at]));
    let parity: usize = ends.map(|at| at / side + at % side).sum();
    let steps = side * side - walls - random.random_range(1..=5);
    let mut case = format!("{side} {side} {}\n", steps - (steps + parity) % 2);
    for row in cells.chunks(side) {
        writeln!(case, "{}", String::from_utf8_lossy(row)).unwrap();
    }
    case
}
