//! The processes under measurement: a server with its private Postgres, and the relay.

use std::fs::Permissions;
use std::io::{BufRead, BufReader};
use std::net::SocketAddr;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use anyhow::Context;
use hex_store::EmbeddedPostgres;
use rustix::process::{Pid, Signal, kill_process};
use sqlx::{ConnectOptions, PgConnection};
use tempfile::TempDir;

#[derive(clap::Args)]
pub struct Program {
    /// The server to measure [default: the hex-server beside this program]
    #[arg(long, value_name = "FILE")]
    server: Option<PathBuf>,
}

/// A process that listens on loopback. It is stopped when this is dropped.
pub struct Process {
    child: Child,
    pub address: SocketAddr,
}

impl Process {
    /// Waits until it has printed its address.
    async fn start(mut command: Command) -> anyhow::Result<Process> {
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        let child = command.env("RUST_LOG", "warn").stdout(Stdio::piped()).spawn();
        let child = child.with_context(|| {
            format!("cannot run {:?}. Build it with cargo first", command.get_program())
        })?;
        let mut process = Process { child, address: ([0; 4], 0).into() };
        let output = BufReader::new(process.child.stdout.take().expect("it was piped"));
        let line = tokio::task::spawn_blocking(|| output.lines().next()).await?;
        let line = line.with_context(|| format!("{:?} did not start", command.get_program()))??;
        process.address = line.rsplit("http://").next().unwrap_or_default().parse()?;
        Ok(process)
    }

    pub async fn nats() -> anyhow::Result<Process> {
        // Debian puts it where only root looks.
        let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
        let mut command = Command::new("nats-server");
        command.args(["--addr", "127.0.0.1", "--port", "-1"]).env("PATH", path);
        let child = command.stderr(Stdio::piped()).spawn().context("cannot run nats-server")?;
        let mut process = Process { child, address: ([0; 4], 0).into() };
        let mut log = BufReader::new(process.child.stderr.take().expect("it was piped")).lines();
        let address = tokio::task::spawn_blocking(move || {
            let address = log.find_map(|line| line.ok()?.rsplit(' ').next()?.parse().ok());
            // It would die of a closed pipe.
            std::thread::spawn(move || log.count());
            address
        });
        process.address = address.await?.context("nats-server did not start")?;
        Ok(process)
    }

    pub fn pid(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = kill_process(Pid::from_child(&self.child), Signal::TERM);
            let _ = self.child.wait();
        }
    }
}

pub struct Rig {
    /// Before the folder, so that it is dropped first.
    pub server: Process,
    program: PathBuf,
    folder: TempDir,
}

impl Rig {
    pub async fn start(program: Program) -> anyhow::Result<Rig> {
        let beside = std::env::current_exe()?.with_file_name("hex-server");
        let program = program.server.unwrap_or(beside);
        // Under root, Postgres runs as another user.
        let folder =
            tempfile::Builder::new().permissions(Permissions::from_mode(0o755)).tempdir()?;
        let server = serve(&program, folder.path(), ([127, 0, 0, 1], 0).into()).await?;
        Ok(Rig { server, program, folder })
    }

    /// `kill -9`, and a new server at the same address.
    pub async fn crash_and_restart(&mut self) -> anyhow::Result<()> {
        self.server.child.kill()?;
        self.server.child.wait()?;
        self.server = serve(&self.program, self.folder.path(), self.server.address).await?;
        Ok(())
    }

    /// A second site in the same Postgres, on two nodes.
    pub async fn two_nodes(&self, nats: &Process) -> anyhow::Result<[Process; 2]> {
        sqlx::raw_sql("CREATE DATABASE shared").execute(&mut self.database().await?).await?;
        let socket = self.folder.path().join("postgres");
        let node = || {
            let mut command = Command::new(&self.program);
            command.args(["serve", "--no-rate-limits", "--listen", "127.0.0.1:0"]);
            command.arg(format!(
                "--database-url=postgres:///shared?user=hex&host={}",
                socket.display()
            ));
            command.arg(format!("--nats-url=nats://{}", nats.address));
            Process::start(command)
        };
        Ok([node().await?, node().await?])
    }

    /// The relay, which commits to the same Postgres as the server.
    pub async fn relay(&self) -> anyhow::Result<Process> {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg("relay").arg(self.folder.path());
        Process::start(command).await
    }

    pub async fn database(&self) -> anyhow::Result<PgConnection> {
        connect(self.folder.path()).await
    }

    /// Gives Postgres the spare log files that it has on a site that has run for a while. A new
    /// cluster makes each as it goes, and every commit waits meanwhile.
    pub async fn run_in(&self, megabytes: u16) -> anyhow::Result<()> {
        let mut database = self.database().await?;
        let fill = "SELECT pg_logical_emit_message(false, '', ''), pg_switch_wal() FROM generate_series(1, $1)";
        sqlx::query(fill).bind(i32::from(megabytes / 16)).execute(&mut database).await?;
        sqlx::raw_sql("CHECKPOINT").execute(&mut database).await?;
        Ok(())
    }

    pub fn postgres_pid(&self) -> anyhow::Result<u32> {
        let file = self.folder.path().join("postgres/cluster/postmaster.pid");
        Ok(std::fs::read_to_string(file)?.lines().next().unwrap_or_default().parse()?)
    }
}

/// Connects to the private Postgres of the server that runs on `data_dir`.
pub async fn connect(data_dir: &Path) -> anyhow::Result<PgConnection> {
    let cluster = EmbeddedPostgres::visit(data_dir, None).await?;
    Ok(cluster.options().disable_statement_logging().connect().await?)
}

async fn serve(program: &Path, folder: &Path, address: SocketAddr) -> anyhow::Result<Process> {
    let mut command = Command::new(program);
    command.args(["serve", "--no-rate-limits", "--listen", &address.to_string(), "--data-dir"]);
    command.arg(folder);
    Process::start(command).await
}
