//! Reaching the database that the flags name: an outside one, or the private cluster.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use hex_store::{
    BackupError, EmbeddedPostgres, EmbeddedPostgresError, OpenError, PgConnectOptions, RestoreLock,
    Store,
};
use tokio_util::sync::CancellationToken;

use super::error::Result;
use super::tasks::on_signal;

#[derive(clap::Args)]
#[command(next_help_heading = "Database")]
pub struct DatabaseFlags {
    /// The folder for the private database [default: hex in your user's data folder]
    #[arg(long, env = "HEX_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,

    /// A Postgres database to use in place of the private one: postgres://USER:PASSWORD@HOST/NAME
    #[arg(long, env = "HEX_DATABASE_URL", value_name = "URL", hide_env_values = true)]
    database_url: Option<String>,

    /// The folder with initdb and postgres, if they are not in a usual place.
    #[arg(long, env = "HEX_POSTGRES_BIN", value_name = "DIR")]
    postgres_bin: Option<PathBuf>,
}

/// What the private cluster is needed for.
pub enum Purpose {
    /// To run the site: it is created if need be, and no other server may have it.
    Host,
    /// For an operator's command: it must exist, and a server may be running it.
    Visit,
    /// For a restore: it is created if need be, and a server may be running it.
    Fill,
}

impl DatabaseFlags {
    pub fn is_private(&self) -> bool {
        self.database_url.is_none()
    }

    /// Runs `site` with the store and a description of where it is, until the token that it is given
    /// is cancelled. That happens at `shutdown`, and for a restore, after which `site` runs afresh.
    pub async fn host(
        &self,
        shutdown: &CancellationToken,
        mut site: impl AsyncFnMut(Store, &str, CancellationToken) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let work = async |options: PgConnectOptions, storage: &str| {
            let enter = async || -> Result<_, OpenError> {
                Ok((RestoreLock::begin(&options).await?, Store::open(options.clone()).await?))
            };
            while let Some(entered) = shutdown.run_until_cancelled(enter()).await {
                let ((mut restore_lock, store), stop) = (entered?, shutdown.child_token());
                let watch = async {
                    restore_lock.ended().await;
                    tracing::warn!("a backup is being restored; the site starts again afterwards");
                    stop.cancel();
                    std::future::pending().await
                };
                tokio::select! {
                    done = site(store, storage, stop.clone()) => done?,
                    () = watch => {}
                }
            }
            Ok(())
        };
        self.reach(Purpose::Host, work).await
    }

    /// Runs an operator's command on the store.
    pub async fn visit(
        &self,
        work: impl AsyncFnOnce(&Store) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        self.command(Purpose::Visit, async |options, _| work(&Store::open(options).await?).await)
            .await
    }

    /// Runs an operator's command. A signal drops `work`, and still stops what was started for it.
    pub async fn command<T>(
        &self,
        purpose: Purpose,
        work: impl AsyncFnOnce(PgConnectOptions, &str) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        let signal = on_signal()?;
        let work = async |options, storage: &str| {
            signal.run_until_cancelled(work(options, storage)).await.context("interrupted")?
        };
        self.reach(purpose, work).await
    }

    async fn reach<T>(
        &self,
        purpose: Purpose,
        work: impl AsyncFnOnce(PgConnectOptions, &str) -> anyhow::Result<T>,
    ) -> anyhow::Result<T> {
        if let Some(url) = &self.database_url {
            let options = parse_url(url)?;
            let place = format!("{}:{}", options.get_host(), options.get_port());
            let done = async {
                hex_store::check_pooling(&options).await?;
                work(options, "the database at --database-url").await
            };
            return done.await.map_err(|error| advise(error, &place));
        }
        let data_dir = (self.data_dir.clone())
            .or_else(|| Some(dirs::data_local_dir()?.join("hex")))
            .context("this user has no home folder. Say where to keep the games with --data-dir")?;
        let programs = self.postgres_bin.as_deref();
        let cluster = match purpose {
            Purpose::Host => EmbeddedPostgres::start(&data_dir, programs).await?,
            Purpose::Visit => EmbeddedPostgres::visit(&data_dir, programs).await?,
            Purpose::Fill => match EmbeddedPostgres::visit(&data_dir, programs).await {
                Err(EmbeddedPostgresError::NoCluster(_)) => {
                    EmbeddedPostgres::start(&data_dir, programs).await?
                }
                visited => visited?,
            },
        };
        let done = work(cluster.options(), &data_dir.display().to_string()).await;
        cluster.stop().await;
        done
    }
}

/// The URL may hold a password, so no message repeats it.
fn parse_url(url: &str) -> anyhow::Result<PgConnectOptions> {
    const FORM: &str = "--database-url must look like postgres://USER:PASSWORD@HOST:5432/NAME. \
                        Leave it out to let the server run a database of its own";
    anyhow::ensure!(url.starts_with("postgres://") || url.starts_with("postgresql://"), FORM);
    // PgBouncer refuses a connection that starts with this setting.
    Ok(url.parse::<PgConnectOptions>().context(FORM)?.extra_float_digits(None))
}

/// Says what to do about a failure to connect to `place`.
fn advise(error: anyhow::Error, place: &str) -> anyhow::Error {
    let opening = match error.downcast_ref() {
        Some(BackupError::Open(opening)) => Some(opening),
        _ => error.downcast_ref(),
    };
    let Some(OpenError::Connect(cause)) = opening else { return error };
    anyhow!(cause.clone()).context(format!(
        "cannot connect to the database at {place}. Check that Postgres is running there, and the \
         user, password and database name in --database-url; or leave it out to let the server run \
         a database of its own"
    ))
}
