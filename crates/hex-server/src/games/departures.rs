//! Taking a player off the site.

use std::sync::Arc;

use hex_play::{Player, PlayerId};
use serde::{Deserialize, Serialize};

use super::registry::Games;
use crate::cluster::ClusterEvent;
use crate::platform::Result;
use crate::realtime::{Sessions, SignOut};

/// The player with this id has been renamed, merged into an account, or has deleted theirs.
#[derive(Serialize, Deserialize)]
pub struct Replaced(pub PlayerId, pub Player);

impl ClusterEvent for Replaced {
    const NAME: &'static str = "Replaced";
}

impl Games {
    /// Games under way are resigned first, so that leaving dodges no loss.
    pub async fn delete_account(self: &Arc<Self>, player: PlayerId) -> Result<()> {
        let delete = async {
            let nameless = self.db.delete_account(player).await;
            self.cluster.broadcast(&SignOut(player, Sessions::All));
            self.cluster.broadcast(&Replaced(player, nameless?));
            Ok(())
        };
        self.resigning_all(player, delete).await
    }
}
