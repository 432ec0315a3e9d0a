//! Starting the site, and stopping it in order.

use std::io::ErrorKind;
use std::time::Duration;

use anyhow::{Context, anyhow};
use axum::serve::ListenerExt;
use hex_store::{Cluster, OpenError, PgConnectOptions, Store};
use tokio::net::TcpListener;
use tokio::signal::unix::{SignalKind, signal};
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::settings::Settings;
use crate::{games, health, http, lobby, welcome};

/// How long requests and sockets get to finish at shutdown.
const DRAIN: Duration = Duration::from_secs(3);

pub async fn run(settings: Settings) -> anyhow::Result<()> {
    // First, so that a signal during start-up still stops Postgres.
    let shutdown = on_signal()?;
    raise_open_file_limit();
    let listener = bind(&settings.listen).await?;

    if let Some(url) = &settings.database_url {
        let store = open_outside_database(url).await?;
        return host(listener, store, &settings, "the database at --database-url", shutdown).await;
    }
    let data_dir = (settings.data_dir.clone())
        .or_else(|| Some(dirs::data_local_dir()?.join("hex")))
        .context("this user has no home folder. Say where to keep the games with --data-dir")?;
    let cluster = Cluster::start(&data_dir, settings.postgres_bin.as_deref()).await?;
    let hosted = async {
        let store = Store::open(cluster.options()).await?;
        host(listener, store, &settings, &data_dir.display().to_string(), shutdown).await
    };
    let hosted = hosted.await;
    cluster.stop().await;
    hosted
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
    welcome::print(listener.local_addr()?, settings.public_url.as_deref(), storage);

    // Without this, a move can wait for the acknowledgement of the packet before it.
    let listener = listener.tap_io(|stream| drop(stream.set_nodelay(true)));
    let server = axum::serve(listener, http::router(app.clone()))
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

/// The URL may hold a password, so no message repeats it.
async fn open_outside_database(url: &str) -> anyhow::Result<Store> {
    const FORM: &str = "--database-url must look like postgres://USER:PASSWORD@HOST:5432/NAME. \
                        Leave it out to let the server run a database of its own";
    anyhow::ensure!(url.starts_with("postgres://") || url.starts_with("postgresql://"), FORM);
    let options: PgConnectOptions = url.parse().context(FORM)?;
    let place = format!("{}:{}", options.get_host(), options.get_port());
    Store::open(options).await.map_err(|error| match error {
        OpenError::Connect(cause) => anyhow!(cause).context(format!(
            "cannot connect to the database at {place}. Check that Postgres is running there, and \
             the user, password and database name in --database-url; or leave it out to let the \
             server run a database of its own"
        )),
        error => error.into(),
    })
}
