//! A program in a process group of its own, under resource limits.

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use libc::{pid_t, rusage};
use pourpath::front::tester::{Ending, MEMORY_MB};
use rlimit::Resource;

use super::accounts;
use super::usage::Usage;

const LARGEST_FILE: u64 = 1 << 30;

/// A child, and all that it starts. They end when this is dropped.
pub struct Group {
    leader: pid_t,
    /// What the leader used, once it has been waited for.
    spent: Option<rusage>,
    /// The most memory that it was seen to have.
    peak: Option<u64>,
}

impl Group {
    /// The limits hold even if the tester is killed.
    pub fn spawn(mut command: Command, processor: Duration) -> io::Result<Self> {
        let seconds = processor.as_secs().saturating_add(1);
        let limits = [
            (Resource::CORE, 0),
            (Resource::FSIZE, LARGEST_FILE),
            (Resource::CPU, seconds),
            (Resource::STACK, MEMORY_MB << 20),
        ];
        let confine = move || {
            for (resource, wanted) in limits {
                let most = wanted.min(resource.get()?.1);
                // A system may refuse a stack that is within its own hard limit.
                let _ = resource.set(most, most);
            }
            // SAFETY: a plain system call, which asks that the child end with its parent.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL)
            };
            Ok(())
        };
        // SAFETY: `confine` only makes system calls, which is safe between fork and exec.
        unsafe { command.process_group(0).pre_exec(confine) };
        #[cfg(target_os = "linux")]
        let child = super::confine::spawn_leader(&mut command)?;
        #[cfg(not(target_os = "linux"))]
        let child = command.spawn()?;
        Ok(Self { leader: child.id() as pid_t, spent: None, peak: None })
    }

    pub fn try_wait(&mut self) -> io::Result<Option<Ending>> {
        self.peak = self.peak.max(accounts::peak_so_far(self.leader));
        Ok(self.wait(libc::WNOHANG)?.map(ending))
    }

    pub fn usage(&self) -> Option<Usage> {
        accounts::usage(self.leader)
    }

    /// Ends the group, and gives its processor time and its peak memory.
    pub fn finish(mut self) -> (Duration, Option<u64>) {
        self.kill();
        let Some(spent) = self.spent else { return (Duration::ZERO, self.peak) };
        let time = |it: libc::timeval| Duration::new(it.tv_sec as u64, it.tv_usec as u32 * 1000);
        let peak = accounts::final_peak(&spent, self.peak);
        (time(spent.ru_utime) + time(spent.ru_stime), Some(peak))
    }

    fn kill(&mut self) {
        // SAFETY: a plain system call, on a group that `spawn` made.
        unsafe { libc::killpg(self.leader, libc::SIGKILL) };
        if self.spent.is_none() {
            // SAFETY: the leader, which may have left its group, has not been waited for.
            unsafe { libc::kill(self.leader, libc::SIGKILL) };
            // This fails only if there is nothing left to wait for.
            let _ = self.wait(0);
        }
    }

    /// Unlike the standard library's wait, this tells what the child used.
    fn wait(&mut self, options: i32) -> io::Result<Option<ExitStatus>> {
        // SAFETY: zeros are a valid `rusage`.
        let (mut status, mut spent) = (0, unsafe { std::mem::zeroed() });
        // SAFETY: both pointers are to live values of the right types.
        match unsafe { libc::wait4(self.leader, &raw mut status, options, &raw mut spent) } {
            -1 => Err(io::Error::last_os_error()),
            0 => Ok(None),
            _ => {
                self.spent = Some(spent);
                Ok(Some(ExitStatus::from_raw(status)))
            }
        }
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.kill();
        #[cfg(target_os = "linux")]
        super::confine::end_strays(self.leader);
    }
}

fn ending(status: ExitStatus) -> Ending {
    match status.signal() {
        None => Ending::Exited(status.code().unwrap_or(-1)),
        Some(libc::SIGSEGV | libc::SIGBUS) => Ending::BadAddress,
        Some(libc::SIGABRT) => Ending::Aborted,
        Some(libc::SIGFPE) => Ending::DivisionByZero,
        Some(libc::SIGILL | libc::SIGTRAP) => Ending::IllegalInstruction,
        Some(other) => Ending::Signal(other),
    }
}

/// `words` as they are typed in a shell.
pub fn command_line(words: &[String]) -> Option<String> {
    shlex::try_join(words.iter().map(String::as_str)).ok()
}
