//! Starting the site, and stopping it in order.

use std::io::ErrorKind;
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::{Context, anyhow};
use hex_store::{NodeMode, Store};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::nodes::Bus;
use crate::settings::Settings;
use crate::{correspondence, games, health, http, lobby, metrics, nodes, sweeper, welcome};

/// How long requests and sockets get to finish at shutdown.
const DRAIN: Duration = Duration::from_secs(3);
/// The system may cap it: see `net.core.somaxconn`.
const BACKLOG: i32 = 32_767;

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // First, so that a signal during start-up still stops Postgres.
    let shutdown = on_signal()?;
    raise_open_file_limit();
    let listener = bind(&settings.listen).await?;
    let (address, mut unused) = (listener.local_addr()?, Some(listener));
    let nats = match &settings.nats_url {
        Some(url) => Some(nodes::connect(url).await?),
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
            let joining = join(&store, nats.clone(), settings, stop.child_token());
            let Some(app) = stop.run_until_cancelled(joining).await.transpose()? else { break };
            if let Some(storage) = greeting.take() {
                welcome::print(address, settings.public_url.as_deref(), storage);
            }
            if let Some(listener) = listener.upgrade() {
                app.spawn(http::serve(app.clone(), listener));
            }
            host(&app).await;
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
    settings: &Settings,
    shutdown: CancellationToken,
) -> anyhow::Result<Arc<App>> {
    let mode = match nats {
        Some(_) => NodeMode::Shared,
        None if settings.database.is_private() => NodeMode::Private,
        None => NodeMode::Sole,
    };
    let store = nodes::lease::join(store, mode).await?;
    let bus = match nats.zip(store.node()) {
        Some((nats, node)) => Some(Bus::open(nats, node).await?),
        None => None,
    };
    let app = App::new(store, bus, settings, shutdown).await?;
    health::start_pulse(Arc::downgrade(&app))?;
    nodes::start(&app).await.context("could not read which servers are running")?;
    games::resume(&app).await.context("could not read the games under way")?;
    Ok(app)
}

/// Serves until the node stops.
async fn host(app: &Arc<App>) {
    app.keep(games::keep_resuming);
    app.keep(correspondence::deadlines::keep_watch);
    app.keep(health::monitor);
    app.keep(lobby::publish_counts);
    app.keep(lobby::seeks::keep_pairing_ranked);
    app.keep(metrics::keep_sampling);
    app.keep(sweeper::keep_sweeping);

    app.shutdown.cancelled().await;
    tracing::info!("stopping; games under way go on at the next start, or on another node");
    app.tasks.close();
    let _ = tokio::time::timeout(DRAIN, app.tasks.wait()).await;
    if let Err(error) = app.store.leave().await {
        tracing::warn!(%error, "could not hand over; the next server will wait a few seconds");
    }
}

pub fn on_signal() -> std::io::Result<CancellationToken> {
    let shutdown = CancellationToken::new();
    for kind in [SignalKind::interrupt(), SignalKind::terminate()] {
        let (mut signals, shutdown) = (signal(kind)?, shutdown.clone());
        tokio::spawn(async move {
            signals.recv().await;
            shutdown.cancel();
        });
    }
    Ok(shutdown)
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
