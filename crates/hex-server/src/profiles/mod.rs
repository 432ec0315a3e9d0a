//! What players have done: profiles, histories and the leaderboard.

pub mod export;
pub mod history;
pub mod leaderboard;

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Player, PlayerId};
use hex_protocol::profile::{Profile, RatingPoint, Rival};
use hex_protocol::{Error, ErrorCode};

use crate::accounts::name;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::community::friends;
use crate::http::{Failure, Segment};

/// `GET /api/v1/players/{name}`
pub async fn show(
    State(app): State<Arc<App>>,
    Segment(name): Segment,
    viewer: Option<SignedIn>,
) -> Result<Json<Profile>, Failure> {
    let viewer = viewer.map(|viewer| viewer.player.id);
    Ok(Json(profile(&app, named(&app, &name).await?, viewer).await?))
}

/// `GET /api/v1/me/profile`, which guests have too.
pub async fn mine(State(app): State<Arc<App>>, me: SignedIn) -> Result<Json<Profile>, Failure> {
    Ok(Json(profile(&app, me.player, None).await?))
}

async fn named(app: &App, name: &str) -> Result<Player, Failure> {
    let player = app.store.account_named(&name::key(name)).await?.map(|account| account.player);
    player.ok_or_else(|| Error::new(ErrorCode::UnknownPlayer, "No account has that name.").into())
}

async fn profile(app: &App, player: Player, viewer: Option<PlayerId>) -> Result<Profile, Failure> {
    let career = app.store.career(player.id).await?;
    let row = app.store.leaderboard_row(player.id).await?;
    let against_you = match viewer {
        Some(viewer) => app.store.head_to_head(player.id, viewer).await?,
        None => (0, 0),
    };
    let gone = || Error::new(ErrorCode::UnknownPlayer, "That player has left the site.");
    let found = app.store.acquaintances(viewer, &[player.id]).await?;
    Ok(Profile {
        contact: friends::contacts(app, found).await.pop().ok_or_else(gone)?,
        joined_at_ms: career.joined_at_ms,
        rated_games: row.as_ref().map_or(0, |row| row.games),
        place: leaderboard::place(app, row).await?,
        as_black: career.by_color.black.into(),
        as_white: career.by_color.white.into(),
        against_bots: career.against_bots.into(),
        rivals: career
            .rivals
            .into_iter()
            .map(|(opponent, score)| Rival { opponent, score: score.into() })
            .collect(),
        against_you: (against_you != (0, 0)).then(|| against_you.into()),
        ratings: career
            .ratings
            .into_iter()
            .map(|(at_ms, rating)| RatingPoint { at_ms, rating })
            .collect(),
    })
}
