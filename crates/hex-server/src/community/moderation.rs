//! Reporting a player, and the moderators' queue.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::{PlayerId, PlayerKind};
use hex_protocol::moderation::{Docket, Grievance, LogEntry, NewReport, Report, Ruling, Sanction};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::{Complaint, ModerationAction, ModerationLogRow, OpenReport};

use super::text::one_line;
use crate::accounts::name::Name;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::games;
use crate::http::{Body, Failure};
use crate::nodes::{Notice, Sessions, everywhere};

const LONGEST_COMMENT: usize = 1_000;
const OPEN_REPORTS: usize = 10;
const GRIEVANCES: [(Grievance, &str); 4] = [
    (Grievance::Abuse, "abuse"),
    (Grievance::Cheating, "cheating"),
    (Grievance::Name, "name"),
    (Grievance::Other, "other"),
];

/// `POST /api/v1/reports`
pub async fn report(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(new): Body<NewReport>,
) -> Result<NoContent, Failure> {
    let comment = one_line(&new.comment, LONGEST_COMMENT)?;
    if app.store.reports(Some(me.player.id)).await?.len() >= OPEN_REPORTS {
        let message =
            format!("{OPEN_REPORTS} of your reports are waiting for a moderator already.");
        return Err(Error::new(ErrorCode::TooManyReports, message).into());
    }
    let (_, reason) =
        GRIEVANCES.into_iter().find(|&(known, _)| known == new.reason).expect("listed");
    let (reporter, subject) = (me.player.id, new.player);
    let complaint = Complaint { reporter, subject, line: new.line, reason, comment: &comment };
    if !app.store.file_report(complaint).await? {
        let message = "There is no such other person, or that message is not theirs.";
        return Err(Error::new(ErrorCode::UnknownPlayer, message).into());
    }
    Ok(NoContent)
}

/// `GET /api/v1/moderation`
pub async fn docket(State(app): State<Arc<App>>, me: SignedIn) -> Result<Json<Docket>, Failure> {
    check_moderator(&app, me.player.id).await?;
    let entry = |ModerationLogRow { moderator, subject, action, detail, note, at_ms }| LogEntry {
        moderator,
        subject,
        action,
        detail,
        note,
        at_ms,
    };
    Ok(Json(Docket {
        reports: app.store.reports(None).await?.into_iter().map(describe).collect(),
        log: app.store.moderation_log().await?.into_iter().map(entry).collect(),
    }))
}

/// `POST /api/v1/moderation`
pub async fn rule(
    State(app): State<Arc<App>>,
    me: SignedIn,
    Body(Ruling { player: id, sanction, note }): Body<Ruling>,
) -> Result<NoContent, Failure> {
    check_moderator(&app, me.player.id).await?;
    let note = one_line(&note, LONGEST_COMMENT)?;
    let unknown = || Error::new(ErrorCode::UnknownPlayer, "There is no such person.");
    let mut subject = app.store.person(id).await?.ok_or_else(unknown)?;
    if subject.moderator && (id == me.player.id || !matches!(sanction, Sanction::Dismiss)) {
        let message = "Only the operator can act against a moderator, by ending their appointment.";
        return Err(Error::new(ErrorCode::ModeratorExempt, message).into());
    }
    let act = async |action: ModerationAction<'_>| {
        app.store.sanction(Some(me.player.id), id, action, &note).await
    };

    match sanction {
        Sanction::Dismiss => drop(act(ModerationAction::Dismiss).await?),
        Sanction::Mute { hours } => drop(act(ModerationAction::Mute(hours)).await?),
        Sanction::Unban => drop(act(ModerationAction::Unban).await?),
        Sanction::Refund => drop(act(ModerationAction::Refund).await?),
        Sanction::Ban => {
            // First, because the end of a ranked game puts a player on the leaderboard.
            games::resign_all(&app, id).await?;
            let banned = act(ModerationAction::Ban).await;
            everywhere(&app, Notice::SignOut(id, Sessions::All));
            banned?;
        }
        Sanction::Rename { name } => {
            if subject.player.kind == PlayerKind::Guest {
                return Err(Error::new(
                    ErrorCode::AccountRequired,
                    "A guest's name is the site's choice.",
                )
                .into());
            }
            let name = Name::new(&name)?;
            if !act(ModerationAction::Rename(&name.shown, &name.key, &name.shapes)).await? {
                let message = "That name is taken, or looks too much like another player's.";
                return Err(Error::new(ErrorCode::NameTaken, message).into());
            }
            subject.player.name = name.shown;
            let renamed = ServerMessage::Renamed { player: subject.player.clone() };
            everywhere(&app, Notice::Tell(id, Box::new(renamed)));
            everywhere(&app, Notice::Replaced(id, Box::new(subject.player)));
        }
    }
    Ok(NoContent)
}

async fn check_moderator(app: &App, player: PlayerId) -> Result<(), Failure> {
    let is_one = app.store.person(player).await?.is_some_and(|person| person.moderator);
    let refusal =
        || Error::new(ErrorCode::NotAModerator, "Only this site's moderators can do that.");
    Ok(is_one.then_some(()).ok_or_else(refusal)?)
}

pub fn describe(report: OpenReport) -> Report {
    let OpenReport { reporter, subject, reason, comment, quote, game, at_ms } = report;
    let known = GRIEVANCES.into_iter().find(|&(_, name)| name == reason);
    let reason = known.map_or(Grievance::Other, |(grievance, _)| grievance);
    Report { reporter, subject, reason, comment, quote, game, at_ms }
}
