//! `hex-server backup` and `restore`: the files. `hex-store` knows what is in them.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hex_store::{Contents, Existing, PgConnectOptions};
use time::UtcDateTime;

use crate::platform::{DatabaseFlags, Purpose};

const STANDARD_STREAM: &str = "-";

pub async fn back_up(database: &DatabaseFlags, to: &Path) -> anyhow::Result<()> {
    if to == STANDARD_STREAM {
        ensure!(!io::stdout().is_terminal(), "a backup is not text. Send it on with > or |");
        let work = async |options, _: &str| Ok(hex_store::back_up(&options, io::stdout()).await?);
        let contents = database.command(Purpose::Visit, work).await?;
        eprintln!("Backed up {}.", describe(contents));
        return Ok(());
    }
    let path = if to.is_dir() { to.join(name_at(UtcDateTime::now())) } else { to.to_owned() };
    let work = async |options, _: &str| write_file(&options, &path).await;
    let contents = database.command(Purpose::Visit, work).await?;
    eprintln!("Backed up {} to {}.", describe(contents), path.display());
    Ok(())
}

pub async fn restore(
    database: &DatabaseFlags,
    from: &Path,
    existing: Existing,
) -> anyhow::Result<()> {
    let input: Box<dyn Read + Send> = if from == STANDARD_STREAM {
        ensure!(!io::stdin().is_terminal(), "no backup was sent in. Give it with < or |");
        Box::new(io::stdin())
    } else {
        Box::new(File::open(from).with_context(|| format!("cannot open {}", from.display()))?)
    };
    // Before any cluster is made, so that the wrong file leaves nothing behind.
    let backup = hex_store::Backup::open(input)?;
    let work = async |options, storage: &str| {
        let contents = hex_store::restore(&options, backup, existing).await?;
        eprintln!("Restored {} to {storage}.", describe(contents));
        Ok(())
    };
    database.command(Purpose::Fill, work).await
}

/// The file appears whole or not at all, and only its owner can read it.
async fn write_file(options: &PgConnectOptions, path: &Path) -> anyhow::Result<Contents> {
    ensure!(
        path.symlink_metadata().is_err(),
        "{} already exists. Choose another name, or give a folder",
        path.display()
    );
    let cannot_write = || format!("cannot write {}", path.display());
    let folder = PathBuf::from(".").join(path.parent().unwrap_or(path));
    let draft = tempfile::Builder::new().prefix(".hex-").suffix(".partial").tempfile_in(&folder);
    let draft = draft.with_context(cannot_write)?;
    let contents = hex_store::back_up(options, draft.as_file()).await?;
    (draft.as_file().sync_all())
        .and_then(|()| Ok(draft.persist_noclobber(path)?))
        .with_context(cannot_write)?;
    // Not every file system can do this, and the backup is good without it.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(contents)
}

/// These names sort by age. `packaging/hex-backup.service` deletes old files by their form.
fn name_at(time: UtcDateTime) -> String {
    let (hour, minute, second) = time.as_hms();
    format!("hex-{}T{hour:02}{minute:02}{second:02}Z.backup", time.date())
}

fn describe(Contents { players, games }: Contents) -> String {
    let plural = |count| if count == 1 { "" } else { "s" };
    format!("{players} player{} and {games} game{}", plural(players), plural(games))
}
