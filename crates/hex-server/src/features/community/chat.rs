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
use crate::players::speech;
use crate::realtime::Tab;

const LINES_IN_A_ROOM: u32 = 2_000;

pub async fn say(community: &Community, tab: &Arc<Tab>, game: GameId, typed: &str) -> Result<()> {
    let handle = community.games.open(game).await?;
    let speaker = speaker(community, game, tab.player).await?;
    let text = speech::check(typed, speaker.muted_for, writes_freely(&speaker))?;
    if speaker.room_lines >= LINES_IN_A_ROOM {
        return Err(Error::new(
            ErrorCode::ChatFull,
            format!("This chat has reached its {LINES_IN_A_ROOM} messages."),
        ));
    }
    if let Ok((_, opponent)) = handle.side_of(tab.player)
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
    let lines = lines.into_iter().map(describe).collect();
    Ok(Json(Chat { lines, free_text: writes_freely(&reader) }))
}

async fn speaker(community: &Community, game: GameId, player: PlayerId) -> Result<Speaker> {
    community.db.check()?;
    let speaker = community.db.speaker(game, player, Duration::ZERO).await?;
    speaker.ok_or_else(unknown_game)
}

/// A guest costs nothing to make, so a ban means nothing to one.
fn writes_freely(speaker: &Speaker) -> bool {
    speaker.player.kind != PlayerKind::Guest || speaker.seated && speaker.invited
}

fn describe(Line { id, author, seated, text, .. }: Line) -> ChatLine {
    ChatLine { id, from: author, room: if seated { Room::Players } else { Room::Spectators }, text }
}
