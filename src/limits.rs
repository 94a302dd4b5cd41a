//! What a solver may spend, and how it reports on its way.

use std::fmt;
use std::ops::AddAssign;

/// The memory and threads that a solver may use, and callbacks to stop it and to watch it.
///
/// The library has no clock. For a time limit, ask yours:
///
/// ```
/// use std::time::{Duration, Instant};
///
/// let deadline = Instant::now() + Duration::from_secs(10);
/// let late = || Instant::now() > deadline;
/// let limits = pourpath::Limits::default().memory_bytes(500 << 20).stop_when(&late);
/// ```
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    memory: u64,
    /// What was taken from the caller's limit to leave `memory`.
    set_aside: u64,
    threads: Option<usize>,
    stop: &'a (dyn Fn() -> bool + Sync),
    watch: &'a (dyn Fn(Progress) + Sync),
    stats: &'a (dyn Fn(MethodStats) + Sync),
    switched_off: &'a [String],
}

/// The limit that left a question open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Limit {
    /// The callback given to [`Limits::stop_when`] said to stop.
    #[error("stopped before the end")]
    Stopped,
    /// Going on would pass the memory limit.
    #[error("the memory limit is too low")]
    Memory {
        /// An estimate of the bytes needed, where that can be foreseen.
        needed: Option<u64>,
    },
}

/// How far a long piece of work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Progress {
    /// The longest walk has between `found` and `bound` steps.
    Bounds {
        /// Steps in the best walk so far.
        found: u64,
        /// No walk has more steps than this.
        bound: u64,
    },
    /// This share of the work, from 0 to 1, is done.
    Share(f64),
    /// This many states have been searched.
    States(u64),
}

/// The work and the gains of one method of the maze engine. Names may change between releases.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MethodStats {
    /// The method's name.
    pub name: &'static str,
    /// How often it ran.
    pub turns: u64,
    /// Its work, in units that each take about as long as one state of a sweep.
    pub work: u64,
    /// The steps that it added to the longest routes found.
    pub lengthened: u64,
    /// The steps that it took off the upper bounds.
    pub tightened: u64,
    /// How many lengths it decided.
    pub decided: u64,
}

impl MethodStats {
    pub(crate) fn of(name: &'static str) -> Self {
        Self { name, ..Self::default() }
    }
}

impl AddAssign for MethodStats {
    fn add_assign(&mut self, other: Self) {
        self.turns += other.turns;
        self.work += other.work;
        self.lengthened += other.lengthened;
        self.tightened += other.tightened;
        self.decided += other.decided;
    }
}

impl Default for Limits<'_> {
    /// 4 GiB, all cores and no end in time.
    fn default() -> Self {
        Self {
            memory: 4 << 30,
            set_aside: 0,
            threads: None,
            stop: &|| false,
            watch: &|_| (),
            stats: &|_| (),
            switched_off: &[],
        }
    }
}

impl<'a> Limits<'a> {
    /// Keeps the solver's tables within this many bytes.
    #[must_use]
    pub fn memory_bytes(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Uses at most this many threads. A decided answer does not depend on their number.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads.max(1)), ..self }
    }

    /// Ends the work once `stop` returns true. Long work asks every few milliseconds, from any of
    /// its threads; quick work may never ask.
    #[must_use]
    pub fn stop_when(self, stop: &'a (dyn Fn() -> bool + Sync)) -> Self {
        Self { stop, ..self }
    }

    /// Tells `watch` how long work is getting on.
    #[must_use]
    pub fn on_progress(self, watch: &'a (dyn Fn(Progress) + Sync)) -> Self {
        Self { watch, ..self }
    }

    /// Tells `stats` what each method of the maze engine has done, once that has finished.
    #[must_use]
    pub fn on_stats(self, stats: &'a (dyn Fn(MethodStats) + Sync)) -> Self {
        Self { stats, ..self }
    }

    /// Switches off the methods of the maze engine that have these names, to measure their worth.
    /// Answers stay true, but a question may then go on until a limit runs out.
    #[doc(hidden)]
    #[must_use]
    pub fn without(self, switched_off: &'a [String]) -> Self {
        Self { switched_off, ..self }
    }

    pub(crate) fn switches_off(&self, method: &str) -> bool {
        self.switched_off.iter().any(|name| name == method)
    }

    pub(crate) fn memory(&self) -> u64 {
        self.memory
    }

    pub(crate) fn thread_count(&self) -> usize {
        self.threads.unwrap_or_else(|| std::thread::available_parallelism().map_or(1, usize::from))
    }

    /// Fails if it is time to stop.
    pub(crate) fn poll(&self) -> Result<(), Limit> {
        if (self.stop)() { Err(Limit::Stopped) } else { Ok(()) }
    }

    /// Polls for one in every few thousand values of `number`, which counts some small task.
    #[inline]
    pub(crate) fn poll_now_and_then(&self, number: usize) -> Result<(), Limit> {
        if number.is_multiple_of(1 << 13) { self.poll() } else { Ok(()) }
    }

    /// Fails if tables that have grown to `bytes`, and may grow further, pass the limit.
    pub(crate) fn hold(&self, bytes: u64) -> Result<(), Limit> {
        if bytes > self.memory { Err(Limit::Memory { needed: None }) } else { Ok(()) }
    }

    /// Fails if a job known to need `bytes` in all would pass the limit.
    pub(crate) fn foresee(&self, bytes: u64) -> Result<(), Limit> {
        self.hold(bytes).map_err(|_| self.shortage(bytes))
    }

    /// Names the limit that would leave `bytes`, besides what is set aside.
    pub(crate) fn shortage(&self, bytes: u64) -> Limit {
        Limit::Memory { needed: Some(bytes.saturating_add(self.set_aside)) }
    }

    /// What is left once `bytes` are set aside.
    pub(crate) fn less(&self, bytes: u64) -> Result<Self, Limit> {
        self.hold(bytes)?;
        Ok(Self { memory: self.memory - bytes, set_aside: self.set_aside + bytes, ..*self })
    }

    /// How many threads may each work on a job of their own, and the limits for one such job.
    ///
    /// Its share of the memory is the same for any number of threads, and so is its result.
    pub(crate) fn side_by_side(&self) -> (usize, Self) {
        const MOST_JOBS: usize = 8;
        let share = self.threads(1).memory_bytes(self.memory / MOST_JOBS as u64);
        (self.thread_count().min(MOST_JOBS), share.on_progress(&|_| ()))
    }

    pub(crate) fn report(&self, progress: Progress) {
        (self.watch)(progress);
    }

    pub(crate) fn report_stats(&self, stats: MethodStats) {
        (self.stats)(stats);
    }
}

impl fmt::Debug for Limits<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Limits")
            .field("memory", &self.memory)
            .field("threads", &self.threads)
            .finish_non_exhaustive()
    }
}
