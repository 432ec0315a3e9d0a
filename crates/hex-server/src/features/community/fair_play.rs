//! Evidence on whether a player uses an engine. Nothing acts on it but a moderator.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use hex_core::{ByColor, Color, Position};
use hex_engine::agreement::agrees;
use hex_play::{Clock, PlayerId, Record};
use hex_protocol::moderation::{FairPlay, PlayStyle};
use hex_store::{Agreement, RankedSide};

use super::moderation;
use super::state::Community;
use crate::engine::Work;
use crate::platform::{Result, Segment, SignedIn};

const OWN_GAMES: u16 = 20;
const PEERS_GAMES: u16 = 40;
const RATING_GAP: i32 = 150;
/// A request starts on no further game after this long.
const WORK_FOR: Duration = Duration::from_secs(2);

pub async fn show(
    community: State<Arc<Community>>,
    me: SignedIn,
    Segment(player): Segment,
) -> Result<Json<FairPlay>> {
    moderation::check_moderator(&community, me.player.id).await?;
    let player = PlayerId(player.parse().map_err(|_| moderation::unknown())?);
    community.db.person(player).await?.ok_or_else(moderation::unknown)?;
    let mut sides = community.db.ranked_sides(player, OWN_GAMES, PEERS_GAMES, RATING_GAP).await?;
    let games = community.db.games(&sides.iter().map(|side| side.game).collect::<Vec<_>>()).await?;
    let game_of = |side: &RankedSide| games.iter().find(|game| game.setup.id == side.game);
    let deadline = Instant::now() + WORK_FOR;
    while let Some(game) = sides.iter().filter(|side| side.agreement.is_none()).find_map(game_of)
        && Instant::now() < deadline
    {
        let found = look_at(&community, game.history.position()).await?;
        community.db.save_agreement(game.setup.id, found).await?;
        sides
            .iter_mut()
            .filter(|side| side.game == game.setup.id)
            .for_each(|side| side.agreement = Some(found[side.color]));
    }
    let style = |is_own| {
        sum(sides
            .iter()
            .filter(|side| side.is_own == is_own)
            .filter_map(|side| Some((side.agreement?, move_times(game_of(side)?, side.color)))))
    };
    let pending =
        sides.iter().filter(|side| side.agreement.is_none() && game_of(side).is_some()).count()
            as u32;
    Ok(Json(FairPlay { player: style(true), peers: style(false), pending }))
}

/// Each position is a job of its own, so that bots' moves come in between.
async fn look_at(community: &Community, game: &Position) -> Result<ByColor<Agreement>> {
    let mut found = ByColor::<Agreement>::default();
    for (ply, &played) in game.moves().iter().enumerate() {
        let mut position = game.clone();
        position.truncate(ply);
        if let Some(is_match) = community
            .pool
            .run(Work::Review, move |engine| agrees(engine, &position, played))
            .await?
        {
            found[Color::at_ply(ply)].choices += 1;
            found[Color::at_ply(ply)].matches += u32::from(is_match);
        }
    }
    Ok(found)
}

/// In milliseconds. The first move of each side is not timed, and a clock by correspondence keeps no record.
fn move_times(game: &Record, color: Color) -> Vec<u32> {
    let Some(Clock::Fischer { increment, .. }) = game.setup.clock else { return Vec::new() };
    let clocks: Vec<_> = game
        .history
        .stamps()
        .iter()
        .skip(usize::from(color == Color::White))
        .step_by(2)
        .filter_map(|stamp| stamp.remaining)
        .collect();
    clocks
        .windows(2)
        .map(|pair| {
            (pair[0] + Duration::from_secs(increment.into())).saturating_sub(pair[1]).as_millis()
                as u32
        })
        .collect()
}

fn sum(games: impl Iterator<Item = (Agreement, Vec<u32>)>) -> PlayStyle {
    let (mut style, mut times) = (PlayStyle::default(), Vec::new());
    for (Agreement { choices, matches }, own_times) in games {
        (style.games, style.choices, style.matches) =
            (style.games + 1, style.choices + choices, style.matches + matches);
        times.extend(own_times);
    }
    times.sort_unstable();
    PlayStyle {
        move_ms: (!times.is_empty())
            .then(|| [1, 2, 3].map(|quarter| times[times.len() * quarter / 4])),
        ..style
    }
}
