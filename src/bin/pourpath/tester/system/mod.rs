//! What each system does in its own way: confining a program, and accounting for it.

#[cfg(all(unix, not(target_os = "macos")))]
#[path = "linux.rs"]
mod accounts;
#[cfg(target_os = "macos")]
#[path = "macos.rs"]
mod accounts;
#[cfg(target_os = "linux")]
mod confine;
#[cfg(unix)]
#[path = "unix.rs"]
mod group;
#[cfg(windows)]
#[path = "windows.rs"]
mod group;
mod usage;

#[cfg(target_os = "linux")]
pub use confine::confine;
pub use group::{Group, command_line};
pub use usage::Usage;

/// Other systems have no way to limit a program's writes that an ordinary user can rely on.
#[cfg(not(target_os = "linux"))]
pub fn confine(_: &mut std::process::Command, _: &std::path::Path) -> std::io::Result<()> {
    Ok(())
}
