use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

/// A running `nats-server`, which is killed when this is dropped.
pub struct Nats {
    port: String,
    process: Child,
}

impl Nats {
    pub fn start() -> Nats {
        let (process, port) = launch("-1");
        Nats { port, process }
    }

    pub fn address(&self) -> String {
        format!("127.0.0.1:{}", self.port)
    }

    /// The password is `p@ss`.
    pub fn url(&self) -> String {
        format!("nats://hex:p%40ss@{}", self.address())
    }

    pub fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    pub fn start_again(&mut self) {
        self.process = launch(&self.port).0;
    }
}

impl Drop for Nats {
    fn drop(&mut self) {
        self.kill();
    }
}

fn launch(port: &str) -> (Child, String) {
    // Debian puts it where only root looks.
    let path = format!("{}:/usr/sbin", std::env::var("PATH").unwrap_or_default());
    let mut command = Command::new("nats-server");
    command.args(["--addr", "127.0.0.1", "--port", port, "--user", "hex", "--pass", "p@ss"]);
    let mut process = (command.env("PATH", path).stderr(Stdio::piped()).spawn())
        .expect("these tests need nats-server, which scripts/test installs");
    let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
    let port =
        log.find_map(|line| Some(line.split_once("connections on 127.0.0.1:")?.1.to_owned()));
    // It would die of a closed pipe.
    std::thread::spawn(move || log.count());
    (process, port.expect("nats-server says where it listens"))
}
