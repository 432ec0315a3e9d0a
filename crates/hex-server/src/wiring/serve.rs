//! Starting the site, and stopping it in order.

use std::io::ErrorKind;
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::{Context, anyhow};
use hex_store::{NodeMode, Store};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use super::app::App;
use super::welcome;
use crate::cluster::{connect_nats, join_database};
use crate::platform::{Platform, Settings, hash_code, on_signal, recovery_code, serve_http};

/// How long requests and sockets get to finish at shutdown.
const DRAIN: Duration = Duration::from_secs(3);
/// The system may cap it: see `net.core.somaxconn`.
const BACKLOG: i32 = 32_767;

pub async fn serve(settings: Arc<Settings>) -> anyhow::Result<()> {
    // First, so that a signal during start-up still stops Postgres.
    let shutdown = on_signal()?;
    raise_open_file_limit();
    let listener = bind(&settings.listen).await?;
    let (address, mut unused) = (listener.local_addr()?, Some(listener));
    let nats = match &settings.nats_url {
        Some(url) => match shutdown.run_until_cancelled(connect_nats(url)).await {
            Some(nats) => Some(nats?),
            None => return Ok(()),
        },
        None => None,
    };

    let site = async |store: Store, storage: &str, stop: CancellationToken| {
        let mut greeting = unused.is_some().then_some(storage);
        let listener = match unused.take() {
            Some(listener) => listener,
            None => bind(&address.to_string()).await?,
        };
        let listener = open_until(stop.clone(), listener);
        // A node that was taken for dead and replaced starts again, under a new id.
        while !stop.is_cancelled() {
            let joining = join(&store, nats.clone(), &settings, stop.child_token());
            let Some(app) = stop.run_until_cancelled(joining).await.transpose()? else { break };
            if let Some(storage) = greeting.take() {
                let code = recovery_code();
                let is_unclaimed = app
                    .platform
                    .db
                    .offer_admin(hash_code(&code))
                    .await
                    .context("could not look for an admin")?;
                welcome::print(
                    address,
                    settings.public_url.as_deref(),
                    storage,
                    is_unclaimed.then_some(&code),
                );
            }
            if let Some(listener) = listener.upgrade() {
                let Platform { settings, limits, tasks, .. } = app.platform.clone();
                app.platform.tasks.spawn(serve_http(
                    app.router.clone(),
                    listener,
                    settings,
                    limits,
                    tasks,
                ));
            }
            host(&app.platform).await;
        }
        store.close().await;
        Ok(())
    };
    settings.database.host(&shutdown, site).await
}

/// The port closes as the drain begins, so that a proxy tries another node instead of waiting here.
fn open_until(stop: CancellationToken, listener: TcpListener) -> Weak<TcpListener> {
    let listener = Arc::new(listener);
    let weak = Arc::downgrade(&listener);
    tokio::spawn(async move {
        stop.cancelled().await;
        drop(listener);
    });
    weak
}

/// Becomes a node of the site, and takes up the games that have none.
async fn join(
    store: &Store,
    nats: Option<async_nats::Client>,
    settings: &Arc<Settings>,
    shutdown: CancellationToken,
) -> anyhow::Result<App> {
    let mode = match nats {
        Some(_) => NodeMode::Shared,
        None if settings.database.is_private() => NodeMode::Private,
        None => NodeMode::Sole,
    };
    App::start(
        Platform::start(settings.clone(), join_database(store, mode).await?, shutdown)?,
        nats,
    )
    .await
}

/// Serves until the node stops.
async fn host(Platform { db, tasks, .. }: &Platform) {
    tasks.shutdown.cancelled().await;
    tracing::info!("stopping; games under way go on at the next start, or on another node");
    tasks.tracker.close();
    let _ = tokio::time::timeout(DRAIN, tasks.tracker.wait()).await;
    if let Err(error) = db.leave().await {
        tracing::warn!(%error, "could not hand over; the next server will wait a few seconds");
    }
}

/// Each socket is a file, and the usual soft limit is 1,024 or fewer.
fn raise_open_file_limit() {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { maximum, .. } = getrlimit(Resource::Nofile);
    // macOS reports no maximum, yet refuses more than this.
    let current = maximum.or(Some(10_240));
    if let Err(error) = setrlimit(Resource::Nofile, Rlimit { current, maximum }) {
        tracing::warn!(%error, "could not raise the limit on open files");
    }
}

async fn bind(address: &str) -> anyhow::Result<TcpListener> {
    let listening = async {
        let listener = TcpListener::bind(address).await?;
        // After a restart everyone comes back at once, and whoever finds the queue full waits seconds.
        socket2::SockRef::from(&listener).listen(BACKLOG).map(|()| listener)
    };
    listening.await.map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => {
                "Another program is using that port. Stop it, or choose another port, as in \
                 --listen 127.0.0.1:8081"
            }
            ErrorKind::PermissionDenied => {
                "Ports below 1024 need special rights. Choose a higher one with --listen"
            }
            _ => "Give --listen an address of this computer and a port, as in 127.0.0.1:8080",
        };
        anyhow!(error).context(format!("cannot listen on {address}. {advice}"))
    })
}
