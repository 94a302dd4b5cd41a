//! Reasoning, hints and the maker, against all the solutions that there are.

use super::*;

const LEVELS: [Level; 3] = [Level::Easy, Level::Medium, Level::Hard];

fn holds(mark: Mark, cells: &[Cell]) -> bool {
    let steps = |[a, b]: [Cell; 2]| cells.windows(2).any(|it| it == [a, b] || it == [b, a]);
    match mark {
        Mark::Join(side) => steps(side),
        Mark::Part(side) => !steps(side),
        Mark::End(cell) => cells.last() == Some(&cell),
        Mark::Number(cell, number) => cells.get(number as usize - 1) == Some(&cell),
    }
}

/// Checks every step against `solutions`, and notes its technique in `used`.
fn audit(puzzle: &Puzzle, solutions: &BTreeSet<Vec<Cell>>, used: &mut BTreeSet<&str>) {
    let explanation = puzzle.explain(&Limits::default()).unwrap();
    assert!(explanation.level.is_none() || solutions.len() == 1, "{puzzle:?}");
    for step in explanation.steps.iter().filter(|_| !solutions.is_empty()) {
        let is_true = |&mark| solutions.iter().all(|cells| holds(mark, cells));
        assert!(!step.marks.is_empty() && step.marks.iter().all(is_true), "{step:?} {puzzle:?}");
        used.insert(step.technique.name());
    }
}

/// A made puzzle that has lost a number or two walls, so that it mostly has a few solutions.
fn loosened(puzzle: &Puzzle, rng: &mut Pcg64Mcg) -> Option<Puzzle> {
    let (board, mut numbers) = (puzzle.board(), puzzle.numbers().to_vec());
    if numbers.len() > 2 {
        numbers.remove(rng.random_range(1..numbers.len() - 1));
    }
    let is_open = |cell| board.is_open(cell) || rng.random_ratio(1, 4);
    let looser = Board::new(board.rows(), board.cols(), is_open).unwrap();
    let start = board.start().filter(|_| numbers.is_empty());
    Puzzle::new(puzzle.kind(), looser.with_ends(start, None).unwrap(), numbers).ok()
}

#[test]
fn every_step_is_true_of_every_solution() {
    let (rng, used) = (&mut Pcg64Mcg::seed_from_u64(3), &mut BTreeSet::new());
    for kind in KINDS {
        for puzzle in std::iter::repeat_with(|| random_puzzle(kind, rng)).flatten().take(1500) {
            audit(&puzzle, &brute_force(&puzzle), used);
        }
        // These are too large for brute force, against which the search is tested.
        for seed in 0..25 {
            let (made, _) = Puzzle::make(square(kind, 7), seed, &Limits::default()).unwrap();
            let looser = std::iter::repeat_with(|| loosened(&made, rng)).take(8).flatten();
            for puzzle in looser.chain([made.clone()]) {
                let found = solutions(&puzzle).take(30).map(|walk| identity(&walk));
                audit(&puzzle, &found.collect(), used);
            }
        }
    }
    assert_eq!(used.len(), 16, "only {used:?} were tried");
}

#[test]
fn made_puzzles_have_one_solution_their_level_and_their_symmetry() {
    let limits = Limits::default();
    for (kind, level) in KINDS.into_iter().flat_map(|kind| LEVELS.map(|level| (kind, level))) {
        for (seed, (rows, cols)) in (0..).zip([(9, 9), (8, 9), (8, 8)].repeat(2)) {
            let recipe = Recipe { kind, rows, cols, level, is_symmetric: seed > 2 };
            let (puzzle, walk) = Puzzle::make(recipe, seed, &limits).unwrap();
            assert_eq!(all_solutions(&puzzle), [walk], "{puzzle:?}");
            for most in LEVELS {
                let found = puzzle.explain_up_to(most, &limits).unwrap().level;
                assert_eq!(found, (most >= level).then_some(level), "{puzzle:?}");
            }
            let board = puzzle.board();
            let is_clue = |cell| {
                let is_end = [board.start(), board.door()].contains(&Some(cell));
                is_end || !board.is_open(cell) || puzzle.numbers().iter().any(|it| it.0 == cell)
            };
            let clues: Vec<bool> = all_cells(board).map(is_clue).collect();
            assert!(!recipe.is_symmetric || clues.iter().eq(clues.iter().rev()), "{puzzle:?}");
        }
    }
}

#[test]
fn the_smallest_boards_have_easy_puzzles_and_no_hard_loop() {
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| (0..10).map(move |seed| (kind, seed))) {
        let recipe = Recipe { level: Level::Easy, is_symmetric: seed > 4, ..square(kind, 3) };
        let (puzzle, walk) = Puzzle::make(recipe, seed, &Limits::default()).unwrap();
        assert_eq!(brute_force(&puzzle), [identity(&walk)].into(), "{puzzle:?}");
    }
    assert_eq!(Puzzle::make(square(Kind::Loop, 3), 1, &Limits::default()), Err(MakeError::Level));
}

/// People share seeds. Any change to the course of the search or of reasoning changes what one makes.
#[test]
fn a_seed_always_makes_the_same_puzzle() {
    let clues = KINDS.map(|kind| {
        let (puzzle, _) = Puzzle::make(square(kind, 9), 2024, &Limits::default()).unwrap();
        let walls = all_cells(puzzle.board()).filter(|&cell| !puzzle.board().is_open(cell));
        let clues = puzzle.numbers().iter().map(|clue| clue.0).chain(walls);
        clues.map(|cell| format!("{}{}", cell.row, cell.col)).collect::<Vec<_>>().join(" ")
    });
    assert_eq!(
        clues,
        [
            "24 34 15 54 77 57 47 26 08 17 00 22 20 60 62 32 63 81 76 86",
            "24 33 15 88 38 17 21 20 62 63 80 86",
            "08 16 21 24 31 33 36 46 58 63 64 70 80 87",
            "17 30 42 45 46 55 61 76 86"
        ]
    );
}

#[test]
fn hints_lead_to_the_solution_from_any_right_marks() {
    let (rng, limits) = (&mut Pcg64Mcg::seed_from_u64(4), Limits::default());
    for (seed, kind) in (0..).zip(KINDS.repeat(6)) {
        let (puzzle, walk) = Puzzle::make(square(kind, 7), seed, &limits).unwrap();
        let cells: Vec<Cell> = walk.cells().collect();
        let mark = |at: usize| match kind {
            Kind::Numbrix => Mark::Number(cells[at], at as u64 + 1),
            _ => Mark::Join([cells[at], cells[at - 1]]),
        };
        let is_clue = |at: usize| puzzle.numbers().iter().any(|it| it.0 == cells[at]);
        let known = (1..cells.len()).filter(|&at| !is_clue(at) && rng.random_ratio(1, 8));
        let mut marks: Vec<Mark> = known.map(mark).collect();
        while puzzle.check(&marks) == Ok(false) {
            let hint = puzzle.hint(&marks, &limits).unwrap();
            let Hint::Deductions(steps) = hint else { panic!("{hint:?} on {puzzle:?}") };
            // A player has no way to mark the free end.
            let new = steps
                .into_iter()
                .flat_map(|it| it.marks)
                .filter(|it| it.cells().len() == 2 || kind == Kind::Numbrix);
            let new: Vec<Mark> = new.collect();
            assert!(
                !new.is_empty() && new.iter().all(|it| holds(*it, &cells) && !marks.contains(it))
            );
            marks.extend(new);
        }
        assert_eq!(puzzle.hint(&marks, &limits), Ok(Hint::Solved));
    }
}

/// Cells of a board of three columns, numbered in reading order: `01` joins, `0x1` parts, `0=5` writes.
fn marks(text: &str) -> Vec<Mark> {
    let at =
        |digit: u8| Cell { row: usize::from(digit - b'0') / 3, col: usize::from(digit - b'0') % 3 };
    let mark = |word: &str| match *word.as_bytes() {
        [a, b'x', b] => Mark::Part([at(a), at(b)]),
        [a, b'=', number] => Mark::Number(at(a), u64::from(number - b'0')),
        [a, .., b] => Mark::Join([at(a), at(b)]),
        _ => unreachable!(),
    };
    text.split_whitespace().map(mark).collect()
}

#[test]
fn the_first_mark_that_breaks_a_rule_is_named() {
    let (zip, numbrix) = ((Kind::Zip, "1 3 ./2 . 4"), (Kind::Numbrix, "1 4 ./. . ."));
    let (fill, ring) = ((Kind::Fill, "S . ./. . ./. . D"), (Kind::Loop, ". . ./. . ."));
    for ((kind, board), text, expected) in [
        (zip, "", Ok(false)),
        (zip, "12 34", Ok(false)),
        (zip, "52 14 03 12 34", Ok(true)),
        (zip, "01", Err(Breach::Order([1, 3]))),
        (zip, "34 45", Err(Breach::Order([2, 4]))),
        (zip, "03 01", Err(Breach::Branch(Cell { row: 0, col: 0 }))),
        (zip, "04", Err(Breach::Misplaced)),
        (zip, "4=3", Err(Breach::Misplaced)),
        (numbrix, "5=6 3=2 2=5 4=3", Ok(true)),
        (numbrix, "5=2", Err(Breach::Apart([1, 2]))),
        (numbrix, "3=4", Err(Breach::Repeated(4))),
        (numbrix, "3=7", Err(Breach::OutOfRange(7))),
        (numbrix, "0=2", Err(Breach::Misplaced)),
        (fill, "01 58 12 25", Err(Breach::EarlyEnd)),
        ((Kind::Fill, "S . ./. . ."), "34 45 01 12 25", Ok(true)),
        (ring, "01 12 25 45 34", Ok(false)),
        (ring, "01 12 25 45 34 03", Ok(true)),
        (ring, "01 34 03 14", Err(Breach::EarlyLoop)),
    ] {
        let marks = marks(text);
        let expected = expected.map_err(|breach| (marks[marks.len() - 1], breach));
        assert_eq!(parse(kind, board).unwrap().check(&marks), expected, "{text}");
    }
}

#[test]
fn a_mistake_is_the_first_mark_that_no_solution_has() {
    let hint =
        |kind, board, text| parse(kind, board).unwrap().hint(&marks(text), &Limits::default());
    let mistake = |text| Ok(Hint::Mistake(marks(text)[0]));
    assert_eq!(hint(Kind::Loop, ". . ./. . .", "01 14 25 4x5"), mistake("14"));
    assert_eq!(hint(Kind::Loop, ". . ./. . .", "01 4x5 14"), mistake("4x5"));
    assert_eq!(hint(Kind::Numbrix, "1 4 ./. . .", "3=2 2=3 5=2"), mistake("2=3"));
    assert_eq!(hint(Kind::Zip, "1 3 2/X X 4", "01"), Ok(Hint::Unsolvable));
    // Either of two solutions may be followed, but not both.
    let open = "1 . ./. . ./. . 2";
    assert!(matches!(hint(Kind::Zip, open, ""), Ok(Hint::Revealed(_) | Hint::Deductions(_))));
    assert!(matches!(hint(Kind::Zip, open, "01"), Ok(Hint::Deductions(_))));
    assert!(matches!(hint(Kind::Zip, open, "03"), Ok(Hint::Deductions(_))));
    assert_eq!(hint(Kind::Zip, open, "01 14"), mistake("14"));
}
