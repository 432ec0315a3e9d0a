//! Finding players, following them and blocking them.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::PlayerId;
use hex_protocol::friends::{Contact, Relation, RelationChange};
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::Obstacle;
use schemars::JsonSchema;
use serde::Deserialize;

use super::state::Community;
use crate::games::{Blocked, explain, invites};
use crate::platform::{Body, Error, Parameters, Result, Segment, SignedIn};
use crate::players::{contacts, name};
use crate::realtime::Tell;

const MOST_RELATIONS: u32 = 1_000;
const BOTS_LISTED: usize = 100;

#[derive(Deserialize, JsonSchema)]
pub struct Search {
    /// The start of a name, in any letter case.
    #[serde(default)]
    search: String,
}

pub async fn search(
    community: State<Arc<Community>>,
    viewer: Option<SignedIn>,
    Parameters(Search { search }): Parameters<Search>,
) -> Result<Json<Vec<Contact>>> {
    let (viewer, start) = (viewer.map(|viewer| viewer.player.id), name::key(&search));
    let found =
        if start.is_empty() { Vec::new() } else { community.db.search(viewer, &start).await? };
    Ok(Json(contacts(&community.presence, found).await))
}

pub async fn bots(
    community: State<Arc<Community>>,
    viewer: Option<SignedIn>,
) -> Result<Json<Vec<Contact>>> {
    let mut online = community.presence.bots().await;
    online.sort_unstable();
    online.truncate(BOTS_LISTED);
    let found = community.db.acquaintances(viewer.map(|viewer| viewer.player.id), &online).await?;
    Ok(Json(contacts(&community.presence, found).await))
}

pub async fn mine(community: State<Arc<Community>>, me: SignedIn) -> Result<Json<Vec<Contact>>> {
    Ok(Json(contacts(&community.presence, community.db.relations_of(me.player.id).await?).await))
}

pub async fn relate(
    community: State<Arc<Community>>,
    me: SignedIn,
    Segment(other): Segment,
    Body(RelationChange { relation }): Body<RelationChange>,
) -> Result<NoContent> {
    let me = me.account(&community.db).await?.player.id;
    let id = other.parse().ok().map(PlayerId).filter(|&other| other != me);
    let is_hidden = match id.filter(|_| relation == Some(Relation::Following)) {
        Some(id) => community.db.is_hidden(id, Some(me)).await?,
        None => false,
    };
    let Some(other) =
        community.db.acquaintances(Some(me), id.as_slice()).await?.pop().filter(|_| !is_hidden)
    else {
        return Err(Error::new(ErrorCode::UnknownPlayer, "No other player has that id."));
    };
    if relation == Some(Relation::Following) && other.blocks_viewer {
        return Err(explain(Obstacle::Blocked, me));
    }
    let (other, blocked) =
        (other.player.id, relation.map(|relation| relation == Relation::Blocked));
    if !community.db.relate(me, other, blocked, MOST_RELATIONS).await? {
        let message = format!("You follow or block {MOST_RELATIONS} players. Remove one first.");
        return Err(Error::new(ErrorCode::TooManyContacts, message));
    }
    if blocked == Some(true) {
        for (reader, player) in [(me, other), (other, me)] {
            community.cluster.broadcast(&Tell(reader, ServerMessage::ChatHidden { player }));
        }
        community.cluster.broadcast(&Blocked([me, other]));
        invites::close_challenges(&community.games, me, Some(other)).await?;
    }
    Ok(NoContent)
}
