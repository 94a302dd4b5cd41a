//! The states reached, as one bitmap for each face of the box of levels.
//!
//! A move leaves some vessel empty or full, so its result lies on one of those faces, and the faces
//! have one dimension fewer than the box. With no tap and no drain, the total fixes one more level.
//!
//! A state on several faces is *seen* when its bit on the first of them is set. Its other bits only
//! remember that, so that most moves need just one probe, on the face where they land. Probes are
//! worked out for a batch of states at a time, in loops that the compiler turns into vector code.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::seen::Seen;
use super::space::{Space, State};
use crate::Limit;
use crate::pour::MOST_VESSELS;
use crate::pour::puzzle::Pour;

const BATCH: usize = 256;
type Lanes = [u32; BATCH];

/// The two faces of one vessel: where it is empty, and `size` bits later where it is full.
struct Face {
    offset: u32,
    size: u32,
    /// How far a unit in each vessel moves a state's bit.
    strides: [u32; MOST_VESSELS],
}

/// Where each state's bits are.
pub(super) struct Layout {
    faces: Vec<Face>,
    bits: u32,
}

impl Layout {
    /// The layout, if states fit one word and bit numbers fit 32 bits.
    pub fn of(space: &Space) -> Option<Self> {
        let puzzle = &space.puzzle;
        let extents = puzzle.capacities().iter().map(|&all| u32::try_from(all + 1).ok());
        let extents: Vec<u32> = extents.collect::<Option<_>>().filter(|_| space.words() == 1)?;
        let is_closed = !puzzle.has_tap() && !puzzle.has_drain();
        let mut layout = Self { faces: Vec::new(), bits: 0 };
        for vessel in 0..extents.len() {
            let others = || (0..extents.len()).filter(|&other| other != vessel);
            let implied = others().max_by_key(|&other| extents[other]).filter(|_| is_closed);
            let mut face = Face { offset: layout.bits, size: 1, strides: [0; MOST_VESSELS] };
            for other in others().filter(|&other| Some(other) != implied) {
                face.strides[other] = face.size;
                face.size = face.size.checked_mul(extents[other])?;
            }
            layout.bits = layout.bits.checked_add(face.size.checked_mul(2)?)?;
            layout.faces.push(face);
        }
        Some(layout)
    }

    /// An upper bound on the number of states after the start.
    pub fn bits(&self) -> u64 {
        self.bits.into()
    }
}

pub(super) struct Faces<'a> {
    space: &'a Space,
    faces: Vec<Face>,
    words: Vec<AtomicU32>,
}

/// A batch of states, one lane each.
struct Batch {
    /// For each vessel, its level.
    levels: Vec<Lanes>,
    /// For each vessel, the state's bit if that vessel were empty.
    bases: Vec<Lanes>,
    /// The set of vessels that are empty or full.
    bounds: Lanes,
    /// The bit on which the move in hand lands.
    landings: Lanes,
}

impl<'a> Faces<'a> {
    pub fn new(space: &'a Space, layout: Layout) -> Self {
        // Built from plain zeros, so that pages which are never used are never touched.
        let zeros = vec![0; layout.bits.div_ceil(u32::BITS) as usize];
        Self { space, faces: layout.faces, words: zeros.into_iter().map(AtomicU32::new).collect() }
    }

    #[inline]
    fn is_set(&self, bit: u32) -> bool {
        self.words[(bit / u32::BITS) as usize].load(Relaxed) >> (bit % u32::BITS) & 1 == 1
    }

    /// Sets a bit, and says whether it was clear.
    #[inline]
    fn set(&self, bit: u32) -> bool {
        let mask = 1 << (bit % u32::BITS);
        self.words[(bit / u32::BITS) as usize].fetch_or(mask, Relaxed) & mask == 0
    }

    /// The state's bit on its first face. Only the start can be on none.
    #[inline]
    fn first_bit(&self, state: &State<1>) -> Option<u32> {
        let levels = || self.space.fields.iter().map(|field| field.get(state));
        let vessels = levels().zip(self.space.puzzle.capacities()).zip(&self.faces);
        let ((level, _), face) =
            { vessels }.find(|&((level, &all), _)| level == 0 || level == all)?;
        let within: u32 = levels().zip(face.strides).map(|(x, stride)| x as u32 * stride).sum();
        Some(face.offset + if level == 0 { 0 } else { face.size } + within)
    }

    #[inline(always)]
    fn grow_in_batches(&self, states: &[State<1>], fresh: &mut Vec<State<1>>) {
        let lanes = || vec![[0; BATCH]; self.faces.len()];
        let mut batch =
            Batch { levels: lanes(), bases: lanes(), bounds: [0; BATCH], landings: [0; BATCH] };
        for states in states.chunks(BATCH) {
            self.unpack(states, &mut batch);
            for &pour in &self.space.pours {
                self.land(pour, states.len(), &mut batch);
                self.claim(pour, states, &batch, fresh);
            }
        }
    }

    #[cfg(target_arch = "x86_64")]
    #[target_feature(enable = "avx2,bmi2")]
    fn grow_with_avx2(&self, states: &[State<1>], fresh: &mut Vec<State<1>>) {
        self.grow_in_batches(states, fresh);
    }

    #[inline(always)]
    fn unpack(&self, states: &[State<1>], batch: &mut Batch) {
        batch.bounds.fill(0);
        for (vessel, field) in self.space.fields.iter().enumerate() {
            let all = self.space.puzzle.capacities()[vessel] as u32;
            let lanes = batch.levels[vessel].iter_mut().zip(&mut batch.bounds);
            for ((level, bounds), state) in lanes.zip(states) {
                *level = field.get(state) as u32;
                *bounds |= u32::from((*level == 0) | (*level == all)) << vessel;
            }
        }
        for (face, bases) in self.faces.iter().zip(&mut batch.bases) {
            let bases = &mut bases[..states.len()];
            bases.fill(face.offset);
            for (levels, stride) in batch.levels.iter().zip(face.strides).filter(|x| x.1 > 0) {
                bases.iter_mut().zip(levels).for_each(|(base, level)| *base += level * stride);
            }
        }
    }

    /// Works out where `pour` lands, from each of the first `count` lanes.
    #[inline(always)]
    fn land(&self, pour: Pour, count: usize, batch: &mut Batch) {
        let Batch { levels, bases, landings, .. } = batch;
        let landings = landings.iter_mut().enumerate().take(count);
        match (pour.from(), pour.to()) {
            (Some(from), Some(to)) => {
                let (all, full) = (self.space.puzzle.capacities()[to] as u32, self.faces[to].size);
                let (gain, loss) = (self.faces[from].strides[to], self.faces[to].strides[from]);
                let (waters, helds, sources, targets) =
                    (&levels[from], &levels[to], &bases[from], &bases[to]);
                for (lane, landing) in landings {
                    let (water, room) = (waters[lane], all - helds[lane]);
                    // Both are worked out, and the one that is not used may wrap.
                    let emptied = sources[lane].wrapping_add(water.wrapping_mul(gain));
                    let filled = (targets[lane] + full).wrapping_sub(room.wrapping_mul(loss));
                    *landing = if water <= room { emptied } else { filled };
                }
            }
            (Some(vessel), None) | (None, Some(vessel)) => {
                let side = if pour.to().is_some() { self.faces[vessel].size } else { 0 };
                landings.zip(&bases[vessel]).for_each(|((_, bit), base)| *bit = base + side);
            }
            (None, None) => unreachable!("no move leads from the tap to the drain"),
        }
    }

    /// Sets the bits on which `pour` lands, and appends the states that are new.
    #[inline(always)]
    fn claim(&self, pour: Pour, states: &[State<1>], batch: &Batch, fresh: &mut Vec<State<1>>) {
        // Most bits are set already. Gathering the others without a branch keeps many probes in
        // flight at once.
        let (mut clear, mut count) = ([0u8; BATCH], 0);
        for (lane, &bit) in batch.landings[..states.len()].iter().enumerate() {
            clear[count % BATCH] = lane as u8;
            count += usize::from(!self.is_set(bit));
        }
        let involved: u32 = pour.from().into_iter().chain(pour.to()).map(|v| 1 << v).sum();
        let capacities = self.space.puzzle.capacities();
        for lane in clear[..count].iter().map(|&lane| usize::from(lane)) {
            let level = |vessel: usize| u64::from(batch.levels[vessel][lane]);
            let water = pour.from().map_or(u64::MAX, level);
            let room = pour.to().map_or(u64::MAX, |to| capacities[to] - level(to));
            let next = self.space.moved(states[lane], pour, water.min(room));
            let bit = batch.landings[lane];
            let is_on_one_face =
                batch.bounds[lane] & !involved == 0 && water != room && water.min(room) > 0;
            if self.set(bit) && (is_on_one_face || self.is_first_too(&next, bit)) {
                fresh.push(next);
            }
        }
    }

    /// Whether a state whose `bit` was clear is new on its first face as well.
    fn is_first_too(&self, state: &State<1>, bit: u32) -> bool {
        self.first_bit(state).is_some_and(|first| first == bit || self.set(first))
    }
}

impl Seen<1> for Faces<'_> {
    #[inline]
    fn contains(&self, state: &State<1>) -> bool {
        self.first_bit(state).is_some_and(|bit| self.is_set(bit))
    }

    #[inline]
    fn insert(&self, state: State<1>) -> Result<bool, Limit> {
        Ok(self.first_bit(&state).is_none_or(|bit| !self.is_set(bit) && self.set(bit)))
    }

    fn grow(&self, states: &[State<1>], fresh: &mut Vec<State<1>>) -> Result<(), Limit> {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2") {
            // SAFETY: the processor has both features.
            unsafe { self.grow_with_avx2(states, fresh) };
            return Ok(());
        }
        self.grow_in_batches(states, fresh);
        Ok(())
    }
}
