//! The best active players.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_protocol::profile::{Leader, Leaderboard};
use hex_store::Rung;

use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::Failure;

const LISTED: u16 = 50;
/// Until this many are established, the others are listed after them.
const FULL_ENOUGH: u16 = 10;

/// `GET /api/v1/leaderboard`
pub async fn show(
    State(app): State<Arc<App>>,
    viewer: Option<SignedIn>,
) -> Result<Json<Leaderboard>, Failure> {
    let top = app.store.top_rungs(LISTED).await?;
    let lists_all = lists_all(&top);
    let own = match viewer {
        Some(viewer) => app.store.rung(viewer.player.id).await?,
        None => None,
    };
    let leaders = top.into_iter().map(|rung| leader(rung, lists_all));
    Ok(Json(Leaderboard {
        leaders: leaders.filter(|leader| leader.place.is_some()).collect(),
        you: own.map(|rung| leader(rung, lists_all)),
    }))
}

pub(super) async fn place(app: &App, rung: Option<Rung>) -> Result<Option<u32>, Failure> {
    let Some(rung) = rung else { return Ok(None) };
    Ok(leader(rung, lists_all(&app.store.top_rungs(FULL_ENOUGH).await?)).place)
}

fn lists_all(top: &[Rung]) -> bool {
    top.iter().filter(|rung| rung.established).count() < FULL_ENOUGH.into()
}

fn leader(Rung { player, place, established, games, opponents }: Rung, lists_all: bool) -> Leader {
    Leader {
        player,
        place: place.filter(|_| established || lists_all),
        established,
        games,
        opponents,
    }
}
