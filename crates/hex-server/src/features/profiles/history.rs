//! A player's finished games, filtered and in pages.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_core::Color;
use hex_play::PlayerId;
use hex_protocol::profile::HistoryPage;
use hex_store::HistoryFilter;
use schemars::JsonSchema;
use serde::Deserialize;

use super::profile;
use super::state::Profiles;
use crate::games::describe_stored;
use crate::platform::{Parameters, Result, Segment, SignedIn};

const PAGE: u16 = 20;

#[derive(Deserialize, JsonSchema)]
pub struct Filter {
    color: Option<Color>,
    result: Option<Verdict>,
    kind: Option<Kind>,
    opponent: Option<PlayerId>,
    before: Option<i64>,
}

#[derive(Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Won,
    Lost,
}

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Ranked,
    Casual,
    Bot,
}

pub async fn show(
    profiles: State<Arc<Profiles>>,
    viewer: Option<SignedIn>,
    Segment(name): Segment,
    Parameters(filter): Parameters<Filter>,
) -> Result<Json<HistoryPage>> {
    let viewer = viewer.map(|viewer| viewer.player.id);
    let player = profile::named(&profiles, &name, viewer).await?.id;
    // All of a pupil's games are private, and their teacher may look through them.
    let teacher = profiles.db.class_with(player).await?.map(|class| class.teacher);
    let sees_all = viewer.is_some() && [Some(player), teacher].contains(&viewer);
    page(&profiles, player, filter, !sees_all).await
}

/// `GET /api/v1/me/history`, which guests have too.
pub async fn mine(
    profiles: State<Arc<Profiles>>,
    me: SignedIn,
    Parameters(filter): Parameters<Filter>,
) -> Result<Json<HistoryPage>> {
    page(&profiles, me.player.id, filter, false).await
}

async fn page(
    profiles: &Profiles,
    player: PlayerId,
    filter: Filter,
    public: bool,
) -> Result<Json<HistoryPage>> {
    let Filter { color, result, kind, opponent, before } = filter;
    let kind = kind.map(|kind| match kind {
        Kind::Ranked => "ranked",
        Kind::Casual => "casual",
        Kind::Bot => "bot",
    });
    let won = result.map(|result| result == Verdict::Won);
    let (records, next) = profiles
        .db
        .history(player, HistoryFilter { color, won, kind, public, opponent, before }, PAGE)
        .await?;
    Ok(Json(HistoryPage {
        games: records.iter().map(describe_stored).collect(),
        next: next.map(|next| next.to_string()),
    }))
}
