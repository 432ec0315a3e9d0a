use std::sync::Arc;

use axum::Json;
use hex_protocol::ErrorCode;
use hex_protocol::club::AdminSite;
use hex_store::club::ClubChange;
use serde::{Deserialize, Serialize};
use tokio::sync::{Notify, Semaphore};

use crate::cluster::{Cluster, ClusterEvent};
use crate::features::Services;
use crate::platform::{
    ClubSettings, Database, Error, Platform, Result, Settings, SignedIn, Throttle,
};
use crate::players::roles;
use crate::realtime::Presence;

pub struct Admin {
    pub settings: Arc<Settings>,
    pub club: Arc<ClubSettings>,
    pub db: Arc<Database>,
    pub throttle: Arc<Throttle>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub sends_mail: bool,
    /// Says that the settings have changed in the database.
    pub stale: Notify,
    /// One picture is read, or one backup written, at a time.
    pub heavy_work: Arc<Semaphore>,
}

/// An admin has changed the club's settings.
#[derive(Serialize, Deserialize)]
pub struct ClubEdited;

impl ClusterEvent for ClubEdited {
    const NAME: &'static str = "ClubEdited";
}

impl Admin {
    pub fn new(
        Platform { settings, club, db, throttle, .. }: Platform,
        Services { cluster, presence, notifier, .. }: Services,
    ) -> Admin {
        let (sends_mail, stale, heavy_work) =
            (notifier.mailer.is_some(), Notify::new(), Semaphore::new(1).into());
        Admin { settings, club, db, throttle, cluster, presence, sends_mail, stale, heavy_work }
    }

    pub async fn check(&self, me: &SignedIn) -> Result<()> {
        let refusal = || Error::new(ErrorCode::NotAnAdmin, "Only this site's admins can do that.");
        roles::of(&self.db, &me.player).await?.admin.then_some(()).ok_or_else(refusal)
    }

    /// Stores a change, and has every node apply it.
    pub async fn change(&self, me: &SignedIn, change: ClubChange<'_>) -> Result<Json<AdminSite>> {
        let stored = self.db.change_club(me.player.id, change).await;
        self.cluster.broadcast(&ClubEdited);
        stored?;
        self.describe().await
    }

    pub async fn describe(&self) -> Result<Json<AdminSite>> {
        self.club.reload().await?;
        let current = self.club.current();
        Ok(Json(AdminSite {
            club: current.club.clone(),
            house_rules: current.house_rules.clone(),
            leaderboard: current.leaderboard,
            name_is_from_flag: self.settings.site_name.is_some(),
            join_code: current.join_code.clone(),
        }))
    }

    /// Does work that would hold up a thread for long. It goes on even if its request is dropped.
    pub async fn work<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> T {
        let turn = self.heavy_work.clone().acquire_owned().await;
        tokio::task::spawn_blocking(move || (work(), turn).0)
            .await
            .expect("the work does not panic")
    }
}
