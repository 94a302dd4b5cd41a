//! The flags that limit time, memory and threads, and the clock behind them.

use std::num::{NonZeroU64, NonZeroUsize};
use std::str::FromStr;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use pourpath::front::messages::command as say;
use pourpath::front::report::Cutoff;
use pourpath::front::{MOST_THREADS, Message, Result};
use pourpath::{Limit, Limits};
use serde::{Serialize, Serializer};

use crate::interrupt;
use crate::terminal::Meter;

const MEGABYTE: u64 = 1 << 20;
/// What the program takes before it solves anything.
const OWN_MEGABYTES: u64 = 7;
/// Reading may take this long under any time limit, so that a limit of 0 still answers what is easy.
const LEAST_READING_TIME: Duration = Duration::from_millis(300);
const POLL_WHILE_READING: Duration = Duration::from_millis(10);
/// Time is kept back to write a long output, but no more than one part in so many.
const WRITING_PER_BYTE: Duration = Duration::from_nanos(5);
const PARTS_PER_WRITING: u32 = 5;

#[derive(clap::Args, Clone, Copy)]
#[command(next_help_heading = "Limits")]
pub struct Budget {
    /// Answer "unknown" after this long (for solve: on each case)
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub time_limit: Duration,
    /// Answer "unknown" rather than use more memory than this
    #[arg(long, value_name = "MB", default_value = "4096", value_parser = positive::<NonZeroU64>)]
    memory_limit: NonZeroU64,
    /// Use this many threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = positive::<NonZeroUsize>)]
    threads: Option<NonZeroUsize>,
}

fn seconds(text: &str) -> Result<Duration, Message> {
    let duration = text.parse().ok().and_then(|value| Duration::try_from_secs_f64(value).ok());
    duration.ok_or_else(say::give_seconds)
}

pub fn positive<T: FromStr>(text: &str) -> Result<T, Message> {
    text.parse().map_err(|_| say::give_positive())
}

impl Budget {
    pub fn threads(&self) -> usize {
        let asked = self.threads.or_else(|| thread::available_parallelism().ok());
        asked.map_or(1, usize::from).min(MOST_THREADS)
    }

    /// The memory that is left for a solver.
    pub fn memory_bytes(&self) -> u64 {
        let limit = self.memory_limit.get().saturating_mul(MEGABYTE);
        limit - (OWN_MEGABYTES * MEGABYTE).min(limit / 2)
    }

    pub fn start(self) -> Stopwatch {
        Stopwatch { budget: self, began: Instant::now() }
    }

    /// Which limit ran out, and what to do about it.
    pub fn cutoff(&self, limit: Limit) -> Cutoff {
        match limit {
            Limit::Memory { needed } => {
                Cutoff::memory(needed, self.memory_limit.get(), OWN_MEGABYTES, "--memory-limit")
            }
            _ if interrupt::seen() => Cutoff { name: "interrupt", message: say::interrupted() },
            _ => Cutoff::time(self.time_limit.as_secs_f64(), "--time-limit"),
        }
    }
}

/// The budget of one question, whose time is running.
pub struct Stopwatch {
    pub budget: Budget,
    began: Instant,
}

/// In JSON, it is the seconds that have passed by the time it is written.
impl Serialize for Stopwatch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.elapsed().as_millis() as f64 / 1e3)
    }
}

impl Stopwatch {
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// The same clock with an earlier limit, which leaves time to write so many `bytes`.
    pub fn before_writing(&self, bytes: u64) -> Self {
        let Self { mut budget, began } = *self;
        let writing = WRITING_PER_BYTE.mul_f64(bytes as f64);
        budget.time_limit -= writing.min(budget.time_limit / PARTS_PER_WRITING);
        Self { budget, began }
    }

    /// Runs `work` under the limits and Ctrl-C, showing its progress on a terminal.
    pub fn spend<T>(&self, work: impl FnOnce(&Limits) -> T) -> T {
        let (Self { budget, began }, meter) = (self, Meter::new());
        let stop = || interrupt::seen() || began.elapsed() >= budget.time_limit;
        let watch = |progress| meter.show(progress);
        let limits =
            Limits::default().memory_bytes(budget.memory_bytes()).threads(budget.threads());
        interrupt::deferred(|| work(&limits.stop_when(&stop).on_progress(&watch)))
    }

    /// Runs `read`, which may block for ever, on a thread that is left behind if time runs out or
    /// Ctrl-C comes. The time that someone takes to type does not count.
    pub fn wait_for<T: Send + 'static>(
        &mut self,
        is_typed: bool,
        read: impl FnOnce(&Limits) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let ((sender, receiver), memory) = (mpsc::channel(), self.budget.memory_bytes());
        thread::spawn(move || sender.send(read(&Limits::default().memory_bytes(memory))));
        interrupt::deferred(|| {
            while !interrupt::seen()
                && self.elapsed() < self.budget.time_limit.max(LEAST_READING_TIME)
            {
                if is_typed {
                    self.began = Instant::now();
                }
                match receiver.recv_timeout(POLL_WHILE_READING) {
                    Err(RecvTimeoutError::Timeout) => {}
                    done => return done.expect("the reader does not panic"),
                }
            }
            Err(Limit::Stopped.into())
        })
    }
}
