use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};

use nix::sys::signal::{Signal, kill};
use nix::sys::wait::{WaitPidFlag, WaitStatus, waitpid};
use nix::unistd::Pid;
use reqwest::Method;
use serde_json::{Value, json};
use sqlx::postgres::PgConnectOptions;
use sqlx::{ConnectOptions, PgConnection};
use tempfile::TempDir;

use super::contract::{self, Request};
use super::{PASSWORD, Tab, until};

/// A running `hex-server`, which is stopped when this is dropped.
pub struct Site {
    /// Host and port.
    pub address: String,
    pub folder: TempDir,
    /// What it printed as it last started.
    pub greeting: String,
    command: Command,
    process: Child,
}

#[derive(Clone)]
pub struct Guest {
    pub cookie: String,
    pub player: Value,
}

pub struct Answer {
    pub status: u16,
    pub body: Value,
    /// As they would be sent back, the session's first.
    pub cookies: Vec<String>,
}

impl Guest {
    pub fn id(&self) -> &str {
        self.player["id"].as_str().unwrap()
    }
}

impl Answer {
    /// Whoever this answer signed in.
    pub fn guest(self) -> Guest {
        assert_eq!(self.status, 200, "{}", self.body);
        Guest { cookie: self.cookies[0].clone(), player: self.body }
    }
}

/// `program`, deaf to the settings of whoever runs the tests.
pub fn command(program: impl AsRef<Path>) -> Command {
    let mut command = Command::new(program.as_ref());
    command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command
}

/// `hex-server serve` on a free port.
pub fn server_command(program: impl AsRef<Path>) -> Command {
    let mut command = command(program);
    command.env("RUST_LOG", "error").env("HEX_LISTEN", "127.0.0.1:0").arg("serve");
    command
}

fn private_server(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = server_command(Site::PROGRAM);
    command.arg("--data-dir").arg(folder).args(arguments);
    // `scripts/test` names programs that make a cluster faster.
    command.envs(std::env::var_os("HEX_POSTGRES_BIN").map(|path| ("HEX_POSTGRES_BIN", path)));
    command
}

impl Site {
    pub const PROGRAM: &str = env!("CARGO_BIN_EXE_hex-server");

    pub fn start() -> Site {
        Site::start_with(&[])
    }

    pub fn start_with(arguments: &[&str]) -> Site {
        Site::start_custom(|folder| private_server(folder, arguments))
    }

    /// Runs the command that `make` builds for a new, empty folder.
    pub fn start_custom(make: impl FnOnce(&Path) -> Command) -> Site {
        // From a site of its own, so that no test's site sees the request.
        contract::load(|| {
            let site = Site::launch_in_new_folder(|folder| private_server(folder, &[]));
            let mut stream = std::net::TcpStream::connect(&site.address).unwrap();
            stream.write_all(b"GET /api/v1/openapi.json HTTP/1.0\r\n\r\n").unwrap();
            let answer = std::io::read_to_string(stream).unwrap();
            serde_json::from_str(answer.split_once("\r\n\r\n").unwrap().1).unwrap()
        });
        Site::launch_in_new_folder(make)
    }

    fn launch_in_new_folder(make: impl FnOnce(&Path) -> Command) -> Site {
        let open = std::fs::Permissions::from_mode(0o755);
        let folder = tempfile::Builder::new().permissions(open).tempdir().unwrap();
        let mut command = make(folder.path());
        let (process, address, greeting) = launch(&mut command);
        Site { address, folder, greeting, command, process }
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.process.id() as i32), signal).unwrap();
    }

    /// Returns once every thread has stopped, which can be well after the signal is sent.
    pub fn freeze(&self) {
        self.signal(Signal::SIGSTOP);
        let pid = Pid::from_raw(self.process.id() as i32);
        let status = waitpid(pid, Some(WaitPidFlag::WUNTRACED)).unwrap();
        assert_eq!(status, WaitStatus::Stopped(pid, Signal::SIGSTOP));
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        self.process.wait().unwrap()
    }

    pub fn restart(&mut self, signal: Signal) {
        self.stop(signal);
        self.start_again();
    }

    /// At the same address, for a client that finds its own way back.
    pub fn restart_in_place(&mut self, signal: Signal) {
        self.command.env("HEX_LISTEN", &self.address);
        self.restart(signal);
    }

    pub fn start_again(&mut self) {
        (self.process, self.address, self.greeting) = launch(&mut self.command);
    }

    pub fn postgres_pid_file(&self) -> PathBuf {
        self.folder.path().join("postgres/cluster/postmaster.pid")
    }

    /// Stops the private Postgres with `signal`, and waits until the server has started another.
    pub async fn restart_postgres(&self, signal: Signal) {
        let postmaster = || {
            let file = std::fs::read_to_string(self.postgres_pid_file()).ok()?;
            let ready = file.lines().any(|line| line.trim() == "ready");
            file.lines().next()?.parse().ok().filter(|_| ready)
        };
        let stopped = postmaster().unwrap();
        kill(Pid::from_raw(stopped), signal).unwrap();
        until("a new Postgres", async || postmaster().is_some_and(|pid| pid != stopped)).await;
    }

    /// A connection of the test's own to the private database.
    pub async fn database(&self) -> PgConnection {
        self.database_named("postgres").await
    }

    pub async fn database_named(&self, name: &str) -> PgConnection {
        let options =
            PgConnectOptions::new_without_pgpass().socket(self.folder.path().join("postgres"));
        options.port(5432).username("hex").database(name).connect().await.unwrap()
    }

    pub fn request(&self, method: Method, path: &str) -> Request {
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        Request(client.request(method, format!("http://{}{path}", self.address)))
    }

    pub async fn status(&self, path: &str) -> u16 {
        self.request(Method::GET, path).send().await.unwrap().status().as_u16()
    }

    /// Waits until the site, whose port may be closed, is ready again.
    pub async fn comes_back(&self) {
        let ready = async || self.request(Method::GET, "/readyz").send().await?.error_for_status();
        until("the site", async || ready().await.is_ok()).await;
    }

    pub async fn get(&self, path: &str) -> Value {
        self.request(Method::GET, path).send().await.unwrap().json().await.unwrap()
    }

    pub async fn get_as(&self, guest: &Guest, path: &str) -> Value {
        let request = self.request(Method::GET, path).header("cookie", &guest.cookie);
        request.send().await.unwrap().json().await.unwrap()
    }

    pub async fn call(&self, method: Method, path: &str, cookie: &str, body: Value) -> Answer {
        let response =
            self.request(method, path).header("cookie", cookie).json(&body).send().await.unwrap();
        let lines = response.headers().get_all("set-cookie").iter();
        let cookies = lines
            .map(|line| line.to_str().unwrap().split(';').next().unwrap().to_owned())
            .collect();
        Answer {
            status: response.status().as_u16(),
            cookies,
            body: response.json().await.unwrap_or_default(),
        }
    }

    /// Makes a request such as `POST admin/claim`, and gives the answer's body.
    pub async fn ask(&self, who: &Guest, request: &str, body: Value) -> Value {
        let (method, path) = request.split_once(' ').unwrap();
        self.call(method.parse().unwrap(), &format!("/api/v1/{path}"), &who.cookie, body).await.body
    }

    /// The same with a file as the body.
    pub async fn upload(
        &self,
        who: &Guest,
        request: &str,
        file: impl Into<reqwest::Body>,
    ) -> Value {
        let (method, path) = request.split_once(' ').unwrap();
        let request = self.request(method.parse().unwrap(), &format!("/api/v1/{path}"));
        request.header("cookie", &who.cookie).body(file).send().await.unwrap().json().await.unwrap()
    }

    /// A new account that is an admin.
    pub async fn admin(&self, name: &str) -> Guest {
        let account = self.account(name).await.guest;
        self.operator(&["admin", name]).unwrap();
        account
    }

    /// What an operator's command prints, or else its complaint.
    pub fn operator(&self, arguments: &[&str]) -> Result<String, String> {
        let mut command = command(Site::PROGRAM);
        let output =
            command.args(arguments).arg("--data-dir").arg(self.folder.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    pub async fn guest(&self) -> Guest {
        self.call(Method::POST, "/api/v1/guests", "", Value::Null).await.guest()
    }

    /// A new account's tab.
    pub async fn account(&self, name: &str) -> Tab {
        let credentials = json!({"name": name, "password": PASSWORD});
        Tab::open(self, &self.call(Method::POST, "/api/v1/accounts", "", credentials).await.guest())
            .await
    }

    /// Has one player follow or block another, or with null do neither.
    pub async fn relate(&self, player: &Tab, other: &Tab, relation: Value) -> Answer {
        let path = format!("/api/v1/me/contacts/{}", other.guest.player["id"].as_str().unwrap());
        self.call(Method::PUT, &path, &player.guest.cookie, json!({"relation": relation})).await
    }

    /// A new guest's tab.
    pub async fn tab(&self) -> Tab {
        Tab::open(self, &self.guest().await).await
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        if let Ok(None) = self.process.try_wait() {
            // A test that fails may leave it frozen, and it would then never see the SIGTERM.
            self.signal(Signal::SIGCONT);
            self.stop(Signal::SIGTERM);
        }
    }
}

fn launch(command: &mut Command) -> (Child, String, String) {
    let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut greeting) =
        (BufReader::new(process.stdout.take().unwrap()), String::new());
    while !greeting.contains("Ctrl-C") && output.read_line(&mut greeting).unwrap() > 0 {}
    let address = greeting.lines().next().and_then(|line| line.split_once("http://"));
    (process, address.expect("the server prints its address").1.to_owned(), greeting)
}
