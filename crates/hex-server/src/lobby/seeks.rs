//! The queue. A casual seek is paired as it arrives, and ranked ones in a pass every so often.

use std::sync::Arc;
use std::time::Instant;

use futures_util::{StreamExt, stream};
use hex_core::ByColor;
use hex_play::matching::PASS_EVERY;
use hex_play::{Clock, ClockError, Origin, PlayerId, Queue, Seek, Terms, queue_pause};
use hex_protocol::{Error, ErrorCode, ServerMessage};
use hex_store::{Obstacle, Seeker};

use super::Lobby;
use super::start::{Plan, explain, start};
use crate::app::App;
use crate::correspondence;
use crate::health::unavailable;
use crate::metrics::METRICS;
use crate::sockets::Tab;

/// How many of a pass's games are being stored at once.
const STARTING_AT_ONCE: usize = 4;

pub async fn seek(
    app: &Arc<App>,
    tab: &Arc<Tab>,
    ranked: bool,
    clock: Option<Clock>,
) -> Result<(), Error> {
    let clock = clock.ok_or(ClockError::NotQuickMatch)?;
    match clock {
        Clock::Fischer { .. } => clock.check_for_seek()?,
        Clock::Correspondence { .. } if ranked => {
            return Err(ClockError::NotByCorrespondence.into());
        }
        Clock::Correspondence { .. } => clock.check()?,
    }
    let player = tab.player;
    let _pairing = app.lobby.pairing.lock().await;
    let seeker = app.store.seeker(player).await.map_err(unavailable)?;
    if seeker.is_bot {
        return Err(Error::new(
            ErrorCode::BotAccount,
            "A bot account plays by challenge or invite, and cannot seek.",
        ));
    }
    if let Clock::Correspondence { days } = clock {
        return correspondence::seeks::seek(app, tab, days).await;
    }
    if let Some(game) = seeker.live_game {
        // The server that began it may have died before it could say so.
        tab.send(&ServerMessage::GameListed { game, unclaimed: false });
    }
    admit(player, &seeker, ranked)?;
    let seek = Seek {
        terms: Terms { ranked, clock },
        tab: tab.clone(),
        since: Instant::now(),
        standing: seeker.standing,
    };

    while let Some(partner) = app.lobby.partner_or_wait(&seek) {
        let own_run = app.store.color_run(player).await.map_err(unavailable)?;
        let other_run = app.store.color_run(partner.player).await.map_err(unavailable)?;
        let color = own_run.color_against(other_run, &mut rand::rng());
        let seats = ByColor::from_side(color, tab.into(), (&partner).into());
        match start(app, Plan::casual(seats, Some(clock), Origin::Queue)).await? {
            Ok(_) => break,
            // An invite, a rematch or a sign-in got to the partner first.
            Err(Obstacle::Busy(other) | Obstacle::Gone(other)) if other != player => {
                app.lobby.end_seeks(other, |_| true)
            }
            Err(Obstacle::Blocked) => app.lobby.keep_apart(partner.player, player),
            Err(obstacle) => return Err(explain(obstacle, player)),
        }
    }
    Ok(())
}

/// Ends the tab's seeks that have the given terms, or with none given all of the player's.
pub async fn cancel(
    app: &Arc<App>,
    tab: &Arc<Tab>,
    ranked: Option<bool>,
    clock: Option<Clock>,
) -> Result<(), Error> {
    let _pairing = app.lobby.pairing.lock().await;
    app.lobby.end_seeks(tab.player, |seek| {
        (seek.tab == *tab || (ranked, clock) == (None, None))
            && ranked.is_none_or(|ranked| seek.terms.ranked == ranked)
            && clock.is_none_or(|clock| seek.terms.clock == clock)
    });
    match (ranked, clock) {
        (None, None) | (None | Some(false), Some(Clock::Correspondence { .. })) => {
            correspondence::seeks::cancel(app, tab.player, clock).await
        }
        _ => Ok(()),
    }
}

pub async fn keep_pairing_ranked(app: Arc<App>) {
    loop {
        tokio::time::sleep(PASS_EVERY).await;
        let _pairing = app.lobby.pairing.lock().await;
        let plans = app.lobby.ranked_plans();
        let begin = async |plan: Plan| {
            let ByColor { black, white } = ByColor::from_fn(|color| plan.seats[color].player);
            match start(&app, plan).await {
                Ok(Err(Obstacle::Busy(player) | Obstacle::Gone(player))) => {
                    app.lobby.end_seeks(player, |_| true)
                }
                Ok(Err(Obstacle::Blocked)) => app.lobby.keep_apart(black, white),
                // After a failure of the database, which is logged, both stay for the next pass.
                _ => {}
            }
        };
        let plans =
            stream::iter(plans).take_while(|_| std::future::ready(app.health.database_is_up()));
        plans.for_each_concurrent(STARTING_AT_ONCE, begin).await;
    }
}

fn admit(player: PlayerId, seeker: &Seeker, ranked: bool) -> Result<(), Error> {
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
    Err(Error::new(ErrorCode::QueuePaused, message))
}

impl Lobby {
    /// Finds someone for a casual seek to play, or else puts the seek in the queue.
    fn partner_or_wait(&self, seek: &Seek<Arc<Tab>>) -> Option<Arc<Tab>> {
        let (Seek { terms, tab, .. }, mut partner) = (seek, None);
        self.update(|state| {
            while !terms.ranked
                && let Some(other) =
                    state.queue.casual_partner(tab.player, terms.clock).map(|seek| seek.tab.clone())
            {
                if !other.is_closed() {
                    partner = Some(other);
                    return;
                }
                state.queue.remove(other.player, |seek| seek.tab == other);
            }
            state.queue.add(tab.player, seek.clone());
            tell_seeks(&state.queue, tab);
        });
        partner
    }

    /// The database has the blocks, and the queue learns of one when it stands in the way of a game.
    fn keep_apart(&self, seeker: PlayerId, other: PlayerId) {
        self.state.lock().queue.keep_apart(seeker, other);
    }

    fn ranked_plans(&self) -> Vec<Plan> {
        let plan = |[one, other]: [&Seek<Arc<Tab>>; 2]| {
            let color = one.standing?.color_against(&other.standing?, &mut rand::rng());
            let seats = ByColor::from_side(color, (&one.tab).into(), (&other.tab).into());
            Some(Plan { ranked: true, ..Plan::casual(seats, Some(one.terms.clock), Origin::Queue) })
        };
        self.state.lock().queue.ranked_pairs(Instant::now()).into_iter().filter_map(plan).collect()
    }

    /// Records how long a player waited for a game. One who was paired on arrival has no seek.
    pub(super) fn count_wait(&self, player: PlayerId, terms: Terms) {
        let state = self.state.lock();
        let seek = state.queue.of(player).iter().find(|seek| seek.terms == terms);
        let waits = if terms.ranked { &METRICS.ranked_waits } else { &METRICS.casual_waits };
        waits.observe(seek.map_or(0.0, |seek| seek.since.elapsed().as_secs_f64()));
    }

    /// Ends a player's seeks that pass `test`, and tells their tabs what is left.
    pub fn end_seeks(&self, player: PlayerId, test: impl FnMut(&Seek<Arc<Tab>>) -> bool) {
        self.update(|state| {
            let mut ended = state.queue.remove(player, test);
            ended.dedup_by_key(|seek| seek.tab.id);
            ended.iter().for_each(|seek| tell_seeks(&state.queue, &seek.tab));
        });
    }
}

fn tell_seeks(queue: &Queue<Arc<Tab>>, tab: &Arc<Tab>) {
    let clocks = |ranked| {
        let own = queue
            .of(tab.player)
            .iter()
            .filter(|seek| seek.tab == *tab && seek.terms.ranked == ranked);
        own.map(|seek| seek.terms.clock).collect()
    };
    tab.send(&ServerMessage::Seeking { clocks: clocks(false), ranked_clocks: clocks(true) });
}
