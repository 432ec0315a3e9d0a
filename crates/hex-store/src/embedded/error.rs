use std::io;
use std::path::{Path, PathBuf};

/// Why the private cluster cannot run. Each message says what to do.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "the messages are the documentation")]
pub enum EmbeddedPostgresError {
    #[error(
        "the Postgres programs (initdb and postgres) were not found {place}.\n\
         Install them (`apt install postgresql` or `brew install postgresql@17`), name their \
         folder with --postgres-bin, or use a database that is already running with --database-url"
    )]
    MissingPrograms { place: String },
    #[error(
        "the database in {cluster} was made by Postgres {needed}, but only Postgres {found} was found.\n\
         Install Postgres {needed} again (it can sit beside {found}) and start as before. To upgrade, \
         run `hex-server backup FILE` while {needed} is installed, move the data folder aside, and \
         run `hex-server restore FILE`"
    )]
    OtherVersion { cluster: PathBuf, needed: u32, found: u32 },
    #[error("another hex-server is using {0}. Stop it, or give this one its own --data-dir")]
    InUse(PathBuf),
    #[error("{0} holds no site. Give the same --data-dir or --database-url as `serve` has")]
    NoCluster(PathBuf),
    #[error("cannot use {path}. Choose a folder that you can write to with --data-dir")]
    Folder { path: PathBuf, source: io::Error },
    #[error(
        "Postgres does not run as root, and this system has no user `postgres` or `nobody`. \
         Create one, or start the server as an ordinary user"
    )]
    NoUnprivilegedUser,
    #[error(
        "Postgres cannot put its socket in {0}: the path is too long, or closed to the user that \
         Postgres runs as. Choose another --data-dir, such as /var/lib/hex"
    )]
    Unreachable(PathBuf),
    #[error("could not run {program}. Name the folder of working programs with --postgres-bin")]
    Run { program: PathBuf, source: io::Error },
    #[error("could not create the database. initdb said:\n{0}")]
    Create(String),
    #[error("Postgres did not start. The end of {log} says:\n{tail}")]
    Start { log: PathBuf, tail: String },
}

impl EmbeddedPostgresError {
    pub(super) fn folder(path: &Path) -> impl FnOnce(io::Error) -> EmbeddedPostgresError {
        move |source| EmbeddedPostgresError::Folder { path: path.to_owned(), source }
    }
}
