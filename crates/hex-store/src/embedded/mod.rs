//! A private Postgres cluster in the server's data folder, reachable only through a Unix socket.

pub(crate) mod error;
mod home;
mod programs;

use std::fs::{self, File};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use error::EmbeddedPostgresError;
use home::Home;
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use sqlx::postgres::{PgConnectOptions, PgSslMode};
use sqlx::{ConnectOptions, Connection};
use tokio::net::UnixStream;
use tokio::process::Child;
use tokio::sync::oneshot;
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

const USER: &str = "hex";

/// On macOS the default way to flush leaves a commit in the drive's cache, which a power cut empties.
const DURABLE_COMMITS: &[&str] =
    if cfg!(target_os = "macos") { &["-c", "wal_sync_method=fsync_writethrough"] } else { &[] };
/// With no TCP listener, the port only names the socket.
const PORT: u16 = 5432;
const POLL: Duration = Duration::from_millis(25);
/// How long to keep trying while the processes of an earlier Postgres are still on their way out.
const LAUNCH_TIMEOUT: Duration = Duration::from_secs(15);
const RELAUNCH_PAUSE: Duration = Duration::from_millis(500);
const STOP_TIMEOUT: Duration = Duration::from_secs(20);

/// A running cluster, which is restarted if it dies. Call [`EmbeddedPostgres::stop`] before exiting.
#[derive(Debug)]
pub struct EmbeddedPostgres {
    options: PgConnectOptions,
    owner: Owner,
}

#[derive(Debug)]
enum Owner {
    Us {
        stop: oneshot::Sender<()>,
        supervisor: JoinHandle<()>,
    },
    /// A running server. The folder is held open for as long as `options` may go through it.
    Another {
        _home: Option<OwnedFd>,
    },
}

impl EmbeddedPostgres {
    /// Starts the cluster in `data_dir`, creating both if need be. The Postgres programs are taken
    /// from `programs`, or else looked for in the usual places.
    pub async fn start(
        data_dir: &Path,
        programs: Option<&Path>,
    ) -> Result<EmbeddedPostgres, EmbeddedPostgresError> {
        let home = Home::claim(data_dir).await?;
        let version = home.cluster_version()?;
        let programs = programs::find(programs, version, &home.cluster()).await?;
        let postgres = Postgres { home, programs };
        if version.is_none() {
            postgres.create().await?;
        }
        let child = postgres.launch().await?;
        let options = postgres.options();
        let (stop, stopped) = oneshot::channel();
        let supervisor = tokio::spawn(postgres.supervise(child, stopped));
        Ok(EmbeddedPostgres { options, owner: Owner::Us { stop, supervisor } })
    }

    /// Reaches an existing cluster, whether or not a server is running it.
    pub async fn visit(
        data_dir: &Path,
        programs: Option<&Path>,
    ) -> Result<EmbeddedPostgres, EmbeddedPostgresError> {
        let home = data_dir.join(home::HOME);
        if !home
            .join(home::CLUSTER)
            .try_exists()
            .map_err(EmbeddedPostgresError::folder(data_dir))?
        {
            return Err(EmbeddedPostgresError::NoCluster(data_dir.to_owned()));
        }
        match EmbeddedPostgres::start(data_dir, programs).await {
            Err(EmbeddedPostgresError::InUse(data_dir)) => {
                let (socket_folder, _home) = home::approach(data_dir.join(home::HOME));
                Ok(EmbeddedPostgres {
                    options: options(&socket_folder),
                    owner: Owner::Another { _home },
                })
            }
            started => started,
        }
    }

    /// How this process connects to it.
    pub fn options(&self) -> PgConnectOptions {
        self.options.clone()
    }

    /// Shuts Postgres down cleanly and waits until it has gone, unless another process runs it.
    pub async fn stop(self) {
        if let Owner::Us { stop, supervisor } = self.owner {
            drop(stop);
            let _ = supervisor.await;
        }
    }
}

struct Postgres {
    home: Home,
    programs: PathBuf,
}

impl Postgres {
    /// Builds the cluster beside its final place, so that an interrupted first start leaves no half of one.
    async fn create(&self) -> Result<(), EmbeddedPostgresError> {
        const DRAFT: &str = "cluster.new";
        let draft = self.home.path().join(DRAFT);
        if draft.exists() {
            fs::remove_dir_all(&draft).map_err(EmbeddedPostgresError::folder(&draft))?;
        }
        let initdb = self.programs.join("initdb");
        let mut command = self.home.command(&initdb);
        command.args([
            "--auth=trust",
            "--encoding=UTF8",
            "--locale=C",
            "--username",
            USER,
            "--pgdata",
        ]);
        let output = command.arg(self.home.reachable_path().join(DRAFT)).output().await;
        let output =
            output.map_err(|source| EmbeddedPostgresError::Run { program: initdb, source })?;
        if !output.status.success() {
            return Err(EmbeddedPostgresError::Create(
                String::from_utf8_lossy(&output.stderr).trim().into(),
            ));
        }
        fs::rename(&draft, self.home.cluster())
            .and_then(|()| File::open(self.home.path())?.sync_all())
            .map_err(EmbeddedPostgresError::folder(&draft))
    }

    /// Starts Postgres and waits until it takes connections, however long its recovery needs.
    async fn launch(&self) -> Result<Child, EmbeddedPostgresError> {
        let give_up_at = Instant::now() + LAUNCH_TIMEOUT;
        loop {
            self.stop_orphan().await;
            let mut child = self.spawn()?;
            while let Ok(None) = child.try_wait() {
                // An orphan that was still starting up could answer too.
                if self.listener().await == pid_of(&child)
                    && let Ok(connection) = self.options().connect().await
                {
                    let _ = connection.close().await;
                    return Ok(child);
                }
                sleep(POLL).await;
            }
            if Instant::now() >= give_up_at {
                return Err(EmbeddedPostgresError::Start {
                    log: self.home.log(),
                    tail: self.home.log_tail(),
                });
            }
            sleep(RELAUNCH_PAUSE).await;
        }
    }

    fn spawn(&self) -> Result<Child, EmbeddedPostgresError> {
        let program = self.programs.join("postgres");
        let home = self.home.reachable_path();
        // The setting is a list, in which a quoted item may hold commas and spaces.
        let socket_folder = home.display().to_string().replace('"', "\"\"");
        self.home
            .command(&program)
            .arg("-D")
            .arg(home.join(home::CLUSTER))
            .args(["-c", "listen_addresses=", "-c", &format!("port={PORT}")])
            .args(["-c", &format!("unix_socket_directories=\"{socket_folder}\"")])
            .args(["-c", "log_checkpoints=off", "-c", "jit=off"])
            .args(DURABLE_COMMITS)
            // An error's details would repeat the row that caused it, secrets and all.
            .args(["-c", "log_error_verbosity=terse"])
            .stdout(Stdio::null())
            .stderr(self.home.open_log()?)
            .spawn()
            .map_err(|source| EmbeddedPostgresError::Run { program, source })
    }

    /// Stops a Postgres that outlived its server. Asking the socket who listens, instead of trusting
    /// the pid file, can never signal a stranger that has since been given the same pid.
    async fn stop_orphan(&self) {
        let Some(orphan) = self.listener().await else { return };
        tracing::info!(pid = orphan.as_raw(), "restarting the Postgres that an earlier run left");
        let _ = kill(orphan, Signal::SIGINT);
        let gone = async {
            while self.home.cluster().join("postmaster.pid").exists() {
                sleep(POLL).await;
            }
        };
        let _ = timeout(STOP_TIMEOUT, gone).await;
    }

    async fn listener(&self) -> Option<Pid> {
        let socket = self.home.reachable_path().join(format!(".s.PGSQL.{PORT}"));
        let pid = UnixStream::connect(socket).await.ok()?.peer_cred().ok()?.pid()?;
        // Zero stands for a process in another pid namespace, and to `kill` for our own group.
        (pid > 0).then(|| Pid::from_raw(pid))
    }

    async fn supervise(self, mut child: Child, mut stopped: oneshot::Receiver<()>) {
        loop {
            tokio::select! {
                _ = &mut stopped => break,
                status = child.wait() => tracing::error!(?status, "Postgres exited; starting it again"),
            }
            match self.launch().await {
                Ok(relaunched) => child = relaunched,
                Err(error) => {
                    tracing::error!(%error);
                    sleep(RELAUNCH_PAUSE).await;
                }
            }
        }
        // SIGINT is Postgres's fast shutdown. SIGQUIT skips the checkpoint, and loses no commit.
        for signal in [Signal::SIGINT, Signal::SIGQUIT] {
            if let Some(pid) = pid_of(&child) {
                let _ = kill(pid, signal);
                let _ = timeout(STOP_TIMEOUT, child.wait()).await;
            }
        }
    }

    fn options(&self) -> PgConnectOptions {
        options(&self.home.reachable_path())
    }
}

fn options(socket_folder: &Path) -> PgConnectOptions {
    PgConnectOptions::new_without_pgpass()
        .socket(socket_folder)
        .port(PORT)
        .ssl_mode(PgSslMode::Disable)
        .username(USER)
        .database("postgres")
}

fn pid_of(child: &Child) -> Option<Pid> {
    Some(Pid::from_raw(child.id()?.try_into().ok()?))
}
