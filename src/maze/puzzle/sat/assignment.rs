//! What is true so far, in what order it became so, and why.

use std::ops::Not;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Lit(pub(super) u32);

impl Lit {
    /// Always true, so that encodings need no special case for what is known.
    pub const TRUE: Self = Self(0);
    pub const FALSE: Self = Self(1);

    pub fn of(var: usize) -> Self {
        Self(2 * var as u32)
    }

    pub fn var(self) -> usize {
        self.index() / 2
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn is_negation(self) -> bool {
        self.0 & 1 == 1
    }

    /// Itself if `value` is true, else its negation.
    pub fn is(self, value: bool) -> Self {
        if value { self } else { !self }
    }
}

impl Not for Lit {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Why a literal is true.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Cause {
    /// It is a guess, or was given.
    Choice,
    /// It or one of these two false literals must hold.
    Short([Lit; 2]),
    /// The rest of the clause at this place is false.
    Clause(u32),
    /// The theory with this number can explain it.
    Theory(u32),
}

/// Literals of which one must hold, though all are false.
pub type Conflict = Vec<Lit>;

#[derive(Default)]
pub struct Assignment {
    /// By literal: 1 if it is true, -1 if it is false, and 0 while it is open.
    values: Vec<i8>,
    /// The true literals, oldest first.
    pub order: Vec<Lit>,
    /// Where in `order` each guess stands. Their number is the decision level.
    pub(super) guesses: Vec<usize>,
    /// By variable, as are the rest.
    pub(super) level: Vec<u32>,
    pub(super) cause: Vec<Cause>,
    /// The saved phase, which is the literal to guess: at first a hint, and then the last one that
    /// held.
    pub(super) favourite: Vec<Lit>,
}

impl Assignment {
    pub(super) fn add_variable(&mut self) -> Lit {
        let lit = Lit::of(self.level.len());
        self.values.extend([0; 2]);
        self.level.push(0);
        self.cause.push(Cause::Choice);
        self.favourite.push(!lit);
        lit
    }

    pub(super) fn value(&self, lit: Lit) -> i8 {
        self.values[lit.index()]
    }

    pub fn holds(&self, lit: Lit) -> bool {
        self.value(lit) > 0
    }

    pub fn is_open(&self, lit: Lit) -> bool {
        self.value(lit) == 0
    }

    /// Makes `lit` the first guess for its variable.
    pub fn favour(&mut self, lit: Lit) {
        self.favourite[lit.var()] = lit;
    }

    /// Makes `lit` true, unless it is false. Returns whether it now holds.
    #[inline]
    pub fn set(&mut self, lit: Lit, cause: Cause) -> bool {
        if self.is_open(lit) {
            (self.values[lit.index()], self.values[(!lit).index()]) = (1, -1);
            self.level[lit.var()] = self.guesses.len() as u32;
            self.cause[lit.var()] = cause;
            self.order.push(lit);
        }
        self.holds(lit)
    }

    /// Takes back every guess after the first `level`, with what followed from them.
    pub(super) fn undo(&mut self, level: usize, mut opened: impl FnMut(usize)) {
        let Some(&kept) = self.guesses.get(level) else { return };
        for lit in self.order.drain(kept..) {
            (self.values[lit.index()], self.values[(!lit).index()]) = (0, 0);
            self.favourite[lit.var()] = lit;
            opened(lit.var());
        }
        self.guesses.truncate(level);
    }
}
