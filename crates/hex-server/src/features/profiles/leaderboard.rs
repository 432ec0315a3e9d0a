//! The best active players.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_protocol::profile::{CorrespondenceLeader, CorrespondenceRating, Leader, Leaderboard};
use hex_store::LeaderboardRow;
use hex_store::correspondence::Rating;

use super::state::Profiles;
use crate::platform::{Result, SignedIn};

const LISTED: u16 = 50;
const LISTED_BY_CORRESPONDENCE: u16 = 20;
/// Until this many are established, the others are listed after them.
const FULL_ENOUGH: u16 = 10;

pub async fn show(
    profiles: State<Arc<Profiles>>,
    viewer: Option<SignedIn>,
) -> Result<Json<Leaderboard>> {
    let top = profiles.db.leaderboard(LISTED).await?;
    let lists_all = lists_all(&top);
    let own = match viewer {
        Some(viewer) => profiles.db.leaderboard_row(viewer.player.id).await?,
        None => None,
    };
    let by_correspondence =
        profiles.db.correspondence_leaders(LISTED_BY_CORRESPONDENCE).await?.into_iter();
    let leaders = top.into_iter().map(|row| leader(row, lists_all));
    Ok(Json(Leaderboard {
        leaders: leaders.filter(|leader| leader.place.is_some()).collect(),
        you: own.map(|row| leader(row, lists_all)),
        threshold: profiles.club.current().leaderboard,
        correspondence: by_correspondence
            .map(|(player, rating)| CorrespondenceLeader {
                player,
                correspondence: describe_rating(rating),
            })
            .collect(),
    }))
}

pub(super) async fn place(profiles: &Profiles, row: Option<LeaderboardRow>) -> Result<Option<u32>> {
    let Some(row) = row else { return Ok(None) };
    Ok(leader(row, lists_all(&profiles.db.leaderboard(FULL_ENOUGH).await?)).place)
}

pub(super) fn describe_rating(Rating { rating, games }: Rating) -> CorrespondenceRating {
    CorrespondenceRating { rating, games }
}

fn lists_all(top: &[LeaderboardRow]) -> bool {
    top.iter().filter(|row| row.established).count() < FULL_ENOUGH.into()
}

fn leader(
    LeaderboardRow { player, place, established, games, opponents }: LeaderboardRow,
    lists_all: bool,
) -> Leader {
    Leader {
        player,
        place: place.filter(|_| established || lists_all),
        established,
        games,
        opponents,
    }
}
