//! Following an event over a socket.

use std::sync::Arc;
use std::time::Duration;

use hex_play::TournamentId;
use hex_protocol::ErrorCode;

use super::room::EventRoom;
use super::state::{Tournaments, parse_tournament_id};
use crate::platform::{Error, Result};
use crate::realtime::Tab;

const MOST_FOLLOWED: usize = 8;
/// The shortest time between two updates. It grows with the audience, so that the bytes that a node sends
/// each second have a bound.
const UPDATE_EVERY: Duration = Duration::from_millis(200);
const UPDATE_FOR_A_VIEWER: Duration = Duration::from_millis(3);
/// In case word of a change is lost.
const LOOK_EVERY: Duration = Duration::from_secs(3);

pub async fn watch(feature: &Arc<Tournaments>, tab: &Arc<Tab>, id: &str) -> Result<()> {
    let snapshot = feature.show_to(parse_tournament_id(id)?, Some(tab.player)).await?;
    let (id, mut followed) = (snapshot.row.id, tab.tournaments.lock());
    if followed.iter().filter(|&&other| other != id).count() >= MOST_FOLLOWED {
        let message =
            format!("A socket can follow {MOST_FOLLOWED} tournaments at once. Unwatch one first.");
        return Err(Error::new(ErrorCode::TooManyWatched, message));
    }
    // Checked under the lock that `unwatch_all` takes, so that no closed tab stays in a room.
    if !tab.is_closed() {
        followed.retain(|&other| other != id);
        followed.push(id);
        let mut rooms = feature.rooms.lock();
        let room = rooms.entry(id).or_insert_with(|| {
            let room = Arc::<EventRoom>::default();
            feature.tasks.spawn(serve(feature.clone(), id, room.clone()));
            room
        });
        room.join(tab, &snapshot);
        room.stale.notify_one();
    }
    Ok(())
}

pub fn unwatch(feature: &Tournaments, tab: &Tab, id: &str) -> Result<()> {
    let id = parse_tournament_id(id)?;
    tab.tournaments.lock().retain(|&other| other != id);
    feature.room(id).inspect(|room| room.leave(tab.id));
    Ok(())
}

pub fn unwatch_all(feature: &Tournaments, tab: &Tab) {
    let followed = std::mem::take(&mut *tab.tournaments.lock());
    followed.into_iter().filter_map(|id| feature.room(id)).for_each(|room| room.leave(tab.id));
}

/// Runs until the room is empty.
async fn serve(feature: Arc<Tournaments>, id: TournamentId, room: Arc<EventRoom>) {
    let close_if_empty = || {
        let mut rooms = feature.rooms.lock();
        room.size() == 0 && rooms.remove(&id).is_some()
    };
    let keep_showing = async {
        while !close_if_empty() {
            let _ = tokio::time::timeout(LOOK_EVERY, room.stale.notified()).await;
            if let Ok(snapshot) = feature.snapshot(id).await {
                room.show(&snapshot).await;
            }
            tokio::time::sleep(UPDATE_EVERY.max(UPDATE_FOR_A_VIEWER * room.size() as u32)).await;
        }
    };
    tokio::select! {
    () = keep_showing => {}
    () = room.viewers.keep_sending() => {}
    }
}
