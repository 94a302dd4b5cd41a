//! The steps of reasoning about a path puzzle, in words and JSON.

use serde_json::{Value, json};

use crate::front::ask::puzzle::level_name;
use crate::front::messages::common::{comma, list, paragraph};
use crate::front::messages::deduction as say;
use crate::front::{Language, Message};
use crate::maze::Cell;
use crate::maze::puzzle::{Breach, Deduction, Mark, Technique};

/// The technique's name, why the step holds, and what follows.
pub fn text(step: &Deduction) -> Message {
    say::step(name(&step.technique), sentences(step))
}

pub fn sentences(step: &Deduction) -> Message {
    paragraph([grounds(step), conclusion(&step.marks)])
}

pub fn name(technique: &Technique) -> Message {
    use Technique::*;
    match technique {
        Exits(_) => say::name_exits(),
        DeadEnd(_) => say::name_dead_end(),
        Forbidden(Breach::Order(_)) => say::name_order(),
        Forbidden(Breach::EarlyEnd) => say::name_early_end(),
        Forbidden(_) => say::name_early_loop(),
        Beside(_) => say::name_beside(),
        Between(_) => say::name_between(),
        EndColour(_) => say::name_end_colour(),
        Bridge => say::name_bridge(),
        Room => say::name_room(),
        Colours(_) => say::name_colours(),
        WrongWay(_) => say::name_wrong_way(),
        OnlyWay(_) => say::name_only_way(),
        Distance(_) => say::name_distance(),
        Reach(_) => say::name_reach(),
        Trial { .. } => say::name_trial(),
    }
}

pub fn breach(breach: Breach) -> Message {
    match breach {
        Breach::Misplaced => say::misplaced(),
        Breach::Branch(at) => say::branch(cell(at)),
        Breach::Stranded(at) => say::stranded(cell(at)),
        Breach::EarlyLoop => say::early_loop(),
        Breach::EarlyEnd => say::early_end(),
        Breach::Order([low, high]) => say::skips(low, high),
        Breach::OutOfRange(number) => say::out_of_range(number),
        Breach::Repeated(number) => say::repeated(number),
        Breach::Apart([low, high]) => say::apart(low, high),
        Breach::NoPlace(number) => say::no_place(number),
        Breach::NoNumber(at) => say::no_number(cell(at)),
    }
}

/// A mark as a noun.
pub fn mark(mark: Mark) -> Message {
    match mark {
        Mark::Join(cells) => Message::verbatim(side(cells)),
        Mark::Part(cells) => say::crossed(side(cells)),
        Mark::End(at) => say::end_at(cell(at)),
        Mark::Number(at, number) => Message::verbatim(format!("{} = {number}", cell(at))),
    }
}

pub fn json(step: &Deduction, language: Language) -> Value {
    let place = |cell: &Cell| json!([cell.row + 1, cell.col + 1]);
    let mut object = json!({
        "text": text(step).text(language),
        "technique": step.technique.name(),
        "difficulty": level_name(step.technique.level()),
        "cells": step.cells.iter().map(place).collect::<Value>(),
    });
    for mark in &step.marks {
        let (field, item) = match mark {
            Mark::Join(cells) => ("joins", cells.iter().map(place).collect()),
            Mark::Part(cells) => ("parts", cells.iter().map(place).collect()),
            Mark::End(at) => ("ends", place(at)),
            Mark::Number(at, number) => ("numbers", json!([at.row + 1, at.col + 1, number])),
        };
        match object[field].as_array_mut() {
            Some(items) => items.push(item),
            None => object[field] = json!([item]),
        }
    }
    object
}

fn grounds(Deduction { technique, cells, marks, .. }: &Deduction) -> Message {
    use Technique::*;
    let region = || say::region(cells.len(), cell(cells[0]));
    match (technique, marks[0]) {
        (&Exits(at), _) => say::exits(cell(at)),
        (&DeadEnd(at), _) => say::dead_end(cell(at)),
        (Forbidden(Breach::Order([low, high])), _) => say::would_skip(low, high),
        (Forbidden(Breach::EarlyEnd), _) => say::would_end(),
        (Forbidden(_), _) => say::would_loop(),
        (Beside(known), Mark::Number(_, number)) => say::beside(number, list(known)),
        (Distance(known), Mark::Number(_, number)) => say::distance(number, list(known)),
        (Beside(_) | Distance(_), _) => unreachable!("these place a number"),
        (&Between(at), _) => say::between(cell(at)),
        (&EndColour(at), _) => say::end_colour(cell(at)),
        (Bridge, Mark::Join(_)) => say::odd_bridge(region()),
        (Bridge, _) => say::even_bridge(region()),
        (Room, _) => say::room(region()),
        (Colours([like, unlike]), _) => say::colours(region(), like, unlike),
        (WrongWay(number), _) => say::wrong_way(number),
        (OnlyWay([from, to]), _) => say::only_way(from, to),
        (&Reach(at), _) => say::reach(cell(at)),
        (Trial { supposed, forced, breach: broken }, otherwise) => {
            let forced = (!forced.is_empty())
                .then(|| say::forces(Message::join(forced.iter().copied().map(mark), comma())));
            let end = say::contradiction(breach(*broken));
            paragraph([supposition(*supposed, otherwise), forced.unwrap_or_default(), end])
        }
    }
}

fn supposition(supposed: Mark, otherwise: Mark) -> Message {
    match (supposed, otherwise) {
        (Mark::Number(at, number), Mark::Number(other_at, other)) => {
            let choice = match at == other_at {
                true => say::two_numbers(cell(at), number, other),
                false => say::two_cells(number, cell(at), cell(other_at)),
            };
            paragraph([choice, say::suppose_number(cell(at), number)])
        }
        (Mark::Part(cells), _) => say::suppose_not_taken(side(cells)),
        _ => say::suppose_taken(mark(supposed)),
    }
}

/// All the steps that are taken share one sentence.
fn conclusion(marks: &[Mark]) -> Message {
    let (mut taken, mut others) = (Vec::new(), Vec::new());
    for &mark in marks {
        match mark {
            Mark::Join(cells) => taken.push(side(cells)),
            Mark::Part(cells) => others.push(say::so_not_taken(side(cells))),
            Mark::End(at) => others.push(say::so_end(cell(at))),
            Mark::Number(at, number) => others.push(say::so_number(cell(at), number)),
        }
    }
    paragraph((!taken.is_empty()).then(|| say::so_taken(list(&taken))).into_iter().chain(others))
}

fn cell(Cell { row, col }: Cell) -> String {
    format!("r{}c{}", row + 1, col + 1)
}

fn side([one, other]: [Cell; 2]) -> String {
    format!("{}-{}", cell(one), cell(other))
}
