//! What the admins have chosen, kept in memory for every module to read.

use std::sync::Arc;

use axum::body::Bytes;
use axum::http::HeaderMap;
use hex_protocol::club::{Access, Announcement, Club, NewAnnouncement, SiteChange};
use hex_protocol::profile::LeaderboardThreshold;
use hex_store::StoreError;
use hex_store::club::ClubRow;
use parking_lot::RwLock;

use super::database::Database;
use super::error::Result;
use super::events::Events;
use super::language::Texts;
use super::settings::{DEFAULT_SITE_NAME, Settings};

/// A logo is stored as a square of this many pixels.
pub const LOGO_SIDE: u32 = 512;

/// An event: [`ClubSettings::current`] gives something new.
pub struct ClubChanged;

#[derive(Default)]
pub struct CurrentClub {
    pub club: Club,
    pub house_rules: String,
    pub leaderboard: LeaderboardThreshold,
    pub join_code: Option<String>,
    pub logo: Option<Bytes>,
    row: Option<ClubRow>,
}

pub struct ClubSettings {
    settings: Arc<Settings>,
    db: Arc<Database>,
    events: Events,
    current: RwLock<Arc<CurrentClub>>,
    /// Held while the database is read, so that an older reading never replaces a newer one.
    reading: tokio::sync::Mutex<()>,
}

impl ClubSettings {
    /// It is empty until the first [`ClubSettings::reload`].
    pub fn new(settings: Arc<Settings>, db: Arc<Database>, events: Events) -> ClubSettings {
        let (current, reading) = Default::default();
        ClubSettings { settings, db, events, current, reading }
    }

    pub fn current(&self) -> Arc<CurrentClub> {
        self.current.read().clone()
    }

    pub fn name(&self) -> String {
        self.current.read().club.name.clone()
    }

    /// The texts in the language that a request prefers, or else in the club's own.
    pub fn texts_for(&self, headers: &HeaderMap) -> &'static Texts {
        Texts::for_request(headers, &self.current.read().club.language)
    }

    pub fn access(&self) -> Access {
        self.current.read().club.access
    }

    pub async fn reload(&self) -> Result<(), StoreError> {
        let _reading = self.reading.lock().await;
        let row = self.db.club().await?;
        if self.current().row.as_ref() == Some(&row) {
            return Ok(());
        }
        let chosen: SiteChange = serde_json::from_str(&row.settings)
            .map_err(|error| StoreError::Corrupt(error.to_string()))?;
        let (name, house_rules) =
            (chosen.name.filter(|name| !name.is_empty()), chosen.house_rules.unwrap_or_default());
        let announcements = row.announcements.iter().map(|row| Announcement {
            id: row.id,
            notice: NewAnnouncement { text: row.text.clone(), ends_at_ms: row.ends_at_ms },
        });
        let club = Club {
            name: self
                .settings
                .site_name
                .clone()
                .or(name)
                .unwrap_or_else(|| DEFAULT_SITE_NAME.to_owned()),
            access: chosen.access.unwrap_or_default(),
            accent: chosen.accent.unwrap_or_default(),
            logo: row.logo_hash.as_ref().map(|hash| format!("/logo.png?v={hash}")),
            welcome: chosen.welcome.unwrap_or_default(),
            contact: chosen.contact.unwrap_or_default(),
            language: chosen.language.unwrap_or_default(),
            lobby_chat: chosen.lobby_chat != Some(false),
            has_house_rules: !house_rules.is_empty(),
            announcements: announcements.collect(),
        };
        let logo = if club.logo.is_some() { self.db.logo().await?.map(Bytes::from) } else { None };
        *self.current.write() = Arc::new(CurrentClub {
            club,
            house_rules,
            leaderboard: chosen.leaderboard.unwrap_or_default(),
            join_code: row.join_code.clone(),
            logo,
            row: Some(row),
        });
        self.events.emit(&ClubChanged);
        Ok(())
    }
}
