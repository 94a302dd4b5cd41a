//! Answers a stream of cases in order, on all cores, in bounded memory.
//!
//! Quick cases gather in a batch, which is answered when it is full and before every read of the
//! input. So a file goes by in large batches, and a typed case is answered at once.

use std::cell::RefCell;
use std::io::{self, BufWriter, Read, Write};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use pourpath::{Limit, Limits};

use super::{Input, Method, Problem};
use crate::budget::Budget;
use crate::render::{self, FAINT};
use crate::{Exit, interrupt};

/// Many more shares than threads even out the cases' different costs.
const SHARES_PER_THREAD: usize = 32;
const LINES_PER_POLL: u64 = 1 << 16;

#[derive(Clone, Copy)]
pub struct Options {
    pub method: Method,
    pub explain: bool,
    pub budget: Budget,
}

pub fn solve<P: Problem>(source: impl Read, options: Options) -> anyhow::Result<Exit> {
    let out: Box<dyn Write> =
        if options.explain { Box::new(anstream::stdout()) } else { Box::new(io::stdout()) };
    let batch = RefCell::new(Batch::<P> {
        options,
        threads: options.budget.threads(),
        out: BufWriter::new(out),
        waiting: Vec::new(),
        room: usize::MAX,
        answered: 0,
        exit: Exit::Answered,
    });
    let source = Prompt { source, before_read: || batch.borrow_mut().flush() };
    let read =
        Input::new(source).each_case::<P>(|case, line| Ok(batch.borrow_mut().add(case, line)?));
    let mut batch = batch.into_inner();
    // The cases before a damaged one keep their answers.
    let written = batch.flush();
    if interrupt::seen() {
        return Ok(Exit::Unknown);
    }
    written?;
    read.map(|()| batch.exit)
}

/// A reader that does something before each read, since any read may have to wait.
struct Prompt<R, F> {
    source: R,
    before_read: F,
}

impl<R: Read, F: FnMut() -> io::Result<()>> Read for Prompt<R, F> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.before_read)()?;
        self.source.read(buffer)
    }
}

/// A writer that fails at the end of a line once time is up, since a plan can have 10^18 of them.
struct Timed<W> {
    out: W,
    lines: u64,
    began: Instant,
    limit: Duration,
}

impl<W: Write> Write for Timed<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write_all(bytes)?;
        if bytes.ends_with(b"\n") {
            self.lines += 1;
            if self.lines.is_multiple_of(LINES_PER_POLL) && self.began.elapsed() >= self.limit {
                return Err(io::ErrorKind::TimedOut.into());
            }
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

struct Batch<P: Problem> {
    options: Options,
    threads: usize,
    out: BufWriter<Box<dyn Write>>,
    waiting: Vec<P::Case>,
    /// The least batch size of the waiting cases.
    room: usize,
    answered: usize,
    exit: Exit,
}

/// The output for some consecutive cases, and the places among them of the unknown ones.
struct Share {
    output: Vec<u8>,
    unknown: Vec<(usize, Limit)>,
    interrupted: bool,
}

impl<P: Problem> Batch<P> {
    #[inline(always)]
    fn add(&mut self, case: P::Case, line: u64) -> io::Result<()> {
        let size = P::batch_size(&case, self.options.method);
        if size == 1 || self.options.explain {
            return self.answer_alone(&case, line);
        }
        self.waiting.push(case);
        self.room = self.room.min(size);
        if self.waiting.len() >= self.room { self.flush() } else { Ok(()) }
    }

    fn answer_alone(&mut self, case: &P::Case, line: u64) -> io::Result<()> {
        self.flush()?;
        let Options { method, explain, budget } = self.options;
        let (began, mut explanation) = (Instant::now(), Vec::new());
        let answer = budget.spend(|limits| {
            P::answer(case, method, limits).map(|answer| match explain {
                true => P::explain(case, &answer, limits, &mut explanation).map(|()| answer),
                false => Ok(answer),
            })
        });
        self.answered += 1;
        if explain {
            let gap = if self.answered == 1 { "" } else { "\n" };
            writeln!(self.out, "{gap}{FAINT}Case {}, line {line}{FAINT:#}", self.answered)?;
        }
        let mut out = Timed { out: &mut self.out, lines: 0, began, limit: budget.time_limit };
        let limit = match answer.map(|answer| P::print(&answer?, &mut out)) {
            Ok(Err(error)) if error.kind() == io::ErrorKind::TimedOut => Some(Limit::Stopped),
            Ok(printed) => printed.map(|()| None)?,
            Err(limit) => Some(limit),
        };
        if let Some(limit) = limit {
            writeln!(self.out, "UNKNOWN")?;
            self.give_up(self.answered, limit)?;
        }
        self.out.write_all(&explanation)?;
        self.flush()
    }

    /// Answers the waiting cases. After Ctrl-C it then fails, which ends the reading.
    fn flush(&mut self) -> io::Result<()> {
        let mut cases = std::mem::take(&mut self.waiting);
        let share_size = cases.len().div_ceil(self.threads * SHARES_PER_THREAD).max(1);
        let shares: Vec<_> = cases.chunks(share_size).collect();
        let shares = interrupt::deferred(|| self.answer_shares(&shares));
        for (before, share) in (self.answered..).step_by(share_size).zip(shares) {
            self.out.write_all(&share.output)?;
            for (place, limit) in share.unknown {
                self.give_up(before + place + 1, limit)?;
            }
            if share.interrupted {
                break;
            }
        }
        self.out.flush()?;
        self.answered += cases.len();
        cases.clear();
        (self.waiting, self.room) = (cases, usize::MAX);
        if interrupt::seen() { Err(io::Error::other("interrupted")) } else { Ok(()) }
    }

    fn answer_shares(&self, shares: &[&[P::Case]]) -> Vec<Share> {
        let (options, threads) = (self.options, self.threads.min(shares.len()));
        let done: Vec<OnceLock<Share>> = shares.iter().map(|_| OnceLock::new()).collect();
        let next = AtomicUsize::new(0);
        let work = || {
            let places = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for place in places.take_while(|&place| place < shares.len()) {
                done[place].get_or_init(|| answer_share::<P>(shares[place], options, threads));
            }
        };
        thread::scope(|scope| {
            for _ in 1..threads {
                scope.spawn(work);
            }
            work();
        });
        done.into_iter().filter_map(OnceLock::into_inner).collect()
    }

    fn give_up(&mut self, case: usize, limit: Limit) -> io::Result<()> {
        self.exit = Exit::Unknown;
        self.out.flush()?;
        render::warn(format_args!("case {case}: {}", self.options.budget.explain(limit)));
        Ok(())
    }
}

fn answer_share<P: Problem>(cases: &[P::Case], options: Options, threads: usize) -> Share {
    let Options { method, budget, .. } = options;
    let limits = Limits::default().threads(1).memory_bytes(budget.memory_bytes() / threads as u64);
    let output = Vec::with_capacity(4 * cases.len());
    let mut share = Share { output, unknown: Vec::new(), interrupted: interrupt::seen() };
    for (place, case) in cases.iter().enumerate() {
        if share.interrupted {
            break;
        }
        // The clock starts when a solver first asks, which on most cases is never.
        let began = OnceLock::new();
        let stop =
            || interrupt::seen() || began.get_or_init(Instant::now).elapsed() >= budget.time_limit;
        match P::answer(case, method, &limits.stop_when(&stop)) {
            Ok(answer) => P::print(&answer, &mut share.output).expect("memory takes any write"),
            Err(limit) => {
                share.output.extend(b"UNKNOWN\n");
                share.unknown.push((place, limit));
                share.interrupted = interrupt::seen();
            }
        }
    }
    share
}
