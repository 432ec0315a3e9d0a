//! The club that runs the site, and its admins' tools. `docs/club.md` has the limits.

use hex_play::Player;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::profile::LeaderboardThreshold;

/// Who may play. Anyone may watch, learn and solve puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    /// Guests too.
    #[default]
    Open,
    /// Anyone who has signed up.
    Accounts,
    /// Accounts that have given the join code.
    Members,
}

/// What every visitor is told of the club. A text that is not set is empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Club {
    /// What the site is called.
    pub name: String,
    /// Who may play.
    pub access: Access,
    /// A colour such as `#2a6f4e`. Pages lighten or darken it to keep their contrast.
    pub accent: String,
    /// The path of a square PNG.
    pub logo: Option<String>,
    /// For the home page.
    pub welcome: String,
    /// How to reach the club.
    pub contact: String,
    /// The tag of the language for a browser that prefers none of the site's.
    pub language: String,
    /// Whether accounts can chat in the lobby.
    pub lobby_chat: bool,
    /// Whether `GET /api/v1/site/house-rules` has any.
    pub has_house_rules: bool,
    /// Those that have not ended, the latest first.
    pub announcements: Vec<Announcement>,
}

/// A notice for all visitors.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Announcement {
    /// Names it.
    pub id: i64,
    /// What it says, and until when.
    #[serde(flatten)]
    pub notice: NewAnnouncement,
}

/// The body of `POST /api/v1/admin/announcements`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct NewAnnouncement {
    /// Up to 300 characters.
    pub text: String,
    /// Milliseconds since 1970, within a year from now.
    pub ends_at_ms: u64,
}

/// The club's own rules of conduct.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct HouseRules {
    /// Plain text, in lines.
    pub text: String,
}

/// The body of `PATCH /api/v1/admin/site`. A field that is left out stays, and an empty text clears one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct SiteChange {
    /// One line of up to 40 characters.
    pub name: Option<String>,
    /// Who may play.
    pub access: Option<Access>,
    /// `#` and six hexadecimal digits.
    pub accent: Option<String>,
    /// Up to 500 characters.
    pub welcome: Option<String>,
    /// One line of up to 200 characters.
    pub contact: Option<String>,
    /// Up to 5,000 characters.
    pub house_rules: Option<String>,
    /// Whether accounts can chat in the lobby.
    pub lobby_chat: Option<bool>,
    /// What makes a player established on the leaderboard.
    pub leaderboard: Option<LeaderboardThreshold>,
    /// A BCP 47 tag.
    pub language: Option<String>,
}

/// The site as its admins see it.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct AdminSite {
    /// What visitors see.
    #[serde(flatten)]
    pub club: Club,
    /// In full.
    pub house_rules: String,
    /// What makes a player established on the leaderboard.
    pub leaderboard: LeaderboardThreshold,
    /// Whether `--site-name` is set, and overrules the name that is chosen here.
    pub name_is_from_flag: bool,
    /// It is made when access is first limited to members.
    pub join_code: Option<String>,
}

/// A join code, or the code in the first admin's link.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct Code {
    /// Letter case, spaces and dashes do not matter.
    pub code: String,
}

/// What an account is allowed. An admin can do all that a moderator or a teacher can.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Roles {
    /// Runs the site.
    pub admin: bool,
    /// Rules on reports.
    pub moderator: bool,
    /// Has classes.
    pub teacher: bool,
    /// Has given the join code, or was let in.
    pub member: bool,
    /// Is in a class.
    pub pupil: bool,
}

/// The body of `PATCH /api/v1/admin/members/{player}`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct RoleChange {
    /// Gives or takes the role.
    pub admin: Option<bool>,
    /// Likewise.
    pub moderator: Option<bool>,
    /// Likewise.
    pub teacher: Option<bool>,
    /// Likewise.
    pub member: Option<bool>,
}

/// An account that is no pupil's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Member {
    /// Who.
    pub player: Player,
    /// What they are allowed.
    pub roles: Roles,
    /// Whether a moderator keeps them out.
    pub banned: bool,
    /// When they signed up, in milliseconds since 1970.
    pub joined_at_ms: u64,
    /// The day of their last visit, unless they are signed out everywhere.
    pub seen_at_ms: Option<u64>,
}

/// A page of accounts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Members {
    /// Up to 50, those with a role first and then by name.
    pub members: Vec<Member>,
    /// How many fit the search.
    pub total: u32,
}

/// A way back in for someone who is locked out. It works once, within a day.
#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct IssuedCode {
    /// To type at `/recover`.
    pub code: String,
    /// That page, filled in.
    pub path: String,
}

/// One day at the club, by UTC.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct ActiveDay {
    /// Its start, in milliseconds since 1970.
    pub at_ms: u64,
    /// Games between people that ended with a winner.
    pub games: u32,
    /// The same against bots.
    pub bot_games: u32,
    /// The people who played those.
    pub players: u32,
    /// New accounts.
    pub sign_ups: u32,
}

/// How the site is doing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Health {
    /// The server's.
    pub version: String,
    /// The servers that run the site.
    pub nodes: u32,
    /// Those of them that this one cannot reach.
    pub unreachable_nodes: u32,
    /// The space that the database takes.
    pub database_bytes: u64,
    /// The bots' moves that are waiting or being thought about on this server.
    pub engine_queue: u32,
    /// Whether the site can send mail.
    pub mail: bool,
    /// Whether its public address is an HTTPS one, which push and the installed app need.
    pub https: bool,
    /// When an admin last downloaded one.
    pub last_backup_at_ms: Option<u64>,
}

/// What the first move is worth, in Elo.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Advantage {
    /// What ratings are worked out with.
    pub in_use: i32,
    /// The ranked games that the fit rests on.
    pub games: u64,
    /// How many of them Black won.
    pub black_wins: u64,
    /// Null with fewer than 30 games, or if one colour has won them all.
    pub fitted: Option<i32>,
    /// Half the width of its 95% interval.
    pub margin: Option<i32>,
}

/// The answer to `GET /api/v1/admin/overview`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct Overview {
    /// The last 90, oldest first.
    pub days: Vec<ActiveDay>,
    /// How the site is doing.
    pub health: Health,
    /// What the first move is worth.
    pub advantage: Advantage,
}

/// Something that an admin did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct AdminLogEntry {
    /// Null for the operator.
    pub admin: Option<Player>,
    /// `claim`, `settings`, `logo`, `remove_logo`, `join_code`, `announce`, `end_announcement`, `grant`, `revoke`, `recovery_code` or `backup`.
    pub action: String,
    /// Whom it was done to.
    pub subject: Option<Player>,
    /// The names of the settings or roles, separated by spaces, or an announcement's text.
    pub detail: String,
    /// Milliseconds since 1970.
    pub at_ms: u64,
}
