//! Starting a game for everyone in the room, with one click.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_core::ByColor;
use hex_play::{Clock, ColorRun, Origin};
use hex_protocol::ErrorCode;
use hex_protocol::class::{ClassGames, ClassRound};
use hex_store::classes::PupilRow;
use rand::seq::SliceRandom;

use super::state::Classes;
use crate::games::{Plan, Seat};
use crate::platform::{Body, Error, Result, Segment, SignedIn};

/// The teacher may still be talking.
const FIRST_MOVE_WITHIN: Duration = Duration::from_secs(5 * 60);

/// Pupils who are online and not playing a person are paired at random, but not with their last opponent.
pub async fn pair(
    classes: State<Arc<Classes>>,
    me: SignedIn,
    Segment(id): Segment,
    Body(ClassRound { clock }): Body<ClassRound>,
) -> Result<Json<ClassGames>> {
    let class = classes.own(&me, &id).await?;
    clock.map(Clock::check).transpose()?;
    if clock.and_then(Clock::per_move).is_some() {
        return Err(Error::new(
            ErrorCode::InvalidClock,
            "A class is paired for live games. For a league, make it a tournament.",
        ));
    }
    let _changing = classes.changing.lock(class.id).await;
    let mut free = classes.db.pupils(class.id).await?;
    let online = classes.presence.online(free.iter().map(|pupil| pupil.player.id).collect()).await;
    free.retain(|pupil| online.contains(&pupil.player.id) && !pupil.is_busy);
    free.shuffle(&mut rand::rng());
    let seat = |pupil: &PupilRow| Seat {
        player: pupil.player.id,
        tab: classes
            .presence
            .tabs_of(pupil.player.id)
            .into_iter()
            .max_by_key(|tab| tab.is_visible()),
    };
    let plan = |seats, origin| {
        let mut plan = Plan::new(seats, clock, origin, false);
        plan.rules.first_move_within = FIRST_MOVE_WITHIN;
        plan
    };
    let mut games = Vec::new();

    while let Some(one) = free.pop() {
        let mut others: Vec<_> = (0..free.len()).collect();
        others.sort_by_key(|&index| one.last_opponent == Some(free[index].player.id));
        let mut game = None;
        // A block may stand in the way of any two.
        for index in others {
            let color = ColorRun(one.color_run)
                .color_against(ColorRun(free[index].color_run), &mut rand::rng());
            let seats = ByColor::from_side(color, seat(&one), seat(&free[index]));
            if let Ok(started) = classes.games.start(plan(seats, Origin::Invite)).await? {
                free.remove(index);
                game = Some(started);
                break;
            }
        }
        // Someone who is left over, and has no game to go on with, plays the first bot.
        if game.is_none() && one.playing.is_none() {
            let seats = ByColor {
                black: seat(&one),
                white: Seat { player: classes.games.bots[0].id, tab: None },
            };
            game = classes.games.start(plan(seats, Origin::Bot)).await?.ok();
        }
        games.extend(game);
    }
    Ok(Json(ClassGames { games }))
}
