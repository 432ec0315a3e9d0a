//! An event as files.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use futures_util::{StreamExt, stream};
use hex_play::Record;
use hex_protocol::tournament::{Format, TournamentState, TournamentSummary};
use ics::properties::{DtEnd, DtStart, Status, Summary, URL};
use time::UtcDateTime;

use super::snapshot::Snapshot;
use super::state::{Tournaments, wrong_state};
use crate::platform::{Download, Result, Segment, SignedIn, spreadsheet_text};

const GAMES_AT_ONCE: usize = 200;
/// How many weeks of a weekly event go into a calendar.
const WEEKS: i32 = 12;
/// What a calendar shows for an event that has no set length.
const USUAL_MINUTES: u32 = 120;

pub async fn csv(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Download> {
    let snapshot = feature.find(&id, me.as_ref()).await?;
    let mut tallies = vec![[0; 2]; snapshot.entries.len()];
    for pairing in snapshot
        .event
        .pairings
        .iter()
        .filter(|pairing| pairing.white.is_some() && pairing.verdict.is_some())
    {
        pairing
            .players()
            .for_each(|player| tallies[player][usize::from(pairing.winner() != Some(player))] += 1);
    }
    let header =
        ["Place", "Name", "Rating", "Points", "Buchholz", "Sonneborn-Berger", "Wins", "Losses"];
    let rows = snapshot.table.iter().map(|line| {
        let (player, [wins, losses]) =
            (&snapshot.entries[line.player].player, tallies[line.player]);
        let who = [
            line.place.to_string(),
            spreadsheet_text(&player.name),
            player.rating.map(|rating| rating.to_string()).unwrap_or_default(),
        ];
        let figures = [line.points, line.buchholz, line.sonneborn_berger, wins, losses];
        who.into_iter().chain(figures.map(|figure| figure.to_string())).collect()
    });
    let lines =
        [header.map(String::from).into()].into_iter().chain(rows).map(|mut line: Vec<_>| {
            // A knockout's places come from how far each player got.
            if snapshot.event.format == Format::Knockout {
                line.drain(3..6);
            }
            line
        });
    Ok(Download::csv(&stem(&snapshot), lines))
}

pub async fn trf(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Download> {
    let snapshot = feature.find(&id, me.as_ref()).await?;
    if snapshot.event.format == Format::Arena {
        return Err(wrong_state(
            "A report file lists rounds, and an arena has none. Export it as CSV.",
        ));
    }
    Ok(Download {
        name: format!("{}.trf", stem(&snapshot)),
        kind: "text/plain; charset=utf-8",
        body: super::trf::write(&snapshot).into(),
    })
}

pub async fn sgf(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Download> {
    let snapshot = feature.find(&id, me.as_ref()).await?;
    let (stem, name) = (stem(&snapshot), snapshot.summary.settings.name.clone());
    let games: Vec<_> =
        snapshot.pairings.iter().filter(|row| row.has_started).map(|row| row.game).collect();
    let pages = stream::iter(games).chunks(GAMES_AT_ONCE).then(move |ids| {
        let (feature, name) = (feature.clone(), name.clone());
        async move {
            let write = |game: &Record| {
                let mut record = feature.games.record(game);
                record.info.event = Some(name.clone());
                record.sgf()
            };
            feature.db.games(&ids).await.map(|games| games.iter().map(write).collect::<String>())
        }
    });
    Ok(Download::sgf(&stem, axum::body::Body::from_stream(pages)))
}

/// Each week is an entry of its own in UTC, which Postgres works out from the event's time zone. So it is
/// right across a change of the clocks, whatever a calendar knows of zones.
pub async fn ics(
    feature: State<Arc<Tournaments>>,
    me: Option<SignedIn>,
    Segment(id): Segment,
) -> Result<Download> {
    let snapshot = feature.find(&id, me.as_ref()).await?;
    let TournamentSummary { id, settings, state, .. } = &snapshot.summary;
    let times = feature
        .db
        .occurrences(
            *id,
            if settings.weekly && *state == TournamentState::Open { WEEKS } else { 1 },
        )
        .await?;
    if times.is_empty() {
        return Err(wrong_state("This tournament has no starting time to put in a calendar."));
    }
    let mut calendar = ics::ICalendar::new("2.0", "-//Hex//Tournaments//EN");
    for (week, at) in times.into_iter().enumerate() {
        let mut entry = ics::Event::new(format!("{id}-{week}@hex"), stamp(snapshot.now_ms()));
        entry.push(DtStart::new(stamp(at)));
        entry.push(DtEnd::new(stamp(
            at + u64::from(settings.minutes.unwrap_or(USUAL_MINUTES)) * 60_000,
        )));
        entry.push(Summary::new(ics::escape_text(&settings.name)));
        entry.push(if *state == TournamentState::Cancelled {
            Status::cancelled()
        } else {
            Status::confirmed()
        });
        if let Some(site) = &feature.settings.public_url {
            entry.push(URL::new(format!("{site}/tournament/{id}")));
        }
        calendar.add_event(entry);
    }
    Ok(Download {
        name: format!("{}.ics", stem(&snapshot)),
        kind: "text/calendar; charset=utf-8",
        body: calendar.to_string().into(),
    })
}

fn stem(snapshot: &Snapshot) -> String {
    format!("hex-tournament-{}", snapshot.row.id)
}

fn stamp(ms: u64) -> String {
    let time = UtcDateTime::UNIX_EPOCH + Duration::from_millis(ms);
    let (hour, minute, second) = time.as_hms();
    format!("{}T{hour:02}{minute:02}{second:02}Z", time.date().to_string().replace('-', ""))
}
