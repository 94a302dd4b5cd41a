//! Runs a sweep to its end, and recovers routes by going back through its layers.

use super::frontier::Frontier;
use super::halt::{Halt, spend};
use super::layers::{Layer, State, Sweep, Tally};
use super::plan::{Choice, Stage, SweepPlan};
use crate::{Limit, Limits};

/// Below this many bytes, every layer is kept. Past it, few are, and the rest are swept again.
const KEEP_ALL_BYTES: u64 = 8 << 20;

/// A finished sweep.
pub struct Swept<'a, T> {
    sweep: Sweep<'a, T>,
    /// Some of its layers, each with the number of the stage after it.
    kept: Vec<(usize, Layer)>,
    last: Layer,
}

/// One way through a stage.
struct Move<'a> {
    after: Frontier,
    state: &'a State,
    row: &'a [u64],
    taken: u8,
}

impl<'a, T: Tally> Swept<'a, T> {
    /// Sweeps, and takes the states that it meets from `budget`.
    pub fn new(
        plan: &'a SweepPlan,
        tally: T,
        budget: &mut u64,
        limits: &'a Limits,
    ) -> Result<Self, Halt> {
        let sweep = Sweep { plan, tally, limits };
        let (mut kept, mut held, mut last) = (Vec::new(), 0, sweep.first_layer());
        let spacing = plan.stages.len().isqrt();
        for (number, stage) in plan.stages.iter().enumerate() {
            spend(budget, last.work())?;
            let next = sweep.advance(&last, stage, held + last.bytes())?;
            let layer = std::mem::replace(&mut last, next);
            if held < KEEP_ALL_BYTES.min(limits.memory() / 8) || number % spacing == 0 {
                held += layer.bytes();
                kept.push((number, layer));
            }
            if last.len() == 0 {
                break;
            }
        }
        Ok(Self { sweep, kept, last })
    }

    /// The states of whole routes.
    pub fn finished(&self) -> impl Iterator<Item = (&State, &[u64])> {
        self.sweep.finished(&self.last)
    }

    /// Traces one route back from the last layer for each of `goals`, and returns a half of each
    /// link that it takes. At each stage, `undo` is offered the earlier states and choices that
    /// lead to the route's frontier. It accepts one by returning true, and then updates the goal to
    /// what the route must have been before that stage.
    pub fn trace<Goal>(
        self,
        mut goals: Vec<Goal>,
        undo: impl Fn(&mut Goal, &State, &[u64], &Choice) -> bool,
    ) -> Result<Vec<Vec<u32>>, Limit> {
        let Self { sweep, mut kept, .. } = self;
        let stages = if goals.is_empty() { &[][..] } else { &sweep.plan.stages };
        let mut held: u64 = kept.iter().map(|(_, layer)| layer.bytes()).sum();
        let mut frontiers = vec![Frontier::default(); goals.len()];
        let mut routes = vec![Vec::new(); goals.len()];
        for (number, stage) in stages.iter().enumerate().rev() {
            sweep.limits.poll()?;
            while let Some((at, layer)) = kept.last().filter(|(at, _)| *at < number) {
                let next = sweep.advance(layer, &stages[*at], held)?;
                held += next.bytes();
                kept.push((at + 1, next));
            }
            let (_, layer) = kept.pop().expect("the first layer is always kept");
            held -= layer.bytes();
            let moves = moves_into(&frontiers, &sweep, &layer, stage);
            for ((goal, frontier), halves) in goals.iter_mut().zip(&mut frontiers).zip(&mut routes)
            {
                let mut offers = moves[moves.partition_point(|it| it.after < *frontier)..].iter();
                let way = offers
                    .find(|it| undo(goal, it.state, it.row, &stage.choices[usize::from(it.taken)]));
                let way = way.filter(|way| way.after == *frontier);
                let way = way.expect("a state comes from one in the layer before");
                *frontier = way.state.frontier;
                halves.extend(stage.leaving(way.taken));
            }
        }
        Ok(routes)
    }
}

/// The moves from `layer` to any of `frontiers`. They are sorted, since the layer's own order
/// comes from a hash, and must not choose a witness.
fn moves_into<'a, T: Tally>(
    frontiers: &[Frontier],
    sweep: &Sweep<T>,
    layer: &'a Layer,
    stage: &Stage,
) -> Vec<Move<'a>> {
    let key = |frontier: Frontier| (frontier.bystanders(&stage.visit), frontier);
    let mut wanted: Vec<_> = frontiers.iter().copied().map(key).collect();
    wanted.sort_unstable();
    let mut moves = Vec::new();
    for (state, row) in layer.iter() {
        let (bystanders, _) = key(state.frontier);
        if wanted.binary_search_by_key(&bystanders, |it| it.0).is_ok() {
            sweep.successors(state, stage, |next, taken| {
                if wanted.binary_search(&(bystanders, next.frontier)).is_ok() {
                    moves.push(Move { after: next.frontier, state, row, taken });
                }
            });
        }
    }
    moves.sort_unstable_by_key(|it| (it.after, it.state.frontier, it.taken));
    moves
}
