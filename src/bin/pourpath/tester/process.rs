//! Runs a command so that it can neither hang nor flood the tester.
//!
//! Its three streams are files, as on a judge, so nothing blocks if it never reads or never ends.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use pourpath::front::Message;
use pourpath::front::messages::common::stopped;
use pourpath::front::tester::{Ending, Run};

use super::desk::Desk;
use super::scratch;
use super::system::{Group, Usage};
use crate::interrupt;

/// A program is looked at soon after it starts, since most end at once, and then less often.
const FIRST_PAUSE: Duration = Duration::from_micros(100);
const LONGEST_PAUSE: Duration = Duration::from_millis(10);
/// However busy the machine, a run ends after this many times its time limit.
const MOST_STRETCH: u32 = 30;
/// Standard error may be used freely. Past this size, its oldest part is dropped.
const MOST_ERROR_BYTES: u64 = 16 << 20;
const KEPT_ERROR_BYTES: u64 = 64 << 10;
/// A disk with no room for this much after a run may have cut the program's output short.
const SPARE_BYTES: usize = 8 << 10;

#[derive(Clone, Copy)]
pub struct Caps<'a> {
    pub time: Duration,
    pub memory: u64,
    pub output: u64,
    /// Where it runs, unless that is the user's own folder.
    pub desk: Option<&'a Desk>,
    /// The most bytes in the files there.
    pub files: Option<u64>,
}

pub enum Failure {
    CannotStart(io::Error),
    /// Ctrl-C, or trouble with the temporary folder.
    Other(Message),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Other(scratch::blame(error))
    }
}

pub fn run(mut command: Command, input: &[u8], caps: Caps) -> Result<Run, Failure> {
    // A program may open /dev/stdout, which is a file that it must be allowed to write.
    let stream =
        || caps.desk.map_or_else(tempfile::tempfile, |it| tempfile::tempfile_in(it.root()));
    let (mut stdin, stdout, stderr) = (stream()?, stream()?, stream()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    command.stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let longest = caps.time.saturating_mul(MOST_STRETCH);
    let mut group = Group::spawn(command, longest).map_err(Failure::CannotStart)?;
    let mut clock = Clock::default();
    let ending = watch(&mut group, &mut clock, [&stdout, &stderr], caps)?;
    let (processor, memory) = group.finish();
    scratch::check_room(SPARE_BYTES)?;
    let skipped = stderr.metadata()?.len().saturating_sub(KEPT_ERROR_BYTES);
    Ok(Run {
        ending: if memory > Some(caps.memory) { Ending::OutOfMemory } else { ending },
        output: read(&stdout, 0, caps.output)?,
        files: Vec::new(),
        errors: read(&stderr, skipped, KEPT_ERROR_BYTES)?,
        time: processor.max(clock.computed) + clock.slept,
        memory,
    })
}

fn watch(
    group: &mut Group,
    clock: &mut Clock,
    [stdout, mut stderr]: [&File; 2],
    caps: Caps,
) -> Result<Ending, Failure> {
    let began = Instant::now();
    loop {
        let ending = group.try_wait().map_err(Failure::CannotStart)?;
        let is_full = caps.desk.zip(caps.files).is_some_and(|(desk, most)| desk.bytes() > most);
        if interrupt::seen() {
            return Err(Failure::Other(stopped()));
        } else if is_full || stdout.metadata()?.len() > caps.output {
            return Ok(Ending::Flooded);
        } else if let Some(ending) = ending {
            return Ok(ending);
        }
        if stderr.metadata()?.len() > MOST_ERROR_BYTES {
            stderr.set_len(0)?;
            stderr.rewind()?;
        }
        let elapsed = began.elapsed();
        if elapsed >= clock.read_at + 2 * LONGEST_PAUSE {
            let usage = group.usage();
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
    fn charge(&mut self, now: Duration, usage: Option<Usage>) -> Duration {
        match usage {
            Some(usage) if usage.processor > self.computed => self.computed = usage.processor,
            Some(usage) if usage.is_ready => {}
            _ => self.slept += now - self.read_at,
        }
        self.read_at = now;
        self.computed + self.slept
    }
}

fn read(mut file: &File, from: u64, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(from))?;
    file.take(most).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
