//! Which variable to guess next: the one most involved in recent conflicts (VSIDS).

/// Each conflict weighs one part in this many more than the last. A lower number makes old
/// conflicts fade sooner.
const MEMORY: u64 = 20;
/// The weight of the first conflict, and of the next one after all scores are scaled down.
const FIRST_WEIGHT: u64 = 1 << 20;
const SCALE: u64 = 1 << 32;
const ABSENT: u32 = u32::MAX;

/// A binary heap of variables, by a score that can rise in place.
pub struct Activity {
    score: Vec<u64>,
    weight: u64,
    heap: Vec<u32>,
    place: Vec<u32>,
}

impl Activity {
    /// Only the first `variables` are ever guessed.
    pub fn new(variables: usize) -> Self {
        let heap: Vec<u32> = (0..variables as u32).collect();
        Self { score: vec![0; variables], weight: FIRST_WEIGHT, place: heap.clone(), heap }
    }

    pub fn offer(&mut self, var: usize) {
        if self.place.get(var) == Some(&ABSENT) {
            self.heap.push(var as u32);
            self.raise(var, self.heap.len() - 1);
        }
    }

    pub fn bump(&mut self, var: usize) {
        let Some(score) = self.score.get_mut(var) else { return };
        *score += self.weight;
        if self.place[var] != ABSENT {
            self.raise(var, self.place[var] as usize);
        }
    }

    /// Makes all conflicts so far count for less than the next.
    pub fn age(&mut self) {
        self.weight += self.weight / MEMORY;
        if self.weight > FIRST_WEIGHT * SCALE {
            self.score.iter_mut().for_each(|score| *score /= SCALE);
            self.weight /= SCALE;
        }
    }

    pub fn pop(&mut self) -> Option<usize> {
        let best = *self.heap.first()? as usize;
        let last = self.heap.pop()? as usize;
        if last != best {
            self.sink(last);
        }
        self.place[best] = ABSENT;
        Some(best)
    }

    fn raise(&mut self, var: usize, mut at: usize) {
        while at > 0 && self.score_at((at - 1) / 2) < self.score[var] {
            self.put(self.heap[(at - 1) / 2] as usize, at);
            at = (at - 1) / 2;
        }
        self.put(var, at);
    }

    fn sink(&mut self, var: usize) {
        let mut at = 0;
        while 2 * at + 1 < self.heap.len() {
            let (left, right) = (2 * at + 1, (2 * at + 2).min(self.heap.len() - 1));
            let child = if self.score_at(right) > self.score_at(left) { right } else { left };
            if self.score_at(child) <= self.score[var] {
                break;
            }
            self.put(self.heap[child] as usize, at);
            at = child;
        }
        self.put(var, at);
    }

    fn score_at(&self, at: usize) -> u64 {
        self.score[self.heap[at] as usize]
    }

    fn put(&mut self, var: usize, at: usize) {
        self.heap[at] = var as u32;
        self.place[var] = at as u32;
    }
}
