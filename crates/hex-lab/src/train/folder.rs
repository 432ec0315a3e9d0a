//! The working files of a training run. Each appears whole or not at all, so a run can be stopped
//! at any moment.

use std::fs::{self, File, TryLockError};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use anyhow::{Context, Result, bail, ensure};
use hex_engine::Network;
use hex_engine::training::{Game, StandardGame};
use serde::{Deserialize, Serialize};

/// The network that is being trained, and that plays the games.
pub const LATEST: &str = "latest.hexnet";
/// The last network to have won its gate.
pub const BEST: &str = "best.hexnet";
const TOTALS: &str = "totals.json";
const TOTALS_VERSION: u32 = 1;
/// A file of games is this line, then a list of games in the postcard encoding.
const GAMES_MAGIC: &[u8] = b"hexgames 2\n";
/// The games after this line have no size.
const STANDARD_GAMES_MAGIC: &[u8] = b"hexgames 1\n";

/// What a run has done, up to its last whole generation.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Totals {
    version: u32,
    pub generations: u32,
    pub games: u64,
    pub samples: u64,
    pub cpu_seconds: f64,
}

/// A run's folder, which no other run can use until this is dropped.
pub struct Folder {
    root: PathBuf,
    next_file: AtomicU64,
    _lock: File,
}

impl Folder {
    pub fn open(root: &Path) -> Result<Folder> {
        fs::create_dir_all(root.join("games"))?;
        let lock = File::create(root.join("lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => bail!("another training run is using it"),
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
        let folder = Folder { root: root.to_owned(), next_file: AtomicU64::new(0), _lock: lock };
        let next = folder.game_files()?.last().map_or(0, |(number, _)| number + 1);
        folder.next_file.store(next, Ordering::Relaxed);
        Ok(folder)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>> {
        match fs::read(self.path(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => Ok(Some(bytes.with_context(|| self.cannot("read", name))?)),
        }
    }

    /// A part that a stopped run leaves behind is overwritten by the next run.
    pub fn write(&self, name: &str, bytes: &[u8]) -> Result<()> {
        let part = self.path(&format!("{name}.part"));
        let write = || {
            let mut file = File::create(&part)?;
            file.write_all(bytes)?;
            file.sync_all()?;
            fs::rename(&part, self.path(name))
        };
        write().with_context(|| self.cannot("write", name))
    }

    pub fn network(&self, name: &str) -> Result<Option<Arc<Network>>> {
        let network = self.read(name)?.map(|bytes| Network::from_bytes(&bytes).map(Arc::new));
        network.transpose().with_context(|| self.cannot("read", name))
    }

    pub fn totals(&self) -> Result<Totals> {
        let Some(bytes) = self.read(TOTALS)? else {
            return Ok(Totals { version: TOTALS_VERSION, ..Totals::default() });
        };
        let totals: Totals =
            serde_json::from_slice(&bytes).with_context(|| self.cannot("read", TOTALS))?;
        ensure!(totals.version == TOTALS_VERSION, "{TOTALS} has version {}", totals.version);
        Ok(totals)
    }

    pub fn save_totals(&self, totals: &Totals) -> Result<()> {
        self.write(TOTALS, &serde_json::to_vec_pretty(totals)?)
    }

    pub fn save_games(&self, games: &[Game]) -> Result<()> {
        let name = format!("games/{:06}.games", self.next_file.fetch_add(1, Ordering::Relaxed));
        self.write(&name, &postcard::to_extend(games, GAMES_MAGIC.to_vec())?)
    }

    /// The newest games: about the newer half of all, but at least `least` and at most `most`.
    /// Older games come from weaker networks, and would hold the newest one back.
    pub fn recent_games(&self, least: usize, most: usize) -> Result<Vec<Game>> {
        let files = self.game_files()?;
        let mut games = Vec::new();
        for (age, (_, path)) in files.iter().rev().enumerate() {
            if games.len() >= least && (games.len() >= most || 2 * age >= files.len()) {
                break;
            }
            let name = path.display();
            let hint = || format!("cannot read {name}; remove it to go on without its games");
            games.extend(read_games(path).with_context(hint)?);
        }
        Ok(games)
    }

    /// Oldest first.
    fn game_files(&self) -> Result<Vec<(u64, PathBuf)>> {
        let mut files = Vec::new();
        for entry in fs::read_dir(self.path("games"))? {
            let path = entry?.path();
            let number = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".games"));
            if let Some(Ok(number)) = number.map(str::parse) {
                files.push((number, path));
            }
        }
        files.sort();
        Ok(files)
    }

    fn cannot(&self, verb: &str, name: &str) -> String {
        format!("cannot {verb} {}", self.path(name).display())
    }
}

fn read_games(path: &Path) -> Result<Vec<Game>> {
    let bytes = fs::read(path)?;
    let games: Vec<Game> = if let Some(body) = bytes.strip_prefix(STANDARD_GAMES_MAGIC) {
        postcard::from_bytes::<Vec<StandardGame>>(body)?.into_iter().map(Game::from).collect()
    } else {
        let body = bytes.strip_prefix(GAMES_MAGIC);
        postcard::from_bytes(body.context("it does not start with `hexgames 2`")?)?
    };
    ensure!(games.iter().all(Game::is_sound), "it holds a damaged game");
    Ok(games)
}
