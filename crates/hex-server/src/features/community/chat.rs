//! Chat in games. A line is stored first, and then the game's actor tells its room.

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::State;
use hex_play::{GameId, PlayerId, PlayerKind};
use hex_protocol::ErrorCode;
use hex_protocol::chat::{Chat, ChatLine, PRESETS, Room};
use hex_store::{Line, Speaker};

use super::state::Community;
use crate::games::{Message, Said, parse_game_id, unknown_game};
use crate::platform::{Counter, Error, Result, Segment, SignedIn, one_line};
use crate::realtime::Tab;

const LONGEST: usize = 300;
const LINES_IN_A_ROOM: u32 = 2_000;

pub async fn say(community: &Community, tab: &Arc<Tab>, game: GameId, typed: &str) -> Result<()> {
    let text = one_line(typed, LONGEST)?;
    let handle = community.games.open(game).await?;
    let speaker = speaker(community, game, tab.player).await?;
    check(&speaker, &text)?;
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
    let too_fast =
        |_| Error::new(ErrorCode::ChatTooFast, "You are writing too quickly. Wait a few seconds.");
    community
        .throttle
        .charge(&[Counter::ChatLines(tab.player)], Instant::now())
        .map_err(too_fast)?;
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

fn check(speaker: &Speaker, text: &str) -> Result<()> {
    let (code, message) = if text.is_empty() {
        (ErrorCode::InvalidMessage, "A chat message needs some text.".to_owned())
    } else if !speaker.muted_for.is_zero() {
        let minutes = speaker.muted_for.as_secs().div_ceil(60);
        let left = match minutes {
            ..120 => format!("{minutes} min"),
            120..2_880 => format!("{} hours", minutes.div_ceil(60)),
            _ => format!("{} days", minutes.div_ceil(24 * 60)),
        };
        let message = format!("A moderator has muted you. You can chat again in {left}.");
        return Err(Error::new(ErrorCode::Muted, message).with("minutes", minutes));
    } else if !writes_freely(speaker) && !PRESETS.contains(&text) {
        let presets = PRESETS.join(" ");
        (ErrorCode::PresetsOnly, format!("Sign up to write freely. Guests can say {presets} here."))
    } else if speaker.room_lines >= LINES_IN_A_ROOM {
        (ErrorCode::ChatFull, format!("This chat has reached its {LINES_IN_A_ROOM} messages."))
    } else {
        return Ok(());
    };
    Err(Error::new(code, message))
}

fn describe(Line { id, author, seated, text, .. }: Line) -> ChatLine {
    ChatLine { id, from: author, room: if seated { Room::Players } else { Room::Spectators }, text }
}
