//! What an organiser does. A moderator can do the same to any event.

use std::sync::Arc;
use std::time::SystemTime;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::{ClockError, Player, PlayerId, TournamentId};
use hex_protocol::ErrorCode;
use hex_protocol::tournament::{
    BotEntry, EnteredResult, Format, Hold, NewTournament, Scorer, TournamentDetails,
    TournamentNews, TournamentState, TournamentView,
};

use super::schedule::{has_players, start_step};
use super::snapshot::Snapshot;
use super::state::{Tournaments, wrong_state};
use super::{entries, reading, settings};
use crate::platform::{Body, Error, Result, Segment, Segments, SignedIn};
use crate::players::roles;

/// How many events that are not over one account can have.
const MOST_EVENTS: u32 = 20;
/// A step fails if the event has changed since it was read, as it does while players are joining.
const START_ATTEMPTS: usize = 20;

pub async fn create(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Body(new): Body<NewTournament>,
) -> Result<Json<TournamentView>> {
    me.account(&feature.db).await?;
    roles::check_access(&feature.club, &feature.db, me.player.id).await?;
    roles::refuse_pupil(&feature.db, me.player.id).await?;
    if let Some(class) = new.class
        && !feature.db.classes_of(me.player.id).await?.iter().any(|own| own.id == class)
    {
        return Err(Error::new(ErrorCode::UnknownClass, "You have no such class."));
    }
    let now = SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
    let chosen = settings::settle(&new, now.as_millis() as u64)?;
    if new.time_zone.is_some() && !feature.db.knows_time_zone(&chosen.time_zone).await? {
        return Err(settings::invalid(
            "time_zone",
            "That time zone is not known. Give a name such as Europe/Paris.",
        ));
    }
    let (id, json) = (
        TournamentId::random(&mut rand::rng()),
        serde_json::to_string(&chosen).expect("settings have a JSON form"),
    );
    if !feature.db.create_tournament(id, me.player.id, &json, new.starts_at_ms, MOST_EVENTS).await?
    {
        let message =
            format!("You have {MOST_EVENTS} tournaments that are not over. Cancel one first.");
        return Err(Error::new(ErrorCode::TooManyTournaments, message).with("most", MOST_EVENTS));
    }
    if let Some(class) = new.class {
        let pupils: Vec<_> =
            feature.db.pupils(class).await?.iter().map(|pupil| pupil.player.id).collect();
        let online = feature.presence.online(pupils.clone()).await;
        for pupil in pupils.into_iter().filter(|pupil| online.contains(pupil)) {
            feature
                .db
                .enter_tournament(id, pupil, chosen.format.most_players(), false, false)
                .await?;
        }
    }
    feature.changed(id);
    reading::view(&feature, &*feature.snapshot(id).await?, Some(&me)).await
}

/// Its link and its entries stay.
pub async fn amend(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(details): Body<TournamentDetails>,
) -> Result<NoContent> {
    let snapshot = managed(&feature, &me, &id).await?;
    let mut event = snapshot.summary.clone();
    let is_news =
        (event.settings.clock, event.starts_at_ms) != (details.clock, details.starts_at_ms);
    event.settings = settings::amend(&event.settings, &details, snapshot.now_ms())?;
    let json = serde_json::to_string(&event.settings).expect("settings have a JSON form");
    if !feature.db.change_tournament(event.id, &json, details.starts_at_ms).await? {
        return Err(wrong_state("A tournament can be changed only before it starts."));
    }
    feature.changed(event.id);
    let told = snapshot.entries.iter().filter(|entry| is_news && entry.player.id != me.player.id);
    told.for_each(|entry| feature.tell(&event, &entry.player, TournamentNews::Changed));
    Ok(NoContent)
}

/// While the event runs, this ends a hold and the pause before the next round.
pub async fn start(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<Json<TournamentView>> {
    let mut snapshot = managed_while_current(&feature, &me, &id).await?;
    let id = snapshot.row.id;
    for _ in 0..START_ATTEMPTS {
        if snapshot.summary.state != TournamentState::Open {
            break;
        }
        if !has_players(&snapshot) {
            return Err(Error::new(
                ErrorCode::TooFewPlayers,
                "A tournament needs two players to start.",
            ));
        }
        feature.db.step_tournament(&snapshot.row, &start_step(false)).await?;
        snapshot = feature.snapshot(id).await?;
    }
    if snapshot.summary.state == TournamentState::Open {
        return Err(wrong_state("Players are joining too quickly for it to start. Try again."));
    }
    feature.db.hold_tournament(id, false, true).await?;
    feature.changed(id);
    let first_round = u32::from(snapshot.event.format != Format::Arena);
    reading::view(&feature, &*reading::once_launched(&feature, id, first_round).await?, Some(&me))
        .await
}

pub async fn hold(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(Hold { held }): Body<Hold>,
) -> Result<NoContent> {
    let id = managed_while_current(&feature, &me, &id).await?.row.id;
    feature.db.hold_tournament(id, held, false).await?;
    feature.changed(id);
    Ok(NoContent)
}

pub async fn cancel(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
) -> Result<NoContent> {
    let id = managed_while_current(&feature, &me, &id).await?.row.id;
    feature.db.cancel_tournament(id).await?;
    feature.changed(id);
    Ok(NoContent)
}

pub async fn remove(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segments(id, player): Segments,
) -> Result<NoContent> {
    let snapshot = managed_while_current(&feature, &me, &id).await?;
    let player = entrant(&snapshot, &player)?;
    // A bot that is taken out before the start leaves no trace, so that another can be entered.
    let is_traceless = player.level.is_some() && snapshot.summary.state == TournamentState::Open;
    if feature
        .db
        .leave_tournament(
            snapshot.row.id,
            player.id,
            if is_traceless { "paused" } else { "removed" },
        )
        .await?
    {
        feature.changed(snapshot.row.id);
        feature.tell(&snapshot.summary, player, TournamentNews::Removed);
    }
    Ok(NoContent)
}

/// For someone who was removed by mistake, or who is in the room while their phone is not.
pub async fn readmit(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segments(id, player): Segments,
) -> Result<NoContent> {
    let snapshot = managed_while_current(&feature, &me, &id).await?;
    entries::enter(&feature, &snapshot.summary, entrant(&snapshot, &player)?.id, true).await
}

pub async fn add_bot(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(BotEntry { level }): Body<BotEntry>,
) -> Result<NoContent> {
    let snapshot = managed_while_current(&feature, &me, &id).await?;
    let bot = feature.games.bot(level.into())?;
    if snapshot.is_correspondence() {
        return Err(ClockError::NotByCorrespondence.into());
    }
    // Two would meet, and a game has room for one.
    if snapshot.entries.iter().any(|entry| entry.player.level.is_some_and(|other| other != level)) {
        return Err(wrong_state("A tournament can have one built-in bot."));
    }
    entries::enter(&feature, &snapshot.summary, bot.id, true).await
}

/// It changes the event's table alone: a game's own result and its ratings stay.
pub async fn enter_result(
    feature: State<Arc<Tournaments>>,
    me: SignedIn,
    Segments(id, pairing): Segments,
    Body(EnteredResult { winner }): Body<EnteredResult>,
) -> Result<NoContent> {
    let snapshot = managed(&feature, &me, &id).await?;
    let index = snapshot.pairings.iter().position(|row| pairing.parse() == Ok(row.id));
    let found = index.and_then(|index| Some((&snapshot.pairings[index], snapshot.sides(index)?)));
    let (row, sides) = found
        .ok_or_else(|| Error::new(ErrorCode::NotFound, "This tournament has no such game."))?;
    match snapshot.summary.state {
        TournamentState::Cancelled => return Err(wrong_state("This tournament was cancelled.")),
        TournamentState::Finished if winner.is_none() => {
            return Err(wrong_state("This tournament is over, so its games need results."));
        }
        _ if snapshot.event.format == Format::Knockout && row.position[0] < snapshot.row.round => {
            return Err(wrong_state(
                "The next round of the knockout rests on this result. Hold a round to check its results.",
            ));
        }
        _ => {}
    }
    let name = winner.map(|winner| match winner {
        Scorer::Black => "black",
        Scorer::White => "white",
        Scorer::Nobody => "nobody",
    });
    if !feature.db.enter_result(&snapshot.row, row.id, name).await? {
        return Err(wrong_state("The tournament has just moved on. Look at it again."));
    }
    feature.changed(snapshot.row.id);
    let told = sides.values().filter(|entry| winner.is_some() && entry.player.id != me.player.id);
    told.for_each(|entry| {
        feature.tell(&snapshot.summary, &entry.player, TournamentNews::Corrected)
    });
    Ok(NoContent)
}

fn entrant<'a>(snapshot: &'a Snapshot, player: &str) -> Result<&'a Player> {
    let entry = player.parse().ok().and_then(|player| snapshot.entry_of(PlayerId(player)));
    entry.map(|entry| &entry.player).ok_or_else(|| {
        Error::new(ErrorCode::UnknownPlayer, "No such player has entered this tournament.")
    })
}

async fn managed(feature: &Tournaments, me: &SignedIn, id: &str) -> Result<Arc<Snapshot>> {
    let snapshot = feature.find(id, Some(me)).await?;
    let refusal =
        || Error::new(ErrorCode::NotTheOrganiser, "Only the tournament's organiser can do that.");
    reading::can_manage(feature, &snapshot, &me.player)
        .await?
        .then_some(snapshot)
        .ok_or_else(refusal)
}

async fn managed_while_current(
    feature: &Tournaments,
    me: &SignedIn,
    id: &str,
) -> Result<Arc<Snapshot>> {
    let snapshot = managed(feature, me, id).await?;
    let is_current =
        matches!(snapshot.summary.state, TournamentState::Open | TournamentState::Running);
    is_current.then_some(snapshot).ok_or_else(|| wrong_state("This tournament is over."))
}
