//! The feature `serde`: the form of each type, and what is refused.
#![cfg(feature = "serde")]

use std::fmt::Debug;

use pourpath::maze::{self, Board, Cell, Count, Step, Walk};
use pourpath::pour::{self, Cost, Goal, Place, Puzzle};
use pourpath::{Limit, Limits, Verdict};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

#[track_caller]
fn both_ways<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, form: Value) {
    assert_eq!(json!(value), form);
    assert_eq!(from_value::<T>(form).unwrap(), value);
}

#[track_caller]
fn refused<T: DeserializeOwned + Debug>(form: Value, cause: &str) {
    let message = from_value::<T>(form).unwrap_err().to_string();
    assert!(message.contains(cause), "{message}");
}

#[test]
fn questions_and_walks_come_back_as_they_were() {
    let puzzle = Puzzle::closed(&[8, 5]).unwrap().with_drain(true);
    both_ways(puzzle, json!({"capacities": [8, 5], "start": [8, 0], "tap": false, "drain": true}));
    both_ways(Goal::Reach(vec![Some(4), None]), json!({"reach": [4, null]}));
    both_ways(Cost::Volume, json!("volume"));
    both_ways((Place::Tap, Place::Vessel(1)), json!(["tap", {"vessel": 1}]));
    both_ways::<Board>("S.X ..D".parse().unwrap(), json!("S.X\n..D\n"));
    let walk = Walk::parse(Cell { row: 0, col: 1 }, "RD").unwrap();
    both_ways(walk, json!({"start": {"row": 0, "col": 1}, "walk": "RD"}));
    let huge = Count::from_le_bytes(&[[0; 16].as_slice(), &[1]].concat());
    both_ways(huge, json!("340282366920938463463374607431768211456"));
    let unknown = Verdict::<Walk, ()>::Unknown(Limit::Memory { needed: Some(9) });
    both_ways(unknown, json!({"unknown": {"memory": {"needed": 9}}}));
    both_ways(Limit::Stopped, json!("stopped"));
}

#[test]
fn a_maze_keeps_its_rules() {
    let board =
        "S.X .*.".parse::<Board>().unwrap().with_thin_wall(Cell { row: 1, col: 1 }, Step::Up);
    let form = json!({
        "cells": "..X\n.*.\n", "start": {"row": 0, "col": 0}, "door": null, "loop": false,
        "thin_walls": [[{"row": 0, "col": 1}, "down"]],
    });
    both_ways(board.clone(), form);
    for board in [board.clone().covered(), board.looped()] {
        assert_eq!(from_value::<Board>(json!(board)).unwrap(), board);
    }
}

#[test]
fn what_a_constructor_refuses_is_not_read() {
    refused::<Puzzle>(json!({"capacities": [8, 5], "start": [0, 6]}), "holds at most 5");
    refused::<Puzzle>(json!({"capacities": [8], "start": [0], "tapp": true}), "tapp");
    refused::<Board>(json!("SS\n.."), "at most one S");
    refused::<Board>(json!({"cells": ".X", "door": {"row": 0, "col": 1}}), "not floor");
    refused::<Walk>(json!({"start": {"row": 0, "col": 0}, "walk": "RX"}), "not a step");
    refused::<Count>(json!("-1"), "invalid digit");
}

#[test]
fn pouring_answers_are_written() {
    let (puzzle, limits) = (Puzzle::open(&[3, 6]).unwrap(), Limits::default());
    let ask = |puzzle, amount| pour::solve(puzzle, &Goal::Measure(amount), Cost::Moves, &limits);
    let plan = json!({
        "puzzle": puzzle, "move_count": 1, "volume": 3, "end": [3, 0], "optimal": true, "limit": null,
        "moves": [{"from": "tap", "to": {"vessel": 0}, "amount": 3, "after": [3, 0]}],
    });
    assert_eq!(json!(ask(&puzzle, 3)), json!({"yes": plan}));
    assert_eq!(json!(ask(&puzzle, 4)), json!({"no": {"kind": "gcd", "amount": 4, "divisor": 3}}));
    assert_eq!(json!(ask(&puzzle, 7))["no"]["kind"], "too-large");
    let found =
        json!({"states": 6, "depth": 2, "amounts": [[0, 0], [3, 1], [6, 1]], "limit": null});
    assert_eq!(json!(pour::explore(&puzzle, &limits)), found);
    let huge = Puzzle::open(&[pour::LARGEST_CAPACITY - 1, pour::LARGEST_CAPACITY]).unwrap();
    let text = serde_json::to_string(&ask(&huge, pour::LARGEST_CAPACITY / 10)).unwrap();
    assert!(
        text.contains(r#""move_count":399999999999999998"#) && text.contains(r#""moves":null"#)
    );
}

#[test]
fn maze_answers_are_written() {
    let (ring, limits): (Board, _) = ("S.D. .XX. ....".parse().unwrap(), Limits::default());
    assert_eq!(
        json!(maze::walk(&ring, 2, &limits)),
        json!({"yes": {"start": ring.start(), "walk": "RR"}})
    );
    assert_eq!(json!(maze::walk(&ring, 3, &limits)), json!({"no": {"kind": "parity", "steps": 3}}));
    assert_eq!(json!(maze::count(&ring, &limits)), json!({"yes": "2"}));
    let feasible = json!([{"start": 2, "end": 2}, {"start": 8, "end": 8}]);
    let lengths = json!({"feasible": feasible, "undecided": [], "limit": null});
    assert_eq!(json!(maze::lengths(&ring, &limits)), lengths);
    let longest =
        json!({"start": ring.start(), "best": "DDRRRUUL", "upper_bound": 8, "limit": null});
    assert_eq!(json!(maze::longest(&ring, &limits)), longest);
}
