//! True certificates, changed at random. Whatever is still accepted must be true.

use std::collections::HashMap;

use pourpath::maze::{self, Board, Cell, Cuts};
use pourpath::pour::{self, Cost, Goal, Puzzle};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use super::*;

/// Changes one thing somewhere in `value`, and mostly keeps its type.
fn mutate(value: &mut Value, rng: &mut Pcg64) {
    match value {
        Value::Array(items) if !items.is_empty() => {
            let [a, b] = [(); 2].map(|()| rng.random_range(0..items.len()));
            match rng.random_range(0..10) {
                0 => drop(items.remove(a)),
                1 => items.insert(b, items[a].clone()),
                2 => items.swap(a, b),
                3 => items.truncate(a),
                _ => mutate(&mut items[a], rng),
            }
        }
        Value::Array(items) => {
            items.push(json!([rng.random_range(0..40), rng.random_range(0..40)]))
        }
        Value::Object(fields) => {
            let chosen = rng.random_range(0..fields.len());
            mutate(fields.values_mut().nth(chosen).unwrap(), rng);
        }
        Value::Number(number) => {
            let size = [1, 1, 2, 7, 1 << 15, 1 << 16, 1 << 17, i64::MAX].choose(rng).unwrap();
            let sign = [1, 1, -1].choose(rng).unwrap();
            *value = json!(number.as_i64().unwrap().saturating_add(size * sign));
        }
        Value::String(text) => {
            let is_number = text.parse::<u128>().is_ok();
            let letters = if is_number { "0123456789" } else { "...XXSD" };
            let [at, letter] = [text.len(), letters.len()].map(|all| rng.random_range(0..all));
            text.replace_range(at..=at, &letters[letter..=letter]);
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Null => *value = json!("1"),
    }
}

/// `original` with a few changes to its proof, or at times to its `subject`.
fn mutant(original: &Value, subject: &str, rng: &mut Pcg64) -> Value {
    let mut mutant = original.clone();
    for _ in 0..rng.random_range(1..4) {
        mutate(&mut mutant[if rng.random_bool(0.2) { subject } else { "proof" }], rng);
    }
    mutant
}

fn accepts(certificate: &Value, claim: Value) -> bool {
    let mut claimed = certificate.clone();
    claimed["claim"] = claim;
    matches!(verify(&claimed), Ok(Verdict::Yes(_)))
}

/// By brute force on small boards, and on larger ones by a count that uses no bound.
fn feasible(board: &Board) -> Vec<u64> {
    let (cells, limits) = ((board.rows() * board.cols()) as u64, &Limits::default().threads(1));
    if cells <= 36 {
        let has = |&steps: &u64| {
            maze::search(board, steps, Cuts::None, limits).unwrap().verdict.witness().is_some()
        };
        return (0..cells).filter(has).collect();
    }
    let counts = maze::count_by_length(board, limits).into_result().unwrap();
    counts.unwrap_or_default().iter().map(|row| row.0).collect()
}

fn maze_certificates(seed: u64) -> Vec<Certificate> {
    let (rng, limits) = (&mut Pcg64::seed_from_u64(seed), &Limits::default().threads(1));
    let (side, walls) = [(4, 0.15), (6, 0.27), (9, 0.3), (12, 0.2)][seed as usize % 4];
    let ends = [0, side - 1].map(|at| Cell { row: at, col: at });
    let is_open = |cell| ends.contains(&cell) || !rng.random_bool(walls);
    let board = Board::between(side, side, ends[0], ends[1], is_open).unwrap();
    let lengths = feasible(&board);
    let gap = lengths.windows(2).find(|pair| pair[0] + 2 < pair[1]).map(|pair| pair[0] + 2);
    let gaps = gap.map(|steps| maze::certified_walk(&board, steps, limits).1);
    gaps.into_iter()
        .chain([maze::certified_longest(&board, limits).1])
        .map(Result::unwrap)
        .collect()
}

#[test]
fn no_false_claim_on_a_maze_is_accepted() {
    let (rng, mut truths, mut survivors) = (&mut Pcg64::seed_from_u64(1), HashMap::new(), 0);
    let made = (0..120).flat_map(maze_certificates).map(|it| it.to_string().parse().unwrap());
    for original in made.chain(["parts", "flow", "regions", "gates", "plan", "gap"].map(stored)) {
        for _ in 0..60 {
            let mutant = mutant(&original, "board", rng);
            let rows = mutant["board"].as_array().unwrap().iter().filter_map(Value::as_str);
            let board = rows.collect::<Vec<_>>().join(" ").parse::<Board>().ok();
            let Some(board) = board.filter(|it| it.classic_ends().is_some()) else {
                assert!(!accepts(&mutant, original["claim"].clone()), "{mutant}");
                continue;
            };
            let lengths = truths.entry(board.to_string()).or_insert_with(|| feasible(&board));
            let denied = original["claim"]["not"].as_u64().unwrap_or(0);
            let beside = lengths.iter().filter(|length| length.abs_diff(denied) <= 2);
            for length in beside.chain(lengths.choose(rng)) {
                assert!(!accepts(&mutant, json!({ "not": length })), "{length} {mutant}");
            }
            for longest in lengths.last().into_iter() {
                assert!(!accepts(&mutant, json!({ "most": longest - 1 })), "{mutant}");
            }
            survivors += u32::from(accepts(&mutant, original["claim"].clone()));
        }
    }
    assert!(survivors > 1000, "{survivors}");
}

/// The least cost for the puzzle that a certificate states, by the textbook's search.
fn least(stated: &Value) -> Option<u128> {
    let number = |value: &Value| value.as_str()?.parse::<u64>().ok();
    let numbers = |value: &Value| Some(value.as_array()?.iter().map(number).collect::<Vec<_>>());
    let [capacities, start] = ["capacities", "start"]
        .map(|field| numbers(&stated[field])?.into_iter().collect::<Option<Vec<_>>>());
    let puzzle = Puzzle::new(&capacities?, &start?).ok()?;
    let puzzle = puzzle.with_tap(stated["tap"] == true).with_drain(stated["drain"] == true);
    let goal = number(&stated["goal"]["measure"])
        .map(Goal::Measure)
        .or(number(&stated["goal"]["split"]).map(|shares| Goal::Split(shares as usize)))
        .or(number(&stated["goal"]["total"]).map(Goal::Total))
        .or(numbers(&stated["goal"]["reach"]).map(Goal::Reach))?;
    let cost = if stated["cost"] == "moves" { Cost::Moves } else { Cost::Volume };
    let plan = pour::textbook(&puzzle, &goal, cost, &Limits::default()).witness()?;
    Some(if cost == Cost::Moves { plan.move_count().into() } else { plan.volume() })
}

fn pour_certificate(rng: &mut Pcg64) -> Certificate {
    let capacities: Vec<u64> =
        (0..rng.random_range(2..5)).map(|_| rng.random_range(1..10)).collect();
    let mut levels = || capacities.iter().map(|&all| rng.random_range(0..=all)).collect::<Vec<_>>();
    let (start, end) = (levels(), levels());
    let puzzle = Puzzle::new(&capacities, &start).unwrap();
    let puzzle = puzzle.with_tap(rng.random()).with_drain(rng.random());
    let reach = end.iter().map(|&level| rng.random_bool(0.7).then_some(level)).collect();
    let goals =
        [Goal::Measure(end[0]), Goal::Split(2), Goal::Reach(reach), Goal::Total(end.iter().sum())];
    let (goal, cost) =
        (goals.choose(rng).unwrap(), *[Cost::Moves, Cost::Volume].choose(rng).unwrap());
    let limits = &Limits::default().threads(1);
    pour::certify(&puzzle, goal, cost, &pour::solve(&puzzle, goal, cost, limits), limits).unwrap()
}

#[test]
fn no_false_claim_on_a_pour_is_accepted() {
    let (rng, mut survivors) = (&mut Pcg64::seed_from_u64(2), 0);
    for _ in 0..300 {
        let original: Value = pour_certificate(rng).to_string().parse().unwrap();
        for _ in 0..30 {
            let mutant = mutant(&original, "puzzle", rng);
            if let Some(least) = least(&mutant["puzzle"]) {
                for lie in [json!((least + 1).to_string()), json!(null)] {
                    assert!(!accepts(&mutant, json!({ "least": lie })), "{lie} {mutant}");
                }
            }
            survivors += u32::from(accepts(&mutant, original["claim"].clone()));
        }
    }
    assert!(survivors > 300, "{survivors}");
}
