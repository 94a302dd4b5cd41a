//! Runs a command so that it can neither hang nor flood the tester. This is not a sandbox.
//!
//! Its three streams are files, as on a judge, so nothing blocks if it never reads or never ends.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use super::system;
use crate::interrupt;

/// A program is looked at soon after it starts, since most end at once, and then less often.
const FIRST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// However busy the machine, a run ends after this many times its time limit.
const MOST_STRETCH: u32 = 30;
/// Standard error may be used freely. Past this size, its oldest part is dropped.
const MOST_ERROR_BYTES: u64 = 16 << 20;
const KEPT_ERROR_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy)]
pub struct Caps {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    OutOfTime,
    OutOfMemory,
    Flooded,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub elapsed: Duration,
}

impl Run {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// # Errors
/// If the command cannot start, or on Ctrl-C.
pub fn run(mut command: Command, input: &str, caps: Caps) -> io::Result<Run> {
    let (mut stdin, mut stdout) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut stderr = tempfile::tempfile()?;
    stdin.write_all(input.as_bytes())?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    system::confine(&mut command, caps.time.saturating_mul(MOST_STRETCH));
    let began = Instant::now();
    let ending = watch(&mut Group(command.spawn()?), &stdout, &stderr, caps)?;
    let elapsed = began.elapsed();
    let skipped = stderr.metadata()?.len().saturating_sub(KEPT_ERROR_BYTES);
    let errors = read(&mut stderr, skipped, KEPT_ERROR_BYTES)?;
    Ok(Run { ending, output: read(&mut stdout, 0, caps.output)?, errors, elapsed })
}

/// A child, and all that it starts. They end when this is dropped.
struct Group(Child);

impl Drop for Group {
    fn drop(&mut self) {
        system::kill_group(self.0.id());
        // Both fail only if the child has ended already.
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

fn watch(group: &mut Group, stdout: &File, mut stderr: &File, caps: Caps) -> io::Result<Ending> {
    let began = Instant::now();
    let mut clock = Clock::default();
    loop {
        let status = group.0.try_wait()?;
        if interrupt::seen() {
            return Err(io::Error::other("interrupted"));
        } else if stdout.metadata()?.len() > caps.output {
            return Ok(Ending::Flooded);
        } else if let Some(status) = status {
            return Ok(Ending::Exited(status));
        }
        if stderr.metadata()?.len() > MOST_ERROR_BYTES {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        let elapsed = began.elapsed();
        if elapsed >= clock.read_at + 2 * LONGEST_PAUSE {
            let usage = system::usage(group.0.id());
            if usage.is_some_and(|usage| usage.memory > caps.memory) {
                return Ok(Ending::OutOfMemory);
            }
            if clock.charge(elapsed, usage).max(elapsed / MOST_STRETCH) > caps.time {
                return Ok(Ending::OutOfTime);
            }
        }
        std::thread::sleep((elapsed / 8).clamp(FIRST_PAUSE, LONGEST_PAUSE));
    }
}

/// The time that a program has computed or slept. Waiting for a busy processor is not its fault.
#[derive(Default)]
struct Clock {
    read_at: Duration,
    computed: Duration,
    slept: Duration,
}

impl Clock {
    fn charge(&mut self, now: Duration, usage: Option<system::Usage>) -> Duration {
        match usage {
            Some(usage) if usage.processor > self.computed => self.computed = usage.processor,
            Some(usage) if usage.is_ready => {}
            _ => self.slept += now - self.read_at,
        }
        self.read_at = now;
        self.computed + self.slept
    }
}

fn read(file: &mut File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
