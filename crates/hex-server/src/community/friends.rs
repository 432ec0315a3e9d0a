//! Finding players, following them and blocking them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::PlayerId;
use hex_protocol::friends::{Contact, Relation, RelationChange};
use hex_protocol::{Error, ErrorCode};
use hex_store::{Acquaintance, Obstacle};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::accounts::manage::own_account;
use crate::accounts::name;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::http::{Body, Failure, Parameters, Segment};
use crate::lobby::challenges;
use crate::lobby::start::explain;
use crate::nodes::questions;

const MOST_RELATIONS: u32 = 1_000;
const BOTS_LISTED: usize = 100;

#[derive(Deserialize, JsonSchema)]
pub struct Search {
    /// The start of a name, in any letter case.
    #[serde(default)]
    search: String,
}

/// `GET /api/v1/players`
pub async fn search(
    State(app): State<Arc<App>>,
    viewer: Option<SignedIn>,
    Parameters(Search { search }): Parameters<Search>,
) -> Result<Json<Vec<Contact>>, Failure> {
    let (viewer, start) = (viewer.map(|viewer| viewer.player.id), name::key(&search));
    let found =
        if start.is_empty() { Vec::new() } else { app.store.search(viewer, &start).await? };
    Ok(Json(contacts(&app, found).await))
}

/// `GET /api/v1/bots`
pub async fn bots(
    State(app): State<Arc<App>>,
    viewer: Option<SignedIn>,
) -> Result<Json<Vec<Contact>>, Failure> {
    let mut online = questions::bots(&app).await;
    online.sort_unstable();
    online.truncate(BOTS_LISTED);
    let found = app.store.acquaintances(viewer.map(|viewer| viewer.player.id), &online).await?;
    Ok(Json(contacts(&app, found).await))
}

/// `GET /api/v1/me/contacts`
pub async fn mine(
    State(app): State<Arc<App>>,
    me: SignedIn,
) -> Result<Json<Vec<Contact>>, Failure> {
    Ok(Json(contacts(&app, app.store.relations_of(me.player.id).await?).await))
}

/// `PUT /api/v1/me/contacts/{player}`
pub async fn relate(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Segment(other): Segment,
    Body(RelationChange { relation }): Body<RelationChange>,
) -> Result<NoContent, Failure> {
    let me = own_account(&app, &me).await?.player.id;
    let id = other.parse().ok().map(PlayerId).filter(|&other| other != me);
    let Some(other) = app.store.acquaintances(Some(me), id.as_slice()).await?.pop() else {
        return Err(Error::new(ErrorCode::UnknownPlayer, "No other player has that id.").into());
    };
    if relation == Some(Relation::Following) && other.blocks_viewer {
        return Err(explain(Obstacle::Blocked, me).into());
    }
    let (other, blocked) =
        (other.player.id, relation.map(|relation| relation == Relation::Blocked));
    if !app.store.relate(me, other, blocked, MOST_RELATIONS).await? {
        let message = format!("You follow or block {MOST_RELATIONS} players. Remove one first.");
        return Err(Error::new(ErrorCode::TooManyContacts, message).into());
    }
    if blocked == Some(true) {
        challenges::decline_all(&app, other, me).await?;
    }
    Ok(NoContent)
}

/// Someone who has blocked the viewer always seems to be away.
pub async fn contacts(app: &App, found: Vec<Acquaintance>) -> Vec<Contact> {
    let online = questions::online(app, found.iter().map(|one| one.player.id).collect()).await;
    let contact = |Acquaintance { player, blocked, blocks_viewer, playing }| Contact {
        online: !blocks_viewer && online.contains(&player.id),
        playing: playing.filter(|_| !blocks_viewer),
        relation: blocked
            .map(|blocked| if blocked { Relation::Blocked } else { Relation::Following }),
        player,
    };
    found.into_iter().map(contact).collect()
}
