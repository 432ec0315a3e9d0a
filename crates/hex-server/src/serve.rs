//! Starting the site, and stopping it in order.

use std::io::ErrorKind;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, anyhow};
use hex_store::Store;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::database::Purpose;
use crate::settings::Settings;
use crate::{games, health, http, lobby, sweeper, welcome};

/// How long requests and sockets get to finish at shutdown.
const DRAIN: Duration = Duration::from_secs(3);
/// The system may cap it: see `net.core.somaxconn`.
const BACKLOG: i32 = 32_767;

pub async fn run(settings: &Settings) -> anyhow::Result<()> {
    // First, so that a signal during start-up still stops Postgres.
    let shutdown = on_signal()?;
    raise_open_file_limit();
    let listener = bind(&settings.listen).await?;

    let work =
        async |store, storage: &str| host(listener, store, settings, storage, shutdown).await;
    settings.database.with_store(Purpose::Host, work).await
}

async fn host(
    listener: TcpListener,
    store: Store,
    settings: &Settings,
    storage: &str,
    shutdown: CancellationToken,
) -> anyhow::Result<()> {
    let app = App::new(store, settings, shutdown.clone()).await?;
    health::start_pulse(Arc::downgrade(&app))?;
    games::resume(&app).await.context("could not read the games under way")?;
    app.keep(games::keep_resuming);
    app.keep(health::monitor);
    app.keep(lobby::publish_counts);
    app.keep(lobby::seeks::keep_pairing_ranked);
    app.keep(sweeper::keep_sweeping);
    welcome::print(listener.local_addr()?, settings.public_url.as_deref(), storage);
    app.spawn(http::serve(app.clone(), listener));

    shutdown.cancelled().await;
    tracing::info!("stopping; games under way go on at the next start");
    app.tasks.close();
    let _ = tokio::time::timeout(DRAIN, app.tasks.wait()).await;
    app.store.close().await;
    Ok(())
}

fn on_signal() -> std::io::Result<CancellationToken> {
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
