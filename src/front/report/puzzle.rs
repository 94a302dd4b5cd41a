//! A puzzle's answer in words, text and JSON.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::io::{self, Write};

use serde_json::{Map, Value, json};

use super::board::{self, cells};
use super::deduction;
use super::maze::walk_json;
use super::output::{Object, Output, Report};
use super::style::{DOUBT, GOOD};
use super::wording::{Status, Wording, Words};
use crate::front::ask::puzzle::{Answer, level_name, name};
use crate::front::messages::common::{full_stop, lines, paragraph};
use crate::front::messages::{deduction as tell, puzzle as say};
use crate::front::{Message, read, svg};
use crate::maze::puzzle::{Explanation, Kind, Level, Puzzle};
use crate::maze::{Cell, Step, Walk};
use crate::{Limits, Verdict};

pub fn title(kind: Kind) -> Message {
    match kind {
        Kind::Zip => say::zip(),
        Kind::Numbrix => say::numbrix(),
        Kind::Fill => say::fill(),
        Kind::Loop => say::simple_loop(),
    }
}

pub fn level(level: Level) -> Message {
    match level {
        Level::Easy => say::easy(),
        Level::Medium => say::medium(),
        Level::Hard => say::hard(),
    }
}

/// All that a player needs to know.
pub fn rule(kind: Kind) -> Message {
    match kind {
        Kind::Zip => paragraph([say::zip_rule(), say::how_lines_go()]),
        Kind::Numbrix => say::numbrix_rule(),
        Kind::Fill => paragraph([say::fill_rule(), say::how_lines_go()]),
        Kind::Loop => paragraph([say::loop_rule(), say::how_lines_go()]),
    }
}

/// The text that is read as this puzzle.
pub fn board(puzzle: &Puzzle) -> String {
    board::write(puzzle.board(), puzzle.numbers())
}

/// Where a Simple Loop can be played on puzz.link, which has no thin walls.
pub fn address(puzzle: &Puzzle) -> Option<String> {
    let fits = puzzle.kind() == Kind::Loop && !board::has_thin_walls(puzzle.board());
    fits.then(|| read::link_to(puzzle.board()))
}

/// What to say beside the text of a new puzzle.
pub fn made(answer: &Answer) -> Message {
    let made = answer.seed.map(|seed| say::made(seed, clues(&answer.puzzle)));
    let address = address(&answer.puzzle).map(Message::verbatim);
    lines([paragraph(made.into_iter().chain([grade(answer)]))].into_iter().chain(address))
}

/// Its numbers, walls and thin walls.
pub fn clues(puzzle: &Puzzle) -> usize {
    let board = puzzle.board();
    let walls = cells(board).flat_map(|cell| {
        let thin = |step| board.has_thin_wall(cell, step);
        [!board.is_open(cell), thin(Step::Right), thin(Step::Down)]
    });
    puzzle.numbers().len() + walls.filter(|&is_wall| is_wall).count()
}

pub fn words(answer: &Answer, wording: Wording) -> Words {
    let cause = wording.cause(answer.limit());
    let (title, details) = match &answer.verdict {
        Verdict::Yes(solution) => match solution.other {
            Ok(None) => (say::unique(), paragraph([grade(answer), cause])),
            Ok(Some(_)) => (say::ambiguous(), cause),
            Err(_) => (say::perhaps_unique(), cause),
        },
        Verdict::No(reason) => (say::no_solution(), reason.into()),
        Verdict::Unknown(_) => (say::undecided(), cause),
    };
    Words { title, details }
}

/// The level of a puzzle that has one solution, if it was graded.
fn grade(answer: &Answer) -> Message {
    let sentence = |it: &Explanation| it.level.map(level).map_or_else(say::no_level, say::of_level);
    answer.explanation().map(sentence).unwrap_or_default()
}

/// Several new puzzles.
pub struct Set(pub Vec<Answer>);

impl Report for Set {
    fn status(&self) -> Status {
        Status::Yes
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        self.0.iter().try_for_each(|answer| answer.text(out, output))
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        object.extend(&output.wording.head(Status::Yes, None))?;
        object.add("puzzles", &Value::from_iter(self.0.iter().map(|it| json(it, output.wording))))
    }
}

impl Report for Answer {
    fn status(&self) -> Status {
        Status::of(&self.verdict)
    }

    fn text(&self, out: &mut dyn Write, output: &Output) -> io::Result<()> {
        output.line(out, &text(self, output.wording))
    }

    fn json(&self, object: &mut Object, output: &Output) -> io::Result<()> {
        object.extend(&json(self, output.wording))
    }

    fn picture(&self, wording: Wording, _: &Limits, is_animated: bool) -> Option<String> {
        Some(svg::puzzle::answer(self, wording, is_animated))
    }
}

fn text(answer: &Answer, wording: Wording) -> Message {
    let (Words { title, details }, walks) = (words(answer, wording), answer.walks());
    let (puzzle, fits) = (&answer.puzzle, board::fits(answer.puzzle.board()));
    match answer.verdict {
        Verdict::Unknown(limit) => wording.unknown(limit),
        Verdict::No(_) if answer.culprits().is_empty() || !fits => Status::No.before(details),
        Verdict::No(_) => {
            let marks = answer.culprits().into_iter().map(|cell| (cell, starred("")));
            let head = Status::No.before(paragraph([details, say::culprits_marked()]));
            lines([head, draw(puzzle, None, marks.collect())])
        }
        Verdict::Yes(_) => {
            let legend = match puzzle.kind() {
                _ if walks.len() < 2 || !fits => Message::default(),
                Kind::Numbrix => say::differ_in_stars(),
                _ => say::differ_in_lines(),
            };
            let head = Status::Yes.before(paragraph([full_stop(title), details, legend]));
            let drawings = walks.iter().map(|walk| match puzzle.kind() {
                _ if !fits => board::spelled(puzzle.board(), walk),
                Kind::Numbrix => draw(puzzle, None, places(puzzle, walk, &walks)),
                _ => draw(puzzle, Some(walk), doubled(walk, &answer.difference(walk))),
            });
            lines([head, Message::join(drawings, "\n\n")].into_iter().chain(steps(answer)))
        }
    }
}

/// The steps of reasoning, a line each, if they were asked for.
fn steps(answer: &Answer) -> Option<Message> {
    let Explanation { steps, level } = answer.explanation().filter(|_| answer.shows_steps)?;
    let width = steps.len().to_string().len();
    let numbered = (1..).zip(steps).map(|(number, step): (usize, _)| {
        Message::join([Message::verbatim(format!("{number:>width$}.")), deduction::text(step)], " ")
    });
    let legend = (!steps.is_empty()).then(tell::cell_names);
    Some(lines(legend.into_iter().chain(numbered).chain(level.is_none().then(tell::stuck))))
}

/// Draws `marks` on their cells. A number or an end is not hidden by one, but gets a star.
fn draw(puzzle: &Puzzle, walk: Option<&Walk>, mut marks: BTreeMap<Cell, String>) -> Message {
    let ends = [(puzzle.board().start(), "S"), (puzzle.board().door(), "D")];
    let ends = ends.into_iter().filter_map(|(end, letter)| Some((end?, letter.to_owned())));
    let numbers = puzzle.numbers().iter().map(|&(cell, number)| (cell, number.to_string()));
    for (cell, given) in ends.chain(numbers).collect::<BTreeMap<_, _>>() {
        let is_marked = marks.contains_key(&cell);
        marks.insert(
            cell,
            if is_marked { starred(given) } else { format!("{GOOD}{given}{GOOD:#}") },
        );
    }
    Message::verbatim(board::draw(puzzle.board(), walk, |cell| marks.get(&cell).cloned()))
}

fn starred(label: impl Display) -> String {
    format!("{DOUBT}{label}*{DOUBT:#}")
}

/// The numbers that a player of Numbrix has to find, starred where two `walks` disagree.
fn places(puzzle: &Puzzle, walk: &Walk, walks: &[&Walk]) -> BTreeMap<Cell, String> {
    let agreed = walks[0].cells().zip(walks[walks.len() - 1].cells()).map(|(a, b)| a == b);
    let label = |(place, is_agreed)| if is_agreed { format!("{place}") } else { starred(place) };
    let mut places: BTreeMap<_, _> = walk.cells().zip((1_u64..).zip(agreed).map(label)).collect();
    puzzle.numbers().iter().for_each(|(cell, _)| _ = places.remove(cell));
    places
}

/// The line of `walk`, doubled in the cells of these `steps`.
fn doubled(walk: &Walk, steps: &[(Cell, Cell)]) -> BTreeMap<Cell, String> {
    let marked: BTreeSet<Cell> = steps.iter().flat_map(|&(from, to)| [from, to]).collect();
    let mut sides: BTreeMap<Cell, usize> = BTreeMap::new();
    for ((from, to), &step) in walk.cells().zip(walk.cells().skip(1)).zip(walk.steps()) {
        *sides.entry(from).or_default() |= 1 << step as usize;
        *sides.entry(to).or_default() |= 1 << (step as usize ^ 2);
    }
    // By the sides crossed, a bit each: up, right, down, left. An end crosses one.
    let bend = |cell| "***╚*║╔**╝═*╗".chars().nth(sides[&cell]).unwrap_or('*');
    marked.into_iter().map(|cell| (cell, format!("{DOUBT}{}{DOUBT:#}", bend(cell)))).collect()
}

fn json(answer: &Answer, wording: Wording) -> Map<String, Value> {
    let mut object = match &answer.verdict {
        Verdict::No(reason) => wording.no(reason.kind(), reason),
        _ => wording.head(answer.status(), answer.limit()),
    };
    let mut add = |field: &str, value| object.insert(field.to_owned(), value);
    add("kind", json!(name(answer.puzzle.kind())));
    if let Verdict::Yes(solution) = &answer.verdict {
        add("unique", json!(solution.other.as_ref().ok().map(Option::is_none)));
        add("walks", answer.walks().into_iter().map(walk_json).collect());
    }
    if let Some(Explanation { steps, level }) = answer.explanation() {
        add("difficulty", json!(level.map(level_name)));
        if answer.shows_steps {
            add("steps", steps.iter().map(|it| deduction::json(it, wording.language)).collect());
        }
    }
    if let Some(address) = address(&answer.puzzle) {
        add("address", json!(address));
    }
    if let Some(seed) = answer.seed {
        add("seed", json!(seed));
        add("clues", json!(clues(&answer.puzzle)));
        add("board", json!(board(&answer.puzzle)));
    }
    object
}
