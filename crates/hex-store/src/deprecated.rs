//! The former names of public items.

#![expect(missing_docs, reason = "each note names the item that has the documentation")]

use std::time::Duration;

use hex_play::{GameId, PlayerId};

use crate::backup::lock::RestoreLock;
use crate::community::reports::ModerationLogRow;
use crate::community::sanctions::ModerationAction;
use crate::embedded::EmbeddedPostgres;
use crate::embedded::error::EmbeddedPostgresError;
use crate::error::StoreError;
use crate::nodes::{NodeMode, RunningServer};
use crate::profiles::WinLoss;
use crate::ratings::LeaderboardRow;
use crate::store::Store;

#[deprecated = "renamed to `EmbeddedPostgres`"]
pub type Cluster = EmbeddedPostgres;
#[deprecated = "renamed to `EmbeddedPostgresError`"]
pub type ClusterError = EmbeddedPostgresError;
#[deprecated = "renamed to `ModerationLogRow`"]
pub type Deed = ModerationLogRow;
#[deprecated = "renamed to `RunningServer`"]
pub type Incumbent = RunningServer;
#[deprecated = "renamed to `ModerationAction`"]
pub type Measure<'a> = ModerationAction<'a>;
#[deprecated = "renamed to `RestoreLock`"]
pub type Occupancy = RestoreLock;
#[deprecated = "renamed to `LeaderboardRow`"]
pub type Rung = LeaderboardRow;
#[deprecated = "renamed to `WinLoss`"]
pub type Tally = WinLoss;
#[deprecated = "renamed to `NodeMode`"]
pub type Tenancy = NodeMode;

impl Store {
    #[deprecated = "renamed to `record_uptime`"]
    pub async fn keep_vigil(&self) -> Result<(), StoreError> {
        self.record_uptime().await
    }

    #[deprecated = "renamed to `postpone`"]
    pub async fn put_off(&self, games: &[(GameId, Duration)]) -> Result<(), StoreError> {
        self.postpone(games).await
    }

    #[deprecated = "renamed to `leaderboard_row`"]
    pub async fn rung(&self, player: PlayerId) -> Result<Option<LeaderboardRow>, StoreError> {
        self.leaderboard_row(player).await
    }

    #[deprecated = "renamed to `leaderboard`"]
    pub async fn top_rungs(&self, count: u16) -> Result<Vec<LeaderboardRow>, StoreError> {
        self.leaderboard(count).await
    }
}
