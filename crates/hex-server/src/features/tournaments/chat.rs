//! An event's chat. A line is stored first, and then each node tells its own viewers.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Player, PlayerId, PlayerKind, TournamentId};
use hex_protocol::ServerMessage;
use hex_protocol::chat::{Chat, ChatLine, Room};
use hex_protocol::tournament::NewLine;
use hex_store::tournaments::EventLine;
use serde::{Deserialize, Serialize};

use super::state::Tournaments;
use crate::cluster::ClusterEvent;
use crate::platform::{Body, Result, Segment, SignedIn};
use crate::players::speech;
use crate::realtime::encode;

/// A line, and the players who are not sent it.
#[derive(Serialize, Deserialize)]
pub struct SaidInTournament(TournamentId, ChatLine, Vec<PlayerId>);

impl ClusterEvent for SaidInTournament {
    const NAME: &'static str = "SaidInTournament";
}

pub async fn say(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(NewLine { text }): Body<NewLine>,
) -> Result<Json<ChatLine>> {
    let (tournament, author) = (feature.find(&id).await?.row.id, me.player);
    let speaker = feature.db.event_speaker(author.id).await?;
    let text = speech::check(&text, speaker.muted_for, writes_freely(&author))?;
    speech::charge(&feature.throttle, author.id)?;
    let id = feature.db.say_in_event(tournament, author.id, &text).await?;
    let line = describe(EventLine { id, tournament, author, text });
    feature.cluster.broadcast(&SaidInTournament(tournament, line.clone(), speaker.blocks));
    Ok(Json(line))
}

pub fn deliver(
    feature: &Arc<Tournaments>,
    SaidInTournament(tournament, line, blocks): &SaidInTournament,
) {
    if let Some(room) = feature.room(*tournament) {
        room.post(
            encode(&ServerMessage::TournamentChat {
                tournament: *tournament,
                line: Box::new(line.clone()),
            }),
            blocks.clone(),
        );
    }
}

pub async fn show(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<Chat>> {
    let (id, reader) =
        (feature.find(&id).await?.row.id, feature.db.event_speaker(me.player.id).await?);
    let lines =
        feature.db.event_chat(id, &reader.blocks).await?.into_iter().rev().map(describe).collect();
    Ok(Json(Chat { lines, free_text: writes_freely(&me.player) }))
}

fn writes_freely(player: &Player) -> bool {
    player.kind != PlayerKind::Guest
}

fn describe(EventLine { id, author, text, .. }: EventLine) -> ChatLine {
    ChatLine { id, from: author, room: Room::Spectators, text }
}
