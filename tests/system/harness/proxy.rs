use std::io;
use std::path::PathBuf;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::watch;
use tokio_util::either::Either;
use tokio_util::task::AbortOnDropHandle;

use super::Site;

/// How long after a connection goes silent its far end is closed, as that end's keepalive would.
const FAR_END_NOTICES: Duration = Duration::from_secs(8);

/// What is wrong with a link. It holds for new connections too, until the link is mended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    Cut,
    /// Nothing passes, and all of it arrives once the link is mended.
    Stalled,
    /// Nothing passes on these connections ever again, and the near end is never told.
    Silent,
    /// The far end reads an end of file. What it sends still arrives.
    ClosedOutward,
    /// The near end reads an end of file. What it sends still arrives.
    ClosedInward,
    /// Requests go through, but a connection breaks just before an answer that holds this text.
    LosingAnswers(&'static str),
}

impl Damage {
    /// The answer to a game's start has a row for each player.
    pub const LOSING_STARTS: Damage = Damage::LosingAnswers("SELECT 2\0");
    /// The answer to an ending is a row with one empty value.
    pub const LOSING_ENDINGS: Damage = Damage::LosingAnswers("D\0\0\0\x0a\0\x01\0\0\0\0");
}

#[derive(Clone)]
pub enum Target {
    /// Each connection goes to the next of these, as through a load balancer.
    Tcp(Vec<String>),
    Unix(PathBuf),
}

/// A proxy on loopback that a test can break.
pub struct Link {
    pub address: String,
    damage: watch::Sender<Option<Damage>>,
    _listener: AbortOnDropHandle<()>,
}

impl Link {
    pub async fn to(target: watch::Receiver<Target>) -> Link {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, (damage, state)) =
            (listener.local_addr().unwrap().to_string(), watch::channel(None));
        let listener = tokio::spawn(async move {
            // Links begin at different places, since their ports differ.
            let mut turn = usize::from(listener.local_addr().unwrap().port()) / 2;
            while let Ok((near, _)) = listener.accept().await {
                turn += 1;
                tokio::spawn(connect(near, target.borrow().clone(), turn, state.clone()));
            }
        });
        Link { address, damage, _listener: AbortOnDropHandle::new(listener) }
    }

    pub fn damage(&self, damage: Damage) {
        self.damage.send_replace(Some(damage));
    }

    pub fn mend(&self) {
        self.damage.send_replace(None);
    }
}

/// An outside database, behind a link.
pub struct ProxiedDatabase {
    pub url: String,
    pub link: Link,
    /// Only there to run Postgres, and to start it again when it is killed.
    pub host: Site,
}

impl ProxiedDatabase {
    pub async fn start() -> ProxiedDatabase {
        let host = Site::start();
        sqlx::raw_sql("CREATE DATABASE outside").execute(&mut host.database().await).await.unwrap();
        let socket = host.folder.path().join("postgres/.s.PGSQL.5432");
        let link = Link::to(watch::channel(Target::Unix(socket)).1).await;
        let url = format!("postgres://hex@{}/outside?sslmode=disable", link.address);
        ProxiedDatabase { url, link, host }
    }

    /// A connection of the test's own, which does not go through the link.
    pub async fn direct(&self) -> sqlx::PgConnection {
        self.host.database_named("outside").await
    }
}

async fn connect(
    near: TcpStream,
    target: Target,
    turn: usize,
    state: watch::Receiver<Option<Damage>>,
) -> io::Result<()> {
    near.set_nodelay(true)?;
    let far = match target {
        Target::Tcp(addresses) => {
            let far = TcpStream::connect(&addresses[turn % addresses.len()]).await?;
            far.set_nodelay(true)?;
            Either::Left(far)
        }
        Target::Unix(path) => Either::Right(UnixStream::connect(path).await?),
    };
    relay(near, far, state).await
}

async fn relay(
    mut near: TcpStream,
    mut far: impl AsyncRead + AsyncWrite + Unpin,
    mut state: watch::Receiver<Option<Damage>>,
) -> io::Result<()> {
    let (mut request, mut answer) = (vec![0; 16_384], vec![0; 16_384]);
    let (mut outward, mut inward) = (true, true);
    loop {
        let damage = *state.borrow_and_update();
        match damage {
            Some(Damage::Cut) => return Ok(()),
            Some(Damage::Silent) => break,
            Some(Damage::ClosedOutward) if std::mem::take(&mut outward) => far.shutdown().await?,
            Some(Damage::ClosedInward) if std::mem::take(&mut inward) => near.shutdown().await?,
            _ => {}
        }
        let flowing = damage != Some(Damage::Stalled);
        tokio::select! {
            biased;
            changed = state.changed() => changed.map_err(io::Error::other)?,
            length = near.read(&mut request), if flowing => match length? {
                0 => return Ok(()),
                length if outward => far.write_all(&request[..length]).await?,
                _ => {}
            },
            length = far.read(&mut answer), if flowing => {
                let answer = &answer[..length?];
                let lost = matches!(damage, Some(Damage::LosingAnswers(text))
                    if answer.windows(text.len()).any(|bytes| bytes == text.as_bytes()));
                if answer.is_empty() || lost {
                    return Ok(());
                } else if inward {
                    near.write_all(answer).await?;
                }
            }
        }
    }
    let close_far_end = async {
        tokio::time::sleep(FAR_END_NOTICES).await;
        drop(far);
    };
    let mut nowhere = tokio::io::sink();
    tokio::join!(tokio::io::copy(&mut near, &mut nowhere), close_far_end).0.map(drop)
}
