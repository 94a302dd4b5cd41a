//! Accounts read from /proc, whose fields proc_pid_stat(5) describes. With no /proc there are none.

use std::fs;
use std::path::Path;
use std::time::Duration;

use libc::{pid_t, rusage};

use super::usage::Usage;

pub fn usage(leader: pid_t) -> Option<Usage> {
    let [ticks, page] = [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(setting);
    let mut usage: Option<Usage> = None;
    for process in fs::read_dir("/proc").ok()?.flatten() {
        let id = process.file_name().to_str().and_then(|name| name.parse().ok());
        // SAFETY: getpgid only reads, and fails for a process that has gone.
        if id.is_none_or(|id| unsafe { libc::getpgid(id) } != leader) {
            continue;
        }
        let fields = stat(&process.path());
        let number = |field: usize| fields.split(' ').nth(field - 3)?.parse::<u64>().ok();
        let usage = usage.get_or_insert_default();
        let spent: u64 = (14..=17).filter_map(number).sum();
        usage.processor += Duration::from_secs(spent) / ticks as u32;
        usage.memory += number(24).unwrap_or(0) * page;
        // The state of a process is that of its first thread, which may only wait for the others.
        let mut threads = fs::read_dir(process.path().join("task")).into_iter().flatten().flatten();
        usage.is_ready |= threads.any(|thread| stat(&thread.path()).starts_with(['R', 'D']));
    }
    usage
}

/// The fields from the third on.
pub fn stat(task: &Path) -> String {
    let line = fs::read_to_string(task.join("stat")).unwrap_or_default();
    line.rsplit_once(") ").map_or(String::new(), |(_, fields)| fields.to_owned())
}

pub fn peak_so_far(process: pid_t) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.split_once("VmHWM:")?.1.split_whitespace().next()?;
    Some(kilobytes.parse::<u64>().ok()? << 10)
}

/// A child's peak begins at its parent's size, so it tells nothing unless it is greater. A child
/// that ended before it was `seen` is measured by the pages that it touched.
pub fn final_peak(spent: &rusage, seen: Option<u64>) -> u64 {
    let peak = (spent.ru_maxrss as u64) << 10;
    if peak_so_far(std::process::id() as pid_t).is_some_and(|own| peak > own) {
        return peak;
    }
    seen.unwrap_or(peak.min(spent.ru_minflt as u64 * setting(libc::_SC_PAGESIZE)))
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: sysconf has no preconditions.
    unsafe { libc::sysconf(name) as u64 }
}
