//! What a process has used, as Linux's /proc tells it.

use std::fs;
use std::time::Duration;

use anyhow::Context;

struct Stat {
    parent: u32,
    own_ticks: u64,
    /// Of children that have exited.
    reaped_ticks: u64,
    resident_pages: u64,
}

fn stat(pid: u32) -> anyhow::Result<Stat> {
    let text = fs::read_to_string(format!("/proc/{pid}/stat"))
        .with_context(|| format!("cannot read /proc/{pid}/stat. Measuring needs Linux"))?;
    // The second field is a name in brackets, which may hold anything.
    let fields: Vec<_> = text.rsplit(')').next().unwrap_or_default().split_whitespace().collect();
    let field = |number: usize| -> anyhow::Result<u64> {
        Ok(fields.get(number - 3).context("/proc has too few fields")?.parse()?)
    };
    Ok(Stat {
        parent: field(4)?.try_into()?,
        own_ticks: field(14)? + field(15)?,
        reaped_ticks: field(16)? + field(17)?,
        resident_pages: field(24)?,
    })
}

fn time(ticks: u64) -> Duration {
    Duration::from_secs_f64(ticks as f64 / rustix::param::clock_ticks_per_second() as f64)
}

/// User and system time of all of a process's threads.
pub fn cpu(pid: u32) -> anyhow::Result<Duration> {
    Ok(time(stat(pid)?.own_ticks))
}

/// The same, with its children, living or not.
pub fn cpu_with_children(pid: u32) -> anyhow::Result<Duration> {
    let pids =
        fs::read_dir("/proc")?.filter_map(|entry| entry.ok()?.file_name().to_str()?.parse().ok());
    let children = pids.filter_map(|other| stat(other).ok()).filter(|other| other.parent == pid);
    Ok(time(children.chain([stat(pid)?]).map(|stat| stat.own_ticks + stat.reaped_ticks).sum()))
}

/// Resident memory in KiB.
pub fn memory(pid: u32) -> anyhow::Result<f64> {
    Ok(stat(pid)?.resident_pages as f64 * rustix::param::page_size() as f64 / 1024.0)
}
