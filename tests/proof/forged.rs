//! For each rule of the checker, a false proof that only this rule stands in the way of.

use super::*;

fn flaw(certificate: Value) -> String {
    match verify(&certificate).unwrap() {
        Verdict::No(flaw) => flaw.to_string(),
        other => panic!("{other:?}: {certificate}"),
    }
}

/// Walks on it have 2 steps or 8. Its only nodes are its ends, 0 and 2.
const RING: [&str; 3] = ["S.D.", ".XX.", "...."];
const UNIT: i64 = 1 << 16;

fn on(board: &[&str], claim: Value, pockets: Value, parts: Value) -> Value {
    let proof = json!({ "walks": { "pockets": pockets, "parts": parts } });
    json!({ "format": 1, "claim": claim, "board": board, "proof": proof })
}

#[test]
fn each_forged_step_on_a_maze_is_named() {
    let bound = |shares: Value, regions: Value| json!([{ "exit": 2, "bound": { "shares": shares, "regions": regions } }]);
    let region = |extra: i64, order: &[usize]| json!({ "extra": extra, "order": order });
    // By these shares the two ends want different links, and every route loses 6 steps of 14.
    let split = json!([2 * UNIT, -4 * UNIT]);
    let (true_loss, false_loss) = (region(6 * UNIT, &[0, 2]), region(7 * UNIT, &[0, 2]));
    let honest =
        on(&RING, json!({ "most": 8 }), json!([]), bound(split.clone(), json!([true_loss])));
    assert_eq!(verify(&honest), Ok(Verdict::Yes(Claim::Most(8))));
    let gap = |order: &[usize]| json!([{ "exit": 2, "gaps": [{ "least": 8, "most": 8, "shares": [0, 0], "order": order }] }]);
    for (pockets, parts, expected) in [
        (json!([]), json!([{ "exit": 2 }]), "claim: the proof does not rule out a length of 8"),
        (json!([[0, 4]]), json!([{ "exit": 2 }]), "pockets[0]: this is no pocket"),
        (json!([[0, 12]]), json!([{ "exit": 2 }]), "pockets[0]: this is no pocket"),
        (json!([]), json!([{ "exit": 1 }, { "exit": 2 }]), "parts[0]: the exits"),
        (json!([]), json!([{ "exit": 5 }]), "parts[0]: the exits"),
        (json!([]), json!([]), "parts: the exits"),
        (json!([]), bound(json!([0]), json!([])), "parts[0].bound: there must be one share"),
        (
            json!([]),
            bound(split.clone(), json!([false_loss])),
            "parts[0].bound.regions[0]: a route can",
        ),
        (
            json!([]),
            bound(split.clone(), json!([true_loss, true_loss])),
            "parts[0].bound.regions[1]: a route can",
        ),
        (
            json!([]),
            bound(split.clone(), json!([region(1, &[0, 2, 0])])),
            "parts[0].bound.regions[0]: this is no order",
        ),
        (
            json!([]),
            bound(split.clone(), json!([region(1, &[1])])),
            "parts[0].bound.regions[0]: this is no order",
        ),
        (
            json!([]),
            bound(split.clone(), json!([true_loss, region(1, &[0])])),
            "parts[0].bound.regions[1]: it has only a part",
        ),
        (json!([]), gap(&[0]), "parts[0].gaps[0]: this is no order"),
        (json!([]), gap(&[0, 2]), "claim: the proof does not rule out a length of 8"),
    ] {
        let flaw = flaw(on(&RING, json!({ "most": 7 }), pockets, parts));
        assert!(flaw.starts_with(expected), "{flaw}");
    }
}

#[test]
fn each_forged_gate_is_named() {
    // Links 0 and 1 leave the start, and the longest walk has 11 steps.
    let board = ["S....", "DX.X.", "....."];
    let claiming = |most: u64, gates: Value| {
        let bound = json!({ "shares": [0, 0, 0, 0, 0], "gates": gates, "regions": [] });
        on(&board, json!({ "most": most }), json!([]), json!([{ "exit": 5, "bound": bound }]))
    };
    let gate =
        |tolls: &[(usize, i64)], crossed: bool| json!({ "tolls": tolls, "crossed": crossed });
    for tolls in [&[(0, UNIT)][..], &[(0, 0), (1, 0), (1, UNIT)], &[(0, 0), (1, 0), (5, 0)]] {
        let flaw = flaw(claiming(20, json!([gate(tolls, false)])));
        assert!(flaw.starts_with("parts[0].bound.gates[0]: these are not the links"), "{flaw}");
    }
    // No route crosses a cut of no links, and so all are left out.
    let flaw = flaw(claiming(10, json!([gate(&[], true)])));
    assert_eq!(flaw, "claim: the proof does not rule out a length of 11");
}

#[test]
fn each_forged_plan_is_named() {
    // Its rooms are the start and the door, and its doors have 2 steps and 8.
    let with = |doors: &[usize], most: u32| {
        let parts = json!([{ "exit": 2, "plan": { "doors": doors, "most": most } }]);
        let mut certificate = on(&RING, json!({ "most": most }), json!([]), parts);
        certificate["format"] = json!(2);
        certificate
    };
    assert_eq!(verify(&with(&[1, 0], 8)), Ok(Verdict::Yes(Claim::Most(8))));
    assert!(flaw(with(&[1, 0], 7)).starts_with("parts[0].plan: a way through these doors"));
    for doors in [&[][..], &[0], &[0, 1, 1], &[0, 1, 2]] {
        assert!(flaw(with(doors, 8)).starts_with("parts[0].plan: these are not links"));
    }
}

#[test]
fn the_largest_numbers_do_not_overflow() {
    let regions = json!([{ "extra": u64::MAX, "order": [0, 2] }]);
    let gate = json!({ "tolls": [[0, i64::MAX], [1, i64::MIN]], "crossed": false });
    let bound = json!({ "shares": [i64::MAX, i64::MIN], "gates": [gate], "regions": regions });
    let parts = json!([{ "exit": 2, "bound": bound }]);
    for (claim, holds) in [
        (json!({ "most": i64::MIN }), false),
        (json!({ "most": 7 }), false),
        (json!({ "most": 8 }), true),
        (json!({ "most": i64::MAX }), true),
        (json!({ "not": u64::MAX }), true),
    ] {
        let verdict = verify(&on(&RING, claim, json!([]), parts.clone())).unwrap();
        assert_eq!(verdict.witness().is_some(), holds);
    }
}

#[test]
fn a_board_that_could_be_read_in_two_ways_is_refused() {
    for board in [
        &["S*D"][..],
        &["S.D", ".."],
        &["SDD"],
        &["S.."],
        &[""],
        &[],
        &["+-+-+", "|S-D|", "+-+-+"],
        &["+---+---+", "| S   D |", "+---+---+"],
    ] {
        let certificate = on(board, json!({ "not": 0 }), json!([]), json!([{ "exit": 1 }]));
        assert!(flaw(certificate).starts_with("board: "), "{board:?}");
    }
}

#[test]
fn each_forged_step_on_a_pour_is_named() {
    for (name, pointer, value, expected) in [
        ("layers", "/claim/least", json!("23"), "layers: the state [4, 4, 0] is missing"),
        ("layers", "/proof/layers/1/cost", json!("4"), "layers: the state [5, 0, 3] is missing"),
        ("layers", "/proof/layers/0/levels", json!([8, 0, 0, 9, 0, 0]), "layers[0]: these amounts"),
        ("layers", "/proof/layers/0/levels", json!([8, 0, 0, 8]), "layers[0]: these amounts"),
        ("layers", "/proof", json!("invariants"), "proof: the proof does not rule out"),
        ("layers", "/claim", json!({ "most": 3 }), "claim: the claim, the proof"),
        ("closure", "/puzzle/goal/measure", json!("4"), "layers[0]: the proof does not rule out"),
        ("closure", "/puzzle/tap", json!(true), "layers: the state"),
        ("invariants", "/puzzle/start", json!(["1"]), "puzzle: these amounts"),
        (
            "invariants",
            "/puzzle/capacities/0",
            json!(u64::MAX.to_string()),
            "puzzle: these amounts",
        ),
    ] {
        let mut certificate = stored(name);
        *certificate.pointer_mut(pointer).unwrap() = value;
        let flaw = flaw(certificate);
        assert!(flaw.starts_with(expected), "{flaw}");
    }
}
