//! A plan, pour by pour: as a strip of panels, or as one panel that plays.

use maud::{Markup, html};

use super::shelf::Shelf;
use crate::front::messages::common::paragraph;
use crate::front::messages::pour as say;
use crate::front::report::{Words, plan as words};
use crate::front::svg::card::Drawing;
use crate::front::svg::look::{LINE, MUTED, rounded, text_width};
use crate::front::{Language, Message};
use crate::pour::{Cost, Goal, Move, Place, Plan};

/// The strip is about this wide, and has at most this many rows, so that it fits a slide.
const STRIP_WIDTH: f64 = 1040.0;
const MOST_ROWS: usize = 3;
/// Even the widest panels show a short plan whole.
const LEAST_FRAMES: usize = 12;
const PANEL_GAP: f64 = 28.0;
const HEADING: f64 = 2.0 * LINE;
const MOST_PLAYED: usize = 60;
const SECONDS_PER_FRAME: f64 = 1.2;

/// One moment of the story.
struct Frame {
    heading: [Message; 2],
    step: Option<Move>,
    /// Empty for the frame that stands for the moves left out.
    levels: Vec<u64>,
    /// The vessels that meet the goal, in the last frame.
    winners: Vec<usize>,
}

pub fn plan(plan: &Plan, goal: &Goal, cost: Cost, is_animated: bool, language: Language) -> String {
    let draw = if is_animated { film } else { strip };
    let details = paragraph([words::setting(plan.puzzle()), words::summary(plan, cost)]);
    draw(plan, goal, language).card(&Words { title: words::task(goal), details }, language)
}

/// At most `most` frames: the start and every move, or else the first and last few.
fn frames(plan: &Plan, goal: &Goal, most: usize) -> Vec<Frame> {
    let still = |heading, levels| Frame { heading, step: None, levels, winners: Vec::new() };
    let moves = |skipped| (skipped + 1..).zip(plan.moves_from(skipped)).map(Frame::of);
    let mut frames =
        vec![still([say::frame_start(), Message::default()], plan.puzzle().start().to_vec())];
    if plan.move_count() < most as u64 {
        frames.extend(moves(0));
    } else {
        let last = most / 3;
        let (first, resume) = (most - last - 2, plan.move_count() - last as u64);
        frames.extend(moves(0).take(first));
        let left_out = Message::verbatim(resume - first as u64);
        frames.push(still([left_out, say::frame_left_out()], Vec::new()));
        frames.extend(moves(resume));
    }
    let total: u64 = plan.puzzle().start().iter().sum();
    let wins = |&vessel: &usize| match goal {
        Goal::Measure(amount) => plan.end()[vessel] == *amount,
        Goal::Total(_) => plan.end()[vessel] > 0,
        Goal::Split(shares) => plan.end()[vessel] == total / *shares as u64,
        Goal::Reach(state) => state[vessel].is_some(),
    };
    if let Some(last) = frames.last_mut() {
        last.winners = (0..plan.end().len()).filter(wins).collect();
    }
    frames
}

impl Frame {
    fn of((number, step): (u64, Move)) -> Self {
        let [from, to] = [step.from(), step.to()].map(|place| place.to_string());
        let action = match (step.from(), step.to()) {
            (Place::Tap, _) => say::fill(to),
            (_, Place::Drain) => say::empty(from),
            _ => say::pour(from, to),
        };
        let heading = [say::frame_move(number), action];
        Self { heading, step: Some(step), levels: step.after().to_vec(), winners: Vec::new() }
    }

    fn wins(&self) -> impl Fn(usize) -> bool {
        |vessel| self.winners.contains(&vessel)
    }

    /// The heading, and below it the arrow and whatever `shown` is.
    fn draw(&self, shelf: &Shelf, shown: Markup, language: Language) -> Markup {
        html! {
            text y="12" text-anchor="middle" font-weight="600" { (self.heading[0].text(language)) }
            text y=(12.0 + LINE) text-anchor="middle" font-size="13" fill=(MUTED) {
                (self.heading[1].text(language))
            }
            g transform={ "translate(0 " (HEADING) ")" } {
                @if let Some(step) = &self.step { (shelf.arrow(step)) }
                (shown)
            }
        }
    }
}

fn panel_width(plan: &Plan, shelf: &Shelf, language: Language) -> f64 {
    let headings = [say::frame_move(plan.move_count()), say::frame_left_out()];
    headings
        .iter()
        .map(|it| 1.1 * text_width(it.text(language)))
        .fold(shelf.width(), f64::max)
        .ceil()
}

fn strip(plan: &Plan, goal: &Goal, language: Language) -> Drawing {
    let shelf = Shelf::new(plan.puzzle().capacities(), 0.0, 26.0, 84.0);
    let across = panel_width(plan, &shelf, language) + PANEL_GAP;
    let down = HEADING + shelf.height() + PANEL_GAP;
    let fitting = (((STRIP_WIDTH + PANEL_GAP) / across) as usize).max(2);
    let frames = frames(plan, goal, (fitting * MOST_ROWS).max(LEAST_FRAMES));
    let rows = frames.len().div_ceil(fitting);
    let columns = frames.len().div_ceil(rows);
    let shapes = html! {
        @for (index, frame) in frames.iter().enumerate() {
            @let x = across * (index % columns) as f64 + (across - PANEL_GAP) / 2.0;
            g transform={ "translate(" (x) " " (down * (index / columns) as f64) ")" } {
                (frame.draw(&shelf, html! {
                    @if frame.levels.is_empty() {
                        @for x in [-14, 0, 14] { circle cx=(x) cy="72" r="3" fill=(MUTED) {} }
                    } @else {
                        (shelf.state(&frame.levels, frame.wins()))
                    }
                }, language))
            }
        }
    };
    Drawing {
        width: across * columns as f64 - PANEL_GAP,
        height: down * rows as f64 - PANEL_GAP,
        shapes,
    }
}

/// A viewer that cannot animate shows the last frame.
fn film(plan: &Plan, goal: &Goal, language: Language) -> Drawing {
    let vessels = plan.end().len();
    let glass = (640.0 / vessels as f64).min(72.0).round();
    let shelf = Shelf::new(plan.puzzle().capacities(), 0.0, glass, 200.0);
    let frames = frames(plan, goal, MOST_PLAYED);
    // The last frame stays for a second slot, before the film begins again.
    let slots = frames.len() + 1;
    let duration = format!("{}s", rounded(slots as f64 * SECONDS_PER_FRAME));
    let time = |slot: usize| format!("{:.4}", slot as f64 / slots as f64);
    let width = panel_width(plan, &shelf, language);
    let shapes = html! {
        g transform={ "translate(" (width / 2.0) " 0)" } {
            g transform={ "translate(0 " (HEADING) ")" } {
                @for (vessel, &level) in plan.end().iter().enumerate() {
                    (shelf.water(vessel, level, false, html! {
                        animate attributeName="height" dur=(duration) repeatCount="indefinite"
                            values=(shelf.heights(tide(&frames, vessel).into_iter())) {}
                    }))
                }
                (shelf.glasses())
            }
            @for (slot, frame) in frames.iter().enumerate() {
                @let is_last = slot + 1 == frames.len();
                g opacity=(u8::from(is_last)) {
                    animate attributeName="opacity" dur=(duration) repeatCount="indefinite"
                        calcMode="discrete" values={ "0;1;" (u8::from(is_last)) }
                        keyTimes={ "0;" (time(slot)) ";" (time(slot + 1)) } {}
                    (frame.draw(&shelf, shelf.figures(&frame.levels, frame.wins()), language))
                }
            }
        }
    };
    Drawing { width, height: HEADING + shelf.height(), shapes }
}

/// A vessel's level at every half slot: it changes in the first half of a frame, then rests.
fn tide(frames: &[Frame], vessel: usize) -> Vec<u64> {
    let mut level = frames[0].levels[vessel];
    let mut levels = vec![level];
    for frame in frames {
        level = frame.levels.get(vessel).copied().unwrap_or(level);
        levels.extend([level; 2]);
    }
    levels.extend([level; 2]);
    levels
}
