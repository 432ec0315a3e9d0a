//! Joining an event, and leaving it.

use std::sync::Arc;

use axum::extract::State;
use axum::response::NoContent;
use hex_play::{PlayerId, PlayerKind};
use hex_protocol::ErrorCode;
use hex_protocol::tournament::TournamentSummary;
use hex_store::tournaments::Entered;

use super::snapshot::summarise;
use super::state::{Tournaments, parse_tournament_id, unknown_tournament};
use crate::platform::{Error, Result, Segment, SignedIn};
use crate::players::roles;

pub async fn join(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<NoContent> {
    let id = parse_tournament_id(&id)?;
    let event = summarise(&feature.db.tournament(id).await?.ok_or_else(unknown_tournament)?)?;
    roles::check_access(&feature.club, &feature.db, me.player.id).await?;
    let own_class = if me.player.kind == PlayerKind::Guest {
        None
    } else {
        feature.db.class_with(me.player.id).await?
    };
    let fits = match (event.settings.class, &own_class) {
        (Some(class), own) => {
            own.as_ref().is_some_and(|own| own.id == class) || me.player.id == event.organiser.id
        }
        // A public table would list them.
        (None, Some(own)) => own.open && !event.settings.ranked && !event.settings.public,
        (None, None) => true,
    };
    match me.player.kind {
        _ if !fits => Err(Error::new(
            ErrorCode::OutsideClass,
            "A class's tournament is for its pupils, and a pupil cannot join a public or ranked one.",
        )),
        PlayerKind::Guest if !event.settings.guests => Err(Error::new(
            ErrorCode::AccountRequired,
            "This tournament is for accounts. Sign up to join it.",
        )),
        PlayerKind::Bot if event.settings.ranked => Err(Error::new(
            ErrorCode::BotAccount,
            "A bot account cannot play in a ranked tournament.",
        )),
        _ => enter(&feature, &event, me.player.id, false).await,
    }
}

/// With `readmit`, even a player whom the organiser has removed.
pub async fn enter(
    feature: &Tournaments,
    event: &TournamentSummary,
    player: PlayerId,
    readmit: bool,
) -> Result<NoContent> {
    let (most, admits_late) =
        (event.settings.format.most_players(), event.settings.format.admits_late_entries());
    let (code, message) =
        match feature.db.enter_tournament(event.id, player, most, admits_late, readmit).await? {
            Entered::Yes => {
                feature.changed(event.id);
                return Ok(NoContent);
            }
            Entered::Full => {
                return Err(Error::new(
                    ErrorCode::TournamentFull,
                    format!("This tournament has its {most} players."),
                )
                .with("most", most));
            }
            Entered::Closed => {
                (ErrorCode::EntriesClosed, "It is too late to join this tournament.")
            }
            Entered::Removed => (
                ErrorCode::RemovedFromTournament,
                "The organiser has removed you from this tournament.",
            ),
        };
    Err(Error::new(code, message))
}

/// A game that has started goes on.
pub async fn withdraw(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<NoContent> {
    let id = parse_tournament_id(&id)?;
    feature.db.tournament(id).await?.ok_or_else(unknown_tournament)?;
    feature.db.leave_tournament(id, me.player.id, "paused").await?;
    feature.changed(id);
    Ok(NoContent)
}
