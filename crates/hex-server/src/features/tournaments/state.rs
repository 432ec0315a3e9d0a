use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use hex_play::{Player, PlayerId, TournamentId};
use hex_protocol::ErrorCode;
use hex_protocol::inbox::News;
use hex_protocol::tournament::{TournamentNews, TournamentSummary};
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tokio::sync::Notify;

use super::room::EventRoom;
use super::snapshot::Snapshot;
use crate::cluster::{Cluster, ClusterEvent};
use crate::features::Services;
use crate::games::Games;
use crate::notify::{Delivery, Inbox};
use crate::platform::{
    ClubSettings, Database, Error, KeyedLock, Platform, Result, Settings, SignedIn, Tasks, Throttle,
};
use crate::realtime::Presence;

/// How long a snapshot is trusted while its event's version stands. A ban or a new name changes no version.
const SNAPSHOT_LIFETIME: Duration = Duration::from_secs(30);

pub struct Tournaments {
    pub settings: Arc<Settings>,
    pub club: Arc<ClubSettings>,
    pub db: Arc<Database>,
    pub tasks: Tasks,
    pub throttle: Arc<Throttle>,
    pub cluster: Arc<Cluster>,
    pub presence: Arc<Presence>,
    pub inbox: Arc<Inbox>,
    pub games: Arc<Games>,
    /// The events that a tab on this node follows.
    pub rooms: Mutex<HashMap<TournamentId, Arc<EventRoom>>>,
    /// Wakes the director.
    pub work: Notify,
    snapshots: Mutex<HashMap<TournamentId, Arc<Snapshot>>>,
    loading: KeyedLock<TournamentId>,
}

/// An event has a new version. A node that misses this finds out when it next looks.
#[derive(Serialize, Deserialize)]
pub struct TournamentChanged(pub TournamentId);

impl ClusterEvent for TournamentChanged {
    const NAME: &'static str = "TournamentChanged";
    const IS_KEPT: bool = false;
}

impl Tournaments {
    pub fn new(
        Platform { settings, club, db, tasks, throttle, .. }: Platform,
        Services { cluster, presence, inbox, games, .. }: Services,
    ) -> Tournaments {
        let ((rooms, work, snapshots), loading) = (Default::default(), KeyedLock::new());
        Tournaments {
            settings,
            club,
            db,
            tasks,
            throttle,
            cluster,
            presence,
            inbox,
            games,
            rooms,
            work,
            snapshots,
            loading,
        }
    }

    /// The event that a request names, if its sender may see it.
    pub async fn find(&self, id: &str, me: Option<&SignedIn>) -> Result<Arc<Snapshot>> {
        self.show_to(parse_tournament_id(id)?, me.map(|me| me.player.id)).await
    }

    /// A class's event is for its pupils, its organiser and moderators. Any other is for whoever has its link.
    pub async fn show_to(
        &self,
        id: TournamentId,
        viewer: Option<PlayerId>,
    ) -> Result<Arc<Snapshot>> {
        let snapshot = self.snapshot(id).await?;
        let Some(class) = snapshot.summary.settings.class else { return Ok(snapshot) };
        if let Some(viewer) = viewer
            && (viewer == snapshot.row.organiser.id
                || self.db.class_with(viewer).await?.is_some_and(|own| own.id == class)
                || self.db.person(viewer).await?.is_some_and(|person| person.moderator))
        {
            return Ok(snapshot);
        }
        Err(Error::new(
            ErrorCode::OutsideClass,
            "This tournament is only for a class and its teacher.",
        ))
    }

    /// The event as it is now. Callers that come together share one reading of it.
    pub async fn snapshot(&self, id: TournamentId) -> Result<Arc<Snapshot>> {
        self.db.check()?;
        let version = self.db.tournament(id).await?.ok_or_else(unknown_tournament)?.version;
        let is_fresh = |known: &Arc<Snapshot>| known.read_at.elapsed() < SNAPSHOT_LIFETIME;
        let known = || {
            self.snapshots
                .lock()
                .get(&id)
                .cloned()
                .filter(|known| is_fresh(known) && known.row.version >= version)
        };
        if let Some(known) = known() {
            return Ok(known);
        }
        let _loading = self.loading.lock(id).await;
        if let Some(known) = known() {
            return Ok(known);
        }
        // Decoding thousands of rows takes too long for a thread that carries moves.
        let (db, runtime) = (self.db.clone(), tokio::runtime::Handle::current());
        let reading =
            tokio::task::spawn_blocking(move || runtime.block_on(Snapshot::read(&db, id)));
        let snapshot = Arc::new(
            reading.await.expect("standings do not panic")?.ok_or_else(unknown_tournament)?,
        );
        let mut snapshots = self.snapshots.lock();
        snapshots.retain(|_, known| is_fresh(known));
        snapshots.insert(id, snapshot.clone());
        Ok(snapshot)
    }

    /// Has the event read again, although its version may be the same.
    pub fn forget(&self, id: TournamentId) {
        self.snapshots.lock().remove(&id);
    }

    pub fn changed(&self, id: TournamentId) {
        self.cluster.broadcast(&TournamentChanged(id));
    }

    pub fn room(&self, id: TournamentId) -> Option<Arc<EventRoom>> {
        self.rooms.lock().get(&id).cloned()
    }

    /// Puts news of an event in an entrant's inbox.
    pub fn tell(&self, event: &TournamentSummary, player: &Player, what: TournamentNews) {
        let news = News::Tournament {
            tournament: event.id,
            name: event.settings.name.clone(),
            what,
            place: None,
        };
        if player.level.is_none() {
            self.inbox.add_soon(player.id, event.organiser.id, news, Delivery::Sent);
        }
    }
}

pub fn parse_tournament_id(text: &str) -> Result<TournamentId> {
    text.parse().map_err(|_| unknown_tournament())
}

pub fn unknown_tournament() -> Error {
    Error::new(
        ErrorCode::UnknownTournament,
        "There is no such tournament. Check that you have the whole link.",
    )
}

pub fn wrong_state(message: &str) -> Error {
    Error::new(ErrorCode::WrongTournamentState, message)
}
