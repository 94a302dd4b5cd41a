//! What a search needs of its set of states.

use super::space::State;
use crate::Limit;

/// The states that have been reached. All threads read it at once, and then one of them writes:
/// threads that wrote side by side would spend their time taking cache lines from each other.
pub(super) trait Seen<const WORDS: usize>: Sync {
    /// What [`Self::unseen`] has learnt about a state that makes adding it quicker.
    type Hint: Copy + Default + Send;

    /// Hands over each state that is one move from `states` and not in the set, with the amount
    /// poured. Some may come more than once.
    fn unseen(&self, states: &[State<WORDS>], found: impl FnMut(State<WORDS>, u64, Self::Hint));

    /// Brings into the cache, all at once, what adding these few states will touch.
    fn expect(&self, found: &[(State<WORDS>, Self::Hint)]);

    /// Adds a state, and says whether it is new. The default hint is always right.
    fn insert(&mut self, state: State<WORDS>, hint: Self::Hint) -> Result<bool, Limit>;
}
