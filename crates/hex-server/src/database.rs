//! Reaching the database that the flags name: an outside one, or the private cluster.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use hex_store::{Cluster, OpenError, PgConnectOptions, Store};

#[derive(clap::Args)]
pub struct Database {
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
}

impl Database {
    pub fn is_private(&self) -> bool {
        self.database_url.is_none()
    }

    /// Gives `work` the store and a description of where it is, and then stops what was started.
    pub async fn with_store(
        &self,
        purpose: Purpose,
        work: impl AsyncFnOnce(Store, &str) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        if let Some(url) = &self.database_url {
            return work(open_outside(url).await?, "the database at --database-url").await;
        }
        let data_dir = (self.data_dir.clone())
            .or_else(|| Some(dirs::data_local_dir()?.join("hex")))
            .context("this user has no home folder. Say where to keep the games with --data-dir")?;
        let cluster = match purpose {
            Purpose::Host => Cluster::start(&data_dir, self.postgres_bin.as_deref()).await?,
            Purpose::Visit => Cluster::visit(&data_dir, self.postgres_bin.as_deref()).await?,
        };
        let done = async {
            work(Store::open(cluster.options()).await?, &data_dir.display().to_string()).await
        }
        .await;
        cluster.stop().await;
        done
    }
}

/// The URL may hold a password, so no message repeats it.
async fn open_outside(url: &str) -> anyhow::Result<Store> {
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
