//! Starting the site, and stopping it in order.

use std::io::ErrorKind;
use std::net::SocketAddr;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::serve::ListenerExt;
use hex_store::Store;
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::database::Purpose;
use crate::settings::Settings;
use crate::{games, health, http, lobby, profiles, welcome};

/// How long requests and sockets get to finish at shutdown.
const DRAIN: Duration = Duration::from_secs(3);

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
    games::resume(&app).await.context("could not read the games under way")?;
    app.spawn(games::keep_resuming(app.clone()));
    app.spawn(health::monitor(app.clone()));
    app.spawn(lobby::publish_counts(app.clone()));
    app.spawn(lobby::seeks::keep_pairing_ranked(app.clone()));
    app.spawn(profiles::leaderboard::keep_sweeping(app.clone()));
    welcome::print(listener.local_addr()?, settings.public_url.as_deref(), storage);

    // Without this, a move can wait for the acknowledgement of the packet before it.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let server = axum::serve(
        listener,
        http::router(app.clone()).into_make_service_with_connect_info::<SocketAddr>(),
    )
    .with_graceful_shutdown(shutdown.clone().cancelled_owned());
    app.tasks.spawn(server.into_future());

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
    TcpListener::bind(address).await.map_err(|error| {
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
