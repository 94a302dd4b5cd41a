//! What only some systems can do. Elsewhere, time is by the wall clock and memory has no limit.

use std::time::Duration;

pub use imp::*;

/// What the processes of a group have used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub processor: Duration,
    pub memory: u64,
    /// Whether one of them is running, or waits only for the processor or the disk.
    pub is_ready: bool,
}

#[cfg(unix)]
mod imp {
    use std::os::unix::fs::symlink;
    use std::os::unix::process::{CommandExt, ExitStatusExt};
    use std::path::Path;
    use std::process::{Command, ExitStatus};
    use std::time::Duration;
    use std::{fs, io};

    use rlimit::Resource;

    use super::Usage;

    const LARGEST_FILE: u64 = 1 << 30;

    /// Gives the command a process group of its own, and limits that hold if the tester is killed.
    pub fn confine(command: &mut Command, processor: Duration) {
        let seconds = processor.as_secs().saturating_add(1);
        let limits =
            [(Resource::CORE, 0), (Resource::FSIZE, LARGEST_FILE), (Resource::CPU, seconds)];
        let apply = move || {
            for (resource, most) in limits {
                // This fails only where the user's own limit is lower.
                let _ = resource.set(most, most);
            }
            // SAFETY: a plain system call, which asks that the child end with its parent.
            #[cfg(target_os = "linux")]
            unsafe {
                libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL)
            };
            Ok(())
        };
        // SAFETY: `apply` only makes system calls, which is safe between fork and exec.
        unsafe { command.process_group(0).pre_exec(apply) };
    }

    pub fn kill_group(leader: u32) {
        // SAFETY: a plain system call, on a group that `confine` made.
        unsafe { libc::killpg(leader as libc::pid_t, libc::SIGKILL) };
    }

    /// Makes `stem.in` and `stem.out` names for the standard streams of whoever opens them.
    pub fn link_streams(stem: &Path) -> io::Result<()> {
        symlink("/dev/stdin", stem.with_extension("in"))?;
        symlink("/dev/stdout", stem.with_extension("out"))
    }

    /// Read from Linux's /proc, whose fields proc_pid_stat(5) describes.
    pub fn usage(leader: u32) -> Option<Usage> {
        // SAFETY: sysconf has no preconditions.
        let [ticks, page] =
            [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|it| unsafe { libc::sysconf(it) });
        let mut usage: Option<Usage> = None;
        for entry in fs::read_dir("/proc").ok()?.flatten() {
            let id = entry.file_name().to_str().and_then(|name| name.parse().ok());
            // SAFETY: getpgid only reads, and fails for a process that has gone.
            if id.is_none_or(|id| unsafe { libc::getpgid(id) } != leader as libc::pid_t) {
                continue;
            }
            let stat = fs::read_to_string(entry.path().join("stat")).unwrap_or_default();
            let Some((_, fields)) = stat.rsplit_once(") ") else { continue };
            let number = |field: usize| fields.split(' ').nth(field - 3)?.parse::<u64>().ok();
            let usage = usage.get_or_insert_default();
            let spent: u64 = (14..=17).filter_map(number).sum();
            usage.processor += Duration::from_secs(spent) / ticks as u32;
            usage.memory += number(24).unwrap_or(0) * page as u64;
            usage.is_ready |= fields.starts_with(['R', 'D']);
        }
        usage
    }

    /// What the signal that ended a program means, if one did.
    pub fn signal(status: ExitStatus) -> Option<String> {
        let meaning = match status.signal()? {
            libc::SIGSEGV => "SIGSEGV: a bad index or pointer, or recursion too deep",
            libc::SIGABRT => "SIGABRT: a failed assertion, an uncaught exception or a damaged heap",
            libc::SIGFPE => "SIGFPE: a division or remainder by zero",
            libc::SIGILL => "SIGILL: an illegal instruction, as when a function lacks its return",
            other => return Some(format!("signal {other}")),
        };
        Some(meaning.to_owned())
    }
}

#[cfg(not(unix))]
mod imp {
    use std::process::{Command, ExitStatus};
    use std::time::Duration;

    pub fn confine(_: &mut Command, _: Duration) {}

    pub fn kill_group(_: u32) {}

    pub fn link_streams(_: &std::path::Path) -> std::io::Result<()> {
        Err(std::io::ErrorKind::Unsupported.into())
    }

    pub fn usage(_: u32) -> Option<super::Usage> {
        None
    }

    pub fn signal(_: ExitStatus) -> Option<String> {
        None
    }
}
