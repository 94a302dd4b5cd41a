//! What only Linux offers: keeping a program's writes to its own folder, and finding the children
//! that have left its group.

use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};
use std::sync::{LazyLock, Mutex, PoisonError};
use std::{fs, io};

use landlock::{
    ABI, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules,
};
use libc::pid_t;

use super::accounts::stat;

/// The children that are no strays: the leaders of groups, and what a shell left to this process,
/// as for `> >(tee log)`.
static KNOWN: LazyLock<Mutex<Vec<pid_t>>> = LazyLock::new(|| {
    // SAFETY: a plain system call, which makes this process the parent of all orphans below it.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1) };
    Mutex::new(children())
});

/// Lets `command` write only below `folder`, and signal only its own children. Landlock came with
/// Linux 5.13 and its rule on signals with 6.12; an older kernel enforces what it has.
pub fn confine(command: &mut Command, folder: &Path) -> io::Result<()> {
    let writes = AccessFs::from_write(ABI::V3);
    let allowed = path_beneath_rules([folder, Path::new("/dev/null")], writes);
    let rules = (Ruleset::default().handle_access(writes))
        .and_then(|rules| rules.scope(Scope::Signal)?.create()?.add_rules(allowed));
    let mut rules = Some(rules.map_err(io::Error::other)?);
    let restrict = move || match rules.take().map(|rules| rules.restrict_self()) {
        Some(Err(_)) => Err(io::Error::last_os_error()),
        _ => Ok(()),
    };
    // SAFETY: `restrict` only makes system calls, which is safe between fork and exec.
    unsafe { command.pre_exec(restrict) };
    Ok(())
}

/// Starts a program so that what it leaves behind can be found.
pub fn spawn_leader(command: &mut Command) -> io::Result<Child> {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    command.spawn().inspect(|child| known.push(child.id() as pid_t))
}

/// Ends what a `leader` has left behind. Each that dies hands its own children up in turn.
pub fn end_strays(leader: pid_t) {
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    known.retain(|&child| child != leader);
    loop {
        let mut strays = children();
        strays.retain(|child| !known.contains(child));
        // SAFETY: plain system calls, on a child that has not been waited for.
        let end = |&child: &pid_t| unsafe {
            libc::kill(child, libc::SIGKILL) == 0
                && libc::waitpid(child, std::ptr::null_mut(), 0) == child
        };
        if strays.iter().filter(|child| end(child)).count() == 0 {
            return;
        }
    }
}

fn children() -> Vec<pid_t> {
    // SAFETY: zeros are a valid `siginfo_t`, and with these flags the call only looks.
    let has_any = unsafe {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        libc::waitid(libc::P_ALL, 0, &mut std::mem::zeroed(), flags) == 0
    };
    let processes = has_any.then(|| fs::read_dir("/proc").ok()).flatten();
    let own = std::process::id().to_string();
    let is_child = |process: &fs::DirEntry| stat(&process.path()).split(' ').nth(1) == Some(&own);
    let id = |process: fs::DirEntry| process.file_name().to_str()?.parse().ok();
    processes.into_iter().flatten().flatten().filter(is_child).filter_map(id).collect()
}
