//! The routes that show events.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use hex_play::{Player, PlayerId, PlayerKind, TournamentId};
use hex_protocol::ErrorCode;
use hex_protocol::tournament::{
    Correction, GameInTournament, Pairing, Standing, TournamentList, TournamentView,
};
use hex_store::tournaments::EventRow;
use schemars::JsonSchema;
use serde::Deserialize;

use super::snapshot::{STANDINGS_PAGE, Snapshot, summarise};
use super::state::Tournaments;
use crate::games::parse_game_id;
use crate::platform::{Error, Parameters, Result, Segment, SignedIn};

/// How long an answer waits for a round's games to start.
const LAUNCH_WITHIN: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(40);
/// Room for the largest round, and for the whole of any round robin or knockout.
const MOST_LISTED: usize = 3_000;

pub async fn list(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
) -> Result<Json<TournamentList>> {
    let [current, finished] = feature.db.tournaments(me.map(|me| me.player.id)).await?;
    let describe = |rows: Vec<EventRow>| rows.iter().map(summarise).collect::<Result<_, _>>();
    Ok(Json(TournamentList { current: describe(current)?, finished: describe(finished)? }))
}

pub async fn show(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Json<TournamentView>> {
    view(&feature, &*feature.find(&id, me.as_ref()).await?, me.as_ref()).await
}

pub async fn view(
    feature: &Tournaments,
    snapshot: &Snapshot,
    me: Option<&SignedIn>,
) -> Result<Json<TournamentView>> {
    let can_manage = match me {
        Some(me) => can_manage(feature, snapshot, &me.player).await?,
        None => false,
    };
    let you = me.and_then(|me| snapshot.own_entry(me.player.id));
    Ok(Json(TournamentView { tournament: snapshot.describe(), you, can_manage }))
}

pub async fn can_manage(
    feature: &Tournaments,
    snapshot: &Snapshot,
    player: &Player,
) -> Result<bool> {
    Ok(snapshot.row.organiser.id == player.id
        || player.kind == PlayerKind::Account
            && feature.db.person(player.id).await?.is_some_and(|person| person.moderator))
}

#[derive(Deserialize, JsonSchema)]
pub struct Page {
    /// From 1.
    page: Option<std::num::NonZeroU16>,
}

pub async fn standings(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
    Parameters(Page { page }): Parameters<Page>,
) -> Result<Json<Vec<Standing>>> {
    Ok(Json(
        feature
            .find(&id, me.as_ref())
            .await?
            .standings(page.map_or(0, |page| usize::from(page.get() - 1) * STANDINGS_PAGE)),
    ))
}

#[derive(Deserialize, JsonSchema)]
pub struct Selection {
    /// Only this round, from 1.
    round: Option<u32>,
    /// Only this player's.
    player: Option<PlayerId>,
    /// Only the latest so many. It is at most 3,000.
    last: Option<usize>,
}

pub async fn pairings(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
    Parameters(Selection { round, player, last }): Parameters<Selection>,
) -> Result<Json<Vec<Pairing>>> {
    let mut snapshot = feature.find(&id, me.as_ref()).await?;
    let paired = round.unwrap_or(u32::MAX).min(snapshot.row.round);
    if snapshot.row.launched_round < paired && round.is_none_or(|round| round == paired) {
        snapshot = once_launched(&feature, snapshot.row.id, paired).await?;
    }
    let is_wanted = |&index: &usize| {
        let pairing = &snapshot.event.pairings[index];
        round.is_none_or(|round| pairing.round == round)
            && pairing.round <= snapshot.row.round.max(paired)
            && player.is_none_or(|player| {
                pairing.players().any(|seed| snapshot.entries[seed].player.id == player)
            })
    };
    let latest = (0..snapshot.pairings.len())
        .rev()
        .filter(is_wanted)
        .take(last.unwrap_or(MOST_LISTED).min(MOST_LISTED));
    let mut pairings: Vec<_> = latest.map(|index| snapshot.pairing(index)).collect();
    pairings.reverse();
    Ok(Json(pairings))
}

/// The event once the games of a round have started, or as it is if that takes too long.
pub async fn once_launched(
    feature: &Tournaments,
    id: TournamentId,
    round: u32,
) -> Result<Arc<Snapshot>> {
    let deadline = Instant::now() + LAUNCH_WITHIN;
    while Instant::now() < deadline
        && feature
            .db
            .tournament(id)
            .await?
            .is_some_and(|row| row.state == "running" && row.launched_round < round)
    {
        tokio::time::sleep(LOOK_EVERY).await;
    }
    feature.snapshot(id).await
}

pub async fn corrections(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Json<Vec<Correction>>> {
    Ok(Json(feature.find(&id, me.as_ref()).await?.corrections().take(MOST_LISTED).collect()))
}

pub async fn of_game(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(game): Segment,
) -> Result<Json<GameInTournament>> {
    let game = parse_game_id(&game)?;
    let none = || Error::new(ErrorCode::UnknownTournament, "No tournament paired that game.");
    let snapshot = feature
        .show_to(feature.db.tournament_of(game).await?.ok_or_else(none)?, me.map(|me| me.player.id))
        .await?;
    let index =
        snapshot.pairings.iter().rposition(|pairing| pairing.game == game).ok_or_else(none)?;
    Ok(Json(GameInTournament {
        tournament: snapshot.summary.clone(),
        pairing: snapshot.pairing(index),
    }))
}
