//! Reports, and what moderators do about them.

use hex_play::{GameId, Player, PlayerId};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// What a report is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Grievance {
    /// Insults or spam.
    Abuse,
    /// An engine's help, or games lost on purpose.
    Cheating,
    /// An offensive name.
    Name,
    /// The comment says what.
    Other,
}

/// The body of `POST /api/v1/reports`.
#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
pub struct NewReport {
    /// Who is reported.
    pub player: PlayerId,
    /// One of their chat lines.
    #[ts(optional)]
    pub line: Option<i64>,
    /// Why.
    pub reason: Grievance,
    /// For the moderators.
    #[serde(default)]
    pub comment: String,
}

/// A report that waits for a moderator.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Report {
    /// Who made it.
    pub reporter: Player,
    /// Whom it is about.
    pub subject: Player,
    /// Why.
    pub reason: Grievance,
    /// In the reporter's words.
    pub comment: String,
    /// The chat line that was reported.
    pub quote: Option<String>,
    /// The game in which it was said.
    pub game: Option<GameId>,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

/// What a moderator can do to a player.
#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
#[serde(tag = "action", rename_all = "snake_case")]
pub enum Sanction {
    /// Closes the reports about them, and does nothing else.
    Dismiss,
    /// Stops their chat.
    Mute {
        /// From now. Zero lifts a mute.
        hours: u16,
    },
    /// Gives an account another name.
    Rename {
        /// Under the usual rules for names.
        name: String,
    },
    /// Resigns their games, signs them out and keeps them out.
    Ban,
    /// Lets them sign in again.
    Unban,
    /// Gives back the rating points that others lost to them.
    Refund,
}

/// The body of `POST /api/v1/moderation`.
#[derive(Clone, Debug, Deserialize, JsonSchema, TS)]
pub struct Ruling {
    /// Whom it is about.
    pub player: PlayerId,
    /// What is done.
    #[serde(flatten)]
    pub sanction: Sanction,
    /// For the log.
    #[serde(default)]
    pub note: String,
    /// For the player, who is shown it.
    #[serde(default)]
    pub reason: String,
}

/// Something that a moderator or the operator did.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct LogEntry {
    /// Null for the operator.
    pub moderator: Option<Player>,
    /// Null for a guest who has since been swept away.
    pub subject: Option<Player>,
    /// A sanction's `action`, or `appoint` or `demote`, or `left` for an account that was deleted while
    /// reports about it were open.
    pub action: String,
    /// The hours of a mute, the former name, the points given back, or the number of those reports.
    pub detail: String,
    /// In the moderator's words.
    pub note: String,
    /// What the player was told.
    pub reason: String,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}

/// The answer to `GET /api/v1/moderation`.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct Docket {
    /// The oldest 100.
    pub reports: Vec<Report>,
    /// The latest 100, newest first.
    pub log: Vec<LogEntry>,
    /// Up to 100 of those who are muted or banned now, the muted first.
    pub sanctioned: Vec<PlayerState>,
}

/// What moderation has done to a player, and still holds.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct PlayerState {
    /// Who.
    pub player: Player,
    /// Whether they are a moderator, whom no other may act against.
    pub moderator: bool,
    /// Whether they are banned.
    pub banned: bool,
    /// When their mute ends, in milliseconds since 1970.
    pub muted_until_ms: Option<u64>,
}

/// The answer to `GET /api/v1/moderation/players/{player}`.
#[derive(Clone, Debug, Serialize, JsonSchema, TS)]
pub struct PlayerFile {
    /// Their state.
    #[serde(flatten)]
    pub state: PlayerState,
    /// The rating points that a refund would give back to others.
    pub refundable: u32,
    /// The latest 100 entries about them, newest first.
    pub log: Vec<LogEntry>,
}

/// How some ranked games were played.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct PlayStyle {
    /// How many have been looked at.
    pub games: u32,
    /// The positions in them that had a real choice.
    pub choices: u32,
    /// How many of the moves there were the engine's.
    pub matches: u32,
    /// The first quartile, the median and the third quartile of the time that a move took.
    pub move_ms: Option<[u32; 3]>,
}

/// Evidence on whether a player uses an engine, for a moderator to weigh.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct FairPlay {
    /// In their latest 20 ranked games.
    pub player: PlayStyle,
    /// In up to 40 recent games of others who were rated within 150 of them.
    pub peers: PlayStyle,
    /// The games that the engine has yet to look at. Ask again for more.
    pub pending: u32,
}
