//! CPU time, which unlike wall time does not depend on what else the machine is doing.

use std::time::Duration;

/// What a running process has used so far, on all its threads. Only Linux tells.
#[cfg(target_os = "linux")]
pub fn time_of(process: u32) -> Option<Duration> {
    let process = nix::unistd::Pid::from_raw(process.try_into().ok()?);
    Some(nix::time::clock_getcpuclockid(process).ok()?.now().ok()?.into())
}

/// What a running process has used so far, on all its threads. Only Linux tells.
#[cfg(not(target_os = "linux"))]
pub fn time_of(_process: u32) -> Option<Duration> {
    None
}

/// What this process has used so far.
pub fn own_time() -> Option<Duration> {
    time_of(std::process::id())
}
