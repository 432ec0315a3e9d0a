//! Finding the installed Postgres programs.

use std::path::{Path, PathBuf};

use tokio::process::Command;

use super::error::EmbeddedPostgresError;

/// Folders, and how the names of the installations in them start. Most are not on `PATH`.
const INSTALLATIONS: [(&str, &str); 6] = [
    ("/usr/lib/postgresql", ""),
    ("/usr", "pgsql-"),
    ("/opt/homebrew/opt", "postgresql"),
    ("/usr/local/opt", "postgresql"),
    ("/home/linuxbrew/.linuxbrew/opt", "postgresql"),
    ("/Applications/Postgres.app/Contents/Versions", ""),
];

/// The folder whose programs have the major version `needed`, or for a new cluster the newest.
pub(super) async fn find(
    chosen: Option<&Path>,
    needed: Option<u32>,
    cluster: &Path,
) -> Result<PathBuf, EmbeddedPostgresError> {
    let mut found = Vec::new();
    for folder in chosen.map_or_else(usual_folders, |folder| vec![folder.to_owned()]) {
        if let Ok(folder) = folder.canonicalize()
            && let Some(version) = major_version(&folder).await
        {
            if needed == Some(version) {
                return Ok(folder);
            }
            found.push((version, folder));
        }
    }
    match (found.into_iter().rev().max_by_key(|&(version, _)| version), needed) {
        (Some((_, folder)), None) => Ok(folder),
        (Some((found, _)), Some(needed)) => {
            Err(EmbeddedPostgresError::OtherVersion { cluster: cluster.to_owned(), needed, found })
        }
        (None, _) => Err(EmbeddedPostgresError::MissingPrograms {
            place: match chosen {
                Some(folder) => format!("in {}", folder.display()),
                None => "on PATH or in the usual folders".to_owned(),
            },
        }),
    }
}

fn usual_folders() -> Vec<PathBuf> {
    let installed = INSTALLATIONS.into_iter().flat_map(|(parent, prefix)| {
        let entries = std::fs::read_dir(parent).into_iter().flatten().flatten();
        let named =
            entries.filter(move |entry| entry.file_name().to_string_lossy().starts_with(prefix));
        named.map(|entry| entry.path().join("bin"))
    });
    installed.chain(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())).collect()
}

async fn major_version(folder: &Path) -> Option<u32> {
    if !folder.join("initdb").is_file() {
        return None;
    }
    // It prints, for example, "postgres (PostgreSQL) 15.8 (Debian 15.8-0+deb12u1)".
    let output = Command::new(folder.join("postgres")).arg("--version").output().await.ok()?;
    let text = String::from_utf8(output.stdout).ok()?;
    text.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}
