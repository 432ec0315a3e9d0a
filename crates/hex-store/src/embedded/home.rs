//! The folder that holds the cluster and its socket, and the user that Postgres runs as.

use std::fs::{self, DirBuilder, File, Permissions, TryLockError};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Stdio;

use nix::fcntl::OFlag;
use nix::sys::stat::Mode;
use nix::unistd::{Uid, User};
use tokio::process::Command;

use super::error::EmbeddedPostgresError;

pub(super) const HOME: &str = "postgres";
pub(super) const CLUSTER: &str = "cluster";
/// A socket's path holds 103 bytes on macOS, and Postgres adds "/.s.PGSQL.5432".
const LONGEST_PATH: usize = 89;

/// `postgres/` in a data folder, closed to other users and locked against other servers.
pub(super) struct Home {
    path: PathBuf,
    /// The user and group to switch to, when this process is root.
    owner: Option<(u32, u32)>,
    /// The folder, held open for a Postgres that cannot get there by its path.
    shortcut: Option<OwnedFd>,
    _lock: File,
}

impl Home {
    pub(super) async fn claim(data_dir: &Path) -> Result<Home, EmbeddedPostgresError> {
        let data_dir = fs::create_dir_all(data_dir)
            .and_then(|()| data_dir.canonicalize())
            .map_err(EmbeddedPostgresError::folder(data_dir))?;
        let lock = File::create(data_dir.join("lock"))
            .map_err(EmbeddedPostgresError::folder(&data_dir))?;
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => EmbeddedPostgresError::InUse(data_dir.clone()),
            TryLockError::Error(source) => EmbeddedPostgresError::folder(&data_dir)(source),
        })?;

        let path = data_dir.join(HOME);
        // The socket asks for no password, so the folder's mode is what keeps others out.
        let metadata = (DirBuilder::new().recursive(true).mode(0o700).create(&path))
            .and_then(|()| fs::set_permissions(&path, Permissions::from_mode(0o700)))
            .and_then(|()| fs::metadata(&path))
            .map_err(EmbeddedPostgresError::folder(&path))?;
        let owner = match (Uid::effective().is_root(), metadata.uid()) {
            (false, _) => None,
            (true, 0) => {
                let owner = unprivileged_user()?;
                hand_over(&path, owner).map_err(EmbeddedPostgresError::folder(&path))?;
                Some(owner)
            }
            (true, uid) => Some((uid, metadata.gid())),
        };

        let mut home = Home { path, owner, shortcut: None, _lock: lock };
        if !home.is_reachable().await {
            // Root's home is closed to others, and a socket's path is short. On Linux an inherited
            // descriptor gets round both without opening up any folder. Hence no O_CLOEXEC.
            home.shortcut = open_shortcut(&home.path);
            if !home.is_reachable().await {
                return Err(EmbeddedPostgresError::Unreachable(home.path));
            }
        }
        Ok(home)
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// The same folder, by a path that both Postgres and this process can use.
    pub(super) fn reachable_path(&self) -> PathBuf {
        path_through(self.shortcut.as_ref(), &self.path)
    }

    pub(super) fn cluster(&self) -> PathBuf {
        self.path.join(CLUSTER)
    }

    /// The major version of Postgres that made the cluster, if there is one.
    pub(super) fn cluster_version(&self) -> Result<Option<u32>, EmbeddedPostgresError> {
        if !self.cluster().exists() {
            return Ok(None);
        }
        let file = self.cluster().join("PG_VERSION");
        fs::read_to_string(&file)
            .and_then(|text| text.trim().parse().map(Some).map_err(io::Error::other))
            .map_err(EmbeddedPostgresError::folder(&file))
    }

    /// A command that runs as the folder's owner. It has a process group of its own, so that Ctrl-C
    /// reaches only the server, which then stops things in order.
    pub(super) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.env_clear().env("LC_ALL", "C").env("PATH", "/usr/bin:/bin");
        command.envs(std::env::var_os("LD_LIBRARY_PATH").map(|path| ("LD_LIBRARY_PATH", path)));
        command.current_dir("/").stdin(Stdio::null()).process_group(0);
        if let Some((user, group)) = self.owner {
            command.uid(user).gid(group);
        }
        command
    }

    /// The log lies outside the folder, where Postgres's user cannot swap it for a link.
    pub(super) fn log(&self) -> PathBuf {
        self.path.with_extension("log")
    }

    pub(super) fn open_log(&self) -> Result<File, EmbeddedPostgresError> {
        let log = self.log();
        File::options()
            .create(true)
            .append(true)
            .mode(0o600)
            .open(&log)
            .map_err(EmbeddedPostgresError::folder(&log))
    }

    pub(super) fn log_tail(&self) -> String {
        let bytes = fs::read(self.log()).unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let lines: Vec<_> = text.lines().collect();
        lines[lines.len().saturating_sub(6)..].join("\n")
    }

    async fn is_reachable(&self) -> bool {
        let path = self.reachable_path();
        let mut enter = self.command(Path::new("/bin/sh"));
        enter.args(["-c", "test -x \"$0\""]).arg(&path);
        path.to_str().is_some_and(|path| path.len() <= LONGEST_PATH)
            && enter.status().await.is_ok_and(|status| status.success())
    }
}

/// A path to the socket in a home that another server holds, and what keeps that path valid.
pub(super) fn approach(home: PathBuf) -> (PathBuf, Option<OwnedFd>) {
    let shortcut = if home.as_os_str().len() > LONGEST_PATH { open_shortcut(&home) } else { None };
    (path_through(shortcut.as_ref(), &home), shortcut)
}

fn open_shortcut(home: &Path) -> Option<OwnedFd> {
    nix::fcntl::open(home, OFlag::O_DIRECTORY, Mode::empty()).ok()
}

fn path_through(shortcut: Option<&OwnedFd>, home: &Path) -> PathBuf {
    shortcut.map_or_else(
        || home.to_owned(),
        |folder| format!("/proc/self/fd/{}", folder.as_raw_fd()).into(),
    )
}

fn unprivileged_user() -> Result<(u32, u32), EmbeddedPostgresError> {
    let user = ["postgres", "nobody"].into_iter().find_map(|name| User::from_name(name).ok()?);
    user.map(|user| (user.uid.as_raw(), user.gid.as_raw()))
        .ok_or(EmbeddedPostgresError::NoUnprivilegedUser)
}

/// Gives away a tree that root owns, such as a copy that root made. The top goes last, so that the
/// new owner cannot change the tree while it is walked.
fn hand_over(path: &Path, (user, group): (u32, u32)) -> io::Result<()> {
    if path.symlink_metadata()?.is_dir() {
        for entry in fs::read_dir(path)? {
            hand_over(&entry?.path(), (user, group))?;
        }
    }
    std::os::unix::fs::lchown(path, Some(user), Some(group))
}
