//! Bounds the length of a route by the best way through the doors of a [`FloorPlan`].
//!
//! A route takes a set of doors that connects the rooms which it enters. In a room it is a set of
//! paths, whose *tips* are at those doors and at the route's own ends. Paths alternate in colour, so
//! the colours of the tips fix how many more cells of one colour they have than of the other, and
//! that limits how many cells they have. The *loss* of a way through the doors is the cells that it
//! must leave out: by that limit, in the rooms that it does not enter, and inside the doors that it
//! does not take. No route loses less than the best way.
//!
//! A sweep makes a *table* for each [wing](crate::maze::graph::wings), by joining those of its parts
//! one by one. What can follow depends only on the *open* rooms, which have doors outside the table
//! too: on their tips so far, and on which of them are connected.
//!
//! A table keeps only so many of its best rows. Losses never shrink, so a way through a row that is
//! dropped loses no less than that row, and the sweep still gives a bound.

mod state;

use std::collections::hash_map::Entry;

use rand::Rng;
use rand_pcg::Pcg64Mcg;
use rustc_hash::FxHashMap;

use self::state::State;
use crate::Limits;
use crate::maze::graph::block::{End, NONE, bits};
use crate::maze::graph::contraction::Contraction;
use crate::maze::graph::floor_plan::FloorPlan;
use crate::maze::graph::network::{FREE_ENDS, Role};
use crate::maze::graph::wings::Part;
use crate::maze::sweep::halt::{Halt, spend};

/// The memory for a row that is being made, for one that waits, and for an entry in the history.
const NEW_ROW_BYTES: u64 = 750;
const ROW_BYTES: u64 = 300;
const HISTORY_BYTES: u64 = 24;
/// The limits are looked at once for so many rows.
const CHECKS: usize = 256;

/// A way through the doors.
#[derive(Default)]
pub struct Way {
    pub loss: u32,
    /// The doors taken, by their places in the plan.
    pub doors: Vec<usize>,
    /// The room of a free start and of a free door. A loop that takes no door has the first.
    pub ends: [Option<usize>; 2],
}

/// What a sweep has shown.
pub struct Finding {
    /// No way loses less.
    pub least_loss: u32,
    /// The best that it met.
    pub way: Option<Way>,
}

/// The best way to a state so far. Of those that lose the same, that with fewer doors is easier to
/// lay out.
#[derive(Clone, Copy)]
struct Partial {
    loss: u32,
    doors: u32,
    /// Its last entry in the history.
    last: u32,
}

type Row = (State, Partial);

/// The row of a table that has decided nothing.
const BLANK: Row = (State::BLANK, Partial { loss: 0, doors: 0, last: NONE });

#[derive(Default)]
struct Table {
    /// The open room in each slot, and how many of its doors are in the table.
    slots: Vec<Option<(usize, usize)>>,
    rows: Vec<Row>,
}

#[derive(Clone, Copy)]
enum Choice {
    Door(u32),
    /// A room, and the free ends in it.
    Ends(u32, u8),
    /// The last entry of a part.
    Part(u32),
}

struct Sweep<'a> {
    whole: &'a Contraction<'a>,
    plan: &'a FloorPlan,
    /// No way through a row that was dropped loses less.
    least_dropped: u32,
    most_loss: u32,
    rng: &'a mut Pcg64Mcg,
    budget: &'a mut u64,
    limits: &'a Limits<'a>,
    /// The rows that are being made, and the place of each state among them.
    rows: Vec<Row>,
    places: FxHashMap<State, usize>,
    /// How many rows the other tables have.
    waiting: usize,
    /// Each choice with the entry before it.
    history: Vec<(Choice, u32)>,
}

/// The steps of a route that loses nothing.
pub fn most_steps(whole: &Contraction, plan: &FloorPlan) -> u32 {
    let in_rooms: u32 = plan.rooms.iter().flat_map(|room| room.cells).sum();
    let in_doors: u32 =
        plan.doors.iter().map(|it| whole.network.lengths[it.link as usize] - 1).sum();
    in_rooms + in_doors - u32::from(whole.block.ends.is_some())
}

/// Looks for the best way that loses at most `most_loss`. A table keeps `breadth` rows of each class.
/// Ties are broken at random.
pub fn best_way(
    whole: &Contraction,
    plan: &FloorPlan,
    most_loss: u32,
    breadth: usize,
    rng: &mut Pcg64Mcg,
    budget: &mut u64,
    limits: &Limits,
) -> Result<Finding, Halt> {
    let (least_dropped, (rows, places, waiting, history)) = (most_loss + 1, Default::default());
    let mut sweep = Sweep {
        whole,
        plan,
        least_dropped,
        most_loss,
        rng,
        budget,
        limits,
        rows,
        places,
        waiting,
        history,
    };
    let mut tables: Vec<Table> = Vec::with_capacity(plan.wings.len());
    for parts in &plan.wings {
        let mut table = Table { slots: Vec::new(), rows: vec![BLANK] };
        for &part in parts {
            let part = match part {
                Part::Door(door) => sweep.of_door(door),
                Part::Wing(wing) => {
                    sweep.waiting -= tables[wing].rows.len();
                    std::mem::take(&mut tables[wing])
                }
            };
            sweep.join(&mut table, &part)?;
            for slot in 0..table.slots.len() {
                let is_decided = |it: &mut (usize, usize)| it.1 == plan.rooms[it.0].doors;
                if let Some((room, _)) = table.slots[slot].take_if(is_decided) {
                    table.rows = sweep.close(&table.rows, room, slot)?;
                }
            }
            sweep.narrow(&mut table.rows, breadth);
        }
        sweep.waiting += table.rows.len();
        tables.push(table);
    }
    let best = tables[tables.len() - 1].rows.iter().find(|(state, _)| state.is_finished);
    let least_loss = best.map_or(u32::MAX, |(_, it)| it.loss).min(sweep.least_dropped);
    Ok(Finding { least_loss, way: best.map(|&(_, it)| sweep.trace(it)) })
}

impl Sweep<'_> {
    /// A door is left or taken.
    fn of_door(&mut self, number: usize) -> Table {
        let (network, door) = (&self.whole.network, self.plan.doors[number]);
        let (mut left, mut taken) = (BLANK, BLANK);
        left.1.loss = network.lengths[door.link as usize] - 1;
        for (slot, half) in [2 * door.link, 2 * door.link + 1].into_iter().enumerate() {
            taken.0.excess[slot] = sign(network.node(network.node_at(half)).colour());
        }
        taken.0.connect([0, 1]);
        taken.1 = Partial { loss: 0, doors: 1, last: self.history.len() as u32 };
        self.history.push((Choice::Door(number as u32), NONE));
        Table { slots: door.rooms.map(|room| Some((room, 1))).into(), rows: vec![left, taken] }
    }

    fn join(&mut self, table: &mut Table, part: &Table) -> Result<(), Halt> {
        let slots: Vec<usize> =
            part.slots.iter().map(|it| it.map_or(0, |open| table.admit(open))).collect();
        self.prepare(table.rows.len() * part.rows.len())?;
        for (number, &(state, ours)) in table.rows.iter().enumerate() {
            self.check(number, table.rows.len())?;
            for (other, theirs) in &part.rows {
                let Some(state) = state.with(other, &slots) else { continue };
                let (loss, doors) = (ours.loss + theirs.loss, ours.doors + theirs.doors);
                let choice = (theirs.last != NONE).then_some(Choice::Part(theirs.last));
                self.offer(state, Partial { loss, doors, ..ours }, choice);
            }
        }
        table.rows = std::mem::take(&mut self.rows);
        Ok(())
    }

    /// Charges a room for what it loses, once all its doors are decided.
    fn close(&mut self, rows: &[Row], number: usize, slot: usize) -> Result<Vec<Row>, Halt> {
        let (block, room) = (self.whole.block, &self.plan.rooms[number]);
        let nodes = || room.nodes.iter().map(|&node| self.whole.network.node(node));
        let ends: Vec<i8> =
            nodes().filter(|it| it.role == Role::End).map(|it| sign(it.colour())).collect();
        let may_skip = ends.is_empty() && !nodes().any(|node| node.is_required);
        let suitable = nodes().fold(0, |all, node| all | node.free_ends);
        let owed = self.whole.network.owed & FREE_ENDS;
        let free_tip = |end: usize| match block.ends.map(|ends| ends[end]) {
            Some(End::Free(colour)) => sign(colour),
            _ => 0,
        };
        self.prepare(rows.len())?;
        for (count, &(state, partial)) in rows.iter().enumerate() {
            self.check(count, rows.len())?;
            let has_door = state.has_door(slot);
            if may_skip && !has_door {
                let loss = partial.loss + room.cells[0] + room.cells[1];
                self.offer(state, Partial { loss, ..partial }, None);
            }
            for here in (0..=FREE_ENDS).filter(|it| it & !(suitable & !state.placed) == 0) {
                let is_entered = has_door || here != 0 || !ends.is_empty() || block.ends.is_none();
                let tips = bits(here).map(free_tip).chain(ends.iter().copied());
                if is_entered
                    && let Some(loss) = loss(room.cells, state.excess[slot] + tips.sum::<i8>())
                    && let Some(state) = state.leave(slot, here, owed)
                {
                    let choice =
                        (here != 0 || !has_door).then_some(Choice::Ends(number as u32, here));
                    self.offer(state, Partial { loss: partial.loss + loss, ..partial }, choice);
                }
            }
        }
        Ok(std::mem::take(&mut self.rows))
    }

    /// Keeps the `breadth` best rows of each [class](State::class).
    fn narrow(&mut self, rows: &mut Vec<Row>, breadth: usize) {
        if rows.len() <= breadth {
            return;
        }
        let rank = |(place, row): (u64, &Row)| u64::from(row.1.loss) << 32 | place;
        let mut ranks: Vec<u64> = (0..).zip(&*rows).map(rank).collect();
        ranks.sort_unstable();
        let (mut kept, mut counts) = (Vec::new(), [0; State::CLASSES]);
        for row in ranks.into_iter().map(|rank| rows[rank as u32 as usize]) {
            let count = &mut counts[row.0.class()];
            *count += 1;
            match *count <= breadth {
                true => kept.push(row),
                false => self.least_dropped = self.least_dropped.min(row.1.loss),
            }
        }
        *rows = kept;
    }

    fn prepare(&mut self, offers: usize) -> Result<(), Halt> {
        // Clearing takes time for all that the map has ever held.
        self.places.clear();
        self.places.shrink_to(2 * offers);
        spend(self.budget, 1 + offers as u64)
    }

    /// Now and then, looks at the limits while row `number` of `rows` is in hand.
    fn check(&self, number: usize, rows: usize) -> Result<(), Halt> {
        if number.is_multiple_of(CHECKS) {
            let [new, old, entries] =
                [self.rows.len(), rows + self.waiting, self.history.len()].map(|it| it as u64);
            let bytes = NEW_ROW_BYTES * new + ROW_BYTES * old + HISTORY_BYTES * entries;
            self.limits.poll()?;
            self.limits.hold(bytes).map_err(|_| Halt::OutOfWork)?;
        }
        Ok(())
    }

    fn offer(&mut self, state: State, partial: Partial, choice: Option<Choice>) {
        if partial.loss > self.most_loss {
            return;
        }
        let place = match self.places.entry(state) {
            Entry::Vacant(place) => {
                self.rows.push((state, partial));
                *place.insert(self.rows.len() - 1)
            }
            Entry::Occupied(place) => {
                let known = self.rows[*place.get()].1;
                let order = (partial.loss, partial.doors).cmp(&(known.loss, known.doors));
                if order.is_gt() || order.is_eq() && self.rng.random() {
                    return;
                }
                *place.get()
            }
        };
        let last = choice.map_or(partial.last, |_| self.history.len() as u32);
        self.history.extend(choice.map(|choice| (choice, partial.last)));
        self.rows[place].1 = Partial { last, ..partial };
    }

    fn trace(&self, Partial { loss, last, .. }: Partial) -> Way {
        let (mut way, mut pending) = (Way { loss, ..Way::default() }, vec![last]);
        while let Some(last) = pending.pop() {
            let Some(&(choice, before)) = self.history.get(last as usize) else { continue };
            match choice {
                Choice::Door(door) => way.doors.push(door as usize),
                Choice::Ends(room, _) if self.whole.block.ends.is_none() => {
                    way.ends[0] = Some(room as usize)
                }
                Choice::Ends(room, ends) => {
                    bits(ends).for_each(|it| way.ends[it] = Some(room as usize))
                }
                Choice::Part(last) => pending.push(last),
            }
            pending.push(before);
        }
        way
    }
}

impl Table {
    /// Takes in so many doors of a room, and returns its slot.
    fn admit(&mut self, (room, doors): (usize, usize)) -> usize {
        let slot_of = |room| self.slots.iter().position(|held| held.map(|it| it.0) == room);
        let slot = slot_of(Some(room)).or_else(|| slot_of(None)).unwrap_or(self.slots.len());
        self.slots.resize(self.slots.len().max(slot + 1), None);
        self.slots[slot].get_or_insert((room, 0)).1 += doors;
        slot
    }
}

fn sign(colour: usize) -> i8 {
    1 - 2 * colour as i8
}

/// The cells of a room that paths with this `excess` of tips leave out, if there can be such paths.
/// Each tip gives its colour half a cell more than the other.
fn loss(cells: [u32; 2], excess: i8) -> Option<u32> {
    let ([first, second], lead) = (cells.map(i64::from), i64::from(excess) / 2);
    let fits = excess % 2 == 0 && (-second..=first).contains(&lead);
    fits.then(|| (first - second - lead).unsigned_abs() as u32)
}
