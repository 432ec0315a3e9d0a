//! Reporting a player, and the moderators' queue.

use crate::players::name::Name;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::{PlayerId, PlayerKind};
use hex_protocol::moderation::{Docket, Grievance, LogEntry, NewReport, Report, Ruling, Sanction};
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::{Complaint, ModerationAction, ModerationLogRow, OpenReport};

use super::state::Community;
use crate::games::Replaced;
use crate::platform::{Body, Error, Result, SignedIn, one_line};
use crate::realtime::{Sessions, SignOut, Tell};

const LONGEST_COMMENT: usize = 1_000;
const OPEN_REPORTS: usize = 10;
const GRIEVANCES: [(Grievance, &str); 4] = [
    (Grievance::Abuse, "abuse"),
    (Grievance::Cheating, "cheating"),
    (Grievance::Name, "name"),
    (Grievance::Other, "other"),
];

pub async fn report(
    community: State<Arc<Community>>,
    me: SignedIn,
    Body(new): Body<NewReport>,
) -> Result<NoContent> {
    let comment = one_line(&new.comment, LONGEST_COMMENT)?;
    if community.db.reports(Some(me.player.id)).await?.len() >= OPEN_REPORTS {
        let message =
            format!("{OPEN_REPORTS} of your reports are waiting for a moderator already.");
        return Err(Error::new(ErrorCode::TooManyReports, message));
    }
    let (_, reason) =
        GRIEVANCES.into_iter().find(|&(known, _)| known == new.reason).expect("listed");
    let (reporter, subject) = (me.player.id, new.player);
    let complaint = Complaint { reporter, subject, line: new.line, reason, comment: &comment };
    if !community.db.file_report(complaint).await? {
        let message = "There is no such other person, or that message is not theirs.";
        return Err(Error::new(ErrorCode::UnknownPlayer, message));
    }
    Ok(NoContent)
}

pub async fn docket(community: State<Arc<Community>>, me: SignedIn) -> Result<Json<Docket>> {
    check_moderator(&community, me.player.id).await?;
    let entry = |ModerationLogRow { moderator, subject, action, detail, note, at_ms }| LogEntry {
        moderator,
        subject,
        action,
        detail,
        note,
        at_ms,
    };
    Ok(Json(Docket {
        reports: community.db.reports(None).await?.into_iter().map(describe).collect(),
        log: community.db.moderation_log().await?.into_iter().map(entry).collect(),
    }))
}

pub async fn rule(
    community: State<Arc<Community>>,
    me: SignedIn,
    Body(Ruling { player: id, sanction, note }): Body<Ruling>,
) -> Result<NoContent> {
    check_moderator(&community, me.player.id).await?;
    let note = one_line(&note, LONGEST_COMMENT)?;
    let unknown = || Error::new(ErrorCode::UnknownPlayer, "There is no such person.");
    let mut subject = community.db.person(id).await?.ok_or_else(unknown)?;
    if subject.moderator && (id == me.player.id || !matches!(sanction, Sanction::Dismiss)) {
        let message = "Only the operator can act against a moderator, by ending their appointment.";
        return Err(Error::new(ErrorCode::ModeratorExempt, message));
    }
    let act = async |action: ModerationAction<'_>| {
        community.db.sanction(Some(me.player.id), id, action, &note).await
    };

    match sanction {
        Sanction::Dismiss => drop(act(ModerationAction::Dismiss).await?),
        Sanction::Mute { hours } => drop(act(ModerationAction::Mute(hours)).await?),
        Sanction::Unban => drop(act(ModerationAction::Unban).await?),
        Sanction::Refund => drop(act(ModerationAction::Refund).await?),
        Sanction::Ban => {
            let ban = async {
                let banned = act(ModerationAction::Ban).await;
                community.cluster.broadcast(&SignOut(id, Sessions::All));
                Ok(banned?)
            };
            community.games.resigning_all(id, ban).await?;
        }
        Sanction::Rename { name } => {
            if subject.player.kind == PlayerKind::Guest {
                return Err(Error::new(
                    ErrorCode::AccountRequired,
                    "A guest's name is the site's choice.",
                ));
            }
            let name = Name::new(&name)?;
            if !act(ModerationAction::Rename(&name.shown, &name.key, &name.shapes)).await? {
                let message = "That name is taken, or looks too much like another player's.";
                return Err(Error::new(ErrorCode::NameTaken, message));
            }
            subject.player.name = name.shown;
            let renamed = ServerMessage::Renamed { player: subject.player.clone() };
            community.cluster.broadcast(&Tell(id, renamed));
            community.cluster.broadcast(&Replaced(id, subject.player));
        }
    }
    Ok(NoContent)
}

async fn check_moderator(community: &Community, player: PlayerId) -> Result<()> {
    let is_one = community.db.person(player).await?.is_some_and(|person| person.moderator);
    let refusal =
        || Error::new(ErrorCode::NotAModerator, "Only this site's moderators can do that.");
    is_one.then_some(()).ok_or_else(refusal)
}

pub fn describe(report: OpenReport) -> Report {
    let OpenReport { reporter, subject, reason, comment, quote, game, at_ms } = report;
    let known = GRIEVANCES.into_iter().find(|&(_, name)| name == reason);
    let reason = known.map_or(Grievance::Other, |(grievance, _)| grievance);
    Report { reporter, subject, reason, comment, quote, game, at_ms }
}
