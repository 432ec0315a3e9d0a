//! Seeking a stranger. A casual seek is paired as it arrives, and ranked ones in a pass every so often.

use std::sync::Arc;
use std::time::Instant;

use futures_util::{StreamExt, stream};
use hex_core::ByColor;
use hex_play::matching::PASS_EVERY;
use hex_play::{Clock, ClockError, GameId, Origin, PlayerId, Terms, queue_pause};
use hex_protocol::{ErrorCode, ServerMessage};
use hex_store::{Obstacle, Seeker};

use super::correspondence_seeks;
use super::queue::{Reserved, Seek};
use super::state::Matchmaking;
use crate::games::{Plan, explain};
use crate::platform::{Error, METRICS, Result};
use crate::players::roles;
use crate::realtime::Tab;

/// How many of a pass's games are being stored at once.
const STARTING_AT_ONCE: usize = 4;

pub async fn seek(
    feature: &Matchmaking,
    tab: &Arc<Tab>,
    ranked: bool,
    clock: Option<Clock>,
) -> Result<()> {
    let clock = clock.ok_or(ClockError::NotQuickMatch)?;
    match clock {
        Clock::Fischer { .. } => clock.check_for_seek()?,

        Clock::Correspondence { .. } => clock.check()?,
    }
    let player = tab.player;
    let _reserved = feature.queue.players.lock(player).await;
    let seeker = feature.db.seeker(player).await?;
    if seeker.is_bot {
        return Err(Error::new(
            ErrorCode::BotAccount,
            "A bot account plays by challenge or invite, and cannot seek.",
        ));
    }
    if let Clock::Correspondence { days } = clock {
        return correspondence_seeks::seek(feature, tab, days, ranked).await;
    }
    if let Some(game) = seeker.live_game {
        // The server that began it may have died before it could say so.
        tab.send(&ServerMessage::GameListed { game, unclaimed: false });
    }
    if ranked && seeker.standing.is_none() {
        roles::refuse_pupil(&feature.db, player).await?;
    }
    admit(player, &seeker, ranked)?;
    let seek = Seek {
        terms: Terms { ranked, clock },
        tab: tab.clone(),
        since: Instant::now(),
        standing: seeker.standing,
    };

    while let Some(partner) = feature.queue.partner_or_wait(&seek) {
        match pair(feature, [&partner.seek, &seek]).await? {
            Ok(_) => break,
            Err(Obstacle::Busy(other) | Obstacle::Gone(other)) if other != player => {}
            Err(Obstacle::Blocked | Obstacle::OutsideClass) => {}
            Err(obstacle) => return Err(explain(obstacle, player)),
        }
    }
    Ok(())
}

/// Ends the tab's seeks that have the given terms, or with none given all of the player's.
pub async fn cancel(
    feature: &Matchmaking,
    tab: &Arc<Tab>,
    ranked: Option<bool>,
    clock: Option<Clock>,
) -> Result<()> {
    let _reserved = feature.queue.players.lock(tab.player).await;
    feature.queue.end_seeks(tab.player, |seek| {
        (seek.tab == *tab || (ranked, clock) == (None, None))
            && ranked.is_none_or(|ranked| seek.terms.ranked == ranked)
            && clock.is_none_or(|clock| seek.terms.clock == clock)
    });
    match (ranked, clock) {
        (None, None) | (_, Some(Clock::Correspondence { .. })) => {
            correspondence_seeks::cancel(feature, tab.player, ranked, clock).await
        }
        _ => Ok(()),
    }
}

pub async fn keep_pairing(feature: Arc<Matchmaking>) {
    loop {
        tokio::time::sleep(PASS_EVERY).await;
        // After a failure of the database, which is logged, both stay for the next pass.
        let begin = async |[one, other]: [Reserved; 2]| {
            drop(pair(&feature, [&one.seek, &other.seek]).await)
        };
        let pairs = stream::iter(feature.queue.pairs())
            .take_while(|_| std::future::ready(feature.db.is_up()));
        pairs.for_each_concurrent(STARTING_AT_ONCE, begin).await;
    }
}

/// Starts the game of two reserved seeks, of which the first is in the queue.
async fn pair(feature: &Matchmaking, [one, other]: [&Seek; 2]) -> Result<Result<GameId, Obstacle>> {
    let (Terms { ranked, clock }, players) = (one.terms, [one.tab.player, other.tab.player]);
    let color = match one.standing.zip(other.standing).filter(|_| ranked) {
        Some((own, others)) => own.color_against(&others, &mut rand::rng()),
        None => {
            let (own, others) =
                (feature.db.color_run(players[0]).await?, feature.db.color_run(players[1]).await?);
            own.color_against(others, &mut rand::rng())
        }
    };
    let seats = ByColor::from_side(color, (&one.tab).into(), (&other.tab).into());
    let started = feature.games.start(Plan::new(seats, Some(clock), Origin::Queue, ranked)).await?;
    let waits = if ranked { &METRICS.ranked_waits } else { &METRICS.casual_waits };
    match started {
        Ok(_) => {
            [one, other].iter().for_each(|seek| waits.observe(seek.since.elapsed().as_secs_f64()))
        }
        // An invite, a rematch or a sign-in got to them first.
        Err(Obstacle::Busy(player) | Obstacle::Gone(player)) => {
            feature.queue.end_seeks(player, |_| true)
        }
        Err(Obstacle::Blocked | Obstacle::OutsideClass) => {
            feature.queue.keep_apart(players[0], players[1])
        }
        Err(_) => {}
    }
    Ok(started)
}

fn admit(player: PlayerId, seeker: &Seeker, ranked: bool) -> Result<()> {
    if ranked && seeker.standing.is_none() {
        return Err(Error::new(ErrorCode::AccountRequired, "Ranked games need an account."));
    }
    if seeker.live_game.is_some() {
        return Err(explain(Obstacle::Busy(player), player));
    }
    let offences = seeker.aborts + seeker.walk_outs;
    let left = queue_pause(offences).saturating_sub(seeker.since_offence);
    if left.is_zero() {
        return Ok(());
    }
    let did = match (seeker.aborts, seeker.walk_outs) {
        (_, 0) => "aborted",
        (0, _) => "walked out of",
        _ => "aborted or walked out of",
    };
    let minutes = left.as_secs().div_ceil(60).max(1);
    let message = format!(
        "You {did} {offences} games in the last day, so matching is paused for {minutes} min. \
         You can still play friends and bots."
    );
    Err(Error::new(ErrorCode::QueuePaused, message).with("minutes", minutes))
}
