use std::path::PathBuf;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::watch;

use super::Site;

#[derive(Clone, Copy, PartialEq)]
enum Link {
    Whole,
    Cut,
    LosingAnswers,
}

/// An outside database on loopback, behind a link that a test can break.
pub struct ProxiedDatabase {
    pub url: String,
    /// Only there to run Postgres.
    _host: Site,
    link: watch::Sender<Link>,
}

impl ProxiedDatabase {
    pub async fn start() -> ProxiedDatabase {
        let host = Site::start();
        sqlx::raw_sql("CREATE DATABASE outside").execute(&mut host.database().await).await.unwrap();
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url =
            format!("postgres://hex@{}/outside?sslmode=disable", listener.local_addr().unwrap());
        let socket = host.folder.path().join("postgres/.s.PGSQL.5432");
        let (link, state) = watch::channel(Link::Whole);
        tokio::spawn(async move {
            while let Ok((client, _)) = listener.accept().await {
                tokio::spawn(relay(client, socket.clone(), state.clone()));
            }
        });
        ProxiedDatabase { url, _host: host, link }
    }

    pub fn cut(&self) {
        self.link.send_replace(Link::Cut);
    }

    pub fn mend(&self) {
        self.link.send_replace(Link::Whole);
    }

    /// From now on an INSERT goes through and commits, but its connection breaks before the answer.
    pub fn lose_answers_to_inserts(&self) {
        self.link.send_replace(Link::LosingAnswers);
    }
}

async fn relay(
    mut client: TcpStream,
    socket: PathBuf,
    link: watch::Receiver<Link>,
) -> std::io::Result<()> {
    client.set_nodelay(true)?;
    let mut server = UnixStream::connect(socket).await?;
    let (mut from_client, mut to_client) = client.split();
    let (mut from_server, mut to_server) = server.split();
    let answers = async {
        let mut buffer = vec![0; 65_536];
        loop {
            let length = from_server.read(&mut buffer).await?;
            let answer = &buffer[..length];
            let inserted = answer.windows(8).any(|bytes| bytes == b"INSERT 0");
            if answer.is_empty() || (inserted && *link.borrow() == Link::LosingAnswers) {
                return Ok(());
            }
            to_client.write_all(answer).await?;
        }
    };
    let mut cuts = link.clone();
    tokio::select! {
        biased;
        _ = cuts.wait_for(|&link| link == Link::Cut) => Ok(()),
        result = tokio::io::copy(&mut from_client, &mut to_server) => result.map(drop),
        result = answers => result,
    }
}
