//! Chat in games. A line is stored first, and then the game's actor tells its room.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_play::{GameId, PlayerId, PlayerKind};
use hex_protocol::ErrorCode;
use hex_protocol::chat::{Chat, ChatLine, Room};
use hex_store::{Line, Speaker};

use super::state::Community;
use crate::games::{Message, Said, parse_game_id, unknown_game};
use crate::platform::{Error, Result, Segment, SignedIn};
use crate::players::{roles, speech};
use crate::realtime::Tab;

const LINES_IN_A_ROOM: u32 = 2_000;

pub async fn say(community: &Community, tab: &Arc<Tab>, game: GameId, typed: &str) -> Result<()> {
    let handle = community.games.open(game).await?;
    let speaker = speaker(community, game, tab.player).await?;
    let opponent = handle.side_of(tab.player).ok().map(|(_, opponent)| opponent);
    let text = speech::check(
        typed,
        speaker.muted_for,
        writes_freely(community, &speaker, opponent).await?,
    )?;
    if speaker.room_lines >= LINES_IN_A_ROOM {
        return Err(Error::new(
            ErrorCode::ChatFull,
            format!("This chat has reached its {LINES_IN_A_ROOM} messages."),
        ));
    }
    if let Some(opponent) = opponent
        && speaker.blocked_by.contains(&opponent)
    {
        // Whoever is blocked is not told so, and only sees their own lines.
        let known = community.db.acquaintances(Some(tab.player), &[opponent]).await?;
        if known.iter().any(|known| known.blocked == Some(true)) {
            return Err(Error::new(
                ErrorCode::Blocked,
                "You have blocked your opponent, so you cannot write to them.",
            ));
        }
    }
    speech::charge(&community.throttle, tab.player)?;
    let blocked_by = speaker.blocked_by.clone();
    let line = describe(community.db.say(game, speaker, text).await?);
    handle.send(Message::Chat(Box::new(Said { line, sender: tab.clone(), blocked_by })));
    Ok(())
}

pub async fn show(
    community: State<Arc<Community>>,
    Segment(id): Segment,
    me: SignedIn,
) -> Result<Json<Chat>> {
    let game = parse_game_id(&id)?;
    let reader = speaker(&community, game, me.player.id).await?;
    let mut lines = community.db.chat(game, me.player.id).await?;
    lines.retain(|line| if line.seated { reader.seated } else { !reader.seated || reader.over });
    let is_pupil = roles::of(&community.db, &me.player).await?.pupil;
    let lines =
        lines.into_iter().map(describe).filter(|line| !is_pupil || line.is_preset()).collect();
    let setup = community.games.load(game).await?.setup;
    let opponent = setup.color_of(me.player.id).map(|color| setup.players[color.opponent()].id);
    Ok(Json(Chat { lines, free_text: writes_freely(&community, &reader, opponent).await? }))
}

async fn speaker(community: &Community, game: GameId, player: PlayerId) -> Result<Speaker> {
    community.db.check()?;
    let speaker = community.db.speaker(game, player, Duration::ZERO).await?;
    speaker.ok_or_else(unknown_game)
}

/// A guest costs nothing to make, so a ban means nothing to one. Nobody writes freely as a pupil or to one.
async fn writes_freely(
    community: &Community,
    speaker: &Speaker,
    opponent: Option<PlayerId>,
) -> Result<bool> {
    let may = speaker.player.kind != PlayerKind::Guest || speaker.seated && speaker.invited;
    let is_to_pupil = match opponent.filter(|_| may) {
        Some(opponent) => community.db.roles(opponent).await?.pupil,
        None => false,
    };
    Ok(may && !is_to_pupil && !roles::of(&community.db, &speaker.player).await?.pupil)
}

fn describe(Line { id, author, seated, text, .. }: Line) -> ChatLine {
    ChatLine { id, from: author, room: if seated { Room::Players } else { Room::Spectators }, text }
}
