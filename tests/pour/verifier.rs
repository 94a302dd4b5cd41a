//! The verifier refuses what breaks the rules.

use pourpath::pour::Place::{Drain, Tap, Vessel};
use pourpath::pour::{PlanError, verify_moves};

use super::*;

#[test]
fn the_first_illegal_move_is_named() {
    let puzzle = Puzzle::closed(&[8, 5, 3]).unwrap().with_tap(true);
    for (step, error) in [
        ((Vessel(0), Drain), PlanError::Missing(2, Drain)),
        ((Vessel(3), Vessel(0)), PlanError::Missing(2, Vessel(3))),
        ((Vessel(1), Vessel(1)), PlanError::NotAMove(2, Vessel(1), Vessel(1))),
        ((Vessel(1), Tap), PlanError::NotAMove(2, Vessel(1), Tap)),
        ((Tap, Vessel(2)), PlanError::MissesGoal(vec![3, 5, 3])),
    ] {
        let moves = [(Vessel(0), Vessel(1)), step];
        assert_eq!(verify_moves(&puzzle, &Goal::Measure(2), moves), Err(error));
    }
}

#[test]
fn a_plan_for_other_vessels_has_wrong_amounts() {
    let goal = Goal::Measure(4);
    let plan = plan(&Puzzle::open(&[3, 5]).unwrap(), &goal);
    assert_eq!(
        verify(&Puzzle::open(&[2, 5]).unwrap(), &goal, &plan),
        Err(PlanError::WrongAmount(2))
    );
}
