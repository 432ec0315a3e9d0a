use std::io;
use std::path::PathBuf;
use std::time::Duration;

use tokio::io::{AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream, UnixStream};
use tokio::sync::watch;
use tokio_util::either::Either;
use tokio_util::task::AbortOnDropHandle;

use super::{Site, soon};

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
    /// The last damage that took effect on a connection.
    effect: watch::Sender<Option<Damage>>,
    _listener: AbortOnDropHandle<()>,
}

impl Link {
    pub async fn to(target: Target) -> Link {
        Link::following(watch::channel(target).1, 0).await
    }

    /// A link whose target may change. Its first connection goes to the address at `turn`.
    pub async fn following(target: watch::Receiver<Target>, mut turn: usize) -> Link {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (address, (damage, state)) =
            (listener.local_addr().unwrap().to_string(), watch::channel(None));
        let effect = watch::Sender::new(None);
        let report = effect.clone();
        let listener = tokio::spawn(async move {
            while let Ok((near, _)) = listener.accept().await {
                let target = target.borrow().clone();
                tokio::spawn(connect(near, target, turn, state.clone(), report.clone()));
                turn += 1;
            }
        });
        Link { address, damage, effect, _listener: AbortOnDropHandle::new(listener) }
    }

    pub fn damage(&self, damage: Damage) {
        self.effect.send_replace(None);
        self.damage.send_replace(Some(damage));
    }

    /// Waits until the damage has broken a connection, held back a request or lost an answer.
    pub async fn until_damage_takes_effect(&self) {
        let (damage, mut effect) = (*self.damage.borrow(), self.effect.subscribe());
        let what = format!("{:?} to take effect", damage.expect("the link is damaged"));
        soon(&what, effect.wait_for(|effect| *effect == damage)).await.unwrap();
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
        let link = Link::to(Target::Unix(socket)).await;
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
    effect: watch::Sender<Option<Damage>>,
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
    relay(near, far, state, effect).await
}

async fn relay(
    mut near: TcpStream,
    mut far: impl AsyncRead + AsyncWrite + Unpin,
    mut state: watch::Receiver<Option<Damage>>,
    effect: watch::Sender<Option<Damage>>,
) -> io::Result<()> {
    let (mut request, mut answer) = (vec![0; 16_384], vec![0; 16_384]);
    let (mut outward, mut inward) = (true, true);
    loop {
        let damage = *state.borrow_and_update();
        let take_effect = || effect.send_replace(damage);
        // The other two kinds do nothing until there is something to hold back or to lose.
        if !matches!(damage, None | Some(Damage::Stalled | Damage::LosingAnswers(_))) {
            take_effect();
        }
        match damage {
            Some(Damage::Cut) => return Ok(()),
            Some(Damage::Silent) => break,
            Some(Damage::ClosedOutward) if std::mem::take(&mut outward) => far.shutdown().await?,
            Some(Damage::ClosedInward) if std::mem::take(&mut inward) => near.shutdown().await?,
            _ => {}
        }
        if damage == Some(Damage::Stalled) {
            let hold_back = async {
                if near.peek(&mut request).await.is_ok_and(|length| length > 0) {
                    take_effect();
                }
                std::future::pending().await
            };
            tokio::select! {
                changed = state.changed() => changed.map_err(io::Error::other)?,
                () = hold_back => {}
            }
            continue;
        }
        tokio::select! {
            biased;
            changed = state.changed() => changed.map_err(io::Error::other)?,
            length = near.read(&mut request) => match length? {
                0 => return Ok(()),
                length if outward => far.write_all(&request[..length]).await?,
                _ => {}
            },
            length = far.read(&mut answer) => {
                let answer = &answer[..length?];
                let lost = matches!(damage, Some(Damage::LosingAnswers(text))
                    if answer.windows(text.len()).any(|bytes| bytes == text.as_bytes()));
                if lost {
                    take_effect();
                }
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
