//! Reporting a player, and the moderators' queue.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::NoContent;
use hex_play::{PlayerId, PlayerKind};
use hex_protocol::inbox::News;
use hex_protocol::moderation::{
    Docket, Grievance, LogEntry, NewReport, PlayerFile, PlayerState, Report, Ruling, Sanction,
};
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::{Complaint, ModerationAction, ModerationLogRow, OpenReport, Sanctions};

use super::state::Community;
use crate::games::{Replaced, Silenced};
use crate::platform::{Body, Error, Result, Segment, SignedIn, one_line};
use crate::players::name::Name;
use crate::players::roles;
use crate::realtime::{Sessions, SignOut, Tell};

const LONGEST_COMMENT: usize = 1_000;
const OPEN_REPORTS: u32 = 10;
const SANCTIONED_LISTED: u16 = 100;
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
    if community.db.report_count(me.player.id).await? >= OPEN_REPORTS {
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
    roles::announce_reports(&community.db, &community.cluster).await?;
    Ok(NoContent)
}

pub async fn docket(community: State<Arc<Community>>, me: SignedIn) -> Result<Json<Docket>> {
    check_moderator(&community, me.player.id).await?;
    Ok(Json(Docket {
        reports: community.db.reports(None).await?.into_iter().map(describe).collect(),
        log: log(&community, None).await?,
        sanctioned: community
            .db
            .sanctioned(SANCTIONED_LISTED)
            .await?
            .into_iter()
            .map(state)
            .collect(),
    }))
}

pub async fn file(
    community: State<Arc<Community>>,
    me: SignedIn,
    Segment(player): Segment,
) -> Result<Json<PlayerFile>> {
    check_moderator(&community, me.player.id).await?;
    let id = PlayerId(player.parse().map_err(|_| unknown())?);
    Ok(Json(PlayerFile {
        state: state(community.db.sanctions_on(id).await?.ok_or_else(unknown)?),
        refundable: community.db.refundable(id).await?,
        log: log(&community, Some(id)).await?,
    }))
}

async fn log(community: &Community, about: Option<PlayerId>) -> Result<Vec<LogEntry>> {
    let entry = |(ModerationLogRow { moderator, subject, action, detail, note, at_ms }, reason)| {
        LogEntry { moderator, subject, action, detail, note, reason, at_ms }
    };
    Ok(community.db.moderation_log_about(about).await?.into_iter().map(entry).collect())
}

fn state(Sanctions { person, banned, muted_until_ms, .. }: Sanctions) -> PlayerState {
    PlayerState { player: person.player, moderator: person.moderator, banned, muted_until_ms }
}

pub(super) fn unknown() -> Error {
    Error::new(ErrorCode::UnknownPlayer, "There is no such person.")
}

pub async fn rule(
    community: State<Arc<Community>>,
    me: SignedIn,
    Body(Ruling { player: id, sanction, note, reason }): Body<Ruling>,
) -> Result<NoContent> {
    check_moderator(&community, me.player.id).await?;
    let (note, reason) = (one_line(&note, LONGEST_COMMENT)?, one_line(&reason, LONGEST_COMMENT)?);
    let mut subject = community.db.person(id).await?.ok_or_else(unknown)?;
    if subject.moderator && (id == me.player.id || !matches!(sanction, Sanction::Dismiss)) {
        let message =
            "A moderator or an admin cannot be sanctioned until an admin has ended their role.";
        return Err(Error::new(ErrorCode::ModeratorExempt, message));
    }
    let act = async |action: ModerationAction<'_>| {
        let affected =
            community.db.sanction_for(Some(me.player.id), id, action, &note, &reason).await?;
        for &player in affected.iter().flatten() {
            // The ruling stands, and its item is stored, even if this fails.
            let _ =
                community.inbox.announce(player, |news| matches!(news, News::Ruling { .. })).await;
        }
        Ok::<_, Error>(affected.is_some())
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
                banned?;
                Ok(community.db.games_spoken_in(id).await?)
            };
            let spoken_in = community.games.resigning_all(id, ban).await?;
            community.cluster.broadcast(&Silenced(id, spoken_in));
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
    roles::announce_reports(&community.db, &community.cluster).await?;
    Ok(NoContent)
}

pub(super) async fn check_moderator(community: &Community, player: PlayerId) -> Result<()> {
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
