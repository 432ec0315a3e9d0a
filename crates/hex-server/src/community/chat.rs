//! Chat in games. A line is stored first, and then the game's actor tells its room.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::State;
use hex_play::{GameId, PlayerId, PlayerKind};
use hex_protocol::chat::{Chat, ChatLine, PRESETS, Room};
use hex_protocol::{Error, ErrorCode};
use hex_store::{Line, Speaker};

use super::text::one_line;
use crate::accounts::session::SignedIn;
use crate::app::App;
use crate::games::{self, Message, Said};
use crate::health::unavailable;
use crate::http::{Failure, Segment};
use crate::sockets::Tab;

const LONGEST: usize = 300;
const LINES_IN_A_BURST: u32 = 8;
const BURST: Duration = Duration::from_secs(20);
const LINES_IN_A_ROOM: u32 = 2_000;

pub async fn say(app: &Arc<App>, tab: &Arc<Tab>, game: GameId, typed: &str) -> Result<(), Error> {
    let text = one_line(typed, LONGEST)?;
    let handle = games::open(app, game).await?;
    let speaker = speaker(app, game, tab.player).await?;
    check(&speaker, &text)?;
    let blocked_by = speaker.blocked_by.clone();
    let line = describe(app.store.say(game, speaker, text).await.map_err(unavailable)?);
    handle.send(Message::Chat(Box::new(Said { line, sender: tab.clone(), blocked_by })));
    Ok(())
}

/// `GET /api/v1/games/{id}/chat`
pub async fn show(
    State(app): State<Arc<App>>,
    Segment(id): Segment,
    me: SignedIn,
) -> Result<Json<Chat>, Failure> {
    let game = games::parse_id(&id)?;
    let reader = speaker(&app, game, me.player.id).await?;
    let mut lines = app.store.chat(game, me.player.id).await?;
    lines.retain(|line| if line.seated { reader.seated } else { !reader.seated || reader.over });
    let lines = lines.into_iter().map(describe).collect();
    Ok(Json(Chat { lines, free_text: writes_freely(&reader) }))
}

async fn speaker(app: &App, game: GameId, player: PlayerId) -> Result<Speaker, Error> {
    app.health.check_database()?;
    let speaker = app.store.speaker(game, player, BURST).await.map_err(unavailable)?;
    speaker.ok_or_else(games::unknown_game)
}

/// A guest costs nothing to make, so a ban means nothing to one.
fn writes_freely(speaker: &Speaker) -> bool {
    speaker.player.kind != PlayerKind::Guest || speaker.seated && speaker.invited
}

fn check(speaker: &Speaker, text: &str) -> Result<(), Error> {
    let (code, message) = if text.is_empty() {
        (ErrorCode::InvalidMessage, "A chat message needs some text.".to_owned())
    } else if !speaker.muted_for.is_zero() {
        let minutes = speaker.muted_for.as_secs().div_ceil(60);
        (
            ErrorCode::Muted,
            format!("A moderator has muted you. You can chat again in {minutes} min."),
        )
    } else if !writes_freely(speaker) && !PRESETS.contains(&text) {
        let presets = PRESETS.join(" ");
        (ErrorCode::PresetsOnly, format!("Sign up to write freely. Guests can say {presets} here."))
    } else if speaker.recent_lines >= LINES_IN_A_BURST {
        (ErrorCode::ChatTooFast, "You are writing too quickly. Wait a few seconds.".to_owned())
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
