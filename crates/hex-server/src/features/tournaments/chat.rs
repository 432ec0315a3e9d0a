//! An event's chat. A line is stored first, and then each node tells its own viewers.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Player, PlayerId, PlayerKind, TournamentId};
use hex_protocol::ServerMessage;
use hex_protocol::chat::{Chat, ChatLine, NewLine};
use serde::{Deserialize, Serialize};

use super::snapshot::Snapshot;
use super::state::Tournaments;
use crate::cluster::ClusterEvent;
use crate::platform::{Body, Result, Segment, SignedIn};
use crate::players::{roles, speech};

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
    let (snapshot, author) = (feature.find(&id, Some(&me)).await?, me.player);
    let tournament = snapshot.row.id;
    roles::check_access(&feature.club, &feature.db, author.id).await?;
    let speaker = feature.db.open_speaker(author.id).await?;
    let text = speech::check(
        &text,
        speaker.muted_for,
        writes_freely(&feature, &snapshot, &author).await?,
    )?;
    speech::charge(&feature.throttle, author.id)?;
    let id = feature.db.say_openly(Some(tournament), author.id, &text).await?;
    let line = speech::open_line(id, author, text);
    feature.cluster.broadcast(&SaidInTournament(tournament, line.clone(), speaker.blocks));
    Ok(Json(line))
}

pub fn deliver(
    feature: &Arc<Tournaments>,
    SaidInTournament(tournament, line, blocks): &SaidInTournament,
) {
    if let Some(room) = feature.room(*tournament) {
        room.viewers.post(
            &ServerMessage::TournamentChat {
                tournament: *tournament,
                line: Box::new(line.clone()),
            },
            blocks.clone(),
        );
    }
}

pub async fn show(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<Chat>> {
    let (snapshot, reader) =
        (feature.find(&id, Some(&me)).await?, feature.db.open_speaker(me.player.id).await?);
    let is_pupil = roles::of(&feature.db, &me.player).await?.pupil;
    let lines = feature
        .db
        .open_chat(Some(snapshot.row.id), &reader.blocks)
        .await?
        .into_iter()
        .rev()
        .map(|line| speech::open_line(line.id, line.author, line.text));
    let lines = lines.filter(|line| !is_pupil || line.is_preset()).collect();
    Ok(Json(Chat { lines, free_text: writes_freely(&feature, &snapshot, &me.player).await? }))
}

/// In a class's tournament, nobody could read more than the presets.
async fn writes_freely(
    feature: &Tournaments,
    snapshot: &Snapshot,
    player: &Player,
) -> Result<bool> {
    Ok(player.kind != PlayerKind::Guest
        && snapshot.summary.settings.class.is_none()
        && !roles::of(&feature.db, player).await?.pupil)
}
