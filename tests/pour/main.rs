//! Pouring: every method against plain search, the classics, and the command.

mod arithmetic;
mod classics;
#[cfg(feature = "cli")]
mod command;
#[cfg(feature = "cli")]
mod judges;
mod reasons;
mod search;
mod verifier;

use pourpath::pour::{Cost, Goal, Plan, Puzzle, Reason, solve, textbook, verify};
use pourpath::{Limits, Verdict};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

const COSTS: [Cost; 2] = [Cost::Moves, Cost::Volume];

fn ask(puzzle: &Puzzle, goal: &Goal, cost: Cost) -> Verdict<Plan, Reason> {
    solve(puzzle, goal, cost, &Limits::default())
}

fn plan(puzzle: &Puzzle, goal: &Goal) -> Plan {
    ask(puzzle, goal, Cost::Moves).witness().unwrap_or_else(|| panic!("{puzzle:?} {goal:?}"))
}

/// Has the checker confirm that no plan costs less than `least`.
#[cfg(feature = "proof")]
fn audit(
    puzzle: &Puzzle,
    goal: &Goal,
    cost: Cost,
    verdict: &Verdict<Plan, Reason>,
    least: Option<u128>,
) {
    let limits = &Limits::default().threads(1);
    let certificate = pourpath::pour::certify(puzzle, goal, cost, verdict, limits).unwrap();
    let claim = pourpath::proof::Claim::Least(least);
    assert_eq!(certificate.verify(limits), Verdict::Yes(claim), "{certificate}");
}

/// Checks that the tuned answer is the textbook's, and that both plans are legal.
fn agree(puzzle: &Puzzle, goal: &Goal, cost: Cost) {
    let price = |plan: &Plan| {
        assert_eq!(verify(puzzle, goal, plan), Ok(()), "{goal:?} {plan:?}");
        assert!(plan.is_optimal() && plan.moves().all(|step| step.amount() > 0), "{plan:?}");
        if cost == Cost::Moves { plan.move_count().into() } else { plan.volume() }
    };
    let verdict = ask(puzzle, goal, cost);
    #[cfg(feature = "proof")]
    audit(puzzle, goal, cost, &verdict, verdict.clone().witness().as_ref().map(price));
    match (verdict, textbook(puzzle, goal, cost, &Limits::default())) {
        (Verdict::Yes(fast), Verdict::Yes(slow)) => {
            assert_eq!(price(&fast), price(&slow), "{puzzle:?} {goal:?} {cost:?}");
        }
        (Verdict::No(fast @ Reason::Searched { .. }), Verdict::No(slow)) => assert_eq!(fast, slow),
        (Verdict::No(_), Verdict::No(_)) => {}
        answers => panic!("{puzzle:?} {goal:?} {cost:?}: {answers:?}"),
    }
}

/// Every list with each entry from 0 to its bound.
fn all_up_to(bounds: &[u64]) -> Vec<Vec<u64>> {
    bounds.iter().fold(vec![Vec::new()], |lists, &bound| {
        lists.iter().flat_map(|list| (0..=bound).map(|x| [&list[..], &[x]].concat())).collect()
    })
}

/// Every goal that fits these capacities, and some that just do not.
fn all_goals(capacities: &[u64]) -> Vec<Goal> {
    let above: Vec<u64> = capacities.iter().map(|all| all + 1).collect();
    let any = |state: Vec<u64>| state.into_iter().map(|x| x.checked_sub(1)).collect();
    let measures = (0..=*above.iter().max().unwrap()).map(Goal::Measure);
    let splits = (0..=capacities.len() + 1).map(Goal::Split);
    let totals = (0..=above.iter().sum()).map(Goal::Total);
    measures
        .chain(splits)
        .chain(totals)
        .chain(all_up_to(&above).into_iter().map(any).map(Goal::Reach))
        .collect()
}

struct Dice(Pcg64);

impl Dice {
    fn new(seed: u64) -> Self {
        Self(Pcg64::seed_from_u64(seed))
    }

    fn between(&mut self, least: u64, most: u64) -> u64 {
        self.0.random_range(least..=most)
    }

    fn capacities(&mut self, vessels: u64, most: u64) -> Vec<u64> {
        (0..vessels).map(|_| self.between(1, most)).collect()
    }

    fn puzzle(&mut self, capacities: &[u64]) -> Puzzle {
        let mut level = |&all: &u64| [0, all, self.between(0, all)][self.between(0, 2) as usize];
        let start: Vec<u64> = capacities.iter().map(&mut level).collect();
        let puzzle = Puzzle::new(capacities, &start).unwrap();
        puzzle.with_tap(self.0.random()).with_drain(self.0.random())
    }

    fn goal(&mut self, capacities: &[u64]) -> Goal {
        match self.between(0, 5) {
            0 | 1 => Goal::Measure(self.between(0, *capacities.iter().max().unwrap())),
            3 => Goal::Total(self.between(0, capacities.iter().sum())),
            2 => Goal::Split(self.between(2, 3) as usize),
            _ => {
                let want = |&all: &u64| self.0.random_bool(0.6).then(|| self.between(0, all));
                Goal::Reach(capacities.iter().map(want).collect())
            }
        }
    }
}
