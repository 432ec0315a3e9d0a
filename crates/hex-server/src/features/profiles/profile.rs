//! One player, and what their finished games add up to.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use hex_play::{Player, PlayerId};
use hex_protocol::ErrorCode;
use hex_protocol::profile::{Profile, RatingPoint, Rival};
use hex_protocol::tournament::Trophy;
use hex_store::tournaments::PastEntry;

use super::leaderboard;
use super::state::Profiles;
use crate::platform::{Error, Result, Segment, SignedIn};
use crate::players::{contacts, name};

pub async fn show(
    profiles: State<Arc<Profiles>>,
    Segment(name): Segment,
    viewer: Option<SignedIn>,
) -> Result<Json<Profile>> {
    let viewer = viewer.map(|viewer| viewer.player.id);
    Ok(Json(describe(&profiles, named(&profiles, &name, viewer).await?, viewer).await?))
}

/// `GET /api/v1/me/profile`, which guests have too.
pub async fn mine(profiles: State<Arc<Profiles>>, me: SignedIn) -> Result<Json<Profile>> {
    Ok(Json(describe(&profiles, me.player, None).await?))
}

/// A pupil is found only from within their class, and by moderators.
pub async fn named(profiles: &Profiles, name: &str, viewer: Option<PlayerId>) -> Result<Player> {
    let (db, unknown) =
        (&profiles.db, || Error::new(ErrorCode::UnknownPlayer, "No account has that name."));
    let player = db.account_named(&name::key(name)).await?.ok_or_else(unknown)?.player;
    if db.is_hidden(player.id, viewer).await? {
        db.person(viewer.ok_or_else(unknown)?)
            .await?
            .filter(|viewer| viewer.moderator)
            .ok_or_else(unknown)?;
    }
    Ok(player)
}

pub async fn describe(
    profiles: &Profiles,
    player: Player,
    viewer: Option<PlayerId>,
) -> Result<Profile> {
    let career = profiles.db.career(player.id).await?;
    let row = profiles.db.leaderboard_row(player.id).await?;
    let against_you = match viewer {
        Some(viewer) => profiles.db.head_to_head(player.id, viewer).await?,
        None => (0, 0),
    };
    let gone = || Error::new(ErrorCode::UnknownPlayer, "That player has left the site.");
    let found = profiles.db.acquaintances(viewer, &[player.id]).await?;
    Ok(Profile {
        contact: contacts(&profiles.presence, found).await.pop().ok_or_else(gone)?,
        banned: profiles
            .db
            .sanctions_on(player.id)
            .await?
            .is_some_and(|sanctions| sanctions.banned),
        joined_at_ms: career.joined_at_ms,
        rated_games: row.as_ref().map_or(0, |row| row.games),
        place: leaderboard::place(profiles, row).await?,
        as_black: career.by_color.black.into(),
        as_white: career.by_color.white.into(),
        against_bots: career.against_bots.into(),
        rivals: career
            .rivals
            .into_iter()
            .map(|(opponent, score)| Rival { opponent, score: score.into() })
            .collect(),
        levels_beaten: profiles.db.levels_beaten(player.id).await?,
        lessons: profiles.db.finished_lessons(player.id).await?.len() as u32,
        puzzles_solved: profiles
            .db
            .puzzle_progress(player.id)
            .await?
            .iter()
            .filter(|puzzle| puzzle.solved)
            .count() as u32,
        puzzle_rating: profiles.db.solver(player.id).await?.map(|solver| solver.rating),
        correspondence: profiles
            .db
            .correspondence_rating(player.id)
            .await?
            .map(leaderboard::describe_rating),
        trophies: profiles
            .db
            .past_entries(player.id, true)
            .await?
            .into_iter()
            .filter_map(trophy)
            .collect(),
        against_you: (against_you != (0, 0)).then(|| against_you.into()),
        ratings: career
            .ratings
            .into_iter()
            .map(|(at_ms, rating)| RatingPoint { at_ms, rating })
            .collect(),
    })
}

fn trophy(PastEntry { tournament, name, place, entrants, at_ms }: PastEntry) -> Option<Trophy> {
    Some(Trophy { tournament, name, place: place?, entrants, at_ms })
}
